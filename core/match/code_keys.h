#pragma once

#include "match/codes.h"

#include <algorithm>

namespace rondo {

/// Whether a code or a descriptor of `layout` has the `key`, which is a portable QKeySequence such as "Q".
inline bool isKeyTaken(const CodeLayout& layout, const QString& key) {
    return std::ranges::count(layout.codes, key, &Code::key) > 0 ||
           std::ranges::any_of(layout.groups, [&](const LabelGroup& group) {
               return std::ranges::count(group.labels, key, &LabelButton::key) > 0;
           });
}

} // namespace rondo
