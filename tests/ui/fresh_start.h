#pragma once

#include "library/club/club_store.h"

#include <QDir>
#include <QSettings>

namespace rondo::test {

/// Forgets the settings, the library and all else that the club has typed.
inline void startAfresh() {
    QSettings().clear();
    QDir(ClubStore::defaultFolder()).removeRecursively();
}

} // namespace rondo::test
