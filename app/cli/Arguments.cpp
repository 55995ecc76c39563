#include "app/cli/Arguments.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/GeneSetReader.h"

#include <QCommandLineParser>
#include <algorithm>

namespace tissuary {
namespace {

constexpr int termWidth = 28;
constexpr int lineWidth = 100;

QString flagOf(const Option& option)
{
    return option.valueName.isEmpty() && option.defaultValue.toBool() ? "no-" + option.name : option.name;
}

QString valueNameOf(const Parameter& option)
{
    QStringList choices;
    for (const Parameter::Choice& choice : option.choices)
        choices << choice.value;
    switch (option.type) {
    case Parameter::Type::Integer:
        return "N";
    case Parameter::Type::Number:
        return "X";
    case Parameter::Type::Choice:
        return choices.join(u'|');
    case Parameter::Type::Measure:
    case Parameter::Type::DataColumn:
    case Parameter::Type::Column:
        return "COLUMN";
    case Parameter::Type::List:
    case Parameter::Type::Level:
        return "VALUE";
    case Parameter::Type::Data:
    case Parameter::Type::Ranking:
    case Parameter::Type::Embedding:
    case Parameter::Type::Files:
    case Parameter::Type::File:
    case Parameter::Type::GeneSets:
        return "FILE";
    case Parameter::Type::States:
        return "FOLDER";
    case Parameter::Type::EarlierResult:
        return "PATH";
    case Parameter::Type::Text:
        return "NAMES";
    case Parameter::Type::Flag:
        break;
    }
    return {};
}

QString meaningOf(const Parameter& option)
{
    if (option.type == Parameter::Type::GeneSets) {
        QStringList names;
        for (const BuiltInGeneSets& builtIn : builtInGeneSets())
            names << builtIn.name;
        return Tr::tr(
                   "%1 Give a table, a GMT file, or one of these sets, which are compiled from general knowledge: %2.")
            .arg(option.help, names.join(", "));
    }
    if (option.type == Parameter::Type::Flag)
        return option.defaultValue.toBool() ? Tr::tr("Turns this off: %1").arg(option.help) : option.help;
    return option.defaultValue.isNull() ? option.help
                                        : Tr::tr("%1 Default: %2.").arg(option.help, option.defaultValue.toString());
}

} // namespace

Option optionFor(const Parameter& parameter)
{
    return {.name = parameter.name,
            .valueName = valueNameOf(parameter),
            .help = parameter.required ? Tr::tr("Required. %1").arg(meaningOf(parameter)) : meaningOf(parameter),
            .defaultValue = parameter.defaultValue,
            .check = [parameter](const QString& typed) { return parameter.checked(typed); },
            .repeatable = parameter.type == Parameter::Type::List || parameter.type == Parameter::Type::Files};
}

Arguments parseArguments(const QString& command, const std::vector<Option>& options, const QStringList& arguments)
{
    QCommandLineParser parser;
    for (const Option& option : options)
        parser.addOption({flagOf(option), {}, option.valueName});
    const QString program = ("tissuary " + command).trimmed();
    if (!parser.parse(QStringList(program) + arguments))
        throw InputError(Tr::tr("%1 See \"%2 --help\".").arg(parser.errorText(), program));

    Arguments parsed{.paths = parser.positionalArguments(), .values = {}};
    for (const Option& option : options) {
        const QString flag = flagOf(option);
        if (option.valueName.isEmpty()) {
            parsed.values[option.name] = option.defaultValue.toBool() != parser.isSet(flag);
            continue;
        }
        const QStringList given = parser.values(flag);
        if (given.size() > 1 && !option.repeatable)
            throw InputError(Tr::tr("--%1 is given more than once. Keep one.").arg(flag));
        if (std::ranges::any_of(given, [](const QString& value) { return value.isEmpty() || value.startsWith(u"--"); }))
            throw InputError(Tr::tr("--%1 needs a value. See \"%2 --help\".").arg(flag, program));
        if (option.repeatable && !given.isEmpty())
            parsed.values[option.name] = given;
        else if (given.size() == 1)
            parsed.values[option.name] = option.check ? option.check(given.front()) : given.front();
        else if (!option.defaultValue.isNull())
            parsed.values[option.name] = option.defaultValue;
    }
    return parsed;
}

QString describeOptions(const std::vector<Option>& options)
{
    QString text;
    for (const Option& option : options)
        text += helpEntry(("--" + flagOf(option) + ' ' + option.valueName).trimmed(), option.help);
    return text;
}

QString helpEntry(const QString& term, const QString& meaning)
{
    QString text;
    QString line = "  " + term;
    bool full = line.size() >= termWidth;
    for (const QString& word : meaning.split(u' ')) {
        if (std::exchange(full, false) || line.size() + word.size() >= lineWidth)
            text += std::exchange(line, {}) + '\n';
        line = line.leftJustified(termWidth) + ' ' + word;
    }
    return text + line + '\n';
}

} // namespace tissuary
