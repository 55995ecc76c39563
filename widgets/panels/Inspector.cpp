#include "widgets/panels/Inspector.h"

#include "widgets/panels/ColourPanel.h"
#include "widgets/theme/Controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace tissuary {

Inspector::Inspector(Document& document) : m_document(document), m_colours(new ColourPanel(document))
{
    setFixedWidth(268);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(m_colours);
    layout->addStretch();
    addSelection(layout);
    addLayers(layout);
}

void Inspector::follow(Changes changes, const std::function<void()>& update)
{
    connect(&m_document, &Document::changed, this, [changes, update](Changes happened) {
        if (happened.testAnyFlags(changes))
            update();
    });
    update();
}

void Inspector::addLayers(QBoxLayout* layout)
{
    layout->addWidget(makeLabel(tr("LAYERS"), "heading"));
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(16);
    layout->addLayout(form);
    const auto addSlider = [&](const QString& name, const QString& text, double Appearance::* setting) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(name);
        slider->setRange(0, 100);
        slider->setFocusPolicy(Qt::TabFocus);
        form->addRow(text, slider);
        follow(Change::Appearance, [this, slider, setting] {
            const QSignalBlocker quiet(slider);
            slider->setValue(qRound(100 * (m_document.appearance().*setting)));
        });
        connect(slider, &QSlider::valueChanged, this,
                [this, setting](int value) { m_document.setAppearance(setting, value / 100.0); });
    };
    addSlider("spotOpacity", tr("Spots"), &Appearance::spotOpacity);
    addSlider("imageOpacity", tr("Image"), &Appearance::imageOpacity);

    auto* switches = new QHBoxLayout;
    layout->addLayout(switches);
    const auto addSwitch = [&](const QString& name, const QString& text, const QString& help,
                               bool Appearance::* setting) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setToolTip(plainToolTip(help));
        box->setFocusPolicy(Qt::TabFocus);
        switches->addWidget(box);
        follow(Change::Appearance, [this, box, setting] { box->setChecked(m_document.appearance().*setting); });
        connect(box, &QCheckBox::clicked, this, [this, setting](bool on) { m_document.setAppearance(setting, on); });
    };
    addSwitch("territories", tr("Territories"), tr("Draw hubs and labels as outlined areas."),
              &Appearance::territories);
    addSwitch("trueSize", tr("True size"),
              tr("Keep coloured spots at their true size when zoomed out, where they otherwise grow until they touch."),
              &Appearance::trueSize);
}

void Inspector::addSelection(QBoxLayout* layout)
{
    QPushButton* clear = makeButton(tr("Clear"), "link");
    connect(clear, &QPushButton::clicked, this, [this] { m_document.select({}); });
    auto* header = new QHBoxLayout;
    header->addWidget(makeLabel(tr("SELECTION"), "heading"), 1);
    header->addWidget(clear, 0, Qt::AlignBottom);
    layout->addLayout(header);
    QLabel* summary = makeLabel({}, "muted");
    summary->setObjectName("selectionSummary");
    summary->setMinimumWidth(1);
    layout->addWidget(summary);

    follow(Change::Selection, [this, summary, clear] {
        const DataEntry* entry = m_document.current();
        const bool any = entry != nullptr && !entry->selection.isEmpty();
        clear->setVisible(any);
        QString text = tr("Click a group, or press S to lasso.");
        if (any) {
            text = tr("%1 of %2")
                       .arg(formatCount(entry->selection.count()), formatCount(entry->dataset->observationCount()));
            if (!entry->selection.label().isEmpty())
                text = tr("%1 · %2").arg(text, entry->selection.label());
        }
        summary->setText(summary->fontMetrics().elidedText(text, Qt::ElideRight, width() - 12));
    });
}

} // namespace tissuary
