#include "widgets/charts/GeneListChart.h"

#include <QPainter>

namespace tissuary {

void GeneListChart::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Variables | Change::Colours | Change::Selection))
        return;
    const GeneList* list = entry() != nullptr ? entry()->geneList() : nullptr;
    if (list == nullptr || list->features.empty()) {
        setHeader(chartTitle(), {});
        setControls({});
        setAdvice(list != nullptr ? tr("None of this list's genes was measured here.")
                                  : tr("Press + beside Gene lists, on the left, and paste some genes."));
        return;
    }
    setAdvice({});
    if (changes.testAnyFlags(Change::Variables)) {
        m_groups = chooseGroups("by", tr("By"));
        setControls({m_groups.control});
        Input input{entry()->dataset, list->features, m_groups.colours.codes,
                    static_cast<int>(m_groups.colours.legend.entries.size()),
                    facet() ? facet()->by->codes : std::vector<int>(m_groups.colours.codes.size())};
        input.features.resize(std::min<std::size_t>(input.features.size(), mostGenes()));
        if (facet()) {
            input.panelCount = static_cast<int>(facet()->by->legend.entries.size());
            input.panel = facet()->code;
        }
        for (int i = 0; i < std::ssize(input.groups); ++i)
            input.groups[i] = entry()->isKept(i) && input.panels[i] >= 0 ? input.groups[i] : -1;
        const bool cut = input.features.size() < list->features.size();
        setHeader(chartTitle(),
                  cut ? tr("%1 · the first %2 genes").arg(list->name, QString::number(mostGenes())) : list->name);
        if (std::exchange(m_input, input) != input)
            request(m_input);
    }
    redraw();
}

QStringList GeneListChart::genes() const
{
    QStringList symbols;
    for (const int feature : m_input.features)
        symbols << m_input.dataset->features.symbols()[feature];
    return symbols;
}

void GeneListChart::colourBy(int gene) const
{
    if (gene >= 0 && gene < std::ssize(m_input.features))
        document().setColouring({Colouring::Source::Gene, m_input.features[gene]});
}

int GeneListChart::colouringGene() const
{
    const auto found = std::ranges::find(m_input.features, entry()->colouring.index);
    return entry()->colouring.source == Colouring::Source::Gene && found != m_input.features.end()
               ? static_cast<int>(found - m_input.features.begin())
               : -1;
}

double GeneListChart::paintScale(QPainter& painter, ColourMap map, const QString& low, const QString& high,
                                 const Theme& theme) const
{
    painter.setFont(interfaceFont(11));
    painter.setPen(theme.muted);
    QRectF rest(12, height() - keyHeightPx, width(), keyHeightPx - 4);
    const auto write = [&](const QString& text) {
        painter.drawText(rest, Qt::AlignVCenter, text);
        rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(text) + 5);
    };
    write(low);
    constexpr int barPx = 48;
    for (int x = 0; x < barPx; ++x)
        painter.fillRect(QRectF(rest.left() + x, rest.center().y() - 4, x + 1 < barPx ? 1.6 : 1, 8),
                         QColor(mapColour(map, x / (barPx - 1.0))));
    rest.setLeft(rest.left() + barPx + 5);
    write(high);
    return rest.left();
}

} // namespace tissuary
