#pragma once

#include "tests/support/Scratch.h"

#include <vector>

namespace tissuary::testing {

struct Entry {
    QString name;
    QByteArray content{};
    QString linkTarget{};
};

enum class Packing : std::uint8_t { Tar, Zip };

QByteArray packed(Packing packing, const std::vector<Entry>& entries);

/// The files in and below a folder of `scratch`, named from there.
std::vector<Entry> entriesOf(const Scratch& scratch, const QString& folder);

/// An .xlsx file with an empty sheet, and then one with these `<row>` elements. Style 1 is a date.
QByteArray workbookWith(const QString& rows, const QStringList& sharedStrings = {});
/// Comma-separated text without quotes, as Excel would save it.
QByteArray workbookOf(const QString& csv);

} // namespace tissuary::testing
