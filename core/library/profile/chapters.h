#pragma once

#include "library/profile/team_profile.h"

namespace rondo {

/// Nothing where the data does not show how the shot's attack began.
std::optional<AttackOrigin> attackOriginOf(const MatchFacts& facts, const Event& shot);

/// Picks the clips of a TeamProfile from many matches.
class ChapterPicker {
public:
    /// `place` is the member's in its set.
    void add(std::size_t place, const SetMember& member, const MatchFacts& facts);
    std::vector<Chapter> chapters() const;

private:
    struct Candidate {
        double weight = 0; ///< the higher, the more telling
        std::size_t place = 0;
        Clip clip;
    };

    std::map<std::size_t, std::vector<Candidate>> candidates_; ///< by chapter
};

} // namespace rondo
