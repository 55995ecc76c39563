#include "core/io/droplets/SameCells.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"
#include <QRegularExpression>
#include <cmath>
#include <map>

namespace tissuary {

void refuseSameCells(const std::vector<DatasetPtr>& samples, const QString& folder)
{
    static const QRegularExpression barcode("[ACGT]{12}");
    QHash<QString, std::pair<int, float>> firstSeen;
    for (int sample = 0; sample < std::ssize(samples); ++sample) {
        const Dataset& own = *samples[sample];
        if (!own.sections.empty() || !own.hasCounts() || !own.ids.front().contains(barcode))
            continue;
        std::map<int, std::array<std::vector<float>, 2>> shared;
        for (int cell = 0; cell < own.observationCount(); ++cell) {
            const auto depth = static_cast<float>(std::log1p(own.matrix->totals()[cell]));
            if (const auto earlier = firstSeen.constFind(own.ids[cell]); earlier == firstSeen.cend()) {
                firstSeen.insert(own.ids[cell], {sample, depth});
            } else if (earlier->first != sample) {
                shared[earlier->first][0].push_back(earlier->second);
                shared[earlier->first][1].push_back(depth);
            }
        }
        for (const auto& [other, depths] : shared) {
            const auto count = std::ssize(depths[0]);
            const auto side = [count](const std::vector<float>& values) {
                return Eigen::Map<const Eigen::VectorXf>(values.data(), count);
            };
            if (count >= 30 && 2 * count > std::min(own.observationCount(), samples[other]->observationCount()) &&
                depths[0] != depths[1] && correlation(side(depths[0]), side(depths[1])) > 0.9) {
                throw InputError(folder, Tr::tr("%1 and %2 hold the same cells, so they are versions of one matrix and "
                                                "not two samples. Open the one that you mean.")
                                             .arg(samples[other]->name, own.name));
            }
        }
    }
}

} // namespace tissuary
