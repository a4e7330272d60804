#include "io/read/wyscout/wyscout_json.h"

#include "base/tr.h"
#include "io/read/events/readers.h"
#include "io/read/providers/provider_facts.h"

#include <QRegularExpression>

#include <deque>
#include <mutex>

namespace rondo::wyscout {
namespace {

double numberInText(std::string_view text) {
    bool isNumber = false;
    const double number = QByteArrayView(text).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? number : unknownValue;
}

/// A count or a minute; 0 where there is none.
int smallNumberOf(const JsonView& value) {
    const Id number = idOf(value);
    return number < 1000 ? int(number) : 0;
}

Listing::Side listedSide(const JsonView& team) {
    Listing::Side side{idOf(team["teamId"])};
    // "score" is that after 90 minutes, and "scoreET" 0 where there was no extra time.
    if (!std::isnan(numberOf(team["score"])))
        side.goals = std::max(smallNumberOf(team["score"]), smallNumberOf(team["scoreET"]));
    const JsonView formation = team["formation"];
    for (const char* part : {"lineup", "bench"})
        formation[part].forEach([&](const JsonView& player) {
            side.squad.push_back({idOf(player["playerId"]), smallNumberOf(player["shirtNumber"]),
                                  smallNumberOf(player["goals"]), smallNumberOf(player["redCards"])});
        });
    formation["substitutions"].forEach([&](const JsonView& change) {
        side.changes.push_back({idOf(change["playerOut"]), idOf(change["playerIn"]), smallNumberOf(change["minute"])});
    });
    return side;
}

void noteTeam(Id id, std::string_view name, EventsFile& file) {
    if (id == 0 || std::ranges::count(file.teams, id, &std::pair<Id, QString>::first) > 0)
        return;
    if (file.teams.size() == 2)
        throw BadRecord(Tr::tr("it names a third team, but a file holds one match"));
    file.teams.emplace_back(id, nameOf(name));
}

void readSquads(const JsonView& root, EventsFile& file) {
    root["teams"].forEachMember([&](std::string_view id, const JsonView& entry) {
        noteTeam(idOf(numberInText(id)), (entry["team"].isObject() ? entry["team"] : entry).name(), file);
    });
    root["players"].forEachMember([&](std::string_view team, const JsonView& entries) {
        entries.forEach([&](const JsonView& entry) {
            const JsonView player = entry["player"];
            if (const Id id = idOf(player["wyId"]); id != 0)
                file.people[id] = {idOf(numberInText(team)), nameOf(player["shortName"].text()),
                                   toText(player["role"].name())};
        });
    });
}

/// They are keyed by team, then period, then second.
void readTimedChanges(const JsonView& teams, EventsFile& file) {
    teams.forEachMember([&](std::string_view team, const JsonView& periods) {
        periods.forEachMember([&](std::string_view period, const JsonView& times) {
            times.forEachMember([&](std::string_view second, const JsonView& change) {
                std::size_t index = 0;
                change["out"].forEach([&](const JsonView& off) {
                    if (file.changes.size() == limits::people)
                        throw BadRecord(Tr::tr("the files name more than the limit of %1 players").arg(limits::people));
                    file.changes.push_back({{periodOf(period), checkedTime(numberInText(second))},
                                            idOf(numberInText(team)),
                                            idOf(off["playerId"]),
                                            idOf(change["in"].at(index++)["playerId"])});
                });
            });
        });
    });
}

void addAction(const JsonView& event, bool isVersion3, EventsFile& file) {
    checkEventCount(file.actions.size());
    const Id matchId = idOf(event["matchId"]);
    if (file.matchId == 0)
        file.matchId = matchId;
    if (matchId != 0 && matchId != file.matchId)
        throw BadRecord(Tr::tr("it is of a second match, %1, but a file holds one match").arg(matchId));
    Action action = isVersion3 ? version3Action(event) : version2Action(event);
    noteTeam(action.team, isVersion3 ? event["team"].name() : "", file);
    if (isVersion3 && action.player != 0 && !file.people.contains(action.player)) {
        const std::string_view position = event["player"]["position"].text();
        file.people[action.player] = {action.team, nameOf(event["player"].name()), toText(position)};
    }
    file.actions.push_back(std::move(action));
}

MatchList parseMatchList(const InputFile& file) {
    const ParsedJson json(file);
    MatchList list;
    const auto add = [&](const JsonView& match) {
        if (std::optional<Listing> listing = listingOf(match))
            list.emplace(listing->id, std::move(*listing));
    };
    json.root().forEach(add);
    add(json.root());
    return list;
}

} // namespace

double numberOf(const JsonView& value) {
    const double number = value.number();
    return std::isnan(number) ? numberInText(value.text()) : number;
}

Id idOf(double number) {
    return number >= 1 && number < 1e15 ? Id(number) : 0;
}

QString nameOf(std::string_view text) {
    static const QRegularExpression escape(R"(\\u([0-9a-fA-F]{4}))");
    const QString given = toText(text);
    if (!given.contains('\\'))
        return given;
    QString name;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& found : escape.globalMatch(given)) {
        name += given.mid(copied, found.capturedStart() - copied) + QChar(found.capturedView(1).toUShort(nullptr, 16));
        copied = found.capturedEnd();
    }
    return name + given.mid(copied);
}

int periodOf(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, int>, 7> periods{
        {{"1H", 1}, {"2H", 2}, {"E1", 3}, {"1E", 3}, {"E2", 4}, {"2E", 4}, {"P", shootOutPeriod}}};
    for (const auto& [known, period] : periods)
        if (name == known)
            return period;
    throw BadRecord(Tr::tr("%1 is none of Wyscout's periods").arg(quoted(name)));
}

std::optional<Listing> listingOf(const JsonView& match) {
    Listing listing{idOf(match["wyId"]), idOf(match["competitionId"]), isoDate(toText(match["dateutc"].text()))};
    match["teamsData"].forEachMember([&](std::string_view, const JsonView& team) {
        if (const std::string_view side = team["side"].text(); side == "home" || side == "away")
            listing.sides[side == "away"] = listedSide(team);
    });
    // "France - Croatia, 4 - 2"
    if (const QStringList names = nameOf(match["label"].text()).section(',', 0, -2).split(" - "); names.size() == 2) {
        listing.sides[0].name = names[0];
        listing.sides[1].name = names[1];
    }
    return listing.sides[0].id != 0 && listing.sides[1].id != 0 ? std::optional(std::move(listing)) : std::nullopt;
}

EventsFile readEventsFile(const InputFile& file) {
    const ParsedJson json(file);
    const JsonView root = json.root();
    const JsonView events = root.isArray() ? root : root["events"];
    const bool isVersion3 = events.at(0)["type"].isObject();
    EventsFile result{.name = file.name(), .listing = listingOf(root["match"])};
    try {
        readSquads(root, result);
        readTimedChanges(root["substitutions"], result);
    } catch (const BadRecord& bad) {
        throw file.error(bad.message());
    }
    try {
        events.forEach([&](const JsonView& event) { addAction(event, isVersion3, result); });
    } catch (const BadRecord& bad) {
        throw file.error(inEvent(result.actions.size(), bad).message());
    }
    if (result.actions.empty())
        throw file.error(Tr::tr("there are no Wyscout events in this file"));
    if (!std::ranges::is_sorted(result.actions, {}, &Action::at))
        std::ranges::stable_sort(result.actions, {}, &Action::at);
    return result;
}

std::shared_ptr<const MatchList> readMatchList(const InputFile& file) {
    constexpr std::size_t mostKept = 8;        // the open data has seven lists in one archive
    constexpr qsizetype largestKept = 8 << 20; // a season's has 2 MB
    static std::mutex mutex;
    static std::deque<std::pair<QByteArray, std::shared_ptr<const MatchList>>> kept;
    const QByteArray text = file.readText();
    const std::scoped_lock lock(mutex);
    for (const auto& [content, list] : kept)
        if (content == text)
            return list;
    auto list = std::make_shared<const MatchList>(parseMatchList(InputFile::inMemory(file.name(), text)));
    if (text.size() <= largestKept)
        kept.emplace_front(text, list);
    kept.resize(std::min(kept.size(), mostKept));
    return list;
}

} // namespace rondo::wyscout
