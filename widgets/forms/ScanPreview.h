#pragma once

#include "core/methods/Run.h"
#include "widgets/document/Jobs.h"

#include <QLabel>

namespace tissuary {

/// A small part of a scan, with the outlines that an analysis finds there.
class ScanPreview : public QLabel {
public:
    /// `request` gives the settings as they are. `centre` is in full-resolution pixels; unset, it is in the midst of
    /// the tissue.
    ScanPreview(const Analysis& analysis, std::function<RunRequest()> request, int section,
                std::optional<QPointF> centre, Jobs& jobs);

private:
    void follow();

    const Analysis& m_analysis;
    std::function<RunRequest()> m_request;
    int m_section;
    std::optional<QPointF> m_centre;
    Jobs& m_jobs;
    JobPtr m_job;
    std::optional<QVariantMap> m_shown;
};

} // namespace tissuary
