#include "widgets/panels/sidebar/RegionSection.h"

#include "core/data/Tr.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/panels/RegionActions.h"
#include "widgets/theme/Controls.h"
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace tissuary {
namespace {

constexpr int mostRegionsListed = 300;

} // namespace

RegionSection::RegionSection(Document& document)
    : SideSection(document, "regions", tr("REGIONS"), Change::Regions | Change::Highlight | Change::Tool),
      m_class(makeClassBox())
{
    m_class->setObjectName("regionClass");
    m_class->setToolTip(tr("The class of the chosen region, and of the next"));
    m_class->setAccessibleName(m_class->toolTip());
    addWidget(m_class);
    m_hint = addRemark();
    document.setTools(&Tools::regionClass, usualClasses().first());
    connect(m_class, &QComboBox::currentTextChanged, this,
            [&document](const QString& name) { document.setTools(&Tools::regionClass, name.simplified()); });
    // The keys go back to the tools.
    const auto apply = [this, &document] {
        m_class->clearFocus();
        if (document.current()->region() != nullptr && document.tools().tool != Tool::Count)
            setRegionClass(document, m_class->currentText().simplified());
    };
    connect(m_class, &QComboBox::activated, this, apply);
    connect(m_class->lineEdit(), &QLineEdit::returnPressed, this, apply);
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
    connect(&list(), &RowList::menuRequested, this, [this, &document](int row, QMenu& menu) {
        chooseRegion(document, m_firstListed + row);
        offerOnRegion(document, menu);
    });
}

void RegionSection::offerClasses(const DataEntry& entry)
{
    if (m_class->hasFocus())
        return;
    const QSignalBlocker quiet(m_class);
    m_class->clear();
    m_class->addItems(classesIn(entry));
    m_class->setCurrentText(entry.region() != nullptr && document().tools().tool != Tool::Count
                                ? entry.region()->region.className
                                : document().tools().regionClass);
}

void RegionSection::refresh(const DataEntry* entry)
{
    setVisible(entry != nullptr && !entry->dataset->sections.empty());
    if (isHidden())
        return;
    const int count = static_cast<int>(entry->regions.size());
    m_firstListed = std::max(0, count - mostRegionsListed);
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
    const bool drawing = tools.tool >= Tool::Rectangle && tools.tool <= Tool::Wand && !tools.selecting;
    m_class->setVisible(drawing || tools.tool == Tool::Count || entry->region() != nullptr);
    offerClasses(*entry);
    QStringList hints;
    if (m_firstListed > 0)
        hints << tr("The latest %1 of %2 are listed.").arg(formatCount(mostRegionsListed), formatCount(count));
    if (drawing)
        hints << tr("Shift adds to the chosen region, and Alt erases or cuts a hole.");
    else if (tools.tool == Tool::Count || tools.tool == Tool::Ruler)
        hints << tr("Shift+click on a mark removes it.");
    else if (count == 0)
        hints << tr("Outline them with the brush (B) or the polygon (P).");
    setRemarks(m_hint, hints);
}

} // namespace tissuary
