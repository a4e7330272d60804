#pragma once

#include "match/match.h"

// Which match, team or player is which. An id is given once and stored, so a name or a shirt number is only an
// attribute. It is the provider's where there is one, as "statsbomb:2302764". Otherwise a match's comes from its
// content, so that the same files give the same id on any computer, and a team's or player's from the name that it had
// first.

namespace rondo {

/// Tells one match's tracking from another's by the sums of the places in some frames, to the millimetre. It stays the
/// same when tracks are swapped or renumbered, and when the tracking is converted to CSV.
QString trackingDigest(const Tracking& tracking);

/// Gives an id to the match, and to each team and player, that has none and can have one. Call it after reading a
/// match and after each edit. A match with neither tracks, events nor video gets a random one.
void assignIds(Match& match);

/// Decides which teams and players of many matches are the same. Those with one provider's id are, and so are those
/// of one name, unless the same provider tells them apart. One whose name was corrected stays with those who share
/// its id, unless the new name is already another's. A team with no name is a different one in each match, and a
/// player with no name goes by team and shirt number.
class Identities {
public:
    /// It keeps no reference to `matches`.
    explicit Identities(const std::vector<const MatchSetup*>& matches);

    /// Keys that are equal for the same team or player, for any of the matches that were given. They are not stored.
    QString team(const MatchSetup& match, Team side) const;
    QString player(const MatchSetup& match, const PlayerKey& key) const;

private:
    /// The ids and names of teams, or of players, sorted into groups of the same one.
    class Groups {
    public:
        /// `name` is empty where there is none.
        void add(const QString& id, const QString& name);
        /// Call it once all are added.
        void join();
        QString keyOf(const QString& id, const QString& name) const;

    private:
        std::set<std::pair<QString, QString>> entries_; ///< id and name
        std::map<std::pair<QString, QString>, QString> keys_;
    };

    Groups teams_;
    Groups players_;
};

} // namespace rondo
