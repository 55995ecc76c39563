#include "core/io/arrays/ZarrStore.h"

#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/io/arrays/ZarrArray.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace tissuary {
namespace {

/// Empty if there is no such file.
QJsonObject objectIn(const QString& path)
{
    if (!QFileInfo::exists(path))
        return {};
    const QJsonDocument json = QJsonDocument::fromJson(ByteReader(path).readAll(64 << 20));
    if (!json.isObject())
        throw InputError(path, Tr::tr("The file is cut off or damaged. Copy or download the whole store again."));
    return json.object();
}

/// A value, or a list of them.
class Attribute final : public StoredArray::Storage {
public:
    explicit Attribute(const QJsonValue& value) : m_values(value.isArray() ? value.toArray() : QJsonArray{value})
    {
        m_form = {.kind = m_values.at(0).isString() ? StoredArray::Kind::Text : StoredArray::Kind::Integer,
                  .shape = {m_values.size()}};
    }

    const StoredArray::Form& form() const override { return m_form; }

    void readNumbers(std::int64_t first, std::int64_t count, Numbers values) const override
    {
        for (std::int64_t at = 0; at < count; ++at) {
            const QJsonValue value = m_values[first + at];
            std::visit(
                [&]<typename T>(T* typed) { typed[at] = static_cast<T>(value.toInteger(value.toBool() ? 1 : 0)); },
                values);
        }
    }

    void appendTexts(std::int64_t first, std::int64_t count, QStringList& texts) const override
    {
        for (std::int64_t at = first; at < first + count; ++at)
            texts << m_values[at].toString();
    }

private:
    QJsonArray m_values;
    StoredArray::Form m_form;
};

} // namespace

bool isZarrStore(const QString& folder)
{
    return QFileInfo::exists(folder + "/zarr.json") || QFileInfo::exists(folder + "/.zgroup");
}

ZarrStore::Node ZarrStore::nodeAt(const QString& name) const
{
    if (name.isEmpty() || name.split(u'/').contains(u".."))
        return {};
    const std::scoped_lock lock(m_mutex);
    if (!m_nodes.contains(name)) {
        const QDir folder(m_folder + u'/' + name);
        const QJsonObject third = objectIn(folder.filePath("zarr.json"));
        const QString type = third["node_type"].toString();
        m_nodes.insert(name, third.isEmpty() ? Node{folder.exists(".zgroup"), objectIn(folder.filePath(".zarray")),
                                                    objectIn(folder.filePath(".zattrs"))}
                                             : Node{type == u"group", type == u"array" ? third : QJsonObject(),
                                                    third["attributes"].toObject()});
    }
    return m_nodes.value(name);
}

QStringList ZarrStore::members(const QString& group) const
{
    QStringList names = isGroup(group)
                            ? QDir(m_folder + u'/' + group).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)
                            : QStringList();
    names.removeIf([&](const QString& name) { return !contains(group + u'/' + name); });
    return names;
}

StoredArray ZarrStore::array(const QString& name) const
{
    if (!isArray(name))
        throw error(
            Tr::tr("It lacks the array %1, so it is cut off or damaged. Copy or download the whole store again.")
                .arg(name));
    return zarr::openArray(m_folder, name, nodeAt(name).array);
}

std::optional<StoredArray> ZarrStore::attribute(const QString& owner, const QString& name) const
{
    const QJsonValue value = attributes(owner).value(name);
    return value.isUndefined() ? std::nullopt : std::optional(StoredArray(std::make_shared<Attribute>(value)));
}

} // namespace tissuary
