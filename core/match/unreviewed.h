#pragma once

#include "match/event.h"

namespace rondo {

/// Whether it is a detection that no person has accepted. Reports mark these, and no model learns from them.
inline bool isUnreviewed(const Event& event) {
    return event.source == Source::Detected && !event.confirmed();
}

} // namespace rondo
