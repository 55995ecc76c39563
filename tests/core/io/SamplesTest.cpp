#include "core/data/Description.h"
#include "core/data/genes/Panels.h"
#include "core/io/output/ResultWriter.h"
#include "tests/core/io/SampleFiles.h"

using namespace tissuary;
using namespace tissuary::testing;

class SamplesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static DatasetPtr together(const QStringList& paths)
    {
        std::vector<OpenOptions> inputs;
        for (const QString& path : paths)
            inputs.push_back({.path = path});
        Progress progress;
        return openDatasets(inputs, progress);
    }

private slots:
    void initTestCase()
    {
        for (const QString& folder : QStringList{"one/outs/", "two/"}) {
            writeHdf5(m_scratch, folder + "V1_filtered_feature_bc_matrix.h5");
            writeSpatial(m_scratch, folder + "spatial/");
        }
        m_scratch.write("t.1.csv", "gene,x,y\nlyz,7,8\nCD2,1,1\n");
    }

    void inputsAreKeyedBySampleOnSharedGenes()
    {
        const DatasetPtr dataset =
            together({m_scratch.path("one/outs"), m_scratch.path("t.1.csv"), m_scratch.path("two")});
        Progress progress;
        QCOMPARE(cellsOf(*dataset, "gene_panel"), "1|1|1|2|2|1|1|1");
        QCOMPARE(describe(*onSharedPanel(dataset, progress)),
                 "AA-1 CC-1 GG-1 x y AA-1 CC-1 GG-1 | LYZ 2 3 0 7 8 2 3 0");
        QCOMPARE(cellsOf(*dataset, dataset->sampleColumn), "one|one|one|t.1|t.1|two|two|two");
        QCOMPARE(dataset->sections.at(1).name, "two");
        QCOMPARE(dataset->sections[1].observations, (std::vector{5, 6, 7}));
        QVERIFY(notes(*dataset, "Not measured: 1 in one, 1 in t.1, 1 in two."));
        QVERIFY(notes(*dataset, "only if letter case is ignored: 1, such as lyz and LYZ"));
        QVERIFY(toCsv(withIds(*dataset, {})).startsWith("id,sample\nAA-1,one\n"));
    }

    void genesMatchByIdBeforeSymbol()
    {
        const QString old = m_scratch.write("old.csv", "id,gene,a\nENSG00000000001,SEPT2,1\nENSG00000000002,TBCE,2\n"
                                                       "ENSG00000000003,TBCE,3\n");
        const QString ids =
            m_scratch.write("ids.csv", "id,b\nENSG00000000003.9,6\nENSG00000000001.2,4\nENSG00000000002.1,5\n");
        QCOMPARE(describe(*together({old, ids})), "a b | SEPT2 1 4 | TBCE 2 5 | TBCE 3 6");
        VERIFY_REFUSED(together({old, m_scratch.path("two")}), "shares no gene");
    }

    void likeNamesAreToldApartByTheirFolders()
    {
        const QString early = m_scratch.write("early/counts.csv", "gene,a\nLYZ,1\n");
        QCOMPARE(cellsOf(*together({early, m_scratch.write("late/counts.csv", "gene,a\nLYZ,2\n")}), "sample"),
                 "early_counts|late_counts");
        VERIFY_REFUSED(together({early, early}), "given twice");
    }

    void spatialFolderOfNoNamedSampleIsNotShared()
    {
        writeMarket(m_scratch, "mixed/a_");
        writeMarket(m_scratch, "mixed/b_");
        writeSpatial(m_scratch, "mixed/spatial/");
        QCOMPARE(opened({.path = m_scratch.path("mixed")})->positionCount(), 0);
    }

    void sheetGivesOptionsAndAnnotations()
    {
        m_scratch.write("loupe", "Barcode,region\nCC-1,edge\nGG-1,core\n");
        const QString csv = "Sample,Path,Microns per pixel,annotations,where,when,dose\n"
                            "late,one,0.25,loupe,region=core,Day 10,1.5\nearly,two,,,,Day 2,0\n";
        const QMap<QString, QByteArray> variations = variationsOf(csv);
        for (const QByteArray& text : variations) {
            const DatasetPtr dataset = opened({.path = m_scratch.write("sheet.csv", text)});
            QCOMPARE(describe(*dataset), "GG-1 AA-1 CC-1 GG-1 | CD3E 4 1 0 4 | LYZ 0 2 3 0");
            QCOMPARE(cellsOf(*dataset, "sample") + ' ' + cellsOf(*dataset, "region"), "late|early|early|early core|||");
            QCOMPARE(dataset->annotations.column("when").categories, (QStringList{"Day 2", "Day 10"}));
            QCOMPARE(dataset->annotations.column("dose").numbers, (std::vector<double>{1.5, 0, 0, 0}));
            QCOMPARE(dataset->annotations.columnCount(), 4);
            QVERIFY(dataset->sections.at(0).umPerFullResPx == 0.25 && dataset->sections.at(1).umPerFullResPx == 0.5);
        }
        const DatasetPtr early = opened({.path = m_scratch.path("sheet.csv"), .where = {"when=day 2"}});
        QCOMPARE(describe(*early), sampleValues);
        QCOMPARE(early->sections.size(), 1U);
    }

    void badSheetsNameTheLine()
    {
        const auto open = [&](const QByteArray& rows) {
            opened({.path = m_scratch.write("bad.csv", "sample,path,image-scale\n" + rows)});
        };
        VERIFY_REFUSED(open("a,one\nb,three\n"), "Line 3: There is no file or folder \"three\"");
        VERIFY_REFUSED(open("a,one\na,two\n"), "Line 3: The sample \"a\" is listed twice");
        VERIFY_REFUSED(open("a,one,half\n"), "Line 2: image-scale must be a number");
    }
};

TISSUARY_TEST(SamplesTest)
#include "SamplesTest.moc"
