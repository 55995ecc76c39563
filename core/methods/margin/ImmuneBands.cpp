#include "core/methods/margin/ImmuneBands.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

namespace tissuary::margin {
namespace {

/// With fewer spots or cells in a band, a patient's share there says little.
constexpr int fewestInBand = 10;

} // namespace

QStringList bandNames()
{
    return {Tr::tr("Core"), Tr::tr("Inner margin"), Tr::tr("Outer margin"), Tr::tr("Stroma")};
}

ImmuneBands::ImmuneBands(QStringList patients)
    : m_patients(std::move(patients)), m_sums(Eigen::ArrayXXd::Zero(m_patients.size(), bandCount)), m_counts(m_sums)
{
}

void ImmuneBands::add(int patient, int band, double share)
{
    m_sums(patient, band) += share;
    ++m_counts(patient, band);
}

void ImmuneBands::prependTotals(Result& result) const
{
    std::vector<int> places = indices(static_cast<int>(m_counts.size()));
    std::erase_if(places, [this](int place) { return m_counts(place / bandCount, place % bandCount) == 0; });
    const auto countAt = [this](int place) { return m_counts(place / bandCount, place % bandCount); };
    Piece bands = result.piece("patient_bands");
    bands.table = joinedRows(
        {{{columnOf("name", places, [](int) { return Tr::tr("All immune cells"); }),
           columnOf("patient", places, [&](int place) { return m_patients[place / bandCount]; }),
           columnOf("band", places, [](int place) { return bandNames()[place % bandCount]; }),
           columnOf("share", places,
                    [&](int place) { return m_sums(place / bandCount, place % bandCount) / countAt(place); }),
           columnOf("count", places, countAt)}},
         bands.table});
    setPiece(result, bands);
}

/// Patients differ more than bands do. So from the band that most of them have, the mean changes as theirs do who have
/// the next band too.
void ImmuneBands::describe(Result& result) const
{
    const Eigen::ArrayXXd used = (m_counts >= fewestInBand).cast<double>();
    const Eigen::ArrayXXd shares = used * m_sums / m_counts.max(1);
    Eigen::ArrayXd means = (shares.colwise().sum() / used.colwise().sum()).transpose();
    int fullest = 0;
    used.colwise().sum().maxCoeff(&fullest);
    for (const int way : {-1, 1}) {
        for (int band = fullest + way; band >= 0 && band < bandCount; band += way) {
            if (const Eigen::ArrayXd both = used.col(band) * used.col(band - way); both.sum() > 0)
                means[band] = std::clamp(means[band - way] +
                                             ((both * (shares.col(band) - shares.col(band - way))).sum() / both.sum()),
                                         0.0, 1.0);
        }
    }
    QStringList inBands;
    for (int band = 0; band < bandCount; ++band) {
        if (!std::isnan(means[band]))
            inBands << Tr::tr("%1 %L2%").arg(bandNames()[band]).arg(100 * means[band], 0, 'f', 1);
    }
    if (inBands.isEmpty())
        return;
    result.finding = (m_patients.size() > 1 ? Tr::tr("Immune cells, as the mean of the patients or samples: %1.")
                                            : Tr::tr("Immune cells, over all sections: %1."))
                         .arg(inBands.join(", "));
    QStringList lacking;
    for (int patient = 0; patient < m_patients.size(); ++patient) {
        if (m_counts.row(patient).sum() > 0 && used.row(patient).sum() < used.colwise().maxCoeff().sum())
            lacking << m_patients[patient];
    }
    if (!lacking.isEmpty())
        result.warnings
            << Tr::tr(
                   "Some band has under %1 spots or cells of: %2. The mean there assumes that they change from the band before as the others do.")
                   .arg(fewestInBand)
                   .arg(someOf(lacking));
}

} // namespace tissuary::margin
