#pragma once

#include "core/data/Progress.h"
#include "core/io/Counts.h"
#include "core/io/r/RValue.h"

namespace tissuary::r {

/// One matrix of an assay. Seurat 5 may keep it in parts, each with some of the cells and features.
struct Layer {
    struct Part {
        const Value* matrix;
        std::vector<int> features{}; ///< The places of its rows among the assay's. Empty for all, in order.
        std::vector<int> cells{};
    };

    QString name; ///< `ASSAY/LAYER`, or in a SingleCellExperiment that of the assay.
    bool holdsCounts;
    QStringList features;
    QStringList cells;
    std::vector<Part> parts;
};

/// Those of a Seurat object, the likeliest to hold the genes' counts first.
std::vector<Layer> seuratLayers(const Value& object);
std::vector<Layer> experimentLayers(const Value& object);

/// Fills in the matrix and the names. Throws InputError, or std::invalid_argument if the parts do not agree.
void readLayer(const Layer& layer, const QString& path, Counts& counts, Progress& progress);

} // namespace tissuary::r
