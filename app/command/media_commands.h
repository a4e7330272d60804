#pragma once

#include "base/tr.h"

#include <QString>
#include <map>

namespace rondo::cli {

/// The commands that draw, decode or download, each with its line of help. They live in rondo-media, because its
/// libraries take 0.05 s more to load.
inline std::map<QString, QString> mediaCommands() {
    return {{"clips", Tr::tr("Export events or a playlist as MP4")},
            {"demo", Tr::tr("Write a simulated match")},
            {"frame", Tr::tr("Save the frame that a video shows at a time")},
            {"get", Tr::tr("Download a public data set")},
            {"locate", Tr::tr("Find where pixels of a video lie on the pitch")},
            {"pack", Tr::tr("Put a project and its videos into one folder")},
            {"report", Tr::tr("Write a report on a match, an opponent or a season as PDF")}};
}

} // namespace rondo::cli
