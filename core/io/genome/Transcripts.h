#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

struct GeneName {
    QString symbol;
    QString id;
};

bool isGtf(const QString& path);

/// Whether most features bear Ensembl's id of a gene or a transcript in place of a symbol.
bool lackSymbols(const Features& features);

/// The gene of each gene id and transcript id of a GTF file, by `Features::keyOf`. Throws InputError or Cancelled.
QHash<QString, GeneName> readGeneNames(const QString& path, Progress& progress);
/// The same from names such as `ENST…|ENSG…|…|CD3E|…`, which GENCODE gives its sequences. Unset for other names.
std::optional<QHash<QString, GeneName>> genesInGencodeNames(const Features& features);

/// Names the features after their genes, and adds up those of one gene. Returns how many were among `genes`.
/// Throws InputError if logarithms would have to be added.
int renameGenes(Dataset& dataset, const QHash<QString, GeneName>& genes, const Progress& progress);

} // namespace tissuary
