#include "core/data/Columns.h"
#include "core/io/Open.h"
#include "core/io/hdf5/H5adWriter.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Run.h"
#include "core/project/ProjectFolder.h"
#include "tests/support/DenseData.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

class ScopeTest : public QObject {
    Q_OBJECT

    /// Says what it was given, in a column of every type.
    static Result describe(const AnalysisInput& input, Progress& /*progress*/)
    {
        const Column totals = Column::ofNumbers("total", input.dataset->matrix->totals());
        Result result;
        result.pieces = {
            {.name = "facts",
             .title = {},
             .kind = Piece::Kind::Columns,
             .table = {{categorised("kind", input.dataset->ids), totals, Column::ofTexts("name", input.dataset->ids),
                        Column::ofFlags("flag", {true, false})}}},
            {.name = "map", .title = {}, .kind = Piece::Kind::Embedding, .table = {{totals, totals}}},
            {.name = "own", .title = {}, .table = {{totals}}}};
        return result;
    }

private slots:
    void rowsOutsideAreMissingEverywhere()
    {
        Analysis analysis;
        analysis.command = "describe";
        analysis.run = describe;
        const DatasetPtr dataset = datasetOf({{1, 2}, {3, 4}, {5, 6}});
        Progress progress;
        const Result result =
            runAnalysis(analysis, {.dataset = dataset, .observations = std::vector{0, 2}, .scope = "Tumour"}, progress);
        QCOMPARE(result.run.parameters["scope"].toString(), "Tumour");
        QCOMPARE(result.piece("own").table.rowCount(), 2);

        const Scratch scratch;
        writeResult(*dataset, result, scratch.path("out"), progress);
        QCOMPARE(scratch.read("out/facts.csv"),
                 "id,kind,total,name,flag\nc0,c0,3,c0,true\nc1,,,,\nc2,c2,11,c2,false\n");

        writeH5ad(*dataset, {result}, scratch.path("out.h5ad"), progress);
        const DatasetPtr read = openDataset({.path = scratch.path("out.h5ad")}, progress);
        QVERIFY(toCsv(read->annotations).endsWith("\nc0,3,c0,true\n,,,\nc2,11,c2,false\n"));
        QVERIFY(toCsv(read->embeddings.at(0).table).endsWith("\n3,3\n,\n11,11\n"));

        addToProject(scratch.path("p.tissuary"), dataset, std::make_shared<const Result>(result), progress);
        const ProjectContent stored =
            ProjectFolder(scratch.path("p.tissuary"), ProjectFolder::Mode::Open).load(progress);
        QCOMPARE(toCsv(stored.data.at(0).results.at(0).result->pieces[0].table), toCsv(result.pieces[0].table));

        VERIFY_REFUSED(runAnalysis(analysis, {.dataset = dataset, .observations = std::vector<int>()}, progress),
                       "No spot or cell is left");
    }
};

TISSUARY_TEST(ScopeTest)
#include "ScopeTest.moc"
