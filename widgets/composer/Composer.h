#pragma once

#include "widgets/figure/FigureJob.h"
#include <QTimer>
#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace tissuary {

class FigureForm;
class PagePreview;

/// The window in which figures are arranged: a preview at print size with its findings, beside the settings.
class Composer : public QWidget {
    Q_OBJECT

public:
    enum class Output : std::uint8_t { File, Clipboard, SourceData };

    Composer(Document& document, QWidget* parent);

    /// Whether the preview shows the figure as it is now.
    bool isCurrent() const;
    void report(const QString& message);

signals:
    void outputRequested(tissuary::Composer::Output output);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeTopRow();
    void listFigures();
    void redraw();

    Document& m_document;
    FigureForm* m_form;
    PagePreview* m_preview;
    QComboBox* m_figures;
    QComboBox* m_zoom;
    QComboBox* m_vision;
    QPlainTextEdit* m_findings;
    QTimer m_stale;
    JobPtr m_job;
};

} // namespace tissuary
