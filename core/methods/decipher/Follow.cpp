#include "core/methods/decipher/Follow.h"

#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/expression/Values.h"
#include "core/methods/common/Curves.h"
#include "core/methods/common/Phenotypes.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/methods/decipher/Axes.h"
#include "core/methods/decipher/Coordination.h"
#include "core/methods/decipher/Model.h"
#include "core/methods/decipher/Path.h"
#include "core/methods/decipher/PathComparison.h"
#include "core/methods/decipher/Scores.h"
#include "core/numerics/Statistics.h"
#include <set>

namespace tissuary::decipher {
namespace {

using Kind = Piece::Kind;

class Follower {
public:
    Follower(Result& result, const AnalysisInput& input, Progress& progress)
        : m_result(result), m_input(input), m_dataset(*input.dataset), m_progress(progress),
          m_workers(input.threads, [&progress] { progress.throwIfCancelled(); }),
          m_cells(filledRows(result.piece("latent").table)),
          m_latent(rowsOf(matrixOf(result.piece("latent").table), m_cells))
    {
    }

    void run()
    {
        std::erase_if(m_result.pieces, [](const Piece& piece) {
            return QStringList{"times", "bases", "coordination", "scores"}.contains(piece.name);
        });
        m_result.warnings =
            m_result.warnings.mid(0, static_cast<int>(matrixOf(m_result.piece("model"), "warnings").sum()));
        m_progress.beginStage(Tr::tr("Orienting the map"), 0.2);
        orient();
        addScores();
        m_progress.beginStage(Tr::tr("Following the paths"), 0.5);
        m_paths = requestedPaths(m_input, m_cells, jointSpace(m_latent), m_result.warnings, m_workers);
        addPaths();
        addPatterns();
        m_progress.beginStage(Tr::tr("Scoring disruption"), 0.95);
        addDisruption(m_result, m_input, m_cells, m_paths, m_workers, m_progress.checkpoint());
        m_result.layout.table = m_result.find("bases") == nullptr ? QString("axis_genes") : QString("disruption");
        m_progress.beginStage(Tr::tr("Measuring coordination"), 1);
        if (m_input.geneSets.contains("coordination") && !m_paths.empty())
            setPiece(m_result, {.name = "coordination",
                                .title = Tr::tr("Coordination of gene lists"),
                                .table = coordinationOf(m_input, m_cells, m_paths, m_progress.checkpoint())});
    }

private:
    Table spread(const Table& table) const { return spreadRows(table, m_cells, m_dataset.observationCount()); }
    QString value(const QString& name) const { return m_input.values.value(name).toString(); }
    Eigen::VectorXf numbers(const QString& name)
    {
        if (name.isEmpty())
            return {};
        Column column = rowsOf(m_dataset.annotations.column(name), m_cells);
        if (lacksOrder(column)) {
            column = orderedAlong(column, m_latent.rightCols(latentSize));
            m_result.warnings
                << Tr::tr(
                       "\"%1\" has no order of its own, so it was taken from the cells: %2. Number the labels to set another.")
                       .arg(name, column.categories.join(", "));
            m_result.warnings.removeDuplicates();
        }
        return numbersOf(column, indices(column.size()));
    }

    void orient()
    {
        // More than two conditions have no order to follow.
        const bool twoConditions =
            !value("condition").isEmpty() && groupsAmong(m_dataset, value("condition"), m_cells).categories.size() == 2;
        const QString up = value("up").isEmpty() && twoConditions ? value("condition") : value("up");
        const RowMatrix turn = orientation(m_latent.leftCols(mapSize), numbers(value("across")), numbers(up));
        m_latent.leftCols(mapSize) = product(m_latent.leftCols(mapSize), turn);
        for (auto z : m_latent.rightCols(latentSize).colwise())
            z *= correlation(z, m_latent.col(0)) + correlation(z, m_latent.col(1)) < 0 ? -1 : 1;
        Piece model = m_result.piece("model");
        *std::ranges::find(model.arrays, QString("turn"), &NamedArray::name) =
            arrayOf("turn", product(matrixOf(model, "turn"), turn));
        setPiece(m_result, std::move(model));
        setPiece(m_result, {.name = "latent",
                            .title = Tr::tr("Decipher map"),
                            .kind = Kind::Embedding,
                            .table = spread(tableOf(m_latent, axisNames()))});
        const std::vector<int> some = Random(1).sample(indices(rowCount(m_latent)), 10000);
        setPiece(m_result, {.name = "axis_genes",
                            .title = Tr::tr("Genes of each axis"),
                            .table = axisGenes(m_dataset, picked(m_cells, some), rowsOf(m_latent, some), axisNames(),
                                               m_workers, m_progress.checkpoint())});
        setPiece(m_result, {.name = "axis_columns",
                            .title = Tr::tr("Labels that go with each axis"),
                            .table = axisColumns(m_dataset, m_cells, m_latent, axisNames())});
    }

    void addScores()
    {
        if (value("across").isEmpty())
            return;
        // More than a few values are cut into quarters.
        const Eigen::VectorXf along = numbers(value("across"));
        std::vector<double> known(along.begin(), along.end());
        std::erase_if(known, [](double number) { return !std::isfinite(number); });
        std::set<double> cuts(known.begin(), known.end());
        if (cuts.size() > 12)
            cuts = {quantile(known, 0.25), quantile(known, 0.5), quantile(known, 0.75)};
        std::vector<int> stages(m_cells.size());
        std::ranges::transform(along, stages.begin(), [&cuts](float number) {
            return std::isfinite(number) ? static_cast<int>(std::distance(cuts.begin(), cuts.upper_bound(number))) : -1;
        });
        const std::vector<int> conditions = value("condition").isEmpty()
                                                ? std::vector<int>(m_cells.size())
                                                : groupsAmong(m_dataset, value("condition"), m_cells).codes.items();
        const auto stored = [this](const QString& name) {
            return rowsOf(matrixOf(m_result.piece(name).table), m_cells);
        };
        std::vector<Scores> scores;
        for (const RowMatrix& space : std::vector<RowMatrix>{m_latent.leftCols(mapSize), m_latent.rightCols(latentSize),
                                                             stored("umap"), stored("pca")})
            scores.push_back(scoresOf(space, conditions, stages));
        setPiece(m_result, {.name = "scores",
                            .title = Tr::tr("Ordering and divergence"),
                            .table = {{Column::ofTexts("space", {"Decipher v", "Decipher z", "UMAP", "PCA"}),
                                       columnOf("ordering", scores, &Scores::ordering),
                                       columnOf("ordering_ratio", scores, &Scores::orderingRatio),
                                       columnOf("divergence", scores, &Scores::divergence)}}});
    }

    /// A path's points on the map.
    RowMatrix mapPointsOf(const Path& path) const
    {
        const RowMatrix map = m_latent.leftCols(mapSize);
        return (path.points.leftCols(mapSize) * std::sqrt(centred(map).rowwise().squaredNorm().mean())).rowwise() +
               columnMeans(map);
    }

    void addPaths()
    {
        Table lines{{Column::ofTexts("path", {}), Column::ofNumbers("time", {}), Column::ofNumbers("v1", {}),
                     Column::ofNumbers("v2", {}), Column::ofNumbers("request", {})}};
        Table times;
        Column names = Column::ofCategories("path", {}, {});
        Column found = Column::ofNumbers("time", {});
        std::vector<int> observations;
        for (const auto& [name, request, path] : m_paths) {
            const RowMatrix points = mapPointsOf(path);
            for (int step = 0; step < stepCount; ++step) {
                lines.columns[0].texts << name;
                lines.columns[1].numbers.push_back(step / (stepCount - 1.0));
                lines.columns[2].numbers.push_back(points(step, 0));
                lines.columns[3].numbers.push_back(points(step, 1));
                lines.columns[4].numbers.push_back(request + 1);
            }
            times.columns.push_back(columnOf(name, path.times));
            for (const int cell : timedIn(path)) {
                observations.push_back(m_cells[cell]);
                names.codes.push_back(static_cast<int>(names.categories.size()));
                found.numbers.push_back(path.times[cell]);
            }
            names.categories << name;
            if (path.crossesGap)
                m_result.warnings
                    << Tr::tr("\"%1\" crosses a gap with no cells, so the order across it is a guess.").arg(name);
        }
        Table listed{{rowsOf(Column::ofTexts("id", m_dataset.ids), observations), names, found}};
        if (const Column* samples = m_dataset.samples())
            listed.columns.insert(listed.columns.begin() + 1, rowsOf(*samples, observations))->name = "sample";
        setPiece(m_result,
                 {.name = m_result.layout.paths = "paths", .title = Tr::tr("Points of the paths"), .table = lines});
        setPiece(m_result, {.name = "time", .title = Tr::tr("Pseudotime of each cell"), .table = listed});
        if (!m_paths.empty())
            setPiece(m_result, {.name = m_result.layout.times = "times",
                                .title = Tr::tr("Pseudotime"),
                                .kind = Kind::Columns,
                                .table = spread(times)});
    }

    void addPatterns()
    {
        const QStringList genes = m_result.piece("model").table.column("gene").texts;
        const RowMatrix stored = matrixOf(m_result.piece("model"), "features");
        const std::vector<int> features(stored.data(), stored.data() + stored.size());
        Table table{{Column::ofCategories("gene", {}, genes), Column::ofCategories("path", {}, {})}};
        Band().appendTo(table);
        table.columns.push_back(Column::ofNumbers("decoded", {}));
        for (const auto& [name, request, path] : m_paths) {
            m_progress.advance(static_cast<double>(table.columns[1].categories.size()) /
                               static_cast<double>(m_paths.size()));
            const std::vector<int> timed = timedIn(path);
            const Smoother::Curves curves =
                Smoother(path.times(timed), totalsOf(*m_dataset.matrix, picked(m_cells, timed)) / 1e4F)
                    .curves(readValues(*m_dataset.matrix, picked(m_cells, timed), features));
            const RowMatrix expected = decoded(m_result, mapPointsOf(path));
            for (int gene = 0; gene < genes.size(); ++gene) {
                bandOf(curves, gene, 0).appendTo(table, {genes[gene], name});
                std::ranges::copy(expected.col(gene), std::back_inserter(table.columns.back().numbers));
            }
        }
        setPiece(m_result, {.name = m_result.layout.bands = "patterns",
                            .title = Tr::tr("Genes along the paths"),
                            .table = std::move(table)});
    }

    Result& m_result;
    const AnalysisInput& m_input;
    const Dataset& m_dataset;
    Progress& m_progress;
    Workers m_workers;
    std::vector<int> m_cells; ///< The observations that were fitted.
    RowMatrix m_latent;
    std::vector<NamedPath> m_paths;
};

} // namespace

void follow(Result& result, const AnalysisInput& input, Progress& progress)
{
    Follower(result, input, progress).run();
}

RowMatrix decoded(const Result& result, const RowMatrix& points)
{
    const Piece& piece = result.piece("model");
    const RowMatrix sizes = matrixOf(piece, "sizes");
    const RowMatrix turn = matrixOf(piece, "turn");
    const RowMatrix usual = matrixOf(piece, "usual");
    const RowMatrix values = matrixOf(piece, "parameters");
    if (sizes.size() != 2 || turn.rows() != mapSize || turn.cols() != mapSize ||
        usual.size() != piece.table.rowCount() || !(sizes.array() >= 1 && sizes.array() < 1e6F).all())
        return {};
    const Model model(static_cast<int>(sizes(0, 0)), piece.table.rowCount(), static_cast<int>(sizes(0, 1)));
    if (model.layout().size() != values.size())
        return {};
    return model.decode(values.reshaped(), product(points, turn, Transpose::Right)) * usual.sum();
}

QStringList axisNames()
{
    return numbered("v%1", mapSize) + numbered("z%1", latentSize);
}

} // namespace tissuary::decipher
