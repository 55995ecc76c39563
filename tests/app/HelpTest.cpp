#include "app/Language.h"
#include "core/methods/Analyses.h"
#include "tests/support/Driver.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/forms/AnalysisDialog.h"
#include "widgets/panels/Manual.h"
#include "widgets/workspace/ViewKinds.h"
#include <QAbstractButton>
#include <QAccessible>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTextBlock>
#include <QToolButton>
#include <QTranslator>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

QString textOf(const QString& page)
{
    QFile file(":/manual/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

bool exists(const QString& link)
{
    const QString text = textOf(link.section(u'#', 0, 0));
    const QString heading = link.section(u'#', 1).replace(u'-', "[ ,:-]+");
    return link.contains(u'#')
               ? text.contains(QRegularExpression("# " + heading + u'\n', QRegularExpression::CaseInsensitiveOption))
               : !text.isEmpty();
}

/// The visible controls that lack an accessible name, or that the keyboard cannot reach.
QSet<QString> inaccessibleIn(const QWidget& parent)
{
    QSet<QString> faults;
    for (QWidget* widget : parent.findChildren<QWidget*>()) {
        const bool takesKeys = (widget->focusPolicy() & Qt::TabFocus) != 0;
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (!widget->isVisible() || (!takesKeys && button == nullptr) || widget->focusProxy() != nullptr ||
            qobject_cast<QLineEdit*>(widget->parent()) != nullptr)
            continue;
        const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        if (name.isEmpty() || (!takesKeys && !button->autoExclusive()))
            faults << QString("%1 \"%2\" in %3")
                          .arg(QLatin1String(widget->metaObject()->className()), name,
                               QLatin1String(widget->parent()->metaObject()->className()));
    }
    return faults;
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void f1OpensThePageOfTheView()
    {
        const Scratch scratch;
        PlantedSection::write(scratch.path("section"));
        Driver ui;
        ui.open(scratch.path("section"));
        ui.press(Qt::Key_F1);
        auto* manual = ui.child<Manual>();
        QVERIFY(manual != nullptr && manual->toPlainText().startsWith("Slides and regions"));
        manual->open("window.md#views");
        QVERIFY(manual->cursorForPosition({40, 8}).block().text() == "Views");
        manual->setSource(QUrl("https://example.org/"));
        QCOMPARE(manual->source().fileName(), "window.md");
        const auto buttons = manual->findChildren<QPushButton*>();
        buttons.at(1)->click();
        QCOMPARE(manual->source().fileName(), "README.md");
        buttons.at(0)->click();
        QCOMPARE(manual->source().fileName(), "window.md");
    }

    void everyPageAndLinkExists()
    {
        for (const ViewKind& kind : viewKinds())
            QVERIFY2(kind.page.isEmpty() || exists(kind.page), qPrintable(kind.id));
        for (const Analysis& analysis : analyses())
            QVERIFY2(exists(analysis.presentation.page), qPrintable(analysis.command));
        for (const QString& page : QDir(":/manual/docs").entryList({"*.md"})) {
            for (const QRegularExpressionMatch& link :
                 QRegularExpression(R"(\]\(([^):]+)\))").globalMatch(textOf(page)))
                QVERIFY2(exists((link.captured(1).startsWith(u'#') ? page : QString()) + link.captured(1)),
                         qPrintable(link.captured(1)));
        }
    }

    void everyControlHasANameAndTakesKeys()
    {
        const Scratch scratch;
        PlantedSection::write(scratch.path("section"));
        Driver ui;
        ui.open(scratch.path("section"));
        ui.fit(scratch.path("section"));
        QSet<QString> nameless;
        for (const ViewKind& kind : viewKinds()) {
            ui.window().workspace().activeCard()->setKind(kind.id);
            QTest::qWait(1);
            nameless += inaccessibleIn(ui.window());
        }
        for (const Analysis& analysis : analyses()) {
            AnalysisDialog dialog(analysis, {}, ui.document(), &ui.window());
            dialog.setAttribute(Qt::WA_DeleteOnClose, false);
            dialog.show();
            for (QToolButton* fold : dialog.findChildren<QToolButton*>())
                fold->setChecked(true);
            nameless += inaccessibleIn(dialog);
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.values().join(", ")));
    }

    void theWindowSpeaksTheChosenLanguage()
    {
        const QLocale usual;
        for (const auto& [code, file] : {std::pair<QString, QString>("de", "&Datei"),
                                         {"zh_CN", QString::fromUtf16(u"文件(&F)")},
                                         {"en", "&File"}}) {
            Driver().trigger("language_" + code);
            installTranslations(QSettings().value("language").toString());
            const QString shown = Driver().window().menuBar()->actions().front()->text();
            qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
            QCOMPARE(shown, file);
        }
        QLocale::setDefault(usual);
    }
};

TISSUARY_TEST(HelpTest)
#include "HelpTest.moc"
