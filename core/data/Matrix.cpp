#include "core/data/Matrix.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace tissuary {
namespace {

void validate(const CompressedRows& rows)
{
    if (rows.offsets.empty() || rows.offsets.front() != 0 || !std::ranges::is_sorted(rows.offsets) ||
        rows.offsets.back() != std::ssize(rows.values) || rows.features.size() != rows.values.size())
        throw std::invalid_argument("row offsets do not match the stored values");
    if (!std::ranges::all_of(rows.features, [&](int feature) { return feature >= 0 && feature < rows.featureCount; }))
        throw std::invalid_argument("a feature index is out of range");
    if (!std::ranges::all_of(rows.values, [](float value) { return std::isfinite(value); }))
        throw std::invalid_argument("a value is not finite");
}

void sortEntries(CompressedRows& rows, std::int64_t begin, std::int64_t end)
{
    if (std::is_sorted(rows.features.begin() + begin, rows.features.begin() + end))
        return;
    std::vector<std::pair<std::int32_t, float>> entries;
    entries.reserve(end - begin);
    for (std::int64_t at = begin; at < end; ++at)
        entries.emplace_back(rows.features[at], rows.values[at]);
    std::ranges::sort(entries);
    for (std::int64_t at = begin; at < end; ++at)
        std::tie(rows.features[at], rows.values[at]) = entries[at - begin];
}

class CompressedMatrix final : public Matrix {
public:
    explicit CompressedMatrix(CompressedRows rows) : m_rows(std::move(rows))
    {
        std::int64_t kept = 0;
        std::int64_t at = 0;
        m_totals.reserve(m_rows.offsets.size() - 1);
        for (std::size_t next = 1; next < m_rows.offsets.size(); ++next) {
            const std::int64_t end = m_rows.offsets[next];
            sortEntries(m_rows, at, end);
            double total = 0;
            while (at < end) {
                const std::int32_t feature = m_rows.features[at];
                float value = m_rows.values[at++];
                while (at < end && m_rows.features[at] == feature)
                    value += m_rows.values[at++];
                if (value == 0)
                    continue;
                m_rows.features[kept] = feature;
                m_rows.values[kept++] = value;
                total += value;
            }
            m_rows.offsets[next] = kept;
            m_totals.push_back(total);
        }
        m_rows.features.resize(kept);
        m_rows.values.resize(kept);
    }

    int observationCount() const override { return static_cast<int>(m_totals.size()); }
    int featureCount() const override { return m_rows.featureCount; }
    std::int64_t nonZeroCount() const override { return std::ssize(m_rows.values); }
    const std::vector<double>& totals() const override { return m_totals; }

    void readRow(int observation, SparseRow& row) const override
    {
        const std::int64_t begin = m_rows.offsets[observation];
        const std::int64_t end = m_rows.offsets[observation + 1];
        row.features.assign(m_rows.features.begin() + begin, m_rows.features.begin() + end);
        row.values.assign(m_rows.values.begin() + begin, m_rows.values.begin() + end);
    }

    std::vector<float> featureValues(int feature) const override
    {
        std::vector<float> values(m_totals.size());
        const auto first = m_rows.features.begin();
        for (std::size_t i = 0; i < values.size(); ++i) {
            const auto end = first + m_rows.offsets[i + 1];
            const auto found = std::lower_bound(first + m_rows.offsets[i], end, feature);
            if (found != end && *found == feature)
                values[i] = m_rows.values[found - first];
        }
        return values;
    }

private:
    CompressedRows m_rows;
    std::vector<double> m_totals;
};

} // namespace

std::shared_ptr<const Matrix> makeMatrix(CompressedRows rows)
{
    validate(rows);
    return std::make_shared<CompressedMatrix>(std::move(rows));
}

ValueKind classifyValues(const Matrix& matrix)
{
    bool whole = true;
    SparseRow row;
    for (int i = 0; i < matrix.observationCount(); ++i) {
        matrix.readRow(i, row);
        for (const float value : row.values) {
            if (value < 0)
                return ValueKind::Scaled;
            whole = whole && value == std::trunc(value);
        }
    }
    return whole ? ValueKind::Counts : ValueKind::Normalised;
}

} // namespace tissuary
