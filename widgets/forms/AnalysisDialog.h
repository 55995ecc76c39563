#pragma once

#include "core/methods/Run.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/forms/FormDialog.h"

class QComboBox;
class QSpinBox;

namespace tissuary {

/// The form of an analysis, made from its declaration.
class AnalysisDialog : public FormDialog {
    Q_OBJECT

public:
    /// The fields start at `earlier`, where it has a value, and otherwise at their defaults.
    AnalysisDialog(const Analysis& analysis, const RunRequest& earlier, const Document& document, QWidget* parent);

    /// What the fields say.
    RunRequest request() const;

    using FormDialog::addWide;

private:
    /// Offers the groups of the column that is now chosen.
    void listLevels(const Parameter& parameter, const QVariant& preferred);

    AnalysisChoices m_choices;
    std::map<QString, std::function<QVariant()>> m_readers;
    std::vector<Scope> m_scopes;
    QComboBox* m_scope = nullptr;
    QSpinBox* m_seed = nullptr; ///< An analysis that cannot run, which only revises, has neither.
};

/// The analysis as menus name it: the job first, then the method.
QString menuTitle(const Analysis& analysis);

} // namespace tissuary
