#include "app/cli/CommandLine.h"
#include "app/cli/InputArguments.h"
#include "core/project/ProjectFolder.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <QJsonDocument>
#include <QProcess>
#include <csignal>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace tissuary;
using namespace tissuary::testing;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QByteArray output;
        QByteArray messages;
    };

    Scratch m_scratch;

    void start(QProcess& process, const QString& arguments) const
    {
        process.setWorkingDirectory(m_scratch.path());
        process.start(QCoreApplication::applicationDirPath() + "/command_line_only", arguments.split(u' '));
    }

    Outcome run(const QString& arguments) const
    {
        QProcess process;
        start(process, arguments);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {.status = ended ? process.exitCode() : -1,
                .output = process.readAllStandardOutput(),
                .messages = process.readAllStandardError()};
    }

    /// The numbers of a table with ids, row after row.
    std::vector<double> numbersOf(const QString& name) const
    {
        std::vector<double> numbers;
        for (const QByteArray& line : m_scratch.read(name).split('\n').mid(1)) {
            for (const QByteArray& cell : line.split(',').mid(1))
                numbers.push_back(cell.toDouble());
        }
        return numbers;
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(run("simulate tumour --size 300 --out sim").status, 0);
        m_scratch.write("counts.csv", "gene,a,b,c\nCD3E,1,0,2.5\nLYZ,0,4,3\n");
        m_scratch.write("xy.csv", "id,x,y\nc,1,2\na,3,4\n");
        m_scratch.write("strangers.csv", "A,B\nNOPE1,NOPE3\nNOPE2,NOPE4\n");
        m_scratch.write("raw.csv", "gene,a,b,c\nCD3E,1,0,2\nLYZ,0,4,3\n");
        m_scratch.write("labels.csv", "id,type\nc,T\nb,B\na,NK\n");
        m_scratch.write("cut.tsv.gz", QByteArray::fromHex("1f8b0800000000000003 4b4fcd4b"));
        m_scratch.write("cut.zip", QByteArray("PK\x03\x04").leftJustified(600, 'x'));
        m_scratch.write("seurat.rds", "R");
        m_scratch.write("huge/matrix.mtx", "%%MatrixMarket matrix coordinate real general\n1 1 900000000000\n1 1 1\n");
        m_scratch.write("huge/barcodes.tsv", "a\n");
        m_scratch.write("huge/genes.tsv", "G\n");
        m_scratch.write("cut.h5", m_scratch.read("sim/filtered_feature_bc_matrix.h5").left(9000));
    }

    void samplesRunOneByOneAndAreGathered()
    {
        m_scratch.write("cohort.csv", "sample,path,day\nfirst,raw.csv,0\nsecond,sim,7\n");
        QCOMPARE(QJsonDocument::fromJson(run("samples cohort.csv").output)[1]["cells"]["day"].toString(), "7");
        QVERIFY(run("info --samples cohort.csv --only third").messages.contains("first, second"));
        QCOMPARE(run("cluster --samples cohort.csv --only second --out one --project one.tissuary").status, 0);
        QCOMPARE(run("cluster sim --seed 5 --out two --project two.tissuary").status, 0);
        QCOMPARE(run("gather one.tissuary sim --out all.tissuary").status, 2);
        QCOMPARE(run("gather one.tissuary two.tissuary --out all.tissuary").status, 0);
        QCOMPARE(run("gather one.tissuary --out all.tissuary").status, 2);
        Progress progress;
        const ProjectContent all =
            ProjectFolder(m_scratch.path("all.tissuary"), ProjectFolder::Mode::Open).load(progress);
        QCOMPARE(all.data.size(), 2);
        QCOMPARE(all.data[0].dataset->name, "second");
        QCOMPARE(all.data[0].dataset->annotations.column("day").text(0), "7");
        QCOMPARE(all.data[1].results.at(0).result->run.seed, 5);
    }

    void singleCellCommandsWriteTheirTables()
    {
        QCOMPARE(run("simulate lineages --size 300 --out cells").status, 0);
        for (const QString& command :
             QStringList{"cluster", "diversity --by condition",
                         "trajectories --seeds 1 --steps 300 --path stage=stem:precursor --path gene=AVP:CD68"}) {
            const Outcome outcome = run(command + " cells/cells.h5ad --out " + command.section(u' ', 0, 0));
            QVERIFY2(outcome.status == 0, outcome.messages);
        }
        for (const auto& [name, start] :
             std::map<QString, QByteArray>{{"cluster/clusters", "id,cluster\nSIMULATED1,"},
                                           {"cluster/umap", "id,x,y\n"},
                                           {"cluster/pca", "id,pc1,"},
                                           {"trajectories/latent", "id,v1,v2,z1,"},
                                           {"trajectories/time", "id,path,time\n"},
                                           {"trajectories/patterns", "gene,path,time,mean,"},
                                           {"trajectories/disruption", "gene,combined,shape,scale,"},
                                           {"diversity/volume", "group,mean,"},
                                           {"diversity/entropy", "id,entropy,"},
                                           {"diversity/diffusion", "id,dc1,"}})
            QVERIFY2(m_scratch.read(name + ".csv").startsWith(start), qPrintable(name));
        QVERIFY(m_scratch.read("trajectories/time.csv").contains(",AVP to CD68,"));
    }

    void aTimeCourseIsATableOrCells()
    {
        m_scratch.write("dated.csv", "date,A,B\n01/02/2024,10,30\n02/02/2024,20,20\n05/02/2024,35,15\n");
        QVERIFY(run("interactions dated.csv --out dated").messages.contains("--dates"));
        QCOMPARE(run("interactions dated.csv --dates day-first --out dated").status, 0);
        QVERIFY(m_scratch.read("dated/interactions.csv").startsWith("time,source,target,mean,lower,upper\n0,B,A,"));
        QVERIFY(m_scratch.read("dated/fit.csv").contains("\n4,A,"));
        QCOMPARE(run("simulate therapy --size 100 --out therapy").status, 0);
        QCOMPARE(run("interactions therapy/cells.h5ad --condition response --draws 100 --out course").status, 0);
        QVERIFY(m_scratch.read("course/edges.csv").startsWith("source,target,mean,supported,"));
    }

    void markersAndSignaturesAreUsedFromTheirFolders()
    {
        for (
            const QString& command : QStringList{
                "simulate donors --size 100 --out donors",
                "markers donors/cells.h5ad --cluster type --trees 20 --out minimal",
                "signatures donors/cells.h5ad --cluster type --subject donor --keep-groups --out sign",
                "unmix donors/bulk.h5ad --signature sign --out unmixed",
                "match donors/cells.h5ad --cluster cluster --reference minimal --out matched",
                "ratio donors/cells.h5ad --markers minimal --a Monocytes --b CD3E --subject donor --response response --out ratio"}) {
            const Outcome outcome = run(command);
            QVERIFY2(outcome.status == 0, outcome.messages);
            QVERIFY2(!outcome.messages.contains("not known"), outcome.messages);
        }
        for (const auto& [name, start] :
             std::map<QString, QByteArray>{{"minimal/markers", "cluster,markers,thresholds,f_score,f_held_out,"},
                                           {"sign/groups", "cluster,group,"},
                                           {"sign/signature", "gene,T cells,B cells,"},
                                           {"unmixed/proportions", "id,T cells,B cells,"},
                                           {"matched/matches", "cluster,match,also,note\nT 1,T cells,"}})
            QVERIFY2(m_scratch.read(name + ".csv").startsWith(start), qPrintable(name));
        QCOMPARE(run("unmix donors/bulk.h5ad --signature sign --out sign").status, 2);
        QVERIFY(m_scratch.list("sign").contains("groups.csv"));
    }

    void analysesBuildOnADeconvolution()
    {
        QCOMPARE(run("deconvolve sim --markers sim/markers.csv --out states").status, 0);
        QCOMPARE(run("colocalise sim --states states --out together").status, 0);
        QVERIFY(m_scratch.read("together/edges.csv").contains(",All spots,"));
        QVERIFY(m_scratch.read("together/run.json").contains("states/proportions.csv"));
        QCOMPARE(run("autocorrelation sim --states states --out patterns").status, 0);
        QVERIFY(m_scratch.read("patterns/states.csv").startsWith("state,moran_i,"));
        QVERIFY(run("signals sim --out signals").messages.contains("Add --states"));
        const QStringList before = m_scratch.list("states");
        QCOMPARE(run("colocalise sim --states states --out states/").status, 2);
        QCOMPARE(m_scratch.list("states"), before);
    }

    void aLimitOnTheAddressSpaceEndsInAResultOrAMessage()
    {
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
        QCOMPARE(run("simulate lineages --size 300 --out few").status, 0);
        int finished = 0;
        for (int megabytes = 900; megabytes >= 150; megabytes -= 30) {
            QProcess process;
            process.setChildProcessModifier([megabytes] {
                const rlim_t bytes = static_cast<rlim_t>(megabytes) << 20;
                const rlimit limit{.rlim_cur = bytes, .rlim_max = bytes};
                setrlimit(RLIMIT_AS, &limit);
            });
            start(process, "cluster few/cells.h5ad --threads 2 --out limited");
            QVERIFY(process.waitForFinished(-1));
            QVERIFY2(process.exitStatus() == QProcess::NormalExit, qPrintable(QString::number(megabytes)));
            // Below this, reading or even loading the program is what fails.
            if (process.exitCode() != 0) {
                QVERIFY(process.readAllStandardError().contains("memory"));
                break;
            }
            ++finished;
        }
        QVERIFY(finished > 0);
#endif
    }

    void windowOrCommand()
    {
        for (const QString& words : QStringList{"", "demo", "data/sample", "counts.csv --positions p.csv", "."})
            QVERIFY2(!isCommandLineRun(words.split(u' ', Qt::SkipEmptyParts)), qPrintable(words));
        for (const QString& words :
             QStringList{"info x", "deconvolve", "deconvolv x", "-h", "--version", "demo --help"})
            QVERIFY2(isCommandLineRun(words.split(u' ')), qPrintable(words));
    }

    void windowTakesInputOptions()
    {
        const std::vector<OpenOptions> inputs = windowInputs(
            {"--image=i.png", "c.csv", "--positions", "p.csv", "--image-scale", "0.25", "--genes-in", "Rows"});
        QCOMPARE(inputs.size(), 1U);
        QCOMPARE(inputs[0].path + inputs[0].positionsPath + inputs[0].imagePath, "c.csvp.csvi.png");
        QVERIFY(inputs[0].imageScale == 0.25 && !inputs[0].micronsPerPixel && inputs[0].genesIn == GenesIn::Rows);
        VERIFY_REFUSED(windowInputs({"a", "b", "--positions", "p.csv"}), "exactly one");
        QCOMPARE(windowInputs({"a", "b.tissuary"}).at(1).path, "b.tissuary");
        QCOMPARE(windowInputs({"--samples", "sheet.csv"}).at(0).path, "sheet.csv");
    }

    void helpComesFromTheDeclarations()
    {
        QVERIFY(run("--help").output.contains("deconvolve"));
        QVERIFY(run("deconvolve --help").output.contains("--mode markers|archetypes|both"));
        QVERIFY(run("--version").output.startsWith("tissuary "));
    }

    void aFileInTheWayIsFoundBeforeTheInputIsRead()
    {
        m_scratch.write("mine/samples.csv", "my own");
        const Outcome outcome = run("interactions absent.csv --out mine");
        QVERIFY2(outcome.status == 2 && outcome.messages.contains("samples.csv"), outcome.messages.constData());
        QCOMPARE(m_scratch.read("mine/samples.csv"), "my own");
    }

    void anOrderMayBeOneColumnOfNamesWithSpaces()
    {
        m_scratch.write("six.csv", "gene,c1,c2,c3,c4\nCD3E,1,2,9,8\nMS4A1,7,8,1,2\n");
        m_scratch.write("types.csv", "id,type\nc1,B cells\nc2,B cells\nc3,T cells\nc4,T cells\n");
        m_scratch.write("order.csv", "type\nT cells\nB cells\n");
        const Outcome outcome =
            run("compare six.csv --annotations types.csv --order order.csv --by type --a nobody --out ordered");
        QVERIFY2(outcome.messages.contains("one of: T cells, B cells"), outcome.messages.constData());
    }

    void aDescriptionCanBeCorrected()
    {
        const QJsonDocument facts =
            QJsonDocument::fromJson(run("info counts.csv --describe scale=log2 --describe kind=bulk --json").output);
        QVERIFY(facts["scale"] == "log2" && facts["kind"] == "bulk" && facts["scale_assumed"] == false);
        QCOMPARE(run("info counts.csv --describe scale=raw").status, 2);
    }

    void infoGivesTheFacts()
    {
        const Outcome outcome = run("info counts.csv --positions xy.csv --json");
        QCOMPARE(outcome.status, 0);
        QVariantMap facts = QJsonDocument::fromJson(outcome.output).toVariant().toMap();
        QCOMPARE(facts.take("notes").toStringList().filter("1 of 3").size(), 1);
        QCOMPARE(facts.take("survey").toList().value(0).toMap()["genes_in"], "rows");
        QCOMPARE(facts, (QVariantMap{{"name", "counts"},
                                     {"observations", 3},
                                     {"features", 2},
                                     {"nonzero", 4},
                                     {"total", 10.5},
                                     {"values", "normalised"},
                                     {"kind", "spots"},
                                     {"scale", "ln"},
                                     {"scale_assumed", true},
                                     {"design", QVariantMap()},
                                     {"positions", 2},
                                     {"samples", QVariantList{"counts"}},
                                     {"annotations", QVariantList()}}));
    }

    void deconvolveRecoversTheSimulation()
    {
        const Outcome outcome = run("deconvolve sim --markers human-tumour --seed 4 --hubs 3 --out fit");
        QVERIFY2(outcome.status == 0 && outcome.output.isEmpty(), outcome.messages);
        QCOMPARE(m_scratch.read("fit/proportions.csv").split('\n')[0],
                 m_scratch.read("sim/truth.csv").split('\n')[0] + ",Unexplained");
        const std::vector<double> truth = numbersOf("sim/truth.csv");
        const std::vector<double> found = numbersOf("fit/proportions.csv");
        QCOMPARE(found.size(), 300U * 10);
        double squares = 0;
        for (std::size_t i = 0; i < found.size(); ++i)
            squares += std::pow(found[i] - (i % 10 < 9 ? truth.at(i - (i / 10)) : 0), 2);
        QVERIFY(std::sqrt(squares / static_cast<double>(truth.size())) < 0.08);
        QVERIFY(m_scratch.read("fit/hubs.csv").startsWith("id,hub"));
        const QJsonDocument record = QJsonDocument::fromJson(m_scratch.read("fit/run.json"));
        QCOMPARE(record["seed"].toInt(), 4);
        QCOMPARE(record["parameters"]["hubs"].toInt(), 3);
        QVERIFY(record["inputs"][0].toString().endsWith("/sim"));
    }

    void convertKeepsWhatWasChosen()
    {
        const QString convert = "convert raw.csv --positions xy.csv --annotations labels.csv --where type=T --where "
                                "type=nk --out made/raw.h5ad";
        QCOMPARE(run(convert).status, 0);
        const QJsonDocument facts = QJsonDocument::fromJson(run("info made/raw.h5ad --json").output);
        QCOMPARE(facts["observations"].toInt(), 2);
        QCOMPARE(facts["total"].toInt(), 6);
        QCOMPARE(facts["positions"].toInt(), 2);
        QVERIFY(facts["annotations"].toVariant().toStringList().contains("type"));
        const QByteArray written = m_scratch.read("made/raw.h5ad");
        QCOMPARE(run("convert raw.csv made/raw.h5ad --out made/raw.h5ad").status, 2);
        QCOMPARE(m_scratch.read("made/raw.h5ad"), written);
    }

    void twoSectionsAreFittedTogetherAndStored()
    {
        QCOMPARE(run("simulate tumour --size 200 --seed 2 --out other").status, 0);
        m_scratch.write("sheet.csv", "sample,path,day\nbefore,sim,0\nafter,other,14\n");
        const Outcome outcome =
            run("deconvolve --samples sheet.csv --markers human-tumour --out both --project p.tissuary");
        QVERIFY2(outcome.status == 0, outcome.messages);
        const QByteArrayList rows = m_scratch.read("both/proportions.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 501);
        QVERIFY(rows[0].startsWith("id,sample,") && rows[300].contains(",before,") && rows[301].contains(",after,"));
        const QJsonDocument record = QJsonDocument::fromJson(m_scratch.read("both/run.json"));
        QVERIFY(record["inputs"][2].toString().endsWith("/other"));

        Progress progress;
        const ProjectContent stored =
            ProjectFolder(m_scratch.path("p.tissuary"), ProjectFolder::Mode::Open).load(progress);
        QCOMPARE(stored.data.at(0).dataset->sections.size(), 2U);
        QCOMPARE(stored.data[0].dataset->annotations.column("day").numbers.back(), 14);
        QCOMPARE(stored.data[0].results.at(0).result->piece("proportions").table.rowCount(), 500);
    }

    void comparisonFeedsEnrichment()
    {
        m_scratch.write("cells.csv", "gene,a,b,c,d\nCD3E,9,8,0,1\nCD2,7,9,1,0\nLYZ,0,1,9,9\nCD14,1,0,8,6\n");
        m_scratch.write("types.csv", "id,type\na,T\nb,T\nc,Myeloid\nd,Myeloid\n");
        m_scratch.write("sets.gmt", "Up\tna\tCD3E\tCD2\n");
        const Outcome outcome = run("compare cells.csv --annotations types.csv --by type --a T --b myeloid --out diff");
        QVERIFY2(outcome.status == 0 && outcome.messages.contains("not replicates"), outcome.messages);
        QCOMPARE(run("enrich diff/genes.csv --sets sets.gmt --min-size 2 --out sets").status, 0);
        QVERIFY(m_scratch.read("sets/sets.csv").contains("\nUp,2,1,"));
        QVERIFY(m_scratch.read("sets/run.json").contains("/diff/genes.csv"));
        QVERIFY(run("compare --help").output.contains("--by COLUMN"));
    }

    void badInputGivesOneMessage_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("deconvolv sim") << "is not a command";
        QTest::newRow("info") << "No input is named";
        QTest::newRow("info absent") << "absent: There is no such";
        QTest::newRow("info cut.h5") << "cut.h5: The HDF5 file is cut off";
        QTest::newRow("info cut.tsv.gz") << "cut.tsv.gz: The compressed file is cut off";
        QTest::newRow("info cut.zip") << "cut.zip: The file is cut off";
        QTest::newRow("info huge") << "announced: 900000000000, found: 1";
        QTest::newRow("info seurat.rds") << "cut off or damaged";
        QTest::newRow("info raw.csv counts.csv") << "The values of raw are counts, but those of counts are ln";
        QTest::newRow("info raw.csv --samples xy.csv") << "takes the place of the inputs";
        QTest::newRow("info --samples xy.csv") << "not a sample sheet";
        QTest::newRow("info raw.csv --where type=T") << "no column \"type\"";
        QTest::newRow("info raw.csv --layer counts") << "no layers";
        QTest::newRow("info sim --annotations labels.csv") << "labels.csv: No row matches";
        QTest::newRow("convert raw.csv --out none") << "--out sample.h5ad";
        QTest::newRow("info sim --colour red") << "colour";
        QTest::newRow("info sim --positions xy.csv") << "xy.csv: No position matches";
        QTest::newRow("simulate liver --out none") << "The kinds are";
        QTest::newRow("compare sim --a T --out none") << "Add --by COLUMN";
        QTest::newRow("enrich --sets human-tumour --out none") << "exactly one RANKING";
        QTest::newRow("enrich raw.csv --sets human-tumour --out none") << "raw.csv: No signed score";
        QTest::newRow("deconvolve sim") << "Add --out";
        QTest::newRow("deconvolve sim --out xy.csv") << "cannot be written here";
        QTest::newRow("deconvolve sim --markers --out none") << "--markers needs a value";
        QTest::newRow("deconvolve sim --out none --states many") << "whole number from 2";
        QTest::newRow("deconvolve sim --out none --seed 1 --seed 2") << "more than once";
        QTest::newRow("deconvolve sim --out none --markers strangers.csv") << "strangers.csv: ";
        QTest::newRow("deconvolve counts.csv --out none") << "needs raw counts";
    }

    void badInputGivesOneMessage()
    {
        QFETCH(const QString, message);
        const Outcome outcome = run(QString::fromLatin1(QTest::currentDataTag()));
        QCOMPARE(outcome.status, 2);
        const QString messages = QString::fromUtf8(outcome.messages);
        QVERIFY2(messages.contains(message) && messages.count("tissuary: ") == 1 && !messages.contains("HDF5-DIAG"),
                 outcome.messages);
        QVERIFY(outcome.output.isEmpty() && !QFileInfo::exists(m_scratch.path("none")));
    }

    void interruptKeepsEarlierOutput()
    {
#ifdef Q_OS_UNIX
        const QByteArray truth = m_scratch.read("sim/truth.csv");
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        start(process, "simulate tumour --size 9000 --threads 1 --out sim");
        QVERIFY(process.waitForReadyRead(-1));
        QCOMPARE(kill(static_cast<pid_t>(process.processId()), SIGINT), 0);
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 130);
        QCOMPARE(m_scratch.read("sim/truth.csv"), truth);
#else
        QSKIP("There are no signals to send");
#endif
    }
};

TISSUARY_TEST(CommandLineTest)
#include "CommandLineTest.moc"
