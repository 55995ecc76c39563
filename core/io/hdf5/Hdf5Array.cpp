#include "core/io/hdf5/Hdf5Array.h"

#include "core/data/Tr.h"
#include "core/io/hdf5/Hdf5Library.h"

#include <QMap>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

namespace tissuary {
namespace {

/// An array of this size may be all unwritten zeros.
constexpr double harmlessBytes = 1 << 20;
constexpr double largestArrayBytes = 256e9;
constexpr double largestChunkBytes = 1 << 30;

QString filterName(H5Z_filter_t filter)
{
    static const QMap<H5Z_filter_t, const char*> names{{307, "bzip2"}, {32001, "Blosc"},      {32004, "LZ4"},
                                                       {32013, "ZFP"}, {32008, "bitshuffle"}, {32015, "Zstandard"},
                                                       {4, "SZIP"},    {32026, "Blosc2"}};
    return names.contains(filter) ? QString::fromLatin1(names[filter]) : Tr::tr("filter %1").arg(filter);
}

/// The library trusts a type's description, and would read beyond a value that contradicts it.
bool isSoundNumber(hid_t type)
{
    const std::size_t bits = H5Tget_size(type) * 8;
    if (bits == 0 || bits > 128 || H5Tget_offset(type) + H5Tget_precision(type) > bits)
        return false;
    if (H5Tget_class(type) != H5T_FLOAT)
        return H5Tget_precision(type) > 0;
    std::size_t sign = 0;
    std::size_t exponentAt = 0;
    std::size_t exponentBits = 0;
    std::size_t mantissaAt = 0;
    std::size_t mantissaBits = 0;
    return H5Tget_fields(type, &sign, &exponentAt, &exponentBits, &mantissaAt, &mantissaBits) >= 0 && sign < bits &&
           exponentBits > 0 && mantissaBits > 0 && exponentAt + exponentBits <= bits &&
           mantissaAt + mantissaBits <= bits;
}

StoredArray::Kind kindOf(hid_t type)
{
    switch (H5Tget_class(type)) {
    case H5T_INTEGER:
        return StoredArray::Kind::Integer;
    case H5T_FLOAT:
        return StoredArray::Kind::Real;
    case H5T_ENUM:
        return H5Tget_nmembers(type) == 2 ? StoredArray::Kind::Flag : StoredArray::Kind::Integer;
    case H5T_STRING:
        return StoredArray::Kind::Text;
    case H5T_COMPOUND:
        return StoredArray::Kind::Records;
    default:
        return StoredArray::Kind::Other;
    }
}

} // namespace

Hdf5Array::Hdf5Array(std::shared_ptr<Hdf5State> file, Hdf5Handle object)
    : m_file(std::move(file)), m_object(std::make_shared<Hdf5Handle>(std::move(object))),
      m_isAttribute(H5Iget_type(**m_object) == H5I_ATTR)
{
    const hid_t id = **m_object;
    const Hdf5Handle creation = m_isAttribute ? Hdf5Handle() : m_file->own(H5Dget_create_plist(id));
    // Merely asking a virtual data set for its shape can open other files.
    if (!m_isAttribute && (H5Pget_layout(*creation) == H5D_VIRTUAL || H5Pget_external_count(*creation) != 0))
        throw m_file->reachesOutside();

    const Hdf5Handle space = m_file->own(m_isAttribute ? H5Aget_space(id) : H5Dget_space(id));
    std::array<hsize_t, H5S_MAX_RANK> extent{};
    m_storedRank = m_file->checked(H5Sget_simple_extent_dims(*space, extent.data(), nullptr));
    m_form.shape.assign(extent.begin(), extent.begin() + static_cast<int>(m_storedRank));
    Hdf5Handle type = m_file->own(m_isAttribute ? H5Aget_type(id) : H5Dget_type(id));
    const auto valueBytes = static_cast<double>(H5Tget_size(*type));
    m_file->require(valueBytes > 0);
    double bytes = valueBytes;
    double bytesWereNoneEmpty = valueBytes;
    for (const hsize_t length : std::span(extent).first(m_storedRank)) {
        bytes *= static_cast<double>(length);
        bytesWereNoneEmpty *= static_cast<double>(std::max<hsize_t>(length, 1));
    }
    const auto stored = static_cast<double>(m_isAttribute ? H5Aget_storage_size(id) : H5Dget_storage_size(id));
    if (bytesWereNoneEmpty > largestArrayBytes ||
        bytes > harmlessBytes + (Hdf5State::greatestCompression * std::min(stored, m_file->fileBytes)))
        throw m_file->claimsTooMuch();
    if (!m_isAttribute) {
        m_file->require(H5Pget_layout(*creation) != H5D_COMPACT || stored >= bytes);
        checkStorage(*creation, valueBytes);
    }
    if (m_isAttribute)
        m_form.rowsPerChunk = std::max<std::int64_t>(1, rowCount());
    describe(std::move(type));
    if (H5Sget_simple_extent_type(*space) == H5S_NULL) {
        m_form.kind = Kind::Other;
        m_form.shape = {0};
    }
    if (m_chunkBytes > 0 && m_form.kind <= Kind::Real)
        m_deflated = DeflatedList::of(id, **m_type);
}

void Hdf5Array::describe(Hdf5Handle type)
{
    m_form.kind = kindOf(*type);
    m_form.isUnsigned = H5Tget_class(*type) == H5T_INTEGER && H5Tget_sign(*type) == H5T_SGN_NONE;
    m_file->require(!isNumeric() || isSoundNumber(*type));
    m_type = std::make_shared<Hdf5Handle>(std::move(type));
}

void Hdf5Array::checkStorage(std::int64_t creation, double valueBytes)
{
    if (H5Pget_layout(creation) != H5D_CHUNKED)
        return;
    std::array<hsize_t, H5S_MAX_RANK> chunk{};
    const std::int64_t rank = m_file->checked(H5Pget_chunk(creation, H5S_MAX_RANK, chunk.data()));
    const double bytes = std::accumulate(chunk.begin(), chunk.begin() + rank, valueBytes, std::multiplies<double>());
    m_file->require(std::cmp_equal(rank, m_storedRank) && bytes > 0);
    if (bytes > std::min(largestChunkBytes, harmlessBytes + (Hdf5State::greatestCompression * m_file->fileBytes)))
        throw m_file->claimsTooMuch();
    m_form.rowsPerChunk = static_cast<std::int64_t>(chunk.front());
    m_chunkBytes = H5Pget_nfilters(creation) > 0 ? static_cast<std::size_t>(bytes) : 0;
}

void Hdf5Array::checkFilters() const
{
    const Hdf5Handle creation = m_file->own(H5Dget_create_plist(**m_object));
    for (int i = 0; i < H5Pget_nfilters(*creation); ++i) {
        const H5Z_filter_t filter = H5Pget_filter2(*creation, i, nullptr, nullptr, nullptr, 0, nullptr, nullptr);
        if (filter >= 0 && H5Zfilter_avail(filter) <= 0) {
            throw InputError(m_file->path, Tr::tr("The file is compressed with %1, which cannot be unpacked here: save "
                                                  "it again with gzip or no compression.")
                                               .arg(filterName(filter)));
        }
    }
}

QStringList Hdf5Array::fields() const
{
    const auto lock = lockHdf5();
    QStringList names;
    for (int i = 0; m_form.kind == Kind::Records && m_field.isEmpty() && i < H5Tget_nmembers(**m_type); ++i) {
        char* name = H5Tget_member_name(**m_type, i);
        names << QString::fromUtf8(name);
        H5free_memory(name);
    }
    return names;
}

std::shared_ptr<const StoredArray::Storage> Hdf5Array::field(const QString& name) const
{
    const auto lock = lockHdf5();
    return std::make_shared<Hdf5Array>(*this, name);
}

Hdf5Array::Hdf5Array(const Hdf5Array& records, const QString& field)
    : m_file(records.m_file), m_object(records.m_object), m_type(records.m_type), m_form(records.m_form),
      m_storedRank(records.m_storedRank), m_isAttribute(records.m_isAttribute), m_field(field.toUtf8())
{
    if (m_storedRank == 0)
        m_form.rowsPerChunk = std::numeric_limits<int>::max();
    const auto index = static_cast<unsigned>(m_file->checked(H5Tget_member_index(**m_type, m_field.constData())));
    Hdf5Handle type = m_file->own(H5Tget_member_type(**m_type, index));
    const auto bytes = static_cast<double>(H5Tget_size(*type));
    m_file->require(static_cast<double>(H5Tget_member_offset(**m_type, index)) + bytes <=
                    static_cast<double>(H5Tget_size(**m_type)));
    if (H5Tget_class(*type) == H5T_ARRAY) {
        std::array<hsize_t, H5S_MAX_RANK> extent{};
        const auto end = extent.begin() + m_file->checked(H5Tget_array_dims2(*type, extent.data()));
        m_file->require(std::accumulate(extent.begin(), end, 1.0, std::multiplies<double>()) <= bytes);
        m_form.shape.insert(m_form.shape.end(), extent.begin(), end);
        type = m_file->own(H5Tget_super(*type));
    }
    describe(std::move(type));
}

void Hdf5Array::read(std::int64_t memoryType, std::int64_t first, std::int64_t count, void* values) const
{
    m_file->require(first >= 0 && count >= 0 && first + count <= rowCount());
    if (count == 0 || size() == 0)
        return;
    if (m_deflated && m_deflated->read(memoryType, first, count, values))
        return;
    std::vector<hsize_t> extent(m_form.shape.begin(), m_form.shape.end());
    Hdf5Handle record;
    if (!m_field.isEmpty()) {
        const auto ownRank = static_cast<unsigned>(extent.size() - m_storedRank);
        const Hdf5Handle member = m_file->own(ownRank > 0 ? H5Tarray_create2(memoryType, ownRank, &extent[m_storedRank])
                                                          : H5Tcopy(memoryType));
        record = m_file->own(H5Tcreate(H5T_COMPOUND, H5Tget_size(*member)));
        m_file->checked(H5Tinsert(*record, m_field.constData(), 0, *member));
        memoryType = *record;
    }
    if (m_isAttribute || m_storedRank == 0) {
        m_file->require(count == rowCount());
        m_file->checked(m_isAttribute ? H5Aread(**m_object, memoryType, values)
                                      : H5Dread(**m_object, memoryType, H5S_ALL, H5S_ALL, H5P_DEFAULT, values));
        return;
    }
    std::vector<hsize_t> start(m_storedRank);
    start.front() = first;
    extent.front() = count;
    const Hdf5Handle from = m_file->own(H5Dget_space(**m_object));
    const Hdf5Handle to = m_file->own(H5Screate_simple(static_cast<int>(m_storedRank), extent.data(), nullptr));
    m_file->checked(H5Sselect_hyperslab(*from, H5S_SELECT_SET, start.data(), nullptr, extent.data(), nullptr));
    if (H5Dread(**m_object, memoryType, *to, *from, H5P_DEFAULT, values) < 0) {
        checkFilters();
        throw m_file->damaged();
    }
}

void Hdf5Array::charge() const
{
    const auto lock = lockHdf5();
    m_file->unpackedBytes += static_cast<double>(size()) * static_cast<double>(H5Tget_size(**m_type));
    if (m_file->unpackedBytes > harmlessBytes + (Hdf5State::greatestCompression * m_file->fileBytes))
        throw m_file->claimsTooMuch();
}

void Hdf5Array::readNumbers(std::int64_t first, std::int64_t count, Numbers values) const
{
    const auto lock = lockHdf5();
    m_file->require(isNumeric());
    std::visit([&]<typename T>(T* typed) { read(nativeType<T>(), first, count, typed); }, values);
}

void Hdf5Array::appendTexts(std::int64_t first, std::int64_t count, QStringList& texts) const
{
    const auto lock = lockHdf5();
    m_file->require(m_form.kind == Kind::Text && m_file->strings);
    const bool isVariable = H5Tis_variable_str(**m_type) > 0;
    const std::size_t width = isVariable ? m_file->strings->referenceBytes() : H5Tget_size(**m_type);
    std::vector<char> bytes(count * (size() / rowCount()) * width);
    read(isVariable ? *referenceType(width) : **m_type, first, count, bytes.data());
    double bytesLeft = m_file->fileBytes; // Strings are stored unpacked, and none is shared.
    for (std::size_t at = 0; at < bytes.size(); at += width) {
        if (!isVariable) {
            texts << QString::fromUtf8(&bytes[at], static_cast<qsizetype>(qstrnlen(&bytes[at], width))).trimmed();
            continue;
        }
        const std::optional<QByteArrayView> text = m_file->strings->find({&bytes[at], static_cast<qsizetype>(width)});
        m_file->require(text.has_value());
        bytesLeft -= static_cast<double>(text->size());
        m_file->require(bytesLeft >= 0);
        texts << QString::fromUtf8(*text);
    }
}

} // namespace tissuary
