#include "core/methods/clones/Clones.h"

#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/expression/Moments.h"
#include "core/methods/clones/Report.h"
#include "core/methods/common/Footprint.h"
#include "core/methods/common/Phenotypes.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"

namespace tissuary {
namespace {

using namespace clones;

constexpr std::size_t fewestOfPatient = 30;

/// Each patient has changes of their own. Cells of no patient, and patients with few, are taken together.
std::vector<Tumour> tumoursOf(const Dataset& dataset, const std::vector<int>& cells)
{
    const Column* named = designColumn(dataset, DesignRole::Patient);
    named = named != nullptr ? named : dataset.samples();
    const Column patients = named != nullptr ? groupsAmong(dataset, named->name, cells) : Column();
    std::vector<Tumour> tumours;
    std::vector<int> rest = cells;
    for (int code = 0;
         const std::vector<int>& own : membersOf(patients.codes, static_cast<int>(patients.categories.size()))) {
        if (own.size() >= fewestOfPatient) {
            tumours.push_back({.name = patients.categories[code], .cells = picked(cells, own)});
            std::erase_if(rest, [&](int cell) { return std::ranges::binary_search(tumours.back().cells, cell); });
        }
        ++code;
    }
    if (tumours.empty() || rest.size() >= fewestOfPatient)
        tumours.push_back({.name = tumours.empty() ? dataset.name : Tr::tr("the rest"), .cells = rest});
    return tumours;
}

/// Gives it those observations as its normal cells.
void adopt(Tumour& tumour, const std::vector<int>& normal)
{
    std::vector<int> all;
    std::ranges::set_union(tumour.cells, normal, std::back_inserter(all));
    tumour = {.name = tumour.name, .cells = all};
    for (const int cell : normal)
        tumour.normal.push_back(static_cast<int>(std::ranges::lower_bound(all, cell) - all.begin()));
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    requireUnscaled(dataset, Tr::tr("inferring copy number"));
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    QStringList warnings;
    const std::vector<int> cells = filledCells(dataset, warnings);
    progress.beginStage(Tr::tr("Placing the genes"), 0.1);
    const Genome genome(input,
                        momentsOf(
                            *dataset.matrix, Random(1).sample(cells, 5000), [](SparseRow&) {}, workers, unwatched)
                            .detected(),
                        progress);
    std::vector<Tumour> tumours = tumoursOf(dataset, cells);
    const Column labels =
        input.values.contains("normal") ? groupsOf(columnNamed(dataset, input.values["label"].toString())) : Column();
    std::vector<int> borrowed;
    for (Tumour& tumour : tumours) {
        progress.beginStage(
            Tr::tr("Comparing along the genome"),
            0.1 + (0.8 * static_cast<double>(&tumour - tumours.data() + 1) / static_cast<double>(tumours.size())));
        std::vector<int> own = labels.size() > 0 ? tumour.cells : std::vector<int>();
        std::erase_if(own, [&](int cell) { return labels.text(cell) != input.values["normal"].toString(); });
        adopt(tumour, own);
        judge(tumour, dataset, genome, input.seed, workers, progress.checkpoint());
        std::ranges::copy(picked(tumour.cells, tumour.normal), std::back_inserter(borrowed));
    }
    // A patient with no normal cells is compared with those of the others. Spots would bring their tumours along.
    std::ranges::sort(borrowed);
    progress.beginStage(Tr::tr("Comparing along the genome"), 1);
    for (Tumour& tumour :
         std::ranges::stable_partition(tumours, [](const Tumour& each) { return !each.normal.empty(); })) {
        if (borrowed.empty() || dataset.kind() == DataKind::Spots)
            break;
        adopt(tumour, Random(input.seed).sample(borrowed, 1000));
        judge(tumour, dataset, genome, input.seed, workers, progress.checkpoint());
        warnings << Tr::tr("%1 has no normal cells, and is compared with those of the others.").arg(tumour.name);
    }
    Result result = report(input, genome, tumours);
    result.warnings << warnings;
    return result;
}

} // namespace

Analysis clonesAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "clones",
        .title = Tr::tr("Find malignant cells and clones"),
        .method = {},
        .verb = Tr::tr("Find"),
        .summary = Tr::tr(
            "Infers copy number along the genome, and from it which cells or spots are aneuploid, and their clones."),
        .parameters =
            {{.name = "label",
              .label = Tr::tr("Labels"),
              .help =
                  Tr::tr("Cell types or hubs. Each gets its aneuploid share, and a copy names those cells malignant."),
              .type = Column,
              .unsetLabel = Tr::tr("None")},
             {.name = "normal",
              .label = Tr::tr("Normal cells"),
              .help = Tr::tr(
                  "A label that is known to be normal. Left unset, immune and stromal cells are found by their markers."),
              .type = Level,
              .unsetLabel = Tr::tr("Find them"),
              .levelOf = {"label"}},
             {.name = "gene-positions",
              .label = Tr::tr("Positions of genes"),
              .help = Tr::tr("For another species than human: a table of gene, chromosome, start and end."),
              .type = File,
              .advanced = true}},
        .outputs = {"clones"},
        .presentation =
            {.page = "clones.md",
             .citation = Tr::tr(
                 "Copy number is inferred from expression averaged along the genome, after Tirosh et al. (Science 352, 189, 2016)."),
             .tabs = {{.id = "clones",
                       .title = Tr::tr("Clones"),
                       .layout =
                           across({view("genome"), down({view("place"), view("table")}, {7000, 3000})}, {6200, 3800}),
                       .piece = "clone_changes"},
                      {.id = "noClones",
                       .title = Tr::tr("Clones"),
                       .layout = across({view("genome"), view("place")}, {6200, 3800}),
                       .piece = "genome"}},
             .columns = {{"clones/score", Tr::tr("Aneuploidy score")},
                         {"*/aneuploid", Tr::tr("Aneuploid")},
                         {"*/clone", Tr::tr("Clone")},
                         {"calls/*", Tr::tr("Copy number")},
                         {"arm", Tr::tr("Arm")},
                         {"change", Tr::tr("Change")},
                         {"gains", Tr::tr("Gains")},
                         {"losses", Tr::tr("Losses")},
                         {"count", Tr::tr("Spots or cells")}}},
        .kinds = {DataKind::Spots, DataKind::CellsInTissue, DataKind::Cells},
        .run = run,
        .memory = Footprint{.perObservation = 1000, .perStoredValue = 16}};
}

} // namespace tissuary
