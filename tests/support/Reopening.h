#pragma once

#include "tests/support/Driver.h"

namespace tissuary::testing {

/// Saves the project as `path`, closes the window, and opens the project in a new one.
inline void saveAndReopen(std::unique_ptr<Driver>& ui, const QString& path)
{
    ui->window().keeper().saveAs(path);
    ui->awaitSaving();
    ui = nullptr;
    ui = std::make_unique<Driver>();
    ui->open(path + ".tissuary");
}

} // namespace tissuary::testing
