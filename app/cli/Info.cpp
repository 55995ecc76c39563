#include "app/cli/Info.h"

#include "app/cli/Arguments.h"
#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Tr.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <numeric>

namespace tissuary {
namespace {

double totalOf(const Dataset& dataset)
{
    return std::accumulate(dataset.matrix->totals().begin(), dataset.matrix->totals().end(), 0.0);
}

QStringList samplesOf(const Dataset& dataset)
{
    return dataset.samples() != nullptr ? dataset.samples()->categories : QStringList(dataset.name);
}

QStringList columnsOf(const Dataset& dataset)
{
    QStringList columns;
    std::ranges::transform(dataset.annotations.columns, std::back_inserter(columns), &Column::name);
    return columns;
}

QJsonObject jsonOf(const SampleSurvey& sample)
{
    QJsonArray parts;
    for (const SurveyedPart& part : sample.parts)
        parts << QJsonObject{
            {"kind", part.kindKey()}, {"name", part.name}, {"role", part.roleKey()}, {"reason", part.reason}};
    QJsonObject json{{"sample", sample.name}, {"parts", parts}};
    if (sample.genesIn)
        json["genes_in"] = sample.genesIn == GenesIn::Rows ? "rows" : "columns";
    return json;
}

QString textOf(const SampleSurvey& sample)
{
    QString text = '\n' + Tr::tr("How %1 was read").arg(sample.name) + '\n';
    QStringList values;
    for (const SurveyedPart& part : sample.parts) {
        if (part.correctable && part.role == SurveyedPart::Role::Values)
            values << part.name;
        else
            text += helpEntry(part.roleTitle(),
                              part.reason.isEmpty() ? part.title() : Tr::tr("%1: %2").arg(part.title(), part.reason));
    }
    if (sample.genesIn)
        text += helpEntry(Tr::tr("Genes are in"), sample.genesIn == GenesIn::Rows ? Tr::tr("rows") : Tr::tr("columns"));
    return values.isEmpty() ? text : text + helpEntry(Tr::tr("Columns of values"), values.join(", "));
}

} // namespace

QString infoAsJson(const Dataset& dataset, const Survey& survey)
{
    const QMap<QString, QString> description = descriptionOf(dataset);
    QJsonObject design;
    for (const Keyword& role : designRoles()) {
        if (!description[role.key].isEmpty())
            design[role.key] = description[role.key];
    }
    QJsonArray surveyed;
    std::ranges::transform(survey, std::back_inserter(surveyed), jsonOf);
    const QJsonObject facts{{"name", dataset.name},
                            {"observations", dataset.matrix->observationCount()},
                            {"features", dataset.matrix->featureCount()},
                            {"nonzero", static_cast<qint64>(dataset.matrix->nonZeroCount())},
                            {"total", totalOf(dataset)},
                            {"values", coarseKeyOf(dataset.scale)},
                            {"kind", description["kind"]},
                            {"scale", description["scale"]},
                            {"scale_assumed", dataset.scaleIsAssumed},
                            {"design", design},
                            {"positions", dataset.positionCount()},
                            {"samples", QJsonArray::fromStringList(samplesOf(dataset))},
                            {"annotations", QJsonArray::fromStringList(columnsOf(dataset))},
                            {"survey", surveyed},
                            {"notes", QJsonArray::fromStringList(dataset.notes)}};
    return QString::fromUtf8(QJsonDocument(facts).toJson());
}

QString infoAsText(const Dataset& dataset, const Survey& survey)
{
    const QStringList samples = samplesOf(dataset);
    QString text = dataset.name + '\n';
    text += helpEntry(Tr::tr("Spots or cells"), QString::number(dataset.matrix->observationCount()));
    text += helpEntry(Tr::tr("Samples"), Tr::tr("%1: %2").arg(QString::number(samples.size()), someOf(samples)));
    text += helpEntry(Tr::tr("With a position"), QString::number(dataset.positionCount()));
    text += helpEntry(Tr::tr("Genes"), QString::number(dataset.matrix->featureCount()));
    for (const auto& [title, value] : factsOf(dataset))
        text += helpEntry(title, value);
    text += helpEntry(Tr::tr("Not zero"), QString::number(dataset.matrix->nonZeroCount()));
    text += helpEntry(Tr::tr("Total"), QString::number(totalOf(dataset), 'g', 15));
    if (!dataset.annotations.columns.empty())
        text += helpEntry(Tr::tr("Annotations"), columnsOf(dataset).join(", "));
    for (const QString& note : dataset.notes)
        text += helpEntry(Tr::tr("Note"), note);
    for (const SampleSurvey& sample : survey)
        text += textOf(sample);
    return text;
}

} // namespace tissuary
