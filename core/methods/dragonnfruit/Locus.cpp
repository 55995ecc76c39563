#include "core/methods/dragonnfruit/Locus.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/data/pieces/LocusTracks.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/dragonnfruit/Activity.h"
#include "core/methods/dragonnfruit/Bias.h"
#include "core/methods/dragonnfruit/Clock.h"
#include "core/methods/dragonnfruit/Explain.h"
#include "core/methods/dragonnfruit/Judging.h"
#include "core/methods/dragonnfruit/Sites.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Neighbours.h"
#include <QRegularExpression>
#include <numeric>
#include <span>

namespace tissuary::dragonnfruit {
namespace {

struct Variant {
    QString text;
    QString contig;
    int position = 0; ///< From 0.
    Bases reference;
    Bases alternative;
};

std::optional<Variant> variantOf(const QVariantMap& values)
{
    static const QRegularExpression form(R"(^(.+?)[:_ -]([\d,]{1,12})[:_ -]*([ACGT]{1,20})[:_ >/-]+([ACGT]{1,20})$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (!values.contains("variant"))
        return std::nullopt;
    const QString text = values["variant"].toString().trimmed();
    const QRegularExpressionMatch match = form.match(text);
    const int position = match.captured(2).remove(u',').toInt();
    if (position < 1)
        throw InputError(Tr::tr("\"%1\" is not a variant. Write it as chr1:12345:A>G, counting from 1.").arg(text));
    return Variant{.text = text,
                   .contig = contigKey(match.captured(1)),
                   .position = position - 1,
                   .reference = basesOf(match.captured(3).toStdString()),
                   .alternative = basesOf(match.captured(4).toStdString())};
}

Window windowOf(const QVariantMap& values, Window window, int length, const std::vector<Interval>& genes,
                const std::optional<Variant>& variant)
{
    static const QRegularExpression form(R"(^(.+?)[: ]+([\d,]{1,12})(?:\s*[-– ]\s*([\d,]{1,12}))?$)");
    const QString text = values["locus"].toString().trimmed();
    if (const auto gene =
            std::ranges::find(genes, text.toUpper(), [](const Interval& each) { return each.name.toUpper(); });
        gene != genes.end() && !text.isEmpty()) {
        window = {.contig = contigKey(gene->contig),
                  .start = (gene->reversed ? gene->end - 1 : gene->start) - (length / 2)};
    } else if (const QRegularExpressionMatch match = form.match(text); match.hasMatch()) {
        const int first = match.captured(2).remove(u',').toInt();
        window = {.contig = contigKey(match.captured(1)),
                  .start =
                      std::midpoint(std::max(first, match.captured(3).remove(u',').toInt()), first) - 1 - (length / 2)};
    } else if (!text.isEmpty()) {
        throw InputError(
            Tr::tr("\"%1\" is neither a place such as chr1:12345 nor a gene of the gene file. Name one of those.")
                .arg(text));
    }
    if (variant && (variant->contig != window.contig || variant->position < window.start ||
                    variant->position >= window.start + length))
        window = {.contig = variant->contig, .start = variant->position - (length / 2)};
    window.start = std::min(window.start, std::numeric_limits<int>::max() - 10000);
    return window;
}

/// The feature that is to be silenced.
int silencedOf(const AnalysisInput& input)
{
    const QString gene = input.values["silence"].toString();
    const std::optional<int> feature = input.dataset->features.find(gene);
    if (input.values["states"] != "rna" || input.values.contains("embedding"))
        throw InputError(Tr::tr(
            "A gene can be silenced only if the cells' states come from RNA. Fit again with those (--states rna)."));
    if (!feature)
        throw InputError(input.dataset->source(), Tr::tr("It has no gene \"%1\". Check the name.").arg(gene));
    return *feature;
}

class Explainer {
public:
    Explainer(Result& result, const AnalysisInput& input, const Trained& model, const GenomeData& study, Window window,
              Workers& workers)
        : m_result(result), m_input(input), m_model(model), m_study(study), m_window(std::move(window)),
          m_workers(workers), m_predictor(model.predictorFor(model.landmarks.cells)),
          m_bases(study.bases(m_window, model.size.window, model.size.flank())),
          m_middle(study.bases(m_window, model.size.window, 0))
    {
        if (!areKnown(m_middle))
            throw InputError(model.sources.genome,
                             Tr::tr("It has no sequence at %1. Choose another locus.").arg(place()));
    }

    void addTracks(const std::vector<Motif>& motifs, const std::vector<Interval>& genes, const Checkpoint& checkpoint);
    void addSites();
    void addEffects(const std::optional<Variant>& variant, const Checkpoint& checkpoint);

private:
    QString place() const
    {
        return QString("%1:%2-%3")
            .arg(m_study.names.value(m_window.contig, m_window.contig), QString::number(m_window.start + 1),
                 QString::number(m_window.start + m_model.size.window));
    }
    QString nameOf(int site) const { return QString("%1 %2").arg(QString::number(site + 1), m_sites[site].name); }
    /// The site whose number the parameter has.
    int siteIn(const QString& parameter, int otherwise) const;
    Eigen::VectorXf silencing(const Checkpoint& checkpoint) const;

    Result& m_result;
    const AnalysisInput& m_input;
    const Trained& m_model;
    const GenomeData& m_study;
    Window m_window;
    Workers& m_workers;
    Predictor m_predictor;
    Bases m_bases;
    Bases m_middle;
    RowMatrix m_attributions;
    std::vector<Site> m_sites;
};

void Explainer::addTracks(const std::vector<Motif>& motifs, const std::vector<Interval>& genes,
                          const Checkpoint& checkpoint)
{
    const int length = m_model.size.window;
    const std::vector<std::vector<bool>> members =
        neighbourhoodsOf(m_model.states.points, m_model.landmarks.cells, m_workers);
    const Eigen::RowVectorXf bias = biasOf(m_model.bias, m_bases, length).array().exp();
    RowMatrix observed(m_predictor.stateCount(), length);
    RowMatrix unbiased(observed.rows(), length);
    m_workers.forEach(m_predictor.stateCount(), [&](int landmark) {
        Net::Pass pass;
        pass.bases = m_bases;
        m_predictor.forward(landmark, pass);
        observed.row(landmark) = m_study.insertions(m_window, length, members[landmark]);
        unbiased.row(landmark) =
            depthOf(members[landmark], m_model.depths) * (pass.scores.array() + m_predictor.offset()).exp();
    });
    const RowMatrix predicted = unbiased.array().rowwise() * bias.array();
    unbiased *= bias.mean();
    m_attributions =
        attributionsOf(m_predictor, m_bases, m_model.affordable(20), m_workers, partOf(checkpoint, 0, 0.5));
    if (predictsHeldOut(m_result))
        m_sites = usedSites(motifs, m_middle, m_attributions);
    const Landmarks few = landmarksOf(m_model.states.points, m_model.affordable(8), m_workers);
    const RowMatrix mutagenesis =
        interpolated(rowsOf(m_model.states.points, m_model.landmarks.cells), rowsOf(m_model.states.points, few.cells),
                     mutagenesisOf(m_model.predictorFor(few.cells), m_bases, m_workers, partOf(checkpoint, 0.5, 1)),
                     m_workers, unwatched, 1);

    std::vector<LocusTracks::Span> spans;
    for (const Interval& gene : genes) {
        if (gene.end > m_window.start && gene.start < m_window.start + length &&
            contigKey(gene.contig) == m_window.contig)
            spans.push_back({gene.name, std::max(-1, gene.start - m_window.start),
                             std::min(length + 1, gene.end - m_window.start), gene.reversed});
    }
    m_result.layout.tracks = "tracks";
    setPiece(m_result, tracksPiece(place(),
                                   {arrayOf("observed", observed), arrayOf("predicted", predicted),
                                    arrayOf("unbiased", unbiased), arrayOf("attribution", m_attributions),
                                    arrayOf("mutagenesis", mutagenesis), arrayOf("nearest", m_model.landmarks.nearest)},
                                   spans));
    Table table{{Column::ofNumbers("position", {}), Column::ofTexts("base", {})}};
    for (int at = 0; at < length; ++at) {
        table.columns[0].numbers.push_back(m_window.start + at + 1);
        table.columns[1].texts << lettersOf({m_middle[at]});
    }
    for (const NamedArray& track : std::span(m_result.piece("tracks").arrays).first(5))
        table.columns.push_back(columnOf(track.name, columnMeans(matrixOf(m_result.piece("tracks"), track.name))));
    setPiece(m_result, {.name = "locus", .title = Tr::tr("%1, in the average cell").arg(place()), .table = table});
}

int Explainer::siteIn(const QString& parameter, int otherwise) const
{
    const int site = m_input.values.value(parameter, otherwise + 1).toInt() - 1;
    if (site >= std::ssize(m_sites))
        throw InputError(Tr::tr("%1 has %2 sites, so there is no site %3. Choose one of its table of sites.")
                             .arg(place())
                             .arg(m_sites.size())
                             .arg(site + 1));
    return site;
}

void Explainer::addSites()
{
    RowMatrix uses(m_attributions.rows(), std::ssize(m_sites));
    QStringList names;
    Table table{{Column::ofTexts("site", {}), Column::ofNumbers("start", {}), Column::ofNumbers("end", {}),
                 Column::ofTexts("strand", {}), Column::ofNumbers("p", {}), Column::ofNumbers("least", {}),
                 Column::ofNumbers("greatest", {}), Column::ofTexts("clock", QStringList(uses.cols(), {}))}};
    for (const Site& site : m_sites) {
        auto use = uses.col(names.size());
        use = m_attributions.middleCols(site.start, site.end - site.start).rowwise().sum();
        names << nameOf(static_cast<int>(names.size()));
        table.columns[1].numbers.push_back(m_window.start + site.start + 1);
        table.columns[2].numbers.push_back(m_window.start + site.end);
        table.columns[3].texts << (site.reversed ? QString("reverse") : QString("forward"));
        table.columns[4].numbers.push_back(site.p);
        table.columns[5].numbers.push_back(use.minCoeff());
        table.columns[6].numbers.push_back(use.maxCoeff());
    }
    table.columns[0].texts = names;
    uses = m_model.overCells(uses, m_workers);
    setCellColumns(m_result, "utilisation", Tr::tr("Sum of its attributions"), tableOf(uses, names));
    bool flat = false;
    Table times{{columnOf("pseudotime", m_model.pseudotime)}};
    if (uses.rows() > 1 &&
        (m_sites.size() > 1 || m_input.values.contains("early") || m_input.values.contains("late"))) {
        const auto [first, last] = m_sites.empty() ? std::pair(0, 0) : handoverOf(uses, m_model.pseudotime);
        const int early = siteIn("early", first);
        const int late = siteIn("late", last);
        if (early == late)
            throw InputError(Tr::tr("The clock needs two different sites. Name both the early and the late one."));
        flat = isFlat(uses.col(early)) || isFlat(uses.col(late));
        table.columns[7].texts[early] = flat ? Tr::tr("early, but one of the two is flat") : Tr::tr("early");
        table.columns[7].texts[late] = flat ? Tr::tr("late, but one of the two is flat") : Tr::tr("late");
        times.columns.push_back(columnOf("clock", clockOf(uses.col(early), uses.col(late))));
    }
    setCellColumns(m_result, "clock",
                   flat ? Tr::tr("The clock is unsure: a site is flat") : Tr::tr("Ranks from 0 to 1"), times);
    setPiece(m_result, {.name = "sites", .title = Tr::tr("Sites at %1").arg(place()), .table = table});
}

Eigen::VectorXf Explainer::silencing(const Checkpoint& checkpoint) const
{
    const int feature = silencedOf(m_input);
    if (m_model.states.components.empty())
        throw InputError(Tr::tr("There are too few cells to have states, so no gene can be silenced."));
    const RowMatrix& points = m_model.states.points;
    const RowMatrix moved = pointsWithout(m_input, filledRows(m_result.piece("umap").table), m_model.states.components,
                                          feature, m_workers, checkpoint);
    const std::vector<int> some = Random(1).sample(indices(rowCount(points)), m_model.affordable(3000));
    const auto accessibility = [&](const RowMatrix& at) {
        return m_predictor.at(m_model.inputsOf(rowsOf(at, some))).over({m_bases}, m_workers);
    };
    return interpolated(points, rowsOf(points, some), (accessibility(moved) - accessibility(points)).transpose(),
                        m_workers);
}

void Explainer::addEffects(const std::optional<Variant>& variant, const Checkpoint& checkpoint)
{
    const int flank = m_model.size.flank();
    Table effects;
    const auto add = [&](const QString& name, const std::vector<Bases>& altered) {
        effects.columns.push_back(
            columnOf(name, m_model.overCells(effectOf(m_predictor, m_bases, altered, m_workers), m_workers)));
    };
    if (variant) {
        // A longer stretch fills the end after a deletion.
        Bases longer =
            m_study.bases(m_window, m_model.size.window + static_cast<int>(variant->reference.size()), flank);
        const auto at = longer.begin() + flank + (variant->position - m_window.start);
        if (const Bases there(at, at + std::ssize(variant->reference)); there != variant->reference)
            throw InputError(
                m_model.sources.genome,
                Tr::tr(
                    "It has %1 where the variant %2 has its reference. Check the position, which counts from 1, and the genome.")
                    .arg(lettersOf(there), variant->text));
        longer.insert(longer.erase(at, at + std::ssize(variant->reference)), variant->alternative.begin(),
                      variant->alternative.end());
        longer.resize(m_bases.size());
        add(Tr::tr("Effect of %1").arg(variant->text), {longer});
    }
    if (m_input.values.contains("delete")) {
        const int site = siteIn("delete", 0);
        Random random(1);
        std::vector<Bases> altered(m_model.affordable(16), m_bases);
        for (Bases& bases : altered)
            std::generate(bases.begin() + flank + m_sites[site].start, bases.begin() + flank + m_sites[site].end,
                          [&] { return m_bases[random.below(static_cast<int>(m_bases.size()))]; });
        add(Tr::tr("Effect of deleting %1").arg(nameOf(site)), altered);
    }
    if (m_input.values.contains("silence"))
        effects.columns.push_back(columnOf(Tr::tr("Effect of silencing %1").arg(m_input.values["silence"].toString()),
                                           silencing(checkpoint)));
    setCellColumns(m_result, "effects", effects.columns.empty() ? QString() : effects.columns.front().name, effects);
    m_result.layout.values = effects.columns.empty() ? QString("utilisation") : QString("effects");
    Table summary{{Column::ofTexts("change", {}), Column::ofNumbers("mean", {}), Column::ofNumbers("least", {}),
                   Column::ofNumbers("greatest", {})}};
    for (const Column& column : effects.columns) {
        summary.columns[0].texts << column.name;
        summary.columns[1].numbers.push_back(std::reduce(column.numbers.begin(), column.numbers.end()) / column.size());
        summary.columns[2].numbers.push_back(std::ranges::min(column.numbers));
        summary.columns[3].numbers.push_back(std::ranges::max(column.numbers));
    }
    setPiece(m_result, {.name = "changes", .title = Tr::tr("Changes in log accessibility"), .table = summary});
}

std::vector<const Motif*> motifsNamed(const QStringList& names, const std::vector<Motif>& motifs)
{
    std::vector<const Motif*> pair;
    for (const QString& name : names) {
        const auto found = std::ranges::find(motifs, name.trimmed().toUpper(),
                                             [](const Motif& motif) { return motif.name.toUpper(); });
        if (found == motifs.end() || names.size() > 2)
            throw InputError(
                Tr::tr("\"%1\" does not name one or two motifs of the motif file. Separate two with a semicolon.")
                    .arg(names.join(u';')));
        pair.push_back(&*found);
    }
    return pair;
}

std::vector<Interval> genesOf(const AnalysisInput& input, Progress& progress)
{
    return input.values.contains("genes") ? readGenes(input.values["genes"].toString(), progress)
                                          : std::vector<Interval>();
}

void addSpacing(Result& result, const AnalysisInput& input, const Trained& model, const std::vector<Motif>& motifs,
                Workers& workers, const Checkpoint& checkpoint)
{
    QStringList names = input.values["pair"].toString().split(u';', Qt::SkipEmptyParts);
    if (const Piece* ranked = result.find("motifs"); names.isEmpty() && ranked != nullptr)
        names = ranked->table.columns.front().texts.mid(0, 2);
    const std::vector<const Motif*> pair = motifsNamed(names, motifs);
    if (pair.empty())
        return;
    const QString title = Tr::tr("Spacing of %1 and %2").arg(pair.front()->name, pair.back()->name);
    if (const Piece* earlier = result.find("spacing"); earlier == nullptr || earlier->title != title)
        setPiece(result, {.name = "spacing",
                          .title = title,
                          .kind = Piece::Kind::Curve,
                          .table = spacingOf(model, *pair.front(), *pair.back(), workers, checkpoint)});
}

} // namespace

std::vector<Motif> motifsOf(const AnalysisInput& input, Progress& progress)
{
    return input.values.contains("motifs") ? readMotifs(input.values["motifs"].toString(), progress)
                                           : std::vector<Motif>();
}

void checkQuestions(const AnalysisInput& input, const std::vector<Motif>& motifs, Progress& progress)
{
    windowOf(input.values, {}, 0, genesOf(input, progress), variantOf(input.values));
    motifsNamed(input.values["pair"].toString().split(u';', Qt::SkipEmptyParts), motifs);
    if (input.values.contains("silence"))
        silencedOf(input);
}

void setCellColumns(Result& result, const QString& name, const QString& title, const Table& table)
{
    const Piece* map = result.find("umap");
    if (map != nullptr && !table.columns.empty())
        setPiece(result, {.name = name,
                          .title = title,
                          .kind = Piece::Kind::Columns,
                          .table = spreadRows(table, filledRows(map->table), map->table.rowCount())});
    else
        std::erase_if(result.pieces, [&name](const Piece& piece) { return piece.name == name; });
}

void explainLocus(Result& result, const AnalysisInput& input, const GenomeData* study, Workers& workers,
                  Progress& progress)
{
    const Trained model = Trained::of(result.piece(Trained::pieceName));
    progress.beginStage(Tr::tr("Reading the locus"), 0.3);
    const std::vector<Motif> motifs = motifsOf(input, progress);
    const std::vector<Interval> genes = genesOf(input, progress);
    const std::optional<Variant> variant = variantOf(input.values);
    const Window window = windowOf(input.values, model.usualLocus, model.size.window, genes, variant);
    const int margin = model.size.flank() + 50;
    const GenomeData stretch = study != nullptr ? GenomeData()
                                                : readStretch(model.sources,
                                                              {.contig = window.contig,
                                                               .start = window.start - margin,
                                                               .end = window.start + model.size.window + margin},
                                                              progress);
    Explainer explainer(result, input, model, study != nullptr ? *study : stretch, window, workers);
    progress.beginStage(Tr::tr("Explaining the locus"), 1);
    const Checkpoint checkpoint = progress.checkpoint();
    explainer.addTracks(motifs, genes, partOf(checkpoint, 0, 0.7));
    explainer.addSites();
    explainer.addEffects(variant, partOf(checkpoint, 0.7, 0.85));
    addSpacing(result, input, model, motifs, workers, partOf(checkpoint, 0.85, 1));
}

} // namespace tissuary::dragonnfruit
