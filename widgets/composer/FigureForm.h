#pragma once

#include "widgets/document/Document.h"
#include <QWidget>

class QFormLayout;
class QLineEdit;

namespace tissuary {

/// The settings of the document's current figure, and of one of its panels. Each change is an edit of the document.
class FigureForm : public QWidget {
    Q_OBJECT

public:
    explicit FigureForm(Document& document);

    int panel() const { return m_panel; }
    void setPanel(int panel);
    /// Adds the note that is typed in the form, with an arrow unless the points are one.
    void addNote(const QPointF& at, const QPointF& tip);
    /// Puts the panel at that place among the others, if there is such a place.
    void moveTo(int place);
    /// What is unset stays.
    void resizePanel(std::optional<int> span, std::optional<double> heightMm);

signals:
    void panelChanged(int panel);

private:
    void addPageFields();
    void addPanelFields();
    void addJournals();
    void addHeight();
    template <typename T>
    void addNumber(const QString& name, const QString& label, const QString& suffix, std::pair<double, double> range,
                   const std::function<T&(Figure&)>& setting);
    void addSwitch(const QString& label, const std::function<bool&(Figure&)>& setting);
    void edit(const QString& text, const std::function<void(Figure&)>& change);
    void recolour(const QString& name);

    void refresh();

    Document& m_document;
    int m_panel = 0;
    QFormLayout* m_form;
    QLineEdit* m_note;
    std::vector<std::function<void(Figure&)>> m_showers; ///< Each brings a field up to date.
    bool m_showing = false;
};

} // namespace tissuary
