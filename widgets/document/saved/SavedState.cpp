#include "widgets/document/saved/SavedState.h"

#include "widgets/document/Variables.h"
#include "widgets/document/saved/SavedEdits.h"
#include "widgets/document/saved/SavedFigures.h"
#include <QColor>
#include <QJsonArray>
#include <span>

namespace tissuary {
namespace {

const std::vector<std::pair<QString, bool Appearance::*>> switches{{"spots", &Appearance::spotsVisible},
                                                                   {"filled", &Appearance::filled},
                                                                   {"outlined", &Appearance::outlined},
                                                                   {"territories", &Appearance::territories},
                                                                   {"trueSize", &Appearance::trueSize},
                                                                   {"landmarks", &Appearance::landmarks},
                                                                   {"regions", &Appearance::regionsVisible},
                                                                   {"regionsFilled", &Appearance::regionsFilled},
                                                                   {"regionNames", &Appearance::regionNames},
                                                                   {"showNuclei", &Appearance::nucleiVisible},
                                                                   {"showTranscripts", &Appearance::transcriptsVisible},
                                                                   {"overview", &Appearance::overview},
                                                                   {"linkedSections", &Appearance::linkedSections},
                                                                   {"highOnTop", &Appearance::highOnTop}};

const std::vector<std::pair<QString, double Appearance::*>> levels{{"spotOpacity", &Appearance::spotOpacity},
                                                                   {"imageOpacity", &Appearance::imageOpacity}};

// In the order of their enumerations.
const QStringList mapNames{"automatic", "viridis", "magma", "cividis", "blues", "blueRed"};
const QStringList channelNames{"all", "haematoxylin", "eosin"};

template <typename Enum>
Enum enumNamed(const QStringList& names, const QJsonValue& name)
{
    return static_cast<Enum>(std::max<qsizetype>(0, names.indexOf(name.toString())));
}

QString colourName(QRgb colour)
{
    return QColor(colour).name();
}

QRgb colourNamed(const QString& name)
{
    return QColor::fromString(name).rgb();
}

template <typename T, typename Convert = std::identity>
QJsonObject mapToJson(const QMap<QString, T>& map, Convert convert = {})
{
    QJsonObject json;
    for (auto each = map.begin(); each != map.end(); ++each)
        json[each.key()] = convert(*each);
    return json;
}

template <typename T, typename Convert = std::identity>
QMap<QString, T> mapFrom(const QJsonValue& json, Convert convert = {})
{
    QMap<QString, T> map;
    const QJsonObject object = json.toObject();
    for (auto each = object.begin(); each != object.end(); ++each)
        map[each.key()] = convert(each->toString());
    return map;
}

ProjectContent::SavedResult saved(const ResultEntry& result)
{
    QJsonArray colours;
    for (const auto& [key, colour] : result.colours)
        colours << QJsonObject{{key.first == Named::CellState ? QString("part") : QString("group"), key.second},
                               {"colour", colourName(colour)}};
    return {result.fitted,
            {{"partNames", mapToJson(result.names.parts)},
             {"groupNames", mapToJson(result.names.groups)},
             {"colours", colours},
             {"id", result.id},
             {"title", result.names.title},
             {"turn", result.turn}}};
}

ResultEntry restored(const ProjectContent::SavedResult& saved, int latestTurn)
{
    const Names names{mapFrom<QString>(saved.state["partNames"]), mapFrom<QString>(saved.state["groupNames"]),
                      saved.state["title"].toString()};
    ResultEntry result(saved.result, names);
    result.id = saved.state["id"].toString(result.id);
    // A result that a command has added has no turn yet, and comes up first.
    result.turn = std::min(saved.state["turn"].toInt(latestTurn), latestTurn);
    for (const QJsonValue each : saved.state["colours"].toArray()) {
        const bool part = each["part"].isDouble();
        result.colours[{part ? Named::CellState : Named::Group, (part ? each["part"] : each["group"]).toInt()}] =
            colourNamed(each["colour"].toString());
    }
    return result;
}

/// Those that panels show, and that have since been revised or removed.
void addResultsOfPanels(DataEntry& entry, const Figures& figures)
{
    for (const Figure& figure : figures.all) {
        for (const FigurePanel& panel : figure.panels) {
            for (const ResultEntry& result : panel.results.value_or(std::vector<ResultEntry>())) {
                if (panel.dataset && panel.dataset->id == entry.dataset->id &&
                    std::ranges::count(entry.results, result.id, &ResultEntry::id) == 0)
                    entry.results.push_back(result);
            }
        }
    }
}

ProjectContent::SavedData saved(const DataEntry& entry)
{
    ProjectContent::SavedData data{.dataset = entry.dataset};
    for (const ResultEntry& result : entry.results)
        data.results.push_back(saved(result));
    data.state = {{"colouring", keyOf(entry.colouring, entry)}};
    if (entry.cursor)
        data.state["cursor"] = *entry.cursor;
    saveEdits(entry, data);
    return data;
}

DataEntry restored(const ProjectContent::SavedData& data, std::vector<ResultEntry>& retired, Progress& progress)
{
    const QJsonObject& state = data.state;
    DataEntry entry;
    entry.dataset = data.dataset;
    int latestTurn = 0;
    for (const ProjectContent::SavedResult& result : data.results)
        latestTurn = std::max(latestTurn, std::min(result.state["turn"].toInt(), 1 << 30));
    for (const ProjectContent::SavedResult& result : data.results)
        (result.state["onlyInFigures"].toBool() ? retired : entry.results).push_back(restored(result, latestTurn + 1));
    entry.quality = std::make_shared<Quality>(measureQuality(*entry.dataset, progress));
    restoreEdits(data, entry);
    if (state["cursor"].isDouble())
        entry.cursor = state["cursor"].toDouble();
    entry.colouring = colouringOf(state["colouring"].toString(), entry).value_or(firstColouring(entry));
    return entry;
}

} // namespace

QJsonObject toJson(const Appearance& appearance)
{
    const ScaleStyle& scale = appearance.scale;
    QJsonObject json{{"pointSize", appearance.pointSize},
                     {"map", mapNames[static_cast<int>(scale.map)]},
                     {"clipPercent", scale.clipPercent},
                     {"limits", scale.limits ? QJsonArray{scale.limits->first, scale.limits->second} : QJsonArray()},
                     {"limitsLocked", scale.locked},
                     {"brightness", appearance.image.brightness},
                     {"contrast", appearance.image.contrast},
                     {"channel", channelNames[static_cast<int>(appearance.image.channel)]}};
    for (const auto& [name, setting] : switches)
        json[name] = appearance.*setting;
    for (const auto& [name, setting] : levels)
        json[name] = appearance.*setting;
    return json;
}

Appearance appearanceFrom(const QJsonValue& json)
{
    Appearance appearance;
    for (const auto& [name, setting] : switches)
        appearance.*setting = json[name].toBool(appearance.*setting);
    for (const auto& [name, setting] : levels)
        appearance.*setting = std::clamp(json[name].toDouble(appearance.*setting), 0.0, 1.0);
    appearance.pointSize = std::clamp(json["pointSize"].toDouble(1), 0.1, 10.0);
    appearance.scale = {enumNamed<ColourMap>(mapNames, json["map"]),
                        std::clamp(json["clipPercent"].toDouble(1), 0.0, 50.0),
                        {},
                        json["limitsLocked"].toBool()};
    if (const std::pair limits(json["limits"][0].toDouble(), json["limits"][1].toDouble());
        limits.first < limits.second)
        appearance.scale.limits = limits;
    appearance.image = {std::clamp(json["brightness"].toDouble(), -1.0, 1.0),
                        std::clamp(json["contrast"].toDouble(), -1.0, 1.0),
                        enumNamed<ImageAdjustment::Channel>(channelNames, json["channel"])};
    return appearance;
}

ProjectContent toContent(const DocumentState& state)
{
    ProjectContent content;
    for (DataEntry entry : state.entries) {
        const std::size_t listed = entry.results.size();
        addResultsOfPanels(entry, state.figures);
        content.data.push_back(saved(entry));
        for (ProjectContent::SavedResult& result : std::span(content.data.back().results).subspan(listed))
            result.state["onlyInFigures"] = true;
    }
    content.state = {{"current", state.current},
                     {"figures", figuresToJson(state)},
                     {"appearance", toJson(state.appearance)},
                     {"chosenColours", mapToJson(state.labelColours.chosen, colourName)},
                     {"givenColours", mapToJson(state.labelColours.given, colourName)}};
    return content;
}

DocumentState fromContent(const ProjectContent& content, Progress& progress)
{
    const QJsonObject& json = content.state;
    DocumentState state{.entries = {},
                        .current = json["current"].toInt(),
                        .appearance = appearanceFrom(json["appearance"]),
                        .labelColours = {mapFrom<QRgb>(json["chosenColours"], colourNamed),
                                         mapFrom<QRgb>(json["givenColours"], colourNamed)}};
    std::vector<ResultEntry> retired;
    for (const ProjectContent::SavedData& data : content.data)
        state.entries.push_back(restored(data, retired, progress));
    // A project from the command line opens as its result would have arrived in the window.
    if (!json.contains("appearance"))
        state.appearance.territories = std::ranges::any_of(state.entries, [](const DataEntry& entry) {
            return entry.result() && suitsTerritories(*entry.result(), *entry.dataset);
        });
    state.figures.all = figuresFrom(json["figures"].toArray(), state.entries, retired);
    return state;
}

} // namespace tissuary
