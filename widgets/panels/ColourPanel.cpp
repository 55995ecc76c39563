#include "widgets/panels/ColourPanel.h"

#include "widgets/panels/ColourSearch.h"
#include "widgets/panels/RowList.h"
#include "widgets/panels/StateDetails.h"
#include "widgets/theme/Controls.h"
#include "widgets/view/LegendPainter.h"

#include "widgets/document/LabelEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/forms/Questions.h"
#include "widgets/methods/starfysh/StateFacts.h"
#include "widgets/panels/AppearanceControls.h"
#include "widgets/panels/GroupEdits.h"
#include "widgets/panels/MarkerField.h"
#include "widgets/panels/RegionActions.h"
#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace tissuary {

using Source = Colouring::Source;

/// More categories than this are ids, and would only slow the list.
constexpr std::size_t mostListed = 500;

namespace {

QString groupsTitle(const DataEntry* entry, bool ofCells)
{
    const QString name = ofCells && entry->groups() != nullptr ? entry->groups()->name : QString();
    if (name == u"cell_type" || name == u"branch")
        return name == u"branch" ? ColourPanel::tr("Branches") : ColourPanel::tr("Types");
    if (name == u"hub")
        return ColourPanel::tr("Niches");
    return ofCells ? ColourPanel::tr("Clusters") : ColourPanel::tr("Hubs");
}

int largestFoundPart(const DataEntry& entry)
{
    std::vector<double> means = entry.meanShares([](int) { return true; });
    for (int part = 0; part < std::ssize(means); ++part)
        means[part] *= entry.isMissing(part) ? 0 : 1;
    return static_cast<int>(std::ranges::max_element(means) - means.begin());
}

} // namespace

ColourPanel::ColourPanel(Document& document)
    : m_document(document), m_search(new ColourSearch(document)), m_notFound(makeParagraph({}, "warning")),
      m_segments(new QButtonGroup(this)), m_title(makeParagraph({}, "title")), m_within(new QComboBox),
      m_bar(new QWidget), m_legend(new RowList), m_details(new StateDetails(document)), m_next(new QPushButton)
{
    m_legend->setObjectName("legend");
    m_bar->setFixedHeight(colourBarHeightPx);
    m_bar->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    QToolButton* settings = makeIconButton("sliders", tr("Colour map, limits, order and size of points"));
    connect(settings, &QToolButton::clicked, this, [this] { showColourSettings(m_document, window()); });
    auto* header = new QHBoxLayout;
    header->addWidget(makeLabel(tr("COLOUR BY"), "heading"), 1);
    header->addWidget(settings, 0, Qt::AlignBottom);
    layout->addLayout(header);
    auto* finder = new QHBoxLayout;
    finder->setSpacing(2);
    finder->addWidget(m_search);
    finder->addWidget(
        makeMenuButton("down", tr("List the labels and measures"), [this](QMenu& menu) { listVariables(menu); }));
    layout->addLayout(finder);
    layout->addWidget(m_notFound);
    layout->addLayout(makeSegments());
    for (QWidget* widget : QList<QWidget*>{m_title, m_bar, m_within, makeResolutionSlider(document), m_legend,
                                           m_details, new MarkerField(document), m_next})
        layout->addWidget(widget);

    connect(m_search, &ColourSearch::notFound, this, [this](const QString& typed) {
        m_notFound->setText(tr("\"%1\" was not measured here, which is not the same as zero.").arg(typed));
        m_notFound->show();
    });
    connect(m_search, &QLineEdit::textEdited, m_notFound, &QWidget::hide);
    m_legend->setAccessibleName(tr("Legend"));
    connect(m_legend, &RowList::rowChosen, this, &ColourPanel::chooseRow);
    connect(m_legend, &RowList::rowRenamed, this, &ColourPanel::renameRow);
    connect(m_legend, &RowList::rowMoved, this, [this](int from, int to) { moveGroup(m_document, from, to); });
    connect(m_legend, &RowList::rowHovered, &document, &Document::setHoveredCategory);
    connect(m_legend, &RowList::menuRequested, this, [this](int row, QMenu& menu) {
        menu.addAction(tr("Change colour…"), this, [this, row] { recolourRow(row); });
        if (listsParts())
            offerRefits(m_document, row, menu);
        else
            offerLabelEdits(row, menu);
        if (!listsParts())
            offerOnGroup(m_document, row, menu);
    });
    m_next->setObjectName("nextStep");
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (const Colouring shown = m_document.current()->colouring; shown.source == Source::CellState)
            makeUnexplainedAState(m_document, shown.index);
        else
            adjustHubs(m_document);
    });
    m_within->setObjectName("within");
    m_within->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_within->setToolTip(plainToolTip(
        tr("The model shares each spot's counts of the gene among the cell states. The parts add up to the counts.")));
    connect(m_within, &QComboBox::activated, this, [this](int index) {
        m_document.setColouring({Source::Gene, m_document.current()->colouring.index, index - 1});
    });
    connect(m_search, &ColourSearch::chosen, &document, &Document::setColouring);
    connect(&document, &Document::changed, this, &ColourPanel::refresh);
    refresh(Change::All);
}

QLayout* ColourPanel::makeSegments()
{
    auto* layout = new QHBoxLayout;
    layout->setSpacing(3);
    const std::vector<std::pair<Source, QString>> segments{{Source::None, tr("None")},
                                                           {Source::Totals, tr("Counts")},
                                                           {Source::Groups, tr("Hubs")},
                                                           {Source::CellState, tr("States")},
                                                           {Source::Pies, tr("Pies")}};
    m_segments->setExclusive(false);
    for (const auto& [source, text] : segments) {
        auto* button = new QToolButton;
        button->setProperty("role", "segment");
        button->setText(text);
        button->setFont(interfaceFont(12));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_segments->addButton(button, static_cast<int>(source));
        layout->addWidget(button, button->fontMetrics().horizontalAdvance(text) + 24);
    }
    connect(m_segments, &QButtonGroup::idClicked, this, [this](int id) {
        const auto source = static_cast<Source>(id);
        m_document.setColouring({source, source == Source::CellState ? m_lastPart : 0});
        m_segments->button(id)->setChecked(true);
    });
    return layout;
}

void ColourPanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

bool ColourPanel::listsParts() const
{
    const DataEntry& entry = *m_document.current();
    return (entry.colouring.source == Source::CellState || entry.colouring.source == Source::Pies) &&
           entry.piece(&ResultLayout::shares) != nullptr;
}

void ColourPanel::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Colours | Change::Selection))
        return;
    const DataEntry* entry = m_document.current();
    setEnabled(entry != nullptr && entry->dataset->observationCount() > 0);
    const Colouring colouring = entry != nullptr ? entry->colouring : Colouring();
    if (colouring.source == Source::CellState)
        m_lastPart = colouring.index;
    else if (changes.testFlag(Change::Results))
        m_lastPart = entry != nullptr ? largestFoundPart(*entry) : 0;
    for (QAbstractButton* button : m_segments->buttons()) {
        const Colouring offered{static_cast<Source>(m_segments->id(button))};
        button->setChecked(offered.source == colouring.source);
        const auto role = offered.source == Source::Groups ? &ResultLayout::groups : &ResultLayout::shares;
        button->setEnabled(entry != nullptr && (!offered.needsResult() || entry->piece(role) != nullptr));
        const bool ofCells =
            entry != nullptr && (entry->groups() != nullptr ? !entry->hasHubs() : entry->dataset->sections.empty());
        if (offered.source == Source::Groups)
            button->setText(groupsTitle(entry, ofCells));
        else
            button->setVisible(button->isEnabled() || !ofCells);
    }
    m_notFound->hide();
    if (changes.testFlag(Change::Colours) && !m_search->hasFocus())
        m_search->clear();
    const bool hasScale = entry != nullptr && entry->colours.legend.scale;
    m_title->setText(entry != nullptr ? entry->colours.legend.title : QString());
    m_title->setVisible(hasScale || (!colouring.needsResult() && !m_title->text().isEmpty()));
    m_bar->setVisible(hasScale);
    m_bar->update();
    offerParts(entry);
    offerNextStep(entry);
    if (entry != nullptr)
        listRows(*entry);
    else
        m_legend->setRows({});
}

void ColourPanel::offerParts(const DataEntry* entry)
{
    m_within->setVisible(entry != nullptr && entry->colouring.source == Source::Gene &&
                         entry->piece(&ResultLayout::profiles) != nullptr);
    if (m_within->isHidden())
        return;
    m_within->clear();
    m_within->addItem(tr("From all cell states"));
    for (const QString& name : entry->names(Named::CellState))
        m_within->addItem(tr("From %1 (estimated)").arg(name));
    m_within->setCurrentIndex(entry->colouring.part + 1);
}

void ColourPanel::offerNextStep(const DataEntry* entry)
{
    const Source source = entry != nullptr ? entry->colouring.source : Source::None;
    const bool ofHubs = source == Source::Groups && entry->hasHubs();
    m_next->setVisible(ofHubs ||
                       (source == Source::CellState && listsParts() && entry->isUnexplained(entry->colouring.index)));
    m_next->setText(ofHubs ? tr("Number and scale of hubs…") : tr("Make it a state…"));
    const Piece* settings = ofHubs ? entry->result(&ResultLayout::groups)->find("hub_settings") : nullptr;
    m_next->setToolTip(settings != nullptr && settings->table.has({"neighbours"}) && settings->table.rowCount() > 0
                           ? tr("Now %1 hubs, at a scale of %2 neighbours.")
                                 .arg(entry->groups()->categories.size())
                                 .arg(settings->table.column("neighbours").text(0))
                           : QString());
}

void ColourPanel::listRows(const DataEntry& entry)
{
    std::vector<Row> rows;
    if (listsParts()) {
        const QStringList names = entry.names(Named::CellState);
        const std::vector<double> means =
            entry.meanShares([&](int i) { return entry.selection.highlights(i) && entry.isKept(i); });
        for (int part = 0; part < names.size(); ++part) {
            rows.push_back({.text = names[part],
                            .figure = formatShare(means[part]),
                            .swatch = entry.colourOf(Named::CellState, part),
                            .warning = stateFacts(entry, part).doubt(),
                            .chosen = entry.colouring == Colouring{Source::CellState, part},
                            .editable = true,
                            .toolTip = tr("Double-click to rename.")});
        }
    } else if (!entry.colours.codes.empty()) {
        const std::vector<LegendEntry>& entries = entry.colours.legend.entries;
        const std::vector<bool> chosen =
            entry.selection.wholeCategories(entry.colours.codes, static_cast<int>(entries.size()));
        const bool editable =
            entry.colouring.source == Source::Groups ||
            (entry.colouring.source == Source::Annotation &&
             entry.dataset->annotations.columns[entry.colouring.index].type == Column::Type::Category);
        for (std::size_t code = 0; code < std::min(mostListed, entries.size()); ++code) {
            const HubFacts hub =
                entry.colouring.source == Source::Groups ? hubFacts(entry, static_cast<int>(code)) : HubFacts();
            rows.push_back(
                {.text = entries[code].name,
                 .figure = formatCount(entries[code].count),
                 .swatch = entries[code].colour,
                 .warning = hub.doubt,
                 .chosen = chosen[code],
                 .editable = editable,
                 .toolTip =
                     (hub.lines +
                      QStringList(tr("Click to isolate, Shift+click to add, drag to reorder, right-click for more.")))
                         .join(u'\n'),
                 .tag = entries[code].tag});
        }
    }
    m_legend->setMovable(!listsParts());
    m_legend->setRows(rows);
}

void ColourPanel::chooseRow(int row, Qt::KeyboardModifiers modifiers)
{
    const DataEntry& entry = *m_document.current();
    if (listsParts()) {
        const std::optional<Colouring> both =
            modifiers == Qt::NoModifier ? std::nullopt : overlayOf({entry.colouring, {Source::CellState, row}}, entry);
        m_document.setColouring(both.value_or(Colouring{Source::CellState, row}));
        return;
    }
    const QString label =
        entry.colouring.source == Source::Groups ? entry.groupLabel(row) : entry.colours.legend.entries[row].name;
    // The click's effect should show at once, not when the pointer leaves.
    m_document.setHoveredCategory(-1);
    m_document.toggleCategory(entry.colours.codes, row, label, selectMode(modifiers));
}

void ColourPanel::renameRow(int row, const QString& name)
{
    const DataEntry& entry = *m_document.current();
    const std::vector<LegendEntry>& entries = entry.colours.legend.entries;
    // Two groups with one name are one.
    const auto same =
        static_cast<int>(std::ranges::find(entries, name.simplified(), &LegendEntry::name) - entries.begin());
    if (!listsParts() && same != row && same < std::ssize(entries))
        (entry.colouring.source == Source::Groups ? requestMerge : mergeGroups)(m_document, row, same);
    else if (const Colouring colouring = entry.colouring; colouring.source == Source::Annotation)
        renameLabel(m_document, colouring.index, row, name);
    else
        rename(m_document, listsParts() ? Named::CellState : Named::Group, row, name);
}

void ColourPanel::offerLabelEdits(int row, QMenu& menu)
{
    const DataEntry& entry = *m_document.current();
    menu.addAction(tr("Assign the selection to it"), this,
                   [this, name = entry.colours.legend.entries[row].name] { assignSelection(m_document, name); })
        ->setEnabled(!entry.selection.isEmpty());
    if (entry.colouring.source == Source::Groups) {
        offerGroupEdits(m_document, row, menu);
        return;
    }
    QMenu* merge = menu.addMenu(tr("Merge into"));
    for (int other = 0; other < static_cast<int>(std::min(mostListed, entry.colours.legend.entries.size())); ++other) {
        if (other != row)
            merge->addAction(plainMenuText(entry.colours.legend.entries[other].name), this,
                             [this, row, other] { mergeGroups(m_document, row, other); });
    }
}

void ColourPanel::recolourRow(int row)
{
    const DataEntry& entry = *m_document.current();
    if (!entry.colouring.needsResult()) {
        const LegendEntry& label = entry.colours.legend.entries[row];
        askColour(this, label.colour,
                  [this, name = label.name](QRgb colour) { m_document.recolourLabel(name, colour); });
        return;
    }
    const Named what = listsParts() ? Named::CellState : Named::Group;
    askColour(this, entry.colourOf(what, row),
              [this, what, row](QRgb colour) { recolour(m_document, what, row, colour); });
}

void ColourPanel::listVariables(QMenu& menu)
{
    const DataEntry& entry = *m_document.current();
    // A piece with a column for each state gets a menu of its own.
    const QStringList parts = entry.names(Named::CellState);
    QHash<QString, QString> groupOf;
    for (const FittedColumn& fitted : entry.fittedColumns()) {
        if (!parts.isEmpty() && fitted.piece->table.has(parts))
            groupOf[fitted.name] = fitted.piece->title;
    }
    QHash<QString, QMenu*> menus;
    for (const bool categorical : {true, false}) {
        menu.addSeparator();
        for (const Variable& variable : variablesOf(entry)) {
            if (variable.categorical != categorical)
                continue;
            const QString group = groupOf.value(variable.colouring.name);
            QMenu*& into = menus[group];
            if (into == nullptr)
                into = group.isEmpty() ? &menu : menu.addMenu(plainMenuText(group));
            addChoice(*into, variable.title, variable.colouring == entry.colouring,
                      [this, colouring = variable.colouring] { m_document.setColouring(colouring); });
        }
    }
}

bool ColourPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_bar && event->type() == QEvent::Paint && m_document.current() != nullptr) {
        QPainter painter(m_bar);
        painter.setRenderHint(QPainter::Antialiasing);
        paintColourBar(painter, m_bar->rect(), m_document.current()->colours.legend, Theme::current());
    }
    return false;
}

} // namespace tissuary
