#pragma once

#include "widgets/forms/FormDialog.h"
#include "widgets/view/View.h"

namespace tissuary {

/// Asks for those settings of a view that are typed.
class PlotDialog : public FormDialog {
    Q_OBJECT
public:
    PlotDialog(const std::vector<TypedSetting>& fields, const QJsonObject& settings, QWidget* parent);

    /// By key. An empty text leaves the choice to the view.
    std::map<QString, QString> values() const;

private:
    std::map<QString, std::function<QString()>> m_readers;
};

} // namespace tissuary
