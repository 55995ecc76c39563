#pragma once

#include "widgets/document/Document.h"

#include <QWidget>

class QLabel;

namespace tissuary {

class RowList;

/// The data sets that are open, the current one's results, and what the user should know about both.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    explicit Sidebar(Document& document);

private:
    void listData();
    void listResults();

    Document& m_document;
    RowList* m_data;
    QLabel* m_notes;
    RowList* m_results;
    QLabel* m_record;
    QLabel* m_warnings;
};

} // namespace tissuary
