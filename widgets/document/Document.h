#pragma once

#include "widgets/document/DataEntry.h"
#include "widgets/document/Figure.h"
#include "widgets/document/Jobs.h"
#include "widgets/document/LabelColours.h"
#include "widgets/drawing/Animation.h"
#include <QUndoStack>

namespace tissuary {

/// What a change to the document touched, so that each view redoes no more than it must.
enum class Change : std::uint32_t {
    Data = 0x001,    ///< Which data sets there are, or which is current.
    Results = 0x002, ///< Which results there are, which is current, or their names.
    Colours = 0x004,
    Selection = 0x008,
    Hover = 0x010,
    Appearance = 0x020,
    Tool = 0x040,
    Regions = 0x080,
    Lists = 0x100,         ///< Gene lists and saved selections.
    Measures = 0x200,      ///< Quality, its limits, and scores.
    Image = 0x400,         ///< Scans and their alignment.
    Highlight = 0x800,     ///< What the pointer lights up, and the chosen region.
    OtherDataset = 0x1000, ///< A data set that is not the current one.
    /// What the results say of each observation. It comes with `Results`, but not for a new result of tables alone.
    ResultColumns = 0x2000,
    Preview = 0x4000, ///< The map of a job that is still running.
    Cursor = 0x8000,  ///< The time that the views of a time course show.
    Edge = 0x10000,   ///< The chosen edge or node of a network.
    Figures = 0x20000,
    /// All after which the variables may differ.
    Variables = Data | ResultColumns | Regions | Lists | Measures,
    All = 0xfffff,
};
Q_DECLARE_FLAGS(Changes, Change)
Q_DECLARE_OPERATORS_FOR_FLAGS(Changes)

enum class Tool : std::uint8_t {
    Move,
    Lasso,
    Rectangle,
    Ellipse,
    Polygon,
    Freehand,
    Brush,
    Wand,
    Ruler,
    Count,
    Align,
    Path
};

/// The tool in hand, and what it draws.
struct Tools {
    Tool tool = Tool::Move;
    bool selecting = false; ///< Drawing tools select in place of making regions.
    QString regionClass;

    bool operator==(const Tools&) const = default;
};

/// One view's move, which those linked to it repeat.
struct CameraMove {
    const void* source = nullptr;
    const void* link = nullptr;
    bool fit = false;
    QPointF panPx{};
    double zoom = 1;
    double degrees = 0;
    std::optional<double> pxPerUm{};
};

/// A change to the revisable settings of the result that an analysis gave last.
struct Revision {
    QString command;
    QString text; ///< What undo calls it.
    /// The values to set, given those that the result has when its turn comes.
    std::function<QVariantMap(const QVariantMap&)> values;

    static Revision setting(const QString& command, const QString& text, const QVariantMap& values)
    {
        return {command, text, [values](const QVariantMap&) { return values; }};
    }

    /// Adds `item` to a parameter that is a list.
    static Revision adding(const QString& command, const QString& text, const QString& parameter, const QString& item);
};

/// All of a document that a project keeps.
struct DocumentState {
    std::vector<DataEntry> entries;
    int current = 0;
    Appearance appearance;
    LabelColours labelColours;
    Figures figures{};
};

/// Marks a document whose views are never on screen, and only draw for a figure.
struct Paper {
    int mostVectorPoints = 10000; ///< More become an image.
};

/// Everything that is open. Views observe it and change it, and never talk to each other. GUI thread only.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(std::optional<Paper> paper = {}) : m_paper(paper) {}

    const std::optional<Paper>& paper() const { return m_paper; }
    QUndoStack& undoStack() { return m_undoStack; }
    Jobs& jobs() { return m_jobs; }

    const std::vector<DataEntryPtr>& entries() const { return m_entries; }
    /// Null if nothing is open, and while a section that is being opened takes its place.
    const DataEntry* current() const { return m_opening ? nullptr : m_current.get(); }
    /// The entry of that data set, or of a later form of it. Null if it has gone.
    const DataEntry* find(const DatasetPtr& dataset) const { return entryOf(dataset).get(); }
    void setCurrent(const DatasetPtr& dataset);
    void addDataset(const DatasetPtr& dataset);
    void closeCurrent();

    DocumentState state() const;
    /// Replaces everything, and forgets what could be undone.
    void restore(DocumentState state);

    /// A section whose image has arrived while its counts are still being read.
    const std::optional<Section>& opening() const { return m_opening; }
    void setOpening(std::optional<Section> section);

    /// An edit that can be undone. `swap` exchanges part of the entry of `dataset` with what it holds.
    void edit(const DatasetPtr& dataset, const QString& text, Changes changes,
              const std::function<void(DataEntry&)>& swap);
    /// An edit that puts `inserted` in the place of `removed` items, from `index` on.
    template <typename T>
    void splice(const DatasetPtr& dataset, const QString& text, Changes changes, std::vector<T> SavedWork::* list,
                int index, int removed, std::vector<T> inserted)
    {
        edit(dataset, text, changes, [list, index, removed, inserted = std::move(inserted)](DataEntry& entry) mutable {
            std::vector<T>& items = entry.*list;
            std::vector<T> taken(items.begin() + index, items.begin() + index + removed);
            items.insert(items.erase(items.begin() + index, items.begin() + index + removed), inserted.begin(),
                         inserted.end());
            removed = static_cast<int>(std::exchange(inserted, std::move(taken)).size());
        });
    }
    /// A change that is not the user's to undo, such as the arrival of something from the background.
    void amend(const DatasetPtr& dataset, Changes changes, const std::function<void(DataEntry&)>& change);
    /// Puts a data set in the place of the one that has the same id, as when labels have been added to it.
    void replaceDataset(const QString& text, const DatasetPtr& dataset, const std::optional<Colouring>& colouring = {});

    /// Adds it beside the earlier results of `dataset`, and shows it.
    void addResult(const DatasetPtr& dataset, const ResultPtr& result);
    void setCurrentResult(int index);
    /// An edit that puts `revised` in the place of the fitted result `earlier`, with the user's names and colours.
    void reviseResult(const DatasetPtr& dataset, const QString& text, const ResultPtr& earlier,
                      const ResultPtr& revised);
    /// The same for a result that has followed another edit, and so is not undone by itself.
    void refreshResult(const DatasetPtr& dataset, const ResultPtr& earlier, const ResultPtr& revised);
    void removeCurrentResult();

    void select(const Selection& selection, SelectMode mode = SelectMode::Replace);
    /// What a click on a category does: selects it, or clears the selection if that is just what is selected.
    void toggleCategory(const std::vector<int>& codes, int code, const QString& label, SelectMode mode);
    void setHovered(int observation);
    void setHoveredCategory(int code);
    /// Lights up those observations for a moment, in the place of the selection. An empty list ends that.
    void setSpotlight(std::vector<bool> lit);
    void setCursor(double time);
    void setEdge(const ChosenEdge& edge);
    void setColouring(const Colouring& colouring);
    /// A colouring worked out for the current data set.
    Colours resolve(const Colouring& colouring) const;

    const LabelColours& labelColours() const { return m_labelColours; }
    /// For a label that has no colour yet.
    void suggestColour(const QString& name, QRgb colour);
    void recolourLabel(const QString& name, QRgb colour);

    const Appearance& appearance() const { return m_appearance; }
    void setAppearance(const Appearance& appearance);
    template <typename T>
    void setAppearance(T Appearance::* setting, T value)
    {
        Appearance appearance = m_appearance;
        appearance.*setting = value;
        setAppearance(appearance);
    }
    /// Has everything drawn again, as after a change of theme.
    void repaint() { show(m_current, Change::All); }

    const Figures& figures() const { return m_figures; }
    /// The current one, or null.
    const Figure* figure() const { return m_figures.all.empty() ? nullptr : &m_figures.all[m_figures.current]; }
    void setCurrentFigure(int index);
    /// An edit that can be undone.
    void editFigures(const QString& text, const std::function<void(Figures&)>& change);

    const Tools& tools() const { return m_tools; }
    template <typename T>
    void setTools(T Tools::* setting, const T& value)
    {
        if (std::exchange(m_tools.*setting, value) != value)
            announce(Change::Tool);
    }

signals:
    /// Comes just before `changed`, so that every view knows that it is out of date before any of them acts.
    void outdated(tissuary::Changes changes);
    void changed(tissuary::Changes changes);
    /// An edit was not made, for the reason given.
    void refused(const QString& message);
    void cameraMoved(const tissuary::CameraMove& move);
    /// A view asks for the form of that run again, with these settings.
    void rerunRequested(const tissuary::RunRecord& run);
    /// A state of the current shares is to have these markers.
    void markersEdited(int part, const QString& genes);
    /// For a run with these settings, and no form.
    void runRequested(const QString& command, const QVariantMap& values);
    /// A right click on a section, at that place of the screen. `observation` may be -1.
    void tissueMenuRequested(const QPoint& screenPx, int section, int observation);
    /// The user asks for another size of the bins of Visium HD.
    void binsRequested(const QString& path, const QString& size);
    void revisionRequested(const tissuary::Revision& revision);
    /// For the form of a result's revisable settings, of which `stale` are unset by it.
    void adjustmentRequested(const QString& command, const QStringList& stale);
    void animationRequested(const tissuary::Animation& animation);

private:
    /// Makes `entry` current, brings what it derives up to date, and tells the views.
    void show(const DataEntryPtr& entry, Changes changes);
    /// Starts working out the measures that it lacks.
    void measure(DataEntry& entry);
    /// Whether the colouring has to wait until its gene has been read. It is then set.
    bool awaitsGene(const Colouring& colouring);
    void readTranscripts(DataEntry& entry);
    DataEntryPtr entryOf(const DatasetPtr& dataset) const;
    void announce(Changes changes);
    /// Before a result goes, the panels that show it take its latest names and colours.
    void leaveToPanels(const ResultEntry& result);

    std::vector<DataEntryPtr> m_entries;
    std::vector<std::weak_ptr<DataEntry>> m_known; ///< Also the closed ones that undo can bring back.
    DataEntryPtr m_current;
    std::optional<Section> m_opening;
    Appearance m_appearance;
    LabelColours m_labelColours;
    Figures m_figures;
    std::optional<Paper> m_paper;
    Tools m_tools;
    QUndoStack m_undoStack;
    std::weak_ptr<Job> m_geneJob;
    Jobs m_jobs;
};

} // namespace tissuary
