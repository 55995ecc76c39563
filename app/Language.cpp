#include "app/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tissuary {

std::vector<Language> languages()
{
    return {{.code = "en", .name = "English"},
            {.code = "de", .name = "Deutsch"},
            {.code = "zh_CN", .name = QString::fromUtf16(u"简体中文")}};
}

void installTranslations(const QString& code)
{
    // Only the first choice counts: English has no catalogue, and would be passed over for the second.
    const QLocale locale(code.isEmpty() ? QLocale::system().uiLanguages().value(0) : code);
    // 1,200 is another number in German.
    if (locale.language() != QLocale().language() && !code.isEmpty())
        QLocale::setDefault(locale);
    const auto install = [&locale](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(catalogue + u'_' + locale.name(), folder))
            QCoreApplication::installTranslator(translator);
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("tissuary", ":/i18n");
}

} // namespace tissuary
