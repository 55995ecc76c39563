#include "core/io/tables/CellTable.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/data/matrix/MatrixBuilder.h"
#include "core/io/anndata/Sections.h"
#include "core/io/tables/GridShape.h"
#include "core/io/tables/Records.h"
#include "core/io/tables/TableReader.h"
#include "core/io/tissue/CellShapes.h"
#include "core/io/tissue/Positions.h"

#include <QRectF>
#include <QRegularExpression>

#include "core/io/source/FileNames.h"
#include "core/io/tables/GeneNames.h"
#include <algorithm>
#include <cmath>
#include <unordered_map>

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

constexpr std::size_t fewestProteins = 4;

struct Plan {
    CellTable kind = CellTable::None;
    QStringList header{};
    int id = -1;
    int x = -1;
    int y = -1;
    std::vector<int> values{};
    QStringList names{}; ///< Of the values.
    std::vector<int> annotations{};
};

/// What is measured of a cell beside its stains.
bool namesShape(const QString& name)
{
    static const QRegularExpression shape = anyCase(
        R"(area|axis|eccentr|solidity|extent|orientation|perimeter|circular|diameter|caliper|length|width|height|size|volume|ratio|centroid|count|tile|region|image|sample|patient|cluster|label|score|umap|tsne|anisotropy|^(fov|roi|index|unnamed.*)?$|(^|[^a-z])(id|[xyz])($|[^a-z0-9])|cellid)");
    return name.contains(shape);
}

/// The protein of each column, or nothing, in the first of the known ways of naming them that the header has.
QStringList proteinsIn(const QStringList& header)
{
    for (const char* way : {R"(^cyc\d+_ch\d+:(.+)$)", R"(^(.+):cyc_\d+_ch_\d+$)", "^(.+): Cell: Mean$",
                            "^Cell: (.+?):? mean$", "^(.+): Mean$", "^Nucleus: (.+?):? mean$"}) {
        const QRegularExpression pattern = anyCase(QString::fromLatin1(way));
        QStringList names;
        for (const QString& title : header)
            names << pattern.match(title).captured(1);
        if (names.count(QString()) < names.size())
            return names;
    }
    return {};
}

struct ColumnGlance {
    bool numbers = true;
    bool fractions = false;
};

ColumnGlance glanceAtColumn(const TableReader& table, int column)
{
    ColumnGlance glance;
    for (const QStringList& row : table.previewFrom(headerRowOf(table) + 1)) {
        const QString cell = row.value(column);
        glance.numbers = glance.numbers && (looksLikeNumber(cell) || isMissing(cell));
        glance.fractions =
            glance.fractions || (looksLikeNumber(cell) && cell.contains(QRegularExpression(R"([.,]\d*[1-9])")));
    }
    return glance;
}

Plan cosmxPlan(Plan plan)
{
    plan.kind = CellTable::Cosmx;
    plan.annotations = {findColumn(plan.header, {"fov"})};
    for (int column = 2; column < plan.header.size(); ++column) {
        if (findColumn({plan.header[column]}, {"cell", "cellid", "slideid"}) < 0) {
            plan.values.push_back(column);
            plan.names << plan.header[column];
        }
    }
    return plan;
}

/// Samples may be called x and y.
bool listsGenes(const TableReader& table, const QString& corner)
{
    QStringList firstColumn;
    for (const QStringList& row : table.preview())
        firstColumn << row.value(0);
    return areGenes(firstColumn) || areEnsemblIds(firstColumn) || namesGenes(corner);
}

void sortColumns(Plan& plan, const TableReader& table, const ColumnChoices& choices)
{
    const QStringList proteins = proteinsIn(plan.header);
    std::size_t fractional = 0;
    bool labelled = false;
    for (int column = 0; column < plan.header.size(); ++column) {
        if (column == plan.id || column == plan.x || column == plan.y)
            continue;
        const QString& title = plan.header[column];
        const ColumnGlance glance = glanceAtColumn(table, column);
        const bool usual = proteins.isEmpty() ? !namesShape(title) : !proteins[column].isEmpty();
        if (glance.numbers && (choices.takes(title) || (usual && !choices.leavesOut(title)))) {
            plan.values.push_back(column);
            plan.names << (proteins.value(column).isEmpty() ? title : proteins[column]);
            fractional += glance.fractions ? 1 : 0;
        } else if (proteins.isEmpty() || !glance.numbers ||
                   !title.contains(anyCase("mean|median|m(in|ax)$|std|variance|sum$|range$"))) {
            plan.annotations.push_back(column);
            labelled = labelled || (!glance.numbers && column > 0) ||
                       title.contains(anyCase("type|class|cluster|label|annotation"));
        }
    }
    if (!proteins.isEmpty() ||
        (plan.values.size() >= fewestProteins && plan.values.size() <= 250 && 2 * fractional > plan.values.size())) {
        plan.kind = CellTable::Proteins;
    } else if (labelled && plan.values.size() < fewestProteins) {
        plan.kind = CellTable::Types;
        std::ranges::copy(std::exchange(plan.values, {}), std::back_inserter(plan.annotations));
        plan.names.clear();
    }
}

Plan planOf(const TableReader& table, const ColumnChoices& choices)
{
    Plan plan{.header = alignedHeader(table)};
    plan.id = findColumn(plan.header, {"cellid", "cellidcellid", "objectid", "id", "barcode", "cell"});
    std::tie(plan.x, plan.y) = positionColumnsIn(plan.header);
    if (plan.x < 0)
        return plan.id >= 0 && plan.id + findColumn(plan.header, {"fov"}) == 1 && plan.header.size() > 10
                   ? cosmxPlan(plan)
                   : Plan();
    if (listsGenes(table, plan.header.front()))
        return {};
    if (plan.id < 0 && plan.header.front().isEmpty())
        plan.id = 0;
    sortColumns(plan, table, choices);
    return plan;
}

double coordinateIn(const TableReader& table, int column)
{
    return isMissing(table.text(column)) ? NAN : std::clamp(table.requireNumber(column), -1e9, 1e9);
}

void addValues(const TableReader& table, const Plan& plan, CompressedRows& rows)
{
    for (int feature = 0; feature < std::ssize(plan.values); ++feature) {
        const std::optional<double> number = table.number(plan.values[feature]);
        // QuPath has no value for a cell that is too small.
        const bool excused = !number && plan.kind == CellTable::Proteins && table.text(plan.values[feature]) == u"NaN";
        if (const double value = number || excused ? number.value_or(0) : table.requireNumber(plan.values[feature]);
            value != 0) {
            rows.features.push_back(feature);
            rows.values.push_back(static_cast<float>(std::clamp(value, -1e30, 1e30)));
        }
    }
    rows.offsets.push_back(std::ssize(rows.values));
}

class Annotation {
public:
    void add(const TableReader& table, int column)
    {
        const QString text = table.text(column);
        const std::optional<double> number =
            m_areNumbers && looksLikeNumber(text) ? table.number(column) : std::nullopt;
        m_areNumbers = m_areNumbers && (number || isMissing(text));
        m_numbers.push_back(number.value_or(NAN));
        // Labels are spelt as they first were, whatever their letter case later on.
        if (m_areNumbers || isMissing(text))
            m_texts << (number ? text : QString());
        else
            m_texts << m_spellings.try_emplace(labelKey(text), text).first->second;
    }

    Column column(const QString& name) const
    {
        return m_areNumbers ? Column::ofNumbers(name, m_numbers) : categorised(name, m_texts);
    }

private:
    bool m_areNumbers = true;
    std::vector<double> m_numbers;
    QStringList m_texts;
    std::unordered_map<QString, QString> m_spellings;
};

void addToSurvey(const Plan& plan, SampleSurvey& survey)
{
    using Role = SurveyedPart::Role;
    for (int column = 0; plan.kind != CellTable::Cosmx && column < plan.header.size(); ++column) {
        Role role = std::ranges::count(plan.annotations, column) > 0 ? Role::Annotation : Role::LeftOut;
        if (std::ranges::binary_search(plan.values, column))
            role = Role::Values;
        else if (column == plan.id || column == plan.x || column == plan.y)
            role = column == plan.id ? Role::Names : Role::Positions;
        survey.parts.push_back(
            {.kind = SurveyedPart::Kind::Column,
             .name = plan.header[column],
             .role = role,
             .correctable = plan.kind == CellTable::Proteins && role != Role::Names && role != Role::Positions});
    }
}

/// Whether the groups each have coordinates of their own, and so would lie on top of each other.
bool overlap(const Column& groups, const Axes& positions)
{
    std::vector<QRectF> boxes(groups.categories.size());
    QRectF all;
    for (int row = 0; row < groups.size(); ++row) {
        if (const QRectF point(positions[0][row], positions[1][row], 1e-6, 1e-6);
            groups.codes[row] >= 0 && std::isfinite(point.x() + point.y())) {
            boxes[groups.codes[row]] |= point;
            all |= point;
        }
    }
    double area = 0;
    for (const QRectF& box : boxes)
        area += box.width() * box.height();
    return area > 1.15 * all.width() * all.height();
}

void place(const QString& path, const Plan& plan, const Axes& positions, Counts& counts, const Progress& progress)
{
    static const QRegularExpression ofImage =
        anyCase("^(image|roi|core|tma.?core|fov|region:region|point|slide)(.?(id|name|num(ber)?))?$");
    for (const Column& column : Table(counts.annotations).columns) {
        const bool named = column.name.contains(ofImage) ||
                           (column.name.toLower() == u"region" && column.type == Column::Type::Number);
        if (Column groups = named ? asCategories(column) : Column();
            named && counts.annotations.find("library_id") == nullptr && overlap(groups, positions)) {
            groups.name = "library_id";
            counts.annotations.columns.push_back(groups);
        }
    }
    addSamplesAndSections(path, positions, counts, progress);
    for (Section& section : counts.sections) {
        if (plan.header[plan.x].contains(anyCase(u"[\u00b5\u03bc]m|[ _(]um"_s)))
            section.umPerFullResPx = 1;
    }
}

} // namespace

CellTable cellTableIn(const TableReader& table)
{
    return planOf(table, ColumnChoices()).kind;
}

Counts readCellTable(const QString& path, const QStringList& choices, SampleSurvey& survey, Progress& progress)
{
    TableReader table(path, progress);
    const Plan plan = planOf(table, ColumnChoices(choices));
    for (int left = headerRowOf(table); left >= 0; --left)
        table.next();
    Counts counts;
    counts.symbols = plan.names;
    MatrixBuilder builder(static_cast<int>(plan.values.size()), 0);
    const CompressedRows none{.featureCount = static_cast<int>(plan.values.size()), .features = {}, .values = {}};
    CompressedRows rows = none;
    Axes positions(plan.x >= 0 ? 2 : 0);
    std::vector<Annotation> annotations(plan.annotations.size());
    while (table.next()) {
        // CosMx counts what lay outside all cells as cell 0.
        if (table.isAside() || (plan.kind == CellTable::Cosmx && table.number(plan.id) == 0))
            continue;
        const QString id = plan.id >= 0 ? table.text(plan.id) : QString::number(counts.ids.size() + 1);
        counts.ids << (plan.kind == CellTable::Cosmx ? idInField(id, table.text(plan.annotations.front())) : id);
        for (std::size_t axis = 0; axis < positions.size(); ++axis)
            positions[axis].push_back(coordinateIn(table, axis == 0 ? plan.x : plan.y));
        for (std::size_t at = 0; at < annotations.size(); ++at)
            annotations[at].add(table, plan.annotations[at]);
        addValues(table, plan, rows);
        if (rows.offsets.back() >= MatrixBuilder::entriesPerBlock) {
            builder.appendBlock(rows);
            rows = none;
        }
    }
    builder.appendBlock(rows);
    counts.matrix = builder.finish();
    for (std::size_t place = 0; place < annotations.size(); ++place)
        counts.annotations.columns.push_back(
            annotations[place].column(freeName(counts.annotations, plan.header[plan.annotations[place]])));
    survey.genesIn = GenesIn::Columns;
    addToSurvey(plan, survey);
    counts.scale = plan.kind == CellTable::Proteins ? ValueScale::Intensities : ValueScale::Counts;
    if (!positions.empty() && !counts.ids.isEmpty())
        place(path, plan, positions, counts, progress);
    return counts;
}

} // namespace tissuary
