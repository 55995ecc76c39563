#include "tests/support/Driver.h"

#include "core/data/InputError.h"
#include "core/methods/Analyses.h"
#include "tests/support/Scratch.h"
#include "widgets/figure/Rendering.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/RowList.h"
#include <QAction>
#include <QApplication>
#include <QMenu>
#include <QMimeData>

#include "tests/support/Pages.h"
#include <QPushButton>
#include <QScreen>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>
#include <QToolButton>
#include <span>

namespace tissuary::testing {
namespace {

constexpr int patienceMs = 600'000;

void sendMouse(QWidget& widget, QEvent::Type type, const QPoint& at, Qt::MouseButtons held,
               Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held,
                      modifiers);
    QApplication::sendEvent(&widget, &event);
}

} // namespace

Driver::Driver()
{
    m_window.resize(1366, 768);
    m_window.show();
    m_window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&m_window, patienceMs));
}

const DataEntry& Driver::entry()
{
    if (document().current() == nullptr)
        throw InputError("Nothing is open. " + m_window.banner().text());
    return *document().current();
}

void Driver::open(const QString& path)
{
    drop({path});
    settle();
}

void Driver::answer(const QString& text)
{
    const auto find = [&] {
        const QList<QPushButton*> buttons = m_window.findChildren<QPushButton*>();
        const auto found = std::ranges::find_if(buttons, [&](const QPushButton* button) {
            return button->isVisible() && button->window() != &m_window && button->text() == text;
        });
        return found != buttons.end() ? *found : nullptr;
    };
    // A question may wait for a save.
    QVERIFY2(QTest::qWaitFor([&find] { return find() != nullptr; }, 60'000), qPrintable(text));
    QTest::mouseClick(find(), Qt::LeftButton);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    settle();
    m_window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&m_window, patienceMs));
}

void Driver::fit(const QString& plantedFolder)
{
    m_window.session().run(*findAnalysis("deconvolve"),
                           {.dataset = {}, .values = {{"markers", plantedFolder + "/markers.csv"}, {"hubs", 3}}});
    settle();
    QVERIFY2(entry().result(), qPrintable(m_window.banner().text()));
}

void Driver::awaitSaving()
{
    settle();
    QVERIFY(QTest::qWaitFor([this] { return !m_window.keeper().isBehind(); }, patienceMs));
    settle();
}

void Driver::drop(const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    const QPoint middle = m_window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &enter);
    QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &drop);
}

void Driver::trigger(const QString& id)
{
    auto* action = child<QAction>(id);
    QVERIFY2(action != nullptr && action->isEnabled(), qPrintable(id));
    action->trigger();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QWidget* focused = QApplication::focusWidget();
    QTest::keyClick(focused != nullptr ? focused : &m_window, key, modifiers);
}

void Driver::clickRow(const QString& list, int row, Qt::KeyboardModifiers modifiers)
{
    settle();
    auto* rows = child<RowList>(list);
    const QModelIndex index = rows->model()->index(row, 0);
    QVERIFY2(index.isValid(), qPrintable(list));
    rows->scrollTo(index);
    QTest::mouseClick(rows->viewport(), Qt::LeftButton, modifiers, rows->visualRect(index).center());
}

void Driver::chooseFromMenu(QToolButton* button, const QStringList& path)
{
    QVERIFY(button != nullptr);
    QMenu* menu = button->menu();
    emit menu->aboutToShow();
    for (const QString& text : path) {
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(text));
        menu = (*found)->menu();
        if (menu == nullptr)
            (*found)->trigger();
    }
    settle();
}

void Driver::settle()
{
    const auto quiet = [this] {
        return document().jobs().running().empty() && QThreadPool::globalInstance()->activeThreadCount() == 0 &&
               std::ranges::none_of(m_window.findChildren<CanvasView*>(),
                                    [](const CanvasView* view) { return view->isVisible() && view->isLoading(); });
    };
    // A finished job asks for a frame, and a frame asks for tiles.
    for (int round = 0; round < 3; ++round) {
        QVERIFY(QTest::qWaitFor(quiet, patienceMs));
        QTest::qWait(15);
    }
}

QImage Driver::screenshot(QWidget& widget)
{
    settle();
    m_window.repaint();
    const QPoint corner = widget.mapTo(&m_window, QPoint());
    return m_window.screen()
        ->grabWindow(m_window.winId(), corner.x(), corner.y(), widget.width(), widget.height())
        .toImage();
}

void Driver::checkExport(const QString& kind)
{
    m_window.workspace().setViews({{"view", kind}});
    settle();
    QVERIFY2(!view<View>(kind).isEmpty(), qPrintable(kind));
    const Scratch scratch;
    const Figure figure = figureOfView();
    for (const QString& name : QStringList{"view.pdf", "view.svg", "view.png", "view.tiff"})
        m_window.session().exportFigure(figure, scratch.path(name));
    settle();
    QCOMPARE(m_window.banner().text(), "");
    QCOMPARE(
        outputOf("pdftoppm", {"-r", "100", "-png", "-singlefile", scratch.path("view.pdf"), scratch.path("printed")}),
        "");
    for (const QString& name : QStringList{"printed.png", "view.svg", "view.png", "view.tiff"}) {
        const QImage picture = QImage(scratch.path(name)).convertToFormat(QImage::Format_Grayscale8);
        const std::span<const uchar> grey(picture.constBits(), picture.sizeInBytes());
        QVERIFY2(std::ranges::count_if(grey, [](uchar value) { return value > 0 && value < 200; }) >
                     std::ssize(grey) / 1000,
                 qPrintable(kind + ": " + name));
    }
}

Figure Driver::figureOfView()
{
    const ViewCard& card = *m_window.workspace().activeCard();
    return {
        .name = "View", .widthMm = 89, .rowMm = 70, .columns = 1, .dpi = 100, .panels = {panelOf(document(), card)}};
}

void Driver::drag(QWidget& widget, const QList<QPoint>& path, Qt::KeyboardModifiers modifiers)
{
    sendMouse(widget, QEvent::MouseButtonPress, path.first(), Qt::LeftButton, modifiers);
    for (const QPoint& point : path.mid(1))
        sendMouse(widget, QEvent::MouseMove, point, Qt::LeftButton, modifiers);
    sendMouse(widget, QEvent::MouseButtonRelease, path.last(), {}, modifiers);
}

void Driver::hover(QWidget& widget, const QPoint& at)
{
    sendMouse(widget, QEvent::MouseMove, at, {}, {});
}

void Driver::wheel(QWidget& widget, const QPoint& at, int notches, Qt::KeyboardModifiers modifiers)
{
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

int colourDistance(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

} // namespace tissuary::testing
