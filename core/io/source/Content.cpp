#include "core/io/source/Content.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/Workbook.h"

#include "core/io/arrays/ZarrStore.h"
#include "core/io/genome/Fragments.h"
#include <algorithm>

namespace tissuary {
namespace {

/// What to do with a file of a known kind that is not read. Empty for any other.
QString adviceFor(const QString& name, const QByteArray& start)
{
    const auto begins = [&](std::initializer_list<QByteArrayView> marks) {
        return std::ranges::any_of(marks, [&](QByteArrayView mark) { return start.startsWith(mark); });
    };

    if (isNamed(name, R"(.*\.cloupe(\.gz)?)")) {
        return Tr::tr("This is a Loupe Browser file, whose format is not public. Open the Space Ranger or Cell Ranger "
                      "folder that it came from. To bring labels along, export their category from Loupe as CSV and "
                      "add that as annotations.");
    }
    if (begins({"\x89PNG", "\xff\xd8\xff", "II*", "II+", QByteArrayView("MM\0", 3)})) {
        return Tr::tr("This is an image, with no counts. Open the Space Ranger folder, or a count table together with "
                      "its positions and this image.");
    }
    if (begins({"\xd0\xcf\x11\xe0"}) || (begins({"PK"}) && start.contains("opendocument"))) {
        return Tr::tr("This is an old, locked or OpenDocument workbook. Save it as .xlsx with no password, or as CSV.");
    }
    if (isNamed(name, R"(.*\.gtf(\.gz)?)"))
        return Tr::tr(
            "A GTF file names the genes of other data. Open those, and give this with --aliases, or as the genes of ATAC fragments.");
    if (isNamed(name, R"(.*(peaks?\.bed|\.(narrow|broad)peak|\.(fa|fasta|fna|jaspar|meme))(\.gz)?)")) {
        return Tr::tr(
            "This file goes with ATAC fragments. Open those, and then name it in the form of “Learn what opens chromatin”.");
    }
    if (begins({"PAR1\x15"}))
        return Tr::tr("This is a Parquet table, with no counts. Open the Visium HD or Xenium folder that holds it.");
    return {};
}

} // namespace

Content contentOf(const QString& path)
{
    if (isZarrStore(path))
        return Content::Zarr;
    const QByteArray start = ByteReader(path).read(516);
    if (start.isEmpty())
        throw InputError(path, Tr::tr("The file is empty. Copy or download it again."));
    if (start.mid(257, 5) == "ustar")
        return Content::Archive;
    // MuData writes a block of its own first.
    if (start.startsWith("\x89HDF") || start.mid(512) == "\x89HDF")
        return Content::Hdf5;
    const QString name = QFileInfo(path).fileName();
    // R may pack its files in ways that hide their first bytes.
    if (start.startsWith(QByteArrayView("X\n\0\0", 4)) || start.startsWith("RDX2\n") || start.startsWith("RDX3\n") ||
        isNamed(name, R"(.*\.(rds|rda|rdata)(\.(gz|bz2|xz))?)"))
        return Content::RObject;
    if (const QString advice = adviceFor(name, start); !advice.isEmpty())
        throw InputError(path, advice);
    if (start.startsWith("PK\x03\x04"))
        return isWorkbook(path) ? Content::Table : Content::Archive;
    if (start.mid(4, 6) == "1AY&SY" || start.startsWith("\xfd\x37zXZ"))
        return Content::Archive;
    if (start.toLower().contains("%matrixmarket"))
        return Content::MatrixMarket;
    if (isNamed(name, R"(.*\.(h5|h5ad|h5mu|loom|mtx)(\.gz)?|.*)" + archiveEnding))
        throw InputError(path, Tr::tr("The file is not what its name says it is. Copy or download it again."));
    // Cell Ranger lists every contig in comments at the top.
    return beginsWithFragments(start.startsWith('#') ? ByteReader(path).read(1 << 18) : start) ? Content::Fragments
                                                                                               : Content::Table;
}

} // namespace tissuary
