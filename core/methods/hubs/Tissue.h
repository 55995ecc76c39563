#pragma once

#include "core/data/Rows.h"
#include "core/methods/Analysis.h"
#include "core/numerics/Dense.h"
#include "core/numerics/spatial/SpatialStatistics.h"

#include <array>

namespace tissuary::hubs {

/// An earlier deconvolution, as its layout gives it. Only the states that it found take part in any test.
struct States {
    explicit States(const Result& earlier);

    QStringList names;
    RowMatrix shares;            ///< A row for each observation, and a column for each state. Zero if it is not known.
    RowMatrix allShares;         ///< The same with the states that were not found, and Unexplained.
    std::vector<int> found;      ///< The column of `allShares` for each of `shares`.
    QStringList warnings;        ///< Names the states that were not found.
    std::vector<bool> supported; ///< For each of `shares`: whether its markers bear its share out.
    std::vector<bool> known;     ///< For each observation.
    Column hubs;                 ///< A code for each observation, which may be -1.

    /// Throws InputError unless that many were found.
    void require(int count, const Dataset& dataset) const;
};

/// Throws InputError if the data set has no positions.
void requirePositions(const Dataset& dataset);
/// In full-resolution pixels. `members` are places in the section's lists.
PlanePoints pointsOf(const Section& section, const std::vector<int>& members);
/// In full-resolution pixels, and above zero.
double pitchOf(const Section& section);

/// For each section, the number of its patient, from 0. Without their names, each section is one.
std::vector<int> patientsOfSections(const Dataset& dataset);

/// Fields as they are, and less the average of their surroundings, which leaves the detail.
using Scales = std::array<FourFields, 2>;

/// How far two fields are high in the same places, at the scale where that is clearest.
struct Overlap {
    double correlation = 0;
    double p = 1; ///< One-sided, allowing for the choice of scale.
    bool isLocal = false;
    double patients = 0; ///< In how many it could be tested.
    double holding = 0;  ///< In how many of those it has a p below 0.05.

    QString scale() const { return isLocal ? QString("local") : QString("broad"); }
};

/// The setting that Tissue reads.
Parameter reachParameter();
Parameter statesParameter(bool required);

/// The spots with known states, as places with neighbours in their own section. A place is a spot, or a square of
/// beads or bins that are too small to be told from noise. Its network is one of the hubs, or all spots.
class Tissue {
public:
    /// Advances the current stage. Throws InputError.
    Tissue(const AnalysisInput& input, const States& states, const Eigen::ArrayXf& spotWeights, Progress& progress);

    /// All spots, then each hub.
    const QStringList& networks() const { return m_networks; }
    int placeCount() const { return static_cast<int>(m_neighbours.size()); }
    /// -1 if it has none.
    int placeOf(int observation) const { return m_placeOf[observation]; }
    /// The weight of each place's spots.
    const Eigen::ArrayXf& weights() const { return m_weights; }

    /// Of a value for each observation, the weighted mean in each place.
    Eigen::ArrayXf pooled(const Eigen::ArrayXf& values) const;
    /// Of a value for each place, the weighted mean of the place and its neighbours.
    Eigen::ArrayXf smoothed(const Eigen::ArrayXf& values) const;
    /// Each state's smoothed share, with a row for each place.
    const RowMatrix& shares() const { return m_shares; }

    /// The places of a network, in those sections that hold enough of it to test.
    const std::vector<int>& placesOf(int network) const { return m_places[network]; }
    /// Whether a state makes up enough of a network to be tested there.
    bool holds(int network, int state) const;
    /// Within each section, and then over all.
    Association associate(int network, const FourFields& first, const FourFields& second) const;

    /// What belongs to two states, read in four ways: as it is, and three times relative to the state and some of the
    /// others. The two never have another state in common, so that the shares' fixed sum does not link those readings.
    std::pair<FourFields, FourFields> readings(int firstState, const Eigen::ArrayXf& first, int secondState,
                                               const Eigen::ArrayXf& second) const;
    /// Evens out the skew of readings, which are not negative. Up to `knee` times its mean, one stays about linear.
    Scales scalesOf(const FourFields& readings, float knee = 0.5F) const;
    /// Both the plain reading and the relative ones must show it. Unset if either field is constant in the network.
    std::optional<Overlap> overlap(int network, const Scales& first, const Scales& second) const;
    QStringList warnings() const;
    /// Adds `holds_in` and `patients`, if there are several.
    template <class Row>
    void addPatients(Table& table, const std::vector<Row>& rows) const
    {
        if (m_patientCount < 2)
            return;
        table.columns.push_back(columnOf("holds_in", rows, &Overlap::holding));
        table.columns.push_back(columnOf("patients", rows, &Overlap::patients));
    }

private:
    struct Patch {
        std::vector<int> places;
        Correlogram correlogram;
        int patient = 0;
    };
    void addSection(const Section& section, const States& states, std::optional<double> reachUm, int patient);

    int m_patientCount = 0;
    QStringList m_warnings;
    QStringList m_networks;
    std::vector<int> m_placeOf;
    Adjacency m_neighbours;
    Eigen::ArrayXf m_spotWeights;
    Eigen::ArrayXf m_weights;
    RowMatrix m_shares;
    std::vector<int> m_statesBySize;
    std::vector<std::vector<Patch>> m_patches; ///< These three have an entry for each network.
    std::vector<std::vector<int>> m_places;
    std::vector<Eigen::RowVectorXf> m_meanShares;
};

} // namespace tissuary::hubs
