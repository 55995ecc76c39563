#pragma once

#include "core/data/Progress.h"

#include <QStringList>

namespace tissuary {

/// An HDF5 file, whose members are named by paths such as `matrix/data`. The library is not thread-safe, so every
/// call into it is made here, under one lock. Faults are InputErrors, and nothing is printed.
class Hdf5File {
public:
    enum class Mode : std::uint8_t { Read, Create };

    explicit Hdf5File(const QString& path, Mode mode = Mode::Read);
    Q_DISABLE_COPY_MOVE(Hdf5File)
    ~Hdf5File();

    bool contains(const QString& name) const;
    /// The names in a group.
    QStringList members(const QString& group) const;

    /// A one-dimensional data set, converted to T: float, std::int32_t or std::int64_t.
    /// `checkpoint` is told now and then how much has been read.
    template <typename T>
    std::vector<T> readNumbers(const QString& name, const std::function<void(double)>& checkpoint = {}) const;
    /// A one-dimensional data set of strings, of fixed or variable length.
    QStringList readTexts(const QString& name) const;

    /// Writes a one-dimensional data set, and the groups above it.
    template <typename T>
    void writeNumbers(const QString& name, const std::vector<T>& values);
    /// As fixed-length strings.
    void writeTexts(const QString& name, const QStringList& texts);
    /// Throws if what was written has not reached the file.
    void flush();

private:
    void write(const QString& name, std::int64_t type, const void* values, std::size_t count);
    /// Returns `status`, or throws if it is negative.
    std::int64_t checked(std::int64_t status) const;
    std::size_t checkedLength(std::int64_t dataset) const;

    QString m_path;
    Mode m_mode;
    std::int64_t m_file = -1;
};

} // namespace tissuary
