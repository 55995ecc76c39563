#pragma once

#include "core/io/Inspect.h"
#include "widgets/forms/FormDialog.h"

class QComboBox;
class QTableWidget;

namespace tissuary {

/// Shows what an input looks like, and asks what cannot be told from it.
class OpenDialog : public FormDialog {
    Q_OBJECT

public:
    OpenDialog(OpenOptions options, Inspection inspection, QWidget* parent);

    /// What the user says that the input is.
    Inspection::Kind kind() const;
    OpenOptions options() const;

private:
    void addTableFields();
    void addChoice(const OpenChoice& choice);
    void addPath(QString OpenOptions::* setting, const QString& label, const QString& help);
    void addScale(std::optional<double> OpenOptions::* setting, const QString& label, const QString& help);
    void showPreview();

    OpenOptions m_options;
    Inspection m_inspection;
    QComboBox* m_kind = nullptr;
    QComboBox* m_genesIn = nullptr;
    QTableWidget* m_preview = nullptr;
    QList<QWidget*> m_dataFields; ///< Those that apply only to expression values.
};

} // namespace tissuary
