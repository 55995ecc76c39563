#include "core/io/hdf5/H5adWriter.h"
#include "core/io/hdf5/Hdf5Library.h"
#include "core/io/output/OutputFolder.h"
#include "tests/core/io/hdf5/Hdf5Fixtures.h"

#include <cmath>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace Qt::StringLiterals;
using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// Two samples that share barcodes, with a repeated gene, a spot with no position, and names that are no keys.
Dataset awkwardDataset()
{
    Dataset dataset;
    dataset.matrix = matrixOf({{1, 0, 300}, {0, 0, 0}, {70000, 2, 0}, {0, 5, 6}});
    dataset.ids = {"AA-1", "CC-1", "AA-1", "CC-1"};
    dataset.features = Features({"TBCE", "TBCE", "TBCE-1"}, {"E1", "E2", "E3"});
    Column grade = Column::ofCategories("grade", {1, -1, 0, 1}, {"low", u"höch"_s});
    grade.ordered = true;
    grade.colours = {0xff0000ff, 0xffaabbcc};
    dataset.annotations.columns = {Column::ofCategories("donor", {0, 0, 1, 1}, {"P/1", "P2"}), grade,
                                   Column::ofNumbers("CD4/CD8", {0.25, NAN, 3, 4}),
                                   Column::ofFlags("kept", {true, false, true, true}),
                                   Column::ofTexts("barcode", {"=1", "", "x", "y"})};
    dataset.sampleColumn = "donor";
    dataset.simulated = true;
    dataset.embeddings.push_back({"umap",
                                  "UMAP",
                                  Piece::Kind::Embedding,
                                  {{Column::ofNumbers("x", {1, 2, 3, 4}), Column::ofNumbers("y", {5, 6, 7, 8.5})}}});
    dataset.sections.resize(2);
    for (Section& section : dataset.sections) {
        section.pitchFullResPx = 20;
        section.spotDiameterFullResPx = 11;
    }
    Section& first = dataset.sections[0];
    first.name = "P/1";
    first.observations = {0, 1};
    first.fullResPx = {{1.5, 2}, {-3, 40}};
    first.umPerFullResPx = 5;
    first.image = std::make_shared<Image>(Image{.width = 2, .height = 1, .rgb = {0, 1, 2, 128, 254, 255}});
    first.imageScale = 0.25;
    dataset.sections[1].name = "P2";
    dataset.sections[1].observations = {3};
    dataset.sections[1].fullResPx = {{7, 8}};
    return dataset;
}

Result resultOfEveryKind()
{
    const Table pair{{Column::ofNumbers("T/NK", {1, 0.5, 0, 0.25}), Column::ofNumbers("B", {0, 0.5, 1, 0.75})}};
    Result result;
    result.run.command = "fit";
    result.pieces = {{"shares", "Shares", Piece::Kind::Shares, pair},
                     {"hubs", "Hubs", Piece::Kind::Columns, {{Column::ofCategories("hub", {0, 1, 1, 0}, {"1", "2"})}}},
                     {"map", "Map", Piece::Kind::Embedding, pair},
                     {"loss", "Loss", Piece::Kind::Curve, pair},
                     {"model", "Model", Piece::Kind::Model, {}, {{"weights", {2, 1}, {0.5, -2}}}}};
    return result;
}

void save(const Dataset& dataset, const QString& path, const std::vector<Result>& results = {})
{
    Progress progress;
    writeH5ad(dataset, results, path, progress);
}

} // namespace

class H5adWriterTest : public QObject {
    Q_OBJECT

private slots:
    void dataComeBack()
    {
        const Scratch scratch;
        const Dataset dataset = awkwardDataset();
        save(dataset, scratch.path("a.h5ad"));
        const Counts counts = countsOf({.path = scratch.path("a.h5ad")});
        QCOMPARE(denseOf(*counts.matrix), denseOf(*dataset.matrix));
        QCOMPARE(counts.ids, dataset.ids);
        QCOMPARE(counts.symbols, dataset.features.symbols());
        QCOMPARE(counts.featureIds, dataset.features.ids());
        QCOMPARE(counts.sampleColumn, "donor");
        QVERIFY(counts.notes.contains("These data are simulated."));
        for (const Column& written : dataset.annotations.columns) {
            const Column& column = counts.annotations.column(QString(written.name).replace(u'/', u'_'));
            QVERIFY(column.type == written.type && column.ordered == written.ordered);
            QCOMPARE(column.categories, written.categories);
            QCOMPARE(column.colours, written.colours);
            for (int row = 0; row < 4; ++row)
                QCOMPARE(column.text(row), written.text(row));
        }
        QCOMPARE(counts.embeddings.at(0).table.columns.at(1).numbers, (std::vector<double>{5, 6, 7, 8.5}));
        QCOMPARE(counts.sections.size(), 2U);
        for (const int i : {0, 1}) {
            const auto fields = [](const Section& section) {
                return std::tuple(section.name, section.observations, section.fullResPx, section.pitchFullResPx,
                                  section.spotDiameterFullResPx, section.umPerFullResPx, section.imageScale,
                                  section.image ? section.image->rgb : std::vector<std::uint8_t>());
            };
            QVERIFY(fields(counts.sections[i]) == fields(dataset.sections[i]));
        }
    }

    void namesAreUniqueAndResultsAreWhereScanpyLooks()
    {
        const Scratch scratch;
        save(awkwardDataset(), scratch.path("a.h5ad"), {resultOfEveryKind(), resultOfEveryKind()});
        const Hdf5File file(scratch.path("a.h5ad"));
        QCOMPARE(file.readTexts("obs/_index"), (QStringList{"P/1_AA-1", "P/1_CC-1", "P2_AA-1", "P2_CC-1"}));
        QCOMPARE(file.readTexts("var/_index"), (QStringList{"TBCE", "TBCE-2", "TBCE-1"}));
        QCOMPARE(file.readTexts("obs/library_id/categories"), (QStringList{"P_1", "P2"}));
        QCOMPARE(file.members("uns/spatial"), (QStringList{"P2", "P_1"}));
        QCOMPARE(file.array("obs/fit_T_NK").numbers<double>(), (std::vector{1.0, 0.5, 0.0, 0.25}));
        QCOMPARE(file.textAttribute("obs/fit-1_hub", "encoding-type"), "categorical");
        QCOMPARE(file.array("obsm/X_fit_map").numbers<float>(), (std::vector<float>{1, 0, 0.5, 0.5, 0, 1, 0.25, 0.75}));
        const QString pieces = "uns/tissuary/results/fit/pieces/";
        QCOMPARE(file.array(pieces + "loss/table/B").numbers<double>().back(), 0.75);
        QCOMPARE(file.array(pieces + "model/arrays/weights").numbers<float>(), (std::vector<float>{0.5, -2}));
    }

    void offsetsAndIndicesHaveOneType()
    {
        const Scratch scratch;
        save(awkwardDataset(), scratch.path("a.h5ad"));
        const Hdf5Handle file(H5Fopen(qPrintable(scratch.path("a.h5ad")), H5F_ACC_RDONLY, H5P_DEFAULT));
        for (const char* name : {"X/indptr", "X/indices"})
            QCOMPARE(H5Tget_size(*Hdf5Handle(H5Dget_type(*Hdf5Handle(H5Dopen2(*file, name, H5P_DEFAULT))))), 4U);
    }

    void longMatrixIsWrittenInParts()
    {
        Dense values(700, std::vector<float>(1001));
        Dataset dataset;
        for (std::vector<float>& row : values) {
            std::ranges::generate(row, [next = dataset.ids.size()]() mutable { return ++next % 97; });
            dataset.ids << QString::number(dataset.ids.size());
        }
        dataset.matrix = matrixOf(values);
        dataset.features = Features(QStringList(1001, "G"));
        const Scratch scratch;
        save(dataset, scratch.path("a.h5ad"));
        QVERIFY(denseOf(*countsOf({.path = scratch.path("a.h5ad")}).matrix) == values);
    }

    void inputIsNeverReplaced()
    {
        const Scratch scratch;
        Dataset dataset = awkwardDataset();
        dataset.sourcePath = scratch.write("in/a.h5ad", "input");
        VERIFY_REFUSED(save(dataset, scratch.path("in") + "/../in/a.h5ad"), "This is an input");
        QCOMPARE(scratch.read("in/a.h5ad"), "input");
    }

    void failureLeavesTheOldFile()
    {
        const Scratch scratch;
        const QString path = scratch.path("out/a.h5ad");
        writeFile(path, "old");
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeH5ad(awkwardDataset(), {}, path, cancelled));
#ifdef Q_OS_UNIX
        // A limit on the size of files stands in for a full disk.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        QStringList messages;
        for (const rlim_t size : {100, 3'000, 9'000, 20'000, 40'000}) {
            const rlimit small{.rlim_cur = size, .rlim_max = usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
            messages << inputErrorOf([&] { save(awkwardDataset(), path); });
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QCOMPARE(messages.filter("out/a.h5ad: The file cannot be written").size(), 5);
#endif
        QCOMPARE(scratch.read("out/a.h5ad"), "old");
        QCOMPARE(scratch.list("out"), (QStringList{OutputGuard::recordName, "a.h5ad"}));
        save(awkwardDataset(), path);
        QCOMPARE(countsOf({.path = path}).ids.size(), 4);
    }
};

TISSUARY_TEST(H5adWriterTest)
#include "H5adWriterTest.moc"
