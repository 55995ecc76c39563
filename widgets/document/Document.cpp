#include "widgets/document/Document.h"

#include "widgets/document/Command.h"

#include "core/expression/Measures.h"
#include "core/io/tissue/Molecules.h"
#include "widgets/document/Variables.h"
#include "widgets/document/guidance/Guidance.h"
#include <QFileInfo>
#include <algorithm>

namespace tissuary {

Revision Revision::adding(const QString& command, const QString& text, const QString& parameter, const QString& item)
{
    return {command, text, [parameter, item](const QVariantMap& values) {
                return QVariantMap{{parameter, values[parameter].toStringList() << item}};
            }};
}

void Document::edit(const DatasetPtr& dataset, const QString& text, Changes changes,
                    const std::function<void(DataEntry&)>& swap)
{
    const DataEntryPtr entry = entryOf(dataset);
    // An edit that arrives from the background does not bring back a data set that has been removed.
    if (std::ranges::find(m_entries, entry) == m_entries.end())
        return;
    const bool edited = entry->edited || changes != Change::Selection;
    m_undoStack.push(new SwapCommand(text, [this, entry, swap, changes, edited = edited]() mutable {
        swap(*entry);
        std::swap(entry->edited, edited);
        show(entry, changes);
    }));
}

void Document::amend(const DatasetPtr& dataset, Changes changes, const std::function<void(DataEntry&)>& change)
{
    const DataEntryPtr entry = entryOf(dataset);
    if (!entry)
        return;
    change(*entry);
    // A user who has moved on to another data set is not pulled back.
    if (entry == m_current)
        show(entry, changes);
    else
        announce(Change::OtherDataset);
}

void Document::show(const DataEntryPtr& entry, Changes changes)
{
    if (m_current != entry) {
        m_current = entry;
        changes = Change::All;
    }
    if (entry && changes.testAnyFlags(Change::Variables)) {
        measure(*entry);
        entry->kept = entry->keptBy(entry->limits);
        m_labelColours.meetClasses(entry->regionClasses().categories);
        m_labelColours.meet(entry->selectionNames().categories);
        for (const Measurement& counted : entry->measurements)
            m_labelColours.meetClasses({counted.className});
    }
    if (entry && changes.testAnyFlags(Change::Variables | Change::Colours)) {
        entry->hoveredCategory = -1;
        entry->colours = resolve(entry->colouring);
        readTranscripts(*entry);
        changes |= Change::Colours;
    }
    announce(changes);
}

void Document::measure(DataEntry& entry)
{
    for (int index = 0; index < std::ssize(entry.geneLists); ++index) {
        const GeneList& list = entry.geneLists[index];
        const bool wanted = &list == entry.geneList() || entry.colouring == Colouring{Colouring::Source::Score, index};
        if (!wanted || list.features.empty() || !entry.scores.try_emplace(list.features).second)
            continue;
        m_jobs
            .start(
                tr("Score %1").arg(list.name),
                [dataset = entry.dataset, genes = list.features](Progress& progress) {
                    return std::make_shared<const std::vector<float>>(geneScore(*dataset, genes, progress));
                },
                [this, dataset = entry.dataset, genes = list.features](const auto& score) {
                    amend(dataset, Change::Measures, [&](DataEntry& scored) { scored.scores[genes] = score; });
                })
            ->routine = true;
    }
}

void Document::readTranscripts(DataEntry& entry)
{
    const std::vector<Section>& sections = entry.dataset->sections;
    // They can take a gigabyte for each section, so among several they wait until a gene is chosen.
    const bool ofGene =
        entry.colouring.source == Colouring::Source::Gene || entry.colouring.source == Colouring::Source::Overlay;
    for (int index = 0;
         appearance().transcriptsVisible && (ofGene || sections.size() == 1) && index < std::ssize(sections); ++index) {
        if (!entry.transcripts.try_emplace(index, sections[index].transcripts).second ||
            sections[index].transcriptsPath.isEmpty())
            continue;
        m_jobs
            .start(
                tr("Read the transcripts"),
                [dataset = entry.dataset, index](Progress& progress) {
                    progress.beginStage(tr("Read the transcripts"), 1);
                    return QFileInfo::exists(dataset->sections[index].transcriptsPath)
                               ? moleculesOf(dataset->sections[index], progress)
                               : nullptr;
                },
                [this, dataset = entry.dataset, index](const auto& molecules) {
                    amend(dataset, Change::Colours, [&](DataEntry& own) { own.transcripts[index] = molecules; });
                })
            ->routine = true;
    }
}

void Document::announce(Changes changes)
{
    emit outdated(changes);
    emit changed(changes);
}

DataEntryPtr Document::entryOf(const DatasetPtr& dataset) const
{
    for (const std::weak_ptr<DataEntry>& known : m_known) {
        if (DataEntryPtr entry = known.lock(); entry && entry->dataset->id == dataset->id)
            return entry;
    }
    return nullptr;
}

void Document::setCurrent(const DatasetPtr& dataset)
{
    if (const DataEntryPtr entry = entryOf(dataset); entry && entry != m_current)
        show(entry, Change::Data);
}

void Document::addDataset(const DatasetPtr& dataset)
{
    m_entries.push_back(std::make_shared<DataEntry>());
    m_labelColours.meet(*dataset);
    m_entries.back()->dataset = dataset;
    m_entries.back()->colouring = firstColouring(*m_entries.back());
    m_known.push_back(m_entries.back());
    m_opening.reset();
    m_jobs
        .start(
            tr("Measure quality"),
            [dataset](Progress& progress) {
                return std::make_shared<const Quality>(measureQuality(*dataset, progress));
            },
            [this, dataset](const auto& quality) {
                amend(dataset, Change::Measures, [&](DataEntry& entry) { entry.quality = quality; });
            })
        ->routine = true;
    show(m_entries.back(), Change::All);
}

void Document::closeCurrent()
{
    if (current() == nullptr)
        return;
    const auto index = std::ranges::find(m_entries, m_current) - m_entries.begin();
    m_undoStack.push(new SwapCommand(tr("remove %1").arg(m_current->dataset->name), [this, index, entry = m_current] {
        if (std::erase(m_entries, entry) == 0)
            m_entries.insert(m_entries.begin() + index, entry);
        show(m_entries.empty() ? nullptr : m_entries[std::min(index, std::ssize(m_entries) - 1)], Change::All);
    }));
}

void Document::replaceDataset(const QString& text, const DatasetPtr& dataset, const std::optional<Colouring>& colouring)
{
    m_labelColours.meet(*dataset);
    edit(dataset, text, Change::All, [held = dataset, shown = colouring](DataEntry& entry) mutable {
        if (shown)
            std::swap(entry.colouring, *shown);
        if (std::swap(entry.dataset, held); entry.dataset->scale != held->scale)
            entry.scores.clear();
    });
}

DocumentState Document::state() const
{
    DocumentState state{{},
                        static_cast<int>(std::ranges::find(m_entries, m_current) - m_entries.begin()),
                        m_appearance,
                        m_labelColours,
                        m_figures};
    for (const DataEntryPtr& entry : m_entries)
        state.entries.push_back(*entry);
    return state;
}

void Document::restore(DocumentState state)
{
    m_undoStack.clear();
    m_entries.clear();
    m_opening.reset();
    m_appearance = state.appearance;
    m_labelColours = state.labelColours;
    m_figures = std::move(state.figures);
    for (DataEntry& entry : state.entries) {
        m_labelColours.meet(*entry.dataset);
        m_entries.push_back(std::make_shared<DataEntry>(std::move(entry)));
    }
    m_known.assign(m_entries.begin(), m_entries.end());
    const int last = static_cast<int>(m_entries.size()) - 1;
    show(last < 0 ? nullptr : m_entries[std::clamp(state.current, 0, last)], Change::All);
}

void Document::setCurrentFigure(int index)
{
    m_figures.current = index;
    announce(Change::Figures);
}

void Document::editFigures(const QString& text, const std::function<void(Figures&)>& change)
{
    Figures changed = m_figures;
    change(changed);
    m_undoStack.push(new SwapCommand(text, [this, held = std::move(changed)]() mutable {
        std::swap(m_figures, held);
        announce(Change::Figures);
    }));
}

void Document::setOpening(std::optional<Section> section)
{
    if (!section && !m_opening)
        return;
    m_opening = std::move(section);
    announce(Change::All);
}

void Document::addResult(const DatasetPtr& dataset, const ResultPtr& result)
{
    const bool fits = std::ranges::any_of(result->pieces, &Piece::hasRowPerObservation);
    amend(dataset, fits ? Change::Results | Change::ResultColumns : Change::Results, [&](DataEntry& entry) {
        entry.results.emplace_back(result);
        entry.makeCurrent(static_cast<int>(entry.results.size()) - 1);
        entry.colourByName(m_labelColours);
        entry.colouring = colouringFor(*result, entry).value_or(entry.colouring);
    });
}

void Document::reviseResult(const DatasetPtr& dataset, const QString& text, const ResultPtr& earlier,
                            const ResultPtr& revised)
{
    const DataEntry* entry = find(dataset);
    if (entry == nullptr)
        return;
    const auto found = std::ranges::find(entry->results, earlier, &ResultEntry::fitted);
    // It may have been removed, or its last revision undone, in the meantime.
    if (found == entry->results.end())
        return;
    leaveToPanels(*found);
    edit(dataset, text, Change::Results | Change::ResultColumns,
         [index = static_cast<int>(found - entry->results.begin()),
          held = found->revisedTo(revised)](DataEntry& edited) mutable {
             std::swap(edited.results[index], held);
             edited.makeCurrent(index);
         });
}

void Document::refreshResult(const DatasetPtr& dataset, const ResultPtr& earlier, const ResultPtr& revised)
{
    amend(dataset, Change::Results | Change::ResultColumns, [&](DataEntry& entry) {
        if (const auto found = std::ranges::find(entry.results, earlier, &ResultEntry::fitted);
            found != entry.results.end()) {
            leaveToPanels(*found);
            *found = found->revisedTo(revised);
        }
    });
}

void Document::leaveToPanels(const ResultEntry& result)
{
    for (Figure& figure : m_figures.all) {
        for (FigurePanel& panel : figure.panels) {
            if (panel.results)
                std::ranges::replace(*panel.results, result.id, result, &ResultEntry::id);
        }
    }
}

void Document::setCurrentResult(int index)
{
    if (current() == nullptr)
        return;
    const int hadGroups = m_current->resultIndex(&ResultLayout::groups);
    m_current->makeCurrent(index);
    if (m_current->resultIndex(&ResultLayout::groups) == index &&
        (hadGroups != index || !m_current->colouring.needsResult()))
        m_current->colouring = {Colouring::Source::Groups};
    show(m_current, Change::Results | Change::ResultColumns);
}

void Document::removeCurrentResult()
{
    if (current() == nullptr || !m_current->result())
        return;
    const int removed = m_current->resultIndex();
    const QString text = tr("remove %1").arg(m_current->result()->title);

    leaveToPanels(m_current->results[removed]);
    splice<ResultEntry>(m_current->dataset, text, Change::Results | Change::ResultColumns, &DataEntry::results, removed,
                        1, {});
}

void Document::suggestColour(const QString& name, QRgb colour)
{
    m_labelColours.given.insert(name, m_labelColours.given.value(name, colour));
}

void Document::recolourLabel(const QString& name, QRgb colour)
{
    // A transparent colour stands for none.
    m_undoStack.push(new SwapCommand(tr("recolour %1").arg(name), [this, name, colour]() mutable {
        const QRgb before = m_labelColours.chosen.take(name);
        if (const QRgb after = std::exchange(colour, before); after != 0)
            m_labelColours.chosen[name] = after;
        show(m_current, Change::All);
    }));
}

Colours Document::resolve(const Colouring& colouring) const
{
    return tissuary::resolve(colouring, *m_current, m_labelColours, m_appearance);
}

void Document::select(const Selection& selection, SelectMode mode)
{
    if (current() == nullptr)
        return;
    Selection combined = m_current->selection.combined(selection, mode);
    if (combined == m_current->selection)
        return;
    const QString text = combined.isEmpty() ? tr("clear selection") : tr("select");
    setSpotlight({});
    edit(m_current->dataset, text, Change::Selection,
         [held = std::move(combined)](DataEntry& entry) mutable { std::swap(entry.selection, held); });
}

void Document::toggleCategory(const std::vector<int>& codes, int code, const QString& label, SelectMode mode)
{
    const Selection category = Selection::ofCategory(codes, code, label);
    const bool again = current() != nullptr && mode == SelectMode::Replace && category == m_current->selection;
    select(again ? Selection() : category, mode);
}

void Document::setHovered(int observation)
{
    if (current() != nullptr && std::exchange(m_current->hovered, observation) != observation)
        announce(Change::Hover);
}

void Document::setHoveredCategory(int code)
{
    if (current() == nullptr)
        return;
    const int shown = m_current->colours.codes.empty() ? -1 : code;
    if (std::exchange(m_current->hoveredCategory, shown) != shown)
        announce(Change::Highlight);
}

void Document::setSpotlight(std::vector<bool> lit)
{
    if (current() == nullptr || m_current->spotlight == lit)
        return;
    m_current->spotlight = std::move(lit);
    announce(Change::Highlight);
}

void Document::setCursor(double time)
{
    if (current() != nullptr && std::exchange(m_current->cursor, time) != time)
        announce(Change::Cursor);
}

void Document::setEdge(const ChosenEdge& edge)
{
    if (current() != nullptr && std::exchange(m_current->edge, edge) != edge)
        announce(Change::Edge);
}

bool Document::awaitsGene(const Colouring& colouring)
{
    // With more, reading one gene would hold up the window.
    constexpr int mostReadAtOnce = 250'000;
    const DatasetPtr dataset = m_current->dataset;
    if (const JobPtr earlier = std::exchange(m_geneJob, {}).lock();
        earlier && earlier->outcome == Job::Outcome::Running)
        earlier->progress.cancel();
    if (colouring.source != Colouring::Source::Gene || dataset->observationCount() <= mostReadAtOnce ||
        (m_current->gene && m_current->gene->isOf(*dataset, colouring.index)))
        return false;
    const JobPtr job = m_jobs.start(
        dataset->features.nameOf(colouring.index),
        [dataset, gene = colouring.index](Progress&) {
            return std::make_shared<const ReadGene>(ReadGene{dataset, gene, expressionOf(*dataset, gene)});
        },
        [this, colouring](const std::shared_ptr<const ReadGene>& gene) {
            if (current() == nullptr || current()->dataset->id != gene->dataset->id)
                return;
            m_current->gene = gene;
            setColouring(colouring);
        });
    job->routine = true;
    m_geneJob = job;
    return true;
}

void Document::setColouring(const Colouring& colouring)
{
    if (current() == nullptr || awaitsGene(colouring) || std::exchange(m_current->colouring, colouring) == colouring)
        return;
    if (!m_appearance.scale.locked)
        m_appearance.scale.limits.reset();
    show(m_current, Change::Colours);
}

void Document::setAppearance(const Appearance& appearance)
{
    const Appearance before = std::exchange(m_appearance, appearance);
    if (before.scale != appearance.scale || before.highOnTop != appearance.highOnTop)
        show(m_current, Change::Appearance | Change::Colours);
    else if (before != appearance)
        announce(Change::Appearance);
}

} // namespace tissuary
