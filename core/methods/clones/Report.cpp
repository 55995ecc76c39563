#include "core/methods/clones/Report.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/data/pieces/GenomeMap.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

#include <numbers>

using namespace Qt::StringLiterals;

namespace tissuary::clones {
namespace {

constexpr int genesPerColumn = 15;
constexpr std::size_t mostRows = 500;
/// One copy in two is 0.58 or -1, which normal RNA, noise and dosage compensation shrink. In spots all
/// changes are diluted alike, and less will do.
constexpr float leastChange = 0.15F;

/// Rows of the map that belong together, or several such.
struct Block {
    Eigen::ArrayXf profile;
    float size = 0;
    int call = 0;
    std::vector<std::vector<int>> rows{}; ///< Of observations.
    std::vector<Eigen::ArrayXf> ratios{}; ///< For each row.
    std::vector<float> tree{};
    float height = 0;
    float stem = 0; ///< The row at which it hangs in the tree.

    void append(Block other, float joinedAt)
    {
        const auto shift = static_cast<float>(rows.size());
        for (std::size_t at = 1; at < other.tree.size(); at += 2)
            other.tree[at] += shift;
        other.stem += shift;
        joinedAt = std::max({joinedAt, height, other.height});
        tree.insert(tree.end(), other.tree.begin(), other.tree.end());
        tree.insert(tree.end(), {height, stem, joinedAt, stem, joinedAt, stem, joinedAt, other.stem, joinedAt,
                                 other.stem, other.height, other.stem});
        profile = ((size * profile) + (other.size * other.profile)) / (size + other.size);
        size += other.size;
        std::ranges::move(other.rows, std::back_inserter(rows));
        std::ranges::move(other.ratios, std::back_inserter(ratios));
        height = joinedAt;
        stem = (stem + other.stem) / 2;
    }
};

/// Joins the nearest two, first within each call.
Block treeOf(std::vector<Block> blocks)
{
    while (blocks.size() > 1) {
        std::tuple<bool, float, std::size_t, std::size_t> nearest(true, HUGE_VALF, 0, 1);
        for (std::size_t first = 0; first < blocks.size(); ++first) {
            for (std::size_t second = first + 1; second < blocks.size(); ++second)
                nearest =
                    std::min(nearest, {blocks[first].call != blocks[second].call,
                                       std::sqrt((blocks[first].profile - blocks[second].profile).square().mean()),
                                       first, second});
        }
        const auto [across, distance, first, second] = nearest;
        blocks[first].append(std::move(blocks[second]), distance);
        blocks.erase(blocks.begin() + static_cast<std::ptrdiff_t>(second));
    }
    return blocks.front();
}

class Reporter {
public:
    Reporter(const Dataset& dataset, const Genome& genome, const std::vector<Tumour>& tumours)
        : m_genome(genome), m_several(tumours.size() > 1), m_cellsPerRow(1 + (dataset.observationCount() / mostRows)),
          m_scores(Eigen::VectorXf::Constant(dataset.observationCount(), NAN)),
          m_calls(Column::ofCategories("call", std::vector(dataset.observationCount(), -1), {Tr::tr("Not aneuploid")}))
    {
        for (int gene = 0; gene < genome.size(); ++gene) {
            if (gene == 0 || gene - m_columns.back() >= genesPerColumn ||
                genome.chromosomes()[gene] != genome.chromosomes()[gene - 1])
                m_columns.push_back(gene);
        }
    }

    void add(const Tumour& tumour)
    {
        if (tumour.verdict == Tumour::Verdict::NoNormalCells)
            return;
        const auto first = static_cast<int>(m_calls.categories.size());
        const int count = std::ranges::max(tumour.clones) + 1;
        for (int clone = 1; clone <= count; ++clone)
            m_calls.categories << (m_several ? Tr::tr("%1, clone %2").arg(tumour.name).arg(clone)
                                             : Tr::tr("Clone %1").arg(clone));
        std::map<std::pair<int, int>, std::vector<int>> blocks;
        for (int cell = 0; cell < std::ssize(tumour.cells); ++cell) {
            // Normal cells may be borrowed from a patient who has been reported.
            if (m_calls.codes[tumour.cells[cell]] >= 0)
                continue;
            const int call = m_calls.codes.edit()[tumour.cells[cell]] =
                tumour.clones[cell] < 0 ? 0 : first + tumour.clones[cell];
            m_scores[tumour.cells[cell]] = tumour.scores.size() > 0 ? tumour.scores[cell] : 0;
            blocks[{call, m_several ? 0 : tumour.groups[cell]}].push_back(cell);
        }
        const Eigen::ArrayXf normal = tumour.sumOf(tumour.normal);
        for (const auto& [key, cells] : blocks)
            m_blocks.push_back(blockOf(tumour, key.first, cells, normal));
        for (int clone = 0; clone < count; ++clone)
            addArms(m_calls.categories[first + clone], tumour, membersOf(tumour.clones, count)[clone], normal);
    }

    void finish(Result& result)
    {
        Column clones = Column::ofCategories("clone", m_calls.codes, m_calls.categories.mid(1));
        std::vector<bool> aneuploid;
        for (int& code : clones.codes.edit())
            aneuploid.push_back((code = std::max(code - 1, -1)) >= 0);
        const auto add = [&result](const QString& name, const QString& title, Piece::Kind kind, const Table& table) {
            result.pieces.push_back({.name = name, .title = title, .kind = kind, .table = table});
        };
        add("clones", Tr::tr("Clones"), Piece::Kind::Columns,
            {{columnOf("score", m_scores), Column::ofFlags("aneuploid", aneuploid), clones}});
        if (m_blocks.empty())
            return;
        m_calls.colours.assign(1, 0xffb4b8bd);
        constexpr std::array<std::uint32_t, 8> colours{0xffd55e00, 0xff0072b2, 0xff009e73, 0xffcc79a7,
                                                       0xffe69f00, 0xff56b4e9, 0xff7b3294, 0xff8c6d31};
        while (std::ssize(m_calls.colours) < m_calls.categories.size())
            m_calls.colours.push_back(colours[(m_calls.colours.size() - 1) % colours.size()]);
        add(result.layout.values = "calls", Tr::tr("By copy number"), Piece::Kind::Columns, {{m_calls}});
        if (!m_arms.empty()) {
            add("arms", Tr::tr("Each arm of each clone"), Piece::Kind::Table, joinedRows(m_arms));
            add(result.layout.table = "clone_changes", Tr::tr("Gains and losses of each clone"), Piece::Kind::Table,
                joinedRows(m_changes));
        }
        const Block all = treeOf(std::move(m_blocks));
        GenomeMap map{
            .chromosomes = {}, .ratios = {}, .rows = std::vector<float>(m_scores.size(), -1), .tree = all.tree};
        for (const int gene : m_columns)
            map.chromosomes << m_genome.chromosomes()[gene];
        for (std::size_t row = 0; row < all.rows.size(); ++row) {
            map.ratios.insert(map.ratios.end(), all.ratios[row].begin(), all.ratios[row].end());
            for (const int observation : all.rows[row])
                map.rows[observation] = static_cast<float>(row);
        }
        for (std::size_t at = 0; at < map.tree.size(); at += 2)
            map.tree[at] /= std::max(all.height, 1e-9F);
        result.pieces.push_back(map.piece(Tr::tr("Copy number")));
        result.layout.genome = result.pieces.back().name;
    }

private:
    Block blockOf(const Tumour& tumour, int call, std::vector<int> cells, const Eigen::ArrayXf& normal) const
    {
        const auto profileOf = [&](const std::vector<int>& some) -> Eigen::ArrayXf {
            return m_genome.smoothed(m_genome.contrast(tumour.sumOf(some), normal))(m_columns);
        };
        Block block{.profile = profileOf(cells), .size = static_cast<float>(cells.size()), .call = call};
        std::ranges::stable_sort(cells, {}, [&](int cell) { return m_scores[tumour.cells[cell]]; });
        const std::size_t count = std::max<std::size_t>(1, cells.size() / m_cellsPerRow);
        for (std::size_t row = 0; row < count; ++row) {
            const std::vector<int> some(cells.begin() + static_cast<std::ptrdiff_t>(row * cells.size() / count),
                                        cells.begin() + static_cast<std::ptrdiff_t>((row + 1) * cells.size() / count));
            block.ratios.push_back(profileOf(some));
            block.rows.push_back(picked(tumour.cells, some));
        }
        block.stem = static_cast<float>(count) / 2;
        return block;
    }

    void addArms(const QString& name, const Tumour& tumour, const std::vector<int>& cells, const Eigen::ArrayXf& normal)
    {
        const Contrast contrast = m_genome.contrast(tumour.sumOf(cells), normal);
        const QStringList& arms = m_genome.arms();
        Table table{{Column::ofTexts("clone", {}), Column::ofTexts("arm", {}), Column::ofNumbers("log2_ratio", {}),
                     Column::ofTexts("change", {})}};
        std::array<QStringList, 2> changed;
        for (int first = 0, size = 0; first < arms.size(); first += size) {
            size = static_cast<int>(arms.lastIndexOf(arms[first])) - first + 1;
            if (size < 20)
                continue;
            const Eigen::ArrayXf weights =
                contrast.weights.segment(first, size) / contrast.weights.segment(first, size).sum();
            const float mean = (weights * contrast.ratios.segment(first, size)).sum();
            const float error = std::sqrt((weights * (contrast.ratios.segment(first, size) - mean)).square().sum());
            const bool clear =
                std::abs(mean) > std::max(std::min(leastChange, static_cast<float>(contrast.amplitude)), 3 * error);
            if (clear)
                changed[mean > 0 ? 0 : 1] << arms[first];
            table.columns[0].texts << name;
            table.columns[1].texts << arms[first];
            table.columns[2].numbers.push_back(mean);
            table.columns[3].texts << (clear ? QString(mean > 0 ? u"gain"_s : u"loss"_s) : QString());
        }
        m_arms.push_back(table);
        m_changes.push_back(
            {{Column::ofTexts("clone", {name}), Column::ofNumbers("count", {static_cast<double>(cells.size())}),
              Column::ofTexts("gains", {changed[0].join(u' ')}), Column::ofTexts("losses", {changed[1].join(u' ')}),
              Column::ofNumbers("z", {contrast.z})}});
    }

    const Genome& m_genome;
    bool m_several;
    std::size_t m_cellsPerRow;
    Eigen::VectorXf m_scores;
    Column m_calls;
    std::vector<int> m_columns; ///< The gene at which each begins.
    std::vector<Block> m_blocks;
    std::vector<Table> m_arms;
    std::vector<Table> m_changes;
};

/// The labels with the aneuploid cells named malignant, and the share of those in each label.
void addLabels(Result& result, Column labels)
{
    const Column aneuploid = result.piece("clones").table.column("aneuploid");
    const auto members = membersOf(labels.codes, static_cast<int>(labels.categories.size()));
    const auto shareOf = [&](const std::vector<int>& cells) {
        return Eigen::ArrayXd::Map(aneuploid.numbers.data(), aneuploid.size())(cells).sum() /
               static_cast<double>(cells.size());
    };
    result.pieces.push_back(
        {.name = "by_label",
         .title = Tr::tr("Aneuploid share of each label"),
         .table = {{Column::ofTexts("label", labels.categories), columnOf("count", members, &std::vector<int>::size),
                    columnOf("share", members, shareOf)}}});
    if (!labels.categories.contains(Tr::tr("Malignant")))
        labels.categories << Tr::tr("Malignant");
    for (int cell = 0; cell < labels.size(); ++cell) {
        if (aneuploid.numbers[cell] > 0)
            labels.codes.edit()[cell] = static_cast<int>(labels.categories.indexOf(Tr::tr("Malignant")));
    }
    result.pieces.push_back({.name = "labels",
                             .title = Tr::tr("Types with malignant cells"),
                             .kind = Piece::Kind::Columns,
                             .table = {{rowsOf(Column::ofCategories("with_malignant", labels.codes, labels.categories),
                                               indices(labels.size()))}}});
}

} // namespace

Result report(const AnalysisInput& input, const Genome& genome, const std::vector<Tumour>& tumours)
{
    const Dataset& dataset = *input.dataset;
    Result result;
    result.title = Tr::tr("Copy number and clones");
    Reporter reporter(dataset, genome, tumours);
    for (const Tumour& tumour : tumours)
        reporter.add(tumour);
    reporter.finish(result);
    if (input.values.contains("label"))
        addLabels(result, groupsOf(columnNamed(dataset, input.values["label"].toString())));

    const auto those = [&tumours](Tumour::Verdict verdict) {
        QStringList names;
        for (const Tumour& tumour : tumours)
            names << (tumour.verdict == verdict ? QStringList(tumour.name) : QStringList());
        return names;
    };
    const Column& calls = result.piece("clones").table.column("aneuploid");
    const QStringList lacking = those(Tumour::Verdict::NoNormalCells);
    if (!lacking.isEmpty())
        result.warnings
            << Tr::tr(
                   "%1: there are no immune or stromal cells to compare with, so nothing is called. If you know normal cells, name them.")
                   .arg(someOf(lacking));
    if (!those(Tumour::Verdict::Aneuploid).isEmpty()) {
        result.finding = Tr::tr("Aneuploid: %L1 of %L2. Clones: %3.")
                             .arg(std::ranges::count(calls.numbers, 1))
                             .arg(calls.size())
                             .arg(result.piece("clones").table.column("clone").categories.size());
        if (const QStringList clear = those(Tumour::Verdict::NoEvidence); !clear.isEmpty())
            result.warnings << Tr::tr("No evidence of aneuploidy in: %1.").arg(someOf(clear));
    } else {
        result.finding = lacking.size() == std::ssize(tumours)
                             ? Tr::tr("There are no normal cells to compare with, and so no evidence of aneuploidy.")
                             : Tr::tr("No evidence of aneuploidy.");
    }
    return result;
}

} // namespace tissuary::clones
