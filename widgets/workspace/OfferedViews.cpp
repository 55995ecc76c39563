#include "widgets/workspace/OfferedViews.h"

#include "core/data/Tr.h"
#include "widgets/document/Variables.h"
#include "widgets/theme/Controls.h"
#include "widgets/workspace/Tabs.h"
#include "widgets/workspace/ViewKinds.h"

#include <QJsonArray>

namespace tissuary {
namespace {

bool hasMap(const DataEntry& entry)
{
    return !entry.dataset->embeddings.empty() || entry.preview || entry.piece(&ResultLayout::embedding) != nullptr;
}

} // namespace

QString placeKindOf(const DataEntry& entry)
{
    if (!entry.dataset->sections.empty())
        return "tissue";
    return hasMap(entry) ? QString("embedding") : QString("scatter");
}

std::vector<QJsonObject> viewsIn(const QJsonObject& layout, const DataEntry& entry)
{
    std::vector<QJsonObject> views;
    for (const QJsonValue part : layout["parts"].toArray())
        std::ranges::move(viewsIn(part.toObject(), entry), std::back_inserter(views));
    if (views.empty())
        views.emplace_back(layout)["view"] = layout["view"] == "place" ? placeKindOf(entry) : layout["view"];
    return views;
}

QMap<QString, QJsonObject> offeredViews(const DataEntry& entry)
{
    QMap<QString, QJsonObject> offered;
    const QStringList tabs = offeredTabs(entry);
    for (const Tab& tab : allTabs()) {
        for (const QJsonObject& view : tabs.contains(tab.id) ? viewsIn(tab.layout, entry) : std::vector<QJsonObject>())
            offered[view["view"].toString()] = view["settings"].toObject();
    }
    const auto has = [&entry](DataEntry::Role role) { return entry.piece(role) != nullptr; };
    const bool genes = entry.hasValues();
    const bool lists =
        has(&ResultLayout::markers) || (entry.geneList() != nullptr && !entry.geneList()->features.empty());
    const bool states = has(&ResultLayout::shares) && entry.dataset->kind() == DataKind::Spots;
    const auto labels = std::ranges::count(variablesOf(entry), true, &Variable::categorical);
    const bool tissue = !entry.dataset->sections.empty();
    // These draw on the data and on any result, whatever the tabs hold.
    for (const auto& [kind, shows] : std::initializer_list<std::pair<QString, bool>>{
             {"tissue", tissue},
             {"embedding", hasMap(entry)},
             {"composition", genes && (states || (labels > 1 && (entry.groups() != nullptr ||
                                                                 entry.dataset->kind() != DataKind::Spots)))},
             {"states", states},
             {"archetypes", states && has(&ResultLayout::landmarks)},
             {"regions", !entry.regions.empty()},
             {"dots", genes && lists},
             {"heat", genes && lists},
             {"violins", genes},
             {"scatter", genes},
             {"histogram", genes}}) {
        if (shows)
            offered[kind] = {};
        else
            offered.remove(kind);
    }
    for (const auto& [kind, role] : {std::pair(QString("curve"), &ResultLayout::curve),
                                     {"table", &ResultLayout::table},
                                     {"cube", &ResultLayout::tensor}}) {
        if (const ResultPtr result = entry.result(role); result && !offered.contains(kind))
            offered[kind] = {{"result", result->run.command}};
    }
    return offered;
}

void offerViews(QMenu& menu, const DataEntry& entry, const QString& current,
                const std::function<void(const QString&, const QJsonObject&)>& choose)
{
    constexpr int mostInMenu = 12;
    const QMap<QString, QJsonObject> offered = offeredViews(entry);
    QMenu* into = &menu;
    for (int listed = 0; const ViewKind& kind : viewKinds()) {
        if (!offered.contains(kind.id))
            continue;
        if (into->actions().size() == mostInMenu - 1 && listed + 1 < offered.size())
            into = into->addMenu(Tr::tr("More"));
        addChoice(*into, kind.title, kind.id == current,
                  [choose, id = kind.id, settings = offered[kind.id]] { choose(id, settings); });
        ++listed;
    }
}

} // namespace tissuary
