add_library(tissuary_data STATIC
    Columns.cpp
    Dataset.cpp
    Description.cpp
    Features.cpp
    genes/Catalogue.cpp
    genes/Panels.cpp
    genes/SharedGenes.cpp
    genes/TypeNames.cpp
    Groups.cpp
    matrix/Matrix.cpp
    Memory.cpp
    Merge.cpp
    Progress.cpp
    pieces/Renaming.cpp
    Result.cpp
    tissue/Outlines.cpp
    tissue/SectionGeometry.cpp
    Slide.cpp
    matrix/Spill.cpp
    matrix/Sums.cpp
    Subset.cpp
    Table.cpp
    Times.cpp
    matrix/Transposer.cpp
    pieces/Bands.cpp
    pieces/GenomeMap.cpp
    pieces/LocusTracks.cpp
    pieces/StateNetwork.cpp
    pieces/SlotTensor.cpp
)
target_link_libraries(tissuary_data PUBLIC Qt6::Core)
# Their loops pass over every value that is read, and GCC vectorises them only at this level.
set_source_files_properties(matrix/Matrix.cpp matrix/Transposer.cpp PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-O3>")

# Made once for all presets, and again when the script or its list changes.
set(genes "${PROJECT_SOURCE_DIR}/build/genes")
set(geneScript "${PROJECT_SOURCE_DIR}/packaging/gene-names.sh")
set(antibodies "${PROJECT_SOURCE_DIR}/resources/genes/antibodies.tsv")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${geneScript}" "${antibodies}")
if("${geneScript}" IS_NEWER_THAN "${genes}/names.tsv" OR "${antibodies}" IS_NEWER_THAN "${genes}/names.tsv")
    execute_process(COMMAND "${geneScript}" "${genes}")
endif()
if(EXISTS "${genes}/names.tsv")
    qt_add_resources(tissuary_data genes PREFIX /genes BASE "${genes}" FILES "${genes}/names.tsv" "${genes}/go-process.gmt")
else()
    message(WARNING "Debian's gene tables could not be fetched. This build will know no aliases, ids or Gene Ontology.")
endif()
