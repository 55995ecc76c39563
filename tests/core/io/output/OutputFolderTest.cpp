#include "core/io/output/OutputFolder.h"
#include "tests/core/io/Fixtures.h"

#include <filesystem>
#include <random>

using namespace tissuary;
using namespace tissuary::testing;

class OutputFolderTest : public QObject {
    Q_OBJECT

private slots:
    void whatAUserWroteLastIsNeverLost()
    {
        for (const unsigned seed : {1U, 2U, 3U}) {
            const Scratch scratch;
            std::mt19937 random(seed);
            QHash<QString, QByteArray> contents;
            for (int step = 0; step < 60; ++step) {
                const QString name = QString("file%1.txt").arg(random() % 3);
                const auto action = random() % 5;
                const QByteArray number = QByteArray::number(step);
                if (action == 0) {
                    scratch.write(name, contents[name] = "user " + number);
                } else if (action == 1) {
                    QFile::remove(scratch.path(name));
                    contents.remove(name);
                } else if (contents.value(name).startsWith("user")) {
                    VERIFY_REFUSED(writeFile(scratch.path(name), "tool " + number), "not replaced");
                } else {
                    writeFile(scratch.path(name), contents[name] = "tool " + number);
                }
                QCOMPARE(scratch.read(name), contents.value(name));
            }
            QVERIFY(scratch.list({}).filter(".tissuary-").isEmpty());
        }
    }

    void anOutputThatBecameAnInputStays()
    {
        const Scratch scratch;
        writeFile(scratch.path("scan.tif"), "picture");
        std::filesystem::create_symlink("scan.tif", QFileInfo(scratch.path("link.tif")).filesystemFilePath());
        checkOutput(scratch.path("scan.tif"));
        VERIFY_REFUSED(checkOutput(scratch.path("scan.tif"), {scratch.path("link.tif")}), "This is an input");
    }

    void aFileThatArrivesDuringTheWorkStays()
    {
        const Scratch scratch;
        OutputFolder output(scratch.path());
        output.write("legend.txt", "draft");
        scratch.write("legend.txt", "mine");
        VERIFY_REFUSED(output.commit(), "not replaced");
        QCOMPARE(scratch.read("legend.txt"), "mine");
    }

    void onlyAbandonedStagingIsClearedAway()
    {
        const Scratch scratch;
        OutputFolder running(scratch.path());
        running.write("slow.txt", "slow");
        const QByteArray deadLock = "2147483000\ntissuary\n" + QSysInfo::machineHostName().toUtf8() + '\n';
        for (const QString& folder : QStringList{".tissuary-killed", ".tissuary-midway", ".tissuary-myfile"}) {
            scratch.write(folder + "/lock", deadLock);
            scratch.write(folder + "/new/a.csv", "new");
        }
        scratch.write(".tissuary-midway/old/a.csv", "old");
        scratch.write(".tissuary-myfile/notes.txt", "mine");
        writeFile(scratch.path("quick.txt"), "quick");
        QVERIFY(!QFileInfo::exists(scratch.path(".tissuary-killed")));
        QCOMPARE(scratch.read(".tissuary-midway/old/a.csv"), "old");
        QCOMPARE(scratch.read(".tissuary-myfile/notes.txt"), "mine");
        running.commit();
        QCOMPARE(scratch.read("slow.txt"), "slow");
    }
};

TISSUARY_TEST(OutputFolderTest)
#include "OutputFolderTest.moc"
