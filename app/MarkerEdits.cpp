#include "app/MarkerEdits.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/pieces/Renaming.h"
#include "core/methods/Analyses.h"
#include "core/methods/Rerun.h"
#include "widgets/document/guidance/AnalysisChoices.h"

namespace tissuary {

MarkerEdits::MarkerEdits(Document& document) : m_document(document)
{
    m_poll.setInterval(15);
    connect(&m_poll, &QTimer::timeout, this, &MarkerEdits::showDraft);
    connect(&document, &Document::markersEdited, this, &MarkerEdits::refit);
    connect(&document.jobs(), &Jobs::ended, this, &MarkerEdits::noteEnd);
}

void MarkerEdits::refit(int part, const QString& genes)
{
    const DataEntry& entry = *m_document.current();
    const ResultPtr earlier = entry.results[entry.resultIndex(&ResultLayout::shares)].fitted;
    const Analysis* analysis = findAnalysis(earlier->run.command);

    // An edit that is still being fitted is kept, and joins this one.
    const bool joins = m_job && m_earlier == earlier;
    if (m_job)
        m_job->progress.cancel();
    if (!joins) {
        noteEnd(m_job);
        m_request = AnalysisChoices(m_document).filled(requestOf(*analysis, earlier->run));
        useRecordedGeneSets(*analysis, earlier->run, m_request);
    }
    const QString start = namesIn(*earlier, Named::CellState)[part] + " = ";
    QStringList typed = m_request.values["add-state"].toStringList();
    const auto same = std::ranges::find_if(typed, [&start](const QString& each) { return each.startsWith(start); });
    (same != typed.end() ? *same : typed.emplace_back()) = start + genes.simplified().remove(u'=');
    m_request.values["add-state"] = typed;
    // The hubs are found afresh, so their numbers no longer hold.
    m_request.values.remove("merge-hubs");

    m_earlier = earlier;
    m_job = m_document.jobs().start(
        tr("%1, in %2").arg(analysis->title, entry.dataset->name),
        [analysis, request = m_request](Progress& progress) {
            return std::make_shared<const Result>(runAnalysis(*analysis, request, progress));
        },
        [this, dataset = entry.dataset, earlier](const ResultPtr& result) { take(dataset, earlier, result); });
    m_poll.start();
}

void MarkerEdits::take(const DatasetPtr& dataset, const ResultPtr& earlier, const ResultPtr& result)
{
    const DataEntry* entry = m_document.find(dataset);
    if (entry == nullptr)
        return;
    QStringList built;
    for (auto later = std::ranges::find(entry->results, earlier, &ResultEntry::fitted); later != entry->results.end();
         ++later) {
        if (later->fitted != earlier && later->fitted->layout.shares.isEmpty())
            built << later->shown->title;
    }
    if (built.isEmpty()) {
        m_document.reviseResult(dataset, tr("edit markers"), earlier, result);
        emit remark(tr("The states and hubs have been fitted again with the edited markers."));
        return;
    }
    // Later results may rest on the earlier fit, and would no longer match what is shown beside them.
    const Colouring shown = entry->colouring;
    auto edited = std::make_shared<Result>(*result);
    edited->title = tr("%1, with edited markers").arg(result->title);
    edited->warnings.prepend(
        tr("These were worked out before the markers were edited, and have not changed: %1.").arg(someOf(built)));
    m_document.addResult(dataset, edited);
    if (m_document.current() == entry)
        m_document.setColouring(shown);
    emit remark(edited->warnings.front());
}

void MarkerEdits::showDraft()
{
    const std::shared_ptr<const Piece> shares = m_job->progress.state().shares;
    if (!shares)
        return;
    m_poll.stop();
    auto draft = std::make_shared<Piece>(*shares);
    if (m_request.observations)
        draft->table = spreadRows(draft->table, *m_request.observations, m_request.dataset->observationCount());
    m_document.amend(m_request.dataset, Change::Colours, [&draft](DataEntry& entry) { entry.draftShares = draft; });
}

void MarkerEdits::noteEnd(const JobPtr& job)
{
    if (!job || job != m_job)
        return;
    m_poll.stop();
    m_job.reset();
    m_earlier.reset();
    m_document.amend(std::exchange(m_request, {}).dataset, Change::Colours,
                     [](DataEntry& entry) { entry.draftShares.reset(); });
}

} // namespace tissuary
