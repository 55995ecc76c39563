#include "core/io/parquet/Thrift.h"

#include <QtEndian>
#include <algorithm>

namespace tissuary::parquet {
namespace {

constexpr int deepestStruct = 16;
constexpr int mostValues = 4'000'000;

enum class Wire : std::uint8_t { Stop, True, False, Byte, Short, Int, Long, Double, Binary, List, Set, Map, Structure };

class Reader {
public:
    explicit Reader(Cursor& cursor) : m_cursor(cursor) {}

    ThriftValue read(Wire type, int depth)
    {
        require(depth <= deepestStruct && ++m_values <= mostValues);
        ThriftValue value;
        switch (type) {
        case Wire::True:
        case Wire::False:
            value.number = type == Wire::True ? 1 : 0;
            break;
        case Wire::Byte:
            value.number = m_cursor.byte();
            break;
        case Wire::Short:
        case Wire::Int:
        case Wire::Long:
            value.number = zigzag();
            break;
        case Wire::Double:
            value.bytes = m_cursor.take(sizeof(double));
            break;
        case Wire::Binary:
            value.bytes = m_cursor.take(static_cast<std::int64_t>(m_cursor.varint()));
            break;
        case Wire::List:
        case Wire::Set:
            value.items = readItems(depth + 1);
            break;
        case Wire::Structure:
            value.items = readFields(depth + 1);
            break;
        default:
            throw Damaged();
        }
        return value;
    }

private:
    std::int64_t zigzag()
    {
        const std::uint64_t coded = m_cursor.varint();
        return static_cast<std::int64_t>(coded >> 1) ^ -static_cast<std::int64_t>(coded & 1);
    }

    std::vector<ThriftValue> readItems(int depth)
    {
        const std::uint8_t header = m_cursor.byte();
        const auto type = static_cast<Wire>(header & 15);
        std::vector<ThriftValue> items;
        for (std::uint64_t left = header >> 4 == 15 ? m_cursor.varint() : header >> 4; left > 0; --left)
            items.push_back(read(type == Wire::True || type == Wire::False ? Wire::Byte : type, depth));
        return items;
    }

    std::vector<ThriftValue> readFields(int depth)
    {
        std::vector<ThriftValue> fields;
        std::int16_t id = 0;
        for (std::uint8_t header = m_cursor.byte(); header != 0; header = m_cursor.byte()) {
            id = static_cast<std::int16_t>(header >> 4 == 0 ? zigzag() : id + (header >> 4));
            fields.emplace_back(read(static_cast<Wire>(header & 15), depth)).id = id;
        }
        return fields;
    }

    Cursor& m_cursor;
    int m_values = 0;
};

} // namespace

QByteArrayView Cursor::take(std::int64_t size)
{
    require(size >= 0 && size <= m_rest.size());
    const QByteArrayView taken = m_rest.first(size);
    m_rest = m_rest.sliced(size);
    return taken;
}

std::uint64_t Cursor::varint()
{
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const std::uint64_t next = byte();
        value |= (next & 127) << shift;
        if (next < 128)
            return value;
    }
    throw Damaged();
}

QByteArrayView Cursor::takeSized()
{
    return take(qFromLittleEndian<std::uint32_t>(take(4).data()));
}

const ThriftValue* ThriftValue::find(int field) const
{
    const auto found = std::ranges::find(items, field, &ThriftValue::id);
    return found == items.end() ? nullptr : &*found;
}

const ThriftValue& ThriftValue::operator[](int field) const
{
    if (const ThriftValue* found = find(field))
        return *found;
    throw Damaged();
}

std::int64_t ThriftValue::numberOr(int field, std::int64_t otherwise) const
{
    const ThriftValue* found = find(field);
    return found ? found->number : otherwise;
}

ThriftValue readStructure(Cursor& cursor)
{
    return Reader(cursor).read(Wire::Structure, 0);
}

} // namespace tissuary::parquet
