#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace rondo {

using Rgb = std::uint32_t; ///< 0xRRGGBB

/// None stands for officials in tracks, and for nobody in events.
enum class Team : std::uint8_t { Home, Away, None };

constexpr Team opponentOf(Team team) {
    return team == Team::None ? team : team == Team::Home ? Team::Away : Team::Home;
}

struct TeamInfo {
    QString name; ///< empty where the files give none
    std::optional<Rgb> colour;
    QString providerId;
    QString id; ///< see identity.h; empty while the team has neither a name nor a provider's id

    bool operator==(const TeamInfo&) const = default;
};

/// Names a player in tracks, events and the roster alike.
struct PlayerKey {
    Team team = Team::None;
    QString number; ///< the shirt number, or an id where there is none; empty for an unidentified player

    bool operator==(const PlayerKey&) const = default;
    /// Home first, then by number, with 9 before 10.
    bool operator<(const PlayerKey& other) const {
        if (team != other.team)
            return team < other.team;
        return number.size() != other.number.size() ? number.size() < other.number.size() : number < other.number;
    }
};

struct Player {
    PlayerKey key;
    QString name;
    QString position; ///< in the provider's words
    QString providerId;
    bool goalkeeper = false;
    QString id;                 ///< see identity.h; empty while the player has neither a name nor a provider's id
    std::optional<bool> starts; ///< false on the bench; unknown where nobody has chosen the line-up

    bool operator==(const Player&) const = default;
};

} // namespace rondo
