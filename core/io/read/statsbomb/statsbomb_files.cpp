#include "io/read/statsbomb/statsbomb_files.h"

#include "base/tr.h"
#include "io/read/input/json_file.h"
#include "io/read/input/table.h"
#include "io/read/statsbomb/statsbomb_formats.h"

#include <QDate>
#include <QRegularExpression>

namespace rondo::statsbomb {
namespace {

/// Metres for `units` from the middle of an axis. Of each half, `fixedUnits` at the end or at the middle are yards.
double alongAxis(double units, double halfUnits, double halfMetres, double fixedUnits, bool fixedAtTheEnd) {
    constexpr double yard = Pitch::goalWidth / 8;
    const double fixedMetres = std::min(fixedUnits * yard, 0.9 * halfMetres);
    const double knot = fixedAtTheEnd ? halfUnits - fixedUnits : fixedUnits;
    const double knotMetres = fixedAtTheEnd ? halfMetres - fixedMetres : fixedMetres;
    const double size = std::abs(units);
    return std::copysign(size < knot ? size / knot * knotMetres
                                     : std::lerp(knotMetres, halfMetres, (size - knot) / (halfUnits - knot)),
                         units);
}

std::optional<TableHeader> matchTableHeader(const InputFile& file) {
    if (file.looksLikeJson() || file.looksLikeXml())
        return std::nullopt;
    return findHeader(file, [](const TableHeader& header) {
        return header.column("match_id") >= 0 && header.column("competition") >= 0 && header.column("period") < 0;
    });
}

void swapSides(EventsFile& file) {
    std::swap(file.teams[0], file.teams[1]);
    for (Player& player : file.players)
        player.key.team = opponentOf(player.key.team);
    for (Event& event : file.events)
        event.team = opponentOf(event.team);
}

/// Returns each one's number by provider id.
QHash<QString, QString> addPlayers(const EventsFile& file, const Lineups& lineups, Reading& reading) {
    QHash<QString, QString> numbers;
    for (Player player : file.players) {
        const Player listed = lineups.value(player.providerId);
        if (!listed.name.isEmpty())
            player.name = listed.name;
        if (player.key.number.isEmpty())
            player.key.number = listed.key.number;
        numbers.insert(player.providerId, reading.addPlayer(player).number);
    }
    return numbers;
}

} // namespace

bool isEventsFile(const InputFile& file) {
    return file.firstCharacter() == '[' && file.headHas("\"period\"") && file.headHas("\"type\"") &&
           (file.headHas("\"play_pattern\"") || file.headHas("\"statsbomb_xg\"") ||
            (file.headHas("\"shot\"") && file.headHas("\"location\"") && file.headHas("\"minute\"")));
}

bool isLineupsFile(const InputFile& file) {
    return file.firstCharacter() == '[' && file.headHas("\"lineup\"") && file.headHas("\"team_id\"") &&
           file.headHas("\"player_name\"");
}

bool isMatchList(const InputFile& file) {
    return file.firstCharacter() == '[' ? file.headHas("\"match_id\"") && file.headHas("\"home_team_name\"")
                                        : matchTableHeader(file).has_value();
}

QString matchIdOf(const QString& fileName) {
    static const QRegularExpression named(R"((?:^|[/\\_-])(\d{1,12})(?:[_-](?:events|lineups))?\.json(?:\.\w+)?$)");
    return named.match(fileName).captured(1);
}

Point toMetres(double x, double y, const Pitch& pitch) {
    if (!Point{x, y}.known())
        return {};
    // The penalty arc reaches 22 units from the goal line, and the area 22 to each side.
    return {alongAxis(x - 60, 60, pitch.length / 2, 22, true), alongAxis(40 - y, 40, pitch.width / 2, 22, false)};
}

Lineups lineupsOf(const QJsonArray& teams) {
    Lineups lineups;
    for (const QJsonValue team : teams) {
        for (const QJsonValue player : team["lineup"].toArray()) {
            const QString nickname = jsonText(player["player_nickname"]);
            const QString number =
                jsonNumber(player["jersey_number"]) > 0 ? jsonText(player["jersey_number"]) : QString();
            lineups.insert(jsonText(player["player_id"]),
                           {{Team::None, number}, nickname.isEmpty() ? jsonText(player["player_name"]) : nickname});
        }
    }
    return lineups;
}

QJsonArray readMatchList(const InputFile& file) {
    const std::optional<TableHeader> header = matchTableHeader(file);
    if (!header)
        return readJson(file).toArray();
    QJsonArray list;
    readTable(file, *header, [&](const Row& row) {
        const auto cell = [&](const char* key, const char* otherKey) {
            return row.text(std::max(header->column(key), header->column(otherKey)));
        };
        list.append(
            QJsonObject{{"match_id", shirtNumber(cell("match_id", "match_id"))},
                        {"match_date", cell("date", "match_date")},
                        {"competition", QJsonObject{{"competition_name", cell("competition", "competition_name")}}},
                        {"home_team", QJsonObject{{"home_team_name", cell("home", "home_team")},
                                                  {"home_team_gender", cell("gender", "competition_gender")}}},
                        {"away_team", QJsonObject{{"away_team_name", cell("away", "away_team")}}}});
    });
    return list;
}

std::vector<Listing> listingsOf(const QJsonArray& list) {
    std::vector<Listing> matches;
    for (const QJsonValue entry : list)
        matches.push_back({jsonText(entry["match_id"]), jsonText(entry["competition"]["competition_name"]),
                           jsonText(entry["home_team"]["home_team_gender"]).toLower(),
                           QDate::fromString(jsonText(entry["match_date"]), Qt::ISODate).toString(Qt::ISODate),
                           jsonText(entry["home_team"]["home_team_name"]),
                           jsonText(entry["away_team"]["away_team_name"])});
    return matches;
}

const Listing* findListing(const std::vector<Listing>& list, const EventsFile& file) {
    const auto fits = [&](const Listing& listed) {
        if (!file.matchId.isEmpty())
            return listed.id == file.matchId;
        return file.teams.size() == 2 &&
               std::minmax(listed.homeName, listed.awayName) == std::minmax(file.teams[0].name, file.teams[1].name);
    };
    const auto found = std::ranges::find_if(list, fits);
    const auto isAnother = [&](const Listing& listed) { return listed.id != found->id && fits(listed); };
    return found == list.end() || (file.matchId.isEmpty() && std::ranges::any_of(list, isAnother)) ? nullptr : &*found;
}

void addMatch(EventsFile file, const Lineups& lineups, const Listing* listing, Reading& reading) {
    Match& match = reading.match;
    file.teams.resize(2);
    // The home team's line-up comes first in a whole file, but a list or the tracking's metadata knows better.
    const QString homeName = listing ? listing->homeName : match.teams[0].name;
    const QString awayName = listing ? listing->awayName : match.teams[1].name;
    if ((!awayName.isEmpty() && file.teams[0].name == awayName) ||
        (!homeName.isEmpty() && file.teams[1].name == homeName))
        swapSides(file);
    reading.addTeam(Team::Home, file.teams[0]);
    reading.addTeam(Team::Away, file.teams[1]);
    if (listing) {
        reading.addTeam(Team::Home, {listing->homeName});
        reading.addTeam(Team::Away, {listing->awayName});
        match.competition = listing->competition;
        reading.setDate(listing->date);
    }
    if (match.providerId.isEmpty())
        match.providerId = listing ? listing->id : file.matchId;
    match.credits << statsBombCredit();
    if (match.periods.empty())
        for (const auto& [period, length] : file.periodLengths)
            match.periods.push_back({{period, 0, std::max(length, oneSecond)}});

    const QHash<QString, QString> numbers = addPlayers(file, lineups, reading);
    for (Event& event : file.events) {
        event.player = numbers.value(event.player);
        event.receiver = numbers.value(event.receiver);
    }
    reading.warnOfAll(file.warnings);
    reading.addEvents(std::move(file.events), Ends::TeamAttacksRight);
}

} // namespace rondo::statsbomb
