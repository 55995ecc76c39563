#include "core/data/pieces/LocusTracks.h"

#include "core/data/Rows.h"

#include <cmath>

namespace tissuary {
namespace {

const NamedArray& arrayIn(const Result& result, const QString& name)
{
    static const NamedArray none;
    const std::vector<NamedArray>& arrays = result.piece(result.layout.tracks).arrays;
    const auto found = std::ranges::find(arrays, name, &NamedArray::name);
    return found != arrays.end() ? *found : none;
}

} // namespace

std::span<const float> LocusTracks::row(const QString& track, int row) const
{
    return std::span(arrayIn(*result, track).values).subspan(row * bases.size(), bases.size());
}

std::vector<double> LocusTracks::mean(const QString& track, const std::vector<int>& observations) const
{
    std::vector<double> weights(arrayIn(*result, track).values.size() / bases.size());
    double total = 0;
    for (const int observation : observations) {
        if (!rows.empty() && rows[observation] >= 0) {
            ++weights[rows[observation]];
            ++total;
        }
    }
    if (total == 0)
        return result->piece("locus").table.column(track).numbers;
    std::vector<double> means(bases.size());
    for (int index = 0; index < std::ssize(weights); ++index)
        std::ranges::transform(
            means, row(track, index), means.begin(),
            [share = weights[index] / total](double sum, float value) { return sum + (share * value); });
    return means;
}

std::pair<double, double> LocusTracks::reach(const QString& track) const
{
    const auto [low, high] = std::ranges::minmax(arrayIn(*result, track).values);
    return {std::min(0.0F, low), std::max(1e-6F, high)};
}

std::pair<int, int> LocusTracks::aroundSites() const
{
    const auto length = static_cast<int>(bases.size());
    if (sites.empty())
        return {0, length};
    const int margin = std::max(10, (90 - sites.back().end + sites.front().start) / 2);
    return {std::max(0, sites.front().start - margin), std::min(length, sites.back().end + margin)};
}

Piece tracksPiece(const QString& title, std::vector<NamedArray> arrays, const std::vector<LocusTracks::Span>& genes)
{
    std::vector<float> spans;
    for (const LocusTracks::Span& gene : genes)
        spans.insert(spans.end(),
                     {static_cast<float>(gene.start), static_cast<float>(gene.end), gene.reversed ? 1.0F : 0.0F});
    arrays.push_back({"genes", {1, std::ssize(spans)}, spans});
    return {
        "tracks", title, Piece::Kind::Model, {{columnOf("gene", genes, &LocusTracks::Span::name)}}, std::move(arrays)};
}

std::optional<LocusTracks> locusTracksOf(const ResultPtr& found)
{
    if (!found || found->find(found->layout.tracks) == nullptr)
        return std::nullopt;
    const Result& result = *found;
    const Table& locus = result.piece("locus").table;
    LocusTracks tracks{.result = found,
                       .title = result.piece("tracks").title,
                       .first = static_cast<int>(locus.column("position").numbers.at(0)),
                       .bases = locus.column("base").texts.join(QString()),
                       .sites = {},
                       .genes = {},
                       .rows = {}};
    const Table& sites = result.piece("sites").table;
    for (int site = 0; site < sites.rowCount(); ++site)
        tracks.sites.push_back({sites.column("site").text(site),
                                static_cast<int>(sites.column("start").numbers[site]) - tracks.first,
                                static_cast<int>(sites.column("end").numbers[site]) - tracks.first + 1,
                                sites.column("strand").text(site) == u"reverse"});
    const std::vector<float>& spans = arrayIn(result, "genes").values;
    for (std::size_t at = 0; at + 2 < spans.size(); at += 3)
        tracks.genes.push_back({result.piece("tracks").table.column("gene").texts.value(std::ssize(tracks.genes)),
                                static_cast<int>(spans[at]), static_cast<int>(spans[at + 1]), spans[at + 2] > 0});
    if (const Piece* map = result.find("umap")) {
        const std::vector<float>& nearest = arrayIn(result, "nearest").values;
        for (std::size_t cell = 0; const double x : map->table.columns.front().numbers)
            tracks.rows.push_back(std::isnan(x) ? -1 : static_cast<int>(nearest.at(cell++)));
    }
    return tracks;
}

} // namespace tissuary
