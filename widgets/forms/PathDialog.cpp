#include "widgets/forms/PathDialog.h"

#include "core/data/Groups.h"
#include <QComboBox>

namespace tissuary {

PathDialog::PathDialog(const AnalysisChoices& choices, QWidget* parent)
    : FormDialog(tr("Add a path"),
                 tr("It runs where the cells are, once for each condition that has cells at both ends."), tr("Add"),
                 parent),
      m_by(new QComboBox), m_from(new QComboBox), m_to(new QComboBox)
{
    m_by->setObjectName("by");
    m_from->setObjectName("from");
    m_to->setObjectName("to");
    m_by->addItem(tr("Marker genes"), "gene");
    for (const QString& name : choices.groupings)
        m_by->addItem(choices.dataset->annotations.column(name).label(), name);
    addField(tr("Between"), m_by, tr("Two genes that mark the start and the end, or two groups of a label."));
    addField(tr("From"), m_from, {});
    addField(tr("To"), m_to, {});
    const auto list = [this, dataset = choices.dataset] {
        const bool ofGenes = m_by->currentIndex() == 0;
        const QStringList groups =
            ofGenes ? QStringList()
                    : groupsOf(dataset->annotations.column(m_by->currentData().toString())).categories.mid(0, 1000);
        for (QComboBox* box : {m_from, m_to}) {
            box->clear();
            box->setEditable(ofGenes);
            box->addItems(groups);
        }
        m_to->setCurrentIndex(m_to->count() - 1);
    };
    connect(m_by, &QComboBox::currentIndexChanged, this, list);
    list();
}

QString PathDialog::request() const
{
    return m_by->currentData().toString() + u'=' + m_from->currentText() + u':' + m_to->currentText();
}

} // namespace tissuary
