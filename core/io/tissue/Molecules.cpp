#include "core/io/tissue/Molecules.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/Batches.h"

#include <QHash>

#include <cmath>

namespace tissuary {
namespace {

void addTable(const QString& path, const Affine& toFullRes, Molecules& molecules, Progress& progress)
{
    constexpr double leastQuality = 20;
    Batches table(path, progress);
    const int gene = table.keys({"featurename", "gene", "genes", "target"});
    const int x = table.numbers({"xlocation", "globalx", "xglobalpx", "x"});
    const int y = table.numbers({"ylocation", "globaly", "yglobalpx", "y"});
    const int quality = table.numbers({"qv"});
    if (std::min({gene, x, y}) < 0)
        throw InputError(
            path,
            Tr::tr(
                "The table has no columns for the gene, x and y of each transcript. Copy it again from the instrument's output."));
    table.read([&](const Table& batch) {
        std::vector<std::vector<float>*> homes;
        for (const QString& name : batch.columns[gene].categories)
            homes.push_back(&molecules[name]);
        const std::vector<int>& codes = batch.columns[gene].codes;
        for (std::size_t row = 0; row < codes.size(); ++row) {
            const QPointF px = toFullRes.map({batch.columns[x].numbers[row], batch.columns[y].numbers[row]});
            if (codes[row] >= 0 && px.manhattanLength() < 1e9 &&
                (quality < 0 || batch.columns[quality].numbers[row] >= leastQuality)) {
                homes[codes[row]]->push_back(static_cast<float>(px.x()));
                homes[codes[row]]->push_back(static_cast<float>(px.y()));
            }
        }
    });
}

} // namespace

std::shared_ptr<const Molecules> moleculesOf(const Section& section, Progress& progress)
{
    const QString& path = section.transcriptsPath;
    if (path.isEmpty())
        return section.transcripts;
    auto molecules = std::make_shared<Molecules>();
    for (const QString& file : QFileInfo(path).isDir() ? entriesLike(path, R"(.*\.parquet)") : QStringList(path))
        addTable(file, section.transcriptsToFullRes, *molecules, progress);
    for (auto& [gene, places] : *molecules)
        places.shrink_to_fit();
    return molecules;
}

} // namespace tissuary
