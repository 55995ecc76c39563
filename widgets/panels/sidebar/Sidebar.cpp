#include "widgets/panels/sidebar/Sidebar.h"

#include "widgets/panels/sidebar/DataSection.h"
#include "widgets/panels/sidebar/GeneListSection.h"
#include "widgets/panels/sidebar/RegionSection.h"
#include "widgets/panels/sidebar/SelectionSection.h"

#include <QVBoxLayout>

namespace tissuary {

Sidebar::Sidebar(Document& document, const Call& trigger, const Call& reveal)
{
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* section : QList<QWidget*>{new DataSection(document, trigger, reveal), new RegionSection(document),
                                            new SelectionSection(document), new GeneListSection(document)})
        layout->addWidget(section);
    layout->addStretch();
    setFixedWidth(212);
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

} // namespace tissuary
