#pragma once

#include "core/io/Counts.h"
#include "core/io/genome/Intervals.h"
#include <map>

namespace tissuary {

/// Both of its ends are insertions of Tn5.
struct Fragment {
    static constexpr int longest = 1023;

    std::int32_t start = 0;
    std::uint32_t cell : 22 = 0;
    std::uint32_t length : 10 = 0;

    int end() const { return start + static_cast<int>(length); }
};

/// By `contigKey`, each in the order of their starts.
using FragmentsByContig = std::map<QString, std::vector<Fragment>>;

struct Fragments {
    FragmentsByContig contigs;
    QMap<QString, QString> names; ///< Of the contigs, as the file has them.
    QStringList barcodes;         ///< For each Fragment::cell. Fragments with none have an empty one.
    QStringList notes;
};

/// Whether a file that begins so has a fragment on each line.
bool beginsWithFragments(const QByteArray& start);

/// Advances the current stage. With a `stretch`, it has at least the fragments that touch it, and is quick if an index
/// lies beside the file. Throws InputError or Cancelled.
Fragments readFragments(const QString& path, Progress& progress, const std::optional<Interval>& stretch = {});

/// The barcodes that have enough fragments to be cells, with their fragments on each chromosome, or else in each of the
/// most used tiles of `tileSize` bases. With no cells, all is one sample.
Counts countFragments(const Fragments& fragments, int tileSize = 0);

} // namespace tissuary
