#include "widgets/forms/DescriptionDialog.h"

#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include <QComboBox>

namespace tissuary {

DescriptionDialog::DescriptionDialog(Document& document, QWidget* parent)
    : FormDialog(tr("What the data are"),
                 tr("Views and later analyses go by this. Results that you have stay as they are."), tr("Apply"),
                 parent)
{
    const DatasetPtr dataset = document.current()->dataset;
    const QMap<QString, QString> before = descriptionOf(*dataset);
    const auto add = [&](const Keyword& field, const std::vector<Keyword>& terms, const QString& help) {
        auto* box = new QComboBox;
        box->setObjectName(field.key);
        for (const Keyword& term : terms)
            box->addItem(term.title, term.key);
        box->setCurrentIndex(box->findData(before[field.key]));
        // Choosing an assumed scale again confirms it.
        connect(box, &QComboBox::activated, box, [box] { box->setProperty("chosen", true); });
        addField(field.title, box, help);
    };
    if (dataset->hasGenes()) {
        using enum DataKind;
        const bool placed = !dataset->sections.empty();
        add({"kind", tr("Kind")}, {keywordOf(placed ? Spots : Cells), keywordOf(placed ? CellsInTissue : Bulk)}, {});
        add({"scale", tr("Values")}, valueScales(),
            tr("Counts may have fractions, as those of Salmon, kallisto and SoupX do."));
    }
    for (const Keyword& role : designRoles()) {
        std::vector<Keyword> columns{{{}, tr("None")}};
        for (const Column& column : dataset->annotations.columns) {
            if (formsGroups(column) || role.key == "time")
                columns.push_back({column.name, column.name});
        }
        add(role, columns, {});
    }
    connect(this, &QDialog::accepted, this, [this, &document, dataset, before] {
        const DataEntry* entry = document.find(dataset);
        QStringList corrections;
        for (const QComboBox* box : findChildren<QComboBox*>()) {
            const QString key = box->objectName();
            if (const QString value = box->currentData().toString();
                value != before[key] || box->property("chosen").toBool())
                corrections << key + u'=' + value;
        }
        if (entry == nullptr || corrections.isEmpty())
            return;
        try {
            auto corrected = std::make_shared<Dataset>(*entry->dataset);
            correct(*corrected, corrections);
            document.replaceDataset(tr("correct what the data are"), corrected);
        } catch (const InputError& error) {
            emit document.refused(error.message());
        }
    });
}

} // namespace tissuary
