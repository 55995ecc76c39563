#include "core/io/r/RTissue.h"

#include "core/data/Columns.h"
#include "core/io/ImageFile.h"
#include "core/io/anndata/Sections.h"
#include "core/io/tables/Ids.h"

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace Qt::StringLiterals;

namespace tissuary::r {
namespace {

/// The cells of an image, and their x and y.
std::pair<QStringList, Axes> positionsOf(const Value& image)
{
    if (const Value& table = image.slot("coordinates"); !table.isNull()) {
        const bool visium = !table["imagecol"].isNull();
        return {table.slot("row.names").texts,
                {table[visium ? u"imagecol"_s : u"x"_s].numbers(), table[visium ? u"imagerow"_s : u"y"_s].numbers()}};
    }
    const Value& centroids = image.slot("boundaries")["centroids"];
    Axes axes = columnsOf(centroids.slot("coords"));
    // Seurat 5.1 to 5.3 called the row x.
    if (!axes.empty() && image.is("VisiumV2") && !image.slot("coords_x_orientation").texts.contains("horizontal"))
        std::swap(axes[0], axes[1]);
    return {centroids.slot("cells").texts, axes};
}

void addPicture(const Value& image, Section& section)
{
    const Value& pixels = image.slot("image");
    const double height = pixels.slot("dim").number(0);
    const double width = pixels.slot("dim").number(1);
    const bool whole = height >= 1 && width >= 1 && std::max(height, width) <= longestImageSidePx &&
                       height * width <= static_cast<double>(pixels.size) && pixels.step == 0;
    // The picture is the small one, unless the user asked for the other.
    const double scale =
        image.slot("scale.factors")[std::max(height, width) > 1200 ? u"hires"_s : u"lowres"_s].number();
    if (!whole || !pixels.isNumeric() || !std::isnormal(scale) || scale < 0)
        return;
    Image picture{.width = static_cast<int>(width), .height = static_cast<int>(height), .rgb = {}};
    std::vector<float> plane(static_cast<std::size_t>(picture.width) * picture.height);
    picture.rgb.resize(3 * plane.size());
    for (std::int64_t channel = 0; channel < 3; ++channel) {
        pixels.read(pixels.size >= 3 * std::ssize(plane) ? channel * std::ssize(plane) : 0, std::ssize(plane),
                    plane.data());
        for (std::size_t at = 0; at < plane.size(); ++at)
            picture.rgb[(3 * ((at % picture.height * picture.width) + (at / picture.height))) + channel] =
                plane[at] > 0 ? qRound(255 * std::min(plane[at], 1.0F)) : 0;
    }
    section.image = std::make_shared<const Image>(std::move(picture));
    section.imageScale = scale;
}

} // namespace

Axes columnsOf(const Value& matrix)
{
    const double rows = matrix.slot("dim").number(0);
    const double columns = matrix.slot("dim").number(1);
    if (!matrix.isNumeric() || rows < 1 || columns < 2 || columns > 200 ||
        rows * columns != static_cast<double>(matrix.size))
        return {};
    Axes axes(static_cast<std::size_t>(columns), std::vector<double>(static_cast<std::size_t>(rows)));
    for (std::int64_t axis = 0; axis < std::ssize(axes); ++axis)
        matrix.read(axis * std::ssize(axes[axis]), std::ssize(axes[axis]), axes[axis].data());
    return axes;
}

void addImages(const Value& images, const QString& path, Counts& counts, const Progress& progress)
{
    Axes positions(2, std::vector<double>(counts.ids.size(), NAN));
    std::vector<int> imageOf(counts.ids.size(), -1);
    for (int image = 0; image < images.names().size(); ++image) {
        const auto [ids, axes] = positionsOf(images.at(image));
        const std::vector<int> matches = matchIds(counts.ids, ids);
        const bool fits = axes.size() >= 2 && std::ssize(axes[0]) == ids.size() && std::ssize(axes[1]) == ids.size();
        for (std::size_t row = 0; fits && row < matches.size(); ++row) {
            // A crop repeats some cells of the whole.
            if (matches[row] >= 0 && imageOf[row] < 0) {
                imageOf[row] = image;
                positions[0][row] = axes[0][matches[row]];
                positions[1][row] = axes[1][matches[row]];
            }
        }
    }
    std::vector<int> placed(imageOf.size());
    std::iota(placed.begin(), placed.end(), 0);
    const Column keys = rowsOf(Column::ofCategories("library_id", imageOf, images.names()), placed);
    if (keys.categories.size() > 1) {
        std::erase_if(counts.annotations.columns, [&](const Column& column) { return column.name == keys.name; });
        counts.annotations.columns.push_back(keys);
    }
    addSamplesAndSections(path, keys.categories.isEmpty() ? Axes() : positions, counts, progress);
    for (Section& section : counts.sections) {
        measureByIds(section, counts.ids[section.observations.front()]);
        addPicture(images.at(imageOf[section.observations.front()]), section);
    }
}

} // namespace tissuary::r
