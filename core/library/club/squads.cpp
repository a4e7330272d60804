#include "library/club/squads.h"

#include "io/project/stored_json.h"

#include <QJsonObject>

namespace rondo {
namespace {

const QString squadsKey = QStringLiteral("squads");

QString squadKeyOf(const QString& name) {
    return name.simplified().toCaseFolded();
}

// A squad is stored as the home team of a match, so that it has a project's fields.
Squad squadFromStored(const QJsonValue& json) {
    const MatchSetup setup = setupFromStored(json.toObject());
    return {setup.teams[0], setup.roster};
}

QJsonObject storedSquad(const Squad& squad) {
    MatchSetup setup;
    setup.teams[0] = squad.team;
    setup.roster = squad.players;
    for (Player& player : setup.roster)
        player.key.team = Team::Home;
    std::ranges::sort(setup.roster, std::less(), &Player::key);
    const QJsonObject json = storedJson(setup);
    return {{"teams", json["teams"]}, {"roster", json["roster"]}};
}

} // namespace

std::vector<Squad> savedSquads(const ClubStore& club) {
    std::vector<Squad> squads;
    const QJsonObject stored = club.read(squadsKey).toObject();
    for (const QJsonValue squad : stored)
        squads.push_back(squadFromStored(squad));
    return squads;
}

void saveSquad(ClubStore& club, const Squad& squad) {
    club.update(squadsKey, [&](QJsonValue& value) {
        QJsonObject stored = value.toObject();
        const QString key = squadKeyOf(squad.team.name);
        Squad joined = squad;
        for (Player former : squadFromStored(stored.value(key)).players) {
            const auto takesTheirPlace = [&](const Player& player) {
                return player.key.number == former.key.number || player.name == former.name;
            };
            if (std::ranges::none_of(squad.players, takesTheirPlace)) {
                former.starts.reset();
                joined.players.push_back(former);
            }
        }
        stored[key] = storedSquad(joined);
        value = stored;
    });
}

void forgetSquad(ClubStore& club, const QString& name) {
    club.update(squadsKey, [&](QJsonValue& value) {
        QJsonObject stored = value.toObject();
        stored.remove(squadKeyOf(name));
        value = stored;
    });
}

} // namespace rondo
