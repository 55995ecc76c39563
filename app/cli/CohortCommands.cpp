#include "app/cli/CohortCommands.h"

#include "app/cli/Terminal.h"
#include "core/data/Tr.h"
#include "core/io/tables/Records.h"
#include "core/io/tables/SampleSheet.h"
#include "core/project/ProjectFolder.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tissuary {
namespace {

void listSamples(const Arguments& arguments)
{
    if (arguments.paths.size() != 1)
        throw InputError(Tr::tr("Name exactly one sample sheet."));
    const QString& path = arguments.paths.front();
    Progress progress;
    const Records records(path, progress);
    // The paths are left to each sample's own run, so that one missing file does not stop the others.
    if (!isSampleSheetHeader(records.header()))
        throw InputError(
            path,
            Tr::tr(
                "This is not a sample sheet, which has a row for each sample. Name two of its columns sample and path."));
    QJsonArray rows;
    for (int row = 0; row < records.rowCount(); ++row) {
        const QString name = records.text(row, findSampleColumn(records.header()));
        if (name.isEmpty())
            throw records.error(row, Tr::tr("The row has no name. Name it or remove it."));
        QJsonObject cells;
        for (int column = 0; column < records.header().size(); ++column)
            cells[records.header()[column]] = records.text(row, column);
        rows << QJsonObject{{"sample", name}, {"cells", cells}};
    }
    printOutput(QString::fromUtf8(QJsonDocument(rows).toJson()));
}

void gather(const Arguments& arguments)
{
    const QString target = arguments.values["out"].toString();
    if (target.isEmpty() || arguments.paths.isEmpty())
        throw InputError(Tr::tr("Name the projects to gather, and add --out NAME.tissuary."));
    for (const QString& path : arguments.paths) {
        if (ProjectFolder::at(path).isEmpty())
            throw InputError(path, Tr::tr("This is not a project. Name one that was written with --project."));
    }
    ProjectFolder project(target, ProjectFolder::Mode::Create);
    try {
        // One at a time, so that a cohort need not fit in memory.
        for (const QString& path : arguments.paths) {
            ProjectContent content;
            runWatched([&](Progress& progress) {
                content = ProjectFolder(ProjectFolder::at(path), ProjectFolder::Mode::Open).load(progress);
            });
            for (ProjectContent::SavedData& data : content.data) {
                data.results.resize(std::max<std::size_t>(1, data.results.size()));
                for (const ProjectContent::SavedResult& saved : data.results)
                    runWatched([&](Progress& progress) { project.add(data.dataset, saved.result, progress); });
            }
        }
    } catch (...) {
        project.discard();
        throw;
    }
    printMessage(Tr::tr("Stored in %1").arg(QDir::toNativeSeparators(target)));
}

} // namespace

std::vector<Command> cohortCommands()
{
    return {{.name = "samples",
             .usage = "SHEET",
             .summary = Tr::tr("Prints the rows of a sample sheet as JSON."),
             .options = {},
             .run = listSamples},
            {.name = "gather",
             .usage = "PROJECT... --out NAME.tissuary",
             .summary = Tr::tr("Copies the data and results of several projects into a new one."),
             .options = {{.name = "out", .valueName = "NAME.tissuary", .help = Tr::tr("The project to create.")}},
             .run = gather}};
}

} // namespace tissuary
