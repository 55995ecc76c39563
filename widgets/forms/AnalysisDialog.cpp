#include "widgets/forms/AnalysisDialog.h"

#include "core/io/GeneSetReader.h"
#include "widgets/theme/Controls.h"

#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/genes/TypeNames.h"
#include "widgets/theme/NumberBox.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>
#include <limits>
#include <ranges>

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
    auto* box = new NumberBox;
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

QComboBox* makeBox(const Parameter& parameter, const QString& usualUnsetLabel)
{
    auto* box = new QComboBox;
    box->setMaxVisibleItems(16);
    if (parameter.defaultValue.isNull() && !parameter.required)
        box->addItem(parameter.unsetLabel.isEmpty() ? usualUnsetLabel : parameter.unsetLabel);
    return box;
}

Field choiceField(const Parameter& parameter, const std::vector<Parameter::Choice>& choices, const QVariant& value)
{
    QComboBox* box = makeBox(parameter, AnalysisDialog::tr("Automatic"));
    for (const Parameter::Choice& choice : choices)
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

/// One of `known`, or a file.
Field sourceField(const Parameter& parameter, const std::vector<Parameter::Choice>& known, const QVariant& value)
{
    QComboBox* box = makeBox(parameter, AnalysisDialog::tr("None"));
    for (const Parameter::Choice& choice : known)
        box->addItem(choice.label, choice.value);
    if (box->count() == 0)
        box->addItem(AnalysisDialog::tr("None"));
    box->addItem(AnalysisDialog::tr("From a file…"));
    if (!value.isNull() && (box->findData(value) >= 0 || QFileInfo::exists(value.toString())))
        chooseFile(box, value.toString());
    QObject::connect(box, &QComboBox::activated, box, [box, label = parameter.label](int index) {
        if (index + 1 < box->count())
            return;
        box->setCurrentIndex(0);
        const QString path = QFileDialog::getOpenFileName(box, label);
        if (!path.isEmpty())
            chooseFile(box, path);
    });
    return {box, [box] { return box->currentData(); }};
}

Field filesField(const Parameter& parameter, const QVariant& value)
{
    auto* box = new QComboBox;
    const auto offer = [box](const QStringList& paths) {
        QStringList names;
        for (const QString& path : paths)
            names << QFileInfo(path).fileName();
        box->clear();
        box->addItem(AnalysisDialog::tr("None"));
        if (!paths.isEmpty())
            box->addItem(names.join(", "), paths);
        box->setCurrentIndex(box->count() - 1);
        box->addItem(AnalysisDialog::tr("From files…"));
    };
    offer(value.toStringList());
    QObject::connect(box, &QComboBox::activated, box, [box, offer, label = parameter.label](int index) {
        if (index + 1 == box->count())
            offer(QFileDialog::getOpenFileNames(box, label));
    });
    return {box, [box] { return box->currentData(); }};
}

/// The columns of a file are not known before it is read, so a name can be typed.
Field dataColumnField(const QVariant& value)
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->lineEdit()->setPlaceholderText(AnalysisDialog::tr("Automatic"));
    box->setEditText(value.toString());
    return {box, [box] {
                const int listed = box->findText(box->currentText());
                return listed >= 0 || box->currentText().isEmpty() ? box->itemData(listed)
                                                                   : QVariant(box->currentText());
            }};
}

Field listField(const QVariant& value)
{
    auto* field = new QPlainTextEdit(value.toStringList().join(u'\n'));
    field->setPlaceholderText(AnalysisDialog::tr("One on each line"));
    field->setTabChangesFocus(true);
    field->setFixedHeight(64);
    return {field, [field] {
                const QStringList lines = field->toPlainText().split(u'\n', Qt::SkipEmptyParts);
                return lines.isEmpty() ? QVariant() : QVariant(lines);
            }};
}

/// Those that were found here, and then those of the file.
QStringList ownClusters(const AnalysisChoices& data)
{
    static const QRegularExpression form("cluster|leiden|louvain", QRegularExpression::CaseInsensitiveOption);
    QStringList names = data.groupings.filter(form);
    std::ranges::stable_partition(
        names, [&data](const QString& name) { return data.opened->annotations.find(name) == nullptr; });
    return names;
}

void addRecentFiles(std::vector<Parameter::Choice>& choices, const Parameter& parameter)
{
    for (const QString& path : QSettings().value("recentFiles/" + parameter.name).toStringList()) {
        if (QFileInfo::exists(path))
            choices.push_back({path, QFileInfo(path).fileName()});
    }
}

/// Unless the user is looking at groups of their own.
bool comparesConditions(const AnalysisChoices& data)
{
    return data.opened->annotations.find(data.groupings.value(0)) != nullptr || data.groupings.value(0) == data.types;
}

/// The column that a form starts with, or null.
QVariant usualColumn(const Parameter& parameter, const QVariant& value, const AnalysisChoices& data)
{
    const Column* conditions = designColumn(*data.dataset, DesignRole::Condition);
    const QVariant ofDesign = conditions != nullptr ? conditions->name : QVariant();
    switch (parameter.usual) {
    case Parameter::Usual::Conditions:
        return comparesConditions(data) ? ofDesign : QVariant();
    case Parameter::Usual::TypesInConditions:
        return conditions != nullptr && comparesConditions(data) && data.opened->annotations.find(data.types) == nullptr
                   ? data.types
                   : value;
    case Parameter::Usual::AlwaysConditions:
        if (!parameter.required && (data.dataset->hasGenes() || !value.isNull()))
            return value;
        return ofDesign.isNull() ? "file" : ofDesign;
    case Parameter::Usual::Clusters:
        return ownClusters(data).value(0, value.toString());
    case Parameter::Usual::Types:
        return std::ranges::count(data.inputs, QString("states"), &Input::key) > 0 ? value : data.types;
    case Parameter::Usual::Tumour:
        for (const QString& name : data.groupings) {
            if (std::ranges::any_of(data.dataset->annotations.column(name).categories, namesTumour))
                return name == u"regions" ? QVariant() : name;
        }
        return {};
    case Parameter::Usual::Plain:
        break;
    }
    // The column that matters most follows what the user is looking at, not the last run.
    return parameter.required ? QVariant() : value;
}

Field columnField(const Parameter& parameter, const QVariant& value, const AnalysisChoices& data)
{
    std::vector<Parameter::Choice> choices;
    for (const QString& name : data.groupings)
        choices.push_back({name, data.dataset->annotations.column(name).label()});
    return choiceField(parameter, choices, usualColumn(parameter, value, data));
}

Field makeField(const Parameter& parameter, const QVariant& value, const AnalysisChoices& data)
{
    std::vector<Parameter::Choice> choices = parameter.choices;
    for (const Input& input : data.inputs) {
        if (input.key != "states" && input.suits(parameter))
            choices.push_back({input.key, input.title});
    }
    switch (parameter.type) {
    case Parameter::Type::Integer:
    case Parameter::Type::Number:
        return numberField(parameter, value);
    case Parameter::Type::Measure:
        for (const Column& column : data.dataset->annotations.columns) {
            if (column.type != Column::Type::Text)
                choices.push_back({column.name, column.label()});
        }
        return choiceField(parameter, choices, value);
    case Parameter::Type::List:
        return listField(value);
    case Parameter::Type::Column:
        return columnField(parameter, value, data);
    case Parameter::Type::Level:
    case Parameter::Type::Choice:
        return choiceField(parameter, choices, value);
    case Parameter::Type::GeneSets:

        for (const BuiltInGeneSets& sets : builtInGeneSets())
            choices.push_back({sets.name, sets.title});
        return sourceField(parameter, choices, value);
    case Parameter::Type::Ranking:

        return sourceField(parameter, choices, choices.empty() ? value : QVariant());

    case Parameter::Type::Embedding:
        for (const Piece& embedding : data.dataset->embeddings)
            choices.push_back({embedding.name, embedding.title});
        return sourceField(parameter, choices, value);

    case Parameter::Type::DataColumn:
        return dataColumnField(value);
    case Parameter::Type::Files:
        return filesField(parameter, value);
    case Parameter::Type::Data:
        addRecentFiles(choices, parameter);
        return sourceField(parameter, choices, value);
    case Parameter::Type::EarlierResult:
        // What is at hand is used, unless that would narrow the run to some regions.
        return sourceField(parameter, choices, parameter.revisable && !choices.empty() ? choices.front().value : value);
    case Parameter::Type::States:
    case Parameter::Type::File:
        return sourceField(parameter, choices, value);
    case Parameter::Type::Text: {
        auto* field = new QLineEdit(value.toString());
        field->setPlaceholderText(parameter.unsetLabel);
        return {field, [field] { return field->text().trimmed().isEmpty() ? QVariant() : QVariant(field->text()); }};
    }
    case Parameter::Type::Flag:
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

AnalysisDialog::AnalysisDialog(const Analysis& analysis, const RunRequest& earlier, const Document& document,
                               QWidget* parent)
    : FormDialog(menuTitle(analysis), analysis.summary, analysis.verb, parent), m_choices(document)
{
    for (const Parameter& parameter : analysis.parameters) {
        // The cell states are those that the views show.
        if (parameter.type == Parameter::Type::States)
            continue;
        // Until a run has said otherwise, the analysis chooses its own gene sets if it can.
        const bool chooses = parameter.type == Parameter::Type::GeneSets && earlier.values.isEmpty() &&
                             std::ranges::count(parameter.choices, QString("auto"), &Parameter::Choice::value) > 0;
        const QVariant usual = chooses ? QString("auto") : parameter.defaultValue;
        const Field field = makeField(parameter, earlier.values.value(parameter.name, usual), m_choices);
        field.widget->setObjectName(parameter.name);
        addField(parameter.label, field.widget, parameter.help, parameter.advanced);
        m_readers[parameter.name] = field.read;
        // A setting that is not the usual one is never out of sight.
        if (parameter.advanced && !field.read().isNull() && field.read() != parameter.defaultValue)
            showAdvanced();
    }
    for (const Parameter& parameter : analysis.parameters) {
        for (const QString& column : parameter.levelOf)
            connect(findChild<QComboBox*>(column), &QComboBox::currentIndexChanged, this,
                    [this, &parameter] { listLevels(parameter, {}); });
        if (!parameter.levelOf.isEmpty())
            listLevels(parameter, earlier.values.value(parameter.name));
        if (parameter.type == Parameter::Type::Column && parameter.required && m_choices.groupings.isEmpty()) {
            addWide(makeParagraph(
                tr("There are no groups yet. Select some spots or cells, draw a region, or add a table of labels."),
                "warning"));
            acceptButton().setEnabled(false);
        }
    }
    if (!analysis.run)
        return;
    if (analysis.subject.isEmpty())
        m_scopes = scopesOf(*document.current());
    if (m_scopes.size() > 1 || (!m_scopes.empty() && m_scopes.front().count < m_choices.dataset->observationCount())) {
        m_scope = new QComboBox;
        m_scope->setObjectName("scope");
        for (const Scope& scope : m_scopes)
            m_scope->addItem(tr("%1 (%2)").arg(scope.label, formatCount(scope.count)));
        addField(tr("Run on"), m_scope, tr("A region or a selection can be left out, or be the only input."));
    }
    m_seed = new QSpinBox;
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(static_cast<int>(earlier.seed));
    addField(tr("Seed"), m_seed, tr("The same seed gives the same result. Try another to see how stable it is."), true);
}

void AnalysisDialog::listLevels(const Parameter& parameter, const QVariant& preferred)
{
    auto* box = findChild<QComboBox*>(parameter.name);
    if (parameter.type == Parameter::Type::DataColumn) {
        const QVariant source = m_readers.at(parameter.levelOf.front())();
        box->clear();
        for (const Input& input : m_choices.inputs) {
            const DatasetPtr* data = input.key == source.toString() ? std::get_if<DatasetPtr>(&input.value) : nullptr;
            for (const Column& column : data != nullptr ? (*data)->annotations.columns : std::vector<Column>()) {
                if (column.type == Column::Type::Category)
                    box->addItem(column.label(), column.name);
            }
        }
        box->setEditText(box->findData(preferred) >= 0 ? box->itemText(box->findData(preferred))
                                                       : preferred.toString());
        box->setEnabled(!source.isNull());
        return;
    }
    const auto isSet = [this](const QString& name) { return !m_readers.at(name)().isNull(); };
    const auto named = std::ranges::find_if(parameter.levelOf, isSet);
    const Column* column = named != parameter.levelOf.end()
                               ? m_choices.dataset->annotations.find(m_readers.at(*named)().toString())
                               : nullptr;
    const QVariant kept = preferred.isNull() ? box->currentData() : preferred;
    while (box->count() > (parameter.required ? 0 : 1))
        box->removeItem(box->count() - 1);
    if (column == nullptr)
        return;
    for (const QString& level : groupsOf(*column).categories.mid(0, 1000))
        box->addItem(level, level);
    // Of two groups, the treated one is compared with its control.
    static const QRegularExpression control(
        "^(ctrl|control|untreated|unstim\\w*|normal|healthy|wt|wild.?type|vehicle|mock|baseline|pre)$",
        QRegularExpression::CaseInsensitiveOption);
    const bool skips = parameter.required && box->count() == 2 && box->itemText(0).contains(control);
    box->setCurrentIndex(box->findData(kept) >= 0 ? box->findData(kept) : static_cast<int>(skips));
}

RunRequest AnalysisDialog::request() const
{
    RunRequest request =
        m_choices.filled({.dataset = {}, .seed = m_seed != nullptr ? static_cast<std::uint64_t>(m_seed->value()) : 1});
    if (const Scope* scope = m_scope != nullptr ? &m_scopes[m_scope->currentIndex()] : nullptr;
        scope != nullptr && scope->count < request.dataset->observationCount()) {
        std::ranges::copy_if(std::views::iota(0, request.dataset->observationCount()),
                             std::back_inserter(request.observations.emplace()), scope->holds);
        request.scope = scope->label;
        if (!m_choices.limits.isEmpty())
            request.remarks["quality-limits"] = m_choices.limits;
    }
    for (const auto& [name, read] : m_readers) {
        if (const QVariant value = read(); !value.isNull())
            request.values[name] = value;
    }
    return request;
}

} // namespace tissuary
