#include "core/methods/a2sign/Reference.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/data/pieces/SlotTensor.h"
#include "core/io/tables/Ids.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

namespace tissuary::a2sign {
namespace {

/// For each group, the number in its row of a table. Throws InputError unless all have one above zero.
Eigen::ArrayXd factorsIn(const Result& file, const QStringList& groups)
{
    const Table& table = file.pieces.front().table;
    const auto numbers = std::ranges::find(table.columns, Column::Type::Number, &Column::type);
    const std::vector<int> rows = matchIds(groups, table.columns.front().texts);
    Eigen::ArrayXd factors(groups.size());
    for (int group = 0; group < groups.size(); ++group) {
        factors[group] = rows[group] >= 0 && numbers != table.columns.end() ? numbers->numbers[rows[group]] : NAN;
        if (!(factors[group] > 0))
            throw InputError(
                file.title,
                Tr::tr(
                    "It has no factor above zero for \"%1\". Give a row for each group, with its name and its factor.")
                    .arg(groups[group]));
    }
    return factors;
}

void addSizes(Reference& reference, const AnalysisInput& input, QStringList& warnings)
{
    const Piece* sets = input.results["signature"]->find("sets");
    const auto inSets = [&](const QString& name) {
        Eigen::ArrayXd values = Eigen::ArrayXd::Constant(reference.groups.size(), NAN);
        if (sets != nullptr && sets->table.has({name}, {name}) && sets->table.columns.front().texts == reference.groups)
            std::ranges::copy(sets->table.column(name).numbers, values.begin());
        return values;
    };
    const Eigen::ArrayXd sizes = inSets("counts_per_cell");
    reference.usualCells = (inSets("cells") > 0).select(inSets("cells"), 1);
    reference.factors = (sizes > 0).select(sizes.mean() / sizes, 1);
    if (input.results.contains("factors")) {
        reference.factors = factorsIn(*input.results["factors"], reference.groups);
    } else if (!(sizes > 0).all()) {
        reference.factors.setOnes();
        warnings << Tr::tr(
            "How much RNA a cell of each type holds is not known, so the shares of cells are those of RNA. Add a table of factors.");
    }
}

/// `rows` are those of the signature that are used.
void addSubjects(Reference& reference, const Result& saved, const std::vector<int>& rows)
{
    const Piece* piece = saved.find("tensor");
    const std::optional<SlotTensor> tensor = piece != nullptr ? SlotTensor::of(piece->table) : std::nullopt;
    if (!tensor || std::ssize(tensor->genes) != saved.pieces.front().table.rowCount())
        return;
    Table used;
    for (const int row : rows)
        used.columns.push_back(tensor->genes[row]);
    reference.slotValues = matrixOf(used);
    std::vector<int> groups(used.rowCount());
    for (int slot = 0; slot < used.rowCount(); ++slot)
        groups[slot] = reference.slotValues.row(slot).allFinite()
                           ? static_cast<int>(reference.groups.indexOf(tensor->groups[slot / tensor->subjects.size()]))
                           : -1;
    reference.slotsOfGroup = membersOf(groups, static_cast<int>(reference.groups.size()));
}

/// Genes by types, on a linear scale. A table with the genes in its columns is turned.
Table profilesIn(const Result& saved, const AnalysisInput& input)
{
    const Table& table = saved.pieces.front().table;
    Table numbers;
    std::ranges::copy_if(table.columns, std::back_inserter(numbers.columns), [](const Column& column) {
        return column.type == Column::Type::Number && !QStringList{"gene_hhi", "n_on_top"}.contains(column.name);
    });
    QStringList genes = table.columns.front().texts;
    QStringList groups = columnOf({}, numbers.columns, &Column::name).texts;
    RowMatrix values = matrixOf(numbers);
    const auto known = [&input](const QStringList& names) {
        return std::ranges::count_if(
            names, [&input](const QString& name) { return input.dataset->features.find(name).has_value(); });
    };
    if (known(groups) > known(genes) && groups.size() > genes.size()) {
        std::swap(genes, groups);
        values.transposeInPlace();
    }
    if (groups.size() < 2 || groups.size() > 200)
        throw InputError(
            saved.title,
            Tr::tr(
                "A signature has a row for each gene, and a column of numbers for each of 2 to 200 types. Choose such a table."));
    const std::optional<ValueScale> scale = scaleNamed(input.values["signature-scale"].toString());
    if (!scale && (values.array() <= largestLogarithm).all())
        throw Undecided(
            Tr::tr(
                "No value of the signature is above %L1, so they look like logarithms, and unmixing needs linear values.")
                .arg(values.maxCoeff(), 0, 'g', 3),
            scaleParameter("signature-scale", {}));
    if (const auto factor = static_cast<float>(logFactorOf(scale.value_or(ValueScale::Linear))); factor > 0)
        values = (factor * values.array()).expm1();
    return labelled("gene", genes, tableOf(values, groups));
}

} // namespace

Reference referenceOf(const AnalysisInput& input, QStringList& warnings)
{
    const Result& saved = *input.results["signature"];
    const Table table = profilesIn(saved, input);
    const Table numbers{{table.columns.begin() + 1, table.columns.end()}};
    Reference reference;
    reference.groups = columnOf({}, numbers.columns, &Column::name).texts;
    QMultiHash<QString, int> bySymbol;
    for (const QString& symbol : input.dataset->features.symbols())
        bySymbol.insert(symbol, static_cast<int>(bySymbol.size()));
    const Eigen::MatrixXd all = matrixOf(numbers).cast<double>().transpose();
    const QStringList& genes = table.columns.front().texts;
    std::vector<int> rows;
    Eigen::ArrayXXd counts = Eigen::ArrayXXd::Zero(all.rows(), 2);
    for (int row = 0; row < genes.size(); ++row) {
        if (!(all.col(row).array() >= 0).all() || !all.col(row).allFinite())
            throw InputError(
                saved.title,
                Tr::tr("A value of \"%1\" is missing or negative. A signature holds linear expression, such as TPM.")
                    .arg(genes[row]));
        int top = 0;
        if (all.col(row).maxCoeff(&top) == 0)
            continue;
        ++counts(top, 0);
        if (const std::optional<int> feature = input.dataset->features.find(genes[row])) {
            reference.features.push_back(*feature);
            const QList<int> named = bySymbol.values(genes[row]);
            std::erase(reference.namesakes.emplace_back(named.begin(), named.end()), *feature);
            rows.push_back(row);
            ++counts(top, 1);
        }
    }
    if (std::ssize(rows) < all.rows() || 5 * counts.col(1).sum() < counts.col(0).sum())
        throw InputError(
            saved.title,
            Tr::tr(
                "Only %1 of its %2 genes are in the samples. It has names such as %3, and they have %4. Use the same kind of gene names in both.")
                .arg(rows.size())
                .arg(genes.size())
                .arg(genes.value(genes.size() / 2),
                     input.dataset->features.symbols().value(input.dataset->features.size() / 2)));
    reference.profiles = all(Eigen::indexing::all, rows);
    reference.overlap = labelled("group", reference.groups, tableOf(counts.cast<float>(), {"gene_count", "found"}));
    if (QStringList(genes).removeDuplicates() > 0)
        warnings << Tr::tr("The signature lists some genes more than once, and each of their rows counts.");
    QStringList unmarked;
    for (int group = 0; group < all.rows(); ++group) {
        if (counts(group, 1) == 0)
            unmarked << reference.groups[group];
    }
    if (!unmarked.isEmpty())
        warnings << Tr::tr("These groups have no marker in the samples, so their shares mean nothing: %1.")
                        .arg(someOf(unmarked));
    addSizes(reference, input, warnings);
    addSubjects(reference, saved, rows);
    return reference;
}

} // namespace tissuary::a2sign
