#include "analysis/xg/shot.h"
#include "match/complete_events.h"
#include "match/positions.h"
#include "match/qualifiers.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace rondo {
namespace {

QString plainWord(const QString& text) {
    return text.trimmed().toLower().replace('_', ' ');
}

/// In the words that the models were trained with.
QString bodyPartWord(const Event& shot) {
    constexpr std::array words{"", "left foot", "right foot", "foot", "head", "other"};
    const BodyPart part = bodyPartOf(shot);
    // A provider's own word stays, so that a model which does not know it says so.
    if (part == BodyPart::Other && shot.shot && !shot.shot->bodyPart.isEmpty())
        return plainWord(shot.shot->bodyPart);
    return QString::fromLatin1(words[std::size_t(part)]);
}

/// A shot of no known team is aimed at the nearer goal.
Team shootingTeam(const Match& match, const Event& shot) {
    if (shot.team != Team::None)
        return shot.team;
    return match.attackSign(Team::Home, shot.at.period) * shot.place.x < 0 ? Team::Away : Team::Home;
}

std::vector<FramePlayer> trackedPlayers(const Match& match, const Event& shot) {
    const PeriodTracks* tracks = match.tracks(shot.at.period);
    if (!tracks)
        return {};
    const Team team = shootingTeam(match, shot);
    const Point goal = match.pitch.goal(match.attackSign(team, shot.at.period));
    std::vector<FramePlayer> players;
    bool keeperSeen = false;
    bool opponentSeen = false;
    // Where no keeper is named, the nameless opponent nearest the goal is taken for one, within this many metres.
    double nearestToGoal = 9;
    std::optional<std::size_t> likelyKeeper;
    const bool keeperNamed = std::ranges::any_of(
        match.roster, [&](const Player& player) { return player.goalkeeper && player.key.team == opponentOf(team); });
    for (const PlayerTrack& track : tracks->players) {
        const Point place = tracks->placeAt(track, shot.at.time);
        if (!place.known() || track.key.team == Team::None || !match.pitch.contains(place, 2) ||
            (!shot.player.isEmpty() && track.key == shot.playerKey()))
            continue;
        const Player* player = match.findPlayer(track.key);
        players.push_back({place, track.key.team == team, player && player->goalkeeper});
        if (players.back().teammate)
            continue;
        opponentSeen = true;
        keeperSeen = keeperSeen || players.back().goalkeeper;
        const double fromGoal = distance(place, goal);
        if (fromGoal < nearestToGoal && (!keeperNamed || track.key.number.isEmpty())) {
            nearestToGoal = fromGoal;
            likelyKeeper = players.size() - 1;
        }
    }
    if (!keeperSeen && likelyKeeper)
        players[*likelyKeeper].goalkeeper = true;
    // Tracks of one team alone say nothing of how open the goal is.
    return opponentSeen ? players : std::vector<FramePlayer>();
}

} // namespace

const FramePlayer* ShotSituation::keeper() const {
    const FramePlayer* nearest = nullptr;
    for (const FramePlayer& player : players)
        if (player.goalkeeper && !player.teammate &&
            (!nearest || distance(player.place, goal) < distance(nearest->place, goal)))
            nearest = &player;
    return nearest;
}

ShotSituation ShotSituation::mirrored() const {
    ShotSituation other = *this;
    other.place.y = -place.y;
    for (FramePlayer& player : other.players)
        player.place.y = -player.place.y;
    if (leadUp) {
        other.leadUp->passFrom.y = -leadUp->passFrom.y;
        other.leadUp->passTo.y = -leadUp->passTo.y;
    }
    if (bodyPart.endsWith(u" foot"))
        other.bodyPart = bodyPart == u"left foot" ? QStringLiteral("right foot") : QStringLiteral("left foot");
    return other;
}

ShotSituation HiddenFields::apply(ShotSituation situation) const {
    if (bodyPart)
        situation.bodyPart.clear();
    if (technique)
        situation.technique.clear();
    if (role)
        situation.role.clear();
    if (leadUp)
        situation.leadUp.reset();
    if (context) {
        situation.playPattern.clear();
        situation.aerialWon = situation.firstTime = situation.oneOnOne = situation.underPressure = std::nullopt;
    }
    std::erase_if(situation.players,
                  [&](const FramePlayer& player) { return players || (keeper && player.goalkeeper); });
    return situation;
}

Event withFreezeFrame(const Match& match, Event shot) {
    if (!shot.place.known())
        shot.place = trackedPlace(match, shot);
    ShotDetails& details = shot.shot ? *shot.shot : shot.shot.emplace();
    if (details.freezeFrame.empty())
        details.freezeFrame = trackedPlayers(match, shot);
    return shot;
}

ShotSituation situationOf(const Match& match, const Event& event) {
    Event shot = withFreezeFrame(match, event);
    ShotDetails& details = *shot.shot;
    const int sign = match.attackSign(shootingTeam(match, shot), shot.at.period);
    const auto towardsGoal = [&](Point point) { return ShotSituation::standardPlace(point, sign, match.pitch); };
    const Player* shooter = match.findPlayer(shot.playerKey());
    ShotSituation situation{
        .place = towardsGoal(shot.place),
        .players = std::move(details.freezeFrame),
        .setPiece = shot.setPiece,
        .bodyPart = bodyPartWord(shot),
        .technique = plainWord(details.technique),
        .playPattern = plainWord(details.playPattern),
        .role = keyOf(positionNamed(details.position.isEmpty() && shooter ? shooter->position : details.position)),
        .aerialWon = details.aerialWon,
        .firstTime = details.firstTime,
        .oneOnOne = details.oneOnOne,
        .underPressure = details.underPressure};
    std::erase_if(situation.players, [](const FramePlayer& player) { return !player.place.known(); });
    for (FramePlayer& player : situation.players)
        player.place = towardsGoal(player.place);
    if (situation.isPenalty() && !situation.place.known())
        situation.place = ShotSituation::goal - Point{Pitch::penaltySpotDistance, 0};
    return situation;
}

ShotSituation situationOf(const CountedMatch& match, const Event& event) {
    ShotSituation situation = situationOf(static_cast<const Match&>(match), event);
    situation.leadUp = leadUpOf(match, event);
    return situation;
}

std::uint32_t MatchShots::fingerprint() const {
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const Shot& shot : shots)
        hash.addData(shot.event.providerId.toUtf8() + ' ' +
                     QByteArray::number(qint64(shot.event.originalTime.value_or(shot.event.at.time))));
    return qFromLittleEndian<std::uint32_t>(hash.resultView().data());
}

bool MatchShots::isOf(const QStringList& competitions, const QString& wantedGender) const {
    return (competitions.isEmpty() || competitions.contains(match.competition, Qt::CaseInsensitive)) &&
           (wantedGender.isEmpty() || gender == wantedGender);
}

double MatchShots::total(Team team) const {
    const auto hasShots = [this](Team of) {
        return std::ranges::any_of(shots, [of](const Shot& shot) { return shot.event.team == of; });
    };
    if (!hasShots(team) && hasShots(Team::None)) // those may be this team's
        return unknownValue;
    XgSum sum;
    for (const Shot& shot : shots)
        if (shot.event.team == team)
            sum.add(shot.xg);
    return team == Team::None || teamIsChosen[std::size_t(team)] ? sum.value() : unknownValue;
}

std::optional<double> MatchShots::providerTotal(Team team) const {
    std::optional<double> sum;
    for (const Shot& shot : shots) {
        if (shot.event.team != team)
            continue;
        if (!shot.providerXg())
            return std::nullopt;
        sum = sum.value_or(0) + *shot.providerXg();
    }
    return sum;
}

Shot shotOf(const Match& match, const Event& event) {
    Shot shot{event, situationOf(match, event)};
    if (shot.event.shot)
        shot.event.shot->freezeFrame = std::vector<FramePlayer>();
    return shot;
}

MatchShots shotsOf(const CountedMatch& match, const EventList& events) {
    MatchShots result{
        .match = static_cast<const MatchSetup&>(match), .score = match.score, .scoreIsKnown = match.scoreIsKnown};
    for (const Event* event : events) {
        if (event->at.period == shootOutPeriod)
            continue;
        if (event->type == EventType::OwnGoal)
            result.ownGoals.push_back(*event);
        if (event->type == EventType::Shot)
            result.shots.emplace_back(shotOf(match, *event)).situation.leadUp = leadUpOf(match, *event);
    }
    return result;
}

MatchShots shotsOf(const CountedMatch& match) {
    return shotsOf(match, match.counted);
}

} // namespace rondo
