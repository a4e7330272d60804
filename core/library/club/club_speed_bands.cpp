#include "library/club/club_speed_bands.h"

#include "library/club/club_store.h"

namespace rondo {
namespace {

constexpr QLatin1String speedBandsKey("speed-bands");

} // namespace

SpeedBands speedBandsOf(const ClubStore& club) {
    const QJsonValue stored = club.read(speedBandsKey);
    return stored.isUndefined() ? SpeedBands() : SpeedBands::fromText(stored.toString());
}

void storeSpeedBands(ClubStore& club, const SpeedBands& bands) {
    club.update(speedBandsKey, [&](QJsonValue& value) { value = bands.toText(); });
}

} // namespace rondo
