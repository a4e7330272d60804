#include "match/sportscode_extras.h"

namespace rondo {

std::optional<Rgb> SportscodeExtras::Row::colour() const {
    if (rgb.size() != 3)
        return std::nullopt;
    Rgb packed = 0;
    for (const int level : rgb)
        packed = packed << 8 | Rgb((std::clamp(level, 0, 65535) + 128) / 257);
    return packed;
}

} // namespace rondo
