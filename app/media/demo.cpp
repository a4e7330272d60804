#include "app/command/match_input.h"
#include "app/command/media_commands.h"
#include "app/command/option_values.h"
#include "base/tr.h"
#include "simulate/demo/demo_folder.h"

namespace rondo::cli {
namespace {

void writeDemo(const Arguments& arguments, const Progress& progress) {
    const std::optional<double> minutes = arguments.number("--minutes", 0.5, 180);
    SimulationSettings settings = minutes ? demoSettings(fromSeconds(*minutes * 60)) : demoSettings();
    settings.seed = seedOf(arguments, settings.seed);
    settings.rate = arguments.number("--rate", 1, 100).value_or(settings.rate);
    settings.noise = arguments.number("--noise", 0, 10).value_or(settings.noise);
    settings.dropouts = arguments.number("--dropouts", 0, 0.5).value_or(settings.dropouts);
    for (const QString& path :
         writeDemoFolder(arguments.text("--out"), settings, !arguments.has("--no-video"), progress))
        tell(Tr::tr("Wrote %1").arg(path));
}

Command demoCommand() {
    const SimulationSettings usual = demoSettings();
    return {
        "demo",
        mediaCommands().at("demo"),
        {outOption(Tr::tr("The folder for tracking.csv, gold.csv, demo.mp4 and demo.rondo")),
         {"--seed", Tr::tr("Another number gives another match (default %1)").arg(usual.seed)},
         {"--minutes", Tr::tr("The length of both halves together (default %1)")
                           .arg(toSeconds(usual.periodLength) * usual.periods / 60)},
         {"--rate", Tr::tr("Tracking frames a second (default %1)").arg(usual.rate)},
         {"--noise", Tr::tr("0 is exact, 1 like optical and 3 like broadcast tracking (default %1)").arg(usual.noise)},
         {"--dropouts",
          Tr::tr("The share of time for which the ball is lost, up to 0.5 (default %1)").arg(usual.dropouts)},
         {"--no-video", Tr::tr("Leave the video out"), Option::Kind::Flag}},
        writeDemo,
        false,
        true};
}

const Registration demoRegistration(demoCommand);

} // namespace
} // namespace rondo::cli
