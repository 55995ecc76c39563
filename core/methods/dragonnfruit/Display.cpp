#include "core/methods/dragonnfruit/Display.h"

#include "core/data/Tr.h"

namespace tissuary::dragonnfruit {

Presentation presentation()
{
    const QString clock = "fitted:regulation/clock/clock";
    const auto cells = [](const QString& colours) {
        return view("embedding", {{"map", "regulation/umap"}, {"colours", colours}, {"names", "none"}});
    };
    return {.page = "chromatin.md",
            .citation =
                Tr::tr("It follows DragoNNFruit, and ChromBPNet (Pampari et al., doi:10.1101/2024.12.25.630221)."),
            .firstFor = {DataKind::Fragments},
            .tabs = {{.id = "locus",
                      .title = Tr::tr("Locus"),
                      .layout = across({down({cells({}), viewOf("table", "loci")}),
                                        down({view("locus"), view("attributions")}, {5800, 4200})},
                                       {3700, 6300}),
                      .piece = "umap",
                      .replaces = "cells"},
                     {.id = "bulkLocus",
                      .title = Tr::tr("Locus"),
                      .layout = down({view("locus"), across({viewOf("table", "sites"), viewOf("table", "loci"),
                                                             viewOf("points", "held_out")})},
                                     {5500, 4500})},
                     {.id = "motifs",
                      .title = Tr::tr("Motifs"),
                      .layout = down({across({cells({}), viewOf("table", "motifs")}),
                                      across({viewOf("curve", "footprints"), viewOf("curve", "spacing")})}),
                      .piece = "motifs"},
                     {.id = "clock",
                      .title = Tr::tr("Clock"),
                      .layout =
                          down({across({view("scatter", {{"follows", "y"}, {"x", clock}}),
                                        view("scatter", {{"x", "fitted:regulation/clock/pseudotime"}, {"y", clock}})}),
                                across({viewOf("table", "sites"), cells(clock)})}),
                      .piece = "clock"},
                     {.id = "heldOut",
                      .title = Tr::tr("Held out"),
                      .layout = down({across({viewOf("points", "held_out"), cells("fitted:regulation/baseline/gain")}),
                                      across({viewOf("table", "accuracy"), view("curve")})},
                                     {6000, 4000}),
                      .piece = "accuracy"}},
            .stepsTitle = Tr::tr("&Ask the model"),
            .steps = {{.id = "askLocus", .title = Tr::tr("A &locus, variant or deletion…"), .piece = "locus"},
                      {.id = "resumeTraining",
                       .title = Tr::tr("&Resume training"),
                       .does = NextStep::Does::Resume,
                       .piece = "locus",
                       .values = {{"stop-after", {}}},
                       .parameters = {"resume"}}},
            .plots = {{"observed", "predicted", {}, true, true}},
            .columns = {{"attribution", Tr::tr("Attribution")},
                        {"base", Tr::tr("Base")},
                        {"change", Tr::tr("Change"), Column::Refers::Variable},
                        {"chrom", Tr::tr("Chromosome")},
                        {"clarity", Tr::tr("Clarity")},
                        {"clock", Tr::tr("Clock")},
                        {"consensus", Tr::tr("Consensus")},
                        {"count_r", Tr::tr("Count r")},
                        {"dynamic_r", Tr::tr("Dynamic r")},
                        {"each_alone", Tr::tr("sum of each alone")},
                        {"end", Tr::tr("End")},
                        {"file", Tr::tr("File")},
                        {"from_motif", Tr::tr("Bases from the motif")},
                        {"gap", Tr::tr("Bases between them")},
                        {"greatest", Tr::tr("Greatest")},
                        {"held_out", Tr::tr("Held out")},
                        {"least", Tr::tr("Least")},
                        {"locus", Tr::tr("Locus"), Column::Refers::Setting},
                        {"motif", Tr::tr("Motif"), Column::Refers::Variable},
                        {"mutagenesis", Tr::tr("Mutagenesis")},
                        {"nats", Tr::tr("Nats an insertion")},
                        {"nearest", Tr::tr("Nearest"), Column::Refers::Observation},
                        {"offset", Tr::tr("Offset")},
                        {"position", Tr::tr("Position")},
                        {"range", Tr::tr("Range")},
                        {"site", Tr::tr("Site"), Column::Refers::Variable},
                        {"start", Tr::tr("Start")},
                        {"strand", Tr::tr("Strand")},
                        {"together", Tr::tr("together")},
                        {"unbiased", Tr::tr("Without bias")},
                        {"*/pseudotime", Tr::tr("Global pseudotime")},
                        {"*/clock", Tr::tr("Local clock")},
                        {"*/gain", Tr::tr("Gain over clusters (nats)")},
                        {"*/baseline_cluster", Tr::tr("Clusters of the baseline")},
                        {"utilisation/*", Tr::tr("Use of site %1")},
                        {"activity/*", Tr::tr("Activity of %1")}}};
}

} // namespace tissuary::dragonnfruit
