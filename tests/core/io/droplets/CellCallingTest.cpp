#include "core/io/droplets/CellCalling.h"
#include "core/data/matrix/Sums.h"
#include "core/numerics/Random.h"
#include "tests/core/io/Fixtures.h"

#include <cmath>
#include <numeric>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// The first `cellCount` cells, and then 60,000 droplets of the soup of all, whose totals are log-normal.
std::shared_ptr<const Matrix> amongSoup(const Matrix& cells, int cellCount, float usualTotal, int seed)
{
    CompressedRows rows{.featureCount = cells.featureCount(), .features = {}, .values = {}};
    SparseRow row;
    for (int cell = 0; cell < cellCount; ++cell) {
        cells.readRow(cell, row);
        rows.features.insert(rows.features.end(), row.features.begin(), row.features.end());
        rows.values.insert(rows.values.end(), row.values.begin(), row.values.end());
        rows.offsets.push_back(std::ssize(rows.values));
    }
    std::vector<double> soup = featureSums(cells);
    std::partial_sum(soup.begin(), soup.end(), soup.begin());
    Random random(seed);
    for (int droplet = 0; droplet < 60'000; ++droplet) {
        for (int left = random.poisson(usualTotal * std::exp(0.5F * random.normal())); left > 0; --left) {
            rows.features.push_back(
                static_cast<int>(std::ranges::upper_bound(soup, random.uniform() * soup.back()) - soup.begin()));
            rows.values.push_back(1);
        }
        rows.offsets.push_back(std::ssize(rows.values));
    }
    return makeMatrix(std::move(rows));
}

} // namespace

class CellCallingTest : public QObject {
    Q_OBJECT

private slots:
    void bloodCellsAreFoundInTheirOwnSoup()
    {
        REQUIRE_TEST_DATA();
        const auto cells = opened({.path = dataPath("zheng_sorted/zheng_sorted.h5ad")})->matrix;
        const int count = cells->observationCount();
        QVERIFY(!looksUnfiltered(cells->totals(), false) && !looksUnfiltered(cells->totals(), true));
        for (const auto& [usualTotal, seed] : {std::pair(40.0F, 1), {40.0F, 2}, {120.0F, 3}}) {
            const auto droplets = amongSoup(*cells, count, usualTotal, seed);
            QVERIFY(looksUnfiltered(droplets->totals(), usualTotal > 100));
            const std::vector<int> called = callCells(*droplets, Progress());
            const auto kept = std::ranges::lower_bound(called, count) - called.begin();
            qInfo() << "Soup of" << usualTotal << "counts:" << kept << "of" << count << "cells,"
                    << std::ssize(called) - kept << "droplets";
            QVERIFY(kept >= (usualTotal > 100 ? 0.8 : 0.97) * count && std::ssize(called) - kept <= 100);
        }
    }

    void soupAloneHasNoCells()
    {
        REQUIRE_TEST_DATA();
        const auto cells = opened({.path = dataPath("zheng_sorted/zheng_sorted.h5ad")})->matrix;
        QVERIFY(callCells(*amongSoup(*cells, 0, 40, 4), Progress()).size() <= 2);
    }
};

TISSUARY_TEST(CellCallingTest)
#include "CellCallingTest.moc"
