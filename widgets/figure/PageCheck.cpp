#include "widgets/figure/PageCheck.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "widgets/figure/TextFaults.h"
#include <QFontInfo>
#include <QFontMetrics>
#include <QRawFont>
#include <QTextLayout>

namespace tissuary {
namespace {

bool lacksGlyphs(const Sheet::Label& label)
{
    if (std::ranges::all_of(label.text, [](QChar letter) { return letter.unicode() < 0x100; }))
        return false;
    QTextLayout layout(label.text, label.font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::any_of(layout.glyphRuns(), [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

} // namespace

QStringList findingsOn(const Page& page)
{
    const Journal& journal = page.figure.journal;
    QStringList findings;
    if (page.sizeMm().height() > journal.mostHeightMm)
        findings << Tr::tr("The figure is %1 mm high, and %2 allows %L3. Make the rows lower.")
                        .arg(qRound(page.sizeMm().height()))
                        .arg(journal.name)
                        .arg(journal.mostHeightMm);
    if (const QString used = QFontInfo(interfaceFont()).family(); used.compare(journal.font, Qt::CaseInsensitive) != 0)
        findings << Tr::tr("The font %1 is not installed, so %2 takes its place.").arg(journal.font, used);
    return findings;
}

QStringList findingsOn(const Sheet& sheet, const QStringList& lost, const Figure& figure)
{
    const auto [cut, overlapping] = textFaultsOn(sheet);
    QStringList small;

    QStringList undrawn;
    for (const auto& mark : sheet.marks) {
        const auto* label = std::get_if<Sheet::Label>(&mark);
        if (label == nullptr)
            continue;
        if (label->font.pixelSize() * std::sqrt(std::abs(label->place.determinant())) * figure.textPt / 12 <
            figure.journal.leastPt - 0.01)
            small << label->text;

        if (lacksGlyphs(*label))
            undrawn << label->text;
    }
    QStringList findings;
    for (const auto& [texts, message] :
         {std::pair(
              small,
              Tr::tr("Some text is under the %L1 points that the journal allows: %2.").arg(figure.journal.leastPt)),
          {cut, Tr::tr("Some labels are cut short or do not fit: %1.")},
          {lost, Tr::tr("Some names or keys are left out for lack of room: %1.")},
          {overlapping, Tr::tr("Some labels overlap others: %1.")},
          {undrawn, Tr::tr("No installed font has all the letters of: %1.")}}) {
        if (!texts.isEmpty())
            findings << message.arg(QFontMetrics(interfaceFont()).elidedText(someOf(texts), Qt::ElideRight, 500));
    }
    if (const double dpi = sheet.leastDensity * 25.4 / figure.mmPerPx(); dpi < 0.98 * std::min(300, figure.dpi))
        findings << Tr::tr("Its image has only %1 dpi at this size. Attach the full scan, or show more of the tissue.")
                        .arg(qRound(dpi));
    return findings;
}

} // namespace tissuary
