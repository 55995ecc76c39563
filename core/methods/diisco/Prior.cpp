#include "core/methods/diisco/Prior.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/PriorReader.h"
#include "core/numerics/Statistics.h"
#include <QRegularExpression>
#include <array>

namespace tissuary::diisco {
namespace {

/// The type of that name; failing that, the only one that differs just in letter case, spaces and punctuation; or -1.
int typeNamed(const QString& name, const QStringList& types)
{
    static const QRegularExpression filler(R"([\s_./]+|-(?=\w))");
    const auto keyOf = [](QString text) { return text.remove(filler).toCaseFolded(); };
    if (const qsizetype exact = types.indexOf(name.trimmed()); exact >= 0)
        return static_cast<int>(exact);
    QStringList keys(types.size());
    std::ranges::transform(types, keys.begin(), keyOf);
    return keys.count(keyOf(name)) == 1 ? static_cast<int>(keys.indexOf(keyOf(name))) : -1;
}

} // namespace

Eigen::MatrixXd priorInFile(const QString& path, const QStringList& types, QStringList& warnings, Progress& progress)
{
    const Table entries = readPrior(path, progress);
    Eigen::MatrixXd prior = Eigen::MatrixXd::Zero(types.size(), types.size());
    std::array<QStringList, 2> lacking{types, types};
    std::array<QStringList, 2> foreign;
    for (int row = 0; row < entries.rowCount(); ++row) {
        std::array<int, 2> ends{};
        for (std::size_t end = 0; end < ends.size(); ++end) {
            ends[end] = typeNamed(entries.columns[end].text(row), types);
            if (ends[end] >= 0)
                lacking[end].removeOne(types[ends[end]]);
            else if (!foreign[end].contains(entries.columns[end].text(row)))
                foreign[end] << entries.columns[end].text(row);
        }
        if (ends[0] >= 0 && ends[1] >= 0)
            prior(ends[1], ends[0]) = entries.column("weight").numbers[row];
    }
    QStringList unnamed = lacking[0];
    unnamed.removeIf([&lacking](const QString& type) { return !lacking[1].contains(type); });
    // A misspelt row would otherwise pass for a type that the data lack, and its edges would be lost.
    for (std::size_t end = 0; end < lacking.size(); ++end) {
        if (!lacking[end].isEmpty() && (!foreign[end].isEmpty() || unnamed == types))
            throw InputError(
                path,
                Tr::tr("The prior names %1, but the data have %2. Give the types the same names in both.")
                    .arg(foreign[end].isEmpty() ? Tr::tr("no type") : someOf(foreign[end]), someOf(lacking[end])));
    }
    QStringList unknown = foreign[0] + foreign[1];
    unknown.removeDuplicates();
    if (!unnamed.isEmpty())
        warnings << Tr::tr("The prior does not name these types, so they have no edges: %1.").arg(someOf(unnamed));
    if (!unknown.isEmpty())
        warnings << Tr::tr("These types of the prior are not in the data: %1.").arg(someOf(unknown));
    return prior;
}

double usualThreshold(const Eigen::MatrixXd& scores)
{
    std::vector<double> positive(scores.data(), scores.data() + scores.size());
    std::erase(positive, 0.0);
    return median(positive);
}

Eigen::MatrixXd priorOf(const Eigen::MatrixXd& scores, std::optional<double> threshold, const QStringList& edits,
                        const QStringList& types)
{
    Eigen::MatrixXd prior = scores;
    if (threshold || scores.maxCoeff() > 1)
        prior =
            (scores.array() > 0 && scores.array() >= threshold.value_or(usualThreshold(scores)) - 1e-9).cast<double>();
    for (const QString& edit : edits) {
        const QString ends = edit.section(u'=', 0, -2);
        bool ok = false;
        const double weight = edit.section(u'=', -1).toDouble(&ok);
        // A name may hold the arrow's sign itself.
        qsizetype cut = ends.indexOf(u'>');
        while (cut >= 0 && (typeNamed(ends.left(cut), types) < 0 || typeNamed(ends.mid(cut + 1), types) < 0))
            cut = ends.indexOf(u'>', cut + 1);
        if (cut < 0 || !ok || !(weight >= 0) || weight > 1)
            throw InputError(Tr::tr("\"%1\" is not an edge. Write SOURCE>TARGET=1 or =0, with two of these: %2.")
                                 .arg(edit, someOf(types)));
        prior(typeNamed(ends.mid(cut + 1), types), typeNamed(ends.left(cut), types)) = weight;
    }
    return prior;
}

Table tableOfPrior(const Eigen::MatrixXd& prior, const QStringList& types)
{
    Table table{{Column::ofTexts("target", types)}};
    for (int source = 0; source < types.size(); ++source)
        table.columns.push_back(Column::ofNumbers(types[source], {prior.col(source).begin(), prior.col(source).end()}));
    return table;
}

} // namespace tissuary::diisco
