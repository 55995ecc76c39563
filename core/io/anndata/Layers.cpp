#include "core/io/anndata/Layers.h"

#include "core/data/Tr.h"

#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

/// Where raw counts are kept, the likeliest place first.
enum class Place : std::uint8_t { NamedCounts, Raw, Main, NamedLikeCounts, Other };

Place placeOf(const Layer& layer)
{
    static const QRegularExpression counts("^layers/(raw[_ .]?)?counts?$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression alike("count|umi|raw|/spliced$", QRegularExpression::CaseInsensitiveOption);
    if (layer.name == u"X")
        return Place::Main;
    if (layer.name == u"raw")
        return Place::Raw;
    if (layer.name.contains(counts))
        return Place::NamedCounts;
    return layer.name.contains(alike) ? Place::NamedLikeCounts : Place::Other;
}

const Layer& likeliest(const ArrayTree& file, const std::vector<Layer>& layers)
{
    if (layers.size() == 1)
        return layers.front();
    std::vector<const Layer*> order;
    order.reserve(layers.size());
    for (const Layer& layer : layers)
        order.push_back(&layer);
    std::ranges::stable_sort(order, {}, [](const Layer* layer) { return placeOf(*layer); });
    // Without counts, normalised values say more than scaled ones, and X more than raw.
    const Layer* fallback = &layers.front();
    for (const Layer* layer : order) {
        const std::optional<ValueKind> kind = sampleValueKind(file, layer->stored);
        if (kind == ValueKind::Whole)
            return *layer;
        if (kind == ValueKind::Fractional && (placeOf(*layer) == Place::Raw || placeOf(*layer) == Place::Main))
            fallback = layer;
    }
    return *fallback;
}

QStringList namesOf(const std::vector<Layer>& layers)
{
    QStringList names;
    for (const Layer& layer : layers)
        names << layer.name;
    return names;
}

QString labelOf(const Layer& layer, std::optional<ValueKind> kind)
{
    if (kind == ValueKind::Whole)
        return Tr::tr("%1 (counts)").arg(layer.name);
    if (kind == ValueKind::Fractional)
        return Tr::tr("%1 (normalised)").arg(layer.name);
    return kind ? Tr::tr("%1 (scaled)").arg(layer.name) : layer.name;
}

} // namespace

const Layer& chooseLayer(const ArrayTree& file, const std::vector<Layer>& layers, const QString& wanted)
{
    if (layers.empty())
        throw file.error(
            Tr::tr("The file holds no expression values: it has no X and no layer. Save it again with them."));
    if (wanted.isEmpty())
        return likeliest(file, layers);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto is = [&](const QString& name) { return name.compare(wanted, sensitivity) == 0; };
        for (const Layer& layer : layers) {
            if (is(layer.name) || is(layer.name.section(u'/', -1)) || is(layer.stored.path) ||
                (layer.name == u"raw" && is("raw/X")))
                return layer;
        }
    }
    throw file.error(
        Tr::tr("The file has no layer \"%1\". Choose one of: %2.").arg(wanted, namesOf(layers).join(", ")));
}

OpenChoice layerChoice(const ArrayTree& file, const std::vector<Layer>& layers)
{
    const Layer& chosen = chooseLayer(file, layers, {});
    OpenChoice choice;
    choice.setting = &OpenOptions::layer;
    choice.label = Tr::tr("Layer");
    choice.help = Tr::tr("The file holds several matrices. Analyses need raw counts.");
    if (layers.size() == 1)
        return choice;
    choice.worthAsking = placeOf(chosen) == Place::Other;
    for (const Layer& layer : layers) {
        choice.options.insert(&layer == &chosen ? choice.options.begin() : choice.options.end(),
                              {.value = layer.name, .label = labelOf(layer, sampleValueKind(file, layer.stored))});
    }
    return choice;
}

QString noteOnLayer(const std::vector<Layer>& layers, const Layer& chosen, ValueKind kind)
{
    QStringList others = namesOf(layers);
    others.removeOne(chosen.name);
    const QString note = kind == ValueKind::Whole ? Tr::tr("The raw counts were read from %1. The file also has: %2.")
                                                  : Tr::tr("The values were read from %1. The file also has: %2.");
    return note.arg(chosen.name, others.join(", "));
}

} // namespace tissuary
