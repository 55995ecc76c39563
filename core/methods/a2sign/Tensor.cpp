#include "core/methods/a2sign/Tensor.h"

#include "core/data/Description.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/expression/LogScale.h"
#include "core/expression/Values.h"

namespace tissuary::a2sign {

Eigen::RowVectorXf Tensor::perMillion(int group, int subject) const
{
    const Eigen::RowVectorXd row = sums.row((group * subjects.size()) + subject).cast<double>();
    return (row * 1e6 / std::max(1e-30, row.sum())).cast<float>();
}

Tensor Tensor::pooled(const std::vector<int>& into, const QStringList& names) const
{
    const auto width = subjects.size();
    Tensor tensor{names, subjects, Eigen::ArrayXXi::Zero(names.size(), width),
                  RowMatrix::Zero(names.size() * width, sums.cols()), fewestCells};
    for (int group = 0; group < groups.size(); ++group) {
        if (into[group] < 0)
            continue;
        tensor.cells.row(into[group]) += cells.row(group);
        tensor.sums.middleRows(into[group] * width, width) += sums.middleRows(group * width, width);
    }
    return tensor;
}

Tensor tensorOf(const Dataset& dataset, const std::vector<int>& cells, const Column& clusters, const Column& subjects,
                const Checkpoint& checkpoint)
{
    constexpr int mostSlots = 5000;
    const auto width = subjects.categories.size();
    if (clusters.categories.size() * width > mostSlots)
        throw InputError(
            dataset.source(),
            Tr::tr("It has %1 clusters in %2 subjects, and their product may be at most %L3. Choose fewer of either.")
                .arg(clusters.categories.size())
                .arg(width)
                .arg(mostSlots));
    Tensor tensor{clusters.categories, subjects.categories, Eigen::ArrayXXi::Zero(clusters.categories.size(), width),
                  RowMatrix::Zero(clusters.categories.size() * width, dataset.features.size())};
    const bool logged = logFactorOf(dataset.scale) > 0;
    int cell = 0;
    forEachRow(*dataset.matrix, cells, checkpoint, [&](const SparseRow& row) {
        ++tensor.cells(clusters.codes[cell], subjects.codes[cell]);
        auto sums = tensor.sums.row((clusters.codes[cell] * width) + subjects.codes[cell]);
        for (std::size_t entry = 0; entry < row.values.size(); ++entry)
            sums[row.features[entry]] +=
                logged ? static_cast<float>(linearOf(row.values[entry], dataset.scale)) : row.values[entry];
        ++cell;
    });
    // With one value for each slot, the input is a ready tensor.
    tensor.fewestCells = tensor.cells.maxCoeff() == 1 ? 1 : 3;
    return tensor;
}

Slots Slots::among(const std::vector<int>& kept) const
{
    Slots part;
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(groups); ++row) {
        if (const auto found = std::ranges::find(kept, groups[row]); found != kept.end()) {
            part.groups.push_back(static_cast<int>(found - kept.begin()));
            part.subjects.push_back(subjects[row]);
            rows.push_back(row);
        }
    }
    part.values = rowsOf(values, rows);
    return part;
}

Slots slotsOf(const Tensor& tensor)
{
    Slots filled{{}, {}, RowMatrix((tensor.cells >= tensor.fewestCells).count(), tensor.sums.cols())};
    for (int group = 0; group < tensor.groups.size(); ++group) {
        for (int subject = 0; subject < tensor.subjects.size(); ++subject) {
            if (!tensor.has(group, subject))
                continue;
            filled.values.row(std::ssize(filled.groups)) = tensor.perMillion(group, subject);
            filled.groups.push_back(group);
            filled.subjects.push_back(subject);
        }
    }
    return filled;
}

} // namespace tissuary::a2sign
