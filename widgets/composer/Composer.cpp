#include "widgets/composer/Composer.h"

#include "widgets/composer/FigureForm.h"
#include "widgets/composer/PagePreview.h"
#include "widgets/figure/Vision.h"
#include "widgets/theme/Controls.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QToolButton>

namespace tissuary {

Composer::Composer(Document& document, QWidget* parent)
    : QWidget(parent, Qt::Window), m_document(document), m_form(new FigureForm(document)), m_preview(new PagePreview),
      m_figures(new QComboBox), m_zoom(new QComboBox), m_vision(new QComboBox), m_findings(new QPlainTextEdit)
{
    setWindowTitle(tr("Figures"));
    resize(QSize(1180, 760).boundedTo(screen()->availableSize() * 0.92));
    auto* paper = new QScrollArea;
    paper->setWidget(m_preview);
    paper->setAlignment(Qt::AlignCenter);
    auto* settings = new QScrollArea;
    settings->setWidget(m_form);
    settings->setWidgetResizable(true);
    settings->setFixedWidth(340);
    settings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setObjectName("findings");
    m_findings->setAccessibleName(tr("Findings of the check"));
    m_findings->setReadOnly(true);
    m_findings->setFixedHeight(84);
    auto* grid = new QGridLayout(this);
    grid->addLayout(makeTopRow(), 0, 0, 1, 2);
    grid->addWidget(paper, 1, 0);
    grid->addWidget(m_findings, 2, 0);
    grid->addWidget(settings, 1, 1, 2, 1);
    paper->setAccessibleName(windowTitle());
    paper->setFocus();
    addAction(tr("Undo"), QKeySequence::Undo, &document.undoStack(), &QUndoStack::undo);
    addAction(tr("Redo"), QKeySequence::Redo, &document.undoStack(), &QUndoStack::redo);

    m_stale.setSingleShot(true);
    m_stale.setInterval(150);
    connect(&m_stale, &QTimer::timeout, this, &Composer::redraw);
    connect(m_preview, &PagePreview::chosen, m_form, &FigureForm::setPanel);
    connect(m_preview, &PagePreview::marked, m_form,
            [this](int /*panel*/, const QPointF& from, const QPointF& to) { m_form->addNote(from, to); });
    connect(m_preview, &PagePreview::moved, m_form, [this](int /*panel*/, int place) { m_form->moveTo(place); });
    connect(m_preview, &PagePreview::resized, m_form,
            [this](int /*panel*/, std::optional<int> span, std::optional<double> heightMm) {
                m_form->resizePanel(span, heightMm);
            });
    connect(m_form, &FigureForm::panelChanged, m_preview, &PagePreview::setChosen);
    connect(&document, &Document::refused, this, &Composer::report);
    connect(&document.jobs(), &Jobs::ended, this, [this](const JobPtr& job) {
        if (job->outcome == Job::Outcome::Failed)
            report(job->failure);
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Figures))
            listFigures();
        if (isVisible() && changes.testAnyFlags(Change::Figures | Change::Variables | Change::Results | Change::Image |
                                                Change::OtherDataset))
            m_stale.start();
    });
    listFigures();
}

QLayout* Composer::makeTopRow()
{
    m_figures->setEditable(true);
    m_figures->setInsertPolicy(QComboBox::NoInsert);
    m_figures->setCompleter(nullptr);
    m_figures->setMinimumWidth(180);
    m_figures->setAccessibleName(tr("Figure"));
    m_zoom->addItems({tr("Print size"), tr("Twice that")});
    m_zoom->setAccessibleName(tr("Size of the preview"));
    m_vision->addItems({tr("Usual vision"), tr("Deuteranopia"), tr("Protanopia"), tr("Tritanopia")});
    m_vision->setObjectName("vision");
    m_vision->setAccessibleName(tr("Colour vision of the preview"));
    QToolButton* more = makeMenuButton("more", tr("Add or delete a figure"), [this](QMenu& menu) {
        menu.addAction(tr("New figure"), this, [this] { m_document.editFigures(tr("add a figure"), &Figures::add); });
        menu.addAction(tr("Delete this figure"), this,
                       [this] {
                           m_document.editFigures(tr("delete a figure"), [](Figures& figures) {
                               figures.all.erase(figures.all.begin() + std::exchange(figures.current, 0));
                           });
                       })
            ->setEnabled(m_document.figure() != nullptr);
    });
    auto* row = new QHBoxLayout;
    for (QWidget* widget : QList<QWidget*>{m_figures, more, m_zoom, m_vision})
        row->addWidget(widget);
    row->addStretch();
    for (const auto& [text, output] : {std::pair(tr("Source data…"), Output::SourceData),
                                       {tr("Copy"), Output::Clipboard},
                                       {tr("Export…"), Output::File}}) {
        QPushButton* button = makeButton(text, output == Output::File ? "primary" : "");
        row->addWidget(button);
        const auto enable = [this, button] {
            button->setEnabled(m_document.figure() != nullptr && !m_document.figure()->panels.empty());
        };
        enable();
        connect(&m_document, &Document::changed, button, enable);
        connect(button, &QPushButton::clicked, this, [this, output = output] { emit outputRequested(output); });
    }
    connect(m_zoom, &QComboBox::currentIndexChanged, this, &Composer::redraw);
    connect(m_vision, &QComboBox::currentIndexChanged, this, &Composer::redraw);
    connect(m_figures, &QComboBox::activated, &m_document, &Document::setCurrentFigure);
    connect(m_figures->lineEdit(), &QLineEdit::editingFinished, this, [this] {
        const QString name = m_figures->currentText().trimmed();
        if (m_document.figure() != nullptr && !name.isEmpty() && m_figures->findText(name) < 0)
            m_document.editFigures(tr("rename a figure"),
                                   [&name](Figures& figures) { figures.all[figures.current].name = name; });
    });
    return row;
}

void Composer::listFigures()
{
    const QSignalBlocker quiet(m_figures);
    m_figures->clear();
    for (const Figure& figure : m_document.figures().all)
        m_figures->addItem(figure.name);
    m_figures->setCurrentIndex(m_document.figures().current);
}

bool Composer::isCurrent() const
{
    return !m_stale.isActive() && (!m_job || m_job->outcome != Job::Outcome::Running);
}

void Composer::report(const QString& message)
{
    m_findings->setPlainText(message);
}

void Composer::showEvent(QShowEvent* /*event*/)
{
    redraw();
}

void Composer::redraw()
{
    if (m_job)
        m_job->progress.cancel();
    const Figure* figure = m_document.figure();
    if (figure == nullptr || figure->panels.empty()) {
        m_preview->setPage({}, {});
        report(tr(
            "This figure has no panels yet. In the main window, choose Send to the figure from the menu of any view."));
        return;
    }
    const auto picture = std::make_shared<QImage>();
    const double ratio = devicePixelRatioF();
    const double dpi = std::clamp(screen()->physicalDotsPerInch(), 72.0, 200.0) * (1 + m_zoom->currentIndex()) * ratio;
    m_job = startFigureJob(
        m_document, tr("Draw %1").arg(figure->name), *figure,
        [picture, dpi, ratio, vision = static_cast<Vision>(m_vision->currentIndex())](const Page& page, Progress&) {
            // Drawn larger and then shrunk, as fine marks would otherwise be lost.
            const QImage large = toImage(page, 2 * dpi);
            *picture =
                seenWith(vision, large.scaled(large.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            picture->setDevicePixelRatio(ratio);
        },
        [self = QPointer(this), picture](const PagePtr& page) {
            if (!self)
                return;
            self->m_preview->setPage(page, *picture);
            const QString size =
                tr("%L1 × %L2 mm.").arg(page->sizeMm().width(), 0, 'f', 0).arg(page->sizeMm().height(), 0, 'f', 0);
            self->report(page->findings.isEmpty()
                             ? tr("%1 The check found nothing to mend.").arg(size)
                             : tr("%1 The check found:").arg(size) + u'\n' + page->findings.join(u'\n'));
        });
}

} // namespace tissuary
