#pragma once

#include <QByteArrayView>
#include <cstdint>
#include <exception>
#include <vector>

namespace tissuary::parquet {

/// The bytes are not what the format allows.
class Damaged : public std::exception {};

inline void require(bool condition)
{
    if (!condition)
        throw Damaged();
}

/// Takes bytes from the front of a buffer that it does not own. Throws Damaged at its end.
class Cursor {
public:
    explicit Cursor(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView rest() const { return m_rest; }
    QByteArrayView take(std::int64_t size);
    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).front()); }
    /// Seven bits a byte, the lowest first.
    std::uint64_t varint();
    /// Bytes that follow their number, which takes four.
    QByteArrayView takeSized();

private:
    QByteArrayView m_rest;
};

/// A value in Thrift's compact protocol, in which Parquet describes itself.
struct ThriftValue {
    int id = 0; ///< Of a field.
    std::int64_t number = 0;
    QByteArrayView bytes;
    std::vector<ThriftValue> items; ///< The fields of a structure, or the items of a list.

    /// Null if there is no such field.
    const ThriftValue* find(int field) const;
    /// Throws Damaged if there is no such field.
    const ThriftValue& operator[](int field) const;
    std::int64_t numberOr(int field, std::int64_t otherwise) const;
};

/// The result points into the cursor's buffer.
ThriftValue readStructure(Cursor& cursor);

} // namespace tissuary::parquet
