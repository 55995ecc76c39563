#pragma once

#include "app/MarkerEdits.h"
#include "core/io/Open.h"
#include "core/methods/Run.h"
#include "widgets/document/Document.h"
#include "widgets/drawing/Drawing.h"
#include <deque>

namespace tissuary {

struct Example;

/// The slow things that a user asks of the window. Each runs as a job and puts what it makes into the document.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Document& document);

    /// Tables that say more about a data set.
    struct Additions {
        QStringList annotationPaths;
        QString aliasesPath;
    };

    /// Several samples become one data set.
    JobPtr open(const std::vector<OpenOptions>& samples, const Additions& additions = {});
    /// Joins them to the current data set.
    void add(const Additions& additions);
    /// Adds its lists to the current data set, and has forms start with this file wherever they ask for gene sets.
    void addGeneSets(const QString& path);
    /// Makes one data set of all that are open and have values.
    void combineDatasets();
    /// The settings that an analysis last ran with on the current data set.
    RunRequest& lastRequest(const Analysis& analysis);

    /// Opens it, with its steps as its notes, and fills the form of its analysis.
    JobPtr openExample(const Example& example);
    /// The analysis that the current data set was made to show, until that has been run. Otherwise null.
    const Analysis* exampleAnalysis() const;
    /// Opens the simulated studies, the tumour last, and analyses each.
    JobPtr openDemo();
    /// Runs on the request's data set, or on the current one if it names none.
    JobPtr run(const Analysis& analysis, RunRequest request);
    /// Revises a result of the current data set, after the revisions that were asked for earlier.
    void revise(const Revision& revision);
    /// Writes the tables of the current result.
    JobPtr exportResult(const QString& directory);
    /// Writes a PDF of the current data set and all its results.
    JobPtr exportReport(const QString& path);
    JobPtr exportFigure(const Figure& figure, const QString& path);

    JobPtr exportSourceData(const Figure& figure, const QString& directory);
    JobPtr copyFigure(const Figure& figure);
    JobPtr exportTable(Table table, const QString& path);
    JobPtr exportAnimation(Animation animation, const QString& path);
    /// Writes the current data set with all its results.
    JobPtr exportH5ad(const QString& path);
    /// Copies the command that repeats the current result. The files that it needs, if any, are written into `folder`.
    JobPtr copyCommand(const QString& folder);
    /// Runs `write` unless `path` is a file that must stay, and says where the output is.
    JobPtr exportTo(const QString& path, const std::function<void(Progress&)>& write);

    /// Whether an analysis is running that has a loss to show.
    bool isFitting() const;

signals:
    void opened(const tissuary::DatasetPtr& dataset);
    void finished(const tissuary::ResultPtr& result);
    /// A run stopped for a choice that only the user can make.
    void undecided(const tissuary::RunRequest& request, const QString& command, const tissuary::Undecided& undecided);
    /// A run needs a pixel size. `again` repeats it.
    void pixelSizeNeeded(int section, const std::function<void()>& again);
    /// A job has started that `stop` ends early, with a result.
    void stoppable(const tissuary::JobPtr& job, const std::function<void()>& stop);
    /// Something to mention in passing.
    void remark(const QString& text);
    void failure(const QString& message);

private:
    QStringList inputFiles() const;
    void noteEnd(const JobPtr& job);
    void startRevision();
    /// Revises the results that were made from the drawn regions, as these change.
    void followRegions();
    void showPreviews();
    void addTo(const DatasetPtr& dataset, const Additions& additions);
    void offerGeneSets(const QString& path, bool asMarkers);
    void take(const DatasetPtr& dataset);

    Document& m_document;
    MarkerEdits m_markerEdits{m_document};
    std::map<std::pair<QUuid, QString>, RunRequest> m_lastRequests; ///< By data set and command.
    std::map<QString, QVariantMap> m_offered; ///< By command: files of gene sets, which suit any data set.
    std::map<QUuid, const Analysis*> m_examples;
    std::vector<std::weak_ptr<void>> m_analyses;             ///< Each expires when its analysis ends.
    std::deque<std::pair<Revision, RunRequest>> m_revisions; ///< Those that wait. One with no text is no edit.
    JobPtr m_revising;
    std::weak_ptr<Job> m_latestOpen; ///< Only this one may show its section ahead of its counts.
    int m_openCount = 0;
};

} // namespace tissuary
