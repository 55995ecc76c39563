#pragma once

#include "core/data/Dataset.h"
#include <QJsonArray>
#include <QJsonObject>

namespace tissuary {

// How the window shows an analysis and its results, as plain data.

/// A tab of views, offered once the analysis has a result. Of those with one title, the first that suits is offered.
struct Tab {
    QString id; ///< Stable and untranslated: projects keep its layout under it.
    QString title;
    QJsonObject layout;
    QString piece{};                ///< One that the result must have.
    std::optional<DataKind> kind{}; ///< What the data must be.
    QString beside{};               ///< A column that the main table of any of the data set's results must have.
    QString replaces{};             ///< The id of a tab that is then not offered.
    /// Analyses may share it, and its views follow the current result. Only the latest such tab is offered.
    bool shared = false;
};

/// The view of that kind. `place` stands for the tissue, or else the map.
inline QJsonObject view(const QString& kind, const QJsonObject& settings = {})
{
    return {{"view", kind}, {"settings", settings}};
}
/// The view of one of the result's pieces.
inline QJsonObject viewOf(const QString& kind, const QString& piece)
{
    return view(kind, {{"table", piece}});
}
inline QJsonObject across(const QJsonArray& parts, const QJsonArray& sizes = {})
{
    return {{"split", "across"}, {"parts", parts}, {"sizes", sizes}};
}
inline QJsonObject down(const QJsonArray& parts, const QJsonArray& sizes = {})
{
    return {{"split", "down"}, {"parts", parts}, {"sizes", sizes}};
}
Tab tableTab();
Tab differencesTab();
Tab networksTab();

/// Something to do with a result, listed in a submenu after its analysis.
struct NextStep {
    enum class Does : std::uint8_t {
        Adjust,       ///< Opens the form of the revisable settings.
        Revise,       ///< Revises with `values`.
        AskSelection, ///< Likewise, with the selection as the column and the group that `parameters` name.
        Resume,       ///< Runs again with `values`, and with the result as the parameter.
        AddPath,      ///< Asks for the ends of a path, and adds it to the parameter.
        DrawPath,     ///< Takes the tool that draws one.
        Adopt,        ///< Makes regions of the outlines in `piece`.
    };
    QString id; ///< Stable and untranslated.
    QString title;
    Does does = Does::Adjust;
    QString piece{}; ///< One that the result must have.
    QVariantMap values{};
    QStringList parameters{};
    QString tab{}; ///< The one that shows its outcome, if not the usual.
};

struct ColumnMeaning {
    /// `name` for that column of any table, or `piece/name`, in which either may be `*`. Only the second form applies
    /// to pieces with a row for each observation.
    QString key;
    /// %1 stands for the column's name, %2 for the piece's title, and %3 and %4 for the groups that were compared.
    QString title;
    Column::Refers refers = Column::Refers::Nothing;
};

/// Two columns of a table that are worth plotting against each other.
struct Plot {
    QString x;
    QString y;
    QString colour{};
    bool identity = false;    ///< They would agree if all were perfect.
    bool logarithmic = false; ///< They span orders of magnitude.
};

/// The view in which a warning is dealt with.
struct Remedy {
    QString warning; ///< How it begins.
    QString title;
    QString view;
};

struct Presentation {

    QString page;                ///< In the manual.
    QString citation{};          ///< For the drafted methods, with what a reader must know of its test.
    bool titleNamesTest = false; ///< The title of its main table says which test was run, and on how many.
    /// The kinds of data for which the main button offers it, unless an earlier analysis is due.
    std::vector<DataKind> firstFor{};
    bool makesMap = false;   ///< It is not due for data that have a map.
    QStringList groupedBy{}; ///< The parameters, or else the variables, whose groups its tables name.
    QString splitTitle{};    ///< What splitting one of its groups is called, if not clustering it again.
    std::vector<Tab> tabs{}; ///< The first that is offered opens when a result arrives.
    QString stepsTitle{};
    std::vector<NextStep> steps{};
    std::vector<Plot> plots{};
    std::vector<ColumnMeaning> columns{}; ///< Beside those that many methods have.
    /// What the menu of a region calls running it there, with `regions` and `class`. With `from` and `region`, a group
    /// offers it too.
    QString onRegion{};
    std::vector<Remedy> remedies{};
};

/// `result` with the title of each column, and what it refers to.
Result withMeanings(Result result, const Presentation& presentation);

} // namespace tissuary
