#include "core/project/Manifest.h"

#include "core/data/Tr.h"
#include "core/project/Pack.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace tissuary {
namespace {

constexpr QLatin1StringView formatName("tissuary project");
constexpr qint64 mostBytes = qint64{1} << 30;

QJsonObject readJson(const QDir& project)
{
    QFile file(project.filePath(Manifest::fileName));
    const QFileInfo info(file);
    if (!info.isFile() || info.isSymLink() || info.size() > mostBytes || !file.open(QIODevice::ReadOnly)) {
        throw InputError(project.path(), Tr::tr("This is not a project, or its project.json is missing. Choose a "
                                                "folder whose name ends in .tissuary, copied whole."));
    }
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    if (json["format"].toString() != formatName || json["version"].toDouble() < 1 || !json["data"].isArray())
        throw InputError(file.fileName(), Tr::tr("The file is damaged. Restore the project from a backup."));
    if (json["version"].toDouble() > Manifest::formatVersion) {
        throw InputError(project.path(),
                         Tr::tr("This project was saved by a later Tissuary (%1), in a format that this one does not "
                                "know. It has not been changed. Open it with that version.")
                             .arg(json["program"].toString().left(40)));
    }
    return json;
}

} // namespace

Manifest Manifest::read(const QDir& project)
{
    const QJsonObject json = readJson(project);
    Manifest manifest{{}, json["state"].toObject()};
    for (const QJsonValue each : json["data"].toArray()) {
        StoredData data{
            .packs = {each["dataset"].toString(), each["matrix"].toString(), each["images"].toVariant().toStringList()},
            .results = {},
            .references = each["references"].toObject(),
            .state = each["state"].toObject()};
        for (const QJsonValue result : each["results"].toArray())
            data.results.push_back({result["result"].toString(), result["state"].toObject()});
        manifest.data.push_back(std::move(data));
    }
    return manifest;
}

void Manifest::write(const QDir& project) const
{
    QJsonArray entries;
    for (const StoredData& each : data) {
        QJsonArray results;
        for (const StoredResult& result : each.results)
            results << QJsonObject{{"result", result.pack}, {"state", result.state}};
        entries << QJsonObject{{"dataset", each.packs.dataset},
                               {"matrix", each.packs.matrix},
                               {"images", QJsonArray::fromStringList(each.packs.images)},
                               {"results", results},
                               {"references", each.references},
                               {"state", each.state}};
    }
    const QByteArray text = QJsonDocument(QJsonObject{{"format", formatName},
                                                      {"version", formatVersion},
                                                      {"program", TISSUARY_VERSION},
                                                      {"data", entries},
                                                      {"state", state}})
                                .toJson();
    QSaveFile file(project.filePath(fileName));
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.flush() || !file.commit())
        throw unsavable(file);
    syncFolder(project);
}

QSet<QString> Manifest::packs() const
{
    QSet<QString> names;
    for (const StoredData& each : data) {
        names << each.packs.dataset << each.packs.matrix;
        for (const QString& image : each.packs.images)
            names << image;
        for (const StoredResult& result : each.results)
            names << result.pack;
    }
    return names;
}

} // namespace tissuary
