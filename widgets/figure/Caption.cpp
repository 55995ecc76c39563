#include "widgets/figure/Caption.h"

#include "core/data/Description.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "core/numerics/Statistics.h"
#include "widgets/document/Variables.h"
#include "widgets/methods/starfysh/StateFacts.h"
#include "widgets/theme/Controls.h"
#include <QFileInfo>
#include <set>

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

/// A legend is published, and a path may name a person.
QString withoutFolder(const QString& value)
{
    return QFileInfo(value).isAbsolute() ? QFileInfo(value).fileName() : value;
}

/// The states whose shares should not be relied on.
QStringList doubtsAbout(const DataEntry& entry)
{
    QStringList names;
    const QStringList parts = entry.names(Named::CellState);
    for (int part = 0; part < parts.size(); ++part) {
        if (!stateFacts(entry, part).supported)
            names << parts[part];
    }
    return names;
}

/// Whether it reads "Whatever colours the views", which tells a reader nothing.
bool namesNothing(const Control& control)
{
    const auto option = std::ranges::find(control.options, control.shown.value, &Control::Option::value);
    return QStringList{"follow", "colouring"}.contains(control.shown.value) && option != control.options.end() &&
           option->label == control.shown.label;
}

/// Whether it chooses which one of its kind the view is, as "Map" does for a map.
bool namesView(const Control& control, const ViewKind& kind)
{
    return control.label == kind.title && !control.shown.label.isEmpty();
}

/// What a legend calls the panel.
QString nameOf(const Panels& panels)
{
    const View& view = *panels.views().first();
    for (const Control& control : view.controls()) {
        if (namesView(control, panels.kind()))
            return control.shown.label;
    }
    // These draw any table, and their own names say nothing of it.
    const bool general = QStringList{"grid", "bars", "points", "curve"}.contains(panels.kind().id);
    return general && !view.title().isEmpty() ? view.title() : panels.kind().title;
}

/// The observations within the quality limits that are in one of the view's groups, if it has groups.
double countIn(const View& view, const Document& document)
{
    const DataEntry& entry = *document.current();
    const auto by = std::ranges::find(view.controls(), QString("by"), &Control::key);
    const std::vector<int> codes =
        document
            .resolve((by != view.controls().end() ? colouringOf(by->shown.value, entry) : std::nullopt)
                         .value_or(Colouring()))
            .codes;
    return static_cast<double>(std::ranges::count_if(indices(entry.dataset->observationCount()), [&](int i) {
        return entry.isKept(i) && (codes.empty() || codes[i] >= 0);
    }));
}

/// Those that the panel draws or takes variables from, and those that they were run on.
std::set<const Result*> resultsBehind(const Panels& panels, const DataEntry& entry)
{
    const View& view = *panels.views().first();
    std::vector<ResultPtr> found{view.shownResult()};
    const auto addSource = [&](const std::optional<Colouring>& variable) {
        const ResultEntry* fitted = variable ? entry.resultOf(variable->name.section(u'/', 0, 0)) : nullptr;
        if (fitted != nullptr)
            found.push_back(fitted->shown);
        else if (variable && (variable->needsResult() || variable->part >= 0))
            found.push_back(entry.result(variable->source == Colouring::Source::Groups ? &ResultLayout::groups
                                                                                       : &ResultLayout::shares));
    };
    addSource(colouringOf(panels.settings()["split"].toString(), entry));
    for (const Control& control : view.controls())
        addSource(QStringList{"follow", "colouring"}.contains(control.shown.value)
                      ? entry.colouring
                      : colouringOf(control.shown.value, entry));
    if (panels.kind().coloured)
        addSource(entry.colouring);
    std::set<const Result*> used;
    for (std::size_t next = 0; next < found.size(); ++next) {
        const ResultPtr result = found[next];
        if (!result || !used.insert(result.get()).second)
            continue;
        addSource(groupingOf(*result, entry));
        for (const QVariant& key : result->run.keys) {
            const auto input = std::ranges::find(entry.results, key.toString(), &ResultEntry::id);
            found.push_back(input != entry.results.end()
                                ? input->shown
                                : (key == "states" ? entry.result(&ResultLayout::shares) : nullptr));
        }
    }
    return used;
}

/// Which observations a run was given, and for a comparison the test and its n.
QStringList factsOf(const Result& result)
{
    QStringList facts;
    if (const QString scope = result.run.parameters["scope"].toString(); !scope.isEmpty())
        facts << Tr::tr("Run on: %1").arg(withoutFolder(scope)) + u'.';
    if (const Piece* test = result.find(result.layout.table); test != nullptr && presentationOf(result).titleNamesTest)
        facts << test->title + u'.';
    return facts;
}

} // namespace

QString captionOf(const Panels& panels, const Document& document, const std::optional<Table>& plotted)
{
    const DataEntry& entry = *document.current();
    const Legend legend = panels.views().first()->legend();
    const View& view = *panels.views().first();
    // The views that can be split are those of observations. The methods give the n of the others.
    const bool ofObservations = panels.kind().splits;
    const double count = countIn(view, document);
    const auto result = std::ranges::find(entry.results, view.shownResult(), &ResultEntry::shown);
    QString name = nameOf(panels);
    for (const auto& [key, pattern] :
         {std::pair(u"of"_s, Tr::tr("%1 of %2", "a view of a variable")), {u"by"_s, Tr::tr("%1, by %2")}}) {
        const auto control = std::ranges::find(view.controls(), key, &Control::key);
        if (control != view.controls().end() && !namesNothing(*control) &&
            !QStringList{"", "none"}.contains(control->shown.value))
            name = pattern.arg(name, control->shown.label);
    }
    QStringList sentences{
        ofObservations || result == entry.results.end()
            ? Tr::tr("%1 (%2, n = %3 %4).")
                  .arg(name, entry.dataset->name, formatCount(count), keywordOf(entry.dataset->kind()).title)
            : Tr::tr("%1 (%3; %2).").arg(name, entry.dataset->name, result->fitted->title)};
    if (panels.kind().coloured && plotted && plotted->rowCount() != count)
        sentences << Tr::tr("%1 of them are in the panel.").arg(formatCount(plotted->rowCount()));
    for (const Control& control : panels.views().first()->controls()) {
        if (!control.label.isEmpty() && !namesNothing(control) && !namesView(control, panels.kind()) &&
            QStringList{"x", "y", "section", "map"}.contains(control.key))
            sentences << Tr::tr("%1: %2.").arg(control.label, control.shown.label);
    }
    if (!panels.splitTitle().isEmpty())
        sentences << Tr::tr("Split by %1.").arg(panels.splitTitle());
    if (QStringList about{legend.title, legend.unit, legend.note}; about.removeAll(QString()) < 3)
        sentences << Tr::tr("Colours show %1.").arg(about.join("; "));
    if (panels.kind().coloured && legend.scale && std::ranges::count(entry.colours.rgb, zeroColour) > 0)
        sentences << Tr::tr("Zeros are light grey. Over an image they are not painted, and low values fade out.");
    const bool ofStates =
        panels.kind().id == "composition" ||
        (panels.kind().coloured &&
         QList{Colouring::Source::Groups, Colouring::Source::CellState, Colouring::Source::Pies}.contains(
             entry.colouring.source));
    if (const QStringList doubts = doubtsAbout(entry); ofStates && !doubts.isEmpty())
        sentences << Tr::tr("The data do not support the shares of: %1.").arg(doubts.join("; "));
    if (ofObservations && !entry.selection.isEmpty())
        sentences << Tr::tr("%1 of them are highlighted.").arg(formatCount(entry.selection.count()));
    if (const ImageAdjustment& image = document.appearance().image;
        panels.kind().id == "tissue" && image != ImageAdjustment())
        sentences << Tr::tr("The whole image was adjusted: brightness %L1, contrast %L2, %3.")
                         .arg(image.brightness)
                         .arg(image.contrast)
                         .arg(QStringList{Tr::tr("all stains"), Tr::tr("haematoxylin alone"), Tr::tr("eosin alone")}.at(
                             static_cast<int>(image.channel)));
    sentences << (ofObservations ? limitsOf(entry) : QString()) << panels.kind().caption
              << (entry.dataset->simulated ? Tr::tr("The data are simulated.") : QString());
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString limitsOf(const DataEntry& entry)
{
    const auto leftOut = static_cast<double>(std::ranges::count(entry.keptBy(entry.limits), false));
    using enum Colouring::Source;
    QStringList limits;
    for (std::size_t measure = 0; measure < entry.limits.size(); ++measure) {
        const QString title =
            titleOf({std::array{Totals, Detected, Mitochondrial}[measure]}, entry).value_or(QString());
        if (const double low = entry.limits[measure].low; std::isfinite(low))
            limits << Tr::tr("%1 at least %L2").arg(title).arg(low);
        if (const double high = entry.limits[measure].high; std::isfinite(high))
            limits << Tr::tr("%1 at most %L2").arg(title).arg(high);
    }
    return leftOut > 0 ? Tr::tr("Quality limits leave out %1 others: %2.").arg(formatCount(leftOut), limits.join("; "))
                       : QString();
}

QString methodOf(const Result& result, const Dataset& dataset)
{
    const RunRecord& run = result.run;
    const Analysis* analysis = findAnalysis(run.command);
    if (analysis == nullptr)
        return {};
    QStringList settings;
    for (auto setting = run.parameters.begin(); setting != run.parameters.end(); ++setting) {
        const QString value = setting->toString().isEmpty() ? setting->toStringList().join("; ") : setting->toString();
        const Parameter* known = analysis->parameter(setting.key());
        const QString ofFlag = setting->toBool() ? Tr::tr("yes") : Tr::tr("no");
        if (setting.key() != "scope" && !value.isEmpty())
            settings << Tr::tr("%1: %2").arg(
                known != nullptr ? known->label : setting.key(),
                known != nullptr && known->type == Parameter::Type::Flag ? ofFlag : withoutFolder(value));
    }
    settings << Tr::tr("Seed: %1").arg(run.seed);
    QStringList sentences =
        QStringList(analysis->summary) + factsOf(result) + QStringList(analysis->presentation.citation);
    sentences.removeAll(QString());
    return Tr::tr("%1, in \"%2\". %3 It was run as the command %5 of Tissuary %4 (%6).")
        .arg(result.title, dataset.name, sentences.join(u' '), run.version, run.command, settings.join("; "));
}

QStringList methodsOf(const Panels& panels, const DataEntry& entry)
{
    const std::set<const Result*> used = resultsBehind(panels, entry);
    QStringList paragraphs;
    for (const ResultEntry& result : entry.results) {
        if (used.contains(result.shown.get()))
            paragraphs << methodOf(*result.shown, *entry.dataset);
    }
    paragraphs.removeAll(QString());
    return paragraphs;
}

} // namespace tissuary
