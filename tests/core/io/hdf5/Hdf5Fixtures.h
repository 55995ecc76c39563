#pragma once

#include "core/io/arrays/TreeCounts.h"
#include "core/io/hdf5/ElementWriter.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

namespace tissuary::testing {

Counts countsOf(const OpenOptions& options);

/// A list of values for each observation, zeros included.
using Dense = std::vector<std::vector<float>>;
Dense denseOf(const Matrix& matrix);
std::shared_ptr<const Matrix> matrixOf(const Dense& values);

/// An .h5ad file in the making. It is whole once this is gone.
struct AnnDataFile {
    explicit AnnDataFile(const QString& path) : file(path, Hdf5File::Mode::Create), writer(file, progress) {}

    /// Cells a, b, c and genes G1, G2.
    void addNames(const std::vector<Column>& obs = {});
    void addDense(const QString& path, const Dense& values);
    void addSparse(const QString& path, const QString& type, const std::vector<std::int64_t>& offsets,
                   const std::vector<std::int64_t>& indices, const std::vector<double>& values);

    Progress progress;
    Hdf5File file;
    ElementWriter writer;
};

/// Makes the file at `path`, and returns that.
QString makeAnnData(const QString& path, const std::function<void(AnnDataFile&)>& fill);

} // namespace tissuary::testing
