#include "core/methods/Analysis.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

QVariant checkedNumber(const Parameter& parameter, const QVariant& given)
{
    const bool whole = parameter.type == Parameter::Type::Integer;
    bool ok = false;
    const double number = given.toDouble(&ok);
    if (ok && number >= parameter.minimum && number <= parameter.maximum && (!whole || number == std::floor(number)))
        return whole ? QVariant(static_cast<int>(number)) : QVariant(number);
    const QString message = whole ? Tr::tr("\"%1\" is not allowed for %2. Give a whole number from %3 to %4.")
                                  : Tr::tr("\"%1\" is not allowed for %2. Give a number from %3 to %4.");
    throw InputError(message.arg(given.toString(), parameter.name, QString::number(parameter.minimum, 'g', 12),
                                 QString::number(parameter.maximum, 'g', 12)));
}

QVariant checkedChoice(const Parameter& parameter, const QVariant& given)
{
    QStringList allowed;
    for (const Parameter::Choice& choice : parameter.choices) {
        if (choice.value.compare(given.toString(), Qt::CaseInsensitive) == 0)
            return choice.value;
        allowed << choice.value;
    }
    throw InputError(Tr::tr("\"%1\" is not allowed for %2. Give one of: %3.")
                         .arg(given.toString(), parameter.name, allowed.join(", ")));
}

QString remedyOf(const Parameter& parameter)
{
    QStringList flags;
    for (const Parameter::Choice& choice : parameter.choices)
        flags << "--" + parameter.name + u' ' + choice.value;
    return Tr::tr("Add %1.").arg(flags.join(Tr::tr(" or ")));
}

} // namespace

Undecided::Undecided(const QString& cause, const Parameter& parameter)
    : InputError(cause + u' ' + remedyOf(parameter)), m_cause(cause), m_parameter(parameter.name)
{
}

QVariant Parameter::checked(const QVariant& given) const
{
    switch (type) {
    case Type::Integer:
    case Type::Number:
        return checkedNumber(*this, given);
    case Type::Flag:
        return given.toBool();
    case Type::Choice:
        return checkedChoice(*this, given);
    case Type::Files:
    case Type::List:
        return given.toStringList();
    case Type::Data:
    case Type::States:
    case Type::DataColumn:
    case Type::Embedding:
    case Type::Measure:
    case Type::GeneSets:
    case Type::Column:
    case Type::Level:
    case Type::EarlierResult:
    case Type::Ranking:
    case Type::Text:
    case Type::File:
        break;
    }
    return given.toString();
}

QStringList Analysis::outputsFor(const QVariantMap& values) const
{
    QStringList pieces;
    for (const QString& output : outputs) {
        if (!output.contains(u':') || !values.value(output.section(u':', 0, 0)).isNull())
            pieces << output.section(u':', -1);
    }
    return pieces;
}

const Parameter* Analysis::parameter(const QString& name) const
{
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found != parameters.end() ? &*found : nullptr;
}

QVariantMap Analysis::checked(const QVariantMap& given) const
{
    for (const QString& name : given.keys()) {
        if (parameter(name) == nullptr)
            throw InputError(Tr::tr("%1 has no setting called \"%2\".").arg(command, name));
    }
    QVariantMap values;
    for (const Parameter& parameter : parameters) {
        const QVariant value = given.value(parameter.name);
        if (!value.toString().isEmpty() || value.toStringList().size() > 1)
            values[parameter.name] = parameter.checked(value);
        else if (!parameter.defaultValue.isNull())
            values[parameter.name] = parameter.defaultValue;
        else if (parameter.required)
            throw InputError(Tr::tr("%1 needs the setting \"%2\" (%3). %4")
                                 .arg(command, parameter.name, parameter.label, parameter.help));
    }
    return values;
}

} // namespace tissuary
