#pragma once

#include <QStringList>
#include <cstdint>
#include <vector>

namespace tissuary::testing {

/// A measurement beside the bound that it has to keep.
struct Figure {
    enum class Bound : std::uint8_t { None, AtLeast, AtMost };

    QString name;
    double value = 0;
    Bound bound = Bound::None;
    double limit = 0;

    bool met() const { return bound == Bound::None || (bound == Bound::AtLeast ? value >= limit : value <= limit); }
    QString text() const;
};

/// The cases in which real data are scored against their truth.
QStringList accuracyCases();
/// More of those, which take too long for the tests.
QStringList longAccuracyCases();

/// Reads the case's data, deconvolves them with default settings, and scores the result.
std::vector<Figure> measureAccuracy(const QString& name, int threads);

} // namespace tissuary::testing
