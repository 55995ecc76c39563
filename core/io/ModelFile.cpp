#include "core/io/ModelFile.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/io/Checksum.h"
#include <QCborArray>
#include <QCborMap>
#include <QtEndian>
#include <cmath>

namespace tissuary {
namespace {

QByteArray checksumOf(const QCborValue& columns, const QCborValue& arrays)
{
    return Checksum().add(columns.toCbor()).add(arrays.toCbor()).hex();
}

} // namespace

bool isSavedModel(const QString& piece)
{
    return piece.endsWith(u"_model");
}

QString fileNameOf(const QString& piece)
{
    return piece + (isSavedModel(piece) ? QString(".cbor") : QString(".csv"));
}

QByteArray toModelFile(const Piece& model)
{
    QCborArray columns;
    for (const Column& column : model.table.columns)
        columns << QCborArray{column.name, QCborArray::fromStringList(column.texts)};
    QCborArray arrays;
    for (const NamedArray& array : model.arrays) {
        QByteArray bytes(std::ssize(array.values) * 4, 0);
        if (!bytes.isEmpty())
            qToLittleEndian<float>(array.values.data(), std::ssize(array.values), bytes.data());
        arrays << QCborArray{array.name, static_cast<qint64>(array.shape.at(0)), static_cast<qint64>(array.shape.at(1)),
                             bytes};
    }
    return QCborMap{
        {"model", model.name}, {"columns", columns}, {"arrays", arrays}, {"checksum", checksumOf(columns, arrays)}}
        .toCborValue()
        .toCbor();
}

Piece readModelFile(const QString& path, const QString& piece)
{
    const auto require = [&](bool sound) {
        if (!sound)
            throw InputError(path, Tr::tr("This is not a whole %1. Name the output folder of the run that fitted it.")
                                       .arg(fileNameOf(piece)));
    };
    const QCborMap file = QCborValue::fromCbor(ByteReader(path).readAll(qsizetype{1} << 31)).toMap();
    require(file.value(QLatin1StringView("model")).toString() == piece);
    const QCborValue checksum = file.value(QLatin1StringView("checksum"));
    require(checksum.isUndefined() || checksum.toByteArray() == checksumOf(file.value(QLatin1StringView("columns")),
                                                                           file.value(QLatin1StringView("arrays"))));
    Piece model{.name = piece, .title = {}, .kind = Piece::Kind::Model, .table = {}};
    for (const QCborValue column : file.value(QLatin1StringView("columns")).toArray()) {
        model.table.columns.push_back(Column::ofTexts(column[0].toString(), column[1].toVariant().toStringList()));
        require(model.table.columns.back().size() == model.table.rowCount());
    }
    for (const QCborValue array : file.value(QLatin1StringView("arrays")).toArray()) {
        const QByteArray bytes = array[3].toByteArray();
        const std::int64_t rows = array[1].toInteger(-1);
        const std::int64_t columns = array[2].toInteger(-1);
        require(std::min(rows, columns) >= 0 && std::max(rows, columns) < (1 << 30) &&
                4 * rows * columns == bytes.size());
        std::vector<float> values(rows * columns);
        if (!values.empty())
            qFromLittleEndian<float>(bytes.data(), std::ssize(values), values.data());
        require(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
        model.arrays.push_back({.name = array[0].toString(), .shape = {rows, columns}, .values = std::move(values)});
    }
    return model;
}

} // namespace tissuary
