#pragma once

#include "widgets/document/Document.h"
#include "widgets/forms/FormDialog.h"

class QComboBox;

namespace tissuary {

class NumberBox;

/// Writes the selection, a threshold or any groups into a label.
class LabelDialog : public FormDialog {
    Q_OBJECT

public:
    LabelDialog(Document& document, QWidget* parent);

private:
    void refresh();
    void write();

    Document& m_document;
    DatasetPtr m_dataset;
    std::vector<Column> m_groupings;
    QComboBox* m_source;
    NumberBox* m_threshold;
    QComboBox* m_name;
    QComboBox* m_label;
};

} // namespace tissuary
