#include "core/methods/starfysh/Report.h"

#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"

#include "core/methods/common/Pieces.h"
#include <algorithm>

namespace tissuary::starfysh {
namespace {

using Kind = Piece::Kind;

QString listOf(const std::vector<int>& chosen, const QStringList& names)
{
    QStringList list;
    for (const int index : chosen)
        list << names[index];
    return list.join(", ");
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
    Reporter(const Deconvolution& deconvolution, const Extras& extras)
        : m_result(&deconvolution), m_extras(&extras), m_states(namesOf(deconvolution.fitted.states))
    {
        for (const Archetype& archetype : deconvolution.fitted.archetypes)
            m_archetypes << withGenes(Tr::tr("Archetype %1").arg(m_archetypes.size() + 1), archetype.topGenes,
                                      extras.genes);
    }

    Table byState(const RowMatrix& values) const { return tableOf(values, m_states); }

    Table states() const
    {
        const std::vector<State>& states = m_result->fitted.states;
        const auto lists = [&states](const QString& name, std::vector<int> State::* member, const QStringList& names) {
            QStringList texts;
            for (const State& state : states)
                texts << listOf(state.*member, names);
            return Column::ofTexts(name, texts);
        };
        std::vector<double> meanShares;
        std::vector<double> fidelities;
        std::vector<bool> supported;
        std::vector<bool> found;
        QStringList unmatched;
        QStringList given;
        for (const State& state : states) {
            meanShares.push_back(state.meanShare);
            fidelities.push_back(state.fidelity.value_or(std::numeric_limits<double>::quiet_NaN()));
            supported.push_back(state.supported);
            found.push_back(state.found);
            unmatched << state.unmatched.join(", ");
            given << (m_extras->listed.contains(state.name) ? listOf(state.markers, m_extras->genes) : QString());
        }
        const QStringList& genes = m_extras->genes;
        return {{Column::ofTexts("state", m_states), Column::ofNumbers("mean_share", meanShares),
                 Column::ofNumbers("fidelity", fidelities), Column::ofFlags("supported", supported),
                 Column::ofFlags("found", found), lists("confused_with", &State::confusedWith, m_states),
                 lists("top_genes", &State::topGenes, genes), Column::ofTexts("unmatched_markers", unmatched),
                 lists("added_markers", &State::added, genes), lists("dropped_markers", &State::dropped, genes),
                 Column::ofTexts("given_markers", given)}};
    }

    Table spots() const
    {
        Table table{{columnOf("misfit", m_result->misfit), columnOf("density", m_result->density)}};
        if (!m_extras->nuclei.empty())
            table.columns.push_back(Column::ofNumbers("nuclei", m_extras->nuclei));
        if (m_result->mixingEntropy.size() > 0)
            table.columns.push_back(columnOf("mixing_entropy", m_result->mixingEntropy));
        std::vector<int> standing(m_result->misfit.size(), -1);
        for (int archetype = 0; archetype < m_archetypes.size(); ++archetype) {
            for (const int spot : m_result->fitted.archetypes[archetype].spots)
                standing[spot] = archetype;
        }
        table.columns.push_back(Column::ofCategories("archetype", standing, m_archetypes));
        return table;
    }

    Table archetypes() const
    {
        QStringList parents;
        QStringList states;
        std::vector<double> sizes;
        QStringList topGenes;
        for (const Archetype& archetype : m_result->fitted.archetypes) {
            parents << m_archetypes.value(archetype.parent);
            states << m_states.value(archetype.state);
            sizes.push_back(static_cast<double>(archetype.spots.size()));
            topGenes << listOf(archetype.topGenes, m_extras->genes);
        }
        return {{Column::ofTexts("archetype", m_archetypes), Column::ofTexts("parent", parents),
                 Column::ofTexts("state", states), Column::ofNumbers("spots", sizes),
                 Column::ofTexts("top_genes", topGenes)}};
    }

    Table landmarks() const
    {
        std::vector<int> spots;
        QStringList labels;
        for (const State& state : m_result->fitted.states) {
            if (state.found) {
                spots.push_back(middleSpot(m_result->map, state.anchors));
                labels << state.name;
            }
        }
        std::vector<int> kinds(spots.size(), 0);
        for (const Archetype& archetype : m_result->fitted.archetypes) {
            spots.push_back(middleSpot(m_result->map, archetype.spots));
            kinds.push_back(1);
        }
        Table table = tableOf(rowsOf(m_result->map, spots), {"x", "y"});
        table.columns.push_back(Column::ofTexts("label", labels + m_archetypes));
        table.columns.push_back(Column::ofCategories("kind", kinds, {"anchor", "archetype"}));
        return table;
    }

    QStringList warnings() const
    {
        QStringList absent;
        QStringList unsupported;
        QStringList confused;
        const std::vector<State>& states = m_result->fitted.states;
        for (const State& state : std::span(states).first(states.size() - 1)) {
            if (!state.supported)
                (state.found ? unsupported : absent) << state.name;
            if (!state.confusedWith.empty())
                confused << state.name;
        }
        QStringList unmatched;
        for (int a = 0; a < m_archetypes.size(); ++a) {
            if (m_result->fitted.archetypes[a].state < 0)
                unmatched << m_archetypes[a];
        }
        QStringList warnings = verdict();
        const auto add = [&warnings](const QString& message, const QStringList& names) {
            if (!names.isEmpty())
                warnings << message.arg(names.join("; "));
        };
        add(Tr::tr("Not found in this tissue: %1"), absent);
        add(Tr::tr("Not supported by the data, so do not rely on the share shown: %1"), unsupported);
        add(Tr::tr("Hard to tell from another state, so consider merging: %1"), confused);
        if (states.front().cellSize == 0)
            add(Tr::tr("These archetypes match no state, and can be added as new states: %1"), unmatched);
        return warnings;
    }

private:
    /// What to say if the states explain little of the tissue.
    QStringList verdict() const
    {
        constexpr double notable = 0.15;
        const std::vector<State>& states = m_result->fitted.states;
        const State& rest = states.back();
        double found = 0;
        for (const State& state : states)
            found += state.found ? state.meanShare : 0;
        const auto percent = [](double share) { return QString::number(std::lround(100 * share)); };
        const QString genes = listOf(rest.topGenes, m_extras->genes).section(u',', 0, 4);
        if (std::ranges::all_of(states, [](const State& state) { return state.markers.empty(); }))
            return {};
        if (rest.meanShare < notable)
            return {};
        if (found < std::max(0.25, rest.meanShare)) {
            const QString message =
                rest.cellSize > 0
                    ? Tr::tr(
                          "The reference does not fit this tissue: the types that were found hold %1% of the RNA, and "
                          "%2 lead the rest. It may be of another tissue, or lack this one's main cell type.")
                    : Tr::tr("The markers do not fit this tissue: the states that were found hold %1% of the RNA, and "
                             "%2 lead the rest. They may be of another tissue, or lack this one's main cell type.");
            return {message.arg(percent(found), genes)};
        }
        return {Tr::tr("%1% of the RNA is unexplained, led by %2. A cell type may be missing.")
                    .arg(percent(rest.meanShare), genes)};
    }

    const Deconvolution* m_result;
    const Extras* m_extras;
    QStringList m_states;
    QStringList m_archetypes;
};

std::vector<NamedArray> modelArrays(const VariationalResult& fit)
{
    std::vector<NamedArray> arrays;
    arrays.push_back(arrayOf("profiles", fit.mixture.profiles));
    arrays.push_back(arrayOf("centres", fit.centres));
    for (const auto& [name, values] : fit.arrays)
        arrays.push_back(arrayOf(QString::fromStdString(name), values));
    return arrays;
}

/// Unexplained counts as cells of a usual size.
RowMatrix cellSharesOf(const FittedStates& fitted)
{
    RowMatrix cells = fitted.mixture.shares;
    for (int state = 0; state < cells.cols(); ++state)
        cells.col(state) /= static_cast<float>(fitted.states[state].cellSize);
    normaliseRows(cells);
    return cells;
}

} // namespace

Result report(const Deconvolution& deconvolution, const Dataset& dataset, const Extras& extras)
{
    const Reporter reporter(deconvolution, extras);
    const RowMatrix& latent = deconvolution.model.latent;
    Result result;
    const auto add = [&result](const QString& name, const QString& title, Kind kind, Table table) {
        result.pieces.push_back({.name = name, .title = title, .kind = kind, .table = std::move(table)});
    };
    add("proportions", Tr::tr("Share of each spot's RNA"), Kind::Shares,
        reporter.byState(deconvolution.fitted.mixture.shares));
    if (deconvolution.fitted.states.front().cellSize > 0) {
        add("cell_proportions", Tr::tr("Share of each spot's cells"), Kind::Columns,
            reporter.byState(cellSharesOf(deconvolution.fitted)));
    }
    if (!extras.nuclei.empty()) {
        const FittedStates& fitted = deconvolution.fitted;
        const RowMatrix cells = fitted.states.front().cellSize > 0 ? cellSharesOf(fitted) : fitted.mixture.shares;
        add("cell_counts", Tr::tr("Cells in each spot, by its nuclei"), Kind::Columns,
            reporter.byState(cells.array().colwise() *
                             Eigen::ArrayXd::Map(extras.nuclei.data(), cells.rows()).cast<float>()));
    }
    add("latent", Tr::tr("Latent space"), Kind::Embedding, tableOf(latent, numbered("z%1", columnCount(latent))));
    add("umap", Tr::tr("UMAP of the latent space"), Kind::Embedding, tableOf(deconvolution.map, {"x", "y"}));
    add("umap_landmarks", Tr::tr("Anchors and archetypes"), Kind::Landmarks, reporter.landmarks());
    add("states", Tr::tr("Cell states"), Kind::Table, reporter.states());
    const auto& [lower, upper] = deconvolution.intervals;
    add("lower", Tr::tr("Lower 95% limit of each share"), Kind::Columns, reporter.byState(lower));
    add("upper", Tr::tr("Upper 95% limit of each share"), Kind::Columns, reporter.byState(upper));
    const RowMatrix& shares = deconvolution.fitted.mixture.shares;
    add("uncertainty", Tr::tr("Uncertainty of each share"), Kind::Columns,
        reporter.byState((upper - shares).cwiseMax(shares - lower) / 1.96F));
    add("spots", Tr::tr("Fit and tissue"), Kind::Columns, reporter.spots());
    add("archetypes", Tr::tr("Archetypes"), Kind::Table, reporter.archetypes());
    add("profiles", Tr::tr("Expression of each state"), Kind::Table,
        labelled("gene", dataset.features.symbols(), reporter.byState(extras.profiles.transpose())));
    if (std::ranges::any_of(dataset.sections, [](const Section& section) { return section.image != nullptr; })) {
        QStringList names;
        for (const Section& section : dataset.sections)
            names << (section.name.isEmpty() ? dataset.name : section.name);
        add("histology", Tr::tr("Variance that the image explains"), Kind::Table,
            labelled("sample", names, reporter.byState(deconvolution.imageExplains)));
        result.pieces.back().table.columns.push_back(
            Column::ofNumbers("within_states", deconvolution.imageExplainsWithin));
    }
    result.pieces.push_back(lossPiece(Tr::tr("Loss per spot"), deconvolution.model.lossByEpoch));
    add("model", Tr::tr("Fitted model"), Kind::Model, labelled("gene", extras.genes, {}));
    result.pieces.back().arrays = modelArrays(deconvolution.model);

    result.title = Tr::tr("Cell states and hubs");
    result.warnings = reporter.warnings();
    result.layout = {.shares = "proportions",
                     .parts = "states",
                     .groups = {},
                     .embedding = "umap",
                     .landmarks = "umap_landmarks",
                     .curve = "loss",
                     .profiles = "profiles"};
    return result;
}

} // namespace tissuary::starfysh
