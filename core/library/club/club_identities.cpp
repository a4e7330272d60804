#include "library/club/club_identities.h"

#include "library/club/club_store.h"

#include <QJsonObject>
#include <QUuid>

namespace rondo {
namespace {

ClubIdentities::Groups groupsFromJson(const QJsonObject& json) {
    ClubIdentities::Groups groups;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        groups[entry.key()] = entry.value().toString();
    return groups;
}

QJsonObject groupsJson(const ClubIdentities::Groups& groups) {
    QJsonObject json;
    for (const auto& [id, group] : groups)
        json[id] = group;
    return json;
}

ClubIdentities identitiesFromJson(const QJsonValue& json) {
    return {json["own_team"].toString(), groupsFromJson(json["teams"].toObject()),
            groupsFromJson(json["players"].toObject())};
}

} // namespace

ClubIdentities ClubIdentities::read(const ClubStore& store) {
    return identitiesFromJson(store.read(storeKey()));
}

void ClubIdentities::update(ClubStore& store, const std::function<void(ClubIdentities&)>& change) {
    store.update(storeKey(), [&](QJsonValue& json) {
        ClubIdentities club = identitiesFromJson(json);
        change(club);
        json = QJsonObject{
            {"own_team", club.ownTeam}, {"teams", groupsJson(club.teams)}, {"players", groupsJson(club.players)}};
    });
}

QString ClubIdentities::storeKey() {
    return QStringLiteral("identities");
}

void ClubIdentities::join(Groups& groups, const std::set<QString>& ids) {
    const QString group = QUuid::createUuid().toString(QUuid::Id128);
    for (const QString& id : ids)
        groups[id] = group;
}

void ClubIdentities::split(Groups& groups, const std::set<QString>& ids) {
    for (const QString& id : ids)
        join(groups, {id});
}

} // namespace rondo
