#pragma once

#include "core/io/arrays/StoredArray.h"
#include "core/io/hdf5/DeflatedList.h"

namespace tissuary {

struct Hdf5State;
class Hdf5Handle;

/// A data set, an attribute, or one field of a data set of records.
class Hdf5Array final : public StoredArray::Storage {
public:
    Hdf5Array(std::shared_ptr<Hdf5State> file, Hdf5Handle object);
    Hdf5Array(const Hdf5Array& records, const QString& field);

    const StoredArray::Form& form() const override { return m_form; }
    void readNumbers(std::int64_t first, std::int64_t count, Numbers values) const override;
    void appendTexts(std::int64_t first, std::int64_t count, QStringList& texts) const override;
    void charge() const override;
    QStringList fields() const override;
    std::shared_ptr<const Storage> field(const QString& name) const override;

    /// Of one chunk, once it is unpacked. 0 if there is nothing to unpack.
    std::size_t unpackedChunkBytes() const { return m_chunkBytes; }

private:
    using Kind = StoredArray::Kind;

    std::int64_t rowCount() const { return m_form.shape.empty() ? 1 : m_form.shape.front(); }
    std::int64_t size() const { return StoredArray::productOf(m_form.shape); }
    bool isNumeric() const { return m_form.kind <= Kind::Flag; }
    void describe(Hdf5Handle type);
    void checkStorage(std::int64_t creation, double valueBytes);
    void checkFilters() const;
    void read(std::int64_t memoryType, std::int64_t first, std::int64_t count, void* values) const;

    std::shared_ptr<Hdf5State> m_file;
    std::shared_ptr<const Hdf5Handle> m_object;
    std::shared_ptr<DeflatedList> m_deflated; ///< Null for other arrays.
    std::shared_ptr<const Hdf5Handle> m_type; ///< Of one value.
    StoredArray::Form m_form;
    std::size_t m_storedRank = 0; ///< The axes beyond these belong to a field.
    std::size_t m_chunkBytes = 0;
    bool m_isAttribute = false;
    QByteArray m_field;
};

} // namespace tissuary
