#pragma once

#include <QRgb>
#include <QWidget>
#include <functional>

namespace tissuary {

// None of these blocks: each shows its dialog and returns. `answer` is not called if the dialog is cancelled.

/// Calls `answer` with the number of the button pressed. Cancelling counts as the last button.
void ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& buttons,
         const std::function<void(int)>& answer);

void askName(QWidget* parent, const QString& label, const std::function<void(const QString&)>& answer);

void askColour(QWidget* parent, QRgb initial, const std::function<void(QRgb)>& answer);

struct FileType {
    QString suffix;
    QString title;
};

/// `name` is suggested, with the suffix of the first type.
void askWhereToSave(QWidget* parent, const QString& title, const QString& name, const std::vector<FileType>& types,
                    const std::function<void(const QString&)>& answer);

void askWhichFile(QWidget* parent, const QString& title, const std::function<void(const QString&)>& answer);

} // namespace tissuary
