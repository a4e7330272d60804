#include "analysis/tactics/moments.h"

#include <QHash>

#include <algorithm>

namespace rondo {
namespace {

/// Every moment shares these strings, so that making one allocates nothing.
template <class Enum>
const std::vector<QString>& englishTitles() {
    static const std::vector<QString> titles = [] {
        std::vector<QString> all;
        for (const Named<Enum>& named : allNamed<Enum>())
            all.push_back(QString::fromLatin1(named.title));
        return all;
    }();
    return titles;
}

template <class Enum>
const QString& englishTitle(Enum value) {
    return englishTitles<Enum>()[std::size_t(value)];
}

template <class Enum>
std::optional<Enum> withCodeOf(const Event& moment) {
    const std::vector<QString>& titles = englishTitles<Enum>();
    const auto found = moment.source == Source::Measured ? std::ranges::find(titles, moment.code) : titles.end();
    return found == titles.end() ? std::nullopt : std::optional(Enum(found - titles.begin()));
}

EventList momentsWithCode(const CountedMatch& match, const QString& code, Team team) {
    EventList found;
    for (const Event& moment : match.moments)
        if (moment.code == code && (team == Team::None || moment.team == team))
            found.push_back(&moment);
    return found;
}

QString groupOf(MomentLabel label) {
    // Each group reaches up to the next one's first label.
    static const std::map<MomentLabel, QString> groups{
        {MomentLabel::DefensiveThird, QT_TRANSLATE_NOOP("Names", "Third")},
        {MomentLabel::WonTheBall, QT_TRANSLATE_NOOP("Names", "Result")},
        {MomentLabel::ByPass, QT_TRANSLATE_NOOP("Names", "Action")},
        {MomentLabel::ThroughAttack, QT_TRANSLATE_NOOP("Names", "Unit broken")},
        {MomentLabel::Left, QT_TRANSLATE_NOOP("Names", "Side")},
        {MomentLabel::BallCame, QT_TRANSLATE_NOOP("Names", "Result")},
        {MomentLabel::PlayedShort, QT_TRANSLATE_NOOP("Names", "Delivery")},
        {MomentLabel::FirstContactWon, QT_TRANSLATE_NOOP("Names", "First contact")},
        {MomentLabel::LedToGoal, QT_TRANSLATE_NOOP("Names", "Result")},
        {MomentLabel::WithBall, QT_TRANSLATE_NOOP("Names", "Possession")},
    };
    return std::prev(groups.upper_bound(label))->second;
}

} // namespace

template <>
std::span<const Named<MomentKind>> allNamed() {
    using enum MomentKind;
    static constexpr Named<MomentKind> names[] = {
        {Pressure, "pressure", QT_TRANSLATE_NOOP("Names", "Pressure on the ball")},
        {ForcedTurnover, "forced_turnover", QT_TRANSLATE_NOOP("Names", "Forced turnover")},
        {WinningBack, "winning_back", QT_TRANSLATE_NOOP("Names", "Winning it back")},
        {LineBreak, "line_break", QT_TRANSLATE_NOOP("Names", "Line break")},
        {ReceptionBetween, "reception_between", QT_TRANSLATE_NOOP("Names", "Reception between the lines")},
        {ReceptionBehind, "reception_behind", QT_TRANSLATE_NOOP("Names", "Reception behind the defence")},
        {FinalThirdEntry, "final_third_entry", QT_TRANSLATE_NOOP("Names", "Final-third entry")},
        {RunInBehind, "run_in_behind", QT_TRANSLATE_NOOP("Names", "Run in behind")},
        {Overlap, "overlap", QT_TRANSLATE_NOOP("Names", "Overlapping run")},
        {RunToComeShort, "run_to_come_short", QT_TRANSLATE_NOOP("Names", "Run to come short")},
        {Corner, "corner", QT_TRANSLATE_NOOP("Names", "Corner delivery")},
        {WideFreeKick, "wide_free_kick", QT_TRANSLATE_NOOP("Names", "Wide free kick")},
        {FormationChange, "formation_change", QT_TRANSLATE_NOOP("Names", "Change of formation")},
        {BetterOption, "better_option", QT_TRANSLATE_NOOP("Names", "Better option not taken")},
        {HighSpeedRun, "high_speed_run", QT_TRANSLATE_NOOP("Names", "High-speed run")},
        {Sprint, "sprint", QT_TRANSLATE_NOOP("Names", "Sprint")},
        {Acceleration, "acceleration", QT_TRANSLATE_NOOP("Names", "Acceleration")},
        {Deceleration, "deceleration", QT_TRANSLATE_NOOP("Names", "Deceleration")},
        {HardestMinute, "hardest_minute", QT_TRANSLATE_NOOP("Names", "Hardest minute")},
        {HardestThreeMinutes, "hardest_three_minutes", QT_TRANSLATE_NOOP("Names", "Hardest 3 minutes")},
        {HardestFiveMinutes, "hardest_five_minutes", QT_TRANSLATE_NOOP("Names", "Hardest 5 minutes")},
    };
    return names;
}

template <>
std::span<const Named<MomentLabel>> allNamed() {
    using enum MomentLabel;
    static constexpr Named<MomentLabel> names[] = {
        {DefensiveThird, "defensive_third", QT_TRANSLATE_NOOP("Names", "Defensive third")},
        {MiddleThird, "middle_third", QT_TRANSLATE_NOOP("Names", "Middle third")},
        {AttackingThird, "attacking_third", QT_TRANSLATE_NOOP("Names", "Attacking third")},
        {WonTheBall, "won_the_ball", QT_TRANSLATE_NOOP("Names", "Won the ball")},
        {WithinFiveSeconds, "within_five_seconds", QT_TRANSLATE_NOOP("Names", "Within 5 s")},
        {ByPass, "by_pass", QT_TRANSLATE_NOOP("Names", "By a pass")},
        {ByCarry, "by_carry", QT_TRANSLATE_NOOP("Names", "By a carry")},
        {ThroughAttack, "through_attack", QT_TRANSLATE_NOOP("Names", "Through the forwards")},
        {RoundAttack, "round_attack", QT_TRANSLATE_NOOP("Names", "Round the forwards")},
        {OverAttack, "over_attack", QT_TRANSLATE_NOOP("Names", "Over the forwards")},
        {ThroughMidfield, "through_midfield", QT_TRANSLATE_NOOP("Names", "Through midfield")},
        {RoundMidfield, "round_midfield", QT_TRANSLATE_NOOP("Names", "Round midfield")},
        {OverMidfield, "over_midfield", QT_TRANSLATE_NOOP("Names", "Over midfield")},
        {ThroughDefence, "through_defence", QT_TRANSLATE_NOOP("Names", "Through the defence")},
        {RoundDefence, "round_defence", QT_TRANSLATE_NOOP("Names", "Round the defence")},
        {OverDefence, "over_defence", QT_TRANSLATE_NOOP("Names", "Over the defence")},
        {Left, "left", QT_TRANSLATE_NOOP("Names", "On the left")},
        {Centre, "centre", QT_TRANSLATE_NOOP("Names", "In the centre")},
        {Right, "right", QT_TRANSLATE_NOOP("Names", "On the right")},
        {BallCame, "ball_came", QT_TRANSLATE_NOOP("Names", "The ball came")},
        {BallWasLost, "ball_was_lost", QT_TRANSLATE_NOOP("Names", "The pass did not arrive")},
        {BallDidNotCome, "ball_did_not_come", QT_TRANSLATE_NOOP("Names", "No pass came")},
        {PlayedShort, "played_short", QT_TRANSLATE_NOOP("Names", "Played short")},
        {NearPost, "near_post", QT_TRANSLATE_NOOP("Names", "Near post")},
        {GoalMouth, "goal_mouth", QT_TRANSLATE_NOOP("Names", "Middle of the goal")},
        {FarPost, "far_post", QT_TRANSLATE_NOOP("Names", "Far post")},
        {EdgeOfBox, "edge_of_box", QT_TRANSLATE_NOOP("Names", "Edge of the box")},
        {Overhit, "overhit", QT_TRANSLATE_NOOP("Names", "Overhit")},
        {FirstContactWon, "first_contact_won", QT_TRANSLATE_NOOP("Names", "First contact won")},
        {FirstContactLost, "first_contact_lost", QT_TRANSLATE_NOOP("Names", "First contact lost")},
        {NoContact, "no_contact", QT_TRANSLATE_NOOP("Names", "No contact")},
        {LedToGoal, "led_to_goal", QT_TRANSLATE_NOOP("Names", "Led to a goal")},
        {LedToShot, "led_to_shot", QT_TRANSLATE_NOOP("Names", "Led to a shot")},
        {NoShot, "no_shot", QT_TRANSLATE_NOOP("Names", "Led to no shot")},
        {WithBall, "with_ball", QT_TRANSLATE_NOOP("Names", "With the ball")},
        {WithoutBall, "without_ball", QT_TRANSLATE_NOOP("Names", "Without the ball")},
    };
    return names;
}

QString codeOf(MomentKind kind) {
    return englishTitle(kind);
}

QString codeOf(Phase phase) {
    return englishTitle(phase);
}

Label labelOf(MomentLabel label) {
    return {groupOf(label), englishTitle(label)};
}

std::optional<MomentKind> kindOf(const Event& moment) {
    return withCodeOf<MomentKind>(moment);
}

Phase phaseOf(const Event& moment) {
    return withCodeOf<Phase>(moment).value_or(Phase::None);
}

bool hasLabel(const Event& moment, MomentLabel label) {
    return std::ranges::count(moment.labels, englishTitle(label), &Label::text) > 0;
}

bool isOfLoad(MomentKind kind) {
    return kind >= MomentKind::HighSpeedRun && kind <= MomentKind::HardestFiveMinutes;
}

bool isTacticalRun(MomentKind kind) {
    return kind >= MomentKind::RunInBehind && kind <= MomentKind::RunToComeShort;
}

EventList momentsOf(const CountedMatch& match, MomentKind kind, Team team) {
    return momentsWithCode(match, codeOf(kind), team);
}

EventList momentsOf(const CountedMatch& match, Phase phase, Team team) {
    return momentsWithCode(match, codeOf(phase), team);
}

EventList tacticalMoments(const CountedMatch& match) {
    EventList found;
    for (const Event& moment : match.moments)
        if (const std::optional<MomentKind> kind = kindOf(moment); !kind || !isOfLoad(*kind))
            found.push_back(&moment);
    return found;
}

Event newMoment(const QString& code, Moment at, const PlayerKey& by) {
    // Within 52 bits, which a JSON number holds exactly.
    const std::uint64_t hash = qHashMulti(0, code, at.period, qint64(at.time), int(by.team), by.number);
    return {.id = -1 - EventId(hash % (std::uint64_t(1) << 52)),
            .at = at,
            .team = by.team,
            .player = by.number,
            .source = Source::Measured,
            .code = code};
}

} // namespace rondo
