#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/data/pieces/StateNetwork.h"
#include "core/io/PairReader.h"
#include "core/methods/common/Footprint.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/hubs/Expression.h"
#include "core/methods/hubs/HubAnalyses.h"
#include "core/methods/hubs/Residuals.h"
#include "core/methods/hubs/Tissue.h"
#include "core/numerics/Statistics.h"

#include "core/expression/LogScale.h"
#include "core/methods/hubs/CellSignals.h"
#include "core/methods/hubs/Contacts.h"
#include <algorithm>
#include <map>
#include <set>

namespace tissuary {
namespace {

using namespace hubs;

constexpr int mostCurves = 8;
constexpr int distanceBins = 12;

/// One pair from one state to another, in one network.
struct Signal : Overlap {
    int pair = 0;
    int sender = 0;
    int receiver = 0;
    int network = 0;
    double score = 0;

    double trend = NAN;
    double trendP = NAN;
};

struct Distances {
    QString name;           ///< With the unit.
    Eigen::ArrayXd ofSpots; ///< NaN in a section without the region.
    Eigen::ArrayXf ofPlaces{};
    double pitch = 0;
};

Distances distancesOf(const AnalysisInput& input, const Tissue& tissue)
{
    const Dataset& dataset = *input.dataset;
    const Column groups = groupsOf(columnNamed(dataset, input.values["from"].toString()));
    if (!input.values.contains("region") && groups.categories.size() != 1)
        throw InputError(Tr::tr("Choose the region of \"%1\" from which to measure the distance.").arg(groups.name));
    const int code =
        input.values.contains("region") ? groupNamed(dataset, groups, input.values["region"].toString()) : 0;
    const bool inMicrons =
        std::ranges::all_of(dataset.sections, [](const Section& one) { return one.umPerFullResPx.has_value(); });
    Distances distances{.name = inMicrons ? QString("distance_um") : QString("distance_spots"),
                        .ofSpots = Eigen::ArrayXd::Constant(dataset.observationCount(), NAN)};
    for (const Section& section : dataset.sections) {
        const std::vector<int> all = indices(static_cast<int>(section.observations.size()));
        std::vector<int> inside = all;
        std::erase_if(inside, [&](int member) { return groups.codes[section.observations[member]] != code; });
        if (inside.empty())
            continue;
        const double unit = inMicrons ? *section.umPerFullResPx : 1 / pitchOf(section);
        distances.ofSpots(section.observations) =
            unit * distancesToNearest(pointsOf(section, all), pointsOf(section, inside));
        distances.pitch = std::max(distances.pitch, unit * pitchOf(section));
    }
    distances.ofPlaces = tissue.pooled(distances.ofSpots.cast<float>());
    if (distances.ofPlaces.isNaN().all()) {
        throw InputError(dataset.name,
                         Tr::tr("No section with cell states has a spot of \"%1\". Choose another region.")
                             .arg(groups.categories[code]));
    }
    return distances;
}

Eigen::ArrayXf strengthOf(const Eigen::ArrayXf& ligand, const Eigen::ArrayXf& receptor)
{
    return static_cast<float>(perCounts) * (ligand * receptor).sqrt();
}

class Signalling {
public:
    Signalling(const AnalysisInput& input, Workers& workers, Progress& progress)
        : m_features(&input.dataset->features),
          m_pairs(
              testablePairs(*input.dataset, readPairs(input.values.value("pairs").toString(), progress, m_features))),
          m_states(*input.states),
          m_tissue(input, m_states,
                   Eigen::ArrayXd::Map(input.dataset->matrix->totals().data(), m_states.shares.rows()).cast<float>(),
                   progress),
          m_expression(input, m_pairs, m_states, m_tissue, workers, progress)
    {
        if (input.values.contains("from"))
            m_distances = distancesOf(input, m_tissue);
    }

    /// Best first.
    std::vector<Signal> find(Workers& workers, Progress& progress) const
    {
        std::vector<std::vector<Signal>> found(m_pairs.size());
        workers.forEach(static_cast<int>(m_pairs.size()), progress.checkpoint(), [&](int pair) {
            for (const int sender : m_expression.makersOf(m_pairs[pair].ligand)) {
                for (const int receiver : m_expression.makersOf(m_pairs[pair].receptor)) {
                    progress.throwIfCancelled();
                    if (sender != receiver)
                        test({{}, pair, sender, receiver}, found[pair]);
                }
            }
        });
        std::vector<Signal> all;
        for (const std::vector<Signal>& some : found)
            all.insert(all.end(), some.begin(), some.end());
        std::ranges::stable_sort(all, {}, [](const Signal& one) { return std::pair(one.p, -one.score); });
        return all;
    }

    Result report(const std::vector<Signal>& found) const
    {
        Result result;
        result.title = Tr::tr("Signals between states");
        const Table pairs = pairTable(found);
        result.pieces.push_back({.name = "pairs", .title = Tr::tr("Ligand-receptor pairs"), .table = pairs});
        result.pieces.push_back(
            {.name = "edges", .title = Tr::tr("Significant pairs from state to state"), .table = signalEdges(pairs)});
        result.pieces.push_back({.name = "candidates",
                                 .title = Tr::tr("Candidates by strength and specificity, which is no test"),
                                 .table = candidateTable(found)});
        result.layout.table = "pairs";
        result.layout.network = "edges";
        result.warnings = m_tissue.warnings();
        if (found.empty())
            result.warnings << Tr::tr("No pair has enough counts in two different states to be tested.");
        if (!m_distances)
            return result;
        const Eigen::ArrayXd& ofSpots = m_distances->ofSpots;
        result.pieces.push_back({.name = result.layout.values = "distance",
                                 .title = Tr::tr("Distance from the region"),
                                 .kind = Piece::Kind::Columns,
                                 .table = {{Column::ofNumbers(m_distances->name, {ofSpots.begin(), ofSpots.end()})}}});
        if (!found.empty()) {
            result.pieces.push_back({.name = result.layout.curve = "decay",
                                     .title = Tr::tr("Signal, relative to its average"),
                                     .kind = Piece::Kind::Curve,
                                     .table = decayTable(found)});
        }
        return result;
    }

private:
    /// Single molecules are not compressed, or else deep spots would seem to have more of every rare gene.
    float kneeOf(const Eigen::ArrayXf& rates) const
    {
        constexpr float placesAveraged = 5;
        return 0.5F + (1 / std::max(1e-6F, placesAveraged * (rates * m_tissue.weights()).mean()));
    }

    void test(Signal signal, std::vector<Signal>& found) const
    {
        const Eigen::ArrayXf ligand = m_expression.of(m_pairs[signal.pair].ligand, signal.sender);
        const Eigen::ArrayXf receptor = m_expression.of(m_pairs[signal.pair].receptor, signal.receiver);
        const Eigen::ArrayXf strength = strengthOf(ligand, receptor);
        const auto readings = m_tissue.readings(signal.sender, ligand, signal.receiver, receptor);
        const Scales sent = m_tissue.scalesOf(readings.first, kneeOf(ligand));
        const Scales received = m_tissue.scalesOf(readings.second, kneeOf(receptor));
        const FourFields strengths = m_distances ? strength.replicate<1, 4>() : FourFields();
        // A section without the region has one distance throughout, and so adds nothing.
        const FourFields distances =
            m_distances ? m_distances->ofPlaces.isNaN().select(0, m_distances->ofPlaces).replicate<1, 4>()
                        : FourFields();
        for (; signal.network < m_tissue.networks().size(); ++signal.network) {
            const std::vector<int>& places = m_tissue.placesOf(signal.network);
            double ligands = 0;
            double receptors = 0;
            double strengthSum = 0;
            for (const int place : places) {
                ligands += ligand[place] * m_tissue.weights()[place];
                receptors += receptor[place] * m_tissue.weights()[place];
                strengthSum += strength[place];
            }
            if (!m_tissue.holds(signal.network, signal.sender) || !m_tissue.holds(signal.network, signal.receiver) ||
                std::min(ligands, receptors) < fewestMolecules)
                continue;
            static_cast<Overlap&>(signal) = m_tissue.overlap(signal.network, sent, received).value_or(Overlap());
            signal.score = strengthSum / static_cast<double>(places.size());

            const Association trend =
                m_distances ? m_tissue.associate(signal.network, strengths, distances) : Association();
            signal.trend = trend.weight[0] > 0 ? trend.correlation()[0] : NAN;
            signal.trendP = trend.weight[0] > 0 ? twoSidedP(trend.z()[0]) : NAN;
            found.push_back(signal);
        }
    }

    QString nameOf(const Partner& partner, QChar between = u'+') const
    {
        QStringList genes;
        for (const int feature : partner)
            genes << m_features->nameOf(feature);
        return genes.join(between);
    }

    QString nameOf(const Signal& one) const
    {
        return nameOf(m_pairs[one.pair].ligand) + " - " + nameOf(m_pairs[one.pair].receptor);
    }

    /// The sender, the receiver and the hub.
    std::vector<Column> partiesOf(const std::vector<Signal>& rows) const
    {
        return {columnOf("sender", rows, [&](const Signal& one) { return m_states.names[one.sender]; }),
                columnOf("receiver", rows, [&](const Signal& one) { return m_states.names[one.receiver]; }),
                columnOf("hub", rows, [&](const Signal& one) { return m_tissue.networks()[one.network]; })};
    }

    Table pairTable(const std::vector<Signal>& rows) const
    {
        Table table{
            {columnOf("pair", rows, [&](const Signal& one) { return nameOf(one); }),
             columnOf("ligand", rows, [&](const Signal& one) { return nameOf(m_pairs[one.pair].ligand); }),
             columnOf("receptor", rows, [&](const Signal& one) { return nameOf(m_pairs[one.pair].receptor); })}};
        std::ranges::move(partiesOf(rows), std::back_inserter(table.columns));
        table.columns.push_back(columnOf("score", rows, &Signal::score));
        table.columns.push_back(columnOf("correlation", rows, &Signal::correlation));
        addP(table, rows);
        table.columns.push_back(columnOf("scale", rows, &Signal::scale));
        m_tissue.addPatients(table, rows);
        if (m_distances) {
            table.columns.push_back(columnOf("distance_trend", rows, &Signal::trend));
            table.columns.push_back(columnOf("distance_p", rows, &Signal::trendP));
        }
        table.columns.push_back(columnOf("genes", rows, [&](const Signal& one) {
            return nameOf(m_pairs[one.pair].ligand, u';') + ';' + nameOf(m_pairs[one.pair].receptor, u';');
        }));
        return table;
    }

    /// In all spots, by the pair's strength times the share of that which these two states have.
    Table candidateTable(std::vector<Signal> rows) const
    {
        std::erase_if(rows, [](const Signal& one) { return one.network > 0; });
        std::vector<double> sums(m_pairs.size(), 1e-30);
        for (const Signal& one : rows)
            sums[one.pair] += one.score;
        const auto specificity = [&sums](const Signal& one) { return one.score / sums[one.pair]; };
        std::ranges::stable_sort(rows, std::greater(), [&](const Signal& one) { return one.score * specificity(one); });
        const Table all = pairTable(rows);
        return {{all.column("pair"), all.column("sender"), all.column("receiver"), all.column("score"),
                 columnOf("specificity", rows, specificity), all.column("genes")}};
    }

    /// The places in each band of distance that has any. The first band is the region itself.
    std::map<double, std::vector<int>> bands() const
    {
        const Eigen::ArrayXf& distances = m_distances->ofPlaces;
        std::vector<float> known(distances.begin(), distances.end());
        std::erase_if(known, [](float distance) { return std::isnan(distance); });
        std::ranges::sort(known);
        const double width = std::max<double>(1.05 * m_distances->pitch, known[known.size() * 19 / 20] / distanceBins);
        std::map<double, std::vector<int>> bands;
        for (int place = 0; place < distances.size(); ++place) {
            if (!std::isnan(distances[place]))
                bands[std::min<double>(std::ceil(distances[place] / width), distanceBins + 1)].push_back(place);
        }
        return bands;
    }

    Table decayTable(const std::vector<Signal>& found) const
    {
        const std::map<double, std::vector<int>> byDistance = bands();
        const auto meansOf = [&](const QString& name, const Eigen::ArrayXf& values) {
            Column means = Column::ofNumbers(name, {});
            for (const auto& band : byDistance)
                means.numbers.push_back(values(band.second).mean());
            return means;
        };
        Table table{{meansOf(m_distances->name, m_distances->ofPlaces)}};
        const Eigen::ArrayXf measured = m_distances->ofPlaces.isFinite().cast<float>();
        std::set<int> drawn;
        for (const Signal& one : found) {
            if (std::ssize(drawn) == mostCurves || !drawn.insert(one.pair).second)
                continue;
            const Eigen::ArrayXf strength = strengthOf(m_expression.of(m_pairs[one.pair].ligand, one.sender),
                                                       m_expression.of(m_pairs[one.pair].receptor, one.receiver));
            const float average = std::max(1e-20F, (strength * measured).sum() / measured.sum());
            const QString name =
                Tr::tr("%1 (%2 to %3)").arg(nameOf(one), m_states.names[one.sender], m_states.names[one.receiver]);
            table.columns.push_back(meansOf(name, strength / average));
        }
        return table;
    }

    const Features* m_features;
    std::vector<MeasuredPair> m_pairs;
    States m_states;
    Tissue m_tissue;
    Expression m_expression;
    std::optional<Distances> m_distances;
};

Result runSignals(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    if (!dataset.hasCounts())
        throw InputError(dataset.name, Tr::tr("Its values are not raw counts, which signals need. Open the counts."));
    if (isOfCellTypes(input))
        return signalsBetweenCells(input, progress);
    const Piece* profiles = input.states->find(input.states->layout.profiles);
    if (profiles == nullptr || profiles->table.rowCount() != dataset.features.size() ||
        profiles->table.columnCount() != 1 + input.states->piece(input.states->layout.shares).table.columnCount()) {
        throw InputError(dataset.name,
                         Tr::tr("The deconvolution does not say what each state expresses here. Deconvolve again."));
    }
    progress.beginStage(Tr::tr("Splitting counts among the states"), 0.15);
    Workers workers(input.threads);
    const Signalling signalling(input, workers, progress);
    progress.beginStage(Tr::tr("Testing ligand-receptor pairs"), 1);

    return signalling.report(signalling.find(workers, progress));
}

Presentation presentation()
{
    return {
        .page = "hubs.md",
        .citation = Tr::tr(
            "Among spots, correlations are tested one-sidedly with the effective number of spots (Clifford, Richardson and Hémon 1989). Among single cells, contacts are tested against shuffles within patches of about 100 cells. P is adjusted by Benjamini and Hochberg's method."),
        .tabs = {{.id = "decay",
                  .title = Tr::tr("Networks"),
                  .layout = down({across({view("network"), view("place")}), across({view("table"), view("curve")})}),
                  .piece = "decay",
                  .shared = true},
                 networksTab()},
        .columns = {{"best_pair", Tr::tr("Best pair")},
                    {"distance_p", Tr::tr("P of that trend")},
                    {"distance_trend", Tr::tr("Trend with distance")},
                    {"pair", Tr::tr("Pair")},
                    {"contacts", Tr::tr("Contacts")},
                    {"expected", Tr::tr("Expected")},
                    {"sender", Tr::tr("Sender"), Column::Refers::CellState},
                    {"specificity", Tr::tr("Specificity")},
                    {"candidates/genes", Tr::tr("Genes"), Column::Refers::Gene},
                    {"pairs/genes", Tr::tr("Genes"), Column::Refers::Gene}}};
}

} // namespace

Analysis signalsAnalysis()
{
    using Type = Parameter::Type;
    return {.command = "signals",
            .title = Tr::tr("Find signals between states"),
            .method = {},
            .verb = Tr::tr("Find"),
            .summary = Tr::tr("Tests where one cell state makes a ligand near another that makes its receptor."),
            .parameters = {statesParameter(false),
                           {.name = "labels",
                            .label = Tr::tr("Cell types"),
                            .help = Tr::tr("The types of single cells, in place of cell states."),
                            .type = Type::Column,
                            .unsetLabel = Tr::tr("The cell states"),
                            .usual = Parameter::Usual::Types},
                           nichesParameter(),
                           {.name = "pairs",
                            .label = Tr::tr("Pairs"),
                            .help = Tr::tr("A table with the columns ligand and receptor. Without one, a built-in list "
                                           "of well-known pairs is used, compiled from general knowledge."),
                            .type = Type::File,
                            .unsetLabel = Tr::tr("Well-known pairs (general knowledge)")},
                           {.name = "from",
                            .label = Tr::tr("Distance from"),
                            .help = Tr::tr("The labels that hold a region, to see how signals fade away from it."),
                            .type = Type::Column,
                            .unsetLabel = Tr::tr("No region")},
                           {.name = "region",
                            .label = Tr::tr("Region"),
                            .help = Tr::tr("The spots from which distance is measured."),
                            .type = Type::Level,
                            .unsetLabel = Tr::tr("None"),
                            .levelOf = {"from"}},
                           reachParameter()},
            .outputs = {"pairs", "edges", "candidates"},
            .presentation = presentation(),
            .kinds = {DataKind::Spots, DataKind::CellsInTissue},
            .run = runSignals,
            .memory = Footprint{.perObservation = 1500}};
}

} // namespace tissuary
