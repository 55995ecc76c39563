#include "app/Session.h"

#include "core/methods/Analyses.h"
#include "core/simulate/Demo.h"

#include "app/DemoFigure.h"
#include "core/data/Merge.h"
#include "core/data/tissue/SectionGeometry.h"
#include "core/io/Annotations.h"
#include "core/io/GeneSetReader.h"
#include "core/io/genome/Transcripts.h"
#include "core/regions/RegionPieces.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include <QDir>
#include <QSettings>
#include <QThread>
#include <variant>

namespace tissuary {
namespace {

DatasetPtr with(DatasetPtr dataset, const Session::Additions& additions, Progress& progress)
{
    for (const QString& path : additions.annotationPaths)
        dataset = withAnnotations(dataset, path, progress);
    if (additions.aliasesPath.isEmpty())
        return dataset;
    dataset = withAliases(dataset, additions.aliasesPath, progress);
    QSettings().setValue(isGtf(additions.aliasesPath) ? "gtfFile" : "hgncFile",
                         QFileInfo(additions.aliasesPath).absoluteFilePath());
    return dataset;
}

/// Empty if there is none, or if it has gone.
QString rememberedFile(const QString& key)
{
    const QString path = QSettings().value(key).toString();
    return QFileInfo(path).isFile() ? path : QString();
}

/// Forms offer it again, in any project.
void rememberReference(const RunRecord& run)
{
    const QString path = run.parameters["reference"].toString();
    const Parameter* parameter = findAnalysis(run.command)->parameter("reference");
    if (parameter == nullptr || parameter->type != Parameter::Type::Data || !QFileInfo(path).isAbsolute())
        return;
    QStringList paths = QStringList(path) + QSettings().value("recentFiles/reference").toStringList();
    paths.removeDuplicates();
    QSettings().setValue("recentFiles/reference", paths.mid(0, 12));
}

DatasetPtr withRememberedNames(const DatasetPtr& dataset, Progress& progress)
{
    const QString gtf = lackSymbols(dataset->features) ? rememberedFile("gtfFile") : QString();
    const QString path = gtf.isEmpty() ? rememberedFile("hgncFile") : gtf;
    if (path.isEmpty() || !dataset->hasGenes() || dataset->arguments.contains("--aliases"))
        return dataset;
    try {
        return withAliases(dataset, path, progress);
    } catch (const InputError& error) {
        auto noted = std::make_shared<Dataset>(*dataset);
        noted->notes << error.message();
        return noted;
    }
}

RunRequest withPixelSizes(RunRequest request, const Dataset& sized)
{
    auto dataset = std::make_shared<Dataset>(*request.dataset);
    for (std::size_t section = 0; section < sized.sections.size(); ++section)
        dataset->sections[section].umPerFullResPx = sized.sections[section].umPerFullResPx;
    request.dataset = dataset;
    request.opened.reset();
    return request;
}

/// Each analysis uses all the cores. Two may run, so that a short one need not wait for a long one.
void awaitTurn(const std::vector<std::weak_ptr<void>>& earlier, Progress& progress)
{
    while (std::ranges::count(earlier, false, &std::weak_ptr<void>::expired) >= 2) {
        progress.beginStage(Session::tr("Waiting for its turn"), 0);
        progress.throwIfCancelled();
        QThread::msleep(20);
    }
}

} // namespace

Session::Session(Document& document) : m_document(document)
{
    connect(&document.jobs(), &Jobs::ended, this, &Session::noteEnd);
    connect(&m_markerEdits, &MarkerEdits::remark, this, &Session::remark);
    connect(&document, &Document::refused, this, &Session::failure);
    connect(&document, &Document::revisionRequested, this, &Session::revise);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes == Change::Regions || changes == (Change::Regions | Change::Colours))
            followRegions();
    });
    connect(&document.jobs(), &Jobs::changed, this, &Session::showPreviews);
    if (const QString path = rememberedFile("gmtFile"); !path.isEmpty())
        offerGeneSets(path, false);
}

void Session::noteEnd(const JobPtr& job)
{
    if (job == m_latestOpen.lock())
        m_document.setOpening({});
    if (job == m_revising) {
        m_revising.reset();
        startRevision();
    }
    showPreviews();
    if (job->outcome == Job::Outcome::Failed)
        emit failure(job->failure);
    else if (job->outcome == Job::Outcome::Cancelled && !job->routine)
        emit remark(tr("Cancelled: %1").arg(job->title));
}

JobPtr Session::open(const std::vector<OpenOptions>& samples, const Additions& additions)
{
    m_document.setOpening({});
    const auto showEarly = [this, jobs = &m_document.jobs(), number = ++m_openCount](const Section& section) {
        jobs->post([this, section, number] {
            if (number == m_openCount)
                m_document.setOpening(section);
        });
    };
    JobPtr job = m_document.jobs().start(
        samples.size() == 1 ? tr("Open %1").arg(QDir(samples.front().path).dirName())
                            : tr("Open %1 samples").arg(samples.size()),
        [samples, additions, showEarly](Progress& progress) {
            return withRememberedNames(with(openDatasets(samples, progress, showEarly), additions, progress), progress);
        },
        [this](const DatasetPtr& dataset) { take(dataset); });
    m_latestOpen = job;
    return job;
}

void Session::take(const DatasetPtr& dataset)
{
    m_document.addDataset(dataset);
    emit opened(dataset);
}

void Session::combineDatasets()
{
    std::vector<DatasetPtr> parts;
    for (const DataEntryPtr& entry : m_document.entries()) {
        if (entry->dataset->observationCount() > 0)
            parts.push_back(entry->dataset);
    }
    if (parts.size() < 2) {
        emit failure(tr("There is only one data set to combine. Open another first."));
        return;
    }
    m_document.jobs().start(
        tr("Combine the data sets"),
        [parts](Progress& progress) {
            progress.beginStage({}, 1);
            return std::make_shared<const Dataset>(merged(parts, progress));
        },
        [this](const DatasetPtr& dataset) { take(dataset); });
}

bool Session::isFitting() const
{
    const DataEntry* entry = m_document.current();
    return entry != nullptr && std::ranges::any_of(m_document.jobs().running(), [entry](const JobPtr& job) {
               return job->subject == entry->dataset->id && job->progress.state().preview;
           });
}

void Session::add(const Additions& additions)
{
    if (const DataEntry* entry = m_document.current())
        addTo(entry->dataset, additions);
    else
        emit failure(tr("This table adds to a data set. Open the data first, or drop both on the window together."));
}

void Session::addTo(const DatasetPtr& dataset, const Additions& additions)
{
    m_document.jobs().start(
        tr("Add labels"), [dataset, additions](Progress& progress) { return with(dataset, additions, progress); },
        [this, dataset, additions](const DatasetPtr& joined) {
            // Another edit has come first, and must not be lost.
            if (const DataEntry* latest = m_document.find(dataset); latest != nullptr && latest->dataset != dataset) {
                addTo(latest->dataset, additions);
                return;
            }
            // Results and measures count on the genes staying as they are.
            if (joined->matrix != dataset->matrix) {
                auto summed = std::make_shared<Dataset>(*joined);
                summed->id = QUuid::createUuid();
                summed->name = tr("%1, by gene").arg(summed->name);
                take(summed);
                return;
            }
            m_document.replaceDataset(tr("add labels"), joined);
            const int firstNew = dataset->annotations.columnCount();
            if (joined->annotations.columnCount() > firstNew)
                m_document.setColouring({Colouring::Source::Annotation, firstNew});
            emit remark(joined->notes.mid(dataset->notes.size()).join(u' '));
        });
}

void Session::offerGeneSets(const QString& path, bool asMarkers)
{
    for (const Analysis& analysis : analyses()) {
        for (const Parameter& parameter : analysis.parameters) {
            if (parameter.type == Parameter::Type::GeneSets && (asMarkers || !analysis.subject.isEmpty()))
                lastRequest(analysis).values[parameter.name] = m_offered[analysis.command][parameter.name] = path;
        }
    }
}

void Session::addGeneSets(const QString& path)
{
    offerGeneSets(path, true);
    m_document.jobs().start(
        tr("Open %1").arg(QFileInfo(path).fileName()), [path](Progress&) { return readGeneSets(path); },
        [this, path](const GeneSets& lists) {
            if (path.contains(u".gmt", Qt::CaseInsensitive))
                QSettings().setValue("gmtFile", QFileInfo(path).absoluteFilePath());
            if (const DataEntry* entry = m_document.current())
                addGeneLists(m_document, entry->dataset, lists.sets);
            emit remark(
                tr("%1 will be offered wherever markers or gene sets are needed.").arg(QFileInfo(path).fileName()));
        });
}

RunRequest& Session::lastRequest(const Analysis& analysis)
{
    const QUuid dataset = m_document.current() != nullptr ? m_document.current()->dataset->id : QUuid();
    return m_lastRequests
        .try_emplace({dataset, analysis.command}, RunRequest{.dataset = {}, .values = m_offered[analysis.command]})
        .first->second;
}

JobPtr Session::openExample(const Example& example)
{
    return m_document.jobs().start(tr("Simulate the example"), example.simulate,
                                   [this, steps = example.steps](const DemoStudy& study) {
                                       auto dataset = std::make_shared<Dataset>(*study.dataset);
                                       dataset->notes = steps;
                                       m_examples[dataset->id] = findAnalysis(study.command);
                                       m_lastRequests[{dataset->id, study.command}].values = study.values;
                                       take(dataset);
                                   });
}

const Analysis* Session::exampleAnalysis() const
{
    const DataEntry* entry = m_document.current();
    const auto found =
        entry != nullptr && entry->results.empty() ? m_examples.find(entry->dataset->id) : m_examples.end();
    return found != m_examples.end() ? found->second : nullptr;
}

JobPtr Session::openDemo()
{
    return m_document.jobs().start(
        tr("Simulate the demo"), simulateDemo, [this](const std::vector<DemoStudy>& studies) {
            for (const DemoStudy& study : studies) {
                m_document.addDataset(study.dataset);
                if (const Analysis* analysis = findAnalysis(study.command))
                    run(*analysis, {.dataset = study.dataset, .values = study.values});
            }

            m_document.editFigures(tr("add a figure"),
                                   [&studies](Figures& figures) { addDemoFigure(figures, studies); });
        });
}

JobPtr Session::run(const Analysis& analysis, RunRequest request)
{
    if (!request.dataset)
        request = AnalysisChoices(m_document).filled(request);
    if (const DataEntry* entry = m_document.find(request.dataset); entry != nullptr && !request.opened)
        request.opened = entry->dataset;
    const std::vector<Section>& sections = request.dataset->sections;
    const auto unsized = static_cast<int>(
        std::ranges::find_if(sections, [](const Section& each) { return !each.umPerFullResPx; }) - sections.begin());
    const auto stopped = std::make_shared<std::atomic<bool>>();
    request.shouldStop = [stopped] { return stopped->load(); };
    std::erase_if(m_analyses, std::mem_fn(&std::weak_ptr<void>::expired));
    const auto turn = std::make_shared<bool>();
    JobPtr job = m_document.jobs().start(
        tr("%1, in %2").arg(analysis.title, request.dataset->name),
        [analysis, request, turn, earlier = m_analyses](Progress& progress) -> std::variant<ResultPtr, Undecided> {
            awaitTurn(earlier, progress);
            try {
                return std::make_shared<const Result>(runAnalysis(analysis, request, progress));
            } catch (const Undecided& question) {
                return question;
            } catch (const PixelSizeUnknown&) {
                return nullptr;
            }
        },
        [this, request, unsized, command = analysis.command](const std::variant<ResultPtr, Undecided>& outcome) {
            if (const auto* question = std::get_if<Undecided>(&outcome)) {
                emit undecided(request, command, *question);
                return;
            }
            const DatasetPtr& dataset = request.dataset;
            const auto& result = std::get<ResultPtr>(outcome);
            if (!result) {
                m_document.setCurrent(dataset);
                emit pixelSizeNeeded(unsized, [this, request, command] {
                    run(*findAnalysis(command), withPixelSizes(request, *m_document.current()->dataset));
                });
                return;
            }
            m_document.addResult(dataset, result);
            if (const Piece* proposals = result->find(result->layout.proposals))
                addRegions(m_document, dataset, *proposals);
            rememberReference(result->run);
            if (m_document.current() == m_document.find(dataset)) {
                if (suitsTerritories(*result, *dataset))
                    m_document.setAppearance(&Appearance::territories, true);
                emit finished(result);
            }
            emit remark(tr("Finished: %1, in %2").arg(result->title, dataset->name));
        });
    job->subject = request.dataset->id;
    m_analyses.push_back(turn);
    if (analysis.stoppable)
        emit stoppable(job, [stopped] { *stopped = true; });
    return job;
}

void Session::revise(const Revision& revision)
{
    m_revisions.emplace_back(revision, AnalysisChoices(m_document).filled({}));
    startRevision();
}

void Session::followRegions()
{
    const DataEntry& entry = *m_document.current();
    for (const Analysis& analysis : analyses()) {
        const Parameter* regions = analysis.parameter("regions");
        const ResultEntry* result =
            regions != nullptr && regions->revisable ? entry.resultOf(analysis.command) : nullptr;
        if (result == nullptr || result->fitted->run.keys["regions"].toString() != drawnRegionsKey ||
            result->fitted->run.parameters.contains("from"))
            continue;
        const QString wanted = result->fitted->run.parameters["class"].toString();
        std::erase_if(m_revisions, [&](const auto& waiting) {
            return waiting.first.text.isEmpty() && waiting.first.command == analysis.command;
        });
        if (std::ranges::any_of(entry.regions,
                                [&wanted](const RegionEntry& each) { return answersTo(each.region, wanted); }))
            revise(Revision::setting(analysis.command, {}, {}));
    }
}

void Session::startRevision()
{
    while (!m_revising && !m_revisions.empty()) {
        auto [revision, request] = m_revisions.front();
        m_revisions.pop_front();
        const DataEntry* entry = m_document.find(request.dataset);
        const ResultEntry* earlier = entry != nullptr ? entry->resultOf(revision.command) : nullptr;
        const Analysis* analysis = findAnalysis(revision.command);
        if (earlier == nullptr || analysis == nullptr || !analysis->revise)
            continue;
        request.earlier = earlier->fitted;
        request.values = revision.values(request.earlier->run.parameters);
        m_revising = m_document.jobs().start(
            analysis->title,
            [analysis, request = request](Progress& progress) {
                return std::make_shared<const Result>(reviseResult(*analysis, request, progress));
            },
            [this, request = request, text = revision.text](const ResultPtr& result) {
                if (text.isEmpty())
                    m_document.refreshResult(request.dataset, request.earlier, result);
                else
                    m_document.reviseResult(request.dataset, text, request.earlier, result);
            });
    }
}

void Session::showPreviews()
{
    for (const DataEntryPtr& entry : m_document.entries()) {
        std::shared_ptr<const Piece> map;
        for (const JobPtr& job : m_document.jobs().running()) {
            if (job->subject == entry->dataset->id && !map)
                map = job->progress.state().map;
        }
        if (map != entry->preview && (!map || entry.get() == m_document.current()))
            m_document.amend(entry->dataset, Change::Preview, [&map](DataEntry& shown) { shown.preview.swap(map); });
    }
}

} // namespace tissuary
