#pragma once

#include "document/chosen_matches.h"
#include "document/workspace.h"
#include "ui/match/filter/chip_row.h"
#include "ui/match/filter/filter_panel.h"

namespace rondo {

/// What a filter panel offers to choose from.
struct FilterOffer {
    FilterUse use = FilterUse::OpenMatch;
    std::optional<MatchSet> set; ///< nothing for the open match
    FilterWords words;
};

/// The players of a set's team, those who played most first. `openId` names the open match.
std::vector<const IndexedPlayer*> playersOf(const MatchSet& set, const QString& openId);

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

/// The same for codes, but `offered` alone: the codes stand in several rows.
inline std::vector<Choice> codeChoices(Workspace& workspace, const std::set<QString>& offered) {
    std::vector<Choice> choices;
    for (const QString& code : offered) {
        const auto toggle = [&workspace, code] {
            changeFilter(workspace, [&](Filter& filter) { toggleIn(filter.codes, code); });
        };
        choices.push_back(
            {.text = codeTitle(code), .chosen = workspace.filter().codes.contains(code), .toggle = toggle});
    }
    return choices;
}

} // namespace rondo
