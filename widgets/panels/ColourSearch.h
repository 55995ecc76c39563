#pragma once

#include "widgets/document/Document.h"

#include <QLineEdit>

class QStandardItemModel;

namespace tissuary {

/// Finds a gene, a state or a label as the user types.
class ColourSearch : public QLineEdit {
    Q_OBJECT

public:
    explicit ColourSearch(Document& document);

signals:
    void chosen(const tissuary::Colouring& variable);
    /// Enter was pressed on something that the data do not hold.
    void notFound(const QString& typed);

protected:
    bool event(QEvent* event) override;

private:
    void suggest();
    /// False for a gene that only resembles the text, or is one of several that it may mean.
    bool firstIsMeant() const;
    void choose(int suggestion);

    Document& m_document;
    QStandardItemModel* m_model;
    QCompleter* m_completer;
    std::vector<Colouring> m_suggestions;
};

} // namespace tissuary
