#include "core/methods/starfysh/Report.h"

#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <numeric>

namespace tissuary::starfysh {
namespace {

using Kind = Piece::Kind;

/// Numbers any name that is taken already.
QStringList madeUnique(const QStringList& names, QStringList taken = {})
{
    const qsizetype reserved = taken.size();
    for (const QString& name : names) {
        QString unique = name;
        for (int number = 2; taken.contains(unique); ++number)
            unique = QString("%1 (%2)").arg(name, QString::number(number));
        taken << unique;
    }
    return taken.mid(reserved);
}

/// One name for each of `count` things: `pattern` with its number.
QStringList numbered(const QString& pattern, int count)
{
    QStringList names;
    for (int i = 1; i <= count; ++i)
        names << pattern.arg(i);
    return names;
}

QString withGenes(const QString& name, const QStringList& genes)
{
    return genes.isEmpty() ? name : QString("%1 (%2)").arg(name, genes.mid(0, 2).join(", "));
}

Table tableOf(const RowMatrix& values, const QStringList& names)
{
    Table table;
    for (int j = 0; j < values.cols(); ++j) {
        const auto column = values.col(j);
        table.columns.push_back(Column::ofNumbers(names[j], {column.begin(), column.end()}));
    }
    return table;
}

/// The member of `spots` nearest to their median on the map, so that a mark lies among them even if they are split.
int middleSpot(const RowMatrix& map, const std::vector<int>& spots)
{
    const RowMatrix places = rowsOf(map, spots);
    Eigen::RowVectorXf middle(places.cols());
    for (int axis = 0; axis < places.cols(); ++axis) {
        const auto column = places.col(axis);
        middle[axis] = static_cast<float>(median({column.begin(), column.end()}));
    }
    return spots[largest(-(places.rowwise() - middle).rowwise().squaredNorm(), 1).front()];
}

class Reporter {
public:
    Reporter(const Deconvolution& deconvolution, const Dataset& dataset, const Counts& counts,
             const std::vector<MarkedState>& marked)
        : m_result(&deconvolution), m_counts(&counts), m_marked(&marked)
    {
        for (const int feature : counts.features)
            m_genes << dataset.features.symbols()[feature];
        for (std::size_t k = 0; k < deconvolution.states.size(); ++k) {
            m_states << (marked.empty()
                             ? withGenes(Tr::tr("State %1").arg(k + 1), symbols(deconvolution.states[k].topGenes))
                             : marked[k].name);
        }
        // States name columns, beside these.
        m_states = madeUnique(m_states, {"id", "sample", "hub", "spots"});
        m_hubs = hubNames(deconvolution.hubs.composition, m_states);
    }

    Table proportions() const { return tableOf(m_result->fit.mixture.shares, m_states); }
    Table hubs() const { return {{Column::ofCategories("hub", m_result->hubs.ofSpot, m_hubs)}}; }
    Table genes() const { return {{Column::ofTexts("gene", m_genes)}}; }

    Table hubComposition() const
    {
        Table table = tableOf(m_result->hubs.composition, m_states);
        const std::vector<int>& sizes = m_result->hubs.sizes;
        table.columns.insert(table.columns.begin(), {Column::ofTexts("hub", m_hubs),
                                                     Column::ofNumbers("spots", {sizes.begin(), sizes.end()})});
        return table;
    }

    Table states() const
    {
        std::vector<double> meanShares;
        std::vector<double> fidelities;
        std::vector<bool> supported;
        QStringList topGenes;
        QStringList unmatched;
        QStringList added;
        for (int k = 0; k < m_states.size(); ++k) {
            const StateSummary& state = m_result->states[k];
            meanShares.push_back(state.meanShare);
            fidelities.push_back(state.fidelity.value_or(std::numeric_limits<double>::quiet_NaN()));
            supported.push_back(state.supported);
            topGenes << symbols(state.topGenes).join(", ");
            unmatched << (m_marked->empty() ? QString() : (*m_marked)[k].unmatched.join(", "));
            added << symbols(m_result->addedMarkers[k]).join(", ");
        }
        return {{Column::ofTexts("state", m_states), Column::ofNumbers("mean_share", meanShares),
                 Column::ofNumbers("fidelity", fidelities), Column::ofFlags("supported", supported),
                 Column::ofTexts("top_genes", topGenes), Column::ofTexts("unmatched_markers", unmatched),
                 Column::ofTexts("added_markers", added)}};
    }

    Table landmarks() const
    {
        std::vector<int> spots;
        QStringList labels = m_states;
        spots.reserve(m_result->states.size() + m_result->archetypes.size());
        for (const StateSummary& state : m_result->states)
            spots.push_back(middleSpot(m_result->map, state.anchors));
        std::vector<int> kinds(spots.size(), 0);
        int number = 0;
        for (const std::vector<int>& group : m_result->archetypes) {
            spots.push_back(middleSpot(m_result->map, group));
            labels << withGenes(Tr::tr("Archetype %1").arg(++number), symbols(topGenesOfSpots(*m_counts, group, 2)));
            kinds.push_back(1);
        }
        Table table = tableOf(rowsOf(m_result->map, spots), {"x", "y"});
        table.columns.push_back(Column::ofTexts("label", labels));
        table.columns.push_back(Column::ofCategories("kind", kinds, {"anchor", "archetype"}));
        return table;
    }

    QStringList warnings() const
    {
        QStringList unsupported;
        for (int k = 0; k < m_states.size(); ++k) {
            if (!m_result->states[k].supported)
                unsupported << m_states[k];
        }
        if (unsupported.isEmpty())
            return {};
        return {Tr::tr("Not supported by the data, so do not rely on the share shown: %1").arg(unsupported.join("; "))};
    }

private:
    QStringList symbols(const std::vector<int>& genes) const
    {
        QStringList names;
        for (const int gene : genes)
            names << m_genes[gene];
        return names;
    }

    const Deconvolution* m_result;
    const Counts* m_counts;
    const std::vector<MarkedState>* m_marked;
    QStringList m_genes;
    QStringList m_states;
    QStringList m_hubs;
};

std::vector<NamedArray> modelArrays(const VariationalResult& fit)
{
    std::vector<NamedArray> arrays;
    const auto add = [&arrays](const std::string& name, const RowMatrix& values) {
        arrays.push_back({.name = QString::fromStdString(name),
                          .shape = {values.rows(), values.cols()},
                          .values = {values.data(), values.data() + values.size()}});
    };
    add("profiles", fit.mixture.profiles);
    add("centres", fit.centres);
    for (const auto& [name, values] : fit.arrays)
        add(name, values);
    return arrays;
}

/// The largest state, followed by as many as `most - 1` others that hold at least `least` times its share.
QString leadingStates(const Eigen::VectorXf& shares, const QStringList& states, int most, float least)
{
    QStringList names;
    for (const int state : largest(shares, most)) {
        if (shares[state] >= least * shares.maxCoeff())
            names << states[state];
    }
    return names.join(" + ");
}

} // namespace

QStringList hubNames(const RowMatrix& composition, const QStringList& states)
{
    QStringList names;
    for (const auto shares : composition.rowwise())
        names << leadingStates(shares, states, 2, 0.4F);
    // Hubs that share a name get a longer one.
    for (const int most : {2, 3}) {
        const QStringList before = names;
        for (int hub = 0; hub < names.size(); ++hub) {
            if (before.count(before[hub]) > 1)
                names[hub] = leadingStates(composition.row(hub), states, most, 0.12F);
        }
    }
    return madeUnique(names);
}

Piece lossPiece(const std::vector<double>& lossByEpoch)
{
    std::vector<double> epochs(lossByEpoch.size());
    std::iota(epochs.begin(), epochs.end(), 1);
    return {.name = "loss",
            .title = Tr::tr("Loss per spot"),
            .kind = Kind::Curve,
            .table = {{Column::ofNumbers("epoch", epochs), Column::ofNumbers("loss", lossByEpoch)}}};
}

Result report(const Deconvolution& deconvolution, const Dataset& dataset, const Counts& counts,
              const std::vector<MarkedState>& marked)
{
    const Reporter reporter(deconvolution, dataset, counts, marked);
    const RowMatrix& latent = deconvolution.fit.latent;
    Result result;
    const auto add = [&result](const QString& name, const QString& title, Kind kind, Table table) {
        result.pieces.push_back({.name = name, .title = title, .kind = kind, .table = std::move(table)});
    };
    add("proportions", Tr::tr("Share of each spot's RNA"), Kind::Shares, reporter.proportions());
    add("hubs", Tr::tr("Hubs"), Kind::Columns, reporter.hubs());
    add("latent", Tr::tr("Latent space"), Kind::Embedding, tableOf(latent, numbered("z%1", columnCount(latent))));
    add("umap", Tr::tr("UMAP of the latent space"), Kind::Embedding, tableOf(deconvolution.map, {"x", "y"}));
    add("umap_landmarks", Tr::tr("Anchors and archetypes"), Kind::Landmarks, reporter.landmarks());
    add("states", Tr::tr("Cell states"), Kind::Table, reporter.states());
    add("hub_composition", Tr::tr("Composition of each hub"), Kind::Table, reporter.hubComposition());
    result.pieces.push_back(lossPiece(deconvolution.fit.lossByEpoch));
    add("model", Tr::tr("Fitted model"), Kind::Model, reporter.genes());
    result.pieces.back().arrays = modelArrays(deconvolution.fit);

    result.title = Tr::tr("Cell states and hubs");
    result.warnings = reporter.warnings();
    result.layout = {.shares = "proportions",
                     .parts = "states",
                     .groups = "hubs",
                     .embedding = "umap",
                     .landmarks = "umap_landmarks",
                     .curve = "loss"};
    return result;
}

} // namespace tissuary::starfysh
