#pragma once

#include "io/read/format.h"

namespace rondo {

/// The order of the values in the lines of a range of frames.
struct EptsLayout {
    enum class Role : std::uint8_t { Ignored, Frame, X, Y, Z, Alive };

    struct Field {
        Role role = Role::Ignored;
        std::size_t object = 0; ///< 0 is the ball, and the others are `players` from 1
        double scale = 1;       ///< metres = value * scale + offset
        double offset = 0;
        std::size_t depth = 0; ///< of the register that it ends in
        char separator = '\0'; ///< what follows it; 0 for the line's end
    };

    double firstFrame = 0;
    std::vector<Field> fields;
    std::vector<PlayerKey> players;
};

struct EptsMetadata {
    std::vector<EptsLayout> layouts; ///< in order of their first frame; never empty
};

/// Fills in the teams, roster, pitch and periods, and leaves an EptsMetadata in Reading::providerData.
void readEptsMetadata(const InputFile& file, Reading& reading);

} // namespace rondo
