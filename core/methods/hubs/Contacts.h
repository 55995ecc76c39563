#pragma once

#include "core/methods/hubs/Tissue.h"

namespace tissuary::hubs {

/// How often the cells of one set touch those of another, beside what their surroundings lead one to expect.
struct Touching {
    int network = 0; ///< All cells, then each hub.
    double observed = 0;
    double expected = 0;
    double p = 1;
    double patients = 0; ///< In how many it could be tested.
    double holding = 0;  ///< In how many of those it has a p below 0.05.

    double log2Fold() const;
};

/// Whether a run is on the labels of single cells, and not on cell states. Throws InputError if it has neither.
bool isOfCellTypes(const AnalysisInput& input);

Parameter nichesParameter();

/// Which single cells touch. What is expected comes from shuffling the cells within small patches of one hub, so two
/// types that merely share a compartment do not count as neighbours.
class Contacts {
public:
    /// It reads `labels` and `hubs`, and advances the current stage. Throws InputError.
    Contacts(const AnalysisInput& input, Workers& workers, Progress& progress);

    const Column& types() const { return m_types; }
    /// The observations of each type that have a position, ascending.
    const std::vector<std::vector<int>>& members() const { return m_members; }
    const QStringList& networks() const { return m_networks; }

    /// In each network where enough contacts are seen or expected. The sets ascend, and have no cell in common.
    std::vector<Touching> test(const std::vector<int>& first, const std::vector<int>& second) const;

    /// Adds the columns from `observed` to `patients`.
    void addCounts(Table& table, const std::vector<Touching>& rows) const;
    QStringList warnings() const;

private:
    struct Patch {
        int network = 0;
        int patient = 0;
        float size = 0;
        std::vector<std::pair<int, float>> links{}; ///< How many lead to each patch.
    };

    void addSection(const Section& section, const Column& hubs, int patient, Workers& workers);

    Column m_types;
    std::vector<std::vector<int>> m_members;
    QStringList m_networks;
    int m_patientCount = 0;
    Eigen::Matrix<int, Eigen::Dynamic, 6, Eigen::RowMajor> m_touching; ///< For each observation; -1 for none.
    std::vector<int> m_patchOf;
    std::vector<Patch> m_patches;
};

/// For each pair of types, the share of the second among the cells at each distance from the first, over its share in
/// the section.
Table typesByDistance(const Dataset& dataset, const Column& types, Workers& workers);

} // namespace tissuary::hubs
