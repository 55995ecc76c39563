#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

struct Option {
    QString name;
    QString valueName; ///< As shown in the help. Empty for a switch, which is `--no-name` if it is on by default.
    QString help;
    QVariant defaultValue{};
    /// Turns what was typed into the value, or throws InputError. Without it, the value is the text.
    std::function<QVariant(const QString&)> check{};
    bool repeatable = false; ///< Its value is then a list of texts.
};

/// The option that sets `parameter`, with its help and its validation.
Option optionFor(const Parameter& parameter);

/// The options and paths given to one command.
struct Arguments {
    QStringList paths;
    QVariantMap values; ///< By option name, defaults included. An unset one is absent.
};

/// `command` is empty for the window. Throws InputError.
Arguments parseArguments(const QString& command, const std::vector<Option>& options, const QStringList& arguments);

/// The lines of help for `options`.
QString describeOptions(const std::vector<Option>& options);

/// `term` and its wrapped `meaning`, in two columns.
QString helpEntry(const QString& term, const QString& meaning);

} // namespace tissuary
