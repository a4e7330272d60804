#include "match/filter_words.h"

#include "match/counted_match.h"

#include <unordered_set>

namespace rondo {
namespace {

/// All that is kept of an event, with one of its labels.
struct Likeness {
    quint64 values = 0; ///< a byte for each enum; inverted with a label, which may be empty
    QStringView code;
    QStringView label;

    bool operator==(const Likeness&) const = default;
    struct Hash {
        std::size_t operator()(const Likeness& like) const {
            return like.values + (like.code.empty() ? 0 : qHash(like.code)) +
                   (like.label.empty() ? 0 : 31 * qHash(like.label));
        }
    };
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
    std::unordered_set<Likeness, Likeness::Hash> seen;
    const auto isLikeEarlier = [&](const Event& event) {
        Likeness like{event.context.threat.has_value(), event.goesByCode() ? QStringView(event.code) : QStringView()};
        for (const int part : {int(event.type), int(event.source), int(event.outcome), int(event.setPiece),
                               int(event.moveStart.value_or(event.setPiece)), int(event.context.withBall),
                               int(event.context.withoutBall)})
            like.values = like.values << 8 | quint64(part);
        bool isNew = event.labels.empty() && seen.insert(like).second;
        for (const Label& label : event.labels)
            isNew |= seen.insert({~like.values, like.code, label.text}).second;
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
