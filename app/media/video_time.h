#pragma once

#include "app/command/command.h"
#include "match/clock.h"

namespace rondo::cli {

/// The value of a required option that counts seconds from a video's first frame.
inline Micros videoTimeOf(const Arguments& arguments, const QString& option) {
    constexpr double longestVideo = 1e6; // seconds
    return fromSeconds(*arguments.number(option, 0, longestVideo));
}

} // namespace rondo::cli
