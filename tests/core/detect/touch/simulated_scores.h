#pragma once

#include "detect/evaluate/scoring.h"
#include "detect/touch/training_data.h"
#include "match/goals.h"

namespace rondo::test {

/// A full match with real rates of everything, recorded by the kind of tracker `index` gives. No training uses these
/// seeds.
inline Match freshMatch(std::size_t index, int minutes = 96) {
    Random random(11'000'000 + index);
    SimulationSettings settings;
    settings.seed = random.bits();
    settings.periodLength = minutes * 30 * oneSecond;
    settings.scrappy = random.chance(0.5);
    return possession::simulatedMatch(settings, index, random);
}

/// How well the score and the scorers of some matches were found.
struct GoalCounts {
    int matches = 0;
    int rightScores = 0;
    int goals = 0;
    int found = 0;    ///< for the right team, within 10 s
    int named = 0;    ///< with the right scorer
    int misnamed = 0; ///< with a wrong one; the rest went to the team
    int falseGoals = 0;
    int ownGoals = 0;
    int namedOwnGoals = 0;

    void add(const std::vector<Event>& truth, const std::vector<Event>& detected) {
        const auto goalsOf = [](const std::vector<Event>& events, Team team) {
            return int(std::ranges::count(events, team, scoringTeam));
        };
        ++matches;
        rightScores += int(goalsOf(truth, Team::Home) == goalsOf(detected, Team::Home) &&
                           goalsOf(truth, Team::Away) == goalsOf(detected, Team::Away));
        falseGoals += goalsOf(detected, Team::Home) + goalsOf(detected, Team::Away);
        for (const Event& goal : truth) {
            if (scoringTeam(goal) == Team::None)
                continue;
            ++goals;
            ownGoals += int(goal.type == EventType::OwnGoal);
            const auto same = std::ranges::find_if(detected, [&](const Event& event) {
                return scoringTeam(event) == scoringTeam(goal) && event.at.period == goal.at.period &&
                       std::abs(event.at.time - goal.at.time) < 10 * oneSecond;
            });
            if (same == detected.end())
                continue;
            const bool right = same->playerKey() == goal.playerKey();
            ++found;
            --falseGoals;
            named += int(right);
            misnamed += int(!right && !same->player.isEmpty());
            namedOwnGoals += int(right && goal.type == EventType::OwnGoal);
        }
    }
};

struct SimulatedScores {
    GoalCounts goals;
    CountTable events;

    /// Fouls and offsides are matched whoever is named, since many are given to a team.
    void add(const Match& match, const std::vector<Event>& detected) {
        goals.add(match.events, detected);
        const Gold gold = goldOf(match);
        Scores scores = scoreEvents(gold, detected);
        for (auto& [kind, score] : scoreEvents(gold, detected, {.tolerance = 3 * oneSecond, .anyPlayer = true}))
            if (kind == EventType::Foul || kind == EventType::Offside)
                scores[kind] = std::move(score);
        addCounts(events, scores);
    }

    QString text() const {
        QString line = QString("score right in %1 of %2; of %3 goals %4 found, %5 named, %6 misnamed, %7 false; "
                               "%8 of %9 own goals named; F1")
                           .arg(goals.rightScores)
                           .arg(goals.matches)
                           .arg(goals.goals)
                           .arg(goals.found)
                           .arg(goals.named)
                           .arg(goals.misnamed)
                           .arg(goals.falseGoals)
                           .arg(goals.namedOwnGoals)
                           .arg(goals.ownGoals);
        for (const auto& [kind, counts] : events)
            line += QString(" %1 %2").arg(kind.key()).arg(counts.f1(), 0, 'f', 3);
        return line;
    }
};

/// Returns the group of trackers in which the figures of freshMatch(`index`) are reported.
inline QString trackerGroup(const Match& match, std::size_t index) {
    const std::size_t kind = index % possession::trackingKinds;
    if (kind % 2 == 0)
        return match.tracks(1)->ball.status.empty() ? "optical without status" : "optical with status";
    return kind == 3 ? "drawn" : kind == 7 ? "slow" : "broadcast";
}

} // namespace rondo::test
