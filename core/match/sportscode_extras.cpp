#include "match/sportscode_extras.h"

namespace rondo {

constexpr QLatin1String extrasKey("sportscode");

SportscodeExtras SportscodeExtras::of(const MatchSetup& match) {
    const QJsonObject stored = match.featureData[extrasKey].toObject();
    return {stored["file"].toString(), stored["rows"].toObject(), stored["instances"].toObject()};
}

void SportscodeExtras::storeIn(MatchSetup& match) const {
    match.featureData[extrasKey] = QJsonObject{{"file", file}, {"rows", rows}, {"instances", instances}};
}

Rgb SportscodeExtras::colourOf(const QJsonArray& rgb) {
    Rgb colour = 0;
    for (const QJsonValueConstRef level : rgb)
        colour = colour << 8 | Rgb((std::clamp(level.toInt(), 0, 65535) + 128) / 257);
    return colour;
}

} // namespace rondo
