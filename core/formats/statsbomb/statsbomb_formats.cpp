#include "formats/statsbomb/statsbomb_formats.h"

namespace rondo {

Formats statsBombFormats() {
    return {};
}

} // namespace rondo
