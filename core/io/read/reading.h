#pragma once

#include "io/read/read_match.h"

#include <QHash>

#include <any>
#include <typeindex>

namespace rondo {

class TrackingBuilder;

/// What the files say of a period.
struct PeriodFacts {
    std::optional<double> firstFrame; ///< the provider's number of the frame at time 0
    std::optional<double> lastFrame;
    std::optional<Micros> kickOffUtc; ///< time 0, in microseconds since 1970
    std::optional<bool> homeAttacksRight;
};

/// How a provider lays out the places of events, once they are metres from the centre spot with y up.
enum class Ends { AsRecorded, TeamAttacksRight };

/// A match while its files are read, each adding what it knows.
class Reading {
public:
    Reading(const ReadOptions& readOptions, Progress readProgress);
    ~Reading();

    const ReadOptions& options;
    Progress progress; ///< of the format that is being read
    Match match;
    std::map<int, PeriodFacts> periods;
    std::optional<double> frameRate;
    std::optional<ColumnMapping> mapping;
    bool unitIsCertain = false; ///< players far off the pitch are no sign of a wrong unit
    /// Further ids by which a provider's files name players.
    QHash<QString, PlayerKey> aliases;

    /// What a provider's metadata format leaves for its other formats. It starts out as a default `Data`.
    template <class Data>
    Data& providerData() {
        return std::any_cast<Data&>(providerData_.try_emplace(typeid(Data), Data()).first->second);
    }
    TrackingBuilder& tracks() { return *tracks_; }

    /// Takes a stated size in metres, unless it is no possible pitch.
    void setPitch(double length, double width);
    /// Throws BadRecord where an earlier file is of a match on another day than the ISO `date`.
    void checkDate(const QString& date) const;
    /// checkDate(), and takes the date unless it is none.
    void setDate(const QString& date);
    /// Fills in what is not yet known of a team.
    void addTeam(Team team, const TeamInfo& info);
    /// Adds to the roster, or fills in what is not yet known of the player with that key. A player with no shirt number
    /// goes by provider id, and so does one whose shirt the same file has given to another id. Returns the key.
    PlayerKey addPlayer(Player player);
    /// Providers have ids of their own, so only within one file do two ids mean two players.
    void startFile() { idsInFile_.clear(); }
    /// By any provider id that addPlayer() has seen.
    std::optional<PlayerKey> playerById(const QString& providerId) const;
    /// By any provider id that addTeam() has seen; Team::None for an unknown one.
    Team teamById(const QString& providerId) const { return teamIds_.value(providerId, Team::None); }

    /// Brings the events onto the match's clock and into the tracking's frame of reference, and warns where they lie
    /// far from the ball. Those that an earlier file has already given are dropped.
    void addEvents(std::vector<Event> events, Ends ends = Ends::AsRecorded);

    /// Repeats are dropped.
    void warn(const QString& text, std::optional<Moment> at = std::nullopt);
    void warnOfAll(const QStringList& texts);

private:
    QString numberFor(const Player& player);

    std::unique_ptr<TrackingBuilder> tracks_;
    std::map<std::type_index, std::any> providerData_;
    QHash<QString, Team> teamIds_;
    std::map<PlayerKey, std::size_t> rosterIndex_;
    std::map<PlayerKey, QString> idsInFile_;
};

} // namespace rondo
