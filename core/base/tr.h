#pragma once

#include <QCoreApplication>

namespace rondo {

/// Translates text outside a QObject: `Tr::tr("…")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace rondo
