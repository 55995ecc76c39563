#include "core/io/source/Survey.h"

#include "core/data/Tr.h"
#include "core/io/source/Folders.h"
#include "core/io/source/Source.h"
#include "core/io/source/Unpacker.h"
#include "core/io/tables/CountTable.h"

namespace tissuary {

QString SurveyedPart::kindKey() const
{
    return QStringList{"file", "column", "row"}[static_cast<int>(kind)];
}

QString SurveyedPart::roleKey() const
{
    return QStringList{
        "values", "names", "annotation", "positions", "scale-factors", "image", "left-out"}[static_cast<int>(role)];
}

QString SurveyedPart::title() const
{
    if (kind == Kind::File)
        return QFileInfo(name).fileName();
    return (kind == Kind::Column ? Tr::tr("Column %1") : Tr::tr("Row %1")).arg(name);
}

QString SurveyedPart::roleTitle() const
{
    return QStringList{Tr::tr("Values"),        Tr::tr("Names"), Tr::tr("Annotations"), Tr::tr("Positions"),
                       Tr::tr("Scale factors"), Tr::tr("Image"), Tr::tr("Left out")}[static_cast<int>(role)];
}

Survey surveyInput(const OpenOptions& options, Progress& progress)
{
    constexpr std::int64_t mostCells = 4'000'000;
    progress.beginStage(Tr::tr("Looking at the files"), 1);
    if (std::ranges::count(findMatrices(options.path, options, progress).paths, Content::Archive, contentOf) > 0)
        return {};
    Unpacker unpacker;
    const std::vector<Source> sources = recognise(options, unpacker, progress);
    Survey survey;
    for (const Source& source : sources) {
        SampleSurvey& sample = survey.emplace_back(surveyOf(source, options));
        if (source.content == Content::Table)
            surveyCountTable(source.matrixPath, options, mostCells / std::ssize(sources), sample, progress);
    }
    return survey;
}

} // namespace tissuary
