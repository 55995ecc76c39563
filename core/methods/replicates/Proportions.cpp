#include "core/methods/replicates/Proportions.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/replicates/LinearTest.h"
#include "core/numerics/Statistics.h"

namespace tissuary {

Arms::Arms(const AnalysisInput& input)
{
    const Dataset& dataset = *input.dataset;
    const Column groups = groupsOf(columnNamed(dataset, input.values["by"].toString()));
    const int a = groupNamed(dataset, groups, input.values["a"].toString());
    const int b = input.values.contains("b") ? groupNamed(dataset, groups, input.values["b"].toString()) : -1;
    if (a == b)
        throw InputError(Tr::tr("Both groups are \"%1\". Choose two different ones.").arg(groups.categories[a]));
    const int other = b < 0 && groups.categories.size() == 2 ? 1 - a : b;
    names = {groups.categories[a], groups.categories.value(other, Tr::tr("the rest"))};
    for (int row = 0; row < groups.size(); ++row) {
        if (const int code = groups.codes[row]; code == a || (b >= 0 ? code == b : code >= 0))
            sides[code == a ? 0 : 1].push_back(row);
    }
}

std::vector<Parameter> armParameters()
{
    using Type = Parameter::Type;
    return {{.name = "by",
             .label = Tr::tr("Group samples by"),
             .help = Tr::tr("A label of whole samples, such as a treatment."),
             .type = Type::Column,
             .required = true,
             .usual = Parameter::Usual::AlwaysConditions},
            {.name = "a",
             .label = Tr::tr("Group"),
             .help = Tr::tr("What is more common here gets a positive difference."),
             .type = Type::Level,
             .required = true,
             .levelOf = {"by"}},
            {.name = "b",
             .label = Tr::tr("Against"),
             .help = Tr::tr("The group to compare with. Left unset, it is all the others."),
             .type = Type::Level,
             .unsetLabel = Tr::tr("All the rest"),
             .levelOf = {"by"}},
            replicateParameter()};
}

QString proportionsCitation()
{
    return Tr::tr(
        "P is two-sided, and adjusted by Benjamini and Hochberg's method. It follows propeller (Phipson et al., Bioinformatics 38, 4720, 2022).");
}

Tab proportionsTab(const QString& id, const QString& of)
{
    return {.id = id,
            .title = Tr::tr("Proportions"),
            .layout = across({view("composition", {{"of", of}, {"by", "replicates"}, {"within", "arms"}}),
                              down({view("replicates"), view("table")}, {6000, 4000})},
                             {4200, 5800})};
}

Composition Composition::of(const Column& labels)
{
    return {.types = labels.categories,
            .add = [codes = labels.codes](int observation, Eigen::Ref<Eigen::ArrayXd> sums) {
                if (codes[observation] >= 0)
                    ++sums[codes[observation]];
                return codes[observation] >= 0;
            }};
}

Proportions::Proportions(const AnalysisInput& input, const Composition& composition, QStringList& warnings)
{
    const auto typeCount = composition.types.size();
    Arms arms(input);
    Eigen::ArrayXd all = Eigen::ArrayXd::Zero(typeCount);
    for (std::vector<int>& side : arms.sides)
        std::erase_if(side, [&](int observation) { return !composition.add(observation, all); });
    const Replicates replicates(*input.dataset, input.values["replicate"].toString());
    const std::optional<Design> design = replicates.designOf(arms.sides, warnings);
    if (!design)
        throw InputError(input.dataset->name, replicates.shortage(arms.sides, arms.names[0], arms.names[1]));
    const std::vector<Pool>& pools = design->pools;
    Eigen::ArrayXXd counts = Eigen::ArrayXXd::Zero(typeCount, std::ssize(pools));
    Eigen::ArrayXd cells(counts.cols());
    Eigen::ArrayXd inA(counts.cols());
    for (int pool = 0; pool < counts.cols(); ++pool) {
        for (const int observation : pools[pool].observations)
            composition.add(observation, counts.col(pool));
        cells[pool] = static_cast<double>(pools[pool].observations.size());
        inA[pool] = pools[pool].inA ? 1 : 0;
    }
    const Eigen::ArrayXXd parts = (counts.rowwise() / cells.transpose()).min(1);
    // Half a cell of the average pool, so that an absent type is equally rare in large pools and small.
    const double floor = 0.5 / cells.mean();
    const Eigen::ArrayXd usual = parts.rowwise().mean();
    // Replicates that agree exactly are still no surer than their cells can tell.
    const Eigen::ArrayXd sampling =
        usual * (1 - usual) * cells.inverse().mean() / ((usual + floor) * (1 - usual + floor)).square();
    const std::vector<Contrast> contrasts =
        linearTest(((parts + floor) / (1 - parts + floor)).log(), *design, false, sampling.max(1e-12));

    const Eigen::ArrayXd ofA = (parts.matrix() * inA.matrix()).array() / inA.sum();
    const Eigen::ArrayXd ofB = (parts.matrix() * (1 - inA).matrix()).array() / (1 - inA).sum();
    order = indices(static_cast<int>(typeCount));
    std::ranges::stable_sort(order, std::greater(), [&contrasts](int type) { return std::abs(contrasts[type].z); });
    const Column p = columnOf("p", order, [&contrasts](int type) { return twoSidedP(contrasts[type].z); });
    tests = {{columnOf("type", order, [&](int type) { return composition.types[type]; }),
              columnOf("log2_ratio", order,
                       [&](int type) { return std::log2((ofA[type] + (floor / 4)) / (ofB[type] + (floor / 4))); }),
              p, Column::ofNumbers("p_adjusted", adjustedP(p.numbers)),
              columnOf("share_a", order, [&](int type) { return ofA[type]; }),
              columnOf("share_b", order, [&](int type) { return ofB[type]; }),
              columnOf("difference", order, [&](int type) { return ofA[type] - ofB[type]; }),
              columnOf("t", order, [&](int type) { return contrasts[type].t; })}};

    const std::vector<int> places = indices(static_cast<int>(parts.size()));
    const auto poolOf = [&](int place) -> const Pool& { return pools[place % pools.size()]; };
    shares = {{columnOf("sample", places, [&](int place) { return poolOf(place).replicate; }),
               columnOf("group", places, [&](int place) { return arms.names[poolOf(place).inA ? 0 : 1]; }),
               columnOf("cells", places, [&](int place) { return cells[place % cells.size()]; }),
               columnOf("type", places, [&](int place) { return composition.types[place / cells.size()]; }),
               columnOf("share", places, [&](int place) { return parts(place / cells.size(), place % cells.size()); }),
               columnOf("in_a", places, [&](int place) { return inA[place % cells.size()]; })}};
    title = Tr::tr("%1 against %2").arg(arms.names[0], arms.names[1]);
    method = Tr::tr("Moderated t test of the logits of the shares in %1").arg(design->counted());
}

} // namespace tissuary
