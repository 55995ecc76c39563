#include "widgets/panels/RegionActions.h"

#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/forms/FormDialog.h"
#include "widgets/forms/Questions.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/NumberBox.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace tissuary {
namespace {

/// Changes the region that has `shape`, if it is still there after the dialog that asked.
void changeIfPresent(Document& document, const Shape& shape, const std::function<void(Region&)>& change)
{
    const DataEntry* entry = document.current();
    for (int index = 0; entry != nullptr && index < std::ssize(entry->regions); ++index) {
        if (Region region = entry->regions[index].region; &region.shape.rings() == &shape.rings()) {
            change(region);
            changeRegion(document, Tr::tr("change %1").arg(entry->regions[index].title()), index, region);
            return;
        }
    }
}

class RegionDialog final : public FormDialog {
public:
    RegionDialog(Document& document, QWidget* parent)
        : FormDialog(Tr::tr("Region"), summaryOf(*document.current()), Tr::tr("Apply"), parent)
    {
        const Region& region = document.current()->region()->region;
        QComboBox* type = makeClassBox();
        type->addItems(classesIn(*document.current()));
        type->setCurrentText(region.className);
        auto* name = new QLineEdit(region.name);
        auto* note = new QPlainTextEdit(region.note);
        note->setFixedHeight(80);
        note->setTabChangesFocus(true);
        auto* locked = new QCheckBox;
        locked->setChecked(region.locked);
        addField(Tr::tr("Class"), type,
                 Tr::tr("Choose one, or type your own. Regions of one class are counted together."));
        addField(Tr::tr("Name"), name, {});
        addField(Tr::tr("Note"), note, {});
        addField(Tr::tr("Locked"), locked, Tr::tr("A locked region cannot be changed, moved or deleted."));
        connect(this, &QDialog::accepted, this, [=, &document, shape = region.shape] {
            changeIfPresent(document, shape, [&](Region& changed) {
                changed = {shape,
                           type->currentText().simplified(),
                           name->text().simplified(),
                           note->toPlainText(),
                           changed.colour,
                           locked->isChecked()};
            });
        });
    }

private:
    static QString summaryOf(const DataEntry& entry)
    {
        const RegionEntry& region = *entry.region();
        return Tr::tr("%1 · spots: %2")
            .arg(formatArea(region.region.shape.area(), entry.dataset->sections[region.section]),
                 formatCount(static_cast<double>(region.members->size())));
    }
};

class NumberDialog final : public FormDialog {
public:
    NumberDialog(QWidget* parent, const QString& title, const QString& question, const QString& unit, double value,
                 const std::function<void(double)>& answer)
        : FormDialog(title, question, Tr::tr("Apply"), parent)
    {
        auto* box = new NumberBox;
        box->setObjectName("number");
        box->setDecimals(4);
        box->setRange(1e-4, 1e5);
        box->setValue(value);
        box->selectAll();
        addField(unit, box, {});
        connect(this, &QDialog::accepted, this, [box, answer] { answer(box->value()); });
    }
};

void askNumber(QWidget* parent, const QString& title, const QString& question, const QString& unit, double value,
               const std::function<void(double)>& answer)
{
    (new NumberDialog(parent, title, question, unit, value, answer))->open();
}

void askToExpand(Document& document, QWidget* parent, int sign)
{
    const RegionEntry chosen = *document.current()->region();
    const std::optional<double> um = document.current()->dataset->sections[chosen.section].umPerFullResPx;
    askNumber(
        parent, chosen.title(), Tr::tr("How far should the outline move?"), um ? Tr::tr("Microns") : Tr::tr("Pixels"),
        100, [&document, chosen, factor = sign / um.value_or(1)](double distance) {
            if (const Shape moved = chosen.region.shape.expanded(factor * distance); moved.isEmpty())
                emit document.refused(Tr::tr("Nothing would be left of the region, so it was not changed."));
            else
                changeIfPresent(document, chosen.region.shape, [&moved](Region& region) { region.shape = moved; });
        });
}

} // namespace

QComboBox* makeClassBox()
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->lineEdit()->setPlaceholderText(Tr::tr("No class"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

QStringList classesIn(const DataEntry& entry)
{
    QStringList classes = usualClasses();
    for (const RegionEntry& each : entry.regions)
        classes << each.region.className;
    classes.removeDuplicates();
    classes.removeAll(QString());
    return classes;
}

void askAboutRegion(Document& document, QWidget* parent)
{
    (new RegionDialog(document, parent))->open();
}

void toggleLock(Document& document)
{
    const RegionEntry& entry = *document.current()->region();
    Region region = entry.region;
    region.locked = !region.locked;
    changeRegion(document, (region.locked ? Tr::tr("lock %1") : Tr::tr("unlock %1")).arg(entry.title()),
                 document.current()->currentRegion, region);
}

void setRegionClass(Document& document, const QString& name)
{
    const Region& region = document.current()->region()->region;
    if (region.className != name)
        changeIfPresent(document, Shape(region.shape), [&name](Region& changed) { changed.className = name; });
}

void offerOnRegion(Document& document, QMenu& menu)
{
    const DataEntry& entry = *document.current();
    const RegionEntry chosen = *entry.region();
    QWidget* window = menu.parentWidget()->window();
    // The menu may stay open while a job changes the document.
    const auto add = [&, shape = chosen.region.shape](QMenu& to, const QString& text,
                                                      const std::function<void()>& act) {
        return to.addAction(plainMenuText(text), &document, [&document, shape, act] {
            if (const DataEntry* now = document.current();
                now != nullptr && now->region() != nullptr && &now->region()->region.shape.rings() == &shape.rings())
                act();
        });
    };
    const auto remove = [&document] { removeRegion(document, document.current()->currentRegion); };
    if (chosen.region.className == Tr::tr("TLS candidate")) {
        add(menu, Tr::tr("Accept as TLS"), [&document] { setRegionClass(document, Tr::tr("TLS")); });
        add(menu, Tr::tr("Reject"), remove);
    }
    for (const Analysis& analysis : analyses()) {
        const QVariantMap values{
            {"regions", QString(drawnRegionsKey)},
            {"class", chosen.region.name.isEmpty() ? chosen.region.className : chosen.region.name}};
        if (!analysis.presentation.onRegion.isEmpty())
            add(menu, analysis.presentation.onRegion,
                [&document, &analysis, values] { emit document.runRequested(analysis.command, values); });
    }
    QMenu* classes = menu.addMenu(Tr::tr("Class"));
    for (const QString& name : classesIn(entry).mid(0, 30))
        add(*classes, name, [&document, name] { setRegionClass(document, name); });
    add(menu, Tr::tr("Class, name and note…"), [&document, window] { askAboutRegion(document, window); });
    QMenu* shape = menu.addMenu(Tr::tr("Shape"));
    add(*shape, Tr::tr("Expand…"), [&document, window] { askToExpand(document, window, 1); });
    add(*shape, Tr::tr("Shrink…"), [&document, window] { askToExpand(document, window, -1); });
    add(*shape, Tr::tr("Merge with the others of its class"), [&document] { mergeRegions(document); });
    add(*shape, Tr::tr("Subtract it from the others"), [&document] { subtractRegion(document); });
    add(*shape, Tr::tr("Split into its pieces"), [&document] { splitRegion(document); });
    QMenu* colours = menu.addMenu(Tr::tr("Colour"));
    add(*colours, Tr::tr("Change colour…"), [&document, window, chosen] {
        askColour(window, colourOf(chosen, document.labelColours()), [&document, chosen](QRgb colour) {
            changeIfPresent(document, chosen.region.shape, [colour](Region& region) { region.colour = colour; });
        });
    });
    add(*colours, Tr::tr("Change the colour of its class…"), [&document, window, name = chosen.className()] {
        askColour(window, document.labelColours().of(name),
                  [&document, name](QRgb colour) { document.recolourLabel(name, colour); });
    });
    add(menu, chosen.region.locked ? Tr::tr("Unlock") : Tr::tr("Lock"), [&document] { toggleLock(document); });
    add(menu, Tr::tr("Delete"), remove);
}

void offerOnGroup(Document& document, int code, QMenu& menu)
{
    const DataEntry& entry = *document.current();
    const std::vector<Variable> variables = variablesOf(entry);
    const auto variable = std::ranges::find(variables, entry.colouring, &Variable::colouring);
    if (entry.dataset->sections.empty() || variable == variables.end() || code < 0 ||
        code >= std::ssize(entry.colours.legend.entries))
        return;
    const QString name = entry.colours.legend.entries[code].name;
    const bool ofFile = entry.colouring.source == Colouring::Source::Annotation;
    const bool isFlag = ofFile && entry.dataset->annotations.columns[entry.colouring.index].type == Column::Type::Flag;
    menu.addSection(plainMenuText(name));
    for (const Analysis& analysis : analyses()) {
        const QVariantMap values{{"from", ofFile ? variable->title : variable->name},
                                 {"region", isFlag ? QVariant(code > 0).toString() : name}};
        if (!analysis.presentation.onRegion.isEmpty() && analysis.parameter("from") != nullptr)
            menu.addAction(analysis.presentation.onRegion, &document,
                           [&document, &analysis, values] { emit document.runRequested(analysis.command, values); });
    }
    menu.addAction(Tr::tr("Make a region of it"), &document,
                   [&document, &entry, name, members = Selection::ofCategory(entry.colours.codes, code, name)] {
                       if (document.current() == &entry)
                           outlineObservations(document, members, name);
                   });
}

void askPixelSize(Document& document, int section, QWidget* parent, const std::function<void()>& then)
{
    const DataEntry* entry = document.current();
    const Scan scan = scanInUse(*entry, section);
    const double scale = scan.file ? scan.slideToFullRes().scale() : 1;
    askNumber(
        parent, Tr::tr("Pixel size"),
        scan.file
            ? Tr::tr("How many microns wide is a pixel of the scan? At 40× it is about 0.25, and at 20× about 0.5.")
            : Tr::tr("How many microns is one unit of the positions?"),
        Tr::tr("Microns"), entry->dataset->sections[section].umPerFullResPx.value_or(0.5 / scale) * scale,
        [&document, entry, section, scale, then](double um) {
            if (document.current() != entry)
                return;
            setPixelSize(document, section, um / scale);
            if (then)
                then();
        });
}

} // namespace tissuary
