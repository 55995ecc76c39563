#pragma once

#include "widgets/document/Document.h"
#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace tissuary {

/// A slider through the real time points or stages of the current data set, which lights up the observations of each.
class TimeSteps : public QWidget {
    Q_OBJECT

public:
    explicit TimeSteps(Document& document);

private:
    void findColumns();
    void take(const Column& column);
    void light(int step);

    Document& m_document;
    QComboBox* m_columns;
    QSlider* m_slider;
    QLabel* m_name;
    Column m_steps;
};

} // namespace tissuary
