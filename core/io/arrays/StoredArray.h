#pragma once

#include <QStringList>

#include <cstdint>
#include <functional>
#include <memory>
#include <variant>
#include <vector>

namespace tissuary {

/// Numbers or texts in a file, open for reading from any thread. Its size is plausible for the file. Faults are
/// InputErrors.
class StoredArray {
public:
    enum class Kind : std::uint8_t { Integer, Real, Flag, Text, Records, Other };
    using Checkpoint = std::function<void(double)>;

    struct Form {
        Kind kind = Kind::Other;
        std::vector<std::int64_t> shape{}; ///< Empty for a single value.
        std::int64_t rowsPerChunk = 1;
        bool isUnsigned = false;
    };

    /// What a format provides.
    class Storage {
    public:
        using Numbers = std::variant<float*, double*, std::uint8_t*, std::int32_t*, std::int64_t*, std::uint64_t*>;

        Storage() = default;
        Q_DISABLE_COPY_MOVE(Storage)
        virtual ~Storage() = default;

        virtual const Form& form() const = 0;
        virtual void readNumbers(std::int64_t firstRow, std::int64_t rows, Numbers values) const = 0;
        virtual void appendTexts(std::int64_t firstRow, std::int64_t rows, QStringList& texts) const = 0;
        /// Counts the whole array against what its file can unpack to.
        virtual void charge() const {}
        virtual QStringList fields() const { return {}; }
        virtual std::shared_ptr<const Storage> field(const QString& /*name*/) const { return nullptr; }
    };

    explicit StoredArray(std::shared_ptr<const Storage> storage) : m_storage(std::move(storage)) {}

    Kind kind() const { return m_storage->form().kind; }
    bool isNumeric() const { return kind() <= Kind::Flag; }
    const std::vector<std::int64_t>& shape() const { return m_storage->form().shape; }
    std::int64_t rowCount() const { return shape().empty() ? 1 : shape().front(); }
    std::int64_t size() const { return productOf(shape()); }
    /// How many rows are packed together, and so are best read together.
    std::int64_t rowsPerChunk() const { return m_storage->form().rowsPerChunk; }

    /// Of records; otherwise empty.
    QStringList fields() const { return m_storage->fields(); }
    /// One of `fields`. A field that is itself an array adds its axes to the shape.
    StoredArray field(const QString& name) const { return StoredArray(m_storage->field(name)); }

    /// All values, the last axis running fastest. `checkpoint` is told now and then how much has been read.
    template <typename T>
    std::vector<T> numbers(const Checkpoint& checkpoint = {}) const
    {
        m_storage->charge();
        std::vector<T> values(size());
        readInParts([&](std::int64_t first,
                        std::int64_t count) { readRows(first, count, &values[first * (size() / rowCount())]); },
                    checkpoint);
        return values;
    }
    /// `values` must have room for them.
    template <typename T>
    void readRows(std::int64_t first, std::int64_t count, T* values) const
    {
        m_storage->readNumbers(first, count, values);
    }
    /// All values as text, with numbers spelled out.
    QStringList texts(const Checkpoint& checkpoint = {}) const;

    static std::int64_t productOf(const std::vector<std::int64_t>& shape);

private:
    void readInParts(const std::function<void(std::int64_t, std::int64_t)>& readPart,
                     const Checkpoint& checkpoint) const;

    std::shared_ptr<const Storage> m_storage;
};

} // namespace tissuary
