#include "core/io/Inspect.h"

#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/io/arrays/TreeCounts.h"
#include "core/io/genome/Transcripts.h"
#include "core/io/source/Content.h"
#include "core/io/source/FileNames.h"
#include "core/io/source/Folders.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/Records.h"
#include "core/io/tables/TableKind.h"

#include <algorithm>

namespace tissuary {
namespace {

constexpr int previewRows = 20;
constexpr int previewColumns = 12;
constexpr std::int64_t mostCellsLookedAt = 1'000'000;

Orientation guessOrientation(TableReader& table)
{
    const QStringList header = alignedHeader(table);
    for (int left = headerRowOf(table); left >= 0; --left)
        table.next();
    QStringList rowNames;
    std::int64_t cells = 0;
    while (cells < mostCellsLookedAt && table.next()) {
        // Row numbers may come before the names.
        rowNames << table.text(looksLikeNumber(table.text(0)) && !looksLikeNumber(table.text(1)) ? 1 : 0);
        cells += table.size();
    }
    return guessGenesIn(rowNames, header.mid(1), header.front(),
                        cells < mostCellsLookedAt ? 1 : std::max(table.fraction(), 1e-6));
}

void inspectTable(const QString& path, Inspection& inspection, Progress& progress)
{
    TableReader table(path, progress);
    const QStringList header = alignedHeader(table);
    if (header.isEmpty())
        throw InputError(path, Tr::tr("The file holds no table. Check that it was saved completely."));
    inspection.kind = isNamed(path, R"(.*\.gmt(\.gz)?)") ? Inspection::Kind::GeneSets : kindOfTable(table);
    const std::vector<QStringList>& rows = table.preview();
    const auto first = rows.begin() + headerRowOf(table);
    inspection.preview.assign(first, first + std::min<std::ptrdiff_t>(previewRows + 1, rows.end() - first));
    inspection.preview.front() = header;
    const qsizetype width = std::ranges::max(inspection.preview, {}, &QStringList::size).size();
    for (QStringList& row : inspection.preview)
        row.resize(std::min<qsizetype>(width, previewColumns));
    const Orientation guess = guessOrientation(table);
    inspection.genesIn = guess.genesIn;
    inspection.genesInIsSure = guess.isSure || inspection.kind != Inspection::Kind::CountTable;
}

} // namespace

Inspection inspect(const QString& path, Progress& progress)
{
    progress.beginStage(Tr::tr("Looking at the files"), 1);
    const Findings findings = findMatrices(path, {.path = path}, progress);
    Inspection inspection;
    inspection.choices = findings.choices;
    const QString& first = findings.paths.front();
    if (!QFileInfo(first).isDir() && isGtf(first)) {
        inspection.kind = Inspection::Kind::GeneAliases;
        return inspection;
    }
    const Content content = contentOf(first);
    if (content == Content::Zarr || (content == Content::Hdf5 && !ByteReader(first).isPacked()))
        std::ranges::copy(treeChoices(first), std::back_inserter(inspection.choices));
    if (content == Content::Table && !QFileInfo(path).isDir())
        inspectTable(first, inspection, progress);
    std::erase_if(inspection.choices, [](const OpenChoice& choice) { return choice.options.size() < 2; });
    return inspection;
}

} // namespace tissuary
