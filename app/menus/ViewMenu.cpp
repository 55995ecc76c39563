#include "app/Language.h"
#include "app/MainWindow.h"
#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "widgets/canvas/TissueView.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/forms/ChannelDialog.h"
#include "widgets/panels/AppearanceControls.h"
#include "widgets/panels/Banner.h"
#include "widgets/workspace/OfferedViews.h"
#include "widgets/workspace/ViewKinds.h"
#include "widgets/workspace/Workspaces.h"
#include <QActionGroup>
#include <QDir>
#include <QJsonArray>
#include <QSettings>

namespace tissuary {
namespace {

using enum Actions::Needs;

void addTurning(Actions& actions, QMenu* menu)
{
    const auto addTurn = [&](const QString& id, const QString& text, const QKeySequence& keys,
                             std::optional<double> degrees) {
        actions.add(menu, id, text, keys, Tissue, [&window = actions.window(), degrees] {
            if (TissueView* view = window.activeTissue())
                view->turn(degrees.value_or(-view->viewport().degrees));
        });
    };
    addTurn("turnRight", Tr::tr("A little to the &right"), Tr::tr("]"), 15);
    addTurn("turnLeft", Tr::tr("A little to the &left"), Tr::tr("["), -15);
    addTurn("turnQuarter", Tr::tr("A &quarter turn"), Tr::tr("Ctrl+R"), 90);
    addTurn("turnUpright", Tr::tr("&Upright again"), Tr::tr("Ctrl+Shift+R"), {});
}

void compareSections(MainWindow& window)
{
    const auto count = static_cast<int>(window.document().current()->dataset->sections.size());
    if (count < 2) {
        window.banner().report(
            Tr::tr("This data set has one section. Drop two samples on the window together, or open the other and "
                   "choose Edit > Combine the open data sets."));
        return;
    }
    const auto tissue = [count](int section) {
        return QJsonObject{{"view", "tissue"},
                           {"settings", QJsonObject{{"section", QString::number(section % count)}}}};
    };
    const int first = window.activeSection();
    window.workspaces().open("tissue").setViews(
        {{"split", "across"}, {"parts", QJsonArray{tissue(first), tissue(first + 1)}}});
    window.document().setAppearance(&Appearance::linkedSections, true);
}

void addLanguages(Actions& actions, QMenu* menu)
{
    auto* group = new QActionGroup(menu);
    std::vector<Language> all = languages();
    all.insert(all.begin(), {.code = {}, .name = Tr::tr("As the system")});
    for (const Language& language : all) {
        QAction* action =
            actions.add(menu, "language_" + language.code, language.name, {}, Nothing,
                        [&window = actions.window(), code = language.code] {
                            QSettings().setValue("language", code);
                            emit window.session().remark(Tr::tr("The language changes when Tissuary next starts."));
                        });
        action->setCheckable(true);
        action->setChecked(QSettings().value("language").toString() == language.code);
        group->addAction(action);
    }
}

void adjustImage(MainWindow& window)
{
    const int section = window.activeSection();
    const Scan scan = scanInUse(*window.document().current(), section);
    if (!scan.slide || scan.slide->channels().empty()) {
        showImageSettings(window.document(), &window);
        return;
    }
    auto* dialog = new ChannelDialog(scan.slide->channels(), &window);
    QObject::connect(dialog, &ChannelDialog::changed, &window,
                     [&window, section, entry = window.document().current()](const std::vector<Channel>& channels) {
                         if (window.document().current() == entry)
                             window.slides().showChannels(section, channels);
                     });
    dialog->open();
}

} // namespace

void addViewMenu(Actions& actions, QMenu* menu)
{
    MainWindow& window = actions.window();
    actions
        .add(menu, "fit", Tr::tr("Fit to &window"), Tr::tr("Ctrl+0"), Data,
             [&window] {
                 for (CanvasView* view : window.workspace().findChildren<CanvasView*>())
                     view->fit();
             })
        ->setIcon(icon("fit"));
    addTurning(actions, menu->addMenu(Tr::tr("T&urn the tissue")));
    actions.addSwitch(menu, "showOverview", Tr::tr("Show the ov&erview"), {}, &Appearance::overview);
    actions.add(menu, "compareSections", Tr::tr("Two sections side &by side"), {}, Tissue,
                [&window] { compareSections(window); });
    actions.addSwitch(menu, "linkSections", Tr::tr("Sections &move together"), {}, &Appearance::linkedSections);
    menu->addSeparator();
    QMenu* marks = menu->addMenu(QString());
    actions.follow([marks, &document = actions.document()] {
        const bool ofSpots = document.current() == nullptr || document.current()->dataset->kind() == DataKind::Spots;
        marks->setTitle(ofSpots ? Tr::tr("&Spots") : Tr::tr("Cell&s"));
    });
    actions.addSwitch(marks, "showSpots", Tr::tr("&Show them"), Tr::tr("D"), &Appearance::spotsVisible);
    actions.addSwitch(marks, "showTranscripts", Tr::tr("Show tra&nscripts"), {}, &Appearance::transcriptsVisible);
    QObject::connect(
        &actions.document(), &Document::binsRequested, &actions, [&actions](const QString& path, const QString& size) {
            actions.window().opener().open(
                {OpenOptions{.path = path,
                             .binSize = size,
                             .sampleName = Tr::tr("%1, %2").arg(QDir(path).dirName(),
                                                                size.toInt() > 0 ? Tr::tr("%L1 µm").arg(size.toInt())
                                                                                 : Tr::tr("cells"))}},
                Opener::Asking::Never);
        });
    actions.addSwitch(marks, "fillSpots", Tr::tr("&Fill them"), Tr::tr("F"), &Appearance::filled);
    actions.addSwitch(marks, "outlineSpots", Tr::tr("&Outline them"), Tr::tr("Shift+D"), &Appearance::outlined);
    actions.addSwitch(marks, "showTerritories", Tr::tr("Groups as &territories"), Tr::tr("T"),
                      &Appearance::territories);
    actions.addSwitch(marks, "keepTrueSize", Tr::tr("Always at true si&ze"), {}, &Appearance::trueSize);
    actions.addSwitch(marks, "showLandmarks", Tr::tr("Mark &anchors and archetypes"), {}, &Appearance::landmarks);
    actions.add(menu, "colourSettings", Tr::tr("&Colours and points…"), {}, Values,
                [&window] { showColourSettings(window.document(), &window); });
    actions.add(menu, "imageSettings", Tr::tr("Br&ightness, stains and channels…"), Tr::tr("Shift+C"), Tissue,
                [&window] { adjustImage(window); });
    menu->addSeparator();
    QMenu* views = menu->addMenu(Tr::tr("Show &view"));
    const auto fill = [views, &window] {
        views->clear();
        qDeleteAll(views->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        if (const DataEntry* entry = window.document().current())
            offerViews(*views, *entry, {}, [&window](const QString& kind, const QJsonObject& settings) {
                const bool isNew = window.workspace().card(kind) == nullptr;
                if (ViewCard* card = window.workspace().reveal(kind); isNew)
                    card->setKind(kind, settings);
            });
        views->setEnabled(!views->isEmpty());
    };
    QObject::connect(menu, &QMenu::aboutToShow, views, fill);
    actions.add(menu, "resetViews", Tr::tr("&Reset layout"), {}, Data, [&window] { window.workspace().resetViews(); });
    actions.addTicked(
        menu, "darkTheme", Tr::tr("&Dark theme"), {}, Nothing, [] { return Theme::current().isDark(); },
        [&window] {
            const bool dark = !Theme::current().isDark();
            QSettings().setValue("darkTheme", dark);
            Theme::apply(dark ? Theme::dark() : Theme::light());
            window.document().repaint();
        });
    addLanguages(actions, menu->addMenu(Tr::tr("&Language")));
}

} // namespace tissuary
