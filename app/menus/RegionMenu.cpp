#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "core/histology/TissueMask.h"
#include "core/io/output/OutputFolder.h"
#include "core/regions/RegionPieces.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/forms/Questions.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/RegionActions.h"
#include "widgets/workspace/Workspace.h"
#include <QFileInfo>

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

void askToExportRegions(MainWindow& window, const FileType& type)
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

void outlineTissue(Document& document, int section)
{
    drawFromPicture(
        document, section, [](const Slide& slide, const Affine& /*toFullRes*/) { return detectTissue(slide); },
        SelectMode::Replace, Tr::tr("Tissue"));
}

void showTissueMenu(MainWindow& window, const QPoint& screenPx, int section, int observation)
{
    Document& document = window.document();
    const DataEntry& entry = *document.current();
    auto* menu = new QMenu(&window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&document, &Document::changed, menu, [menu](Changes changes) {
        if (changes.testFlag(Change::Data))
            menu->close();
    });
    if (entry.region() != nullptr) {
        offerOnRegion(document, *menu);
    } else {
        if (observation >= 0 && !entry.colours.codes.empty())
            offerOnGroup(document, entry.colours.codes[observation], *menu);
        menu->addSeparator();
        if (!entry.selection.isEmpty())
            menu->addAction(Tr::tr("Make a region of the selection"), &document, [&document] {
                outlineObservations(document, document.current()->selection, document.tools().regionClass);
            });
        menu->addAction(Tr::tr("Detect the tissue"), &document,
                        [&document, section] { outlineTissue(document, section); });
        menu->addAction(Tr::tr("Pixel size…"), &document,
                        [&window, section] { askPixelSize(window.document(), section, &window); });
        if (!entry.measurements.empty())
            menu->addAction(Tr::tr("Remove the rulers and points"), &document,
                            [&document] { setMeasurements(document, Tr::tr("remove the marks"), {}); });
    }
    menu->popup(screenPx);
}

} // namespace

void addRegionMenu(Actions& actions, QMenu* menu)
{
    MainWindow& window = actions.window();
    Document& document = actions.document();
    QObject::connect(&document, &Document::tissueMenuRequested, &actions,
                     [&window](const QPoint& screenPx, int section, int observation) {
                         showTissueMenu(window, screenPx, section, observation);
                     });
    QMenu* tools = menu->addMenu(Tr::tr("&Tools"));
    actions.addTool(tools, "rectangle", Tr::tr("&Rectangle"), Tr::tr("R"), Needs::Data, Tool::Rectangle);
    actions.addTool(tools, "ellipse", Tr::tr("&Ellipse"), Tr::tr("O"), Needs::Data, Tool::Ellipse);
    actions.addTool(tools, "polygon", Tr::tr("&Polygon"), Tr::tr("P"), Needs::Data, Tool::Polygon);
    actions.addTool(tools, "freehand", Tr::tr("Free&hand"), Tr::tr("H"), Needs::Data, Tool::Freehand);
    actions.addTool(tools, "brush", Tr::tr("&Brush"), Tr::tr("B"), Needs::Data, Tool::Brush);
    actions.addTool(tools, "wand", Tr::tr("&Wand"), Tr::tr("W"), Needs::Tissue, Tool::Wand);
    actions.addTool(tools, "ruler", Tr::tr("Ru&ler"), Tr::tr("L"), Needs::Tissue, Tool::Ruler);
    actions.addTool(tools, "count", Tr::tr("&Count points"), Tr::tr("K"), Needs::Tissue, Tool::Count);
    actions.add(menu, "detectTissue", Tr::tr("Detect the tissue"), {}, Needs::Tissue,
                [&window] { outlineTissue(window.document(), window.activeSection()); });
    actions.add(menu, "pixelSize", Tr::tr("Pixel size…"), {}, Needs::Tissue,
                [&window] { askPixelSize(window.document(), window.activeSection(), &window); });
    menu->addSeparator();
    actions.add(menu, "describeRegion", Tr::tr("&Class, name and note…"), Tr::tr("Ctrl+Return"), Needs::Region,
                [&window] { askAboutRegion(window.document(), &window); });
    actions.add(menu, "lockRegion", Tr::tr("Loc&k or unlock"), Tr::tr("Ctrl+K"), Needs::Region,
                [&document] { toggleLock(document); });
    actions.add(menu, "deleteRegion", Tr::tr("&Delete"), QKeySequence::Delete, Needs::Region,
                [&document] { removeRegion(document, document.current()->currentRegion); });
    menu->addSeparator();
    QMenu* shown = menu->addMenu(Tr::tr("Sho&w"));
    actions.addSwitch(shown, "showNuclei", Tr::tr("Show n&uclei"), Tr::tr("U"), &Appearance::nucleiVisible);
    actions.addSwitch(shown, "showRegions", Tr::tr("&Show regions"), Tr::tr("A"), &Appearance::regionsVisible);
    actions.addSwitch(shown, "fillRegions", Tr::tr("&Fill regions"), Tr::tr("Shift+F"), &Appearance::regionsFilled);
    actions.addSwitch(shown, "showNames", Tr::tr("Show &names"), Tr::tr("N"), &Appearance::regionNames);
    actions.add(menu, "crossRegions", Tr::tr("Cross regions &with hubs"), {}, Needs::Tissue,
                [&window] { window.workspace().reveal("regions"); });
    menu->addSeparator();
    actions.add(menu, "importRegions", Tr::tr("&Import QuPath GeoJSON or Loupe CSV…"), {}, Needs::Tissue, [&window] {
        askWhichFile(&window, Tr::tr("Import regions or labels"),
                     [&window](const QString& path) { window.opener().open(QStringList{path}); });
    });
    actions.add(menu, "exportGeoJson", Tr::tr("Export for &QuPath…"), {}, Needs::Tissue,
                [&window] { askToExportRegions(window, {"geojson", Tr::tr("GeoJSON")}); });
    QAction* nuclei =
        actions.add(menu, "exportNuclei", Tr::tr("Export the nuclei for QuPath…"), {}, Needs::Tissue, [&window] {
            askWhereToSave(
                &window, Tr::tr("Export regions"), Tr::tr("Nuclei"), {{"geojson", Tr::tr("GeoJSON")}},
                [&window, result = window.document().current()->result(&ResultLayout::nuclei)](const QString& path) {
                    window.session().exportTo(path, [result, path](Progress&) {
                        OutputFolder folder(QFileInfo(path).absolutePath());
                        writeGeoJson(result->piece(result->layout.nuclei), folder.stage(QFileInfo(path).fileName()));
                        folder.commit();
                    });
                });
        });
    actions.follow([nuclei, &document] {
        nuclei->setEnabled(document.current() != nullptr && document.current()->result(&ResultLayout::nuclei));
    });
    actions.add(menu, "exportLoupe", Tr::tr("Export for Lo&upe…"), {}, Needs::Tissue,
                [&window] { askToExportRegions(window, {"csv", Tr::tr("Barcodes and labels")}); });
}

} // namespace tissuary
