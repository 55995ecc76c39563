#include "core/methods/cluster/TopGenes.h"

#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/expression/LogScale.h"
#include "core/expression/Moments.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

namespace tissuary::cluster {
namespace {

constexpr int genesPerCluster = 25;
constexpr int genesPerSummary = 6;
/// About that of a gene seen once in a twentieth of the cells.
constexpr double addedVariance = 0.05;
/// A gene that no other cell has counts three times as much as one that all have.
constexpr double mostSpecificity = 1.5;

struct TopGene {
    QString cluster;
    QString gene;
    double effect = 0;
    double shareInside = 0;
    double shareOutside = 0;
};

} // namespace

void reportClusters(Result& result, const Dataset& dataset, const Column& clusters, Workers& workers,
                    const Checkpoint& checkpoint)
{
    std::vector<int> cells = indices(clusters.size());
    std::erase_if(cells, [&](int cell) { return clusters.codes[cell] < 0; });
    const auto logarithms = std::bind_front(&LogScale::apply, LogScale(dataset, cells));
    const Moments all = momentsOf(*dataset.matrix, cells, logarithms, workers, partOf(checkpoint, 0, 0.5));
    std::vector<TopGene> genes;
    std::vector<double> sizes;
    QStringList summaries;
    double done = 0;
    for (const std::vector<int>& members : membersOf(clusters.codes, static_cast<int>(clusters.categories.size()))) {
        const double begin = std::exchange(done, done + (static_cast<double>(members.size()) / all.count));
        const Moments inside = momentsOf(*dataset.matrix, members, logarithms, workers,
                                         partOf(checkpoint, (1 + begin) / 2, (1 + done) / 2));
        const Moments outside = all.without(inside);
        const Eigen::ArrayXd shareInside = inside.detected() / std::max(inside.count, 1.0);
        const Eigen::ArrayXd shareOutside = outside.detected() / std::max(outside.count, 1.0);
        // Cohen's d, with a little variance added so that genes seen in a few cells do not lead.
        const Eigen::VectorXf effects = ((inside.means() - outside.means()) /
                                         ((inside.variances() + outside.variances()) / 2 + addedVariance).sqrt())
                                            .cast<float>();
        // A gene that all other cells have too tells less.
        const Eigen::VectorXf scores = effects.array() * (mostSpecificity - shareOutside).cast<float>();
        QStringList names;
        for (const int feature : largest(scores, genesPerCluster)) {
            if (effects[feature] <= 0 || outside.count == 0)
                break;
            names << dataset.features.nameOf(feature);
            genes.push_back({clusters.categories[std::ssize(sizes)], names.last(), effects[feature],
                             shareInside[feature], shareOutside[feature]});
        }
        sizes.push_back(inside.count);
        summaries << names.mid(0, genesPerSummary).join(", ");
    }
    setPiece(result, {.name = result.layout.groups = "clusters",
                      .title = Tr::tr("Clusters"),
                      .kind = Piece::Kind::Columns,
                      .table = {{clusters}}});
    setPiece(result, {.name = result.layout.table = "cluster_summary",
                      .title = Tr::tr("Clusters and their top genes"),
                      .table = {{Column::ofTexts("cluster", clusters.categories), Column::ofNumbers("cells", sizes),
                                 Column::ofTexts("top_genes", summaries)}}});
    setPiece(result, {.name = result.layout.markers = "top_genes",
                      .title = Tr::tr("Top genes of each cluster"),
                      .table = {{columnOf("cluster", genes, &TopGene::cluster), columnOf("gene", genes, &TopGene::gene),
                                 columnOf("effect_size", genes, &TopGene::effect),
                                 columnOf("share_inside", genes, &TopGene::shareInside),
                                 columnOf("share_outside", genes, &TopGene::shareOutside)}}});
}

} // namespace tissuary::cluster
