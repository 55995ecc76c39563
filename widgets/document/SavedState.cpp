#include "widgets/document/SavedState.h"

#include "widgets/document/Variables.h"
#include <QBitArray>
#include <QColor>
#include <QJsonArray>

namespace tissuary {
namespace {

const std::vector<std::pair<QString, bool Appearance::*>> switches{
    {"spots", &Appearance::spotsVisible}, {"filled", &Appearance::filled},
    {"outlined", &Appearance::outlined},  {"territories", &Appearance::territories},
    {"trueSize", &Appearance::trueSize},  {"landmarks", &Appearance::landmarks}};

const std::vector<std::pair<QString, double Appearance::*>> levels{{"spotOpacity", &Appearance::spotOpacity},
                                                                   {"imageOpacity", &Appearance::imageOpacity}};

QJsonObject toJson(const Appearance& appearance)
{
    QJsonObject json;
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
    return appearance;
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
QJsonObject toJson(const QMap<QString, T>& map, Convert convert = {})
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

ProjectContent::SavedResult saved(const ResultEntry& result)
{
    QJsonArray colours;
    for (const auto& [key, colour] : result.colours)
        colours << QJsonObject{{key.first == Named::Part ? QString("part") : QString("group"), key.second},
                               {"colour", colourName(colour)}};
    return {
        result.fitted,
        {{"partNames", toJson(result.names.parts)}, {"groupNames", toJson(result.names.groups)}, {"colours", colours}}};
}

ResultEntry restored(const ProjectContent::SavedResult& saved)
{
    const Names names{mapFrom<QString>(saved.state["partNames"]), mapFrom<QString>(saved.state["groupNames"])};
    ResultEntry result{saved.result, names, std::make_shared<Result>(renamed(*saved.result, names))};
    for (const QJsonValue each : saved.state["colours"].toArray()) {
        const bool part = each["part"].isDouble();
        result.colours[{part ? Named::Part : Named::Group, (part ? each["part"] : each["group"]).toInt()}] =
            colourNamed(each["colour"].toString());
    }
    return result;
}

ProjectContent::SavedData saved(const DataEntry& entry)
{
    ProjectContent::SavedData data{.dataset = entry.dataset};
    for (const ResultEntry& result : entry.results)
        data.results.push_back(saved(result));
    data.state = {{"result", entry.currentResult},
                  {"colouring", keyOf(entry.colouring, entry)},
                  {"relabelled", entry.relabelled},
                  {"selection", toJson(entry.selection, entry.dataset->observationCount())}};
    return data;
}

DataEntry restored(const ProjectContent::SavedData& data)
{
    const QJsonObject& state = data.state;
    DataEntry entry;
    entry.dataset = data.dataset;
    entry.relabelled = state["relabelled"].toBool();
    for (const ProjectContent::SavedResult& result : data.results)
        entry.results.push_back(restored(result));
    const int last = static_cast<int>(entry.results.size()) - 1;
    const int chosen = state["result"].toInt(-1);
    entry.currentResult = chosen >= 0 && chosen <= last ? chosen : last;
    entry.selection = selectionFrom(state["selection"], data.dataset->observationCount());
    entry.colouring = colouringOf(state["colouring"].toString(), entry).value_or(firstColouring(entry));
    return entry;
}

} // namespace

ProjectContent toContent(const DocumentState& state)
{
    ProjectContent content;
    for (const DataEntry& entry : state.entries)
        content.data.push_back(saved(entry));
    content.state = {{"current", state.current},
                     {"appearance", toJson(state.appearance)},
                     {"chosenColours", toJson(state.labelColours.chosen, colourName)},
                     {"givenColours", toJson(state.labelColours.given, colourName)}};
    return content;
}

DocumentState fromContent(const ProjectContent& content)
{
    const QJsonObject& json = content.state;
    DocumentState state{.entries = {},
                        .current = json["current"].toInt(),
                        .appearance = appearanceFrom(json["appearance"]),
                        .labelColours = {mapFrom<QRgb>(json["chosenColours"], colourNamed),
                                         mapFrom<QRgb>(json["givenColours"], colourNamed)}};
    for (const ProjectContent::SavedData& data : content.data)
        state.entries.push_back(restored(data));
    return state;
}

} // namespace tissuary
