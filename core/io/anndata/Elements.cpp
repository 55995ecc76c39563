#include "core/io/anndata/Elements.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/arrays/StoredMatrix.h"
#include "core/io/tables/GeneNames.h"

#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

constexpr std::int64_t mostAxes = 200;

std::function<void(double)> cancellable(const Progress& progress)
{
    return [&progress](double) { progress.throwIfCancelled(); };
}

Column categorical(const ArrayTree& file, const QString& name, const StoredArray& codes, const StoredArray& categories,
                   const Progress& progress)
{
    Column column = Column::ofCategories(name, codes.numbers<std::int32_t>(cancellable(progress)),
                                         categories.texts(cancellable(progress)));
    if (std::ranges::any_of(column.codes, [&](int code) { return code < -1 || code >= column.categories.size(); }))
        throw file.contradiction();
    return column;
}

bool isOrdered(const ArrayTree& file, const QString& path)
{
    const std::optional<StoredArray> flag = file.attribute(path, "ordered");
    return flag && flag->isNumeric() && flag->size() == 1 && flag->numbers<std::uint8_t>().front() != 0;
}

void applyMask(Column& column, const std::vector<std::uint8_t>& missing)
{
    if (column.type == Column::Type::Flag && std::ranges::any_of(missing, std::identity())) {
        column = Column::ofCategories(column.name, std::vector<int>(column.numbers.begin(), column.numbers.end()),
                                      {"false", "true"});
    }
    for (int row = 0; row < column.size(); ++row) {
        if (missing[row] == 0)
            continue;
        if (column.type == Column::Type::Text)
            column.texts[row].clear();
        else if (column.type == Column::Type::Category)
            column.codes.edit()[row] = -1;
        else
            column.numbers.edit()[row] = NAN;
    }
}

/// The values of an array, or of a nullable one.
StoredArray valuesAt(const ArrayTree& file, const QString& path)
{
    return file.array(file.isGroup(path) ? path + "/values" : path);
}

std::optional<Column> readColumn(const ArrayTree& file, const QString& frame, const QString& name,
                                 const Progress& progress)
{
    const QString path = frame + '/' + name;
    const QString oldCategories = frame + "/__categories/" + name;
    std::optional<Column> column;
    if (file.isArray(path) && file.isArray(oldCategories)) {
        column = categorical(file, name, file.array(path), file.array(oldCategories), progress);
        column->ordered = isOrdered(file, oldCategories);
    } else if (file.isArray(path)) {
        column = columnOf(name, file.array(path), progress);
    } else if (file.isArray(path + "/codes")) {
        column = categorical(file, name, file.array(path + "/codes"), valuesAt(file, path + "/categories"), progress);
        column->ordered = isOrdered(file, path);
    } else if (file.isArray(path + "/values") && file.isArray(path + "/mask")) {
        column = columnOf(name, file.array(path + "/values"), progress);
        const auto missing = file.array(path + "/mask").numbers<std::uint8_t>();
        if (column && std::ssize(missing) != column->size())
            throw file.contradiction();
        if (column)
            applyMask(*column, missing);
    }
    return column;
}

/// Up to AnnData 0.6, a table was one array of records.
Frame readRecords(const ArrayTree& file, const StoredArray& records, QStringList& skipped, const Progress& progress)
{
    QStringList names = records.fields();
    if (names.isEmpty())
        throw file.contradiction();
    Frame frame;
    frame.index = records.field(names.takeAt(std::max<qsizetype>(0, names.indexOf("index")))).texts();
    for (const QString& name : std::as_const(names)) {
        const StoredArray field = records.field(name);
        const QString categories = "uns/" + name + "_categories";
        if (field.kind() == StoredArray::Kind::Integer && file.isArray(categories))
            frame.table.columns.push_back(categorical(file, name, field, file.array(categories), progress));
        else if (std::optional<Column> column = columnOf(name, field, progress))
            frame.table.columns.push_back(std::move(*column));
        else
            skipped << name;
    }
    return frame;
}

Frame readGroup(const ArrayTree& file, const QString& path, std::int64_t rowLimit, QStringList& skipped,
                const Progress& progress)
{
    QString indexName = file.textAttribute(path, "_index");
    if (indexName.isEmpty())
        indexName = "_index";
    const QString indexPath = path + '/' + indexName;
    const bool isCoded = file.contains(indexPath + "/codes");
    const StoredArray index = isCoded ? file.array(indexPath + "/codes") : valuesAt(file, indexPath);
    checkAxisLength(file, index.size(), rowLimit);
    Frame frame;
    frame.index = isCoded ? textsOf(readColumn(file, path, indexName, progress).value_or(Column()))
                          : index.texts(cancellable(progress));

    const std::optional<StoredArray> order = file.attribute(path, "column-order");
    QStringList names = order && order->kind() == StoredArray::Kind::Text ? order->texts() : file.members(path);
    names.removeDuplicates();
    names.removeAll(indexName);
    names.removeAll("__categories");
    for (const QString& name : std::as_const(names)) {
        if (std::optional<Column> column = readColumn(file, path, name, progress))
            frame.table.columns.push_back(std::move(*column));
        else
            skipped << name;
    }
    return frame;
}

/// Whether most names are Ensembl's ids or row numbers, which say nothing to a reader.
bool areSymbols(QStringList names)
{
    return (areGenes(names) || areManySymbols(names)) && !areEnsemblIds(names) &&
           names.removeDuplicates() < names.size();
}

bool areIds(const QStringList& names)
{
    static const QRegularExpression id(R"(^(ENS[A-Z]*G|WBGene|FBgn)?\d+(\.\d+)?$)");
    qsizetype balance = 0;
    for (qsizetype i = 0; i < names.size(); i += 1 + (names.size() / 100))
        balance += names[i].contains(id) ? 1 : -1;
    return balance > 0;
}

} // namespace

Frame readFrame(const ArrayTree& file, const QString& path, std::int64_t rowLimit, QStringList& skipped,
                const Progress& progress)
{
    Frame frame;
    if (file.isGroup(path)) {
        frame = readGroup(file, path, rowLimit, skipped, progress);
    } else {
        const StoredArray records = file.array(path);
        checkAxisLength(file, records.size(), rowLimit);
        frame = readRecords(file, records, skipped, progress);
    }
    if (std::ranges::any_of(frame.table.columns, [&](const Column& each) { return each.size() != frame.index.size(); }))
        throw file.contradiction();
    return frame;
}

QString textAt(const ArrayTree& file, const QString& path)
{
    return file.isArray(path) ? file.readTexts(path).value(0) : QString();
}

std::optional<Column> columnOf(const QString& name, const StoredArray& array, const Progress& progress)
{
    if (array.shape().empty() || array.size() != array.rowCount())
        return std::nullopt;
    if (array.kind() == StoredArray::Kind::Text)
        return Column::ofTexts(name, array.texts(cancellable(progress)));
    if (!array.isNumeric())
        return std::nullopt;
    Column column = Column::ofNumbers(name, array.numbers<double>(cancellable(progress)));
    if (array.kind() == StoredArray::Kind::Flag)
        column = Column::ofFlags(name, std::vector<bool>(column.numbers.begin(), column.numbers.end()));
    else if (array.kind() == StoredArray::Kind::Integer &&
             std::ranges::any_of(column.numbers, [](double value) { return std::abs(value) >= 0x1p53; }))
        column = Column::ofTexts(name, array.texts()); // Ids, whose last digits a number would lose.
    return column;
}

QStringList textsOf(const Column& column)
{
    if (column.type == Column::Type::Text)
        return column.texts;
    QStringList texts;
    for (int row = 0; row < column.size(); ++row) {
        const bool whole =
            column.type == Column::Type::Number && column.numbers[row] == std::trunc(column.numbers[row]);
        texts << (whole ? QString::number(column.numbers[row], 'f', 0) : column.text(row));
    }
    return texts;
}

Column asCategories(const Column& column)
{
    return column.type == Column::Type::Category ? column : categorised(column.name, textsOf(column));
}

const Column* findAny(const Table& table, const QStringList& names)
{
    for (const QString& name : names) {
        for (const Column& column : table.columns) {
            if (column.name.compare(name, Qt::CaseInsensitive) == 0)
                return &column;
        }
    }
    return nullptr;
}

QStringList takeTexts(Table& table, const Column* column)
{
    if (!column)
        return {};
    QStringList texts = textsOf(*column);
    table.columns.erase(table.columns.begin() + (column - table.columns.data()));
    return texts;
}

void setFeatures(Counts& counts, Frame features)
{
    Table& table = features.table;
    counts.symbols = features.index;
    const Column* symbols = findAny(table, {"feature_name", "gene_symbols", "gene_symbol", "symbol", "gene_name",
                                            "gene_names", "gene_short_name", "gene", "name"});
    // Under any other name, they show by their content.
    for (const Column& column : table.columns) {
        if (!symbols && column.type != Column::Type::Number && areIds(features.index) && areSymbols(textsOf(column)))
            symbols = &column;
    }
    const bool renamed = symbols && symbols->type != Column::Type::Number && areIds(features.index);
    if (renamed) {
        const QStringList names = takeTexts(table, symbols);
        for (qsizetype i = 0; i < names.size(); ++i) {
            if (!names[i].isEmpty())
                counts.symbols[i] = names[i];
        }
    }
    counts.featureIds = takeTexts(
        table, findAny(table, {"gene_ids", "gene_id", "ensembl_id", "ensembl_gene_id", "ensembl", "accession"}));
    if (renamed && counts.featureIds.isEmpty() && features.index.front() != u"0")
        counts.featureIds = features.index;
    if (const Column* types = table.find("feature_types"))
        counts.featureTypes = textsOf(*types);
    counts.featureAnnotations = std::move(table);
}

Axes axesOf(const StoredArray& array, std::int64_t rows, const Progress& progress)
{
    const std::vector<std::int64_t>& shape = array.shape();
    if (!array.isNumeric() || shape.size() != 2 || shape[0] != rows || shape[1] < 2 || shape[1] > mostAxes)
        return {};
    const auto values = array.numbers<double>(cancellable(progress));
    std::vector axes(shape[1], std::vector<double>(rows));
    for (std::int64_t row = 0; row < rows; ++row) {
        for (std::int64_t axis = 0; axis < shape[1]; ++axis)
            axes[axis][row] = values[(row * shape[1]) + axis];
    }
    return axes;
}

void addEmbedding(Counts& counts, const QString& key, Axes axes)
{
    static const QRegularExpression prefix("^(X_|_+)");
    static const QHash<QString, QString> spellings{{"umap", "UMAP"}, {"tsne", "t-SNE"}, {"pca", "PCA"},
                                                   {"scvi", "scVI"}, {"mde", "MDE"},    {"phate", "PHATE"}};
    Piece piece{.name = QString(key).remove(prefix), .title = {}, .kind = Piece::Kind::Embedding, .table = {}};
    if (piece.name.isEmpty() || std::ranges::count(counts.embeddings, piece.name, &Piece::name) > 0)
        piece.name = key;
    QStringList words = piece.name.split(u'_', Qt::SkipEmptyParts);
    for (QString& word : words)
        word = spellings.value(word.toLower(), word);
    piece.title = piece.name == u"diffmap" ? Tr::tr("Diffusion map") : words.join(u' ');
    for (std::vector<double>& axis : axes) {
        const QString name = piece.title + ' ' + QString::number(piece.table.columnCount() + 1);
        piece.table.columns.push_back(Column::ofNumbers(name, std::move(axis)));
    }
    const auto rank = [](const Piece& each) { return std::pair(each.table.columnCount() > 3, each.title != u"UMAP"); };
    counts.embeddings.insert(std::ranges::upper_bound(counts.embeddings, rank(piece), {}, rank), std::move(piece));
}

void noteSkipped(Counts& counts, const QStringList& skipped)
{
    if (!skipped.isEmpty()) {
        counts.notes << Tr::tr("Parts of the file that are neither a column nor an embedding, and are left out: %1.")
                            .arg(someOf(skipped));
    }
}

} // namespace tissuary
