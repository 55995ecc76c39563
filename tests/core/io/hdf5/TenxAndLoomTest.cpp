#include "tests/core/io/hdf5/Hdf5Fixtures.h"

using namespace Qt::StringLiterals;
using namespace tissuary;
using namespace tissuary::testing;

class TenxAndLoomTest : public QObject {
    Q_OBJECT

private slots:
    void eachGenomeGivesItsOwnMatrix()
    {
        const Scratch scratch;
        const QString path = scratch.path("two.h5");
        {
            Hdf5File file(path, Hdf5File::Mode::Create);
            for (const auto& [genome, count] : {std::pair(u"hg19"_s, 12), std::pair(u"mm10"_s, 13)}) {
                file.writeTexts(genome + "/barcodes", {"AA-1"});
                file.writeTexts(genome + "/genes", {"E1", "E2"});
                file.writeTexts(genome + "/gene_names", {genome + "_A", genome + "_B"});
                file.writeNumbers<std::int32_t>(genome + "/indptr", {0, 1});
                file.writeNumbers<std::int32_t>(genome + "/indices", {1});
                file.writeNumbers<std::int32_t>(genome + "/data", {count});
            }
        }
        QCOMPARE(denseOf(*countsOf({.path = path, .genome = "hg19"}).matrix), (Dense{{0, 12}}));
        const Counts mouse = countsOf({.path = path, .genome = "MM10"});
        QCOMPARE(denseOf(*mouse.matrix), (Dense{{0, 13}}));
        QCOMPARE(mouse.symbols[0], "mm10_A");
        VERIFY_REFUSED(countsOf({.path = path}), "several genomes. Choose one of: hg19, mm10.");
        VERIFY_REFUSED(countsOf({.path = path, .genome = "rat"}), "no genome \"rat\"");
        const OpenChoice choice = treeChoices(path).at(0);
        QVERIFY(choice.worthAsking && choice.setting == &OpenOptions::genome);
        QCOMPARE(choice.options.at(1).value, "mm10");
    }

    void moleculeInfoIsExplained()
    {
        const Scratch scratch;
        const QString path = scratch.path("renamed.h5");
        {
            Hdf5File file(path, Hdf5File::Mode::Create);
            for (const QString& name : QStringList{"barcode_idx", "count", "feature_idx", "umi"})
                file.writeNumbers<std::int32_t>(name, {1, 2});
        }
        VERIFY_REFUSED(countsOf({.path = path}), "is not a count matrix. Open filtered_feature_bc_matrix.h5");
        VERIFY_REFUSED(treeChoices(path), "molecule_info.h5");
    }

    void loomGivesLayersLabelsAndCoordinates()
    {
        const Scratch scratch;
        const QString path = makeAnnData(scratch.path("a.loom"), [](AnnDataFile& made) {
            made.addDense("matrix", {{1, 0, 3, 0}, {0, 2, 4, 0}});
            made.addDense("layers/unspliced", {{0, 0, 1, 0}, {5, 0, 0, 0}});
            made.file.writeTexts("row_attrs/Gene", {"G1", "G2"});
            made.file.writeTexts("row_attrs/Accession", {"E1", "E2"});
            made.file.writeTexts("col_attrs/CellID", {"a", "b", "c", "d"});
            made.file.writeTexts("col_attrs/Class", {"&#946; 10", "&#946; 2", "&#946; 2", "&#946; 10"});
            for (const QString& name : QStringList{"X", "_tSNE_2"})
                made.file.writeNumbers<double>("col_attrs/" + name, {0, 3, 6, 9});
            for (const QString& name : QStringList{"Y", "_tSNE_1"})
                made.file.writeNumbers<double>("col_attrs/" + name, {0, 4, 8, 12});
        });
        const Counts counts = countsOf({.path = path});
        QCOMPARE(denseOf(*counts.matrix), (Dense{{1, 0}, {0, 2}, {3, 4}, {0, 0}}));
        QCOMPARE(counts.ids + counts.symbols + counts.featureIds, u"a b c d G1 G2 E1 E2"_s.split(u' '));
        QCOMPARE(counts.annotations.columnCount(), 1);
        QCOMPARE(counts.annotations.column("Class").categories, (QStringList{u"β 2"_s, u"β 10"_s}));
        QCOMPARE(counts.sections.at(0).fullResPx[1], QPointF(3, 4));
        QCOMPARE(counts.sections[0].pitchFullResPx, 5);
        QCOMPARE(counts.embeddings.at(0).title, "t-SNE");
        QCOMPARE(counts.embeddings[0].table.columns[0].numbers[1], 4);
        QCOMPARE(denseOf(*countsOf({.path = path, .layer = "unspliced"}).matrix)[0][1], 5);
    }
};

TISSUARY_TEST(TenxAndLoomTest)
#include "TenxAndLoomTest.moc"
