#include "core/methods/celligner/Ask.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/expression/Values.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"
#include <QRegularExpression>
#include <numbers>

namespace tissuary::celligner {
namespace {

constexpr int mostAsked = 200;
constexpr int draws = 5000;

std::vector<int> at(const std::vector<int>& values, const std::vector<int>& rows)
{
    std::vector<int> chosen(rows.size());
    std::ranges::transform(rows, chosen.begin(), [&values](int row) { return values[row]; });
    return chosen;
}

int commonest(const std::vector<int>& codes)
{
    const std::vector<std::vector<int>> members = membersOf(codes, std::ranges::max(codes) + 1);
    return static_cast<int>(std::ranges::max_element(members, {}, &std::vector<int>::size) - members.begin());
}

/// Some of the model's samples.
struct Group {
    QString name;
    std::vector<int> rows;
};

struct Question {
    Fitted model;
    const Dataset* dataset = nullptr;
    std::vector<int> observations; ///< Of each of the model's samples, or -1.
    Group asked{};
    Group against{};
    int as = 0;
    int level = 0;
};

Group groupWhere(const Question& question, const QString& name, const std::function<bool(int)>& chosen)
{
    Group group{.name = name, .rows = indices(static_cast<int>(question.observations.size()))};
    std::erase_if(group.rows, [&](int row) { return question.observations[row] < 0 || !chosen(row); });
    if (group.rows.empty())
        throw InputError(question.dataset->source(),
                         Tr::tr("None of the aligned samples is \"%1\". Ask about others.").arg(name));
    group.rows = Random(1).sample(group.rows, mostAsked);
    return group;
}

Group groupNamedBy(const Question& question, const QVariantMap& values, const QString& parameter)
{
    const Column groups = groupsOf(columnNamed(*question.dataset, values["by"].toString()));
    const int code = groupNamed(*question.dataset, groups, values[parameter].toString());
    return groupWhere(question, groups.categories[code],
                      [&](int row) { return groups.codes[question.observations[row]] == code; });
}

Group askedGroup(const Question& question, const QVariantMap& values)
{
    const Fitted& model = question.model;
    if (values.contains("ids")) {
        const QStringList ids =
            values["ids"].toString().trimmed().split(QRegularExpression(R"(\s*;\s*)"), Qt::SkipEmptyParts);
        for (const QString& id : ids)
            groupWhere(question, id, [&](int row) { return model.ids[row].compare(id, Qt::CaseInsensitive) == 0; });
        return groupWhere(question, someOf(ids),
                          [&](int row) { return ids.contains(model.ids[row], Qt::CaseInsensitive); });
    }
    if (values.contains("a"))
        return groupNamedBy(question, values, "a");
    const int last = model.shape.cohorts - 1;
    const int call =
        commonest(at(model.calls, groupWhere(question, {}, [&](int row) { return model.cohorts[row] == last; }).rows));
    return groupWhere(question, Tr::tr("%1 of %2").arg(model.levels.front()[call], model.cohortNames[last]),
                      [&](int row) { return model.cohorts[row] == last && model.calls[row] == call; });
}

int codeOf(const Question& question, const QStringList& names, const QString& what, const QVariant& typed,
           int otherwise)
{
    return typed.isNull() ? otherwise
                          : groupNamed(*question.dataset, Column::ofCategories(what, {}, names), typed.toString());
}

Question questionOf(const Result& result, const AnalysisInput& input)
{
    Question question{
        .model = Fitted::of(result.piece(Fitted::pieceName)), .dataset = input.dataset.get(), .observations = {}};
    const Fitted& model = question.model;
    question.observations.assign(model.referenceSize, -1);
    std::ranges::copy(filledRows(result.piece("umap").table), std::back_inserter(question.observations));
    if (std::ssize(question.observations) != model.ids.size())
        throw InputError(Tr::tr("The fitted model is damaged. Fit it again."));
    question.asked = askedGroup(question, input.values);
    if (input.values.contains("b"))
        question.against = groupNamedBy(question, input.values, "b");
    question.as = codeOf(question, model.cohortNames, Tr::tr("data set"), input.values["as"],
                         commonest(at(model.cohorts, question.asked.rows)) == 0 ? 1 : 0);
    question.level = codeOf(question, model.levels.front(), model.labelColumns.front(), input.values["explain"],
                            commonest(at(model.calls, question.asked.rows)));
    return question;
}

/// The expectation of log2(1 + factor * x) for a negative binomial count x. `logs` holds it for small counts.
float expectedLog(float mean, float theta, float factor, const Eigen::ArrayXf& logs)
{
    if (mean > 20) {
        const float noise = std::min((1 / mean) + (1 / theta), 3.0F);
        return std::max(0.0F, std::log2(1 + (factor * mean)) -
                                  (std::numbers::log2e_v<float> * noise * (0.5F + (noise / 12))));
    }
    const float odds = mean / (theta + mean);
    float chance = std::exp(-theta * std::log1p(mean / theta));
    float left = 1 - chance;
    float sum = 0;
    for (int count = 1; count < logs.size() && left > 1e-4F; ++count) {
        chance *= (theta + static_cast<float>(count - 1)) / static_cast<float>(count) * odds;
        sum += chance * logs[count];
        left -= chance;
    }
    return sum;
}

/// On the scale of the logarithms; for counts, at a depth at which counting noise is no matter.
RowMatrix decodedLogs(const Fitted& model, const RowMatrix& latent, const std::vector<int>& cohorts)
{
    RowMatrix decoded = Vae(model.shape).decode(model.values, latent, cohorts);
    if (!model.shape.counts)
        return (model.spread * decoded) + rowsOf(model.means, cohorts);
    softmaxRows(decoded);
    return (1 + (1e6F * decoded.array())).log() * std::numbers::log2e_v<float>;
}

/// The mean logarithms that the asked samples are expected to show in those data sets, at their own depths.
Eigen::RowVectorXf expectedLogs(const Question& question, const RowMatrix& latent, const std::vector<int>& cohorts,
                                const std::vector<int>& features)
{
    const Fitted& model = question.model;
    if (!model.shape.counts)
        return columnMeans(decodedLogs(model, latent, cohorts));
    const Vae vae(model.shape);
    const std::vector<int> observations = at(question.observations, question.asked.rows);
    const SparseRows counts = readValues(*question.dataset->matrix, observations, features);
    RowMatrix values = vae.decode(model.values, latent, cohorts);
    softmaxRows(values);
    for (int i = 0; i < values.rows(); ++i) {
        const auto own = model.measured.row(model.cohorts[question.asked.rows[i]]);
        const float depth = counts.sumOfRows(std::array{i}).sum() / values.row(i).dot(own);
        const auto factor =
            static_cast<float>(model.scales[cohorts[i]].total() / question.dataset->matrix->totals()[observations[i]]);
        const Eigen::ArrayXf logs =
            (1 + (factor * Eigen::ArrayXf::LinSpaced(400, 0, 399))).log() * std::numbers::log2e_v<float>;
        const Eigen::RowVectorXf thetas = vae.dispersions(model.values, cohorts[i]);
        for (int gene = 0; gene < values.cols(); ++gene)
            values(i, gene) = expectedLog(depth * values(i, gene), thetas[gene], factor, logs);
    }
    return columnMeans(values);
}

/// The mean, over the other labels that both data sets have, of the difference between them.
Eigen::RowVectorXf meanShift(const Fitted& model, int from, int to, int label)
{
    const int levels = model.shape.levels.front();
    Eigen::RowVectorXf sum = Eigen::RowVectorXf::Zero(model.shape.genes);
    float count = 0;
    for (int other = 0; other < levels; ++other) {
        if (other != label &&
            std::min(model.groupSizes[(from * levels) + other], model.groupSizes[(to * levels) + other]) >= 10) {
            sum += model.groupMeans.row((to * levels) + other) - model.groupMeans.row((from * levels) + other);
            ++count;
        }
    }
    return count > 0 ? (sum / count).eval() : (model.means.row(to) - model.means.row(from)).eval();
}

/// With a row for each gene that the asked samples and the other data set have, in falling order of `strength`.
Piece genePiece(const Question& question, const QString& name, const QString& title, const Table& table,
                const Eigen::VectorXf& strength)
{
    const Fitted& model = question.model;
    const int own = commonest(at(model.cohorts, question.asked.rows));
    std::vector<int> rows = largest(strength, model.shape.genes);
    std::erase_if(rows, [&](int gene) { return model.measured(own, gene) * model.measured(question.as, gene) == 0; });
    return {.name = name, .title = title, .table = rowsOf(labelled("gene", model.genes, table), rows)};
}

Piece counterfactual(const Question& question, const RowMatrix& logs, const std::vector<int>& features)
{
    const Fitted& model = question.model;
    const std::vector<int>& rows = question.asked.rows;
    const std::vector<int> own = at(model.cohorts, rows);
    const RowMatrix latent = Vae(model.shape).encode(model.values, rowsOf(model.inputs, rows), own).means;
    RowMatrix columns = RowMatrix::Zero(6, model.shape.genes);
    columns.row(2) = columnMeans(logs);
    columns.row(3) = expectedLogs(question, latent, own, features);
    columns.row(4) = expectedLogs(question, latent, std::vector(rows.size(), question.as), features);
    columns.row(5) = columns.row(2) + meanShift(model, commonest(own), question.as, commonest(at(model.calls, rows)));
    if (question.dataset->scale != ValueScale::Scaled)
        columns = columns.cwiseMax(0);
    columns.row(0) = columns.row(4) - columns.row(3);
    columns.row(1) = columns.row(5) - columns.row(2);
    return genePiece(
        question, "counterfactual", Tr::tr("%1 as %2").arg(question.asked.name, model.cohortNames[question.as]),
        tableOf(columns.transpose(), {"change", "shift", "observed", "reconstructed", "counterfactual", "mean_shift"}),
        columns.row(0).cwiseAbs());
}

Piece differences(const Question& question, std::uint64_t seed, const Checkpoint& checkpoint)
{
    constexpr int drawsPerRound = 250;
    constexpr float leastChange = 0.25F;
    const Fitted& model = question.model;
    const bool twoGroups = !question.against.rows.empty();
    Random random(seed);
    const auto draw = [&](const Group& group) {
        std::vector<int> rows(drawsPerRound);
        std::ranges::generate(rows, [&] { return group.rows[random.below(static_cast<int>(group.rows.size()))]; });
        const Vae::Posterior posterior =
            Vae(model.shape).encode(model.values, rowsOf(model.inputs, rows), at(model.cohorts, rows));
        return std::pair(RowMatrix(posterior.means +
                                   posterior.spreads.cwiseProduct(randomNormal(drawsPerRound, latentSize, random))),
                         at(model.cohorts, rows));
    };
    const std::vector<int> as(drawsPerRound, question.as);
    RowMatrix columns = RowMatrix::Zero(3, model.shape.genes);
    for (int done = 0; done < draws; done += drawsPerRound) {
        checkpoint(static_cast<double>(done) / draws);
        const auto [latent, own] = draw(question.asked);
        const RowMatrix changes =
            decodedLogs(model, latent, as) -
            (twoGroups ? decodedLogs(model, draw(question.against).first, as) : decodedLogs(model, latent, own));
        columns.row(0) += columnMeans(changes) * drawsPerRound / draws;
        columns.row(1) += columnMeans((changes.array().abs() > leastChange).cast<float>()) * drawsPerRound / draws;
    }
    columns.row(1) = columns.row(1).cwiseMax(1.0F / draws).cwiseMin(1 - (1.0F / draws));
    columns.row(2) = (columns.row(1).array() / (1 - columns.row(1).array())).log();
    const QString other = model.cohortNames[question.as];
    Piece piece = genePiece(question, "differences",
                            twoGroups ? Tr::tr("%1 against %2").arg(question.asked.name, question.against.name)
                                      : Tr::tr("%1 as %2, against as they are").arg(question.asked.name, other),
                            tableOf(columns.transpose(), {"log2_fold_change", "probability", "bayes_factor"}),
                            columns.row(2) + (1e-3F * columns.row(0).cwiseAbs()));
    std::vector<bool> called;
    double doubt = 0;
    for (const double probability : piece.table.column("probability").numbers) {
        doubt += 1 - probability;
        called.push_back(doubt <= 0.05 * static_cast<double>(called.size() + 1));
    }
    piece.table.columns.push_back(Column::ofFlags("called", called));
    return piece;
}

void addExplanation(Result& result, const Question& question, const RowMatrix& logs)
{
    const Fitted& model = question.model;
    const Explanation explanation = explain(model, question.asked.rows, question.level);
    const RowMatrix offsets = logs - rowsOf(model.means, at(model.cohorts, question.asked.rows));
    const auto byGene = [&](const RowMatrix& slopes) {
        return columnMeans(
            offsets.cwiseProduct(product(slopes.leftCols(model.axes.cols()), model.axes, Transpose::Right)));
    };
    const Eigen::RowVectorXf scores = byGene(explanation.integrated);
    const QString label = model.levels.front()[question.level];
    const Table table{{columnOf("score", scores), columnOf("relevance", byGene(explanation.relevance)),
                       columnOf("difference", columnMeans(offsets))}};
    setPiece(result, {.name = "genes",
                      .title = Tr::tr("Genes that speak for \"%1\" in %2").arg(label, question.asked.name),
                      .table = rowsOf(labelled("gene", model.genes, table), largest(scores, model.shape.genes))});
    setPiece(result, {.name = "explained",
                      .title = Tr::tr("How the explanation adds up"),
                      .table = labelled("label", {label},
                                        {{Column::ofNumbers("size", {static_cast<double>(offsets.rows())}),
                                          Column::ofNumbers("logit_gain", {explanation.gains.mean()}),
                                          Column::ofNumbers("sum_of_scores", {scores.sum()})}})});
}

} // namespace

Explanation explain(const Fitted& model, const std::vector<int>& rows, int level)
{
    const Vae vae(model.shape);
    const std::vector<int> cohorts = at(model.cohorts, rows);
    const RowMatrix inputs = rowsOf(model.inputs, rows);
    // Further matrices are held as they are.
    RowMatrix starts = inputs;
    starts.leftCols(model.axes.cols()).setZero();
    const auto logitOf = [&](const RowMatrix& points) {
        return vae.logits(model.values, vae.encode(model.values, points, cohorts).means).col(level).eval();
    };
    Explanation explanation{.integrated = inputs,
                            .relevance = vae.logitSlopes(model.values, inputs, cohorts, level, true),
                            .gains = logitOf(inputs) - logitOf(starts)};
    for (int i = 0; i < inputs.rows(); ++i) {
        const RowMatrix way = inputs.row(i) - starts.row(i);
        const float gain = explanation.gains[i];
        for (int steps = 50; steps <= 12800; steps *= 4) {
            const RowMatrix shares =
                (Eigen::ArrayXf::LinSpaced(steps, 0, static_cast<float>(steps - 1)) + 0.5F) / steps;
            explanation.integrated.row(i) =
                columnMeans(vae.logitSlopes(model.values, product(shares, way).rowwise() + starts.row(i),
                                            std::vector(steps, cohorts[i]), level, false));
            if (std::abs(explanation.integrated.row(i).dot(way.row(0)) - gain) <= 0.005F * std::abs(gain))
                break;
        }
    }
    return explanation;
}

void ask(Result& result, const AnalysisInput& input, const Checkpoint& checkpoint)
{
    const Question question = questionOf(result, input);
    const Fitted& model = question.model;
    std::vector<int> features;
    for (const QString& gene : model.genes)
        features.push_back(input.dataset->features.find(gene).value_or(-1));
    RowMatrix logs(std::ssize(question.asked.rows), model.shape.genes);
    for (int i = 0; const int row : question.asked.rows)
        readLogs(*input.dataset->matrix, {question.observations[row]}, features, model.scales[model.cohorts[row]],
                 logs.middleRows(i++, 1));
    setPiece(result, counterfactual(question, logs, features));
    setPiece(result, differences(question, input.seed, partOf(checkpoint, 0.2, 0.8)));
    addExplanation(result, question, logs);
}

} // namespace tissuary::celligner
