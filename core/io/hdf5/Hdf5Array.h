#pragma once

#include <QStringList>
#include <functional>
#include <memory>
#include <vector>

namespace tissuary {

struct Hdf5State;
class Hdf5Handle;

/// A data set, an attribute, or one field of a data set of records, open for reading from any thread. Its size is
/// plausible for its file. Faults are InputErrors.
class Hdf5Array {
public:
    enum class Kind : std::uint8_t { Integer, Real, Flag, Text, Records, Other };

    Kind kind() const { return m_kind; }
    bool isNumeric() const { return m_kind == Kind::Integer || m_kind == Kind::Real || m_kind == Kind::Flag; }
    /// Empty for a single value.
    const std::vector<std::int64_t>& shape() const { return m_shape; }
    std::int64_t rowCount() const { return m_shape.empty() ? 1 : m_shape.front(); }
    std::int64_t size() const;
    /// How many rows are packed together, and so are best read together.
    std::int64_t rowsPerChunk() const { return m_rowsPerChunk; }

    /// Of records; otherwise empty.
    QStringList fields() const;
    /// A field that is itself an array adds its axes to the shape.
    Hdf5Array field(const QString& name) const;

    /// All values, the last axis running fastest. T is float, double, std::int32_t, std::int64_t or std::uint8_t.
    /// `checkpoint` is told now and then how much has been read.
    template <typename T>
    std::vector<T> numbers(const std::function<void(double)>& checkpoint = {}) const;
    /// Some rows of a data set. `values` must have room for them.
    template <typename T>
    void readRows(std::int64_t first, std::int64_t count, T* values) const;
    /// All values as text: strings of fixed or variable length, or numbers spelled out.
    QStringList texts(const std::function<void(double)>& checkpoint = {}) const;

private:
    friend class Hdf5File;
    Hdf5Array(std::shared_ptr<Hdf5State> file, Hdf5Handle object);

    void describe(Hdf5Handle type);
    void checkStorage(std::int64_t creation, double valueBytes);
    void checkFilters() const;
    /// Counts the whole array against what its file can unpack to.
    void charge() const;
    void read(std::int64_t memoryType, std::int64_t first, std::int64_t count, void* values) const;
    void readInParts(const std::function<void(std::int64_t, std::int64_t)>& readPart,
                     const std::function<void(double)>& checkpoint) const;
    void appendStrings(std::int64_t first, std::int64_t count, QStringList& texts) const;

    std::shared_ptr<Hdf5State> m_file;
    std::shared_ptr<const Hdf5Handle> m_object;
    std::shared_ptr<const Hdf5Handle> m_type; ///< Of one value.
    Kind m_kind = Kind::Other;
    std::vector<std::int64_t> m_shape;
    std::size_t m_storedRank = 0; ///< The axes beyond these belong to a field.
    std::int64_t m_rowsPerChunk = 1;
    std::size_t m_chunkBytes = 0;
    bool m_isAttribute = false;
    bool m_isFiltered = false;
    QByteArray m_field;
};

} // namespace tissuary
