#pragma once

#include "widgets/document/Document.h"
#include "widgets/forms/FormDialog.h"

namespace tissuary {

/// Corrects the kind, the scale and the design of the current data set, as an edit.
class DescriptionDialog : public FormDialog {
    Q_OBJECT

public:
    DescriptionDialog(Document& document, QWidget* parent);
};

} // namespace tissuary
