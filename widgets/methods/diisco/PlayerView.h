#pragma once

#include "widgets/methods/diisco/NetworkFrame.h"
#include "widgets/view/View.h"
#include <QElapsedTimer>

class QSlider;
class QToolButton;

namespace tissuary {

/// The network of a time course, with the controls that move the time cursor.
class PlayerView : public View {
    Q_OBJECT

public:
    explicit PlayerView(Document& document);

    /// Only while it is not empty.
    NetworkFrame frame() const;
    /// One pass through the course, at the chosen speed.
    Animation animation() const;
    Drawing drawing() override;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setPlaying(bool playing);
    void advance();
    double passSeconds() const;
    /// The cells' column of that name, or null if the course was not counted from cells.
    const Column* ofCells(const QString& name) const;
    void lightCells();

    std::shared_ptr<const TimeCourse> m_course;
    QWidget* m_bar;
    QToolButton* m_play;
    QToolButton* m_loop;
    QSlider* m_slider;
    QTimer m_tick;
    QElapsedTimer m_clock;
    bool m_lighting = false;
};

} // namespace tissuary
