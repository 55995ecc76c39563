#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "tests/support/Pages.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Reopening.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/document/AnalysisChoices.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/views/ViewCard.h"
#include "widgets/views/Workspaces.h"
#include <random>

using namespace tissuary;
using namespace tissuary::testing;

/// A panel of a figure shows what its view showed when it was sent.
class PanelTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Driver> m_ui;

    const ViewCard& show(const QJsonObject& view)
    {
        m_ui->window().workspace().setViews(view);
        m_ui->settle();
        return *m_ui->window().workspace().activeCard();
    }

    void run(const QString& command, const QVariantMap& values)
    {
        m_ui->window().session().run(*findAnalysis(command),
                                     {.dataset = AnalysisChoices(m_ui->document()).dataset, .values = values});
        m_ui->settle();
    }

    void act(std::mt19937& random)
    {
        Document& document = m_ui->document();
        const auto below = [&random](std::size_t limit) { return static_cast<int>(random() % limit); };
        const QString gene = QString("GENE%1").arg(below(15));
        const GeneSet genes{QString("List %1").arg(below(1000)), {gene, QString("GENE%1").arg(15 + below(15))}};
        const std::size_t lists = m_ui->entry().geneLists.size();
        const int action = below(8);
        if (action == 0)
            document.setColouring({Colouring::Source::Gene, below(30)});
        else if (action == 1)
            document.setColouring({Colouring::Source::Groups});
        else if (action == 2)
            run("deconvolve", {{"markers", m_scratch.path("planted/markers.csv")}, {"hubs", 2 + below(3)}});
        else if (action == 3)
            run("compare", {{"by", "Hubs"}, {"a", m_ui->entry().groups()->categories[below(2)]}});
        else if (action == 4)
            document.setCurrentResult(below(m_ui->entry().results.size()));
        else if (action == 5 || lists == 0)
            addGeneLists(document, m_ui->entry().dataset, {genes});
        else if (action == 6)
            changeGeneList(document, below(lists), genes);
        else
            removeGeneList(document, below(lists));
        m_ui->settle();
    }

private slots:
    void initTestCase() { PlantedSection::write(m_scratch.path("planted")); }

    void init()
    {
        m_ui = std::make_unique<Driver>();
        m_ui->open(m_scratch.path("planted"));
        m_ui->fit(m_scratch.path("planted"));
    }

    void cleanup() { m_ui.reset(); }

    void sourceDataOutliveLaterWorkAndReopening_data()
    {
        QTest::addColumn<unsigned>("seed");
        QTest::newRow("1") << 1U;
        QTest::newRow("2") << 2U;
    }

    void sourceDataOutliveLaterWorkAndReopening()
    {
        QFETCH(const unsigned, seed);
        std::mt19937 random(seed);
        std::vector<ViewKind> kinds(viewKinds().begin(), viewKinds().end());
        std::ranges::shuffle(kinds, random);
        std::vector<std::pair<QString, QByteArray>> shown;
        for (const ViewKind& kind : kinds) {
            const ViewCard& card = show({{"view", kind.id}});
            const std::optional<Table> table = card.view()->isEmpty() ? std::nullopt : card.panels().table();
            if (!table)
                continue;
            shown.emplace_back(kind.id, toCsv(*table));
            const FigurePanel panel = panelOf(m_ui->document(), card);
            m_ui->document().editFigures("send", [&panel](Figures& figures) {
                if (figures.all.empty())
                    figures.add();
                figures.all.front().panels.push_back(panel);
            });
            act(random);
            act(random);
        }
        QVERIFY(shown.size() >= 8);
        saveAndReopen(m_ui, m_scratch.path(QString("walk%1").arg(seed)));
        const PagePtr page = pageOf(*m_ui, *m_ui->document().figure());
        QVERIFY(page);
        for (std::size_t panel = 0; panel < shown.size(); ++panel)
            QVERIFY2(toCsv(page->panels.at(panel).table.value_or(Table())) == shown[panel].second,
                     qPrintable(shown[panel].first));
    }

    void anAxisThatFollowsKeepsItsVariableBesideColoursOfItsOwn()
    {
        m_ui->document().setColouring({Colouring::Source::Gene, 3});
        const ViewCard& card =
            show({{"view", "scatter"},
                  {"settings",
                   QJsonObject{{"follows", "x"}, {"colours", keyOf({Colouring::Source::Groups}, m_ui->entry())}}}});
        const Table table = card.panels().table().value_or(Table());
        QCOMPARE(card.view()->controls().front().shown.label, "GENE3");
        QCOMPARE(toCsv(pageOf(*m_ui, m_ui->figureOfView())->panels[0].table.value_or(Table())), toCsv(table));
    }

    void theDraftNamesTheTestItsSpotsAndTheLimits()
    {
        const Column hubs = *m_ui->entry().groups();
        std::vector<int> spots;
        for (int spot = 0; spot < hubs.size(); spot += 2)
            spots.push_back(spot);
        const auto inA = std::ranges::count_if(spots, [&hubs](int spot) { return hubs.codes[spot] == 0; });
        m_ui->window().session().run(*findAnalysis("compare"), {.dataset = AnalysisChoices(m_ui->document()).dataset,
                                                                .values = {{"by", "Hubs"}, {"a", hubs.categories[0]}},
                                                                .observations = spots,
                                                                .scope = "Only the even spots"});
        m_ui->settle();
        show({{"view", "volcano"}});
        const RenderedPanel volcano = pageOf(*m_ui, m_ui->figureOfView())->panels[0];
        QVERIFY(!volcano.caption.contains("n = "));
        const QString methods = volcano.methods.join(u' ');
        QVERIFY2(methods.contains(QString("Run on: Only the even spots. Wilcoxon rank-sum test of %1 against %2 spots")
                                      .arg(inA)
                                      .arg(std::ssize(spots) - inA)),
                 qPrintable(methods));

        const std::vector<double>& totals = m_ui->entry().dataset->matrix->totals();
        const double most = std::ranges::max(totals);
        setLimits(m_ui->document(), {Limits{.high = most - 1}, {}, {}});
        show({{"view", "tissue"}});
        const QString caption = pageOf(*m_ui, m_ui->figureOfView())->panels[0].caption;
        QVERIFY2(caption.contains(QString("leave out %1 others").arg(std::ranges::count(totals, most))) &&
                     caption.contains("at most"),
                 qPrintable(caption));
    }
};

TISSUARY_TEST(PanelTest)
#include "PanelTest.moc"
