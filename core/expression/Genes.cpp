#include "core/expression/Genes.h"

#include "core/expression/GeneGatherer.h"
#include "core/numerics/Statistics.h"

namespace tissuary {

void forEachGene(const Matrix& matrix, const std::vector<int>& observations, const std::vector<int>& features,
                 Workers& workers, const Checkpoint& checkpoint, const std::function<void(int, GeneEntries)>& visit)
{
    GeneGatherer(matrix, observations, observations.size() / 2, features, workers, checkpoint)
        .run([](int place, double /*total*/, float value) { return std::pair(place, value); },
             [&visit](int gene, GeneEntries entries, std::size_t /*inFirst*/) { visit(gene, entries); });
}

void forEachGene(const Matrix& matrix, Workers& workers, const Checkpoint& checkpoint,
                 const std::function<void(int, GeneEntries)>& visit)
{
    forEachGene(matrix, indices(matrix.observationCount()), indices(matrix.featureCount()), workers, checkpoint, visit);
}

} // namespace tissuary
