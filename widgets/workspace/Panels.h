#pragma once

#include "widgets/workspace/ViewKinds.h"

namespace tissuary {

struct Theme;

/// A view, or if its setting `split` names a variable, a grid of them with one for each category.
class Panels : public QWidget {
    Q_OBJECT

public:
    static constexpr int most = 16;

    Panels(Document& document, const ViewKind& kind, const QJsonObject& settings);

    const ViewKind& kind() const { return m_kind; }
    /// Never empty.
    const QList<View*>& views() const { return m_views; }
    /// One for each view, if it is split.
    const QStringList& captions() const { return m_captions; }
    /// What it is split by. Empty if it is not.
    QString splitTitle() const { return m_by ? m_by->legend.title : QString(); }
    const QJsonObject& settings() const { return m_settings; }
    void setSetting(const QString& key, const QString& value);

    /// All the panels under their captions.
    Drawing drawing() const;
    /// Their tables, one below the other after a column that names the panel.
    std::optional<Table> table() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void split();
    void place();
    /// What is kept free under the panels for the scale bar that they share.
    int footPx() const;
    std::function<void(QPainter&)> scaleBar(const Theme& theme) const;

    Document& m_document;
    const ViewKind& m_kind;
    QJsonObject m_settings;
    std::shared_ptr<const Colours> m_by;
    QList<View*> m_views;
    QStringList m_captions;
    bool m_sharesScaleBar = false;
};

} // namespace tissuary
