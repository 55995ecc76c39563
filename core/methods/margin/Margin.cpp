#include "core/methods/margin/Margin.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/data/genes/TypeNames.h"
#include "core/data/tissue/SectionGeometry.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Sections.h"
#include "core/methods/hubs/Tissue.h"
#include "core/methods/margin/Edge.h"
#include "core/methods/margin/ImmuneBands.h"
#include "core/methods/replicates/Proportions.h"
#include "core/numerics/Significance.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/Workers.h"
#include "core/regions/RegionPieces.h"

namespace tissuary {
namespace {

using namespace margin;

/// The labels or the cell states, with the immune ones also as one.
Composition compositionOf(const AnalysisInput& input)
{
    Composition parts{.types = {Tr::tr("All")},
                      .add = [](int, Eigen::Ref<Eigen::ArrayXd> sums) { return ++sums[0] > 0; }};
    if (input.values.contains("label")) {
        parts = Composition::of(groupsOf(columnNamed(*input.dataset, input.values["label"].toString())));
    } else if (input.states) {
        const auto states = std::make_shared<hubs::States>(*input.states);
        parts = {states->names, [states](int spot, Eigen::Ref<Eigen::ArrayXd> sums) -> bool {
                     sums += states->shares.row(spot).transpose().array().cast<double>();
                     return states->known[spot];
                 }};
    }
    if (parts.types.size() > 300)
        throw InputError(input.dataset->source(), Tr::tr("There are over 300 labels. Choose a column with fewer."));
    return parts;
}

class Measurer {
public:
    Measurer(const AnalysisInput& input, Progress& progress)
        : m_input(input), m_dataset(*input.dataset), m_progress(progress),
          m_workers(input.threads, [&progress] { progress.throwIfCancelled(); }),
          m_width(input.values.value("width", 500).toFloat()), m_parts(compositionOf(input)),
          m_distances(Eigen::VectorXf::Constant(m_dataset.observationCount(), NAN))
    {
    }

    void measure(const Section& section)
    {
        const Edge edge(m_input, section, earlierShape(section), m_workers, m_progress);
        if (!edge.exists()) {
            m_edgeless << section.name;
            return;
        }
        m_progress.advance(0.6);
        m_edges.push_back({.shape = edge.inside(), .className = edgeName(m_input), .section = section.name});
        const std::vector<float> distances = edge.distancesOf(section.fullResPx, m_workers);
        // A revision keeps to the spots of the run.
        const double* scope = m_input.earlier && m_input.values.contains("scope")
                                  ? m_input.earlier->piece("distance").table.columns.front().numbers.data()
                                  : nullptr;
        for (std::size_t at = 0; at < distances.size(); ++at)
            m_distances[section.observations[at]] =
                scope != nullptr && std::isnan(scope[section.observations[at]]) ? NAN : distances[at];
        if (!section.observations.empty())
            m_bands.push_back(bandsOf(section.observations, "sample", section.name));

        const Lattice lattice(edge.tissue().bounds(), m_width / pixelSizeOf(section) / 50, 0, 220);
        std::vector<QPointF> nodes(lattice.size());
        std::ranges::transform(indices(lattice.size()), nodes.begin(),
                               [&lattice](int node) { return lattice.place(node); });
        const std::vector<float> field = edge.distancesOf(nodes, m_workers);
        const Shape inside = edge.inside().intersected(edge.tissue());
        const Shape outside = edge.tissue().subtracted(inside);
        const Shape rim = lattice.shapeAbove(field, -m_width);
        const Shape far = lattice.shapeAbove(field, m_width);
        const std::array zones{inside.subtracted(rim), inside.intersected(rim), outside.subtracted(far),
                               outside.intersected(far)};
        for (int band = 0; band < bandCount; ++band)
            m_zones.push_back({.shape = zones[band].simplified(lattice.step / 20),
                               .className = bandNames()[band],
                               .section = section.name});
        const std::optional<std::vector<QPointF>> nuclei = nucleiOf(section);
        addAreas(section, zones, nuclei);
        if (nuclei) {
            for (const float distance : edge.distancesOf(*nuclei, m_workers))
                ++m_profile[stepOf(distance)].first;
            for (const int node : edge.tissue().pointsInside(nodes))
                m_profile[stepOf(field[node])].second += std::pow(lattice.step * pixelSizeOf(section) / 1000, 2);
        }
    }

    Result report()
    {
        Result result;
        result.title = Tr::tr("Margin of %1").arg(edgeName(m_input));
        const auto add = [&result](const QString& name, const QString& title, Piece::Kind kind, const Table& table) {
            result.pieces.push_back({.name = name, .title = title, .kind = kind, .table = table});
        };
        add("distance", Tr::tr("Negative inside"), Piece::Kind::Columns, {{columnOf("distance", m_distances)}});
        add("bands", Tr::tr("Each band of each sample"), Piece::Kind::Table,
            m_bands.empty() ? rowsOf(bandsOf({}, "sample", {}), {}) : joinedRows(m_bands));
        if (m_edges.empty()) {
            result.finding = Tr::tr("There is no margin: %1 is scattered or absent, or has no tissue beyond its edge.")
                                 .arg(edgeName(m_input));
            result.warnings << result.finding;
            return result;
        }
        if (const QStringList others = otherTumours(); !others.isEmpty())
            result.warnings
                << Tr::tr("These may be tumour too, but count as outside the edge: %1.").arg(someOf(others));
        if (!m_edgeless.isEmpty())
            result.warnings
                << Tr::tr("These sections have no such edge, and are left out: %1.").arg(someOf(m_edgeless));
        add(result.layout.table = "areas", Tr::tr("Area of each band"), Piece::Kind::Table, joinedRows(m_areas));
        std::erase_if(m_zones, [](const Region& zone) { return zone.shape.isEmpty(); });
        result.pieces.push_back(outlinesOf(result.layout.zones = "zones", Tr::tr("Bands"), m_zones));
        result.pieces.push_back(outlinesOf("edge", result.title, m_edges));
        result.finding = Tr::tr("The margin reaches %L1 µm to each side of the edge.").arg(m_width);
        if (!m_profile.empty())
            add("nuclei_density", Tr::tr("Nuclei per mm²"), Piece::Kind::Curve, profile());
        if (m_dataset.observationCount() == 0)
            return result;
        result.layout.values = "distance";
        Column bands = Column::ofCategories("band", std::vector<int>(m_distances.size()), bandNames());
        std::ranges::transform(m_distances, bands.codes.edit().begin(),
                               [this](float distance) { return bandOf(distance); });
        bands.colours = {0xff2166ac, 0xff7fbbdd, 0xfff4a582, 0xffb2182b};
        bands.ordered = true;
        add("band", Tr::tr("Band"), Piece::Kind::Columns, {{bands}});
        add(result.layout.table = "patient_bands", Tr::tr("Each band of each patient"), Piece::Kind::Table,
            byPatient());
        addImmune(result);
        addTest(result);
        return result;
    }

private:
    int bandOf(float distance) const
    {
        return std::isnan(distance)
                   ? -1
                   : static_cast<int>(std::clamp(std::floor(distance / m_width) + 2, 0.0F, bandCount - 1.0F));
    }
    QStringList otherTumours() const
    {
        if (!m_input.values.contains("from") || !m_input.values.contains("region"))
            return {};
        QStringList names = groupsOf(columnNamed(m_dataset, m_input.values["from"].toString())).categories;
        names.removeIf([own = m_input.values["region"].toString()](const QString& name) {
            return name == own || !namesTumour(own) || !namesTumour(name);
        });
        return names;
    }

    int stepOf(float distance) const { return static_cast<int>(std::floor(5 * distance / m_width)); }

    std::optional<Shape> earlierShape(const Section& section) const
    {
        if (!m_input.earlier)
            return std::nullopt;
        const Piece* edges = m_input.earlier->find("edge");
        for (const Region& region : edges != nullptr ? regionsIn(*edges) : std::vector<Region>()) {
            if (region.section == section.name)
                return region.shape;
        }
        return Shape();
    }

    /// Their centres, in full-resolution pixels. Unset unless all of the section was searched.
    std::optional<std::vector<QPointF>> nucleiOf(const Section& section) const
    {
        const ResultPtr given = m_input.results.value("nuclei");
        if (!given)
            return std::nullopt;
        const Table& table = given->pieces.front().table;
        if (!table.has({"x", "y"}, {"x", "y"}))
            throw InputError(given->title, Tr::tr("It has no columns x and y. Name the output folder of nuclei."));
        if (const Piece* summary = given->find("summary");
            summary != nullptr && summary->table.columns.front().text(0) != Tr::tr("All tissue"))
            return std::nullopt;
        const Affine toFullRes = section.scan || !section.originalImagePath.isEmpty()
                                     ? section.originalImageToFullRes
                                     : Affine::scaling(1 / section.imageScale);
        const Column* samples = table.find("sample");
        const std::vector<double>& x = table.column("x").numbers;
        const std::vector<double>& y = table.column("y").numbers;
        std::vector<QPointF> centres;
        for (int row = 0; row < table.rowCount(); ++row) {
            if (std::isfinite(x[row] + y[row]) && (samples == nullptr || samples->text(row) == section.name))
                centres.push_back(toFullRes.map({x[row], y[row]}));
        }
        return centres.empty() ? std::nullopt : std::optional(centres);
    }

    void addAreas(const Section& section, const std::array<Shape, bandCount>& zones,
                  const std::optional<std::vector<QPointF>>& nuclei)
    {
        Eigen::ArrayXf areas(bandCount);
        Eigen::ArrayXf counts(bandCount);
        for (int band = 0; band < bandCount; ++band) {
            areas[band] = static_cast<float>(zones[band].area() * std::pow(pixelSizeOf(section) / 1000, 2));
            counts[band] = nuclei ? static_cast<float>(zones[band].pointsInside(*nuclei).size()) : NAN;
        }
        Table& table = m_areas.emplace_back(
            Table{{Column::ofTexts("band", bandNames()),
                   Column::ofTexts("sample", QStringList(bandCount, section.name)), columnOf("area_mm2", areas)}});
        if (nuclei)
            table.columns.insert(table.columns.end(),
                                 {columnOf("nuclei", counts), columnOf("per_mm2", counts / areas)});
    }

    Table profile() const
    {
        Table table{{Column::ofNumbers("distance", {}), Column::ofNumbers("per_mm2", {})}};
        for (const auto& [step, sums] : m_profile) {
            if (sums.second >= 0.01) {
                table.columns[0].numbers.push_back((step + 0.5) * m_width / 5);
                table.columns[1].numbers.push_back(sums.first / sums.second);
            }
        }
        return table;
    }

    /// A row for each band that holds any of these observations, and each type.
    Table bandsOf(const std::vector<int>& observations, const QString& unit, const QString& name) const
    {
        Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(m_parts.types.size(), bandCount);
        std::array<double, bandCount> counts{};
        std::array<float, bandCount + 1> limits{-m_width, -m_width, 0, m_width, m_width};
        for (const int observation : observations) {
            if (const float distance = m_distances[observation];
                !std::isnan(distance) && m_parts.add(observation, sums.col(bandOf(distance)))) {
                ++counts[bandOf(distance)];
                limits.front() = std::min(limits.front(), std::floor(distance));
                limits.back() = std::max(limits.back(), std::floor(distance) + 1);
            }
        }
        std::vector<std::pair<int, int>> rows;
        for (int type = 0; type < m_parts.types.size(); ++type) {
            for (int band = 0; band < bandCount; ++band) {
                if (counts[band] > 0)
                    rows.emplace_back(band, type);
            }
        }
        using Row = std::pair<int, int>;
        return {{columnOf(unit, rows, [&](Row) { return name; }),
                 columnOf("from", rows, [&](Row row) { return limits[row.first]; }),
                 columnOf("to", rows, [&](Row row) { return limits[row.first + 1]; }),
                 columnOf("name", rows, [&](Row row) { return m_parts.types[row.second]; }),
                 columnOf("share", rows, [&](Row row) { return sums(row.second, row.first) / counts[row.first]; }),
                 columnOf("band", rows, [](Row row) { return bandNames()[row.first]; }),
                 columnOf("count", rows, [&](Row row) { return counts[row.first]; })}};
    }

    Column patients() const
    {
        const Column* named = replicateColumn(m_dataset);
        return named != nullptr ? groupsOf(*named)
                                : Column::ofCategories({}, std::vector<int>(m_distances.size()), {m_dataset.name});
    }

    Table byPatient() const
    {
        const Column patients = this->patients();
        std::vector<Table> tables{bandsOf({}, "patient", {})};
        for (const std::vector<int>& own : membersOf(patients.codes, static_cast<int>(patients.categories.size())))
            tables.push_back(bandsOf(own, "patient", patients.categories[std::ssize(tables) - 1]));
        const Table all = joinedRows(tables);
        return {
            {all.column("name"), all.column("patient"), all.column("band"), all.column("share"), all.column("count")}};
    }

    void addImmune(Result& result) const
    {
        Eigen::ArrayXd chosen(m_parts.types.size());
        std::ranges::transform(m_parts.types, chosen.begin(), namesImmuneCells);
        if (chosen.sum() == 0)
            return;
        Eigen::VectorXf shares(m_distances.size());
        Eigen::ArrayXd parts(chosen.size());
        const Column units = patients();
        ImmuneBands bands(units.categories);
        for (int observation = 0; observation < shares.size(); ++observation) {
            shares[observation] =
                m_parts.add(observation, parts.setZero()) ? static_cast<float>((parts * chosen).sum()) : NAN;
            if (const int unit = units.codes[observation];
                unit >= 0 && !std::isnan(shares[observation] + m_distances[observation]))
                bands.add(unit, bandOf(m_distances[observation]), shares[observation]);
        }
        result.pieces.push_back({.name = "immune",
                                 .title = Tr::tr("share"),
                                 .kind = Piece::Kind::Columns,
                                 .table = {{columnOf("immune", shares)}}});
        if (chosen.sum() > 1)
            bands.prependTotals(result);
        bands.describe(result);
    }

    /// Outside against inside, if there are patients enough.
    void addTest(Result& result) const
    {
        auto sided = std::make_shared<Dataset>(m_dataset);
        Column side = Column::ofCategories(freeName(sided->annotations, "side"), std::vector<int>(m_distances.size()),
                                           {"inside", "outside"});
        std::ranges::transform(m_distances, side.codes.edit().begin(),
                               [this](float distance) { return std::isnan(distance) ? -1 : bandOf(distance) / 2; });
        sided->annotations.columns.push_back(side);
        if (m_edges.size() < 2 || m_parts.types.size() < 2)
            return;
        try {
            const Proportions found(
                {.dataset = sided, .values = {{"by", side.name}, {"a", "outside"}, {"b", "inside"}}, .geneSets = {}},
                m_parts, result.warnings);
            result.pieces.push_back({.name = "sides",
                                     .title = Tr::tr("Outside against inside: %1").arg(found.method),
                                     .table = found.tests});
            std::array<QStringList, 2> richer;
            for (int row = 0; row < found.tests.rowCount(); ++row) {
                if (found.tests.column("p_adjusted").numbers[row] < significantP)
                    richer[found.tests.column("t").numbers[row] > 0 ? 1 : 0] << found.tests.columns.front().text(row);
            }
            if (!richer[0].isEmpty())
                result.finding +=
                    u' ' + Tr::tr("Commoner inside, at an adjusted P below 0.05: %1.").arg(someOf(richer[0]));
            if (!richer[1].isEmpty())
                result.finding +=
                    u' ' + Tr::tr("Commoner outside, at an adjusted P below 0.05: %1.").arg(someOf(richer[1]));
            if (richer[0].isEmpty() && richer[1].isEmpty())
                result.finding += u' ' + Tr::tr("No type differs significantly between inside and outside.");
        } catch (const InputError&) {
            result.warnings << Tr::tr("There are too few patients with an edge to test inside against outside.");
        }
    }

    const AnalysisInput& m_input;
    const Dataset& m_dataset;
    Progress& m_progress;
    Workers m_workers;
    float m_width;
    Composition m_parts;
    Eigen::VectorXf m_distances;
    QStringList m_edgeless;
    std::vector<Region> m_edges;
    std::vector<Region> m_zones;
    std::vector<Table> m_bands;
    std::vector<Table> m_areas;
    std::map<int, std::pair<double, double>> m_profile; ///< Nuclei and square millimetres, by step of distance.
};

Result run(const AnalysisInput& input, Progress& progress)
{
    if (edgeName(input).isEmpty())
        throw InputError(
            input.dataset->source(),
            Tr::tr(
                "Nothing says where the edge is. Choose a group (--from and --region), or outline the tumour (--regions)."));
    Measurer measurer(input, progress);
    const std::vector<Section>& sections = input.dataset->sections;
    for (const Section& section : sections) {
        progress.beginStage(Tr::tr("Measuring from the edge"),
                            static_cast<double>(&section - sections.data() + 1) / static_cast<double>(sections.size()));
        measurer.measure(section);
    }
    return measurer.report();
}

} // namespace

Analysis marginAnalysis()
{
    using enum Parameter::Type;
    std::vector<Parameter> parameters = edgeParameters(true);
    parameters.insert(parameters.end(),
                      {{.name = "width",
                        .label = Tr::tr("Width of a margin (µm)"),
                        .help = Tr::tr("Of the inner and of the outer margin. Its lines can be dragged on the tissue."),
                        .type = Number,
                        .defaultValue = 500.0,
                        .minimum = 5,
                        .maximum = 20000,
                        .revisable = true},
                       {.name = "label",
                        .label = Tr::tr("Cell types"),
                        .help = Tr::tr("The labels to count in each band."),
                        .type = Column,
                        .unsetLabel = Tr::tr("The cell states"),
                        .revisable = true,
                        .usual = Parameter::Usual::Types},
                       {.name = "nuclei",
                        .label = Tr::tr("Nuclei"),
                        .help = Tr::tr("The output folder of nuclei, for their density."),
                        .type = EarlierResult,
                        .advanced = true,
                        .revisable = true,
                        .pieces = {"nuclei", "summary"}},
                       hubs::statesParameter(false)});
    parameters.back().revisable = true;
    return {
        .command = "margin",
        .title = Tr::tr("Measure the margin"),
        .method = {},
        .verb = Tr::tr("Measure"),
        .summary = Tr::tr(
            "Gives each spot or cell its distance from the edge of a tumour, and says what lies in the core, the margins and the stroma."),
        .parameters = parameters,
        .outputs = {"distance", "bands"},
        .presentation =
            {.page = "margin.md",
             .citation = Tr::tr(
                 "The margin is centred on the edge, as in Hendry et al. (Advances in Anatomic Pathology 24, 235, 2017). Inside and outside are compared within patients, with P adjusted by Benjamini and Hochberg's method."),
             .tabs = {{.id = "slideMargin",
                       .title = Tr::tr("Margin"),
                       .layout = across({view("tissue"), down({viewOf("curve", "nuclei_density"), view("table")})},
                                        {6000, 4000}),
                       .piece = "nuclei_density",
                       .kind = DataKind::Slide},
                      {.id = "outlineMargin",
                       .title = Tr::tr("Margin"),
                       .layout = across({view("tissue"), view("table")}, {6000, 4000}),
                       .kind = DataKind::Slide},
                      {.id = "margin",
                       .title = Tr::tr("Margin"),
                       .layout =
                           across({view("tissue"), down({view("trends", {{"along", "fitted:margin/distance/distance"},
                                                                         {"of", "fitted:margin/immune/immune"}}),
                                                         view("table")},
                                                        {5600, 4400})})}},
             .stepsTitle = Tr::tr("&Margin"),
             .steps = {{.id = "adjustMargin", .title = Tr::tr("&Width and cell types…")},
                       {.id = "adoptBands",
                        .title = Tr::tr("Make &regions of the bands"),
                        .does = NextStep::Does::Adopt,
                        .piece = "zones"}},
             .columns = {{"distance/distance", Tr::tr("Distance from the edge (µm)")},
                         {"*/band", Tr::tr("Band")},
                         {"immune/*", Tr::tr("Immune cells")},
                         {"from", Tr::tr("From (µm)")},
                         {"to", Tr::tr("To (µm)")},
                         {"patient", Tr::tr("Patient")},
                         {"count", Tr::tr("Spots or cells")},
                         {"area_mm2", Tr::tr("Area (mm²)")},
                         {"nuclei", Tr::tr("Nuclei")},
                         {"per_mm2", Tr::tr("Per mm²")},
                         {"share_a", Tr::tr("Outside")},
                         {"share_b", Tr::tr("Inside")},
                         {"nuclei_density/distance", Tr::tr("Distance from the edge (µm)")}},
             .onRegion = Tr::tr("Measure its margin")},
        .kinds = {DataKind::Spots, DataKind::CellsInTissue, DataKind::Slide},
        .run = run,
        .revise = run,
        .needsGenes = false};
}

} // namespace tissuary
