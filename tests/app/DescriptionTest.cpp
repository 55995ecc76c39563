#include "core/data/Description.h"

#include "app/Language.h"
#include "core/methods/Analyses.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Reopening.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/charts/HistogramView.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/view/Latest.h"
#include <QComboBox>
#include <QPushButton>
#include <QTranslator>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// What data sets, results and runs say that they are.
class DescriptionTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Driver> m_ui;

    void choose(const QString& field, const QString& value)
    {
        auto* box = m_ui->child<QComboBox>(field);
        QVERIFY(box->findData(value) >= 0);
        box->setCurrentIndex(box->findData(value));
    }

private slots:
    void initTestCase() { PlantedSection::write(m_scratch.path("planted")); }

    void init()
    {
        m_ui = std::make_unique<Driver>();
        m_ui->open(m_scratch.path("planted"));
    }

    void cleanup() { m_ui.reset(); }

    void aCorrectionReachesTheViewsAndCommandsAndCanBeUndoneAndSaved()
    {
        m_ui->document().setColouring({Colouring::Source::Gene, 3});
        m_ui->child<QPushButton>("correctData")->click();
        choose("kind", "cells-in-tissue");
        choose("scale", "linear");
        m_ui->answer("Apply");
        QCOMPARE(m_ui->entry().colours.values, m_ui->entry().dataset->matrix->featureValues(3));
        QCOMPARE(m_ui->child<QPushButton>("mainAnalysis")->text(), "Cluster cells…");
        m_ui->document().undoStack().undo();
        QVERIFY(m_ui->entry().dataset->hasCounts() && m_ui->entry().dataset->kind() == DataKind::Spots);
        m_ui->document().undoStack().redo();
        saveAndReopen(m_ui, m_scratch.path("corrected"));
        const Dataset& saved = *m_ui->entry().dataset;
        QVERIFY(saved.scale == ValueScale::Linear && saved.kind() == DataKind::CellsInTissue);
        QCOMPARE(saved.arguments.mid(1).join(u' '), "--describe kind=cells-in-tissue --describe scale=linear");
    }

    void aResultSaysWhatItWasRunOnUntilItIsRenamed()
    {
        m_ui->fit(m_scratch.path("planted"));
        QCOMPARE(m_ui->entry().result()->title, "Cell states and hubs · markers.csv");
        const ResultEntry before = m_ui->entry().results.front();
        renameResult(m_ui->document(), 0, "First try");
        QCOMPARE(m_ui->entry().result()->piece("proportions").table.columns[0].numbers.data(),
                 before.fitted->piece("proportions").table.columns[0].numbers.data());
        saveAndReopen(m_ui, m_scratch.path("named"));
        QCOMPARE(m_ui->entry().result()->title, "First try");
        QCOMPARE(m_ui->entry().results.front().id, before.id);
        renameResult(m_ui->document(), 0, {});
        QCOMPARE(m_ui->entry().result()->title, before.shown->title);
    }

    void aRunInGermanIsRecordedWithKeysAndItsLimits()
    {
        const QLocale usual;
        drawRegion(m_ui->document(), 0, Shape::ofOutline({{400, 100}, {900, 100}, {900, 700}}), SelectMode::Replace);
        const double most = std::ranges::max(m_ui->entry().dataset->matrix->totals()) - 1;
        setLimits(m_ui->document(), {Limits{.high = most}, {}, {}});
        const QString verb = findAnalysis("compare")->verb;
        installTranslations("de");
        m_ui->trigger("compare");
        const QString label = m_ui->child<QComboBox>("by")->currentText();
        m_ui->answer(verb);
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
        QLocale::setDefault(usual);
        QCOMPARE(label, "Regionen");
        const RunRecord& run = m_ui->entry().result()->run;
        QCOMPARE(run.parameters["by"], "regions");
        QCOMPARE(run.parameters["quality-limits"], QString("counts <= %1").arg(most));
        QVERIFY(colouringOf("compared", m_ui->entry()) == Colouring{Colouring::Source::Regions});
    }

    void aViewWhoseBackgroundWorkFailsSaysSo()
    {
        HistogramView view(m_ui->document());
        Latest<int> work(view, [] {});
        work.request([]() -> int { throw std::bad_alloc(); });
        QTRY_VERIFY(view.failure().contains("not enough memory"));
        QVERIFY(view.isEmpty() && work.value() == nullptr);
    }
};

} // namespace

TISSUARY_TEST(DescriptionTest)
#include "DescriptionTest.moc"
