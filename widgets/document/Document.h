#pragma once

#include "widgets/document/DataEntry.h"
#include "widgets/document/Jobs.h"

#include "widgets/document/LabelColours.h"
#include <QUndoStack>

namespace tissuary {

/// What a change to the document touched, so that each view redoes no more than it must.
enum class Change : std::uint16_t {
    Data = 0x01,    ///< Which data sets there are, or which is current.
    Results = 0x02, ///< Which results there are, which is current, or their names.
    Colours = 0x04,
    Selection = 0x08,
    Hover = 0x10,
    Appearance = 0x20,
    Tool = 0x40,
    All = 0xffff,
};
Q_DECLARE_FLAGS(Changes, Change)
Q_DECLARE_OPERATORS_FOR_FLAGS(Changes)

/// How spots are laid over the tissue.
struct Appearance {
    bool spotsVisible = true;
    bool filled = true;
    bool outlined = false;
    bool territories = false; ///< Categories as outlined areas, in place of spots.
    bool trueSize = false;    ///< Otherwise spots too small to show their colour grow until they touch.
    bool landmarks = true;
    double spotOpacity = 0.8;
    double imageOpacity = 1;

    bool operator==(const Appearance&) const = default;
};

enum class Tool : std::uint8_t { Move, Lasso };

/// All of a document that a project keeps.
struct DocumentState {
    std::vector<DataEntry> entries;
    int current = 0;
    Appearance appearance;
    LabelColours labelColours;
};

/// Everything that is open. Views observe it and change it, and never talk to each other. GUI thread only.
class Document : public QObject {
    Q_OBJECT

public:
    QUndoStack& undoStack() { return m_undoStack; }
    Jobs& jobs() { return m_jobs; }

    const std::vector<DataEntryPtr>& entries() const { return m_entries; }
    /// Null if nothing is open, and while a section that is being opened takes its place.
    const DataEntry* current() const { return m_opening ? nullptr : m_current.get(); }
    void setCurrent(const DatasetPtr& dataset);
    void addDataset(DatasetPtr dataset);
    void closeCurrent();
    /// Puts a data set in the place of the one that has the same matrix, as when labels have been added to it.
    void replaceDataset(const QString& text, const DatasetPtr& dataset);
    /// The latest form of that data set. Null if it has gone.
    DatasetPtr latest(const DatasetPtr& dataset) const;

    DocumentState state() const;
    /// Replaces everything, and forgets what could be undone.
    void restore(DocumentState state);

    /// A section whose image has arrived while its counts are still being read.
    const std::optional<Section>& opening() const { return m_opening; }
    void setOpening(std::optional<Section> section);

    /// Adds it beside the earlier results of `dataset`, and shows it.
    void addResult(const DatasetPtr& dataset, const ResultPtr& result);
    void setCurrentResult(int index);
    void removeCurrentResult();
    /// Renames a part or a group of the current result. Returns false if the name is empty or in use.
    bool rename(Named what, int index, const QString& newName);
    /// Renames a category of an annotation. Returns false if the name is empty or in use.
    bool renameLabel(int column, int code, const QString& newName);
    void recolour(Named what, int index, QRgb colour);
    void recolourLabel(const QString& name, QRgb colour);
    const LabelColours& labelColours() const { return m_labelColours; }
    /// A colouring worked out for the current data set.
    Colours resolve(const Colouring& colouring) const;

    void select(const Selection& selection, SelectMode mode = SelectMode::Replace);
    /// What a click on a category does: selects it, or clears the selection if that is just what is selected.
    void toggleCategory(const std::vector<int>& codes, int code, const QString& label, SelectMode mode);
    void setHovered(int observation);
    void setColouring(Colouring colouring);

    const Appearance& appearance() const { return m_appearance; }
    void setAppearance(const Appearance& appearance);
    template <typename T>
    void setAppearance(T Appearance::* setting, T value)
    {
        Appearance appearance = m_appearance;
        appearance.*setting = value;
        setAppearance(appearance);
    }

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);

signals:
    /// Comes just before `changed`, so that every view knows that it is out of date before any of them acts.
    void outdated(tissuary::Changes changes);
    void changed(tissuary::Changes changes);
    /// An edit was not made, for the reason given.
    void refused(const QString& message);

private:
    /// Pushes an undo command that swaps a member of the current entry with `value`.
    template <typename T>
    void edit(const QString& text, T DataEntry::* member, T value, Changes changes);
    /// Makes `entry` current, brings what it derives up to date, and tells the views.
    void show(const DataEntryPtr& entry, Changes changes);
    DataEntryPtr entryOf(const DatasetPtr& dataset) const;
    void announce(Changes changes);
    void editResult(const QString& text, ResultEntry edited);
    /// Says why if it is not.
    bool isFreeName(const QString& name, const QStringList& taken);

    std::vector<DataEntryPtr> m_entries;
    std::vector<std::weak_ptr<DataEntry>> m_known; ///< Also the closed ones that undo can bring back.
    DataEntryPtr m_current;
    std::optional<Section> m_opening;
    Appearance m_appearance;
    LabelColours m_labelColours;
    Tool m_tool = Tool::Move;
    QUndoStack m_undoStack;
    Jobs m_jobs;
};

} // namespace tissuary
