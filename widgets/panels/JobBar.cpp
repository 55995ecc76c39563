#include "widgets/panels/JobBar.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <cmath>

namespace tissuary {

class JobBar::Line : public QWidget {
public:
    explicit Line(const JobPtr& job) : m_stage(makeLabel({})), m_bar(new QProgressBar), m_left(makeLabel({}, "muted"))
    {
        m_bar->setRange(0, 1000);
        m_bar->setTextVisible(false);
        m_bar->setFixedWidth(140);
        m_left->setMinimumWidth(66);
        m_stage->setMinimumWidth(1);
        QPushButton* cancel = makeButton(JobBar::tr("Cancel"), "link");
        cancel->setObjectName("cancelJob");
        connect(cancel, &QPushButton::clicked, this, [job] { job->progress.cancel(); });
        // The stage comes last, so that its changing length does not move the button.
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(gapPx, 0, gapPx, 0);
        for (QWidget* widget : QList<QWidget*>{m_bar, m_left, cancel, m_stage})
            layout->addWidget(widget);
        cancel->setHidden(job->routine);
    }

    void offerStop(const std::function<void()>& stop)
    {
        QPushButton* button = makeButton(JobBar::tr("Stop and keep"), "link");
        button->setObjectName("stopJob");
        connect(button, &QPushButton::clicked, this, [button, stop] {
            button->setEnabled(false);
            stop();
        });
        qobject_cast<QBoxLayout*>(layout())->insertWidget(3, button);
    }

    void display(const Job& job)
    {
        const Progress::State state = job.progress.state();
        const QString stage = job.progress.isCancelled() ? JobBar::tr("Stopping") : state.stage;
        m_stage->setText(stage.isEmpty() ? job.title : JobBar::tr("%1 · %2").arg(job.title, stage));
        m_bar->setValue(qRound(1000 * state.fraction));
        const double seconds = std::ceil(state.secondsLeft.value_or(0));
        const QString left = seconds < 90 ? JobBar::tr("%L1 s left").arg(seconds)
                                          : JobBar::tr("%L1 min left").arg(std::round(seconds / 60));
        m_left->setText(seconds > 0 ? left : QString());
    }

private:
    QLabel* m_stage;
    QProgressBar* m_bar;
    QLabel* m_left;
};

JobBar::JobBar(Jobs& jobs) : m_jobs(jobs), m_more(makeButton({}, "link"))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStrut(24);
    layout->addWidget(m_more);
    m_more->setObjectName("moreJobs");
    m_more->hide();
    auto* menu = new QMenu(m_more);
    m_more->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const JobPtr& job : m_jobs.running()) {
            if (!job->routine && m_lines.contains(job) && m_lines[job]->isHidden())
                menu->addAction(tr("Cancel \"%1\"").arg(QString(job->title).replace(u'&', "&&")), this,
                                [job] { job->progress.cancel(); });
        }
    });
    connect(&jobs, &Jobs::changed, this, &JobBar::refresh);
}

void JobBar::offerStop(const JobPtr& job, const std::function<void()>& stop)
{
    refresh();
    m_lines.at(job)->offerStop(stop);
}

void JobBar::refresh()
{
    std::erase_if(m_lines, [](const auto& each) {
        const bool over = each.first->outcome != Job::Outcome::Running;
        if (over)
            delete each.second;
        return over;
    });
    // Two fit. Those that have begun come first.
    std::vector<JobPtr> jobs = m_jobs.running();
    std::ranges::stable_partition(jobs, [](const JobPtr& job) { return job->progress.state().fraction > 0; });
    int count = 0;
    for (const JobPtr& job : jobs) {
        if (job->routine && !job->progress.state().secondsLeft)
            continue;
        Line*& line = m_lines[job];
        if (line == nullptr) {
            line = new Line(job);
            qobject_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_more), line);
        }
        line->display(*job);
        line->setVisible(++count <= 2);
    }
    m_more->setText(tr("%1 more").arg(count - 2));
    m_more->setVisible(count > 2);
}

} // namespace tissuary
