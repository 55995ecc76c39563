#pragma once

#include "core/io/Open.h"

namespace tissuary {

/// Something about an input that the user can choose, such as a layer, a bin size or a genome.
struct OpenChoice {
    struct Option {
        QString value;
        QString label;
    };

    QString OpenOptions::* setting = nullptr;
    QString label;
    QString help;
    std::vector<Option> options; ///< The first is the one that is taken unasked.
    bool worthAsking = false;    ///< No option is plainly the right one.
};

/// What a quick look at a path shows.
struct Inspection {
    enum class Kind : std::uint8_t {
        Data,       ///< Expression values in any form but a table.
        CountTable, ///< This and the rest are tables, told apart by a guess that the user may overrule.
        Annotations,
        SampleSheet,
        GeneAliases, ///< HGNC's table of old symbols and aliases, or a GTF file.
        GeneSets,
        TimeCourse,
    };

    Kind kind = Kind::Data;
    std::vector<OpenChoice> choices;
    std::vector<QStringList> preview; ///< Of a table: the header and the first rows, lined up, cut to 12 columns.
    GenesIn genesIn = GenesIn::Rows;  ///< The guess for a table, were it one of counts.
    bool genesInIsSure = true;
};

/// Throws InputError if the path is nothing that can be opened, or Cancelled.
Inspection inspect(const QString& path, Progress& progress);

} // namespace tissuary
