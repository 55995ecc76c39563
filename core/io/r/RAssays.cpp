#include "core/io/r/RAssays.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/data/matrix/MatrixBuilder.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace Qt::StringLiterals;

namespace tissuary::r {
namespace {

void requireAssay(bool condition)
{
    if (!condition)
        throw std::invalid_argument("the parts of a matrix do not agree");
}

const Value& shapeOf(const Value& matrix)
{
    return matrix.slot(matrix.isNumeric() ? u"dim"_s : u"Dim"_s);
}

/// A DelayedMatrix may wrap one that is in the file after all.
const Value& innerMatrixOf(const Value& matrix)
{
    return matrix.slot("seed").isNull() || shapeOf(matrix.slot("seed")).isNull() ? matrix : matrix.slot("seed");
}

Layer layerOfMatrix(const Value& matrix)
{
    const Value& names = matrix.slot(matrix.isNumeric() ? u"dimnames"_s : u"Dimnames"_s);
    Layer layer{
        .name = {}, .holdsCounts = false, .features = names.at(0).texts, .cells = names.at(1).texts, .parts = {}};
    if (!matrix.isNull() && shapeOf(matrix).number(0) != 0 && shapeOf(matrix).number(1) != 0)
        layer.parts.push_back({&innerMatrixOf(matrix)});
    return layer;
}

/// The rows that are true in a column of Seurat's table of what each layer holds.
std::vector<int> membersOf(const Value& table, const QString& layer)
{
    const std::int64_t count = table.slot("dimnames").at(0).texts.size();
    std::vector<int> flags(count);
    table.read(count * table.slot("dimnames").at(1).texts.indexOf(layer), count, flags.data());
    std::vector<int> members;
    for (int row = 0; row < count; ++row) {
        if (flags[row] == 1)
            members.push_back(row);
    }
    return members;
}

Layer layerOfParts(const Value& assay, const QString& kind)
{
    const Value& matrices = assay.slot("layers");
    Layer layer{.name = {},
                .holdsCounts = false,
                .features = assay.slot("features").slot("dimnames").at(0).texts,
                .cells = assay.slot("cells").slot("dimnames").at(0).texts,
                .parts = {}};
    for (const QString& name : matrices.names()) {
        if (name == kind || (name.startsWith(kind + u'.') && !matrices.names().contains(kind)))
            layer.parts.push_back({&innerMatrixOf(matrices[name]), membersOf(assay.slot("features"), name),
                                   membersOf(assay.slot("cells"), name)});
    }
    return layer;
}

/// Reads a matrix cell by cell.
class Columns {
public:
    Columns(const Layer::Part& part, const QString& path)
        : m_part(&part), m_values(part.matrix->isNumeric() ? part.matrix : &part.matrix->slot("x"))
    {
        const Value& matrix = *part.matrix;
        if (!m_values->isNumeric() || shapeOf(matrix).size != 2)
            throw InputError(
                path,
                Tr::tr(
                    "The object does not hold its matrix, but names other files, as BPCells and HDF5Array do (%1). Open those, or turn it into a dgCMatrix and save the object again.")
                    .arg(matrix.slot("class").texts.value(0)));
        shapeOf(matrix).read(0, 2, m_shape.data());
        requireAssay(height() > 0 && width() > 0 && height() <= MatrixBuilder::mostFeatures / 16);
        if (!matrix.slot("j").isNull())
            listByColumn(matrix);
        else if (!matrix.slot("p").isNull())
            m_starts = matrix.slot("p").numbers();
        requireAssay(m_starts.empty() ? m_values->size == std::int64_t{height()} * width()
                                      : std::ssize(m_starts) == width() + 1 && std::ranges::is_sorted(m_starts) &&
                                            std::ranges::all_of(m_starts, [this](double at) {
                                                return at >= 0 && at <= static_cast<double>(m_values->size);
                                            }));
    }

    int height() const { return m_shape[0]; }
    int width() const { return m_shape[1]; }

    void append(int column, CompressedRows& rows) const
    {
        const auto first =
            m_starts.empty() ? std::int64_t{column} * height() : static_cast<std::int64_t>(m_starts[column]);
        const std::int64_t count =
            m_starts.empty() ? height() : static_cast<std::int64_t>(m_starts[column + 1]) - first;
        const std::int64_t before = rows.offsets.back();
        rows.offsets.push_back(before + count);
        rows.features.resize(before + count);
        rows.values.resize(before + count);
        const std::span features = std::span(rows.features).subspan(before);
        if (m_listed.empty()) {
            m_values->read(first, count, rows.values.data() + before);
            if (m_starts.empty())
                std::iota(features.begin(), features.end(), 0);
            else
                m_part->matrix->slot("i").read(first, count, features.data());
        }
        for (std::int64_t at = 0; at < count; ++at) {
            if (!m_listed.empty())
                std::tie(std::ignore, features[at], rows.values[before + at]) = m_listed[first + at];
            requireAssay(features[at] >= 0 && features[at] < height());
            features[at] = m_part->features.empty() ? features[at] : m_part->features[features[at]];
        }
    }

private:
    /// A dgTMatrix or a dgRMatrix.
    void listByColumn(const Value& matrix)
    {
        requireAssay(m_values->step == 0 && width() <= 100'000'000);
        std::vector<int> columns(m_values->size);
        std::vector<int> rows(m_values->size);
        std::vector<float> values(m_values->size);
        matrix.slot("j").read(0, m_values->size, columns.data());
        m_values->read(0, m_values->size, values.data());
        const std::vector<double> starts = matrix.slot("p").numbers();
        if (starts.empty())
            matrix.slot("i").read(0, m_values->size, rows.data());
        m_starts.resize(width() + 1);
        for (std::size_t at = 0; at < values.size(); ++at) {
            requireAssay(columns[at] >= 0 && columns[at] < width());
            m_listed.emplace_back(columns[at],
                                  starts.empty()
                                      ? rows[at]
                                      : std::ranges::upper_bound(starts, static_cast<double>(at)) - starts.begin() - 1,
                                  values[at]);
            ++m_starts[columns[at] + 1];
        }
        std::ranges::sort(m_listed, {}, [](const auto& entry) { return std::get<0>(entry); });
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    }

    const Layer::Part* m_part;
    const Value* m_values;
    std::array<int, 2> m_shape{};
    std::vector<double> m_starts; ///< Empty for a dense one.
    std::vector<std::tuple<int, int, float>> m_listed;
};

} // namespace

std::vector<Layer> seuratLayers(const Value& object)
{
    const Value& assays = object.slot("assays");
    const auto rank = [&](const QString& name) {
        static const QRegularExpression genes("^(RNA|Spatial|Xenium|Vizgen|Nanostring|originalexp)",
                                              QRegularExpression::CaseInsensitiveOption);
        return std::tuple(!name.contains(genes), name == u"SCT" || name == u"integrated" || name == u"sketch",
                          !name.endsWith(u"008um"), !object.slot("active.assay").texts.contains(name));
    };
    QStringList names = assays.names();
    std::ranges::stable_sort(names, {}, rank);
    std::vector<Layer> layers;
    for (const QString& name : std::as_const(names)) {
        for (const QString& kind : QStringList{"counts", "data"}) {
            Layer layer = assays[name].slot("layers").isNull() ? layerOfMatrix(assays[name].slot(kind))
                                                               : layerOfParts(assays[name], kind);
            layer.name = name + u'/' + kind;
            layer.holdsCounts = kind == u"counts";
            if (!layer.parts.empty())
                layers.push_back(std::move(layer));
        }
    }
    return layers;
}

std::vector<Layer> experimentLayers(const Value& object)
{
    static const QRegularExpression derived("log|norm|scale|[ct]pm|[fr]pkm|exprs|reconstr|resid",
                                            QRegularExpression::CaseInsensitiveOption);
    const Value& holder = object.slot("assays");
    // Before 2019 the list lay in an environment.
    const Value& assays =
        (holder.slot("data").isNull() ? holder.slot(".xData")[".->data"] : holder.slot("data")).slot("listData");
    const Value& ranges = object.slot("rowRanges");
    std::vector<Layer> layers;
    for (std::size_t place = 0; place < assays.items.size(); ++place) {
        Layer layer = layerOfMatrix(assays.at(place));
        layer.name = assays.names().value(static_cast<qsizetype>(place), QString::number(place + 1));
        layer.holdsCounts = !layer.name.contains(derived);
        for (const Value* names :
             {&object.slot("NAMES"), &ranges.slot("partitioning").slot("NAMES"), &ranges.slot("ranges").slot("NAMES")})
            layer.features = names->type == Value::Type::Text ? names->texts : layer.features;
        if (const Value& names = object.slot("colData").slot("rownames"); names.type == Value::Type::Text)
            layer.cells = names.texts;
        if (!layer.parts.empty())
            layers.push_back(std::move(layer));
    }
    std::ranges::stable_sort(layers, {}, [](const Layer& layer) {
        return std::pair(layer.name != u"counts", !layer.name.contains(u"count"));
    });
    return layers;
}

void readLayer(const Layer& layer, const QString& path, Counts& counts, Progress& progress)
{
    std::vector<Columns> parts;
    parts.reserve(layer.parts.size());
    for (const Layer::Part& part : layer.parts)
        parts.emplace_back(part, path);
    const auto numbered = [](QStringList names, int count) {
        for (const bool none = names.isEmpty(); none && names.size() < count;)
            names << QString::number(names.size() + 1);
        return names;
    };
    counts.symbols = numbered(layer.features, parts.front().height());
    const QStringList cells = numbered(layer.cells, parts.front().width());
    // The part and the column of each cell.
    std::vector<std::pair<int, int>> homes(cells.size(), {-1, 0});
    for (int part = 0; part < std::ssize(parts); ++part) {
        const Layer::Part& own = layer.parts[part];
        requireAssay(parts[part].width() == (own.cells.empty() ? cells.size() : std::ssize(own.cells)) &&
                     parts[part].height() == (own.features.empty() ? counts.symbols.size() : std::ssize(own.features)));
        for (int column = 0; column < parts[part].width(); ++column)
            homes[own.cells.empty() ? column : own.cells[column]] = {part, column};
    }
    MatrixBuilder builder(static_cast<int>(counts.symbols.size()), 0);
    const CompressedRows none{.featureCount = static_cast<int>(counts.symbols.size()), .features = {}, .values = {}};
    CompressedRows rows = none;
    for (qsizetype cell = 0; cell < cells.size(); ++cell) {
        if (homes[cell].first >= 0) {
            counts.ids << cells[cell];
            parts[homes[cell].first].append(homes[cell].second, rows);
        }
        if (rows.offsets.back() >= MatrixBuilder::entriesPerBlock || cell + 1 == cells.size()) {
            progress.advance(static_cast<double>(cell) / static_cast<double>(cells.size()));
            builder.appendBlock(rows);
            rows = none;
        }
    }
    counts.matrix = builder.finish();
}

} // namespace tissuary::r
