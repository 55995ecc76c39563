#include "core/io/hdf5/Hdf5File.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <QScopeGuard>
#include <hdf5.h>
#include <mutex>

namespace tissuary {
namespace {

static_assert(std::is_same_v<hid_t, std::int64_t>);

/// Deflate shrinks data about a thousand times at best, so a file that claims more is lying.
constexpr double greatestCompression = 1100;
constexpr hsize_t valuesPerRead = hsize_t{1} << 22;

std::unique_lock<std::recursive_mutex> lockLibrary()
{
    static std::recursive_mutex mutex;
    std::unique_lock lock(mutex);
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr); // Thread-safe builds keep this setting for each thread.
    return lock;
}

/// Owns an identifier of any kind.
class Handle {
public:
    explicit Handle(hid_t id) : m_id(id) {}
    Q_DISABLE_COPY_MOVE(Handle)
    ~Handle()
    {
        const auto lock = lockLibrary();
        H5Idec_ref(m_id);
    }
    hid_t operator*() const { return m_id; }

private:
    hid_t m_id;
};

template <typename T>
hid_t nativeType()
{
    if constexpr (std::is_same_v<T, float>)
        return H5T_NATIVE_FLOAT;
    else
        return sizeof(T) == sizeof(std::int32_t) ? H5T_NATIVE_INT32 : H5T_NATIVE_INT64;
}

} // namespace

Hdf5File::Hdf5File(const QString& path, Mode mode) : m_path(path), m_mode(mode)
{
    const auto lock = lockLibrary();
    const Handle access(H5Pcreate(H5P_FILE_ACCESS));
    // Locks fail on many network drives, and files are never changed in place.
    H5Pset_file_locking(*access, false, true);
    const QByteArray name = path.toUtf8();
    m_file = checked(mode == Mode::Read ? H5Fopen(name.constData(), H5F_ACC_RDONLY, *access)
                                        : H5Fcreate(name.constData(), H5F_ACC_TRUNC, H5P_DEFAULT, *access));
}

Hdf5File::~Hdf5File()
{
    const auto lock = lockLibrary();
    H5Fclose(m_file);
}

std::int64_t Hdf5File::checked(std::int64_t status) const
{
    if (status >= 0)
        return status;
    if (m_mode == Mode::Create)
        throw InputError(m_path, Tr::tr("The file cannot be written. Check that the disk has room."));
    throw InputError(m_path, Tr::tr("The HDF5 file is cut off or damaged. Copy or download it again."));
}

std::size_t Hdf5File::checkedLength(std::int64_t dataset) const
{
    const Handle space(checked(H5Dget_space(dataset)));
    const Handle type(checked(H5Dget_type(dataset)));
    const std::int64_t length = checked(H5Sget_simple_extent_npoints(*space));
    const double claimedBytes = static_cast<double>(length) * static_cast<double>(H5Tget_size(*type));
    const bool plausible = claimedBytes <= greatestCompression * static_cast<double>(QFileInfo(m_path).size());
    return checked(plausible && H5Sget_simple_extent_ndims(*space) == 1 ? length : -1);
}

bool Hdf5File::contains(const QString& name) const
{
    const auto lock = lockLibrary();
    return H5Lexists(m_file, name.toUtf8().constData(), H5P_DEFAULT) > 0;
}

QStringList Hdf5File::members(const QString& group) const
{
    const auto lock = lockLibrary();
    QStringList names;
    const auto add = [](hid_t, const char* name, const H5L_info_t*, void* list) -> herr_t {
        static_cast<QStringList*>(list)->append(QString::fromUtf8(name));
        return 0;
    };
    checked(H5Literate_by_name(m_file, group.toUtf8().constData(), H5_INDEX_NAME, H5_ITER_INC, nullptr, add, &names,
                               H5P_DEFAULT));
    return names;
}

template <typename T>
std::vector<T> Hdf5File::readNumbers(const QString& name, const std::function<void(double)>& checkpoint) const
{
    auto lock = lockLibrary();
    const Handle dataset(checked(H5Dopen2(m_file, name.toUtf8().constData(), H5P_DEFAULT)));
    const Handle fileSpace(checked(H5Dget_space(*dataset)));
    std::vector<T> values(checkedLength(*dataset));
    for (hsize_t start = 0; start < values.size(); start += valuesPerRead) {
        const hsize_t count = std::min<hsize_t>(valuesPerRead, values.size() - start);
        const Handle memorySpace(checked(H5Screate_simple(1, &count, nullptr)));
        checked(H5Sselect_hyperslab(*fileSpace, H5S_SELECT_SET, &start, nullptr, &count, nullptr));
        checked(H5Dread(*dataset, nativeType<T>(), *memorySpace, *fileSpace, H5P_DEFAULT, &values[start]));
        lock.unlock();
        if (checkpoint)
            checkpoint(static_cast<double>(start + count) / static_cast<double>(values.size()));
        lock.lock();
    }
    return values;
}

QStringList Hdf5File::readTexts(const QString& name) const
{
    const auto lock = lockLibrary();
    const Handle dataset(checked(H5Dopen2(m_file, name.toUtf8().constData(), H5P_DEFAULT)));
    const Handle type(checked(H5Dget_type(*dataset)));
    const std::size_t count = checkedLength(*dataset);
    checked(H5Tget_class(*type) == H5T_STRING ? 0 : -1);
    QStringList texts;
    if (count == 0)
        return texts;
    if (H5Tis_variable_str(*type) > 0) {
        std::vector<char*> pointers(count);
        const auto release = qScopeGuard([&] { std::ranges::for_each(pointers, H5free_memory); });
        checked(H5Dread(*dataset, *type, H5S_ALL, H5S_ALL, H5P_DEFAULT, static_cast<void*>(pointers.data())));
        for (const char* text : pointers)
            texts << QString::fromUtf8(text);
        return texts;
    }
    const std::size_t width = H5Tget_size(*type);
    std::vector<char> bytes(count * width);
    checked(H5Dread(*dataset, *type, H5S_ALL, H5S_ALL, H5P_DEFAULT, bytes.data()));
    for (std::size_t at = 0; at < bytes.size(); at += width)
        texts << QString::fromUtf8(&bytes[at], static_cast<qsizetype>(qstrnlen(&bytes[at], width))).trimmed();
    return texts;
}

void Hdf5File::write(const QString& name, std::int64_t type, const void* values, std::size_t count)
{
    const hsize_t length = count;
    const Handle space(checked(H5Screate_simple(1, &length, nullptr)));
    const Handle link(checked(H5Pcreate(H5P_LINK_CREATE)));
    checked(H5Pset_create_intermediate_group(*link, 1));
    const Handle layout(checked(H5Pcreate(H5P_DATASET_CREATE)));
    checked(H5Pset_obj_track_times(*layout, false));
    if (const hsize_t chunk = std::min<hsize_t>(length, 1 << 16); chunk > 0) {
        checked(H5Pset_chunk(*layout, 1, &chunk));
        checked(H5Pset_shuffle(*layout));
        checked(H5Pset_deflate(*layout, 1));
    }
    const Handle dataset(
        checked(H5Dcreate2(m_file, name.toUtf8().constData(), type, *space, *link, *layout, H5P_DEFAULT)));
    if (count > 0)
        checked(H5Dwrite(*dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values));
    checked(H5Dflush(*dataset));
}

template <typename T>
void Hdf5File::writeNumbers(const QString& name, const std::vector<T>& values)
{
    const auto lock = lockLibrary();
    write(name, nativeType<T>(), values.data(), values.size());
}

void Hdf5File::writeTexts(const QString& name, const QStringList& texts)
{
    qsizetype width = 1;
    for (const QString& text : texts)
        width = std::max(width, text.toUtf8().size());
    QByteArray bytes;
    for (const QString& text : texts)
        bytes += text.toUtf8().leftJustified(width, '\0');
    const auto lock = lockLibrary();
    const Handle type(checked(H5Tcopy(H5T_C_S1)));
    checked(H5Tset_size(*type, width));
    checked(H5Tset_strpad(*type, H5T_STR_NULLPAD));
    write(name, *type, bytes.constData(), texts.size());
}

void Hdf5File::flush()
{
    const auto lock = lockLibrary();
    checked(H5Fflush(m_file, H5F_SCOPE_LOCAL));
}

template std::vector<float> Hdf5File::readNumbers(const QString&, const std::function<void(double)>&) const;
template std::vector<std::int32_t> Hdf5File::readNumbers(const QString&, const std::function<void(double)>&) const;
template std::vector<std::int64_t> Hdf5File::readNumbers(const QString&, const std::function<void(double)>&) const;
template void Hdf5File::writeNumbers(const QString&, const std::vector<float>&);
template void Hdf5File::writeNumbers(const QString&, const std::vector<std::int32_t>&);
template void Hdf5File::writeNumbers(const QString&, const std::vector<std::int64_t>&);

} // namespace tissuary
