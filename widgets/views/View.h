#pragma once

#include "widgets/document/Document.h"
#include "widgets/figure/Drawing.h"

#include <QWidget>

class QLabel;

namespace tissuary {

/// One way of looking at the document.
class View : public QWidget {
    Q_OBJECT

public:
    explicit View(Document& document);

    const QString& title() const { return m_title; }
    const QString& subtitle() const { return m_subtitle; }
    /// Whether it shows advice in place of data.
    bool isEmpty() const;

    /// What it shows now, with its legend, for export.
    virtual Drawing drawing() = 0;

signals:
    void headerChanged();

protected:
    Document& document() const { return m_document; }
    /// The data set that it shows, or null.
    const DataEntry* entry() const { return m_document.current(); }

    /// Brings the view up to date. It is called with Change::All before the view is first shown, and changes that
    /// come while it is hidden wait until it is shown again.
    virtual void refresh(Changes changes) = 0;

    void setHeader(const QString& title, const QString& subtitle);
    /// Covers the view with advice on what to do next. An empty text uncovers it.
    void setAdvice(const QString& text);

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void catchUp();

    Document& m_document;
    Changes m_pending = Change::All;
    QString m_title;
    QString m_subtitle;
    QLabel* m_advice;
};

} // namespace tissuary
