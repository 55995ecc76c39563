#include "tests/fuzz/Parsers.h"
#include "tests/support/Testing.h"

using namespace tissuary::testing;

/// Runs what fuzzing starts from (`valid*`), and what it has found.
class InputsTest : public QObject {
    Q_OBJECT

private slots:
    void seedsAreReadAndFindingsAreRefused()
    {
        for (const QString& name : parsers().keys()) {
            const QFileInfoList inputs = QDir(QFINDTESTDATA("inputs") + '/' + name).entryInfoList(QDir::Files);
            QVERIFY2(!inputs.isEmpty(), qPrintable(name));
            for (const QFileInfo& input : inputs) {
                QFile file(input.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString refusal = inputErrorOf([&] { parsers()[name](file.readAll()); });
                QVERIFY2(refusal.isEmpty() == input.fileName().startsWith("valid"),
                         qPrintable(input.filePath() + ": " + refusal));
            }
        }
    }
};

TISSUARY_TEST(InputsTest)
#include "InputsTest.moc"
