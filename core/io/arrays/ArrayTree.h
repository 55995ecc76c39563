#pragma once

#include "core/data/InputError.h"
#include "core/io/arrays/StoredArray.h"

#include <optional>

namespace tissuary {

/// Groups of arrays with attributes, as in HDF5 and Zarr. Members are named by paths such as `X/data`, and the top is
/// `/`. It may be used from any thread, and never leads to another file. Faults are InputErrors.
class ArrayTree {
public:
    ArrayTree() = default;
    Q_DISABLE_COPY_MOVE(ArrayTree)
    virtual ~ArrayTree() = default;

    virtual QString path() const = 0;
    virtual bool isGroup(const QString& name) const = 0;
    virtual bool isArray(const QString& name) const = 0;
    /// The names in a group, sorted. Empty if there is no such group.
    virtual QStringList members(const QString& group) const = 0;
    virtual StoredArray array(const QString& name) const = 0;
    virtual std::optional<StoredArray> attribute(const QString& owner, const QString& name) const = 0;

    bool contains(const QString& name) const { return isGroup(name) || isArray(name); }
    /// Empty if there is no such attribute.
    QString textAttribute(const QString& owner, const QString& name) const;
    QStringList readTexts(const QString& name) const { return array(name).texts(); }

    /// An error that names this file.
    InputError error(const QString& causeAndRemedy) const { return {path(), causeAndRemedy}; }
    /// The error for members that do not agree.
    InputError contradiction() const;
};

/// One group of a tree, as if it were the top. The tree must outlive it.
class Subtree final : public ArrayTree {
public:
    /// An empty `group` is the top itself.
    Subtree(const ArrayTree& whole, QString group) : m_whole(whole), m_group(std::move(group)) {}

    QString path() const override { return m_whole.path(); }
    bool isGroup(const QString& name) const override { return m_whole.isGroup(inWhole(name)); }
    bool isArray(const QString& name) const override { return m_whole.isArray(inWhole(name)); }
    QStringList members(const QString& group) const override { return m_whole.members(inWhole(group)); }
    StoredArray array(const QString& name) const override { return m_whole.array(inWhole(name)); }
    std::optional<StoredArray> attribute(const QString& owner, const QString& name) const override
    {
        return m_whole.attribute(inWhole(owner), name);
    }

private:
    QString inWhole(const QString& name) const;

    const ArrayTree& m_whole;
    QString m_group;
};

/// The error for a file whose parts do not agree.
InputError contradictionIn(const QString& path);

} // namespace tissuary
