#include "core/io/Counts.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tissuary {
namespace {

void keepNames(QStringList& names, const std::vector<bool>& keep)
{
    QStringList kept;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (keep[i])
            kept << names[i];
    }
    names = kept;
}

/// Keeps the chosen rows, and in them the features whose new number is not negative.
void compact(CompressedRows& rows, const std::vector<bool>& keepRow, const std::vector<int>& newFeature)
{
    std::vector<std::int64_t> offsets{0};
    std::int64_t kept = 0;
    for (std::size_t row = 0; row < keepRow.size(); ++row) {
        if (!keepRow[row])
            continue;
        for (std::int64_t at = rows.offsets[row]; at < rows.offsets[row + 1]; ++at) {
            if (const int feature = newFeature[rows.features[at]]; feature >= 0) {
                rows.features[kept] = feature;
                rows.values[kept++] = rows.values[at];
            }
        }
        offsets.push_back(kept);
    }
    rows.offsets = std::move(offsets);
    rows.features.resize(kept);
    rows.values.resize(kept);
}

} // namespace

CompressedRows transposed(const CompressedRows& rows)
{
    CompressedRows result;
    result.featureCount = static_cast<int>(rows.offsets.size()) - 1;
    result.offsets.assign(static_cast<std::size_t>(rows.featureCount) + 1, 0);
    for (const int feature : rows.features)
        ++result.offsets[feature + 1];
    std::partial_sum(result.offsets.begin(), result.offsets.end(), result.offsets.begin());
    result.features.resize(rows.features.size());
    result.values.resize(rows.values.size());
    std::vector<std::int64_t> next = result.offsets;
    for (int row = 0; row < result.featureCount; ++row) {
        for (std::int64_t at = rows.offsets[row]; at < rows.offsets[row + 1]; ++at) {
            const std::int64_t to = next[rows.features[at]]++;
            result.features[to] = row;
            result.values[to] = rows.values[at];
        }
    }
    return result;
}

void keepGeneExpression(Counts& counts)
{
    std::vector<bool> isGene;
    std::vector<int> newFeature;
    QStringList otherTypes;
    int genes = 0;
    for (const QString& type : std::as_const(counts.featureTypes)) {
        isGene.push_back(type.compare(u"Gene Expression", Qt::CaseInsensitive) == 0);
        newFeature.push_back(isGene.back() ? genes++ : -1);
        if (!isGene.back() && otherTypes.size() < 8 && !otherTypes.contains(type))
            otherTypes << type;
    }
    if (genes == 0 || otherTypes.isEmpty())
        return;
    counts.notes << Tr::tr("Only genes are used. Other features left out: %1 (%2).")
                        .arg(QString::number(counts.rows.featureCount - genes), otherTypes.join(", "));
    compact(counts.rows, std::vector<bool>(counts.ids.size(), true), newFeature);
    counts.rows.featureCount = genes;
    for (QStringList* names : {&counts.symbols, &counts.featureIds, &counts.featureTypes})
        keepNames(*names, isGene);
}

void keepObservations(Counts& counts, const std::vector<bool>& keep)
{
    std::vector<int> sameFeature(counts.rows.featureCount);
    std::iota(sameFeature.begin(), sameFeature.end(), 0);
    compact(counts.rows, keep, sameFeature);
    keepNames(counts.ids, keep);
}

void checkCounts(const Counts& counts, const QString& path)
{
    if (counts.ids.isEmpty() || counts.symbols.isEmpty())
        throw InputError(path, Tr::tr("The matrix is empty. Check that this is the right file, and that it is whole."));
    const CompressedRows& rows = counts.rows;
    const auto fits = [&](const QStringList& names) { return names.isEmpty() || names.size() == rows.featureCount; };
    const bool consistent =
        fits(counts.symbols) && fits(counts.featureIds) && fits(counts.featureTypes) &&
        std::ssize(rows.offsets) == counts.ids.size() + 1 && rows.offsets.front() == 0 &&
        std::ranges::is_sorted(rows.offsets) && rows.offsets.back() == std::ssize(rows.values) &&
        rows.features.size() == rows.values.size() &&
        std::ranges::all_of(rows.features, [&](int feature) { return feature >= 0 && feature < rows.featureCount; });
    if (!consistent) {
        throw InputError(path, Tr::tr("The parts of the matrix contradict each other, so the file is damaged. Copy or "
                                      "export it again."));
    }
    if (!std::ranges::all_of(rows.values, [](float value) { return std::isfinite(value); }))
        throw InputError(path, Tr::tr("The matrix has missing or infinite values. Export the raw counts instead."));
}

} // namespace tissuary
