#include "core/methods/Run.h"

#include "core/io/GeneSetReader.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QThread>

namespace tissuary {

Result runAnalysis(const Analysis& analysis, const RunRequest& request, Progress& progress)
{
    QElapsedTimer timer;
    timer.start();
    AnalysisInput input{.dataset = request.dataset,
                        .values = analysis.checked(request.values),
                        .geneSets = {},
                        .seed = request.seed,
                        .threads = request.threads > 0 ? request.threads : QThread::idealThreadCount()};
    QStringList inputs = request.dataset->inputPaths;
    if (inputs.isEmpty())
        inputs << (request.dataset->sourcePath.isEmpty() ? request.dataset->name : request.dataset->sourcePath);
    for (const Parameter& parameter : analysis.parameters) {
        if (parameter.type != Parameter::Type::GeneSets)
            continue;
        const QString source = input.values.value(parameter.name).toString();
        if (source.isEmpty()) {
            input.values.remove(parameter.name);
            continue;
        }
        input.geneSets.insert(parameter.name, readGeneSets(source));
        if (const QFileInfo file(source); file.isFile())
            inputs << file.absoluteFilePath();
    }
    Result result = analysis.run(input, progress);
    result.run = {.command = analysis.command,
                  .version = TISSUARY_VERSION,
                  .inputs = inputs,
                  .parameters = input.values,
                  .seed = request.seed,
                  .seconds = static_cast<double>(timer.elapsed()) / 1000};
    return result;
}

} // namespace tissuary
