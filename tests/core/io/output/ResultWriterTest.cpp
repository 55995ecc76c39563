#include "core/io/output/ResultWriter.h"
#include "core/io/output/OutputGuard.h"
#include "tests/core/io/Fixtures.h"

#include <QJsonDocument>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

Result resultWith(const QStringList& names, double value)
{
    Result result;
    for (const QString& name : names)
        result.pieces.push_back({.name = name,
                                 .title = {},
                                 .kind = Piece::Kind::Columns,
                                 .table = {{Column::ofNumbers("v", {value, NAN})}}});
    return result;
}

void save(const Result& result, const QString& folder, bool cancelled = false)
{
    Dataset dataset;
    dataset.ids = QStringList{"a", "b"};
    Progress progress;
    if (cancelled)
        progress.cancel();
    writeResult(dataset, result, folder, progress);
}

} // namespace

class ResultWriterTest : public QObject {
    Q_OBJECT

private slots:
    void piecesAndTheRecordAreWritten()
    {
        const Scratch scratch;
        Result result = resultWith({"shares"}, -0.25);
        result.pieces.push_back({.name = "model", .title = {}, .kind = Piece::Kind::Model, .table = {}});
        result.pieces.push_back({.name = "states",
                                 .title = {},
                                 .table = {{Column::ofTexts("=name", {"=1+1", "+a", "-b", "@c", "x,\"y\"", "CD4+"})}}});
        result.warnings << "careful";
        result.run = {
            .command = "fit", .version = "1", .inputs = {"in"}, .parameters = {{"k", 3}}, .seed = 7, .seconds = 2};
        save(result, scratch.path("new/out"));

        QCOMPARE(scratch.list("new/out"),
                 (QStringList{OutputGuard::recordName, "run.json", "shares.csv", "states.csv"}));
        QCOMPARE(scratch.read("new/out/shares.csv"), "id,v\na,-0.25\nb,\n");
        QCOMPARE(scratch.read("new/out/states.csv"), "'=name\n'=1+1\n'+a\n'-b\n'@c\n\"x,\"\"y\"\"\"\nCD4+\n");
        QCOMPARE(
            QJsonDocument::fromJson(scratch.read("new/out/run.json")).toJson(QJsonDocument::Compact),
            QByteArray("{'command':'fit','inputs':['in'],'outputs':['shares.csv','states.csv'],'parameters':{'k':3},"
                       "'seconds':2,'seed':7,'version':'1','warnings':['careful']}")
                .replace('\'', '"'));
    }

    void onlyEarlierOutputIsReplaced()
    {
        const Scratch scratch;
        scratch.write("mine.csv", "mine");
        save(resultWith({"kept", "stale"}, 1), scratch.path());
        save(resultWith({"kept"}, 2), scratch.path());
        QCOMPARE(scratch.list({}), (QStringList{OutputGuard::recordName, "kept.csv", "mine.csv", "run.json"}));
        QCOMPARE(scratch.read("kept.csv"), "id,v\na,2\nb,\n");
        QCOMPARE(scratch.read("mine.csv"), "mine");
    }

    void aUsersTableOfTheSameNameStays()
    {
        const Scratch scratch;
        scratch.write("samples.csv", "mine");
        VERIFY_REFUSED(save(resultWith({"edges", "samples"}, 1), scratch.path()),
                       "samples.csv: Tissuary has no record");
        QCOMPARE(scratch.list({}), QStringList{"samples.csv"});
        QCOMPARE(scratch.read("samples.csv"), "mine");
        scratch.write("run.json", R"({"by": "another program"})");
        VERIFY_REFUSED(checkResultFolder(scratch.path(), "fit"), "run.json: Tissuary has no record");
    }

    void anEditedTableIsNeitherReplacedNorRemoved()
    {
        const Scratch scratch;
        Result result = resultWith({"kept", "edited"}, 1);
        result.run.command = "fit";
        save(result, scratch.path());
        checkResultFolder(scratch.path(), "fit");
        scratch.write("edited.csv", "id,v\na,7\nb,\n");
        VERIFY_REFUSED(checkResultFolder(scratch.path(), "fit"), "edited.csv");
        VERIFY_REFUSED(save(result, scratch.path()), "edited.csv");
        checkResultFolder(scratch.path(), "other");
        save(resultWith({"kept"}, 2), scratch.path());
        QCOMPARE(scratch.read("edited.csv"), "id,v\na,7\nb,\n");
    }

    void outputWithoutChecksumsIsKnownByItsRunRecord()
    {
        for (const bool edited : {false, true}) {
            const Scratch scratch;
            Result result = resultWith({"table"}, 1);
            result.run.command = "fit";
            save(result, scratch.path());
            QVERIFY(QFile::remove(scratch.path(OutputGuard::recordName)));
            QFile table(scratch.path("table.csv"));
            QVERIFY(table.open(QIODevice::ReadWrite));
            QVERIFY(!edited || table.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
            QCOMPARE(inputErrorOf([&] { save(resultWith({"table"}, 2), scratch.path()); }).contains("no record"),
                     edited);
            QCOMPARE(scratch.read("table.csv").contains("a,2"), !edited);
        }
    }

    void failureKeepsEarlierOutput()
    {
        const Scratch scratch;
        save(resultWith({"first"}, 1), scratch.path());
        const QByteArray record = scratch.read("run.json");
        scratch.write("second.csv/a folder is in the way", "x");
        Result result = resultWith({"first", "second"}, 2);
        VERIFY_REFUSED(save(result, scratch.path()), "second.csv: The file cannot be replaced");
        QVERIFY_THROWS_EXCEPTION(Cancelled, save(resultWith({"first"}, 2), scratch.path(), true));
        result.run.inputs << scratch.path("first.csv");
        VERIFY_REFUSED(save(result, scratch.path()), "This is an input");
        VERIFY_REFUSED(save(result, scratch.path("first.csv/out")), "cannot be written here");

        QCOMPARE(scratch.list({}), (QStringList{OutputGuard::recordName, "first.csv", "run.json", "second.csv"}));
        QCOMPARE(scratch.read("first.csv"), "id,v\na,1\nb,\n");
        QCOMPARE(scratch.read("run.json"), record);
    }
};

TISSUARY_TEST(ResultWriterTest)
#include "ResultWriterTest.moc"
