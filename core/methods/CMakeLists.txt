# What a method needs in order to declare itself.
add_library(tissuary_analysis STATIC Analysis.cpp Presentation.cpp)
target_link_libraries(tissuary_analysis PUBLIC tissuary_data)

add_subdirectory(common)
add_subdirectory(replicates)
add_subdirectory(a2sign)
add_subdirectory(abundance)
add_subdirectory(annotate)
add_subdirectory(biomarkers)
add_subdirectory(branches)
add_subdirectory(celligner)
add_subdirectory(clones)
add_subdirectory(cluster)
add_subdirectory(compare)
add_subdirectory(decipher)
add_subdirectory(diisco)
add_subdirectory(diversity)
add_subdirectory(dragonnfruit)
add_subdirectory(enrich)
add_subdirectory(hubs)
add_subdirectory(margin)
add_subdirectory(nsforest)
add_subdirectory(nuclei)
add_subdirectory(starfysh)

# The list of analyses, and running one.
add_library(tissuary_methods STATIC Analyses.cpp Finding.cpp Input.cpp Questions.cpp Rerun.cpp Run.cpp SharedPanel.cpp)
target_link_libraries(tissuary_methods PRIVATE tissuary_io tissuary_numerics tissuary_regions)
target_compile_definitions(tissuary_methods PRIVATE TISSUARY_VERSION="${PROJECT_VERSION}")
target_link_libraries(tissuary_methods PUBLIC tissuary_analysis PRIVATE
    tissuary_a2sign tissuary_abundance tissuary_annotate tissuary_biomarkers tissuary_branches tissuary_celligner
    tissuary_clones tissuary_cluster tissuary_compare tissuary_decipher tissuary_diisco tissuary_diversity
    tissuary_dragonnfruit tissuary_enrich tissuary_hubs tissuary_margin tissuary_nsforest tissuary_nuclei tissuary_starfysh
)
