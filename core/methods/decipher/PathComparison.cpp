#include "core/methods/decipher/PathComparison.h"

#include "core/data/Tr.h"
#include "core/expression/Values.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/decipher/Disruption.h"
#include "core/methods/decipher/Path.h"
#include "core/methods/replicates/Pseudobulk.h"
#include "core/numerics/Significance.h"
#include "core/numerics/Statistics.h"
#include <numbers>

namespace tissuary::decipher {
namespace {

constexpr int mostComparedCells = 3000;
/// A smaller difference, about a fifth, is not called however sure it is: the paths' times are not that exact.
constexpr float leastDisruption = 0.2F;

class Comparer {
public:
    Comparer(Result& result, const AnalysisInput& input, const std::vector<int>& cells,
             const std::vector<NamedPath>& paths, Workers& workers)
        : m_result(result), m_input(input), m_dataset(*input.dataset), m_cells(cells), m_paths(paths),
          m_workers(workers)
    {
    }

    PathCells cellsOf(const Path& first, const Path& second, const std::vector<int>& features) const
    {
        Random random(m_input.seed);
        std::vector<int> cells = random.sample(timedIn(first), mostComparedCells);
        const std::vector<int> others = random.sample(timedIn(second), mostComparedCells);
        Eigen::VectorXf times(cells.size() + others.size());
        times << first.times(cells), second.times(others);
        const Eigen::VectorXf matching = matchingTimes(second, first);
        for (float& time : times.tail(std::ssize(others))) {
            const int step = std::min(static_cast<int>(time * (stepCount - 1)), stepCount - 2);
            time = std::lerp(matching[step], matching[step + 1], (time * (stepCount - 1)) - static_cast<float>(step));
        }
        const auto firstCount = static_cast<int>(cells.size());
        cells.insert(cells.end(), others.begin(), others.end());
        cells = picked(m_cells, cells);
        return {.counts = readValues(*m_dataset.matrix, cells, features),
                .totals = totalsOf(*m_dataset.matrix, cells),
                .times = times,
                .firstCount = firstCount,
                .observations = cells};
    }

    /// Raises each gene's p to that of the replicates, over the whole of the paths or either half. Returns what was
    /// counted.
    QString countReplicates(Disruption& found, const PathCells& cells)
    {
        const Replicates replicates(m_dataset, {});
        const auto sidesIn = [&cells](float from, float to) {
            Sides sides;
            for (int cell = 0; cell < cells.times.size(); ++cell) {
                if (cells.times[cell] >= from && cells.times[cell] < to && cells.totals[cell] > 0)
                    sides[cell < cells.firstCount ? 0 : 1].push_back(cells.observations[cell]);
            }
            return sides;
        };
        QStringList ignored;
        const std::optional<Design> whole = replicates.designOf(sidesIn(-1, 2), m_result.warnings);
        if (!whole && !replicates.arePatientsTooFew(sidesIn(-1, 2)))
            return {};
        const auto middle = static_cast<float>(median({cells.times.begin(), cells.times.end()}));
        std::vector<double> least(found.p.size(), 1);
        for (const auto& [from, to] : {std::pair(-1.0F, 2.0F), {-1.0F, middle}, {middle, 2.0F}}) {
            const std::optional<Design> design = whole ? replicates.designOf(sidesIn(from, to), ignored) : whole;
            if (!design)
                continue;
            const std::vector<Contrast> contrasts =
                pseudobulkOf(m_dataset, *design, m_workers, unwatched).test(*design, m_workers);
            for (std::size_t gene = 0; gene < least.size(); ++gene)
                least[gene] = std::min(least[gene], 3 * twoSidedP(contrasts[gene].z));
        }
        for (std::size_t gene = 0; gene < least.size(); ++gene)
            found.p[gene] = whole ? std::max(found.p[gene], least[gene]) : NAN;
        return whole ? whole->counted() : Tr::tr("too few patients to test");
    }

    Table tableOfDisruption(const Disruption& found, const std::vector<int>& features, const QString& first,
                            const QString& second) const
    {
        struct Row {
            int gene = 0;
            double p = 0;
        };
        std::vector<Row> rows;
        const std::vector<int> order = largest(found.combined, static_cast<int>(features.size()));
        rows.reserve(order.size());
        for (const int gene : order)
            rows.push_back({gene, found.p[gene]});
        Table table{
            {columnOf("gene", rows, [&](const Row& row) { return m_dataset.features.nameOf(features[row.gene]); }),
             columnOf("combined", found.combined(order)), columnOf("shape", found.shape(order)),
             columnOf("scale", found.change(order).cwiseAbs()),
             columnOf("log2_ratio", found.change(order) / std::numbers::ln2_v<float>), columnOf("z", found.z(order))}};
        addP(table, rows);
        std::vector<bool> disrupted(rows.size());
        for (std::size_t row = 0; row < rows.size(); ++row)
            disrupted[row] =
                table.columns.back().numbers[row] < significantP && found.combined[order[row]] >= leastDisruption;
        table.columns.push_back(Column::ofFlags("disrupted", disrupted));
        table.columns.push_back(Column::ofCategories("path_a", std::vector<int>(rows.size()), {first}));
        table.columns.push_back(Column::ofCategories("path_b", std::vector<int>(rows.size()), {second}));
        return table;
    }

    /// The paths of one request are compared with its first. If no request has several, all are with the first of all.
    void addDisruption(const Checkpoint& checkpoint)
    {
        const bool byRequest = std::ranges::adjacent_find(m_paths, {}, &NamedPath::request) != m_paths.end();
        const std::vector<int> features = indices(m_dataset.features.size());
        std::vector<Table> tables{tableOfDisruption({}, {}, {}, {})};
        std::vector<Table> bases;
        QStringList counted;
        for (std::size_t at = 0; at < m_paths.size(); ++at) {
            const NamedPath& second = m_paths[at];
            const NamedPath& first =
                byRequest ? *std::ranges::find(m_paths, second.request, &NamedPath::request) : m_paths.front();
            if (&first == &second)
                continue;
            const double share = 1 / static_cast<double>(m_paths.size() - 1);
            const PathCells cells = cellsOf(first.path, second.path, features);
            std::optional<Disruption> found =
                disruptionOf(cells, m_input.seed, m_workers,
                             partOf(checkpoint, share * static_cast<double>(at - 1), share * static_cast<double>(at)));
            if (!found) {
                m_result.warnings << Tr::tr("\"%1\" and \"%2\" have too few cells at the same times to be compared.")
                                         .arg(first.name, second.name);
                continue;
            }
            counted << countReplicates(*found, cells);
            tables.push_back(tableOfDisruption(*found, features, first.name, second.name));
            bases.push_back(labelled("path_b", QStringList(stepCount, second.name),
                                     tableOf(found->bases.transpose(), numbered("basis%1", rowCount(found->bases)))));
            bases.back().columns.insert(bases.back().columns.begin() + 1,
                                        columnOf("time", Eigen::VectorXf::LinSpaced(stepCount, 0, 1)));
        }
        const bool ofCells = counted.removeAll(QString()) > 0;
        counted.removeDuplicates();
        setPiece(m_result,
                 {.name = "disruption",
                  .title = counted.isEmpty() ? Tr::tr("Disrupted genes")
                                             : Tr::tr("Disrupted genes, in %1").arg(counted.join("; ")),
                  .table = joinedRows(bases.empty() ? tables : std::vector(tables.begin() + 1, tables.end()))});
        if (bases.empty())
            return;
        setPiece(m_result,
                 {.name = "bases", .title = Tr::tr("Basic shapes of the gene curves"), .table = joinedRows(bases)});
        if (ofCells)
            m_result.warnings << Tr::tr(
                "Cells are not replicates, and the data name too few: a gene called disrupted differs between these cells alone.");
        m_result.warnings.removeDuplicates();
    }

private:
    Result& m_result;
    const AnalysisInput& m_input;
    const Dataset& m_dataset;
    const std::vector<int>& m_cells;
    const std::vector<NamedPath>& m_paths;
    Workers& m_workers;
};

} // namespace

void addDisruption(Result& result, const AnalysisInput& input, const std::vector<int>& cells,
                   const std::vector<NamedPath>& paths, Workers& workers, const Checkpoint& checkpoint)
{
    Comparer(result, input, cells, paths, workers).addDisruption(checkpoint);
}

} // namespace tissuary::decipher
