#include "base/statistics.h"
#include "base/tr.h"
#include "io/read/input/json_view.h"
#include "io/read/statsbomb/statsbomb_files.h"
#include "io/text/values.h"
#include "match/action_kinds.h"
#include "match/counter_mark.h"
#include "match/kick_off.h"
#include "match/move_start.h"

// Names and meanings follow the StatsBomb Open Data Specification v1.1.
namespace rondo::statsbomb {
namespace {

using namespace std::string_view_literals;

SetPiece setPieceNamed(std::string_view name) {
    static const std::map<std::string_view, SetPiece> kinds{
        {"Corner", SetPiece::Corner},    {"Free Kick", SetPiece::FreeKick}, {"Goal Kick", SetPiece::GoalKick},
        {"Kick Off", SetPiece::KickOff}, {"Throw-in", SetPiece::ThrowIn},   {"Penalty", SetPiece::Penalty}};
    const auto found = kinds.find(name);
    return found == kinds.end() ? SetPiece::None : found->second;
}

Outcome shotOutcomeNamed(std::string_view name) {
    if (name == "Goal")
        return Outcome::Goal;
    if (name == "Blocked")
        return Outcome::Blocked;
    if (name == "Off T" || name == "Post" || name == "Wayward" || name.starts_with("Saved Off T"))
        return Outcome::OffTarget;
    return name.starts_with("Saved") ? Outcome::Saved : Outcome::Unknown;
}

void addLabel(Event& event, const char* group, std::string_view text) {
    if (!text.empty())
        event.labels.push_back({QString::fromLatin1(group), toText(text)});
}

/// Whether the players of a shot from the attacking half stand deep in the other half.
/// Some files have a freeze frame as the defending team sees the pitch.
bool isTurnedRound(const std::vector<FramePlayer>& frame, Point shot) {
    constexpr double deepInAHalf = 15; // metres from the halfway line
    if (frame.empty() || !(shot.x > deepInAHalf))
        return false;
    std::vector<double> depths;
    for (const FramePlayer& player : frame)
        depths.push_back(player.place.x);
    return median(std::move(depths)) < -deepInAHalf;
}

class EventsReader {
public:
    EventsReader(const Pitch& pitch, Scope scope) : pitch_(pitch), scope_(scope) {}

    void add(const JsonView& record) {
        const std::string_view type = record["type"].name();
        if (type.empty())
            throw BadRecord(Tr::tr("it has no type"));
        if (type == "Starting XI" || type == "Tactical Shift") {
            const Team team = teamOf(record["team"]);
            record["tactics"]["lineup"].forEach(
                [&](const JsonView& entry) { notePlayer(team, entry["player"], entry); });
        } else if (type == "Half End") {
            const Moment end = momentOf(record);
            file_.periodLengths[end.period] = end.time;
        } else if (type == "Shot" || type == "Own Goal Against" ||
                   (scope_ != Scope::ShotsAndOwnGoals && !isEcho(type, record))) {
            addEvent(type, record);
        }
    }

    EventsFile finish() {
        constexpr std::array usualMinutes{45, 45, 15, 15, 0};
        for (const Event& event : file_.events)
            file_.periodLengths.try_emplace(event.at.period,
                                            oneSecond * 60 * usualMinutes[std::size_t(event.at.period - 1)]);
        if (scope_ == Scope::ShotsWithLeadUp)
            keepOnlyLeadUps();
        return std::move(file_);
    }

private:
    /// Whole matches take a megabyte each, which is too much for thousands.
    void keepOnlyLeadUps() {
        constexpr Micros kept = 60 * oneSecond;
        std::set<Moment> goalChances;
        for (const Event& event : file_.events)
            if (event.type == EventType::Shot || event.type == EventType::OwnGoal)
                goalChances.insert(event.at);
        std::erase_if(file_.events, [&](const Event& event) {
            const auto next = goalChances.lower_bound(event.at);
            return next == goalChances.end() || *next > event.at + kept;
        });
        file_.events.shrink_to_fit();
    }

    /// Whether it only repeats another event from the other side, or marks no action.
    static bool isEcho(std::string_view type, const JsonView& record) {
        if (type == "Goal Keeper") {
            const std::string_view kind = record["goalkeeper"]["type"].name();
            return kind == "Shot Faced" || kind.ends_with("Conceded");
        }
        return type == "Own Goal For" || type == "Half Start" || type.starts_with("Camera") ||
               (type.starts_with("Ball Receipt") && record["ball_receipt"]["outcome"].isObject());
    }

    static Moment momentOf(const JsonView& record) {
        const int period = checkedPeriod(record["period"].number());
        if (const std::string_view timestamp = record["timestamp"].text(); !timestamp.empty())
            return {period, checkedTime(parseClock(timestamp))};
        const double onClock = 60 * record["minute"].number() + record["second"].number();
        return {period, checkedTime(onClock - toSeconds(stadiumKickOff(period)))};
    }

    void warn(const QString& text) {
        if (file_.warnings.size() < 20 && !file_.warnings.contains(text))
            file_.warnings << text;
    }

    Team teamOf(const JsonView& team) {
        const TeamInfo info{toText(team.name()), std::nullopt, team.id()};
        if (info == TeamInfo())
            return Team::None;
        auto found = std::ranges::find_if(file_.teams, [&](const TeamInfo& known) {
            return info.providerId.isEmpty() ? known.name == info.name : known.providerId == info.providerId;
        });
        if (found == file_.teams.end() && file_.teams.size() == 2)
            throw BadRecord(Tr::tr("it names a third team, but a file holds one match"));
        if (found == file_.teams.end())
            found = file_.teams.insert(found, info);
        return found == file_.teams.begin() ? Team::Home : Team::Away;
    }

    /// Returns the provider id. `facts` may state a position and a shirt number.
    QString notePlayer(Team team, const JsonView& player, const JsonView& facts) {
        QString id = player.id();
        if (id.isEmpty() || team == Team::None)
            return {};
        const std::size_t index = playerIndex_.try_emplace({team, id}, file_.players.size()).first->second;
        if (index == file_.players.size())
            file_.players.push_back({.key = {team, {}}, .name = toText(player.name()), .providerId = id});
        Player& known = file_.players[index];
        if (known.position.isEmpty()) {
            known.position = toText(facts["position"].name());
            known.goalkeeper = known.position == u"Goalkeeper";
        }
        if (const double number = facts["jersey_number"].number(); number > 0 && number < 1000)
            known.key.number = QString::number(int(number));
        return id;
    }

    Point placeOf(const JsonView& location) {
        const double x = location.at(0).number();
        const double y = location.at(1).number();
        if (std::abs(x - 60) > 70 || std::abs(y - 40) > 50) {
            warn(Tr::tr("Places far outside StatsBomb's pitch of 120 x 80 are treated as missing."));
            return {};
        }
        return toMetres(x, y, pitch_);
    }

    void addEvent(std::string_view type, const JsonView& record) {
        Event event{.at = momentOf(record), .team = teamOf(record["team"]), .source = Source::Provider};
        event.player = notePlayer(event.team, record["player"], record);
        event.place = placeOf(record["location"]);
        event.providerId = record.id();
        event.moveStart = moveStartOfPattern(toText(record["play_pattern"].name()));
        const auto endsAt = [&](const JsonView& details) {
            event.endPlace = placeOf(details["end_location"]);
            if (const double duration = record["duration"].number(); duration > 0 && duration < 600)
                event.endTime = event.at.time + fromSeconds(duration);
        };
        if (type == "Shot") {
            endsAt(record["shot"]);
            describeShot(record, event);
        } else if (type == "Pass") {
            endsAt(record["pass"]);
            describePass(record["pass"], event);
        } else {
            if (type == "Carry")
                endsAt(record["carry"]);
            describeOther(type, record, event);
        }
        if (event.type != EventType::Shot && record["under_pressure"].isTrue())
            addLabel(event, "Pressure", "Under pressure");
        // The opponents' events have the same pattern.
        if (event.type == EventType::Pass && toText(record["play_pattern"].name()) == counterPattern &&
            record["possession_team"].name() == record["team"].name())
            event.labels.push_back(counterLabel());
        useSharedWords(event);
        file_.events.push_back(event);
        if (scope_ != Scope::ShotsAndOwnGoals)
            addImplied(record, event);
    }

    /// What StatsBomb records as an attribute of `event`, and Rondo as an event.
    void addImplied(const JsonView& record, const Event& event) {
        const Moment end{event.at.period, event.endTime.value_or(event.at.time)};
        const auto imply = [&](EventType type, Moment at, Point place) -> Event& {
            file_.events.push_back({.at = at,
                                    .type = type,
                                    .team = event.team,
                                    .player = event.player,
                                    .source = Source::Provider,
                                    .place = place,
                                    .moveStart = event.moveStart});
            return file_.events.back();
        };
        const JsonView pass = record["pass"];
        if (pass["aerial_won"].isTrue() || record["shot"]["aerial_won"].isTrue() ||
            record["clearance"]["aerial_won"].isTrue() || record["miscontrol"]["aerial_won"].isTrue()) {
            Event& duel = imply(EventType::Other, event.at, event.place);
            duel.code = QStringLiteral("Aerial");
            addLabel(duel, "Outcome", "Won");
        }
        if (pass["type"].name() == "Recovery" || pass["type"].name() == "Interception")
            addLabel(imply(EventType::Recovery, event.at, event.place), "Type", pass["type"].name());
        if (pass["outcome"].name() == "Pass Offside")
            imply(EventType::Offside, end, event.endPlace).player = notePlayer(event.team, pass["recipient"], pass);
        if (event.outcome == Outcome::Out || record["out"].isTrue())
            imply(EventType::Out, end, event.endPlace);
        if (const std::string_view card = record["foul_committed"]["card"].name(); !card.empty())
            addLabel(imply(EventType::Card, event.at, event.place), "Card", card);
    }

    void describeShot(const JsonView& record, Event& event) {
        const JsonView shot = record["shot"];
        event.type = EventType::Shot;
        event.setPiece = setPieceNamed(shot["type"].name());
        const std::string_view outcome = shot["outcome"].name();
        event.outcome = shotOutcomeNamed(outcome);
        if (event.outcome == Outcome::Unknown && !outcome.empty())
            warn(Tr::tr("The shot outcome %1 is not known, and is treated as missing.").arg(quoted(outcome)));
        if (const std::string_view kind = shot["type"].name();
            event.setPiece == SetPiece::None && !kind.empty() && kind != "Open Play")
            warn(Tr::tr("The shot type %1 is not known, and is treated as open play.").arg(quoted(kind)));
        // A flag that is false is left out.
        ShotDetails details{toText(shot["body_part"].name()),      toText(shot["technique"].name()),
                            toText(record["play_pattern"].name()), toText(record["position"].name()),
                            shot["aerial_won"].isTrue(),           shot["first_time"].isTrue(),
                            shot["one_on_one"].isTrue(),           record["under_pressure"].isTrue()};
        shot["freeze_frame"].forEach([&](const JsonView& player) {
            if (const Point place = placeOf(player["location"]); place.known())
                details.freezeFrame.push_back(
                    {place, player["teammate"].isTrue(), player["position"].name() == "Goalkeeper"});
        });
        if (details.freezeFrame.size() > limits::unidentified)
            throw BadRecord(
                Tr::tr("its freeze frame holds more than the limit of %1 players").arg(limits::unidentified));
        if (isTurnedRound(details.freezeFrame, event.place)) {
            for (FramePlayer& player : details.freezeFrame)
                player.place = player.place * -1;
            warn(Tr::tr("A freeze frame lay at the far end of the pitch from its shot, and was turned round."));
        }
        if (const double xg = shot["statsbomb_xg"].number(); xg >= 0 && xg <= 1)
            details.providerXg = xg;
        event.shot = std::move(details);
        if (scope_ == Scope::AllEvents)
            addLabel(event, "Body part", shot["body_part"].name());
    }

    void describePass(const JsonView& pass, Event& event) {
        event.type = EventType::Pass;
        event.setPiece = setPieceNamed(pass["type"].name());
        event.cross = pass["cross"].isTrue();
        const std::string_view outcome = pass["outcome"].name();
        if (outcome.empty()) {
            event.outcome = Outcome::Complete;
            event.receiver = notePlayer(event.team, pass["recipient"], pass);
        } else if (outcome == "Out" || outcome == "Injury Clearance") {
            event.outcome = Outcome::Out;
        } else if (outcome == "Incomplete" || outcome == "Pass Offside") {
            event.outcome = Outcome::Lost;
        } else if (outcome != "Unknown") {
            warn(Tr::tr("The pass outcome %1 is not known, and is treated as missing.").arg(quoted(outcome)));
        }
        addLabel(event, "Body part", pass["body_part"].name());
        addLabel(event, "Height", pass["height"].name());
        addLabel(event, "Technique", pass["technique"].name());
        addLabel(event, "Assist",
                 pass["goal_assist"].isTrue()   ? "Goal assist"
                 : pass["shot_assist"].isTrue() ? "Shot assist"
                                                : "");
    }

    void describeOther(std::string_view type, const JsonView& record, Event& event) {
        static const std::map<std::string_view, EventType> types{
            {"Ball Receipt*", EventType::Reception}, {"Ball Receipt", EventType::Reception},
            {"Ball Recovery", EventType::Recovery},  {"Clearance", EventType::Clearance},
            {"Foul Committed", EventType::Foul},     {"Offside", EventType::Offside},
            {"Bad Behaviour", EventType::Card},      {"Substitution", EventType::Substitution},
            {"Own Goal Against", EventType::OwnGoal}};
        // An event's details lie under its type's name in snake case.
        const QByteArray key =
            type == "Goal Keeper"
                ? "goalkeeper"
                : QByteArray(type.data(), qsizetype(type.size())).toLower().replace(' ', '_').replace('/', '_');
        const JsonView details = record[key.toStdString()];
        const std::string_view kind = details["type"].name();
        const std::string_view outcome = details["outcome"].name();
        const bool won = outcome == "Won" || outcome == "Success" || outcome == "Success In Play" ||
                         outcome == "Claim" || outcome == "Collected Twice";
        if (const auto found = types.find(type); found != types.end() && !details["recovery_failure"].isTrue())
            event.type = found->second;
        else if (type == "Goal Keeper" && kind.find("Save") != std::string_view::npos)
            event.type = EventType::Save;
        else if (won && (type == "Interception" || type == "Goal Keeper"))
            event.type = EventType::Recovery;
        if (event.type == EventType::Other || type == "Interception")
            event.code = toText(kind == "Tackle" ? kind : type);
        event.receiver = notePlayer(event.team, details["replacement"], details);
        addLabel(event, "Type", kind == "Tackle" ? ""sv : kind);
        addLabel(event, "Outcome", details["recovery_failure"].isTrue() ? "Unsuccessful"sv : outcome);
        addLabel(event, "Body part", details["body_part"].name());
        addLabel(event, "Card", details["card"].name());
    }

    Pitch pitch_;
    Scope scope_;
    EventsFile file_;
    std::map<PlayerKey, std::size_t> playerIndex_;
};

} // namespace

EventsFile readEventsFile(const InputFile& file, const Pitch& pitch, Scope scope) {
    const ParsedJson json(file);
    EventsReader reader(pitch, scope);
    std::size_t count = 0;
    try {
        json.root().forEach([&](const JsonView& record) {
            if (++count > limits::events)
                throw BadRecord(Tr::tr("the file holds more than the limit of %1 events").arg(limits::events));
            reader.add(record);
        });
    } catch (const BadRecord& bad) {
        throw file.error(Tr::tr("event %1: %2").arg(count).arg(bad.message()));
    }
    EventsFile result = reader.finish();
    result.matchId = matchIdOf(file.name());
    return result;
}

} // namespace rondo::statsbomb
