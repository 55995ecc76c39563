#include "core/data/Subset.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/data/matrix/MatrixBuilder.h"
#include "core/data/tissue/Outlines.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace tissuary {
namespace {

class RowView final : public Matrix {
public:
    RowView(std::shared_ptr<const Matrix> whole, std::vector<int> rows)
        : m_whole(std::move(whole)), m_rows(std::move(rows))
    {
        SparseRow entries;
        for (const int row : m_rows) {
            m_whole->readRow(row, entries);
            m_nonZeroCount += std::ssize(entries.values);
            m_totals.push_back(m_whole->totals()[row]);
        }
    }

    int observationCount() const override { return static_cast<int>(m_rows.size()); }
    int featureCount() const override { return m_whole->featureCount(); }
    std::int64_t nonZeroCount() const override { return m_nonZeroCount; }
    const std::vector<double>& totals() const override { return m_totals; }
    void readRow(int observation, SparseRow& row) const override { m_whole->readRow(m_rows[observation], row); }

    std::vector<float> featureValues(int feature) const override
    {
        const std::vector<float> all = m_whole->featureValues(feature);
        std::vector<float> values(m_rows.size());
        std::ranges::transform(m_rows, values.begin(), [&](int row) { return all[row]; });
        return values;
    }

private:
    std::shared_ptr<const Matrix> m_whole;
    std::vector<int> m_rows;
    std::vector<double> m_totals;
    std::int64_t m_nonZeroCount = 0;
};

void markMatches(const Dataset& dataset, const Column& column, const QString& typed, std::vector<bool>& marks)
{
    const Column groups = groupsOf(column);
    const int code = typed.isEmpty() ? -1 : groupNamed(dataset, groups, typed);
    marks.resize(groups.codes.size());
    for (std::size_t row = 0; row < marks.size(); ++row)
        marks[row] = marks[row] || groups.codes[row] == code;
}

std::vector<Section> sectionsOf(const std::vector<Section>& sections, const std::vector<int>& observations)
{
    std::vector<Section> kept;
    for (const Section& whole : sections) {
        std::vector<int> places;
        std::vector<int> rows;
        for (int place = 0; place < std::ssize(whole.observations); ++place) {
            if (const auto found = std::ranges::equal_range(observations, whole.observations[place]); !found.empty()) {
                places.push_back(place);
                rows.push_back(static_cast<int>(found.begin() - observations.begin()));
            }
        }
        if (!places.empty())
            kept.emplace_back(partOfSection(whole, places)).observations = rows;
    }
    return kept;
}

int rowsPerBlock(const Matrix& matrix)
{
    const std::int64_t entriesPerRow = 1 + (matrix.nonZeroCount() / std::max(1, matrix.observationCount()));
    return static_cast<int>(1 + (MatrixBuilder::entriesPerBlock / entriesPerRow));
}

/// Fills `rows` with the observations from `begin` up to `end`, and the features whose new number is not -1.
void copyRows(const Matrix& matrix, int begin, int end, const std::vector<int>& newFeature, CompressedRows& rows)
{
    rows.offsets = {0};
    rows.features.clear();
    rows.values.clear();
    SparseRow row;
    for (int observation = begin; observation < end; ++observation) {
        matrix.readRow(observation, row);
        for (std::size_t at = 0; at < row.values.size(); ++at) {
            if (const int feature = newFeature[row.features[at]]; feature >= 0) {
                rows.features.push_back(feature);
                rows.values.push_back(row.values[at]);
            }
        }
        rows.offsets.push_back(std::ssize(rows.values));
    }
}

} // namespace

Features featuresOf(const Features& all, const std::vector<int>& features)
{
    QMap<QString, int> aliases;
    for (const auto& [alias, feature] : all.aliases().asKeyValueRange()) {
        if (const auto found = std::ranges::lower_bound(features, feature);
            found != features.end() && *found == feature)
            aliases.insert(alias, static_cast<int>(found - features.begin()));
    }
    const auto taken = [&](const QStringList& names) {
        return names.isEmpty() ? names : rowsOf(Column::ofTexts({}, names), features).texts;
    };
    return Features(taken(all.symbols()), taken(all.ids()), aliases);
}

std::shared_ptr<const Matrix> gathered(std::vector<MatrixPart> parts, Progress& progress)
{
    std::vector<const Matrix*> unchanged;
    for (const MatrixPart& part : parts) {
        if (!part.convert && std::ranges::equal(part.features, std::views::iota(0, part.matrix->featureCount())))
            unchanged.push_back(part.matrix.get());
    }
    if (auto whole = unchanged.size() == parts.size() ? sharingRows(unchanged) : nullptr)
        return whole;

    int blockCount = 0;
    for (const MatrixPart& part : parts)
        blockCount += (part.matrix->observationCount() + rowsPerBlock(*part.matrix) - 1) / rowsPerBlock(*part.matrix);
    const int featureCount = static_cast<int>(parts.front().features.size());
    MatrixBuilder builder(featureCount, blockCount);
    CompressedRows rows;
    int block = 0;
    for (MatrixPart& part : parts) {
        const std::shared_ptr<const Matrix> matrix = std::move(part.matrix);
        std::vector<int> newFeature(matrix->featureCount(), -1);
        for (int feature = 0; feature < featureCount; ++feature) {
            if (part.features[feature] >= 0)
                newFeature[part.features[feature]] = feature;
        }
        const int step = rowsPerBlock(*matrix);
        for (int begin = 0; begin < matrix->observationCount(); begin += step) {
            rows.featureCount = featureCount;
            copyRows(*matrix, begin, std::min(begin + step, matrix->observationCount()), newFeature, rows);
            if (part.convert)
                std::ranges::transform(rows.values, rows.values.begin(), part.convert);
            builder.setBlock(block++, rows);
            progress.advance(static_cast<double>(block) / blockCount);
        }
    }
    return builder.finish();
}

Section partOfSection(const Section& whole, const std::vector<int>& places)
{
    Section section = whole;
    section.observations.clear();
    section.fullResPx.clear();
    for (const int place : places) {
        section.observations.push_back(whole.observations[place]);
        section.fullResPx.push_back(whole.fullResPx[place]);
    }
    for (std::shared_ptr<const Outlines>* shapes : {&section.outlines, &section.nuclei}) {
        if (*shapes && places.size() < whole.observations.size())
            *shapes = std::make_shared<const Outlines>((*shapes)->taken(places));
    }
    return section;
}

DatasetPtr subset(const DatasetPtr& dataset, const std::vector<int>& observations)
{
    if (std::ranges::adjacent_find(observations, std::greater_equal()) != observations.end() ||
        (!observations.empty() && (observations.front() < 0 || observations.back() >= dataset->observationCount())))
        throw std::invalid_argument("the rows of a subset must ascend within the data set");
    auto part = std::make_shared<Dataset>(*dataset);
    part->id = QUuid::createUuid();
    part->arguments.clear();
    part->matrix = std::make_shared<RowView>(dataset->matrix, observations);
    part->ids = rowsOf(Column::ofTexts({}, dataset->ids), observations).texts;
    part->annotations = rowsOf(dataset->annotations, observations);
    for (Piece& embedding : part->embeddings)
        embedding.table = rowsOf(embedding.table, observations);
    part->sections = sectionsOf(dataset->sections, observations);
    return part;
}

std::vector<int> observationsWhere(const Dataset& dataset, const QStringList& conditions)
{
    std::map<QString, std::vector<bool>> marksByColumn;
    for (const QString& condition : conditions) {
        const qsizetype equals = condition.indexOf(u'=');
        if (equals <= 0)
            throw InputError(Tr::tr("\"%1\" is not a condition. Write it as COLUMN=VALUE.").arg(condition));
        const Column& column = columnNamed(dataset, condition.left(equals).trimmed());
        markMatches(dataset, column, condition.mid(equals + 1).trimmed(), marksByColumn[column.name]);
    }
    std::vector<int> rows;
    for (int row = 0; row < dataset.observationCount(); ++row) {
        if (std::ranges::all_of(marksByColumn, [&](const auto& entry) { return entry.second[row]; }))
            rows.push_back(row);
    }
    if (rows.empty()) {
        throw InputError(dataset.name,
                         Tr::tr("No spot or cell meets all of these: %1. Leave one out.").arg(conditions.join(", ")));
    }
    return rows;
}

} // namespace tissuary
