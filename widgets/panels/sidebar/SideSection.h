#pragma once

#include "widgets/document/Document.h"
#include "widgets/panels/RowList.h"

class QBoxLayout;
class QLabel;

namespace tissuary {

/// A part of the left column: a heading, a list that mirrors the document, and a hint.
class SideSection : public QWidget {
    Q_OBJECT

public:
    /// `refresh` is called after any of `watched`.
    SideSection(Document& document, const QString& id, const QString& heading, Changes watched);

protected:
    /// `entry` is null while nothing is open.
    virtual void refresh(const DataEntry* entry) = 0;

    Document& document() const { return m_document; }
    RowList& list() const { return *m_list; }
    /// Beside the heading.
    void addButton(const QString& iconName, const QString& toolTip, const std::function<void()>& press);
    /// Below what is there.
    void addWidget(QWidget* widget);
    QLabel* addRemark(const char* role = "hint");
    static void setRemarks(QLabel* label, const QStringList& remarks, const QString& separator = "\n\n");

private:
    Document& m_document;
    RowList* m_list;
    QBoxLayout* m_header;
};

} // namespace tissuary
