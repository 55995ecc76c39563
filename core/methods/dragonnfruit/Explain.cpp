#include "core/methods/dragonnfruit/Explain.h"

#include <array>

namespace tissuary::dragonnfruit {

Bases shuffledPairs(const Bases& bases, Random& random)
{
    // Each letter's last successor stays last, so the walk uses all of them.
    std::array<std::vector<int>, unknownBase + 1> successors;
    for (std::size_t at = 1; at < bases.size(); ++at)
        successors[bases[at - 1]].push_back(bases[at]);
    for (std::vector<int>& letters : successors) {
        if (letters.empty())
            continue;
        const int last = letters.back();
        letters.pop_back();
        random.shuffle(letters);
        letters.insert(letters.begin(), last);
    }
    Bases shuffled = bases;
    for (std::size_t at = 1; at < bases.size(); ++at) {
        shuffled[at] = successors[shuffled[at - 1]].back();
        successors[shuffled[at - 1]].pop_back();
    }
    return shuffled;
}

RowMatrix attributionsOf(const Predictor& predictor, const Bases& bases, int shuffles, Workers& workers,
                         const Checkpoint& checkpoint)
{
    const Size& size = predictor.size();
    Random random(1);
    std::vector<Bases> references(shuffles);
    std::ranges::generate(references, [&] { return shuffledPairs(bases, random); });
    RowMatrix attributions = RowMatrix::Zero(predictor.stateCount(), size.window);
    const auto explain = [&](int state) {
        Net::Pass pass;
        Net::Pass reference;
        pass.bases = bases;
        predictor.forward(state, pass);
        for (const Bases& other : references) {
            reference.bases = other;
            predictor.forward(state, reference);
            const RowMatrix multipliers = predictor.multipliers(state, pass, reference);
            for (int at = size.flank(); at < size.flank() + size.window; ++at) {
                if (bases[at] != unknownBase)
                    attributions(state, at - size.flank()) +=
                        multipliers(at, bases[at]) - (other[at] != unknownBase ? multipliers(at, other[at]) : 0);
            }
        }
    };
    constexpr int statesPerRound = 16;
    for (int first = 0; first < predictor.stateCount(); first += statesPerRound) {
        checkpoint(static_cast<double>(first) / predictor.stateCount());
        workers.forEach(std::min(statesPerRound, predictor.stateCount() - first),
                        [&](int state) { explain(first + state); });
    }
    return attributions / shuffles;
}

RowMatrix mutagenesisOf(const Predictor& predictor, const Bases& bases, Workers& workers, const Checkpoint& checkpoint)
{
    const Size& size = predictor.size();
    const int tried = std::min(256, size.window);
    std::vector<Bases> mutants{bases};
    std::vector<int> places;
    for (int place = (size.window - tried) / 2; place < (size.window + tried) / 2; ++place) {
        const int at = place + size.flank();
        for (int step = 1; step < 4 && bases[at] != unknownBase; ++step) {
            mutants.emplace_back(bases)[at] = (bases[at] + step) % 4;
            places.push_back(place);
        }
    }
    const RowMatrix values = predictor.over(mutants, workers, checkpoint);
    RowMatrix scores = RowMatrix::Zero(values.cols(), size.window);
    for (int mutant = 1; mutant < values.rows(); ++mutant)
        scores.col(places[mutant - 1]) += (values.row(0) - values.row(mutant)).transpose() / 4;
    return scores;
}

Eigen::VectorXf effectOf(const Predictor& predictor, const Bases& bases, std::vector<Bases> altered, Workers& workers)
{
    altered.push_back(bases);
    const RowMatrix values = predictor.over(altered, workers);
    return columnMeans(values.topRows(values.rows() - 1)) - values.row(values.rows() - 1);
}

} // namespace tissuary::dragonnfruit
