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

#include "widgets/workspace/OfferedViews.h"
#include "widgets/workspace/Tabs.h"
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

void addData(Report& report, const DataEntry& entry, const Appearance& look)
{
    const Dataset& dataset = *entry.dataset;
    Report::Chapter chapter{Tr::tr("The data")};
    if (dataset.observationCount() > 0) {
        chapter.paragraphs = contentOf(dataset);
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
    return panel;
}

/// For the last of the entry's results.
void addResult(Report& report, DataEntry& entry, Appearance look)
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

    // A panel that would be left without a partner takes the whole width: the first map, or else the last panel.
    const auto isMap = [](const FigurePanel& panel) {
        return panel.view["view"] == "tissue" || panel.view["view"] == "embedding";
    };
    if (std::ranges::count(panels, half, &FigurePanel::span) % 2 == 1) {
        const auto map = std::ranges::find_if(
            panels, [&isMap](const FigurePanel& panel) { return panel.span == half && isMap(panel); });
        FigurePanel& lone =
            map != panels.end() ? *map : *std::ranges::find(panels.rbegin(), panels.rend(), half, &FigurePanel::span);
        lone.span = whole;
        lone.heightMm = isMap(lone) ? 84 : lone.heightMm;
    }
    // Wide maps come first, then narrow panels in pairs, and tables last.
    std::ranges::stable_sort(panels, {}, [&isMap](const FigurePanel& panel) {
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
    Report report{{.name = entry.dataset->name, .widthMm = 174, .rowMm = 64, .columns = whole, .dpi = 240}};
    DataEntry then = entry;
    static_cast<Interaction&>(then) = {.currentList = entry.currentList, .selection = {}, .cursor = {}, .edge = {}};
    then.results.clear();
    Appearance look = appearance;
    look.scale.limits.reset();
    look.spotsVisible = true;
    addData(report, then, look);

    QStringList methods;
    for (const ResultEntry& result : entry.results) {
        then.results.push_back(result);
        then.results.back().turn = static_cast<int>(then.results.size());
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

} // namespace tissuary
