#include "media/pack/pack.h"
#include "app/command/match_input.h"
#include "app/command/media_commands.h"
#include "app/media/playlist_option.h"
#include "base/tr.h"
#include "library/sets/clips_in_library.h"

namespace rondo::cli {
namespace {

void runPack(const Arguments& arguments, const Progress& progress) {
    const Match match = openInput(arguments, progress.part(0, 0.05));
    const QString out = arguments.text("--out");
    if (arguments.has("--playlist"))
        packPlaylist(playlistNamed(arguments, match.playlists),
                     clipMatchesIn(std::make_shared<MatchIndex>(), countMatch(match)), out, progress.part(0.05, 1));
    else
        packMatch(match, out, progress.part(0.05, 1));
    tell(Tr::tr("Wrote %1").arg(out));
}

const Registration packRegistration([] {
    return Command{.name = "pack",
                   .help = mediaCommands().at("pack"),
                   .options =
                       withInputOptions({outOption(Tr::tr("A new or empty folder")),
                                         {"--playlist", Tr::tr("Only this playlist, and the video that it shows")}}),
                   .run = runPack,
                   .fillsFolder = true};
});

} // namespace
} // namespace rondo::cli
