#include "widgets/panels/Inspector.h"

#include "widgets/panels/ColourPanel.h"
#include "widgets/theme/Controls.h"

#include "widgets/document/ListEdits.h"
#include "widgets/panels/AppearanceControls.h"
#include "widgets/panels/TimeSteps.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace tissuary {

Inspector::Inspector(Document& document) : m_document(document), m_colours(new ColourPanel(document))
{
    setFixedWidth(268);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(m_colours);
    layout->addStretch();
    layout->addWidget(new TimeSteps(document));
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
    auto* layers = new QWidget;
    auto* form = new QFormLayout(layers);
    form->setContentsMargins({});
    form->setHorizontalSpacing(16);
    QToolButton* image = makeIconButton("contrast", tr("Brightness, contrast and stains (Shift+C)"));
    connect(image, &QToolButton::clicked, this, [this] { showImageSettings(m_document, window()); });
    auto* header = new QHBoxLayout;
    header->addWidget(makeLabel(tr("LAYERS"), "heading"), 1);
    header->addWidget(image, 0, Qt::AlignBottom);
    form->addRow(header);
    form->addRow(tr("Spots"), makeSlider(m_document, "spotOpacity", 0, 1, &Appearance::spotOpacity));
    form->addRow(tr("Image"), makeSlider(m_document, "imageOpacity", 0, 1, &Appearance::imageOpacity));

    QCheckBox* territories = makeSwitch(m_document, "territories", tr("Territories"), &Appearance::territories);
    territories->setToolTip(tr("Draw hubs and labels as outlined areas."));
    QCheckBox* trueSize = makeSwitch(m_document, "trueSize", tr("True size"), &Appearance::trueSize);
    trueSize->setToolTip(plainToolTip(
        tr("Keep coloured spots at their true size when zoomed out, where they otherwise grow until they touch.")));
    auto* switches = new QHBoxLayout;
    switches->addWidget(territories);
    switches->addWidget(trueSize);
    form->addRow(switches);
    layout->addWidget(layers);
    follow(Change::Data, [this, layers] {
        layers->setVisible(m_document.current() == nullptr || !m_document.current()->dataset->sections.empty());
    });
}

void Inspector::addSelection(QBoxLayout* layout)
{
    QPushButton* clear = makeButton(tr("Clear"), "link");
    connect(clear, &QPushButton::clicked, this, [this] { m_document.select({}); });
    auto* header = new QHBoxLayout;
    header->addWidget(makeLabel(tr("SELECTION"), "heading"), 1);
    QPushButton* save = makeButton(tr("Save"), "link");
    save->setObjectName("saveSelectionButton");
    connect(save, &QPushButton::clicked, this, [this] { saveSelection(m_document); });
    header->addWidget(save, 0, Qt::AlignBottom);
    header->addWidget(clear, 0, Qt::AlignBottom);
    layout->addLayout(header);
    QLabel* summary = makeLabel({}, "muted");
    summary->setObjectName("selectionSummary");
    summary->setMinimumWidth(1);
    layout->addWidget(summary);

    follow(Change::Selection, [this, summary, clear, save] {
        const DataEntry* entry = m_document.current();
        const bool any = entry != nullptr && !entry->selection.isEmpty();
        clear->setVisible(any);
        save->setVisible(any);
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
