#include "widgets/panels/TimeSteps.h"

#include "core/data/Groups.h"
#include "widgets/document/Paths.h"
#include "widgets/panels/PathMenu.h"
#include "widgets/theme/Controls.h"
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QSlider>
#include <QToolButton>
#include <set>

namespace tissuary {
namespace {

constexpr int pathSteps = 100;

bool holdsTimePoints(const Column& column)
{
    constexpr std::size_t mostSteps = 60;
    static const QRegularExpression timely("time|day|hour|week|month|stage|visit",
                                           QRegularExpression::CaseInsensitiveOption);
    if (!column.ordered && !column.name.contains(timely))
        return false;
    std::set<double> values;
    for (std::size_t row = 0; row < column.numbers.size() && values.size() <= mostSteps; ++row) {
        if (!std::isnan(column.numbers[row]))
            values.insert(column.numbers[row]);
    }
    const std::size_t steps = values.size() + column.categories.size();
    return steps > 1 && steps <= mostSteps;
}

} // namespace

TimeSteps::TimeSteps(Document& document)
    : m_document(document), m_columns(new QComboBox), m_slider(new QSlider(Qt::Horizontal)),
      m_name(makeLabel({}, "muted")),
      m_menu(makeMenuButton("more", tr("Export, rename or delete this path"),
                            [this](QMenu& menu) { offerPathEdits(m_document, path(), menu); }))
{
    m_slider->setObjectName("timeStep");
    m_slider->setAccessibleName(tr("Time point"));
    m_slider->setPageStep(1);
    m_columns->setAccessibleName(tr("Column of time points"));
    m_name->setFixedWidth(84);
    m_columns->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(tr("STEP THROUGH"), "heading"), 0, 0);
    layout->addWidget(m_columns, 0, 1, 1, 2);
    layout->addWidget(m_menu, 0, 3);
    layout->addWidget(m_slider, 1, 0, 1, 2);
    layout->addWidget(m_name, 1, 2, 1, 2);
    layout->setColumnStretch(1, 1);
    connect(m_slider, &QSlider::valueChanged, this, &TimeSteps::light);
    connect(m_columns, &QComboBox::activated, this, &TimeSteps::take);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testAnyFlags(Change::Data | Change::ResultColumns))
            findColumns();
        // Something else has taken the spotlight, or ended it.
        if (const DataEntry* entry = m_document.current();
            changes.testFlag(Change::Highlight) && entry != nullptr && entry->spotlight.empty())
            m_slider->setValue(0);
    });
    findColumns();
}

void TimeSteps::findColumns()
{
    m_columns->clear();
    const DataEntry* entry = m_document.current();
    for (const ShownPath& shown : entry != nullptr ? pathsOf(*entry) : std::vector<ShownPath>())
        m_columns->addItem(shown.name, m_columns->count());
    for (int index = 0; entry != nullptr && index < entry->dataset->annotations.columnCount(); ++index) {
        if (const Column& column = entry->dataset->annotations.columns[index]; holdsTimePoints(column))
            m_columns->addItem(column.name, -1);
    }
    setVisible(m_columns->count() > 0);
    if (m_columns->count() > 0)
        take();
}

int TimeSteps::path() const
{
    return m_columns->count() > 0 ? m_columns->currentData().toInt() : -1;
}

void TimeSteps::take()
{
    m_steps =
        path() < 0 ? groupsOf(m_document.current()->dataset->annotations.column(m_columns->currentText())) : Column();
    m_menu->setVisible(path() >= 0);
    m_slider->setValue(0);
    m_slider->setMaximum(path() < 0 ? static_cast<int>(m_steps.categories.size()) : pathSteps + 1);
    light(0);
}

void TimeSteps::light(int step)
{
    if (path() >= 0 && step > 0) {
        const double time = static_cast<double>(step - 1) / pathSteps;
        m_name->setText(QLocale().toString(time, 'f', 2));
        m_document.setSpotlight(nearTime({pathsOf(*m_document.current()).at(path())}, time));
        return;
    }
    m_name->setText(m_name->fontMetrics().elidedText(m_steps.categories.value(step - 1, tr("all")), Qt::ElideRight,
                                                     m_name->width()));
    std::vector<bool> lit(step > 0 ? m_steps.codes.size() : 0);
    for (std::size_t i = 0; i < lit.size(); ++i)
        lit[i] = m_steps.codes[i] == step - 1;
    m_document.setSpotlight(std::move(lit));
}

} // namespace tissuary
