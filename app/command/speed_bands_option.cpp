#include "app/command/speed_bands_option.h"

#include "base/tr.h"
#include "library/club/club_speed_bands.h"
#include "library/club/club_store.h"

namespace rondo::cli {

Option speedBandsOption() {
    return {
        "--speed-bands",
        Tr::tr("The four speeds in km/h that part five bands; the window's, or else %1").arg(SpeedBands().toText())};
}

void useSpeedBands(const Arguments& arguments) {
    if (!arguments.has("--speed-bands"))
        return SpeedBands::use(speedBandsOf(ClubStore()));
    try {
        SpeedBands::use(SpeedBands::fromText(arguments.text("--speed-bands")));
    } catch (const Error& error) {
        throw UsageError("--speed-bands: " + error.message());
    }
}

} // namespace rondo::cli
