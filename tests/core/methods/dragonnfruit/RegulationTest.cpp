#include "core/data/Subset.h"
#include "core/io/Open.h"
#include "core/io/output/ResultWriter.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/dragonnfruit/ChromatinMetrics.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

class RegulationTest : public QObject {
    Q_OBJECT

    ExportedStudy m_small{{.cells = 100, .peaks = 100}};

    Result quick(const DatasetPtr& cells, const QVariantMap& more = {}) const
    {
        QVariantMap values = m_small.values({{"steps", 12}, {"motifs", {}}});
        values.insert(more);
        return resultOf("regulation", cells, values, 1, 2);
    }

    /// The small study, with the cells of each row changed.
    DatasetPtr rewritten(const std::function<void(QByteArrayList&)>& change) const
    {
        QByteArray text;
        for (const QByteArray& line : m_small.folder.read("fragments.tsv").trimmed().split('\n').mid(1)) {
            QByteArrayList cells = line.split('\t');
            change(cells);
            text += cells.join('\t') + '\n';
        }
        Progress progress;
        const QStringList annotations(text.left(100).contains("-1") ? 1 : 0, m_small.folder.path("truth.csv"));
        return openDataset({.path = m_small.folder.write("changed.tsv", text), .annotationPaths = annotations},
                           progress);
    }

private slots:
    void findsTheShiftsOfRealFilesAndLearnsYeast()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(missedOf(shiftMetrics()), "");
        QCOMPARE(missedOf(yeastMetrics(1)), "");
    }

    void learnsThePlantedHandoverAndAnswersQuestions()
    {
        const ExportedStudy study({.cells = 1000, .peaks = 1500});
        const DatasetPtr rna = study.truth.expression();
        const Result result = resultOf("regulation", rna,
                                       study.values({{"fragments", study.folder.path("fragments.tsv")},
                                                     {"states", "rna"},
                                                     {"steps", 400},
                                                     {"baseline", false}}),
                                       1, 2);
        const Table& sites = result.piece("sites").table;
        const int klf = study.truth.startOf(1499) + 222;
        // The random bases around the two may hold weak sites of their own.
        const auto early = static_cast<int>(sites.column("clock").texts.indexOf("early"));
        QVERIFY2(early >= 0 && sites.column("site").text(early).endsWith("KLF") &&
                     sites.column("site").texts.value(early + 1).endsWith("ZIC"),
                 toCsv(sites));
        QCOMPARE(sites.column("clock").text(early + 1), "late");
        QCOMPARE(sites.column("start").numbers[early], klf + 1);

        // All three undo KLF's work, so they matter most where that is active.
        const std::uint8_t base = study.truth.genome()[klf + 4];
        const QString variant = QString("S:%1:%2>%3")
                                    .arg(QString::number(klf + 5), lettersOf({base}),
                                         lettersOf({static_cast<std::uint8_t>((base + 1) % 4)}));
        const Result asked = revised(result, rna, {{"variant", variant}, {"delete", early + 1}, {"silence", "KLF4"}});
        const RowMatrix effects = matrixOf(asked.piece("effects").table);
        const Eigen::VectorXf active =
            Eigen::Map<const Eigen::VectorXf>(study.truth.times().data(), 1000).unaryExpr([](float time) {
                return Reprogramming::activity(1, time);
            });
        for (int question = 0; question < 3; ++question)
            QVERIFY2(correlation(effects.col(question), active) < (question < 2 ? -0.85 : -0.3),
                     qPrintable(QString::number(correlation(effects.col(question), active))));
        QVERIFY(effects.col(1).minCoeff() < -0.25 && effects.col(1).minCoeff() < effects.col(0).minCoeff());
        QCOMPARE(toCsv(asked.piece("locus").table), toCsv(result.piece("locus").table));
        const std::vector<double>& footprint = result.piece("footprints").table.column("AP-1").numbers;
        QVERIFY2(footprint[60] < 0.6 * footprint[45] && footprint[45] > 0.2,
                 qPrintable(QString("%1, %2").arg(footprint[60]).arg(footprint[45])));

        VERIFY_REFUSED(revised(result, rna,
                               {{"variant", QString("chrS:%1:%2>A")
                                                .arg(QString::number(klf + 5),
                                                     lettersOf({static_cast<std::uint8_t>((base + 2) % 4)}))}}),
                       "has its reference");
        VERIFY_REFUSED(revised(result, rna, {{"delete", 7}}), "no site 7");
        VERIFY_REFUSED(revised(result, rna, {{"locus", "chrS:99,000,000"}}), "no sequence");
        VERIFY_REFUSED(revised(result, rna, {{"locus", "SOX2"}}), "neither a place");
    }

    void stoppedAndResumedEqualsUnbroken()
    {
        const Result whole = quick(m_small.cells);
        const Result stopped = quick(m_small.cells, {{"stop-after", 5}});
        QVERIFY(stopped.title.contains("5 of 12") &&
                toCsv(stopped.piece("held_out").table) != toCsv(whole.piece("held_out").table));
        Progress progress;
        writeResult(*m_small.cells, stopped, m_small.folder.path("stopped"), progress);
        const Result resumed =
            resultOf("regulation", m_small.cells,
                     m_small.values({{"resume", m_small.folder.path("stopped")}, {"motifs", {}}}), 1, 3);
        for (const QString& piece : QStringList{"held_out", "accuracy", "loss"})
            QCOMPARE(toCsv(resumed.piece(piece).table), toCsv(whole.piece(piece).table));
        VERIFY_REFUSED(quick(subset(m_small.cells, indices(50)), {{"resume", m_small.folder.path("stopped")}}),
                       "other cells");
        VERIFY_REFUSED(quick(m_small.cells, {{"size", "published"}, {"steps", {}}}), "days on this computer");
    }

    void heldOutReadsDoNotTouchTheModel()
    {
        // The first held-out locus loses its fragments, whose cells get others there in the same number.
        const int first = m_small.truth.startOf(90);
        const DatasetPtr moved = rewritten([first](QByteArrayList& cells) {
            if (const int start = cells[1].toInt(); start >= first && start < first + 512) {
                cells[1] = QByteArray::number(start + 1024);
                cells[2] = QByteArray::number(cells[2].toInt() + 1024);
            }
        });
        const Table before = quick(m_small.cells).piece("held_out").table;
        const Table after = quick(moved).piece("held_out").table;
        QCOMPARE(after.column("predicted").numbers, before.column("predicted").numbers);
        QVERIFY(after.column("observed").numbers[0] == 0 && before.column("observed").numbers[0] > 100);
    }

    void namesAndShiftsOfTheFileDoNotMatter()
    {
        const Result usual = quick(m_small.cells);
        const Result other = quick(rewritten([](QByteArrayList& cells) {
            cells = {"S",
                     QByteArray::number(std::max(0, cells[1].toInt() - 4)),
                     QByteArray::number(cells[2].toInt() + 5),
                     cells[3],
                     "3",
                     "+"};
        }));
        QCOMPARE(other.piece("shift").table.column("start").text(0) + other.piece("shift").table.column("end").text(0),
                 "4-5");
        QCOMPARE(other.piece("held_out").table.column("observed").numbers,
                 usual.piece("held_out").table.column("observed").numbers);
        const Result bulk = quick(rewritten([](QByteArrayList& cells) { cells.resize(3); }), {{"time", {}}});
        QCOMPARE(bulk.piece("held_out").table.column("observed").numbers,
                 usual.piece("held_out").table.column("observed").numbers);
        QVERIFY(bulk.find("umap") == nullptr && bulk.piece("locus").table.rowCount() == 256);
    }

    void whatIsLeftOutIsCounted()
    {
        const Scratch scratch;
        QByteArray genome = m_small.folder.read("genome.fa").mid(6).replace("\n", "");
        genome.replace(m_small.truth.startOf(3), 1024, QByteArray(1024, 'N'));
        const QString warnings =
            quick(subset(m_small.cells, indices(60)),
                  {{"genome", scratch.write("genome.fa", ">chrS\n" + genome)},
                   {"peaks", scratch.write("peaks.bed", m_small.folder.read("peaks.bed") +
                                                            "chrS\t900000\t900200\nchrUn\t5\t900\n")}})
                .warnings.join(u'\n');
        for (const QString& count : QStringList{"unknown bases (N): 2.", "past the end of their chromosome: 1.",
                                                "no sequence: 1.", "matches no cell"})
            QVERIFY2(warnings.contains(count), qPrintable(warnings));
        VERIFY_REFUSED(quick(m_small.cells, {{"genome", scratch.write("short.fa", ">chrS\n" + genome.left(30000))}}),
                       "wrong genome");
        VERIFY_REFUSED(
            quick(m_small.cells,
                  {{"genome",
                    scratch.write("other.fa",
                                  ">chrS\n" + lettersOf(Reprogramming({.cells = 1, .peaks = 100, .seed = 9}).genome())
                                                  .toLatin1())}}),
            "wrong genome");
        VERIFY_REFUSED(
            quick(m_small.cells,
                  {{"genome", scratch.write("release.fa", ">chrS\n" + QByteArray(genome).insert(
                                                                          genome.size() / 2, QByteArray(77, 'A')))}}),
            "another release");
        VERIFY_REFUSED(
            quick(m_small.cells,
                  {{"peaks", scratch.write("damaged.bed", "chr1\t5oo\t900\n" + m_small.folder.read("peaks.bed"))}}),
            "Correct it");
        VERIFY_REFUSED(quick(m_small.cells, {{"silence", "KLF4"}}), "--states rna");
        VERIFY_REFUSED(quick(m_small.truth.expression()), "not ATAC fragments");
    }

    void statesMayComeFromAnEmbedding()
    {
        auto cells = std::make_shared<Dataset>(*m_small.cells);
        const Column& times = cells->annotations.column("true_time");
        cells->embeddings = {{.name = "mine",
                              .title = {},
                              .kind = Piece::Kind::Embedding,
                              .table = {{times, cells->annotations.column("day")}}}};
        const Scratch scratch;
        for (const QString& embedding :
             {QString("mine"), scratch.write("mine.csv", toCsv(withIds(*cells, cells->embeddings.front().table)))})
            QVERIFY((firstColumns(quick(cells, {{"embedding", embedding}}), "states", 1) - matrixOf({{times}})).norm() <
                    1e-5);
        VERIFY_REFUSED(quick(cells, {{"embedding", "theirs"}}), "one of: mine");
    }

    void pairedDecipherSeesABranchThatRnaDoesNot()
    {
        QCOMPARE(missedOf(pairedMetrics({.cells = 1000, .peaks = 1000, .branched = true}, 400)), "");
    }
};

TISSUARY_TEST(RegulationTest)
#include "RegulationTest.moc"
