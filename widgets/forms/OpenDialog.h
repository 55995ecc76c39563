#pragma once

#include "core/io/Inspect.h"
#include "core/io/source/Survey.h"
#include "widgets/forms/FormDialog.h"

class QComboBox;
class QTableWidget;
class QTreeWidget;

namespace tissuary {

/// Shows what an input looks like, and asks what cannot be told from it.
class OpenDialog : public FormDialog {
    Q_OBJECT

public:
    OpenDialog(OpenOptions options, Inspection inspection, QWidget* parent);

    /// What the user says that the input is.
    Inspection::Kind kind() const;
    OpenOptions options() const;
    /// Lists what would be read with the present options, or else says why nothing can be.
    void showSurvey(const Survey& survey, const QString& failure);

signals:
    /// The options have changed, so that the survey is out of date.
    void surveyWanted();

private:
    void addTableFields();
    void addChoice(const OpenChoice& choice);
    void addPath(QString OpenOptions::* setting, const QString& label, const QString& help);
    void addScale(std::optional<double> OpenOptions::* setting, const QString& label, const QString& help);
    void addSurvey();
    void showPreview();

    OpenOptions m_options;
    Inspection m_inspection;
    QComboBox* m_kind = nullptr;
    QComboBox* m_genesIn = nullptr;
    QTableWidget* m_preview = nullptr;
    QTreeWidget* m_survey = nullptr;
    QList<QWidget*> m_dataFields; ///< Those that apply only to expression values.
};

} // namespace tissuary
