#include "detect/merge.h"

#include "match/counted_events.h"

namespace rondo {
namespace {

bool isReplaceable(const Event& event) {
    return event.source == Source::Detected && event.review == Review::Pending && event.labels.empty() &&
           event.note.isEmpty();
}

/// Hands out each new detection at most once.
class UnpairedDetections {
public:
    explicit UnpairedDetections(std::vector<Event>& found) : found_(found), isTaken_(found.size()) {}

    /// The free detection nearest to `at`, within `reach`, that `fits`.
    Event* take(Moment at, Micros reach, const std::function<bool(const Event&)>& fits) {
        const auto apart = [&](std::size_t i) { return std::abs(found_[i].at.time - at.time); };
        std::optional<std::size_t> best;
        auto i = std::size_t(std::ranges::lower_bound(found_, at - reach, {}, &Event::at) - found_.begin());
        for (; i < found_.size() && found_[i].at <= at + reach; ++i)
            if (!isTaken_[i] && fits(found_[i]) && (!best || apart(i) < apart(*best)))
                best = i;
        if (!best)
            return nullptr;
        isTaken_[*best] = true;
        return &found_[*best];
    }

    Event* takeSame(const Event& old) {
        return take(old.at, oneSecond, [&](const Event& event) { return sameOccurrence(event, old); });
    }

private:
    std::vector<Event>& found_;
    std::vector<bool> isTaken_;
};

} // namespace

void mergeDetections(Match& match, std::vector<Event> found, const std::set<int>& periods) {
    const auto isLeftAlone = [&](const Event& event) { return !periods.empty() && !periods.contains(event.at.period); };
    std::erase_if(found, isLeftAlone);
    std::ranges::stable_sort(found, {}, &Event::at);
    UnpairedDetections unpaired(found);
    std::set<const Event*> settled;
    EventList corrected;
    for (const Event& old : match.events) {
        if (old.source != Source::Detected || isReplaceable(old))
            continue;
        if (const Event* again = unpaired.takeSame(old))
            settled.insert(again);
        else if (old.review != Review::Rejected)
            corrected.push_back(&old);
    }
    for (const Event& old : match.events)
        if (Event* again = isReplaceable(old) ? unpaired.takeSame(old) : nullptr)
            again->id = old.id;
    // A detection with a new type, player or time is known by where it was first found.
    for (const Event* old : corrected) {
        const Moment first{old->at.period, old->originalTime.value_or(old->at.time)};
        settled.insert(unpaired.take(first, oneSecond / 5, [&](const Event& event) {
            return event.type == old->type || event.playerKey() == old->playerKey() || event.at == first;
        }));
    }

    std::erase_if(match.events, [&](const Event& event) { return isReplaceable(event) && !isLeftAlone(event); });
    for (Event& event : found)
        if (!settled.contains(&event))
            match.events.push_back(std::move(event));
}

} // namespace rondo
