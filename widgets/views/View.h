#pragma once

#include "widgets/document/Document.h"
#include "widgets/figure/Drawing.h"

#include <QJsonObject>
#include <QWidget>

class QLabel;

namespace tissuary {

/// A choice that a view offers under its title. The value is kept among the view's settings.
struct Control {
    struct Option {
        QString value;
        QString label;
    };

    QString key;
    QString label; ///< May be empty.
    Option shown;  ///< What is in effect.
    std::vector<Option> options;
    bool offersGenes = false; ///< Any gene can be searched for as well. Its value is its variable's key.
};

/// One way of looking at the document.
class View : public QWidget {
    Q_OBJECT

public:
    explicit View(Document& document);

    const QString& title() const { return m_title; }
    const QString& subtitle() const { return m_subtitle; }
    /// Whether it shows advice in place of data.
    bool isEmpty() const;

    /// What it shows now, for export.
    virtual Drawing drawing() = 0;
    /// What the colours in `drawing` mean, where that does not say.
    virtual Legend legend() const { return {}; }
    /// The numbers that it shows, for export. Unset if it has no table of its own.
    virtual std::optional<Table> table() const { return std::nullopt; }

    const std::vector<Control>& controls() const { return m_controls; }
    void setSettings(const QJsonObject& settings);
    /// Where it is looking. Empty if at everything.
    virtual QJsonObject camera() const { return {}; }
    virtual void setCamera(const QJsonObject& /*camera*/) {}

signals:
    void headerChanged();
    void controlsChanged();
    void cameraChanged();

protected:
    Document& document() const { return m_document; }
    /// The data set that it shows, or null.
    const DataEntry* entry() const { return m_document.current(); }

    /// Brings the view up to date. It is called with Change::All before the view is first shown, and changes that
    /// come while it is hidden wait until it is shown again.
    virtual void refresh(Changes changes) = 0;
    /// Called when the view is up to date, after it has been shown or resized.
    virtual void relayout() {}

    void setHeader(const QString& title, const QString& subtitle);
    void setControls(std::vector<Control> controls);
    QString setting(const QString& key) const { return m_settings[key].toString(); }
    /// A control over `options`, at the one that the settings name or else at `fallback`, or else at the first.
    Control choice(const QString& key, const QString& label, std::vector<Control::Option> options,
                   const QString& fallback = {}) const;
    /// Covers the view with advice on what to do next. An empty text uncovers it.
    void setAdvice(const QString& text);

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void catchUp();

    Document& m_document;
    Changes m_pending = Change::All;
    bool m_refreshing = false;
    bool m_needsLayout = false;
    QString m_title;
    QString m_subtitle;
    QJsonObject m_settings;
    std::vector<Control> m_controls;
    QLabel* m_advice;
};

} // namespace tissuary
