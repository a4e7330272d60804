#include "io/read/events/sportec_mapping.h"

#include "base/tr.h"
#include "io/read/events/provider_words.h"
#include "match/action_kinds.h"
#include <QHash>
#include <array>

namespace rondo {
namespace {

/// Sportec gives a save no time of its own; this is a typical shot's flight.
constexpr Micros shotToSave = oneSecond / 2;

PlayerKey sportecPlayer(pugi::xml_node action, const char* attribute, const char* teamAttribute, Reading& reading) {
    const QString id = xmlText(action, attribute);
    if (const std::optional<PlayerKey> known = reading.playerById(id))
        return *known;
    const Team team = reading.teamById(xmlText(action, teamAttribute));
    if (!id.isEmpty())
        reading.warn(Tr::tr("The events name a player who is not in the line-ups: %1").arg(id));
    return {team, id};
}

PlayerKey sportecActor(pugi::xml_node action, Reading& reading) {
    constexpr std::array<std::array<const char*, 2>, 3> roles{
        {{"Fouler", "TeamFouler"}, {"Winner", "WinnerTeam"}, {"PlayerOut", "Team"}}};
    for (const auto& [player, team] : roles)
        if (action.attribute(player))
            return sportecPlayer(action, player, team, reading);
    return sportecPlayer(action, "Player", "Team", reading);
}

void describeSportecPass(pugi::xml_node play, Reading& reading, Event& event) {
    event.type = EventType::Pass;
    event.cross = bool(play.child("Cross"));
    const QString evaluation = xmlText(play, "Evaluation");
    if (!evaluation.isEmpty())
        event.outcome = evaluation.startsWith("successful") ? Outcome::Complete : Outcome::Lost;
    else if (const QString older = xmlText(play, "Successful"); !older.isEmpty())
        event.outcome = older.compare("true", Qt::CaseInsensitive) == 0 ? Outcome::Complete : Outcome::Lost;
    // For a lost pass the recipient is whoever it was meant for, or an opponent.
    const PlayerKey recipient = sportecPlayer(play, "Recipient", "Team", reading);
    if (event.outcome == Outcome::Complete && recipient.team == event.team)
        event.receiver = recipient.number;
    addLabel(event, "Height", sentenceCase(xmlText(play, "Height")));
    addLabel(event, "Direction", sentenceCase(xmlText(play.child("Pass"), "Direction")));
}

void describeSportecShot(pugi::xml_node shot, const XmlFile& xml, Event& event) {
    static const QHash<QString, Outcome> outcomes{
        {"SuccessfulShot", Outcome::Goal}, {"SavedShot", Outcome::Saved},        {"BlockedShot", Outcome::Blocked},
        {"ShotWide", Outcome::OffTarget},  {"ShotWoodWork", Outcome::OffTarget}, {"OtherShot", Outcome::OffTarget}};
    static const QHash<QString, QString> bodyParts{
        {"leftLeg", "Left Foot"}, {"rightLeg", "Right Foot"}, {"head", "Head"}, {"", ""}};
    static const QHash<QString, QString> patterns{{"cornerKick", "From Corner"},
                                                  {"freeKick", "From Free Kick"},
                                                  {"throwIn", "From Throw In"},
                                                  {"goalKick", "From Goal Kick"}};
    const QString control = xmlText(shot, "TakerBallControl");
    event.type = EventType::Shot;
    event.outcome = outcomes.value(shot.first_child().name(), Outcome::Unknown);
    ShotDetails details{.bodyPart = bodyParts.value(xmlText(shot, "TypeOfShot"), "Other")};
    if (xmlText(shot, "CounterAttack") == "true")
        details.playPattern = "From Counter";
    else if (shot.attribute("BuildUp"))
        details.playPattern = patterns.value(xmlText(shot, "BuildUp"), "Regular Play");
    if (control == "volley" && details.bodyPart != "Head")
        details.technique = "Volley";
    if (!control.isEmpty())
        details.firstTime = control == "direct" || control == "volley";
    if (const double xg = xml.number(shot, "xG"); xg >= 0 && xg <= 1)
        details.providerXg = xg;
    event.shot = details;
}

void describeOtherSportecAction(pugi::xml_node action, Reading& reading, Event& event) {
    static const QHash<QString, EventType> types{{"Foul", EventType::Foul},
                                                 {"Offside", EventType::Offside},
                                                 {"Caution", EventType::Card},
                                                 {"OwnGoal", EventType::OwnGoal},
                                                 {"BallClaiming", EventType::Recovery},
                                                 {"OtherBallAction", EventType::Unclear},
                                                 {"Substitution", EventType::Substitution}};
    event.type = types.value(action.name(), EventType::Other);
    if (xmlText(action, "DefensiveClearance") == "true")
        event.type = EventType::Clearance;
    if (action.attribute("Winner") && xmlText(action, "PossessionChange") == "true")
        event.type = EventType::Recovery;
    if (event.type == EventType::Other || event.type == EventType::Unclear || event.type == EventType::Recovery)
        event.code = sentenceCase(action.name());
    if (event.type == EventType::Substitution)
        event.receiver = sportecPlayer(action, "PlayerIn", "Team", reading).number;
    const QString card = xmlText(action, "CardColor");
    addLabel(event, "Card", card == "yellowRed" ? "Second yellow" : sentenceCase(card));
    for (const char* detail : {"Type", "FoulType", "WinnerResult", "Reason"})
        addLabel(event, sentenceCase(detail), sentenceCase(xmlText(action, detail)));
    if (action.attribute("Winner"))
        addLabel(event, "Result", "Won");
    useSharedWords(event);
}

/// Sportec gives a duel to its winner, and only names the loser in it.
Event lostSideOf(pugi::xml_node duel, const Event& won, Reading& reading) {
    const PlayerKey loser{opponentOf(won.team), sportecPlayer(duel, "Loser", "LoserTeam", reading).number};
    Event lost = followingEvent(won, EventType::Other, won.at.time, loser, won.place);
    const ActionKind kind = actionKindOf(won);
    if (xmlText(duel, "DribbleEvaluation") == "unsuccessful")
        lost.code = "Take on";
    else if (kind == ActionKind::Tackle && xmlText(duel, "LoserRole") == "withBallControl")
        lost.code = "Dispossessed";
    else
        lost.code = kind == ActionKind::TakeOn   ? "Dribbled past"
                    : kind == ActionKind::Aerial ? "Aerial"
                                                 : "Ground duel";
    addLabel(lost, "Result", "Unsuccessful");
    useSharedWords(lost);
    return lost;
}

} // namespace

void addSportecEvent(pugi::xml_node node, Moment at, const XmlFile& xml, Reading& reading, std::vector<Event>& events) {
    // In lower case, since older files write "Kickoff" and "Freekick".
    static const QHash<QString, SetPiece> setPieces{{"kickoff", SetPiece::KickOff},   {"throwin", SetPiece::ThrowIn},
                                                    {"cornerkick", SetPiece::Corner}, {"freekick", SetPiece::FreeKick},
                                                    {"goalkick", SetPiece::GoalKick}, {"penalty", SetPiece::Penalty}};
    const pugi::xml_node outer = node.first_child();
    const SetPiece setPiece = setPieces.value(QString(outer.name()).toLower(), SetPiece::None);
    const pugi::xml_node action = setPiece != SetPiece::None && outer.first_child() ? outer.first_child() : outer;
    const PlayerKey actor = sportecActor(action, reading);
    Point fromCorner{xml.number(node, "X-Position"), xml.number(node, "Y-Position")};
    if (!fromCorner.known())
        fromCorner = {xml.number(node, "X-Source-Position"), xml.number(node, "Y-Source-Position")};
    const Pitch& pitch = reading.match.pitch;
    Event event{.at = at,
                .team = actor.team,
                .player = actor.number,
                .source = Source::Provider,
                .place = fromCorner.known() ? fromCorner - Point{pitch.length / 2, pitch.width / 2} : Point{},
                .setPiece = setPiece,
                .providerId = xmlText(node, "EventId")};
    const std::string_view kind = action.name();
    if (kind == "Play")
        describeSportecPass(action, reading, event);
    else if (kind == "ShotAtGoal")
        describeSportecShot(action, xml, event);
    else
        describeOtherSportecAction(action, reading, event);
    events.push_back(event);

    if (kind == "TacklingGame" && action.attribute("Loser"))
        events.push_back(lostSideOf(action, event, reading));
    if (const pugi::xml_node saved = action.child("SavedShot")) {
        const QString keeper = sportecPlayer(saved, "GoalKeeper", "Team", reading).number;
        events.push_back(
            followingEvent(event, EventType::Save, at.time + shotToSave, {opponentOf(event.team), keeper}));
    }
}

} // namespace rondo
