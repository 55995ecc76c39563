#pragma once

#include "core/data/pieces/Bands.h"
#include "widgets/document/Document.h"
#include <cmath>

namespace tissuary {

/// A fitted time course, laid out for drawing. It is immutable, so an export can take it to another thread.
struct TimeCourse {
    struct Edge {
        int source = 0;
        int target = 0;
        Band band{};
        bool supported = false;
        double correlation = NAN; ///< Of the two abundances, by the test of support.
        double peak = 0;          ///< The greatest size of its mean.
    };
    struct Sample {
        double time = 0;
        double cells = NAN;
        double second = NAN;
        std::vector<double> values{}; ///< For each type.
        QString patient{};
    };
    struct Condition {
        QString name;
        std::vector<double> grid{};
        std::vector<Band> curves{}; ///< For each type.
        std::vector<Edge> edges{};  ///< The strongest last.
        Band second{};              ///< It may be empty.
        std::vector<Sample> samples{};

        bool covers(double time) const { return time >= grid.front() && time <= grid.back(); }
        /// One of the bands' lists at that time, which is held within the grid.
        double at(const std::vector<double>& values, double time) const;
    };

    ResultPtr result;
    std::vector<LegendEntry> types;
    std::vector<Condition> conditions;
    QString timeTitle;
    bool ofSignals = false;
    // Over all conditions and times, so that scales stay fixed.
    double first = 0;
    double last = 1;
    double strongest = 1e-9;
    double largest = 1e-9;

    /// -1 if there is none.
    int typeNamed(const QString& name) const;
    /// The entry's cursor, held within the course.
    double timeOf(const DataEntry& entry) const;
    bool isChosen(const Edge& edge, const ChosenEdge& chosen) const;
};

/// That of the current data set, or null.
std::shared_ptr<const TimeCourse> timeCourseOf(const Document& document);

/// What a view says when there is none.
QString timeCourseAdvice();

} // namespace tissuary
