#pragma once

#include "widgets/document/Document.h"

namespace tissuary {

/// What a data set is and what was found in it, to be read by someone who has no Tissuary.
struct Report {
    struct Chapter {
        QString title;
        QString lead{};
        QStringList paragraphs{};
        QStringList warnings{};

        int panels = 0; ///< How many of the figure's are its own, after those of the earlier chapters.
    };

    Figure figure; ///< It has the report's name, and the panels of all the chapters.
    std::vector<Chapter> chapters{};
};

/// Each result is shown as it was when it arrived, with the names that it has now.
Report reportOf(const DataEntry& entry, const Appearance& appearance);

/// Gives an empty figure the four panels of the report that say most, or as many as there are.
void showResultsIn(Figure& figure, const DataEntry& entry, const Appearance& appearance);

} // namespace tissuary
