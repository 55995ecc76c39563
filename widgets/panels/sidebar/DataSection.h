#pragma once

#include "widgets/panels/sidebar/SideSection.h"
#include "widgets/panels/sidebar/Sidebar.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace tissuary {

/// The tree of data sets and results. Under it are what the current result found, what might come next, and the notes.
class DataSection final : public SideSection {
    Q_OBJECT
public:
    DataSection(Document& document, Sidebar::Call trigger, Sidebar::Call reveal);

private:
    struct Place {
        DatasetPtr dataset;
        int result = -1;
    };

    void refresh(const DataEntry* entry) override;
    void listTree(const DataEntry* entry);
    void choose(int row);
    void addNext(const DataEntry& entry);
    void addNotes(const DataEntry& entry);
    void addDetails(const DataEntry& entry);
    void addText(const QString& text, const char* role);
    void addLink(const QString& id, const QString& text, const std::function<void()>& press);
    /// Returns whether it is open.
    bool addFold(const QString& id, const QString& text);

    Sidebar::Call m_trigger;
    Sidebar::Call m_reveal;
    std::vector<Place> m_places; ///< For each row.
    QSet<QString> m_unfolded;
    QWidget* m_body = nullptr;
};

} // namespace tissuary
