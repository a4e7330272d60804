#pragma once

#include "library/index/match_index.h"

#include <QHash>

namespace rondo {

/// The teams and players of an index: those of Identities, but where the club has joined or split them.
class IndexPeople {
public:
    IndexPeople() = default;
    /// Gives each of `matches` its keys. A team or player is called as in the first that has them.
    IndexPeople(const std::vector<IndexedMatch*>& matches, const ClubIdentities& club);

    /// For a match that may have been edited since. Whoever is new in it goes by their id.
    void giveKeys(IndexedMatch& match) const;

    std::vector<IndexedTeam> teams;
    std::vector<IndexedPlayer> players;
    QHash<QString, std::size_t> teamPlaces; ///< by key
    QHash<QString, std::size_t> playerPlaces;
    QString ownTeam;

private:
    /// A team under one id and name, with everyone who has played for it.
    struct Side {
        QString key;
        QHash<std::pair<QString, QString>, QString> playerKeys; ///< by id and name
    };

    void findKeys(const std::vector<IndexedMatch*>& matches, const ClubIdentities& club);
    void list(const std::vector<IndexedMatch*>& matches);

    QHash<QString, Side> sides_;
};

} // namespace rondo
