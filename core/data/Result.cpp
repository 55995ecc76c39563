#include "core/data/Result.h"

#include <algorithm>
#include <stdexcept>

namespace tissuary {

const std::vector<std::pair<QString, QString ResultLayout::*>>& ResultLayout::roles()
{
    static const std::vector<std::pair<QString, QString ResultLayout::*>> all{
        {"shares", &ResultLayout::shares},       {"parts", &ResultLayout::parts},
        {"groups", &ResultLayout::groups},       {"embedding", &ResultLayout::embedding},
        {"landmarks", &ResultLayout::landmarks}, {"curve", &ResultLayout::curve},
        {"table", &ResultLayout::table},         {"profiles", &ResultLayout::profiles},
        {"network", &ResultLayout::network},     {"values", &ResultLayout::values},
        {"markers", &ResultLayout::markers},     {"paths", &ResultLayout::paths},
        {"times", &ResultLayout::times},         {"bands", &ResultLayout::bands},
        {"intervals", &ResultLayout::intervals}, {"tensor", &ResultLayout::tensor},
        {"tracks", &ResultLayout::tracks},       {"proposals", &ResultLayout::proposals},
        {"zones", &ResultLayout::zones},         {"nuclei", &ResultLayout::nuclei},
        {"genome", &ResultLayout::genome}};
    return all;
}

const Piece* Result::find(const QString& name) const
{
    const auto found = std::ranges::find(pieces, name, &Piece::name);
    return found == pieces.end() ? nullptr : &*found;
}

const Piece& Result::piece(const QString& name) const
{
    if (const Piece* found = find(name))
        return *found;
    throw std::out_of_range("no piece named " + name.toStdString());
}

} // namespace tissuary
