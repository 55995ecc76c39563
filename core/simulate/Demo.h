#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// A simulated data set, and the analysis that the demo runs on it.
struct DemoStudy {
    DatasetPtr dataset;
    QString command; ///< Empty if the demo leaves that to the user.
    QVariantMap values;
};

/// A study that shows one of the program's jobs.
struct Example {
    QString id; ///< Stable and untranslated.
    QString title;
    QStringList steps;
    std::function<DemoStudy(Progress&)> simulate;
};

const std::vector<Example>& demoExamples();

/// The one to show first comes last. Throws Cancelled.
std::vector<DemoStudy> simulateDemo(Progress& progress);

} // namespace tissuary
