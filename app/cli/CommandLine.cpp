#include "app/cli/CommandLine.h"

#include "app/cli/Commands.h"
#include "app/cli/InputArguments.h"
#include "app/cli/Terminal.h"
#include "core/data/InputError.h"
#include "core/data/Memory.h"
#include "core/data/Tr.h"
#include "core/numerics/AddressLimit.h"

#include <QRegularExpression>

namespace tissuary {
namespace {

constexpr int exitFailed = 1;
constexpr int exitBadInput = 2;
constexpr int exitInterrupted = 130;

std::optional<Command> findCommand(const QString& name, const std::vector<Command>& all)
{
    const auto found = std::ranges::find(all, name, &Command::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

bool asksForHelp(const QStringList& arguments)
{
    return arguments.contains(u"--help") || arguments.contains(u"-h") || arguments.value(0) == u"help";
}

QString overview(const std::vector<Command>& all)
{
    QString text = Tr::tr("Usage:") + '\n';
    text += helpEntry("tissuary [PATH...]", Tr::tr("Opens the window, on these files, folders or a project."));
    text += helpEntry("tissuary demo", Tr::tr("Opens the window on simulated studies."));
    text += helpEntry("tissuary COMMAND --help", Tr::tr("Describes a command. Commands need no display."));
    text += helpEntry("tissuary --version", Tr::tr("Prints the version."));
    text += '\n' + Tr::tr("Commands:") + '\n';
    for (const Command& command : all)
        text += helpEntry(command.name, command.summary);
    return text + '\n' + Tr::tr("Options for any input:") + '\n' + describeOptions(inputOptions());
}

QString helpFor(const Command& command)
{
    return Tr::tr("Usage: tissuary %1 %2 [options]\n\n%3\n\nOptions:\n%4")
        .arg(command.name, command.usage, command.summary, describeOptions(command.options));
}

void dispatch(const QStringList& arguments, const std::vector<Command>& all)
{
    const bool help = asksForHelp(arguments);
    const std::optional<Command> command = findCommand(arguments.value(arguments.value(0) == u"help" ? 1 : 0), all);
    if (help) {
        printOutput(command ? helpFor(*command) : overview(all));
    } else if (arguments.contains(u"--version")) {
        printOutput("tissuary " TISSUARY_VERSION "\n");
    } else if (command) {
        command->run(parseArguments(command->name, command->options, arguments.mid(1)));
    } else {
        QStringList names{"demo"};
        for (const Command& known : all)
            names << known.name;
        throw InputError(Tr::tr("\"%1\" is not a command, nor something to open. The commands are: %2. See \"tissuary "
                                "--help\".")
                             .arg(arguments.value(0), names.join(", ")));
    }
}

} // namespace

bool isCommandLineRun(const QStringList& arguments)
{
    const QString first = arguments.value(0);
    // The list of commands is not asked, since its texts would be fixed before the window has chosen its language.
    if (asksForHelp(arguments) || arguments.contains(u"--version") || arguments.contains(u"--out") ||
        first == u"info" || first == u"samples")
        return true;
    // A plain word that names no file is a command, if perhaps a mistyped one.
    static const QRegularExpression word("^[A-Za-z][A-Za-z-]*$");
    return first != u"demo" && word.match(first).hasMatch() && !QFileInfo::exists(first);
}

int runCommandLine(const QStringList& arguments, const std::vector<Command>& all)
{
    shareOneHeap();
    try {
        dispatch(arguments, all);
        return 0;
    } catch (const InputError& error) {
        printMessage("tissuary: " + error.message());
        return exitBadInput;
    } catch (const Cancelled&) {
        printMessage("tissuary: " + Tr::tr("Interrupted."));
        return exitInterrupted;
    } catch (const std::exception& error) {
        printMessage("tissuary: " +
                     (isLackOfMemory(error)
                          ? Tr::tr("There is not enough memory. Close other programs, or use a larger computer.")
                          : QString::fromUtf8(error.what())));
    }
    return exitFailed;
}

} // namespace tissuary
