#include "app/Session.h"

#include "core/io/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/simulate/TumourSection.h"

#include <QDir>

namespace tissuary {

Session::Session(Document& document) : m_document(document)
{
    connect(&document.jobs(), &Jobs::ended, this, &Session::noteEnd);
    connect(&document, &Document::refused, this, &Session::failure);
}

void Session::noteEnd(const JobPtr& job)
{
    if (job == m_latestOpen.lock())
        m_document.setOpening({});
    if (std::erase(m_fits, job) > 0)
        emit fittingChanged();
    if (job->outcome == Job::Outcome::Failed)
        emit failure(job->failure);
    else if (job->outcome == Job::Outcome::Cancelled)
        emit remark(tr("Cancelled: %1").arg(job->title));
}

JobPtr Session::open(const OpenOptions& options)
{
    m_document.setOpening({});
    const auto showEarly = [this, jobs = &m_document.jobs(), number = ++m_openCount](const Section& section) {
        jobs->post([this, section, number] {
            if (number == m_openCount)
                m_document.setOpening(section);
        });
    };
    JobPtr job = m_document.jobs().start(
        tr("Open %1").arg(QDir(options.path).dirName()),
        [options, showEarly](Progress& progress) { return openDataset(options, progress, showEarly); },
        [this](DatasetPtr dataset) { m_document.addDataset(std::move(dataset)); });
    m_latestOpen = job;
    return job;
}

JobPtr Session::openDemo()
{
    return m_document.jobs().start(
        tr("Simulate the demo"), [](Progress& progress) { return simulateTumour({}, progress).dataset; },
        [this](const DatasetPtr& dataset) {
            m_document.addDataset(dataset);
            run(*findAnalysis("deconvolve"),
                {.dataset = dataset, .values = {{"markers", "human-tumour"}, {"hubs", 6}}});
            m_document.setAppearance(&Appearance::territories, true);
        });
}

JobPtr Session::run(const Analysis& analysis, RunRequest request)
{
    if (!request.dataset)
        request.dataset = m_document.current()->dataset;
    JobPtr job = m_document.jobs().start(
        analysis.title,
        [analysis, request](Progress& progress) {
            return std::make_shared<const Result>(runAnalysis(analysis, request, progress));
        },
        [this, dataset = request.dataset](const ResultPtr& result) {
            m_document.addResult(dataset, result);
            emit remark(tr("Finished: %1 of %2").arg(result->title, dataset->name));
        });
    m_fits.push_back(job);
    emit fittingChanged();
    return job;
}

JobPtr Session::exportResult(const QString& directory)
{
    const DataEntry& entry = *m_document.current();
    return m_document.jobs().start(
        tr("Export tables"),
        [dataset = entry.dataset, result = entry.result(), directory](Progress& progress) {
            writeResult(*dataset, *result, directory, progress);
            return directory;
        },
        [this](const QString& path) { emit remark(tr("Tables written to %1").arg(QDir::toNativeSeparators(path))); });
}

JobPtr Session::exportPicture(Drawing drawing, const QString& path)
{
    return m_document.jobs().start(
        tr("Export picture"),
        [drawing = std::move(drawing), path](const Progress& progress) {
            writePng(drawing, path, progress);
            return path;
        },
        [this](const QString& written) {
            emit remark(tr("Picture written to %1").arg(QDir::toNativeSeparators(written)));
        });
}

} // namespace tissuary
