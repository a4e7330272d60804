#include "analysis/figures/overview.h"

#include "analysis/tactics/moments.h"
#include "analysis/tactics/tactics.h"
#include "base/format.h"
#include "base/tr.h"
#include "match/goals.h"
#include "match/player_names.h"
#include "match/qualifiers.h"
#include "match/span_time.h"

#include <algorithm>

namespace rondo {
namespace {

/// A figure of the team with more of it, and of the other.
struct Lead {
    Figure figure;
    Team team = Team::None;
    double more = 0;
    double less = 0;

    QString moreText() const { return figure.format(more); }
    QString lessText() const { return figure.format(less); }
    /// For counts: the difference in standard deviations, were the teams alike.
    double surprise() const { return (more - less) / std::sqrt(more + less); }
};

/// The value that most of `events` have, the lowest where several tie, with those events.
template <class Key>
std::pair<Key, EventList> commonest(const EventList& events, const std::function<Key(const Event&)>& keyFor) {
    std::map<Key, EventList> groups;
    for (const Event* event : events)
        groups[keyFor(*event)].push_back(event);
    const auto most = std::ranges::max_element(groups, {}, [](const auto& group) { return group.second.size(); });
    return most == groups.end() ? std::pair<Key, EventList>() : std::pair<Key, EventList>(*most);
}

/// Each function adds the remarks on one subject. A comparison with NaN is false, so an unknown figure says nothing.
class RemarkWriter {
public:
    RemarkWriter(const MatchFacts& facts, const Filter& filter, const MatchFigures& figures)
        : facts_(facts), match_(facts.match()), filter_(filter), figures_(figures),
          events_(eventsWhere(facts.events(), [&](const Event& event) { return filter.accepts(event, match_); })),
          behind_{EventsBehind(facts, filter, Team::Home), EventsBehind(facts, filter, Team::Away)} {}

    std::vector<Remark> remarks() {
        result();
        sendingsOff();
        chances();
        possession();
        lineBreaks();
        defending();
        formations();
        for (const Team team : bothTeams) {
            attacks(team);
            setPieces(team);
        }
        players();
        codes();
        return std::move(remarks_);
    }

private:
    double value(std::string_view key, Team team) const { return figures_.of(team).value(figureWithKey(key)); }
    EventList behind(Figure figure, Team team) const { return behind_[std::size_t(team)](figure); }
    EventList behind(std::string_view key, Team team) const { return behind(figureWithKey(key), team); }
    QString name(Team team) const { return match_.teamName(team); }
    QString minute(const Event& event) const { return QString::number(match_.minuteAt(event.at)); }

    Lead lead(std::string_view key) const {
        const Team team = value(key, Team::Home) >= value(key, Team::Away) ? Team::Home : Team::Away;
        return {figureWithKey(key), team, value(key, team), value(key, opponentOf(team))};
    }

    void add(double weight, Team team, const QString& text, EventList events, Remark::Kind kind = Remark::Kind::Play) {
        if (weight >= 1 && !events.empty())
            remarks_.push_back({text, std::move(events), team, kind, weight});
    }

    /// `sentence` takes the leading team, its figure and the other team's.
    void add(double weight, const Lead& lead, const QString& sentence) {
        if (weight >= 1)
            add(weight, lead.team, sentence.arg(name(lead.team), lead.moreText(), lead.lessText()),
                behind(lead.figure, lead.team));
    }

    void result() {
        const EventList goals =
            eventsWhere(events_, [](const Event& event) { return scoringTeam(event) != Team::None; });
        std::array<int, 2> score{};
        std::array<int, 2> deficit{};
        for (const Event* goal : goals) {
            const auto side = std::size_t(scoringTeam(*goal));
            ++score[side];
            deficit[1 - side] = std::max(deficit[1 - side], score[side] - score[1 - side]);
        }
        const std::array<int, 2>& kicks = match_.score.shootOut;
        const bool isWhole = filter_.periods.empty() && match_.findPeriod(1) && match_.findPeriod(2) &&
                             match_.findPeriod(2)->span.duration() > 20 * 60 * oneSecond;
        const auto rank = [&](std::size_t side) { return std::tuple(score[side], kicks[side], deficit[side]); };
        const std::size_t first = rank(0) >= rank(1) ? 0 : 1;
        const bool isLevel = score[0] == score[1];
        QString text = isLevel ? Tr::tr("%1 and %2 drew %3.") : Tr::tr("%1 won %3 against %2.");
        if (!isWhole)
            text = isLevel ? Tr::tr("%1 and %2 scored as often as each other, %3.") : Tr::tr("%1 outscored %2 by %3.");
        else if (isLevel && kicks[0] != kicks[1])
            text = deficit[first] > 0 ? Tr::tr("%1 came from behind to draw %3, and beat %2 on penalties.")
                                      : Tr::tr("%1 drew %3 with %2, and won on penalties.");
        else if (deficit[first] > 0)
            text = isLevel ? Tr::tr("%1 came from behind to draw %3 with %2.")
                           : Tr::tr("%1 came from behind to win %3 against %2.");
        add(100, Team::None,
            text.arg(name(Team(first)), name(Team(1 - first)), formatScore({score[first], score[1 - first]})), goals,
            Remark::Kind::Result);
    }

    void sendingsOff() {
        for (const Event* card : eventsWhere(events_, sendsOff))
            if (card->team != Team::None)
                add(50, Team::None,
                    card->player.isEmpty()
                        ? Tr::tr("%1 had a player sent off in minute %2.").arg(name(card->team), minute(*card))
                        : Tr::tr("%1 had %2 sent off in minute %3.")
                              .arg(name(card->team), calledName(match_, card->playerKey()), minute(*card)),
                    {card}, Remark::Kind::SendingOff);
    }

    /// Who had the better chances is a claim about all shots of both teams.
    void chances() {
        const EventList shots = eventsOf(events_, EventType::Shot);
        const Lead count = lead("shots");
        if (!(count.less > 0))
            return;
        if (std::ranges::any_of(shots, [&](const Event* shot) { return std::isnan(facts_.of(*shot).xg); }))
            return add(count.more > count.less ? 20 : 0, count, Tr::tr("%1 had more shots, %2 to %3."));
        const Lead xg = lead("xg");
        const QString team = name(xg.team);
        const auto with = [&](const QString& sentence) {
            return sentence.arg(team, xg.moreText(), xg.lessText(), formatNumber(value("shots", xg.team)),
                                formatNumber(value("shots", opponentOf(xg.team))));
        };
        const bool isEven = xg.more - xg.less < 0.25;
        QString text;
        if (xg.moreText() == xg.lessText())
            text = Tr::tr("The chances were even, at %1 xG each.").arg(xg.moreText());
        else if (isEven)
            text = Tr::tr("The chances were about even, with %1 xG for %2 and %3 for %4.")
                       .arg(xg.moreText(), team, xg.lessText(), name(opponentOf(xg.team)));
        else if (count.more == count.less)
            text = Tr::tr("From the same number of shots, %1 had the better chances: %2 xG to %3.")
                       .arg(team, xg.moreText(), xg.lessText());
        else
            text = with(count.team == xg.team
                            ? Tr::tr("%1 had the better chances: %2 xG to %3, from %4 shots to %5.")
                            : Tr::tr("%1 had fewer shots, %4 to %5, but the better chances: %2 xG to %3."));
        add(20, Team::None, text, isEven ? shots : eventsOf(shots, xg.team));
    }

    void possession() {
        const Lead ball = lead("possession");
        const Lead ground = lead("territory");
        if (!(ball.more >= 0.54))
            return add(ground.more >= 0.57 ? 2 : 0, ground.team,
                       Tr::tr("The teams shared the ball, but %1 had %2 of the territory.")
                           .arg(name(ground.team), ground.moreText()),
                       behind(ground.figure, ground.team));
        const QString team = name(ball.team);
        const QString text =
            !(ground.more >= 0.54) ? Tr::tr("%1 had %2 of the ball.").arg(team, ball.moreText())
            : ground.team == ball.team
                ? Tr::tr("%1 had %2 of the ball and %3 of the territory.").arg(team, ball.moreText(), ground.moreText())
                : Tr::tr("%1 had %2 of the ball, but %3 had %4 of the territory.")
                      .arg(team, ball.moreText(), name(ground.team), ground.moreText());
        add(1 + 20 * (ball.more - 0.5), ball.team, text, behind(ball.figure, ball.team));
    }

    void lineBreaks() {
        const Lead breaks = lead("line_breaks");
        add(breaks.more >= 5 ? 1.2 * breaks.surprise() : 0, breaks, Tr::tr("%1 broke more lines, %2 to %3."));
        const Lead between = lead("receptions_between_lines");
        add(between.more >= 5 ? 0.8 * between.surprise() : 0, between,
            Tr::tr("%1 found a player between the lines more often, %2 times to %3."));
    }

    void defending() {
        const Lead line = lead("line_height_without_ball");
        if (line.more - line.less >= 4)
            add((line.more - line.less) / 3, line.team,
                Tr::tr("Without the ball, %1 held their last line %2 higher than %3.")
                    .arg(name(line.team), formatMetres(line.more - line.less), name(opponentOf(line.team))),
                behind(line.figure, line.team));
        const Lead press = lead("phase_high_press");
        add(12 * (press.more - press.less), press,
            Tr::tr("%1 pressed high for %2 of their time without the ball, and their opponents for %3."));
        const Lead forced = lead("forced_turnovers");
        add(forced.more >= 5 ? forced.surprise() : 0, forced, Tr::tr("%1 forced more turnovers, %2 to %3."));
        const Lead slow = lead("time_to_win_back");
        const Team quick = opponentOf(slow.team);
        if (const EventList regains = behind(slow.figure, quick); slow.more >= 1.3 * slow.less && regains.size() >= 10)
            add(std::min(3.0, 1.2 * slow.more / slow.less), quick,
                Tr::tr("%1 won the ball back sooner: after %2 on average, where %3 took %4.")
                    .arg(name(quick), formatSeconds(slow.less), name(slow.team), formatSeconds(slow.more)),
                regains);
    }

    /// Of the changes without the ball, the one that lasted longest.
    void formations() {
        const Formation* changed = nullptr;
        const Event* change = nullptr;
        for (const Event* moment : momentsOf(match_, MomentKind::FormationChange)) {
            for (const Formation& formation : tacticsOf(match_).formations) {
                if (!formation.withBall && hasLabel(*moment, MomentLabel::WithoutBall) &&
                    formation.team == moment->team && formation.begin == moment->at &&
                    filter_.accepts(*moment, match_) && (!changed || formation.seconds > changed->seconds)) {
                    changed = &formation;
                    change = moment;
                }
            }
        }
        if (changed)
            add(std::min(2.5, 0.7 + changed->seconds / 300), changed->team,
                Tr::tr("Without the ball, %1 changed to %2 in minute %3.")
                    .arg(name(changed->team), changed->name, minute(*change)),
                {change});
    }

    void attacks(Team team) {
        if (const double shots = value("counter_attacks_with_shot", team); shots >= 2)
            add(1 + shots / 2, team,
                Tr::tr("%1 had a shot from %2 of their %3 counter-attacks.")
                    .arg(name(team), formatNumber(shots), formatNumber(value("counter_attacks", team))),
                behind("counter_attacks_with_shot", team));
        const auto labelled = [](const EventList& moments, MomentLabel label) {
            return eventsWhere(moments, [label](const Event& moment) { return hasLabel(moment, label); });
        };
        if (const double runs = value("runs_in_behind", team); runs >= 6 && team == lead("runs_in_behind").team) {
            const EventList all = behind("runs_in_behind", team);
            const auto found = double(labelled(all, MomentLabel::BallCame).size());
            add(2, team,
                found == 0
                    ? Tr::tr("%1 made %2 runs in behind, and the ball never came.").arg(name(team), formatNumber(runs))
                    : Tr::tr("%1 made %2 runs in behind, and the ball came for %3 of them.")
                          .arg(name(team), formatNumber(runs), formatNumber(found)),
                all);
        }
        if (const double entries = value("final_third_entries", team); entries >= 10) {
            for (const MomentLabel side : {MomentLabel::Left, MomentLabel::Right}) {
                const EventList down = labelled(behind("final_third_entries", team), side);
                const QString sentence =
                    side == MomentLabel::Left
                        ? Tr::tr("%1 went into the final third mostly on the left, %2 times of %3.")
                        : Tr::tr("%1 went into the final third mostly on the right, %2 times of %3.");
                add(double(down.size()) > entries / 2 ? 3.4 * double(down.size()) / entries : 0, team,
                    sentence.arg(name(team), formatNumber(double(down.size())), formatNumber(entries)), down);
            }
        }
    }

    void setPieces(Team team) {
        const double shots = value("set_piece_shots", team);
        const double goals = value("set_piece_goals", team);
        const auto scoresFromCorner = [&](const Event* corner) {
            return hasLabel(*corner, MomentLabel::LedToGoal) && filter_.accepts(*corner, match_);
        };
        const QString once = std::ranges::any_of(momentsOf(match_, MomentKind::Corner, team), scoresFromCorner)
                                 ? Tr::tr("%1 scored from a corner.")
                                 : Tr::tr("%1 scored from a wide free kick.");
        if (goals >= 1)
            add(2.5 + goals, team,
                goals == 1 ? once.arg(name(team))
                           : Tr::tr("%1 scored %2 goals from corners and wide free kicks.")
                                 .arg(name(team), formatNumber(goals)),
                behind("set_piece_goals", team));
        else if (shots >= 3)
            add(0.5 + shots / 3, team,
                Tr::tr("%1 had %2 shots from corners and wide free kicks.").arg(name(team), formatNumber(shots)),
                behind("set_piece_shots", team));
    }

    void players() {
        const auto ofBothTeams = [&](std::string_view key, QString Event::*who) {
            EventList events;
            for (const Team team : bothTeams)
                if (value(key, team) > 0)
                    std::ranges::copy_if(behind(key, team), std::back_inserter(events),
                                         [who](const Event* event) { return !(event->*who).isEmpty(); });
            return commonest<PlayerKey>(events, [who](const Event& event) {
                return PlayerKey{event.team, event.*who};
            });
        };
        const auto addPlayer = [&](double weight, const std::pair<PlayerKey, EventList>& best,
                                   const QString& sentence) {
            const auto& [player, events] = best;
            add(weight, player.team,
                sentence.arg(calledName(match_, player), name(player.team), formatNumber(double(events.size()))),
                events);
        };
        const auto overlooked = ofBothTeams("better_options", &Event::receiver);
        addPlayer(overlooked.second.size() >= 3 ? 1.9 : 0, overlooked,
                  Tr::tr("%1 of %2 was free in a better place %3 times when the pass went elsewhere."));
        const auto passer = ofBothTeams("progressive_passes", &Event::player);
        addPlayer(passer.second.size() >= 5 ? 1.4 : 0, passer,
                  Tr::tr("Nobody played more progressive passes than %1 of %2, with %3."));

        const Event* missed = nullptr;
        for (const Event* shot : eventsOf(events_, EventType::Shot))
            if (!shot->isGoal() && shot->outcome != Outcome::Unknown && !shot->player.isEmpty() &&
                facts_.of(*shot).xg > (missed ? facts_.of(*missed).xg : 0.3))
                missed = shot;
        if (missed)
            add(1 + 2 * facts_.of(*missed).xg, missed->team,
                Tr::tr("The best chance that did not go in fell to %1 of %2 in minute %3, at %4 xG.")
                    .arg(calledName(match_, missed->playerKey()), name(missed->team), minute(*missed),
                         formatXg(facts_.of(*missed).xg)),
                {missed});
    }

    /// The club's own commonest codes, which may be all that a match on video has.
    void codes() {
        EventList coded = eventsWhere(
            events_, [](const Event& event) { return event.goesByCode() && event.source == Source::Labelled; });
        const SpanTimes times(match_, filter_);
        for (int rank = 0; rank < 3; ++rank) {
            const auto best = commonest<QString>(coded, [](const Event& event) { return event.code; });
            const EventList& events = best.second;
            if (events.size() < 2)
                return;
            const auto count = [&](const EventList& some) {
                const std::optional<SpanTime> spans = times.of(some);
                return formatNumber(double(some.size())) +
                       (spans ? QStringLiteral(" (%1)").arg(formatSpanTime(*spans)) : QString());
            };
            const QString code = codeTitle(best.first);
            const QString total = formatNumber(double(events.size()));
            const std::optional<SpanTime> spans = times.of(events);
            add(1.5 - 0.1 * rank, Team::None,
                eventsOf(events, Team::None).empty()
                    ? Tr::tr("“%1” was coded %2 times: %3 for %4 and %5 for %6.")
                          .arg(code, total, count(eventsOf(events, Team::Home)), name(Team::Home),
                               count(eventsOf(events, Team::Away)), name(Team::Away))
                : spans ? Tr::tr("“%1” was coded %2 times (%3).").arg(code, total, formatSpanTime(*spans))
                        : Tr::tr("“%1” was coded %2 times.").arg(code, total),
                events);
            std::erase_if(coded, [&](const Event* event) { return event->code == best.first; });
        }
    }

    const MatchFacts& facts_;
    const CountedMatch& match_;
    const Filter& filter_;
    const MatchFigures& figures_;
    EventList events_;
    std::array<EventsBehind, 2> behind_;
    std::vector<Remark> remarks_;
};

} // namespace

std::vector<Remark> overviewOf(const MatchFacts& facts, const Filter& filter, const MatchFigures& figures) {
    if (!leavesPlayWhole(filter))
        return {};
    const Filter ofBoth = forAnyone(filter);
    const MatchFigures both = filter.team ? MatchFigures(facts, ofBoth) : figures;
    std::vector<Remark> remarks = RemarkWriter(facts, ofBoth, both).remarks();
    if (filter.team)
        std::erase_if(remarks, [&](const Remark& remark) { return remark.team == opponentOf(*filter.team); });
    std::ranges::stable_sort(remarks, std::greater(), &Remark::weight);
    return remarks;
}

} // namespace rondo
