#pragma once

#include "io/write/spadl_actions.h"

// What one event is in SPADL, by its own fields and its provider's words. See actionsOf() for what its neighbours add.

namespace rondo::spadl {

/// NonAction also for a recovery that does not say how the ball was won.
Type typeOf(const Event& event);
/// Empty for a pass or an interception that does not say how it ended.
std::optional<Result> resultOf(const Event& event, Type type);
Body bodyOf(const Event& event, Type type);

/// Whether it is a touch that its player did not mean and is not blamed for.
bool isDeflection(const Event& event);

} // namespace rondo::spadl
