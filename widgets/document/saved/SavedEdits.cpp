#include "widgets/document/saved/SavedEdits.h"

#include "core/project/PackedValues.h"
#include "widgets/document/ListEdits.h"
#include <QBitArray>
#include <QColor>
#include <QJsonArray>
#include <cmath>

namespace tissuary {
namespace {

QJsonObject toJson(const Selection& selection, int observationCount)
{
    QBitArray bits(selection.isEmpty() ? 0 : observationCount);
    for (int i = 0; i < bits.size(); ++i)
        bits[i] = selection.contains(i);
    return {{"label", selection.label()},
            {"members", QString::fromLatin1(QByteArray(bits.bits(), (bits.size() + 7) / 8).toBase64())}};
}

Selection selectionFrom(const QJsonValue& json, int observationCount)
{
    const QByteArray bytes = QByteArray::fromBase64(json["members"].toString().toLatin1());
    if (bytes.size() != (observationCount + 7) / 8)
        return {};
    const QBitArray bits = QBitArray::fromBits(bytes.constData(), observationCount);
    std::vector<bool> members(observationCount);
    for (int i = 0; i < observationCount; ++i)
        members[i] = bits[i];
    return Selection(std::move(members), json["label"].toString());
}

/// Exact, and a third of the size of decimals.
QString encoded(const std::vector<double>& numbers)
{
    return QString::fromLatin1(packNumbers(numbers).toBase64());
}

/// Empty unless all are finite.
std::vector<double> decoded(const QJsonValue& json)
{
    auto numbers = unpackNumbers<double>(QByteArray::fromBase64(json.toString().toLatin1()));
    return std::ranges::all_of(numbers, [](double value) { return std::isfinite(value); }) ? numbers
                                                                                           : std::vector<double>();
}

QString encoded(const std::vector<QPointF>& points)
{
    std::vector<double> numbers;
    for (const QPointF& point : points)
        numbers.insert(numbers.end(), {point.x(), point.y()});
    return encoded(numbers);
}

std::vector<QPointF> pointsFrom(const QJsonValue& json)
{
    const std::vector<double> numbers = decoded(json);
    std::vector<QPointF> points;
    for (std::size_t at = 1; at < numbers.size(); at += 2)
        points.emplace_back(numbers[at - 1], numbers[at]);
    return points;
}

QJsonObject toJson(const RegionEntry& entry)
{
    const Region& region = entry.region;
    QJsonArray rings;
    for (const Ring& ring : region.shape.rings())
        rings << encoded(ring);
    return {{"section", entry.section},
            {"class", region.className},
            {"name", region.name},
            {"note", region.note},
            {"locked", region.locked},
            {"colour", region.colour != 0 ? QColor(region.colour).name() : QString()},
            {"rings", rings}};
}

Region regionFrom(const QJsonValue& json)
{
    std::vector<Ring> rings;
    for (const QJsonValue each : json["rings"].toArray())
        rings.push_back(pointsFrom(each));
    const QColor colour = QColor::fromString(json["colour"].toString());
    return {Shape::ofRings(rings),
            json["class"].toString(),
            json["name"].toString(),
            json["note"].toString(),
            colour.isValid() ? colour.rgb() : 0,
            json["locked"].toBool()};
}

QString scanKey(int section)
{
    return "scan " + QString::number(section);
}

QJsonObject toJson(int section, const Scan& scan)
{
    std::vector<double> landmarks;
    for (const auto& [from, to] : scan.landmarks)
        landmarks.insert(landmarks.end(), {from.x(), from.y(), to.x(), to.y()});
    const Affine& placed = scan.placed;
    QJsonArray channels;
    for (const Channel& channel : scan.channels)
        channels << QJsonObject{{"name", channel.name},
                                {"colour", static_cast<int>(channel.colour)},
                                {"shown", channel.shown},
                                {"low", channel.low},
                                {"high", channel.high}};
    return {{"section", section},
            {"placed", encoded(std::vector{placed.m11, placed.m12, placed.m21, placed.m22, placed.dx, placed.dy})},
            {"landmarks", encoded(landmarks)},
            {"channels", channels},
            {"cropped", !scan.asInVersion2}};
}

Scan scanFrom(const QJsonValue& json, const QMap<QString, FileReference>& references)
{
    Scan scan;
    scan.asInVersion2 = !json["cropped"].toBool();
    if (const QString key = scanKey(json["section"].toInt()); references.contains(key))
        scan.file = references[key];
    if (const std::vector<double> m = decoded(json["placed"]); m.size() == 6 && m[0] * m[3] != m[1] * m[2])
        scan.placed = {m[0], m[1], m[2], m[3], m[4], m[5]};
    for (const QJsonValue channel : json["channels"].toArray())
        scan.channels.push_back({channel["name"].toString(), static_cast<std::uint32_t>(channel["colour"].toInt()),
                                 channel["shown"].toBool(), channel["low"].toDouble(), channel["high"].toDouble()});
    const std::vector<double> numbers = decoded(json["landmarks"]);
    for (std::size_t at = 3; at < numbers.size(); at += 4)
        scan.landmarks.push_back({{numbers[at - 3], numbers[at - 2]}, {numbers[at - 1], numbers[at]}});
    return scan;
}

} // namespace

QJsonArray toJson(const QualityLimits& limits)
{
    QJsonArray json;
    for (const Limits& each : limits)
        json << QJsonObject{{"low", each.low}, {"high", each.high}};
    return json;
}

QualityLimits limitsFrom(const QJsonValue& json)
{
    QualityLimits limits;
    for (int measure = 0; Limits& each : limits) {
        each = {json[measure]["low"].toDouble(each.low), json[measure]["high"].toDouble(each.high)};
        ++measure;
    }
    return limits;
}

void saveEdits(const DataEntry& entry, ProjectContent::SavedData& data)
{
    const int count = entry.dataset->observationCount();
    QJsonArray scans;
    for (const auto& [section, scan] : entry.scans) {
        scans << toJson(section, scan);
        if (scan.file)
            data.references[scanKey(section)] = *scan.file;
    }
    QJsonArray regions;
    for (const RegionEntry& region : entry.regions)
        regions << toJson(region);
    QJsonArray measurements;
    for (const Measurement& each : entry.measurements)
        measurements << QJsonObject{{"section", each.section},
                                    {"ruler", each.isRuler},
                                    {"class", each.className},
                                    {"points", encoded(each.points)}};
    data.state["measurements"] = measurements;
    QJsonArray selections;
    for (const Selection& selection : entry.selections)
        selections << toJson(selection, count);
    QJsonArray lists;
    for (const GeneList& list : entry.geneLists)
        lists << QJsonObject{{"name", list.name},
                             {"genes", QJsonArray::fromStringList(genesOf(list, entry.dataset->features))}};
    // JSON writes an infinite limit as null.

    data.state["scans"] = scans;
    data.state["regions"] = regions;
    data.state["selection"] = toJson(entry.selection, count);
    data.state["selections"] = selections;
    data.state["geneLists"] = lists;
    data.state["geneList"] = entry.currentList;
    data.state["limits"] = toJson(entry.limits);
    data.state["edited"] = entry.edited;
}

void restoreEdits(const ProjectContent::SavedData& data, DataEntry& entry)
{
    const QJsonObject& state = data.state;
    const Dataset& dataset = *entry.dataset;
    const auto hasSection = [&](const QJsonValue& json) {
        return json["section"].toInt(-1) >= 0 && json["section"].toInt() < std::ssize(dataset.sections);
    };
    for (const QJsonValue scan : state["scans"].toArray()) {
        if (hasSection(scan))
            entry.scans[scan["section"].toInt()] = scanFrom(scan, data.references);
    }
    for (const QJsonValue region : state["regions"].toArray()) {
        if (hasSection(region))
            entry.regions.emplace_back(regionFrom(region), region["section"].toInt(), dataset);
    }
    for (const QJsonValue each : state["measurements"].toArray()) {
        if (const std::vector<QPointF> points = pointsFrom(each["points"]); hasSection(each) && !points.empty())
            entry.measurements.push_back(
                {each["section"].toInt(), each["ruler"].toBool(), each["class"].toString(), points});
    }
    entry.selection = selectionFrom(state["selection"], dataset.observationCount());
    for (const QJsonValue selection : state["selections"].toArray())
        entry.selections.push_back(selectionFrom(selection, dataset.observationCount()));
    for (const QJsonValue list : state["geneLists"].toArray())
        entry.geneLists.emplace_back(list["name"].toString(), list["genes"].toVariant().toStringList(),
                                     dataset.features);
    entry.currentList = state["geneList"].toInt();
    entry.limits = limitsFrom(state["limits"]);
    entry.edited = state["edited"].toBool();
}

} // namespace tissuary
