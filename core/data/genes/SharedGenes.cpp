#include "core/data/genes/SharedGenes.h"

#include "core/data/InputError.h"

#include "core/data/Tr.h"
#include "core/data/genes/Catalogue.h"
#include "core/data/genes/Panels.h"
#include "core/data/matrix/Sums.h"
#include <QSet>
#include <algorithm>
#include <array>
#include <numeric>

namespace tissuary {
namespace {

/// Ways to know a gene again, the surest first. Each gives an empty key where it does not apply.
using GeneKey = QString (*)(const Features&, int);
constexpr std::array<GeneKey, 5> geneKeys{
    [](const Features& genes, int gene) { return QString(genes.ids().value(gene) + '\n' + genes.symbols()[gene]); },
    [](const Features& genes, int gene) {
        const QString id = genes.ids().value(gene, genes.symbols()[gene]);
        const bool entrez = !genes.ids().isEmpty() && id.toLongLong() > 0;
        return entrez || id.startsWith(u"ENS", Qt::CaseInsensitive) ? Features::keyOf(id) : QString();
    },
    [](const Features& genes, int gene) { return genes.symbols()[gene]; },
    [](const Features& genes, int gene) { return Features::keyOf(genes.symbols()[gene]); },
    // An old symbol or an id. A bare number may only count the rows.
    [](const Features& genes, int gene) {
        const std::vector<KnownGene> meant = genesCalled(genes.symbols()[gene]);
        return meant.size() == 1 && !meant.front().byAntibody && genes.symbols()[gene].toLongLong() == 0
                   ? meant.front().symbol
                   : QString();
    },
};

/// Of the genes whose partner is -1. A key that several of them have leads to -1.
QHash<QString, int> unpairedByKey(const Features& genes, const std::vector<int>& partners, GeneKey keyOf)
{
    QHash<QString, int> byKey;
    for (int gene = 0; gene < genes.size(); ++gene) {
        if (const QString key = partners[gene] < 0 ? keyOf(genes, gene) : QString(); !key.isEmpty())
            byKey.insert(key, byKey.contains(key) ? -1 : gene);
    }
    return byKey;
}

/// For each gene of `first`, the same gene in `other`, or -1.
std::vector<int> matchGenes(const Features& first, const Features& other)
{
    std::vector<int> inOther(first.size(), -1);
    if (first.symbols() == other.symbols() &&
        (first.ids() == other.ids() || first.ids().isEmpty() || other.ids().isEmpty())) {
        std::iota(inOther.begin(), inOther.end(), 0);
        return inOther;
    }
    std::vector<int> inFirst(other.size(), -1);
    const auto pair = [&](int gene, int partner) {
        if (gene >= 0 && partner >= 0 && inOther[gene] < 0 && inFirst[partner] < 0) {
            inOther[gene] = partner;
            inFirst[partner] = gene;
        }
    };
    for (const GeneKey keyOf : geneKeys) {
        const QHash<QString, int> ours = unpairedByKey(first, inOther, keyOf);
        const QHash<QString, int> theirs = unpairedByKey(other, inFirst, keyOf);
        for (const auto& [key, gene] : ours.asKeyValueRange())
            pair(gene, theirs.value(key, -1));
    }
    for (const auto& [alias, partner] : other.aliases().asKeyValueRange()) {
        if (other.find(alias) == partner)
            pair(first.find(alias).value_or(-1), partner);
    }
    return inOther;
}

SharedGenes unionOf(const std::vector<DatasetPtr>& parts, const Progress& progress)
{
    SharedGenes all{.features = parts.front()->features, .places = {}};
    for (const DatasetPtr& part : parts) {
        progress.throwIfCancelled();
        const Features& own = part->features;
        std::vector<int>& places = all.places.emplace_back(matchGenes(all.features, own));
        const QSet<int> matched(places.begin(), places.end());
        QStringList symbols = all.features.symbols();
        QStringList ids = all.features.ids();
        for (int gene = 0; gene < own.size(); ++gene) {
            if (matched.contains(gene))
                continue;
            places.push_back(gene);
            symbols << own.symbols()[gene];
            if (!ids.isEmpty())
                ids << own.ids().value(gene, symbols.back());
        }
        if (symbols.size() > all.features.size())
            all.features = Features(symbols, ids, all.features.aliases());
    }
    for (std::vector<int>& places : all.places)
        places.resize(all.features.size(), -1);
    return all;
}

/// Whether each sample lists only the genes that were seen in it. Unlike a whole genome, its list then has few genes
/// without a count. Unlike a panel, it runs down to genes with next to none, and lacks only what is rare in the others.
std::vector<bool> omitUnseenGenes(const std::vector<DatasetPtr>& parts, const SharedGenes& all,
                                  const Progress& progress)
{
    constexpr double fewCounts = 10;
    constexpr double rareShare = 0.02;
    std::vector<bool> omits(parts.size());
    const auto lacksSome = [](const std::vector<int>& places) { return std::ranges::count(places, -1) > 0; };
    if (!parts.front()->hasCounts() || std::ranges::none_of(all.places, lacksSome))
        return omits;
    std::vector<std::vector<double>> totals;
    std::vector<double> pooled(all.features.size());
    for (std::size_t part = 0; part < parts.size(); ++part) {
        progress.throwIfCancelled();
        const std::vector<double>& own = totals.emplace_back(featureSums(*parts[part]->matrix));
        for (std::size_t gene = 0; gene < pooled.size(); ++gene)
            pooled[gene] += all.places[part][gene] < 0 ? 0 : own[all.places[part][gene]];
    }
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const std::vector<double>& own = totals[part];
        double lacking = 0;
        for (std::size_t gene = 0; gene < pooled.size(); ++gene)
            lacking += all.places[part][gene] < 0 ? pooled[gene] : 0;
        const double others = std::reduce(pooled.begin(), pooled.end()) - std::reduce(own.begin(), own.end());
        const auto faint =
            static_cast<double>(std::ranges::count_if(own, [](double total) { return total <= fewCounts; }));
        omits[part] = 10 * std::ranges::count(own, 0) < std::ssize(own) &&
                      faint >= std::max(20.0, rareShare * static_cast<double>(own.size())) &&
                      lacking < rareShare * others;
    }
    return omits;
}

} // namespace

SharedGenes sharedGenes(const std::vector<DatasetPtr>& parts, const Progress& progress)
{
    SharedGenes all = unionOf(parts, progress);
    const std::vector<bool> omits = omitUnseenGenes(parts, all, progress);
    std::vector<int> kept(all.features.size());
    std::iota(kept.begin(), kept.end(), 0);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const std::vector<bool> own = measuredInAll(*parts[part]);
        std::vector<bool>& measured = all.measured.emplace_back();
        for (const int place : all.places[part])
            measured.push_back(place < 0 ? omits[part] : own[place]);
        std::erase_if(kept, [&measured](int gene) { return !measured[gene]; });
        if (kept.empty() && all.features.size() > 0) {
            throw InputError(parts[part]->sourcePath,
                             Tr::tr("It shares no gene with the inputs before it: it has names such as \"%1\", and "
                                    "they such as \"%2\". Give inputs that name their genes in the same way.")
                                 .arg(parts[part]->features.symbols().value(0), all.features.symbols().value(0)));
        }
    }

    return all;
}

} // namespace tissuary
