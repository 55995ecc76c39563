#pragma once

#include "widgets/document/Appearance.h"
#include "widgets/document/DataEntry.h"
#include <QJsonObject>

namespace tissuary {

/// A publisher's rules.
struct Journal {
    QString name;
    std::vector<double> widthsMm{183};
    double mostHeightMm = 170;
    QString font = "Arial";
    double leastPt = 5;
    double mostPt = 7;
    double letterPt = 8;
    bool capitals = false;
    double leastLinePt = 0.25;
    int dpi = 450;
};

/// A view as it was sent to a figure. It is drawn afresh from its data set each time.
struct FigurePanel {
    /// Text, with an arrow unless the two points are one. They are shares of the panel's width and height.
    struct Note {
        QString text;
        QPointF at;
        QPointF tip;
    };
    enum class Points : std::uint8_t { Automatic, Vectors, Pixels };

    DatasetPtr dataset; ///< Or an earlier form of it. Null if it has left the project.
    QJsonObject view;   ///< As ViewCard::state gives it.
    QString colouring;  ///< A variable's key.
    Appearance appearance{};
    QSize shownPx{}; ///< The view's size on screen, for which its cameras were set.

    QString list{}; ///< The gene list that was current.
    Selection selection{};
    std::optional<double> cursor{};
    ChosenEdge edge{};
    /// The results that it shows, as DataEntry::showable gave them. It keeps them when they are revised or removed, and
    /// follows only their names and colours. Unset, it follows the data set.
    std::optional<std::vector<ResultEntry>> results{};
    std::optional<QualityLimits> limits{}; ///< Likewise.
    /// What `list` held. Unset, the list is taken as it is now.
    std::optional<QStringList> genes{};

    QString title{}; ///< If it is empty, the view gives one.
    int span = 1;
    /// Unset, it is as high as the figure's rows, or higher if its text would otherwise not fit.
    std::optional<double> heightMm{};
    bool boxed = true; ///< If it is a close-up of an earlier panel, it is boxed there.
    Points points = Points::Automatic;
    std::vector<Note> notes{};
};

/// Panels on a grid, which they fill row by row.
struct Figure {
    QString name;
    Journal journal{};
    double widthMm = journal.widthsMm.front();
    double rowMm = 50; ///< The height of a panel, without its title and legend.
    int columns = 2;
    double textPt = journal.mostPt;
    int dpi = journal.dpi;
    bool sharedLegends = true;
    std::vector<FigurePanel> panels{};

    /// Views draw their usual text at 12 pixels, which this makes `textPt`.
    double mmPerPx() const { return textPt / 12 * 25.4 / 72; }
    /// Empty if there is only one panel.
    QString letterOf(int panel) const;
    /// Throws InputError if no page of that size, resolution or text can be made.
    void check() const;
};

/// Those of a project.
struct Figures {
    std::vector<Figure> all;
    int current = 0;

    /// An empty one for the first journal, which becomes current.
    void add();
};

/// The user's own presets if `journalsPath` holds any, and otherwise the built-in ones. Throws InputError.
std::vector<Journal> journals();
/// The first of those.
Journal usualJournal();
QString journalsPath();

QJsonObject toJson(const Journal& journal);
Journal journalFrom(const QJsonValue& json);

} // namespace tissuary
