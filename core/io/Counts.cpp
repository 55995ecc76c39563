#include "core/io/Counts.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Subset.h"
#include "core/data/Tr.h"
#include <QRegularExpression>
#include <QSet>
#include <numeric>

namespace tissuary {
namespace {

/// Makes `matrix` of `rows` if need be, and throws unless it agrees with the names.
void settleMatrix(Counts& counts, const QString& path)
{
    if (counts.ids.isEmpty() || (counts.symbols.isEmpty() && (counts.sections.empty() || !counts.matrix)))
        throw InputError(path, Tr::tr("The matrix is empty. Check that this is the right file, and that it is whole."));
    try {
        if (!counts.matrix)
            counts.matrix = makeMatrix(std::move(counts.rows));
    } catch (const std::invalid_argument&) {
        throw InputError(path, Tr::tr("The matrix has missing or infinite values. Export the raw counts instead."));
    }
    const auto fits = [&](const QStringList& names) {
        return names.isEmpty() || names.size() == counts.matrix->featureCount();
    };
    if (!fits(counts.symbols) || !fits(counts.featureIds) || !fits(counts.featureTypes) ||
        counts.matrix->observationCount() != counts.ids.size()) {
        throw InputError(path, Tr::tr("The parts of the matrix contradict each other, so the file is damaged. Copy or "
                                      "export it again."));
    }
}

/// With several genomes, Cell Ranger writes GRCh38_CD3E. A plain name finds the gene of the first genome that has it.
QMap<QString, int> namesWithoutGenome(const Counts& counts)
{
    static const QRegularExpression prefixed(R"(^(\w+?_+)ENS[A-Z]*G\d)");
    QMap<QString, int> aliases;
    QSet<QString> taken;
    for (int gene = 0; counts.featureIds.value(0).contains(prefixed) && gene < counts.featureIds.size(); ++gene) {
        const QString prefix = prefixed.match(counts.featureIds[gene]).captured(1);
        const QString name = counts.symbols[gene].mid(prefix.size());
        if (!prefix.isEmpty() && counts.symbols[gene].startsWith(prefix) && !taken.contains(Features::keyOf(name))) {
            taken << Features::keyOf(name);
            aliases.insert(name, gene);
        }
    }
    return aliases;
}

/// MERSCOPE's and CosMx's tables list their controls among the genes.
QStringList typesByName(const QStringList& symbols, const QString& type)
{
    static const QRegularExpression control(R"(^(Blank|NegPrb|NegControl\w*|Negative|SystemControl)[-_.]?\d+$)",
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList types(symbols.size(), type);
    for (qsizetype gene = 0; gene < symbols.size(); ++gene) {
        if (symbols[gene].size() > 5 && symbols[gene].back().isDigit() && symbols[gene].contains(control))
            types[gene] = Tr::tr("controls");
    }
    return types;
}

/// What the controls of an imaging panel count says how much of the rest is noise.
void addControls(Dataset& dataset, const QStringList& types)
{
    static const QRegularExpression noise("control|unassigned", QRegularExpression::CaseInsensitiveOption);
    std::vector<bool> isControl;
    for (const QString& type : types)
        isControl.push_back(type == Tr::tr("controls") || type.contains(noise));
    if (std::ranges::count(isControl, true) == 0)
        return;
    std::vector<double> sums(dataset.observationCount());
    SparseRow row;
    for (int cell = 0; cell < dataset.observationCount(); ++cell) {
        dataset.matrix->readRow(cell, row);
        for (std::size_t at = 0; at < row.values.size(); ++at)
            sums[cell] += isControl[row.features[at]] ? row.values[at] : 0;
    }
    const std::vector<double>& totals = dataset.matrix->totals();
    dataset.notes << Tr::tr("Controls have %L1% of the counts. Each cell's are in the column control_counts.")
                         .arg(100 * std::reduce(sums.begin(), sums.end()) /
                                  std::max(1.0, std::reduce(totals.begin(), totals.end())),
                              0, 'f', 2);
    dataset.annotations.columns.push_back(Column::ofNumbers(freeName(dataset.annotations, "control_counts"), sums));
}

void keepType(Dataset& dataset, const QStringList& types, const QString& type, Progress& progress)
{
    std::vector<int> genes;
    QStringList otherTypes;
    for (int feature = 0; feature < types.size(); ++feature) {
        if (types[feature].compare(type, Qt::CaseInsensitive) == 0)
            genes.push_back(feature);
        else
            otherTypes << types[feature];
    }
    if (genes.empty() || otherTypes.isEmpty())
        return;
    addControls(dataset, types);
    const QString count = QString::number(otherTypes.size());
    otherTypes.removeDuplicates();
    dataset.notes << Tr::tr("Only genes are used. Other features left out: %1 (%2).").arg(count, someOf(otherTypes));
    dataset.features = featuresOf(dataset.features, genes);
    dataset.featureAnnotations = rowsOf(dataset.featureAnnotations, genes);
    dataset.matrix = gathered({{.matrix = std::move(dataset.matrix), .features = genes}}, progress);
}

} // namespace

Dataset datasetOf(Counts counts, const QString& path, Progress& progress, const QString& type)
{
    settleMatrix(counts, path);
    Dataset dataset;
    dataset.matrix = std::move(counts.matrix);
    dataset.ids = counts.ids;
    dataset.features = Features(counts.symbols, counts.featureIds, namesWithoutGenome(counts));
    dataset.annotations = std::move(counts.annotations);
    dataset.featureAnnotations = std::move(counts.featureAnnotations);
    dataset.sampleColumn = counts.sampleColumn;
    dataset.embeddings = std::move(counts.embeddings);
    dataset.sections = std::move(counts.sections);
    dataset.notes = counts.notes;
    keepType(dataset, counts.featureTypes.isEmpty() ? typesByName(counts.symbols, type) : counts.featureTypes, type,
             progress);

    return dataset;
}

} // namespace tissuary
