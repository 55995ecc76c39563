#include "core/methods/annotate/Gate.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/expression/LogScale.h"
#include "core/io/tables/Records.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <map>

namespace tissuary {
namespace {

struct Gate {
    struct Condition {
        int feature;
        bool positive;
        bool any = false; ///< One such condition is enough.
    };

    QString parent; ///< Empty for all cells.
    QString name;
    std::vector<Condition> conditions{};
};

int featureNamed(const Dataset& dataset, const QString& name)
{
    const std::optional<int> feature = dataset.features.find(name.trimmed());
    if (!feature)
        throw InputError(
            dataset.name,
            Tr::tr("It has no protein \"%1\". It has: %2.").arg(name.trimmed(), someOf(dataset.features.symbols())));
    return *feature;
}

Gate typedGate(const Dataset& dataset, const QString& typed, const std::vector<Gate>& earlier)
{
    Gate gate{{}, typed.section(u'=', 0, 0).trimmed()};
    QString rest = typed.section(u'=', 1).trimmed();
    for (const Gate& other : earlier) {
        if (rest.section(u',', 0, 0).trimmed().compare(other.name, Qt::CaseInsensitive) == 0)
            gate.parent = other.name;
    }
    rest = gate.parent.isEmpty() ? rest : rest.section(u',', 1);
    const QStringList words =
        rest.replace(u',', u' ').replace(u'\u2212', u'-').replace("+", "+ ").split(u' ', Qt::SkipEmptyParts);
    if (gate.name.isEmpty() || words.isEmpty() ||
        !std::ranges::all_of(words, [](const QString& word) { return word.endsWith(u'+') || word.endsWith(u'-'); }))
        throw InputError(Tr::tr("\"%1\" is no gate. Write it as T cells = CD3+ CD20-.").arg(typed));
    for (const QString& word : words)
        gate.conditions.push_back({featureNamed(dataset, word.chopped(1)), word.endsWith(u'+')});
    return gate;
}

std::vector<Gate> gatesOf(const AnalysisInput& input, Progress& progress)
{
    std::vector<Gate> gates;
    if (input.values.contains("gates")) {
        const Records table(input.values["gates"].toString(), progress);
        for (int row = 0; row < table.rowCount() && table.header().size() > 2; ++row) {
            Gate& gate = gates.emplace_back(table.text(row, 0).toLower() == u"all" ? QString()
                                                                                   : table.text(row, 0).remove("-rest"),
                                            table.text(row, 1));
            for (int column = 2; column < table.header().size(); ++column) {
                const QString sign = table.text(row, column).toLower();
                if (sign.isEmpty())
                    continue;
                if (!QStringList{"pos", "neg", "allpos", "allneg", "anypos", "anyneg", "+", "-"}.contains(sign))
                    throw table.error(row, Tr::tr("\"%1\" is not understood. Write pos or neg.").arg(sign));
                gate.conditions.push_back({featureNamed(*input.dataset, table.header()[column]),
                                           sign.endsWith(u"pos") || sign == u"+", sign.startsWith(u"any")});
            }
        }
    }
    for (const QString& typed : input.values["gate"].toStringList())
        gates.push_back(typedGate(*input.dataset, typed, gates));
    std::erase_if(gates, [](const Gate& gate) { return gate.conditions.empty(); });
    if (gates.empty())
        throw InputError(Tr::tr("There is no gate. Type one such as T cells = CD3+ CD20-, or give a table of them."));
    return gates;
}

struct Marker {
    QString name;
    double threshold = 0; ///< In the values of the file.
    bool twoPeaks = false;
    Eigen::ArrayXf margins{}; ///< How far each cell lies above it, in standard deviations.
};

/// Between two peaks, or with one, where the spread of its lower side ends.
std::pair<double, bool> thresholdOf(const Eigen::ArrayXd& values)
{
    const std::vector<double> all(values.begin(), values.end());
    const double middle = median(all);
    const double spread = std::max(middle - quantile(all, 0.159), 1e-6);
    Eigen::Array2d means(quantile(all, 0.2), quantile(all, 0.95));
    Eigen::Array2d variances = Eigen::Array2d::Constant(spread * spread);
    Eigen::Array2d shares(0.5, 0.5);
    const auto chanceOfUpper = [&](const Eigen::ArrayXd& at) -> Eigen::ArrayXd {
        const auto fit = [&](int peak) -> Eigen::ArrayXd {
            return std::log(shares[peak] / std::sqrt(variances[peak])) -
                   ((at - means[peak]).square() / (2 * variances[peak]));
        };
        return (1 + (fit(0) - fit(1)).min(50).exp()).inverse();
    };
    for (int round = 0; round < 100; ++round) {
        const Eigen::ArrayXd upper = chanceOfUpper(values).max(1e-9).min(1 - 1e-9);
        for (const int peak : {0, 1}) {
            const Eigen::ArrayXd weights = peak == 1 ? upper : 1 - upper;
            shares[peak] = weights.mean();
            means[peak] = (weights * values).sum() / weights.sum();
            variances[peak] = 1e-6 + ((weights * (values - means[peak]).square()).sum() / weights.sum());
        }
    }
    // Ashman's D. A shoulder will do where most cells are positive, and so none stands out.
    const double distance = shares.minCoeff() < 0.02 ? 0 : (means[1] - means[0]) / std::sqrt(variances.mean());
    if (distance < (quantile(all, 0.995) < middle + (3 * spread) ? 1.4 : 2))
        return {middle + (3 * spread), false};
    return {means[0] +
                ((means[1] - means[0]) *
                 (chanceOfUpper(Eigen::ArrayXd::LinSpaced(200, means[0], means[1])) < 0.5).cast<double>().mean()),
            distance >= 2};
}

Marker markerOf(const AnalysisInput& input, int feature)
{
    const Dataset& dataset = *input.dataset;
    const std::vector<float> raw = dataset.matrix->featureValues(feature);
    const Eigen::ArrayXd plain = Eigen::ArrayXf::Map(raw.data(), std::ssize(raw)).cast<double>();
    const bool linear = dataset.scale <= ValueScale::Linear || dataset.scale == ValueScale::Intensities;
    const double unit = std::max(plain.abs().mean() / 10, 1e-12);
    const Eigen::ArrayXd values = linear ? (plain / unit).asinh().eval() : plain;
    auto [threshold, twoPeaks] = thresholdOf(values(Eigen::seq(0, Eigen::indexing::last, 1 + (values.size() / 20000))));
    for (const QString& typed : input.values["threshold"].toStringList()) {
        bool isNumber = false;
        const double given = typed.section(u'=', 1).replace(u',', u'.').toDouble(&isNumber);
        if (!isNumber)
            throw InputError(Tr::tr("\"%1\" is no threshold. Write it as CD3=800.").arg(typed));
        if (featureNamed(dataset, typed.section(u'=', 0, 0)) == feature)
            threshold = linear ? std::asinh(given / unit) : given;
    }
    const double spread = std::max(std::sqrt((values - values.mean()).square().mean()), 1e-9);
    return {dataset.features.nameOf(feature), linear ? unit * std::sinh(threshold) : threshold, twoPeaks,
            ((values - threshold) / spread).cast<float>()};
}

/// Above 0 for the cells that pass.
Eigen::ArrayXf marginsOf(const Gate& gate, const std::map<int, Marker>& markers, int count)
{
    Eigen::ArrayXf ofAll = Eigen::ArrayXf::Constant(count, INFINITY);
    Eigen::ArrayXf ofAny = Eigen::ArrayXf::Constant(
        count, std::ranges::any_of(gate.conditions, &Gate::Condition::any) ? -INFINITY : INFINITY);
    for (const Gate::Condition& condition : gate.conditions) {
        const Eigen::ArrayXf own = markers.at(condition.feature).margins * (condition.positive ? 1 : -1);
        if (condition.any)
            ofAny = ofAny.max(own);
        else
            ofAll = ofAll.min(own);
    }
    return ofAll.min(ofAny);
}

Result runGate(const AnalysisInput& input, Progress& progress)
{
    progress.beginStage(Tr::tr("Finding thresholds"), 1);
    const std::vector<Gate> gates = gatesOf(input, progress);
    const int count = input.dataset->observationCount();
    std::map<int, Marker> markers;
    QStringList parents;
    for (const Gate& gate : gates) {
        progress.advance(static_cast<double>(parents.size()) / static_cast<double>(gates.size()));
        parents << gate.parent;
        for (const Gate::Condition& condition : gate.conditions) {
            if (!markers.contains(condition.feature))
                markers[condition.feature] = markerOf(input, condition.feature);
        }
    }
    // Among the gates of one parent, a cell takes that which it passes most clearly.
    QStringList names(count, QString());
    parents.removeDuplicates();
    for (const QString& parent : std::as_const(parents)) {
        Eigen::ArrayXf best =
            Eigen::ArrayXf::NullaryExpr(count, [&](Eigen::Index cell) { return names[cell] == parent ? 0 : INFINITY; });
        for (const Gate& gate : gates) {
            const Eigen::ArrayXf margins = gate.parent == parent ? marginsOf(gate, markers, count) : best;
            for (int cell = 0; cell < count; ++cell)
                names[cell] = margins[cell] > best[cell] ? gate.name : names[cell];
            best = best.max(margins);
        }
    }
    Result result;
    result.title = Tr::tr("Gated cell types");
    result.finding = Tr::tr("Cells that pass a gate: %L1 of %L2.").arg(count - names.count(QString())).arg(count);
    std::ranges::replace(names, QString(), Tr::tr("Unknown"));
    std::vector<Marker> rows;
    QStringList doubtful;
    for (const auto& [feature, marker] : markers) {
        rows.push_back(marker);
        doubtful << (marker.twoPeaks ? QStringList() : QStringList(marker.name));
    }
    std::vector<bool> twoPeaks(rows.size());
    std::transform(rows.begin(), rows.end(), twoPeaks.begin(), std::mem_fn(&Marker::twoPeaks));
    result.pieces.push_back({.name = result.layout.groups = "cell_types",
                             .title = result.title,
                             .kind = Piece::Kind::Columns,
                             .table = {{categorised("cell_type", names)}}});
    result.pieces.push_back(
        {.name = result.layout.table = "thresholds",
         .title = Tr::tr("Thresholds"),
         .table = {
             {columnOf("gene", rows, &Marker::name), columnOf("threshold", rows, &Marker::threshold),
              columnOf("positive", rows, [](const Marker& one) { return (one.margins > 0).cast<double>().mean(); }),
              Column::ofFlags("two_peaks", twoPeaks)}}});
    if (!doubtful.isEmpty())
        result.warnings << Tr::tr("These proteins show no two peaks, so check their thresholds on the tissue: %1.")
                               .arg(doubtful.join(", "));
    return result;
}

} // namespace

Analysis gateAnalysis()
{
    return {
        .command = "gate",
        .title = Tr::tr("Gate proteins into types"),
        .method = {},
        .verb = Tr::tr("Gate"),
        .summary = Tr::tr("Names cells by which proteins they are positive and negative for."),
        .parameters =
            {{.name = "gate",
              .label = Tr::tr("Gates"),
              .help = Tr::tr(
                  "One for each type, such as T cells = CD3+ CD20-. A type may be narrowed: Tregs = T cells, FOXP3+."),
              .type = Parameter::Type::List,
              .revisable = true},
             {.name = "gates",
              .label = Tr::tr("Table of gates"),
              .help = Tr::tr("scimap's table: the parent, the type, and then pos or neg under each protein."),
              .type = Parameter::Type::File,
              .unsetLabel = Tr::tr("None")},
             {.name = "threshold",
              .label = Tr::tr("Thresholds"),
              .help = Tr::tr("Such as CD3=800, in the values of the file. The others are found from the data."),
              .type = Parameter::Type::List,
              .revisable = true}},
        .outputs = {"cell_types", "thresholds"},
        .presentation = {.page = "cells-in-tissue.md#gates",
                         .citation = Tr::tr(
                             "Thresholds that were not typed come from a mixture of two Gaussians on the logarithms."),
                         .tabs = {{.id = "gates",
                                   .title = Tr::tr("Gates"),
                                   .layout = across({view("place"), down({view("histogram"), view("table")})},
                                                    {6000, 4000})}},
                         .stepsTitle = Tr::tr("&Gates"),
                         .steps = {{.id = "adjustGates", .title = Tr::tr("&Gates and thresholds…")}},
                         .columns = {{"gene", Tr::tr("Protein"), Column::Refers::Gene},
                                     {"threshold", Tr::tr("Threshold")},
                                     {"positive", Tr::tr("Positive")},
                                     {"two_peaks", Tr::tr("Two peaks")}}},
        .kinds = {DataKind::CellsInTissue, DataKind::Cells},
        .run = runGate,
        .revise = runGate};
}

} // namespace tissuary
