#pragma once

#include "core/methods/Run.h"
#include "widgets/panels/FormDialog.h"

class QSpinBox;

namespace tissuary {

/// The form of an analysis, made from its declaration.
class AnalysisDialog : public FormDialog {
    Q_OBJECT

public:
    /// The fields start at `earlier`, where it has a value, and otherwise at their defaults.
    AnalysisDialog(const Analysis& analysis, const RunRequest& earlier, QWidget* parent);

    /// What the fields say. It names no data set.
    RunRequest request() const;

private:
    std::map<QString, std::function<QVariant()>> m_readers;
    QSpinBox* m_seed;
};

/// The analysis as menus name it: the job first, then the method.
QString menuTitle(const Analysis& analysis);

} // namespace tissuary
