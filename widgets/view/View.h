#pragma once

#include "widgets/document/Document.h"
#include "widgets/drawing/Drawing.h"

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

/// A setting that is typed, and kept as text among the view's settings. While it is empty, it follows the data.
struct TypedSetting {
    enum class Type : std::uint8_t { Text, Number, Lines };

    QString key;
    QString label;
    QString usual; ///< What the data give.
    Type type = Type::Text;
};

/// A variable that a view's control has chosen, worked out.
struct ChosenVariable {
    Control control;
    Colouring colouring;
    Colours colours;
    bool follows = false; ///< It is whatever colours the views.
};

/// The part of a data set that one panel of a split view shows.
struct Facet {
    std::shared_ptr<const Colours> by; ///< The same for all the panels.
    int code = 0;
    const void* link = nullptr;  ///< Likewise.
    bool sharesScaleBar = false; ///< The grid draws one for all its panels.
};

/// One way of looking at the document.
class View : public QWidget {
    Q_OBJECT

public:
    explicit View(Document& document);
    ~View() override;

    const QString& title() const { return m_title; }
    const QString& subtitle() const { return m_subtitle; }
    /// The result that it draws, beside those that its variables come from. It may be null.
    const ResultPtr& shownResult() const { return m_shownResult; }
    /// Whether it shows advice in place of data.
    bool isEmpty() const;

    /// Covers the view with the reason why its background work failed.
    void fail(const QString& cause);
    /// That text while it covers the view.
    QString failure() const;
    /// What it shows now, for export.
    virtual Drawing drawing() = 0;
    /// What the colours in `drawing` mean, where that does not say.
    virtual Legend legend() const { return {}; }
    /// The numbers that it shows, for export. Unset if it has no table of its own.
    virtual std::optional<Table> table() const { return std::nullopt; }

    const std::vector<Control>& controls() const { return m_controls; }
    virtual std::vector<TypedSetting> typedSettings() const { return {}; }
    void setSettings(const QJsonObject& settings);
    /// Shown at the next `catchUp`.
    void setFacet(std::optional<Facet> facet);
    /// Acts on any change that it has not yet shown.
    void catchUp();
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
    const std::optional<Facet>& facet() const { return m_facet; }
    /// That of the analysis which its settings name as `result`, or else the current one. Null if there is none.
    ResultPtr ownResult() const;
    /// Whether the observation is within the quality limits, and in this panel.
    bool shows(int observation) const
    {
        return entry()->isKept(observation) && (!m_facet || m_facet->by->codes[observation] == m_facet->code);
    }
    /// Those of the observations that it shows for which `chosen` holds.
    Selection shownWhere(const std::function<bool(int)>& chosen, const QString& label) const;

    /// Brings the view up to date. It is called with Change::All before the view is first shown, and changes that
    /// come while it is hidden wait until it is shown again.
    virtual void refresh(Changes changes) = 0;
    /// Called when the view is up to date, after it has been shown or resized.
    virtual void relayout() {}

    void setHeader(const QString& title, const QString& subtitle);
    void setShownResult(ResultPtr result) { m_shownResult = std::move(result); }
    void setControls(std::vector<Control> controls);
    const QJsonObject& settings() const { return m_settings; }
    QString setting(const QString& key) const { return m_settings[key].toString(); }
    /// A control over `options`, at the one that the settings name or else at `fallback`, or else at the first.
    Control choice(const QString& key, const QString& label, std::vector<Control::Option> options,
                   const QString& fallback = {}) const;
    /// The settings for the title of an axis and, if they are given, for its ends. Their keys start with `key`.
    static std::vector<TypedSetting> axisSettings(Qt::Orientation orientation, const QString& key, const QString& title,
                                                  std::optional<std::pair<double, double>> ends);
    /// Unset unless a number was typed.
    std::optional<double> numberSetting(const QString& key) const;
    /// What a click on a group does. A `code` that is none of them selects nothing.
    void selectGroup(const ChosenVariable& groups, int code, SelectMode mode) const;
    /// A variable with a number for each observation. With no `fallback`, it follows the colouring until one is chosen.
    ChosenVariable chooseNumbers(const QString& key, const QString& label,
                                 const std::optional<Colouring>& fallback = {}) const;
    /// A variable with categories. If there is none, all observations form one group.
    ChosenVariable chooseGroups(const QString& key, const QString& label) const;
    /// Covers the view with advice on what to do next. An empty text uncovers it.
    void setAdvice(const QString& text);

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Document& m_document;
    Changes m_pending = Change::All;
    bool m_refreshing = false;
    bool m_needsLayout = false;
    QString m_title;
    QString m_subtitle;
    QString m_failure;
    ResultPtr m_shownResult;
    QJsonObject m_settings;
    std::optional<Facet> m_facet;
    std::vector<Control> m_controls;
    QLabel* m_advice;
};

} // namespace tissuary
