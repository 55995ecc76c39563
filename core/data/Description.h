#pragma once

#include "core/data/Dataset.h"

namespace tissuary {

// What a data set is: its kind, the scale of its values, and its design.

/// No measurement of expression has a logarithm above this.
constexpr double largestLogarithm = 30;

/// A stable key, and what the user sees.
struct Keyword {
    QString key;
    QString title;
};
/// In the order of their enumerations.
const std::vector<Keyword>& dataKinds();
const std::vector<Keyword>& valueScales();
const std::vector<Keyword>& designRoles();
inline const Keyword& keywordOf(DataKind kind)
{
    return dataKinds()[static_cast<int>(kind)];
}
inline const Keyword& keywordOf(ValueScale scale)
{
    return valueScales()[static_cast<int>(scale)];
}

/// What turns a value of the scale into a natural logarithm. Zero if it is no logarithm.
double logFactorOf(ValueScale scale);
/// Unset if there is none of that key.
std::optional<ValueScale> scaleNamed(const QString& key);
/// `counts`, `normalised` or `scaled`.
QString coarseKeyOf(ValueScale scale);

/// Decides the kind and the scale from the positions and the values.
void describe(Dataset& dataset);

/// The column that the user chose for the role, or else the first that is named as such columns are. It may be null.
const Column* designColumn(const Dataset& dataset, DesignRole role);

/// By key: `kind`, `scale`, and each role with the name of its column, which may be empty.
QMap<QString, QString> descriptionOf(const Dataset& dataset);
/// The same for the user: a title and a value for the kind, the scale and each role that has a column.
std::vector<std::pair<QString, QString>> factsOf(const Dataset& dataset);
/// Applies corrections such as `scale=log2` or `patient=donor`. Throws InputError if the data contradict one.
void correct(Dataset& dataset, const QStringList& corrections);

} // namespace tissuary
