#include "core/methods/Analyses.h"
#include "core/numerics/Random.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "tests/support/Pages.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/Variables.h"

#include "core/numerics/Statistics.h"
#include "widgets/figure/TextFaults.h"
#include "widgets/panels/Banner.h"
#include "widgets/view/LegendPainter.h"
#include "widgets/workspace/OfferedViews.h"
#include "widgets/workspace/ViewCard.h"
#include <QPainter>
#include <filesystem>
#include <ranges>
#include <span>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

QStringList longNames()
{
    QStringList names;
    for (const char* type : {"CD8 T cells", "memory B cells", "NK cells", "monocytes", "dendritic cells"}) {
        for (const char* state :
             {"Activated", "Exhausted", "Proliferating", "Tissue-resident", "Inflammatory", "Quiescent"})
            names << QString("%1 %2").arg(QLatin1String(state), QLatin1String(type));
    }
    return names;
}

/// Blood of six donors, in thirty types.
DatasetPtr crowdedCells()
{
    Random random(1);
    auto cells = std::make_shared<Dataset>();
    Column types = Column::ofCategories("type", {}, longNames());
    Column donors = Column::ofCategories("donor", {}, {"D1", "D2", "D3", "D4", "D5", "D6"});
    Column response = Column::ofCategories("response", {}, {"non-responder", "responder"});
    Column days = Column::ofNumbers("day", {});
    Table map{{Column::ofNumbers("x", {}), Column::ofNumbers("y", {})}};
    CompressedRows rows{.featureCount = 150, .features = {}, .values = {}};
    for (int cell = 0; cell < 30 * 6 * 12; ++cell) {
        const int type = cell % 30;
        const int donor = (cell / 30) % 6;
        std::vector<float> profile(120, 0.02F);
        profile.resize(150, 5);
        std::ranges::fill(std::span(profile).subspan(std::size_t{4} * type, 4), 30);
        profile[120 + type] = donor % 2 == 1 ? 20 : 5;
        for (int gene = 0; gene < 150; ++gene) {
            rows.features.push_back(gene);
            rows.values.push_back(static_cast<float>(random.poisson(profile[gene])));
        }
        rows.offsets.push_back(std::ssize(rows.values));
        cells->ids << QString::number(cell);
        types.codes.push_back(type);
        donors.codes.push_back(donor);
        response.codes.push_back(donor % 2);
        days.numbers.push_back(10 * (cell / 180 % 4));
        map.columns[0].numbers.push_back((type % 6) + (0.15 * random.normal()));
        map.columns[1].numbers.push_back(std::floor(type / 6.0) + (0.15 * random.normal()));
    }
    QStringList genes;
    while (genes.size() < 150)
        genes << QString("GENE%1").arg(genes.size());
    cells->name = "Crowded";
    cells->features = Features(genes);
    cells->matrix = makeMatrix(std::move(rows));
    cells->annotations = {{types, donors, response, days}};
    cells->embeddings = {{"X_umap", "UMAP", Piece::Kind::Embedding, map}};
    return cells;
}

/// The same cells, lying in a tissue as they do on their map.
DatasetPtr crowdedTissue()
{
    auto cells = std::make_shared<Dataset>(*crowdedCells());
    Random random(2);
    Section section;
    section.name = "Section";
    section.observations = indices(cells->observationCount());
    section.pitchFullResPx = section.spotDiameterFullResPx = 10;
    section.umPerFullResPx = 1;
    const Table& map = cells->embeddings.front().table;
    for (const int cell : section.observations)
        section.fullResPx.emplace_back((80 * map.columns[0].numbers[cell]) + (30 * random.normal()),
                                       (80 * map.columns[1].numbers[cell]) + (30 * random.normal()));
    cells->sections = {section};
    cells->embeddings.clear();
    cells->pooled = false;
    return cells;
}

/// Twelve sums of those cells, each with more of some types.
DatasetPtr crowdedBulk()
{
    const DatasetPtr cells = crowdedCells();
    auto bulk = std::make_shared<Dataset>();
    CompressedRows rows{.featureCount = 150, .features = {}, .values = {}};
    for (int sample = 0; sample < 12; ++sample) {
        for (int gene = 0; gene < 150; ++gene) {
            rows.features.push_back(gene);
            rows.values.push_back(gene < 120 ? static_cast<float>(300 * (1 + ((gene / 4 + sample) % 5))) : 4500);
        }
        rows.offsets.push_back(std::ssize(rows.values));
        bulk->ids << QString("Sample %1").arg(sample + 1);
    }
    bulk->name = "Bulk";
    bulk->features = cells->features;
    bulk->matrix = makeMatrix(std::move(rows));
    bulk->pooled = true;
    return bulk;
}

class CrowdingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Driver> m_ui;

    void run(const QString& command, const QVariantMap& values)
    {
        m_ui->window().session().run(*findAnalysis(command), {.dataset = {}, .values = values});
        m_ui->settle();
        QVERIFY2(m_ui->window().banner().text().isEmpty(), qPrintable(m_ui->window().banner().text()));
    }

    /// Alone in the window, for the last data set and result that offer it, or else for which it shows anything.
    const ViewCard& show(const QString& kind)
    {
        for (const bool onlyOffered : {true, false}) {
            for (const DataEntryPtr& entry : m_ui->document().entries() | std::views::reverse) {
                for (int result = static_cast<int>(entry->results.size()) - 1; result >= 0; --result) {
                    if (shows(kind, *entry, result, onlyOffered))
                        return *m_ui->window().workspace().activeCard();
                }
            }
        }
        throw std::runtime_error("Nothing is shown.");
    }

    bool shows(const QString& kind, DataEntry entry, int result, bool onlyOffered)
    {
        entry.makeCurrent(result);
        const QMap<QString, QJsonObject> offered = offeredViews(entry);
        if (onlyOffered ? !offered.contains(kind) : result + 1 < std::ssize(entry.results))
            return false;
        m_ui->document().setCurrent(entry.dataset);
        m_ui->document().setCurrentResult(result);
        m_ui->window().workspace().setViews({{"view", kind}, {"settings", offered[kind]}});
        m_ui->settle();
        return !m_ui->window().workspace().activeCard()->view()->isEmpty();
    }

    Figure smallFigure()
    {
        Figure figure = m_ui->figureOfView();
        figure.widthMm = 55;
        figure.rowMm = 50;
        return figure;
    }

    static QString faultsOf(const Page& page) { return page.findings.filter("Some ").join(u' '); }

private slots:
    void initTestCase()
    {
        std::filesystem::copy(QDir(TISSUARY_SAVED_PROJECTS "/every-analysis.tissuary").filesystemPath(),
                              QDir(m_scratch.path("study.tissuary")).filesystemPath(),
                              std::filesystem::copy_options::recursive);
        m_ui = std::make_unique<Driver>();
        m_ui->open(m_scratch.path("study.tissuary"));
        m_ui->window().resize(1366, 768);
        Document& document = m_ui->document();
        document.addDataset(plantedTumour(150, 1));
        run("clones", {});
        for (const DataEntryPtr& entry : document.entries()) {
            document.setCurrent(entry->dataset);
            for (const Named what : {Named::CellState, Named::Group}) {
                for (int index = 0; index < std::min<qsizetype>(entry->names(what).size(), 15); ++index)
                    rename(document, what, index, longNames()[(2 * index) + (what == Named::Group ? 1 : 0)]);
            }
        }
        document.addDataset(crowdedTissue());
        m_ui->settle();
        run("colocalise", {{"labels", "type"}});
        document.setColouring(colouringOf("label:type", m_ui->entry()).value_or(Colouring()));

        const DatasetPtr bulk = crowdedBulk();
        document.addDataset(bulk);
        const DatasetPtr cells = crowdedCells();
        document.addDataset(cells);
        m_ui->settle();
        run("signatures", {{"cluster", "type"}, {"subject", "donor"}, {"keep-groups", true}});
        const QString signature = m_ui->entry().results.back().id;
        document.setCurrent(bulk);
        run("unmix", {{"signature", signature}});
        document.setCurrent(cells);
        run("interactions", {{"time", "day"}, {"label", "type"}, {"patient", "donor"}, {"draws", 100}});
        run("align", {{"method", "mnn"}, {"split-by", "response"}, {"label", "type"}});
        run("abundance", {{"label", "type"}, {"by", "response"}, {"a", "responder"}, {"replicate", "donor"}});
        run("diversity", {{"by", "type"}});
        run("compare", {{"by", "response"}, {"a", "responder"}, {"each", "type"}});

        const Features& genes = m_ui->entry().dataset->features;
        addGeneLists(document, m_ui->entry().dataset,
                     {{"List", {genes.nameOf(0), genes.nameOf(40), genes.nameOf(80)}}});
        document.setColouring(colouringOf("label:type", m_ui->entry()).value_or(Colouring()));
    }

    void cleanupTestCase() { m_ui.reset(); }

    void noTextIsCutOverlappingOrDropped_data()
    {
        QTest::addColumn<QString>("kind");
        for (const ViewKind& kind : viewKinds())
            QTest::newRow(qPrintable(kind.id)) << kind.id;
    }

    void noTextIsCutOverlappingOrDropped()
    {
        QFETCH(const QString, kind);
        const ViewCard& card = show(kind);

        const Drawing drawing = card.panels().drawing();
        Sheet screen;
        screen.record(drawing.size, [&drawing](QPainter& painter) { drawing.paint(painter, 1); });
        const TextFaults faults = textFaultsOn(screen);
        const PagePtr page = pageOf(*m_ui, smallFigure());
        QVERIFY(page);
        QString found = (faults.cut + faults.overlapping).mid(0, 5).join("; ");
        // These draw genes, bases, paths, edges, clones or the states of spots, and have no place for a name of each
        // type.
        static const QStringList ofOtherThings{"volcano", "points",       "strength", "peaks",    "paths",
                                               "locus",   "attributions", "genome",   "curve",    "trends",
                                               "states",  "archetypes",   "regions",  "histogram"};

        if (!ofOtherThings.contains(kind))
            found += missingFrom(page->sheet, longNames()).mid(0, 3).join("; ");
        // On screen, these have their key beside them.
        if (!ofOtherThings.contains(kind) && !viewKindNamed(kind).coloured && kind != "cube")
            found += missingFrom(screen, longNames()).mid(0, 3).join("; ");
        if (const QString pictures = qEnvironmentVariable("CROWDED_PICTURES"); !pictures.isEmpty()) {
            toImage(*page, 150).save(pictures + "/small-" + kind + ".png");
            toImage(drawing, 1).save(pictures + "/screen-" + kind + ".png");
        }
        found += faultsOf(*page).isEmpty() ? QString() : " At 55 mm: " + faultsOf(*page);
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void aCrowdedPanelGrowsUnlessItsHeightIsSetAndThenTheCheckSaysWhatIsLost()
    {
        show("dots");
        Figure figure = smallFigure();
        figure.rowMm = 40;
        const PagePtr grown = pageOf(*m_ui, figure);
        QCOMPARE(missingFrom(grown->sheet, longNames()), QStringList());
        figure.panels[0].heightMm = 25;
        const PagePtr held = pageOf(*m_ui, figure);
        QCOMPARE(qRound(held->rectsPx[0].height() * figure.mmPerPx()), 25);
        QVERIFY(grown->rectsPx[0].height() * figure.mmPerPx() > 41);
        QVERIFY(!faultsOf(*held).isEmpty());
    }

    void aLegendKeepsEveryEntryAtOneSize_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("at the side") << QSize(900, 640);
        QTest::newRow("in columns") << QSize(1300, 400);
        QTest::newRow("along the top") << QSize(600, 400);
    }

    void aLegendKeepsEveryEntryAtOneSize()
    {
        QFETCH(const QSize, size);
        Legend legend{"Types", {}, {}, {}};
        for (const QString& name : longNames())
            legend.entries.push_back({name, qRgb(0, 0, 0)});
        Sheet inset;
        inset.record(size, [&](QPainter& painter) { paintInsetLegend(painter, legend, size, Theme::light()); });
        Sheet strip;
        const QSizeF narrow(size.width() / 8.0, stripHeightPx(legend, size.width() / 8.0));
        strip.record(narrow, [&](QPainter& painter) { paintStrip(painter, {{}, narrow}, legend, Theme::light()); });
        for (const Sheet& sheet : {inset, strip}) {
            const TextFaults faults = textFaultsOn(sheet);
            QCOMPARE(faults.cut + faults.overlapping + missingFrom(sheet, longNames()), QStringList());
            QCOMPARE(missingFrom(sheet, {"Something else"}).size(), 1);
            for (const auto& mark : sheet.marks) {
                const auto* label = std::get_if<Sheet::Label>(&mark);
                QVERIFY(label == nullptr || label->font.pixelSize() == 11);
            }
        }
    }
};

} // namespace

TISSUARY_TEST(CrowdingTest)
#include "CrowdingTest.moc"
