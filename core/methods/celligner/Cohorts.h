#pragma once

#include "core/expression/LogScale.h"
#include "core/expression/Values.h"
#include "core/methods/Analysis.h"

namespace tissuary::celligner {

/// The data sets that are aligned. Their samples are rows, one data set after the other, with the labelled one first.
struct Cohorts {
    QStringList names;
    std::vector<int> starts;       ///< The first row of each, and then the number of rows.
    std::vector<int> observations; ///< Of each row.
    std::vector<LogScale> scales;
    bool ofCounts = false;
    std::vector<int> features; ///< The data set's feature for each gene, or -1 if it has none.
    QStringList genes;
    RowMatrix logs;     ///< Rows x genes.
    RowMatrix means;    ///< Data sets x genes, once `centre` has taken them out of the logs.
    RowMatrix measured; ///< Data sets x genes: 0 where a gene is missing.

    int count() const { return static_cast<int>(names.size()); }
    int sizeOf(int cohort) const { return starts[cohort + 1] - starts[cohort]; }
    auto block(int cohort) { return logs.middleRows(starts[cohort], sizeOf(cohort)); }
    auto block(int cohort) const { return logs.middleRows(starts[cohort], sizeOf(cohort)); }
    std::vector<int> observationsOf(int cohort) const;
    /// The data set of each row.
    std::vector<int> codes() const;

    void centre();
};

/// The input's data sets, with no genes yet. Throws InputError if there are fewer than `fewest`, or one is too small.
Cohorts cohortsOf(const AnalysisInput& input, int fewest, QStringList& warnings);
/// Chooses at most that many of the genes that vary most within the data sets. Throws InputError if there are too few.
void chooseGenes(Cohorts& cohorts, const Dataset& dataset, int most, QStringList& warnings,
                 const Checkpoint& checkpoint);
/// Chooses the genes of a model. Throws InputError if the data set has too few of them.
void adoptGenes(Cohorts& cohorts, const Dataset& dataset, const QStringList& genes, QStringList& warnings);
/// Fills `logs` and `measured`.
void readLogs(Cohorts& cohorts, const Dataset& dataset, const Checkpoint& checkpoint);

/// Observations x features, of which those that are -1 stay zero.
void readLogs(const Matrix& matrix, const std::vector<int>& observations, const std::vector<int>& features,
              const LogScale& scale, Eigen::Ref<RowMatrix> logs, const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::celligner
