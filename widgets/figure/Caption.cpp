#include "widgets/figure/Caption.h"

#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "widgets/document/Variables.h"
#include "widgets/theme/Controls.h"
#include "widgets/views/PartFacts.h"
#include <QFileInfo>

namespace tissuary {
namespace {

QString meaningOf(const QString& kind)
{
    static const QHash<QString, QString> meanings{
        {"violins", Tr::tr("Dots are medians, and bars reach from the lower to the upper quartile.")},
        {"dots",
         Tr::tr("A dot's size is the share of the group in which the gene is detected, and its colour the mean.")},
        {"paths", Tr::tr("Lines are smoothed means, with 95% bands.")},
        {"intervals", Tr::tr("Dots are estimates, and lines hold 95% of the resampled values.")},
        {"course",
         Tr::tr(
             "Lines are Gaussian-process means, with 95% posterior bands. Points are samples, sized by their cells.")},
        {"strength", Tr::tr("Lines are posterior means of W, with 95% bands.")},
        {"player",
         Tr::tr(
             "A node's area is the type's share, and an arrow's width the strength of an association. Faint arrows are not supported.")},
        {"volcano", Tr::tr("For a test, P is two-sided, and adjusted by Benjamini and Hochberg's method.")},
        {"edges", Tr::tr("Columns are sources, and rows are targets.")},
        {"alignment",
         Tr::tr(
             "The map is a UMAP. Rings mark the models, or the labelled samples if the models are over twice as many.")},
        {"locus",
         Tr::tr(
             "Insertions are summed over a cell's nearest neighbours. A letter's height is its base's contribution to the predicted log accessibility.")},
        {"attributions",
         Tr::tr("Each row is the mean of a run of cells. Attributions describe the model, not binding.")},
        {"tensor", Tr::tr("Hatched slots have fewer than three cells.")}};
    return meanings.value(kind);
}

QString groundsOf(const QString& command)
{
    static const QHash<QString, QString> grounds{
        {"deconvolve",
         Tr::tr("Cite He, Jin, Nazaret et al., Nature Biotechnology (2024), doi:10.1038/s41587-024-02173-8.")},
        {"cluster",
         Tr::tr(
             "Cite Traag et al., Scientific Reports 9, 5233 (2019) for Leiden, and McInnes, Healy and Melville (2018) for UMAP.")},
        {"trajectories",
         Tr::tr(
             "Disruption is tested against permutations of the cells. Cite Decipher (Nazaret, Fan, Lavallée et al.).")},
        {"interactions",
         Tr::tr("An edge is supported by a Bayes factor of at least 3. Cite DIISCO, Genome Research 34, 1384 (2024).")},
        {"markers", Tr::tr("Cite NS-Forest: Aevermann et al., Genome Research (2021), doi:10.1101/gr.275569.121.")},
        {"match",
         Tr::tr(
             "Friedman-Rafsky tests are one-sided, and adjusted by Benjamini and Yekutieli's method. Cite FR-Match.")},
        {"signatures", Tr::tr("Cite scA2SIGN (Boldina, Fogel and Fedorov).")},
        {"ratio", Tr::tr("The test is a two-sided permutation test of ranks, with the subject as the unit.")},
        {"compare", Tr::tr("P is two-sided, and adjusted by Benjamini and Hochberg's method.")},
        {"align", Tr::tr("Cite Celligner: Warren et al., Nature Communications 12, 22 (2021).")},
        {"biomarkers", Tr::tr("Predictions are those of a regression forest for lines outside its fold.")},
        {"regulation", Tr::tr("Cite DragoNNFruit, and ChromBPNet: Pampari et al., doi:10.1101/2024.12.25.630221.")},
        {"enrich", Tr::tr("Cite gene set enrichment analysis (GSEA).")}};
    return grounds.value(command);
}

/// A legend is published, and a path may name a person.
QString withoutFolder(const QString& value)
{
    return QFileInfo(value).isAbsolute() ? QFileInfo(value).fileName() : value;
}

/// The states whose shares should not be relied on.
QStringList doubtsAbout(const DataEntry& entry)
{
    QStringList names;
    const QStringList parts = entry.names(Named::Part);
    for (int part = 0; part < parts.size(); ++part) {
        if (!partFacts(entry, part).supported)
            names << parts[part];
    }
    return names;
}

/// Empty if the quality limits leave nothing out.
QString limitsOf(const DataEntry& entry)
{
    const auto leftOut = static_cast<double>(std::ranges::count(entry.kept, false));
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

/// Whether it reads "Whatever colours the views", which tells a reader nothing.
bool namesNothing(const Control& control)
{
    const auto option = std::ranges::find(control.options, control.shown.value, &Control::Option::value);
    return QStringList{"follow", "colouring"}.contains(control.shown.value) && option != control.options.end() &&
           option->label == control.shown.label;
}

/// Which observations a run was given, and for a comparison the test and its n.
QStringList factsOf(const Result& result)
{
    QStringList facts;
    if (const QString scope = result.run.parameters["scope"].toString(); !scope.isEmpty())
        facts << Tr::tr("Run on: %1").arg(withoutFolder(scope)) + u'.';
    if (const Piece* test = result.find(result.layout.table); test != nullptr && result.run.command == "compare")
        facts << test->title + u'.';
    return facts;
}

} // namespace

QString captionOf(const Panels& panels, const Document& document, const std::optional<Table>& plotted)
{
    const DataEntry& entry = *document.current();
    const Legend legend = panels.views().first()->legend();
    const auto count = static_cast<double>(entry.kept.empty() ? entry.dataset->observationCount()
                                                              : std::ranges::count(entry.kept, true));
    const QString opening = entry.dataset->sections.empty() ? Tr::tr("%1, of %2 (n = %3 cells or samples in all).")
                                                            : Tr::tr("%1, of %2 (n = %3 spots in all).");
    // A volcano's points are genes, and the methods give the n of its test.
    QStringList sentences =
        panels.kind().id == "volcano"
            ? QStringList(Tr::tr("%1, of %2: %3.")
                              .arg(panels.kind().title, entry.dataset->name, panels.views().first()->subtitle()))
            : QStringList(opening.arg(panels.kind().title, entry.dataset->name, formatCount(count)));
    if (panels.kind().coloured && plotted && plotted->rowCount() != count)
        sentences << Tr::tr("%1 of them are in the panel.").arg(formatCount(plotted->rowCount()));
    for (const Control& control : panels.views().first()->controls()) {
        if (!control.label.isEmpty() && !namesNothing(control) &&
            QStringList{"of", "by", "x", "y", "section", "map"}.contains(control.key))
            sentences << Tr::tr("%1: %2.").arg(control.label, control.shown.label);
    }
    if (!panels.splitTitle().isEmpty())
        sentences << Tr::tr("Split by %1.").arg(panels.splitTitle());
    if (QStringList about{legend.title, legend.unit, legend.note}; about.removeAll(QString()) < 3)
        sentences << Tr::tr("Colours show %1.").arg(about.join("; "));
    if (panels.kind().coloured && legend.scale && std::ranges::count(entry.colours.rgb, zeroColour) > 0)
        sentences << Tr::tr("Light grey marks a value of zero.");
    const bool ofStates = panels.kind().id == "composition" ||
                          (panels.kind().coloured &&
                           QList{Colouring::Source::Groups, Colouring::Source::Part, Colouring::Source::Pies}.contains(
                               entry.colouring.source));
    if (const QStringList doubts = doubtsAbout(entry); ofStates && !doubts.isEmpty())
        sentences << Tr::tr("The data do not support the shares of: %1.").arg(doubts.join("; "));
    if (!entry.selection.isEmpty())
        sentences << Tr::tr("%1 of them are highlighted.").arg(formatCount(entry.selection.count()));
    if (const ImageAdjustment& image = document.appearance().image;
        panels.kind().id == "tissue" && image != ImageAdjustment())
        sentences << Tr::tr("The whole image was adjusted: brightness %L1, contrast %L2, %3.")
                         .arg(image.brightness)
                         .arg(image.contrast)
                         .arg(QStringList{Tr::tr("all stains"), Tr::tr("haematoxylin alone"), Tr::tr("eosin alone")}.at(
                             static_cast<int>(image.channel)));
    sentences << (panels.kind().id == "volcano" ? QString() : limitsOf(entry)) << meaningOf(panels.kind().id)
              << (entry.dataset->simulated ? Tr::tr("The data are simulated.") : QString());
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QStringList methodsOf(const DataEntry& entry)
{
    QStringList paragraphs;
    for (const ResultEntry& result : entry.results) {
        const RunRecord& run = result.shown->run;
        const Analysis* analysis = findAnalysis(run.command);
        if (analysis == nullptr || entry.resultOf(run.command) != &result)
            continue;
        QStringList settings;
        for (auto setting = run.parameters.begin(); setting != run.parameters.end(); ++setting) {
            const QString value =
                setting->toString().isEmpty() ? setting->toStringList().join("; ") : setting->toString();
            if (setting.key() != "scope")
                settings << Tr::tr("%1 = %2").arg(setting.key(), withoutFolder(value));
        }
        paragraphs << Tr::tr(
                          "%1, in %2. %3 Tissuary %4 was run with the command %5, the seed %6, and the settings %7. %8")
                          .arg(result.shown->title, entry.dataset->name,
                               (QStringList(analysis->summary) + factsOf(*result.shown)).join(u' '), run.version,
                               run.command, QString::number(run.seed), settings.join(", "), groundsOf(run.command))
                          .trimmed();
    }
    return paragraphs;
}

} // namespace tissuary
