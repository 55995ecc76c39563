#pragma once

#include "core/io/arrays/ArrayTree.h"

#include <QHash>
#include <QJsonObject>

#include <mutex>

namespace tissuary {

/// Whether the folder is a group of a Zarr store.
bool isZarrStore(const QString& folder);

/// A folder in version 2 or 3 of the Zarr format.
class ZarrStore final : public ArrayTree {
public:
    explicit ZarrStore(QString folder) : m_folder(std::move(folder)) {}

    QString path() const override { return m_folder; }
    bool isGroup(const QString& name) const override { return nodeAt(name).isGroup; }
    bool isArray(const QString& name) const override { return !nodeAt(name).array.isEmpty(); }
    QStringList members(const QString& group) const override;
    StoredArray array(const QString& name) const override;
    std::optional<StoredArray> attribute(const QString& owner, const QString& name) const override;
    QJsonObject attributes(const QString& owner) const { return nodeAt(owner).attributes; }

private:
    struct Node {
        bool isGroup = false;
        QJsonObject array;
        QJsonObject attributes;
    };

    Node nodeAt(const QString& name) const;

    QString m_folder;
    mutable std::mutex m_mutex;
    mutable QHash<QString, Node> m_nodes;
};

} // namespace tissuary
