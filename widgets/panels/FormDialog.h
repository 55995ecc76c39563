#pragma once

#include <QDialog>

class QFormLayout;
class QPushButton;

namespace tissuary {

/// The shape of every form: a title, a summary, the few fields that matter, the rest under "Advanced", and a verb.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& summary, const QString& verb, QWidget* parent);

protected:
    void addField(const QString& label, QWidget* field, const QString& help, bool advanced = false);
    QPushButton& acceptButton() const { return *m_accept; }

private:
    QFormLayout* m_main;
    QFormLayout* m_advanced;
    QWidget* m_disclosure;
    QPushButton* m_accept;
};

} // namespace tissuary
