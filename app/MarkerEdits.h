#pragma once

#include "core/methods/Run.h"
#include "widgets/document/Document.h"

#include <QTimer>

namespace tissuary {

/// Fits the current cell states again when their markers are edited. The views show the fit's first estimate until
/// it is done, and it then takes the place of the earlier result, unless others have followed that.
class MarkerEdits : public QObject {
    Q_OBJECT

public:
    explicit MarkerEdits(Document& document);

signals:
    void remark(const QString& text);

private:
    void refit(int part, const QString& genes);
    void take(const DatasetPtr& dataset, const ResultPtr& earlier, const ResultPtr& result);
    void showDraft();
    void noteEnd(const JobPtr& job);

    Document& m_document;
    JobPtr m_job;
    RunRequest m_request; ///< Of that job.
    ResultPtr m_earlier;  ///< What it will replace.
    QTimer m_poll;
};

} // namespace tissuary
