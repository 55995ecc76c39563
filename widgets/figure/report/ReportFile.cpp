#include "widgets/figure/report/ReportFile.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/output/OutputFolder.h"
#include "widgets/drawing/TextLines.h"
#include "widgets/figure/PageFiles.h"
#include <QDate>

#include <QPainter>
#include <span>

namespace tissuary {
namespace {

constexpr QSizeF paperMm(210, 297);

struct Style {
    int sizePx = 15;
    double abovePx = 4;
    QRgb colour = 0x000000;
    bool bold = false;
    bool leads = false; ///< It never ends a page.
};

constexpr Style titleStyle{.sizePx = 32, .bold = true};
constexpr Style headingStyle{.sizePx = 21, .abovePx = 32, .bold = true, .leads = true};
constexpr Style leadStyle{.sizePx = 17, .leads = true};
constexpr Style bodyStyle{.abovePx = 5};
constexpr Style warningStyle{.abovePx = 5, .colour = 0x8a4500, .leads = true};
constexpr Style smallStyle{.sizePx = 12, .abovePx = 6, .colour = 0x555555};

/// A line of text or a row of panels.
struct Block {
    double abovePx = 0;
    double heightPx = 0;
    bool leads = false;
    std::function<void(QPainter&)> paint;
};

/// Of the panels from `first` to before `end`, those that show anything, side by side as far as they fit.
std::vector<std::vector<int>> rowsOf(const Figure& figure, const std::vector<RenderedPanel>& panels, int first, int end)
{
    std::vector<std::vector<int>> rows;
    int taken = figure.columns;
    for (int panel = first; panel < end; ++panel) {
        if (!panels[panel].drawing.paint)
            continue;
        if (taken += figure.panels[panel].span; taken > figure.columns) {
            rows.emplace_back();
            taken = figure.panels[panel].span;
        }
        rows.back().push_back(panel);
    }
    return rows;
}

/// All of a report in one long column, before it is cut into pages.
class Galley {
public:
    explicit Galley(const Figure& figure) : m_figure(figure) {}

    void addText(const QString& text, const Style& style)
    {
        QFont font = interfaceFont(12, style.bold ? QFont::Bold : QFont::Normal);
        font.setPixelSize(style.sizePx);
        const QStringList lines = linesOf(text, font, m_figure.widthMm / m_figure.mmPerPx());
        for (int line = 0; line < lines.size(); ++line)
            m_blocks.push_back({line == 0 ? style.abovePx : 0, 1.3 * style.sizePx,
                                style.leads || (line + 1 < lines.size() && lines.size() < 8),
                                [font, style, words = lines[line]](QPainter& painter) {
                                    painter.setFont(font);
                                    painter.setPen(QColor(style.colour));
                                    painter.drawText(QPointF(0, style.sizePx), words);
                                }});
    }

    void addRow(const std::vector<RenderedPanel>& all, const std::vector<int>& row)
    {
        Figure figure = m_figure;
        figure.panels.clear();
        figure.panels.reserve(row.size());
        for (const int panel : row)
            figure.panels.push_back(m_figure.panels[panel]);
        std::vector<RenderedPanel> panels;
        panels.reserve(row.size());
        QStringList captions;
        for (int at = 0; at < std::ssize(row); ++at) {
            RenderedPanel& panel = panels.emplace_back(all[row[at]]);
            captions << (row.size() > 1 ? Tr::tr("(%1) %2").arg(figure.letterOf(at), panel.caption) : panel.caption);
            panel.heightPx = std::min(panel.heightPx, panel.drawing.size.height());
        }
        Progress brief;
        Page page = composePage(figure, std::move(panels), brief);
        // A row that is higher than a page shrinks.
        const double scale = std::min(1.0, 0.8 * paperMm.height() / page.sizeMm().height());
        m_blocks.push_back({14, scale * page.sizePx.height(), !captions.join(QString()).isEmpty(),
                            [scale, sheet = std::move(page.sheet)](QPainter& painter) {
                                painter.scale(scale, scale);
                                sheet.replay(painter);
                            }});
        addText(captions.join(u' '), smallStyle);
    }

    std::vector<std::span<const Block>> pages(double heightPx) const
    {
        std::vector<std::span<const Block>> pages;
        for (std::span<const Block> rest = m_blocks; !rest.empty(); rest = rest.subspan(pages.back().size())) {
            std::size_t fitting = 1;
            for (double used = rest.front().heightPx; fitting < rest.size(); ++fitting) {
                if (used += rest[fitting].abovePx + rest[fitting].heightPx; used > heightPx)
                    break;
            }
            std::size_t kept = fitting;
            while (kept > 0 && kept < rest.size() && rest[kept - 1].leads)
                --kept;
            pages.push_back(rest.first(kept > 0 ? kept : fitting));
        }
        return pages;
    }

private:
    const Figure& m_figure;
    std::vector<Block> m_blocks;
};

} // namespace

void checkReportFormat(const QString& path)
{
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw InputError(path, Tr::tr("A report is written as a PDF. End its name with .pdf."));
}

void writeReport(const Report& report, const std::vector<RenderedPanel>& panels, const QString& path,
                 Progress& progress)
{
    checkReportFormat(path);
    const Figure& figure = report.figure;
    const PaperFont font = paperFontOf(figure);
    Galley galley(figure);
    galley.addText(figure.name, titleStyle);
    galley.addText(Tr::tr("A report made with Tissuary on %1").arg(QDate::currentDate().toString(Qt::ISODate)),
                   smallStyle);
    for (int first = 0; const Report::Chapter& chapter : report.chapters) {
        galley.addText(chapter.title, headingStyle);
        galley.addText(chapter.lead, leadStyle);
        for (const QString& paragraph : chapter.paragraphs)
            galley.addText(paragraph, bodyStyle);
        for (const QString& warning : chapter.warnings)
            galley.addText(Tr::tr("Note: %1").arg(warning), warningStyle);
        for (const std::vector<int>& row : rowsOf(figure, panels, first, first + chapter.panels)) {
            progress.advance(row.front() / static_cast<double>(panels.size()));
            galley.addRow(panels, row);
        }

        first += chapter.panels;
    }

    progress.beginStage(Tr::tr("Finishing"), 1);
    const QSizeF paperPx = paperMm / figure.mmPerPx();
    const double marginPx = (paperMm.width() - figure.widthMm) / 2 / figure.mmPerPx();
    const std::vector<std::span<const Block>> pages = galley.pages(paperPx.height() - (2 * marginPx));
    const QByteArray pdf = toPdf(figure, paperMm, static_cast<int>(pages.size()), [&](QPainter& painter, int page) {
        progress.advance(page / static_cast<double>(pages.size()));
        painter.setFont(interfaceFont(12));
        painter.setPen(QColor(smallStyle.colour));
        painter.drawText(QPointF(marginPx, paperPx.height() - (marginPx / 2)),
                         Tr::tr("Page %1 of %2").arg(page + 1).arg(pages.size()));
        double top = marginPx - pages[page].front().abovePx;
        for (const Block& block : pages[page]) {
            painter.save();
            painter.translate(marginPx, top + block.abovePx);
            block.paint(painter);
            painter.restore();
            top += block.abovePx + block.heightPx;
        }
    });
    progress.throwIfCancelled();
    writeFile(path, pdf);
}

} // namespace tissuary
