#include "core/methods/common/Logarithms.h"

#include "core/data/Description.h"
#include "core/data/Tr.h"

namespace tissuary {

Parameter scaleParameter(const QString& name, const QString& label)
{
    return {.name = name,
            .label = label,
            .help = Tr::tr("Logarithms are taken to be of 1 + x, and are undone."),
            .type = Parameter::Type::Choice,
            .choices = {{"log2", Tr::tr("log₂")},
                        {"ln", Tr::tr("ln")},
                        {"log10", Tr::tr("log₁₀")},
                        {"linear", Tr::tr("No logarithms")}},
            .advanced = true,
            .unsetLabel = Tr::tr("Ask if unclear")};
}

ValueScale scaleOf(const Dataset& dataset, const AnalysisInput& input, const QString& parameter)
{
    const std::optional<ValueScale> given = scaleNamed(input.values[parameter].toString());
    if (!given && dataset.scaleIsAssumed)
        throw Undecided(
            Tr::tr(
                "The values of %1 look like logarithms, of a base that they do not show, and linear values are needed.")
                .arg(dataset.name),
            scaleParameter(parameter, {}));
    return given.value_or(dataset.scale);
}

} // namespace tissuary
