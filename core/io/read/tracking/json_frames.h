#pragma once

#include "io/read/input/fields.h"
#include "io/read/tracking/read_frames.h"

namespace rondo {

/// Where a provider's JSON keeps what Rondo reads of a frame.
struct JsonFrameKeys {
    using Keys = std::vector<std::string_view>;

    Keys fields;               ///< the frame's own values
    Keys groups;               ///< each holds an object on the pitch, an array of them, or such an array as "players"
    Keys wrappers;             ///< objects in which further fields and groups lie
    Keys details;              ///< up to three values of an object on the pitch, beside its place
    Keys place{"x", "y", "z"}; ///< or one key, of an array
    std::string_view array;    ///< the key under which a file that is one object keeps its frames
};

/// Values are the JSON's own text without quotation marks, and empty for null or a missing key.
struct JsonFrame {
    struct Object {
        std::size_t group = 0;
        std::array<std::string_view, 3> details;
        std::array<double, 3> place{unknownValue, unknownValue, unknownValue};
    };

    std::vector<std::string_view> fields;
    std::vector<Object> objects;
};

/// Streams JSON Lines, or a JSON array of any size, with a frame in each object. `take` throws BadRecord.
void readJsonFrames(const InputFile& file, const JsonFrameKeys& keys,
                    const std::function<void(const JsonFrame&, FrameBatch&)>& take, Reading& reading,
                    Threads threads = Threads::All);

} // namespace rondo
