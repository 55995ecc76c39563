#include "widgets/forms/OpenDialog.h"

#include "widgets/theme/NumberBox.h"
#include "widgets/theme/Theme.h"
#include <QAction>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace tissuary {

using Kind = Inspection::Kind;

OpenDialog::OpenDialog(OpenOptions options, Inspection inspection, QWidget* parent)
    : FormDialog(tr("Open %1").arg(QDir(options.path).dirName().left(50)),
                 inspection.kind == Kind::Data ? tr("Choose what to read from it.")
                                               : tr("These are its first rows. Check that it has been understood."),
                 tr("Open"), parent),
      m_options(std::move(options)), m_inspection(std::move(inspection))
{
    if (m_inspection.kind != Kind::Data)
        addTableFields();
    for (const OpenChoice& choice : m_inspection.choices)
        addChoice(choice);
    addPath(&OpenOptions::positionsPath, tr("Positions"),
            tr("If they are in a table of their own: ids, then columns such as x and y."));
    addPath(&OpenOptions::imagePath, tr("Image"), tr("The H&E that those positions refer to."));
    addScale(&OpenOptions::imageScale, tr("Image scale"),
             tr("Image pixels per unit of the positions, if the image is a smaller copy."));
    addScale(&OpenOptions::micronsPerPixel, tr("Microns per pixel"),
             tr("The length of one unit of the positions, for the scale bar."));
    if (m_preview != nullptr)
        showPreview();
}

void OpenDialog::addTableFields()
{
    m_preview = new QTableWidget;
    m_preview->setObjectName("preview");
    m_preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_preview->setSelectionMode(QAbstractItemView::NoSelection);
    m_preview->setFocusPolicy(Qt::NoFocus);
    m_preview->setShowGrid(false);
    m_preview->setWordWrap(false);
    m_preview->setFont(interfaceFont(12));
    m_preview->horizontalHeader()->hide();
    m_preview->horizontalHeader()->setMaximumSectionSize(170);
    m_preview->verticalHeader()->hide();
    m_preview->verticalHeader()->setDefaultSectionSize(24);
    m_preview->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_preview->setFixedHeight(156);
    addWide(m_preview);

    m_kind = new QComboBox;
    m_kind->setObjectName("kind");
    for (const auto& [kind, label] : {std::pair(Kind::CountTable, tr("Expression values")),
                                      {Kind::Annotations, tr("Labels for the open data set")},
                                      {Kind::TimeCourse, tr("A time course of cell types")},
                                      {Kind::SampleSheet, tr("A sheet of samples to open together")},
                                      {Kind::GeneAliases, tr("Old symbols and aliases of genes (HGNC)")},
                                      {Kind::GeneSets, tr("Markers or other lists of genes")}})
        m_kind->addItem(label, static_cast<int>(kind));
    m_kind->setCurrentIndex(m_kind->findData(static_cast<int>(m_inspection.kind)));
    addField(tr("The table holds"), m_kind, {});

    m_genesIn = new QComboBox;
    m_genesIn->setObjectName("genesIn");
    m_genesIn->addItems(
        {tr("Rows, with a column for each cell or spot"), tr("Columns, with a row for each cell or spot")});
    m_genesIn->setCurrentIndex(m_options.genesIn.value_or(m_inspection.genesIn) == GenesIn::Rows ? 0 : 1);
    addField(tr("Genes are in"), m_genesIn, tr("The names taken for genes are marked in blue."));
    m_dataFields << m_genesIn;
    for (const QComboBox* box : {m_kind, m_genesIn})
        connect(box, &QComboBox::currentIndexChanged, this, &OpenDialog::showPreview);
}

void OpenDialog::showPreview()
{
    const bool counts = kind() == Kind::CountTable;
    for (QWidget* field : std::as_const(m_dataFields))
        setFieldVisible(field, counts);
    const int rows = std::min(6, static_cast<int>(m_inspection.preview.size()));
    m_preview->setRowCount(rows);
    for (int row = 0; row < rows; ++row) {
        const QStringList& cells = m_inspection.preview[row];
        m_preview->setColumnCount(std::max(m_preview->columnCount(), static_cast<int>(cells.size())));
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QTableWidgetItem(cells[column].left(100));
            const bool gene = m_genesIn->currentIndex() == 0 ? column == 0 && row > 0 : row == 0 && column > 0;
            item->setFont(interfaceFont(12, row == 0 || (counts && gene) ? QFont::DemiBold : QFont::Normal));
            item->setForeground(counts && gene ? Theme::current().accent : Theme::current().text);
            m_preview->setItem(row, column, item);
        }
    }
    m_preview->resizeColumnsToContents();
}

void OpenDialog::addChoice(const OpenChoice& choice)
{
    auto* box = new QComboBox;
    for (const OpenChoice::Option& option : choice.options)
        box->addItem(option.label, option.value);
    const auto take = [this, box, setting = choice.setting] { m_options.*setting = box->currentData().toString(); };
    connect(box, &QComboBox::currentIndexChanged, this, take);
    take();
    addField(choice.label, box, choice.help);
    m_dataFields << box;
}

void OpenDialog::addPath(QString OpenOptions::* setting, const QString& label, const QString& help)
{
    auto* field = new QLineEdit(m_options.*setting);
    connect(field, &QLineEdit::textChanged, this, [this, setting](const QString& path) { m_options.*setting = path; });
    QAction* browse = field->addAction(icon("open"), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a file"));
    connect(browse, &QAction::triggered, this, [this, field, label] {
        if (const QString path = QFileDialog::getOpenFileName(this, label, QFileInfo(m_options.path).path());
            !path.isEmpty())
            field->setText(path);
    });
    addField(label, field, help, true);
    m_dataFields << field;
}

void OpenDialog::addScale(std::optional<double> OpenOptions::* setting, const QString& label, const QString& help)
{
    auto* field = new NumberBox;
    field->setDecimals(6);
    field->setRange(0, 10000);
    field->setSingleStep(0.1);
    field->setSpecialValueText(tr("Not set"));
    field->setValue((m_options.*setting).value_or(0));
    connect(field, &QDoubleSpinBox::valueChanged, this,
            [this, setting](double value) { m_options.*setting = value > 0 ? std::optional(value) : std::nullopt; });
    addField(label, field, help, true);
    m_dataFields << field;
}

Kind OpenDialog::kind() const
{
    return m_kind != nullptr ? static_cast<Kind>(m_kind->currentData().toInt()) : Kind::Data;
}

OpenOptions OpenDialog::options() const
{
    OpenOptions options = m_options;
    options.asRecords = kind() == Kind::TimeCourse;
    if (m_genesIn != nullptr)
        options.genesIn = m_genesIn->currentIndex() == 0 ? GenesIn::Rows : GenesIn::Columns;
    return options;
}

} // namespace tissuary
