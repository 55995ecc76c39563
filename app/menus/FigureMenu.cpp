#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "widgets/composer/Composer.h"
#include "widgets/composer/ExportViewDialog.h"
#include "widgets/figure/report/Report.h"
#include "widgets/forms/Questions.h"
#include "widgets/panels/Banner.h"
#include "widgets/theme/Controls.h"
#include "widgets/workspace/Workspaces.h"
#include <QDesktopServices>
#include <QFileDialog>

namespace tissuary {
namespace {

/// Unset, with a message, if the view shows nothing.
std::optional<FigurePanel> panelIn(MainWindow& window, const ViewCard& card)
{
    if (card.view()->isEmpty() || window.document().current() == nullptr) {
        window.banner().report(Tr::tr("This view has nothing to show yet. Click another view, and try again."));
        return std::nullopt;
    }
    return panelOf(window.document(), card);
}

void askToExport(MainWindow& window, const ViewCard& card)
{
    const std::optional<FigurePanel> panel = panelIn(window, card);
    if (!panel)
        return;
    const std::optional<Table> table = card.panels().table();
    auto* dialog = new ExportViewDialog(*panel, card.view()->title(), table.has_value(), &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, table] {
        const Figure figure = dialog->figure();
        if (dialog->format().isEmpty()) {
            window.session().copyFigure(figure);
            return;
        }
        askWhereToSave(&window, Tr::tr("Export view"), figure.name, {{dialog->format(), dialog->format().toUpper()}},
                       [&window, figure, table](const QString& path) {
                           if (table && path.endsWith(".csv", Qt::CaseInsensitive))
                               window.session().exportTable(*table, path);
                           else
                               window.session().exportFigure(figure, path);
                       });
    });
    dialog->open();
}

void putOut(MainWindow& window, Composer& composer, Composer::Output output)
{
    const Figure figure = *window.document().figure();
    if (output == Composer::Output::Clipboard) {
        window.session().copyFigure(figure);
    } else if (output == Composer::Output::File) {
        askWhereToSave(&composer, Tr::tr("Export the figure"), figure.name,
                       {{"pdf", "PDF"}, {"svg", "SVG"}, {"png", "PNG"}, {"tiff", "TIFF"}},
                       [&window, figure](const QString& path) { window.session().exportFigure(figure, path); });
    } else if (const QString parent = QFileDialog::getExistingDirectory(
                   &composer, Tr::tr("Choose where to put the folder of source data"));
               !parent.isEmpty()) {
        window.session().exportSourceData(figure, newFolderIn(parent, Tr::tr("%1 source data").arg(figure.name)));
    }
}

void showComposer(MainWindow& window)
{
    auto* composer = window.findChild<Composer*>();
    if (composer == nullptr) {
        composer = new Composer(window.document(), &window);
        QObject::connect(composer, &Composer::outputRequested, &window,
                         [&window, composer](Composer::Output output) { putOut(window, *composer, output); });
    }
    composer->show();
    composer->raise();
    composer->activateWindow();
}

void send(MainWindow& window, const ViewCard& card)
{
    const std::optional<FigurePanel> panel = panelIn(window, card);
    if (!panel)
        return;
    window.document().editFigures(Tr::tr("add a panel"), [&panel](Figures& figures) {
        if (figures.all.empty())
            figures.add();
        figures.all[figures.current].panels.push_back(*panel);
    });
    showComposer(window);
}

/// Without results, the view in use is the figure's first panel.
void makeFigureOfResults(MainWindow& window)
{
    Document& document = window.document();
    Figures drafted = document.figures();
    drafted.add();
    if (document.current() != nullptr)
        showResultsIn(drafted.all.back(), *document.current(), document.appearance());
    if (drafted.all.back().panels.empty()) {
        send(window, *window.workspace().activeCard());
        return;
    }
    document.editFigures(Tr::tr("add a figure"), [&drafted](Figures& figures) { figures = drafted; });
    showComposer(window);
}

void editJournals(MainWindow& window)
{
    QFileInfo(journalsPath()).dir().mkpath(".");
    if (QFile::copy(":/journals.json", journalsPath()))
        QFile::setPermissions(journalsPath(), QFile::ReadOwner | QFile::WriteOwner);
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(journalsPath())))
        window.banner().report(Tr::tr("The presets are in %1. Open that file in a text editor.")
                                   .arg(QDir::toNativeSeparators(journalsPath())));
}

} // namespace

void addFigureMenu(Actions& actions, QMenu* menu)
{
    using enum Actions::Needs;
    MainWindow& window = actions.window();
    actions.add(menu, "exportView", Tr::tr("&Export view…"), Tr::tr("Ctrl+E"), Data,
                [&window] { askToExport(window, *window.workspace().activeCard()); });
    actions.add(menu, "sendToFigure", Tr::tr("&Send view to the figure"), Tr::tr("Ctrl+J"), Data,
                [&window] { send(window, *window.workspace().activeCard()); });
    actions.add(menu, "figureOfResults", Tr::tr("&Make a figure of the results"), {}, Result,
                [&window] { makeFigureOfResults(window); });
    actions.add(menu, "figures", Tr::tr("&Figures…"), Tr::tr("Ctrl+Shift+J"), Data,
                [&window] { (window.document().figure() != nullptr ? showComposer : makeFigureOfResults)(window); });
    menu->addSeparator();
    actions.add(menu, "journals", Tr::tr("Edit the &journal presets…"), {}, Nothing,
                [&window] { editJournals(window); });
    QObject::connect(&window.workspaces(), &Workspaces::exportRequested, &actions,
                     [&window](const ViewCard* card, bool toFigure) {
                         if (toFigure)
                             send(window, *card);
                         else
                             askToExport(window, *card);
                     });
}

} // namespace tissuary
