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
#include <QTextDocument>
#include <QTreeWidget>

namespace tissuary {

using Kind = Inspection::Kind;

OpenDialog::OpenDialog(OpenOptions options, Inspection inspection, QWidget* parent)
    : FormDialog(tr("Open %1").arg(QDir(options.path).dirName().left(50)),
                 inspection.kind == Kind::Data ? tr("Choose what to read from it.")
                                               : tr("These are its first rows. Check that it has been understood."),
                 tr("Open"), parent),
      m_options(std::move(options)), m_inspection(std::move(inspection))
{
    if (!m_inspection.preview.empty())
        addTableFields();
    for (const OpenChoice& choice : m_inspection.choices)
        addChoice(choice);
    addSurvey();
    if (m_inspection.kind == Kind::Data)
        addChoice({.setting = &OpenOptions::droplets,
                   .label = tr("Droplets"),
                   .help = tr("Which to keep, if the matrix is unfiltered."),
                   .options = {{{}, tr("Those that hold a cell")}, {"all", tr("All")}}});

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
    addField(tr("Genes are in"), m_genesIn,
             m_inspection.genesInIsSure ? tr("The names taken for genes are marked in blue.")
                                        : tr("The names do not tell. Check that those marked in blue are the genes."));
    m_dataFields << m_genesIn;
    for (const QComboBox* box : {m_kind, m_genesIn}) {
        connect(box, &QComboBox::currentIndexChanged, this, &OpenDialog::showPreview);
        connect(box, &QComboBox::currentIndexChanged, this, &OpenDialog::surveyWanted);
    }
}

void OpenDialog::addSurvey()
{
    m_survey = new QTreeWidget;
    m_survey->setObjectName("survey");
    m_survey->setHeaderLabels({tr("Part"), tr("Taken as"), tr("Why")});
    m_survey->setRootIsDecorated(false);
    m_survey->setFont(interfaceFont(12));
    m_survey->setFixedHeight(210);
    m_survey->setAccessibleName(tr("What will be read"));
    addWide(m_survey);
    m_dataFields << m_survey;
    connect(m_survey, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        if (column > 0)
            return;
        const QString name = item->data(0, Qt::UserRole).toString();
        m_options.columns.removeIf(
            [&name](const QString& correction) { return correction.section(u'=', 0, -2) == name; });
        m_options.columns << name + (item->checkState(0) == Qt::Checked ? QString("=values") : QString("=left-out"));
        item->setText(1, SurveyedPart{.name = name,
                                      .role = item->checkState(0) == Qt::Checked ? SurveyedPart::Role::Values
                                                                                 : SurveyedPart::Role::LeftOut}
                             .roleTitle());
        item->setText(2, {});
    });
}

void OpenDialog::showSurvey(const Survey& survey, const QString& failure)
{
    const QSignalBlocker blocker(m_survey);
    m_survey->clear();
    for (const SampleSurvey& sample : survey) {
        QTreeWidgetItem* parent = survey.size() > 1 ? new QTreeWidgetItem(m_survey, {sample.name, tr("Sample")})
                                                    : m_survey->invisibleRootItem();
        for (const SurveyedPart& part : sample.parts) {
            auto* item = new QTreeWidgetItem(parent, {part.title().left(40), part.roleTitle(), part.reason});
            item->setToolTip(2, Qt::convertFromPlainText(part.reason));
            item->setData(0, Qt::UserRole, part.name);
            if (part.correctable)
                item->setCheckState(0, part.role == SurveyedPart::Role::Values ? Qt::Checked : Qt::Unchecked);
        }
    }
    if (survey.empty()) {
        const QString text =
            failure.isEmpty() ? tr("An archive is looked into when it is opened.") : failure.section(": ", 1);
        auto* item = new QTreeWidgetItem(m_survey, {text});
        item->setToolTip(0, Qt::convertFromPlainText(text));
        item->setFirstColumnSpanned(true);
    }
    m_survey->expandAll();
    m_survey->header()->resizeSections(QHeaderView::ResizeToContents);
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
    box->setCurrentIndex(std::max(0, box->findData(m_options.*choice.setting)));
    const auto take = [this, box, setting = choice.setting] { m_options.*setting = box->currentData().toString(); };
    connect(box, &QComboBox::currentIndexChanged, this, take);
    connect(box, &QComboBox::currentIndexChanged, this, &OpenDialog::surveyWanted);
    take();
    addField(choice.label, box, choice.help, choice.setting == &OpenOptions::droplets);
    m_dataFields << box;
}

void OpenDialog::addPath(QString OpenOptions::* setting, const QString& label, const QString& help)
{
    auto* field = new QLineEdit(m_options.*setting);
    connect(field, &QLineEdit::textChanged, this, [this, setting](const QString& path) { m_options.*setting = path; });
    connect(field, &QLineEdit::editingFinished, this, &OpenDialog::surveyWanted);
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
    return m_kind != nullptr ? static_cast<Kind>(m_kind->currentData().toInt()) : m_inspection.kind;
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
