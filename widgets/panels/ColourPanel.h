#pragma once

#include "widgets/document/Document.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QMenu;
class QPushButton;

namespace tissuary {

class ColourSearch;
class StateDetails;
class RowList;

/// Chooses what colours the views, and holds the legend.
class ColourPanel : public QWidget {
    Q_OBJECT

public:
    explicit ColourPanel(Document& document);

    void focusSearch();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeSegments();
    void refresh(Changes changes);
    void listRows(const DataEntry& entry);
    void chooseRow(int row, Qt::KeyboardModifiers modifiers);
    bool listsParts() const;
    void offerParts(const DataEntry* entry);
    void offerNextStep(const DataEntry* entry);
    void renameRow(int row, const QString& name);
    void offerLabelEdits(int row, QMenu& menu);
    void recolourRow(int row);
    void listVariables(QMenu& menu);

    Document& m_document;
    ColourSearch* m_search;
    QLabel* m_notFound;
    QButtonGroup* m_segments;
    QLabel* m_title;
    QComboBox* m_within;
    QWidget* m_bar;
    RowList* m_legend;
    StateDetails* m_details;
    QPushButton* m_next;
    int m_lastPart = 0;
};

} // namespace tissuary
