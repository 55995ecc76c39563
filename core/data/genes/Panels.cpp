#include "core/data/genes/Panels.h"

#include "core/data/Columns.h"
#include "core/data/Subset.h"
#include <cmath>

namespace tissuary {
namespace {

const QString panelColumn = QStringLiteral("gene_panel");

/// One for each category of the annotation, or none.
std::vector<const Column*> flagsOfPanels(const Dataset& dataset)
{
    const Column* panels = dataset.annotations.find(panelColumn);
    std::vector<const Column*> flags;
    for (const QString& panel : panels != nullptr ? panels->categories : QStringList()) {
        flags.push_back(dataset.featureAnnotations.find(panelColumn + u'_' + panel));
        if (flags.back() == nullptr || flags.back()->numbers.empty())
            return {};
    }
    return flags;
}

} // namespace

void recordPanels(Dataset& dataset, const std::vector<std::vector<bool>>& measured, const std::vector<int>& rowCounts)
{
    const auto named = [](const Column& column) { return column.name.startsWith(panelColumn); };
    std::erase_if(dataset.annotations.columns, named);
    std::erase_if(dataset.featureAnnotations.columns, named);
    if (std::ranges::all_of(measured,
                            [](const std::vector<bool>& flags) { return std::ranges::count(flags, false) == 0; }))
        return;
    Column panels = Column::ofCategories(panelColumn, {}, {});
    std::vector<std::vector<bool>> distinct;
    for (std::size_t part = 0; part < measured.size(); ++part) {
        const auto code = static_cast<int>(std::ranges::find(distinct, measured[part]) - distinct.begin());
        if (code == std::ssize(distinct)) {
            distinct.push_back(measured[part]);
            panels.categories << QString::number(code + 1);
            dataset.featureAnnotations.columns.push_back(
                Column::ofFlags(panelColumn + u'_' + panels.categories.back(), measured[part]));
        }
        panels.codes.edit().resize(panels.codes.size() + rowCounts[part], code);
    }
    dataset.annotations.columns.push_back(panels);
}

std::vector<bool> measuredInAll(const Dataset& dataset)
{
    std::vector<bool> measured(dataset.features.size(), true);
    for (const Column* flags : flagsOfPanels(dataset)) {
        for (int gene = 0; gene < flags->size(); ++gene)
            measured[gene] = measured[gene] && flags->numbers[gene] != 0;
    }
    return measured;
}

void markUnmeasured(const Dataset& dataset, int feature, std::vector<float>& values)
{
    const std::vector<const Column*> flags = flagsOfPanels(dataset);
    if (flags.empty())
        return;
    const Column& panels = dataset.annotations.column(panelColumn);
    for (std::size_t row = 0; row < values.size(); ++row) {
        if (panels.codes[row] >= 0 && flags[panels.codes[row]]->numbers[feature] == 0)
            values[row] = NAN;
    }
}

std::vector<int> sharedPanel(const Dataset& dataset)
{
    std::vector<int> genes;
    for (int gene = 0; const bool measured : measuredInAll(dataset)) {
        if (measured)
            genes.push_back(gene);
        ++gene;
    }
    return genes;
}

DatasetPtr onSharedPanel(const DatasetPtr& dataset, Progress& progress)
{
    const std::vector<int> genes = sharedPanel(*dataset);
    if (std::ssize(genes) == dataset->features.size())
        return dataset;
    const Progress::Part part(progress, 0.02);
    progress.beginStage({}, 1);
    auto shared = std::make_shared<Dataset>(*dataset);
    shared->features = featuresOf(dataset->features, genes);
    shared->featureAnnotations = rowsOf(dataset->featureAnnotations, genes);
    shared->matrix = gathered({{.matrix = dataset->matrix, .features = genes}}, progress);
    return shared;
}

} // namespace tissuary
