#include "analysis/figures/matrix.h"

#include "match/action_kinds.h"
#include "match/names.h"

#include <algorithm>

namespace rondo {
namespace {

/// Sorts as the headings should stand.
using AxisKey = std::tuple<int, PlayerKey, QString>;

std::vector<AxisKey> keysOn(Axis axis, const Event& event) {
    switch (axis) {
    case Axis::Kind: return {{int(event.type), {}, event.goesByCode() ? sharedCodeOf(event) : QString()}};
    case Axis::Player: return {{int(event.player.isEmpty()), event.playerKey(), {}}};
    case Axis::Outcome: return {{int(event.outcome), {}, {}}};
    case Axis::Team: return {{0, {event.team, {}}, {}}};
    case Axis::Period: return {{event.at.period, {}, {}}};
    case Axis::Receiver:
        if (event.type == EventType::Pass && !event.receiver.isEmpty())
            return {{0, {event.team, event.receiver}, {}}};
        return {};
    case Axis::Label: break;
    }
    std::vector<AxisKey> keys;
    for (const Label& label : event.labels)
        keys.emplace_back(0, PlayerKey(), label.group.isEmpty() ? label.text : label.group + ": " + label.text);
    return keys;
}

QString headingText(const MatchSetup& match, Axis axis, const AxisKey& key) {
    const auto& [rank, player, text] = key;
    switch (axis) {
    case Axis::Kind: return text.isEmpty() ? titleOf(EventType(rank)) : codeTitle(text);
    case Axis::Player:
        return player.number.isEmpty() && player.team != Team::None ? match.teamName(player.team)
                                                                    : match.playerName(player);
    case Axis::Receiver: return match.playerName(player);
    case Axis::Outcome: return titleOf(Outcome(rank));
    case Axis::Team: return match.teamName(player.team);
    case Axis::Period: return periodName(rank);
    case Axis::Label: break;
    }
    return text;
}

std::vector<Matrix::Heading> numberHeadings(const MatchSetup& match, Axis axis, std::map<AxisKey, int>& keys) {
    std::vector<Matrix::Heading> headings;
    for (auto& [key, index] : keys) {
        index = int(headings.size());
        headings.push_back({headingText(match, axis, key), std::get<PlayerKey>(key).team});
    }
    return headings;
}

} // namespace

EventList Matrix::eventsAt(int row, int column) const {
    std::set<const Event*> found;
    for (const auto& [place, events] : cells)
        if ((row < 0 || place.first == row) && (column < 0 || place.second == column))
            found.insert(events.begin(), events.end());
    return {found.begin(), found.end()};
}

Matrix buildMatrix(const MatchSetup& match, const EventList& events, Axis rows, Axis columns) {
    std::map<AxisKey, int> rowKeys;
    std::map<AxisKey, int> columnKeys;
    std::vector<std::tuple<const int*, const int*, const Event*>> entries;
    for (const Event* event : events) {
        const std::vector<AxisKey> across = keysOn(columns, *event);
        for (const AxisKey& row : keysOn(rows, *event))
            for (const AxisKey& column : across)
                entries.emplace_back(&rowKeys[row], &columnKeys[column], event);
    }
    Matrix matrix{numberHeadings(match, rows, rowKeys), numberHeadings(match, columns, columnKeys)};
    for (const auto& [row, column, event] : entries) {
        EventList& cell = matrix.cells[{*row, *column}];
        if (cell.empty() || cell.back() != event)
            cell.push_back(event);
    }
    return matrix;
}

} // namespace rondo
