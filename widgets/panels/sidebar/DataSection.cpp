#include "widgets/panels/sidebar/DataSection.h"

#include "core/methods/Analyses.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/guidance/Descriptions.h"
#include "widgets/document/guidance/Guidance.h"
#include "widgets/forms/DescriptionDialog.h"
#include "widgets/panels/RowList.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"

#include <QLabel>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace tissuary {

namespace {

bool isExample(const Dataset& dataset)
{
    return dataset.simulated && dataset.sourcePath.isEmpty();
}

} // namespace

DataSection::DataSection(Document& document, Sidebar::Call trigger, Sidebar::Call reveal)
    : SideSection(document, "data", tr("DATA AND RESULTS"),
                  Change::Data | Change::Image | Change::Results | Change::OtherDataset),
      m_trigger(std::move(trigger)), m_reveal(std::move(reveal))
{
    list().setMostRows(10);
    connect(&list(), &RowList::rowChosen, this, &DataSection::choose);
    connect(&list(), &RowList::rowRenamed, this,
            [this, &document](int row, const QString& name) { renameResult(document, m_places[row].result, name); });
    connect(&list(), &RowList::menuRequested, this, [this, &document](int row, QMenu& menu) {
        const bool isResult = m_places[row].result >= 0;
        choose(row);
        menu.addAction(tr("Remove"), &document, isResult ? &Document::removeCurrentResult : &Document::closeCurrent);
    });
}

void DataSection::choose(int row)
{
    const Place place = m_places[row];
    if (place.result < 0) {
        document().setCurrent(place.dataset);
        return;
    }
    document().setCurrentResult(place.result);
    // With no kind of view, the result's own tab is shown.
    m_reveal({});
}

void DataSection::listTree(const DataEntry* entry)
{
    std::vector<Row> rows;
    int chosen = 0;
    m_places.clear();
    for (const DataEntryPtr& each : document().entries()) {
        const int count = each->dataset->observationCount();
        chosen = each.get() == entry ? static_cast<int>(rows.size()) + 1 + entry->resultIndex() : chosen;
        rows.push_back({.text = each->dataset->name,
                        .figure = count > 0 ? formatCount(count) : QString(),
                        .chosen = each.get() == entry && entry->results.empty(),
                        .toolTip = each->dataset->sourcePath});
        m_places.push_back({each->dataset});
        for (int result = 0; each.get() == entry && result < std::ssize(entry->results); ++result) {
            rows.push_back({.text = entry->results[result].shown->title,
                            .figure = entry->results.size() > 1 ? QString::number(result + 1) : QString(),
                            .chosen = result == entry->resultIndex(),
                            .editable = true,
                            .nested = true});
            m_places.push_back({each->dataset, result});
        }
    }
    list().setRows(rows);
    list().scrollTo(list().model()->index(chosen, 0));
}

void DataSection::refresh(const DataEntry* entry)
{
    listTree(entry);
    // It may be one of its buttons that has led here.
    if (m_body != nullptr) {
        m_body->hide();
        m_body->setParent(nullptr);
        m_body->deleteLater();
    }
    addWidget(m_body = new QWidget);
    auto* layout = new QVBoxLayout(m_body);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    if (entry == nullptr)
        return;
    if (const ResultPtr result = entry->result())
        addText(result->finding, "");
    else if (entry->dataset->observationCount() > 0)
        addText(contentOf(*entry->dataset).join(u'\n'), "hint");
    // The notes of an example are its steps.
    for (int step = 0; isExample(*entry->dataset) && step < entry->dataset->notes.size(); ++step)
        addText(entry->dataset->notes.size() > 1 ? tr("%1. %2").arg(step + 1).arg(entry->dataset->notes[step])
                                                 : entry->dataset->notes[step],
                "hint");
    addNotes(*entry);
    addDetails(*entry);
    addNext(*entry);
}

void DataSection::addText(const QString& text, const char* role)
{
    QLabel* label = makeParagraph(text, role);
    label->setContentsMargins(gapPx, 2, 4, 2);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_body->layout()->addWidget(label);
}

void DataSection::addLink(const QString& id, const QString& text, const std::function<void()>& press)
{
    QPushButton* button = makeButton(plainMenuText(fontMetrics().elidedText(text, Qt::ElideRight, 196)), "link");
    button->setObjectName(id);
    button->setToolTip(plainToolTip(text));
    connect(button, &QPushButton::clicked, this, press);
    m_body->layout()->addWidget(button);
}

bool DataSection::addFold(const QString& id, const QString& text)
{
    addLink(id, QString(m_unfolded.contains(id) ? u"▼ %1"_s : u"► %1"_s).arg(text), [this, id] {
        if (!m_unfolded.remove(id))
            m_unfolded << id;
        refresh(document().current());
        findChild<QPushButton*>(id)->setFocus();
    });
    return m_unfolded.contains(id);
}

void DataSection::addNotes(const DataEntry& entry)
{
    const ResultPtr result = entry.result();
    QStringList warnings = result ? result->warnings : QStringList();
    warnings.removeAll(result ? result->finding : QString());
    const QStringList notes = isExample(*entry.dataset) ? QStringList() : entry.dataset->notes;
    const qsizetype count = warnings.size() + notes.size();
    if (count == 0 || !addFold("notes", tr("Notes (%1)").arg(count)))
        return;
    for (const QString& warning : warnings) {
        addText(warning, "warning");
        const std::vector<Remedy>& remedies = presentationOf(*result).remedies;
        const auto remedy =
            std::ranges::find_if(remedies, [&warning](const Remedy& each) { return warning.startsWith(each.warning); });
        if (remedy != remedies.end())
            addLink("remedy", remedy->title, [this, view = remedy->view] { m_reveal(view); });
        else
            addLink("rerun", tr("Change the settings…"),
                    [this, result] { emit document().rerunRequested(result->run); });
    }
    for (const QString& note : notes)
        addText(note, "hint");
    if (!notes.isEmpty())
        addLink("reopen", tr("Open with other options…"), [this] { m_trigger("openWithOptions"); });
}

void DataSection::addDetails(const DataEntry& entry)
{
    const bool hasRows = entry.dataset->observationCount() > 0;
    if (const ResultPtr result = entry.result()) {
        if (!addFold("details", tr("Settings and data")))
            return;
        addText(recordLines(result->run).join(u'\n'), "hint");
        if (hasRows)
            addText(contentOf(*entry.dataset).join(u'\n'), "hint");
    }
    if (!hasRows)
        return;
    addLink("correctData", tr("Correct this…"), [this] { (new DescriptionDialog(document(), window()))->open(); });
    for (int section = 0; !entry.dataset->simulated && section < std::ssize(entry.dataset->sections); ++section) {
        const Section& tissue = entry.dataset->sections[section];
        const auto scan = entry.scans.find(section);
        if ((!tissue.image || tissue.imageScale < 0.9) && (scan == entry.scans.end() || !scan->second.slide)) {
            addLink("attachFullScan", tr("Attach the full scan…"), [this] { m_trigger("attachScan"); });
            return;
        }
    }
}

void DataSection::addNext(const DataEntry& entry)
{
    if (!entry.result())
        return;
    addText(tr("NEXT"), "heading");
    for (const Analysis* analysis : nextAnalyses(document()))
        addLink("next " + analysis->command, tr("%1…").arg(analysis->title),
                [this, analysis] { m_trigger(analysis->command); });
    addLink("next figure", tr("Make a figure…"), [this] { m_trigger("figureOfResults"); });
    addLink("next report", tr("Export a report…"), [this] { m_trigger("exportReport"); });
}

} // namespace tissuary
