#include "core/methods/clones/Aneuploidy.h"

#include "core/expression/LogScale.h"
#include "core/expression/Values.h"
#include "core/io/GeneSetReader.h"
#include "core/methods/common/Phenotypes.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Clustering.h"
#include "core/regions/Territory.h"

#include <numbers>

namespace tissuary::clones {
namespace {

constexpr int fewestCells = 8;
constexpr float dispersion = 0.3F;

using Groups = std::vector<std::vector<int>>;

std::vector<int> joined(const Groups& groups, const std::vector<int>& chosen)
{
    std::vector<int> cells;
    for (const int group : chosen)
        cells.insert(cells.end(), groups[group].begin(), groups[group].end());
    std::ranges::sort(cells);
    return cells;
}

double medianOf(const Eigen::VectorXf& values)
{
    return median({values.begin(), values.end()});
}

class Judge {
public:
    Judge(Tumour& tumour, const Dataset& dataset, const Genome& genome, std::uint64_t seed, Workers& workers)
        : m_tumour(tumour), m_dataset(dataset), m_genome(genome), m_seed(seed), m_workers(workers)
    {
    }

    void read(const Checkpoint& checkpoint)
    {
        findNeighbours();
        std::vector<int> places(m_dataset.features.size(), -1);
        for (int gene = 0; gene < m_genome.size(); ++gene)
            places[m_genome.features()[gene]] = gene;
        const std::vector<std::vector<int>> lists = markersOfNormalCells(places.size());
        m_markers = RowMatrix::Zero(std::ssize(m_tumour.cells), std::ssize(m_listSizes));
        SparseRows::Pattern pattern{.columnCount = m_genome.size(), .offsets = {0}, .columns = {}};
        std::vector<float> values;
        forEachRow(*m_dataset.matrix, m_tumour.cells, checkpoint, [&](SparseRow& row) {
            for (float& value : row.values)
                value = static_cast<float>(linearOf(value, m_dataset.scale));
            const float total = std::max(std::reduce(row.values.begin(), row.values.end()), 1e-9F);
            // Values that are no counts stand for about five counts a gene.
            const float factor = m_dataset.hasCounts() ? 1 : 5 * static_cast<float>(row.values.size()) / total;
            for (std::size_t at = 0; at < row.values.size(); ++at) {
                for (const int list : lists[row.features[at]])
                    m_markers(std::ssize(pattern.offsets) - 1, list) +=
                        (ofSpots() ? 1e4F * row.values[at] / total : logNormalised(row.values[at], total)) /
                        m_listSizes[list];
                if (const int gene = places[row.features[at]]; gene >= 0) {
                    pattern.columns.push_back(gene);
                    values.push_back(row.values[at] * factor);
                }
            }
            pattern.offsets.push_back(std::ssize(values));
        });
        m_tumour.counts = SparseRows(std::move(pattern), std::move(values));
        m_totals = m_tumour.counts.times(RowMatrix::Ones(m_genome.size(), 1), m_workers);
    }

    /// By expression, from 0.
    std::vector<int> grouped(const std::vector<int>& some, const Checkpoint& checkpoint) const
    {
        const auto count = static_cast<int>(some.size());
        if (count < 3 * fewestCells)
            return std::vector<int>(count);
        RowMatrix points = RowMatrix::Zero(m_totals.size(), 20);
        const RowMatrix scores = Phenotypes(m_dataset, picked(m_tumour.cells, some), {},
                                            {.components = 20, .scaled = true, .seed = m_seed}, m_workers, checkpoint)
                                     .scores();
        points(some, Eigen::seqN(0, scores.cols())) = scores;
        points = rowsOf(blended(points), some).rowwise().normalized();
        std::vector<int> groups =
            kMeans(points, {.clusters = std::clamp(count / 12, 3, 20), .starts = 3, .seed = m_seed}, m_workers);
        std::vector<int> placed = indices(count);
        const Groups members = membersOf(groups, std::ranges::max(groups) + 1);
        std::erase_if(placed, [&](int cell) { return std::ssize(members[groups[cell]]) < fewestCells; });
        for (int cell = 0; cell < count && !placed.empty(); ++cell) {
            if (std::ssize(members[groups[cell]]) < fewestCells)
                groups[cell] = groups
                    [placed[largest(
                                (rowsOf(points, placed).array().rowwise() * points.row(cell).array()).rowwise().sum(),
                                1)
                                .front()]];
        }
        return groups;
    }

    bool findAneuploidy()
    {
        const Groups groups = membersOf(m_tumour.groups, std::ranges::max(m_tumour.groups) + 1);
        const bool given = !m_tumour.normal.empty();
        RowMatrix marked(groups.size(), m_markers.cols());
        for (int group = 0; group < marked.rows(); ++group)
            marked.row(group) = columnMeans(rowsOf(m_markers, groups[group]));
        // Stroma is poor in RNA, and the logarithms of single spots would understate its markers.
        if (ofSpots())
            marked = marked.array().log1p();
        const Eigen::VectorXf normality = marked.rowwise().sum();

        if (!given && marked.maxCoeff() < 1.2F)
            return false;
        if (!given)
            m_tumour.normal = mostNormal(groups, normality);
        std::vector<Contrast> contrasts = againstNormal(groups);
        std::vector<int> chosen = indices(rowCount(marked));
        std::erase_if(chosen, [&, middle = medianOf(normality)](int group) {
            return contrasts[group].z >= 2 || normality[group] < middle;
        });
        if (!given && !chosen.empty()) {
            m_tumour.normal = joined(groups, chosen);
            contrasts = againstNormal(groups);
        }

        const auto clearest = std::ranges::max_element(contrasts, {}, &Contrast::z);
        m_tumour.z = clearest->z;
        chosen = indices(rowCount(marked));
        std::erase_if(chosen, [&](int group) { return contrasts[group].z < 5 || contrasts[group].amplitude < 0.05; });
        m_tumour.verdict = chosen.empty() ? Tumour::Verdict::NoEvidence : Tumour::Verdict::Aneuploid;
        if (!chosen.empty())
            score(joined(groups, chosen), groups[clearest - contrasts.begin()]);
        return !chosen.empty();
    }

    void findClones(const Checkpoint& checkpoint)
    {
        std::vector<int> malignant = indices(static_cast<int>(m_totals.size()));
        std::erase_if(malignant, [this](int cell) { return m_tumour.scores[cell] <= 0.5F; });
        if (malignant.empty())
            return;
        // More or less of the tumour is no clone.
        const Contrast whole = m_genome.contrast(m_tumour.sumOf(malignant), m_tumour.sumOf(m_tumour.normal));
        const RowMatrix purity = sideBySide(whole.ratios.matrix(), m_genome.smoothed(whole).matrix());
        const std::vector<int> codes = grouped(malignant, partOf(checkpoint, 0, 0.5));
        Groups clones = membersOf(codes, std::ranges::max(codes) + 1);
        for (std::vector<int>& clone : clones)
            clone = picked(malignant, clone);
        merge(clones, purity);
        for (int round = 0; round < 3 && clones.size() > 1; ++round) {
            checkpoint(0.6 + (0.1 * round));
            clones = reassigned(clones, malignant, purity);
        }
        merge(clones, purity);
        std::ranges::stable_sort(clones, std::greater(), &std::vector<int>::size);
        for (int clone = 0; clone < std::ssize(clones); ++clone) {
            for (const int cell : clones[clone])
                m_tumour.clones[cell] = clone;
        }
    }

private:
    bool ofSpots() const { return !m_neighbours.empty(); }

    /// For each feature, the lists of immune and stromal markers that have it.
    std::vector<std::vector<int>> markersOfNormalCells(std::size_t featureCount)
    {
        std::vector<std::vector<int>> lists(featureCount);
        for (const GeneSet& set : readGeneSets("human-tumour").sets) {
            if (set.name.startsWith(u"Epithelial") || set.name == u"Smooth muscle")
                continue;
            float size = 0;
            for (const QString& gene : set.genes) {
                if (const std::optional<int> feature = m_dataset.features.find(gene)) {
                    lists[*feature].push_back(static_cast<int>(m_listSizes.size()));
                    ++size;
                }
            }
            m_listSizes.push_back(std::max(size, 5.0F));
        }
        return lists;
    }

    void findNeighbours()
    {
        if (m_dataset.kind() != DataKind::Spots)
            return;
        m_neighbours.resize(m_tumour.cells.size());
        for (const Section& section : m_dataset.sections) {
            std::vector<int> own;
            std::vector<QPointF> places;
            for (std::size_t spot = 0; spot < section.observations.size(); ++spot) {
                if (const auto found = std::ranges::equal_range(m_tumour.cells, section.observations[spot]);
                    !found.empty()) {
                    own.push_back(static_cast<int>(found.begin() - m_tumour.cells.begin()));
                    places.push_back(section.fullResPx[spot]);
                }
            }
            if (own.size() < 5)
                continue;
            const Neighbours near = nearestInPlane(planePointsOf(places), planePointsOf(places), 5, m_workers);
            for (int spot = 0; spot < near.points.rows(); ++spot)
                m_neighbours[own[spot]] = picked(own, {near.points.row(spot).begin() + 1, near.points.row(spot).end()});
        }
    }

    /// Half of each spot, and half of its neighbours.
    RowMatrix blended(const RowMatrix& values) const
    {
        RowMatrix mixed = values;
        for (int spot = 0; spot < std::ssize(m_neighbours); ++spot) {
            if (!m_neighbours[spot].empty())
                mixed.row(spot) = (values.row(spot) + columnMeans(rowsOf(values, m_neighbours[spot]))) / 2;
        }
        return mixed;
    }

    std::vector<int> mostNormal(const Groups& groups, const Eigen::VectorXf& normality) const
    {
        std::vector<int> chosen;
        std::size_t count = 0;
        for (const int group : largest(normality, static_cast<int>(groups.size()))) {
            if (100 * count >= 15 * m_tumour.cells.size() ||
                2 * normality[group] < medianOf(normality) + normality.maxCoeff())
                break;
            chosen.push_back(group);
            count += groups[group].size();
        }
        return joined(groups, chosen);
    }

    std::vector<Contrast> againstNormal(const Groups& groups) const
    {
        std::vector<Contrast> contrasts(groups.size());
        const Eigen::ArrayXf normal = m_tumour.sumOf(m_tumour.normal);
        m_workers.forEach(static_cast<int>(groups.size()), [&](int group) {
            contrasts[group] = m_genome.contrast(m_tumour.sumOf(groups[group]), normal);
        });
        return contrasts;
    }

    /// For each cell and each column of `templates`, the slope of the log likelihood along it, and its curvature.
    std::pair<RowMatrix, RowMatrix> projections(const std::vector<int>& cells, const RowMatrix& templates) const
    {
        Eigen::ArrayXf shares = m_tumour.sumOf(cells);
        shares /= std::max(shares.sum(), 1.0F);
        const RowMatrix squares = templates.cwiseAbs2();
        std::pair<RowMatrix, RowMatrix> found(RowMatrix(cells.size(), templates.cols()),
                                              RowMatrix(cells.size(), templates.cols()));
        m_workers.forBlocks(static_cast<int>(cells.size()), 32, [&](int begin, int end) {
            RowMatrix slopes(end - begin, shares.size());
            RowMatrix curvatures(end - begin, shares.size());
            for (int row = 0; row < slopes.rows(); ++row) {
                const float total = m_totals[cells[begin + row]];
                curvatures.row(row) = total * shares / (1 + (dispersion * total * shares));
                slopes.row(row) = -curvatures.row(row);
                const kernels::Entries entries = m_tumour.counts.row(cells[begin + row]);
                for (std::size_t at = 0; at < entries.values.size(); ++at) {
                    const float mean = total * shares[entries.columns[at]];
                    const float spread = 1 + (dispersion * mean);
                    slopes(row, entries.columns[at]) =
                        std::min(entries.values[at] - mean, (3 * std::sqrt(mean * spread)) + 1) / spread;
                }
            }
            found.first.middleRows(begin, end - begin) = product(slopes, templates);
            found.second.middleRows(begin, end - begin) = product(curvatures, squares);
        });
        return found;
    }

    void score(const std::vector<int>& aneuploid, const std::vector<int>& clearest)
    {
        const Eigen::ArrayXf first = m_tumour.sumOf(aneuploid);
        const Eigen::ArrayXf second = m_tumour.sumOf(m_tumour.normal);
        const Contrast contrast = m_genome.contrast(first, second);
        const auto [slopes, curvatures] =
            projections(indices(static_cast<int>(m_totals.size())),
                        m_genome.residuals(m_genome.smoothed(contrast), contrast.weights, first + second).matrix());
        Eigen::VectorXf& scores = m_tumour.scores = slopes.array() / curvatures.array().max(1e-9F);
        scores.array() -= static_cast<float>(medianOf(scores(m_tumour.normal)));
        scores /= static_cast<float>(std::max(medianOf(scores(aneuploid)), 1e-6));
        if (!ofSpots())
            return;
        // In sparse tissue, RNA that has leaked from a tumour is a large share. So it is the amount that counts.
        scores = (blended(scores).array() + 0.5F) * blended(m_totals).array();
        scores /= static_cast<float>(std::max(medianOf(scores(clearest)), 1e-6));
    }

    /// Joins the two that differ least, until all differ clearly.
    void merge(Groups& clones, const RowMatrix& purity) const
    {
        std::vector<Eigen::ArrayXf> sums(clones.size());
        std::ranges::transform(clones, sums.begin(),
                               [this](const std::vector<int>& clone) { return m_tumour.sumOf(clone); });
        const auto count = static_cast<int>(clones.size());
        // The z of each pair that may be joined.
        Eigen::MatrixXd gaps = Eigen::MatrixXd::Constant(count, count, HUGE_VAL);
        const auto compare = [&](int first, int second) {
            if (first == second || clones[first].empty() || clones[second].empty())
                return;
            const Contrast found = m_genome.contrast(sums[first], sums[second], purity);
            const bool distinct = found.z >= 8 && found.amplitude >= 0.1 &&
                                  std::min(std::ssize(clones[first]), std::ssize(clones[second])) >= fewestCells;
            gaps(first, second) = gaps(second, first) = distinct ? HUGE_VAL : found.z;
        };
        m_workers.forEach(count * count,
                          [&](int pair) { compare(std::min(pair / count, pair % count), pair / count); });
        for (int kept = 0, gone = 0; gaps.minCoeff(&kept, &gone) < HUGE_VAL;) {
            sums[kept] += sums[gone];
            clones[kept] = joined(clones, {kept, gone});
            clones[gone].clear();
            gaps.row(gone).setConstant(HUGE_VAL);
            gaps.col(gone).setConstant(HUGE_VAL);
            m_workers.forEach(count, [&](int other) { compare(kept, other); });
        }
        std::erase_if(clones, [](const std::vector<int>& clone) { return clone.empty(); });
    }

    Groups reassigned(const Groups& clones, const std::vector<int>& malignant, const RowMatrix& purity) const
    {
        const Eigen::ArrayXf all = m_tumour.sumOf(malignant);
        RowMatrix templates(m_genome.size(), clones.size());
        for (int clone = 0; clone < templates.cols(); ++clone) {
            const Eigen::ArrayXf own = m_tumour.sumOf(clones[clone]);
            templates.col(clone) = m_genome.smoothed(m_genome.contrast(own, (all - own).max(0), purity)) *
                                   std::numbers::ln2_v<float> * (1 - (own.sum() / all.sum()));
        }
        const auto [slopes, curvatures] = projections(malignant, templates);
        Groups moved(clones.size());
        for (int cell = 0; cell < slopes.rows(); ++cell)
            moved[largest(slopes.row(cell) - (curvatures.row(cell) / 2), 1).front()].push_back(malignant[cell]);
        std::erase_if(moved, [](const std::vector<int>& clone) { return clone.empty(); });
        return moved;
    }

    Tumour& m_tumour;
    const Dataset& m_dataset;
    const Genome& m_genome;
    std::uint64_t m_seed;
    Workers& m_workers;
    Eigen::VectorXf m_totals;
    RowMatrix m_markers; ///< Cells x lists: the mean logarithm, or for spots the mean.
    std::vector<float> m_listSizes;
    Groups m_neighbours; ///< Empty for cells.
};

} // namespace

void judge(Tumour& tumour, const Dataset& dataset, const Genome& genome, std::uint64_t seed, Workers& workers,
           const Checkpoint& checkpoint)
{
    Judge judge(tumour, dataset, genome, seed, workers);
    judge.read(partOf(checkpoint, 0, 0.2));
    tumour.groups = judge.grouped(indices(static_cast<int>(tumour.cells.size())), partOf(checkpoint, 0.2, 0.5));
    tumour.clones.assign(tumour.cells.size(), -1);
    if (judge.findAneuploidy())
        judge.findClones(partOf(checkpoint, 0.6, 1));
}

} // namespace tissuary::clones
