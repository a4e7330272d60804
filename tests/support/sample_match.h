#pragma once

#include "match/match.h"

namespace rondo::test {

/// A small match in which every field of format 1 has a value other than its default.
/// tests/fixtures/format1/sample.rondo holds it, so it must not change.
Match sampleMatch();

/// Equal in setup and events, and in every position of every track.
bool sameMatch(const Match& a, const Match& b);

} // namespace rondo::test
