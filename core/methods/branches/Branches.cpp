#include "core/methods/branches/Branches.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/data/pieces/Rows.h"
#include "core/methods/branches/Components.h"
#include "core/methods/branches/EndNames.h"
#include "core/methods/branches/Ends.h"
#include "core/methods/branches/Report.h"
#include "core/methods/common/Embeddings.h"
#include "core/methods/common/Phenotypes.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Umap.h"

#include <QRegularExpression>

namespace tissuary {
namespace {

using namespace branches;

/// The group that is named as the earliest cells are. Empty if there is none.
QString earliestOf(const Column& groups)
{
    static const QRegularExpression stem(R"((\b|_)(stem|HSCs?)(\b|_)|multipotent|pluripotent)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression progenitor("progenitor|neuroblast|precursor",
                                               QRegularExpression::CaseInsensitiveOption);
    return groups.categories.size() > 200
               ? QString()
               : (groups.categories.filter(stem) + groups.categories.filter(progenitor)).value(0);
}

/// The cells of a result, and the sample of them that is followed.
class Follower {
public:
    Follower(Result& result, const AnalysisInput& input, Workers& workers)
        : m_result(result), m_input(input), m_dataset(*input.dataset), m_workers(workers),
          m_cells(filledRows(result.piece("pca").table)),
          m_scores(rowsOf(matrixOf(result.piece("pca").table), m_cells)),
          m_sample(Random(input.seed).sample(indices(rowCount(m_scores)), mostFollowed)),
          m_manifold(rowsOf(m_scores, m_sample), workers)
    {
    }

    /// Values of the sample, for all cells.
    RowMatrix extended(const RowMatrix& values) const
    {
        if (m_sample.size() == m_cells.size())
            return values;
        RowMatrix all = interpolated(m_scores, rowsOf(m_scores, m_sample), values, m_workers);
        all(m_sample, Eigen::indexing::all) = values;
        return all;
    }

    RowMatrix newMap(const Checkpoint& checkpoint) const
    {
        return extended(umap(rowsOf(m_scores, m_sample), {.seed = m_input.seed}, m_workers, checkpoint));
    }

    /// Keeps what the root and the ends are named by, since that column may be gone when the result is revised.
    void noteGroups() const
    {
        const QString root = m_input.values.value("root").toString().trimmed();
        const bool ofRoot = root.contains(u'=') && !m_dataset.ids.contains(root);
        const QString column =
            m_input.values.value("label", ofRoot ? root.section(u'=', 0, 0).trimmed() : QString()).toString();
        const std::vector<Column>& all = m_dataset.annotations.columns;
        const auto telling = std::ranges::find_if(all, [](const Column& each) { return !earliestOf(each).isEmpty(); });
        Column groups = telling != all.end()
                            ? *telling
                            : Column::ofCategories({}, std::vector<int>(m_dataset.observationCount(), -1), {});
        groups = column.isEmpty() ? groups : groupsOf(groupingNamed(m_dataset, column));
        groups.name = "group";
        setPiece(m_result, {.name = "groups",
                            .title = Tr::tr("Groups that name the ends"),
                            .kind = Piece::Kind::Columns,
                            .table = {{groups}}});
    }

    void follow(Progress& progress)
    {
        progress.beginStage(Tr::tr("Finding the ends"), 0.6);
        const std::vector<int> group = rootGroup();
        const int root = m_manifold.middleOf(group);
        Eigen::VectorXf times = m_manifold.waysFrom(root, 1).costs;
        Ends ends = findEnds(m_manifold, root, group, times);
        times /= std::max(times.maxCoeff(), 1e-9F);
        for (const QString& edit : m_input.values["edit"].toStringList())
            apply(edit, ends.all);
        std::ranges::stable_partition(ends.all, &End::kept);
        std::vector<End> kept = ends.all;
        std::erase_if(kept, std::not_fn(&End::kept));
        const RowMatrix fates = fatesOf(m_manifold, times, kept, progress.checkpoint());
        const Tree tree(times, fates, arrivalsOf(m_manifold, times, kept));
        const QStringList names = namesOf(ends.all, tree, times, fates);
        addEnds(ends, names);

        progress.beginStage(Tr::tr("Finding the genes that lead"), 1);
        const RowMatrix all = extended(sideBySide(times, fates));
        report(m_result, m_input, {m_cells, all.col(0), all.rightCols(fates.cols()), names.mid(0, fates.cols()), tree},
               m_workers, progress.checkpoint());
    }

private:
    int observationOf(int place) const { return m_cells[m_sample[place]]; }

    /// The place in the sample of the cell, or of its nearest.
    int placeOf(int observation) const
    {
        const auto found = std::ranges::equal_range(m_cells, observation);
        return found.empty()
                   ? -1
                   : largest(-(rowsOf(m_scores, m_sample).rowwise() - m_scores.row(found.begin() - m_cells.begin()))
                                  .rowwise()
                                  .squaredNorm(),
                             1)
                         .front();
    }

    int placeNamed(const QString& id) const
    {
        // Ids may repeat between samples, so the window names rows.
        const int place =
            placeOf(id.startsWith(u'#') && !m_dataset.ids.contains(id) ? id.mid(1).toInt() - 1
                                                                       : static_cast<int>(m_dataset.ids.indexOf(id)));
        if (place < 0)
            throw InputError(m_dataset.source(), Tr::tr("No cell on the map has the id \"%1\". Give one such as %2.")
                                                     .arg(id, m_dataset.ids[m_cells.front()]));
        return place;
    }

    std::vector<int> placesIn(const Column& groups, const QString& name) const
    {
        const int code = groupNamed(m_dataset, groups, name);
        std::vector<int> places = indices(static_cast<int>(m_sample.size()));
        std::erase_if(places, [&](int place) { return groups.codes[observationOf(place)] != code; });
        const auto any = std::ranges::find(m_cells, code, [&groups](int cell) { return groups.codes[cell]; });
        if (any == m_cells.end())
            throw InputError(m_dataset.source(),
                             Tr::tr("No cell on the map is in \"%1\". Choose another group.").arg(name));
        return places.empty() ? std::vector{placeOf(*any)} : places;
    }

    std::vector<int> rootGroup() const
    {
        const QString root = m_input.values.value("root").toString().trimmed();
        if (root.contains(u'=') && !m_dataset.ids.contains(root))
            return placesIn(groupsOf(groupingNamed(m_dataset, root.section(u'=', 0, 0).trimmed())),
                            root.section(u'=', 1).trimmed());
        if (root.isEmpty() && m_input.values.contains("start"))
            return placesIn(m_result.piece("groups").table.columns.front(), m_input.values["start"].toString());
        const Column& groups = m_result.piece("groups").table.columns.front();
        if (const QString name = root.isEmpty() ? earliestOf(rowsOf(groups, m_cells)) : QString(); !name.isEmpty()) {
            m_result.warnings
                << Tr::tr("The root is \"%1\", going by its name. To move it, press J and click the earliest cells.")
                       .arg(name);
            return placesIn(groups, name);
        }
        std::vector<int> places = m_manifold.around(root.isEmpty() ? centre() : placeNamed(root));
        std::ranges::sort(places);
        return places;
    }

    /// Where the ways between far cells meet.
    int centre() const
    {
        m_result.warnings << Tr::tr(
            "The root is a guess, and the order of everything depends on it. Press J and click the earliest cells.");
        Eigen::VectorXf nearest = m_manifold.waysFrom(0, 1).costs;
        Eigen::VectorXf squares = Eigen::VectorXf::Zero(nearest.size());
        for (int far = 0; far < 4; ++far) {
            const Eigen::VectorXf costs = m_manifold.waysFrom(largest(nearest, 1).front(), 1).costs;
            nearest = far == 0 ? costs : nearest.cwiseMin(costs);
            squares += costs.cwiseAbs2();
        }
        return largest(-squares, 1).front();
    }

    void apply(const QString& edit, std::vector<End>& ends) const
    {
        const QString verb = edit.section(u'=', 0, 0).trimmed().toLower();
        if (verb != u"add" && verb != u"remove")
            throw InputError(Tr::tr("\"%1\" is not an edit of ends. Write add=ID or remove=ID.").arg(edit));
        const int cell = placeNamed(edit.section(u'=', 1).trimmed());
        const auto distance = [&](const End& end) {
            return (m_manifold.points.row(end.cell) - m_manifold.points.row(cell)).norm();
        };
        End& nearest = *std::ranges::min_element(
            ends, {}, [&](const End& end) { return verb == u"add" || end.kept ? distance(end) : INFINITY; });
        if (verb == u"remove" && std::ranges::count_if(ends, &End::kept) == 1)
            throw InputError(Tr::tr("The last end cannot be removed. Add another first."));
        if (verb == u"remove" || std::ranges::count(m_manifold.around(nearest.cell), cell) > 0)
            nearest.kept = verb == u"add";
        else
            ends.push_back({cell});
        if (ends.size() > 24)
            throw InputError(Tr::tr("There are too many ends. Undo some."));
    }

    QStringList namesOf(const std::vector<End>& ends, const Tree& tree, const Eigen::VectorXf& times,
                        const RowMatrix& fates) const
    {
        const std::vector<int> sample = picked(m_cells, m_sample);
        std::vector<EndCells> cells;
        std::ranges::transform(ends, std::back_inserter(cells),
                               [&](const End& end) { return EndCells{picked(sample, m_manifold.around(end.cell))}; });
        for (const int place : largest(-times, static_cast<int>(times.size()))) {
            if (const int segment = tree.segmentOf(times[place], fates.row(place)); segment < fates.cols())
                cells[segment].branch.push_back(sample[place]);
        }
        std::optional<Table> genes;
        return endNames(m_result.piece("groups").table.columns.front(), cells, [&](int end) {
            if (!genes)
                genes = rising(axisGenes(m_dataset, sample, times.asDiagonal() * fates,
                                         numbered("%1", columnCount(fates)), m_workers));
            QStringList own;
            for (const int row : rowsWith(genes->column("branch"), QString::number(end + 1)))
                own << genes->column("gene").text(row);
            return own;
        });
    }

    void addEnds(const Ends& ends, const QStringList& names) const
    {
        std::vector<bool> kept;
        std::ranges::transform(ends.all, std::back_inserter(kept), &End::kept);
        setPiece(
            m_result,
            {.name = "ends",
             .title = Tr::tr("Ends, and possible ones"),
             .table = {
                 {Column::ofTexts("branch", names), Column::ofFlags("kept", kept),
                  columnOf("score", ends.all, &End::score),
                  columnOf("id", ends.all, [this](const End& end) { return m_dataset.ids[observationOf(end.cell)]; }),
                  columnOf("row", ends.all, [this](const End& end) { return observationOf(end.cell) + 1; })}}});
        if (ends.isFaint)
            m_result.warnings << Tr::tr(
                "The cells reach hardly beyond their noise, so the order is rough and no branches were sought.");
        if (m_manifold.widestGap > 2 * m_manifold.noise)
            m_result.warnings << Tr::tr(
                "Some cells form islands, which were joined where they are closest. The order across a gap is a guess, so leave out cells of other lineages.");
        if (const auto count = std::ranges::count(kept, true); count < names.size())
            m_result.warnings
                << Tr::tr("Possible further ends: %1. The legend's menu adds them.").arg(someOf(names.mid(count)));
    }

    Result& m_result;
    const AnalysisInput& m_input;
    const Dataset& m_dataset;
    Workers& m_workers;
    std::vector<int> m_cells;
    RowMatrix m_scores;
    std::vector<int> m_sample; ///< Places in `m_cells`.
    Manifold m_manifold;
};

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Result result;
    result.title = Tr::tr("Branches");
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    const std::vector<int> cells = filledCells(dataset, result.warnings);
    const RowMatrix map = input.values.contains("map")
                              ? givenEmbedding(dataset, input.values["map"].toString(), cells, 2, progress)
                              : RowMatrix();
    const auto add = [&](const QString& name, const QString& title, const RowMatrix& values, const QStringList& axes) {
        result.pieces.push_back({.name = name,
                                 .title = title,
                                 .kind = Piece::Kind::Embedding,
                                 .table = spreadRows(tableOf(values, axes), cells, dataset.observationCount())});
    };
    progress.beginStage(Tr::tr("Finding the main differences"), 0.5);
    const RowMatrix scores = componentsOf(input, cells, result.warnings, workers, progress.checkpoint());
    add("pca", Tr::tr("Principal components of the branches"), scores, numbered("pc%1", columnCount(scores)));
    // What outlasts a new root.
    result.pieces.push_back({.name = "reading",
                             .title = result.title,
                             .kind = Piece::Kind::Model,
                             .table = labelled("warning", result.warnings, {})});
    progress.beginStage(Tr::tr("Laying out a start"), 0.75);
    Follower follower(result, input, workers);
    follower.noteGroups();
    add(result.layout.embedding = "map", Tr::tr("Map with branches"),
        map.size() > 0 ? map : follower.newMap(progress.checkpoint()), {"x", "y"});
    const Progress::Part rest(progress, 1);
    follower.follow(progress);
    return result;
}

Result revise(const AnalysisInput& input, Progress& progress)
{
    Result result = *input.earlier;
    result.warnings = result.piece("reading").table.columns.front().texts;
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    Follower(result, input, workers).follow(progress);
    return result;
}

Presentation presentation()
{
    return {
        .page = "branches.md",
        .citation = Tr::tr(
            "Fates are the chances of an absorbing random walk, as in Palantir (Setty et al., Nature Biotechnology 37, 451, 2019)."),
        .groupedBy = {"condition"},
        .tabs = {{.id = "branches",
                  .title = Tr::tr("Branches"),
                  .layout = across({down({view("embedding", {{"map", "branches/map"}}),
                                          view("embedding", {{"map", "branches/tree"}, {"names", "none"}})},
                                         {6000, 4000}),
                                    down({view("paths"), view("table")})},
                                   {5400, 4600})},
                 {.id = "branchConditions",
                  .title = Tr::tr("Conditions"),
                  .layout = across(
                      {down({view("embedding", {{"map", "branches/tree"}, {"names", "none"}, {"colours", "compared"}}),
                             viewOf("table", "positions")}),
                       down({view("paths"), viewOf("table", "disruption")})}),
                  .piece = "positions"}},
        .stepsTitle = Tr::tr("&Branches"),
        .steps = {{.id = "adjustBranches", .title = Tr::tr("&Root, ends and condition…")}},
        .columns = {{"branch", Tr::tr("Branch")},
                    {"kept", Tr::tr("Kept")},
                    {"stretch", Tr::tr("Stretch")},
                    {"ends", Tr::tr("Ends")},
                    {"after", Tr::tr("Parts from")},
                    {"combined", Tr::tr("Combined")},
                    {"disrupted", Tr::tr("Disrupted")},
                    {"shape", Tr::tr("Shape")},
                    {"path_a", Tr::tr("Path A")},
                    {"path_b", Tr::tr("Path B")},
                    {"pseudotime/*", Tr::tr("Pseudotime")},
                    {"fates/*", Tr::tr("Fate: %1"), Column::Refers::GroupHeader},
                    {"times/*", Tr::tr("Pseudotime, %1"), Column::Refers::GroupHeader}}};
}

} // namespace

Analysis branchesAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "branches",
        .title = Tr::tr("Find branches"),
        .method = {},
        .verb = Tr::tr("Find"),
        .summary =
            Tr::tr("From one root, finds the ends, a pseudotime, the fates of each cell and the genes that lead them."),
        .parameters =
            {{.name = "label",
              .label = Tr::tr("Groups"),
              .help = Tr::tr("Cell types or clusters, which name the root and the ends."),
              .type = Column},
             {.name = "start",
              .label = Tr::tr("Root"),
              .help = Tr::tr("The group of the earliest cells. A click on the map can move the root later."),
              .type = Level,
              .unsetLabel = Tr::tr("Suggest one"),
              .levelOf = {"label"}},
             {.name = "map",
              .label = Tr::tr("Draw on"),
              .help = Tr::tr("The map is only for showing the result."),
              .type = Embedding,
              .unsetLabel = Tr::tr("A new UMAP")},
             {.name = "condition",
              .label = Tr::tr("Condition"),
              .help = Tr::tr("Conditions are compared along each branch, by where their cells lie and by their genes."),
              .type = Column,
              .unsetLabel = Tr::tr("None"),
              .revisable = true},
             batchParameter(),
             {.name = "root",
              .label = Tr::tr("Root cell"),
              .help = Tr::tr("A cell's id, or COLUMN=VALUE. It takes the place of the root above."),
              .type = Text,
              .advanced = true,
              .revisable = true},
             {.name = "edit",
              .label = Tr::tr("Edits"),
              .help = Tr::tr("add=ID makes a cell an end, and remove=ID takes away the end nearest to a cell."),
              .type = List,
              .advanced = true,
              .revisable = true},
             variableGenesParameter()},
        .outputs = {"pseudotime", "fates", "fate_genes", "branches", "ends", "map", "tree", "pca", "paths", "times",
                    "patterns", "condition:disruption"},
        .presentation = presentation(),
        .kinds = {DataKind::Spots, DataKind::CellsInTissue, DataKind::Cells},
        .run = run,
        .revise = revise};
}

} // namespace tissuary
