#pragma once

#include "core/io/Open.h"

namespace tissuary {

/// What one file of a sample, or one column or row of its table, is taken to be.
struct SurveyedPart {
    enum class Kind : std::uint8_t { File, Column, Row };
    enum class Role : std::uint8_t { Values, Names, Annotation, Positions, ScaleFactors, Image, LeftOut };

    Kind kind = Kind::File;
    QString name;
    Role role = Role::Values;
    QString reason{};         ///< A sentence, or empty.
    bool correctable = false; ///< A column of numbers, which `OpenOptions::columns` can take or leave.

    /// Stable and untranslated.
    QString kindKey() const;
    QString roleKey() const;
    /// For the user.
    QString title() const;
    QString roleTitle() const;
};

/// What the readers follow for one sample.
struct SampleSurvey {
    QString name{};
    std::optional<GenesIn> genesIn{}; ///< Of a table.
    std::vector<SurveyedPart> parts{};
};

/// The survey of one input, from the first rows of its tables. Empty for an archive, which would have to be unpacked,
/// and for a sheet of samples. Throws InputError or Cancelled.
Survey surveyInput(const OpenOptions& options, Progress& progress);

} // namespace tissuary
