#pragma once

#include "widgets/document/Document.h"
#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace tissuary {

/// A slider through the real time points or stages of the current data set, which lights up the observations of each.
class TimeSteps : public QWidget {
    Q_OBJECT

public:
    explicit TimeSteps(Document& document);

private:
    void findColumns();
    /// The chosen one of `pathsOf`, or -1 for a column.
    int path() const;
    void take();
    void light(int step);

    Document& m_document;
    QComboBox* m_columns;
    QSlider* m_slider;
    QLabel* m_name;
    QToolButton* m_menu;
    Column m_steps;
};

} // namespace tissuary
