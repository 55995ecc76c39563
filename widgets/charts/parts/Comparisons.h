#pragma once

#include "widgets/document/DataEntry.h"
#include <QHash>

namespace tissuary {

/// The group in which the result's positive scores are higher, also if it only read a comparison. Empty if unknown.
QString firstGroupOf(const Result& result, const DataEntry& entry);

/// Red for what is higher in the first group, and blue for what is lower.
QRgb directionColour(bool higher);
/// That colour, with the words for it.
LegendEntry directionEntry(bool higher, const QString& firstGroup);

/// The side and the replicate that a pool of a comparison is named after.
std::pair<QString, QString> partsOfPool(const QString& name);

/// Cells or spots that a chart shows as one group.
struct ShownGroup {
    std::vector<LegendEntry> labels; ///< All that they have in common, such as a type and a condition.
    QHash<QString, int> counts;      ///< By patient.
};

struct PatientTest {
    int first = 0; ///< Among the groups.
    int second = 0;
    double adjustedP = 1;
};

/// What the comparisons of `entry` found for a gene between two of the groups. Only a test counts whose replicates
/// were these patients, with as many cells each as are shown. Of several for the same two groups, the latest counts.
std::vector<PatientTest> patientTestsOf(const DataEntry& entry, const QString& gene,
                                        const std::vector<ShownGroup>& groups);

} // namespace tissuary
