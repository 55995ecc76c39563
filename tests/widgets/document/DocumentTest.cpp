#include "widgets/document/Document.h"
#include "tests/support/Testing.h"

#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/RegionEdits.h"
#include <QSemaphore>
#include <random>

using namespace tissuary;

namespace {

DatasetPtr smallDataset()
{
    auto dataset = std::make_shared<Dataset>();
    dataset->ids = {"a", "b", "c", "d"};
    dataset->features = Features({"G"});
    dataset->sections.resize(1);
    dataset->sections[0].observations = {0, 1, 2, 3};
    dataset->sections[0].fullResPx = {{1, 1}, {3, 1}, {1, 3}, {3, 3}};
    dataset->matrix = makeMatrix({1, {0, 1, 1, 2, 3}, {0, 0, 0}, {1, 2, 3}});
    return dataset;
}

ResultPtr smallResult()
{
    auto result = std::make_shared<Result>();
    const Table shares{{Column::ofNumbers("T", {1, 0.5, 0, 0}), Column::ofNumbers("CD8 T", {0, 0.5, 1, 1})}};
    const Table hubs{{Column::ofCategories("hub", {0, 1, 2, 2}, {"T", "T + CD8 T", "CD8 T"})}};
    result->pieces = {{"shares", {}, Piece::Kind::Shares, shares}, {"hubs", {}, Piece::Kind::Columns, hubs}};
    result->layout.shares = "shares";
    result->layout.groups = "hubs";
    return result;
}

/// Everything that edits can change.
QStringList summaryOf(const Document& document)
{
    QStringList summary;
    for (const DataEntryPtr& entry : document.entries()) {
        for (int i = 0; i < 4; ++i)
            summary << QString::number(entry->selection.contains(i) ? 1 : 0);
        for (const ResultEntry& result : entry->results)
            summary << namesIn(*result.shown, Named::CellState) << namesIn(*result.shown, Named::Group);
        for (const RegionEntry& region : entry->regions)
            summary << QString::number(region.region.shape.area()) << QString::number(region.members->size());
        for (const Selection& saved : entry->selections)
            summary << saved.label();
        for (const GeneList& list : entry->geneLists)
            summary << list.name;
        summary << QString::number(entry->limits[0].low) << QString::number(entry->edited ? 1 : 0);
    }
    return summary;
}

void editAtRandom(Document& document, std::mt19937& random)
{
    const auto pick = [&](unsigned count) { return static_cast<int>(random() % count); };
    document.setCurrent(document.entries()[pick(document.entries().size())]->dataset);
    const DataEntry& entry = *document.current();
    const int choice = pick(24);
    if (choice == 0 && document.entries().size() > 1)
        document.closeCurrent();
    else if (choice == 1)
        document.removeCurrentResult();
    else if (choice < 6)
        rename(document, choice % 2 == 0 ? Named::CellState : Named::Group, pick(2), QString::number(pick(5)));
    else if (choice < 12)
        drawRegion(document, 0, Shape::ofStroke({QPointF(pick(5), pick(5))}, 1 + pick(2)),
                   static_cast<SelectMode>(pick(3)));
    else if (choice == 12 && !entry.regions.empty())
        removeRegion(document, pick(entry.regions.size()));
    else if (choice == 13)
        saveSelection(document);
    else if (choice == 14)
        addGeneLists(document, entry.dataset, {{"List", {"G"}}});
    else if (choice == 15 && !entry.geneLists.empty())
        removeGeneList(document, pick(entry.geneLists.size()));
    else if (choice == 16)
        setLimits(document, {Limits{.low = 1.0 * pick(3)}, {}, {}});
    else
        document.select(Selection::ofCategory({pick(2), pick(2), pick(2), pick(2)}, 1, {}),
                        static_cast<SelectMode>(pick(4)));
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsUndoAndRedoExactly()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            Document document;
            for (int i = 0; i < 3; ++i) {
                const DatasetPtr dataset = smallDataset();
                document.addDataset(dataset);
                document.addResult(dataset, smallResult());
                document.addResult(dataset, smallResult());
            }
            QUndoStack& stack = document.undoStack();
            QMap<int, QStringList> states{{0, summaryOf(document)}};
            for (int step = 0; step < 40; ++step) {
                editAtRandom(document, random);
                states[stack.index()] = summaryOf(document);
            }
            for (int step = 0; step < 40; ++step) {
                stack.setIndex(static_cast<int>(random() % states.size()));
                QCOMPARE(summaryOf(document), states[stack.index()]);
            }
        }
    }

    void aGeneOfManyCellsIsReadInTheBackgroundAndTheLastChoiceHolds()
    {
        constexpr int count = 300'000;
        auto cells = std::make_shared<Dataset>();
        CompressedRows rows{.featureCount = 2, .features = {}, .values = std::vector<float>(count, 1)};
        for (int cell = 0; cell < count; ++cell) {
            rows.features.push_back(cell % 2);
            rows.offsets.push_back(cell + 1);
        }
        cells->ids.resize(count);
        cells->features = Features({"Even", "Odd"});
        cells->matrix = makeMatrix(std::move(rows));
        Document document;
        document.addDataset(cells);

        const Colouring odd{Colouring::Source::Gene, 1};
        document.setColouring({Colouring::Source::Gene, 0});
        document.setColouring(odd);
        QVERIFY(document.current()->colouring != odd);
        QTRY_VERIFY_WITH_TIMEOUT(document.jobs().running().empty(), 60'000);
        QCOMPARE(document.current()->colouring, odd);
        QVERIFY(document.current()->colours.values[0] == 0 && document.current()->colours.values[1] > 0);

        document.setColouring({Colouring::Source::Gene, 0});
        document.setColouring({Colouring::Source::Totals});
        QTRY_VERIFY_WITH_TIMEOUT(document.jobs().running().empty(), 60'000);
        QCOMPARE(document.current()->colouring, Colouring{Colouring::Source::Totals});
    }

    void hubsFollowTheNamesOfTheirStates()
    {
        const Result result = renamed(*smallResult(), {.parts = {{"T", "CD4 T"}}, .groups = {{"CD8 T", "Margin"}}});
        QCOMPARE(namesIn(result, Named::CellState), (QStringList{"CD4 T", "CD8 T"}));
        QCOMPARE(namesIn(result, Named::Group), (QStringList{"CD4 T", "CD4 T + CD8 T", "Margin"}));
    }

    void aFitOutlivesClosingItsDataSet()
    {
        Document document;
        const DatasetPtr dataset = smallDataset();
        document.addDataset(dataset);
        document.closeCurrent();
        document.addResult(dataset, smallResult());
        QVERIFY(document.current() == nullptr);
        document.undoStack().undo();
        QVERIFY(document.current()->result());
    }

    void jobsEndInOneOfThreeWays()
    {
        Jobs jobs;
        int delivered = 0;
        const auto use = [&](int value) { delivered += value; };
        QSemaphore gate;
        const JobPtr finished = jobs.start({}, [](Progress&) { return 1; }, use);
        const JobPtr failed = jobs.start({}, [](Progress&) -> int { throw InputError("cause"); }, use);
        const JobPtr cancelled = jobs.start(
            {},
            [&](Progress&) {
                gate.acquire();
                return 10;
            },
            use);
        cancelled->progress.cancel();
        gate.release();
        QTRY_VERIFY(jobs.running().empty());
        QCOMPARE(delivered, 1);
        QCOMPARE(finished->outcome, Job::Outcome::Finished);
        QCOMPARE(cancelled->outcome, Job::Outcome::Cancelled);
        QCOMPARE(failed->outcome, Job::Outcome::Failed);
        QCOMPARE(failed->failure, "cause");
    }
};

TISSUARY_TEST(DocumentTest)
#include "DocumentTest.moc"
