#include "widgets/figure/TextFaults.h"

#include <QFontMetricsF>
#include <QRegularExpression>

namespace tissuary {
namespace {

/// The box of slanted text is much larger than the text.
QPolygonF outlineOf(const Sheet::Label& label)
{
    const double height = label.font.pixelSize();
    return label.place.map(
        QPolygonF(QRectF(0, -0.72 * height, QFontMetricsF(label.font).horizontalAdvance(label.text), 0.78 * height)));
}

bool overlap(const Sheet::Label& first, const Sheet::Label& second)
{
    const auto isSlanted = [](const Sheet::Label& label) {
        return std::abs(label.place.m11() * label.place.m12()) > 1e-3;
    };
    return second.box.intersects(first.box.adjusted(0.7, 0.7, -0.7, -0.7)) &&
           ((!isSlanted(first) && !isSlanted(second)) || outlineOf(first).intersects(outlineOf(second)));
}

} // namespace

TextFaults textFaultsOn(const Sheet& sheet)
{
    TextFaults faults{sheet.cut, {}};
    std::vector<const Sheet::Label*> earlier;
    for (const auto& mark : sheet.marks) {
        const auto* label = std::get_if<Sheet::Label>(&mark);
        if (label == nullptr)
            continue;
        if (label->text.contains(u'…'))
            faults.cut << label->text;
        if (std::ranges::any_of(earlier, [label](const Sheet::Label* other) { return overlap(*label, *other); }))
            faults.overlapping << label->text;
        earlier.push_back(label);
    }
    return faults;
}

QStringList missingFrom(const Sheet& sheet, QStringList texts)
{
    static const QRegularExpression breaks(R"([\s-])");
    const QStringList labels = sheet.texts();
    const QString all = labels.join(QString()).remove(breaks);
    texts.removeDuplicates();
    // A short text would be found within some other.
    texts.removeIf(
        [&](QString text) { return labels.contains(text) || (text.size() > 3 && all.contains(text.remove(breaks))); });
    return texts;
}

} // namespace tissuary
