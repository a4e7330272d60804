#pragma once

#include "analysis/xg/xg_model.h"

namespace rondo {

/// Gives each shot its xG. Where the other players' places are unknown and the provider has rated the shot, that is its
/// xG, since the provider saw what the model cannot. Show xgCredit() with the numbers.
void rateShots(MatchShots& match, const XgModel& model);
/// The rated shots of all counted events, or of `events`: `ratedShots(match, *XgModel::load(path))`.
MatchShots ratedShots(const CountedMatch& match, const XgModel& model);
MatchShots ratedShots(const CountedMatch& match, const EventList& events, const XgModel& model);

/// What must go with the xG of `matches`: the model's credit where it rated a shot, and a sentence where a provider
/// did.
QString xgCredit(std::span<const MatchShots> matches, const QString& modelCredit);

/// Whether `credits` name StatsBomb, whose terms forbid commercial use and ask for their logo.
bool namesStatsBomb(const QStringList& credits);

/// Counts what the model had to do without.
class RatingGaps {
public:
    void add(const MatchShots& match, const XgModel& model);
    /// A sentence for each kind of gap.
    QStringList notes() const;

private:
    int withoutPlace_ = 0;
    int withoutPlayers_ = 0;
    int withoutKeeper_ = 0;
    std::set<QString> unknownWords_;
};

struct ResultChances {
    double homeWin = 0;
    double draw = 0;
    double awayWin = 0;
};

/// Exact, with each attack scored or not, independently. An attack scores at most once, so a rebound counts only as far
/// as the shots before it in its move would have missed. Own goals play no part. Nothing where the
/// shots do not stand for the match: some are filtered out or not rated, or a team has none, as when only one is
/// tagged.
std::optional<ResultChances> resultChances(const MatchShots& match);

struct RaceStep {
    double minute = 0; ///< played so far, with the added time of earlier periods
    double total = 0;  ///< the team's xG after it, with a rebound counted as in resultChances()
    QString scorer;    ///< empty unless it is a goal
    EventId event = 0;
};

struct XgRace {
    struct Leg {
        double begin = 0; ///< in minutes played
        double end = 0;
        double clock = 0; ///< the stadium clock's minute at `begin`
    };

    std::vector<Leg> periods;                   ///< without the shoot-out
    std::array<std::vector<RaceStep>, 2> steps; ///< home, away; an own goal is a level step of the team that gains it

    /// Where the team's line ends.
    double total(Team team) const {
        return steps[std::size_t(team)].empty() ? 0 : steps[std::size_t(team)].back().total;
    }
};

XgRace xgRace(const MatchShots& match);

} // namespace rondo
