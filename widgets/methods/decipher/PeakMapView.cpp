#include "widgets/methods/decipher/PeakMapView.h"

#include "widgets/document/Variables.h"
#include "widgets/theme/Palettes.h"
#include <QPainter>
#include <cmath>

namespace tissuary {

std::vector<PeakMapView::Pattern> PeakMapView::patternsOf(const Table& bands, const QString& path)
{
    const Column& genes = bands.column("gene");
    const Column& paths = bands.column("path");
    const std::vector<double>& means = bands.column("mean").numbers;
    const std::vector<double>& uppers = bands.column("upper").numbers;
    const qsizetype code = paths.categories.indexOf(path);
    std::vector<Pattern> patterns;
    for (std::size_t row = 0; row < std::min(paths.codes.size(), genes.codes.size()); ++row) {
        if (paths.codes[row] != code)
            continue;
        if (patterns.empty() || genes.codes[row] != genes.codes[row - 1])
            patterns.push_back({genes.text(static_cast<int>(row))});
        patterns.back().heights.push_back(means[row]);
        patterns.back().clarity = std::fmax(patterns.back().clarity, uppers[row] - means[row]);
    }
    for (Pattern& pattern : patterns) {
        double low = NAN;
        double high = NAN;
        for (const double height : pattern.heights) {
            low = std::fmin(low, height);
            high = std::fmax(high, height);
        }
        pattern.clarity = high > low ? (high - low) / (pattern.clarity + (0.05 * high)) : 0;
        // The middle of the top, which orders genes that peak at the same step too.
        double weight = 1e-9;
        for (std::size_t step = 0; step < pattern.heights.size(); ++step) {
            const double top =
                std::fmax(0, (pattern.heights[step] = (pattern.heights[step] - low) / (high - low)) - 0.7);
            pattern.peak += top * static_cast<double>(step);
            weight += top;
        }
        pattern.peak /= weight;
    }
    return patterns;
}

void PeakMapView::refresh(Changes changes)
{
    constexpr std::size_t mostGenes = 60;
    if (!changes.testAnyFlags(Change::Variables)) {
        if (changes.testFlag(Change::Colours))
            redraw();
        return;
    }
    setHeader(tr("Genes by peak"), {});
    m_patterns.clear();
    if (!findPaths())
        return;
    std::vector<Control::Option> names;
    for (const ShownPath& path : paths())
        names.push_back({QString::number(names.size()), path.name});
    std::vector<Control::Option> sources{{"changing", tr("Genes that change most")}};
    const GeneList* list = entry()->geneList();
    if (list != nullptr)
        sources.push_back({"list", list->name});
    const Control path = choice("path", {}, names);
    const Control source = choice("genes", {}, sources);
    setControls({path, source});
    m_path = path.shown.value.toInt();
    const Result& result = *entry()->result(&ResultLayout::paths);
    if (const Piece* bands = result.find(result.layout.bands); bands != nullptr && bands->table.has({"gene", "path"}))
        m_patterns = patternsOf(bands->table, paths()[m_path].name);
    const bool listed = list != nullptr && source.shown.value == "list";
    std::erase_if(m_patterns, [&](const Pattern& pattern) {
        return pattern.clarity <= 0 ||
               (listed &&
                std::ranges::count(list->features, entry()->dataset->features.find(pattern.gene).value_or(-1)) == 0);
    });
    std::ranges::stable_sort(m_patterns, std::greater(), &Pattern::clarity);
    m_patterns.resize(std::min(m_patterns.size(), listed ? 10 * mostGenes : mostGenes));
    std::ranges::stable_sort(m_patterns, {}, &Pattern::peak);
    if (listed)
        setHeader(tr("Genes by peak"),
                  tr("%1 of %2 are among the variable genes").arg(m_patterns.size()).arg(list->features.size()));
    redraw();
}

QStringList PeakMapView::genes() const
{
    QStringList names;
    for (const Pattern& pattern : m_patterns)
        names << pattern.gene;
    return names;
}

void PeakMapView::build(const Theme& theme)
{
    setAxis(Qt::Horizontal, 0, 1, tr("Pseudotime"), {.ranged = false});
    key().addScale(ColourMap::Viridis, tr("gene's lowest"), tr("highest"));
    nameTicks(Qt::Vertical, genes(), true);
    if (m_patterns.empty())
        return;
    QImage image(static_cast<int>(m_patterns.front().heights.size()), static_cast<int>(m_patterns.size()),
                 QImage::Format_RGB32);
    image.fill(missingColour);
    for (int gene = 0; gene < image.height(); ++gene) {
        for (int step = 0; step < std::min<qsizetype>(image.width(), std::ssize(m_patterns[gene].heights)); ++step) {
            if (const double height = m_patterns[gene].heights[step]; !std::isnan(height))
                image.setPixel(step, gene, mapColour(ColourMap::Viridis, height));
        }
    }
    const qsizetype chosen = entry()->colouring.source == Colouring::Source::Gene
                                 ? genes().indexOf(entry()->dataset->features.nameOf(entry()->colouring.index))
                                 : -1;
    addPainting([this, image, chosen, theme](QPainter& painter) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(areaPx(), image);
        painter.setPen(QPen(theme.text, 1.2));
        painter.setBrush(Qt::NoBrush);
        if (chosen >= 0)
            painter.drawRect(QRectF(toPx(0, chosen - 0.5), toPx(1, chosen + 0.5)));
    });
}

std::vector<ShownPath> PeakMapView::pathsAt(const QPointF& /*px*/) const
{
    return {paths()[m_path]};
}

QString PeakMapView::describeAt(const QPointF& px) const
{
    return genes().value(qRound(toData(px).y()));
}

void PeakMapView::clickAt(const QPointF& px, SelectMode /*mode*/)
{
    if (const std::optional<Colouring> gene = colouringOf("gene:" + describeAt(px), *entry()))
        document().setColouring(*gene);
}

std::optional<Table> PeakMapView::table() const
{
    Table table{{Column::ofTexts("gene", {}), Column::ofNumbers("time", {}), Column::ofNumbers("height", {})}};
    for (const Pattern& pattern : m_patterns) {
        for (std::size_t step = 0; step < pattern.heights.size(); ++step) {
            table.columns[0].texts << pattern.gene;
            table.columns[1].numbers.push_back(static_cast<double>(step) /
                                               static_cast<double>(pattern.heights.size() - 1));
            table.columns[2].numbers.push_back(pattern.heights[step]);
        }
    }
    return table;
}

} // namespace tissuary
