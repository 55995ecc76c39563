#include "widgets/panels/TableDialog.h"

#include "widgets/theme/Theme.h"

#include <QAction>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace tissuary {

TableDialog::TableDialog(QWidget* parent)
    : FormDialog(tr("Open count table"), tr("For tissue that did not come as a Space Ranger folder."), tr("Open"),
                 parent),
      m_counts(addPath("counts", tr("Counts"), tr("A CSV or TSV table of spots and genes, either way round."))),
      m_positions(addPath("positions", tr("Positions"), tr("Optional. Spot ids, then columns such as x and y."))),
      m_image(addPath("image", tr("Image"), tr("Optional. The H&E that the positions refer to."))),
      m_imageScale(
          addScale(tr("Image scale"), tr("Image pixels per unit of the positions, if the image is a smaller copy."))),
      m_microns(addScale(tr("Microns per pixel"), tr("The length of one unit of the positions, for the scale bar."))),
      m_genesIn(new QComboBox)
{
    m_genesIn->addItems({tr("Automatic"), tr("Rows"), tr("Columns")});
    addField(tr("Genes are in"), m_genesIn, tr("Set this if genes were taken for spots."), true);
    acceptButton().setEnabled(false);
    connect(m_counts, &QLineEdit::textChanged, this,
            [this](const QString& path) { acceptButton().setEnabled(!path.isEmpty()); });
}

QLineEdit* TableDialog::addPath(const QString& name, const QString& label, const QString& help)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    QAction* browse = field->addAction(icon("open"), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a file"));
    connect(browse, &QAction::triggered, this, [this, field, label] {
        if (const QString path = QFileDialog::getOpenFileName(this, label, QFileInfo(m_counts->text()).path());
            !path.isEmpty())
            field->setText(path);
    });
    addField(label, field, help);
    return field;
}

QDoubleSpinBox* TableDialog::addScale(const QString& label, const QString& help)
{
    auto* field = new QDoubleSpinBox;
    field->setDecimals(6);
    field->setRange(0, 10000);
    field->setSingleStep(0.1);
    field->setSpecialValueText(tr("Not set"));
    addField(label, field, help, true);
    return field;
}

OpenOptions TableDialog::options() const
{
    OpenOptions options;
    options.path = m_counts->text();
    options.positionsPath = m_positions->text();
    options.imagePath = m_image->text();
    if (m_imageScale->value() > 0)
        options.imageScale = m_imageScale->value();
    if (m_microns->value() > 0)
        options.micronsPerPixel = m_microns->value();
    if (m_genesIn->currentIndex() > 0)
        options.genesIn = m_genesIn->currentIndex() == 1 ? GenesIn::Rows : GenesIn::Columns;
    return options;
}

} // namespace tissuary
