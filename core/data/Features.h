#pragma once

#include <QHash>
#include <QMap>
#include <QStringList>
#include <optional>
#include <vector>

namespace tissuary {

/// The genes of a data set, in the order of the matrix. Symbols are kept as written and may repeat.
class Features {
public:
    Features() = default;
    /// `ids` is empty, or holds one stable id (usually Ensembl's) for each symbol.
    /// `aliases` gives the feature of further names, such as old symbols. They never hide a symbol or an id.
    explicit Features(QStringList symbols, QStringList ids = {}, QMap<QString, int> aliases = {});

    int size() const { return static_cast<int>(m_symbols.size()); }
    const QStringList& symbols() const { return m_symbols; }
    const QStringList& ids() const { return m_ids; }
    const QMap<QString, int>& aliases() const { return m_aliases; }

    /// The first feature with this symbol, id or alias. The exact spelling wins; failing that, letter case, an Ensembl
    /// version and R's rewriting of names (`HLA.A` for `HLA-A`) do not matter.
    std::optional<int> find(const QString& name) const;

    /// What all spellings of one name have in common.
    static QString keyOf(const QString& name);

    /// A name by which `find` gives this feature: its symbol, or its id if an earlier one has the same symbol.
    QString nameOf(int feature) const;

    /// At most `limit` features for what a user has typed so far: the match, then prefixes, then substrings.
    std::vector<int> search(const QString& typed, int limit) const;

private:
    QStringList m_symbols;
    QStringList m_ids;
    QMap<QString, int> m_aliases;
    QHash<QString, int> m_bySpelling;
    QHash<QString, int> m_byKey;
};

} // namespace tissuary
