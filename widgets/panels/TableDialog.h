#pragma once

#include "core/io/Open.h"
#include "widgets/panels/FormDialog.h"

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace tissuary {

/// Asks for a count table and for what places it on a tissue.
class TableDialog : public FormDialog {
    Q_OBJECT

public:
    explicit TableDialog(QWidget* parent);

    OpenOptions options() const;

private:
    QLineEdit* addPath(const QString& name, const QString& label, const QString& help);
    QDoubleSpinBox* addScale(const QString& label, const QString& help);

    QLineEdit* m_counts;
    QLineEdit* m_positions;
    QLineEdit* m_image;
    QDoubleSpinBox* m_imageScale;
    QDoubleSpinBox* m_microns;
    QComboBox* m_genesIn;
};

} // namespace tissuary
