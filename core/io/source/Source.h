#pragma once

#include <QStringList>

namespace tissuary {

/// A file of this name marks the folder that holds it as simulated.
constexpr QLatin1StringView simulationLabel("SIMULATED.txt");

/// The files behind a path that the user chose. A part that is absent has an empty path.
struct Source {
    enum class Format : std::uint8_t { TenxHdf5, MatrixMarket, Table };

    Format format = Format::Table;
    QString name; ///< The sample's.
    QString matrixPath;
    bool includesBackground = false; ///< A raw matrix, with the spots beside the tissue.

    bool simulated = false;

    QString positionsPath;
    QString scaleFactorsPath;
    QString hiresImagePath;
    QString lowresImagePath;
    QStringList notes;
};

/// Finds the matrix in or around `path`, and tells its format by its content. Throws InputError.
Source recognise(const QString& path);

/// What comes before the standard name of a matrix: `GSM1_` for `GSM1_matrix.mtx.gz`.
QString samplePrefix(const QString& matrixPath);

/// The file beside a matrix that has its prefix and then one of `names`; failing that, the only one with such a name.
QString findCompanion(const QString& matrixPath, const QStringList& names);

} // namespace tissuary
