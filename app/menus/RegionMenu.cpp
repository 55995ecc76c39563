#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/forms/Questions.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/RegionSection.h"
#include "widgets/workspace/Workspace.h"

namespace tissuary {
namespace {

using Needs = Actions::Needs;

/// Loupe's table of barcodes and one category, for the spots of a section that lie in a region.
Table loupeTable(const DataEntry& entry, int section)
{
    const Column classes = entry.regionClasses();
    Table table{{Column::ofTexts("Barcode", {}), Column::ofTexts("Region", {})}};
    for (const int observation : entry.dataset->sections[section].observations) {
        if (classes.codes[observation] >= 0) {
            table.columns[0].texts << entry.dataset->ids[observation];
            table.columns[1].texts << classes.text(observation);
        }
    }
    return table;
}

void askToExport(MainWindow& window, const FileType& type)
{
    const DataEntry* entry = window.document().current();
    const int section = window.activeSection();
    if (std::ranges::find(entry->regions, section, &RegionEntry::section) == entry->regions.end()) {
        window.banner().report(
            Tr::tr("This section has no regions to export. Click the section that has, or draw some."));
        return;
    }
    askWhereToSave(&window, Tr::tr("Export regions"), Tr::tr("%1 regions").arg(entry->dataset->sections[section].name),
                   {type}, [&window, entry, section, table = type.suffix == "csv"](const QString& path) {
                       if (window.document().current() != entry)
                           return;
                       if (table)
                           window.session().exportTable(loupeTable(*entry, section), path);
                       else
                           window.slides().exportRegions(path, section);
                   });
}

} // namespace

void addRegionMenu(Actions& actions, QMenu* menu)
{
    MainWindow& window = actions.window();
    Document& document = actions.document();
    actions.addTool(menu, "rectangle", Tr::tr("&Rectangle"), Tr::tr("R"), Needs::Data, Tool::Rectangle);
    actions.addTool(menu, "ellipse", Tr::tr("&Ellipse"), Tr::tr("O"), Needs::Data, Tool::Ellipse);
    actions.addTool(menu, "polygon", Tr::tr("&Polygon"), Tr::tr("P"), Needs::Data, Tool::Polygon);
    actions.addTool(menu, "freehand", Tr::tr("Free&hand"), Tr::tr("H"), Needs::Data, Tool::Freehand);
    actions.addTool(menu, "brush", Tr::tr("&Brush"), Tr::tr("B"), Needs::Data, Tool::Brush);
    actions.addTool(menu, "ruler", Tr::tr("Ru&ler"), Tr::tr("L"), Needs::Tissue, Tool::Ruler);
    menu->addSeparator();
    actions.add(menu, "describeRegion", Tr::tr("&Class, name and note…"), Tr::tr("Ctrl+Return"), Needs::Region,
                [&window] { askAboutRegion(window.document(), &window); });
    actions.add(menu, "lockRegion", Tr::tr("Loc&k or unlock"), Tr::tr("Ctrl+K"), Needs::Region,
                [&document] { toggleLock(document); });
    actions.add(menu, "deleteRegion", Tr::tr("&Delete"), QKeySequence::Delete, Needs::Region,
                [&document] { removeRegion(document, document.current()->currentRegion); });
    menu->addSeparator();
    actions.addSwitch(menu, "showRegions", Tr::tr("&Show regions"), Tr::tr("A"), &Appearance::regionsVisible);
    actions.addSwitch(menu, "fillRegions", Tr::tr("&Fill regions"), Tr::tr("Shift+F"), &Appearance::regionsFilled);
    actions.addSwitch(menu, "showNames", Tr::tr("Show &names"), Tr::tr("N"), &Appearance::regionNames);
    actions.add(menu, "crossRegions", Tr::tr("Cross regions &with hubs"), {}, Needs::Tissue,
                [&window] { window.workspace().reveal("regions"); });
    menu->addSeparator();
    actions.add(menu, "importRegions", Tr::tr("&Import QuPath GeoJSON or Loupe CSV…"), {}, Needs::Tissue, [&window] {
        askWhichFile(&window, Tr::tr("Import regions or labels"),
                     [&window](const QString& path) { window.opener().open(QStringList{path}); });
    });
    actions.add(menu, "exportGeoJson", Tr::tr("Export for &QuPath…"), {}, Needs::Tissue,
                [&window] { askToExport(window, {"geojson", Tr::tr("GeoJSON")}); });
    actions.add(menu, "exportLoupe", Tr::tr("Export for Lo&upe…"), {}, Needs::Tissue,
                [&window] { askToExport(window, {"csv", Tr::tr("Barcodes and labels")}); });
}

} // namespace tissuary
