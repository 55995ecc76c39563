#include "core/io/arrays/StoredMatrix.h"

#include "core/data/Tr.h"
#include "core/data/matrix/MatrixBuilder.h"
#include "core/data/matrix/Transposer.h"
#include "core/numerics/Workers.h"

#include <QThread>
#include <algorithm>
#include <atomic>
#include <cmath>

namespace tissuary {
namespace {

/// One thread reads at a time, and a few others are enough to pack what it has read.
constexpr int mostThreads = 3;
constexpr std::int64_t mostValuesPerStrip = 1 << 24;

using BlockAction = std::function<void(int, CompressedRows&)>;
using Checkpoint = std::function<void(double)>;

/// The rows of a matrix as the file has them, in blocks.
struct Blocks {
    std::vector<int> starts; ///< The first row of each, and then the number of rows.
    BlockAction read;

    int count() const { return static_cast<int>(starts.size()) - 1; }
};

/// Runs `action` for every block, with a buffer for each thread.
void forEachBlock(const ArrayTree& file, int blockCount, const Checkpoint& checkpoint, const BlockAction& action)
{
    const int threads = std::max(1, std::min({QThread::idealThreadCount(), mostThreads, blockCount}));
    std::atomic<int> next = 0;
    Workers(threads).forEach(threads, [&](int) {
        CompressedRows rows;
        try {
            for (int block = next++; block < blockCount; block = next++) {
                checkpoint(static_cast<double>(block) / blockCount);
                action(block, rows);
            }
        } catch (const std::invalid_argument&) {
            next = blockCount;
            if (std::ranges::all_of(rows.values, [](float value) { return std::isfinite(value); }))
                throw file.contradiction();
            throw file.error(Tr::tr("The matrix has missing or infinite values. Export the raw counts instead."));
        } catch (...) {
            next = blockCount;
            throw;
        }
    });
}

std::shared_ptr<const Matrix> build(const ArrayTree& file, int width, int blockCount, const BlockAction& read,
                                    const Checkpoint& checkpoint)
{
    MatrixBuilder builder(width, blockCount);
    forEachBlock(file, blockCount, checkpoint, [&](int block, CompressedRows& rows) {
        read(block, rows);
        builder.setBlock(block, rows);
    });
    return builder.finish();
}

Blocks sparseBlocks(const ArrayTree& file, const QString& group, int height, int width, std::int64_t entriesPerBlock)
{
    const StoredArray pointers = file.array(group + "/indptr");
    const StoredArray indices = file.array(group + "/indices");
    const StoredArray data = file.array(group + "/data");
    if (pointers.size() != height + 1 || data.shape().size() != 1 || indices.shape() != data.shape())
        throw file.contradiction();
    const auto offsets = pointers.numbers<std::int64_t>();
    if (offsets.front() != 0 || offsets.back() != data.size() || !std::ranges::is_sorted(offsets)) {
        throw file.error(Tr::tr("The matrix's offsets (indptr) contradict its values, so the file is damaged or was "
                                "written with 32-bit offsets that overflowed. Copy or export it again."));
    }
    if (std::ranges::adjacent_find(offsets, [&](std::int64_t begin, std::int64_t end) {
            return end - begin > std::max<std::int64_t>(width, mostValuesPerStrip);
        }) != offsets.end())
        throw file.contradiction();
    const std::vector<int> starts = blockStarts(offsets, entriesPerBlock);
    const auto read = [=](int block, CompressedRows& rows) {
        cutOffsets(offsets, starts[block], starts[block + 1], rows);
        indices.readRows(offsets[starts[block]], rows.offsets.back(), rows.features.data());
        data.readRows(offsets[starts[block]], rows.offsets.back(), rows.values.data());
    };
    return {.starts = starts, .read = read};
}

Blocks denseBlocks(const ArrayTree& file, const QString& name, int height, int width, std::int64_t entriesPerBlock)
{
    const StoredArray array = file.array(name);
    if (array.shape() != std::vector<std::int64_t>{height, width})
        throw file.contradiction();
    const std::int64_t chunks = 1 + (entriesPerBlock * 4 / width / array.rowsPerChunk());
    const std::int64_t step = std::min(chunks * array.rowsPerChunk(), 1 + (mostValuesPerStrip / width));
    const auto read = [=](int block, CompressedRows& rows) {
        const std::int64_t count = std::min(step, height - (block * step));
        rows.values.resize(count * width);
        rows.features.resize(count * width);
        array.readRows(block * step, count, rows.values.data());
        rows.offsets = {0};
        std::int64_t kept = 0;
        for (std::int64_t row = 0; row < count; ++row) {
            for (int column = 0; column < width; ++column) {
                const float value = rows.values[(row * width) + column];
                rows.features[kept] = column;
                rows.values[kept] = value;
                kept += value != 0 ? 1 : 0;
            }
            rows.offsets.push_back(kept);
        }
        rows.features.resize(kept);
        rows.values.resize(kept);
    };
    std::vector<int> starts{0};
    while (starts.back() < height)
        starts.push_back(static_cast<int>(std::min<std::int64_t>(starts.back() + step, height)));
    return {.starts = starts, .read = read};
}

} // namespace

void checkAxisLength(const ArrayTree& file, std::int64_t length, std::int64_t limit)
{
    if (length > limit) {
        throw file.error(Tr::tr("The file lists %L1 cells or genes, and the limit is %L2. Save a part of it.")
                             .arg(length)
                             .arg(limit));
    }
}

std::shared_ptr<const Matrix> readMatrix(const ArrayTree& file, const StoredMatrix& stored, int observations,
                                         int features, Progress& progress)
{
    if (observations == 0 || features == 0)
        throw file.error(Tr::tr("The matrix is empty. Check that this is the right file, and that it is whole."));
    const auto blocksOf = file.isGroup(stored.path) ? sparseBlocks : denseBlocks;
    if (!stored.byFeature) {
        const Blocks blocks = blocksOf(file, stored.path, observations, features, MatrixBuilder::entriesPerBlock);
        return build(file, features, blocks.count(), blocks.read, progress.checkpoint());
    }
    Transposer transposer(observations);
    const Blocks strips = blocksOf(file, stored.path, features, observations, transposer.entriesPerStrip());
    forEachBlock(
        file, strips.count(), [&](double done) { progress.advance(done / 2); },
        [&](int strip, CompressedRows& rows) {
            strips.read(strip, rows);
            transposer.addStrip(strips.starts[strip], rows);
        });
    return build(
        file, features, transposer.blockCount(),
        [&](int block, CompressedRows& rows) { transposer.takeBlock(block, rows); },
        [&](double done) { progress.advance((1 + done) / 2); });
}

std::optional<ValueKind> sampleValueKind(const ArrayTree& file, const StoredMatrix& stored)
{
    constexpr int windows = 4;
    constexpr std::int64_t valuesPerWindow = 50'000;
    const StoredArray array = file.array(file.isGroup(stored.path) ? stored.path + "/data" : stored.path);
    if (array.size() == 0 || !array.isNumeric())
        return std::nullopt;
    const std::int64_t width = array.size() / array.rowCount();
    checkAxisLength(file, width, mostStoredObservations);
    const std::int64_t rows = std::min(array.rowCount(), 1 + (valuesPerWindow / width));
    std::vector<float> values(rows * width);
    std::optional<ValueKind> kind;
    for (int window = 0; window < (rows < array.rowCount() ? windows : 1); ++window) {
        array.readRows((array.rowCount() - rows) * window / (windows - 1), rows, values.data());
        if (std::ranges::any_of(values, [](float value) { return value != 0; }))
            kind = std::max(kind.value_or(ValueKind::Whole), classifyValues(values));
    }
    return kind;
}

} // namespace tissuary
