#include "core/methods/dragonnfruit/Activity.h"

#include "core/data/Columns.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/dragonnfruit/Sites.h"
#include "core/numerics/Statistics.h"

namespace tissuary::dragonnfruit {
namespace {

/// With `motif` starting that far from the middle. Every second background takes it on the other strand.
std::vector<Bases> planted(std::vector<Bases> backgrounds, const Bases& motif, int offset)
{
    for (std::size_t index = 0; index < backgrounds.size(); ++index) {
        Bases& bases = backgrounds[index];
        std::ranges::copy(index % 2 == 0 ? motif : reverseComplement(motif),
                          bases.begin() + (std::ssize(bases) / 2) + offset);
    }
    return backgrounds;
}

std::vector<Bases> centredIn(const std::vector<Bases>& backgrounds, const Bases& motif)
{
    return planted(backgrounds, motif, -static_cast<int>(motif.size()) / 2);
}

/// States x motifs.
RowMatrix effectsOf(const Predictor& predictor, const std::vector<Bases>& backgrounds, const std::vector<Bases>& motifs,
                    Workers& workers, const Checkpoint& checkpoint)
{
    const Eigen::RowVectorXf plain = columnMeans(predictor.over(backgrounds, workers));
    RowMatrix effects(predictor.stateCount(), std::ssize(motifs));
    for (int motif = 0; motif < effects.cols(); ++motif) {
        checkpoint(static_cast<double>(motif) / columnCount(effects));
        effects.col(motif) = columnMeans(predictor.over(centredIn(backgrounds, motifs[motif]), workers)) - plain;
    }
    return effects;
}

Eigen::VectorXf footprintOf(const Predictor& predictor, int state, const std::vector<Bases>& backgrounds,
                            const Bases& motif, int reach)
{
    const std::vector<Bases> with = centredIn(backgrounds, motif);
    Eigen::RowVectorXf change = Eigen::RowVectorXf::Zero(predictor.size().window);
    Net::Pass pass;
    for (std::size_t index = 0; index < backgrounds.size(); ++index) {
        for (const bool plain : {false, true}) {
            pass.bases = plain ? backgrounds[index] : with[index];
            predictor.forward(state, pass);
            change += (plain ? -1.0F : 1.0F) / static_cast<float>(backgrounds.size()) * pass.scores;
        }
    }
    return change.segment((change.size() / 2) - reach, (2 * reach) + 1);
}

} // namespace

Activity activityOf(const Trained& model, const std::vector<Motif>& motifs, Workers& workers,
                    const Checkpoint& checkpoint)
{
    constexpr int followed = 16;
    constexpr int footprinted = 6;
    constexpr int reach = 60;
    std::vector<Bases> words(motifs.size());
    std::ranges::transform(motifs, words.begin(), consensusOf);
    // All are tried in a few states and backgrounds, and the strongest in all.
    const std::vector<Bases> few(model.backgrounds.begin(),
                                 model.backgrounds.begin() +
                                     std::min<std::ptrdiff_t>(model.affordable(4), std::ssize(model.backgrounds)));
    RowMatrix rough =
        effectsOf(model.predictorFor(landmarksOf(model.states.points, model.affordable(6), workers).cells), few, words,
                  workers, partOf(checkpoint, 0, 0.5));
    const std::vector<int> chosen = largest(rough.cwiseAbs().colwise().maxCoeff(), followed);
    std::vector<Bases> chosenWords(chosen.size());
    std::ranges::transform(chosen, chosenWords.begin(), [&words](int motif) { return words[motif]; });
    const Predictor predictor = model.predictorFor(model.landmarks.cells);
    const RowMatrix effects = effectsOf(predictor, model.backgrounds, chosenWords, workers, partOf(checkpoint, 0.5, 1));

    RowMatrix summary(rough.cols(), 3);
    const auto summarise = [&summary](int motif, const Eigen::VectorXf& values) {
        summary.row(motif) << values.mean(), values.minCoeff(), values.maxCoeff();
    };
    for (int motif = 0; motif < rough.cols(); ++motif)
        summarise(motif, rough.col(motif));
    const std::vector<int> order = largest(effects.cwiseAbs().colwise().maxCoeff(), followed);
    Activity activity{
        .names = {},
        .effects = effects(Eigen::indexing::all, order),
        .motifs = {},
        .footprints = {{columnOf("from_motif", Eigen::VectorXf::LinSpaced((2 * reach) + 1, -reach, reach))}}};
    for (const int place : order) {
        summarise(chosen[place], effects.col(place));
        activity.names << motifs[chosen[place]].name;
        if (activity.names.size() <= footprinted)
            activity.footprints.columns.push_back(columnOf(
                activity.names.back(), footprintOf(predictor, largest(effects.col(place).cwiseAbs(), 1).front(),
                                                   model.backgrounds, chosenWords[place], reach)));
    }
    QStringList names;
    QStringList letters;
    std::ranges::transform(motifs, std::back_inserter(names), &Motif::name);
    std::ranges::transform(words, std::back_inserter(letters), lettersOf);
    activity.motifs = rowsOf(
        labelled("motif", names, labelled("consensus", letters, tableOf(summary, {"mean", "least", "greatest"}))),
        largest(summary.cwiseAbs().rowwise().maxCoeff(), rowCount(summary)));
    return activity;
}

Table spacingOf(const Trained& model, const Motif& first, const Motif& second, Workers& workers,
                const Checkpoint& checkpoint)
{
    constexpr int widestGap = 50;
    const Bases left = consensusOf(first);
    const Bases right = consensusOf(second);
    const RowMatrix alone =
        effectsOf(model.predictorFor(model.landmarks.cells), {model.backgrounds.front(), model.backgrounds.back()},
                  {left, right}, workers, partOf(checkpoint, 0, 0.3));
    const Predictor predictor =
        model.predictorFor({model.landmarks.cells[largest(alone.cwiseAbs().rowwise().minCoeff(), 1).front()]});
    const auto meanOf = [&](const std::vector<Bases>& sequences) { return predictor.over(sequences, workers).mean(); };
    const float plain = meanOf(model.backgrounds);
    RowMatrix rows(widestGap + 1, 3);
    for (int gap = 0; gap <= widestGap; ++gap) {
        checkpoint(0.3 + (0.7 * gap / widestGap));
        const std::vector<Bases> withLeft =
            planted(model.backgrounds, left, -(gap / 2) - static_cast<int>(left.size()));
        const int offset = gap - (gap / 2);
        rows.row(gap) << static_cast<float>(gap), meanOf(planted(withLeft, right, offset)) - plain,
            meanOf(withLeft) + meanOf(planted(model.backgrounds, right, offset)) - (2 * plain);
    }
    return tableOf(rows, {"gap", "together", "each_alone"});
}

} // namespace tissuary::dragonnfruit
