#include "tests/core/methods/RealFigures.h"

#include "core/data/Columns.h"
#include "core/data/Merge.h"
#include "core/io/GeneSetReader.h"
#include "core/io/Open.h"
#include "core/io/tables/TableReader.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/Mixed.h"
#include "tests/core/methods/Planted.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>
#include <map>
#include <numeric>
#include <utility>

namespace tissuary::testing {
namespace {

using enum Figure::Bound;

struct Fit {
    DatasetPtr dataset;
    Result result;

    const Table& shares() const { return result.piece("proportions").table; }
    const Column& states(const QString& column) const { return stateColumn(result, column); }
};

/// Paths are relative to the folder of real data.
Dataset opened(const QString& counts, const QString& positions = {})
{
    Progress progress;
    return *openDataset(
        {.path = dataPath(counts), .positionsPath = positions.isEmpty() ? QString() : dataPath(positions)}, progress);
}

GeneSets markersIn(const QString& folder = "breast_mixture")
{
    return readGeneSets(dataPath(folder + "/markers.csv"));
}

Fit fitted(const Dataset& dataset, const GeneSets& markers, int threads, const QVariantMap& values = {},
           std::uint64_t seed = 1)
{
    AnalysisInput input = deconvolveInput(dataset, markers, values);
    input.threads = threads;
    input.seed = seed;
    return {.dataset = input.dataset, .result = runDeconvolve(input)};
}

/// A table whose first column holds ids.
struct Truth {
    explicit Truth(const QString& path)
    {
        Progress progress;
        TableReader reader(dataPath(path), progress);
        header = reader.readHeader();
        while (reader.next())
            rows[reader.text(0)] = reader.texts();
    }

    QString cell(const QString& id, const QString& column) const { return rows[id].value(header.indexOf(column)); }

    RowMatrix numbers(const QStringList& ids, const QStringList& columns) const
    {
        RowMatrix values(ids.size(), columns.size());
        for (int i = 0; i < values.rows(); ++i) {
            for (int j = 0; j < values.cols(); ++j)
                values(i, j) = cell(ids[i], columns[j]).toFloat();
        }
        return values;
    }

    QStringList header;
    QHash<QString, QStringList> rows;
};

std::vector<Figure> againstTruth(const Fit& fit, const QString& path, double leastR, double mostError)
{
    const RowMatrix truth = Truth(path).numbers(fit.dataset->ids, fit.states("state").texts);
    const RowMatrix shares = matrixOf(fit.shares());
    return {atLeast("r", meanCorrelation(truth, shares), leastR),
            atMost("RMSE", rootMeanSquareError(truth, shares), mostError)};
}

/// A real section, with its study's own label for each spot; -1 where there is none.
struct Labelled {
    QString name;
    Dataset dataset;
    Column labels;
};

Labelled labelled(const QString& name, Dataset dataset, const QString& path, const QString& column)
{
    const Truth truth(path);
    QStringList texts;
    for (const QString& id : dataset.ids)
        texts << truth.cell(id, column).remove("undetermined");
    return {.name = name, .dataset = std::move(dataset), .labels = categorised(column, texts)};
}

std::vector<Labelled> tumours()
{
    std::vector<Labelled> sections;
    for (const QString& name : QStringList{"A1", "B1", "G2", "H1"}) {
        const QString stem = QString("her2st/%1/%1").arg(name);
        sections.push_back(labelled(name, opened(stem + ".tsv.gz", stem + "_spots.csv"), stem + "_spots.csv", "label"));
    }
    return sections;
}

struct Separation {
    double area = 0;      ///< Under the ROC curve.
    double meanShare = 0; ///< In the spots sought.
};

/// How well the summed share of `states` finds the spots whose label contains `word`, among the labelled spots, which
/// begin at row `first` of the fit.
Separation separation(const Fit& fit, const Column& labels, const QStringList& states, const QString& word,
                      int first = 0)
{
    std::vector<double> positives;
    std::vector<double> negatives;
    for (int spot = 0; spot < labels.size(); ++spot) {
        double share = 0;
        for (const QString& state : states)
            share += fit.shares().column(state).numbers[first + spot];
        if (labels.codes[spot] >= 0)
            (labels.text(spot).contains(word) ? positives : negatives).push_back(share);
    }
    return {.area = areaUnderRoc(positives, negatives),
            .meanShare = std::reduce(positives.begin(), positives.end()) / static_cast<double>(positives.size())};
}

void addCancerFigures(std::vector<Figure>& figures, const Fit& fit, const Labelled& section, bool areaBound,
                      int first = 0)
{
    const Separation cancer = separation(fit, section.labels, {"Cancer Epithelial"}, "cancer", first);
    figures.push_back({.name = section.name + " cancer AUC",
                       .value = cancer.area,
                       .bound = areaBound ? AtLeast : None,
                       .limit = 0.8});
    figures.push_back(atLeast(section.name + " cancer share", cancer.meanShare, 0.4));
}

double fidelityOf(const Fit& fit)
{
    return matrixOf({{fit.states("fidelity")}}).mean();
}

std::vector<Figure> tumourFigures(int threads)
{
    std::vector<Figure> figures;
    double meanFidelity = 0;
    for (const Labelled& section : tumours()) {
        const Fit fit = fitted(section.dataset, markersIn(), threads);
        addCancerFigures(figures, fit, section, true);
        if (section.name == "G2" || section.name == "H1") {
            figures.push_back(atLeast(section.name + " immune AUC",
                                      separation(fit, section.labels, {"T-cells", "B-cells"}, "immune infiltrate").area,
                                      0.9));
        }
        figures.push_back({.name = section.name + " fidelity", .value = fidelityOf(fit)});
        meanFidelity += fidelityOf(fit) / 4;
    }
    figures.push_back(atLeast("mean fidelity", meanFidelity, 0.65));
    return figures;
}

/// Of the cancer markers, every fifth is kept, starting from each of the first five in turn.
std::vector<Figure> fewMarkerFigures(int threads)
{
    constexpr int stride = 5;
    std::vector<Figure> figures;
    for (const Labelled& section : tumours()) {
        Separation worst{.area = 1, .meanShare = 1};
        for (int first = 0; first < stride; ++first) {
            GeneSets markers = markersIn();
            const QStringList all = std::exchange(markers.sets.front().genes, {});
            for (int gene = first; gene < all.size(); gene += stride)
                markers.sets.front().genes << all[gene];
            const Separation cancer =
                separation(fitted(section.dataset, markers, threads), section.labels, {"Cancer Epithelial"}, "cancer");
            worst = {.area = std::min(worst.area, cancer.area),
                     .meanShare = std::min(worst.meanShare, cancer.meanShare)};
        }
        figures.push_back({.name = section.name + " lowest cancer AUC", .value = worst.area});
        figures.push_back(atLeast(section.name + " lowest cancer share", worst.meanShare, 0.4));
    }
    return figures;
}

std::vector<Figure> jointFigures(int threads)
{
    const std::vector<Labelled> sections = tumours();
    std::vector<DatasetPtr> parts(sections.size());
    std::ranges::transform(sections, parts.begin(),
                           [](const Labelled& s) { return std::make_shared<const Dataset>(s.dataset); });
    Progress progress;
    const Fit fit = fitted(merged(parts, progress), markersIn(), threads);
    std::vector<Figure> figures{
        {.name = "fidelity", .value = fidelityOf(fit)},
        {.name = "mixing entropy",
         .value = matrixOf({{fit.result.piece("spots").table.column("mixing_entropy")}}).mean()}};
    int first = 0;
    for (const Labelled& section : sections) {
        addCancerFigures(figures, fit, section, false, first);
        first += section.labels.size();
    }
    return figures;
}

/// The median, over three seeds, of the agreement of the labels with as many hubs.
double hubAgreement(const Labelled& section, const GeneSets& markers, int threads)
{
    std::vector<int> spots = indices(section.labels.size());
    std::erase_if(spots, [&](int spot) { return section.labels.codes[spot] < 0; });
    std::vector<double> agreements;
    for (const std::uint64_t seed : {1, 2, 3}) {
        const Fit fit = fitted(section.dataset, markers, threads, {{"hubs", section.labels.categories.size()}}, seed);
        agreements.push_back(adjustedRandIndex(rowsOf(fit.result.piece("hubs").table.column("hub"), spots).codes,
                                               rowsOf(section.labels, spots).codes));
    }
    return median(agreements);
}

std::vector<Figure> tumourHubFigures(int threads)
{
    std::vector<Figure> figures;
    double mean = 0;
    for (const Labelled& section : tumours()) {
        figures.push_back({.name = section.name + " ARI", .value = hubAgreement(section, markersIn(), threads)});
        mean += figures.back().value / 4;
    }
    figures.push_back(atLeast("mean ARI", mean, 0.34));
    return figures;
}

std::vector<Figure> cortexHubFigures(int threads)
{
    const QString name = "visium_dlpfc_151510";
    return {
        atLeast("ARI", hubAgreement(labelled(name, opened(name), name + "/layers.csv", "layer"), {}, threads), 0.45)};
}

std::vector<Figure> markerFreeFigures(int threads)
{
    const Truth truth("cerebellum_sim/truth.csv");
    const QStringList types = truth.header.mid(1);
    const Fit fit = fitted(opened("cerebellum_sim/counts.csv.gz"), {}, threads, {{"states", types.size()}});
    return {atLeast("r", matchedCorrelation(truth.numbers(fit.dataset->ids, types), matrixOf(fit.shares())), 0.8)};
}

std::vector<Figure> shallowFigures(int threads)
{
    const Dataset own = thinned(opened("breast_mixture"), 300, 1);
    const Dataset foreign = withForeignImage(own);
    std::vector<Figure> figures;
    for (const bool neighbours : {true, false}) {
        const auto r = [&](const Dataset& dataset, bool image) {
            const Fit fit = fitted(dataset, markersIn(), threads, {{"histology", image}, {"neighbours", neighbours}});
            return againstTruth(fit, "breast_mixture/truth_rna.csv", 0, 1).front().value;
        };
        const double with = r(own, true);
        const double without = r(own, false);
        const QString when = neighbours ? QString() : QString(" without neighbours");
        figures.push_back({.name = "r" + when, .value = with, .bound = neighbours ? AtLeast : None, .limit = 0.8});
        figures.push_back(atLeast("gain from the image" + when, with - without, neighbours ? 0.001 : 0.03));
        figures.push_back(atMost("cost of a foreign image" + when, without - r(foreign, true), 0.005));
    }
    return figures;
}

/// The 24 fine states, added up to the major types whose shares are known.
std::vector<Figure> fineStateFigures(int threads)
{
    const Fit fit = fitted(opened("breast_mixture"), readGeneSets(dataPath("breast_markers/cell_states.csv")), threads);
    const std::map<QString, QString> members{{"Cancer Epithelial", "epithelial"}, {"CAFs", "^CAF"},
                                             {"Myeloid", "Macro|MDSC|DC$"},       {"T-cells", "^T |NK|exhaustion"},
                                             {"Endothelial", "Endothelial"},      {"PVL", "^PVL"},
                                             {"Plasmablasts", "Plasma"}};
    const Truth truth("breast_mixture/truth_rna.csv");
    std::vector<Figure> figures;
    double mean = 0;
    for (const auto& [type, pattern] : members) {
        Table states = fit.shares();
        std::erase_if(states.columns,
                      [kept = QRegularExpression(pattern)](const Column& c) { return !c.name.contains(kept); });
        figures.push_back(
            {.name = type + " r",
             .value = meanCorrelation(truth.numbers(fit.dataset->ids, {type}), matrixOf(states).rowwise().sum())});
        mean += figures.back().value / static_cast<double>(members.size());
    }
    figures.push_back({.name = "mean r", .value = mean});
    return figures;
}

std::vector<Figure> absenceFigures(int threads)
{
    const Dataset cells = opened("breast_cells/breast_cells.h5ad");
    const Dataset like = opened("breast_mixture");
    const Truth truth("breast_mixture/truth_cells.csv");
    const QStringList types = truth.header.mid(1);
    std::vector<Figure> figures;
    std::vector<double> shares;
    double recognised = 0;
    double mistaken = 0;
    for (int left = 0; left < types.size(); ++left) {
        RowMatrix abundance = truth.numbers(like.ids, types).array() + 0.001F;
        abundance.col(left).setZero();
        const Fit fit = fitted(mixedSection(cells, types, abundance, like, left + 1), markersIn(), threads);
        const qsizetype state = fit.states("state").texts.indexOf(types[left]);
        const std::vector<double>& found = fit.states("found").numbers;
        shares.push_back(fit.states("mean_share").numbers[state]);
        figures.push_back({.name = types[left] + (found[state] > 0 ? QString(", found") : QString(", not found")),
                           .value = shares.back()});
        recognised += 1 - found[state];
        mistaken += static_cast<double>(std::ranges::count(found, 0)) - (1 - found[state]);
    }
    figures.push_back(atMost("median share", median(shares), 0.03));
    figures.push_back({.name = "absent types not found", .value = recognised});
    figures.push_back({.name = "present types not found", .value = mistaken});
    // This tumour's "B cells" express the plasmablasts' markers as strongly as those do, so each stands in for the
    // other.
    const QStringList secreting{"B-cells", "Plasmablasts"};
    RowMatrix abundance = truth.numbers(like.ids, types).array() + 0.001F;
    for (const QString& type : secreting)
        abundance.col(types.indexOf(type)).setZero();
    const Fit fit = fitted(mixedSection(cells, types, abundance, like, 9), markersIn(), threads);
    for (const QString& type : secreting) {
        const qsizetype state = fit.states("state").texts.indexOf(type);
        figures.push_back(atMost(type + " share, both left out", fit.states("mean_share").numbers[state], 0.03));
        figures.push_back(atMost(type + " found, both left out", fit.states("found").numbers[state], 0));
    }
    return figures;
}

} // namespace

QStringList accuracyCases()
{
    return {"breast_mixture", "cerebellum_sim", "starmap_cortex", "her2st", "cerebellum_sim_no_markers"};
}

QStringList longAccuracyCases()
{
    return {"her2st_few_markers", "her2st_together", "her2st_hubs", "cortex_hubs",
            "shallow_with_image", "absent_types",    "fine_states"};
}

std::vector<Figure> measureAccuracy(const QString& name, int threads)
{
    const QString counts = name + "/counts.csv.gz";
    const QString truth = name + "/truth.csv";
    if (name == "breast_mixture")
        return againstTruth(fitted(opened(name), markersIn(), threads), name + "/truth_rna.csv", 0.87, 0.11);
    if (name == "cerebellum_sim")
        return againstTruth(fitted(opened(counts), markersIn(name), threads), truth, 0.95, 0.085);
    if (name == "starmap_cortex")
        return againstTruth(fitted(opened(counts, name + "/coords.csv"), markersIn(name), threads), truth, 0.68, 0.135);
    const std::map<QString, std::vector<Figure> (*)(int)> others{{"her2st", tumourFigures},
                                                                 {"cerebellum_sim_no_markers", markerFreeFigures},
                                                                 {"her2st_few_markers", fewMarkerFigures},
                                                                 {"her2st_together", jointFigures},
                                                                 {"her2st_hubs", tumourHubFigures},
                                                                 {"cortex_hubs", cortexHubFigures},
                                                                 {"shallow_with_image", shallowFigures},
                                                                 {"absent_types", absenceFigures},
                                                                 {"fine_states", fineStateFigures}};
    return others.at(name)(threads);
}

} // namespace tissuary::testing
