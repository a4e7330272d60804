#include "analysis/xg/shot_features.h"

#include <numbers>

namespace rondo {
namespace {

constexpr double halfGoal = Pitch::goalWidth / 2;
constexpr double defenderRadius = 0.4;        // m: half a body's width
constexpr double keeperRadius = 0.9;          // m: with the arms out
constexpr double publishedNearRadius = 1.375; // 1.5 of StatsBomb's units
// A freeze frame holds only the players in view, and tracks hold all: so no feature looks far from the shot's path.
constexpr double pressureRange = 7; // m

/// A player as the shooter sees them, along and left of the line that halves the angle between the posts.
struct RelativePlace {
    double along;
    double aside;

    double range() const { return std::sqrt(along * along + aside * aside); }
};

/// Angles from that line.
using Arc = std::pair<double, double>;

class GoalView {
public:
    explicit GoalView(Point place)
        // On or behind the goal line, the angle is that from just before it.
        : ball_{std::min(place.x, ShotSituation::goal.x - 0.1), place.y},
          toLeft_(ShotSituation::goal + Point{0, halfGoal} - ball_),
          toRight_(ShotSituation::goal - Point{0, halfGoal} - ball_) {
        angle_ = std::atan2(cross(toRight_, toLeft_), dot(toRight_, toLeft_));
        const Point middle = toLeft_ / toLeft_.length() + toRight_ / toRight_.length();
        ahead_ = middle / middle.length();
    }

    Point ball() const { return ball_; }
    double angle() const { return angle_; }
    RelativePlace relativePlace(Point place) const {
        return {dot(place - ball_, ahead_), cross(ahead_, place - ball_)};
    }

    bool inTriangle(Point place) const {
        return cross(toRight_, place - ball_) >= 0 && cross(place - ball_, toLeft_) >= 0 &&
               place.x <= ShotSituation::goal.x;
    }

    /// The part of the goal that a body hides; it may be empty.
    Arc coveredArc(RelativePlace player, double radius) const {
        const double middle = std::atan2(player.aside, player.along);
        const double half = std::atan2(radius, player.range());
        return {std::clamp(middle - half, -angle_ / 2, angle_ / 2), std::clamp(middle + half, -angle_ / 2, angle_ / 2)};
    }

    /// The angle that `coveredArcs` leave open, and its widest piece.
    std::pair<double, double> openings(std::vector<Arc> coveredArcs) const {
        coveredArcs.emplace_back(angle_ / 2, angle_ / 2);
        std::ranges::sort(coveredArcs);
        double open = 0, widest = 0, reached = -angle_ / 2;
        for (const auto& [from, to] : coveredArcs) {
            open += std::max(0.0, from - reached);
            widest = std::max(widest, from - reached);
            reached = std::max(reached, to);
        }
        return {open, widest};
    }

    /// The mean over evenly spread shots of the chance that no defender blocks them.
    double clearChance(const std::vector<RelativePlace>& defenders) const {
        constexpr int rays = 9;
        constexpr double blockChance = 0.6; // of a shot straight at a defender; it falls off like a bell curve
        constexpr double blockReach = 0.55; // m: that curve's deviation for a defender at the ball
        constexpr double reachGain = 0.025; // for each metre from the ball, which gives them time to move
        double sum = 0;
        for (int ray = 0; ray < rays; ++ray) {
            const double turn = angle_ * ((ray + 0.5) / rays - 0.5);
            const Point heading{std::cos(turn), std::sin(turn)};
            double clear = 1;
            for (const RelativePlace& defender : defenders) {
                const double travelled = dot(heading, {defender.along, defender.aside});
                const double miss =
                    cross(heading, {defender.along, defender.aside}) / (blockReach + reachGain * defender.range());
                if (travelled > 0 && std::abs(miss) < 4)
                    clear *= 1 - blockChance * std::exp(-miss * miss / 2);
            }
            sum += clear;
        }
        return sum / rays;
    }

private:
    Point ball_;
    Point toLeft_;
    Point toRight_;
    Point ahead_;
    double angle_;
};

/// 1 for the left foot, -1 for the right, else 0.
double footSideOf(const ShotSituation& situation) {
    return situation.bodyPart == u"left foot" ? 1 : situation.bodyPart == u"right foot" ? -1 : 0;
}

void measurePlace(const ShotSituation& situation, const GoalView& view, ShotRow& row) {
    using enum ShotFeature;
    const Point toGoal = ShotSituation::goal - view.ball();
    const auto bearing = float(std::atan2(std::abs(toGoal.y), toGoal.x));
    row[Distance] = float(toGoal.length());
    row[LogDistance] = std::log(row[Distance] + 1);
    row[Angle] = float(view.angle());
    row[LogAngle] = std::log(row[Angle] + 0.02f);
    row[Bearing] = bearing;
    const double footSide = footSideOf(situation);
    row[NearFootBearing] = footSide * view.ball().y > 0 ? bearing : 0;
    row[FarFootBearing] = footSide * view.ball().y < 0 ? bearing : 0;
}

void measureKeeper(Point place, const GoalView& view, ShotRow& row) {
    using enum ShotFeature;
    const RelativePlace keeper = view.relativePlace(place);
    const Arc covered = view.coveredArc(keeper, keeperRadius);
    row[KeeperToGoal] = float(distance(place, ShotSituation::goal));
    row[KeeperGap] = float(std::asinh(keeper.along / 2));
    row[KeeperOffLine] = float(std::log1p(std::abs(keeper.aside)));
    // From straight in front there is no near post.
    const double nearSide =
        std::clamp(view.ball().y / halfGoal, -1.0, 1.0) * std::copysign(row[KeeperOffLine], keeper.aside);
    row[KeeperOffNear] = float(std::max(0.0, nearSide));
    row[KeeperOffFar] = float(std::max(0.0, -nearSide));
    row[KeeperCover] = float((covered.second - covered.first) / view.angle());
}

void measurePressure(const std::vector<RelativePlace>& defenders, double footSide, ShotRow& row) {
    using enum ShotFeature;
    double nearest = pressureRange, second = pressureRange, ahead = pressureRange, behind = pressureRange;
    double crowding = 0, atFoot = 0;
    for (const RelativePlace& defender : defenders) {
        const double range = defender.range();
        second = std::min(second, std::max(nearest, range));
        nearest = std::min(nearest, range);
        double& side = defender.along > 0 ? ahead : behind;
        side = std::min(side, range);
        const double closeness = std::pow(std::max(0.0, 1 - range / pressureRange), 3);
        crowding += closeness;
        atFoot += closeness * (1 + footSide * std::clamp(defender.aside / defenderRadius, -1.0, 1.0)) / 2;
    }
    row[NearestDefender] = float(std::log(nearest + 0.5));
    row[SecondDefender] = float(std::log(second + 0.5));
    row[NearestAhead] = float(std::log(ahead + 0.5));
    row[NearestBehind] = float(std::log(behind + 0.5));
    row[Crowding] = float(crowding);
    row[CrowdingAtFoot] = float(atFoot);
}

void measurePlayers(const ShotSituation& situation, const GoalView& view, ShotRow& row) {
    using enum ShotFeature;
    for (const ShotFeature count : {OpponentsNear, OpponentsInTriangle, DefendersInTriangle, TeammatesInTriangle,
                                    DefendersInLane, DefendersGoalSide})
        row[count] = 0;
    constexpr double shooterRadius = 1.5; // m
    // A defender counts less the further they are outside the triangle to the posts, and not at all from these metres.
    constexpr double laneMargin = 2;
    constexpr double goalSideMargin = 10;
    const FramePlayer* keeper = situation.keeper();
    const double spread = std::tan(view.angle() / 2);
    std::vector<RelativePlace> defenders;
    std::vector<Arc> coveredArcs;
    for (const FramePlayer& player : situation.players) {
        const RelativePlace relative = view.relativePlace(player.place);
        const auto inside = float(view.inTriangle(player.place));
        if (player.teammate) {
            // An unnamed shooter is among the tracked players.
            row[TeammatesInTriangle] += relative.range() > shooterRadius ? inside : 0;
            continue;
        }
        row[OpponentsNear] += float(relative.range() <= publishedNearRadius);
        row[OpponentsInTriangle] += inside;
        if (&player == keeper)
            continue;
        defenders.push_back(relative);
        row[DefendersInTriangle] += inside;
        if (const Arc covered = view.coveredArc(relative, defenderRadius); covered.first < covered.second)
            coveredArcs.push_back(covered);
        if (relative.along > 0) {
            const double outside = std::max(0.0, std::abs(relative.aside) - relative.along * spread);
            row[DefendersInLane] += float(std::max(0.0, 1 - outside / laneMargin));
            row[DefendersGoalSide] += float(std::max(0.0, 1 - outside / goalSideMargin));
        }
    }
    measurePressure(defenders, footSideOf(situation), row);
    row[DefenderCover] = float(1 - view.openings(coveredArcs).first / view.angle());
    row[LogClearChance] = float(std::log(view.clearChance(defenders)));
    if (keeper) {
        measureKeeper(keeper->place, view, row);
        coveredArcs.push_back(view.coveredArc(view.relativePlace(keeper->place), keeperRadius));
        const auto [open, widest] = view.openings(coveredArcs);
        row[OpenAngle] = float(std::sqrt(open));
        row[WidestGap] = float(std::sqrt(widest));
    }
}

void measureLeadUp(const LeadUp& leadUp, Point shot, ShotRow& row) {
    using enum ShotFeature;
    const auto compressed = [](double metres) { return float(std::asinh(metres / 5)); };
    row[GroundGained] = compressed(leadUp.groundGained);
    if (leadUp.sinceLastAction)
        row[SinceLastAction] = float(std::log1p(toSeconds(*leadUp.sinceLastAction)));
    if (!leadUp.sincePass)
        return;
    row[SincePass] = float(std::log1p(toSeconds(*leadUp.sincePass)));
    row[PassArrived] = float(leadUp.passArrived);
    row[PassDepth] = float(ShotSituation::goal.x - leadUp.passFrom.x);
    row[PassWidth] = float(std::abs(leadUp.passFrom.y));
    row[PassForward] = compressed(shot.x - leadUp.passFrom.x);
    row[PassAcross] = compressed(std::abs(shot.y - leadUp.passFrom.y));
    row[CarryLength] = compressed(distance(shot, leadUp.passTo));
}

} // namespace

ShotRow measureShot(const ShotSituation& situation) {
    using enum ShotFeature;
    ShotRow row;
    const GoalView view(situation.place);
    measurePlace(situation, view, row);
    if (!situation.players.empty())
        measurePlayers(situation, view, row);
    if (situation.leadUp)
        measureLeadUp(*situation.leadUp, situation.place, row);
    const auto flag = [](std::optional<bool> value) { return value ? float(*value) : NAN; };
    row[AerialWon] = flag(situation.aerialWon);
    row[FirstTime] = flag(situation.firstTime);
    row[OneOnOne] = flag(situation.oneOnOne);
    row[UnderPressure] = flag(situation.underPressure);
    return row;
}

} // namespace rondo
