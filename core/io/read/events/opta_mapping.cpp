#include "io/read/events/opta_mapping.h"

#include "io/read/events/percent_scale.h"
#include "io/read/events/provider_words.h"
#include "match/action_kinds.h"
#include <map>

namespace rondo {
namespace {

namespace opta_type {
constexpr int offsidePass = 2, foul = 4, out = 5, cornerAwarded = 6, save = 10, attemptSaved = 15, goal = 16;
constexpr int playerOn = 19, takeOn = 3, aerial = 44, fiftyFifty = 67;
} // namespace opta_type

namespace opta_qualifier {
constexpr int cross = 2, playerOffside = 7, ownGoal = 28, blocked = 82, oneOnOne = 89;
constexpr int outfieldBlock = 94, goalMouthY = 102, volley = 108, endX = 140, endY = 141, blockedX = 146;
constexpr int blockedY = 147, expectedGoals = 321, firstTouch = 328;
constexpr int longBall = 1, chipped = 155;
} // namespace opta_qualifier

struct OptaKind {
    const char* name;
    EventType type = EventType::Other;
};

OptaKind optaKindOf(int type) {
    using enum EventType;
    static const std::map<int, OptaKind> kinds{{1, {"", Pass}},
                                               {2, {"", Pass}},
                                               {3, {"Take on"}},
                                               {4, {"", Foul}},
                                               {5, {"", Out}},
                                               {6, {"", Out}},
                                               {7, {"Tackle"}},
                                               {8, {"Interception", Recovery}},
                                               {9, {"Turnover"}},
                                               {10, {"", Save}},
                                               {11, {"Claim", Recovery}},
                                               {12, {"", Clearance}},
                                               {13, {"", Shot}},
                                               {14, {"", Shot}},
                                               {15, {"", Shot}},
                                               {16, {"", Shot}},
                                               {17, {"", Card}},
                                               {18, {"", Substitution}},
                                               {19, {"Player on"}},
                                               {20, {"Player retired"}},
                                               {21, {"Player returns"}},
                                               {27, {"Start delay"}},
                                               {28, {"End delay"}},
                                               {40, {"Formation change"}},
                                               {41, {"Punch"}},
                                               {42, {"Good skill"}},
                                               {44, {"Aerial"}},
                                               {45, {"Dribbled past"}},
                                               {47, {"Rescinded card"}},
                                               {49, {"", Recovery}},
                                               {50, {"Dispossessed"}},
                                               {51, {"Error"}},
                                               {52, {"Keeper pick-up", Recovery}},
                                               {53, {"Cross not claimed"}},
                                               {54, {"Smother", Recovery}},
                                               {55, {"Offside provoked"}},
                                               {56, {"Shield ball"}},
                                               {57, {"Foul throw-in"}},
                                               {58, {"Penalty faced"}},
                                               {59, {"Keeper sweeper"}},
                                               {60, {"Chance missed"}},
                                               {61, {"Ball touch", Unclear}},
                                               {65, {"Contentious decision"}},
                                               {67, {"50/50"}},
                                               {68, {"Drop ball"}},
                                               {70, {"Injury time announced"}},
                                               {74, {"Blocked pass"}},
                                               {83, {"Attempted tackle"}}};
    return kinds.contains(type) ? kinds.at(type) : OptaKind{nullptr};
}

Point optaPlace(Point given, const Pitch& pitch) {
    return PercentScale{5.8, 11.5, 17, 21.1, 36.8, 45.2}.toMetres(given, pitch);
}

/// The value of the first of the qualifiers that the event has.
template <class Value>
Value byQualifier(const OptaEvent& given, std::initializer_list<std::pair<int, Value>> choices) {
    for (const auto& [qualifier, value] : choices)
        if (given.has(qualifier))
            return value;
    return {};
}

QString optaBodyPart(const OptaEvent& given) {
    return byQualifier<QString>(
        given, {{15, "Head"}, {3, "Head"}, {168, "Head"}, {72, "Left Foot"}, {20, "Right Foot"}, {21, "Other"}});
}

void describeOptaPass(const OptaEvent& given, const Pitch& pitch, Event& event) {
    using namespace opta_qualifier;
    using enum SetPiece;
    if (given.type == opta_type::offsidePass)
        event.outcome = Outcome::Lost;
    else if (given.successful)
        event.outcome = *given.successful ? Outcome::Complete : Outcome::Lost;
    event.cross = given.has(opta_qualifier::cross);
    event.endPlace = optaPlace({given.number(endX), given.number(endY)}, pitch);
    event.setPiece =
        byQualifier<SetPiece>(given, {{279, KickOff}, {107, ThrowIn}, {6, Corner}, {124, GoalKick}, {5, FreeKick}});
    addLabel(event, "Height", given.has(chipped) ? "Chipped" : "");
    addLabel(event, "Length", given.has(longBall) ? "Long ball" : "");
}

void describeOptaShot(const OptaEvent& given, const Pitch& pitch, Event& event) {
    using namespace opta_qualifier;
    if (given.type == opta_type::attemptSaved)
        event.outcome = given.has(blocked) ? Outcome::Blocked : Outcome::Saved;
    else
        event.outcome = given.type == opta_type::goal ? Outcome::Goal : Outcome::OffTarget;
    event.setPiece =
        byQualifier<SetPiece>(given, {{9, SetPiece::Penalty}, {26, SetPiece::FreeKick}, {263, SetPiece::Corner}});
    const Point stopped{given.number(blockedX), given.number(blockedY)};
    event.endPlace = optaPlace(stopped.known() ? stopped : Point{100, given.number(goalMouthY)}, pitch);
    event.shot = ShotDetails{.bodyPart = optaBodyPart(given),
                             .technique = given.has(volley) ? "Volley" : "",
                             .playPattern = byQualifier<QString>(given, {{22, "Regular Play"},
                                                                         {23, "From Counter"},
                                                                         {24, "From Free Kick"},
                                                                         {25, "From Corner"},
                                                                         {26, "From Free Kick"},
                                                                         {160, "From Throw In"}}),
                             .firstTime = given.has(firstTouch) ? std::optional(true) : std::nullopt,
                             .oneOnOne = given.has(oneOnOne)};
    if (const double xg = given.number(expectedGoals); xg >= 0 && xg <= 1)
        event.shot->providerXg = xg;
}

/// Returns whether there was a player who went off and had no replacement yet.
bool completeSubstitution(const OptaEvent& playerOn, std::vector<Event>& events) {
    constexpr std::size_t lookBack = 12;
    for (std::size_t index = events.size() - std::min(events.size(), lookBack); index < events.size(); ++index) {
        Event& off = events[index];
        if (off.type == EventType::Substitution && off.team == playerOn.player.team && off.receiver.isEmpty()) {
            off.receiver = playerOn.player.number;
            return true;
        }
    }
    return false;
}

} // namespace

double OptaEvent::number(int qualifier) const {
    bool isNumber = false;
    const double value = text(qualifier).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? value : unknownValue;
}

std::optional<bool> optaSuccess(const QString& outcome) {
    return outcome.isEmpty() ? std::nullopt : std::optional(outcome.toDouble() == 1);
}

void addOptaEvent(const OptaEvent& given, const Reading& reading, std::vector<Event>& events) {
    const bool isOutTwin =
        (given.type == opta_type::out || given.type == opta_type::cornerAwarded) && given.successful == true;
    if (isOutTwin || (given.type == opta_type::playerOn && completeSubstitution(given, events)))
        return;
    OptaKind kind = optaKindOf(given.type);
    if (given.type == opta_type::foul && given.successful == true)
        kind = {"Foul won"};
    else if (given.type == opta_type::save && given.has(opta_qualifier::outfieldBlock))
        kind = {"Block"};
    else if (given.type == opta_type::goal && given.has(opta_qualifier::ownGoal))
        kind = {"", EventType::OwnGoal};

    const Pitch& pitch = reading.match.pitch;
    Event event{.at = given.at,
                .type = kind.type,
                .team = given.player.team,
                .player = given.player.number,
                .source = Source::Provider,
                .place = given.place == Point{0, 0} ? Point{} : optaPlace(given.place, pitch),
                .code = kind.name ? QString(kind.name) : QString("Opta type %1").arg(given.type),
                .providerId = given.id};
    if (event.type == EventType::Pass)
        describeOptaPass(given, pitch, event);
    else if (event.type == EventType::Shot)
        describeOptaShot(given, pitch, event);
    else if (event.type == EventType::Card)
        addLabel(event, "Card", byQualifier<QString>(given, {{32, "Second yellow"}, {33, "Red"}, {31, "Yellow"}}));
    else if (given.successful == false && (!event.code.isEmpty() || event.type == EventType::Clearance))
        addLabel(event, "Result", "Unsuccessful");
    else if (given.successful == true && (given.type == opta_type::takeOn || given.type == opta_type::aerial ||
                                          given.type == opta_type::fiftyFifty))
        addLabel(event, "Result", "Won");
    if (event.type != EventType::Shot)
        addLabel(event, "Body part", optaBodyPart(given));
    useSharedWords(event);
    events.push_back(event);

    if (given.type == opta_type::offsidePass) {
        const QString offside =
            reading.playerById(given.text(opta_qualifier::playerOffside)).value_or(PlayerKey{}).number;
        events.push_back(
            followingEvent(event, EventType::Offside, event.at.time, {event.team, offside}, event.endPlace));
    }
}

} // namespace rondo
