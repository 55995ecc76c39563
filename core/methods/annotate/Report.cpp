#include "core/methods/annotate/Report.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

namespace tissuary::annotate {
namespace {

int lineageOf(const Knowledge& knowledge, int type)
{
    while (type >= 0 && knowledge.types[type].parent >= 0)
        type = knowledge.types[type].parent;
    return type;
}

/// For each cluster, the types of its parts that are not its own.
QStringList otherTypesOf(const Naming& naming, const QStringList& names)
{
    QStringList others(std::ssize(naming.clusters), {});
    for (const Population& part : naming.populations) {
        if (QString& list = others[part.cluster]; part.call.type != naming.clusters[part.cluster].type &&
                                                  !list.contains(names.value(part.call.type, unknown())))
            list += (list.isEmpty() ? QString() : QString("; ")) + names.value(part.call.type, unknown());
    }
    return others;
}

struct Reasons {
    std::vector<int> inFavour;
    std::vector<int> against; ///< Negative markers that are there, and defining ones that are not.
};

/// The defining ones first, and otherwise the best first.
std::vector<int> ownMarkers(const Knowledge& knowledge, int type, const Eigen::RowVectorXf& evidence)
{
    const Knowledge::Markers& markers = knowledge.markers[type];
    std::vector<int> columns = markers.all;
    std::ranges::stable_sort(columns, std::greater(), [&](int column) {
        return evidence[column] * static_cast<float>(1 + std::ranges::count(markers.defining, column));
    });
    return columns;
}

Reasons reasonsFor(const Knowledge& knowledge, int type, const Eigen::RowVectorXf& evidence)
{
    constexpr float clear = 0.35F;
    Reasons reasons;
    for (; type >= 0; type = knowledge.types[type].parent) {
        std::vector<int> own = ownMarkers(knowledge, type, evidence);
        std::erase_if(own, [&](int column) {
            return evidence[column] < clear || std::ranges::count(reasons.inFavour, column) > 0;
        });
        own.resize(std::min<std::size_t>(own.size(), knowledge.types[type].parent < 0 ? 6 : 2));
        reasons.inFavour.insert(reasons.inFavour.end(), own.begin(), own.end());
        const Knowledge::Markers& markers = knowledge.markers[type];
        std::ranges::copy_if(markers.negatives, std::back_inserter(reasons.against),
                             [&](int column) { return evidence[column] > clear; });
        std::ranges::copy_if(markers.defining, std::back_inserter(reasons.against),
                             [&](int column) { return evidence[column] < clear / 3; });
    }
    return reasons;
}

} // namespace

QString unknown()
{
    return "Unknown";
}

void report(Result& result, const Dataset& dataset, const Column& clusters, const Knowledge& knowledge,
            const Naming& naming, const std::vector<std::pair<int, float>>& cells)
{
    QStringList names = columnOf({}, knowledge.types, &CellType::name).texts;
    const auto nameOf = [&names](int type) { return type < 0 ? unknown() : names[type]; };
    if (!names.contains(unknown()))
        names << unknown();
    const auto unknownCode = static_cast<int>(names.indexOf(unknown()));
    std::vector<int> codes(cells.size(), unknownCode);
    std::vector<double> confidences(cells.size());
    std::vector<double> sizes(naming.clusters.size());
    std::vector<double> moved(naming.clusters.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell].first < 0) {
            codes[cell] = -1;
            confidences[cell] = NAN;
            continue;
        }
        const Call& call = naming.populations[cells[cell].first].call;
        codes[cell] = call.type < 0 ? unknownCode : call.type;
        confidences[cell] = std::round(1000.0 * call.confidence * cells[cell].second) / 1000;
        ++sizes[clusters.codes[cell]];
        moved[clusters.codes[cell]] +=
            lineageOf(knowledge, call.type) != lineageOf(knowledge, naming.clusters[clusters.codes[cell]].type) ? 1 : 0;
    }
    const Column types = rowsOf(Column::ofCategories("cell_type", codes, names), indices(clusters.size()));

    const auto geneOf = [&](int column) { return dataset.features.nameOf(knowledge.features[column]); };
    QStringList inFavour;
    QStringList against;
    for (int cluster = 0; cluster < std::ssize(naming.clusters); ++cluster) {
        const Call& call = naming.clusters[cluster];
        const Reasons reasons =
            reasonsFor(knowledge, call.type >= 0 ? call.type : call.runnerUp, naming.evidence.row(cluster));
        inFavour << columnOf({}, reasons.inFavour, geneOf).texts.mid(0, 6).join(u';');
        against << columnOf({}, reasons.against, geneOf).texts.mid(0, 4).join(u';');
    }
    Table markers{{Column::ofTexts("cell_type", {}), Column::ofTexts("gene", {}), Column::ofTexts("role", {})}};
    for (const QString& name : types.categories) {
        const auto type = static_cast<int>(names.indexOf(name));
        const auto population =
            std::ranges::find(naming.populations, type, [](const Population& each) { return each.call.type; });
        if (population == naming.populations.end())
            continue;
        std::vector<int> shown = ownMarkers(knowledge, type, naming.evidence.row(population->cluster));
        // The best marker of each ancestor follows its own, since it names the lineage.
        for (int above = knowledge.types[type].parent; above >= 0; above = knowledge.types[above].parent) {
            const std::vector<int> its = ownMarkers(knowledge, above, naming.evidence.row(population->cluster));
            shown.insert(shown.begin() + (shown.empty() ? 0 : 1), its.begin(), its.begin() + (its.empty() ? 0 : 1));
        }
        const std::vector<int>& negatives = knowledge.markers[type].negatives;
        shown.insert(shown.begin() + std::min<std::ptrdiff_t>(4, std::ssize(shown)), negatives.begin(),
                     negatives.end());
        for (const int column : shown) {
            markers.columns[0].texts << name;
            markers.columns[1].texts << geneOf(column);
            markers.columns[2].texts << (std::ranges::count(negatives, column) > 0 ? QString("against")
                                                                                   : QString("for"));
        }
    }
    result.pieces = {
        {.name = result.layout.groups = "cell_types",
         .title = Tr::tr("Cell types"),
         .kind = Piece::Kind::Columns,
         .table = {{types, Column::ofNumbers("confidence", confidences)}}},
        {.name = "clusters",
         .title = Tr::tr("Clusters that were named"),
         .kind = Piece::Kind::Columns,
         .table = {{Column::ofCategories("cluster", clusters.codes, clusters.categories)}}},
        {.name = result.layout.table = "suggestions",
         .title = Tr::tr("The name of each cluster, and why"),
         .table = {{Column::ofTexts("cluster", clusters.categories),
                    columnOf("cell_type", naming.clusters, [&](const Call& call) { return nameOf(call.type); }),
                    columnOf("confidence", naming.clusters,
                             [](const Call& call) { return std::round(100.0 * call.confidence) / 100; }),
                    columnOf("runner_up", naming.clusters,
                             [&](const Call& call) { return names.value(call.runnerUp); }),
                    Column::ofTexts("genes_for", inFavour), Column::ofTexts("genes_against", against),
                    Column::ofNumbers("cells", sizes), Column::ofNumbers("moved", moved),
                    Column::ofTexts("also", otherTypesOf(naming, names))}}},
        {.name = result.layout.markers = "type_markers",
         .title = Tr::tr("Genes for and against each type"),
         .table = markers}};
}

void rename(Result& result, const QString& edit)
{
    const QString old = edit.section(u'=', 0, 0).trimmed();
    const QString name = edit.section(u'=', 1).simplified();
    Piece cells = result.piece("cell_types");
    Piece suggestions = result.piece("suggestions");
    Column& types = cells.table.columns[0];
    const Column& clusters = result.piece("clusters").table.columns.front();
    const qsizetype row = suggestions.table.columns[0].texts.indexOf(old);
    if (name.isEmpty() || (row < 0 && !types.categories.contains(old)))
        throw InputError(Tr::tr("\"%1\" renames no cluster or type. Write 3=B cells, with one of these: %2.")
                             .arg(edit, someOf(clusters.categories + types.categories)));
    QStringList& named = suggestions.table.columns[1].texts;
    const QString type = row < 0 ? old : named[row];
    if (!types.categories.contains(name))
        types.categories.insert(types.categories.size(), name);
    const auto from = static_cast<int>(types.categories.indexOf(type));
    const auto to = static_cast<int>(types.categories.indexOf(name));
    const qsizetype cluster = row < 0 ? -1 : clusters.categories.indexOf(old);
    std::vector<int>& codes = types.codes.edit();
    std::vector<double>& confidences = cells.table.columns[1].numbers.edit();
    for (int cell = 0; cell < types.size(); ++cell) {
        if (from >= 0 && codes[cell] == from && (row < 0 || clusters.codes[cell] == cluster))
            std::tie(codes[cell], confidences[cell]) = std::pair(to, NAN);
    }
    types = rowsOf(types, indices(types.size()));
    for (qsizetype at = 0; at < named.size(); ++at) {
        if (row < 0 ? named[at] == type : at == row) {
            named[at] = name;
            suggestions.table.columns[2].numbers.edit()[at] = NAN;
            suggestions.table.columns[3].texts[at] = type;
            suggestions.table.columns[4].texts[at] = suggestions.table.columns[5].texts[at] = QString();
        }
    }
    setPiece(result, cells);
    setPiece(result, suggestions);
}

} // namespace tissuary::annotate
