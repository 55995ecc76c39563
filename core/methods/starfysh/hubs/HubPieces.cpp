#include "core/methods/starfysh/hubs/HubPieces.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/Subset.h"
#include "core/data/Tr.h"
#include "core/data/genes/TypeNames.h"
#include "core/expression/Values.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/starfysh/Sections.h"
#include "core/methods/starfysh/hubs/HubNames.h"
#include "core/methods/starfysh/hubs/Hubs.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

/// From 0, or empty if the design names no patients. Spots of no patient form one of their own.
std::vector<int> patientsOf(const Dataset& dataset)
{
    const Column* column = designColumn(dataset, DesignRole::Patient);
    Column patients = column != nullptr ? groupsOf(*column) : Column();
    std::ranges::replace(patients.codes.edit(), -1, static_cast<int>(patients.categories.size()));
    return patients.codes;
}

using Kind = Piece::Kind;

constexpr int hubGenes = 2000;

/// The fitted spots of a deconvolution, and what hubs need of it.
struct Fitted {
    Fitted(const Result& result, const AnalysisInput& input)
        : spots(filledRows(result.piece(result.layout.shares).table)),
          dataset(std::ssize(spots) < input.dataset->observationCount() ? subset(input.dataset, spots) : input.dataset),
          shares(rowsOf(matrixOf(result.piece(result.layout.shares).table), spots))
    {
        const Table& table = result.piece(result.layout.parts).table;
        const Column* found = table.find("found");
        for (int state = 0; state < table.rowCount(); ++state) {
            states.push_back(
                {.name = table.column("state").text(state), .found = found == nullptr || found->numbers[state] > 0});
        }
        const std::vector<double>& totals = dataset->matrix->totals();
        depths =
            relativeDepths(Eigen::VectorXd::Map(totals.data(), std::ssize(totals)).cast<float>(), samplesOf(*dataset));
        tumour = tumourNames(states, input.values["tumour"].toString(), input.values["has-tumour"].toBool());
        if (input.values.contains("malignant")) {
            const Column calls = groupsOf(columnNamed(*dataset, input.values["malignant"].toString()));
            std::vector<float> flags;
            for (const QString& name : QStringList(QString()) + calls.categories)
                flags.push_back(namesTumour(name) || name == u"true" ? 1 : 0);
            malignant = Eigen::VectorXf::NullaryExpr(calls.size(),
                                                     [&](Eigen::Index spot) { return flags[calls.codes[spot] + 1]; });
        } else if (!tumourStates(states, tumour).empty()) {
            malignant = shareOf(tumourStates(states, tumour));
        }
    }

    /// Each spot's share of those of these states that were found.
    Eigen::VectorXf shareOf(std::vector<int> chosen) const
    {
        std::erase_if(chosen, [this](int state) { return !states[state].found; });
        return shares(Eigen::indexing::all, chosen).rowwise().sum();
    }

    std::vector<int> spots;
    DatasetPtr dataset;
    RowMatrix shares;
    Eigen::VectorXf depths; ///< As by `relativeDepths`.
    QStringList tumour;
    Eigen::VectorXf malignant; ///< The share of each spot. Empty if nothing tells.
    std::vector<State> states;
};

// The warnings about hubs, which a revision replaces.

QString scatteredWarning()
{
    return Tr::tr("Neighbouring spots are no more alike than distant ones, so the hubs are no territories.");
}

QString uniformWarning()
{
    return Tr::tr("The spots differ by no more than noise, so there are no true hubs.");
}

QString tooFewWarning()
{
    return Tr::tr("The spots differ too little to form as many hubs as were asked for.");
}

QString leakWarning()
{
    return Tr::tr(
        "Where there is little RNA, much of it may have leaked in from denser tissue. So a hub with low RNA is named only for a state that is richer there than usual, not for its largest share.");
}

HubOptions hubOptionsOf(const AnalysisInput& input, const Fitted& fitted)
{
    constexpr float leastEpithelium = 0.01F;
    HubOptions options{.batchCorrection = input.values.value("batch-correction", true).toBool(), .seed = input.seed};
    if (const std::vector<int> states = epithelialStates(fitted.states, fitted.tumour);
        fitted.shareOf(states).mean() >= leastEpithelium)
        options.epithelium = states;
    if (input.values.contains("hubs"))
        options.count = input.values["hubs"].toInt();
    if (input.values.contains("hub-scale"))
        options.neighbours = input.values["hub-scale"].toInt();
    else if (!input.values.value("neighbours", true).toBool())
        options.neighbours = 0;
    return options;
}

/// `hub` and `stability` for the fitted spots. Sets the result's warnings about hubs, and its table of their scale.
Table foundHubs(Result& result, const Fitted& fitted, const AnalysisInput& input,
                const std::vector<Placement>& sections, Workers& workers, const Checkpoint& checkpoint)
{
    const Dataset& dataset = *fitted.dataset;
    const HubOptions options = hubOptionsOf(input, fitted);
    const Counts counts = selectCounts(*dataset.matrix, withoutMitochondrial(featureTotals(*dataset.matrix), dataset),
                                       {}, hubGenes, partOf(checkpoint, 0, 0.05));
    if (options.count > std::ssize(counts.filledSpots)) {
        throw InputError(dataset.source(), Tr::tr("Only %1 of its spots have counts. Ask for no more states or hubs "
                                                  "than that.")
                                               .arg(counts.filledSpots.size()));
    }
    const Hubs hubs =
        findHubs(counts, sections, samplesOf(dataset), fitted.shares, options, workers, partOf(checkpoint, 0.05, 1));
    const std::vector<int>& codes = hubs.consensus.clusters;
    const int count = std::ranges::max(codes) + 1;
    const RowMatrix composition = meansByHub(fitted.shares, codes);
    const Eigen::VectorXf depths = meansByHub(fitted.depths.cwiseMin(1), codes);
    std::vector<HubContent> contents;
    for (const std::vector<int>& members : membersOf(codes, count)) {
        const auto hub = std::ssize(contents);
        contents.push_back({.shares = composition.row(hub), .depth = depths[hub] / depths.maxCoeff(), .topGenes = {}});
        for (const int gene : topGenesOfSpots(counts, members, 8))
            contents.back().topGenes << dataset.features.symbols()[counts.features[gene]];
    }
    const Eigen::RowVectorXf overall = columnMeans(fitted.shares);
    const bool leaky = std::ranges::any_of(
        contents, [&](const HubContent& hub) { return isNamedDespiteItsRna(hub, overall, fitted.states); });
    for (const auto& [warning, holds] : {std::pair(uniformWarning(), !hubs.distinct),
                                         {leakWarning(), leaky},
                                         {scatteredWarning(), hubs.distinct && !hubs.spatial},
                                         {tooFewWarning(), count < options.count.value_or(0)}}) {
        result.warnings.removeAll(warning);
        if (holds)
            result.warnings << warning;
    }
    setPiece(result,
             {.name = "hub_settings",
              .title = Tr::tr("How the hubs were found"),
              .table = {{Column::ofNumbers("hubs", {static_cast<double>(count)}),
                         Column::ofNumbers("neighbours", {static_cast<double>(hubs.neighbours)}),
                         Column::ofTexts("grouped_by", {!options.epithelium.empty() ? QString("composition")
                                                                                    : QString("expression")})}}});
    const QStringList names = hubNames(contents, overall, fitted.states);
    return {{Column::ofCategories("hub", codes, names), columnOf("stability", hubs.consensus.stability)}};
}

/// `merge` holds numbers of hubs joined by plus signs. The first keeps its name.
Column merged(Column hubs, const QString& merge)
{
    std::vector<int> codes;
    for (const QString& number : merge.split(u'+'))
        codes.push_back(number.trimmed().toInt() - 1);
    if (codes.size() < 2 || std::ranges::min(codes) < 0 || std::ranges::max(codes) >= hubs.categories.size()) {
        throw InputError(
            Tr::tr("\"%1\" names no hubs to merge. Join numbers from 1 to %2 with plus signs, such as 1+2.")
                .arg(merge, QString::number(hubs.categories.size())));
    }
    for (const int code : codes)
        std::ranges::replace(hubs.codes.edit(), code, codes.front());
    return rowsOf(hubs, indices(hubs.size()));
}

/// In how many of the `units` each hub lies: those that have a twentieth of the share that it has overall, or more.
Column spreadOver(const QString& name, const std::vector<int>& units, const Column& hubs)
{
    RowMatrix spots = RowMatrix::Zero(hubs.categories.size(), std::ranges::max(units) + 1);
    for (int spot = 0; spot < hubs.size(); ++spot)
        ++spots(hubs.codes[spot], units[spot]);
    const RowMatrix even = spots.rowwise().sum().lazyProduct(spots.colwise().sum()) / spots.sum();
    return columnOf(name, (spots.array() > 0.05F * even.array()).cast<float>().rowwise().sum());
}

Table compositionOf(const Table& hubs, const Fitted& fitted, const Tissue& tissue)
{
    const Column& hub = hubs.column("hub");
    Table table{{Column::ofTexts("hub", hub.categories),
                 columnOf("spots", sumsBySample(RowMatrix::Ones(hub.size(), 1), hub.codes))}};
    std::vector<int> classes;
    for (const HubClass each : fitted.malignant.size() > 0
                                   ? classifyHubs(hub.codes, fitted.malignant, fitted.depths, tissue)
                                   : std::vector<HubClass>())
        classes.push_back(static_cast<int>(each));
    // A tumour that was not found, or that leads no hub, classes none.
    if (fitted.malignant.size() > 0) {
        classes.resize(hub.categories.size(), -1);
        table.columns.push_back(Column::ofCategories("class", classes, {"intratumoral", "peritumoral", "stromal"}));
    }
    std::ranges::move(tableOf(meansByHub(fitted.shares, hub.codes), namesOf(fitted.states)).columns,
                      std::back_inserter(table.columns));
    if (const Column* stability = hubs.find("stability"))
        table.columns.push_back(columnOf("stability", meansByHub(matrixOf({{*stability}}), hub.codes)));
    addSpread(table, *fitted.dataset, hub);
    return table;
}

/// The merges that are left to make, if the result's hubs can be kept.
std::optional<QStringList> furtherMerges(const Result& result, const AnalysisInput& input)
{
    const QVariantMap& before = result.run.parameters;
    const QStringList done = before["merge-hubs"].toStringList();
    const QStringList merges = input.values["merge-hubs"].toStringList();
    const bool same = result.find("hubs") != nullptr && merges.mid(0, done.size()) == done &&
                      before["hubs"] == input.values["hubs"] && before["hub-scale"] == input.values["hub-scale"] &&
                      before.value("batch-correction", true) == input.values.value("batch-correction", true);
    return same ? std::optional(merges.mid(done.size())) : std::nullopt;
}

} // namespace

void setHubs(Result& result, const AnalysisInput& input, Workers& workers, const Checkpoint& checkpoint)
{
    const Fitted fitted(result, input);
    std::vector<Placement> sections = placementsOf(*fitted.dataset);
    const std::optional<QStringList> further = furtherMerges(result, input);
    Table hubs;
    if (further) {
        hubs = rowsOf(result.piece("hubs").table, fitted.spots);
        if (const Piece* stability = result.find("hub_stability"))
            hubs.columns.push_back(rowsOf(stability->table.columns.front(), fitted.spots));
    } else {
        hubs = foundHubs(result, fitted, input, sections, workers, partOf(checkpoint, 0, 0.95));
    }
    for (const QString& merge : further.value_or(input.values["merge-hubs"].toStringList()))
        hubs.columns.front() = merged(hubs.columns.front(), merge);

    const auto set = [&](const QString& name, const QString& title, const Column& column) {
        setPiece(result, {.name = name,
                          .title = title,
                          .kind = Kind::Columns,
                          .table = spreadRows({{column}}, fitted.spots, input.dataset->observationCount())});
    };
    set("hubs", Tr::tr("Hubs"), hubs.columns.front());
    if (const Column* stability = hubs.find("stability"))
        set("hub_stability", Tr::tr("Stability of the hubs"), *stability);
    const bool classed = !fitted.malignant.isZero();
    const Tissue tissue(rowCount(fitted.shares), std::move(sections), workers, classed);
    Table composition = compositionOf(hubs, fitted, tissue);
    std::erase_if(result.pieces, [](const Piece& piece) { return piece.name == u"hub_class"; });
    if (const Column* classes = composition.find("class"); classes != nullptr && classed)
        set("hub_class", Tr::tr("Class of the hub"), rowsOf(*classes, hubs.columns.front().codes));
    result.warnings.removeAll(unstableWarning());
    if (const Column* stability = composition.find("stability");
        stability != nullptr && std::ranges::min(stability->numbers) < leastStability)
        result.warnings << unstableWarning();
    setPiece(result,
             {.name = "hub_composition", .title = Tr::tr("Composition of each hub"), .table = std::move(composition)});
    result.layout.groups = "hubs";
}

QString unstableWarning()
{
    return Tr::tr("Some hubs are unstable, so do not rely on their borders. See the table of their composition, and "
                  "try another number of hubs.");
}

void addSpread(Table& composition, const Dataset& dataset, const Column& hubs)
{
    if (dataset.samples() != nullptr)
        composition.columns.push_back(spreadOver("samples", samplesOf(dataset), hubs));
    if (const std::vector<int> patients = patientsOf(dataset); !patients.empty())
        composition.columns.push_back(spreadOver("patients", patients, hubs));
}

} // namespace tissuary::starfysh
