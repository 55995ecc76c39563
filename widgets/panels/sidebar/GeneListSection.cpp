#include "widgets/panels/sidebar/GeneListSection.h"

#include "core/data/Tr.h"
#include "widgets/document/ListEdits.h"
#include "widgets/forms/FormDialog.h"
#include "widgets/theme/Controls.h"
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace tissuary {
namespace {

constexpr int mostListed = 500;

QString missingText(const QStringList& missing)
{
    constexpr int most = 30;
    const QString names = missing.mid(0, most).join(", ") + (missing.size() > most ? Tr::tr(", …") : QString());
    return Tr::tr("Not measured under these names (%1): %2")
        .arg(formatCount(static_cast<double>(missing.size())), names);
}

class GeneListDialog final : public FormDialog {
public:
    GeneListDialog(Document& document, std::optional<int> index, QWidget* parent)
        : FormDialog(Tr::tr("Gene list"),
                     Tr::tr("For dot plots, heat maps and a score. To read lists from a file, drop it on the window."),
                     index ? Tr::tr("Apply") : Tr::tr("Add"), parent),
          m_dataset(document.current()->dataset), m_name(new QLineEdit), m_genes(new QPlainTextEdit),
          m_report(makeParagraph({}, "hint"))
    {
        m_name->setPlaceholderText(Tr::tr("Genes"));
        m_genes->setFixedHeight(140);
        m_genes->setTabChangesFocus(true);
        m_report->setFixedHeight(64);
        m_report->setAlignment(Qt::AlignTop);
        m_report->setObjectName("report");
        addField(Tr::tr("Genes"), m_genes,
                 Tr::tr("Symbols or Ensembl ids in any letter case, separated by spaces, commas or lines."));
        addField(Tr::tr("Name"), m_name, {});
        addField({}, m_report, {});
        if (index) {
            const GeneList& list = document.current()->geneLists[*index];
            m_name->setText(list.name);
            m_genes->setPlainText(genesOf(list, m_dataset->features).join(", "));
        }
        check();
        connect(m_genes, &QPlainTextEdit::textChanged, this, &GeneListDialog::check);
        connect(this, &QDialog::accepted, this, [this, &document, index] {
            if (!index)
                addGeneLists(document, m_dataset, {typed()});
            else if (document.current() == document.find(m_dataset))
                changeGeneList(document, *index, typed());
        });
    }

private:
    GeneSet typed() const
    {
        // Also what is pasted from R or Python, with its quotes and brackets.
        static const QRegularExpression separators(R"(^\s*c\(|[\s,;|"'“”‘’()\[\]]+)");
        return {m_name->text().simplified(), m_genes->toPlainText().split(separators, Qt::SkipEmptyParts)};
    }

    void check()
    {
        const GeneList list({}, typed().genes, m_dataset->features);
        const QString found = Tr::tr("Found: %1.").arg(formatCount(static_cast<double>(list.features.size())));
        m_report->setText(list.missing.isEmpty() ? found : found + u' ' + missingText(list.missing));
        acceptButton().setEnabled(!list.features.empty());
    }

    DatasetPtr m_dataset;
    QLineEdit* m_name;
    QPlainTextEdit* m_genes;
    QLabel* m_report;
};

} // namespace

void askForGeneList(Document& document, QWidget* parent, std::optional<int> index)
{
    (new GeneListDialog(document, index, parent))->open();
}

GeneListSection::GeneListSection(Document& document)
    : SideSection(document, "geneLists", tr("GENE LISTS"), Change::Lists | Change::Colours), m_genes(new RowList)
{
    m_genes->setObjectName("genes");
    m_genes->setMostRows(10);
    m_genes->setStyleSheet("margin-left: 12px");
    list().setMostRows(5);
    addWidget(m_genes);
    m_missing = addRemark("warning");
    m_hint = addRemark();
    addButton("add", tr("Paste a list of genes"), [this, &document] { askForGeneList(document, window()); });
    connect(&list(), &RowList::rowChosen, this, [&document](int row) { chooseGeneList(document, row); });
    connect(&list(), &RowList::rowRenamed, this, [&document](int row, const QString& name) {
        const DataEntry& entry = *document.current();
        if (name != entry.geneLists[row].name)
            changeGeneList(document, row, {name, genesOf(entry.geneLists[row], entry.dataset->features)});
    });
    connect(&list(), &RowList::menuRequested, this, [this, &document](int row, QMenu& menu) {
        menu.addAction(tr("Change the genes…"), this,
                       [this, &document, row] { askForGeneList(document, window(), row); });
        menu.addAction(tr("Delete"), this, [&document, row] { removeGeneList(document, row); });
    });
    connect(m_genes, &RowList::rowChosen, this, [&document](int row) {
        const DataEntry& entry = *document.current();
        const auto index = static_cast<int>(entry.geneList() - entry.geneLists.data());
        document.setColouring(row == 0 ? Colouring{Colouring::Source::Score, index}
                                       : Colouring{Colouring::Source::Gene, entry.geneList()->features[row - 1]});
    });
}

void GeneListSection::refresh(const DataEntry* entry)
{
    setVisible(entry != nullptr && entry->dataset->observationCount() > 0);
    if (isHidden())
        return;
    const GeneList* current = entry->geneList();
    std::vector<Row> lists;
    lists.reserve(entry->geneLists.size());
    for (const GeneList& each : entry->geneLists)
        lists.push_back({.text = each.name,
                         .figure = formatCount(static_cast<double>(each.features.size())),
                         .chosen = &each == current,
                         .editable = true});
    list().setRows(lists);

    std::vector<Row> genes;
    if (current != nullptr && !current->features.empty()) {
        const Colouring score{Colouring::Source::Score, static_cast<int>(current - entry->geneLists.data())};
        genes.push_back({.text = tr("Score of them all"),
                         .chosen = entry->colouring == score,
                         .toolTip = tr("Their mean expression, less that of other genes of like abundance.")});
        for (std::size_t i = 0; i < std::min<std::size_t>(mostListed, current->features.size()); ++i) {
            const int feature = current->features[i];
            genes.push_back({.text = entry->dataset->features.symbols()[feature],
                             .chosen = entry->colouring == Colouring{Colouring::Source::Gene, feature}});
        }
    }
    m_genes->setRows(genes);
    setRemarks(m_hint, current == nullptr ? QStringList{tr("Paste some for a dot plot, a heat map and a score.")}
                                          : QStringList());
    setRemarks(m_missing, current != nullptr && !current->missing.isEmpty() ? QStringList{missingText(current->missing)}
                                                                            : QStringList());
}

} // namespace tissuary
