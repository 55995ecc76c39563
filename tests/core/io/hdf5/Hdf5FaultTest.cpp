#include "core/io/hdf5/Hdf5Library.h"
#include "tests/core/io/hdf5/Hdf5Fixtures.h"

#include <array>
#include <cmath>

extern "C" {
#include <lzf.h>
}

using namespace tissuary;
using namespace tissuary::testing;

namespace {

constexpr std::array<hsize_t, 2> smallShape{3, 2};

/// A file with three cells and two genes, whose X `addMatrix` makes through the library's own calls.
QString withMatrix(const QString& path, const std::function<void(hid_t file, hid_t layout)>& addMatrix)
{
    makeAnnData(path, [](AnnDataFile& made) { made.addNames(); });
    const Hdf5Handle file(H5Fopen(qPrintable(path), H5F_ACC_RDWR, H5P_DEFAULT));
    addMatrix(*file, *Hdf5Handle(H5Pcreate(H5P_DATASET_CREATE)));
    return path;
}

Hdf5Handle spaceOf(const std::array<hsize_t, 2>& shape)
{
    return Hdf5Handle(H5Screate_simple(2, shape.data(), nullptr));
}

Hdf5Handle createMatrix(hid_t file, hid_t layout, const std::array<hsize_t, 2>& shape = smallShape)
{
    return Hdf5Handle(H5Dcreate2(file, "X", H5T_NATIVE_FLOAT, *spaceOf(shape), H5P_DEFAULT, layout, H5P_DEFAULT));
}

/// X is one chunk, which claims to have gone through `filter`.
QString withPackedChunk(const QString& path, H5Z_filter_t filter, const QByteArray& chunk)
{
    return withMatrix(path, [&](hid_t file, hid_t layout) {
        const std::array<unsigned, 3> parameters{4, 261, 6 * sizeof(float)};
        const std::array<hsize_t, 2> origin{};
        H5Pset_chunk(layout, 2, smallShape.data());
        // The library creates nothing with a filter that can only unpack.
        const H5Z_class2_t packing{.version = H5Z_CLASS_T_VERS,
                                   .id = filter,
                                   .encoder_present = 1,
                                   .decoder_present = 1,
                                   .name = nullptr,
                                   .can_apply = nullptr,
                                   .set_local = nullptr,
                                   .filter = [](unsigned, std::size_t, const unsigned*, std::size_t, std::size_t*,
                                                void**) { return std::size_t{0}; }};
        if (H5Zfilter_avail(filter) > 0)
            H5Zregister(&packing);
        H5Pset_filter(layout, filter, H5Z_FLAG_OPTIONAL, parameters.size(), parameters.data());
        H5Dwrite_chunk(*createMatrix(file, layout), H5P_DEFAULT, 0, origin.data(), chunk.size(), chunk.data());
        H5Fflush(file, H5F_SCOPE_LOCAL);
        registerFilters();
    });
}

} // namespace

class Hdf5FaultTest : public QObject {
    Q_OBJECT

private slots:
    void lzfIsUnpackedAndOtherFiltersAreNamed()
    {
        const Scratch scratch;
        const std::array<float, 6> values{7, 0, 7, 0, 7, 0};
        QByteArray packed(64, 0);
        packed.resize(lzf_compress(values.data(), sizeof(values), packed.data(), 64));
        QVERIFY(!packed.isEmpty() && packed.size() < 24);
        const QString path = scratch.path("a.h5ad");
        QCOMPARE(denseOf(*countsOf({.path = withPackedChunk(path, 32000, packed)}).matrix), (Dense(3, {7, 0})));
        VERIFY_REFUSED(countsOf({.path = withPackedChunk(path, 32000, "\xff\xff\xff")}), "cut off or damaged");
        VERIFY_REFUSED(countsOf({.path = withPackedChunk(path, 32000, "\x01xx")}), "cut off or damaged");
        VERIFY_REFUSED(countsOf({.path = withPackedChunk(path, 32001, packed)}), "compressed with Blosc, which");
    }

    void offsetsThatFallOrEndEarlyAreRefused()
    {
        const Scratch scratch;
        const auto read = [&](const std::vector<std::int64_t>& offsets, std::int64_t index = 1, double value = 2) {
            return countsOf({.path = makeAnnData(scratch.path("a.h5ad"), [&](AnnDataFile& made) {
                                 made.addNames();
                                 made.addSparse("X", "csr_matrix", offsets, {0, index, 1}, {1, value, 3});
                             })});
        };
        QCOMPARE(denseOf(*read({0, 1, 2, 3}).matrix), (Dense{{1, 0}, {0, 2}, {0, 3}}));
        VERIFY_REFUSED(read({0, 2, INT32_MIN, 3}), "indptr");
        VERIFY_REFUSED(read({0, 1, 2, 2}), "indptr");
        VERIFY_REFUSED(read({0, 1, 2, 3 + (std::int64_t{1} << 32)}), "indptr");
        VERIFY_REFUSED(read({0, 1, 3}), "contradict");
        VERIFY_REFUSED(read({0, 1, 2, 3}, 1 + (std::int64_t{1} << 32)), "contradict");
        VERIFY_REFUSED(read({0, 1, 2, 3}, -1), "contradict");
        VERIFY_REFUSED(read({0, 1, 2, 3}, 1, NAN), "missing or infinite");
    }

    void labelsThatContradictAreRefused()
    {
        const Scratch scratch;
        for (const Column& column :
             {Column::ofCategories("type", {0, 1, 2}, {"T", "B"}), Column::ofNumbers("n", {1})}) {
            const QString path = makeAnnData(scratch.path("a.h5ad"), [&](AnnDataFile& made) {
                made.addNames({column});
                made.addDense("X", Dense(3, {1, 2}));
            });
            VERIFY_REFUSED(countsOf({.path = path}), "contradict");
        }
    }

    void cutOffFilesAreRefused()
    {
        const Scratch scratch;
        makeAnnData(scratch.path("a.h5ad"), [](AnnDataFile& made) {
            made.addNames();
            made.addDense("X", Dense(3, {1, 2}));
        });
        const QByteArray bytes = scratch.read("a.h5ad");
        for (qsizetype size = 8; size < bytes.size(); size += 251)
            VERIFY_REFUSED(countsOf({.path = scratch.write("cut.h5ad", bytes.first(size))}),
                           "cut.h5ad: The HDF5 file is cut off");
    }

    void damagedStringsAreRefused()
    {
        const Scratch scratch;
        makeAnnData(scratch.path("a.h5ad"), [](AnnDataFile& made) {
            made.addNames();
            made.addDense("X", Dense(3, {1, 2}));
        });
        // The number of a string in the heap, and then its size, which comes just before it.
        const qsizetype gene = scratch.read("a.h5ad").indexOf(QByteArray::fromHex("0200000000000000") + "G2");
        QVERIFY(gene > 0);
        for (const qsizetype at : {gene - 8, gene - 7, gene, gene + 3, gene + 7}) {
            QByteArray bytes = scratch.read("a.h5ad");
            bytes[at] = 0x7f;
            VERIFY_REFUSED(countsOf({.path = scratch.write("b.h5ad", bytes)}), "cut off or damaged");
        }
    }

    void hugeClaimsAreRefused()
    {
        const Scratch scratch;
        for (const hsize_t side : {hsize_t{2'000}, hsize_t{2'000'000'000}}) {
            const QString path = withMatrix(scratch.path("a.h5ad"), [&](hid_t file, hid_t layout) {
                H5Pset_chunk(layout, 2, smallShape.data());
                createMatrix(file, layout, {side, side});
            });
            VERIFY_REFUSED(countsOf({.path = path}), "claims far more data");
        }
    }

    void otherFilesAreNeverReached()
    {
        const Scratch scratch;
        const QByteArray other = makeAnnData(scratch.path("other.h5ad"), [](AnnDataFile& made) {
                                     made.addDense("X", Dense(3, {1, 2}));
                                 }).toUtf8();
        const std::vector<std::function<void(hid_t, hid_t)>> ways{
            [&](hid_t file, hid_t) { H5Lcreate_external(other.data(), "X", file, "X", H5P_DEFAULT, H5P_DEFAULT); },
            [&](hid_t file, hid_t) {
                H5Lcreate_external(other.data(), "/", file, "door", H5P_DEFAULT, H5P_DEFAULT);
                H5Lcreate_soft("/door/X", file, "X", H5P_DEFAULT, H5P_DEFAULT);
            },
            [&](hid_t file, hid_t layout) {
                H5Pset_external(layout, other.data(), 0, 6 * sizeof(float));
                createMatrix(file, layout);
            },
            [&](hid_t file, hid_t layout) {
                H5Pset_virtual(layout, *spaceOf(smallShape), other.data(), "X", *spaceOf(smallShape));
                createMatrix(file, layout);
            }};
        for (const auto& way : ways)
            VERIFY_REFUSED(countsOf({.path = withMatrix(scratch.path("a.h5ad"), way)}), "data in other files");
    }

    void linksInACircleAreRefused()
    {
        const Scratch scratch;
        const auto circle = [](hid_t file, hid_t) { H5Lcreate_soft("/X", file, "X", H5P_DEFAULT, H5P_DEFAULT); };
        VERIFY_REFUSED(countsOf({.path = withMatrix(scratch.path("a.h5ad"), circle)}), "damaged");
    }
};

TISSUARY_TEST(Hdf5FaultTest)
#include "Hdf5FaultTest.moc"
