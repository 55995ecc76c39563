#include "widgets/figure/report/Report.h"

#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/methods/Finding.h"

#include "widgets/document/Variables.h"
#include "widgets/document/guidance/Descriptions.h"
#include "widgets/document/guidance/Guidance.h"
#include "widgets/figure/Caption.h"
#include "widgets/figure/Rendering.h"

#include "core/data/Columns.h"
#include "core/methods/Analyses.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/workspace/OfferedViews.h"
#include "widgets/workspace/Tabs.h"
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <span>

namespace tissuary {
namespace {

// The columns that a panel takes.
constexpr int whole = 6;
constexpr int half = 3;

/// Without the later sentences that say where to click or which menu to use.
QString forPaper(const QString& text)
{
    static const QRegularExpression between(R"((?<=\. )(?=\p{Lu})|(?<=\x{3002}))");
    static const QRegularExpression menu(R"(\p{L} > [\p{Lu}\p{Lo}]\p{L})");
    //: The stem that the words for a click of the mouse share. Sentences that contain it are not printed in a report.
    const QString click = Tr::tr("click");
    QStringList sentences = text.split(between);
    const QString first = sentences.takeFirst();
    sentences.removeIf([&](const QString& sentence) {
        return sentence.contains(menu) || sentence.contains(click, Qt::CaseInsensitive);
    });
    return (first + sentences.join(QString())).trimmed();
}

/// Notes that differ only in the name of a sample become one.
QStringList notesOf(const QStringList& notes, const Dataset& dataset)
{
    const Column* column = designColumn(dataset, DesignRole::Sample);
    QStringList samples = column != nullptr ? groupsOf(*column).categories : QStringList();
    std::ranges::transform(dataset.sections, std::back_inserter(samples), &Section::name);
    samples.removeAll(QString());
    std::ranges::sort(samples, std::greater(), [](const QString& name) { return name.size(); });
    for (QString& name : samples)
        name = QRegularExpression::escape(name);
    const QRegularExpression sample(QString(R"((?<!\w)(%1)(?!\w))").arg(samples.join(u'|')));

    using Around = std::pair<QString, QString>;
    std::vector<std::pair<Around, QStringList>> folded;
    for (const QString& whole : notes) {
        const QString note = forPaper(whole);
        const QRegularExpressionMatch name = samples.isEmpty() ? QRegularExpressionMatch() : sample.match(note);
        const Around around = name.hasMatch() ? Around(note.left(name.capturedStart()), note.mid(name.capturedEnd()))
                                              : Around(note, QString());
        auto same = std::ranges::find(folded, around, &decltype(folded)::value_type::first);
        if (same == folded.end())
            same = folded.insert(same, {around, {}});
        if (!same->second.contains(name.captured()))
            same->second << name.captured();
    }
    QStringList texts;
    for (const auto& [around, names] : folded)
        texts << around.first + names.join(", ") + around.second;
    return texts;
}

/// A file with a name such as "cells" is known by its folder.
QString reportTitleOf(const Dataset& dataset)
{
    static const QStringList generic{"study", "samples", "sheet", "cells", "counts", "data", "matrix", "adata"};
    const QString folder =
        dataset.sourcePath.isEmpty() ? QString() : QFileInfo(dataset.sourcePath).absoluteDir().dirName();
    return generic.contains(dataset.name, Qt::CaseInsensitive) && !folder.isEmpty() ? folder : dataset.name;
}

/// The window's lines name the columns of the design, which a reader does not have. These name what they hold.
QStringList designLinesOf(const Dataset& dataset)
{
    QStringList lines = contentOf(dataset);
    for (int role = 0; role < std::ssize(designRoles()); ++role) {
        const Column* column = designColumn(dataset, static_cast<DesignRole>(role));
        const QString& title = designRoles()[role].title;
        const qsizetype line = column != nullptr ? lines.indexOf(Tr::tr("%1: %2").arg(title, column->name)) : -1;
        if (line >= 0)
            lines[line] = Tr::tr("%1: %2").arg(title, someOf(groupsOf(*column).categories));
    }
    return lines;
}

void addData(Report& report, const DataEntry& entry, const Appearance& look)
{
    const Dataset& dataset = *entry.dataset;
    Report::Chapter chapter{Tr::tr("The data")};
    if (dataset.observationCount() > 0) {
        chapter.paragraphs = designLinesOf(dataset);
        chapter.lead = chapter.paragraphs.takeFirst();
    }
    // The notes of an example are its steps.
    chapter.warnings =
        dataset.simulated ? QStringList(Tr::tr("The data are simulated.")) : notesOf(dataset.notes, dataset);
    std::vector<Colouring> measures;
    for (const auto source :
         {Colouring::Source::Totals, Colouring::Source::Detected, Colouring::Source::Mitochondrial}) {
        if (dataset.hasGenes() && dataset.hasCounts() && titleOf({source}, entry))
            measures.push_back({source});
    }
    for (const Colouring& measure : measures) {
        FigurePanel& panel =
            report.figure.panels.emplace_back(panelOf(entry, look, view("histogram", {{"of", keyOf(measure, entry)}})));
        panel.span = measures.size() > 2 ? whole / 3 : half;
        panel.heightMm = 36;
        panel.title = titleOf(measure, entry).value_or(QString());
        ++chapter.panels;
    }
    if (const QString limits = limitsOf(entry); !limits.isEmpty())
        chapter.paragraphs << limits;
    report.chapters.push_back(chapter);
}

/// Those of the tab that opens when the result arrives.
std::vector<QJsonObject> viewsOf(const Result& result, const DataEntry& entry)
{
    const std::vector<const Tab*> own = tabsOf(result, entry);
    const auto usual = std::ranges::find(allTabs(), offeredTabs(entry).front(), &Tab::id);
    if (own.empty() && usual == allTabs().end())
        return {};
    std::vector<QJsonObject> views = viewsIn((own.empty() ? *usual : *own.front()).layout, entry);
    const bool marksPlaces = std::ranges::any_of(result.pieces, [](const Piece& piece) {
        return piece.hasRowPerObservation() || piece.kind == Piece::Kind::Outlines;
    });
    // It would only repeat the map of an earlier result.
    std::erase_if(views, [&](const QJsonObject& each) { return !marksPlaces && each["view"] == placeKindOf(entry); });
    // A table of the genes that lead does not show where else they are.
    if (result.find("fate_genes") != nullptr)
        views.push_back(view("dots", {{"genes", "markers"}}));
    // The tests that the margin's sentence rests on.
    if (result.find("sides") != nullptr)
        views.push_back(viewOf("table", "sides"));
    return views;
}

FigurePanel panelFor(QJsonObject view, const DataEntry& entry, const Appearance& look)
{
    const QString kind = view["view"].toString();
    const std::size_t sections = entry.dataset->sections.size();
    const bool split = kind == "tissue" && sections > 1 && sections <= Panels::most;
    QJsonObject settings = view["settings"].toObject();
    if (split)
        settings["split"] = "samples";
    else if (kind == "violins" && !settings.contains("marks"))
        settings["marks"] = "tests";
    else if (kind == "table")
        settings["excerpt"] = true;
    view["settings"] = settings;
    FigurePanel panel = panelOf(entry, look, view);
    static const QStringList wide{"table",  "dots",  "heat",         "tensor",    "grid",
                                  "genome", "locus", "attributions", "multiples", "replicates"};
    panel.span = split || wide.contains(kind) ? whole : half;
    // Tissue needs the room more than its partner does.
    if (kind == "tissue") {
        panel.span = whole;
        panel.heightMm = 96;
    }
    if (split && sections > 3)
        panel.heightMm = 120;
    // The sections of a grid look alike: all on their images, or none.
    for (int section = 0; split && section < static_cast<int>(sections); ++section) {
        if (!entry.dataset->sections[section].image && !scanInUse(entry, section).slide)
            panel.appearance.imageOpacity = 0;
    }
    return panel;
}

/// For the last of the entry's results.
std::vector<FigurePanel> panelsOfLast(DataEntry& entry, Appearance look)
{
    const Result& result = *entry.results.back().shown;
    entry.colouring =
        colouringFor(result, entry)
            .value_or(entry.groups() != nullptr ? Colouring{Colouring::Source::Groups} : firstColouring(entry));
    entry.colours = resolve(entry.colouring, entry, {}, look);
    look.territories = suitsTerritories(result, *entry.dataset);
    std::vector<FigurePanel> panels;
    std::ranges::transform(viewsOf(result, entry), std::back_inserter(panels),
                           [&](const QJsonObject& each) { return panelFor(each, entry, look); });

    return panels;
}

bool isMap(const FigurePanel& panel)
{
    return panel.view["view"] == "tissue" || panel.view["view"] == "embedding";
}

/// The entry before its first result, with nothing selected.
DataEntry atTheStart(DataEntry entry)
{
    static_cast<Interaction&>(entry) = {.currentList = entry.currentList, .selection = {}, .cursor = {}, .edge = {}};
    entry.results.clear();
    return entry;
}

void replay(DataEntry& entry, const ResultEntry& result)
{
    entry.results.push_back(result);
    entry.results.back().turn = static_cast<int>(entry.results.size());
}

Appearance plainLook(Appearance look)
{
    look.scale.limits.reset();
    look.spotsVisible = true;
    return look;
}

/// Without tables, and those that say most at a small size first: a map, then what gives numbers to it.
std::vector<FigurePanel> byWorth(std::vector<FigurePanel> panels)
{
    static const QStringList order{"tissue",     "embedding",   "trends", "bars", "grid",
                                   "replicates", "composition", "dots",   "paths"};
    std::erase_if(panels, [](const FigurePanel& panel) { return panel.view["view"] == "table"; });
    std::ranges::stable_sort(panels, {}, [](const FigurePanel& panel) {
        return static_cast<std::size_t>(order.indexOf(panel.view["view"].toString()));
    });
    if (!panels.empty())
        std::stable_partition(panels.begin() + 1, panels.end(), std::not_fn(isMap));
    return panels;
}

/// A chart that takes a report's whole width gets the larger part of its row, unless a map needs the room.
void arrangeInPairs(Figure& figure)
{
    std::vector<FigurePanel>& panels = figure.panels;
    figure.columns = 10;
    figure.rowMm = 62;
    for (std::size_t at = 1; at < panels.size(); at += 2) {
        FigurePanel& left = panels[at - 1];
        left.span = 5 + (isMap(left) || isMap(panels[at]) ? 0 : (left.span - panels[at].span) / half);
        panels[at].span = figure.columns - left.span;
    }
    if (panels.size() % 2 == 1)
        panels.back().span = figure.columns;
    for (FigurePanel& panel : panels)
        panel.heightMm.reset();
    if (std::ranges::all_of(panels, [](const FigurePanel& panel) { return panel.span % 5 == 0; })) {
        figure.columns /= 5;
        for (FigurePanel& panel : panels)
            panel.span /= 5;
    }
}

/// For the last of the entry's results.
void addResult(Report& report, DataEntry& entry, const Appearance& look)
{
    const Result& result = *entry.results.back().shown;
    std::vector<FigurePanel> panels = panelsOfLast(entry, look);
    // A panel that would be left without a partner takes the whole width: the first map, or else the last panel.
    if (std::ranges::count(panels, half, &FigurePanel::span) % 2 == 1) {
        const auto map =
            std::ranges::find_if(panels, [](const FigurePanel& panel) { return panel.span == half && isMap(panel); });
        FigurePanel& lone =
            map != panels.end() ? *map : *std::ranges::find(panels.rbegin(), panels.rend(), half, &FigurePanel::span);
        lone.span = whole;
        lone.heightMm = isMap(lone) ? 84 : lone.heightMm;
    }
    // Wide maps come first, then narrow panels in pairs, and tables last.
    std::ranges::stable_sort(panels, {}, [](const FigurePanel& panel) {
        return std::pair(isMap(panel) && panel.span == whole ? 0 : panel.span, panel.view["view"] == "table");
    });
    Report::Chapter chapter{.title = Tr::tr("%1. %2").arg(QString::number(entry.results.size()), result.title),
                            .lead = forPaper(findingOf(result)),
                            .warnings = notesOf(result.warnings, *entry.dataset),

                            .panels = static_cast<int>(panels.size())};
    chapter.warnings.removeAll(chapter.lead);
    report.chapters.push_back(chapter);
    std::ranges::move(panels, std::back_inserter(report.figure.panels));
}

} // namespace

Report reportOf(const DataEntry& entry, const Appearance& appearance)
{
    Report report{{.name = reportTitleOf(*entry.dataset), .widthMm = 174, .rowMm = 64, .columns = whole, .dpi = 240}};
    DataEntry then = atTheStart(entry);
    const Appearance look = plainLook(appearance);
    addData(report, then, look);

    QStringList methods;
    for (const ResultEntry& result : entry.results) {
        replay(then, result);
        addResult(report, then, look);
        methods << methodOf(*result.shown, *entry.dataset);
    }
    if (entry.results.size() > 1) {
        Report::Chapter summary{Tr::tr("Summary")};
        for (const Report::Chapter& chapter : std::span(report.chapters).subspan(1))
            summary.paragraphs << Tr::tr("%1: %2").arg(chapter.title, chapter.lead);
        report.chapters.insert(report.chapters.begin(), summary);
    }
    methods.removeAll(QString());
    methods.removeDuplicates();
    if (entry.results.empty())
        report.chapters.push_back({Tr::tr("Results"), Tr::tr("No analysis has been run on these data.")});
    else
        report.chapters.push_back({.title = Tr::tr("Methods"), .paragraphs = methods});
    return report;
}

void showResultsIn(Figure& figure, const DataEntry& entry, const Appearance& appearance)
{
    constexpr std::size_t mostPanels = 4;
    DataEntry then = atTheStart(entry);
    std::vector<std::vector<FigurePanel>> offers;
    for (const ResultEntry& result : entry.results) {
        replay(then, result);
        // Numbered clusters give way to what was found from them, and a result to a later one of its name.
        const auto later = std::span(entry.results).subspan(then.results.size());
        const auto replaces = [&shown = *result.shown](const ResultEntry& other) {
            return presentationOf(shown).makesMap || other.shown->title == shown.title;
        };
        if (std::ranges::none_of(later, replaces))
            offers.push_back(byWorth(panelsOfLast(then, plainLook(appearance))));
    }
    // Of several results each gets two panels at most. One grid of sections is enough, as they come out small.
    for (bool hasGrid = false; std::vector<FigurePanel>& own : offers) {
        std::erase_if(own, [&hasGrid](const FigurePanel& panel) {
            return panel.view["settings"]["split"] == "samples" && std::exchange(hasGrid, true);
        });
        own.resize(std::min(own.size(), offers.size() > 1 ? 2 : mostPanels));
    }
    // The results take turns, the latest first.
    std::vector<std::size_t> taken(offers.size());
    for (std::size_t turn = 0, count = 0; turn < mostPanels * offers.size() && count < mostPanels; ++turn) {
        if (const std::size_t at = offers.size() - 1 - (turn % offers.size()); taken[at] < offers[at].size()) {
            ++taken[at];
            ++count;
        }
    }
    for (std::size_t at = 0; at < offers.size(); ++at)
        std::ranges::copy(std::span(offers[at]).first(taken[at]), std::back_inserter(figure.panels));
    arrangeInPairs(figure);
}

} // namespace tissuary
