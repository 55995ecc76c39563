#include "widgets/views/Workspaces.h"

#include "core/data/Assay.h"
#include "core/data/Tr.h"
#include <QJsonArray>
#include <QTabBar>

namespace tissuary {
namespace {

struct WorkspaceKind {
    QString id; ///< Stable and untranslated.
    QString title;
    QJsonObject layout;
    std::function<bool(const DataEntry&)> suits;
    bool finding = false; ///< Only one of these is offered at a time.
};

QJsonObject view(const QString& kind, const QJsonObject& settings = {})
{
    return {{"view", kind}, {"settings", settings}};
}

QJsonObject across(const QJsonArray& parts, const QJsonArray& sizes = {})
{
    return {{"split", "across"}, {"parts", parts}, {"sizes", sizes}};
}

QJsonObject down(const QJsonArray& parts, const QJsonArray& sizes = {})
{
    return {{"split", "down"}, {"parts", parts}, {"sizes", sizes}};
}

/// The workspace for the finding, other than cell states, that was current last. Empty if there is none.
QString findingOf(const DataEntry& entry)
{
    const ResultEntry* latest = nullptr;
    bool compared = false;
    for (const ResultEntry& each : entry.results) {
        const Result& result = *each.shown;
        if (result.find(result.layout.shares) == nullptr && result.layout.workspace.isEmpty() &&
            (latest == nullptr || each.turn >= latest->turn))
            latest = &each;
        const Piece* table = result.find(result.layout.table);
        compared = compared || (table != nullptr && table->table.find("gene") != nullptr &&
                                table->table.find("log2_fold_change") != nullptr);
    }
    if (latest == nullptr)
        return {};
    const ResultLayout& layout = latest->shown->layout;
    if (!layout.network.isEmpty())
        return layout.curve.isEmpty() ? QString("networks") : QString("decay");
    if (!layout.values.isEmpty())
        return "trends";
    const Piece* table = latest->shown->find(layout.table);
    const bool ofGenes =
        table != nullptr && (table->table.find("normalised_score") != nullptr || table->table.find("auc") != nullptr);
    return compared && ofGenes ? QString("differences") : QString("table");
}

bool hasGenes(const DataEntry& entry)
{
    return entry.hasValues() && !holdsFragments(*entry.dataset);
}

auto isFinding(const QString& id)
{
    return [id](const DataEntry& entry) { return findingOf(entry) == id; };
}

/// A workspace that is offered once a result has named it.
WorkspaceKind ofResults(const QString& id, const QString& title, const QJsonObject& layout)
{
    return {id, title, layout, [id](const DataEntry& entry) {
                return std::ranges::any_of(
                    entry.results, [&id](const ResultEntry& each) { return each.shown->layout.workspace == id; });
            }};
}

/// One that is offered once that analysis has given that piece.
WorkspaceKind ofPiece(const QString& id, const QString& title, const QString& command, const QString& piece,
                      const QJsonObject& layout)
{
    return {id, title, layout, [command, piece](const DataEntry& entry) {
                const ResultEntry* result = entry.resultOf(command);
                return result != nullptr && result->shown->find(piece) != nullptr;
            }};
}

const std::vector<WorkspaceKind>& workspaceKinds()
{
    const QJsonObject place = view("place");
    const auto histogram = [](const QString& of) { return view("histogram", {{"of", of}}); };
    const auto tableOf = [](const QString& command) { return view("table", {{"result", command}}); };
    const auto of = [](const QString& command, const QString& kind, const QString& table = {}) {
        return view(kind, {{"result", command}, {"table", table}, {"genes", "markers"}, {"by", "marked"}});
    };
    const auto cells = [](const QString& colours = {}) {
        return view("embedding", {{"map", "regulation/umap"}, {"colours", colours}, {"names", "none"}});
    };
    const auto ofLocus = [&of](const QString& kind, const QString& table) { return of("regulation", kind, table); };
    static const std::vector<WorkspaceKind> kinds{
        {"tissue", Tr::tr("Tissue"),
         across({view("tissue"), down({view("embedding"), view("composition")})}, {6300, 3700}),
         [](const DataEntry& entry) { return !entry.dataset->sections.empty() && entry.hasValues(); }},
        {"samples", Tr::tr("Samples"),
         across({view("tissue", {{"split", "samples"}}),
                 down({view("embedding", {{"colours", "samples"}, {"names", "none"}}),
                       view("composition", {{"by", "samples"}, {"of", "hubs"}})})},
                {6000, 4000}),
         [](const DataEntry& entry) { return entry.dataset->sections.size() > 1; }},
        {"slide", Tr::tr("Slide"), view("tissue"),
         [](const DataEntry& entry) { return entry.dataset->observationCount() == 0; }},
        {"cells", Tr::tr("Cells"), across({place, view("violins")}, {6000, 4000}),
         [](const DataEntry& entry) {
             return entry.dataset->sections.empty() && entry.hasValues() && entry.resultOf("cluster") == nullptr &&
                    entry.resultOf("regulation") == nullptr && !holdsFragments(*entry.dataset);
         }},
        ofResults("clusters", Tr::tr("Clusters"),
                  across({view("embedding", {{"map", "cluster/umap"}}),
                          down({view("dots", {{"genes", "markers"}, {"result", "cluster"}}), tableOf("cluster")})})),
        ofResults(
            "trajectories", Tr::tr("Trajectories"),
            across({down({view("embedding", {{"map", "trajectories/latent"}}), tableOf("trajectories")}, {6000, 4000}),
                    down({view("paths"), view("peaks")}, {4600, 5400})},
                   {5400, 4600})),
        ofResults("diversity", Tr::tr("Diversity"),
                  across({down({view("intervals", {{"result", "diversity"}}), view("violins", {{"by", "compared"}})}),
                          down({place, tableOf("diversity")})})),
        ofResults(
            "interactions", Tr::tr("Time course"),
            down({across({view("player"), view("edges")}, {6300, 3700}), across({view("course"), view("strength")})},
                 {5400, 4600})),
        ofResults("cellInteractions", Tr::tr("Time course"),
                  down({across({view("player"), view("edges")}, {6300, 3700}),
                        across({view("course"), view("strength"), place}, {3700, 3500, 2800})},
                       {5400, 4600})),
        {"edgeTables", Tr::tr("Edges"),
         across({down({view("player"), view("edges", {{"show", "prior"}})}), tableOf("interactions")}),
         [](const DataEntry& entry) { return entry.resultOf("interactions") != nullptr; }},
        ofResults("markers", Tr::tr("Markers"),
                  down({across({of("markers", "dots"), of("markers", "violins")}, {6400, 3600}),
                        across({tableOf("markers"), view("curve")}, {6400, 3600})},
                       {5400, 4600})),
        ofResults("signatures", Tr::tr("Signatures"),
                  across({view("tensor"), down({view("cube"), place})}, {6300, 3700})),
        {"factors", Tr::tr("Factors"),
         down({of("signatures", "grid", "factors"),
               across({of("signatures", "points"), tableOf("signatures")}, {4200, 5800})}),
         [](const DataEntry& entry) { return entry.resultOf("signatures") != nullptr; }},
        ofResults("unmixed", Tr::tr("Unmixed"),
                  across({view("shares"), down({of("unmix", "intervals"), tableOf("unmix")}, {6000, 4000})})),
        ofResults("unmixedKnown", Tr::tr("Unmixed"),
                  down({across({view("shares"), of("unmix", "points")}),
                        across({of("unmix", "intervals"), tableOf("unmix")}, {4000, 6000})})),
        ofResults("matches", Tr::tr("Matches"), across({of("match", "grid"), down({tableOf("match"), place})})),
        ofResults("ratio", Tr::tr("Response"), down({of("ratio", "points"), tableOf("ratio")}, {6800, 3200})),
        ofResults(
            "alignment", Tr::tr("Alignment"),
            down({across({view("alignment", {{"at", "before"}}), view("alignment")}), tableOf("align")}, {5800, 4200})),
        ofPiece("judged", Tr::tr("Judged"), "align", "metrics",
                across({of("align", "grid", "confusion"),
                        down({of("align", "table", "metrics"), of("align", "table", "best_models")})},
                       {4200, 5800})),
        ofPiece("asked", Tr::tr("As tumours"), "align", "counterfactual",
                down({across({of("align", "points", "counterfactual"), of("align", "volcano")}),
                      across({view("alignment"), of("align", "table", "genes")})})),
        ofResults("biomarkers", Tr::tr("Biomarkers"),
                  down({across({view("scatter", {{"follows", "x"},
                                                 {"y", "fitted:biomarkers/lines/effect"},
                                                 {"colours", "fitted:biomarkers/lines/lineage"}}),
                                of("biomarkers", "points", "predictions")},
                               {6000, 4000}),
                        across({tableOf("biomarkers"), of("biomarkers", "table", "dependencies")})},
                       {5500, 4500})),
        ofResults("locus", Tr::tr("Locus"),
                  across({down({cells(), ofLocus("table", "loci")}),
                          down({view("locus"), view("attributions")}, {5800, 4200})},
                         {3700, 6300})),
        ofResults("bulkLocus", Tr::tr("Locus"),
                  down({view("locus"),
                        across({ofLocus("table", "sites"), ofLocus("table", "loci"), ofLocus("points", "held_out")})},
                       {5500, 4500})),
        ofPiece("motifs", Tr::tr("Motifs"), "regulation", "motifs",
                down({across({cells(), ofLocus("table", "motifs")}),
                      across({ofLocus("curve", "footprints"), ofLocus("curve", "spacing")})})),
        ofPiece("clock", Tr::tr("Clock"), "regulation", "clock",
                down({across({view("scatter", {{"follows", "y"}, {"x", "fitted:regulation/clock/clock"}}),
                              view("scatter", {{"x", "fitted:regulation/clock/pseudotime"},
                                               {"y", "fitted:regulation/clock/clock"}})}),
                      across({ofLocus("table", "sites"), cells("fitted:regulation/clock/clock")})})),
        ofPiece("heldOut", Tr::tr("Held out"), "regulation", "accuracy",
                down({across({ofLocus("points", "held_out"), cells("fitted:regulation/baseline/gain")}),
                      across({ofLocus("table", "accuracy"), view("curve")})},
                     {6000, 4000})),
        {"records", Tr::tr("Table"), view("table", {{"table", "records"}}),
         [](const DataEntry& entry) { return !entry.hasValues() && entry.dataset->observationCount() > 0; }},
        {"fragments", Tr::tr("Fragments"), across({histogram("counts"), view("locus")}),
         [](const DataEntry& entry) { return holdsFragments(*entry.dataset); }},
        {"genes", Tr::tr("Genes"),
         down({across({view("dots"), place}, {6000, 4000}), across({view("heat"), view("violins")}, {6000, 4000})}),
         hasGenes},
        {"quality", Tr::tr("Quality"),
         across({down({histogram("counts"), histogram("detected"), histogram("mitochondrial")}), place}), hasGenes},
        {"differences", Tr::tr("Differences"), across({view("table"), down({view("volcano"), place})}, {5600, 4400}),
         isFinding("differences"), true},
        {"networks", Tr::tr("Networks"),
         down({across({view("network"), place}, {5600, 4400}), view("table")}, {6000, 4000}), isFinding("networks"),
         true},
        {"decay", Tr::tr("Networks"), down({across({view("network"), place}), across({view("table"), view("curve")})}),
         isFinding("decay"), true},
        {"trends", Tr::tr("Trends"), across({place, down({view("trends"), view("table")}, {5800, 4200})}, {4500, 5500}),
         isFinding("trends"), true},
        {"table", Tr::tr("Table"), across({view("table"), place}, {5600, 4400}), isFinding("table"), true},
    };
    return kinds;
}

} // namespace

Workspaces::Workspaces(Document& document) : m_document(document), m_tabs(new QTabBar)
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setUsesScrollButtons(false);
    // Its own least size counts the hidden tabs too.
    m_tabs->setMinimumWidth(200);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const WorkspaceKind& kind : workspaceKinds()) {
        auto* workspace = new Workspace(document, kind.layout);
        connect(workspace, &Workspace::exportRequested, this, &Workspaces::exportRequested);
        connect(workspace, &Workspace::viewsChanged, this, &Workspaces::stateChanged);
        addWidget(workspace);
        m_tabs->addTab(kind.title);
    }
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        // The keyboard would otherwise go to the first button of the new views.
        const bool hadKeyboard = isAncestorOf(window()->focusWidget());
        setCurrentIndex(index);
        if (hadKeyboard)
            current().activeCard()->view()->setFocus();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &Workspaces::stateChanged);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testAnyFlags(Change::Data | Change::Results))
            offerTabs();
    });
    offerTabs();
}

Workspace& Workspaces::at(int index) const
{
    return *qobject_cast<Workspace*>(widget(index));
}

Workspace& Workspaces::current() const
{
    return at(currentIndex());
}

Workspace& Workspaces::open(const QString& id)
{
    offerTabs();
    const auto found = std::ranges::find(workspaceKinds(), id, &WorkspaceKind::id);
    if (const auto index = static_cast<int>(found - workspaceKinds().begin()); m_tabs->isTabVisible(index))
        m_tabs->setCurrentIndex(index);
    return current();
}

void Workspaces::openFor(const Result& result)
{
    const DataEntry& entry = *m_document.current();
    if (!result.layout.workspace.isEmpty())
        open(result.layout.workspace);
    else if (result.find(result.layout.shares) == nullptr)
        open(findingOf(entry));
    else if (workspaceKinds()[currentIndex()].id != "samples")
        open("tissue");
}

void Workspaces::offerTabs()
{
    const DataEntry* entry = m_document.current();
    const auto suits = [entry](int index) {
        return entry != nullptr ? workspaceKinds()[index].suits(*entry) : index == 0;
    };
    int chosen = currentIndex();
    // One finding takes the place of another.
    if (const auto next =
            std::ranges::find(workspaceKinds(), entry != nullptr ? findingOf(*entry) : QString(), &WorkspaceKind::id);
        !suits(chosen) && next != workspaceKinds().end() && workspaceKinds()[chosen].finding)
        chosen = static_cast<int>(next - workspaceKinds().begin());
    if (const ResultPtr result = entry != nullptr ? entry->result() : nullptr; result && !suits(chosen)) {
        const auto own = std::ranges::find(workspaceKinds(), result->layout.workspace, &WorkspaceKind::id);
        chosen = own != workspaceKinds().end() ? static_cast<int>(own - workspaceKinds().begin()) : chosen;
    }
    for (int index = 0; !suits(chosen) && index < count(); ++index)
        chosen = index;
    for (int index = 0; index < count(); ++index) {
        if (suits(index) && !m_tabs->isTabVisible(index))
            m_tabs->setTabVisible(index, true);
    }
    m_tabs->setCurrentIndex(chosen);
    // A call that changes nothing would make the bar forget that it must be laid out again.
    for (int index = 0; index < count(); ++index) {
        if (!suits(index) && m_tabs->isTabVisible(index))
            m_tabs->setTabVisible(index, false);
    }
    m_tabs->updateGeometry();
}

QJsonObject Workspaces::state() const
{
    QJsonObject state{{"current", workspaceKinds()[currentIndex()].id}};
    for (int index = 0; index < count(); ++index)
        state[workspaceKinds()[index].id] = at(index).views();
    return state;
}

void Workspaces::setState(const QJsonObject& state)
{
    for (int index = 0; index < count(); ++index) {
        const WorkspaceKind& kind = workspaceKinds()[index];
        at(index).setViews(state[kind.id].toObject(kind.layout));
    }
    open(state["current"].toString(workspaceKinds().front().id));
}

} // namespace tissuary
