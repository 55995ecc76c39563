#include "app/Language.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/simulate/Donors.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "tests/support/Pages.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Reopening.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/workspace/ViewCard.h"
#include "widgets/workspace/Workspaces.h"
#include <QTranslator>
#include <filesystem>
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
        const DataEntry& entry = m_ui->entry();
        const Features& genes = entry.dataset->features;
        const GeneSet list{QString("List %1").arg(below(1000)),
                           {genes.nameOf(below(genes.size())), genes.nameOf(below(genes.size()))}};
        const std::vector<Variable> variables = variablesOf(entry);
        const int count = entry.dataset->observationCount();
        const int action = below(9);
        if (action == 0)
            document.setColouring({Colouring::Source::Gene, below(genes.size())});
        else if (action == 1)
            document.setColouring(variables[below(variables.size())].colouring);
        else if (action == 2 && entry.hasHubs())
            m_ui->window().session().revise(Revision::setting("deconvolve", "hubs", {{"hubs", 2 + below(3)}}));
        else if (action == 3 && entry.hasHubs())
            run("compare", {{"by", "hubs"}, {"a", entry.groups()->categories[below(2)]}});
        else if (action == 4)
            document.setCurrentResult(below(entry.results.size()));
        else if (action == 5)
            document.select(Selection::ofMembers(count, {below(count / 2), count - 1}, "Some"));
        else if (action == 6 || entry.geneLists.empty())
            addGeneLists(document, entry.dataset, {list});
        else if (action == 7)
            changeGeneList(document, below(entry.geneLists.size()), list);
        else
            removeGeneList(document, below(entry.geneLists.size()));
        m_ui->settle();
    }

    /// The numbers as they are, and for each text the first row that has it, so that the language does not matter.
    static QByteArray withoutWords(Table table)
    {
        for (Column& column : table.columns) {
            QHash<QString, int> firsts;
            std::vector<double> rows;
            for (int row = 0; column.numbers.empty() && row < column.size(); ++row)
                rows.push_back(firsts[column.text(row)] = firsts.value(column.text(row), row));
            column = Column::ofNumbers({}, rows.empty() ? column.numbers.items() : rows);
        }
        return toCsv(table);
    }

    /// Sends it to the figure, and returns what it shows. Unset if that is nothing.
    std::optional<Table> send(const QString& kind)
    {
        const ViewCard& card = show({{"view", kind}});
        const std::optional<Table> table = card.view()->isEmpty() ? std::nullopt : card.panels().table();
        if (table && table->rowCount() > 0)
            m_ui->document().editFigures("send", [&](Figures& figures) {
                figures.all.back().panels.push_back(panelOf(m_ui->document(), card));
            });
        return table && table->rowCount() > 0 ? table : std::nullopt;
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
        const QString project = m_scratch.path(QString("start%1.tissuary").arg(seed));
        std::filesystem::copy(QDir(TISSUARY_SAVED_PROJECTS "/every-analysis.tissuary").filesystemPath(),
                              QDir(project).filesystemPath(), std::filesystem::copy_options::recursive);
        const auto inEnglish = [usual = QLocale()] {
            qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
            QLocale::setDefault(usual);
        };
        const QScopeGuard restored(inEnglish);
        installTranslations("de");
        m_ui = nullptr;
        m_ui = std::make_unique<Driver>();
        m_ui->open(project);
        Document& document = m_ui->document();
        document.editFigures("add", [](Figures& figures) {
            figures.all = {{.name = "Walk", .dpi = 72}};
            figures.current = 0;
        });
        document.addDataset(plantedTumour(150, 1));
        run("clones", {});
        Progress progress;
        document.addDataset(simulateDonors({.cellsPerDonor = 100}, progress).dataset);
        m_ui->window().session().run(
            *findAnalysis("compare"),
            {.dataset = {}, .values = {{"by", "response"}, {"a", "responder"}, {"each", "type"}}});
        m_ui->settle();
        std::vector<ViewKind> kinds = viewKinds();
        std::ranges::shuffle(kinds, random);
        std::vector<QByteArray> shown;
        for (const ViewKind& kind : kinds) {
            // The first data set and result, in a random order, for which it has anything to show.
            std::vector<std::pair<DatasetPtr, int>> choices;
            for (const DataEntryPtr& entry : document.entries()) {
                for (int result = 0; result < std::ssize(entry->results); ++result)
                    choices.emplace_back(entry->dataset, result);
            }
            std::ranges::shuffle(choices, random);
            std::optional<Table> table;
            for (auto choice = choices.begin(); choice != choices.end() && !table; ++choice) {
                document.setCurrent(choice->first);
                document.setCurrentResult(choice->second);
                table = send(kind.id);
            }
            QVERIFY2(table, qPrintable(kind.id));
            shown.push_back(withoutWords(table.value_or(Table())));
            act(random);
            act(random);
        }
        for (const DataEntryPtr& entry : document.entries()) {
            document.setCurrent(entry->dataset);
            document.removeCurrentResult();
            setLimits(document, {Limits{.high = entry->dataset->matrix->totals().front()}, {}, {}});
        }
        m_ui->settle();
        inEnglish();
        saveAndReopen(m_ui, m_scratch.path(QString("walk%1").arg(seed)));
        const PagePtr page = pageOf(*m_ui, *m_ui->document().figure());
        QVERIFY(page);
        for (std::size_t panel = 0; panel < shown.size(); ++panel)
            QVERIFY2(withoutWords(page->panels.at(panel).table.value_or(Table())) == shown[panel],
                     qPrintable(kinds[panel].id));
    }

    void aPanelFollowsNamesButKeepsAResultThatIsRevisedOrRemoved()
    {
        Document& document = m_ui->document();
        document.editFigures("add", [](Figures& figures) { figures.add(); });
        QVERIFY(send("tissue"));
        const auto legend = [this] { return pageOf(*m_ui, *m_ui->document().figure())->panels[0].legend.labels(); };
        QVERIFY(rename(document, Named::Group, 0, "Mine"));
        const QStringList named = legend();
        QVERIFY(named.size() == 3 && named.front().endsWith("Mine"));
        m_ui->window().session().revise(Revision::setting("deconvolve", "hubs", {{"hubs", 2}}));
        m_ui->settle();
        QCOMPARE(legend(), named);
        document.removeCurrentResult();
        saveAndReopen(m_ui, m_scratch.path("removed"));
        QVERIFY(m_ui->entry().results.empty());
        QCOMPARE(legend(), named);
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
        QCOMPARE(volcano.methods.size(), 2);
        const QString methods = volcano.methods.join(u' ');
        QVERIFY2(
            methods.contains(
                QString(
                    "Run on: Only the even spots. Quasi-likelihood test of the sums of 4 against 4 tiles of the tissue (%1 against %2 spots)")
                    .arg(inA)
                    .arg(std::ssize(spots) - inA)),
            qPrintable(methods));

        const std::vector<double>& totals = m_ui->entry().dataset->matrix->totals();
        const double most = std::ranges::max(totals);
        setLimits(m_ui->document(), {Limits{.high = most - 1}, {}, {}});
        show({{"view", "tissue"}});
        QCOMPARE(pageOf(*m_ui, m_ui->figureOfView())->panels[0].methods.size(), 1);
        const QString caption = pageOf(*m_ui, m_ui->figureOfView())->panels[0].caption;
        QVERIFY2(caption.contains(QString("leave out %1 others").arg(std::ranges::count(totals, most))) &&
                     caption.contains("at most"),
                 qPrintable(caption));
    }
};

TISSUARY_TEST(PanelTest)
#include "PanelTest.moc"
