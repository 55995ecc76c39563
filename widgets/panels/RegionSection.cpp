#include "widgets/panels/RegionSection.h"

#include "core/data/Tr.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/forms/FormDialog.h"
#include "widgets/forms/Questions.h"
#include "widgets/theme/Controls.h"
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace tissuary {
namespace {

constexpr int mostListed = 300;

QComboBox* makeClassBox()
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->lineEdit()->setPlaceholderText(Tr::tr("No class"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

QStringList classesIn(const DataEntry& entry)
{
    QStringList classes = usualClasses();
    for (const RegionEntry& each : entry.regions)
        classes << each.region.className;
    classes.removeDuplicates();
    classes.removeAll(QString());
    return classes;
}

/// Changes the region that has `shape`, if it is still there after the dialog that asked.
void changeIfPresent(Document& document, const Shape& shape, const std::function<void(Region&)>& change)
{
    const DataEntry* entry = document.current();
    for (int index = 0; entry != nullptr && index < std::ssize(entry->regions); ++index) {
        if (Region region = entry->regions[index].region; &region.shape.rings() == &shape.rings()) {
            change(region);
            changeRegion(document, Tr::tr("change %1").arg(entry->regions[index].title()), index, region);
            return;
        }
    }
}

class RegionDialog final : public FormDialog {
public:
    RegionDialog(Document& document, QWidget* parent)
        : FormDialog(Tr::tr("Region"), summaryOf(*document.current()), Tr::tr("Apply"), parent)
    {
        const Region& region = document.current()->region()->region;
        QComboBox* type = makeClassBox();
        type->addItems(classesIn(*document.current()));
        type->setCurrentText(region.className);
        auto* name = new QLineEdit(region.name);
        auto* note = new QPlainTextEdit(region.note);
        note->setFixedHeight(80);
        note->setTabChangesFocus(true);
        auto* locked = new QCheckBox;
        locked->setChecked(region.locked);
        addField(Tr::tr("Class"), type,
                 Tr::tr("Choose one, or type your own. Regions of one class are counted together."));
        addField(Tr::tr("Name"), name, {});
        addField(Tr::tr("Note"), note, {});
        addField(Tr::tr("Locked"), locked, Tr::tr("A locked region cannot be changed, moved or deleted."));
        connect(this, &QDialog::accepted, this, [=, &document, shape = region.shape] {
            changeIfPresent(document, shape, [&](Region& changed) {
                changed = {shape,
                           type->currentText().simplified(),
                           name->text().simplified(),
                           note->toPlainText(),
                           changed.colour,
                           locked->isChecked()};
            });
        });
    }

private:
    static QString summaryOf(const DataEntry& entry)
    {
        const RegionEntry& region = *entry.region();
        return Tr::tr("%1 · spots: %2")
            .arg(formatArea(region.region.shape.area(), entry.dataset->sections[region.section]),
                 formatCount(static_cast<double>(region.members->size())));
    }
};

} // namespace

void askAboutRegion(Document& document, QWidget* parent)
{
    (new RegionDialog(document, parent))->open();
}

void toggleLock(Document& document)
{
    const RegionEntry& entry = *document.current()->region();
    Region region = entry.region;
    region.locked = !region.locked;
    changeRegion(document, (region.locked ? Tr::tr("lock %1") : Tr::tr("unlock %1")).arg(entry.title()),
                 document.current()->currentRegion, region);
}

RegionSection::RegionSection(Document& document)
    : SideSection(document, "regions", tr("REGIONS"), Change::Regions | Change::Highlight | Change::Tool),
      m_class(makeClassBox())
{
    m_class->setObjectName("regionClass");
    m_class->setToolTip(tr("The class of the next region"));
    m_class->setAccessibleName(m_class->toolTip());
    addWidget(m_class);
    m_hint = addRemark();
    document.setTools(&Tools::regionClass, usualClasses().first());
    connect(m_class, &QComboBox::currentTextChanged, this,
            [&document](const QString& name) { document.setTools(&Tools::regionClass, name.simplified()); });
    // The keys go back to the tools.
    connect(m_class, &QComboBox::activated, m_class, &QWidget::clearFocus);
    connect(m_class->lineEdit(), &QLineEdit::returnPressed, m_class, &QWidget::clearFocus);
    connect(&list(), &RowList::rowChosen, this, [this, &document](int row, Qt::KeyboardModifiers modifiers) {
        const DataEntry& entry = *document.current();
        const RegionEntry& region = entry.regions[m_firstListed + row];
        chooseRegion(document, m_firstListed + row);
        document.select(Selection::ofMembers(entry.dataset->observationCount(), *region.members, region.title()),
                        selectMode(modifiers));
    });
    connect(&list(), &QAbstractItemView::doubleClicked, this, [this, &document] {
        if (document.current()->region() != nullptr)
            askAboutRegion(document, window());
    });
    connect(&list(), &RowList::menuRequested, this,
            [this](int row, QMenu& menu) { fillMenu(m_firstListed + row, menu); });
}

void RegionSection::fillMenu(int index, QMenu& menu)
{
    Document& edited = document();
    chooseRegion(edited, index);
    const RegionEntry& entry = edited.current()->regions[index];
    menu.addAction(tr("Class, name and note…"), this, [this] { askAboutRegion(document(), window()); });
    menu.addAction(tr("Change colour…"), this, [this, entry] {
        askColour(this, colourOf(entry, document().labelColours()), [this, shape = entry.region.shape](QRgb colour) {
            changeIfPresent(document(), shape, [colour](Region& region) { region.colour = colour; });
        });
    });
    menu.addAction(tr("Change the colour of its class…"), this, [this, name = entry.className()] {
        askColour(this, document().labelColours().of(name),
                  [this, name](QRgb colour) { document().recolourLabel(name, colour); });
    });
    addChoice(menu, tr("Locked"), entry.region.locked, [&edited] { toggleLock(edited); });
    menu.addAction(tr("Delete"), this, [&edited, index] { removeRegion(edited, index); });
}

void RegionSection::offerClasses(const DataEntry& entry)
{
    if (m_class->hasFocus())
        return;
    const QSignalBlocker quiet(m_class);
    m_class->clear();
    m_class->addItems(classesIn(entry));
    m_class->setCurrentText(document().tools().regionClass);
}

void RegionSection::refresh(const DataEntry* entry)
{
    setVisible(entry != nullptr && !entry->dataset->sections.empty());
    if (isHidden())
        return;
    const int count = static_cast<int>(entry->regions.size());
    m_firstListed = std::max(0, count - mostListed);
    std::vector<Row> rows;
    for (int index = m_firstListed; index < count; ++index) {
        const RegionEntry& each = entry->regions[index];
        const Section& section = entry->dataset->sections[each.section];
        const QString about =
            tr("%1 in %2, spots: %3")
                .arg(each.className(), section.name, formatCount(static_cast<double>(each.members->size())));
        rows.push_back({.text = each.title(),
                        .figure = formatArea(each.region.shape.area(), section),
                        .swatch = colourOf(each, document().labelColours()),
                        .chosen = index == entry->currentRegion,
                        .toolTip = (about + u'\n' + each.region.note).trimmed(),
                        .locked = each.region.locked});
    }
    list().setRows(rows);

    const Tools& tools = document().tools();
    const bool drawing = tools.tool >= Tool::Rectangle && tools.tool <= Tool::Brush && !tools.selecting;
    m_class->setVisible(drawing);
    offerClasses(*entry);
    QStringList hints;
    if (m_firstListed > 0)
        hints << tr("The latest %1 of %2 are listed.").arg(formatCount(mostListed), formatCount(count));
    if (drawing)
        hints << tr("Shift adds to the chosen region, and Alt erases or cuts a hole.");
    else if (count == 0)
        hints << tr("Outline them with the brush (B) or the polygon (P).");
    setRemarks(m_hint, hints);
}

} // namespace tissuary
