#include "core/io/anndata/Sections.h"

#include "core/data/Tr.h"
#include "core/data/tissue/SectionGeometry.h"
#include "core/io/ImageFile.h"
#include "core/io/anndata/AnnDataKeys.h"

#include <QLineF>
#include <QRegularExpression>
#include <QSet>
#include <algorithm>
#include <cmath>
#include <numbers>

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

constexpr std::int64_t mostImagePixels = 1'000'000'000;
constexpr qsizetype mostSamples = 10'000;

std::optional<double> positiveAt(const ArrayTree& file, const QString& path)
{
    if (!file.isArray(path))
        return std::nullopt;
    const StoredArray array = file.array(path);
    const double value = array.isNumeric() && array.size() == 1 ? array.numbers<double>().front() : 0;
    return value > 0 && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Whether a column sorts every row into one of several samples.
bool namesSamples(const Column& column)
{
    QStringList names = textsOf(column);
    names.removeDuplicates();
    return names.size() > 1 && names.size() <= mostSamples && !names.contains(QString()) &&
           (names.size() < column.size() || column.type == Column::Type::Category);
}

const Column* columnByName(const Table& table, bool hasPositions)
{
    QStringList names{"library_id", "sample", "sample_id", "sampleid", "sample_name", "orig.ident"};
    if (hasPositions) // Sections share their coordinates, and would otherwise be drawn on top of each other.
        names += {"section", "section_id", "slide", "slide_id", "slice", "batch"};
    for (const QString& name : std::as_const(names)) {
        if (const Column* column = findAny(table, {name}); column && namesSamples(*column))
            return column;
    }
    return nullptr;
}

/// The column whose values are most often keys of `uns/spatial`, or null.
const Column* columnOfLibraries(const Table& table, const QStringList& libraries)
{
    const QSet<QString> keys(libraries.begin(), libraries.end());
    const Column* best = nullptr;
    std::ptrdiff_t mostMatches = 0;
    for (const Column& column : table.columns) {
        if (keys.isEmpty() || (column.type != Column::Type::Category && column.type != Column::Type::Text))
            continue;
        const auto matches =
            std::ranges::count_if(textsOf(column), [&](const QString& key) { return keys.contains(key); });
        if (matches > mostMatches || (matches > 0 && matches == mostMatches && column.name == u"library_id")) {
            best = &column;
            mostMatches = matches;
        }
    }
    return best;
}

/// Whether many rows have the place of an earlier one in their group: on the array, if that is known.
bool areStacked(const Axes& positions, const Table& table, const Column* groups)
{
    const bool onArray = table.has({"array_col", "array_row"}, {"array_col", "array_row"});
    const std::vector<double>& xs =
        onArray ? static_cast<const std::vector<double>&>(table.column("array_col").numbers) : positions[0];
    const std::vector<double>& ys =
        onArray ? static_cast<const std::vector<double>&>(table.column("array_row").numbers) : positions[1];
    std::vector<std::tuple<int, double, double>> places;
    for (std::size_t row = 0; row < xs.size(); ++row) {
        if (std::isfinite(xs[row] + ys[row]))
            places.emplace_back(groups ? groups->codes[row] : 0, xs[row], ys[row]);
    }
    std::ranges::sort(places);
    const std::size_t repeats = std::ranges::unique(places).size();
    return repeats > 0 && (groups ? 1000 : 10) * repeats > xs.size();
}

/// If spots lie on top of each other, the coarsest grouping that takes them apart. Otherwise null.
const Column* columnThatUnstacks(const Axes& positions, const Table& table, QStringList& notes)
{
    if (positions.empty() || !areStacked(positions, table, nullptr))
        return nullptr;
    const Column* best = nullptr;
    qsizetype fewest = std::ssize(positions[0]) / 4;
    for (const Column& column : table.columns) {
        if (const Column groups = asCategories(column);
            groups.categories.size() < fewest && namesSamples(column) && !areStacked(positions, table, &groups)) {
            best = &column;
            fewest = groups.categories.size();
        }
    }
    notes
        << (best
                ? Tr::tr("Spots lie on top of each other, so the column \"%1\" was taken to name their sections.")
                      .arg(best->name)
                : Tr::tr(
                      "Many spots lie on top of each other. If they are of several sections, add a column library_id to obs."));
    return best;
}

/// The distance between spots, if `array_row` and `array_col` place them on Visium's hexagonal grid.
std::optional<double> visiumPitchPx(const Section& section, const Table& table)
{
    const Column* rows = table.find("array_row");
    const Column* columns = table.find("array_col");
    if (!rows || !columns || rows->numbers.empty() || columns->numbers.empty())
        return std::nullopt;
    std::vector<QPointF> grid;
    for (const int row : section.observations) {
        if (std::fmod(rows->numbers[row] + columns->numbers[row], 2) != 0)
            return std::nullopt;
        grid.emplace_back(columns->numbers[row] / 2, rows->numbers[row] * std::numbers::sqrt3 / 2);
    }
    double pixels = 0;
    double steps = 0;
    for (std::size_t i = 0; i < grid.size(); ++i) {
        pixels += QLineF(section.fullResPx.front(), section.fullResPx[i]).length();
        steps += QLineF(grid.front(), grid[i]).length();
    }
    if (!(pixels > 0 && steps > 0))
        return std::nullopt;
    for (std::size_t i = 1; i < grid.size(); ++i) {
        const double expected = QLineF(grid[i - 1], grid[i]).length();
        const double found = QLineF(section.fullResPx[i - 1], section.fullResPx[i]).length() * steps / pixels;
        if (std::abs(found - expected) > 0.1 + (0.03 * expected))
            return std::nullopt;
    }
    return pixels / steps;
}

void measureLibrary(const ArrayTree& file, const QString& library, const Table& annotations, Section& section)
{
    const std::optional<double> diameter = positiveAt(file, library + annDataKeys::diameter);
    section.umPerFullResPx = positiveAt(file, library + annDataKeys::micronsPerPixel);
    if (const std::optional<double> pitch = positiveAt(file, library + annDataKeys::pitch); pitch && diameter) {
        section.pitchFullResPx = *pitch;
        section.spotDiameterFullResPx = *diameter;
    } else if (const std::optional<double> visium = visiumPitchPx(section, annotations)) {
        section.pitchFullResPx = *visium;
        section.spotDiameterFullResPx = 0.55 * *visium;
        section.umPerFullResPx = 100 / *visium;
    } else {
        const double nearest = medianPitch(section.fullResPx);
        section.pitchFullResPx = nearest > 0 ? nearest : diameter.value_or(1);
        section.spotDiameterFullResPx =
            std::min(section.pitchFullResPx, diameter.value_or(0.8 * section.pitchFullResPx));
    }
}

/// Reads height x width, grey or with channels, averaging squares of `reduction` pixels a side.
Image readPixels(const StoredArray& array, int reduction, const Progress& progress)
{
    const std::int64_t width = array.shape()[1];
    const std::int64_t channels = array.size() / array.rowCount() / width;
    Image image{.width = static_cast<int>(width / reduction),
                .height = static_cast<int>(array.rowCount() / reduction),
                .rgb = {}};
    std::vector<float> sums(std::size_t{3} * image.width * image.height);
    const std::int64_t height = std::int64_t{image.height} * reduction;
    const std::int64_t step =
        std::min(array.rowsPerChunk() * (1 + (64 / array.rowsPerChunk())), 1 + ((1 << 24) / width));
    std::vector<float> strip(std::min(step, height) * width * channels);
    for (std::int64_t y = 0; y < height; ++y) {
        progress.throwIfCancelled();
        if (y % step == 0)
            array.readRows(y, std::min(step, height - y), strip.data());
        const float* from = &strip[(y % step) * width * channels];
        float* to = &sums[y / reduction * image.width * 3];
        for (int x = 0; x < image.width * reduction; ++x, from += channels) {
            for (int channel = 0; channel < 3; ++channel)
                to[(x / reduction * 3) + channel] += from[channels < 3 ? 0 : channel];
        }
    }
    // Fractions run from 0 to 1, and deeper pictures are scaled to their brightest pixel.
    const auto area = static_cast<float>(reduction * reduction);
    const float brightest = std::ranges::max(sums) / area;
    const float white = array.kind() == StoredArray::Kind::Real && brightest <= 1.5 ? 1 : std::max(255.0F, brightest);
    image.rgb.resize(sums.size());
    std::ranges::transform(sums, image.rgb.begin(), [factor = 255 / white / area](float sum) {
        return static_cast<std::uint8_t>(sum > 0 ? std::min(255.0F, (sum * factor) + 0.49F) : 0);
    });
    return image;
}

void addLibraryImage(const ArrayTree& file, const QString& library, Section& section, QStringList& notes,
                     const Progress& progress)
{
    QStringList keys = QStringList{"hires", "lowres"} + file.members(library + "/images");
    keys.removeDuplicates();
    bool unscaled = false;
    for (const QString& key : std::as_const(keys)) {
        if (!file.isArray(library + "/images/" + key))
            continue;
        const StoredArray array = file.array(library + "/images/" + key);
        const std::vector<std::int64_t>& shape = array.shape();
        if (!array.isNumeric() || array.size() == 0 || !(shape.size() == 2 || (shape.size() == 3 && shape[2] <= 4)))
            continue;
        const auto reduction = static_cast<int>(1 + ((std::max(shape[0], shape[1]) - 1) / longestImageSidePx));
        if (shape[0] * shape[1] > mostImagePixels || std::min(shape[0], shape[1]) < reduction) {
            notes << Tr::tr("An image is too large to be shown. Save it with under a billion pixels.");
            continue;
        }
        const std::optional<double> scale = positiveAt(file, library + "/scalefactors/tissue_" + key + "_scalef");
        unscaled = !scale;
        if (scale) {
            section.image = std::make_shared<Image>(readPixels(array, reduction, progress));
            section.imageScale = *scale / reduction;
            return;
        }
    }
    if (unscaled)
        notes << Tr::tr("An image is not shown, because its scale factor is missing from uns/spatial.");
}

/// A section for each category of `keys`, or a single one. Their names are the keys.
std::vector<Section> sectionsByKey(const Axes& positions, const std::optional<Column>& keys, const QString& onlyKey)
{
    std::vector<Section> sections;
    for (const QString& key : keys ? keys->categories : QStringList{onlyKey})
        sections.emplace_back().name = key;
    for (std::size_t row = 0; row < positions[0].size(); ++row) {
        const int code = keys ? keys->codes[row] : 0;
        if (code >= 0 && std::isfinite(positions[0][row]) && std::isfinite(positions[1][row])) {
            sections[code].observations.push_back(static_cast<int>(row));
            sections[code].fullResPx.emplace_back(positions[0][row], positions[1][row]);
        }
    }
    std::erase_if(sections, [](const Section& section) { return section.observations.empty(); });
    return sections;
}

void addSections(const ArrayTree& file, const Axes& positions, const std::optional<Column>& keys,
                 const QStringList& libraries, Counts& counts, const Progress& progress)
{
    counts.sections = sectionsByKey(positions, keys, libraries.size() == 1 ? libraries.front() : QString());
    qsizetype unplaced = counts.ids.size();
    bool anyLibraryUsed = false;
    for (Section& section : counts.sections) {
        const bool known = libraries.contains(section.name);
        const QString library = known ? "uns/spatial/" + section.name : u"uns/spatial/no library"_s;
        measureLibrary(file, library, counts.annotations, section);
        addLibraryImage(file, library, section, counts.notes, progress);
        if (const QString name = textAt(file, library + annDataKeys::sectionName); !name.isEmpty())
            section.name = name;
        if (section.name.isEmpty())
            section.name = QFileInfo(file.path()).completeBaseName();
        unplaced -= std::ssize(section.observations);
        anyLibraryUsed = anyLibraryUsed || known;
    }
    if (!libraries.isEmpty() && !anyLibraryUsed) {
        counts.notes << Tr::tr("The images are not shown, because no column of obs says which spot lies on which. Add "
                               "a column library_id with the keys of uns/spatial.");
    }
    if (unplaced > 0) {
        counts.notes << Tr::tr("Spots with no position, which are not drawn on the tissue: %1 of %2.")
                            .arg(QString::number(unplaced), QString::number(counts.ids.size()));
    }
    counts.notes.removeDuplicates();
}

class EmptyTree final : public ArrayTree {
public:
    explicit EmptyTree(QString path) : m_path(std::move(path)) {}

    QString path() const override { return m_path; }
    bool isGroup(const QString& /*name*/) const override { return false; }
    bool isArray(const QString& /*name*/) const override { return false; }
    QStringList members(const QString& /*group*/) const override { return {}; }
    StoredArray array(const QString& /*name*/) const override { throw contradiction(); }
    std::optional<StoredArray> attribute(const QString& /*owner*/, const QString& /*name*/) const override
    {
        return std::nullopt;
    }

private:
    QString m_path;
};

} // namespace

void addSamplesAndSections(const ArrayTree& file, const Axes& positions, Counts& counts, const Progress& progress)
{
    Table& table = counts.annotations;
    QStringList libraries = positions.empty() ? QStringList() : file.members("uns/spatial");
    libraries.removeIf([&](const QString& key) { return !file.isGroup("uns/spatial/" + key); });

    const Column* keys = table.find(textAt(file, annDataKeys::libraryColumn));
    const Column* samples = table.find(textAt(file, annDataKeys::sampleColumn));
    if (!file.contains(annDataKeys::sampleColumn) || (libraries.size() > 1 && !keys)) {
        keys = columnOfLibraries(table, libraries);
        samples = keys && namesSamples(*keys) ? keys : columnByName(table, !positions.empty() && libraries.size() != 1);
        if (!keys && libraries.size() != 1)
            keys = samples;
        if (!keys && libraries.size() != 1)
            keys = samples = columnThatUnstacks(positions, table, counts.notes);
    }
    if (!positions.empty())
        addSections(file, positions, keys ? std::optional(asCategories(*keys)) : std::nullopt, libraries, counts,
                    progress);
    if (samples && namesSamples(*samples)) {
        counts.sampleColumn = samples->name;
        table.columns[samples - table.columns.data()] = asCategories(*samples);
    }
}

void addSamplesAndSections(const QString& path, const Axes& positions, Counts& counts, const Progress& progress)
{
    addSamplesAndSections(EmptyTree(path), positions, counts, progress);
}

void measureByIds(Section& section, const QString& id)
{
    static const QRegularExpression visium(R"([ACGT]{16}-\d|s_(\d+)um_\d)");
    const double nearest = medianPitch(section.fullResPx);
    section.pitchFullResPx = nearest > 0 ? nearest : 1;
    section.spotDiameterFullResPx = 0.8 * section.pitchFullResPx;
    if (const QRegularExpressionMatch match = visium.match(id);
        match.hasMatch() && nearest > 0 && lieOnLattice(section.fullResPx)) {
        const int binUm = match.captured(1).toInt();
        section.umPerFullResPx = (binUm > 0 ? binUm : 100) / nearest;
        section.spotDiameterFullResPx = binUm > 0 ? nearest : 0.55 * nearest;
    }
}

} // namespace tissuary
