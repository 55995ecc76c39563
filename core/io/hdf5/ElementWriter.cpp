#include "core/io/hdf5/ElementWriter.h"

#include <algorithm>
#include <cmath>
#include <utility>

using namespace Qt::StringLiterals;

namespace tissuary {

QString UniqueNames::add(const QString& name)
{
    QString unique = name;
    while (m_repeats.contains(unique))
        unique = name + '-' + QString::number(++m_repeats[name]);
    m_repeats.insert(unique, 0);
    return unique;
}

QString UniqueNames::addKey(QString name)
{
    name.replace(u'/', u'_').remove(QChar::Null);
    return add(name.isEmpty() || name == u"." || name == u"_index" || name == u"__categories" ? name + '_' : name);
}

QStringList madeUnique(QStringList names)
{
    UniqueNames unique;
    std::vector<qsizetype> repeats;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (unique.contains(names.at(i)))
            repeats.push_back(i);
        else
            unique.add(names.at(i));
    }
    for (const qsizetype i : repeats)
        names[i] = unique.add(names.at(i));
    return names;
}

ElementWriter::ElementWriter(Hdf5File& file, Progress& progress) : m_file(file), m_progress(progress)
{
    mark("/", "anndata", "0.1.0");
}

void ElementWriter::mark(const QString& path, const QString& type, const QString& version)
{
    m_progress.throwIfCancelled();
    m_file.writeAttribute(path, "encoding-type", Hdf5Values::ofText(type));
    m_file.writeAttribute(path, "encoding-version", Hdf5Values::ofText(version));
}

void ElementWriter::createDictionary(const QString& path)
{
    if (!path.isEmpty() && !m_file.contains(path))
        createGroup(path, "dict", "0.1.0");
}

void ElementWriter::createGroup(const QString& path, const QString& type, const QString& version)
{
    createDictionary(path.section(u'/', 0, -2));
    m_file.createGroup(path);
    mark(path, type, version);
}

void ElementWriter::write(const QString& path, const Hdf5Values& values)
{
    createDictionary(path.section(u'/', 0, -2));
    m_file.write(path, values, [&] { m_progress.throwIfCancelled(); });
    const bool isText = std::holds_alternative<QStringList>(values.content);
    if (values.shape.empty())
        mark(path, isText ? u"string"_s : u"numeric-scalar"_s, "0.2.0");
    else
        mark(path, isText ? u"string-array"_s : u"array"_s, "0.2.0");
}

void ElementWriter::writeNumber(const QString& path, double number)
{
    write(path, {.content = std::span<const double>(&number, 1), .shape = {}});
}

void ElementWriter::writeColumn(const QString& path, const Column& column)
{
    const auto isWhole = [](double value) { return value == std::trunc(value) && std::abs(value) < 0x1p53; };
    if (column.type == Column::Type::Text) {
        write(path, Hdf5Values::of(column.texts));
    } else if (column.type == Column::Type::Category) {
        createGroup(path, "categorical", "0.2.0");
        const std::uint8_t ordered = column.ordered ? 1 : 0;
        m_file.writeAttribute(path, "ordered", {.content = Hdf5Values::Flags{{&ordered, 1}}, .shape = {}});
        write(path + "/codes", Hdf5Values::of(column.codes.items()));
        write(path + "/categories", Hdf5Values::of(madeUnique(column.categories)));
    } else if (column.type == Column::Type::Flag) {
        const std::vector<std::uint8_t> flags(column.numbers.begin(), column.numbers.end());
        write(path, {.content = Hdf5Values::Flags{flags}, .shape = {std::ssize(flags)}});
    } else if (std::ranges::all_of(column.numbers, isWhole)) {
        write(path, Hdf5Values::of(std::vector<std::int64_t>(column.numbers.begin(), column.numbers.end())));
    } else {
        write(path, Hdf5Values::of(column.numbers.items()));
    }
}

void ElementWriter::writeFrame(const QString& path, const QStringList& index, const std::vector<Column>& columns)
{
    createGroup(path, "dataframe", "0.2.0");
    write(path + "/_index", Hdf5Values::of(index));
    QStringList names;
    for (const Column& column : columns) {
        writeColumn(path + '/' + column.name, column);
        names << column.name;
    }
    m_file.writeAttribute(path, "_index", Hdf5Values::ofText("_index"));
    m_file.writeAttribute(path, "column-order", Hdf5Values::of(names));
}

void ElementWriter::writeMatrix(const QString& path, const Matrix& matrix, double endFraction)
{
    createGroup(path, "csr_matrix", "0.1.0");
    const int height = matrix.observationCount();
    m_file.writeAttribute(path, "shape", Hdf5Values::of(std::vector<std::int64_t>{height, matrix.featureCount()}));

    std::vector<std::int64_t> offsets{0};
    SparseRow waiting;
    // SciPy's users need indices and offsets of one type.
    const bool isLong = !std::in_range<std::int32_t>(matrix.nonZeroCount());
    const auto passBoth = [&](std::int64_t count) {
        const std::vector<std::int64_t> longFeatures(waiting.features.begin(),
                                                     waiting.features.begin() + (isLong ? count : 0));
        const auto features = isLong ? Hdf5Values::of(longFeatures) : Hdf5Values::of(waiting.features);
        m_file.append(path + "/indices", {.content = features.content, .shape = {count}});
        m_file.append(path + "/data", {.content = std::span<const float>(waiting.values), .shape = {count}});
        waiting.features.erase(waiting.features.begin(), waiting.features.begin() + count);
        waiting.values.erase(waiting.values.begin(), waiting.values.begin() + count);
    };
    SparseRow row;
    for (int observation = 0; observation < height; ++observation) {
        matrix.readRow(observation, row);
        waiting.features.insert(waiting.features.end(), row.features.begin(), row.features.end());
        waiting.values.insert(waiting.values.end(), row.values.begin(), row.values.end());
        offsets.push_back(offsets.back() + std::ssize(row.values));
        if (const std::int64_t chunks = std::ssize(waiting.values) / Hdf5File::valuesPerChunk; chunks >= 8) {
            passBoth(chunks * Hdf5File::valuesPerChunk);
            m_progress.advance(endFraction * observation / height);
        }
    }
    passBoth(std::ssize(waiting.values));
    if (isLong)
        m_file.writeNumbers(path + "/indptr", offsets);
    else
        m_file.writeNumbers(path + "/indptr", std::vector<std::int32_t>(offsets.begin(), offsets.end()));
}

} // namespace tissuary
