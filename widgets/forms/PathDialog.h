#pragma once

#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/forms/FormDialog.h"

class QComboBox;

namespace tissuary {

/// Asks for the two marker genes or groups that a path runs between.
class PathDialog : public FormDialog {
    Q_OBJECT

public:
    PathDialog(const AnalysisChoices& choices, QWidget* parent);

    /// As the `path` parameter takes it.
    QString request() const;

private:
    QComboBox* m_by;
    QComboBox* m_from;
    QComboBox* m_to;
};

} // namespace tissuary
