#include "tests/core/methods/pathology/PathologyMetrics.h"

#include "core/data/Slide.h"
#include "core/data/Subset.h"
#include "core/histology/Nuclei.h"
#include "core/io/ImageFile.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "tests/support/Running.h"
#include "tests/support/Testing.h"

#include "core/numerics/Random.h"
#include <QDir>
#include <opencv2/imgproc.hpp>
#include <set>

using namespace Qt::StringLiterals;

namespace tissuary::testing {
namespace {

/// With the column of the truth, and what its malignant cells are called.
struct RealTumour {
    QString path;
    QString column;
    QString malignant;
};

std::array<RealTumour, 3> realTumours()
{
    return {{{"oligodendroglioma_cnv", "cell_type", "malignant_"},
             {"tnbc_copykat", "copykat", "aneuploid"},
             {"breast_cells", "cell_type", "cancer"}}};
}

} // namespace

std::vector<Metric> nucleiMetrics()
{
    std::array<double, 2> scores{};
    Progress progress;
    Workers workers(2);
    const QFileInfoList crops = QDir(dataPath("monuseg_nuclei")).entryInfoList({"*.jpg"});
    for (const QFileInfo& crop : crops) {
        const std::shared_ptr<const Slide> full = slideOf(readImage(crop.filePath(), progress).image);
        const Image drawn = *readImage(crop.filePath().replace(".jpg", "_mask.png"), progress).image;
        cv::Mat mask;
        cv::extractChannel(cv::Mat(drawn.rgb).reshape(3, drawn.height), mask, 0);
        cv::Mat1i blobs;
        const int blobCount = cv::connectedComponents(mask > 0, blobs, 4) - 1;
        for (const int shrink : {1, 2}) {
            const std::shared_ptr<const Slide> slide =
                slideOf(std::make_shared<Image>(full->read({{}, full->sizePx()}, shrink)));
            const Nuclei nuclei = detectNuclei(*slide, 0.25 * shrink, wholeOf(*slide), {}, workers);
            std::set<int> held{0};
            for (const Nuclei::One& nucleus : nuclei.all)
                held.insert(blobs(static_cast<int>(nucleus.centrePx.y() * shrink),
                                  static_cast<int>(nucleus.centrePx.x() * shrink)));
            scores[shrink - 1] += 2.0 * static_cast<double>(held.size() - 1) /
                                  static_cast<double>((std::ssize(nuclei.all) + blobCount) * crops.size());
        }
    }
    return {atLeast("F1 at 0.25 microns", scores[0], 0.85), atLeast("F1 at 0.5 microns", scores[1], 0.83)};
}

std::vector<Metric> malignancyMetrics(std::uint64_t seed)
{
    std::vector<Metric> metrics;
    for (const auto& [path, column, malignant] : realTumours()) {
        const DatasetPtr cells = realData(path);
        const Result result = resultOf("clones", cells, {}, seed, 2);
        const Column& calls = result.piece("clones").table.column("aneuploid");
        const auto right = std::ranges::count_if(indices(calls.size()), [&](int cell) {
            return (calls.numbers[cell] > 0) ==
                   cells->annotations.column(column).text(cell).contains(malignant, Qt::CaseInsensitive);
        });
        metrics.push_back(atLeast(path + ", accuracy", static_cast<double>(right) / calls.size(), 0.97));
        if (path.startsWith(u"oligo") && result.find("clone_changes") != nullptr) {
            const QStringList& losses = result.piece("clone_changes").table.column("losses").texts;
            const auto hasBoth = [](const QString& arms) {
                return arms.split(u' ').contains("1p") && arms.split(u' ').contains("19q");
            };
            metrics.push_back(atLeast(
                "share of clones that have lost 1p and 19q",
                static_cast<double>(std::ranges::count_if(losses, hasBoth)) / static_cast<double>(losses.size()), 1));
        }
    }
    double areas = 0;
    for (const QString& name : QStringList{"A1", "B1", "G2", "H1"}) {
        const DatasetPtr spots = realData("her2st/" + name, {QString("her2st/%1/%1_spots.csv").arg(name)});
        const Column scores = resultOf("clones", spots, {}, seed, 2).piece("clones").table.column("score");
        std::array<std::vector<double>, 2> sides;
        for (int spot = 0; spot < scores.size(); ++spot) {
            if (const QString label = spots->annotations.column("label").text(spot);
                !label.isEmpty() && label != u"undetermined")
                sides[label.contains(u"cancer") ? 0 : 1].push_back(
                    std::isnan(scores.numbers[spot]) ? 0 : scores.numbers[spot]);
        }
        areas += metrics.emplace_back("AUC of the cancer spots of " + name, areaUnderRoc(sides[0], sides[1])).value / 4;
    }
    metrics.push_back(atLeast("their mean", areas, 0.9));
    for (const int clones : {1, 2}) {
        const DatasetPtr tumour = plantedTumour(600, clones, seed);
        const Column found = resultOf("clones", tumour, {}, seed, 2).piece("clones").table.column("clone");
        std::vector<int> codes = found.codes;
        std::ranges::transform(codes, codes.begin(), [](int code) { return code + 1; });
        const std::vector<double>& planted = tumour->annotations.column("planted").numbers;
        metrics.push_back(atLeast(QString("ARI of %1 planted clones").arg(clones),
                                  adjustedRandIndex(codes, {planted.begin(), planted.end()}), 0.95));
        metrics.push_back(
            atMost("clones too many or too few", static_cast<double>(std::abs(found.categories.size() - clones)), 0));
    }
    return metrics;
}

std::vector<Metric> normalTissueMetrics(std::uint64_t seed)
{
    std::vector<Metric> metrics;
    const auto add = [&](const QString& name, const DatasetPtr& cells) {
        const Column calls = resultOf("clones", cells, {}, seed, 2).piece("clones").table.column("aneuploid");
        metrics.push_back(atMost("called in " + name, static_cast<double>(std::ranges::count(calls.numbers, 1)), 0));
    };
    for (const QString& path :
         QStringList{"zheng_sorted", "pbmc3k", "dlpfc_br8100/151673.h5ad", "dlpfc_br8100/151674.h5ad"})
        add(path, realData(path));
    for (const auto& [path, column, malignant] : realTumours()) {
        const DatasetPtr cells = realData(path);
        std::vector<int> normal = indices(cells->observationCount());
        std::erase_if(normal, [&](int cell) {
            return cells->annotations.column(column).text(cell).contains(malignant, Qt::CaseInsensitive);
        });
        add("the normal cells of " + path, subset(cells, normal));
    }
    return metrics;
}

std::vector<Metric> marginMetrics(std::uint64_t seed)
{
    std::vector<Metric> metrics;
    for (const auto& [cells, purity] : {std::pair(10000, 1.0), {40000, 1.0}, {40000, 0.75}}) {
        const PlantedDisc disc(cells, seed, purity);
        std::vector<double> errors =
            resultOf("margin", disc.dataset, {{"from", "type"}}).piece("distance").table.column("distance").numbers;
        std::ranges::transform(errors, disc.distances, errors.begin(),
                               [](double found, double truth) { return std::abs(found - truth); });
        metrics.push_back(
            atMost(QString("error in microns, %1 cells, purity %2, at the 99th percentile").arg(cells).arg(purity),
                   quantile(errors, 0.99), 20));
    }
    return metrics;
}

int calledIn(const Table& tests)
{
    return static_cast<int>(std::ranges::count_if(indices(tests.rowCount()), [&](int row) {
        return tests.column("hub").text(row) == u"All cells" && tests.column("p_adjusted").numbers[row] <= 0.05;
    }));
}

std::vector<Metric> cellsInTissueMetrics(std::uint64_t seed)
{
    std::vector<Metric> metrics;
    const QVariantMap ofTypes{{"labels", "cell_type"}};
    for (const QString& name : QStringList{"BALBc-1", "BALBc-2"}) {
        auto cells = std::make_shared<Dataset>(*realData("codex_spleen/" + name + ".csv.gz"));
        const Column truth = cells->annotations.column("compartment");
        std::vector<int> drawn = indices(truth.size());
        std::erase_if(drawn, [&](int cell) { return truth.text(cell) == u"NoAnnotation"; });
        const Column niches = resultOf("hubs", cells, {{"labels", "cell_type"}, {"hubs", 4}}, seed, 2)
                                  .piece("hubs")
                                  .table.columns.front();
        metrics.push_back(atLeast("ARI of four niches of " + name,
                                  adjustedRandIndex(picked(niches.codes, drawn), picked(truth.codes, drawn)), 0.55));
        metrics.push_back(atLeast("neighbouring pairs",
                                  calledIn(resultOf("colocalise", cells, ofTypes, seed, 2).piece("edges").table), 5));
        std::vector<int>& types =
            std::ranges::find(cells->annotations.columns, u"cell_type"_s, &Column::name)->codes.edit();
        Random random(seed);
        for (const std::vector<int>& members : membersOf(truth.codes, static_cast<int>(truth.categories.size()))) {
            std::vector<int> own = picked(types, members);
            random.shuffle(own);
            for (std::size_t at = 0; at < own.size(); ++at)
                types[members[at]] = own[at];
        }
        metrics.push_back(atMost("with the types shuffled in each compartment",
                                 calledIn(resultOf("colocalise", cells, ofTypes, seed, 2).piece("edges").table), 0));
        random.shuffle(types);
        metrics.push_back(atMost("with all shuffled",
                                 calledIn(resultOf("colocalise", cells, ofTypes, seed, 2).piece("edges").table), 0));
        metrics.push_back(atMost(
            "niches then", resultOf("hubs", cells, ofTypes, seed, 2).piece("hub_composition").table.rowCount(), 1));
    }
    const DatasetPtr proteins = realData("mibi_breast");
    const Result clusters = resultOf("cluster", proteins, {}, seed, 2);
    metrics.push_back(atLeast("ARI of the clusters of MIBI",
                              adjustedRandIndex(clusters.piece(clusters.layout.groups).table.columns.front().codes,
                                                proteins->annotations.column("cell_type").codes),
                              0.13));
    return metrics;
}

} // namespace tissuary::testing
