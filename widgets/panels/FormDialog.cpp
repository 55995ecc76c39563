#include "widgets/panels/FormDialog.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace tissuary {
namespace {

constexpr int labelWidthPx = 130;
constexpr int fieldWidthPx = 420;

} // namespace

FormDialog::FormDialog(const QString& title, const QString& summary, const QString& verb, QWidget* parent)
    : QDialog(parent), m_main(new QFormLayout), m_advanced(new QFormLayout), m_accept(makeButton(verb, "primary"))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);

    auto* hidden = new QWidget;
    hidden->setLayout(m_advanced);
    m_advanced->setContentsMargins({});
    QToolButton* disclosure = makeIconButton("right", {});
    disclosure->setProperty("role", "disclosure");
    disclosure->setText(tr("Advanced"));
    disclosure->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    disclosure->setCheckable(true);
    connect(disclosure, &QToolButton::toggled, this, [disclosure, hidden](bool open) {
        disclosure->setIcon(icon(open ? QStringLiteral("down") : QStringLiteral("right")));
        hidden->setVisible(open);
    });
    m_disclosure = disclosure;

    QPushButton* cancel = makeButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    m_accept->setObjectName("accept");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_accept);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(22, 18, 22, 18);
    layout->setSpacing(gapPx);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(makeLabel(title, "lead"));
    layout->addWidget(makeParagraph(summary, "muted"));
    layout->addSpacing(gapPx);
    layout->addLayout(m_main);
    layout->addWidget(disclosure);
    layout->addWidget(hidden);
    layout->addLayout(buttons);
    disclosure->hide();
    hidden->hide();
    m_accept->setDefault(true);
}

void FormDialog::addField(const QString& label, QWidget* field, const QString& help, bool advanced)
{
    QFormLayout* form = advanced ? m_advanced : m_main;
    QLabel* name = makeLabel(label);
    name->setMinimumWidth(labelWidthPx);
    name->setBuddy(field);
    field->setFixedWidth(fieldWidthPx);
    form->setVerticalSpacing(3);
    form->addRow(name, field);
    QLabel* hint = makeParagraph(help, "hint");
    hint->setAlignment(Qt::AlignTop);
    hint->setFixedWidth(fieldWidthPx);
    hint->ensurePolished();
    hint->setFixedHeight(help.isEmpty() ? 2 : hint->heightForWidth(fieldWidthPx) + gapPx);
    form->addRow(QString(), hint);
    if (advanced)
        m_disclosure->show();
    else if (focusWidget() == nullptr)
        field->setFocus();
}

void FormDialog::addWide(QWidget* widget)
{
    m_main->addRow(widget);
    m_main->addItem(new QSpacerItem(0, gapPx));
}

void FormDialog::setFieldVisible(QWidget* field, bool visible)
{
    for (QFormLayout* form : {m_main, m_advanced}) {
        int row = -1;
        form->getWidgetPosition(field, &row, nullptr);
        if (row < 0)
            continue;
        form->setRowVisible(row, visible);
        form->setRowVisible(row + 1, visible);
    }
}

} // namespace tissuary
