#include "widgets/theme/NumberBox.h"

#include <QRegularExpression>

namespace tissuary {

QValidator::State NumberBox::validate(QString& text, int& position) const
{
    static const QRegularExpression mark(R"((?<![^-\d])[.,])");
    // Refusing the key would join the digits around it, and make 5 of 0.5.
    if (decimals() == 0 && text.contains(mark))
        return QValidator::Intermediate;
    return QDoubleSpinBox::validate(text.replace(mark, locale().decimalPoint()), position);
}

void NumberBox::fixup(QString& text) const
{
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}([.,]\d{3})+$)");
    if (decimals() == 0 && text.contains(thousands))
        text.remove(u'.').remove(u',');
}

} // namespace tissuary
