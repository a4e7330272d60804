#include "app/command/layers_option.h"

#include "base/tr.h"

namespace rondo::cli {
namespace {

QString layerKeys() {
    QStringList keys;
    for (const Named<Layer>& layer : allNamed<Layer>())
        keys << layer.key;
    return keys.join(", ");
}

} // namespace

Option layersOption() {
    return {"--layers", Tr::tr("What to draw from the tracking, joined by commas: %1; or none").arg(layerKeys())};
}

std::optional<Layers> layersOf(const Arguments& arguments) {
    if (!arguments.has("--layers"))
        return std::nullopt;
    Layers layers;
    if (arguments.text("--layers") == "none")
        return layers;
    for (const QString& key : arguments.text("--layers").split(',')) {
        const std::optional<Layer> layer = fromKey<Layer>(key);
        if (!layer)
            throw UsageError(Tr::tr("--layers: there is no layer “%1”; choose from %2").arg(key, layerKeys()));
        layers.insert(*layer);
    }
    return layers;
}

} // namespace rondo::cli
