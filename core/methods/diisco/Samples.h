#pragma once

#include "core/methods/Analysis.h"
#include <Eigen/Core>
#include <cmath>

namespace tissuary::diisco {

struct Sample {
    QString condition;
    QString name;
    double time = 0;
    double cells = NAN;      ///< NaN if it is not known.
    double second = NAN;     ///< On the second axis.
    QString patient{};       ///< Empty if the data name none.
    Eigen::ArrayXd values{}; ///< For each type: its share of the cells, or its signal.
};

/// The samples of all conditions, by condition and then by time.
struct SampleSeries {
    QStringList types;
    std::vector<Sample> samples;

    /// As `samples.csv` has them.
    Table table() const;
    /// Those of a result. Unset if it has none, or they are damaged.
    static std::optional<SampleSeries> of(const Result& result);
};

/// Taken for a sample whose number of cells is not known.
constexpr double assumedCells = 1000;

struct Reading {
    SampleSeries study;
    std::vector<double> times; ///< Of each observation.
    std::vector<int> types;    ///< Of each observation, if they are cells.
    QString timeTitle;
    QString secondTitle;
};

/// From a wide table, a long one, or labelled cells. Throws InputError or Undecided.
Reading readStudy(const AnalysisInput& input, QStringList& warnings);

Parameter dateOrderParameter();

} // namespace tissuary::diisco
