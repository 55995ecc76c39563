#pragma once

#include "core/methods/nsforest/Rules.h"

namespace tissuary::nsforest {

struct SearchOptions {
    std::vector<std::vector<int>> rivals;  ///< For each cluster, those that it is told from.
    std::vector<std::vector<int>> given{}; ///< Empty, or for each cluster the genes to score in the place of a search.
    double deviations = 2;                 ///< How far above the mean binary score a candidate's lies.
    double beta = 0.5;
    int trees = 200;
    bool means = false;
    bool negatives = false;
    std::uint64_t seed = 1;
};

struct Candidate {
    int gene = 0;
    double binaryScore = 0;
    double importance = NAN;
};

struct Finding {
    Rule rule;
    std::vector<Candidate> candidates; ///< The best first.
    std::vector<double> bestBySize;    ///< F with one gene, two genes...
    bool relaxed = false;              ///< Too few genes passed the preselection, so the next best were added.
};

/// NS-Forest on the cells whose label is not negative. The genes must outlive it.
class Search {
public:
    Search(const std::vector<Gene>& genes, std::vector<int> labels, SearchOptions options, Workers& workers);

    const Eigen::ArrayXXd& centres() const { return m_centres; }
    /// The sides of the cells with those labels.
    CellSides sidesOf(int cluster, const std::vector<int>& labels) const;
    Finding find(int cluster, Workers& workers) const;

private:
    void choose(Finding& finding, int cluster, const CellSides& sides, Workers& workers) const;

    const std::vector<Gene>* m_genes;
    std::vector<int> m_labels;
    SearchOptions m_options;
    Eigen::ArrayXXd m_centres;
    Eigen::ArrayXXd m_scores;
    double m_cutoff = 0;
};

} // namespace tissuary::nsforest
