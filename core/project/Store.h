#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"
#include <QDir>
#include <QSet>
#include <map>

namespace tissuary {

class PackReader;
class PackWriter;

/// The packs that hold a data set.
struct DatasetPacks {
    QString dataset;
    QString matrix;
    QStringList images; ///< One for each section; empty for a section with no image.
};

/// The folder of a project's packs. A value that it has read or written once is not written again, which makes
/// saving quick at any size. Faults are InputErrors.
class Store {
public:
    explicit Store(const QString& path) : m_folder(path) {}

    DatasetPacks put(const DatasetPtr& dataset, Progress& progress);
    QString put(const ResultPtr& result);
    DatasetPtr dataset(const DatasetPacks& packs, Progress& progress);
    ResultPtr result(const QString& name, int observationCount);

    /// Deletes the other packs, and what an interrupted save has left.
    void keepOnly(const QSet<QString>& names);

private:
    QString putOnce(const std::shared_ptr<const void>& value, const std::function<void(PackWriter&)>& write);
    template <typename T>
    std::shared_ptr<const T> get(const QString& name, const std::function<std::shared_ptr<const T>(PackReader&)>& read);

    QDir m_folder;
    std::map<std::weak_ptr<const void>, QString, std::owner_less<>> m_names;
};

} // namespace tissuary
