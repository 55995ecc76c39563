#include "core/methods/decipher/Coordination.h"

#include "core/data/InputError.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/expression/Values.h"
#include "core/numerics/Statistics.h"
#include <set>

namespace tissuary::decipher {
namespace {

constexpr int stretchCount = 3;
constexpr int mostCells = 1000;
constexpr int fewestCells = 10;
constexpr std::size_t mostGenes = 2000;

struct Finding {
    QString set;
    QString path;
    QString stretch;
    double genes = 0;
    double cells = 0;
    double coordination = NAN;
    double loss = NAN;
};

/// The columns of `units` have a length of one or zero.
double meanCorrelationSize(const RowMatrix& units)
{
    const RowMatrix sizes = product(units, units, Transpose::Left).cwiseAbs();
    return (sizes.sum() - sizes.trace()) / columnCount(units) / (columnCount(units) - 1);
}

double coordinationAmong(const Dataset& dataset, const std::vector<int>& cells, const std::vector<int>& features,
                         Random& random)
{
    // Pearson's residuals, with which depth does not pass for coordination.
    RowMatrix values = RowMatrix::Zero(std::ssize(cells), std::ssize(features));
    readValues(*dataset.matrix, cells, features).forEachEntry([&values](int cell, int gene, float count) {
        values(cell, gene) = count;
    });
    Eigen::VectorXf roots(cells.size());
    std::ranges::transform(cells, roots.begin(),
                           [&dataset](int cell) { return std::sqrt(dataset.matrix->totals()[cell]); });
    values = (values.array().colwise() / roots.array()).matrix().eval() -
             roots.lazyProduct(values.colwise().sum().eval()) / roots.squaredNorm();
    values.array().rowwise() /= values.colwise().norm().array().max(1e-6F).eval();
    const double found = meanCorrelationSize(values);
    std::vector<int> order = indices(rowCount(values));
    for (auto gene : values.colwise()) {
        random.shuffle(order);
        gene = gene(order).eval();
    }
    return found - meanCorrelationSize(values);
}

std::vector<int> featuresOf(const GeneSet& set, const Features& features)
{
    std::set<int> found;
    for (const QString& gene : set.genes) {
        if (const std::optional<int> feature = features.find(gene))
            found.insert(*feature);
    }
    if (found.size() > mostGenes)
        throw InputError(
            Tr::tr("The list \"%1\" has more than %2 genes. Give a shorter one.").arg(set.name).arg(mostGenes));
    return {found.begin(), found.end()};
}

} // namespace

Table coordinationOf(const AnalysisInput& input, const std::vector<int>& cells, const std::vector<NamedPath>& paths,
                     const Checkpoint& checkpoint)
{
    const QStringList stretches{"early", "middle", "late"};
    const std::vector<GeneSet> sets = input.geneSets["coordination"].sets;
    std::vector<Finding> findings;
    Random random(input.seed);
    for (const GeneSet& set : sets) {
        const std::vector<int> features = featuresOf(set, input.dataset->features);
        for (std::size_t part = 0; part < paths.size() * stretchCount && features.size() >= 2; ++part) {
            checkpoint(static_cast<double>(&set - sets.data()) / static_cast<double>(sets.size()));
            const NamedPath& path = paths[part / stretchCount];
            const int stretch = static_cast<int>(part % stretchCount);
            std::vector<int> members;
            for (int cell = 0; cell < std::ssize(cells); ++cell) {
                if (std::floor(path.path.times[cell] * (stretchCount - 1e-3F)) == static_cast<float>(stretch))
                    members.push_back(cells[cell]);
            }
            Finding finding{set.name, path.name, stretches[stretch], static_cast<double>(features.size()),
                            static_cast<double>(members.size())};
            if (std::ssize(members) >= fewestCells)
                finding.coordination =
                    coordinationAmong(*input.dataset, random.sample(members, mostCells), features, random);
            if (part >= stretchCount)
                finding.loss = findings[findings.size() - part + stretch].coordination - finding.coordination;
            findings.push_back(finding);
        }
    }
    if (findings.empty())
        throw InputError(input.geneSets["coordination"].source,
                         Tr::tr("No list here has two genes that are in the data. Check the names and the species."));
    return {{columnOf("list", findings, &Finding::set), columnOf("path", findings, &Finding::path),
             columnOf("stretch", findings, &Finding::stretch), columnOf("gene_count", findings, &Finding::genes),
             columnOf("cells", findings, &Finding::cells), columnOf("coordination", findings, &Finding::coordination),
             columnOf("loss", findings, &Finding::loss)}};
}

} // namespace tissuary::decipher
