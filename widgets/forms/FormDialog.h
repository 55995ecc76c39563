#pragma once

#include <QDialog>

class QFormLayout;
class QPushButton;
class QScrollArea;
class QToolButton;

namespace tissuary {

/// The shape of every form: a title, a summary, the few fields that matter, the rest under "Advanced", and a verb.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& summary, const QString& verb, QWidget* parent);

    /// Gives the field with that object name the keyboard, and scrolls to it once the form is laid out.
    void revealField(const QString& name);

protected:
    void addField(const QString& label, QWidget* field, const QString& help, bool advanced = false);
    /// Across the whole form.
    void addWide(QWidget* widget);
    void showAdvanced();
    /// Shows or hides a field that was added, with its label and help.
    void setFieldVisible(QWidget* field, bool visible);
    QPushButton& acceptButton() const { return *m_accept; }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QFormLayout* m_main;
    QFormLayout* m_advanced;
    QToolButton* m_disclosure;
    QPushButton* m_accept;
    QScrollArea* m_scroll;
};

} // namespace tissuary
