#include "widgets/document/saved/SavedFigures.h"

#include "widgets/document/saved/SavedEdits.h"
#include "widgets/document/saved/SavedState.h"

namespace tissuary {
namespace {

const QStringList pointNames{"automatic", "vectors", "pixels"};

QJsonObject toJson(const FigurePanel& panel, const std::vector<DataEntry>& entries)
{
    const auto entry = std::ranges::find_if(
        entries, [&panel](const DataEntry& each) { return panel.dataset && each.dataset->id == panel.dataset->id; });
    QJsonArray notes;
    for (const FigurePanel::Note& note : panel.notes)
        notes << QJsonArray{note.text, note.at.x(), note.at.y(), note.tip.x(), note.tip.y()};
    QJsonArray results;
    std::ranges::transform(panel.results.value_or(std::vector<ResultEntry>()), std::back_inserter(results),
                           &ResultEntry::id);
    QByteArray members;
    for (int i = 0; !panel.selection.isEmpty() && i < panel.dataset->observationCount(); ++i)
        members += panel.selection.contains(i) ? '1' : '0';
    return {{"data", entry != entries.end() ? entry - entries.begin() : -1LL},
            {"view", panel.view},
            {"colouring", panel.colouring},
            {"appearance", toJson(panel.appearance)},
            {"shown", QJsonArray{panel.shownPx.width(), panel.shownPx.height()}},
            {"limits", panel.limits ? QJsonValue(toJson(*panel.limits)) : QJsonValue()},
            {"results", panel.results ? QJsonValue(results) : QJsonValue()},
            {"list", panel.list},
            {"genes", panel.genes ? QJsonValue(QJsonArray::fromStringList(*panel.genes)) : QJsonValue()},
            {"selection", QString::fromLatin1(qCompress(members).toBase64())},
            {"cursor", panel.cursor ? QJsonValue(*panel.cursor) : QJsonValue()},
            {"edge", QJsonArray{panel.edge.source, panel.edge.target}},
            {"title", panel.title},
            {"span", panel.span},
            {"heightMm", panel.heightMm ? QJsonValue(*panel.heightMm) : QJsonValue()},
            {"boxed", panel.boxed},
            {"points", pointNames[static_cast<int>(panel.points)]},
            {"notes", notes}};
}

/// Format 2 may name results by their places, or only the one that was current, or an analysis whose result was
/// removed.
std::optional<std::vector<ResultEntry>> resultsFrom(const QJsonValue& json, DataEntry entry,
                                                    const std::vector<ResultEntry>& retired)
{
    std::vector<ResultEntry> results;
    const int current = json["result"].toInt(-1);
    if (!json["results"].isArray()) {
        if (current >= 0 && current < std::ssize(entry.results))
            entry.makeCurrent(current);
        std::erase_if(entry.results, [&json](const ResultEntry& each) {
            return each.fitted->run.command == json["lostRun"].toString();
        });
        return json["result"].isDouble() ? std::optional(entry.showable()) : std::nullopt;
    }
    entry.results.insert(entry.results.end(), retired.begin(), retired.end());
    for (const QJsonValue name : json["results"].toArray()) {
        const auto place =
            name.toInteger(std::ranges::find(entry.results, name.toString(), &ResultEntry::id) - entry.results.begin());
        if (place >= 0 && place < std::ssize(entry.results))
            results.push_back(entry.results[place]);
    }
    return results;
}

FigurePanel panelFrom(const QJsonValue& json, const std::vector<DataEntry>& entries,
                      const std::vector<ResultEntry>& retired)
{
    const int data = json["data"].toInt(-1);
    FigurePanel panel{.dataset = data >= 0 && data < std::ssize(entries) ? entries[data].dataset : nullptr,
                      .view = json["view"].toObject(),
                      .colouring = json["colouring"].toString(),
                      .appearance = appearanceFrom(json["appearance"]),
                      .shownPx = {json["shown"][0].toInt(), json["shown"][1].toInt()},

                      .list = json["list"].toString(),
                      .edge = {json["edge"][0].toString(), json["edge"][1].toString()},
                      .title = json["title"].toString(),
                      .span = std::clamp(json["span"].toInt(), 1, 12),
                      .boxed = json["boxed"].toBool(true),
                      .points = static_cast<FigurePanel::Points>(
                          std::max<qsizetype>(0, pointNames.indexOf(json["points"].toString())))};
    if (panel.dataset)
        panel.results = resultsFrom(json, entries[data], retired);
    if (json["limits"].isArray())
        panel.limits = limitsFrom(json["limits"]);
    if (json["genes"].isArray())
        panel.genes = json["genes"].toVariant().toStringList();
    if (json["heightMm"].isDouble())
        panel.heightMm = json["heightMm"].toDouble();
    if (json["cursor"].isDouble())
        panel.cursor = json["cursor"].toDouble();
    if (const QByteArray members = qUncompress(QByteArray::fromBase64(json["selection"].toString().toLatin1()));
        panel.dataset && members.size() == panel.dataset->observationCount())
        panel.selection =
            Selection::where(panel.dataset->observationCount(), [&members](int i) { return members[i] == '1'; }, {});
    for (const QJsonValue note : json["notes"].toArray())
        panel.notes.push_back(
            {note[0].toString(), {note[1].toDouble(), note[2].toDouble()}, {note[3].toDouble(), note[4].toDouble()}});
    return panel;
}

} // namespace

QJsonArray figuresToJson(const DocumentState& state)
{
    QJsonArray json;
    for (const Figure& figure : state.figures.all) {
        QJsonArray panels;
        for (const FigurePanel& panel : figure.panels)
            panels << toJson(panel, state.entries);
        json << QJsonObject{{"name", figure.name},       {"journal", toJson(figure.journal)},
                            {"widthMm", figure.widthMm}, {"rowMm", figure.rowMm},
                            {"columns", figure.columns}, {"textPt", figure.textPt},
                            {"dpi", figure.dpi},         {"sharedLegends", figure.sharedLegends},
                            {"panels", panels}};
    }
    return json;
}

std::vector<Figure> figuresFrom(const QJsonArray& json, const std::vector<DataEntry>& entries,
                                const std::vector<ResultEntry>& retired)
{
    std::vector<Figure> figures;
    for (const QJsonValue each : json) {
        Figure& figure = figures.emplace_back(Figure{each["name"].toString(), journalFrom(each["journal"])});
        figure.widthMm = each["widthMm"].toDouble(figure.widthMm);
        figure.rowMm = each["rowMm"].toDouble(figure.rowMm);
        figure.columns = std::clamp(each["columns"].toInt(figure.columns), 1, 12);
        figure.textPt = each["textPt"].toDouble(figure.textPt);
        figure.dpi = each["dpi"].toInt(figure.dpi);
        figure.sharedLegends = each["sharedLegends"].toBool(true);
        for (const QJsonValue panel : each["panels"].toArray())
            figure.panels.push_back(panelFrom(panel, entries, retired));
    }
    return figures;
}

} // namespace tissuary
