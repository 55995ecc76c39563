#include "tests/core/io/hdf5/Hdf5Fixtures.h"

namespace tissuary::testing {

Counts countsOf(const OpenOptions& options)
{
    Progress progress;
    return readTreeCounts(options.path, options, progress);
}

Dense denseOf(const Matrix& matrix)
{
    Dense values(matrix.observationCount(), std::vector<float>(matrix.featureCount()));
    SparseRow row;
    for (int i = 0; i < matrix.observationCount(); ++i) {
        matrix.readRow(i, row);
        for (std::size_t at = 0; at < row.values.size(); ++at)
            values[i][row.features[at]] = row.values[at];
    }
    return values;
}

std::shared_ptr<const Matrix> matrixOf(const Dense& values)
{
    CompressedRows rows;
    rows.featureCount = static_cast<int>(values.front().size());
    for (const std::vector<float>& row : values) {
        for (int feature = 0; feature < rows.featureCount; ++feature)
            rows.features.push_back(feature);
        rows.values.insert(rows.values.end(), row.begin(), row.end());
        rows.offsets.push_back(std::ssize(rows.values));
    }
    return makeMatrix(std::move(rows));
}

void AnnDataFile::addNames(const std::vector<Column>& obs)
{
    writer.writeFrame("obs", {"a", "b", "c"}, obs);
    writer.writeFrame("var", {"G1", "G2"}, {});
}

void AnnDataFile::addDense(const QString& path, const Dense& values)
{
    std::vector<float> flat;
    for (const std::vector<float>& row : values)
        flat.insert(flat.end(), row.begin(), row.end());
    writer.write(path,
                 {.content = std::span<const float>(flat), .shape = {std::ssize(values), std::ssize(values.front())}});
}

void AnnDataFile::addSparse(const QString& path, const QString& type, const std::vector<std::int64_t>& offsets,
                            const std::vector<std::int64_t>& indices, const std::vector<double>& values)
{
    file.writeNumbers(path + "/indptr", offsets);
    file.writeNumbers(path + "/indices", indices);
    file.writeNumbers(path + "/data", values);
    file.writeAttribute(path, "encoding-type", Hdf5Values::ofText(type));
}

QString makeAnnData(const QString& path, const std::function<void(AnnDataFile&)>& fill)
{
    AnnDataFile made(path);
    fill(made);
    return path;
}

} // namespace tissuary::testing
