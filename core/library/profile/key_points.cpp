#include "base/format.h"
#include "base/tr.h"
#include "library/profile/dossier.h"

#include <algorithm>
#include <numeric>

namespace rondo {
namespace {

/// What it says of a team to be near the top or the bottom of the league in a figure; %1 is its value a match, and %2
/// the league's. Null says nothing.
struct Trait {
    const char* key;
    Whose whose;
    const char* high;
    const char* low;
};

constexpr Trait traits[] = {
    {"possession", Whose::Own, QT_TRANSLATE_NOOP("Traits", "They keep the ball: %1 possession."),
     QT_TRANSLATE_NOOP("Traits", "They let the opponents have the ball: %1 possession.")},
    {"xg", Whose::Own, QT_TRANSLATE_NOOP("Traits", "They create a lot: %1 xG a match, against the league's %2."),
     QT_TRANSLATE_NOOP("Traits", "They create little: %1 xG a match, against the league's %2.")},
    {"xg", Whose::Opponents,
     QT_TRANSLATE_NOOP("Traits", "They give up chances: %1 xG a match, against the league's %2."),
     QT_TRANSLATE_NOOP("Traits", "They give up little: %1 xG a match, against the league's %2.")},
    {"ppda", Whose::Own,
     QT_TRANSLATE_NOOP("Traits", "They sit off: opponents play %1 passes for each challenge, against the league's %2."),
     QT_TRANSLATE_NOOP("Traits",
                       "They press hard: opponents play %1 passes for each challenge, against the league's %2.")},
    {"counter_attacks", Whose::Own,
     QT_TRANSLATE_NOOP("Traits", "They break quickly: %1 counter-attacks a match, against the league's %2."), nullptr},
    {"counter_attacks", Whose::Opponents,
     QT_TRANSLATE_NOOP("Traits",
                       "They are open to the break: %1 counter-attacks against them a match, and %2 in the league."),
     nullptr},
    {"crosses", Whose::Own, QT_TRANSLATE_NOOP("Traits", "They cross often: %1 times a match, against the league's %2."),
     QT_TRANSLATE_NOOP("Traits", "They seldom cross: %1 times a match, against the league's %2.")},
    {"dribbles", Whose::Own,
     QT_TRANSLATE_NOOP("Traits", "They take players on: %1 dribbles a match, against the league's %2."), nullptr},
    {"line_height_without_ball", Whose::Own,
     QT_TRANSLATE_NOOP("Traits", "They defend high: their line is %1 m from goal, against the league's %2."),
     QT_TRANSLATE_NOOP("Traits", "They defend deep: their line is %1 m from goal, against the league's %2.")},
};

QStringList traitPoints(const Dossier& dossier) {
    constexpr double outerShare = 0.2; // of the league's teams, at either end
    constexpr qsizetype mostTraits = 4;
    QStringList points;
    for (const Trait& trait : traits) {
        const TeamStanding* standing = dossier.standingOf(trait.key, trait.whose);
        if (!dossier.isRanked || !standing)
            continue;
        const double outer = outerShare * standing->teams;
        const char* text = standing->rank <= outer                         ? trait.high
                           : standing->teams + 1 - standing->rank <= outer ? trait.low
                                                                           : nullptr;
        const int decimals = standing->figure->unit == Unit::Count ? 1 : 0;
        if (text)
            points << QCoreApplication::translate("Traits", text)
                          .replace("%1", standing->figure.format(standing->value, decimals))
                          .replace("%2", standing->figure.format(standing->leagueMean, decimals));
    }
    return points.mid(0, mostTraits);
}

/// Null where nobody has any of it.
const SeasonRow* leaderOf(const Dossier& dossier, Figure figure) {
    const auto valueOf = [figure](const SeasonRow& row) { return std::fmax(0, row.tally.value(figure)); };
    const auto leader = std::ranges::max_element(dossier.players, {}, valueOf);
    return leader != dossier.players.end() && valueOf(*leader) > 0 ? &*leader : nullptr;
}

QStringList playerPoints(const Dossier& dossier) {
    QStringList points;
    if (const SeasonRow* shooter = leaderOf(dossier, Figure::Xg))
        points << Tr::tr("%1 gets the best chances: %2 of their xG. Shots: %3. Goals: %4.")
                      .arg(shooter->player,
                           formatPercent(shooter->tally.value(Figure::Xg) / dossier.own.value(Figure::Xg)),
                           shooter->tally.text(Figure::Shots), shooter->tally.text(Figure::Goals));
    const Figure threat = figureWithKey("xt");
    if (const SeasonRow* mover = leaderOf(dossier, threat);
        mover && dossier.own.value(threat) >= mover->tally.value(threat))
        points << Tr::tr("%1 does most to move the ball into danger: %2 of their expected threat.")
                      .arg(mover->player, formatPercent(mover->tally.value(threat) / dossier.own.value(threat)));
    return points;
}

/// The flank from which clearly the most threat comes, with its share.
std::optional<std::pair<Flank, QString>> mainFlank(const AttackProfile& attack) {
    constexpr double leastShare = 0.39;
    const auto most = std::ranges::max_element(attack.threatByFlank);
    const double share = *most / std::reduce(attack.threatByFlank.begin(), attack.threatByFlank.end());
    if (!(share >= leastShare))
        return std::nullopt;
    return std::pair(Flank(most - attack.threatByFlank.begin()), formatPercent(share));
}

QStringList flankPoints(const TeamProfile& profile) {
    const std::array own{Tr::tr("%1 of their threat starts on their left."),
                         Tr::tr("%1 of their threat starts in the centre."),
                         Tr::tr("%1 of their threat starts on their right.")};
    // An opponent's left is this team's right.
    const std::array conceded{Tr::tr("Opponents made %1 of their threat against this team's right side."),
                              Tr::tr("Opponents made %1 of their threat through the centre."),
                              Tr::tr("Opponents made %1 of their threat against this team's left side.")};
    QStringList points;
    if (const auto flank = mainFlank(profile.own))
        points << own[std::size_t(flank->first)].arg(flank->second);
    if (const auto flank = mainFlank(profile.conceded))
        points << conceded[std::size_t(flank->first)].arg(flank->second);
    return points;
}

/// NaN where no shot is rated.
double setPieceShare(const AttackProfile& attack) {
    double all = 0;
    double fromKicks = 0;
    for (const auto& [origin, chances] : attack.origins) {
        all += std::fmax(0, chances.xg.value());
        if (origin == AttackOrigin::Corner || origin == AttackOrigin::FreeKick)
            fromKicks += std::fmax(0, chances.xg.value());
    }
    return fromKicks / all;
}

QStringList restartPoints(const TeamProfile& profile) {
    constexpr double notableShare = 0.3;
    constexpr int fewestGoalKicks = 8;
    QStringList points;
    if (const double share = setPieceShare(profile.conceded); share >= notableShare)
        points << Tr::tr("%1 of the xG against them came from corners and free kicks.").arg(formatPercent(share));
    if (const double share = setPieceShare(profile.own); share >= notableShare)
        points << Tr::tr("Corners and free kicks bring %1 of their xG.").arg(formatPercent(share));
    const int shortOnes = profile.own.shortGoalKicks;
    if (const int all = shortOnes + profile.own.longGoalKicks; all >= fewestGoalKicks)
        points << (2 * shortOnes >= all ? Tr::tr("They played %L1 of %L2 goal kicks short.").arg(shortOnes)
                                        : Tr::tr("They played %L1 of %L2 goal kicks long.").arg(all - shortOnes))
                      .arg(all);
    return points;
}

} // namespace

QStringList keyPointsOf(const Dossier& dossier) {
    constexpr qsizetype mostPoints = 10;
    return (traitPoints(dossier) + playerPoints(dossier) + flankPoints(dossier.profile) +
            restartPoints(dossier.profile))
        .mid(0, mostPoints);
}

} // namespace rondo
