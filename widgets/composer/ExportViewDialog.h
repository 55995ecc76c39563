#pragma once

#include "widgets/document/Figure.h"
#include "widgets/forms/FormDialog.h"

namespace tissuary {

/// Asks at what size, and to where, one view is exported.
class ExportViewDialog : public FormDialog {
    Q_OBJECT

public:
    ExportViewDialog(FigurePanel panel, const QString& title, bool hasTable, QWidget* parent);

    Figure figure() const;
    /// A file's suffix, or empty for the clipboard.
    QString format() const;

private:
    double number(const QString& name) const;

    FigurePanel m_panel;
    QString m_title;
};

} // namespace tissuary
