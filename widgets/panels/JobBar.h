#pragma once

#include "widgets/document/Jobs.h"

#include <QWidget>

class QPushButton;

namespace tissuary {

/// Each running job's stage, progress and time left, with a button that cancels it.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(Jobs& jobs);

    /// Gives that job a second button, which ends it early and keeps what it has.
    void offerStop(const JobPtr& job, const std::function<void()>& stop);

private:
    class Line;

    void refresh();

    Jobs& m_jobs;
    QPushButton* m_more; ///< Stands for the jobs that there is no room for.
    std::map<JobPtr, Line*> m_lines;
};

} // namespace tissuary
