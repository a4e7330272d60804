#include "detect/touch/goal_finding.h"

#include "detect/touch/feature_rows.h"
#include "detect/touch/restarts.h"
#include "detect/touch/scorers.h"

#include <algorithm>

// All scores are logarithms of odds or of chances.
namespace rondo::possession {
namespace {

constexpr double halfMouth = Pitch::goalWidth / 2;
constexpr double deepestNet = 3.5; // m behind the line, with the tracker's error

/// A time at which the ball may have gone into a goal.
struct Entry {
    /// Crossed: the ball was seen at the line. Bound: it was lost or turned on its way there. Unseen: neither.
    enum class Sight : std::uint8_t { Crossed, Bound, Unseen };

    Sight sight = Sight::Unseen;
    double time = 0;
    Point place; ///< between the posts
    double score = 0;
    double unseenTouchScore = -6; ///< that the touch which sent the ball in was not seen
    bool restsInNet = false;

    int end() const { return place.x > 0 ? 1 : -1; }
};

Point inMouth(const Pitch& pitch, int end, double y) {
    return {end * pitch.length / 2, std::clamp(y, -halfMouth, halfMouth)};
}

/// Judges the ball that has just reached the goal line at sample `index`. The net stops a ball that has gone in.
Entry crossingAt(const TrackedPlay& play, std::size_t index) {
    constexpr double settling = 1.5; // s
    const BallPath& ball = play.ball;
    const BallSample& sample = ball[index];
    const BallSample& before = ball[index - 1];
    const int end = sample.place.x > 0 ? 1 : -1;
    const double share =
        std::min(1.5, (end * play.pitch.length / 2 - before.place.x) / (sample.place.x - before.place.x));
    const double y = std::lerp(before.place.y, sample.place.y, share);
    Entry entry{Entry::Sight::Crossed, std::lerp(before.time, sample.time, share), inMouth(play.pitch, end, y)};
    std::size_t last = index;
    while (last + 1 < ball.size() && ball[last + 1].time < sample.time + settling)
        ++last;
    const double depth = ball[last].place.x * end - play.pitch.length / 2;
    const bool between = std::abs(ball[last].place.y) < halfMouth + 0.7;
    entry.restsInNet = depth > 0.2 && depth < deepestNet && between && !(ball[last].before.length() > 4);
    const bool goesOn = depth > deepestNet || depth < -3;
    entry.score = 3 - 2 * std::max(0.0, std::abs(y) - halfMouth) + 2 * flag(entry.restsInNet) - 2 * flag(goesOn) -
                  3 * flag(sample.z > Pitch::goalHeight + 0.3);
    return entry;
}

/// Judges the ball that is lost from sight for `gap` seconds after `sample`.
Entry lossAt(const TrackedPlay& play, const BallSample& sample, double gap) {
    constexpr double longestFlight = 1.5; // s
    const int end = sample.place.x > 0 ? 1 : -1;
    const Point toGoal = play.pitch.goal(end) - sample.place;
    const double seconds = toGoal.x / sample.before.x;
    const double y = sample.place.y + sample.before.y * seconds;
    const double miss = std::max(0.0, std::abs(y) - halfMouth);
    if (seconds > 0 && seconds < longestFlight && miss < 2)
        return {Entry::Sight::Bound, sample.time + seconds, inMouth(play.pitch, end, y), 2.5 - seconds - miss, -5};
    const double unseenWay = toGoal.length() / (gap > 4 ? 10 : 3); // little happens in a short gap
    return {Entry::Sight::Unseen, sample.time + 1, play.pitch.goal(end), -1 - unseenWay,
            std::min(0.0, toGoal.length() / 6 - 3.5)};
}

/// Judges the ball that has just come near the goal line at sample `index`, at its nearest. Smoothed or drawn tracks
/// turn short of the line, and so do all where the pitch is a little shorter than stated.
Entry approachAt(const TrackedPlay& play, std::size_t index) {
    constexpr double slowest = 2; // m/s towards the line
    const BallPath& ball = play.ball;
    const auto depth = [&](std::size_t at) { return std::abs(ball[at].place.x); };
    while (ball[index].linked && depth(index + 1) - depth(index) > slowest * (ball[index + 1].time - ball[index].time))
        ++index;
    const Point place = ball[index].place;
    const double shortfall = std::abs(play.pitch.length / 2 - depth(index));
    return {Entry::Sight::Bound, ball[index].time, inMouth(play.pitch, place.x > 0 ? 1 : -1, place.y),
            1.5 - shortfall - 2 * std::max(0.0, std::abs(place.y) - halfMouth), -5};
}

std::vector<Entry> entriesDuring(const TrackedPlay& play, double from, double to) {
    const BallPath& ball = play.ball;
    const double atLine = play.pitch.length / 2 - 0.3; // a track may end just short of it
    const double nearLine = play.pitch.length / 2 - 2;
    std::vector<Entry> entries;
    for (std::size_t index = ball.indexAt(from) + 1; index < ball.size() && ball[index].time <= to; ++index) {
        const BallSample& sample = ball[index];
        const double gap = index + 1 < ball.size() ? ball[index + 1].time - sample.time : INFINITY;
        const auto reaches = [&](double depth) {
            return std::abs(sample.place.x) >= depth && std::abs(ball[index - 1].place.x) < depth &&
                   std::abs(sample.place.y) < 3 * halfMouth && sample.time - ball[index - 1].time < 3;
        };
        if (reaches(nearLine))
            entries.push_back(approachAt(play, index));
        if (reaches(atLine))
            entries.push_back(crossingAt(play, index));
        else if (gap > BallPath::longGap && std::abs(sample.place.x) < atLine)
            entries.push_back(lossAt(play, sample, gap));
    }
    return entries;
}

/// Scores that the goal before a kick-off was at the right end, from who takes it and who stands at the centre spot.
double rightEndScore(const TrackedPlay& play, const Stoppage& kickOff) {
    double score = kickOff.kick ? -1.5 * kickOff.kick->player->sign : 0;
    const Instant instant = play.instant(kickOff.resume - 1);
    const Nearest home = play.nearest(instant, {0, 0}, Team::Home);
    const Nearest away = play.nearest(instant, {0, 0}, Team::Away);
    if (home.player && away.player && std::min(home.distance, away.distance) < 4)
        score += std::clamp((home.distance - away.distance) / 2, -2.5, 2.5) * home.player->sign;
    return score;
}

/// Scores that the ball was live at `time`, and dead from then until the last of `stoppages` ends.
double timingScore(const StoppageEvidence& evidence, const std::vector<Stoppage>& stoppages, double time) {
    constexpr double liveSecondCost = 0.5; // at most: fetching the ball and celebrating can look like play
    constexpr double restartCost = 1.5;
    double score = 0;
    auto second = std::size_t(std::ranges::lower_bound(evidence.seconds, time + 2) - evidence.seconds.begin());
    for (; second < evidence.seconds.size() && evidence.seconds[second] < stoppages.back().stop; ++second)
        score += std::clamp(0.2 * evidence.deadScores[second], -liveSecondCost, 0.0);
    for (auto other = stoppages.rbegin(); other != stoppages.rend() && other->resume > time; ++other) {
        if (other != stoppages.rbegin())
            score -= restartCost * (other->restart == SetPiece::Penalty ? 4 : 1);
        score -= std::clamp(0.5 * (time - other->stop - 2), 0.0, 6.0);
    }
    return score;
}

/// With no kick-off to tell, a ball between the posts may have been over the bar, unless it was seen to stay in the
/// net. In a clip it is a goal all the same, since clips end on goals and periods seldom do.
bool showsGoalByItself(const TrackedPlay& play, const Entry& entry) {
    constexpr double longestClip = 10 * 60; // s
    constexpr double leastScore = 2.5;
    return entry.sight == Entry::Sight::Crossed && entry.score > leastScore &&
           (entry.restsInNet || play.end() - play.start() < longestClip);
}

/// A goal from a set piece leaves so little live play that the stoppages before and after it may seem to be one.
/// Returns the first of them.
Stoppage endedByGoal(const TrackedPlay& play, Stoppage stoppage, const Candidate& scorer, double earliest) {
    constexpr double delivery = 2; // s from a restart to the touch that scores
    const bool fromRest = !(play.ball[scorer.in].before.length() > 3);
    stoppage.kick = fromRest ? &scorer : nullptr;
    stoppage.resume = scorer.time - (fromRest ? 0 : delivery);
    nameRestart(play, stoppage, earliest);
    return stoppage;
}

} // namespace

void findGoal(const TrackedPlay& play, const std::vector<Candidate>& candidates, const StoppageEvidence& evidence,
              std::vector<Stoppage>& stoppages) {
    constexpr double longestCelebration = 240; // s, with a review on video
    constexpr double quickestKickOff = 6;      // s after a goal
    constexpr double quickestGoal = 5;         // s after a kick-off
    constexpr double quickestRestart = 6;      // s after a stop, for a goal that follows at once
    Stoppage last = stoppages.back();
    const bool kicksOff = last.restart == SetPiece::KickOff;
    double earliest = std::max(play.kickOff, std::min(last.stop - 10, last.resume - longestCelebration));
    for (const Stoppage& other : std::span(stoppages).first(stoppages.size() - 1))
        if (other.restart == SetPiece::KickOff)
            earliest = std::max(earliest, other.resume + quickestGoal);
    if (last.stop < earliest + 1) {
        // The ball has been nowhere since the last kick-off, so that one was no kick-off or is taken again.
        if (kicksOff && stoppages.size() > 1 && stoppages.end()[-2].restart == SetPiece::KickOff) {
            stoppages.pop_back();
            stoppages.back().resume = last.resume;
            stoppages.back().kick = last.kick;
        }
        return;
    }

    std::vector<Entry> entries = entriesDuring(play, earliest, last.resume - (kicksOff ? quickestKickOff : 0));
    const double rightEnd = kicksOff ? rightEndScore(play, last) : 0;
    if (kicksOff)
        for (const int end : {-1, 1})
            entries.push_back({Entry::Sight::Unseen, last.stop, play.pitch.goal(end), -10, 0});
    else
        std::erase_if(entries, [&](const Entry& entry) { return !showsGoalByItself(play, entry); });
    for (Entry& entry : entries)
        entry.score += timingScore(evidence, stoppages, entry.time) + rightEnd * entry.end() / 2;
    const auto entry = std::ranges::max_element(entries, {}, &Entry::score);
    if (entry == entries.end() || (!kicksOff && entry->score < 0))
        return;
    // The recording may begin with a warm-up, so its first restart needs a goal that was seen.
    if (stoppages.size() == 1 && entry->sight == Entry::Sight::Unseen)
        return;
    double odds = 1; // of all the other times against this one
    for (const Entry& other : entries)
        odds += std::abs(other.time - entry->time) > 2 ? std::exp(other.score - entry->score) : 0;

    std::optional<Stoppage> interrupted;
    for (; !stoppages.empty() && stoppages.back().resume >= std::min(entry->time, last.resume); stoppages.pop_back())
        interrupted = stoppages.back();
    const double liveSince = stoppages.empty() ? play.start() - 1 : stoppages.back().resume;
    last.stop = std::min(entry->time, last.resume);
    last.place = entry->place;
    last.goal = Goal{entry->end(), entry->place, 1 / odds, entry->unseenTouchScore};
    const Candidate* scorer = scorerByRules(play, candidates, last, stoppages.empty() ? nullptr : &stoppages.back());
    if (interrupted && scorer && interrupted->stop < scorer->time - quickestRestart)
        stoppages.push_back(endedByGoal(play, *interrupted, *scorer, liveSince));
    stoppages.push_back(last);
}

} // namespace rondo::possession
