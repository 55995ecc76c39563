#pragma once

#include "core/io/genome/MotifReader.h"
#include "core/methods/dragonnfruit/Trained.h"

namespace tissuary::dragonnfruit {

/// The input's motifs, or none.
std::vector<Motif> motifsOf(const AnalysisInput& input, Progress& progress);

/// Throws InputError for the questions that no model could answer, so that a long training does not end in that.
void checkQuestions(const AnalysisInput& input, const std::vector<Motif>& motifs, Progress& progress);

/// Adds a piece of the columns of cells x things to the result, unless the cells are pooled or there is no column.
void setCellColumns(Result& result, const QString& name, const QString& title, const Table& table);

/// Explains the input's locus in the result's model, and answers the questions about it. `study` may be null, and then
/// the locus is read from the files. Throws InputError or Cancelled.
void explainLocus(Result& result, const AnalysisInput& input, const GenomeData* study, Workers& workers,
                  Progress& progress);

} // namespace tissuary::dragonnfruit
