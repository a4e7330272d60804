#include "match/filter_words.h"

#include "match/counted_match.h"

namespace rondo {
namespace {

/// All that is kept of an event, with one of its labels.
struct Likeness {
    quint64 values = 0; ///< a byte for each enum; inverted with a label, which may be empty
    QStringView code;
    QStringView label;
};

/// Remembers recent ones, each in the slot that it hashes to. What it has forgotten merely counts as new again.
class RecentLikenesses {
public:
    /// Returns whether it is new.
    bool add(const Likeness& like) {
        const auto sign = [](QStringView text) {
            return text.empty() ? 0 : quint64(text.size()) << 14 ^ text.front().unicode() << 7 ^ text.back().unicode();
        };
        // Measured moments share their strings, so most need no comparing.
        const auto isSame = [](QStringView a, QStringView b) {
            return a.size() == b.size() && (a.data() == b.data() || a == b);
        };
        constexpr quint64 mixer = 0x9E3779B97F4A7C15;
        const quint64 hash = ((like.values * mixer + sign(like.code)) * mixer + sign(like.label)) * mixer;
        std::optional<Likeness>& slot = slots_[hash >> (64 - slotBits)];
        if (slot && slot->values == like.values && isSame(slot->code, like.code) && isSame(slot->label, like.label))
            return false;
        slot = like;
        return true;
    }

private:
    static constexpr int slotBits = 11;
    std::vector<std::optional<Likeness>> slots_ = std::vector<std::optional<Likeness>>(1 << slotBits);
};

/// A filter gives measured moments only when it names them, so until then their values would find nothing.
template <class Value>
std::set<Value> ofChosenKinds(const std::set<std::pair<FilterWords::Kind, Value>>& all, const Filter& filter,
                              const std::set<QString>& momentCodes) {
    std::set<Value> values;
    for (const auto& [kind, value] : all)
        if ((filter.types.empty() && filter.codes.empty() && !momentCodes.contains(kind.second)) ||
            filter.types.contains(kind.first) || filter.codes.contains(kind.second))
            values.insert(value);
    return values;
}

} // namespace

FilterWords::FilterWords(const CountedMatch& match) {
    // This runs at each edit, and nearly every event is like an earlier one in all that is kept of it.
    RecentLikenesses seen;
    const auto isLikeEarlier = [&](const Event& event) {
        Likeness like{event.context.threat.has_value(), event.goesByCode() ? QStringView(event.code) : QStringView()};
        for (const int part : {int(event.type), int(event.source), int(event.outcome), int(event.setPiece),
                               int(event.moveStart.value_or(event.setPiece)), int(event.context.withBall),
                               int(event.context.withoutBall)})
            like.values = like.values << 8 | quint64(part);
        bool isNew = event.labels.empty() && seen.add(like);
        for (const Label& label : event.labels)
            isNew |= seen.add({~like.values, like.code, label.text});
        return !isNew;
    };
    const auto addEvent = [&](const Event& event) {
        if (isLikeEarlier(event))
            return;
        const Kind kind{event.type, event.goesByCode() ? event.code : QString()};
        if (event.type != EventType::Other || kind.second.isEmpty())
            types.insert(event.type);
        if (!kind.second.isEmpty())
            (event.source == Source::Measured   ? momentCodes
             : event.source == Source::Labelled ? clubCodes
                                                : providerCodes)
                .insert(event.code);
        if (event.outcome != Outcome::Unknown)
            outcomes.insert({kind, event.outcome});
        for (const Label& label : event.labels)
            labels.insert({kind, label.text});
        setPieces.insert({event.setPiece, event.moveStart.value_or(event.setPiece)});
        phases.insert({event.context.withBall, event.context.withoutBall});
        hasThreat |= event.context.threat.has_value();
        hasDetections |= event.source == Source::Detected;
    };
    std::ranges::for_each(match.events, addEvent);
    std::ranges::for_each(match.moments, addEvent);
    phases.erase(Phase::None);
    for (const Period& period : match.periods)
        periods.insert(period.number());
}

void FilterWords::add(const FilterWords& other) {
    const auto join = [&](auto set) { (this->*set).insert((other.*set).begin(), (other.*set).end()); };
    join(&FilterWords::types);
    join(&FilterWords::clubCodes);
    join(&FilterWords::providerCodes);
    join(&FilterWords::momentCodes);
    join(&FilterWords::outcomes);
    join(&FilterWords::labels);
    join(&FilterWords::setPieces);
    join(&FilterWords::phases);
    join(&FilterWords::periods);
    hasThreat |= other.hasThreat;
    hasDetections |= other.hasDetections;
}

std::set<Outcome> FilterWords::outcomesFor(const Filter& filter) const {
    return ofChosenKinds(outcomes, filter, momentCodes);
}

std::set<QString> FilterWords::labelsFor(const Filter& filter) const {
    return ofChosenKinds(labels, filter, momentCodes);
}

} // namespace rondo
