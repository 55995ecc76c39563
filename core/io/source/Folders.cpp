#include "core/io/source/Folders.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/source/FileNames.h"
#include "core/io/source/Layouts.h"
#include "core/io/tables/TableKind.h"

#include "core/io/arrays/ZarrStore.h"
#include <QRegularExpression>
#include <algorithm>
#include <map>

namespace tissuary {
namespace {

using enum Layout::Holds;

constexpr int deepestSearch = 4;
constexpr int mostFoldersSearched = 5000;
constexpr int usualBinSizeUm = 8;
constexpr QLatin1StringView marketName(R"(.*\.mtx(\.gz)?)");

/// The paths whose file names match.
QStringList named(QStringList paths, const QString& pattern)
{
    paths.removeIf([&](const QString& path) { return !isNamed(QFileInfo(path).fileName(), pattern); });
    return paths;
}

QStringList withoutPackedCopies(QStringList paths)
{
    paths.removeIf([](const QString& path) { return path.endsWith(u".gz") && QFileInfo::exists(path.chopped(3)); });
    return paths;
}

InputError undecided(const QDir& folder, QStringList paths)
{
    for (QString& path : paths)
        path = folder.relativeFilePath(path);
    return {folder.path(), Tr::tr("The folder holds several files that could be the counts (%1). Open the one that "
                                  "you mean, or several together if they are samples.")
                               .arg(someOf(paths))};
}

/// Files of unknown naming could be versions of one data set, unless they bear GEO's sample numbers.
QStringList oneOrGeoSamples(const QDir& folder, const QStringList& paths)
{
    if (paths.size() < 2)
        return paths;
    QStringList samples = named(paths, R"(GSM\d+.*)");
    QStringList numbers = samples;
    numbers.replaceInStrings(QRegularExpression(R"(^.*/(\w{3}\d+)[^/]*$)"), "\\1");
    if (samples.isEmpty() || numbers.removeDuplicates() > 0)
        throw undecided(folder, paths);
    return samples;
}

/// The best matrix of each sample: filtered before raw, and HDF5 before text before an archive.
QStringList bestOfEachSample(const QDir& folder, const QStringList& matrices, Findings& findings)
{
    const auto rank = [](const QString& path) {
        const QString name = QFileInfo(namedPart(path)).fileName().toLower();
        return std::tuple(isRawMatrix(path), !name.contains(u"filtered"), name.contains(u"probe"),
                          isNamed(name, ".*" + archiveEnding), !name.contains(u".h5"));
    };
    std::map<QString, QStringList> bySample;
    for (const QString& path : withoutPackedCopies(matrices))
        bySample[samplePrefix(path)] << path;
    QStringList best;
    QStringList barcodeLists;
    for (const auto& [prefix, paths] : bySample) {
        best << std::ranges::min(paths, {}, rank);
        for (const QString& other : paths) {
            if (other != best.back())
                findings.passedOver.insert(best.back(),
                                           {namedPart(other), Tr::tr("It is another version of the same matrix.")});
        }
        // Beside a pipeline's own matrix, the others are its by-products.
        if (prefix.isEmpty())
            break;
        if (isNamed(best.back(), marketName))
            barcodeLists << findCompanion(best.back(), {"barcodes"});
    }
    barcodeLists.removeAll(QString());
    if (barcodeLists.removeDuplicates() > 0)
        throw undecided(folder, best);
    return best;
}

class Search {
public:
    Search(const OpenOptions& options, Findings& findings, Progress& progress)
        : m_options(&options), m_findings(&findings), m_progress(&progress)
    {
    }

    QStringList in(const QDir& folder, int depth)
    {
        m_progress->throwIfCancelled();
        if (depth > deepestSearch)
            return {};
        if (++m_searched > mostFoldersSearched)
            throw InputError(m_options->path, Tr::tr("The folder has too many others in it. Choose a sample's own."));
        if (isZarrStore(folder.path()))
            return {folder.path()};
        for (const QString& output : entriesLike(folder, namesOf(Output), QDir::Dirs)) {
            if (QStringList found = in(output, depth + 1); !found.isEmpty())
                return found;
        }
        if (QStringList found = ofAligner(folder, depth); !found.isEmpty())
            return found;
        if (const QStringList bins = entriesLike(folder, R"(square_\d+um)", QDir::Dirs); !bins.isEmpty())
            return in(chooseBins(folder, bins), depth + 1);
        if (const QStringList tables = entriesLike(folder, ".*" + namesOf(CellCounts)); !tables.isEmpty())
            return withoutPackedCopies(tables);
        if (const QStringList matrices = tenxMatrices(folder); !matrices.isEmpty())
            return bestOfEachSample(folder, matrices, *m_findings);
        QStringList files =
            withoutPackedCopies(entriesLike(folder, "(?!" + namesOf(NoCounts) + R"().*\.(h5|h5ad|h5mu|loom)(\.gz)?)"));
        if (files.isEmpty())
            files = countTables(folder);
        if (files.isEmpty())
            files = entriesLike(folder, R"(.*\.rds)");
        return files.isEmpty() ? below(folder, depth) : oneOrGeoSamples(folder, files);
    }

private:
    QStringList ofAligner(const QDir& folder, int depth)
    {
        // STARsolo counts the same cells in several ways.
        if (const QStringList ways = entriesLike(folder, namesOf(WayOfCounting), QDir::Dirs); !ways.isEmpty()) {
            if (ways.size() > 1)
                m_findings->notes << Tr::tr("Of STARsolo's ways to count, %1 was opened. For another, open its folder.")
                                         .arg(QFileInfo(ways.front()).fileName());
            return in(ways.front(), depth + 1);
        }
        for (const Layout& layout : layouts()) {
            if (const QStringList tables =
                    layout.holds == OneSample
                        ? entriesLike(folder, ".*" + QLatin1StringView(layout.name) + R"((\.gz)?)")
                        : QStringList();
                !tables.isEmpty())
                return withoutPackedCopies(tables);
        }
        return {};
    }

    QStringList below(const QDir& folder, int depth)
    {
        QStringList found;
        for (const QString& subfolder : entriesLike(folder, R"((?!(analysis|.*\.tissuary)$).*)", QDir::Dirs))
            found += in(subfolder, depth + 1);
        for (const QString& archive : entriesLike(folder, "(?!.*(spatial|analysis|images?)\\.).*" + archiveEnding)) {
            if (!folder.exists(stemOf(archive)))
                found << archive;
        }
        return found;
    }

    QStringList tenxMatrices(const QDir& folder)
    {
        QStringList found = marketFiles(folder);
        for (const QString& path :
             entriesLike(folder, "(?!" + namesOf(NoCounts) + R"().*\.h5(\.gz)?|.*)" + archiveEnding)) {
            if (hasMatrixName(path) || isNamed(QFileInfo(path).fileName(), R"(GSM\d.*\.h5(\.gz)?)"))
                found << path;
        }
        for (const QString& subfolder : entriesLike(folder, ".*", QDir::Dirs)) {
            if (hasMatrixName(subfolder))
                found += marketFiles(subfolder);
        }
        return found;
    }

    QStringList marketFiles(const QDir& folder)
    {
        const QStringList genomes = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        if (genomes.isEmpty() || !folder.dirName().contains(u"gene_bc_matrices"))
            return entriesLike(folder, marketName);
        OpenChoice choice{.setting = &OpenOptions::genome,
                          .label = Tr::tr("Genome"),
                          .help = Tr::tr("The cells were counted against each genome separately."),
                          .options = {},
                          .worthAsking = true};
        for (const QString& genome : genomes)
            choice.options.push_back({.value = genome, .label = genome});
        return entriesLike(folder.filePath(choose(folder, choice, m_options->genome)), marketName);
    }

    QString chooseBins(const QDir& folder, const QStringList& paths)
    {
        std::map<std::pair<int, int>, QString> byPreference;
        for (const QString& path : paths) {
            const int size = binSizeOf(QFileInfo(path).fileName());
            byPreference[{size < usualBinSizeUm ? 1 : 0, std::abs(size - usualBinSizeUm)}] = path;
        }
        OpenChoice choice{.setting = &OpenOptions::binSize,
                          .label = Tr::tr("Bin size"),
                          .help = Tr::tr("Smaller bins show more detail, but have fewer counts and need more memory."),
                          .options = {},
                          .worthAsking = true};
        QHash<QString, QString> pathOfSize;
        for (const auto& [preference, path] : byPreference) {
            const QString size = QString::number(binSizeOf(QFileInfo(path).fileName()));
            choice.options.push_back({.value = size, .label = Tr::tr("%1 µm").arg(size)});
            pathOfSize.insert(size, path);
        }
        if (const QString cells = parentOf(folder).filePath("segmented_outputs"); QFileInfo(cells).isDir()) {
            choice.options.push_back({.value = "cells", .label = Tr::tr("cells")});
            pathOfSize.insert("cells", cells);
        }
        static const QRegularExpression decoration(R"(^(square_)?0*|\s*.m$)");
        return pathOfSize.value(choose(folder, choice, m_options->binSize.toLower().remove(decoration)));
    }

    /// Records the choice, and returns the value that `wanted` names, or the first.
    QString choose(const QDir& folder, const OpenChoice& choice, const QString& wanted)
    {
        if (std::ranges::count(m_findings->choices, choice.setting, &OpenChoice::setting) == 0)
            m_findings->choices.push_back(choice);
        QStringList labels;
        for (const OpenChoice::Option& option : choice.options) {
            if (option.value.compare(wanted, Qt::CaseInsensitive) == 0)
                return option.value;
            labels << option.label;
        }
        if (!wanted.isEmpty()) {
            throw InputError(
                folder.path(),
                Tr::tr("%1 \"%2\" is not here. Choose one of: %3.").arg(choice.label, wanted, labels.join(", ")));
        }
        if (labels.size() > 1) {
            m_findings->notes << Tr::tr("%1: %2 was opened. Also here: %3.")
                                     .arg(choice.label, labels.front(), labels.mid(1).join(", "));
        }
        return choice.options.front().value;
    }

    QStringList countTables(const QDir& folder)
    {
        QStringList tables = withoutPackedCopies(entriesLike(folder, ".*" + tableEnding));
        tables.removeIf([&](const QString& path) {
            try {
                return kindOfTable(TableReader(path, *m_progress)) != Inspection::Kind::CountTable;
            } catch (const InputError&) {
                // A sample must not go missing unnoticed, but other files are none of the search's business.
                return !QFileInfo(path).fileName().startsWith(u"GSM");
            }
        });
        const QStringList plainlyNamed = named(tables, namesOf(PlainCounts));
        return plainlyNamed.size() == 1 ? plainlyNamed : tables;
    }

    const OpenOptions* m_options;
    Findings* m_findings;
    Progress* m_progress;
    int m_searched = 0;
};

} // namespace

Findings findMatrices(const QString& path, const OpenOptions& options, Progress& progress)
{
    const QFileInfo chosen(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (path.isEmpty() || !chosen.exists())
        throw InputError(path, Tr::tr("There is no such file or folder. Check the name."));
    Findings findings;
    if (!chosen.isDir()) {
        findings.paths << chosen.filePath();
        return findings;
    }
    Search search(options, findings, progress);
    findings.paths = search.in(chosen.fileName() == u"spatial" ? chosen.path() : chosen.filePath(), 0);
    findings.notes.removeDuplicates();
    if (findings.paths.isEmpty()) {
        throw InputError(path, Tr::tr("It holds no count matrix. Choose a folder that has "
                                      "filtered_feature_bc_matrix.h5 or matrix.mtx in it, or the file of the counts."));
    }
    return findings;
}

} // namespace tissuary
