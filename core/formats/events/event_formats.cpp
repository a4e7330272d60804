#include "formats/events/event_formats.h"

namespace rondo {

Formats eventFormats() {
    return {};
}

} // namespace rondo
