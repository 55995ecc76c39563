#pragma once

#include <QDoubleSpinBox>

namespace tissuary {

/// A field for a number, in which a point and a comma are both the decimal mark, in every locale.
class NumberBox : public QDoubleSpinBox {
public:
    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
};

} // namespace tissuary
