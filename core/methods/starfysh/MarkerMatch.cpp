#include "core/methods/starfysh/MarkerMatch.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/starfysh/States.h"

#include <QRegularExpression>

namespace tissuary::starfysh {
namespace {

QString firstOf(const QStringList& names, int count)
{
    const QString list = names.mid(0, count).join(", ");
    return names.size() > count ? list + ", ..." : list;
}

MarkedState match(const GeneSet& set, const Features& features, const Eigen::VectorXf& totals)
{
    MarkedState state{.name = set.name, .features = {}, .unmatched = {}};
    for (const QString& gene : set.genes) {
        if (const std::optional<int> feature = features.find(gene); feature && totals[*feature] > 0)
            state.features.push_back(*feature);
        else
            state.unmatched << gene;
    }
    return state;
}

void checkCount(const std::vector<MarkedState>& states, const GeneSets& sets, const Dataset& dataset,
                const QStringList& unmatched)
{
    if (states.empty()) {
        throw InputError(sets.source,
                         Tr::tr("None of these markers (%1) is among the genes counted in %2 (%3). Use markers for "
                                "this species, named as the data name their genes, or deconvolve without markers.")
                             .arg(firstOf(unmatched, 3), dataset.name, firstOf(dataset.features.symbols(), 3)));
    }
    if (states.size() == 1) {
        throw InputError(sets.source, Tr::tr("Only \"%1\" has markers among the genes counted in %2. Give markers for "
                                             "at least two states, or deconvolve without markers.")
                                          .arg(states.front().name, dataset.name));
    }
    if (states.size() > mostStates) {
        throw InputError(sets.source, Tr::tr("It lists %1 states, and at most %2 can be told apart. Keep those that "
                                             "you expect in this tissue.")
                                          .arg(QString::number(states.size()), QString::number(mostStates)));
    }
}

} // namespace

std::vector<MarkedState> matchMarkers(const GeneSets& sets, const Dataset& dataset, const Eigen::VectorXf& totals,
                                      QStringList& warnings)
{
    std::vector<MarkedState> states;
    QStringList unmatched;
    for (const GeneSet& set : sets.sets) {
        MarkedState state = match(set, dataset.features, totals);
        unmatched << state.unmatched;
        if (state.features.empty()) {
            warnings << Tr::tr("\"%1\" was left out: none of its markers (%2) is among the genes counted.")
                            .arg(state.name, firstOf(state.unmatched, 10));
        } else {
            states.push_back(std::move(state));
        }
    }
    unmatched.removeDuplicates();
    checkCount(states, sets, dataset, unmatched);
    if (!unmatched.isEmpty()) {
        warnings << Tr::tr("Markers not among the genes counted, and so not used (%1): %2")
                        .arg(QString::number(unmatched.size()), firstOf(unmatched, 20));
    }
    return states;
}

MarkedState typedState(const QString& typed, const Dataset& dataset, const Eigen::VectorXf& totals)
{
    static const QRegularExpression separator("[,;\\s]+");
    MarkedState state = match({.name = typed.section(u'=', 0, -2).trimmed(),
                               .genes = typed.section(u'=', -1).split(separator, Qt::SkipEmptyParts)},
                              dataset.features, totals);
    if (!typed.contains(u'=') || state.name.isEmpty() || state.features.empty()) {
        throw InputError(Tr::tr("\"%1\" cannot be added as a state. Write a name, an equals sign and genes that are "
                                "counted in %2.")
                             .arg(typed, dataset.name));
    }
    return state;
}

} // namespace tissuary::starfysh
