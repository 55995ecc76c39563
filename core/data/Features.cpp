#include "core/data/Features.h"

#include "core/data/genes/Catalogue.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tissuary {

namespace {

/// The feature that is this gene, or -1.
int placeOf(const KnownGene& gene, const Features& features, const QHash<QString, int>& byKey)
{
    // Genes that are only numbered do not bear Entrez ids.
    const QString last = features.symbols().value(features.size() - 1);
    const bool numbered = last == QString::number(features.size()) || last == QString::number(features.size() - 1);
    for (const QString& id : gene.ids.mid(numbered ? 1 : 0)) {
        if (const int feature = byKey.value(id, -1); feature >= 0)
            return feature;
    }
    // The aliases are those of human genes, which other species spell in other letters.
    const int feature = byKey.value(Features::keyOf(gene.symbol), -1);
    return feature >= 0 && gene.byAlias && features.symbols()[feature] != gene.symbol ? -1 : feature;
}

} // namespace

QString Features::keyOf(const QString& name)
{
    QString key = name.trimmed().toUpper();
    const qsizetype dot = key.indexOf(u'.');
    if (key.startsWith(u"ENS") && dot >= 15)
        key.truncate(dot);
    if (key.size() > 1 && key[0] == u'X' && key[1].isDigit())
        key.remove(0, 1);
    return key.replace(u'.', u'-').replace(u'_', u'-');
}

Features::Features(QStringList symbols, QStringList ids, QMap<QString, int> aliases)
    : m_symbols(std::move(symbols)), m_ids(std::move(ids)), m_aliases(std::move(aliases))
{
    // The samples of a study mostly list the same genes, and then share one copy of the names and their index.
    // A sample may have two lists: with and without its other kinds of feature.
    thread_local std::array<Features, 2> recent;
    for (const Features& other : recent) {
        if (other.m_symbols == m_symbols && other.m_ids == m_ids && other.m_aliases == m_aliases) {
            *this = other;
            return;
        }
    }
    m_bySpelling.reserve(m_symbols.size() + m_ids.size());
    m_byKey.reserve(m_symbols.size() + m_ids.size());
    for (auto alias = m_aliases.cbegin(); alias != m_aliases.cend(); ++alias)
        m_byKey.insert(keyOf(alias.key()), alias.value());
    // Later insertions win, so symbols beat ids and the first of a repeated name beats the rest.
    for (const QStringList* names : {&m_ids, &m_symbols}) {
        for (int feature = static_cast<int>(names->size()) - 1; feature >= 0; --feature) {
            m_bySpelling.insert(names->at(feature), feature);
            m_byKey.insert(keyOf(names->at(feature)), feature);
        }
    }
    recent[1] = std::exchange(recent[0], *this);
}

std::optional<int> Features::find(const QString& name) const
{
    const int feature = m_bySpelling.value(name.trimmed(), m_byKey.value(keyOf(name), -1));
    if (const qsizetype bracket = name.indexOf(u" (");
        feature < 0 && bracket > 0 && name.endsWith(u')') && !m_ids.isEmpty()) {
        if (const int byId = m_bySpelling.value(name.sliced(bracket + 2).chopped(1), -1); byId >= 0)
            return byId;
    }
    if (feature >= 0)
        return feature;
    const std::vector<KnownGene> meant = genesCalled(name);
    const int known = meant.size() == 1 ? placeOf(meant.front(), *this, m_byKey) : -1;
    return known < 0 ? std::nullopt : std::optional(known);
}

QString Features::nameOf(int feature) const
{
    return find(m_symbols[feature]) == feature ? m_symbols[feature] : m_ids.value(feature, m_symbols[feature]);
}

std::vector<int> Features::search(const QString& typed, int limit) const
{
    const QString text = typed.trimmed();
    if (text.isEmpty())
        return {};
    std::vector<int> matches{find(text).value_or(-1)};
    for (const KnownGene& gene : matches.front() < 0 ? genesCalled(text) : std::vector<KnownGene>())
        matches.push_back(placeOf(gene, *this, m_byKey));
    std::vector<std::pair<int, int>> ranked;
    for (int feature = 0; feature < size(); ++feature) {
        const qsizetype at = m_symbols[feature].indexOf(text, 0, Qt::CaseInsensitive);
        if (std::ranges::find(matches, feature) != matches.end())
            ranked.emplace_back(0, feature);
        else if (at >= 0)
            ranked.emplace_back(at == 0 ? 1 : 2, feature);
    }
    const auto kept = ranked.begin() + std::min<std::ptrdiff_t>(limit, std::ssize(ranked));
    std::ranges::partial_sort(ranked, kept, {}, [&](const std::pair<int, int>& entry) {
        const QString& symbol = m_symbols[entry.second];
        return std::tuple(entry.first, symbol.size(), QStringView(symbol), entry.second);
    });
    std::vector<int> features;
    std::transform(ranked.begin(), kept, std::back_inserter(features), [](const auto& entry) { return entry.second; });
    return features;
}

} // namespace tissuary
