#include "core/io/anndata/Ngff.h"

#include "core/io/ImageFile.h"

#include <QJsonArray>
#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <map>

namespace tissuary::ngff {
namespace {

constexpr double mostPixels = 250e6;

QJsonValue descriptionOf(const ZarrStore& store, const QString& element)
{
    const QJsonValue attributes = store.attributes(element);
    const QJsonValue pyramids =
        attributes["ome"].isObject() ? attributes["ome"]["multiscales"] : attributes["multiscales"];
    return pyramids.isArray() ? pyramids[0] : attributes;
}

qsizetype axisIn(const QJsonValue& system, const QString& name)
{
    const QJsonArray axes = system["axes"].toArray();
    const auto found =
        std::find_if(axes.begin(), axes.end(), [&](const QJsonValue& axis) { return axis["name"].toString() == name; });
    return found != axes.end() ? found - axes.begin() : static_cast<qsizetype>(name == u"y");
}

/// A step of a sequence may leave its axes to the `whole`.
Affine affineOf(const QJsonValue& map, const QJsonValue& whole, int depth)
{
    const QJsonValue named = map["input"].isObject() ? map : whole;
    const qsizetype x = axisIn(named["input"], "x");
    const qsizetype y = axisIn(named["input"], "y");
    const QString type = map["type"].toString();
    const QJsonValue values = map[type];
    if (type == u"scale")
        return {.m11 = values[x].toDouble(1), .m22 = values[y].toDouble(1)};
    if (type == u"translation")
        return {.dx = values[x].toDouble(), .dy = values[y].toDouble()};
    if (type == u"affine") {
        const QJsonArray toX = values[axisIn(named["output"], "x")].toArray();
        const QJsonArray toY = values[axisIn(named["output"], "y")].toArray();
        return {toX.at(x).toDouble(),
                toY.at(x).toDouble(),
                toX.at(y).toDouble(),
                toY.at(y).toDouble(),
                toX.at(toX.size() - 1).toDouble(),
                toY.at(toY.size() - 1).toDouble()};
    }
    Affine all;
    for (const QJsonValue step : depth < 8 ? map["transformations"].toArray() : QJsonArray())
        all = all.then(affineOf(step, named, depth + 1));
    return all;
}

/// The largest first.
std::vector<StoredArray> levelsOf(const ZarrStore& store, const QString& element, std::size_t rank)
{
    std::vector<StoredArray> levels;
    for (const QJsonValue level : descriptionOf(store, element)["datasets"].toArray()) {
        if (const StoredArray array = store.array(element + u'/' + level["path"].toString());
            array.shape().size() == rank && array.size() > 0 && array.isNumeric())
            levels.push_back(array);
    }
    return levels;
}

double pixelsOf(const StoredArray& level)
{
    return static_cast<double>(level.shape().back() * level.shape()[level.shape().size() - 2]);
}

double whiteOf(const cv::Mat1f& plane)
{
    std::vector<float> some;
    for (std::size_t at = 0; at < plane.total(); at += 1 + (plane.total() / 100'000))
        some.push_back(plane[0][at]);
    const auto bright = some.begin() + (std::ssize(some) * 999 / 1000);
    std::ranges::nth_element(some, bright);
    return *bright > 0 ? *bright : 1;
}

} // namespace

QMap<QString, Affine> placementsOf(const ZarrStore& store, const QString& element)
{
    QMap<QString, Affine> placements;
    for (const QJsonValue map : descriptionOf(store, element)["coordinateTransformations"].toArray())
        placements.insert(map["output"]["name"].toString(map["output"].toString()), affineOf(map, map, 0));
    return placements;
}

bool addImage(const ZarrStore& store, const QString& element, Section& section, const Progress& progress)
{
    const std::vector<StoredArray> levels = levelsOf(store, element, 3);
    auto level = std::ranges::find_if(levels, [](const StoredArray& each) {
        return std::max(each.shape()[1], each.shape()[2]) <= longestImageSidePx * 3 / 4;
    });
    if (levels.empty() || pixelsOf(levels.back()) > mostPixels)
        return false;
    level -= level == levels.end() ? 1 : 0;
    const cv::Size whole(static_cast<int>(level->shape()[2]), static_cast<int>(level->shape()[1]));
    const int reduction = 1 + ((std::max(whole.width, whole.height) - 1) / longestImageSidePx);
    Image image{
        .width = std::max(1, whole.width / reduction), .height = std::max(1, whole.height / reduction), .rgb = {}};
    image.rgb.resize(std::size_t{3} * image.width * image.height);
    std::vector<cv::Mat1f> planes;
    double brightest = 0;
    for (int channel = 0; channel < std::min<std::int64_t>(3, level->rowCount()); ++channel) {
        progress.throwIfCancelled();
        cv::Mat1f plane(whole);
        level->readRows(channel, 1, plane[0]);
        cv::patchNaNs(plane);
        cv::resize(plane, planes.emplace_back(), {image.width, image.height}, 0, 0, cv::INTER_AREA);
        brightest = std::max(brightest, cv::norm(planes.back(), cv::NORM_INF));
    }
    const bool trueColour = level->rowCount() == 3 && level->kind() == StoredArray::Kind::Integer && brightest <= 255;
    for (int channel = 0; channel < std::ssize(planes); ++channel) {
        // The first stain is that of the nuclei, and is shown in blue.
        cv::Mat bytes;
        planes[channel].convertTo(bytes, CV_8U, trueColour ? 1 : 255 / whiteOf(planes[channel]));
        cv::Mat3b pixels(image.height, image.width, reinterpret_cast<cv::Vec3b*>(image.rgb.data()));
        cv::insertChannel(bytes, pixels, trueColour ? channel : 2 - channel);
    }
    section.imageScale = image.width / static_cast<double>(levels.front().shape()[2]);
    section.image = std::make_shared<const Image>(std::move(image));
    return true;
}

Outlines outlinesOfLabels(const ZarrStore& store, const QString& element, QStringList& ids, const Progress& progress)
{
    const std::vector<StoredArray> levels = levelsOf(store, element, 2);
    const auto level =
        std::ranges::find_if(levels, [](const StoredArray& each) { return pixelsOf(each) <= mostPixels; });
    Outlines outlines;
    if (level == levels.end())
        return outlines;
    cv::Mat1i labels(static_cast<int>(level->shape()[0]), static_cast<int>(level->shape()[1]));
    level->readRows(0, labels.rows, labels[0]);
    std::map<int, cv::Rect> boxes;
    for (int y = 0; y < labels.rows; ++y) {
        progress.throwIfCancelled();
        for (int x = 0, end = 0; x < labels.cols; x = end) {
            end = static_cast<int>(std::find_if(labels[y] + x, labels[y] + labels.cols,
                                                [own = labels(y, x)](int other) { return other != own; }) -
                                   labels[y]);
            if (labels(y, x) > 0)
                boxes[labels(y, x)] |= cv::Rect(x, y, end - x, 1);
        }
    }
    const double scale = static_cast<double>(levels.front().rowCount()) / labels.rows;
    for (const auto& [label, box] : boxes) {
        progress.throwIfCancelled();
        std::vector<std::vector<cv::Point>> contours;
        cv::findContours(labels(box) == label, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE, box.tl());
        Outlines::Rings rings;
        for (const std::vector<cv::Point>& contour : contours)
            std::ranges::transform(contour, std::back_inserter(rings.emplace_back()),
                                   [scale](const cv::Point& px) { return QPointF(px.x + 0.5, px.y + 0.5) * scale; });
        outlines.add(rings);
        ids << QString::number(label);
    }
    return outlines;
}

} // namespace tissuary::ngff
