// The members of Session that write files or fill the clipboard.

#include "app/Session.h"

#include "app/InputFiles.h"
#include "core/io/hdf5/H5adWriter.h"
#include "core/io/output/OutputFolder.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/methods/Rerun.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/figure/FigureJob.h"
#include "widgets/figure/PageFiles.h"
#include "widgets/figure/report/ReportFile.h"
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace tissuary {

QStringList Session::inputFiles() const
{
    QStringList files;
    for (const DataEntryPtr& entry : m_document.entries())
        files << inputFilesOf(*entry);
    return files;
}

JobPtr Session::exportTo(const QString& path, const std::function<void(Progress&)>& write)
{
    return m_document.jobs().start(
        tr("Export %1").arg(QFileInfo(path).fileName()),
        [path, write, inputs = inputFiles()](Progress& progress) {
            if (!QFileInfo(path).isDir())
                checkOutput(path, inputs);
            write(progress);
            return path;
        },
        [this](const QString& written) { emit remark(tr("Written to %1").arg(QDir::toNativeSeparators(written))); });
}

JobPtr Session::exportResult(const QString& directory)
{
    const DataEntry& entry = *m_document.current();
    return exportTo(directory,
                    [dataset = entry.dataset, result = entry.result(), directory, inputs = inputFiles()](
                        Progress& progress) { writeResult(*dataset, *result, directory, progress, inputs); });
}

JobPtr Session::exportFigure(const Figure& figure, const QString& path)
{
    return startFigureJob(
        m_document, tr("Export %1").arg(QFileInfo(path).fileName()), figure,
        [path, inputs = inputFiles()](const Page& page, const Progress& progress) {
            checkOutput(path, inputs);
            writePage(page, path, progress);
        },
        [this, path](const PagePtr& page) {
            emit remark(tr("Written to %1. %2").arg(QDir::toNativeSeparators(path), page->findings.join(u' ')));
        });
}

JobPtr Session::exportSourceData(const Figure& figure, const QString& directory)
{
    return startFigureJob(
        m_document, tr("Export %1").arg(QFileInfo(directory).fileName()), figure,
        [directory, inputs = inputFiles()](const Page& page, const Progress& progress) {
            checkSourceData(page.figure, directory, inputs);
            writeSourceData(page, directory, progress);
        },
        [this, directory](const PagePtr&) {
            emit remark(tr("Written to %1").arg(QDir::toNativeSeparators(directory)));
        });
}

JobPtr Session::copyFigure(const Figure& figure)
{
    const auto picture = std::make_shared<QImage>();
    return startFigureJob(
        m_document, tr("Copy %1").arg(figure.name), figure,
        [picture](const Page& page, const Progress&) { *picture = toImage(page, page.figure.dpi); },
        [this, picture](const PagePtr&) {
            QGuiApplication::clipboard()->setImage(*picture);
            emit remark(tr("Copied to the clipboard"));
        });
}

JobPtr Session::exportAnimation(Animation animation, const QString& path)
{
    return m_document.jobs().start(
        tr("Export %1").arg(QFileInfo(path).fileName()),
        [animation = std::move(animation), path](Progress& progress) {
            return writeAnimation(animation, path, progress);
        },
        [this](const QString& written) { emit remark(tr("Written to %1").arg(QDir::toNativeSeparators(written))); });
}

JobPtr Session::exportTable(Table table, const QString& path)
{
    return exportTo(path, [table = std::move(table), path](Progress&) { writeFile(path, toCsv(table)); });
}

JobPtr Session::exportH5ad(const QString& path)
{
    const DataEntry& entry = *m_document.current();
    return exportTo(path,
                    [dataset = withRegionsAndSelections(entry), entries = entry.results, path](Progress& progress) {
                        std::vector<Result> results;
                        results.reserve(entries.size());
                        for (const ResultEntry& result : entries)
                            results.push_back(*result.shown);
                        progress.beginStage({}, 1);
                        writeH5ad(*dataset, results, path, progress);
                    });
}

JobPtr Session::copyCommand(const QString& folder)
{
    const DataEntry& entry = *m_document.current();
    return m_document.jobs().start(
        tr("Copy as command line"),
        [dataset = entry.dataset, result = entry.result(), folder](Progress& progress) {
            const Analysis& analysis = *findAnalysis(result->run.command);
            const QStringList words = rerunArguments(analysis, result->run, *dataset, folder);
            if (!folder.isEmpty())
                writeInputFiles(analysis, result->run, *dataset, folder, progress);
            return shellLine(QStringList("tissuary") + words + QStringList{"--out", analysis.command + "-result"});
        },
        [this, folder](const QString& line) {
            QGuiApplication::clipboard()->setText(line);
            emit remark(folder.isEmpty() ? tr("Copied to the clipboard")
                                         : tr("Copied to the clipboard. The command reads files in %1")
                                               .arg(QDir::toNativeSeparators(folder)));
        });
}

JobPtr Session::exportReport(const QString& path)
{
    const Report report = reportOf(*m_document.current(), m_document.appearance());
    return startPanelsJob(
        m_document, tr("Export %1").arg(QFileInfo(path).fileName()), report.figure,
        [report, path, inputs = inputFiles()](const std::vector<RenderedPanel>& panels, Progress& progress) {
            checkOutput(path, inputs);
            writeReport(report, panels, path, progress);
        },
        [this, path] { emit remark(tr("Written to %1").arg(QDir::toNativeSeparators(path))); });
}

} // namespace tissuary
