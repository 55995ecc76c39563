#include "core/methods/diisco/Report.h"

#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/data/pieces/Bands.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/diisco/Closure.h"
#include "core/methods/diisco/Gibbs.h"
#include "core/methods/diisco/PatientCurves.h"
#include "core/methods/diisco/Support.h"
#include "core/numerics/Statistics.h"
#include <map>
#include <set>

namespace tissuary::diisco {
namespace {

constexpr int gridSize = 100;
constexpr double bandWidth = 1.96;
/// With these, the real course lies outside all of them by chance once in twenty.
constexpr int nullCourses = 39;
constexpr std::size_t previewedEdges = 5;

std::vector<double> listOf(const Eigen::ArrayXd& values)
{
    return {values.begin(), values.end()};
}

Column repeated(const QString& name, const QStringList& labels, int code, Eigen::Index count)
{
    return Column::ofCategories(name, std::vector<int>(count, code), labels);
}

/// The tables of all conditions, in parts.
using Parts = std::map<QString, std::vector<Table>>;

class ConditionFit {
public:
    ConditionFit(const SampleSeries& study, std::vector<Sample> samples, Eigen::MatrixXd prior,
                 const AnalysisInput& input, Progress& progress)
        : m_types(study.types), m_samples(std::move(samples)), m_prior(std::move(prior)), m_input(input),
          m_progress(progress), m_signals(input.values["signals"].toBool())
    {
        const auto size = std::ssize(m_samples);
        m_course = {.times = Eigen::VectorXd(size),
                    .values = Eigen::MatrixXd(size, m_types.size()),
                    .counting = Eigen::MatrixXd::Zero(size, m_types.size())};
        m_cells.resize(size);
        for (int row = 0; row < size; ++row) {
            m_course.times[row] = m_samples[row].time;
            m_course.values.row(row) = m_samples[row].values;
            m_cells[row] = m_samples[row].cells;
        }
        m_shares = m_course.values;
        const std::set distinct(m_course.times.begin(), m_course.times.end());
        m_grid = Eigen::VectorXd::LinSpaced(gridSize, *distinct.begin(), *distinct.rbegin());
        if (input.values["at-sample-times"].toBool()) {
            m_grid.resize(std::ssize(distinct));
            std::ranges::copy(distinct, m_grid.begin());
        }
        standardise();
    }

    void run(Parts& parts, QStringList& warnings, Workers& workers)
    {
        m_progress.beginStage(Tr::tr("Fitting the curves"), 0.1);
        GibbsOptions options{
            .curves = tuneCurves(m_course, fixed("lengthscale-f", "variance-f", "sigma-f"), m_progress.checkpoint()),
            .edges = {},
            .grid = m_grid,
            .seed = m_input.seed};
        options.edges = tuneEdges(m_course, m_prior, options.curves, fixed("lengthscale-w", "variance-w", "sigma-y"),
                                  m_progress.checkpoint());
        options.edgeNoise = m_input.values.value("sigma-w", 0.03 * std::sqrt(options.edges.kernel.variance)).toDouble();
        addCurves(parts, options);
        m_progress.beginStage(Tr::tr("Sampling the interactions"), 0.8);
        const std::vector<EdgePosterior> edges = sampled(options);
        m_progress.beginStage(Tr::tr("Weighing the evidence"), 1);
        addEdges(parts, edges, excessesOf(options, workers), workers);
        for (const QString& warning : std::as_const(m_warnings))
            warnings << (condition().isEmpty() ? warning : Tr::tr("%1: %2").arg(condition(), warning));
    }

private:
    const QString& condition() const { return m_samples.front().condition; }

    Fixed fixed(const QString& length, const QString& variance, const QString& noise) const
    {
        const auto value = [this](const QString& name) {
            return m_input.values.contains(name) ? std::optional(m_input.values[name].toDouble()) : std::nullopt;
        };
        return {value(length), value(variance), value(noise)};
    }

    void add(Parts& parts, const QString& name, Table table) const
    {
        if (!condition().isEmpty())
            table.columns.push_back(repeated("condition", {condition()}, 0, table.rowCount()));
        parts[name].push_back(std::move(table));
    }

    void standardise()
    {
        const bool weighted = !m_signals && m_input.values["weights"].toBool() && m_cells.allFinite();
        const Eigen::ArrayXd weights = weighted ? m_cells.min(100).eval() : Eigen::ArrayXd::Ones(m_cells.size());
        const auto size = static_cast<double>(m_cells.size());
        m_means.setZero(m_types.size());
        m_spreads.setOnes(m_types.size());
        QStringList constant;
        for (int type = 0; type < m_types.size(); ++type) {
            auto values = m_course.values.col(type).array();
            const bool flat = values.maxCoeff() - values.minCoeff() <= 1e-9 * values.abs().maxCoeff();
            if (flat) {
                constant << m_types[type];
                m_prior.row(type).setZero();
                m_prior.col(type).setZero();
            }
            if (m_signals && !flat)
                continue;
            m_means[type] = (weights * values).sum() / weights.sum();
            m_spreads[type] = flat ? 0
                                   : std::sqrt((weights * (values - m_means[type]).square()).sum() / weights.sum() *
                                               size / (size - 1));
            values = (values - m_means[type]) * (flat ? 0 : 1 / m_spreads[type]);
            if (weighted && !flat)
                m_course.counting.col(type) =
                    m_means[type] * (1 - m_means[type]) / (m_cells * m_spreads[type] * m_spreads[type]);
        }
        if (!constant.isEmpty())
            m_warnings << Tr::tr("These types do not change, and so have no edges: %1.").arg(someOf(constant));
        QStringList unreached;
        for (int type = 0; type < m_types.size(); ++type) {
            if (!m_prior.row(type).any() && !constant.contains(m_types[type]))
                unreached << m_types[type];
        }
        if (!unreached.isEmpty())
            m_warnings << Tr::tr("The prior allows no edge into these types, so they have only their curves: %1.")
                              .arg(someOf(unreached));
        if ((m_prior.array() > 0).rowwise().count().maxCoeff() >= m_cells.size())
            m_warnings << Tr::tr(
                "Some types have as many possible sources as there are samples, so their edges cannot be told apart. Narrow the prior.");
    }

    Table bandOf(const Eigen::ArrayXd& mean, const Eigen::ArrayXd& deviation, std::vector<Column> names,
                 double least = -HUGE_VAL, double most = HUGE_VAL) const
    {
        names.insert(names.begin(), Column::ofNumbers("time", {}));
        const auto side = [&](int sign) { return listOf((mean + sign * bandWidth * deviation).max(least).min(most)); };
        Table table{std::move(names)};
        Band{listOf(m_grid), side(0), side(-1), side(1)}.appendTo(table);
        return table;
    }

    void addCurves(Parts& parts, const GibbsOptions& options) const
    {
        const bool ofPatients = !m_signals && followPatients(m_samples) && !m_input.values.contains("lengthscale-f");
        for (int type = 0; type < m_types.size(); ++type) {
            if (ofPatients && m_spreads[type] > 0) {
                const Posterior odds = patientCurveOf(m_samples, type, m_grid);
                Table band = bandOf(odds.mean, odds.covariance.diagonal().array().max(0).sqrt(),
                                    {repeated("type", m_types, type, m_grid.size())});
                for (Column& column : std::span(band.columns).last(3))
                    std::ranges::transform(column.numbers.items(), column.numbers.edit().begin(),
                                           [](double value) { return 1 / (1 + std::exp(-value)); });
                add(parts, "fit", band);
                continue;
            }
            const Posterior curve = curveOf(m_course, type, options.curves[type], m_grid);
            add(parts, "fit",
                bandOf(m_means[type] + m_spreads[type] * curve.mean.array(),
                       m_spreads[type] * curve.covariance.diagonal().array().max(0).sqrt(),
                       {repeated("type", m_types, type, m_grid.size())}, m_signals ? -HUGE_VAL : 0,
                       m_signals ? HUGE_VAL : 1));
        }
        std::vector<Smoothness> all = options.curves;
        all.push_back(options.edges);
        add(parts, "hyperparameters",
            {{Column::ofTexts("of", m_types + QStringList("edges")),
              columnOf("lengthscale", all, [](const Smoothness& each) { return each.kernel.length; }),
              columnOf("variance", all, [](const Smoothness& each) { return each.kernel.variance; }),
              columnOf("noise", all, &Smoothness::noise)}});

        std::vector<int> known = indices(static_cast<int>(m_samples.size()));
        std::erase_if(known, [this](int row) { return !std::isfinite(m_samples[row].second); });
        Course second{.times = m_course.times(known),
                      .values = Eigen::MatrixXd(known.size(), 1),
                      .counting = Eigen::MatrixXd::Zero(std::ssize(known), 1)};
        if (known.size() < 3 || second.times.minCoeff() == second.times.maxCoeff())
            return;
        std::ranges::transform(known, second.values.data(), [this](int row) { return m_samples[row].second; });
        const double least = second.values.minCoeff() < 0 ? -HUGE_VAL : 0;
        const double mean = second.values.mean();
        second.values.array() -= mean;
        const Posterior curve = curveOf(second, 0, tuneCurves(second).front(), m_grid);
        add(parts, "second_axis",
            bandOf(mean + curve.mean.array(), curve.covariance.diagonal().array().max(0).sqrt(), {}, least));
    }

    Piece previewOf(std::vector<EdgePosterior> edges) const
    {
        std::ranges::sort(edges, std::greater(), [](const EdgePosterior& edge) { return edge.mean.abs().mean(); });
        Table table{{Column::ofNumbers(Tr::tr("Time"), listOf(m_grid))}};
        for (std::size_t at = 0; at < std::min(previewedEdges, edges.size()); ++at)
            table.columns.push_back(Column::ofNumbers(
                Tr::tr("%1 → %2").arg(m_types[edges[at].source], m_types[edges[at].target]), listOf(edges[at].mean)));
        return {
            .name = "preview", .title = Tr::tr("Strongest edges so far"), .kind = Piece::Kind::Curve, .table = table};
    }

    std::vector<EdgePosterior> sampled(const GibbsOptions& options) const
    {
        if (!m_prior.any())
            return {};
        const int draws = m_input.values["draws"].toInt();
        const int burnIn = draws / 5;
        Gibbs gibbs(m_course, m_prior, options);
        for (int sweep = 1 - burnIn; sweep <= draws; ++sweep) {
            m_progress.advance(static_cast<double>(sweep + burnIn) / (draws + burnIn));
            gibbs.sweep(sweep > 0);
            if (sweep > 0 && sweep % (draws / 4) == 10)
                m_progress.preview(previewOf(gibbs.posterior()));
        }
        return gibbs.posterior();
    }

    Support support(Workers& workers)
    {
        const Eigen::MatrixXd unknown = Eigen::MatrixXd::Constant(m_types.size(), m_types.size(), NAN);
        if (m_signals)
            return {.bayesFactors = unknown, .correlations = unknown, .possible = m_cells.size() >= 5};
        if (!m_cells.allFinite())
            m_warnings
                << Tr::tr(
                       "The numbers of cells are not given, so all samples count alike, and as %L1 cells in the test of support.")
                       .arg(assumedCells);
        std::vector<int> changing = indices(static_cast<int>(m_types.size()));
        std::erase_if(changing, [this](int type) { return m_spreads[type] == 0; });
        const Eigen::MatrixXd counts = m_shares(Eigen::indexing::all, changing).array().colwise() *
                                       m_cells.isFinite().select(m_cells, assumedCells);
        const Support among = supportOf(m_course.times, counts, m_input.seed, workers, m_progress.checkpoint());
        Support all{.bayesFactors = unknown, .correlations = unknown, .possible = among.possible};
        all.bayesFactors(changing, changing) = among.bayesFactors;
        all.correlations(changing, changing) = among.correlations;
        return all;
    }

    /// For each of some courses of independent types, how far the real W lies above theirs: grid x edges.
    /// Empty for signals, and for a model whose noise is set, as when the paper's fit is repeated.
    std::vector<Eigen::ArrayXXd> excessesOf(const GibbsOptions& options, Workers& workers) const
    {
        if (m_signals || !m_prior.any() || m_input.values.contains("sigma-y"))
            return {};
        const Eigen::ArrayXd cells = m_cells.isFinite().select(m_cells, assumedCells);
        // Cells of no listed type take part too.
        Eigen::MatrixXd counts(m_shares.rows(), m_shares.cols() + 1);
        counts << m_shares, (1 - m_shares.rowwise().sum().array()).max(0).matrix();
        counts = (counts.array().colwise() * cells)
                     .leftCols(m_shares.cols() + (counts.rightCols(1).mean() > 0.02 ? 1 : 0))
                     .eval();
        const std::vector<Eigen::MatrixXd> courses = independentCourses(
            m_course.times, counts, nullCourses, m_input.seed, [this](double) { m_progress.throwIfCancelled(); });
        const Eigen::ArrayXXd real = quickEdges(m_course, m_prior, options);
        std::vector<Eigen::ArrayXXd> excesses(nullCourses);
        workers.forEach(nullCourses, [&](int at) {
            const Eigen::ArrayXd totals = courses[at].rowwise().sum().array().max(1);
            std::vector<Sample> samples = m_samples;
            for (int row = 0; row < totals.size(); ++row)
                samples[row].values = courses[at].row(row).head(m_types.size()) / totals[row];
            excesses[at] =
                real - quickEdges(ConditionFit({m_types, {}}, samples, m_prior, m_input, m_progress).m_course, m_prior,
                                  options);
        });
        return excesses;
    }

    void addEdges(Parts& parts, const std::vector<EdgePosterior>& edges, const std::vector<Eigen::ArrayXXd>& excesses,
                  Workers& workers)
    {
        using Edge = EdgePosterior;
        const Support evidence = support(workers);
        std::vector<bool> supported;
        for (const Edge& edge : edges) {
            Table band = bandOf(edge.mean, edge.deviation,
                                {repeated("source", m_types, edge.source, m_grid.size()),
                                 repeated("target", m_types, edge.target, m_grid.size())});
            // An interval also reaches to W less that of any independent course.
            for (const Eigen::ArrayXXd& excess : excesses) {
                Eigen::Map<Eigen::ArrayXd> lower(band.columns[band.columnCount() - 2].numbers.edit().data(),
                                                 m_grid.size());
                Eigen::Map<Eigen::ArrayXd> upper(band.columns.back().numbers.edit().data(), m_grid.size());
                lower = lower.min(excess.col(&edge - edges.data()));
                upper = upper.max(excess.col(&edge - edges.data()));
            }
            add(parts, "interactions", band);
            // Signals add up to nothing in particular, so their own posterior decides, by a strict limit.
            const bool clear = m_signals ? 5 * (edge.mean.abs() > 3 * edge.deviation).count() >= m_grid.size()
                                         : evidence.bayesFactors(edge.target, edge.source) >= leastBayesFactor;
            supported.push_back(evidence.possible && clear && edge.source != edge.target);
        }
        const auto beyondOf = [&](const Edge& edge) {
            return columnOf({}, excesses,
                            [&](const Eigen::ArrayXXd& excess) { return excess.col(&edge - edges.data()).mean(); })
                .numbers.items();
        };
        const auto at = [&beyondOf](double fraction) {
            return [&beyondOf, fraction](const Edge& edge) {
                std::vector<double> limits = beyondOf(edge);
                limits.push_back(quantile(edge.averages, fraction));
                return quantile(limits, std::round(fraction));
            };
        };
        add(parts, "edges",
            {{columnOf("source", edges, [this](const Edge& edge) { return m_types[edge.source]; }),
              columnOf("target", edges, [this](const Edge& edge) { return m_types[edge.target]; }),
              columnOf("mean", edges, [](const Edge& edge) { return edge.mean.mean(); }),
              Column::ofFlags("supported", supported), columnOf("lower", edges, at(0.025)),
              columnOf("upper", edges, at(0.975)),
              columnOf("sign_probability", edges,
                       [&](const Edge& edge) {
                           const auto agreeing = [sign = edge.mean.mean()](const std::vector<double>& draws) {
                               return static_cast<double>(
                                   std::ranges::count_if(draws, [sign](double drawn) { return drawn * sign > 0; }));
                           };
                           return std::min(agreeing(edge.averages) / static_cast<double>(edge.averages.size()),
                                           excesses.empty() ? 1 : (agreeing(beyondOf(edge)) + 0.5) / (nullCourses + 1));
                       }),
              columnOf("bayes_factor", edges,
                       [&evidence](const Edge& edge) { return evidence.bayesFactors(edge.target, edge.source); }),
              columnOf("correlation", edges,
                       [&evidence](const Edge& edge) { return evidence.correlations(edge.target, edge.source); })}});
        if (!evidence.possible)
            m_warnings << Tr::tr(
                "The data are too few to support any edge. That takes at least three types, five times, and smooth changes beyond the scatter of the samples.");
        else if (std::ranges::count(supported, true) == 0)
            m_warnings << Tr::tr(
                "No edge is supported. That is no evidence that there is none: it takes samples close in time, over several rises and falls of both types.");
    }

    QStringList m_types;
    std::vector<Sample> m_samples;
    Eigen::MatrixXd m_prior;
    const AnalysisInput& m_input;
    Progress& m_progress;
    bool m_signals;
    Course m_course;
    Eigen::MatrixXd m_shares; ///< The values as they were given.
    Eigen::ArrayXd m_cells;
    Eigen::ArrayXd m_means; ///< With `m_spreads`, what turns the course's values back into those.
    Eigen::ArrayXd m_spreads;
    Eigen::VectorXd m_grid;
    QStringList m_warnings;
};

} // namespace

void fitAndReport(Result& result, const SampleSeries& study, const Eigen::MatrixXd& prior, const AnalysisInput& input,
                  Progress& progress)
{
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    Parts parts;
    for (auto first = study.samples.begin(); first != study.samples.end();) {
        const auto end = std::find_if(first, study.samples.end(),
                                      [&first](const Sample& sample) { return sample.condition != first->condition; });
        const Progress::Part part(progress, static_cast<double>(end - study.samples.begin()) /
                                                static_cast<double>(study.samples.size()));
        ConditionFit(study, {first, end}, prior, input, progress).run(parts, result.warnings, workers);
        first = end;
    }
    if (parts["interactions"].empty()) {
        Band().appendTo(parts["interactions"].emplace_back(
            Table{{Column::ofNumbers("time", {}), Column::ofCategories("source", {}, {}),
                   Column::ofCategories("target", {}, {})}}));
    }
    for (const auto& [name, title] :
         std::vector<std::pair<QString, QString>>{{"edges", Tr::tr("Associations")},
                                                  {"fit", Tr::tr("Curves")},
                                                  {"interactions", Tr::tr("Associations over time")},
                                                  {"second_axis", result.piece("reading").table.columns.back().name},
                                                  {"hyperparameters", Tr::tr("Smoothness and noise")}}) {
        if (!parts[name].empty())
            setPiece(result, {.name = name, .title = title, .table = joinedRows(parts[name])});
    }
    // Its presence has the window lead with the curves.
    std::erase_if(result.pieces, [](const Piece& piece) { return piece.name == u"unsupported"; });
    if (std::ranges::count(result.piece("edges").table.column("supported").numbers, 1) == 0)
        result.pieces.push_back({.name = "unsupported",
                                 .title = result.title,
                                 .kind = Piece::Kind::Model,
                                 .table = labelled("type", study.types, {})});
    result.layout.table = "edges";
    result.layout.bands = "fit";
}

} // namespace tissuary::diisco
