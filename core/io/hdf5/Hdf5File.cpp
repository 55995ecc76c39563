#include "core/io/hdf5/Hdf5File.h"

#include "core/data/Tr.h"
#include "core/io/hdf5/Hdf5Library.h"

#include "core/io/hdf5/Hdf5Array.h"
#include <QFileInfo>
#include <algorithm>
#include <numeric>

namespace tissuary {
namespace {

constexpr qsizetype mostMembers = 100'000;

herr_t refuseExternalLink(const char* /*parentFile*/, const char* /*parentGroup*/, const char* /*file*/,
                          const char* /*object*/, unsigned* /*flags*/, hid_t /*access*/, void* state)
{
    static_cast<Hdf5State*>(state)->metExternalLink = true;
    return -1;
}

/// Values as the library takes them.
struct Buffer {
    Hdf5Handle type;
    const void* data = nullptr;
    QByteArrayList strings;
    std::vector<const char*> pointers;

    explicit Buffer(const Hdf5Values& values)
    {
        std::visit([&](const auto& content) { take(content); }, values.content);
    }

    template <typename T>
    void take(std::span<const T> numbers)
    {
        type = Hdf5Handle(H5Tcopy(nativeType<T>()));
        data = numbers.data();
    }

    void take(Hdf5Values::Flags flags)
    {
        type = Hdf5Handle(H5Tenum_create(H5T_NATIVE_INT8));
        for (const std::int8_t value : {0, 1})
            H5Tenum_insert(*type, value == 0 ? "FALSE" : "TRUE", &value);
        data = flags.values.data();
    }

    void take(const QStringList& texts)
    {
        type = Hdf5Handle(H5Tcopy(H5T_C_S1));
        H5Tset_size(*type, H5T_VARIABLE);
        H5Tset_cset(*type, H5T_CSET_UTF8);
        for (const QString& text : texts)
            pointers.push_back(strings.emplace_back(text.toUtf8()).constData());
        data = static_cast<const void*>(pointers.data());
    }
};

hid_t createSpace(const std::vector<std::int64_t>& shape, bool growing = false)
{
    const std::vector<hsize_t> extent(shape.begin(), shape.end());
    const hsize_t unlimited = H5S_UNLIMITED;
    return H5Screate_simple(static_cast<int>(extent.size()), extent.data(), growing ? &unlimited : nullptr);
}

/// `shape` has rows and values.
std::int64_t rowsPerChunk(const std::vector<std::int64_t>& shape)
{
    return std::clamp<std::int64_t>(Hdf5File::valuesPerChunk / (StoredArray::productOf(shape) / shape.front()), 1,
                                    shape.front());
}

} // namespace

Hdf5File::Hdf5File(const QString& path, Mode mode, const QString& shownPath) : m_state(std::make_shared<Hdf5State>())
{
    const auto lock = lockHdf5();
    m_state->path = shownPath.isEmpty() ? path : shownPath;
    m_state->writing = mode == Mode::Create;
    m_state->fileBytes = static_cast<double>(QFileInfo(path).size());
    m_state->access = m_state->own(H5Pcreate(H5P_DATASET_ACCESS));
    m_state->checked(H5Pset_elink_cb(*m_state->access, refuseExternalLink, m_state.get()));
    // Without a cache, chunks that are not compressed go straight between the file and the caller.
    m_state->checked(H5Pset_chunk_cache(*m_state->access, 0, 0, 1));

    const Hdf5Handle access = m_state->own(H5Pcreate(H5P_FILE_ACCESS));
    // Locks fail on many network drives, and files are never changed in place.
    H5Pset_file_locking(*access, false, true);
    if (mode == Mode::Create) // The older format has no room for the names of thousands of columns.
        m_state->checked(H5Pset_libver_bounds(*access, H5F_LIBVER_V18, H5F_LIBVER_V18));
    const QByteArray name = path.toUtf8();
    m_state->file = m_state->own(
        mode == Mode::Read ? H5Fopen(name.constData(), H5F_ACC_RDONLY, *access)
                           : H5Fcreate(name.constData(), H5F_ACC_TRUNC, *properties(H5P_FILE_CREATE), *access));
    if (mode == Mode::Read) {
        const Hdf5Handle creation = m_state->own(H5Fget_create_plist(*m_state->file));
        StringHeap::Layout layout;
        hsize_t userBlockBytes = 0;
        m_state->checked(H5Pget_userblock(*creation, &userBlockBytes));
        m_state->checked(H5Pget_sizes(*creation, &layout.addressBytes, &layout.lengthBytes));
        layout.baseAddress = userBlockBytes;
        m_state->strings.emplace(path, layout);
    }
}

Hdf5File::~Hdf5File() = default;

QString Hdf5File::path() const
{
    return m_state->path;
}

Hdf5Handle Hdf5File::open(const QString& name) const
{
    return m_state->own(H5Oopen(*m_state->file, name.toUtf8().constData(), *m_state->access));
}

bool Hdf5File::hasLink(const QString& name) const
{
    const auto lock = lockHdf5();
    if (name == u"/")
        return true;
    if (const qsizetype slash = name.lastIndexOf(u'/'); name.isEmpty() || (slash > 0 && !isGroup(name.left(slash))))
        return false;
    return m_state->checked(H5Lexists(*m_state->file, name.toUtf8().constData(), *m_state->access)) > 0;
}

bool Hdf5File::isGroup(const QString& name) const
{
    const auto lock = lockHdf5();
    return hasLink(name) && H5Iget_type(*open(name)) == H5I_GROUP;
}

bool Hdf5File::isArray(const QString& name) const
{
    const auto lock = lockHdf5();
    return hasLink(name) && H5Iget_type(*open(name)) == H5I_DATASET;
}

QStringList Hdf5File::members(const QString& group) const
{
    const auto lock = lockHdf5();
    QStringList names;
    const auto add = [](hid_t, const char* name, const H5L_info_t*, void* list) -> herr_t {
        auto& found = *static_cast<QStringList*>(list);
        found.append(QString::fromUtf8(name));
        return found.size() > mostMembers || found.back().contains(u'/') ? -1 : 0;
    };
    if (isGroup(group))
        m_state->checked(H5Literate(*open(group), H5_INDEX_NAME, H5_ITER_INC, nullptr, add, &names));
    return names;
}

StoredArray Hdf5File::array(const QString& name) const
{
    const auto lock = lockHdf5();
    const auto openWith = [&](hid_t access) {
        return m_state->own(H5Dopen2(*m_state->file, name.toUtf8().constData(), access));
    };
    auto array = std::make_shared<Hdf5Array>(m_state, openWith(*m_state->access));
    if (const std::size_t chunkBytes = array->unpackedChunkBytes(); chunkBytes > 0) {
        // Parts that are read in turn often share a chunk, which should be unpacked once.
        const Hdf5Handle access = m_state->own(H5Pcopy(*m_state->access));
        m_state->checked(H5Pset_chunk_cache(*access, 521, (4 << 20) + (2 * chunkBytes), 1));
        array.reset();
        array = std::make_shared<Hdf5Array>(m_state, openWith(*access));
    }
    return StoredArray(array);
}

std::optional<StoredArray> Hdf5File::attribute(const QString& owner, const QString& name) const
{
    const auto lock = lockHdf5();
    const Hdf5Handle object = open(owner);
    const QByteArray key = name.toUtf8();
    if (m_state->checked(H5Aexists(*object, key.constData())) == 0)
        return std::nullopt;
    return StoredArray(
        std::make_shared<Hdf5Array>(m_state, m_state->own(H5Aopen(*object, key.constData(), H5P_DEFAULT))));
}

Hdf5Handle Hdf5File::properties(std::int64_t kind) const
{
    Hdf5Handle list = m_state->own(H5Pcreate(kind));
    if (kind == H5P_LINK_CREATE) {
        m_state->checked(H5Pset_char_encoding(*list, H5T_CSET_UTF8));
    } else {
        m_state->checked(H5Pset_obj_track_times(*list, false)); // The same content gives the same bytes.
    }
    return list;
}

void Hdf5File::createGroup(const QString& name)
{
    const auto lock = lockHdf5();
    if (name.isEmpty() || hasLink(name))
        return;
    createGroup(name.section(u'/', 0, -2));
    m_state->own(H5Gcreate2(*m_state->file, name.toUtf8().constData(), *properties(H5P_LINK_CREATE),
                            *properties(H5P_GROUP_CREATE), H5P_DEFAULT));
}

Hdf5Handle Hdf5File::create(const QString& name, std::int64_t type, const std::vector<std::int64_t>& shape)
{
    createGroup(name.section(u'/', 0, -2));
    const Hdf5Handle layout = properties(H5P_DATASET_CREATE);
    const bool chunked = !shape.empty() && StoredArray::productOf(shape) > 0;
    if (chunked) {
        std::vector<hsize_t> chunk(shape.begin(), shape.end());
        chunk.front() = rowsPerChunk(shape);
        m_state->checked(H5Pset_chunk(*layout, static_cast<int>(chunk.size()), chunk.data()));
        if (H5Tis_variable_str(type) <= 0) { // Of such strings, only the addresses would be compressed.
            m_state->checked(H5Pset_shuffle(*layout));
            m_state->checked(H5Pset_deflate(*layout, 1));
        }
    }
    const Hdf5Handle space = m_state->own(createSpace(shape, chunked && shape.size() == 1));
    return m_state->own(H5Dcreate2(*m_state->file, name.toUtf8().constData(), type, *space,
                                   *properties(H5P_LINK_CREATE), *layout, *m_state->access));
}

void Hdf5File::writeRows(std::int64_t dataset, std::int64_t type, std::int64_t first,
                         const std::vector<std::int64_t>& shape, const void* values)
{
    if (StoredArray::productOf(shape) == 0)
        return;
    const Hdf5Handle to = m_state->own(H5Dget_space(dataset));
    if (!shape.empty()) {
        const std::vector<hsize_t> extent(shape.begin(), shape.end());
        std::vector<hsize_t> start(shape.size());
        start.front() = first;
        m_state->checked(H5Sselect_hyperslab(*to, H5S_SELECT_SET, start.data(), nullptr, extent.data(), nullptr));
    }
    m_state->checked(H5Dwrite(dataset, type, *m_state->own(createSpace(shape)), *to, H5P_DEFAULT, values));
    m_state->checked(H5Dflush(dataset));
}

void Hdf5File::write(const QString& name, const Hdf5Values& values, const std::function<void()>& poll)
{
    auto lock = lockHdf5();
    const Buffer buffer(values);
    const Hdf5Handle dataset = create(name, *buffer.type, values.shape);
    if (values.shape.empty() || StoredArray::productOf(values.shape) == 0) {
        writeRows(*dataset, *buffer.type, 0, values.shape, buffer.data);
        return;
    }
    const std::int64_t rows = values.shape.front();
    const std::size_t rowBytes = StoredArray::productOf(values.shape) / rows * H5Tget_size(*buffer.type);
    const std::int64_t step = 16 * rowsPerChunk(values.shape);
    std::vector<std::int64_t> part = values.shape;
    for (std::int64_t first = 0; first < rows; first += step) {
        part.front() = std::min(step, rows - first);
        writeRows(*dataset, *buffer.type, first, part, static_cast<const char*>(buffer.data) + (first * rowBytes));
        lock.unlock();
        if (poll)
            poll();
        lock.lock();
    }
}

void Hdf5File::writeTexts(const QString& name, const QStringList& texts)
{
    qsizetype width = 1;
    for (const QString& text : texts)
        width = std::max(width, text.toUtf8().size());
    QByteArray bytes;
    for (const QString& text : texts)
        bytes += text.toUtf8().leftJustified(width, '\0');
    const auto lock = lockHdf5();
    const Hdf5Handle type = m_state->own(H5Tcopy(H5T_C_S1));
    m_state->checked(H5Tset_size(*type, width));
    m_state->checked(H5Tset_strpad(*type, H5T_STR_NULLPAD));
    writeRows(*create(name, *type, {texts.size()}), *type, 0, {texts.size()}, bytes.constData());
}

void Hdf5File::append(const QString& name, const Hdf5Values& values)
{
    const auto lock = lockHdf5();
    if (!hasLink(name)) {
        write(name, values);
        return;
    }
    const Buffer buffer(values);
    const Hdf5Handle dataset = open(name);
    const std::int64_t first = m_state->checked(H5Sget_simple_extent_npoints(*m_state->own(H5Dget_space(*dataset))));
    const hsize_t length = first + StoredArray::productOf(values.shape);
    m_state->checked(H5Dset_extent(*dataset, &length));
    writeRows(*dataset, *buffer.type, first, values.shape, buffer.data);
}

void Hdf5File::writeAttribute(const QString& owner, const QString& name, const Hdf5Values& values)
{
    const auto lock = lockHdf5();
    const Buffer buffer(values);
    const Hdf5Handle space = m_state->own(createSpace(values.shape));
    const Hdf5Handle attribute = m_state->own(
        H5Acreate2(*open(owner), name.toUtf8().constData(), *buffer.type, *space, H5P_DEFAULT, H5P_DEFAULT));
    if (StoredArray::productOf(values.shape) > 0)
        m_state->checked(H5Awrite(*attribute, *buffer.type, buffer.data));
}

void Hdf5File::flush()
{
    const auto lock = lockHdf5();
    m_state->checked(H5Fflush(*m_state->file, H5F_SCOPE_LOCAL));
}

} // namespace tissuary
