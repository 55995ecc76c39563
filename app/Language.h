#pragma once

#include <QString>
#include <vector>

namespace tissuary {

struct Language {
    QString code;
    QString name; ///< In that language.
};

std::vector<Language> languages();

/// Installs the catalogues of that language, or with an empty code of the system's.
void installTranslations(const QString& code);

} // namespace tissuary
