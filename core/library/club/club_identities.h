#pragma once

#include <QStringList>

#include <functional>
#include <map>
#include <set>

namespace rondo {

class ClubStore;

/// What the club has said of its teams and players, by their stored ids: TeamInfo::id and Player::id.
struct ClubIdentities {
    /// By id, the group that it was put in by hand. Ids of one group are the same team or player, and a group of one
    /// keeps its id apart from its namesakes.
    using Groups = std::map<QString, QString>;

    QString ownTeam; ///< one of its ids
    Groups teams;
    Groups players;

    /// Both throw Error as ClubStore does.
    static ClubIdentities read(const ClubStore& store);
    static void update(ClubStore& store, const std::function<void(ClubIdentities&)>& change);
    /// What ClubStore::changed() names.
    static QString storeKey();

    /// Makes `ids` one team or player, or each one of its own.
    static void join(Groups& groups, const std::set<QString>& ids);
    static void split(Groups& groups, const std::set<QString>& ids);

    bool operator==(const ClubIdentities&) const = default;
};

} // namespace rondo
