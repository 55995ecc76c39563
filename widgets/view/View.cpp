#include "widgets/view/View.h"

#include "widgets/theme/Controls.h"

#include "widgets/document/LabelEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/theme/Palettes.h"
#include "widgets/view/Order.h"
#include <QLabel>

namespace tissuary {
namespace {

void reorder(Colours& groups, const QString& typed)
{
    const std::vector<LegendEntry> entries = groups.legend.entries;
    std::vector<int> places(entries.size());
    for (int place = 0; const int code : typedOrder(groups.legend.labels(), typed)) {
        groups.legend.entries[place] = entries[code];
        places[code] = place++;
    }
    for (int& code : groups.codes)
        code = code < 0 ? code : places[code];
}

} // namespace

View::View(Document& document) : m_document(document), m_advice(makeParagraph({}, "empty"))
{
    setMinimumSize(60, 50);
    m_advice->setParent(this);
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setAttribute(Qt::WA_NoMousePropagation);
    m_advice->hide();
    connect(&document, &Document::outdated, this, [this](Changes changes) { m_pending |= changes; });
    connect(&document, &Document::changed, this, &View::catchUp);
}

View::~View()
{
    // QWidget's destructor sends events, which may change the document, before QObject's ends the connections.
    disconnect(&m_document, nullptr, this, nullptr);
}

void View::setSettings(const QJsonObject& settings)
{
    if (std::exchange(m_settings, settings) == settings)
        return;
    m_pending = Change::All;
    catchUp();
}

void View::setFacet(std::optional<Facet> facet)
{
    m_facet = std::move(facet);
    m_pending = Change::All;
}

ResultPtr View::ownResult() const
{
    if (entry() == nullptr)
        return nullptr;
    const ResultEntry* named = entry()->resultOf(setting("result"));
    return named != nullptr ? named->shown : entry()->result();
}

Selection View::shownWhere(const std::function<bool(int)>& chosen, const QString& label) const
{
    return Selection::where(entry()->dataset->observationCount(), [&](int i) { return shows(i) && chosen(i); }, label);
}

std::vector<TypedSetting> View::axisSettings(Qt::Orientation orientation, const QString& key, const QString& title,
                                             std::optional<std::pair<double, double>> ends)
{
    const QString name = orientation == Qt::Horizontal ? tr("Horizontal axis") : tr("Vertical axis");
    std::vector<TypedSetting> typed{{key + "-title", tr("%1: title").arg(name), title}};
    if (ends) {
        typed.push_back({key + "-from", tr("%1: from").arg(name), QString::number(ends->first, 'g', 4),
                         TypedSetting::Type::Number});
        typed.push_back(
            {key + "-to", tr("%1: to").arg(name), QString::number(ends->second, 'g', 4), TypedSetting::Type::Number});
    }
    return typed;
}

std::optional<double> View::numberSetting(const QString& key) const
{
    bool isNumber = false;
    const double typed = setting(key).toDouble(&isNumber);
    return isNumber && std::isfinite(typed) ? std::optional(typed) : std::nullopt;
}

void View::selectGroup(const ChosenVariable& groups, int code, SelectMode mode) const
{
    const std::vector<LegendEntry>& entries = groups.colours.legend.entries;
    const Selection group =
        code < 0 || code >= std::ssize(entries)
            ? Selection()
            : shownWhere([&](int i) { return groups.colours.codes[i] == code; }, entries[code].label());
    m_document.select(mode == SelectMode::Replace && group == entry()->selection ? Selection() : group, mode);
}

ChosenVariable View::chooseNumbers(const QString& key, const QString& label,
                                   const std::optional<Colouring>& fallback) const
{
    const DataEntry& data = *entry();
    ChosenVariable chosen{{key, label, {}, {}, true}, {}, {}};
    if (!fallback)
        chosen.control.options.push_back({"follow", tr("Whatever colours the views")});
    for (const Variable& variable : variablesOf(data)) {
        if (!variable.categorical)
            chosen.control.options.push_back({keyOf(variable.colouring, data), variable.title});
    }
    const std::optional<Colouring> named = colouringOf(setting(key), data);
    chosen.follows = !named && !fallback;
    chosen.colouring = named.value_or(fallback.value_or(data.colouring));
    chosen.colours = chosen.colouring == data.colouring ? data.colours : document().resolve(chosen.colouring);
    if (chosen.colours.values.empty() && !named) {
        chosen.colouring = {Colouring::Source::Totals};
        chosen.colours = document().resolve(chosen.colouring);
    }
    chosen.control.shown = {chosen.follows ? QString("follow") : keyOf(chosen.colouring, data),
                            chosen.colours.legend.title};
    return chosen;
}

ChosenVariable View::chooseGroups(const QString& key, const QString& label) const
{
    const DataEntry& data = *entry();
    std::vector<Control::Option> options;
    for (const Variable& variable : variablesOf(data)) {
        if (variable.categorical)
            options.push_back({keyOf(variable.colouring, data), variable.title});
    }
    options.push_back({"none", tr("Nothing")});
    std::optional<Colouring> main = data.groups() != nullptr ? std::nullopt : mainLabel(data);
    if (data.groups() != nullptr && data.colouring.source != Colouring::Source::Groups)
        main = colouringOf("label:" + editedName(data.piece(&ResultLayout::groups)->title), data);
    if (const ResultEntry* markers = data.markersOfGrouping(); markers != nullptr && markers->shown == data.result())
        main = colouringOf("marked", data);
    const std::optional<Colouring> named = colouringOf(setting(key), data);
    const std::optional<Colouring> wanted = named ? named : main;
    ChosenVariable chosen{choice(key, label, options, wanted ? keyOf(*wanted, data) : QString()), {}, {}};
    chosen.colouring = colouringOf(chosen.control.shown.value, data).value_or(Colouring());
    chosen.colours = document().resolve(chosen.colouring);
    // More groups than this are ids, which no chart can show.
    constexpr std::size_t mostGroups = 300;
    if (chosen.colours.codes.empty() || chosen.colours.legend.entries.size() > mostGroups) {
        const int count = data.dataset->observationCount();
        chosen.colours.codes.assign(count, 0);
        chosen.colours.legend.entries = {{tr("All"), plainColour, count}};
    }
    if (const QString typed = setting(orderKey(chosen.control.shown.value)); !typed.isEmpty())
        reorder(chosen.colours, typed);
    return chosen;
}

void View::setControls(std::vector<Control> controls)
{
    m_controls = std::move(controls);
    emit controlsChanged();
}

Control View::choice(const QString& key, const QString& label, std::vector<Control::Option> options,
                     const QString& fallback) const
{
    Control control{key, label, options.empty() ? Control::Option() : options.front(), std::move(options)};
    for (const QString& value : {fallback, setting(key)}) {
        if (const auto found = std::ranges::find(control.options, value, &Control::Option::value);
            found != control.options.end())
            control.shown = *found;
    }
    return control;
}

bool View::isEmpty() const
{
    return !m_advice->isHidden();
}

void View::setHeader(const QString& title, const QString& subtitle)
{
    if (title == m_title && subtitle == m_subtitle)
        return;
    m_title = title;
    m_subtitle = subtitle;
    setAccessibleName(title);
    emit headerChanged();
}

void View::setAdvice(const QString& text)
{
    if (text == m_advice->text())
        return;
    m_advice->setText(text);
    m_advice->setVisible(!text.isEmpty());
    m_advice->raise();
    emit headerChanged();
}

void View::fail(const QString& cause)
{
    setAdvice(m_failure = tr("This view could not be worked out. %1").arg(cause));
}

QString View::failure() const
{
    return m_advice->text() == m_failure ? m_failure : QString();
}

void View::catchUp()
{
    if (!isVisible() || m_refreshing)
        return;
    m_refreshing = true;
    while (m_pending)
        refresh(std::exchange(m_pending, {}));
    m_refreshing = false;
    if (std::exchange(m_needsLayout, false))
        relayout();
}

void View::showEvent(QShowEvent* /*event*/)
{
    m_needsLayout = true;
    catchUp();
}

void View::resizeEvent(QResizeEvent* /*event*/)
{
    m_advice->setGeometry(rect());
    m_needsLayout = true;
    catchUp();
}

} // namespace tissuary
