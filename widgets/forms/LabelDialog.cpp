#include "widgets/forms/LabelDialog.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "widgets/document/LabelEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/theme/NumberBox.h"
#include <QComboBox>
#include <QPushButton>
#include <ranges>

namespace tissuary {
namespace {

constexpr int ofSelection = -1;
constexpr int ofThreshold = -2;

/// What colours the views first, and the groups of every result among the others.
std::vector<Column> groupingsOf(const Document& document)
{
    const DataEntry& entry = *document.current();
    std::vector<Column> groupings;
    QStringList titles;
    const auto add = [&](Column column) {
        if (std::ranges::any_of(groupings,
                                [&column](const Column& each) {
                                    return each.categories == column.categories && each.codes == column.codes;
                                }) &&
            entry.dataset->annotations.find(column.name) == nullptr)
            return;
        titles << numberedName(column.label(), titles);
        column.title = titles.last();
        groupings.push_back(std::move(column));
    };
    if (!entry.colours.codes.empty()) {
        Column shown = shownAsLabel(document);
        shown.title = entry.colouring.source == Colouring::Source::Groups ? entry.result(&ResultLayout::groups)->title
                                                                          : entry.colours.legend.title;
        add(shown);
    }
    for (const Column& column : std::views::reverse(entry.dataset->annotations.columns)) {
        if (column.name.contains(editedName({}).trimmed()) && !titles.contains(column.name))
            add(groupsOf(column));
    }
    for (const ResultEntry& result : std::views::reverse(entry.results)) {
        if (const Piece* groups = result.shown->find(result.shown->layout.groups)) {
            Column column = groups->table.columns.front();
            column.name.clear();
            column.title = result.shown->title;
            add(column);
        }
    }
    const AnalysisChoices choices(document);
    for (const QString& name : choices.groupings) {
        if (const Column& column = choices.dataset->annotations.column(name);
            name != u"selection" && !titles.contains(column.label()))
            add(groupsOf(column));
    }
    return groupings;
}

} // namespace

LabelDialog::LabelDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Label the cells"),
                 tr("A label is a column of your own, which every view, analysis and export can use."),
                 tr("Label", "verb"), parent),
      m_document(document), m_dataset(document.current()->dataset), m_groupings(groupingsOf(document)),
      m_source(new QComboBox), m_threshold(new NumberBox), m_name(new QComboBox), m_label(new QComboBox)
{
    const DataEntry& entry = *document.current();
    const Legend& legend = entry.colours.legend;

    if (legend.scale) {
        m_source->addItem(legend.title, ofThreshold);
        m_threshold->setRange(-1e9, 1e9);
        m_threshold->setDecimals(3);
        m_threshold->setValue(legend.scale->low);
    }
    if (!entry.selection.isEmpty())
        m_source->addItem(tr("The selection"), ofSelection);
    m_label->addItem(tr("My labels") == legend.title ? tr("New label") : tr("My labels"), -1);
    for (int at = 0; at < std::ssize(m_groupings); ++at) {
        m_source->addItem(tr("The groups of %1").arg(m_groupings[at].label()), at);
        m_label->addItem(m_groupings[at].label(), at);
    }
    // A selection usually corrects the groups on screen.
    m_label->setCurrentIndex(!entry.selection.isEmpty() && !legend.entries.empty() && !m_groupings.empty() ? 1 : 0);
    // A sub-clustering usually goes into the groups that it was cut from.
    if (const ResultPtr shown = entry.result(&ResultLayout::groups);
        entry.colouring.source == Colouring::Source::Groups && shown && shown->run.parameters.contains("scope") &&
        m_groupings.size() > 1) {
        m_source->setCurrentIndex(m_source->findData(0));
        m_label->setCurrentIndex(2);
    }
    for (const auto& [field, name] : {std::pair<QWidget*, QString>(m_source, "source"),
                                      {m_threshold, "threshold"},
                                      {m_name, "name"},
                                      {m_label, "label"}})
        field->setObjectName(name);
    for (QComboBox* box : {m_name, m_label}) {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setCompleter(nullptr);
    }
    addField(tr("Cells"), m_source,
             legend.scale ? QString() : tr("Colour by a gene first, to label by its threshold."));
    addField(tr("Threshold"), m_threshold, tr("In the units of the colour bar."));
    addField(tr("Name"), m_name, tr("Type a new one, or choose a group to add them to."));
    addField(
        tr("Into the label"), m_label,
        tr("Type a new one, or choose one to change. Its other cells keep their names, so a sub-clustering can be written into its parent."));
    connect(m_source, &QComboBox::currentIndexChanged, this, &LabelDialog::refresh);
    connect(m_label, &QComboBox::currentTextChanged, this, &LabelDialog::refresh);
    connect(m_name, &QComboBox::currentTextChanged, this, &LabelDialog::refresh);
    connect(m_threshold, &NumberBox::valueChanged, this, &LabelDialog::refresh);
    connect(this, &QDialog::accepted, this, &LabelDialog::write);
    refresh();
    m_name->setEditText(m_source->currentData() == ofThreshold ? tr("%1 high").arg(legend.title) : QString());
    revealField(m_source->currentData().toInt() < 0 ? QString("name") : QString("label"));
}

void LabelDialog::refresh()
{
    const int source = m_source->currentData().toInt();
    setFieldVisible(m_threshold, source == ofThreshold);
    setFieldVisible(m_name, source < 0);
    const QString name = m_name->currentText();
    if (sender() != m_name) {
        const QSignalBlocker quiet(m_name);
        const int label = m_label->findText(m_label->currentText());
        m_name->clear();
        m_name->addItems(label > 0 ? m_groupings[label - 1].categories.mid(0, 500) : QStringList());
        m_name->setEditText(name);
    }
    if (const DataEntry* entry = m_document.current(); entry != nullptr && source == ofThreshold) {
        const auto above = std::ranges::count_if(
            entry->colours.values, [threshold = m_threshold->value()](float value) { return value > threshold; });
        m_source->setItemText(m_source->currentIndex(),
                              tr("Those with %1 above a threshold (%L2)").arg(entry->colours.legend.title).arg(above));
    }
    acceptButton().setEnabled(m_source->count() > 0 && !m_label->currentText().trimmed().isEmpty() &&
                              (source >= 0 || !name.trimmed().isEmpty()));
}

void LabelDialog::write()
{
    const DataEntry* entry = m_document.current();
    if (entry == nullptr || entry->dataset != m_dataset)
        return;
    const int count = m_dataset->observationCount();
    const int source = m_source->currentData().toInt();
    const QString name = m_name->currentText().simplified();
    const QString typed = m_label->currentText().simplified();
    const auto known = std::ranges::find(m_groupings, typed, &Column::label);
    Column label = known != m_groupings.end()
                       ? asLabel(*known, *m_dataset)
                       : Column::ofCategories(freeName(m_dataset->annotations, typed),
                                              std::vector<int>(count, source == ofThreshold ? 0 : -1), {tr("Others")});
    const auto holds = [&, threshold = m_threshold->value()](int cell) {
        return source == ofSelection
                   ? entry->selection.contains(cell)
                   : cell < std::ssize(entry->colours.values) && entry->colours.values[cell] > threshold;
    };
    if (source >= 0 && known == m_groupings.end()) {
        Column copy = m_groupings[source];
        copy.name = label.name;
        copy.title.clear();
        writeLabel(m_document, tr("make %1").arg(copy.name), copy);
        return;
    }
    writeLabel(m_document, tr("change %1").arg(label.name), label,
               source >= 0 ? m_groupings[source] : groupWhere(count, name, holds));
}

} // namespace tissuary
