#pragma once

#include <QStringList>
#include <vector>

namespace tissuary {

/// A human gene, as Entrez Gene has it.
struct KnownGene {
    QString symbol;
    QStringList ids; ///< Entrez's, then Ensembl's.
    bool byAlias = false;
    bool byAntibody = false;
};

/// The genes that a symbol, an id, an antibody's name or an alias means: those of the first of these that `name` is.
std::vector<KnownGene> genesCalled(const QString& name);

/// Where a human gene lies in GRCh38, as `chr17:39688093-39728660`. Empty if that is not known.
QString locusOf(const QString& symbol);

/// Those of all genes.
QStringList allLoci();

/// Whether this is an approved human symbol, in any letter case.
bool isGeneSymbol(const QString& name);

} // namespace tissuary
