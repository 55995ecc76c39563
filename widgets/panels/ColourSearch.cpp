#include "widgets/panels/ColourSearch.h"

#include "widgets/theme/Theme.h"

#include "core/data/genes/Catalogue.h"
#include "widgets/document/Variables.h"
#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace tissuary {
namespace {

QString factsOfGene(const QString& name)
{
    const std::vector<KnownGene> genes = genesCalled(name);
    if (name != name.toUpper() && (genes.empty() || genes.front().symbol != name))
        return ColourSearch::tr("Genes of mouse and other species are found by their symbols alone.");
    if (genes.size() != 1)
        return {};
    const QString locus = locusOf(genes.front().symbol);
    return (QStringList(genes.front().symbol) + genes.front().ids +
            QStringList(locus.isEmpty() ? locus : "GRCh38 " + locus))
        .join(u'\n')
        .trimmed();
}

} // namespace

ColourSearch::ColourSearch(Document& document)
    : m_document(document), m_model(new QStandardItemModel(this)), m_completer(new QCompleter(m_model, this))
{
    setPlaceholderText(tr("Gene, state or label…"));
    setAccessibleName(tr("Find a gene, state or label"));
    setToolTip(tr("For two or three at once, separate them by commas."));
    addAction(icon("search"), LeadingPosition)->setText(accessibleName());
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    m_completer->setWidget(this);

    connect(this, &QLineEdit::textEdited, this, [this] {
        suggest();
        if (m_suggestions.empty()) {
            m_completer->popup()->hide();
            return;
        }
        m_completer->complete();
        m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(firstIsMeant() ? 0 : -1, 0));
    });
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { choose(index.row()); });
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if ((m_completer->popup()->isVisible() && m_completer->popup()->currentIndex().isValid()) ||
            text().trimmed().isEmpty())
            return;
        suggest();
        if (firstIsMeant())
            choose(0);
        else if (genesCalled(text()).size() > 1 && !m_suggestions.empty())
            m_completer->complete();
        else
            emit notFound(text().trimmed());
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Results))
            m_completer->popup()->hide();
    });
}

bool ColourSearch::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event); // NOLINT(*-static-cast-downcast): its type says so.
        // On X11 a text field would take these for itself, and they are the window's commands.
        if (key->modifiers() == Qt::ControlModifier && QList<int>{Qt::Key_E, Qt::Key_K, Qt::Key_D}.contains(key->key()))
            return false;
        if (key->key() == Qt::Key_Escape && !m_completer->popup()->isVisible())
            clearFocus();
    }
    return QLineEdit::event(event);
}

void ColourSearch::suggest()
{
    m_model->clear();
    m_suggestions.clear();
    const DataEntry* entry = m_document.current();
    const QString typed = text().trimmed();
    if (entry == nullptr || typed.isEmpty())
        return;

    std::vector<std::pair<QString, Colouring>> found;
    for (const Variable& variable : variablesOf(*entry)) {
        if (variable.title.contains(typed, Qt::CaseInsensitive))
            found.emplace_back(variable.title, variable.colouring);
    }
    if (const std::optional<Colouring> overlay = colouringTyped(typed, *entry);
        overlay && overlay->source == Colouring::Source::Overlay)
        found.emplace_back(titleOf(*overlay, *entry).value_or(typed), *overlay);
    const Features& features = entry->dataset->features;
    for (const int feature : features.search(typed, 50))
        found.emplace_back(features.symbols()[feature], Colouring{Colouring::Source::Gene, feature});
    std::ranges::stable_partition(found, [&, meant = features.find(typed)](const auto& each) {
        return each.first.compare(typed, Qt::CaseInsensitive) == 0 ||
               (meant && each.second == Colouring{Colouring::Source::Gene, *meant});
    });

    for (const auto& [name, colouring] : found) {
        auto* item = new QStandardItem(name);
        if (colouring.source == Colouring::Source::Gene)
            item->setToolTip(factsOfGene(name));
        item->setSizeHint({0, 24});
        m_model->appendRow(item);
        m_suggestions.push_back(colouring);
    }
}

bool ColourSearch::firstIsMeant() const
{
    return !m_suggestions.empty() && (m_suggestions.front().source != Colouring::Source::Gene ||
                                      m_document.current()->dataset->features.find(text()));
}

void ColourSearch::choose(int suggestion)
{
    if (suggestion < 0 || suggestion >= std::ssize(m_suggestions))
        return;
    setText(m_model->item(suggestion)->text());
    selectAll();
    emit chosen(m_suggestions[suggestion]);
}

} // namespace tissuary
