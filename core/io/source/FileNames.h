#pragma once

#include <QDir>
#include <QRegularExpression>

// What instruments and repositories mean by the names of their files.
namespace tissuary {

/// Regular expressions for the ends of names.
constexpr QLatin1StringView archiveEnding(R"(\.(zip|tgz|tar(\.(gz|bz2|xz))?))");
constexpr QLatin1StringView tableEnding(R"(\.([ct]sv|txt|xlsx)(\.gz)?)");

QRegularExpression anyCase(const QString& pattern);
/// Whether the whole of `name` matches the regular expression, in any letter case.
bool isNamed(const QString& name, const QString& pattern);
/// The paths of the entries so named, by name.
QStringList entriesLike(const QDir& folder, const QString& pattern, QDir::Filters filters = QDir::Files);

QDir parentOf(const QDir& folder);
/// The name without the extensions that data files have: `a.1` for `a.1.csv.gz`.
QString stemOf(const QString& path);

/// Whether a file or folder is named as 10x Genomics' programs name a matrix.
bool hasMatrixName(const QString& path);
/// 8 for Visium HD's folder `square_008um`, and 0 for other names.
int binSizeOf(const QString& folderName);

/// The matrix itself, or the folder of a standard name in which it lies.
QString namedPart(const QString& matrixPath);
/// What stands before the standard part of the name: `GSM1_a` for `GSM1_a_matrix.mtx.gz`. It may be empty.
QString samplePrefix(const QString& matrixPath);
/// Whether the matrix has every barcode, not just those of cells or tissue.
bool isRawMatrix(const QString& matrixPath);
/// The name of the folder, or of the first above it that is not one of a pipeline's own, such as `outs`.
QString sampleNameOfFolder(const QDir& folder);

/// The name of a table of one sample, or of its folder where a tool gives every such table the same.
QString sampleNameOfTable(const QString& path);

/// The list called one of `names` that belongs to the matrix beside it; failing that, the only such list.
QString findCompanion(const QString& matrixPath, const QStringList& names);

} // namespace tissuary
