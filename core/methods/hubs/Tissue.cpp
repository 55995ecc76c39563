#include "core/methods/hubs/Tissue.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/data/tissue/SectionGeometry.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

namespace tissuary::hubs {
namespace {

constexpr int fewestPlaces = 20;
constexpr int fewestStatesForRatios = 4;
constexpr int stepsToSurroundings = 6;
constexpr float leastShare = 0.005F;
constexpr double usualReachUm = 75;
/// A square reaches the eight around it.
constexpr double reachInSquares = 1.5;
/// Without a scale, a section with many spots is cut into about this many squares.
constexpr double usualPlaces = 3000;

struct Places {
    PlanePoints points;
    std::vector<int> ofSpot;
    double spacing = 0;
    Adjacency neighbours{};
};

Places squaresOf(const PlanePoints& spots, double side)
{
    Places places{.points = PlanePoints(spots.rows(), 2), .ofSpot = {}, .spacing = side};
    const Eigen::RowVector2d corner = spots.colwise().minCoeff();
    std::map<std::pair<double, double>, int> numbers;
    for (const auto spot : spots.rowwise()) {
        const Eigen::RowVector2d square = ((spot - corner) / side).array().floor();
        const int place = numbers.try_emplace({square.x(), square.y()}, static_cast<int>(numbers.size())).first->second;
        places.points.row(place) = square * side;
        places.ofSpot.push_back(place);
    }
    places.points.conservativeResize(std::ssize(numbers), 2);
    places.neighbours = neighboursWithin(places.points, reachInSquares * side);
    return places;
}

Places placesFor(const Section& section, const PlanePoints& spots, std::optional<double> reachUm)
{
    if (reachUm && !section.umPerFullResPx) {
        throw InputError(section.name, Tr::tr("Its scale is not known, so a reach in microns cannot be used. Leave the "
                                              "reach unset, or give the microns per pixel."));
    }
    const double pitch = pitchOf(section);
    const double reach = section.umPerFullResPx
                             ? reachUm.value_or(usualReachUm) / *section.umPerFullResPx
                             : reachInSquares * pitch * std::sqrt(static_cast<double>(spots.rows()) / usualPlaces);
    if (const double side = reach / reachInSquares; side >= 1.5 * pitch)
        return squaresOf(spots, side);
    return {.points = spots,
            .ofSpot = indices(static_cast<int>(spots.rows())),
            .spacing = pitch,
            .neighbours = reachUm ? neighboursWithin(spots, reach) : touchingNeighbours(spots, pitch)};
}

} // namespace

States::States(const Result& earlier)
{
    const Table& table = earlier.piece(earlier.layout.shares).table;
    const Piece* parts = earlier.find(earlier.layout.parts);
    const Column* verdicts = parts != nullptr ? parts->table.find("found") : nullptr;
    const Column* support = parts != nullptr ? parts->table.find("supported") : nullptr;
    allShares = matrixOf(table);
    QStringList missing;
    for (int state = 0; state < table.columnCount(); ++state) {
        if (verdicts == nullptr || verdicts->numbers[state] > 0) {
            found.push_back(state);
            names << table.columns[state].name;
            supported.push_back(support == nullptr || support->numbers[state] > 0);
        } else if (table.columns[state].name != "Unexplained") {
            missing << table.columns[state].name;
        }
    }
    if (!missing.isEmpty())
        warnings << Tr::tr("States left out for not having been found: %1.").arg(missing.join("; "));
    const Piece* groups = earlier.find(earlier.layout.groups);
    hubs = groups != nullptr ? groups->table.columns.front()
                             : Column::ofCategories("hub", std::vector<int>(allShares.rows(), -1), {});
    for (int i = 0; i < allShares.rows(); ++i) {
        known.push_back(allShares.row(i).allFinite() && allShares.row(i).sum() > 0);
        if (!known.back()) {
            allShares.row(i).setZero();
            hubs.codes.edit()[i] = -1;
        }
    }
    shares = allShares(Eigen::indexing::all, found);
}

void States::require(int count, const Dataset& dataset) const
{
    if (names.size() < count) {
        throw InputError(dataset.name, Tr::tr("Too few cell states were found to test (%1). Deconvolve again, with "
                                              "markers or a reference for this tissue.")
                                           .arg(names.size()));
    }
}

void requirePositions(const Dataset& dataset)
{
    if (dataset.positionCount() == 0) {
        throw InputError(dataset.name, Tr::tr("Its spots or cells have no positions, which this analysis needs. Open "
                                              "spatial data, or add a table of positions."));
    }
}

PlanePoints pointsOf(const Section& section, const std::vector<int>& members)
{
    PlanePoints points(std::ssize(members), 2);
    for (int i = 0; i < points.rows(); ++i)
        points.row(i) << section.fullResPx[members[i]].x(), section.fullResPx[members[i]].y();
    return points;
}

double pitchOf(const Section& section)
{
    const double pitch = section.pitchFullResPx > 0 ? section.pitchFullResPx : medianPitch(section.fullResPx);
    return pitch > 0 ? pitch : 1;
}

std::vector<int> patientsOfSections(const Dataset& dataset)
{
    const Column* named = designColumn(dataset, DesignRole::Patient);
    QStringList names;
    for (const Section& section : dataset.sections) {
        const QString name =
            named != nullptr && !section.observations.empty() ? named->text(section.observations.front()) : QString();
        names << (name.isEmpty() ? u'\n' + QString::number(names.size()) : name);
    }
    return categorised({}, names).codes;
}

Parameter statesParameter(bool required)
{
    return {.name = "states",
            .label = Tr::tr("Cell states"),
            .help = Tr::tr("The output folder of deconvolve, for the same input."),
            .type = Parameter::Type::States,
            .required = required};
}

Parameter reachParameter()
{
    return {.name = "reach",
            .label = Tr::tr("Reach (microns)"),
            .help =
                Tr::tr("How far apart spots may lie and still be neighbours. Left unset, it is the next spot, or 75 "
                       "microns for small beads and bins."),
            .type = Parameter::Type::Number,
            .minimum = 5,
            .maximum = 5000,
            .advanced = true};
}

Tissue::Tissue(const AnalysisInput& input, const States& states, const Eigen::ArrayXf& spotWeights, Progress& progress)
    : m_warnings(states.warnings), m_networks(QStringList(Tr::tr("All spots")) + states.hubs.categories),
      m_placeOf(states.known.size(), -1), m_spotWeights(spotWeights.max(1e-6F)), m_patches(m_networks.size()),
      m_places(m_networks.size())
{
    const Dataset& dataset = *input.dataset;
    requirePositions(dataset);
    states.require(1, dataset);
    const auto reachUm =
        input.values.contains("reach") ? std::optional(input.values["reach"].toDouble()) : std::nullopt;
    std::size_t done = 0;
    const std::vector<int> patients = patientsOfSections(dataset);
    m_patientCount = std::ranges::max(patients) + 1;
    for (const Section& section : dataset.sections) {
        addSection(section, states, reachUm, patients[done]);
        progress.advance(static_cast<double>(++done) / static_cast<double>(dataset.sections.size()));
    }
    if (m_places.front().empty()) {
        throw InputError(dataset.name, Tr::tr("No section has the %1 separate places with cell states that a test "
                                              "needs. Run it on more of the tissue, or with a shorter reach.")
                                           .arg(fewestPlaces));
    }
    m_weights.setZero(placeCount());
    for (int i = 0; i < m_spotWeights.size(); ++i) {
        if (m_placeOf[i] >= 0)
            m_weights[m_placeOf[i]] += m_spotWeights[i];
    }
    m_shares.resize(placeCount(), states.shares.cols());
    for (int state = 0; state < m_shares.cols(); ++state)
        m_shares.col(state) = smoothed(pooled(states.shares.col(state)));
    for (const std::vector<int>& places : m_places)
        m_meanShares.push_back(places.empty() ? Eigen::RowVectorXf::Zero(m_shares.cols())
                                              : columnMeans(rowsOf(m_shares, places)));
    m_statesBySize = largest(m_meanShares.front(), columnCount(m_shares));
}

void Tissue::addSection(const Section& section, const States& states, std::optional<double> reachUm, int patient)
{
    std::vector<int> members = indices(static_cast<int>(section.observations.size()));
    std::erase_if(members, [&](int member) { return !states.known[section.observations[member]]; });
    if (members.empty())
        return;
    Places places = placesFor(section, pointsOf(section, members), reachUm);
    const int first = placeCount();
    for (std::vector<int>& around : places.neighbours) {
        for (int& other : around)
            other += first;
        m_neighbours.push_back(std::move(around));
    }
    Eigen::MatrixXi spots = Eigen::MatrixXi::Zero(places.points.rows(), m_networks.size());
    for (std::size_t i = 0; i < members.size(); ++i) {
        const int observation = section.observations[members[i]];
        m_placeOf[observation] = first + places.ofSpot[i];
        ++spots(places.ofSpot[i], 0);
        if (const int hub = states.hubs.codes[observation]; hub >= 0)
            ++spots(places.ofSpot[i], 1 + hub);
    }
    for (int network = 0; network < m_networks.size(); ++network) {
        // A square belongs to every hub that has a quarter of its spots.
        std::vector<int> own = indices(static_cast<int>(spots.rows()));
        std::erase_if(own, [&](int place) { return 4 * spots(place, network) < spots(place, 0); });
        if (std::ssize(own) < fewestPlaces)
            continue;
        Correlogram correlogram(places.points(own, Eigen::indexing::all), places.spacing);
        for (int& place : own)
            place += first;
        m_places[network].insert(m_places[network].end(), own.begin(), own.end());
        m_patches[network].push_back(
            {.places = std::move(own), .correlogram = std::move(correlogram), .patient = patient});
    }
}

Eigen::ArrayXf Tissue::pooled(const Eigen::ArrayXf& values) const
{
    Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(placeCount());
    for (int i = 0; i < values.size(); ++i) {
        if (m_placeOf[i] >= 0)
            sums[m_placeOf[i]] += m_spotWeights[i] * values[i];
    }
    return sums / m_weights;
}

Eigen::ArrayXf Tissue::smoothed(const Eigen::ArrayXf& values) const
{
    constexpr float ownWeight = 3;
    Eigen::ArrayXf means(placeCount());
    for (int place = 0; place < means.size(); ++place) {
        float weight = ownWeight * m_weights[place];
        float sum = weight * values[place];
        for (const int other : m_neighbours[place]) {
            weight += m_weights[other];
            sum += m_weights[other] * values[other];
        }
        means[place] = sum / weight;
    }
    return means;
}

bool Tissue::holds(int network, int state) const
{
    return m_meanShares[network][state] >= leastShare;
}

Association Tissue::associate(int network, const FourFields& first, const FourFields& second) const
{
    Association all;
    for (const Patch& patch : m_patches[network])
        all += patch.correlogram.associate(first(patch.places, Eigen::indexing::all),
                                           second(patch.places, Eigen::indexing::all));
    return all;
}

std::pair<FourFields, FourFields> Tissue::readings(int firstState, const Eigen::ArrayXf& first, int secondState,
                                                   const Eigen::ArrayXf& second) const
{
    std::pair<FourFields, FourFields> fields(first.replicate<1, 4>(), second.replicate<1, 4>());
    if (m_shares.cols() < fewestStatesForRatios)
        return fields;
    // Columns 0 to 2 choose the states of the first's three wholes, and 3 to 5 those of the second's.
    RowMatrix sides = RowMatrix::Zero(m_shares.cols(), 6);
    sides.row(firstState).head(3).setOnes();
    sides.row(secondState).tail(3).setOnes();
    unsigned rank = 0;
    for (const int state : m_statesBySize) {
        if (state == firstState || state == secondState)
            continue;
        for (unsigned split = 0; split < 3; ++split) {
            const unsigned mask = m_shares.cols() == fewestStatesForRatios ? 1 : split + 1;
            const bool goesToFirst = (std::popcount(rank & mask) % 2 == 0) == (split != 2);
            sides(state, goesToFirst ? split : 3 + split) = 1;
        }
        ++rank;
    }
    const RowMatrix wholes = product(m_shares, sides).array() + leastShare;
    fields.first.rightCols<3>() /= wholes.leftCols<3>().array();
    fields.second.rightCols<3>() /= wholes.rightCols<3>().array();
    return fields;
}

Scales Tissue::scalesOf(const FourFields& readings, float knee) const
{
    const Eigen::Array<float, 1, 4> units = (knee * readings.colwise().mean()).max(1e-30F).inverse();
    FourFields broad = (readings.rowwise() * units) + 1;
    broad = broad.log();
    FourFields around = broad;
    FourFields next(broad.rows(), 4);
    for (int step = 0; step < stepsToSurroundings; ++step) {
        for (int place = 0; place < placeCount(); ++place) {
            Eigen::Array<float, 1, 4> sum = around.row(place);
            for (const int other : m_neighbours[place])
                sum += around.row(other);
            next.row(place) = sum / static_cast<float>(1 + m_neighbours[place].size());
        }
        around.swap(next);
    }
    // What is left of an even field is rounding, which is no detail.
    return {broad, ((broad - around).abs() > 1e-5F * broad).select(broad - around, 0)};
}

std::optional<Overlap> Tissue::overlap(int network, const Scales& first, const Scales& second) const
{
    std::array<Association, 2> all;
    std::vector<std::array<Association, 2>> ofPatient(m_patientCount);
    for (const Patch& patch : m_patches[network]) {
        for (const int scale : {0, 1}) {
            const Association own = patch.correlogram.associate(first[scale](patch.places, Eigen::indexing::all),
                                                                second[scale](patch.places, Eigen::indexing::all));
            all[scale] += own;
            ofPatient[patch.patient][scale] += own;
        }
    }
    if (all[0].weight[0] == 0)
        return std::nullopt;
    const auto zOf = [](const Association& one) { return std::min(one.z()[0], one.z().tail<3>().mean()); };
    const int scale = all[1].weight[0] > 0 && zOf(all[1]) > zOf(all[0]) ? 1 : 0;
    const double p = upperP(zOf(all[scale]));
    Overlap found{.correlation = all[scale].correlation()[0], .p = p * (2 - p), .isLocal = scale == 1};
    for (const std::array<Association, 2>& own : ofPatient) {
        found.patients += own[scale].weight[0] > 0 ? 1 : 0;
        found.holding += own[scale].weight[0] > 0 && upperP(zOf(own[scale])) < 0.05 ? 1 : 0;
    }
    return found;
}

QStringList Tissue::warnings() const
{
    QStringList warnings = m_warnings;
    if (const auto left = std::ranges::count(m_placeOf, -1); left > 0)
        warnings << Tr::tr("Spots left out for having no position or no cell states: %1.").arg(left);
    QStringList small;
    for (int network = 0; network < m_networks.size(); ++network) {
        if (m_places[network].empty())
            small << m_networks[network];
    }
    if (!small.isEmpty())
        warnings << Tr::tr("These hubs are too small to test in any section: %1.").arg(someOf(small));
    if (m_shares.cols() < fewestStatesForRatios) {
        warnings << Tr::tr("With fewer than four states, two that lie together cannot be told from two that both give "
                           "way to a third.");
    }
    return warnings;
}

} // namespace tissuary::hubs
