#include "widgets/document/guidance/Descriptions.h"

#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "widgets/theme/Controls.h"

#include <QFileInfo>
#include <span>

namespace tissuary {

QStringList contentOf(const Dataset& dataset)
{
    const QString count = formatCount(dataset.observationCount());
    QString size =
        Tr::tr("%1 genes in %2 %3").arg(formatCount(dataset.features.size()), count, keywordOf(dataset.kind()).title);
    if (dataset.features.size() == 0)
        size = Tr::tr("%1 %2").arg(count, keywordOf(dataset.kind()).title);
    else if (dataset.scale == ValueScale::Intensities)
        size = Tr::tr("%1 proteins in %2 %3")
                   .arg(formatCount(dataset.features.size()), count, keywordOf(dataset.kind()).title);
    if (dataset.kind() == DataKind::Records)
        size = Tr::tr("A table of %1 rows").arg(count);
    else if (dataset.kind() == DataKind::Fragments)
        size = dataset.observationCount() > 1 ? Tr::tr("ATAC fragments of %1 cells").arg(count)
                                              : Tr::tr("ATAC fragments, pooled");
    else if (const Column* samples = dataset.samples())
        size = Tr::tr("%1 from %2 samples").arg(size, formatCount(static_cast<double>(samples->categories.size())));
    if (const Column* patients = designColumn(dataset, DesignRole::Patient))
        size = Tr::tr("%1; patients: %L2").arg(size).arg(groupsOf(*patients).categories.size());
    QStringList lines{size};
    const auto facts = factsOf(dataset);
    for (const auto& [title, value] : std::span(facts).subspan(1))
        lines << Tr::tr("%1: %2").arg(title, value);
    return lines;
}

QStringList recordLines(const RunRecord& run)
{
    QStringList lines;
    if (const Analysis* analysis = findAnalysis(run.command)) {
        for (const Parameter& parameter : analysis->parameters) {
            const QVariant value = run.parameters.value(parameter.name);
            QStringList texts = parameter.type == Parameter::Type::Files || parameter.type == Parameter::Type::List
                                    ? value.toStringList()
                                    : QStringList(value.toString());
            for (QString& text : texts)
                text = QFileInfo(text).isAbsolute() ? QFileInfo(text).fileName() : text;
            // The lists that revise a result are edits, which undo names.
            if ((parameter.type != Parameter::Type::List || !parameter.revisable) && !value.isNull() &&
                value != parameter.defaultValue)
                lines << Tr::tr("%1: %2").arg(parameter.label, texts.join(", "));
        }
    }
    for (const auto& [name, text] :
         {std::pair(QString("scope"), Tr::tr("Run on: %1")), {"quality-limits", Tr::tr("Quality limits: %1")}}) {
        if (run.parameters.contains(name))
            lines << text.arg(run.parameters[name].toString());
    }
    lines << Tr::tr("Seed %1, took %L2 s").arg(run.seed).arg(run.seconds, 0, 'f', 1);
    return lines;
}

} // namespace tissuary
