#include "widgets/workspace/PlotDialog.h"

#include "widgets/theme/NumberBox.h"

#include "widgets/theme/Controls.h"
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tissuary {

PlotDialog::PlotDialog(const std::vector<TypedSetting>& fields, const QJsonObject& settings, QWidget* parent)
    : FormDialog(tr("Axes, order and labels"), tr("What is left empty follows the data."), tr("Apply"), parent)
{
    for (const TypedSetting& field : fields) {
        const QString given = settings[field.key].toString();
        QWidget* widget = nullptr;
        if (field.type == TypedSetting::Type::Lines) {
            auto* lines = new QPlainTextEdit(given.isEmpty() ? field.usual : given);
            lines->setTabChangesFocus(true);
            lines->setFixedHeight(110);
            m_readers[field.key] = [lines, given, before = lines->toPlainText()] {
                return lines->toPlainText() == before ? given : lines->toPlainText().trimmed();
            };
            widget = lines;
        } else if (field.type == TypedSetting::Type::Number) {
            auto* box = new NumberBox;
            box->setDecimals(3);
            box->setRange(-1e9, 1e9);
            box->setValue((given.isEmpty() ? field.usual : given).toDouble());
            m_readers[field.key] = [box, given, before = box->value()] {
                return box->value() == before ? given : QString::number(box->value(), 'g', 12);
            };
            widget = box;
        } else {
            auto* line = new QLineEdit(given);
            line->setPlaceholderText(field.usual);
            m_readers[field.key] = [line] { return line->text().trimmed(); };
            widget = line;
        }
        widget->setObjectName(field.key);
        addField(field.label, widget, field.type == TypedSetting::Type::Lines ? tr("One on each line.") : QString());
    }
    QPushButton* reset = makeButton(tr("Let them all follow the data"), "link");
    connect(reset, &QPushButton::clicked, this, [this] {
        for (auto& [key, read] : m_readers)
            read = [] { return QString(); };
        accept();
    });
    addWide(reset);
}

std::map<QString, QString> PlotDialog::values() const
{
    std::map<QString, QString> values;
    for (const auto& [key, read] : m_readers)
        values[key] = read();
    return values;
}

} // namespace tissuary
