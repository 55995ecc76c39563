#include "core/methods/hubs/Contacts.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Random.h"
#include "core/numerics/Significance.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <map>

using namespace Qt::StringLiterals;

namespace tissuary::hubs {
namespace {

constexpr std::size_t mostTypes = 100;
constexpr std::size_t cellsPerPatch = 100;
constexpr double fewestContacts = 10;
/// A patch that straddles the border of two compartments enriches their types a little.
constexpr double leastFold = 1.1;

/// About standard normal, or smaller. Cells of one patch that touch are counted together, which widens the spread.
double scoreOf(double observed, double expected)
{
    const double bar = std::max(leastFold * expected, 0.5);
    const double deviance = 2 * ((observed * std::log(std::max(observed, 1e-9) / bar)) - observed + bar);
    return std::copysign(std::sqrt(std::max(0.0, deviance) / 1.5), observed - bar);
}

Touching judged(const Eigen::ArrayXd& observed, const Eigen::ArrayXd& expected, int patients)
{
    Touching found{.observed = observed.sum(), .expected = expected.sum()};
    double z = scoreOf(found.observed, found.expected);
    std::vector<double> folds;
    double weakest = z;
    for (int patient = 0; patient < patients; ++patient) {
        if (std::max(observed[patient], expected[patient]) < fewestContacts / 2)
            continue;
        const double own = scoreOf(observed[patient], expected[patient]);
        folds.push_back(Touching{.observed = observed[patient], .expected = expected[patient]}.log2Fold());
        found.holding += upperP(own) < 0.05 ? 1 : 0;
        weakest = std::min(weakest, own);
    }
    found.patients = static_cast<double>(folds.size());
    // It must hold in each of a few patients, and among more, in the usual one.
    if (folds.size() >= 4) {
        const auto logs = Eigen::ArrayXd::Map(folds.data(), std::ssize(folds));
        const double error = std::sqrt((logs - logs.mean()).square().mean() / (found.patients - 1));
        weakest = std::max(weakest, normalScoreOf(logs.mean() / std::max(error, 1e-6), found.patients - 1));
    }
    z = patients > 1 && folds.size() < 2 ? std::min(z, 0.0) : std::min(z, weakest);
    found.p = upperP(z);
    return found;
}

} // namespace

double Touching::log2Fold() const
{
    return std::log2((observed + 1) / (expected + 1));
}

bool isOfCellTypes(const AnalysisInput& input)
{
    const bool ofCells = input.dataset->kind() == DataKind::CellsInTissue;
    if (!input.states && !(ofCells && input.values.contains("labels")))
        throw InputError(
            input.dataset->name,
            ofCells
                ? Tr::tr("This analysis needs cell types. Name the cells first, or choose their labels (--labels).")
                : Tr::tr(
                      "This analysis needs cell states. Deconvolve the spots first. Add --states with that result's folder."));
    return !input.states;
}

Parameter nichesParameter()
{
    return {.name = "hubs",
            .label = Tr::tr("Within niches"),
            .help = Tr::tr("For single cells: niches or compartments, in each of which the test is made too."),
            .type = Parameter::Type::Column,
            .unsetLabel = Tr::tr("The whole tissue only")};
}

Contacts::Contacts(const AnalysisInput& input, Workers& workers, Progress& progress)
    : m_types(groupsOf(columnNamed(*input.dataset, input.values["labels"].toString()))),
      m_members(m_types.categories.size()), m_patchOf(m_types.size(), -1)
{
    const Dataset& dataset = *input.dataset;
    if (m_members.size() < 2 || m_members.size() > mostTypes)
        throw InputError(dataset.name, Tr::tr("The column \"%1\" has %2 labels. Choose one with 2 to %3.")
                                           .arg(m_types.name)
                                           .arg(m_members.size())
                                           .arg(mostTypes));
    const Column hubs = input.values.contains("hubs") ? groupsOf(columnNamed(dataset, input.values["hubs"].toString()))
                                                      : Column::ofCategories({}, std::vector(m_types.size(), -1), {});
    m_networks = QStringList(Tr::tr("All cells")) + hubs.categories;
    m_touching.setConstant(m_types.size(), 6, -1);
    const std::vector<int> patients = patientsOfSections(dataset);
    m_patientCount = std::ranges::max(patients) + 1;
    for (std::size_t section = 0; section < patients.size(); ++section) {
        progress.advance(static_cast<double>(section) / static_cast<double>(patients.size()));
        addSection(dataset.sections[section], hubs, patients[section], workers);
    }
    for (int cell = 0; cell < m_types.size(); ++cell) {
        if (m_patchOf[cell] >= 0 && m_types.codes[cell] >= 0)
            m_members[m_types.codes[cell]].push_back(cell);
    }
}

void Contacts::addSection(const Section& section, const Column& hubs, int patient, Workers& workers)
{
    const std::vector<int>& cells = section.observations;
    const std::vector<int> all = indices(static_cast<int>(cells.size()));
    if (cells.size() < cellsPerPatch)
        return;
    const PlanePoints points = pointsOf(section, all);
    const Neighbours near = nearestInPlane(points, points, 7, workers);
    // Cells do not touch across a lumen or a tear.
    const Eigen::VectorXf farthest = near.distances.rightCols<1>();
    const double reach = 1.5 * median({farthest.begin(), farthest.end()});
    const Neighbours centres = nearestInPlane(
        points, points(Random(1).sample(all, static_cast<int>(cells.size() / cellsPerPatch)), Eigen::indexing::all), 1,
        workers);
    std::map<std::pair<int, int>, int> patches;
    for (const int at : all) {
        const int network = hubs.codes[cells[at]] + 1;
        const auto [found, isNew] =
            patches.try_emplace({centres.points(at, 0), network}, static_cast<int>(m_patches.size()));
        if (isNew)
            m_patches.push_back({network, patient});
        ++m_patches[m_patchOf[cells[at]] = found->second].size;
    }
    for (const int at : all) {
        std::vector<std::pair<int, float>>& links = m_patches[m_patchOf[cells[at]]].links;
        for (int rank = 0, count = 0; rank < 7 && count < 6 && near.distances(at, rank) <= reach; ++rank) {
            if (near.points(at, rank) == at)
                continue;
            const int other = m_touching(cells[at], count++) = cells[near.points(at, rank)];
            const auto link = std::ranges::find(links, m_patchOf[other], &std::pair<int, float>::first);
            ++(link != links.end() ? *link : links.emplace_back(m_patchOf[other], 0)).second;
        }
    }
}

std::vector<Touching> Contacts::test(const std::vector<int>& first, const std::vector<int>& second) const
{
    // Networks x patients.
    Eigen::ArrayXXd observed = Eigen::ArrayXXd::Zero(m_networks.size(), m_patientCount);
    Eigen::ArrayXXd expected = observed;
    std::vector<bool> inSecond(m_patchOf.size());
    std::vector<float> seconds(m_patches.size());
    for (const int cell : second) {
        inSecond[cell] = true;
        ++seconds[m_patchOf[cell]];
    }
    for (const int cell : first) {
        const int own = m_patchOf[cell];
        const Patch& patch = m_patches[own];
        for (const int other : m_touching.row(cell))
            observed(patch.network, patch.patient) += other >= 0 && inSecond[other] ? 1 : 0;
        for (const auto& [other, links] : patch.links)
            expected(patch.network, patch.patient) +=
                links / patch.size * seconds[other] / (m_patches[other].size - (other == own ? 1 : 0));
    }
    observed.row(0) = observed.colwise().sum().eval();
    expected.row(0) = expected.colwise().sum().eval();
    std::vector<Touching> found;
    for (int network = 0; network < m_networks.size(); ++network) {
        if (std::max(observed.row(network).sum(), expected.row(network).sum()) >= fewestContacts) {
            found.push_back(judged(observed.row(network), expected.row(network), m_patientCount));
            found.back().network = network;
        }
    }
    return found;
}

void Contacts::addCounts(Table& table, const std::vector<Touching>& rows) const
{
    table.columns.insert(table.columns.end(), {columnOf("contacts", rows, &Touching::observed),
                                               columnOf("expected", rows, &Touching::expected)});
    if (m_patientCount > 1)
        table.columns.insert(table.columns.end(), {columnOf("holds_in", rows, &Touching::holding),
                                                   columnOf("patients", rows, &Touching::patients)});
}

QStringList Contacts::warnings() const
{
    return m_patientCount > 1 ? QStringList()
                              : QStringList(Tr::tr("There is one patient, so P says nothing of others."));
}

Table typesByDistance(const Dataset& dataset, const Column& types, Workers& workers)
{
    constexpr std::array ranks{0, 6, 18, 50, 150};
    const auto count = types.categories.size();
    std::vector<Eigen::ArrayXXd> seen(ranks.size() - 1, Eigen::ArrayXXd::Zero(count + 1, count + 1));
    std::vector<Eigen::ArrayXXd> usual = seen;
    std::vector<std::vector<double>> reaches(seen.size());
    const bool inMicrons =
        std::ranges::all_of(dataset.sections, [](const Section& one) { return one.umPerFullResPx.has_value(); });
    for (const Section& section : dataset.sections) {
        if (std::ssize(section.observations) <= ranks.back())
            continue;
        std::vector<int> codes = picked(types.codes, section.observations);
        std::ranges::transform(codes, codes.begin(), [](int code) { return code + 1; });
        const PlanePoints points = pointsOf(section, indices(static_cast<int>(codes.size())));
        const std::vector<std::vector<int>> members = membersOf(codes, static_cast<int>(count) + 1);
        Eigen::ArrayXd shares(count + 1);
        std::ranges::transform(members, shares.begin(), [&](const std::vector<int>& own) {
            return static_cast<double>(own.size()) / static_cast<double>(codes.size());
        });
        for (int type = 1; type <= count; ++type) {
            const Neighbours near = nearestInPlane(points(Random(1).sample(members[type], 1000), Eigen::indexing::all),
                                                   points, ranks.back() + 1, workers);
            for (std::size_t ring = 0; ring < seen.size() && !members[type].empty(); ++ring) {
                const Eigen::MatrixXi around = near.points.middleCols(ranks[ring] + 1, ranks[ring + 1] - ranks[ring]);
                std::ranges::for_each(around.reshaped(), [&](int other) { ++seen[ring](codes[other], type); });
                usual[ring].col(type) += static_cast<double>(around.size()) * shares;
                reaches[ring].push_back(near.distances.col(ranks[ring + 1]).mean() *
                                        (inMicrons ? section.umPerFullResPx.value_or(1) : 1));
            }
        }
    }
    Table table{{Column::ofTexts("source", {}), Column::ofTexts("target", {})}};
    for (int pair = 0; pair < count * count; ++pair) {
        table.columns[0].texts << types.categories[pair / count];
        table.columns[1].texts << types.categories[pair % count];
    }
    for (std::size_t ring = 0; ring < seen.size() && !reaches[ring].empty(); ++ring) {
        const QString name = QString(inMicrons ? u"to_%1_um"_s : u"to_%1_px"_s)
                                 .arg(QString::number(median(reaches[ring]), 'g', 3).toDouble());
        table.columns.push_back(
            columnOf(freeName(table, name),
                     (seen[ring] / usual[ring]).bottomRightCorner(count, count).reshaped().cast<float>()));
    }
    return table;
}

} // namespace tissuary::hubs
