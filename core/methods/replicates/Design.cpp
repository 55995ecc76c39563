#include "core/methods/replicates/Design.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"
#include <map>

namespace tissuary {
namespace {

constexpr int mostReplicates = 1000;

/// The two sides within each unit.
struct Split {
    Split(const Column& units, const Sides& sides) : members(units.categories.size())
    {
        for (const int side : {0, 1}) {
            for (const int row : sides[side]) {
                if (units.codes[row] >= 0)
                    members[units.codes[row]][side].push_back(row);
                else
                    ++lost;
            }
        }
        for (const Sides& own : members) {
            both += !own[0].empty() && !own[1].empty() ? 1 : 0;
            onlyA += !own[0].empty() && own[1].empty() ? 1 : 0;
            onlyB += own[0].empty() && !own[1].empty() ? 1 : 0;
        }
    }
    int count() const { return both + onlyA + onlyB; }

    std::vector<Sides> members;
    int lost = 0;
    int both = 0;
    int onlyA = 0;
    int onlyB = 0;
};

} // namespace

int Design::blockCount() const
{
    return std::ranges::max_element(pools, {}, &Pool::block)->block + 1;
}

Sides Design::sides() const
{
    Sides sides;
    for (const Pool& pool : pools)
        std::ranges::copy(pool.observations, std::back_inserter(sides[pool.inA ? 0 : 1]));
    return sides;
}

QString Design::counted() const
{
    const auto inA = std::ranges::count(pools, true, &Pool::inA);
    const QString units =
        QStringList{Tr::tr("patients"), Tr::tr("samples"), Tr::tr("tiles of the tissue")}[static_cast<int>(unit)];
    if (paired)
        return Tr::tr("%1 %2, paired").arg(QString::number(inA), units);
    const QString counts =
        Tr::tr("%1 against %2 %3").arg(QString::number(inA), QString::number(std::ssize(pools) - inA), units);
    return blockCount() > 1 ? Tr::tr("%1, within %2 batches").arg(counts, QString::number(blockCount())) : counts;
}

const Column* replicateColumn(const Dataset& dataset, const QString& name)
{
    if (!name.isEmpty())
        return &columnNamed(dataset, name);
    const Column* patients = designColumn(dataset, DesignRole::Patient);
    return patients != nullptr ? patients : designColumn(dataset, DesignRole::Sample);
}

Parameter replicateParameter()
{
    return {.name = "replicate",
            .label = Tr::tr("Replicates"),
            .help = Tr::tr(
                "The labels that name what is counted once. Left unset, these are the patients, or else the samples."),
            .type = Parameter::Type::Column,
            .advanced = true};
}

Replicates::Replicates(const Dataset& dataset, const QString& chosen)
{
    const Column* patients = designColumn(dataset, DesignRole::Patient);
    const Column* first = replicateColumn(dataset, chosen);
    // In bulk data each observation is a sample, whatever file it came in.
    const bool ofBulk = dataset.kind() == DataKind::Bulk && chosen.isEmpty();
    const Column* samples = chosen.isEmpty() && !ofBulk ? designColumn(dataset, DesignRole::Sample) : nullptr;
    for (const Column* column : {ofBulk ? patients : first, samples != first ? samples : nullptr}) {
        if (column == nullptr)
            continue;
        Column units = groupsOf(*column);
        // A table may call the id of each cell its sample.
        const bool areIds = units.categories.size() == dataset.observationCount() && dataset.kind() != DataKind::Bulk;
        if (units.categories.size() > mostReplicates && !chosen.isEmpty())
            throw InputError(
                dataset.name,
                Tr::tr("The column \"%1\" has %2 values, and the limit for replicates is %3. "
                       "Choose the column that names the samples.")
                    .arg(units.name, QString::number(units.categories.size()), QString::number(mostReplicates)));
        if ((!areIds && units.categories.size() <= mostReplicates) || !chosen.isEmpty())
            m_levels.push_back({std::move(units), column == patients ? Design::Unit::Patients : Design::Unit::Samples});
    }
    if (ofBulk && dataset.observationCount() <= mostReplicates)
        m_levels.push_back(
            {Column::ofCategories("id", indices(dataset.observationCount()), dataset.ids), Design::Unit::Samples});
    if (patients != nullptr && !chosen.isEmpty())
        m_patients = groupsOf(*patients);
    if (const Column* batches = designColumn(dataset, DesignRole::Batch))
        m_batches = groupsOf(*batches);
}

std::optional<Design> Replicates::designOf(const Sides& sides, QStringList& warnings) const
{
    const auto level =
        std::ranges::find_if(m_levels, [&sides](const Level& each) { return Split(each.units, sides).count() > 1; });
    if (level == m_levels.end())
        return std::nullopt;
    const Split split(level->units, sides);
    const bool canBeUnpaired = std::min(split.onlyA, split.onlyB) >= 2;
    Design design{.unit = level->unit,
                  .paired = split.both >= 2 && (!canBeUnpaired || 2 * split.both >= split.onlyA + split.onlyB)};
    if (!design.paired && !canBeUnpaired)
        return std::nullopt;
    QStringList unused;
    for (int unit = 0; unit < std::ssize(split.members); ++unit) {
        const Sides& own = split.members[unit];
        const QString& name = level->units.categories[unit];
        const int block = design.paired ? static_cast<int>(design.pools.size() / 2) : 0;
        for (const int side : {0, 1}) {
            if (!own[side].empty() && design.paired != own[1 - side].empty())
                design.pools.push_back(
                    {.observations = own[side], .replicate = name, .inA = side == 0, .block = block});
            else if (!own[side].empty() && !unused.contains(name))
                unused << name;
        }
    }
    if (split.lost > 0)
        warnings << Tr::tr("Spots or cells with no value in \"%1\" were left out: %2.")
                        .arg(level->units.name, QString::number(split.lost));
    if (!unused.isEmpty()) {
        warnings << (design.paired
                         ? Tr::tr("The test is paired, so replicates with only one of the groups were left out: %1.")
                         : Tr::tr("The test is not paired, so replicates with both groups were left out: %1."))
                        .arg(someOf(unused));
    }
    if (level != m_levels.begin())
        warnings << Tr::tr("All are of one patient, so the test counts samples, and says nothing of other patients.");
    if (m_patients && level->unit != Design::Unit::Patients && Split(*m_patients, sides).count() > 1 &&
        Split(*m_patients, sides).count() < split.count())
        warnings
            << Tr::tr(
                   "\"%1\" counts some patients several times, so P is too small. Leave the replicates unset to count each once.")
                   .arg(level->units.name);
    blockByBatch(design, warnings);
    return design;
}

void Replicates::blockByBatch(Design& design, QStringList& warnings) const
{
    if (!m_batches)
        return;
    const Split batches(*m_batches, design.sides());
    if (batches.both == 0 && batches.count() > 1) {
        warnings
            << Tr::tr(
                   "No batch of \"%1\" holds both groups, so a difference between the groups cannot be told from one between batches.")
                   .arg(m_batches->name);
        return;
    }
    Design blocked = design;
    std::map<int, int> blocks;
    for (Pool& pool : blocked.pools) {
        const int batch = m_batches->codes[pool.observations.front()];
        if (design.paired ||
            !std::ranges::all_of(pool.observations, [&](int row) { return m_batches->codes[row] == batch; }))
            return;
        pool.block = blocks.try_emplace(batch, static_cast<int>(blocks.size())).first->second;
    }
    if (blocked.degrees() > 0 && batches.both > 0)
        design = std::move(blocked);
}

bool Replicates::arePatientsTooFew(const Sides& sides) const
{
    if (m_levels.empty() || m_levels.front().unit != Design::Unit::Patients)
        return false;
    const Split split(m_levels.front().units, sides);
    return split.onlyA > 0 && split.onlyB > 0;
}

QString Replicates::shortage(const Sides& sides, const QString& nameOfA, const QString& nameOfB) const
{
    if (m_levels.empty())
        return Tr::tr(
            "The data name no patients or samples. Open several samples together, or choose the column of the replicates.");
    const Split split(m_levels.front().units, sides);
    return Tr::
        tr("There are too few replicates in \"%1\" (with both groups: %2; with only %3: %4; with only %5: %6). A test needs two with both, or two with each.")
            .arg(m_levels.front().units.name, QString::number(split.both), nameOfA, QString::number(split.onlyA),
                 nameOfB, QString::number(split.onlyB));
}

std::vector<Pool> Replicates::poolsOf(const std::vector<int>& observations) const
{
    std::vector<Pool> pools;
    if (m_levels.empty())
        return pools;
    const Split split(m_levels.front().units, {observations, {}});
    for (int unit = 0; unit < std::ssize(split.members); ++unit) {
        if (!split.members[unit][0].empty())
            pools.push_back(
                {.observations = split.members[unit][0], .replicate = m_levels.front().units.categories[unit]});
    }
    return pools;
}

} // namespace tissuary
