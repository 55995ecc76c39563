#include "core/data/Description.h"
#include "core/io/OmicsReader.h"
#include "core/io/Open.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include <cmath>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

QString shown(const std::vector<float>& values)
{
    QStringList texts;
    for (const float value : values)
        texts << QString::number(value);
    return texts.join(u' ');
}

} // namespace

class DepMapFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Progress m_progress;

private slots:
    void readsExpressionOldAndNew()
    {
        for (
            const QByteArray& text : QByteArrayList{
                ",TSPAN6 (7105),KRAS (3845),TP53 (7157)\nACH-1,1.5,2.5,0\nACH-2,3.5,4.5,1\n",
                "\"\",TSPAN6..7105.,KRAS..3845.,TP53..7157.\nACH-1,1.5,2.5,0\nACH-2,3.5,4.5,1\n",
                ",SequencingID,ModelID,IsDefaultEntryForModel,ModelConditionID,IsDefaultEntryForMC,TSPAN6 (7105),KRAS (3845),TP53 (7157)\n"
                "0,CDS-a,ACH-1,Yes,MC-1,Yes,1.5,2.5,0\n1,CDS-b,ACH-2,No,MC-2,Yes,9,9,9\n2,CDS-c,ACH-2,Yes,MC-3,Yes,3.5,4.5,1\n",
                "Hugo_Symbol\tEntrez_Gene_Id\tACH-1\tACH-2\nTSPAN6\t7105\t1.5\t3.5\nKRAS\t3845\t2.5\t4.5\n\t7157\t0\t1\n"}) {
            const DatasetPtr lines = openDataset({.path = m_scratch.write("expression.csv", text)}, m_progress);
            QCOMPARE(lines->ids, QStringList({"ACH-1", "ACH-2"}));
            QCOMPARE(lines->features.ids(), QStringList({"7105", "3845", "7157"}));
            QCOMPARE(lines->features.find("KRAS (3845)"), lines->features.find("KRAS"));
            QCOMPARE(lines->matrix->featureValues(lines->features.find("KRAS").value_or(0)), std::vector({2.5F, 4.5F}));
        }
    }

    void genesMatchByIdAndThenBySymbol()
    {
        const DatasetPtr both = openDatasets(
            {{.path = m_scratch.write(
                  "tumours.tsv", "Hugo_Symbol\tEntrez_Gene_Id\tT1\nKAL1\t3730\t1.5\nKRAS\t0\t2.5\nTP53\t0\t3.5\n")},
             {.path = m_scratch.write("lines.csv", ",TP53 (7157),KRAS (3845),ANOS1 (3730)\nACH-1,6.5,5.5,4.5\n")}},
            m_progress);
        QCOMPARE(both->features.symbols(), QStringList({"KAL1", "KRAS", "TP53"}));
        QCOMPARE(both->matrix->featureValues(0), std::vector({1.5F, 4.5F}));
        QCOMPARE(both->matrix->featureValues(2), std::vector({3.5F, 6.5F}));
    }

    void xenasLogarithmsBecomeTheUsualOnes()
    {
        const DatasetPtr tumours = openDataset(
            {.path = m_scratch.write(
                 "toil.tsv",
                 "sample\tT1\tT2\tT3\nENSG00000133703.11\t-9.9658\t1.5854\t-0.9971\nENSG00000141510.15\t-9.9658\t-9.9658\t2.8076\n")},
            m_progress);
        const std::vector<float> values = tumours->matrix->featureValues(0);
        QVERIFY(logFactorOf(tumours->scale) > 0 && values[0] == 0 && std::abs(values[1] - 2) < 1e-3 &&
                std::abs(values[2] - std::log2(1.5)) < 1e-3);
    }

    void effectsMayHaveGapsAndRepeatsAndLieEitherWay()
    {
        for (const QByteArray& text :
             QByteArrayList{"ModelID,KRAS (3845),BRAF (673)\nACH-2,-1,\nACH-1,,0.25\nACH-2,-2,NA\nACH-9,5,5\n",
                            "Gene;ACH-1;ACH-2\nKRAS;NaN;-1,5\nBRAF;0,25;\n",
                            "Line,KRAS,BRAF\nHeLa (ACH-1),,0.25\nA375 (ACH-2),-1.5,\n"}) {
            const Omics effects =
                readOmics(m_scratch.write("effects.csv", text), {"ACH-1", "ACH-2", "ACH-3"}, m_progress);
            QCOMPARE(effects.features, QStringList({"KRAS", "BRAF"}));
            QCOMPARE(shown(effects.values[0]) + "; " + shown(effects.values[1]), "nan -1.5 nan; 0.25 nan nan");
        }
        VERIFY_REFUSED(readOmics(m_scratch.path("effects.csv"), {"HeLa"}, m_progress), "No sample matches");
    }

    void readsListsOfMutationsAndTablesOfModels()
    {
        const QStringList ids{"ACH-1", "ACH-2", "ACH-3", "ACH-4"};
        for (
            const QByteArray& text : QByteArrayList{
                "Hugo_Symbol,Entrez_Gene_Id,Variant_Classification,DepMap_ID\nKRAS,3845,Missense_Mutation,ACH-1\nKRAS,3845,Silent,ACH-2\nKras,3845,Nonsense_Mutation,ACH-1\nKRAS,3845,3'UTR,ACH-3\n",
                "HugoSymbol,VariantInfo,ModelID\nKRAS,stop_lost&3_prime_UTR_variant,ACH-1\nKRAS,splice_region_variant&synonymous_variant,ACH-2\nKRAS,stop_retained_variant,ACH-3\n",
                "ModelID,KRAS\nACH-1,True\nACH-2,False\nACH-3,False\n",
                "Chrom,Pos,HugoSymbol,VariantInfo,ModelID\nchr12,1,KRAS,missense_variant,ACH-1\nchr12,2,KRAS,synonymous_variant,ACH-2\nchr12,2,KRAS,intron_variant,ACH-3\n"}) {
            const Omics mutations = readOmics(m_scratch.write("mutations.csv", text), ids, m_progress);
            QCOMPARE(mutations.features.join(u' ') + u' ' + shown(mutations.values[0]), "KRAS 1 0 0 nan");
        }
        const Omics models = readOmics(
            m_scratch.write(
                "Model.csv",
                "ModelID,StrippedCellLineName,OncotreeLineage\nACH-1,HELA,Cervix\nACH-2,A375,Skin\nACH-3,MEWO,Skin\n"),
            ids, m_progress);
        QCOMPARE(models.features.join(u' ') + u' ' + shown(models.values[0]), "OncotreeLineage: Skin 0 1 1 nan");
    }
};

TISSUARY_TEST(DepMapFilesTest)
#include "DepMapFilesTest.moc"
