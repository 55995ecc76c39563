#include "core/io/GeneSetReader.h"
#include "core/io/Open.h"
#include "core/simulate/TumourSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <numeric>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

SimulatedTumour simulated(const TumourOptions& options)
{
    Progress progress;
    return simulateTumour(options, progress);
}

double correlation(const std::vector<double>& a, const std::vector<double>& b)
{
    const auto covariance = [](const std::vector<double>& x, const std::vector<double>& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0) -
               (std::reduce(x.begin(), x.end()) * std::reduce(y.begin(), y.end()) / static_cast<double>(x.size()));
    };
    return covariance(a, b) / std::sqrt(covariance(a, a) * covariance(b, b));
}

/// The mean red of the picture under each spot.
std::vector<double> redUnderSpots(const Section& section)
{
    std::vector<double> red;
    for (const QPointF fullResPx : section.fullResPx) {
        const QPoint centre = (fullResPx * section.imageScale).toPoint();
        double sum = 0;
        for (int i = 0; i < 21 * 21; ++i) {
            const QPoint px = centre + QPoint((i % 21) - 10, (i / 21) - 10);
            sum += section.image->rgb.at(((px.y() * section.image->width) + px.x()) * 3);
        }
        red.push_back(sum / (21 * 21));
    }
    return red;
}

} // namespace

class TumourTest : public QObject {
    Q_OBJECT

    SimulatedTumour m_tumour;

private slots:
    void initTestCase() { m_tumour = simulated({.spots = 700}); }

    void markersFollowTheTruth()
    {
        const Dataset& dataset = *m_tumour.dataset;
        QVERIFY(dataset.simulated);
        QCOMPARE(classifyValues(*dataset.matrix), ValueKind::Whole);
        QCOMPARE(QStringList(dataset.features.symbols()).removeDuplicates(), 0);
        for (const GeneSet& set : m_tumour.markers.sets) {
            std::vector<double> score(700);
            for (const QString& gene : set.genes) {
                const std::vector<float> values = dataset.matrix->featureValues(dataset.features.find(gene).value());
                for (int spot = 0; spot < 700; ++spot)
                    score[spot] += values[spot] / dataset.matrix->totals()[spot];
            }
            const std::vector<double>& truth = m_tumour.truth.column(set.name).numbers;
            QVERIFY2(correlation(score, truth) > 0.85 && std::ranges::max(truth) > 0.2, qPrintable(set.name));
        }
    }

    void pictureFollowsTheTruth()
    {
        const std::vector<double> red = redUnderSpots(m_tumour.dataset->sections.at(0));
        QVERIFY(correlation(red, m_tumour.truth.column("Epithelial/tumour").numbers) < -0.4);
        QVERIFY(correlation(red, m_tumour.truth.column("Adipocytes").numbers) > 0.3);
    }

    void anySeedGivesWholeShares()
    {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const int spots = TumourOptions::fewestSpots + (static_cast<int>(seed) * 7);
            const SimulatedTumour tumour = simulated({.spots = spots, .seed = seed});
            QCOMPARE(tumour.dataset->positionCount(), spots);
            QCOMPARE(std::ssize(redUnderSpots(tumour.dataset->sections[0])), spots);
            for (int spot = 0; spot < spots; ++spot) {
                double sum = 0;
                for (const Column& column : tumour.truth.columns)
                    sum += column.numbers.at(spot);
                QCOMPARE(sum, 1.0);
            }
        }
        VERIFY_REFUSED(simulated({.spots = 3}), "from 50 to");
    }

    void onlyTheSeedMatters()
    {
        const DatasetPtr one = simulated({.spots = 80, .threads = 1}).dataset;
        const DatasetPtr three = simulated({.spots = 80, .threads = 3}).dataset;
        QCOMPARE(one->matrix->totals(), three->matrix->totals());
        QVERIFY(one->sections[0].image->rgb == three->sections[0].image->rgb);
        QVERIFY(one->matrix->totals() != simulated({.spots = 80, .seed = 2}).dataset->matrix->totals());
    }

    void folderReadsBackAsVisium()
    {
        const Scratch scratch;
        Progress progress;
        writeTumour(m_tumour, scratch.path(), progress);
        const DatasetPtr read = openDataset({.path = scratch.path()}, progress);
        const Dataset& made = *m_tumour.dataset;
        QVERIFY(read->simulated);
        QCOMPARE(read->ids, made.ids);
        QCOMPARE(read->matrix->featureValues(3), made.matrix->featureValues(3));
        QCOMPARE(read->sections.at(0).fullResPx, made.sections[0].fullResPx);
        QCOMPARE(read->sections[0].umPerFullResPx, made.sections[0].umPerFullResPx);
        QCOMPARE(redUnderSpots(read->sections[0]), redUnderSpots(made.sections[0]));
        QCOMPARE(readGeneSets(scratch.path("markers.csv")).sets.back().genes, m_tumour.markers.sets.back().genes);
    }

    void realDataAreNotReplaced()
    {
        const Scratch scratch;
        scratch.write("filtered_feature_bc_matrix.h5", "real");
        VERIFY_REFUSED(writeTumour(m_tumour, scratch.path(), Progress()), "would be replaced");
        QCOMPARE(scratch.read("filtered_feature_bc_matrix.h5"), "real");
    }
};

TISSUARY_TEST(TumourTest)
#include "TumourTest.moc"
