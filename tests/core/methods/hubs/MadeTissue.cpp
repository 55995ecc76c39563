#include "tests/core/methods/hubs/MadeTissue.h"

#include "core/methods/Analyses.h"
#include "core/numerics/Random.h"

#include <Eigen/Core>
#include <algorithm>
#include <numbers>

namespace tissuary::testing {
namespace {

/// Standard normal at each spot, and drawn afresh for each section.
Eigen::ArrayXf smoothField(const std::vector<Section>& sections, double smoothUm, Random& random)
{
    constexpr int waves = 60;
    const auto size = std::ssize(sections.front().observations);
    Eigen::ArrayXf field = Eigen::ArrayXf::Zero(size * std::ssize(sections));
    for (const Section& section : sections) {
        Eigen::ArrayXf x(size);
        Eigen::ArrayXf y(size);
        for (int i = 0; i < size; ++i) {
            x[i] = section.fullResPx[i].x() * *section.umPerFullResPx / smoothUm;
            y[i] = section.fullResPx[i].y() * *section.umPerFullResPx / smoothUm;
        }
        for (int wave = 0; wave < waves; ++wave) {
            const float across = random.normal();
            const float down = random.normal();
            const auto phase = static_cast<float>(2 * std::numbers::pi * random.uniform());
            field.segment(section.observations.front(), size) += ((across * x) + (down * y) + phase).cos();
        }
    }
    return field * std::sqrt(2.0F / waves);
}

/// All lie at the same coordinates, with two pixels to the micron.
std::vector<Section> sectionsOf(const TissueOptions& options, Random& random)
{
    std::vector<Section> sections(options.sections);
    int observation = 0;
    for (Section& section : sections) {
        section.umPerFullResPx = 0.5;
        for (int i = 0; i < options.side * options.side; ++i) {
            const int row = i / options.side;
            QPointF place(i % options.side, row);
            if (options.lattice == Lattice::Hexagons)
                place = {place.x() + (0.5 * (row % 2)), row * std::numbers::sqrt3 / 2};
            if (options.lattice == Lattice::Scattered)
                place = {options.side * random.uniform(), options.side * random.uniform()};
            section.observations.push_back(observation++);
            section.fullResPx.push_back(place * 2 * options.pitchUm);
        }
    }
    return sections;
}

float poisson(double mean, Random& random)
{
    int count = 0;
    double time = -std::log1p(-random.uniform());
    for (; time < mean; ++count)
        time -= std::log1p(-random.uniform());
    return static_cast<float>(count);
}

Column numbersOf(const QString& name, const Eigen::ArrayXf& values)
{
    return Column::ofNumbers(name, {values.begin(), values.end()});
}

} // namespace

MadeTissue::MadeTissue(const TissueOptions& options) : states(std::make_shared<Result>())
{
    Random random(options.seed);
    const std::vector<Section> sections = sectionsOf(options, random);
    const auto field = [&] { return smoothField(sections, options.smoothUm, random); };
    const int perSection = options.side * options.side;
    const int spots = options.sections * perSection;
    Eigen::ArrayXXf shares(spots, options.states);
    const Eigen::ArrayXf common = field();
    for (int state = 0; state < options.states; ++state) {
        const Eigen::ArrayXf own = options.together && state < 2 ? (0.9F * common + 0.436F * field()).eval() : field();
        // The last state is large and varies most, so the shares of all others rise and fall together.
        shares.col(state) = (state == options.states - 1 ? (1 + 1.5F * own).eval() : own).exp();
    }
    shares.colwise() /= shares.rowwise().sum().eval();

    const int genes = (2 * options.pairs) + 1;
    Eigen::MatrixXf profiles = Eigen::MatrixXf::Constant(genes, options.states, 1e-5F);
    DenseRows counts(spots, std::vector<float>(genes));
    const Eigen::ArrayXf depth = (0.4F * field()).exp();
    Eigen::ArrayXf activity;
    for (int gene = 0; gene + 1 < genes; ++gene) {
        profiles(gene, ((gene + 1) / 2) % options.states) = 1e-3F;
        if (gene % 2 == 0)
            pairList += QString("G%1,G%2\n").arg(gene).arg(gene + 1).toUtf8();
        if (gene % 2 == 0 || gene / 2 >= options.plantedPairs)
            activity = field().exp();
        const Eigen::ArrayXf means = (shares.matrix() * profiles.row(gene).transpose()).array() * activity * depth;
        for (int spot = 0; spot < spots; ++spot)
            counts[spot][gene] = poisson(1e3 * options.counts * means[spot], random);
    }
    const Eigen::ArrayXf other = field();
    std::vector<int> hubs(spots);
    std::vector<int> clones(spots);
    std::vector<int> edge(spots);
    std::vector<int> samples(spots);
    for (int spot = 0; spot < spots; ++spot) {
        counts[spot].back() = std::round(1000 * options.counts * depth[spot]);
        shares.row(spot).head(3).maxCoeff(&hubs[spot]);
        clones[spot] = shares(spot, 2) > 0.2F ? 0 : (other[spot] > 0.5F ? 1 : -1);
        edge[spot] = spot % perSection < options.side ? 0 : -1;
        samples[spot] = spot / perSection;
    }
    QStringList names;
    while (names.size() < options.sections)
        names << "Sample " + QString::number(names.size());
    dataset = datasetOf(counts,
                        {Column::ofCategories("clone", clones, {"rich", "apart"}),
                         Column::ofCategories("edge", edge, {"top"}), Column::ofCategories("sample", samples, names)});
    dataset->sections = sections;
    if (options.sections > 1)
        dataset->sampleColumn = "sample";

    Table shareTable;
    Table profileTable{{Column::ofTexts("gene", dataset->features.symbols())}};
    for (int state = 0; state < options.states; ++state) {
        shareTable.columns.push_back(numbersOf('S' + QString::number(state), shares.col(state)));
        profileTable.columns.push_back(numbersOf('S' + QString::number(state), profiles.col(state)));
    }
    const Table hubTable{{Column::ofCategories("hub", hubs, {"H0", "H1", "H2"})}};
    states->pieces = {{.name = "proportions", .title = {}, .kind = Piece::Kind::Shares, .table = shareTable},
                      {.name = "hubs", .title = {}, .kind = Piece::Kind::Columns, .table = hubTable},
                      {.name = "profiles", .title = {}, .table = profileTable}};
    states->layout.shares = "proportions";
    states->layout.groups = "hubs";
    states->layout.profiles = "profiles";
}

Result MadeTissue::run(const QString& command, const QVariantMap& values, int threads) const
{
    return runCommand(command,
                      {.dataset = dataset, .values = values, .threads = threads, .inputs = {{"states", states}}});
}

Result runCommand(const QString& command, const RunRequest& request)
{
    Progress progress;
    return runAnalysis(*findAnalysis(command), request, progress);
}

int rowWith(const Table& table, const QMap<QString, QString>& cells)
{
    for (int row = 0; row < table.rowCount(); ++row) {
        if (std::ranges::all_of(cells.keys(),
                                [&](const QString& name) { return table.column(name).text(row) == cells[name]; }))
            return row;
    }
    return -1;
}

} // namespace tissuary::testing
