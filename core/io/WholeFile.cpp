#include "core/io/WholeFile.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include <QSaveFile>

namespace tissuary {

void writeFile(const QString& path, const QByteArray& content, const QString& shownPath)
{
    QSaveFile file(path);
    // Qt's commit does not notice that its last write failed.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        throw InputError(shownPath.isEmpty() ? path : shownPath,
                         Tr::tr("The file cannot be written (%1). Free some space, or choose another folder.")
                             .arg(file.errorString()));
}

} // namespace tissuary
