#pragma once

namespace tissuary::annDataKeys {

// Texts in `uns` that name the columns from which a data set is restored.
constexpr char sampleColumn[] = "uns/tissuary/sample_column";
constexpr char idColumn[] = "uns/tissuary/id_column";           ///< The ids, if the row names had to differ.
constexpr char symbolColumn[] = "uns/tissuary/symbol_column";   ///< Likewise for genes.
constexpr char libraryColumn[] = "uns/tissuary/library_column"; ///< Each row's key in `uns/spatial`.

constexpr char simulated[] = "uns/tissuary/simulated"; ///< Present only if the data are.

// Inside a library of `uns/spatial`.
constexpr char sectionName[] = "/metadata/section_name";
constexpr char pitch[] = "/scalefactors/spot_pitch_fullres";
constexpr char diameter[] = "/scalefactors/spot_diameter_fullres";
constexpr char micronsPerPixel[] = "/scalefactors/microns_per_pixel";

} // namespace tissuary::annDataKeys
