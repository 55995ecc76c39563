#include "core/methods/celligner/Report.h"

#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/methods/celligner/Likeness.h"
#include "core/methods/celligner/Metrics.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Umap.h"
#include <complex>
#include <span>

namespace tissuary::celligner {
namespace {

using Kind = Piece::Kind;

/// `map`, turned and scaled to lie as near to `target` as it can. Both are centred.
RowMatrix laidOver(const RowMatrix& map, const RowMatrix& target)
{
    const RowMatrix moments = product(map, target, Transpose::Left);
    const std::complex<float> turn(moments(0, 0) + moments(1, 1), moments(0, 1) - moments(1, 0));
    const std::complex<float> flip(moments(0, 0) - moments(1, 1), moments(0, 1) + moments(1, 0));
    const float sign = std::abs(turn) >= std::abs(flip) ? 1 : -1;
    const float angle = std::arg(sign > 0 ? turn : flip);
    const RowMatrix rotation{{std::cos(angle), std::sin(angle)}, {-sign * std::sin(angle), sign * std::cos(angle)}};
    return product(map, rotation) * (target.norm() / std::max(map.norm(), 1e-9F));
}

class Reporter {
public:
    Reporter(Result& result, const Alignment& alignment, const AnalysisInput& input, Workers& workers,
             const Checkpoint& checkpoint)
        : m_result(result), m_all(alignment), m_input(input), m_workers(workers), m_labels(alignment.labels.front()),
          m_calls(callsOf(alignment.latent, m_labels.codes, m_labels.categories, workers, checkpoint)),
          m_called(m_labels)
    {
        for (int row = 0; row < m_labels.size(); ++row) {
            if (isOfSingleLineage(row))
                m_all.weights.row(row).maxCoeff(&m_calls.labels[row]);
            if (m_labels.codes[row] < 0)
                m_called.codes.edit()[row] = m_calls.labels[row];
            if (row >= alignment.referenceSize)
                m_own.push_back(row);
            if (row >= alignment.referenceSize && alignment.cohorts.codes[row] > 0)
                m_models.push_back(row);
        }
    }

    const std::vector<int>& called() const { return m_called.codes; }
    void addCalls();
    void addNearest();
    void addBestModels();
    void addConfusion();
    void addMetrics(const Checkpoint& checkpoint);
    void addLatent();
    /// `table` has a row for each sample, those of the reference included.
    void addPerSample(const QString& name, const QString& title, Kind kind, const Table& table)
    {
        m_result.pieces.push_back(
            {.name = name,
             .title = title,
             .kind = kind,
             .table = spreadRows(rowsOf(table, m_own), m_all.observations, m_input.dataset->observationCount())});
    }

private:
    bool isOfSingleLineage(int row) const { return m_all.weights.size() > 0 && !std::isnan(m_all.weights(row, 0)); }
    Table named(Table table) const;
    /// Each sample's name, where the annotations have one, or else nothing.
    std::optional<Column> names() const;
    /// The share of the other data sets' samples whose own label is the one that they are called.
    float transferOf(const std::vector<int>& calls) const;

    Result& m_result;
    const Alignment& m_all;
    const AnalysisInput& m_input;
    Workers& m_workers;
    const Column& m_labels;
    Calls m_calls;
    Column m_called;
    Column m_finalCalls;       ///< The same, with a further category for samples that are close to none.
    std::vector<int> m_own;    ///< The rows of the data set.
    std::vector<int> m_models; ///< Those of them that are not of the labelled data set.
};

Table Reporter::named(Table table) const
{
    table.columns.insert(table.columns.begin(), m_all.cohorts);
    return labelled("id", m_all.ids, std::move(table));
}

std::optional<Column> Reporter::names() const
{
    for (const Column& column : m_input.dataset->annotations.columns) {
        if (column.name.endsWith(u"name", Qt::CaseInsensitive) && column.numbers.empty()) {
            Column names = Column::ofTexts("name", QStringList(m_all.referenceSize, {}));
            for (const int observation : m_all.observations)
                names.texts << column.text(observation);
            return names;
        }
    }
    return std::nullopt;
}

void Reporter::addCalls()
{
    const Eigen::VectorXf resemblance = resemblanceOf(m_all.profiles, m_calls);
    std::vector<double> usual;
    for (int row = 0; row < m_labels.size(); ++row) {
        if (m_labels.codes[row] >= 0)
            usual.push_back(resemblance[row]);
    }
    const double typical = std::max(median(usual), 1e-3);
    // Unrelated profiles reach a cosine of 0.2 by chance.
    const double least = std::min(quantile(usual, 0.05), 0.2);
    Column confidence = Column::ofNumbers("confidence", {});
    Column calls = m_called;
    calls.name = "call";
    calls.categories << (m_labels.name.contains(u"cell", Qt::CaseInsensitive) ? Tr::tr("No close cell")
                                                                              : Tr::tr("No close tumour"));
    // Only the last has a colour of its own, which is grey.
    calls.colours.assign(m_labels.categories.size(), 0);
    calls.colours.push_back(0xffb4b9c0);
    for (int row = 0; row < m_labels.size(); ++row) {
        const bool given = m_labels.codes[row] >= 0;
        confidence.numbers.push_back(given ? 1 : m_calls.votes[row] * std::clamp(resemblance[row] / typical, 0.0, 1.0));
        // A type's own mean has a weight of nearly one, and what culture does to any lineage gives about half of this.
        constexpr float clearWeight = 0.45F;
        const float weight = isOfSingleLineage(row) ? m_all.weights.row(row).maxCoeff() : NAN;
        if (!std::isnan(weight))
            confidence.numbers.edit().back() = std::clamp(weight, 0.0F, 1.0F);
        if (std::isnan(weight) ? !given && resemblance[row] < least : weight < clearWeight)
            calls.codes.edit()[row] = static_cast<int>(m_labels.categories.size());
    }
    m_finalCalls = calls;
    const auto far = std::ranges::count_if(m_models, [&](int row) { return calls.codes[row] != m_called.codes[row]; });
    m_result.finding = Tr::tr("%L1 of %L2 samples resemble a group in \"%3\", and are named after it.")
                           .arg(std::ssize(m_models) - far)
                           .arg(m_models.size())
                           .arg(m_all.cohorts.categories.front());
    if (2 * far > std::ssize(m_models))
        m_result.warnings
            << Tr::tr("%L1 of %L2 samples resemble nothing in \"%3\", so the two sides seem to share few lineages.")
                   .arg(far)
                   .arg(m_models.size())
                   .arg(m_all.cohorts.categories.front());

    Table table{{m_called, confidence, calls, m_all.known, columnOf("votes", m_calls.votes),
                 columnOf("resemblance", resemblance), columnOf("distance", m_calls.distances)}};
    table.columns.front().name = "label";
    if (const std::optional<Column> own = names())
        table.columns.insert(table.columns.begin() + 3, *own);
    for (const Column& other : std::span(m_all.labels).subspan(1)) {
        const std::vector<int> voted = callsOf(m_all.latent, other.codes, other.categories, m_workers).labels;
        Column column = other;
        column.name = freeName(named(table), other.name);
        std::ranges::transform(other.codes, voted, column.codes.edit().begin(),
                               [](int given, int call) { return given >= 0 ? given : call; });
        table.columns.push_back(std::move(column));
    }
    m_result.pieces.push_back({.name = "labels", .title = Tr::tr("Calls"), .table = rowsOf(named(table), m_own)});
    addPerSample("calls", Tr::tr("Calls"), Kind::Columns, {{calls}});
    Column cohorts = m_all.cohorts;
    cohorts.name = "data_set";
    std::vector<bool> given(cohorts.codes.size());
    std::transform(cohorts.codes.begin(), cohorts.codes.end(), given.begin(), [](int code) { return code == 0; });
    addPerSample("confidence", Tr::tr("Confidence"), Kind::Columns,
                 {{confidence, cohorts, Column::ofFlags("labelled", given)}});
}

void Reporter::addNearest()
{
    const int listed = std::min(m_models.size() > 5000 ? 1 : 10, columnCount(m_calls.nearest.distances));
    std::vector<int> rows;
    std::vector<int> others;
    Column ranks = Column::ofNumbers("rank", {});
    Column distances = Column::ofNumbers("distance", {});
    for (const int row : m_models) {
        for (int j = 0; j < listed; ++j) {
            rows.push_back(row);
            others.push_back(m_calls.nearest.points(row, j));
            ranks.numbers.push_back(j + 1);
            distances.numbers.push_back(m_calls.nearest.distances(row, j));
        }
    }
    Table table{{rowsOf(Column::ofTexts("id", m_all.ids), rows), ranks,
                 rowsOf(Column::ofTexts("nearest", m_all.ids), others), rowsOf(m_labels, others), distances}};
    table.columns[3].name = "label";
    if (const std::optional<Column> own = names())
        table.columns.insert(table.columns.begin() + 1, rowsOf(*own, rows));
    m_result.pieces.push_back(
        {.name = "nearest", .title = Tr::tr("Nearest labelled samples of each model"), .table = table});
}

void Reporter::addBestModels()
{
    constexpr int listed = 20;
    const RowMatrix models = rowsOf(m_all.latent, m_models);
    std::vector<int> rows;
    Column types = Column::ofTexts("label", {});
    Column ranks = Column::ofNumbers("rank", {});
    Column distances = Column::ofNumbers("distance", {});
    Column scores = Column::ofNumbers("score", {});
    int type = 0;
    for (const Column& column : m_all.labels) {
        const std::vector<std::vector<int>> members =
            membersOf(column.codes, static_cast<int>(column.categories.size()));
        for (int code = 0; code < std::ssize(members); ++code) {
            const Neighbours all =
                nearestAmong(models, rowsOf(m_all.latent, Random(1).sample(members[code], 201)), 101, m_workers);
            // Of an even number, it is the lower of the two in the middle.
            const Eigen::VectorXf medians =
                all.distances.col((std::min<Eigen::Index>(std::ssize(members[code]), 201) - 1) / 2);
            int rank = 0;
            const Eigen::VectorXf likeness =
                m_all.likeness.size() > 0 ? Eigen::VectorXf(m_all.likeness.col(type++)(m_models))
                                          : cosinesWithTypes(m_all.profiles, {column}).col(code)(m_models).eval();
            for (const int place : largest(likeness, listed)) {
                scores.numbers.push_back(likeness[place]);
                rows.push_back(m_models[place]);
                types.texts << column.categories[code];
                ranks.numbers.push_back(++rank);
                distances.numbers.push_back(medians[place]);
            }
        }
    }
    Table table{
        {types, ranks, rowsOf(Column::ofTexts("id", m_all.ids), rows), distances, rowsOf(m_all.known, rows), scores}};
    if (const std::optional<Column> own = names())
        table.columns.insert(table.columns.begin() + 3, rowsOf(*own, rows));
    m_result.pieces.push_back({.name = "best_models", .title = Tr::tr("Best models for each type"), .table = table});
}

void Reporter::addConfusion()
{
    const Column& known = m_all.known;
    std::vector<int> judged = m_models;
    std::erase_if(judged, [&known](int row) { return known.codes[row] < 0; });
    const auto unseen =
        std::ranges::count_if(judged, [&](int row) { return known.codes[row] >= m_labels.categories.size(); });
    if (unseen > 0) {
        const QString text =
            2 * unseen > std::ssize(judged)
                ? Tr::tr(
                      "The two sides share few lineages: %L1 of %L2 samples have a label that \"%3\" lacks (%4). They cannot be called right, and they make the others' calls worse.")
                : Tr::tr("%L1 of %L2 samples have a label that \"%3\" lacks (%4), so they cannot be called right.");
        m_result.warnings << text.arg(unseen)
                                 .arg(judged.size())
                                 .arg(m_all.cohorts.categories.front(),
                                      someOf(known.categories.mid(m_labels.categories.size())));
    }
    const QString title = judged.empty() ? Tr::tr("Labelled samples (rows) as their neighbours call them")
                                         : Tr::tr("Own labels (rows) against calls");
    if (judged.empty())
        std::ranges::copy_if(indices(known.size()), std::back_inserter(judged),
                             [this](int row) { return m_labels.codes[row] >= 0; });
    RowMatrix counts = RowMatrix::Zero(known.categories.size(), m_finalCalls.categories.size());
    for (const int row : judged)
        ++counts(known.codes[row], m_labels.codes[row] >= 0 ? m_calls.labels[row] : m_finalCalls.codes[row]);
    // The last column, of those that are close to nothing, is there only if it counts any.
    const Eigen::Index columns = counts.cols() - (counts.rightCols(1).sum() > 0 ? 0 : 1);
    Table table{{Column::ofTexts("known", {}), Column::ofTexts("label", {}), Column::ofNumbers("share", {}),
                 Column::ofNumbers("size", {})}};
    for (int row = 0; row < counts.rows(); ++row) {
        for (int column = 0; counts.row(row).sum() > 0 && column < columns; ++column) {
            table.columns[0].texts << known.categories[row];
            table.columns[1].texts << m_finalCalls.categories[column];
            table.columns[2].numbers.push_back(counts(row, column) / counts.row(row).sum());
            table.columns[3].numbers.push_back(counts(row, column));
        }
    }
    m_result.pieces.push_back({.name = "confusion", .title = title, .table = table});
}

float Reporter::transferOf(const std::vector<int>& calls) const
{
    float right = 0;
    float judged = 0;
    for (const int row : m_models) {
        const int known = m_all.known.codes[row];
        right += known == calls[row] ? 1 : 0;
        judged += known >= 0 && known < m_labels.categories.size() ? 1 : 0;
    }
    return judged > 0 ? right / judged : NAN;
}

void Reporter::addMetrics(const Checkpoint& checkpoint)
{
    constexpr int mostJudged = 3000;
    const std::vector<int> some = Random(m_input.seed).sample(indices(m_labels.size()), mostJudged);
    const RowMatrix& before = m_all.uncorrected.size() > 0 ? m_all.uncorrected : m_all.centred;
    Table table = labelled("metric", metricNames() << "label transfer", {});
    for (const auto& [name, points] : {std::pair(QString("aligned"), &m_all.latent),
                                       {"centred", &m_all.centred},
                                       {"uncorrected", &m_all.uncorrected}}) {
        checkpoint((table.columnCount() - 1) / 3.0);
        if (points->size() == 0)
            continue;
        // A sample with no label of its own has the one that this embedding gives it.
        const std::vector<int> calls = points == &m_all.latent
                                           ? m_calls.labels
                                           : callsOf(*points, m_labels.codes, m_labels.categories, m_workers).labels;
        std::vector<int> labels(some.size());
        std::ranges::transform(some, labels.begin(), [&](int row) {
            return m_all.known.codes[row] >= 0 ? m_all.known.codes[row] : calls[row];
        });
        table.columns.push_back(
            columnOf(name, metricsOf(rowsOf(*points, some), rowsOf(before, some), rowsOf(m_all.cohorts, some).codes,
                                     labels, m_input.seed, m_workers)));
        table.columns.back().numbers.push_back(transferOf(calls));
    }
    m_result.pieces.push_back({.name = "metrics", .title = Tr::tr("scIB metrics (1 is best)"), .table = table});
}

void Reporter::addLatent()
{
    const Table latent = named(tableOf(m_all.latent, numbered("z%1", columnCount(m_all.latent))));
    m_result.pieces.push_back(
        {.name = "latent", .title = Tr::tr("Aligned coordinates"), .table = rowsOf(latent, m_own)});
    if (m_all.referenceSize == 0)
        return;
    Table reference = latent;
    reference.columns.push_back(m_called);
    reference.columns.back().name = "label";
    std::ranges::copy(tableOf(m_all.map, {"x", "y"}).columns, std::back_inserter(reference.columns));
    m_result.pieces.push_back({.name = "reference",
                               .title = Tr::tr("The saved model's samples"),
                               .table = rowsOf(reference, indices(m_all.referenceSize))});
}

} // namespace

std::vector<int> report(Result& result, Alignment& alignment, const AnalysisInput& input, Workers& workers,
                        const Checkpoint& checkpoint)
{
    const auto mapOf = [&](const RowMatrix& points, double begin, double end) {
        return centred(umap(points, {.neighbours = 15, .minimumDistance = 0.5, .seed = input.seed}, workers,
                            partOf(checkpoint, begin, end)));
    };
    Reporter reporter(result, alignment, input, workers, partOf(checkpoint, 0, 0.1));
    reporter.addCalls();
    reporter.addBestModels();
    reporter.addNearest();
    reporter.addConfusion();
    RowMatrix before;
    const auto layOut = [&] {
        if (const Eigen::Index added = alignment.latent.rows() - alignment.referenceSize; alignment.referenceSize > 0) {
            const RowMatrix places =
                interpolated(alignment.latent.bottomRows(added), alignment.latent.topRows(alignment.referenceSize),
                             alignment.map, workers, partOf(checkpoint, 0.4, 1));
            alignment.map.conservativeResize(alignment.latent.rows(), Eigen::NoChange);
            alignment.map.bottomRows(added) = places;
        } else {
            alignment.map = mapOf(alignment.latent, 0.4, 0.7);
            before = laidOver(mapOf(alignment.uncorrected, 0.7, 1), alignment.map);
        }
    };
    workers.together({[&] { reporter.addMetrics(partOf(checkpoint, 0.1, 0.4)); }, layOut});
    if (alignment.referenceSize == 0)
        reporter.addPerSample("umap_before", Tr::tr("Before alignment"), Kind::Embedding, tableOf(before, {"x", "y"}));
    reporter.addPerSample("umap", Tr::tr("After alignment"), Kind::Embedding, tableOf(alignment.map, {"x", "y"}));
    reporter.addLatent();
    result.layout.groups = "calls";
    result.layout.embedding = "umap";
    result.layout.table = "labels";
    return reporter.called();
}

} // namespace tissuary::celligner
