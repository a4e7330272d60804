#pragma once

#include "document/workspace.h"
#include "ui/match/filter/chip_row.h"

namespace rondo {

inline void changeFilter(Workspace& workspace, const std::function<void(Filter&)>& change) {
    Filter filter = workspace.filter();
    change(filter);
    workspace.setFilter(filter);
}

template <class Value>
void toggleIn(std::set<Value>& values, const Value& value) {
    if (!values.erase(value))
        values.insert(value);
}

/// A switch for each value that the match offers, and for any other that is chosen, so that it can be switched off.
template <class Value, class Title>
std::vector<Choice> choicesOf(Workspace& workspace, std::set<Value> Filter::*criterion, std::set<Value> offered,
                              Title title) {
    const std::set<Value>& chosen = workspace.filter().*criterion;
    offered.insert(chosen.begin(), chosen.end());
    std::vector<Choice> choices;
    for (const Value& value : offered) {
        const auto toggle = [&workspace, criterion, value] {
            changeFilter(workspace, [&](Filter& filter) { toggleIn(filter.*criterion, value); });
        };
        choices.push_back({.text = title(value), .chosen = chosen.contains(value), .toggle = toggle});
    }
    return choices;
}

} // namespace rondo
