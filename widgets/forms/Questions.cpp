#include "widgets/forms/Questions.h"

#include "core/data/Tr.h"
#include "widgets/theme/Controls.h"
#include <QColorDialog>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace tissuary {

void ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& buttons,
         const std::function<void(int)>& answer)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Tr::tr("Tissuary"));
    box->setTextFormat(Qt::RichText);
    box->setText("<h3>" + question.toHtmlEscaped() + "</h3>" + plainToolTip(detail));
    QList<QAbstractButton*> added;
    for (const QString& text : buttons)
        added << box->addButton(text, text == buttons.last() ? QMessageBox::RejectRole : QMessageBox::AcceptRole);
    added.first()->setProperty("role", "primary");
    box->setDefaultButton(qobject_cast<QPushButton*>(added.first()));
    box->setEscapeButton(added.last());
    QObject::connect(box, &QDialog::finished, parent, [box, added, answer] {
        const qsizetype pressed = added.indexOf(box->clickedButton());
        answer(static_cast<int>(pressed < 0 ? added.size() - 1 : pressed));
    });
    box->open();
}

void askName(QWidget* parent, const QString& label, const std::function<void(const QString&)>& answer)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLabelText(label);
    QObject::connect(dialog, &QInputDialog::textValueSelected, dialog, [answer](const QString& name) {
        if (!name.trimmed().isEmpty())
            answer(name.simplified());
    });
    dialog->open();
}

void askColour(QWidget* parent, QRgb initial, const std::function<void(QRgb)>& answer)
{
    auto* dialog = new QColorDialog(initial, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QColorDialog::colorSelected, parent,
                     [answer](const QColor& colour) { answer(colour.rgb()); });
    dialog->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& name, const std::vector<FileType>& types,
                    const std::function<void(const QString&)>& answer)
{
    QStringList filters;
    for (const FileType& type : types)
        filters << QString("%1 (*.%2)").arg(type.title, type.suffix);
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(types.front().suffix);
    dialog->selectFile(fileNameFor(name) + u'.' + types.front().suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters, types](const QString& filter) {
        dialog->setDefaultSuffix(types[std::max<qsizetype>(0, filters.indexOf(filter))].suffix);
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, answer);
    dialog->open();
}

void askWhichFile(QWidget* parent, const QString& title, const std::function<void(const QString&)>& answer)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, answer);
    dialog->open();
}

} // namespace tissuary
