#include "widgets/composer/ExportViewDialog.h"

#include "widgets/theme/NumberBox.h"

#include <QComboBox>
#include <QSpinBox>

namespace tissuary {

ExportViewDialog::ExportViewDialog(FigurePanel panel, const QString& title, bool hasTable, QWidget* parent)
    : FormDialog(tr("Export view"),
                 tr("It is drawn afresh on white. Its title, its legend and crowded names add to this height."),
                 tr("Export"), parent),
      m_panel(std::move(panel)), m_title(title)
{
    auto* format = new QComboBox;
    format->setObjectName("format");
    for (const char* suffix : {"pdf", "svg", "png", "tiff"})
        format->addItem(QString::fromLatin1(suffix).toUpper(), QString::fromLatin1(suffix));
    format->addItem(tr("The clipboard"), QString());
    if (hasTable)
        format->addItem(tr("A table of its numbers"), QString("csv"));
    addField(tr("To"), format, {});
    const auto add = [this](const QString& name, const QString& label, const QString& suffix, double least,
                            double value, double most) {
        auto* box = new NumberBox;
        box->setObjectName(name);
        box->setDecimals(name == "dpi" ? 0 : 1);
        box->setRange(least, most);
        box->setValue(value);
        box->setSuffix(suffix);
        addField(label, box, {});
    };
    const Journal journal = usualJournal();
    const double width = std::ranges::min(journal.widthsMm);
    add("width", tr("Width"), tr(" mm"), 20, width, 1000);
    add("height", tr("Height"), tr(" mm"), 10,
        std::round(width *
                   std::clamp(m_panel.shownPx.height() / std::max(1.0, 1.0 * m_panel.shownPx.width()), 0.6, 1.3)),
        1000);
    add("text", tr("Text"), tr(" pt"), 3, journal.mostPt, 36);
    add("dpi", tr("Images"), tr(" dpi"), 72, journal.dpi, 2400);
}

double ExportViewDialog::number(const QString& name) const
{
    return findChild<QDoubleSpinBox*>(name)->value();
}

Figure ExportViewDialog::figure() const
{
    return {.name = m_title,
            .journal = usualJournal(),
            .widthMm = number("width"),
            .rowMm = number("height"),
            .columns = 1,
            .textPt = number("text"),
            .dpi = qRound(number("dpi")),
            .panels = {m_panel}};
}

QString ExportViewDialog::format() const
{
    return findChild<QComboBox*>("format")->currentData().toString();
}

} // namespace tissuary
