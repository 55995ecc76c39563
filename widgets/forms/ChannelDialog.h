#pragma once

#include "core/data/Slide.h"
#include "widgets/forms/FormDialog.h"

namespace tissuary {

/// The switches, colours and ranges of a fluorescence scan.
class ChannelDialog : public FormDialog {
    Q_OBJECT

public:
    ChannelDialog(std::vector<Channel> channels, QWidget* parent);

signals:
    /// Comes soon after each change.
    void changed(const std::vector<tissuary::Channel>& channels);

private:
    std::vector<Channel> m_channels;
};

} // namespace tissuary
