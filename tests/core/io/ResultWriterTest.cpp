#include "core/io/ResultWriter.h"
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

        QCOMPARE(scratch.list("new/out"), (QStringList{"run.json", "shares.csv", "states.csv"}));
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
        QCOMPARE(scratch.list({}), (QStringList{"kept.csv", "mine.csv", "run.json"}));
        QCOMPARE(scratch.read("kept.csv"), "id,v\na,2\nb,\n");
        QCOMPARE(scratch.read("mine.csv"), "mine");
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
        VERIFY_REFUSED(save(result, scratch.path()), "This input would be replaced");
        VERIFY_REFUSED(save(result, scratch.path("first.csv/out")), "cannot be written here");

        QCOMPARE(scratch.list({}), (QStringList{"first.csv", "run.json", "second.csv"}));
        QCOMPARE(scratch.read("first.csv"), "id,v\na,1\nb,\n");
        QCOMPARE(scratch.read("run.json"), record);
    }
};

TISSUARY_TEST(ResultWriterTest)
#include "ResultWriterTest.moc"
