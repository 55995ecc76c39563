#include "core/methods/common/Patients.h"

#include "core/data/Groups.h"

#include <QRegularExpression>
#include <algorithm>

namespace tissuary {

std::vector<int> patientsOf(const Dataset& dataset)
{
    static const QRegularExpression name("^(patient|donor|subject|individual)([ ._-]?id)?$",
                                         QRegularExpression::CaseInsensitiveOption);
    for (const Column& column : dataset.annotations.columns) {
        if (column.name.contains(name) && formsGroups(column)) {
            Column patients = groupsOf(column);
            std::ranges::replace(patients.codes, -1, static_cast<int>(patients.categories.size()));
            return patients.codes;
        }
    }
    return {};
}

} // namespace tissuary
