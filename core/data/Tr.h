#pragma once

#include <QCoreApplication>

namespace tissuary {

/// The translation context of everything that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tissuary)
};

} // namespace tissuary
