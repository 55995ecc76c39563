#include "core/methods/common/Logarithms.h"

#include "core/data/Tr.h"

#include <numbers>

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

double logFactorOf(const QString& scale)
{
    return QHash<QString, double>{{"log2", std::numbers::ln2}, {"ln", 1}, {"log10", std::numbers::ln10}}.value(scale);
}

} // namespace tissuary
