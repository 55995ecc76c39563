#include "core/io/source/Survey.h"
#include "core/data/genes/Catalogue.h"
#include "core/io/source/RawPaths.h"
#include "core/io/tissue/Stacked.h"
#include "core/numerics/Random.h"
#include "tests/core/io/SampleFiles.h"
#include "tests/support/DenseData.h"
#include <cmath>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

QString rolesOf(const OpenOptions& options)
{
    Progress progress;
    QStringList roles;
    const Survey survey = surveyInput(options, progress);
    for (const SurveyedPart& part : survey.front().parts)
        roles << QFileInfo(part.name).fileName() + u'=' + part.roleKey();
    return roles.join(u' ');
}

enum class Lie : std::uint8_t { ShiftedLattices, ScatteredSections, CellTypes };

/// Two groups of 900 points, whose genes follow a wave across the tissue.
Dataset twoGroups(Lie lie, int seed)
{
    Random random(seed);
    DenseRows rows;
    Column groups = Column::ofCategories("part", {}, {"x", "y"});
    Section section;
    for (int point = 0; point < 1800; ++point) {
        const int group = point % 2;
        const QPointF at = lie == Lie::ShiftedLattices
                               ? QPointF(QPoint(point / 2 % 30, point / 60)) + (group * QPointF(0.13, 0.21))
                               : 30 * QPointF(random.uniform(), random.uniform());
        const double phase = (group == 1 && lie != Lie::CellTypes ? at.y() : at.x()) / 2;
        rows.emplace_back();
        for (int gene = 0; gene < 40; ++gene)
            rows.back().push_back(static_cast<float>(random.poisson(static_cast<float>(
                std::exp(std::sin(phase + gene) + (lie == Lie::CellTypes && gene % 2 == group ? 1.5 : 0))))));
        groups.codes.push_back(group);
        section.observations.push_back(point);
        section.fullResPx.push_back(at);
    }
    Dataset dataset = *testing::datasetOf(rows, {groups});
    dataset.sections = {section};
    return dataset;
}

} // namespace

class SurveyTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void itSaysWhatEachColumnIsAndCanBeCorrected()
    {
        const QString path = m_scratch.write(
            "t.csv",
            "gene,Length,a,remark,b,both\nCD3E,900,1,x,2,3\nLYZ,800,3,y,4,7\nCD19,700,5,z,0,5\nMS4A1,600,2,w,2,4\n");
        QCOMPARE(rolesOf({.path = path}),
                 "t.csv=values gene=names Length=left-out both=left-out remark=left-out a=values b=values");
        QCOMPARE(opened({.path = path})->ids, (QStringList{"a", "b"}));
        const OpenOptions corrected{.path = path, .columns = {"BOTH=values", "a = Left-out", "length=values"}};
        QCOMPARE(describe(*opened(corrected)),
                 "Length b both | CD3E 900 2 3 | LYZ 800 4 7 | CD19 700 0 5 | MS4A1 600 2 4");
        QVERIFY(opened(corrected)->arguments.contains("BOTH=values"));
        VERIFY_REFUSED(opened({.path = path, .columns = {"c=values"}}), "called \"c\"");
        VERIFY_REFUSED(opened({.path = path, .columns = {"a"}}), "NAME=values");
    }

    void itNamesTheFilesThatAreReadAndThoseThatAreNot()
    {
        const Scratch scratch;
        writeHdf5(scratch, "filtered_feature_bc_matrix.h5");
        writeHdf5(scratch, "raw_feature_bc_matrix.h5");
        writeSpatial(scratch, "spatial/");
        const QString roles = rolesOf({.path = scratch.path()});
        for (const char* role : {"filtered_feature_bc_matrix.h5=values", "raw_feature_bc_matrix.h5=left-out",
                                 "tissue_positions.csv=positions", "scalefactors_json.json=scale-factors"})
            QVERIFY2(roles.contains(QLatin1StringView(role)), qPrintable(roles));
    }

    void wordsAmongTheGenesBecomeAnnotations()
    {
        const DatasetPtr cells =
            opened({.path = m_scratch.write("c.csv", "cell,CD3E,type,LYZ\nc1,1,T,2\nc2,3,Mono,4\n")});
        QCOMPARE(describe(*cells), "c1 c2 | CD3E 1 3 | LYZ 2 4");
        QCOMPARE(cellsOf(*cells, "type"), "T|Mono");
    }

    void aTableWhoseNamesDoNotTellIsNotGuessed()
    {
        const QString path = m_scratch.write("u.csv", ",north,south\nfoo,1,2\nbaz,3,5\n");
        VERIFY_REFUSED(opened({.path = path}), "--genes-in");
        QCOMPARE(opened({.path = path, .genesIn = GenesIn::Columns})->ids, (QStringList{"foo", "baz"}));
    }

    void transcriptsAreSummedToGenes()
    {
        const QByteArray header = "Name\tLength\tEffectiveLength\tTPM\tNumReads\n";
        const DatasetPtr gencode = opened(
            {.path = m_scratch.write(
                 "s/quant.sf",
                 header +
                     "ENST00000000001.1|ENSG00000000007.2|-|-|CD3E-201|CD3E|900|x|\t900\t750.5\t10.1\t1.5\nENST00000000002.1|ENSG00000000007.2|-|-|CD3E-202|CD3E|800|x|\t800\t650.5\t10.1\t2.25\nENST00000000003.1|ENSG00000000008.2|-|-|LYZ-201|LYZ|800|x|\t800\t650.5\t10.1\t7.5\n")});
        QCOMPARE(describe(*gencode), "s | CD3E 3.75 | LYZ 7.5");
        QVERIFY(gencode->hasCounts());
        const QString plain = m_scratch.write(
            "p/quant.sf",
            header + "ENSMUST00000000001.1\t900\t750.5\t10.1\t1.5\nENSMUST00000000002.3\t800\t650.5\t10.1\t2.25\n");
        QVERIFY(notes(*opened({.path = plain}), "GTF"));
        const QByteArray start =
            "1\tx\texon\t1\t9\t.\t+\t.\tgene_id \"ENSMUSG00000000007\"; gene_name \"Cd3e\"; transcript_id \"ENSMUST0000000000";
        const QString gtf = m_scratch.write("m.gtf", start + "1\";\n" + start + "2\";\n");
        QCOMPARE(describe(*opened({.path = plain, .aliasesPath = gtf})), "p | Cd3e 3.75");
    }

    void sectionsThatLieOverEachOtherArePartedAndCellTypesAreNot()
    {
        for (const int seed : {1, 2, 3}) {
            for (const Lie lie : {Lie::ShiftedLattices, Lie::ScatteredSections, Lie::CellTypes}) {
                Dataset dataset = twoGroups(lie, seed);
                partStackedSections(dataset);
                QCOMPARE(dataset.sections.size(), lie == Lie::CellTypes ? 1U : 2U);
            }
        }
    }

    void realLabelsDoNotPartASection()
    {
        REQUIRE_TEST_DATA();
        Dataset cortex = *opened(
            {.path = dataPath("visium_dlpfc_151510"), .annotationPaths = {dataPath("visium_dlpfc_151510/layers.csv")}});
        cortex.sections.front().image.reset();
        Random random(1);
        Column coin = Column::ofCategories("coin", {}, {"heads", "tails"});
        while (coin.size() < cortex.observationCount())
            coin.codes.push_back(random.below(2));
        cortex.annotations.columns.push_back(coin);
        partStackedSections(cortex);
        QCOMPARE(cortex.sections.size(), 1U);
    }

    void aFolderWithALatin1NameOpens()
    {
        const Scratch scratch;
        qputenv("XDG_CACHE_HOME", scratch.path("cache").toUtf8());
        writeHdf5(scratch, "study/a/filtered_feature_bc_matrix.h5");
        const std::string renamed = scratch.path("study").toStdString() + "/M\xfcller";
        std::filesystem::rename(scratch.path("study/a").toStdString(), renamed);
        QCOMPARE(opened({.path = reachablePath(renamed)})->name, QString::fromLatin1("M\xfcller"));
        QCOMPARE(describe(*opened({.path = scratch.path("study")})), sampleValues);
        std::filesystem::remove_all(renamed);
        qunsetenv("XDG_CACHE_HOME");
    }

    void genesHaveTheirPlaces()
    {
        QVERIFY2(locusOf("ERBB2").startsWith("chr17:396"), qPrintable(locusOf("ERBB2")));
        QCOMPARE(locusOf("no such gene"), "");
    }
};

TISSUARY_TEST(SurveyTest)
#include "SurveyTest.moc"
