#include "core/methods/Analyses.h"
#include "tests/support/Testing.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace tissuary;

namespace {

const QString includedLayer = "#include .(?:widgets|app)/(\\w+)";
const QString layerLine = "\ntissuary_add_layer[(](.*)[)]";

QString textOf(const QString& path)
{
    QFile file(TISSUARY_SOURCE "/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QStringList sourcesIn(const QStringList& folders)
{
    QStringList paths;
    for (const QString& folder : folders) {
        for (QDirIterator file(TISSUARY_SOURCE "/" + folder, {"*.cpp", "*.h"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();)
            paths << QDir(TISSUARY_SOURCE).relativeFilePath(file.next());
    }
    return paths;
}

QStringList capturedIn(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    return found;
}

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandIsNamedOnlyByItsMethodAndTheDemo()
    {
        // These are also the names of columns, settings or tools.
        const QStringList homonyms{"align", "cluster", "hubs", "markers", "nuclei", "signals"};
        const QStringList sources = sourcesIn({"app", "core", "widgets"});
        QStringList texts;
        std::ranges::transform(sources, std::back_inserter(texts), textOf);
        QStringList faults;
        for (const Analysis& analysis : analyses()) {
            const QStringList declaring = texts.filter(".command = \"" + analysis.command + u'"');
            QCOMPARE(declaring.size(), 1);
            const QString own = "methods/" + sources[texts.indexOf(declaring.front())].section(u'/', 2, 2) + u'/';
            const QRegularExpression named("(?<!#include )\"(fitted:)?" + analysis.command + "[\"/]");
            const QRegularExpression lookedUp("(resultOf[(]|findAnalysis[(]|command ==|\"result\",) ?\"" +
                                              analysis.command + "\"|\"(fitted:)?" + analysis.command + u'/');
            for (int file = 0; file < sources.size(); ++file) {
                const QString& path = sources[file];
                const bool excused = homonyms.contains(analysis.command) && !texts[file].contains(lookedUp);
                if (texts[file].contains(named) && !path.contains(own) && !path.contains("Demo") && !excused)
                    faults << analysis.command + " in " + path;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void aLayerIncludesOnlyThoseBelowIt()
    {
        QHash<QString, QSet<QString>> below;
        for (const QString& line : capturedIn(textOf("widgets/CMakeLists.txt"), layerLine)) {
            const QString layer = line.section(u' ', 0, 0);
            QSet<QString> usable{layer};
            for (const QString& target : capturedIn(line, R"(tissuary_(\w+))"))
                usable += target == "methods" ? QSet<QString>()
                                              : below.value(target == "method_views" ? QString("methods") : target);
            below[layer] = usable;
        }
        for (const QString& path : sourcesIn({"core", "widgets"})) {
            const QSet<QString> usable =
                path.startsWith("widgets") ? below.value(path.section(u'/', 1, 1)) : QSet<QString>();
            for (const QString& layer : capturedIn(textOf(path), includedLayer))
                QVERIFY2(usable.contains(layer), qPrintable(path + " includes " + layer));
        }
    }

    void noFolderHoldsMoreThanTwentySources()
    {
        QHash<QString, QSet<QString>> names;
        for (const QString& path : sourcesIn({"app", "core", "widgets", "tests"}))
            names[QFileInfo(path).path()] << QFileInfo(path).baseName();
        QVERIFY(names.size() > 30);
        for (const auto& [folder, sources] : names.asKeyValueRange())
            QVERIFY2(sources.size() <= 20, qPrintable(folder));
    }
};

} // namespace

TISSUARY_TEST(StructureTest)
#include "StructureTest.moc"
