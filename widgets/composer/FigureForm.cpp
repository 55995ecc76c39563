#include "widgets/composer/FigureForm.h"

#include "core/data/InputError.h"
#include "widgets/document/Variables.h"
#include "widgets/figure/Rendering.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/NumberBox.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace tissuary {

FigureForm::FigureForm(Document& document) : m_document(document), m_form(new QFormLayout(this)), m_note(new QLineEdit)
{
    m_form->setContentsMargins(0, 0, 6, 0);
    m_form->setVerticalSpacing(4);
    addPageFields();
    addPanelFields();
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Figures))
            refresh();
    });
    refresh();
}

void FigureForm::setPanel(int panel)
{
    m_panel = panel;
    refresh();
}

void FigureForm::refresh()
{
    const Figure* current = m_document.figure();
    setEnabled(current != nullptr && !current->panels.empty());
    if (current == nullptr || current->panels.empty())
        return;
    const QScopedValueRollback showing(m_showing, true);
    Figure figure = *current;
    m_panel = std::clamp(m_panel, 0, static_cast<int>(figure.panels.size()) - 1);
    for (const auto& show : m_showers)
        show(figure);
    emit panelChanged(m_panel);
}

void FigureForm::edit(const QString& text, const std::function<void(Figure&)>& change)
{
    if (!m_showing && m_document.figure() != nullptr && !m_document.figure()->panels.empty())
        m_document.editFigures(text, [&](Figures& figures) { change(figures.all[figures.current]); });
}

template <typename T>
void FigureForm::addNumber(const QString& name, const QString& label, const QString& suffix,
                           std::pair<double, double> range, const std::function<T&(Figure&)>& setting)
{
    auto* box = new NumberBox;
    box->setObjectName(name);
    box->setDecimals(std::is_integral_v<T> ? 0 : 1);
    box->setRange(range.first, range.second);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    m_form->addRow(label, box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, setting](double value) {
        edit(tr("change the figure"), [&](Figure& figure) { setting(figure) = static_cast<T>(value); });
    });
    m_showers.emplace_back([box, setting](Figure& figure) { box->setValue(setting(figure)); });
}

void FigureForm::addSwitch(const QString& label, const std::function<bool&(Figure&)>& setting)
{
    auto* box = new QCheckBox(label);
    m_form->addRow(box);
    connect(box, &QCheckBox::clicked, this,
            [this, setting](bool on) { edit(tr("change the figure"), [&](Figure& figure) { setting(figure) = on; }); });
    m_showers.emplace_back([box, setting](Figure& figure) { box->setChecked(setting(figure)); });
}

void FigureForm::addJournals()
{
    auto* box = new QComboBox;
    box->setObjectName("journal");
    box->setPlaceholderText(tr("My own size"));
    m_form->addRow(tr("Journal"), box);
    const auto presets = std::make_shared<std::vector<std::pair<Journal, double>>>();
    m_showers.emplace_back([this, box, presets](const Figure& figure) {
        presets->clear();
        box->clear();
        try {
            for (const Journal& journal : journals()) {
                for (const double width : journal.widthsMm) {
                    presets->emplace_back(journal, width);
                    box->addItem(tr("%1, %L2 mm").arg(journal.name).arg(width));
                }
            }
        } catch (const InputError& error) {
            emit m_document.refused(error.message());
        }
        box->setCurrentIndex(box->findText(tr("%1, %L2 mm").arg(figure.journal.name).arg(figure.widthMm)));
    });
    connect(box, &QComboBox::activated, this, [this, presets](int index) {
        edit(tr("change the journal"), [preset = presets->at(index)](Figure& figure) {
            std::tie(figure.journal, figure.widthMm) = preset;
            figure.textPt = figure.journal.mostPt;
            figure.dpi = figure.journal.dpi;
        });
    });
}

void FigureForm::addPageFields()
{
    addJournals();
    addNumber<double>("width", tr("Width"), tr(" mm"), {20, 1000}, &Figure::widthMm);
    addNumber<double>("row", tr("Panel height"), tr(" mm"), {10, 1000}, &Figure::rowMm);
    addNumber<int>("columns", tr("Columns"), {}, {1, 12}, &Figure::columns);
    addNumber<double>("text", tr("Text"), tr(" pt"), {3, 36}, &Figure::textPt);
    addNumber<int>("dpi", tr("Images"), tr(" dpi"), {72, 2400}, &Figure::dpi);
    addSwitch(tr("Neighbours share a legend"), &Figure::sharedLegends);
}

void FigureForm::addPanelFields()
{
    QLabel* heading = makeLabel({}, "heading");
    heading->setContentsMargins(0, 8, 0, 0);
    m_form->addRow(heading);
    auto* title = new QLineEdit;
    auto* colours = new QLineEdit;
    auto* points = new QComboBox;
    title->setObjectName("title");
    title->setPlaceholderText(tr("The view's"));
    colours->setObjectName("colours");
    colours->setPlaceholderText(tr("A gene or a label"));
    points->addItems({tr("Pixels above 10,000"), tr("Vectors"), tr("Pixels")});
    m_form->addRow(tr("Title"), title);
    m_form->addRow(tr("Colour by"), colours);
    addNumber<int>("span", tr("Columns taken"), {}, {1, 12},
                   [this](Figure& figure) -> int& { return figure.panels[m_panel].span; });
    addHeight();
    m_form->addRow(makeParagraph(tr("Or drag its edges. To move it, drag it onto another panel."), "hint"));
    m_form->addRow(tr("Points"), points);
    addSwitch(tr("Box a close-up on its parent"),
              [this](Figure& figure) -> bool& { return figure.panels[m_panel].boxed; });
    m_note->setObjectName("note");
    m_form->addRow(tr("Note"), m_note);
    m_form->addRow(
        makeParagraph(tr("Then drag on the panel for an arrow, or double-click for the text alone."), "hint"));
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& name, const QString& text, const std::function<void()>& act) {
        QPushButton* button = makeButton(text, "link");
        button->setObjectName(name);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
    };
    addButton("earlier", tr("Earlier"), [this] { moveTo(m_panel - 1); });
    addButton("later", tr("Later"), [this] { moveTo(m_panel + 1); });
    addButton("clear", tr("Clear notes"), [this] {
        edit(tr("clear the notes"), [this](Figure& figure) { figure.panels[m_panel].notes.clear(); });
    });
    addButton("remove", tr("Remove"), [this] {
        edit(tr("remove a panel"), [this](Figure& figure) { figure.panels.erase(figure.panels.begin() + m_panel); });
    });
    m_form->addRow(buttons);

    m_showers.emplace_back([=, this](const Figure& figure) {
        const FigurePanel& panel = figure.panels[m_panel];
        const DataEntry* found = panel.dataset ? m_document.find(panel.dataset) : nullptr;
        DataEntry entry = found != nullptr ? *found : DataEntry();
        takeResultsOf(panel, entry);
        const std::optional<Colouring> colouring =
            found != nullptr ? colouringOf(panel.colouring, entry) : std::nullopt;
        heading->setText(tr("Panel %1").arg(figure.letterOf(m_panel)));
        title->setText(panel.title);
        colours->setText(colouring ? titleOf(*colouring, entry).value_or(QString()) : QString());
        points->setCurrentIndex(static_cast<int>(panel.points));
    });
    connect(title, &QLineEdit::editingFinished, this, [this, title] {
        if (title->isModified())
            edit(tr("change a title"), [&](Figure& figure) { figure.panels[m_panel].title = title->text(); });
    });
    connect(colours, &QLineEdit::editingFinished, this, [this, colours] {
        if (colours->isModified())
            recolour(colours->text());
    });
    connect(points, &QComboBox::activated, this, [this](int index) {
        edit(tr("change the figure"),
             [&](Figure& figure) { figure.panels[m_panel].points = static_cast<FigurePanel::Points>(index); });
    });
}

void FigureForm::recolour(const QString& name)
{
    const DatasetPtr& dataset = m_document.figure()->panels[m_panel].dataset;
    const DataEntry* entry = dataset ? m_document.find(dataset) : nullptr;
    const std::optional<Colouring> colouring = entry != nullptr ? colouringTyped(name, *entry) : std::nullopt;
    if (!colouring) {
        refresh();
        emit m_document.refused(tr("\"%1\" is no gene, state or label of this panel's data.").arg(name));
        return;
    }
    edit(tr("change the colours of a panel"), [&](Figure& figure) {
        FigurePanel& panel = figure.panels[m_panel];
        panel.colouring = keyOf(*colouring, *entry);
        // It may name a result or a list that came after the panel.
        if (colouring->needsResult() || colouring->part >= 0 || colouring->source == Colouring::Source::Fitted)
            panel.results = entry->showable();
        if (colouring->source == Colouring::Source::Score)
            panel.genes.reset();
        if (!panel.appearance.scale.locked)
            panel.appearance.scale.limits.reset();
    });
}

void FigureForm::moveTo(int place)
{
    if (m_document.figure() == nullptr || place < 0 || place >= std::ssize(m_document.figure()->panels))
        return;
    edit(tr("move a panel"), [&](Figure& figure) {
        const FigurePanel panel = figure.panels[m_panel];
        figure.panels.erase(figure.panels.begin() + std::exchange(m_panel, place));
        figure.panels.insert(figure.panels.begin() + place, panel);
    });
}

void FigureForm::resizePanel(std::optional<int> span, std::optional<double> heightMm)
{
    edit(tr("resize a panel"), [&](Figure& figure) {
        FigurePanel& panel = figure.panels[m_panel];
        panel.span = span.value_or(panel.span);
        panel.heightMm = heightMm ? heightMm : panel.heightMm;
    });
}

void FigureForm::addHeight()
{
    auto* box = new NumberBox;
    box->setObjectName("height");
    box->setDecimals(0);
    box->setRange(0, 1000);
    box->setSingleStep(10);
    box->setSuffix(tr(" mm"));
    box->setSpecialValueText(tr("As its text needs"));
    box->setKeyboardTracking(false);
    m_form->addRow(tr("Height"), box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        edit(tr("resize a panel"), [&](Figure& figure) {
            figure.panels[m_panel].heightMm = value > 0 ? std::optional(value) : std::nullopt;
        });
    });
    m_showers.emplace_back(
        [this, box](const Figure& figure) { box->setValue(figure.panels[m_panel].heightMm.value_or(0)); });
}

void FigureForm::addNote(const QPointF& at, const QPointF& tip)
{
    if (at != tip || !m_note->text().isEmpty())
        edit(tr("add a note"),
             [&](Figure& figure) { figure.panels[m_panel].notes.push_back({m_note->text(), at, tip}); });
    m_note->clear();
}

} // namespace tissuary
