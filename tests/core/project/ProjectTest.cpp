#include "core/project/Manifest.h"
#include "tests/core/project/Examples.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <random>

using namespace tissuary;
using namespace tissuary::testing;
using enum ProjectFolder::Mode;

class ProjectTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    Progress m_progress;

    QString path() const { return m_scratch->path("p.tissuary"); }
    void create(const ProjectContent& content) { ProjectFolder(path(), Create).save(content, m_progress); }
    ProjectContent load() { return ProjectFolder(path(), Open).load(m_progress); }
    QJsonObject manifest() const
    {
        return QJsonDocument::fromJson(m_scratch->read("p.tissuary/project.json")).object();
    }
    void setManifest(const QJsonObject& json)
    {
        m_scratch->write("p.tissuary/project.json", QJsonDocument(json).toJson());
    }

    /// Each file with the time at which it was made.
    QMap<QString, QDateTime> files(const QString& folder) const
    {
        QMap<QString, QDateTime> found;
        for (QDirIterator each(m_scratch->path(folder), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            const QFileInfo file = each.nextFileInfo();
            found[file.filePath()] = file.metadataChangeTime();
        }
        return found;
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void aProjectRenamedWhileOpenIsNotMadeAgain()
    {
        ProjectFolder open(path(), Create);
        open.save({{}, {{"by", "window"}}}, m_progress);
        QVERIFY(QDir().rename(path(), m_scratch->path("renamed.tissuary")));
        VERIFY_REFUSED(open.save({}, m_progress), "renamed");
        QVERIFY(!QFileInfo::exists(path()));

        create({{}, {{"by", "command"}}});
        VERIFY_REFUSED(open.save({}, m_progress), "renamed");
        open.discard();
        QCOMPARE(load().state["by"].toString(), "command");

        QVERIFY(QDir(path()).removeRecursively() && QDir().rename(m_scratch->path("renamed.tissuary"), path()));
        open.save({{}, {{"by", "window again"}}}, m_progress);
        QCOMPARE(load().state["by"].toString(), "window again");
    }

    void savingAndLoadingChangesNothing()
    {
        for (int seed = 0; seed < 5; ++seed) {
            init();
            create(exampleContent(seed));
            QCOMPARE(spelt(load()), spelt(exampleContent(seed)));
        }
    }

    void anEditRewritesNoData()
    {
        create(exampleContent(1));
        const auto before = files("p.tissuary/store");
        QCOMPARE(before.size(), 4);
        ProjectFolder project(path(), Open);
        ProjectContent content = project.load(m_progress);
        content.state["edited"] = true;
        QTest::qSleep(20);
        project.save(content, m_progress);
        QCOMPARE(files("p.tissuary/store"), before);
        QCOMPARE(load().state["edited"], true);
    }

    void aRemovedResultLeavesTheFolderAndCanComeBack()
    {
        const ProjectContent whole = exampleContent(1);
        ProjectContent less = whole;
        less.data[0].results.clear();
        ProjectFolder project(path(), Create);
        project.save(whole, m_progress);
        project.save(less, m_progress);
        QCOMPARE(files("p.tissuary/store").size(), 3);
        project.save(whole, m_progress);
        QCOMPARE(spelt(load()), spelt(whole));
    }

    void addingKeepsWhatIsThereAndStoresTheSameDataOnce()
    {
        create(exampleContent(1));
        for (const int seed : {1, 2})
            addToProject(path(), exampleContent(seed).data[0].dataset, exampleContent(7).data[0].results[0].result,
                         m_progress);
        const ProjectContent content = load();
        QCOMPARE(content.data.size(), 2U);
        QCOMPARE(content.data[0].results.size(), 2U);
        QCOMPARE(content.data[0].state["colours"], 1);
        QCOMPARE(content.data[1].results.size(), 1U);
    }

    void aSecondWriterIsKeptOut()
    {
        create(exampleContent(1));
        const ProjectFolder first(path(), Open);
        ProjectFolder second(path(), Open);
        QVERIFY(first.obstacle().isEmpty());
        QCOMPARE(spelt(second.load(m_progress)), spelt(exampleContent(1)));
        VERIFY_REFUSED(second.save({}, m_progress), "open in another");
        VERIFY_REFUSED(checkProjectWritable(path()), "open in another");
        second.discard();
        QCOMPARE(load().data.size(), 1U);
    }

    void nothingIsReplacedByANewProject()
    {
        m_scratch->write("p.tissuary/thesis.txt", "mine");
        VERIFY_REFUSED(create({}), "exists already");
        VERIFY_REFUSED(addToProject(path(), exampleContent(1).data[0].dataset, nullptr, m_progress), "not a project");
        QCOMPARE(m_scratch->list("p.tissuary"), QStringList{"thesis.txt"});
    }

    void aLaterFormatIsRefusedUntouched()
    {
        create(exampleContent(1));
        QJsonObject json = manifest();
        json["version"] = Manifest::formatVersion + 1;
        setManifest(json);
        const auto before = files("p.tissuary");
        VERIFY_REFUSED(load(), "later Tissuary");
        VERIFY_REFUSED(addToProject(path(), exampleContent(2).data[0].dataset, nullptr, m_progress), "later Tissuary");
        QCOMPARE(files("p.tissuary"), before);
    }

    void anyDamageToAPackIsNoticed()
    {
        create(exampleContent(1));
        std::mt19937 random(1);
        for (const QString& name : m_scratch->list("p.tissuary/store")) {
            const QString pack = "p.tissuary/store/" + name;
            const QByteArray whole = m_scratch->read(pack);
            for (int round = 0; round < 40; ++round) {
                QByteArray damaged = whole;
                const auto at = static_cast<qsizetype>(round < 16 ? round : random() % whole.size());
                if (round % 4 == 0)
                    damaged.truncate(at);
                else
                    damaged[at] = static_cast<char>(damaged[at] ^ (1 + (random() % 255)));
                m_scratch->write(pack, damaged);
                VERIFY_REFUSED(load(), "damaged");
            }
            m_scratch->write(pack, whole);
        }
    }

    void aProjectCannotReachOutsideItsFolder()
    {
        create(exampleContent(1));
        const QJsonObject whole = manifest();
        QJsonObject data = whole["data"][0].toObject();
        const QString pack = data["matrix"].toString();
        QVERIFY(QFile::rename(path() + "/store/" + pack, m_scratch->path(pack)));
        data["matrix"] = "../../" + pack;
        QJsonObject escaping = whole;
        escaping["data"] = QJsonArray{data};
        setManifest(escaping);
        VERIFY_REFUSED(load(), "damaged");

        setManifest(whole);
        QVERIFY(QFile::link(m_scratch->path(pack), path() + "/store/" + pack));
        VERIFY_REFUSED(load(), "damaged");
        QVERIFY(QDir().rename(path() + "/store", m_scratch->path("elsewhere")));
        QVERIFY(QFile::link(m_scratch->path("elsewhere"), path() + "/store"));
        VERIFY_REFUSED(load(), "outside");
    }

    void referencesFollowTheirFilesAndNoOthers()
    {
        ProjectContent content = exampleContent(1);
        content.data[0].references["scan"] = FileReference::to(m_scratch->write("study/scans/a.svs", "first scan"));
        const FileReference other = FileReference::to(m_scratch->write("study/more/b.svs", "second scan"));
        ProjectFolder(m_scratch->path("study/p.tissuary"), Create).save(content, m_progress);
        QVERIFY(QDir().rename(m_scratch->path("study"), m_scratch->path("moved")));

        const FileReference found =
            ProjectFolder(m_scratch->path("moved/p.tissuary"), Open).load(m_progress).data[0].references["scan"];
        QCOMPARE(found.path, m_scratch->path("moved/scans/a.svs"));
        QCOMPARE(other.foundLike(m_scratch->path("study/scans/a.svs"), found.path),
                 m_scratch->path("moved/more/b.svs"));
        QVERIFY(!other.matches(found.path));
    }
};

TISSUARY_TEST(ProjectTest)
#include "ProjectTest.moc"
