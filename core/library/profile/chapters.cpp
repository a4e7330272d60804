#include "library/profile/chapters.h"

#include "analysis/tactics/tactics.h"
#include "match/clip_matches.h"
#include "match/counter_mark.h"
#include "match/goals.h"

#include <QCoreApplication>

#include <algorithm>

namespace rondo {
namespace {

constexpr std::size_t mostClips = 6;
constexpr std::size_t mostGoalClips = 15;

/// An event of the match, as the profile's team sees it.
struct SeenEvent {
    const MatchFacts& facts;
    const Event& event;
    Team side;

    bool isOwn() const { return event.team == side; }
    /// NaN unless it is a shot that missed.
    double missedXg() const {
        return event.type == EventType::Shot && !event.isGoal() ? std::fmax(0, facts.of(event).xg) : unknownValue;
    }
    /// A move that came to something is the more telling.
    double byMoveEnd() const {
        return event.context.moveEnd == MoveEnd::Goal ? 2 : event.context.moveEnd == MoveEnd::Shot ? 1 : 0;
    }
};

struct ChapterRule {
    const char* title;
    double (*weight)(const SeenEvent&); ///< NaN for an event that does not belong in it
    std::size_t most = mostClips;
    bool runsToMoveEnd = false;
};

constexpr ChapterRule chapterRules[] = {
    {QT_TRANSLATE_NOOP("Chapters", "Build-up from goal kicks"),
     [](const SeenEvent& seen) {
         return seen.isOwn() && seen.event.setPiece == SetPiece::GoalKick && seen.event.outcome == Outcome::Complete
                    ? toSeconds(seen.event.context.moveEndTime - seen.event.at.time)
                    : unknownValue;
     },
     4, true},
    {QT_TRANSLATE_NOOP("Chapters", "Goals scored"),
     [](const SeenEvent& seen) { return scoringTeam(seen.event) == seen.side ? 0 : unknownValue; }, mostGoalClips},
    {QT_TRANSLATE_NOOP("Chapters", "Best chances missed"),
     [](const SeenEvent& seen) {
         return seen.isOwn() && seen.event.setPiece != SetPiece::Penalty ? seen.missedXg() : unknownValue;
     }},
    {QT_TRANSLATE_NOOP("Chapters", "Counter-attacks"),
     [](const SeenEvent& seen) {
         return seen.isOwn() && !std::isnan(seen.missedXg()) &&
                        attackOriginOf(seen.facts, seen.event) == AttackOrigin::CounterAttack
                    ? seen.missedXg()
                    : unknownValue;
     },
     4},
    {QT_TRANSLATE_NOOP("Chapters", "Winning the ball high"),
     [](const SeenEvent& seen) {
         return seen.isOwn() && seen.event.type == EventType::Recovery && seen.facts.of(seen.event).from.x > 0 &&
                        seen.byMoveEnd() > 0
                    ? seen.facts.of(seen.event).from.x
                    : unknownValue;
     },
     4, true},
    {QT_TRANSLATE_NOOP("Chapters", "Goals conceded"),
     [](const SeenEvent& seen) { return scoringTeam(seen.event) == opponentOf(seen.side) ? 0 : unknownValue; },
     mostGoalClips},
    {QT_TRANSLATE_NOOP("Chapters", "Best chances allowed"),
     [](const SeenEvent& seen) {
         return seen.event.team == opponentOf(seen.side) && seen.event.setPiece != SetPiece::Penalty ? seen.missedXg()
                                                                                                     : unknownValue;
     }},
    {QT_TRANSLATE_NOOP("Chapters", "Corners taken"),
     [](const SeenEvent& seen) {
         return seen.isOwn() && seen.event.setPiece == SetPiece::Corner ? seen.byMoveEnd() : unknownValue;
     }},
    {QT_TRANSLATE_NOOP("Chapters", "Corners faced"),
     [](const SeenEvent& seen) {
         return seen.event.team == opponentOf(seen.side) && seen.event.setPiece == SetPiece::Corner ? seen.byMoveEnd()
                                                                                                    : unknownValue;
     }},
};

} // namespace

std::optional<AttackOrigin> attackOriginOf(const MatchFacts& facts, const Event& shot) {
    // A delivery keeps its second balls, although each begins a move, so that this agrees with the tables of set
    // pieces.
    for (const SetPieceFacts& delivery : tacticsOf(facts.match()).setPieces)
        if (shot.setPiece == SetPiece::None && std::ranges::count(delivery.shots, shot.id) > 0)
            return kindOf(*facts.match().findEvent(delivery.moment)) == MomentKind::Corner ? AttackOrigin::Corner
                                                                                           : AttackOrigin::FreeKick;
    switch (shot.moveStart.value_or(shot.setPiece)) {
    case SetPiece::Penalty: return AttackOrigin::Penalty;
    case SetPiece::Corner: return AttackOrigin::Corner;
    case SetPiece::FreeKick: return AttackOrigin::FreeKick;
    case SetPiece::ThrowIn: return AttackOrigin::ThrowIn;
    default: break;
    }
    if (shot.context.withBall == Phase::CounterAttack || isMarkedAsCounter(shot))
        return AttackOrigin::CounterAttack;
    return shot.moveStart || facts.showsPossession() ? std::optional(AttackOrigin::OpenPlay) : std::nullopt;
}

void ChapterPicker::add(std::size_t place, const SetMember& member, const MatchFacts& facts) {
    constexpr Micros longestMoveShown = 30 * oneSecond;
    const CountedMatch& match = facts.match();
    for (std::size_t chapter = 0; chapter < std::size(chapterRules); ++chapter) {
        const ChapterRule& rule = chapterRules[chapter];
        for (const Event* event : facts.events()) {
            const double weight = rule.weight({facts, *event, member.side});
            if (std::isnan(weight))
                continue;
            Event shown = *event;
            if (rule.runsToMoveEnd && event->context.move >= 0)
                shown.endTime = std::min(event->context.moveEndTime, event->at.time + longestMoveShown);
            for (Clip& clip : clipsOf(match, {&shown})) {
                nameMatch(clip, match);
                candidates_[chapter].push_back({weight, place, std::move(clip)});
            }
        }
    }
}

std::vector<Chapter> ChapterPicker::chapters() const {
    const auto whenOf = [](const Candidate& candidate) {
        return std::pair(candidate.place, candidate.clip.span.start());
    };
    std::vector<Chapter> chapters;
    std::set<std::pair<std::size_t, EventId>> used;
    for (auto [index, candidates] : candidates_) {
        const ChapterRule& rule = chapterRules[index];
        std::erase_if(candidates, [&](const Candidate& candidate) {
            return used.contains({candidate.place, candidate.clip.event});
        });
        // Among equals, the latest say most about the team as it is now.
        std::ranges::sort(candidates, std::greater(),
                          [&](const Candidate& candidate) { return std::pair(candidate.weight, whenOf(candidate)); });
        candidates.resize(std::min(candidates.size(), rule.most));
        std::ranges::sort(candidates, {}, whenOf);
        Chapter chapter{QCoreApplication::translate("Chapters", rule.title)};
        for (const Candidate& candidate : candidates) {
            used.emplace(candidate.place, candidate.clip.event);
            chapter.clips.push_back(candidate.clip);
        }
        if (!chapter.clips.empty())
            chapters.push_back(std::move(chapter));
    }
    return chapters;
}

Playlist playlistOf(const QString& name, const std::vector<Chapter>& chapters) {
    Playlist playlist{name};
    for (const Chapter& chapter : chapters) {
        playlist.clips.push_back({.title = chapter.title, .slide = 3 * oneSecond});
        playlist.clips.insert(playlist.clips.end(), chapter.clips.begin(), chapter.clips.end());
    }
    return playlist;
}

} // namespace rondo
