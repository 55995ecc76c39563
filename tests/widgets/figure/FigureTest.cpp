#include "core/data/Merge.h"
#include "core/io/tables/Records.h"
#include "core/methods/Analyses.h"
#include "core/simulate/Donors.h"
#include "core/simulate/Lineages.h"
#include "core/simulate/Models.h"
#include "core/simulate/Reprogramming.h"
#include "core/simulate/Therapy.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "tests/support/Driver.h"
#include "tests/support/Pages.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Reopening.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/composer/Composer.h"
#include "widgets/composer/PagePreview.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/figure/PageFiles.h"
#include "widgets/figure/Vision.h"
#include "widgets/panels/Banner.h"
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QProcess>
#include <QXmlStreamReader>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

using Planted = PlantedSection;

} // namespace

class FigureTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Driver> m_ui;

private slots:
    void initTestCase() { Planted::write(m_scratch.path("planted")); }

    void init()
    {
        m_ui = std::make_unique<Driver>();
        m_ui->open(m_scratch.path("planted"));
        m_ui->document().setAppearance({.trueSize = true, .spotOpacity = 1});
        m_ui->document().setColouring({Colouring::Source::Gene, 0});
    }

    void cleanup() { m_ui.reset(); }

    void everyKindOfViewExportsInEveryFormat()
    {
        QStringList left;
        std::ranges::transform(viewKinds(), std::back_inserter(left), &ViewKind::id);
        const auto exportAfter = [&](const QString& command, const QVariantMap& values) {
            m_ui->window().session().run(*findAnalysis(command), {.dataset = {}, .values = values});
            m_ui->settle();
            left.removeIf([this](const QString& kind) {
                m_ui->window().workspace().setViews({{"view", kind}});
                const bool shown = !m_ui->view<View>(kind).isEmpty();
                if (shown)
                    m_ui->checkExport(kind);
                return shown;
            });
        };
        m_ui->fit(m_scratch.path("planted"));
        addGeneLists(m_ui->document(), m_ui->entry().dataset, {{"List", {"GENE1", "GENE11", "GENE21"}}});
        drawRegion(m_ui->document(), 0, Shape::ofOutline({{400, 100}, {900, 100}, {900, 700}}), SelectMode::Replace);
        exportAfter("compare", {{"by", "Hubs"}, {"a", "Alpha"}});
        exportAfter("colocalise", {});
        Progress progress;
        m_ui->document().addDataset(simulateLineages({.cells = 300, .genes = 100}, progress).dataset);
        exportAfter("trajectories", {{"seeds", 1}, {"steps", 300}, {"path", "stage=stem:mature"}});
        exportAfter("diversity", {{"by", "condition"}});
        m_ui->document().addDataset(plantedTumour(150, 1));
        exportAfter("clones", {});
        m_ui->document().addDataset(simulateTherapy({.cellsPerSample = 100}, progress).dataset);
        exportAfter("interactions", {{"draws", 100}});
        m_ui->document().addDataset(simulateDonors({.cellsPerDonor = 100}, progress).dataset);
        exportAfter("signatures", {});
        exportAfter("compare", {{"by", "response"}, {"a", "responder"}, {"each", "type"}});
        const SimulatedModels models = simulateModels({.tumours = 60, .lines = 40, .genes = 200}, progress);
        m_ui->document().addDataset(std::make_shared<Dataset>(merged({models.tumours, models.lines}, progress)));
        exportAfter("align", {{"method", "mnn"}});
        const Reprogramming chromatin({.cells = 100, .peaks = 100});
        chromatin.write(m_scratch.path("atac"), progress);
        m_ui->document().addDataset(chromatin.expression());
        exportAfter("regulation", {{"fragments", m_scratch.path("atac/fragments.tsv")},
                                   {"genome", m_scratch.path("atac/genome.fa")},
                                   {"steps", 10}});
        QCOMPARE(left, QStringList());
    }

    void filesHaveTheirSizeAndTheirText()
    {
        const QString name = "<b>&\"α\" 肿瘤";
        Figure figure = m_ui->figureOfView();
        figure.name = figure.panels[0].title = name;
        figure.dpi = 450;
        for (const QString& suffix : QStringList{"pdf", "svg", "png", "tiff"})
            m_ui->window().session().exportFigure(figure, m_scratch.path("f." + suffix));
        m_ui->settle();
        const QString points =
            outputOf("pdfinfo", {m_scratch.path("f.pdf")}).section("Page size:", 1).trimmed().section(u' ', 0, 0);
        QVERIFY(std::abs((points.toDouble() * 25.4 / 72) - 89) < 0.2);
        const QString text = outputOf("pdftotext", {m_scratch.path("f.pdf"), "-"});
        QVERIFY2(text.contains(name) && text.contains("GENE0") && text.contains("µm"), qPrintable(text));
        QVERIFY(!outputOf("pdffonts", {m_scratch.path("f.pdf")})
                     .contains(QRegularExpression(R"(\sno\s+(yes|no)\s+(yes|no)\s)")));
        QXmlStreamReader svg(m_scratch.read("f.svg"));
        svg.readNextStartElement();
        QCOMPARE(svg.attributes().value("width"), u"89mm");
        QVERIFY(svg.readElementText(QXmlStreamReader::IncludeChildElements)
                    .remove(QRegularExpression(R"(\s)"))
                    .contains(QString(name).remove(u' ')) &&
                !svg.hasError());
        for (const QString& file : QStringList{"f.png", "f.tiff"}) {
            QCOMPARE(QImage(m_scratch.path(file)).width(), 1577);
            QCOMPARE(qRound(QImage(m_scratch.path(file)).dotsPerMeterX() * 0.0254), 450);
        }
    }

    void thePrintedPageHasTheSpotsAndScaleOfTheData()
    {
        const PagePtr page = pageOf(*m_ui, m_ui->figureOfView());
        m_ui->window().session().exportFigure(page->figure, m_scratch.path("scale.pdf"));
        m_ui->settle();
        outputOf("pdftoppm",
                 {"-r", "600", "-png", "-singlefile", m_scratch.path("scale.pdf"), m_scratch.path("scale")});
        const QImage print(m_scratch.path("scale.png"));
        const double density = 600 / 25.4 * page->figure.mmPerPx();
        const auto placeOf = [&](int spot) {
            return density * (page->rectsPx[0].topLeft() + page->panels[0].sceneToPx.map(Planted::fullResPx(spot)));
        };
        // Lower values let the tissue show through.
        const Colours& colours = m_ui->entry().colours;
        int opaque = 0;
        for (int spot = 0; spot < 100; ++spot) {
            if (colours.legend.scale.value_or(ColourScale()).positionOf(colours.values[spot]) < 0.5)
                continue;
            QVERIFY(colourDistance(print.pixel(placeOf(spot).toPoint()), colours.rgb[spot]) <= 3);
            ++opaque;
        }
        QVERIFY(opaque > 10);
        int longest = 0;
        for (int y = 0; y < print.height(); ++y) {
            for (int x = 0, run = 0; x < print.width(); ++x)
                longest = std::max(longest, run = qGray(print.pixel(x, y)) < 8 ? run + 1 : 0);
        }
        // Neighbouring spots lie 100 µm apart.
        const QString microns = QRegularExpression(R"((\d+) µm)")
                                    .match(outputOf("pdftotext", {m_scratch.path("scale.pdf"), "-"}))
                                    .captured(1);
        QVERIFY(std::abs((longest / QLineF(placeOf(0), placeOf(1)).length() * 100 / microns.toDouble()) - 1) < 0.01);
    }

    void aMapAgreesOnScreenAndOnPaperAndWithItsSourceData()
    {
        m_ui->fit(m_scratch.path("planted"));
        m_ui->document().setColouring({Colouring::Source::Groups});
        m_ui->window().workspace().setViews({{"view", "embedding"}, {"settings", QJsonObject{{"names", "none"}}}});
        m_ui->document().setAppearance(&Appearance::landmarks, false);
        const QImage screen = m_ui->screenshot(m_ui->view("embedding"));
        const PagePtr page = pageOf(*m_ui, m_ui->figureOfView());
        const QImage paper = toImage(*page, 4 * 25.4 / page->figure.mmPerPx());
        m_ui->window().session().exportSourceData(page->figure, m_scratch.path("source"));
        m_ui->settle();
        Progress progress;
        for (const QString& name : QStringList{"source/panel.csv", "source/source_data.xlsx"}) {
            const Records rows(m_scratch.path(name), progress);
            QCOMPARE(rows.header(), QStringList({"id", "Hubs", "x", "y"}));
            QCOMPARE(rows.texts(0), m_ui->entry().dataset->ids);
            for (int spot = 0; spot < rows.rowCount(); ++spot) {
                const QPointF place(rows.number(spot, 2), -rows.number(spot, 3));
                const QRgb colour =
                    page->panels[0].legend.entries[page->panels[0].legend.labels().indexOf(rows.text(spot, 1))].colour;
                QVERIFY(colourDistance(
                            paper.pixel(
                                (4 * (page->rectsPx[0].topLeft() + page->panels[0].sceneToPx.map(place))).toPoint()),
                            colour) <= 30);
                QVERIFY(
                    colourDistance(screen.pixel(m_ui->view("embedding").viewport().sceneToPx().map(place).toPoint()),
                                   colour) <= 30);
            }
        }
        QVERIFY(m_scratch.read("source/legend.txt").contains("n = 180") &&
                m_scratch.read("source/legend.txt").contains("Markers: markers.csv"));
    }

    void aComposedFigureIsEditedUndoneSavedAndWrittenWithNoDisplay()
    {
        m_ui->trigger("sendToFigure");
        Driver::wheel(m_ui->view("tissue"), m_ui->view("tissue").rect().center(), 8);
        m_ui->trigger("sendToFigure");
        auto* composer = m_ui->child<Composer>();
        auto* preview = composer->findChild<PagePreview*>();
        QTRY_VERIFY_WITH_TIMEOUT(composer->isCurrent(), 60000);
        const PagePtr before = preview->page();
        QCOMPARE(before->sheet.texts().count("GENE0"), 1);
        QCOMPARE(before->sheet.texts().count("b"), 2);

        QTest::keyClicks(composer->findChild<QLineEdit*>("note"), "Here");
        const QPoint middle = preview->rectOf(1).center().toPoint();
        Driver::drag(*preview, {middle, middle + QPoint(30, 30)});
        auto* colours = composer->findChild<QLineEdit*>("colours");
        colours->selectAll();
        QTest::keyClicks(colours, "gene11\r");
        QTRY_VERIFY_WITH_TIMEOUT(composer->isCurrent(), 60000);
        const PagePtr after = preview->page();
        QVERIFY(after->sheet.texts().contains("GENE11") && after->sheet.texts().contains("Here"));
        QVERIFY(after->sizePx == before->sizePx && after->rectsPx == before->rectsPx &&
                after->panels[1].sceneToPx == before->panels[1].sceneToPx);
        m_ui->document().undoStack().undo();
        QCOMPARE(m_ui->document().figure()->panels[1].colouring, "gene:GENE0");
        m_ui->document().undoStack().redo();
        composer->close();
        m_ui->window().keeper().saveAs(m_scratch.path("study"));
        m_ui->awaitSaving();

        const auto command = [this](const QStringList& options) {
            return QProcess::execute("env", QStringList{"-u", "DISPLAY", "-u", "QT_QPA_PLATFORM",
                                                        QCoreApplication::applicationDirPath() + "/tissuary", "figure",
                                                        m_scratch.path("study.tissuary")} +
                                                options);
        };
        QCOMPARE(command({"--name", "figure 1", "--dpi", "100", "--out", m_scratch.path("saved.png")}), 0);
        const QImage saved(m_scratch.path("saved.png"));
        QCOMPARE(saved.size(), toImage(*after, 100).size());
        QCOMPARE(command({"--view", "tissue", "--colour", "GENE21", "--out", m_scratch.path("one.svg")}), 0);
        QVERIFY(m_scratch.read("one.svg").contains(">GENE21<"));
        QCOMPARE(command({"--out", m_scratch.path("saved.svg")}), 0);
        QVERIFY(m_scratch.read("saved.svg").contains(">Here<") && m_scratch.read("saved.svg").contains(">GENE11<"));
        QCOMPARE(command({"--colour", "NOPE", "--out", m_scratch.path("saved.png")}), 2);
        QCOMPARE(command({"--width-mm", "1000", "--dpi", "2400", "--out", m_scratch.path("saved.png")}), 2);
        QCOMPARE(QImage(m_scratch.path("saved.png")), saved);

        QCOMPARE(command({"--out", m_scratch.write("scan.tif", "a slide")}), 2);
        QCOMPARE(m_scratch.read("scan.tif"), "a slide");
        QCOMPARE(command({"--out", m_scratch.path("saved.svg"), "--source-data", m_scratch.path("values")}), 0);
        m_scratch.write("values/legend.txt", "my own words");
        QCOMPARE(command({"--out", m_scratch.path("again.svg"), "--source-data", m_scratch.path("values")}), 2);
        QCOMPARE(m_scratch.read("values/legend.txt"), "my own words");
        QVERIFY(!QFileInfo::exists(m_scratch.path("again.svg")));
    }

    void panelsAreMovedAndResizedByDragging()
    {
        for (int gene = 0; gene < 3; ++gene) {
            m_ui->document().setColouring({Colouring::Source::Gene, gene});
            m_ui->trigger("sendToFigure");
        }
        auto* composer = m_ui->child<Composer>();
        auto* preview = composer->findChild<PagePreview*>();
        const auto order = [this] {
            QString genes;
            for (const FigurePanel& panel : m_ui->document().figure()->panels)
                genes += panel.colouring.back();
            return genes;
        };
        QTRY_VERIFY_WITH_TIMEOUT(composer->isCurrent(), 60000);
        Driver::drag(*preview, {preview->rectOf(2).center().toPoint(), preview->rectOf(0).center().toPoint()});
        QCOMPARE(order(), "201");
        QTRY_VERIFY_WITH_TIMEOUT(composer->isCurrent(), 60000);
        const QRect first = preview->rectOf(0).toRect();
        Driver::drag(*preview, {first.bottomRight(), first.bottomRight() + QPoint(first.width(), first.height() / 2)});
        QTRY_VERIFY_WITH_TIMEOUT(composer->isCurrent(), 60000);
        const std::vector<QRectF> rects = preview->page()->rectsPx;
        QVERIFY(rects[0].width() > 2 * rects[1].width() && rects[1].top() > rects[0].bottom());
        QVERIFY(std::abs((rects[0].height() / rects[1].height()) - 1.5) < 0.04);

        m_ui->document().undoStack().undo();
        QVERIFY(m_ui->document().figure()->panels[0].span == 1 && !m_ui->document().figure()->panels[0].heightMm);
        m_ui->document().undoStack().undo();
        QCOMPARE(order(), "012");
        m_ui->document().undoStack().redo();
        m_ui->document().undoStack().redo();
        composer->close();
        saveAndReopen(m_ui, m_scratch.path("dragged"));
        QCOMPARE(order(), "201");
        QVERIFY(pageOf(*m_ui, *m_ui->document().figure())->rectsPx == rects);
    }

    void aGridOfSectionsHasOneScaleBarBelowThem()
    {
        m_ui->fit(m_scratch.path("planted"));
        m_ui->window().workspace().setViews({{"view", "tissue"}, {"settings", QJsonObject{{"split", "hubs"}}}});
        m_ui->settle();
        const PagePtr page = pageOf(*m_ui, m_ui->figureOfView());
        QCOMPARE(page->sheet.texts().filter("n = ").size(), 3);
        std::vector<QRectF> labels;
        double tissueBottom = 0;
        for (const auto& mark : page->sheet.marks) {
            if (const auto* label = std::get_if<Sheet::Label>(&mark);
                label != nullptr && label->text.contains(QRegularExpression(R"(^\d+ (µm|mm)$)")))
                labels.push_back(label->box);
            if (const auto* picture = std::get_if<Sheet::Picture>(&mark))
                tissueBottom = std::max(tissueBottom, picture->rect.bottom());
        }
        QCOMPARE(labels.size(), 1);
        QVERIFY(tissueBottom > 0 && labels.front().top() > tissueBottom);
    }

    void aShapeWithNothingInSightLeavesThePdfValid()
    {
        Page page{.figure = {.name = "Empty"}, .panels = {}, .sizePx = {200, 200}};
        page.sheet.record(page.sizePx, [](QPainter& painter) {
            painter.setClipRect(0, 0, 100, 100);
            painter.setPen(QPen(QColor(0, 0, 0, 100), 1, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(90, 150, 150, 90);
            painter.drawLine(50, 50, 50, 50);
        });
        writePage(page, m_scratch.path("empty.pdf"), Progress());
        QCOMPARE(outputOf("pdftoppm", {m_scratch.path("empty.pdf"), m_scratch.path("empty")}), "");
    }

    void theCheckNamesWhatProductionWouldRefuse()
    {
        Figure figure = m_ui->figureOfView();
        figure.journal.font = "Liberation Sans";
        QCOMPARE(pageOf(*m_ui, figure)->findings, QStringList());
        figure.journal.font = "No Such Font";
        figure.textPt = 4;
        figure.rowMm = 180;
        figure.dpi = 300;
        figure.panels[0].title = QString(1500, u'x');
        figure.panels[0].notes = {{"one", {0.5, 0.5}, {0.5, 0.5}}, {"two", {0.5, 0.5}, {0.5, 0.5}}};
        const PagePtr page = pageOf(*m_ui, figure);
        for (const QString& part : QStringList{"No Such Font is not installed", "mm high", "under the 5 points",
                                               "cut short", "overlap others: two", "Its image has only"})
            QVERIFY2(page->findings.join(u' ').contains(part), qPrintable(part));
        for (const auto& mark : page->sheet.marks) {
            const auto* shape = std::get_if<Sheet::Shape>(&mark);
            QVERIFY(shape == nullptr || shape->pen.widthF() * figure.textPt / 12 >= 0.25 - 1e-9);
        }
        QImage grey(1, 1, QImage::Format_RGB32);
        grey.fill(qRgb(90, 90, 90));
        QVERIFY(colourDistance(seenWith(Vision::Deuteranopia, grey).pixel(0, 0), qRgb(90, 90, 90)) <= 1);
    }

    void aCancelledExportLeavesTheEarlierFile()
    {
        const QString path = m_scratch.write("kept.pdf", "earlier");
        m_ui->window().session().exportFigure(m_ui->figureOfView(), path)->progress.cancel();
        m_ui->settle();
        QCOMPARE(m_scratch.read("kept.pdf"), "earlier");
        m_ui->trigger("exportView");
        m_ui->child<QComboBox>("format")->setCurrentIndex(4);
        m_ui->answer("Export");
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 1577);
    }
};

TISSUARY_TEST(FigureTest)
#include "FigureTest.moc"
