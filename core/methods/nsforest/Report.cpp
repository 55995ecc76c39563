#include "core/methods/nsforest/Report.h"

#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

namespace tissuary::nsforest {
namespace {

constexpr int referenceCells = 200;

class Report {
public:
    Report(const ClusteredCells& study, const Search& search, const std::vector<Outcome>& outcomes)
        : m_study(study), m_centres(search.centres()), m_outcomes(outcomes)
    {
    }

    Table markers() const
    {
        const double beta = m_study.options.beta;
        const auto joined = [](const QString& separator, const auto& textOf) {
            return [=](const Outcome& outcome) {
                QStringList texts;
                std::ranges::transform(outcome.finding.rule, std::back_inserter(texts), textOf);
                return texts.join(separator);
            };
        };
        const auto definition = joined(Tr::tr(" and "), [this](const Term& term) {
            return term.negative
                       ? Tr::tr("no %1").arg(geneName(term.gene))
                       : Tr::tr("%1 above %2").arg(geneName(term.gene), QString::number(term.threshold, 'g', 3));
        });
        return {{columnOf("cluster", m_outcomes, [this](const Outcome& each) { return nameOf(each.cluster); }),
                 columnOf("markers", m_outcomes,
                          joined(";",
                                 [this](const Term& term) {
                                     return (term.negative ? QString("not ") : QString()) + geneName(term.gene);
                                 })),
                 columnOf("thresholds", m_outcomes,
                          joined(";", [](const Term& term) { return QString::number(term.threshold, 'g', 9); })),
                 columnOf("f_score", m_outcomes, [beta](const Outcome& each) { return each.own.f(beta); }),
                 columnOf("f_held_out", m_outcomes, [beta](const Outcome& each) { return each.heldOut.f(beta); }),
                 columnOf("precision", m_outcomes, [](const Outcome& each) { return each.own.precision(); }),
                 columnOf("recall", m_outcomes, [](const Outcome& each) { return each.own.recall(); }),
                 columnOf("on_target", m_outcomes, [this](const Outcome& each) { return onTarget(each); }),
                 columnOf("cells", m_outcomes, [](const Outcome& each) { return each.own.hits + each.own.misses; }),
                 columnOf("mistaken_for_it", m_outcomes, [this](const Outcome& each) { return worstRival(each); }),
                 columnOf("definition", m_outcomes,
                          [&](const Outcome& each) {
                              return each.finding.rule.empty()
                                         ? QString()
                                         : Tr::tr("A cell of %1 has %2.").arg(nameOf(each.cluster), definition(each));
                          }),
                 columnOf("note", m_outcomes, [this](const Outcome& each) { return noteOn(each); })}};
    }

    /// A row for each marker, or for each candidate.
    Table genes(bool chosen) const
    {
        struct Row {
            int cluster;
            Candidate candidate;
            double threshold;
        };
        std::vector<Row> rows;
        for (const Outcome& outcome : m_outcomes) {
            const Rule& rule = outcome.finding.rule;
            for (const Candidate& candidate : outcome.finding.candidates) {
                if (const auto term = std::ranges::find(rule, candidate.gene, &Term::gene);
                    !chosen || term != rule.end())
                    rows.push_back({outcome.cluster, candidate, term != rule.end() ? term->threshold : NAN});
            }
        }
        return {{columnOf("cluster", rows, [this](const Row& row) { return nameOf(row.cluster); }),
                 columnOf("gene", rows, [this](const Row& row) { return geneName(row.candidate.gene); }),
                 columnOf("threshold", rows, &Row::threshold),
                 columnOf("binary_score", rows, [](const Row& row) { return row.candidate.binaryScore; }),
                 columnOf("importance", rows, [](const Row& row) { return row.candidate.importance; }),
                 columnOf(centreName(), rows,
                          [this](const Row& row) { return m_centres(row.candidate.gene, row.cluster); }),
                 columnOf("on_target", rows,
                          [this](const Row& row) { return onTarget(row.candidate.gene, row.cluster); })}};
    }

    Table sets() const
    {
        std::vector<Outcome> filled = m_outcomes;
        std::erase_if(filled, [](const Outcome& each) { return each.finding.candidates.empty(); });
        return {{columnOf("cluster", filled, [this](const Outcome& each) { return nameOf(each.cluster); }),
                 columnOf("genes", filled, [this](const Outcome& each) {
                     QStringList names;
                     for (const Candidate& candidate : each.finding.candidates)
                         names << geneName(candidate.gene);
                     return names.join(u';');
                 })}};
    }

    Table plateau() const
    {
        std::size_t most = 1;
        for (const Outcome& outcome : m_outcomes)
            most = std::max(most, outcome.finding.bestBySize.size());
        Table table{
            {columnOf(Tr::tr("Number of genes"), indices(static_cast<int>(most)), [](int size) { return size + 1; })}};
        for (const Outcome& outcome : m_outcomes) {
            table.columns.push_back(Column::ofNumbers(nameOf(outcome.cluster), outcome.finding.bestBySize));
            table.columns.back().numbers.edit().resize(most, NAN);
        }
        return table;
    }

    Table matrix() const
    {
        std::vector<std::pair<int, int>> places;
        for (const int gene : chosenGenes()) {
            for (int cluster = 0; cluster < m_study.clusterCount(); ++cluster)
                places.emplace_back(cluster, gene);
        }
        return {{columnOf("cluster", places, [this](const auto& place) { return nameOf(place.first); }),
                 columnOf("gene", places, [this](const auto& place) { return geneName(place.second); }),
                 columnOf(centreName(), places,
                          [this](const auto& place) { return m_centres(place.second, place.first); })}};
    }

    /// Some cells of each cluster, in the markers or in all the candidates.
    Table reference(bool chosen) const
    {
        Random random(m_study.input.seed);
        std::vector<int> cells;
        for (const std::vector<int>& members : membersOf(m_study.clusters.codes, m_study.clusterCount()))
            std::ranges::copy(random.sample(members, referenceCells), std::back_inserter(cells));
        std::vector<int> genes = chosenGenes();
        for (const Outcome& outcome : chosen ? std::span<const Outcome>() : std::span(m_outcomes)) {
            for (const Candidate& candidate : outcome.finding.candidates) {
                if (std::ranges::count(genes, candidate.gene) == 0)
                    genes.push_back(candidate.gene);
            }
        }
        return labelled("cluster", columnOf({}, cells, [this](int cell) { return m_study.clusters.text(cell); }).texts,
                        tableOf(denseOf(m_study.genes, genes, cells, m_study.clusters.size()),
                                columnOf({}, genes, [this](int gene) { return geneName(gene); }).texts));
    }

private:
    const QString& nameOf(int cluster) const { return m_study.clusters.categories[cluster]; }
    const QString& geneName(int gene) const { return m_study.genes[gene].name; }
    QString centreName() const { return m_study.options.means ? QString("mean") : QString("median"); }
    double onTarget(int gene, int cluster) const
    {
        return m_centres(gene, cluster) / std::max(1e-30, m_centres.row(gene).sum());
    }

    double onTarget(const Outcome& outcome) const
    {
        std::vector<double> shares;
        for (const Term& term : outcome.finding.rule) {
            if (!term.negative)
                shares.push_back(onTarget(term.gene, outcome.cluster));
        }
        return median(shares);
    }

    std::vector<int> chosenGenes() const
    {
        std::vector<int> genes;
        for (const Outcome& outcome : m_outcomes) {
            for (const Term& term : outcome.finding.rule) {
                if (std::ranges::count(genes, term.gene) == 0)
                    genes.push_back(term.gene);
            }
        }
        return genes;
    }

    QString worstRival(const Outcome& outcome) const
    {
        const std::vector<bool> called = calledBy(outcome.finding.rule, m_study.genes, m_study.cells.size());
        std::vector<int> counts(m_study.clusterCount());
        for (std::size_t cell = 0; cell < called.size(); ++cell)
            counts[m_study.clusters.codes[cell]] += called[cell] ? 1 : 0;
        const int worst = std::ranges::max(m_study.options.rivals[outcome.cluster], {},
                                           [&counts](int rival) { return counts[rival]; });
        return counts[worst] > 0 ? nameOf(worst) : QString();
    }

    QString noteOn(const Outcome& outcome) const
    {
        if (!outcome.finding.rule.empty())
            return outcome.finding.relaxed
                       ? Tr::tr("Few genes passed the preselection, so the next best were tried too.")
                       : QString();
        return m_study.options.given.empty()
                   ? Tr::tr("No gene is higher here than in another cluster. Try means, or merge it.")
                   : Tr::tr("It has no list, or none of its genes varies.");
    }

    const ClusteredCells& m_study;
    const Eigen::ArrayXXd& m_centres;
    const std::vector<Outcome>& m_outcomes;
};

} // namespace

void reportMarkers(Result& result, const ClusteredCells& study, const Search& search,
                   const std::vector<Outcome>& outcomes)
{
    const Report report(study, search, outcomes);
    result.title = Tr::tr("Markers of %1").arg(study.clusters.label());
    result.pieces = {
        {.name = result.layout.table = "markers", .title = Tr::tr("Each cluster's markers"), .table = report.markers()},
        {.name = result.layout.markers = "marker_genes",
         .title = Tr::tr("Minimal markers"),
         .table = report.genes(true)},
        {.name = "candidates", .title = Tr::tr("Candidates"), .table = report.genes(false)},
        {.name = "sets", .title = Tr::tr("Sets for deconvolution"), .table = report.sets()},
        {.name = "matrix", .title = Tr::tr("Matrix plot"), .table = report.matrix()},
        {.name = "reference", .title = Tr::tr("Reference cells"), .table = report.reference(true)},
        {.name = "reference_candidates",
         .title = Tr::tr("Reference cells, in all candidates"),
         .table = report.reference(false)},
        {.name = result.layout.curve = "plateau",
         .title = Tr::tr("Best F by number of genes"),
         .kind = Piece::Kind::Curve,
         .table = report.plateau()}};
}

} // namespace tissuary::nsforest
