#include "core/data/Result.h"

#include <algorithm>
#include <stdexcept>

namespace tissuary {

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
