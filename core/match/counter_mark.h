#pragma once

#include "match/event.h"

#include <algorithm>

// How a provider's word that an event is part of a counter-attack is kept. A shot has it as its play pattern.

namespace rondo {

constexpr QLatin1String counterPattern("From Counter");

/// For the passes of the team that counters.
inline Label counterLabel() {
    return {QStringLiteral("Play pattern"), counterPattern};
}

inline bool isMarkedAsCounter(const Event& event) {
    return (event.shot && event.shot->playPattern == counterPattern) ||
           std::ranges::any_of(event.labels, [](const Label& label) { return label.text == counterPattern; });
}

} // namespace rondo
