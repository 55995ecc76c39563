#include "widgets/methods/a2sign/SharesView.h"

#include "core/io/output/ResultWriter.h"
#include "widgets/theme/Palettes.h"
#include <QPainter>
#include <cmath>
#include <span>

namespace tissuary {

void SharesView::refresh(Changes changes)
{
    constexpr int mostBars = 2000;
    if (!changes.testAnyFlags(Change::Results | Change::Variables | Change::Selection | Change::Colours))
        return;
    const ResultPtr result = entry() != nullptr && entry()->dataset->observationCount() <= mostBars
                                 ? entry()->result(&ResultLayout::shares)
                                 : nullptr;
    setShownResult(entry() != nullptr ? entry()->result(&ResultLayout::shares) : nullptr);
    std::vector<Control::Option> options;
    for (const Piece& piece : result ? std::span(result->pieces) : std::span<const Piece>()) {
        if (piece.kind == Piece::Kind::Shares)
            options.push_back({piece.name, piece.title});
    }
    const Control which = choice("of", {}, options);
    m_shares = result ? std::shared_ptr<const Table>(result, &result->piece(which.shown.value).table) : nullptr;
    setHeader(tr("Each sample"), {});
    setControls({which});
    setAdvice(result ? QString()
                     : tr("Run “Unmix bulk samples” to see a bar for each of up to %L1 samples.").arg(mostBars));
    redraw();
}

void SharesView::build(const Theme& theme)
{
    nameTicks(Qt::Vertical, entry()->dataset->ids);
    setAxis(Qt::Horizontal, 0, 1, {});
    std::vector<LegendEntry> key;
    for (const Column& part : m_shares->columns)
        key.push_back({part.name, entry()->colourOf(Named::CellState, static_cast<int>(key.size()))});
    addKey(key);
    addPainting([this, key, theme](QPainter& painter) {
        for (int sample = 0; sample < m_shares->rowCount(); ++sample) {
            double left = 0;
            for (std::size_t part = 0; part < key.size() && !std::isnan(m_shares->columns[part].numbers[sample]);
                 ++part) {
                const double right = left + m_shares->columns[part].numbers[sample];
                painter.fillRect(QRectF(toPx(std::exchange(left, right), sample - 0.42), toPx(right, sample + 0.42)),
                                 entry()->selection.highlights(sample)
                                     ? shade(key[part].colour)
                                     : QColor(mixed(key[part].colour, theme.card.rgb(), 0.7)));
            }
        }
    });
}

void SharesView::clickAt(const QPointF& px, SelectMode mode)
{
    const int sample = qRound(toData(px).y());
    document().select(
        shownWhere([sample](int observation) { return observation == sample; }, entry()->dataset->ids.value(sample)),
        mode);
}

QString SharesView::describeAt(const QPointF& px) const
{
    const int sample = qRound(toData(px).y());
    if (sample < 0 || sample >= m_shares->rowCount())
        return {};
    QStringList lines{entry()->dataset->ids[sample]};
    for (const Column& part : m_shares->columns)
        lines << tr("%1: %2%").arg(part.name, QLocale().toString(100 * part.numbers[sample], 'f', 1));
    return lines.join(u'\n');
}

std::optional<Table> SharesView::table() const
{
    return withIds(*entry()->dataset, *m_shares);
}

} // namespace tissuary
