#pragma once

#include "core/io/Open.h"
#include "core/methods/Run.h"
#include "widgets/document/Document.h"
#include "widgets/figure/Drawing.h"

namespace tissuary {

/// The slow things that a user asks of the window. Each runs as a job and puts what it makes into the document.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Document& document);

    JobPtr open(const OpenOptions& options);
    JobPtr openDemo();
    /// Runs on the request's data set, or on the current one if it names none.
    JobPtr run(const Analysis& analysis, RunRequest request);
    /// Writes the tables of the current result.
    JobPtr exportResult(const QString& directory);
    JobPtr exportPicture(Drawing drawing, const QString& path);

    /// Whether an analysis is running.
    bool isFitting() const { return !m_fits.empty(); }

signals:
    void fittingChanged();
    /// Something to mention in passing.
    void remark(const QString& text);
    void failure(const QString& message);

private:
    void noteEnd(const JobPtr& job);

    Document& m_document;
    std::vector<JobPtr> m_fits;
    std::weak_ptr<Job> m_latestOpen; ///< Only this one may show its section ahead of its counts.
    int m_openCount = 0;
};

} // namespace tissuary
