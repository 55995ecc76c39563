#include "core/methods/Input.h"

namespace tissuary {
namespace {

/// The one of that name, or else the main one. It may be null.
const Table* tableIn(const Result& result, const QString& name)
{
    const Piece* piece = result.find(result.find(name) != nullptr ? name : result.layout.table);
    return piece != nullptr ? &piece->table : nullptr;
}

const Table* setsIn(const Result& result)
{
    const Table* table = tableIn(result, "sets");
    return table != nullptr && table->has({"genes"}) && (result.find("sets") != nullptr || table->has({"set"}))
               ? table
               : nullptr;
}

} // namespace

bool Input::suits(const Parameter& parameter) const
{
    const ResultPtr* result = std::get_if<ResultPtr>(&value);
    switch (parameter.type) {
    case Parameter::Type::GeneSets:
        return std::holds_alternative<GeneSets>(value) || (result != nullptr && setsIn(**result) != nullptr);
    case Parameter::Type::Ranking:
        return ranking() != nullptr;
    case Parameter::Type::EarlierResult:
        return result != nullptr && (*result)->find(parameter.pieces.front()) != nullptr;
    case Parameter::Type::States:
        return result != nullptr && *result && (*result)->find((*result)->layout.shares) != nullptr;
    default:
        return parameter.type == Parameter::Type::Data && std::holds_alternative<DatasetPtr>(value);
    }
}

GeneSets Input::geneSets() const
{
    if (const GeneSets* own = std::get_if<GeneSets>(&value))
        return *own;
    const Table& table = *setsIn(*std::get<ResultPtr>(value));
    const Column& names = table.has({"set"}) ? table.column("set") : table.columns.front();
    GeneSets lists{title, {}};
    for (int row = 0; row < table.rowCount(); ++row)
        lists.sets.push_back({names.text(row), table.column("genes").text(row).split(u';', Qt::SkipEmptyParts)});
    return lists;
}

const Table* Input::ranking() const
{
    const ResultPtr* result = std::get_if<ResultPtr>(&value);
    const Table* table = result != nullptr ? tableIn(**result, "genes") : nullptr;
    return table != nullptr && (table->has({"gene", "z"}) || table->has({"gene", "score"})) ? table : nullptr;
}

} // namespace tissuary
