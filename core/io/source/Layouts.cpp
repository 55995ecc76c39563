#include "core/io/source/Layouts.h"

#include <array>

namespace tissuary {

std::span<const Layout> layouts()
{
    using enum Layout::Holds;
    static constexpr auto all = std::to_array<Layout>({
        {"Cell Ranger", Output, "(per_sample_)?outs"},
        {"Cell Ranger", NoCounts, ".*molecule_info.*"},
        {"Space Ranger", Output, "binned_outputs"},
        {"Space Ranger", NoCounts, ".*feature_slice.*"},
        {"Space Ranger", SpotPositions, R"(tissue_positions.*\.([ct]sv|txt|parquet))"},
        {"Space Ranger", ScaleFactors, R"(scalefactors_json\.json)"},
        {"Space Ranger", Hires, R"(tissue_hires_image\.(png|jpe?g|tiff?))"},
        {"Space Ranger", Lowres, R"(tissue_lowres_image\.(png|jpe?g|tiff?))"},
        {"Xenium", CellPositions, R"(cells\.(csv|parquet))"},
        {"Space Ranger", CellOutlines, R"(cell_segmentations\.geojson)"},
        {"Space Ranger", NucleusOutlines, R"(nucleus_segmentations\.geojson)"},
        {"Xenium", CellOutlines, R"(cell_boundaries\.(csv|parquet))"},
        {"Xenium", NucleusOutlines, R"(nucleus_boundaries\.(csv|parquet))"},
        {"Xenium", Transcripts, R"(transcripts\.(csv|parquet))"},
        {"MERSCOPE", CellCounts, R"(cell_by_gene(_.*)?\.csv)"},
        {"MERSCOPE", CellPositions, R"(cell_metadata(_.*)?\.csv)"},
        {"MERSCOPE", CellOutlines, R"(.*_micron_space\.parquet)"},
        {"MERSCOPE", Transcripts, R"(detected_transcripts(_.*)?\.(csv|parquet))"},
        {"CosMx", CellCounts, R"(exprMat_file\.csv)"},
        {"CosMx", FieldPositions, R"(metadata_file\.csv)"},
        {"CosMx", CellOutlines, R"(polygons\.csv)"},
        {"CosMx", Transcripts, R"(tx_file\.csv)"},
        {"Slide-seq", PlainCounts, R"((counts|MappedDGEForR)\.([ct]sv|txt|xlsx))"},
        {"Slide-seq", BeadPositions, R"((matched[._])?Bead_?Locations(ForR)?\.([ct]sv|txt|xlsx))"},
        {"ST pipeline", Selection, R"((selection|spot_data.*)\.([ct]sv|txt|xlsx))"},
        {"STARsolo", WayOfCounting, "Gene(Full.*)?"},
        {"Salmon", OneSample, R"(quant\.genes\.sf)", "numreads"},
        {"Salmon", OneSample, R"(quant\.sf)", "numreads"},
        {"kallisto", OneSample, R"((?<!.)abundance\.tsv)", "estcounts"},
        {"RSEM", OneSample, R"(\.genes\.results)", "expectedcount"},
        {"STAR", OneSample, R"(ReadsPerGene\.out\.tab)"},
        {"GDC", OneSample, R"(\.rna_seq\.augmented_star_gene_counts\.tsv)", "unstranded"},
    });
    return all;
}

QString namesOf(Layout::Holds holds)
{
    QStringList names;
    for (const Layout& layout : layouts()) {
        if (layout.holds == holds)
            names << QLatin1StringView(layout.name);
    }
    return u'(' + names.join(u'|') + R"()(\.gz)?)";
}

} // namespace tissuary
