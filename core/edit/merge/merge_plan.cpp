#include "edit/merge/merge_plan.h"

#include "base/tr.h"
#include "edit/event_edits.h"
#include "edit/merge/merge_setup.h"
#include "match/counted_match.h"
#include "match/event_pairs.h"

#include <unordered_map>

namespace rondo {
namespace {

constexpr double samePlaceReach = 2; ///< metres: what two people's clicks on a small pitch differ by

bool placesDiffer(Point a, Point b) {
    return !a.known() || distance(a, b) > samePlaceReach;
}

bool endsDiffer(const std::optional<Micros>& a, const std::optional<Micros>& b) {
    return !a || std::abs(*a - *b) > occurrenceReach;
}

/// A provider's event that one of us has aligned has not been moved.
bool timesDiffer(const Event& a, const Event& b) {
    for (const Micros first : {a.at.time, a.originalTime.value_or(a.at.time)})
        for (const Micros second : {b.at.time, b.originalTime.value_or(b.at.time)})
            if (std::abs(first - second) <= occurrenceReach)
                return false;
    return true;
}

/// Lays their event over mine, field by field. What they leave open stays as I have it.
struct FieldMerge {
    const Event& shown;
    const Event& theirs;
    Event merged; ///< begins as what I have stated
    bool adds = false;
    bool contradicts = false;

    template <class Value, class Differ = std::not_equal_to<>>
    void take(Value Event::*field, const Differ& differ = {}) {
        static const Event blank;
        if (theirs.*field == blank.*field || !differ(shown.*field, theirs.*field))
            return;
        (merged.*field == blank.*field ? adds : contradicts) = true;
        merged.*field = theirs.*field;
    }

    void takeLabels() {
        for (const Label& label : theirs.labels) {
            if (std::ranges::count(merged.labels, label) > 0)
                continue;
            // A label of mine that they lack, in a group where they have another, is one that they replaced.
            const auto isReplaced = [&](const Label& own) {
                return !own.group.isEmpty() && own.group == label.group && std::ranges::count(theirs.labels, own) == 0;
            };
            (std::erase_if(merged.labels, isReplaced) > 0 ? contradicts : adds) = true;
            merged.labels.push_back(label);
        }
    }

    void takeNote() {
        if (merged.note.contains(theirs.note))
            return;
        merged.note = theirs.note.contains(merged.note) ? theirs.note : merged.note + '\n' + theirs.note;
        adds = true;
    }

    void takeShot() {
        if (!theirs.shot || theirs.shot == shown.shot)
            return;
        const bool isFramed =
            !theirs.shot->freezeFrame.empty() && (!merged.shot || theirs.shot->freezeFrame != merged.shot->freezeFrame);
        if (merged.shot && !isFramed)
            return;
        (merged.shot && !merged.shot->freezeFrame.empty() ? contradicts : adds) = true;
        merged.shot = theirs.shot;
    }

    void takeAll() {
        if (!sameKind(shown, theirs)) {
            retypeEvent(merged, theirs.type, theirs.code);
            contradicts = true;
        }
        if (timesDiffer(shown, theirs)) {
            merged.at = theirs.at;
            if (merged.endTime)
                *merged.endTime += theirs.at.time - shown.at.time;
            contradicts = true;
        }
        take(&Event::team);
        take(&Event::player);
        take(&Event::receiver);
        take(&Event::outcome);
        take(&Event::setPiece);
        take(&Event::cross);
        take(&Event::place, placesDiffer);
        take(&Event::endPlace, placesDiffer);
        take(&Event::endTime, endsDiffer);
        if (merged.endTime && *merged.endTime < merged.at.time)
            merged.at = theirs.at;
        takeLabels();
        takeNote();
        takeShot();
    }
};

bool isWork(const Event& event) {
    return event.confirmed() || event.review == Review::Rejected;
}

std::optional<Difference> differenceOf(const Event& stated, const Event& shown, const Event& theirs,
                                       bool statesReviews) {
    if (!isWork(theirs))
        return std::nullopt;
    FieldMerge fields{shown, theirs, stated};
    const bool theyReject = theirs.review == Review::Rejected;
    if (!theyReject)
        fields.takeAll();
    const bool differs = fields.adds || fields.contradicts;
    const bool otherVerdict = theyReject != (stated.review == Review::Rejected) || (statesReviews && !isWork(stated));
    if (!differs && !otherVerdict)
        return std::nullopt;
    if (theyReject || !fields.merged.confirmed())
        fields.merged.review = theyReject ? Review::Rejected : Review::Accepted;
    const bool conflicts = isWork(stated) && (fields.contradicts || otherVerdict);
    return Difference{.kind = conflicts ? Difference::Kind::Conflict : Difference::Kind::Changed,
                      .mine = shown,
                      .theirs = theirs,
                      .merged = fields.merged,
                      .choice = conflicts ? Difference::Choice::Mine : Difference::Choice::Theirs};
}

EventPairs pairWithMine(const CountedMatch& mine, const TheirWork& theirs) {
    const bool isTimeline = theirs.form == TheirWork::Form::Timeline;
    // A label beside my detection is new: it then counts in the detection's place.
    const auto mayBe = [isTimeline](const Event& my, const Event& their) {
        return isTimeline || my.source == their.source || (my.confirmed() && their.confirmed());
    };
    EventPairs pairs(pointersTo(mine.events), pointersTo(theirs.match.events));
    // A timeline's tag may stand for a label and for the detection that the label outranks.
    pairs.pair(occurrenceReach, [&](const Event& my, const Event& their) {
        return (isTimeline ? my.confirmed() : my.source == their.source) && sameKind(my, their) &&
               my.playerKey() == their.playerKey();
    });
    pairs.pair(occurrenceReach,
               [&](const Event& my, const Event& their) { return mayBe(my, their) && sameKindAndPlayer(my, their); });
    // The same instant, to the millisecond of an export, is one event that one of us has corrected.
    pairs.pair(oneSecond / 1000, [&](const Event& my, const Event& their) {
        const bool isRetyped = theirs.form == TheirWork::Form::Project && my.id == their.id;
        return mayBe(my, their) && (isRetyped || (sameKind(my, their) && my.type != EventType::Other));
    });
    pairs.pair(occurrenceReach, [&](const Event& my, const Event& their) {
        return mayBe(my, their) && sameKind(my, their) && my.team == their.team && my.type != EventType::Other;
    });
    // Several players may have a club's code at one time, so only the very same instant is a correction of it.
    pairs.pair(oneSecond / 1000,
               [&](const Event& my, const Event& their) { return sameKind(my, their) && my.team == their.team; });
    pairs.pairMoved();
    return pairs;
}

} // namespace

int MergePlan::count(Difference::Kind kind) const {
    return int(std::ranges::count(differences, kind, &Difference::kind));
}

QString MergePlan::summary() const {
    using enum Difference::Kind;
    const QString events = Tr::tr("New: %L1. Changed: %L2. In conflict: %L3. The same: %L4.")
                               .arg(count(New))
                               .arg(count(Changed))
                               .arg(count(Conflict))
                               .arg(same);
    return additions.isEmpty() ? events : events + ' ' + Tr::tr("Also: %1.").arg(additions.join(", "));
}

MergePlan planMerge(const Match& mine, TheirWork theirs) {
    const CountedMatch shown(mine);
    const EventPairs pairs = pairWithMine(shown, theirs);
    MergePlan plan;
    for (std::size_t index = 0; index < theirs.match.events.size(); ++index) {
        const Event& their = theirs.match.events[index];
        if (const Event* my = pairs.partnerOf(index)) {
            plan.myIds[their.id] = my->id;
            const Event& stated = mine.events[std::size_t(my - shown.events.data())];
            if (auto difference = differenceOf(stated, *my, their, theirs.form != TheirWork::Form::Timeline))
                plan.differences.push_back(std::move(*difference));
            else
                ++plan.same;
        } else if (their.confirmed() || (their.source == Source::Provider && their.review == Review::Pending)) {
            plan.differences.push_back({.theirs = their, .merged = their});
        }
    }
    theirs.match.events.clear();
    plan.theirs = std::move(theirs);
    MatchSetup trial = mine;
    plan.additions = addTheirSetup(plan.theirs, plan.myIds, trial);
    return plan;
}

void applyMerge(const MergePlan& plan, Match& match) {
    EventId firstFreeId = 1;
    std::unordered_map<EventId, std::size_t> places;
    for (std::size_t index = 0; index < match.events.size(); ++index) {
        places.emplace(match.events[index].id, index);
        firstFreeId = std::max(firstFreeId, match.events[index].id + 1);
    }
    std::map<EventId, EventId> myIds = plan.myIds;
    for (const Difference& difference : plan.differences) {
        if (difference.choice == Difference::Choice::Mine)
            continue;
        if (!difference.mine || difference.choice == Difference::Choice::Both)
            myIds[difference.theirs.id] = match.events.emplace_back(difference.theirs).id = firstFreeId++;
        else if (const auto place = places.find(difference.mine->id); place != places.end())
            match.events[place->second] = difference.merged;
    }
    addTheirSetup(plan.theirs, myIds, match);
}

QString describeForMerge(const Event& event, const MatchSetup& match, const std::optional<Event>& other) {
    QStringList parts{kindTitle(event)};
    if (event.team != Team::None)
        parts << match.teamName(event.team);
    if (!event.player.isEmpty())
        parts << match.playerName(event.playerKey());
    if (!event.receiver.isEmpty())
        parts << Tr::tr("To %1").arg(match.playerName({event.team, event.receiver}));
    if (event.setPiece != SetPiece::None)
        parts << titleOf(event.setPiece);
    if (event.cross)
        parts << Tr::tr("Cross");
    if (event.outcome != Outcome::Unknown)
        parts << titleOf(event.outcome);
    for (const Label& label : event.labels)
        parts << label.text;
    const auto placeText = [](Point place) {
        return QStringLiteral("(%L1 m; %L2 m)").arg(std::lround(place.x)).arg(std::lround(place.y));
    };
    if (other && timesDiffer(*other, event))
        parts << Tr::tr("At %1").arg(match.formatMoment(event.at, 0));
    if (other && event.place.known() && placesDiffer(other->place, event.place))
        parts << Tr::tr("At %1").arg(placeText(event.place));
    if (other && event.endPlace.known() && placesDiffer(other->endPlace, event.endPlace))
        parts << Tr::tr("To %1").arg(placeText(event.endPlace));
    if (other && event.endTime && endsDiffer(other->endTime, event.endTime))
        parts << Tr::tr("Until %1").arg(match.formatMoment({event.at.period, *event.endTime}, 0));
    if (event.source != Source::Labelled || event.review == Review::Rejected)
        parts << titleOf(event.review);
    if (!event.note.isEmpty())
        parts << event.note.simplified();
    return parts.join(clipTitleSeparator);
}

} // namespace rondo
