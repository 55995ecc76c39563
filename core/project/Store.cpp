#include "core/project/Store.h"

#include "core/data/matrix/MatrixBuilder.h"
#include "core/project/Pack.h"
#include "core/project/PackedValues.h"
#include <QCborValue>
#include <numeric>

namespace tissuary {
namespace {

using namespace Qt::StringLiterals;

constexpr std::size_t entriesPerBlock = 1 << 17;

void addMap(PackWriter& pack, const QCborMap& map)
{
    pack.add(map.toCborValue().toCbor());
}

QCborMap nextMap(PackReader& pack)
{
    QCborParserError fault;
    const QCborValue value = QCborValue::fromCbor(pack.next(), &fault);
    expectPacked(fault.error == QCborError::NoError && value.isMap());
    return value.toMap();
}

template <typename T>
void append(std::vector<T>& to, const std::vector<T>& more)
{
    to.insert(to.end(), more.begin(), more.end());
}

template <typename Narrow, typename Wide>
QByteArray packAs(const std::vector<Wide>& numbers)
{
    return packNumbers(std::vector<Narrow>(numbers.begin(), numbers.end()));
}

/// Whole numbers from 0 take one or two bytes each, if all of them fit.
template <typename Wide>
QByteArray packNarrowest(const std::vector<Wide>& numbers, bool areWhole)
{
    const Wide most = numbers.empty() ? 0 : std::ranges::max(numbers);
    if (!areWhole || most >= 1 << 16)
        return packNumbers(numbers);
    return most < 1 << 8 ? packAs<std::uint8_t>(numbers) : packAs<std::uint16_t>(numbers);
}

template <typename Stored, typename Wide>
void unpackAs(const QByteArray& bytes, std::vector<Wide>& numbers)
{
    const std::vector<Stored> stored = unpackNumbers<Stored>(bytes);
    numbers.assign(stored.begin(), stored.end());
}

/// The size of the block tells that of each number.
template <typename Wide>
void unpackNarrowest(const QByteArray& bytes, std::int64_t count, std::vector<Wide>& numbers)
{
    if (bytes.size() == count)
        unpackAs<std::uint8_t>(bytes, numbers);
    else if (bytes.size() == 2 * count)
        unpackAs<std::uint16_t>(bytes, numbers);
    else
        unpackAs<Wide>(bytes, numbers);
}

void writeMatrix(PackWriter& pack, const Matrix& matrix, Progress& progress)
{
    addMap(pack, {{u"observations"_s, matrix.observationCount()}, {u"features"_s, matrix.featureCount()}});
    SparseRow row;
    SparseRow block;
    std::vector<std::uint32_t> lengths;
    for (int i = 0; i < matrix.observationCount(); ++i) {
        matrix.readRow(i, row);
        lengths.push_back(row.values.size());
        append(block.features, row.features);
        append(block.values, row.values);
        if (block.values.size() < entriesPerBlock && i + 1 < matrix.observationCount())
            continue;
        pack.add(packNumbers(lengths));
        pack.add(packNarrowest(block.features, true));
        pack.add(packNarrowest(block.values, classifyValues(block.values) == ValueKind::Whole));
        lengths.clear();
        block.features.clear();
        block.values.clear();
        progress.advance((i + 1.0) / matrix.observationCount());
    }
}

std::shared_ptr<const Matrix> readMatrix(PackReader& pack, Progress& progress)
{
    const QCborMap header = nextMap(pack);
    const auto bytes = static_cast<double>(pack.bytesLeft());
    const qint64 features = unpackInteger(header[u"features"_s]);
    expectPacked(std::in_range<int>(features));
    MatrixBuilder builder(static_cast<int>(features), 0);
    CompressedRows rows;
    while (pack.bytesLeft() > 0) {
        rows.offsets = {0};
        for (const std::uint32_t length : unpackNumbers<std::uint32_t>(pack.next()))
            rows.offsets.push_back(rows.offsets.back() + length);
        unpackNarrowest(pack.next(), rows.offsets.back(), rows.features);
        unpackNarrowest(pack.next(), rows.offsets.back(), rows.values);
        builder.appendBlock(rows);
        progress.advance(1 - (static_cast<double>(pack.bytesLeft()) / bytes));
    }
    std::shared_ptr<const Matrix> matrix = builder.finish();
    expectPacked(matrix->observationCount() == unpackInteger(header[u"observations"_s]));
    return matrix;
}

void writeImage(PackWriter& pack, const Image& image)
{
    addMap(pack, {{u"width"_s, image.width}, {u"height"_s, image.height}});
    pack.add(QByteArrayView(image.rgb.data(), std::ssize(image.rgb)));
}

std::shared_ptr<const Image> readImage(PackReader& pack)
{
    const QCborMap header = nextMap(pack);
    const QByteArray rgb = pack.next();
    auto image = std::make_shared<Image>(static_cast<int>(unpackInteger(header[u"width"_s])),
                                         static_cast<int>(unpackInteger(header[u"height"_s])),
                                         std::vector<std::uint8_t>(rgb.begin(), rgb.end()));
    expectPacked(image->width > 0 && image->height > 0 && rgb.size() % 3 == 0 &&
                 std::int64_t{image->width} * image->height == rgb.size() / 3);
    return image;
}

} // namespace

QString Store::putOnce(const std::shared_ptr<const void>& value, const std::function<void(PackWriter&)>& write)
{
    // Undo can bring back a value whose pack has been deleted.
    if (const auto known = m_names.find(value); known != m_names.end() && m_folder.exists(known->second))
        return known->second;
    PackWriter pack(m_folder);
    write(pack);
    return m_names[value] = pack.finish();
}

template <typename T>
std::shared_ptr<const T> Store::get(const QString& name,
                                    const std::function<std::shared_ptr<const T>(PackReader&)>& read)
{
    PackReader pack(m_folder, name);
    try {
        std::shared_ptr<const T> value = read(pack);
        pack.finish();
        m_names[value] = name;
        return value;
    } catch (const std::invalid_argument&) {
        throw pack.damage();
    }
}

DatasetPacks Store::put(const DatasetPtr& dataset, Progress& progress)
{
    DatasetPacks packs{
        .dataset = putOnce(dataset, [&](PackWriter& pack) { addMap(pack, packDataset(*dataset)); }),
        .matrix = putOnce(dataset->matrix, [&](PackWriter& pack) { writeMatrix(pack, *dataset->matrix, progress); }),
        .images = {}};
    for (const Section& section : dataset->sections) {
        progress.throwIfCancelled();
        const auto write = [&](PackWriter& pack) { writeImage(pack, *section.image); };
        packs.images << (section.image ? putOnce(section.image, write) : QString());
    }
    return packs;
}

QString Store::put(const ResultPtr& result)
{
    return putOnce(result, [&](PackWriter& pack) { addMap(pack, packResult(*result)); });
}

DatasetPtr Store::dataset(const DatasetPacks& packs, Progress& progress)
{
    const auto matrix = get<Matrix>(packs.matrix, [&](PackReader& pack) { return readMatrix(pack, progress); });
    return get<Dataset>(packs.dataset, [&](PackReader& pack) {
        auto dataset = std::make_shared<Dataset>(unpackDataset(nextMap(pack), matrix));
        expectPacked(std::ssize(dataset->sections) == packs.images.size());
        for (int i = 0; i < packs.images.size(); ++i) {
            progress.throwIfCancelled();
            if (!packs.images[i].isEmpty())
                dataset->sections[i].image = get<Image>(packs.images[i], readImage);
        }
        return dataset;
    });
}

ResultPtr Store::result(const QString& name, int observationCount)
{
    return get<Result>(name, [&](PackReader& pack) {
        return std::make_shared<Result>(unpackResult(nextMap(pack), observationCount));
    });
}

void Store::keepOnly(const QSet<QString>& names)
{
    m_folder.refresh();
    for (const QString& name : m_folder.entryList(QDir::Files)) {
        if ((isPackName(name) && !names.contains(name)) || name.startsWith("incoming-"))
            m_folder.remove(name);
    }
    std::erase_if(m_names, [](const auto& known) { return known.first.expired(); });
}

} // namespace tissuary
