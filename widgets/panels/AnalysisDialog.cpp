#include "widgets/panels/AnalysisDialog.h"

#include "core/io/GeneSetReader.h"
#include "widgets/theme/Controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QSpinBox>
#include <limits>

namespace tissuary {
namespace {

struct Field {
    QWidget* widget;
    std::function<QVariant()> read; ///< Null for unset.
};

Field numberField(const Parameter& parameter, const QVariant& value)
{
    const bool whole = parameter.type == Parameter::Type::Integer;
    const bool optional = parameter.defaultValue.isNull();
    auto* box = new QDoubleSpinBox;
    box->setDecimals(whole ? 0 : 3);
    box->setSingleStep(whole ? 1 : 0.1);
    // One step under the least value stands for unset.
    box->setRange(parameter.minimum - (optional ? box->singleStep() : 0), parameter.maximum);
    if (optional)
        box->setSpecialValueText(AnalysisDialog::tr("Automatic"));
    box->setValue(value.isNull() ? box->minimum() : value.toDouble());
    return {box, [box, minimum = parameter.minimum] {
                return box->value() < minimum ? QVariant() : QVariant(box->value());
            }};
}

Field choiceField(const Parameter& parameter, const QVariant& value)
{
    auto* box = new QComboBox;
    if (parameter.defaultValue.isNull())
        box->addItem(AnalysisDialog::tr("Automatic"));
    for (const Parameter::Choice& choice : parameter.choices)
        box->addItem(choice.label, choice.value);
    box->setCurrentIndex(std::max(0, box->findData(value)));
    return {box, [box] { return box->currentData(); }};
}

void chooseFile(QComboBox* box, const QString& path)
{
    if (box->findData(path) < 0)
        box->insertItem(box->count() - 1, QFileInfo(path).fileName(), path);
    box->setCurrentIndex(box->findData(path));
}

Field geneSetsField(const QVariant& value)
{
    auto* box = new QComboBox;
    box->setMaxVisibleItems(16);
    box->addItem(AnalysisDialog::tr("None"));
    for (const BuiltInGeneSets& sets : builtInGeneSets())
        box->addItem(sets.title, sets.name);
    box->addItem(AnalysisDialog::tr("From a file…"));
    if (!value.isNull())
        chooseFile(box, value.toString());
    QObject::connect(box, &QComboBox::activated, box, [box](int index) {
        if (index + 1 < box->count())
            return;
        box->setCurrentIndex(0);
        const QString path = QFileDialog::getOpenFileName(box, AnalysisDialog::tr("Choose a marker table or GMT file"));
        if (!path.isEmpty())
            chooseFile(box, path);
    });
    return {box, [box] { return box->currentData(); }};
}

Field makeField(const Parameter& parameter, const QVariant& value)
{
    switch (parameter.type) {
    case Parameter::Type::Integer:
    case Parameter::Type::Number:
        return numberField(parameter, value);
    case Parameter::Type::Choice:
        return choiceField(parameter, value);
    case Parameter::Type::GeneSets:
        return geneSetsField(value);
    default:
        break;
    }
    auto* box = new QCheckBox;
    box->setChecked(value.toBool());
    return {box, [box] { return box->isChecked(); }};
}

} // namespace

QString menuTitle(const Analysis& analysis)
{
    return analysis.method.isEmpty() ? analysis.title
                                     : AnalysisDialog::tr("%1 (%2)").arg(analysis.title, analysis.method);
}

AnalysisDialog::AnalysisDialog(const Analysis& analysis, const RunRequest& earlier, QWidget* parent)
    : FormDialog(menuTitle(analysis), analysis.summary, analysis.verb, parent), m_seed(new QSpinBox)
{
    for (const Parameter& parameter : analysis.parameters) {
        const Field field = makeField(parameter, earlier.values.value(parameter.name, parameter.defaultValue));
        field.widget->setObjectName(parameter.name);
        addField(parameter.label, field.widget, parameter.help, parameter.advanced);
        m_readers[parameter.name] = field.read;
    }
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(static_cast<int>(earlier.seed));
    addField(tr("Seed"), m_seed, tr("The same seed gives the same result. Try another to see how stable it is."), true);
}

RunRequest AnalysisDialog::request() const
{
    RunRequest request;
    request.seed = m_seed->value();
    for (const auto& [name, read] : m_readers) {
        if (const QVariant value = read(); !value.isNull())
            request.values[name] = value;
    }
    return request;
}

} // namespace tissuary
