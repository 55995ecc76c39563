#pragma once

#include "core/data/Progress.h"
#include "core/data/matrix/Matrix.h"
#include "core/io/hdf5/Hdf5File.h"

#include <QHash>

namespace tissuary {

/// Gives out names that differ from each other.
class UniqueNames {
public:
    /// `name` or, if that is taken, `name-1`, `name-2` and so on.
    QString add(const QString& name);
    /// Likewise, for a member of an HDF5 group.
    QString addKey(QString name);
    bool contains(const QString& name) const { return m_repeats.contains(name); }

private:
    QHash<QString, int> m_repeats;
};

/// Only repeats change.
QStringList madeUnique(QStringList names);

/// Writes elements in AnnData's encoding. Groups above them become dictionaries.
class ElementWriter {
public:
    ElementWriter(Hdf5File& file, Progress& progress);

    /// Does nothing if there is one.
    void createDictionary(const QString& path);
    /// An array, or a single number or text.
    void write(const QString& path, const Hdf5Values& values);
    void writeText(const QString& path, const QString& text) { write(path, Hdf5Values::ofText(text)); }
    void writeNumber(const QString& path, double number);
    /// The names of the columns must be keys that differ from each other and from `_index`.
    void writeFrame(const QString& path, const QStringList& index, const std::vector<Column>& columns);
    /// Advances the progress up to `endFraction` of its stage.
    void writeMatrix(const QString& path, const Matrix& matrix, double endFraction);

private:
    void mark(const QString& path, const QString& type, const QString& version);
    void createGroup(const QString& path, const QString& type, const QString& version);
    void writeColumn(const QString& path, const Column& column);

    Hdf5File& m_file;
    Progress& m_progress;
};

} // namespace tissuary
