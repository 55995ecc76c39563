#include "widgets/charts/ViolinView.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/Rows.h"
#include "widgets/charts/parts/AxisNames.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Palettes.h"
#include "widgets/view/Ranges.h"
#include <QPainter>

namespace tissuary {
namespace {

constexpr int binCount = 80;
constexpr int mostSides = 12;
constexpr int mostPatients = 300;
/// The share of a slot that its violins take.
constexpr double filled = 0.88;

/// A Gaussian of `width` bins, cut off where the counts end so that a violin never passes its data.
std::vector<double> smoothed(const std::vector<double>& counts, double width, int first, int last)
{
    std::vector<double> kernel(binCount);
    for (int distance = 0; distance < binCount; ++distance)
        kernel[distance] = std::exp(-0.5 * distance * distance / (width * width));
    std::vector<double> density(binCount);
    for (int at = first; at <= last; ++at) {
        for (int from = first; from <= last; ++from)
            density[at] += counts[from] * kernel[std::abs(at - from)];
    }
    return density;
}

} // namespace

void ViolinView::refresh(Changes changes)
{
    const bool ready = entry() != nullptr && entry()->dataset->observationCount() > 0;
    setAdvice(ready ? QString() : tr("Open data to see violins of its genes."));
    const bool regroup = changes.testAnyFlags(Change::Variables);
    const bool revalue = regroup || (m_variable.follows && changes.testFlag(Change::Colours));
    if (!ready || (!revalue && !changes.testAnyFlags(Change::Selection | Change::Results)))
        return;
    if (regroup)
        chooseViolins();
    if (revalue) {
        m_variable = chooseNumbers("of", tr("Of"));
        m_range = rangeOf(m_variable.colours.values);
        setControls({m_variable.control, m_violinsOf.control, m_within, m_direction, m_marks});
        setHeader(tr("Violins"), m_variable.colours.legend.title);
    }
    summarise();
    summarisePatients();
    redraw();
}

void ViolinView::chooseViolins()
{
    m_violinsOf = chooseGroups("by", tr("By"));
    m_groups = m_violinsOf.colours.legend.entries;
    const ChosenVariable sides = chooseSecondGroups(tr("Side by side"), m_violinsOf, mostSides);
    m_within = sides.control;
    m_sides = sides.colours.legend.entries;
    if (sideCount() > 1) {
        Colours& violins = m_violinsOf.colours;
        std::ranges::transform(violins.codes, sides.colours.codes, violins.codes.begin(), [this](int group, int side) {
            return group < 0 || side < 0 ? -1 : (group * sideCount()) + side;
        });
        violins.legend.entries.clear();
        for (const LegendEntry& group : m_groups) {
            for (const LegendEntry& side : m_sides)
                violins.legend.entries.push_back({tr("%1 · %2").arg(group.label(), side.label()), side.colour});
        }
    }
    m_direction =
        choice("direction", {},
               {{"fitting", tr("Upright if names fit")}, {"upright", tr("Upright")}, {"lying", tr("Horizontal")}});
    const Column* patients = designColumn(*entry()->dataset, DesignRole::Patient);
    m_patients = patients != nullptr ? groupsOf(*patients) : Column();
    const bool named = m_patients.categories.size() > 1 && m_patients.categories.size() <= mostPatients;
    // A panel that was placed without this choice stays as it was.
    const QString usual = document().paper() ? QString("plain") : QString();
    m_marks =
        named
            ? choice("marks", {},
                     {{"tests", tr("Patients and P")}, {"patients", tr("Patients")}, {"plain", tr("No points")}}, usual)
            : Control();
    if (!named || m_marks.shown.value == u"plain")
        m_patients = {};
}

void ViolinView::summarisePatients()
{
    m_tests.clear();
    if (m_patients.size() == 0)
        return;
    const std::vector<float>& values = m_variable.colours.values;
    const QStringList& names = m_patients.categories;
    std::vector<std::pair<int, double>> sums(m_violins.size() * names.size());
    for (int i = 0; i < std::ssize(values); ++i) {
        if (const int violin = m_violinsOf.colours.codes[i];
            violin >= 0 && m_patients.codes[i] >= 0 && std::isfinite(values[i]) && shows(i)) {
            auto& [count, sum] = sums[(violin * names.size()) + m_patients.codes[i]];
            ++count;
            sum += values[i];
        }
    }
    std::vector<ShownGroup> shown(m_violins.size());
    for (int violin = 0; violin < std::ssize(m_violins); ++violin) {
        shown[violin].labels = {m_groups[violin / sideCount()], m_sides[violin % sideCount()]};
        if (facet())
            shown[violin].labels.push_back(facet()->by->legend.entries[facet()->code]);
        for (int patient = 0; patient < names.size(); ++patient) {
            const auto [count, sum] = sums[(violin * names.size()) + patient];
            m_violins[violin].means.push_back(count > 0 ? sum / count : NAN);
            shown[violin].counts[names[patient]] = count;
        }
    }
    const Colouring& of = m_variable.colouring;
    if (m_marks.shown.value == u"tests" && of.source == Colouring::Source::Gene && of.part < 0)
        m_tests = patientTestsOf(*entry(), entry()->dataset->features.nameOf(of.index), shown);
}

double ViolinView::slotOf(int violin) const
{
    const int group = violin / sideCount();
    return group + (filled * ((((violin % sideCount()) + 0.5) / sideCount()) - 0.5));
}

int ViolinView::violinAt(double slot) const
{
    const int group = qRound(slot);
    return (group * sideCount()) + binOf(slot - group, {-filled / 2, filled / 2}, sideCount());
}

double ViolinView::reach() const
{
    return std::min((sideCount() > 1 ? 0.47 : 0.5) * filled / sideCount(), 36 / pitchPx());
}

void ViolinView::summarise()
{
    const std::vector<float>& values = m_variable.colours.values;
    const std::size_t groupCount = m_violinsOf.colours.legend.entries.size();
    std::vector<std::vector<float>> members(groupCount);
    m_violins.assign(groupCount, {.density = std::vector<double>(binCount), .selected = std::vector<double>(binCount)});
    for (int i = 0; i < std::ssize(values); ++i) {
        const int group = m_violinsOf.colours.codes[i];
        if (group < 0 || !std::isfinite(values[i]) || !shows(i))
            continue;
        const int bin = binOf(values[i], m_range, binCount);
        members[group].push_back(values[i]);
        ++m_violins[group].density[bin];
        m_violins[group].selected[bin] += entry()->selection.highlights(i) ? 1 : 0;
    }
    for (std::size_t group = 0; group < groupCount; ++group) {
        std::vector<float>& own = members[group];
        Violin& violin = m_violins[group];
        violin.count = static_cast<int>(own.size());
        if (own.empty())
            continue;
        for (int quarter = 0; quarter < 3; ++quarter) {
            const double place = (violin.count - 1) * (quarter + 1) / 4.0;
            const auto below = own.begin() + static_cast<int>(place);
            std::ranges::nth_element(own, below);
            const float above = below + 1 == own.end() ? *below : *std::min_element(below + 1, own.end());
            violin.quartiles[quarter] = std::lerp(*below, above, static_cast<float>(place - std::floor(place)));
        }
        // Silverman's rule, with a floor for groups that are mostly zero.
        const double spread =
            (violin.quartiles[2] - violin.quartiles[0]) / 1.34 * binCount / (m_range.second - m_range.first);
        const double width = std::max(1.3, 0.9 * spread * std::pow(violin.count, -0.2));
        const auto [least, most] = std::ranges::minmax(own);
        for (std::vector<double>* curve : {&violin.density, &violin.selected})
            *curve = smoothed(*curve, width, binOf(least, m_range, binCount), binOf(most, m_range, binCount));
        const double peak = std::ranges::max(violin.density);
        for (std::vector<double>* curve : {&violin.density, &violin.selected})
            std::ranges::transform(*curve, curve->begin(), [peak](double value) { return value / peak; });
    }
}

void ViolinView::build(const Theme& theme)
{
    const QStringList names = Legend{{}, {}, {}, m_groups}.labels();
    const double uprightPx = uprightPitchPx(names.size());
    AxisNames tried(names, false);
    tried.fitColumns(12, uprightPx, width());
    const bool fits = uprightPx >= 14 * sideCount() && (tried.areLevel() || tried.depthPx() < height() / 4.0);
    setSlots(names, m_direction.shown.value == u"fitting" ? fits : m_direction.shown.value == u"upright");
    const double margin = 0.02 * (m_range.second - m_range.first);
    setValueAxis(m_range.first - margin, m_range.second + margin, m_variable.colours.legend.unit);
    if (sideCount() > 1)
        addKey(m_sides);
    if (m_patients.size() > 0)
        key().addSymbol(tr("mean of a patient"), {4, 4}, [theme](QPainter& painter, const QRectF& rect) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.text);
            painter.drawEllipse(rect);
        });
    std::vector<Bracket> brackets;
    brackets.reserve(m_tests.size());
    for (const PatientTest& test : m_tests)
        brackets.push_back({slotOf(test.first), slotOf(test.second), test.adjustedP});
    addBrackets(brackets, tr("Brackets: adjusted P, with patients as replicates"), theme);
    addPainting([this, theme](QPainter& painter) {
        for (int group = 0; group < std::ssize(m_violins); ++group) {
            if (m_violins[group].count > 0)
                paintViolin(painter, group, theme);
        }
        paintThresholds(painter, theme);
    });
}

void ViolinView::paintThresholds(QPainter& painter, const Theme& theme) const
{
    const ResultEntry* found = entry()->markersOfGrouping();
    const Piece* markers = found != nullptr ? found->shown->find(found->shown->layout.markers) : nullptr;
    if (markers == nullptr || !markers->table.has({"gene", "threshold"}, {"threshold"}) ||
        m_variable.colouring.source != Colouring::Source::Gene || m_variable.colouring.part >= 0)
        return;
    const bool logged = entry()->dataset->scale != ValueScale::Linear;
    painter.setPen(QPen(theme.text, 1, Qt::DashLine));
    for (int row = 0; row < markers->table.rowCount(); ++row) {
        const double threshold = markers->table.column("threshold").numbers[row];
        const double value = logged ? threshold : std::expm1(threshold);
        if (markers->table.column("gene").text(row) == entry()->dataset->features.nameOf(m_variable.colouring.index))
            painter.drawLine(pxAt(-0.5, value), pxAt(static_cast<double>(m_groups.size()) - 0.5, value));
    }
}

void ViolinView::paintViolin(QPainter& painter, int index, const Theme& theme) const
{
    const Violin& violin = m_violins[index];
    const double slot = slotOf(index);
    const double half = reach();
    const auto outline = [&](const std::vector<double>& curve) {
        QPolygonF polygon;
        for (int bin = 0; bin < binCount; ++bin) {
            for (int end = 0;
                 violin.density[bin] > 0 && end < (bin + 1 == binCount || violin.density[bin + 1] == 0 ? 2 : 1);
                 ++end) {
                const double x = std::lerp(m_range.first, m_range.second, static_cast<double>(bin + end) / binCount);
                polygon.append(pxAt(slot + (half * curve[bin]), x));
                polygon.prepend(pxAt(slot - (half * curve[bin]), x));
            }
        }
        return polygon;
    };
    const QRgb colour = m_violinsOf.colours.legend.entries[index].colour;
    painter.setOpacity(shade(colour).alphaF());
    const QColor pale(mixed(colour, theme.card.rgb(), 0.7));
    painter.setPen(QPen(violin.selected == violin.density ? QColor(colour) : pale, 1));
    painter.setBrush(pale);
    painter.drawPolygon(outline(violin.density));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawPolygon(outline(violin.selected));

    const double radius = std::clamp(half * pitchPx() / 5, 1.1, 2.3);
    painter.setPen(QPen(theme.text, violin.means.empty() ? 2.5 : 1.2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(pxAt(slot, violin.quartiles[0]), pxAt(slot, violin.quartiles[2]));
    painter.setPen(QPen(theme.card, 0.4));
    painter.setBrush(theme.text);
    for (int patient = 0; patient < std::ssize(violin.means); ++patient) {
        if (!std::isnan(violin.means[patient]))
            painter.drawEllipse(
                pxAt(slot + (1.3 * half * scatterOf(m_patients.categories[patient])), violin.means[patient]), radius,
                radius);
    }
    painter.setPen(QPen(theme.text, 1));
    painter.setBrush(theme.card);
    painter.drawEllipse(pxAt(slot, violin.quartiles[1]), std::max(1.8, radius), std::max(1.8, radius));
    painter.setOpacity(1);
}

void ViolinView::selectIn(const QRectF& range, SelectMode mode)
{
    const std::vector<float>& values = m_variable.colours.values;
    const QRectF lying = isUpright() ? QRectF(range.y(), range.x(), range.height(), range.width()) : range;
    const int first = std::max(0, violinAt(lying.top()));
    const int last = violinAt(lying.bottom());
    const auto within = [&](int i) {
        const int violin = m_violinsOf.colours.codes[i];
        return !values.empty() && violin >= first && violin <= last && values[i] >= lying.left() &&
               values[i] <= lying.right();
    };
    document().select(shownWhere(within, tr("Range of %1").arg(m_variable.colours.legend.title)), mode);
}

void ViolinView::clickAt(const QPointF& px, SelectMode mode)
{
    selectGroup(m_violinsOf, violinAt(slotAt(px)), mode);
}

QString ViolinView::describeAt(const QPointF& px) const
{
    const int group = violinAt(slotAt(px));
    if (group < 0 || group >= std::ssize(m_violins))
        return {};
    const Violin& violin = m_violins[group];
    return m_violinsOf.colours.legend.entries[group].label() + u'\n' +
           tr("n = %1, median %L2, quartiles %L3 and %L4")
               .arg(formatCount(violin.count))
               .arg(violin.quartiles[1], 0, 'g', 3)
               .arg(violin.quartiles[0], 0, 'g', 3)
               .arg(violin.quartiles[2], 0, 'g', 3);
}

std::optional<Table> ViolinView::table() const
{
    Table table{{Column::ofTexts("group", m_violinsOf.colours.legend.labels())}};
    for (const char* name : {"n", "lower_quartile", "median", "upper_quartile"})
        table.columns.push_back(Column::ofNumbers(QString::fromLatin1(name), {}));
    for (const Violin& violin : m_violins) {
        table.columns[1].numbers.push_back(violin.count);
        for (int quarter = 0; quarter < 3; ++quarter)
            table.columns[2 + quarter].numbers.push_back(violin.count > 0 ? violin.quartiles[quarter] : std::nan(""));
    }
    for (int patient = 0; patient < m_patients.categories.size(); ++patient)
        table.columns.push_back(columnOf("mean of " + m_patients.categories[patient], m_violins,
                                         [patient](const Violin& violin) { return violin.means[patient]; }));
    for (const PatientTest& test : m_tests) {
        std::vector<double> ps(m_violins.size(), NAN);
        ps[test.second] = test.adjustedP;
        table.columns.push_back(
            Column::ofNumbers(freeName(table, "p_adjusted against " + table.columns[0].texts[test.first]), ps));
    }
    return table;
}

} // namespace tissuary
