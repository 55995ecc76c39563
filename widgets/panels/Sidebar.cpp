#include "widgets/panels/Sidebar.h"

#include "core/methods/Analyses.h"
#include "widgets/panels/RowList.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QScrollArea>

namespace tissuary {
namespace {

QLabel* makeRemark(const char* role)
{
    QLabel* label = makeParagraph({}, role);
    label->setContentsMargins(gapPx, 2, 4, 2);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

void setRemarks(QLabel* label, const QStringList& remarks, const QString& separator = "\n\n")
{
    label->setText(remarks.join(separator));
    label->setVisible(!remarks.isEmpty());
}

QString contentOf(const Dataset& dataset)
{
    const QStringList kinds{Sidebar::tr("Raw counts of %1 genes"), Sidebar::tr("Normalised values of %1 genes"),
                            Sidebar::tr("Scaled values of %1 genes")};
    const QString values = kinds[static_cast<int>(dataset.valueKind)].arg(formatCount(dataset.features.size()));
    QString text = (dataset.sections.empty() ? Sidebar::tr("%1 in %2 cells") : Sidebar::tr("%1 in %2 spots"))
                       .arg(values, formatCount(dataset.observationCount()));
    if (const Column* samples = dataset.samples())
        text =
            Sidebar::tr("%1 from %2 samples").arg(text, formatCount(static_cast<double>(samples->categories.size())));
    return text;
}

QStringList recordLines(const RunRecord& run)
{
    QStringList lines;
    if (const Analysis* analysis = findAnalysis(run.command)) {
        for (const Parameter& parameter : analysis->parameters) {
            const QVariant value = run.parameters.value(parameter.name);
            if (!value.isNull() && value != parameter.defaultValue)
                lines << Sidebar::tr("%1: %2").arg(parameter.label, QFileInfo(value.toString()).fileName());
        }
    }
    lines << Sidebar::tr("Seed %1, fitted in %L2 s").arg(run.seed).arg(run.seconds, 0, 'f', 1);
    return lines;
}

} // namespace

Sidebar::Sidebar(Document& document)
    : m_document(document), m_data(new RowList), m_notes(makeRemark("hint")), m_results(new RowList),
      m_record(makeRemark("hint")), m_warnings(makeRemark("warning"))
{
    setFixedWidth(206);
    m_data->setObjectName("data");
    m_results->setObjectName("results");
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const auto heading = [](const QString& text) {
        QLabel* label = makeLabel(text, "heading");
        label->setIndent(gapPx);
        return label;
    };
    for (QWidget* widget :
         QList<QWidget*>{heading(tr("DATA")), m_data, m_notes, heading(tr("RESULTS")), m_results, m_record, m_warnings})
        layout->addWidget(widget);
    layout->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(scroll);

    connect(m_data, &RowList::rowChosen, this,
            [this](int row) { m_document.setCurrent(m_document.entries()[row]->dataset); });
    connect(m_results, &RowList::rowChosen, &document, &Document::setCurrentResult);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Data))
            listData();
        if (changes.testFlag(Change::Results))
            listResults();
    });
    listData();
    listResults();
}

void Sidebar::listData()
{
    std::vector<Row> rows;
    for (const DataEntryPtr& entry : m_document.entries()) {
        rows.push_back({.text = entry->dataset->name,
                        .figure = formatCount(entry->dataset->observationCount()),
                        .chosen = entry.get() == m_document.current(),
                        .toolTip = entry->dataset->sourcePath});
    }
    m_data->setRows(rows);

    QStringList notes;
    if (const DataEntry* entry = m_document.current()) {
        notes << contentOf(*entry->dataset) << entry->dataset->notes;
    }
    setRemarks(m_notes, notes);
}

void Sidebar::listResults()
{
    const DataEntry* entry = m_document.current();
    std::vector<Row> rows;
    for (int i = 0; entry != nullptr && i < std::ssize(entry->results); ++i) {
        rows.push_back({.text = entry->results[i].shown->title,
                        .figure = entry->results.size() > 1 ? QString::number(i + 1) : QString(),
                        .chosen = i == entry->currentResult});
    }
    m_results->setRows(rows);
    const ResultPtr result = entry != nullptr ? entry->result() : nullptr;
    setRemarks(m_record, result ? recordLines(result->run) : QStringList{tr("None yet")}, "\n");
    setRemarks(m_warnings, result ? result->warnings : QStringList());
}

} // namespace tissuary
