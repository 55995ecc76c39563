#include "core/methods/branches/Report.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/expression/Values.h"
#include "core/methods/common/Curves.h"
#include "core/methods/common/Phenotypes.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/methods/decipher/PathComparison.h"
#include "core/methods/replicates/Proportions.h"
#include "core/numerics/Statistics.h"

namespace tissuary::branches {
namespace {

using Kind = Piece::Kind;
constexpr int mostCellsForGenes = 3000;

class Reporter {
public:
    Reporter(Result& result, const Dataset& dataset, const Lineages& lineages, Workers& workers)
        : m_result(result), m_dataset(dataset), m_all(lineages), m_workers(workers), m_names(lineages.names),
          m_segments(lineages.cells.size()), m_heights(lineages.tree.heights())
    {
        const std::vector<Segment>& segments = lineages.tree.segments();
        for (const Segment& trunk : std::span(segments).subspan(m_names.size())) {
            const QString name =
                trunk.parent < 0 ? Tr::tr("Trunk") : Tr::tr("Trunk of %1 lineages").arg(trunk.ends.size());
            const qsizetype earlier = trunk.parent < 0 ? 0 : m_names.filter(name).size();
            m_names << (earlier > 0 ? Tr::tr("%1 (%2)").arg(name).arg(earlier + 1) : name);
        }
        for (int cell = 0; cell < std::ssize(m_segments); ++cell)
            m_segments[cell] = lineages.tree.segmentOf(lineages.times[cell], lineages.fates.row(cell));
    }

    void addCells() const
    {
        add(m_result.layout.values = "pseudotime", Tr::tr("Pseudotime"), Kind::Columns,
            {{columnOf("pseudotime", m_all.times)}});
        add("fates", Tr::tr("Fate probabilities"), Kind::Columns, tableOf(m_all.fates, m_all.names));
        add(m_result.layout.groups = "branches", Tr::tr("Branches"), Kind::Columns,
            {{rowsOf(Column::ofCategories("branch", m_segments, m_names),
                     indices(static_cast<int>(m_segments.size())))}});

        RowMatrix diagram(m_segments.size(), 2);
        Random random(1);
        for (int cell = 0; cell < diagram.rows(); ++cell) {

            diagram.row(cell) << m_all.times[cell],
                heightOf(m_segments[cell], m_all.times[cell]) +
                    (static_cast<float>(random.uniform() - 0.5) * 0.18F / static_cast<float>(m_all.names.size() + 1));
        }
        add("tree", Tr::tr("Tree"), Kind::Embedding, tableOf(diagram, {"x", "y"}));
    }

    void addPaths() const
    {
        const RowMatrix map = rowsOf(matrixOf(m_result.piece("map").table), m_all.cells);
        Table times;
        std::vector<Table> lines;
        std::vector<Table> limbs;
        for (int end = 0; end < m_all.names.size(); ++end) {
            std::vector<int> own = onTheWayTo(end);
            Eigen::VectorXf along = Eigen::VectorXf::Constant(m_all.times.size(), NAN);
            along(own) = m_all.times(own);
            times.columns.push_back(columnOf(m_all.names[end], along));
            std::ranges::sort(own, {}, [this](int cell) { return m_all.times[cell]; });
            const RowMatrix line = lineThrough(rowsOf(map, own), m_all.times(own));
            lines.push_back(
                labelled("path", QStringList(line.rows(), m_all.names[end]), tableOf(line, {"time", "v1", "v2"})));
            limbs.push_back(limbTo(end, line(line.rows() - 1, 0)));
        }
        setPiece(m_result, {.name = m_result.layout.paths = "paths",
                            .title = Tr::tr("Points of the paths"),
                            .table = joinedRows(lines)});
        setPiece(m_result, {.name = "tree_paths", .title = Tr::tr("Lines of the tree"), .table = joinedRows(limbs)});
        addForks(lines);
        add(m_result.layout.times = "times", Tr::tr("Pseudotime"), Kind::Columns, times);
    }

    /// The early, middle and late third of each segment's cells.
    Column stretches() const
    {
        Column thirds = Column::ofCategories({}, std::vector<int>(m_segments.size()), {});
        for (std::vector<int> own : membersOf(m_segments, static_cast<int>(m_names.size()))) {
            const QString& name = m_names[thirds.categories.size() / 3];
            std::ranges::sort(own, {}, [this](int cell) { return m_all.times[cell]; });
            for (int at = 0; at < std::ssize(own); ++at)
                thirds.codes.edit()[own[at]] = static_cast<int>(thirds.categories.size() + (3L * at / std::ssize(own)));
            thirds.categories << Tr::tr("%1, early").arg(name) << Tr::tr("%1, middle").arg(name)
                              << Tr::tr("%1, late").arg(name);
        }
        return spreadRows({{rowsOf(thirds, indices(thirds.size()))}}, m_all.cells, m_dataset.observationCount())
            .columns.front();
    }

    /// The way to each end in each condition, on the times of all.
    std::vector<decipher::NamedPath> pathsBy(const Column& conditions) const
    {
        std::vector<decipher::NamedPath> paths;
        for (int end = 0; end < m_all.names.size(); ++end) {
            for (const int code : decipher::controlFirst(conditions.categories)) {
                std::vector<int> own = onTheWayTo(end);
                std::erase_if(own, [&](int cell) { return conditions.codes[cell] != code; });
                decipher::Path path{.points = Eigen::VectorXf::LinSpaced(Smoother::stepCount, 0, 1),
                                    .times = Eigen::VectorXf::Constant(m_all.times.size(), NAN)};
                path.times(own) = m_all.times(own);
                paths.push_back({Tr::tr("%1, %2").arg(m_all.names[end], conditions.categories[code]), end, path});
            }
        }
        return paths;
    }

    void addGenes(const Checkpoint& checkpoint) const
    {
        std::vector<Table> tables;
        const std::vector<Segment>& segments = m_all.tree.segments();
        for (int parent = static_cast<int>(m_all.names.size()); parent < std::ssize(segments); ++parent) {
            checkpoint(static_cast<double>(parent - m_all.names.size()) / static_cast<double>(m_all.names.size()));
            tables.push_back(leadingGenes(parent));
        }
        if (tables.empty()) {
            const std::vector<int> some = Random(1).sample(onTheWayTo(0), mostCellsForGenes);
            tables.push_back(
                rising(axisGenes(m_dataset, picked(m_all.cells, some), m_all.times(some), m_all.names, m_workers)));
        }
        // In the order of the branches, so the ends come first.
        const Table found = joinedRows(tables);
        std::vector<int> rows = indices(found.rowCount());
        std::ranges::stable_sort(rows, {}, [&](int row) { return m_names.indexOf(found.column("branch").text(row)); });
        const Table genes = rowsOf(found, rows);
        setPiece(m_result, {.name = m_result.layout.table = m_result.layout.markers = "fate_genes",
                            .title = Tr::tr("Genes that lead each branch, as the cells part"),
                            .table = genes});
        addPatterns(genes.column("gene").texts);
    }

private:
    void add(const QString& name, const QString& title, Kind kind, const Table& table) const
    {
        setPiece(m_result, {.name = name,
                            .title = title,
                            .kind = kind,
                            .table = spreadRows(table, m_all.cells, m_dataset.observationCount())});
    }

    /// Where the diagram draws a segment at a time. A branch leaves its parent on a slope.
    float heightOf(int segment, float time) const
    {
        const int parent = m_all.tree.segments()[segment].parent;
        const float left = parent < 0 ? 1 : std::clamp((time - m_all.tree.segments()[parent].last) / 0.06F, 0.0F, 1.0F);
        return 0.6F * (1 - std::lerp(m_heights[std::max(parent, 0)], m_heights[segment], left));
    }

    Table limbTo(int end, float lastTime) const
    {
        const std::vector<Segment>& segments = m_all.tree.segments();
        RowMatrix line(101, 3);
        for (int step = 0; step < line.rows(); ++step) {
            const float time = lastTime * static_cast<float>(step) / 100;
            int segment = end;
            while (segments[segment].parent >= 0 && time <= segments[segments[segment].parent].last)
                segment = segments[segment].parent;
            line.row(step) << time, time, heightOf(segment, time);
        }
        return labelled("path", QStringList(line.rows(), m_all.names[end]), tableOf(line, {"time", "v1", "v2"}));
    }

    /// The branch points on the map, where `lines` lead to the ends, and on the tree.
    void addForks(const std::vector<Table>& lines) const
    {
        const std::vector<Segment>& segments = m_all.tree.segments();
        RowMatrix places = RowMatrix::Zero(m_names.size() - m_all.names.size(), 5);
        QStringList parted;
        for (int fork = 0; fork < places.rows(); ++fork) {
            const int own = static_cast<int>(m_all.names.size()) + fork;
            const float time = segments[own].last;
            QStringList ends;
            std::vector<RowMatrix> ways;
            for (const int end : segments[own].ends) {
                ways.push_back(matrixOf({{lines[end].columns.begin() + 1, lines[end].columns.end()}}));
                ends << m_all.names[end];
            }
            places.row(fork).segment(1, 2) = whereTheyPart(ways, time);
            places(fork, 0) = places(fork, 3) = time;
            places(fork, 4) = heightOf(own, time);
            parted << ends.join(", ");
        }
        setPiece(m_result,
                 {.name = "branch_points",
                  .title = Tr::tr("Branch points"),
                  .table = labelled(
                      "after", m_names.mid(m_all.names.size()),
                      labelled("ends", parted, tableOf(places, {"time", "map_x", "map_y", "tree_x", "tree_y"})))});
    }

    /// The lines are rounded, so they part a little before the `time` of their branch point.
    static Eigen::RowVectorXf whereTheyPart(const std::vector<RowMatrix>& lines, float time)
    {
        float length = 0;
        for (const RowMatrix& line : lines)
            length = std::max(length, (line.bottomRows(1) - line.topRows(1)).rightCols(2).norm());
        RowMatrix places(lines.size(), 2);
        for (int back = 0; back <= 20; ++back) {
            for (int at = 0; at < places.rows(); ++at) {
                const int last = rowCount(lines[at]) - 1;
                const float step = static_cast<float>(last) * std::clamp(time * (1 - (static_cast<float>(back) / 50)) /
                                                                             std::max(lines[at](last, 0), 1e-9F),
                                                                         0.0F, 1.0F);
                const int before = std::min(static_cast<int>(step), last - 1);
                const float part = step - static_cast<float>(before);
                places.row(at) = (((1 - part) * lines[at].row(before)) + (part * lines[at].row(before + 1))).tail(2);
            }
            if (centred(places).rowwise().norm().maxCoeff() < 0.015F * length)
                break;
        }
        return columnMeans(places);
    }

    std::vector<int> onTheWayTo(int end) const
    {
        std::vector<int> cells = indices(static_cast<int>(m_segments.size()));
        std::erase_if(cells, [&](int cell) { return !m_all.tree.leadsTo(m_segments[cell], end); });
        return cells;
    }

    /// The time and the median place of the cells around each twentieth of the time, which ascends. Corners are
    /// rounded.
    static RowMatrix lineThrough(const RowMatrix& places, const Eigen::VectorXf& times)
    {
        const int steps = std::max(4, 1 + static_cast<int>(20 * times.maxCoeff()));
        const int width = std::min(rowCount(places), std::max(30, rowCount(places) / 25));
        RowMatrix line(steps, 3);
        for (int step = 0; step < steps; ++step) {
            line(step, 0) = times.maxCoeff() * static_cast<float>(step) / static_cast<float>(steps - 1);
            const auto first = std::clamp(
                static_cast<int>(std::lower_bound(times.begin(), times.end(), line(step, 0)) - times.begin()) -
                    (width / 2),
                0, rowCount(places) - width);
            for (const int axis : {0, 1}) {
                const Eigen::VectorXf near = places.col(axis).segment(first, width);
                line(step, axis + 1) = static_cast<float>(median({near.begin(), near.end()}));
            }
        }
        line.middleRows(1, steps - 2) =
            ((line.topRows(steps - 2) + (2 * line.middleRows(1, steps - 2)) + line.bottomRows(steps - 2)) / 4).eval();
        return line;
    }

    /// Among the cells nearest a branch point in time, those that go with each side's share of the fates.
    Table leadingGenes(int parent) const
    {
        const std::vector<Segment>& segments = m_all.tree.segments();
        std::vector<int> cells = indices(static_cast<int>(m_segments.size()));
        const int above = segments[parent].parent;
        std::erase_if(cells, [&](int cell) {
            const bool before = m_segments[cell] == above && m_all.fates(cell, segments[parent].ends).sum() > 0.5F;
            return !before && !m_all.tree.leadsTo(parent, m_segments[cell]);
        });
        std::ranges::stable_sort(cells, {},
                                 [&](int cell) { return std::abs(m_all.times[cell] - segments[parent].last); });
        cells.resize(std::min(cells.size(), std::max<std::size_t>(100, cells.size() / 3)));
        cells = Random(1).sample(cells, mostCellsForGenes);
        RowMatrix shares(cells.size(), 2);
        QStringList names;
        for (int child = 0; child < parent; ++child) {
            if (segments[child].parent != parent)
                continue;
            shares.col(names.size()) = m_all.fates(cells, segments[child].ends).rowwise().sum();
            names << m_names[child];
        }
        normaliseRows(shares);
        // Without what time and depth explain.
        RowMatrix known(cells.size(), 4);
        known << Eigen::VectorXf::Ones(known.rows()), m_all.times(cells), m_all.times(cells).array().square(),
            totalsOf(*m_dataset.matrix, picked(m_all.cells, cells)).array().abs().log1p();
        for (int column = 0; column < known.cols(); ++column) {
            const Eigen::VectorXf unit = known.col(column).normalized();
            shares -= unit * (unit.transpose() * shares).eval();
            known -= unit * (unit.transpose() * known).eval();
        }
        Table genes = rising(axisGenes(m_dataset, picked(m_all.cells, cells), shares, names, m_workers));
        genes.columns.push_back(Column::ofTexts("after", QStringList(genes.rowCount(), m_names[parent])));
        return genes;
    }

    void addPatterns(QStringList genes) const
    {
        const std::vector<int> some = Random(1).sample(indices(static_cast<int>(m_segments.size())), mostCellsForGenes);
        genes << axisGenes(m_dataset, picked(m_all.cells, some),
                           sideBySide(m_all.times(some), rowsOf(m_all.fates, some)), QStringList("time") + m_all.names,
                           m_workers)
                     .column("gene")
                     .texts;
        std::vector<int> features;
        std::ranges::transform(genes, std::back_inserter(features),
                               [this](const QString& gene) { return m_dataset.features.find(gene).value_or(0); });
        std::ranges::sort(features);
        features.erase(std::ranges::unique(features).begin(), features.end());
        Table table{{Column::ofCategories("gene", {}, {}), Column::ofCategories("path", {}, {})}};
        Band().appendTo(table);
        for (int end = 0; end < m_all.names.size(); ++end) {
            const std::vector<int> own = Random(1).sample(onTheWayTo(end), 4 * mostCellsForGenes);
            const Eigen::VectorXf sizes =
                m_dataset.hasCounts() ? Eigen::VectorXf(totalsOf(*m_dataset.matrix, picked(m_all.cells, own)) / 1e4F)
                                      : Eigen::VectorXf::Ones(std::ssize(own));
            const Smoother::Curves curves =
                Smoother(m_all.times(own), sizes)
                    .curves(readValues(*m_dataset.matrix, picked(m_all.cells, own), features));
            for (int gene = 0; gene < std::ssize(features); ++gene)
                bandOf(curves, gene, m_dataset.hasCounts() ? 0 : -HUGE_VAL)
                    .appendTo(table, {m_dataset.features.nameOf(features[gene]), m_all.names[end]});
        }
        setPiece(
            m_result,
            {.name = m_result.layout.bands = "patterns", .title = Tr::tr("Genes along the paths"), .table = table});
    }

    Result& m_result;
    const Dataset& m_dataset;
    const Lineages& m_all;
    Workers& m_workers;
    QStringList m_names;         ///< Of the segments.
    std::vector<int> m_segments; ///< Of each cell.
    std::vector<float> m_heights;
};

/// Tests whether each condition has more of its cells in a stretch than the control has.
void addPositions(Result& result, AnalysisInput input, const QStringList& conditions, const Column& stretches)
try {
    const std::vector<int> order = decipher::controlFirst(conditions);
    std::vector<Table> tables;
    QString method;
    for (const int code : std::span(order).subspan(1)) {
        input.values.insert(
            {{"by", input.values["condition"]}, {"a", conditions[code]}, {"b", conditions[order.front()]}});
        Proportions found(input, Composition::of(stretches), result.warnings);
        found.tests.columns.front().name = "stretch";
        found.tests.columns.push_back(Column::ofTexts("condition", QStringList(found.tests.rowCount(), found.title)));
        tables.push_back(found.tests);
        method = found.method;
    }
    setPiece(
        result,
        {.name = "positions", .title = Tr::tr("Where the cells lie: %1").arg(method), .table = joinedRows(tables)});
} catch (const InputError&) {
    result.warnings << Tr::tr(
        "Where the conditions' cells lie was not tested, since the data name too few patients or samples.");
}

} // namespace

Table rising(Table genes)
{
    std::vector<int> rows = indices(genes.rowCount());
    std::erase_if(rows, [&genes](int row) { return genes.column("correlation").numbers[row] <= 0; });
    genes.columns.front().name = "branch";
    return rowsOf(genes, rows);
}

void report(Result& result, const AnalysisInput& input, const Lineages& lineages, Workers& workers,
            const Checkpoint& checkpoint)
{
    const Reporter reporter(result, *input.dataset, lineages, workers);
    reporter.addCells();
    reporter.addPaths();

    reporter.addGenes(partOf(checkpoint, 0, 0.4));
    std::erase_if(result.pieces, [](const Piece& piece) {
        return QStringList{"disruption", "bases", "positions"}.contains(piece.name);
    });
    if (!input.values.contains("condition"))
        return;
    requireCounts(*input.dataset, Tr::tr("comparing conditions along a branch"));
    const Column conditions = groupsAmong(*input.dataset, input.values["condition"].toString(), lineages.cells);
    if (conditions.categories.size() < 2 || conditions.categories.size() > 6)
        throw InputError(input.dataset->source(),
                         Tr::tr("\"%1\" has %2 values, and from 2 to 6 conditions can be compared.")
                             .arg(conditions.name)
                             .arg(conditions.categories.size()));
    addPositions(result, input, conditions.categories, reporter.stretches());
    decipher::addDisruption(result, input, lineages.cells, reporter.pathsBy(conditions), workers,
                            partOf(checkpoint, 0.4, 1));
}

} // namespace tissuary::branches
