#pragma once

#include "widgets/document/Document.h"

#include <QLineEdit>

namespace tissuary {

/// The markers of the state that colours the views. Enter fits again with those typed.
class MarkerField : public QLineEdit {
    Q_OBJECT

public:
    explicit MarkerField(Document& document);

private:
    void refresh();

    Document& m_document;
    QString m_given; ///< As the result has them.
};

} // namespace tissuary
