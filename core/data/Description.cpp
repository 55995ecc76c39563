#include "core/data/Description.h"

#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Times.h"
#include "core/data/Tr.h"
#include "core/data/tissue/SectionGeometry.h"
#include <QRegularExpression>
#include <cmath>
#include <numbers>
#include <span>

namespace tissuary {
namespace {

using enum ValueScale;

template <typename Enum>
std::optional<Enum> named(const std::vector<Keyword>& terms, const QString& key)
{
    const auto found = std::ranges::find(terms, key.toLower(), &Keyword::key);
    return found != terms.end() ? std::optional(static_cast<Enum>(found - terms.begin())) : std::nullopt;
}

QString keysOf(std::span<const Keyword> terms)
{
    QStringList keys;
    std::ranges::transform(terms, std::back_inserter(keys), &Keyword::key);
    return keys.join(u'|');
}

/// The stored values of some hundred observations from all over the matrix, leaving out the empty ones.
std::vector<std::vector<float>> sampledRows(const Matrix& matrix)
{
    std::vector<std::vector<float>> rows;
    SparseRow row;
    for (int observation = 0; observation < matrix.observationCount();
         observation += 1 + (matrix.observationCount() / 200)) {
        if (matrix.readRow(observation, row); !row.values.empty())
            rows.push_back(row.values);
    }
    return rows;
}

float topOf(const std::vector<std::vector<float>>& rows)
{
    float top = 0;
    for (const std::vector<float>& row : rows)
        top = std::max(top, std::ranges::max(row));
    return top;
}

double middleOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? INFINITY : values[values.size() / 2];
}

/// How far, as a fraction, the rows are from being normalised counts once that scale is undone. Either their totals
/// are equal, or in sparse rows the two least values stand for one count and for two.
double misfitOf(const std::vector<std::vector<float>>& rows, ValueScale scale)
{
    const auto undone = [factor = logFactorOf(scale)](double value) {
        return factor > 0 ? std::expm1(factor * value) : value;
    };
    std::vector<double> totals;
    std::vector<double> steps;
    for (const std::vector<float>& row : rows) {
        const float least = std::ranges::min(row);
        double next = INFINITY;
        totals.push_back(0);
        for (const double value : row) {
            totals.back() += undone(value);
            next = value > least ? std::min(next, value) : next;
        }
        if (5 * std::ranges::count(row, least) >= std::ssize(row))
            steps.push_back(std::abs((undone(next) / undone(least) / 2) - 1));
    }
    const double usual = middleOf(totals);
    std::ranges::transform(totals, totals.begin(), [usual](double total) { return std::abs((total / usual) - 1); });
    return std::min(rows.size() >= 4 ? middleOf(totals) : INFINITY,
                    2 * steps.size() > rows.size() ? middleOf(steps) : INFINITY);
}

void judgeFractions(Dataset& dataset)
{
    // What rounding to three digits leaves. A wrong base misses by several percent.
    constexpr double mostMisfit = 0.002;
    // Rounding to one decimal makes a tenth of the values whole, and estimated counts are so more often than not.
    // SoupX takes a little from each count.
    constexpr double leastWholeShare = 0.3;
    const std::vector<std::vector<float>> rows = sampledRows(*dataset.matrix);
    const float top = topOf(rows);
    std::vector<std::pair<double, ValueScale>> misfits;
    for (const ValueScale scale : top > largestLogarithm ? std::vector{Linear} : std::vector{Linear, Ln, Log2, Log10})
        misfits.emplace_back(misfitOf(rows, scale), scale);
    double whole = 0;
    double all = 0;
    double nearlyWhole = 0;
    for (const std::vector<float>& row : rows) {
        whole +=
            static_cast<double>(std::ranges::count_if(row, [](float value) { return value == std::floor(value); }));
        nearlyWhole += static_cast<double>(
            std::ranges::count_if(row, [](float value) { return std::ceil(value) - value < 0.25F; }));
        all += static_cast<double>(row.size());
    }
    const bool enough = all >= 100;
    const auto [misfit, best] = std::ranges::min(misfits);
    const bool countsOfOne =
        std::ranges::all_of(rows, [](const auto& row) { return std::ranges::count(row, 1.0F) > 0; });
    if (enough && misfit <= mostMisfit && !(best == Linear && countsOfOne))
        dataset.scale = best;
    else if (enough && (whole >= leastWholeShare * all || nearlyWhole >= 2 * leastWholeShare * all))
        dataset.scale = Counts;
    else if (top > largestLogarithm)
        dataset.scale = Linear;
    else {
        // By custom bulk samples are in log2, and cells in ln of at most a million.
        dataset.scale = dataset.kind() == DataKind::Bulk || top > std::log1p(1e6) ? Log2 : Ln;
        dataset.scaleIsAssumed = true;
    }
}

/// Bulk samples have none, nor have cells that were found in an image.
bool hasBarcodes(const Dataset& dataset)
{
    return dataset.ids.front().contains(QRegularExpression("[ACGT]{10}"));
}

/// A bulk sample shows more genes than any one cell, or nearly all of a short list.
bool looksLikeBulk(const Dataset& dataset, ValueKind values)
{
    constexpr double mostGenesOfCell = 11000;
    constexpr double leastCountsOfGene = 100;
    // Panels of proteins are shorter, and have a value for everything in every cell.
    constexpr int shortestList = 200;
    std::vector<double> detected;
    for (const std::vector<float>& row : sampledRows(*dataset.matrix))
        detected.push_back(static_cast<double>(std::ranges::count_if(row, [](float value) { return value > 0; })));
    const double genes = detected.empty() ? 0 : middleOf(detected);
    const bool deep = dataset.features.size() >= shortestList &&
                      (values != ValueKind::Whole || middleOf(dataset.matrix->totals()) > leastCountsOfGene * genes);
    // A handful of shallow libraries that each show most genes. No study has so few cells.
    const bool few = dataset.observationCount() <= 48 && values == ValueKind::Whole &&
                     genes > std::max(3000.0, 0.5 * dataset.features.size());
    return (few || genes > mostGenesOfCell || (deep && genes > 0.8 * dataset.features.size()));
}

void correctKind(Dataset& dataset, DataKind kind)
{
    dataset.pooled = kind == DataKind::Spots || kind == DataKind::Bulk;
    if (dataset.kind() != kind)
        throw InputError(
            dataset.source(),
            Tr::tr(
                "These data cannot be taken as %1. Only data with positions can be spots or cells in tissue, and only data without can be cells or bulk samples.")
                .arg(keywordOf(kind).title));
}

void correctScale(Dataset& dataset, ValueScale scale)
{
    if (scale < Scaled && classifyValues(*dataset.matrix) == ValueKind::Signed)
        throw InputError(dataset.source(), Tr::tr("Some values are negative, so they can only be taken as scaled."));
    if (const float top = topOf(sampledRows(*dataset.matrix)); logFactorOf(scale) > 0 && top > largestLogarithm)
        throw InputError(dataset.source(), Tr::tr("The values reach %L1, which is too large for logarithms.").arg(top));
    dataset.scale = scale;
    dataset.scaleIsAssumed = false;
}

void correctDesign(Dataset& dataset, DesignRole role, const QString& typed)
{
    const auto named = role == DesignRole::Time ? columnNamed : groupingNamed;
    dataset.design[role] = typed.isEmpty() ? typed : named(dataset, typed).name;
}

} // namespace

const std::vector<Keyword>& dataKinds()
{
    static const std::vector<Keyword> terms{
        {"spots", Tr::tr("spots")},     {"cells-in-tissue", Tr::tr("cells in tissue")},
        {"cells", Tr::tr("cells")},     {"bulk", Tr::tr("bulk samples")},
        {"records", Tr::tr("records")}, {"fragments", Tr::tr("ATAC fragments")},
        {"slide", Tr::tr("a slide")}};
    return terms;
}

const std::vector<Keyword>& valueScales()
{
    static const std::vector<Keyword> terms{{"counts", Tr::tr("counts")},
                                            {"linear", Tr::tr("normalised, linear")},
                                            {"ln", Tr::tr("ln(1 + x)")},
                                            {"log2", Tr::tr("log₂(1 + x)")},
                                            {"log10", Tr::tr("log₁₀(1 + x)")},
                                            {"scaled", Tr::tr("scaled")},
                                            {"intensities", Tr::tr("protein intensities")}};
    return terms;
}

const std::vector<Keyword>& designRoles()
{
    static const std::vector<Keyword> terms{{"sample", Tr::tr("Sample")},
                                            {"patient", Tr::tr("Patient")},
                                            {"condition", Tr::tr("Condition")},
                                            {"batch", Tr::tr("Batch")},
                                            {"time", Tr::tr("Time")}};
    return terms;
}

double logFactorOf(ValueScale scale)
{
    return std::array{0.0, 0.0, 1.0, std::numbers::ln2, std::numbers::ln10, 0.0, 0.0}[static_cast<int>(scale)];
}

std::optional<ValueScale> scaleNamed(const QString& key)
{
    return named<ValueScale>(valueScales(), key);
}

QString coarseKeyOf(ValueScale scale)
{
    return scale == Counts || scale >= Scaled ? keywordOf(scale).key : QString("normalised");
}

void describe(Dataset& dataset)
{
    if (!dataset.hasGenes())
        return;
    const ValueKind values = classifyValues(*dataset.matrix);
    const bool onTissue = !dataset.sections.empty();
    if (!hasBarcodes(dataset) && (onTissue ? !lieOnLattice(dataset.sections.front().fullResPx)
                                           : dataset.embeddings.empty() && looksLikeBulk(dataset, values)))
        dataset.pooled = !onTissue;
    if (values == ValueKind::Fractional)
        judgeFractions(dataset);
    else
        dataset.scale = values == ValueKind::Whole ? Counts : Scaled;
}

const Column* designColumn(const Dataset& dataset, DesignRole role)
{
    if (dataset.design.contains(role))
        return dataset.design[role].isEmpty() ? nullptr : dataset.annotations.find(dataset.design[role]);
    if (role == DesignRole::Sample && dataset.samples() != nullptr)
        return dataset.samples();
    static const QStringList names{"sample|orig.ident|library", "patient|donor|subject|individual|participant",
                                   "condition|treatment|stim|stimulation|disease|diagnosis|response|genotype", "batch"};
    const QRegularExpression pattern("^(" + names.value(static_cast<int>(role)) + ")s?(.?(id|name))?$",
                                     QRegularExpression::CaseInsensitiveOption);
    const auto found = std::ranges::find_if(dataset.annotations.columns, [&](const Column& column) {
        return role == DesignRole::Time ? namesTime(column.name) : column.name.contains(pattern) && formsGroups(column);
    });
    return found != dataset.annotations.columns.end() ? &*found : nullptr;
}

QMap<QString, QString> descriptionOf(const Dataset& dataset)
{
    QMap<QString, QString> description{{"kind", keywordOf(dataset.kind()).key},
                                       {"scale", keywordOf(dataset.scale).key}};
    for (int role = 0; role < std::ssize(designRoles()); ++role) {
        const Column* column = designColumn(dataset, static_cast<DesignRole>(role));
        description[designRoles()[role].key] = column != nullptr ? column->name : QString();
    }
    return description;
}

std::vector<std::pair<QString, QString>> factsOf(const Dataset& dataset)
{
    const QString& scale = keywordOf(dataset.scale).title;
    std::vector<std::pair<QString, QString>> facts{{Tr::tr("Kind"), keywordOf(dataset.kind()).title}};
    if (dataset.hasGenes())
        facts.emplace_back(Tr::tr("Values"), dataset.scaleIsAssumed ? Tr::tr("%1, assumed").arg(scale) : scale);
    const QMap<QString, QString> description = descriptionOf(dataset);
    for (const Keyword& role : designRoles()) {
        if (!description[role.key].isEmpty())
            facts.emplace_back(role.title, description[role.key]);
    }
    return facts;
}

void correct(Dataset& dataset, const QStringList& corrections)
{
    for (const QString& correction : corrections) {
        const QString key = correction.section(u'=', 0, 0).trimmed();
        const QString value = correction.section(u'=', 1).trimmed();
        const auto role = named<DesignRole>(designRoles(), key);
        const auto kind = key.toLower() == "kind" ? named<DataKind>(dataKinds(), value) : std::nullopt;
        const auto scale = key.toLower() == "scale" ? scaleNamed(value) : std::nullopt;
        if (role && correction.contains(u'='))
            correctDesign(dataset, *role, value);
        else if (kind)
            correctKind(dataset, *kind);
        else if (scale)
            correctScale(dataset, *scale);
        else
            throw InputError(Tr::tr("\"%1\" is not understood. Write kind=%2, scale=%3, or %4=COLUMN.")
                                 .arg(correction, keysOf(std::span(dataKinds()).first(4)), keysOf(valueScales()),
                                      keysOf(designRoles())));
        if (!dataset.arguments.isEmpty())
            dataset.arguments << "--describe" << correction;
    }
}

} // namespace tissuary
