#pragma once

#include "widgets/document/Document.h"

#include <QWidget>

class QPlainTextEdit;

namespace tissuary {

/// The markers of the state that colours the views. Enter fits again with those typed.
class MarkerField : public QWidget {
    Q_OBJECT

public:
    explicit MarkerField(Document& document);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QPlainTextEdit* m_genes;
    QString m_given; ///< As the result has them.
};

} // namespace tissuary
