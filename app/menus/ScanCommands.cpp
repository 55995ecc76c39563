#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/forms/Questions.h"
#include "widgets/panels/Banner.h"

namespace tissuary {
namespace {

/// The scan under the active section. If no file is attached there, it says so and gives null.
const Scan* attachedScan(MainWindow& window)
{
    const std::map<int, Scan>& scans = window.document().current()->scans;
    if (const auto found = scans.find(window.activeSection()); found != scans.end() && found->second.file)
        return &found->second;
    window.banner().report(Tr::tr("No scan is attached to this section."));
    return nullptr;
}

} // namespace

void addScanCommands(Actions& actions, QMenu* menu)
{
    using enum Actions::Needs;
    MainWindow& window = actions.window();
    Document& document = actions.document();
    actions.add(menu, "attachScan", Tr::tr("A&ttach a scan…"), {}, Tissue, [&window, &document] {
        askWhichFile(&window, Tr::tr("Choose the scan of this section"),
                     [&window, entry = document.current(), section = window.activeSection()](const QString& path) {
                         if (window.document().current() == entry)
                             window.slides().attach(path, section);
                     });
    });
    QMenu* more = menu->addMenu(Tr::tr("Sca&n"));
    QAction* find = actions.add(more, "findScans", Tr::tr("Find &missing scans…"), {}, Tissue, [&window] {
        askWhichFile(&window, Tr::tr("Find a scan that has moved"),
                     [&window](const QString& path) { window.slides().locate(path); });
    });
    actions.follow([find, &document] {
        const auto isMissing = [](const auto& each) { return each.second.file && !each.second.slide; };
        find->setVisible(document.current() != nullptr && std::ranges::any_of(document.current()->scans, isMissing));
    });

    QAction* align = actions.addTool(more, "align", Tr::tr("&Align by landmarks"), {}, Tissue, Tool::Align);
    QObject::connect(align, &QAction::triggered, &window, [&window] {
        emit window.session().remark(Tr::tr(
            "Drag a feature of the picture to where it belongs among the spots. Two or three far apart do best."));
    });
    actions.add(more, "resetAlignment", Tr::tr("&Remove the landmarks"), {}, Tissue, [&window, &document] {
        Scan scan = scanInUse(*document.current(), window.activeSection());
        if (!std::exchange(scan.landmarks, {}).empty())
            setScan(document, document.current()->dataset, Tr::tr("remove the landmarks"), window.activeSection(), scan,
                    false);
    });
    actions.add(more, "showLabel", Tr::tr("Show the slide's &label…"), {}, Tissue, [&window] {
        if (const Scan* scan = attachedScan(window); scan != nullptr && scan->slide)
            window.slides().showLabel(window.activeSection());
    });
    actions.add(more, "detachScan", Tr::tr("&Detach the scan"), {}, Tissue, [&window, &document] {
        if (document.current()->hasValues() && attachedScan(window) != nullptr)
            setScan(document, document.current()->dataset, Tr::tr("detach the scan"), window.activeSection(), {}, true);
    });
}

} // namespace tissuary
