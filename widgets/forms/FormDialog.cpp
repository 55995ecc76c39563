#include "widgets/forms/FormDialog.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"

#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace tissuary {
namespace {

constexpr int labelWidthPx = 130;
constexpr int fieldWidthPx = 420;

} // namespace

FormDialog::FormDialog(const QString& title, const QString& summary, const QString& verb, QWidget* parent)
    : QDialog(parent), m_main(new QFormLayout), m_advanced(new QFormLayout), m_accept(makeButton(verb, "primary")),
      m_scroll(new QScrollArea)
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
    auto* fields = new QWidget;
    auto* column = new QVBoxLayout(fields);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(m_main);
    column->addWidget(disclosure);
    column->addWidget(hidden);
    fields->installEventFilter(this);
    m_scroll->setWidget(fields);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout->addWidget(m_scroll);
    layout->addLayout(buttons);
    disclosure->hide();
    hidden->hide();
    m_accept->setDefault(true);
}

void FormDialog::addField(const QString& label, QWidget* field, const QString& help, bool advanced)
{
    QFormLayout* form = advanced ? m_advanced : m_main;
    QLabel* name = makeLabel(label);
    name->setWordWrap(true);
    name->setFixedWidth(labelWidthPx);
    name->ensurePolished();
    name->setMinimumHeight(name->heightForWidth(labelWidthPx));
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

void FormDialog::showAdvanced()
{
    m_disclosure->setChecked(true);
}

void FormDialog::revealField(const QString& name)
{
    if (auto* field = findChild<QWidget*>(name)) {
        field->setFocus();
        QTimer::singleShot(0, field,
                           [this, field] { m_scroll->ensureWidgetVisible(field, 0, m_scroll->height() / 2); });
    }
}

bool FormDialog::eventFilter(QObject* watched, QEvent* event)
{
    // The form grows with its fields until it would no longer fit the window, and then they scroll.
    if (watched == m_scroll->widget() && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)) {
        const QSize wanted = m_scroll->widget()->sizeHint();
        const int room = std::max(300, parentWidget()->window()->height() - 220);
        m_scroll->setFixedSize(wanted.width() + (wanted.height() > room ? 14 : 0), std::min(wanted.height(), room));
        QTimer::singleShot(0, this, [this] {
            const QRect window = parentWidget()->window()->geometry();
            move(window.center().x() - (width() / 2),
                 std::max(window.top(), window.center().y() - (frameGeometry().height() / 2)));
        });
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace tissuary
