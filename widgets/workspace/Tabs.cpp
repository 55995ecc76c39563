#include "widgets/workspace/Tabs.h"

#include "core/data/Description.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"

namespace tissuary {
namespace {

std::vector<Tab> dataTabs()
{
    const QJsonObject place = view("place");
    const auto histogram = [](const QString& of) { return view("histogram", {{"of", of}}); };
    return {
        {"tissue", Tr::tr("Tissue"),
         across({view("tissue"), down({view("embedding"), view("composition")})}, {6300, 3700})},
        {"samples", Tr::tr("Samples"),
         across({view("tissue", {{"split", "samples"}}),
                 down({view("embedding", {{"colours", "samples"}, {"names", "none"}}),
                       view("composition", {{"by", "samples"}, {"of", "hubs"}})})},
                {6000, 4000})},
        {"slide", Tr::tr("Slide"), view("tissue")},
        {"regions", Tr::tr("Regions"), down({view("tissue"), view("regions", {{"rows", "each"}})}, {7000, 3000})},
        {"cells", Tr::tr("Cells"), across({place, view("violins")}, {6000, 4000})},
        {"records", Tr::tr("Table"), viewOf("table", "records")},
        {"fragments", Tr::tr("Fragments"), across({histogram("counts"), view("locus")})},
        {"genes", Tr::tr("Genes"),
         down({across({view("dots"), place}, {6000, 4000}), across({view("heat"), view("violins")}, {6000, 4000})})},
        {"quality", Tr::tr("Quality"),
         across({down({histogram("counts"), histogram("detected"), histogram("mitochondrial")}), place})}};
}

/// The layout with each view showing the latest result of that analysis.
QJsonObject boundTo(const QString& command, QJsonObject layout)
{
    QJsonArray parts;
    for (const QJsonValue part : layout.value("parts").toArray())
        parts << boundTo(command, part.toObject());
    QJsonObject settings = layout.value("settings").toObject();
    settings["result"] = command;
    if (parts.isEmpty())
        layout["settings"] = settings;
    else
        layout["parts"] = parts;
    return layout;
}

} // namespace

const std::vector<Tab>& allTabs()
{
    static const std::vector<Tab> all = [] {
        std::vector<Tab> tabs = dataTabs();
        auto place = std::ranges::find(tabs, QString("records"), &Tab::id) - tabs.begin();
        for (const Analysis& analysis : analyses()) {
            for (Tab tab : analysis.presentation.tabs) {
                tab.layout = tab.shared ? tab.layout : boundTo(analysis.command, tab.layout);
                if (std::ranges::count(tabs, tab.id, &Tab::id) == 0)
                    tabs.insert(tab.shared ? tabs.end() : tabs.begin() + place++, tab);
            }
        }
        return tabs;
    }();
    return all;
}

std::vector<const Tab*> tabsOf(const Result& result, const DataEntry& entry)
{
    std::vector<const Tab*> tabs;
    for (const Tab& tab : presentationOf(result).tabs) {
        const auto hasColumn = [&tab](const ResultEntry& other) {
            const Piece* main = other.shown->find(other.shown->layout.table);
            return main != nullptr && main->table.has({tab.beside});
        };
        const bool taken = std::ranges::any_of(
            tabs, [&tab](const Tab* earlier) { return earlier->title == tab.title || earlier->shared; });
        if (!taken && (tab.piece.isEmpty() || result.find(tab.piece) != nullptr) &&
            (!tab.kind || tab.kind == entry.dataset->kind()) &&
            (tab.beside.isEmpty() || entry.latest(hasColumn) != nullptr))
            tabs.push_back(&tab);
    }
    return tabs;
}

QStringList offeredTabs(const DataEntry& entry)
{
    const Dataset& dataset = *entry.dataset;
    // The tabs of data without genes have the keys of their kinds.
    QStringList ids{keywordOf(dataset.kind()).key};
    if (dataset.kind() == DataKind::CellsInTissue)
        ids = {"tissue"};
    if (dataset.hasGenes())
        ids = {dataset.sections.empty() ? QString("cells") : QString("tissue"), "genes", "quality"};
    if (dataset.sections.size() > 1)
        ids << "samples";
    if (!entry.regions.empty() || !entry.measurements.empty())
        ids << "regions";
    const auto shares = [](const ResultEntry& each) {
        return std::ranges::any_of(presentationOf(*each.shown).tabs, &Tab::shared);
    };
    for (const ResultEntry& result : entry.results) {
        if (&result != (shares(result) ? entry.latest(shares) : entry.resultOf(result.shown->run.command)))
            continue;
        for (const Tab* tab : tabsOf(*result.shown, entry)) {
            ids << tab->id;
            ids.removeAll(tab->replaces);
        }
    }
    return ids;
}

} // namespace tissuary
