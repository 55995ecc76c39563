#include "widgets/panels/Sidebar.h"

#include "core/data/Description.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "widgets/document/NameEdits.h"
#include "widgets/forms/DescriptionDialog.h"
#include "widgets/panels/GeneListSection.h"
#include "widgets/panels/RegionSection.h"
#include "widgets/panels/SelectionSection.h"
#include "widgets/theme/Controls.h"
#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <span>

namespace tissuary {
namespace {

QStringList contentOf(const Dataset& dataset)
{
    const QString count = formatCount(dataset.observationCount());
    QString size =
        Tr::tr("%1 genes in %2 %3").arg(formatCount(dataset.features.size()), count, keywordOf(dataset.kind()).title);
    if (dataset.kind() == DataKind::Records)
        size = Tr::tr("A table of %1 rows").arg(count);
    else if (dataset.kind() == DataKind::Fragments)
        size = dataset.observationCount() > 1 ? Tr::tr("ATAC fragments of %1 cells").arg(count)
                                              : Tr::tr("ATAC fragments, pooled");
    else if (const Column* samples = dataset.samples())
        size = Tr::tr("%1 from %2 samples").arg(size, formatCount(static_cast<double>(samples->categories.size())));
    QStringList lines{size};
    const auto facts = factsOf(dataset);
    for (const auto& [title, value] : std::span(facts).subspan(1))
        lines << Tr::tr("%1: %2").arg(title, value);
    return lines;
}

QStringList recordLines(const RunRecord& run)
{
    QStringList lines;
    if (const Analysis* analysis = findAnalysis(run.command)) {
        for (const Parameter& parameter : analysis->parameters) {
            const QVariant value = run.parameters.value(parameter.name);
            QStringList texts = parameter.type == Parameter::Type::Files || parameter.type == Parameter::Type::List
                                    ? value.toStringList()
                                    : QStringList(value.toString());
            for (QString& text : texts)
                text = QFileInfo(text).isAbsolute() ? QFileInfo(text).fileName() : text;
            // The lists that revise a result are edits, which undo names.
            if ((parameter.type != Parameter::Type::List || !parameter.revisable) && !value.isNull() &&
                value != parameter.defaultValue)
                lines << Tr::tr("%1: %2").arg(parameter.label, texts.join(", "));
        }
    }
    for (const auto& [name, text] :
         {std::pair(QString("scope"), Tr::tr("Run on: %1")), {"quality-limits", Tr::tr("Quality limits: %1")}}) {
        if (run.parameters.contains(name))
            lines << text.arg(run.parameters[name].toString());
    }
    lines << Tr::tr("Seed %1, took %L2 s").arg(run.seed).arg(run.seconds, 0, 'f', 1);
    return lines;
}

class DataSection final : public SideSection {
public:
    DataSection(Document& document, QAction* attachScan)
        : SideSection(document, "data", Tr::tr("DATA"), Change::Data | Change::Image | Change::Results),
          m_content(addRemark()), m_correct(makeButton(Tr::tr("Correct this…"), "link")),
          m_attach(makeButton(Tr::tr("Attach the full scan…"), "link")), m_toggle(makeButton({}, "link"))
    {
        m_correct->setObjectName("correctData");
        connect(m_correct, &QPushButton::clicked, this,
                [this, &document] { (new DescriptionDialog(document, window()))->open(); });
        addWidget(m_correct);
        addWidget(m_attach);
        addWidget(m_toggle);
        m_notes = addRemark();
        connect(m_attach, &QPushButton::clicked, attachScan, &QAction::trigger);
        connect(m_toggle, &QPushButton::clicked, this, [this] {
            m_notesShown = !m_notesShown;
            refresh(this->document().current());
        });
        connect(&list(), &RowList::rowChosen, this,
                [&document](int row) { document.setCurrent(document.entries()[row]->dataset); });
        connect(&list(), &RowList::menuRequested, this, [&document](int row, QMenu& menu) {
            document.setCurrent(document.entries()[row]->dataset);
            menu.addAction(Tr::tr("Remove"), &document, &Document::closeCurrent);
        });
    }

private:
    void refresh(const DataEntry* entry) override
    {
        std::vector<Row> rows;
        for (const DataEntryPtr& each : document().entries()) {
            const int count = each->dataset->observationCount();
            rows.push_back({.text = each->dataset->name,
                            .figure = count > 0 ? formatCount(count) : QString(),
                            .chosen = each.get() == entry,
                            .toolTip = each->dataset->sourcePath});
        }
        list().setRows(rows);
        const bool hasValues = entry != nullptr && entry->dataset->observationCount() > 0;
        setRemarks(m_content, hasValues ? contentOf(*entry->dataset) : QStringList(), "\n");
        m_correct->setVisible(hasValues);
        bool lacksScan = false;
        for (int section = 0; hasValues && section < std::ssize(entry->dataset->sections); ++section) {
            const Section& tissue = entry->dataset->sections[section];
            const auto scan = entry->scans.find(section);
            lacksScan = lacksScan || ((!tissue.image || tissue.imageScale < 0.9) &&
                                      (scan == entry->scans.end() || !scan->second.slide));
        }
        m_attach->setVisible(lacksScan && !entry->dataset->simulated);

        const QStringList notes = entry != nullptr ? entry->dataset->notes : QStringList();
        // New notes are shown even if the earlier ones were put away.
        if (std::exchange(m_listedNotes, notes) != notes)
            m_notesShown = true;
        // Long notes make way for a result and its warnings.
        const bool hasResult = entry != nullptr && entry->result();
        if (!std::exchange(m_hadResult, hasResult) && hasResult && notes.size() > 1)
            m_notesShown = false;
        m_toggle->setText(m_notesShown ? Tr::tr("Hide the notes") : Tr::tr("Show the notes (%1)").arg(notes.size()));
        m_toggle->setVisible(notes.size() > 1);
        setRemarks(m_notes, m_notesShown ? notes : QStringList());
    }

    QLabel* m_content;
    QPushButton* m_correct;
    QPushButton* m_attach;
    QPushButton* m_toggle;
    QLabel* m_notes;
    QStringList m_listedNotes;
    bool m_notesShown = true;
    bool m_hadResult = false;
};

class ResultSection final : public SideSection {
public:
    explicit ResultSection(Document& document)
        : SideSection(document, "results", Tr::tr("RESULTS"), Change::Results), m_finding(addRemark("")),
          m_record(addRemark()), m_warnings(addRemark("warning"))
    {
        connect(&list(), &RowList::rowChosen, &document, &Document::setCurrentResult);
        connect(&list(), &RowList::rowRenamed, this,
                [&document](int row, const QString& name) { renameResult(document, row, name); });
        connect(&list(), &RowList::menuRequested, this, [&document](int row, QMenu& menu) {
            document.setCurrentResult(row);
            menu.addAction(Tr::tr("Remove"), &document, &Document::removeCurrentResult);
        });
    }

private:
    void refresh(const DataEntry* entry) override
    {
        const ResultPtr result = entry != nullptr ? entry->result() : nullptr;
        setVisible(result != nullptr);
        if (!result)
            return;
        std::vector<Row> rows;
        rows.reserve(entry->results.size());
        for (const ResultEntry& each : entry->results)
            rows.push_back({.text = each.shown->title,
                            .figure = entry->results.size() > 1 ? QString::number(rows.size() + 1) : QString(),
                            .chosen = each.shown == result,
                            .editable = true,
                            .toolTip = each.shown->title});
        list().setRows(rows);
        setRemarks(m_record, recordLines(result->run), "\n");
        QStringList warnings = result->warnings;
        warnings.removeAll(result->finding);
        setRemarks(m_finding, result->finding.isEmpty() ? QStringList() : QStringList(result->finding));
        setRemarks(m_warnings, warnings);
    }

    QLabel* m_finding;
    QLabel* m_record;
    QLabel* m_warnings;
};

} // namespace

Sidebar::Sidebar(Document& document, QAction* attachScan)
{
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* section :
         QList<QWidget*>{new DataSection(document, attachScan), new ResultSection(document),
                         new RegionSection(document), new SelectionSection(document), new GeneListSection(document)})
        layout->addWidget(section);
    layout->addStretch();
    setFixedWidth(212);
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

} // namespace tissuary
