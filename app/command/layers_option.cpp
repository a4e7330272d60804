#include "app/command/layers_option.h"

#include "app/command/option_values.h"
#include "base/tr.h"

namespace rondo::cli {

Option layersOption() {
    return {"--layers", Tr::tr("What to draw from the tracking, joined by commas: %1; or none").arg(keyList<Layer>())};
}

std::optional<Layers> layersOf(const Arguments& arguments) {
    if (!arguments.has("--layers"))
        return std::nullopt;
    return arguments.text("--layers") == "none" ? Layers() : listedValues<Layer>(arguments, "--layers");
}

} // namespace rondo::cli
