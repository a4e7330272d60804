#include "analysis/measure.h"
#include "app/command/batch.h"
#include "app/command/filter_options.h"
#include "app/command/match_input.h"
#include "app/command/speed_bands_option.h"
#include "app/command/threat_model_option.h"
#include "base/tr.h"
#include "media/clips/export_clips.h"
#include <QFileInfo>

namespace rondo::cli {
namespace {

// In the order of ClipView and ClipGrouping.
const QStringList viewKeys{"video", "pitch", "both"};
const QStringList splitKeys{"none", "clip", "player"};

std::vector<Clip> clipsOfPlaylist(const Match& match, const QString& name) {
    QStringList names;
    for (const Playlist& playlist : match.playlists) {
        if (playlist.name == name)
            return playlist.clips;
        names << playlist.name;
    }
    throw Error(names.empty() ? Tr::tr("The match has no playlists.")
                              : Tr::tr("The match has no playlist “%1”. It has: %2").arg(name, names.join(", ")));
}

std::vector<Clip> clipsOfFilter(const CountedPtr& counted, const Arguments& arguments) {
    const auto seconds = [&](const QString& option) {
        const std::optional<double> value = arguments.number(option, 0, 600);
        return value ? std::optional(fromSeconds(*value)) : std::nullopt;
    };
    const Filter filter = filterOf(arguments, *counted);
    const CountedPtr match = needsMeasures(filter) ? measured(counted) : counted;
    const EventList events = filter.apply(*match);
    if (events.empty())
        throw Error(Tr::tr("No event passes the filter."));
    return clipsOf(*match, events, seconds("--lead"), seconds("--lag"));
}

void writeClips(const Arguments& arguments, const Progress& progress) {
    const ClipExport options{.view = ClipView(viewKeys.indexOf(arguments.text("--view", "video"))),
                             .grouping = ClipGrouping(splitKeys.indexOf(arguments.text("--split", "none"))),
                             .captions = !arguments.has("--no-titles"),
                             .sound = !arguments.has("--no-sound"),
                             .height = arguments.number("--height", 64, 2160)};
    const QString out = arguments.text("--out");
    const bool isReel = options.grouping == ClipGrouping::Reel;
    const bool isFolder = out.endsWith('/') || QFileInfo(out).isDir();
    const bool isMp4 = out.endsWith(".mp4", Qt::CaseInsensitive);
    if (isReel ? !isMp4 && !isFolder : isMp4)
        throw UsageError(Tr::tr("--out takes a file that ends in .mp4, or a folder/; with --split always a folder"));
    std::vector<Option> choosers = filterOptions();
    choosers.insert(choosers.end(), {{"--lead"}, {"--lag"}});
    for (const Option& option : choosers)
        if (arguments.has("--playlist") && arguments.has(option.name))
            throw UsageError(Tr::tr("%1 is for events, and does not go with --playlist").arg(option.name));

    forEachMatch(arguments, isReel ? ".mp4" : "", progress, [&](MatchTurn& turn) {
        const CountedPtr match = arguments.has("--playlist") ? countMatch(std::move(turn.match))
                                                             : countInput(std::move(turn.match), arguments,
                                                                          turn.progress.part(0, 0.02), turn.inBatch);
        const std::vector<Clip> clips = arguments.has("--playlist")
                                            ? clipsOfPlaylist(*match, arguments.text("--playlist"))
                                            : clipsOfFilter(match, arguments);
        if (!turn.inBatch)
            tell(Tr::tr("Exporting %n clip(s), %1 in all", nullptr, int(clips.size()))
                     .arg(formatDuration(lengthOf(clips))));
        for (const QString& path : exportClips(*match, clips, options, turn.outPath, turn.progress.part(0.02, 1)))
            tell(Tr::tr("Wrote %1").arg(path));
    });
}

Command clipsCommand() {
    std::vector<Option> options{
        outOption(Tr::tr("The MP4 to write; with --split, or for many matches, a folder/")),
        {"--playlist", Tr::tr("Export this playlist of the project instead of events")},
        {"--view", Tr::tr("What to show (default: the video, and the pitch where there is none)"), Option::Kind::Value,
         false, viewKeys},
        {"--split", Tr::tr("One reel (default), a file per clip, or a reel per player"), Option::Kind::Value, false,
         splitKeys},
        {"--lead", Tr::tr("Seconds before each event (default: its code's)")},
        {"--lag", Tr::tr("Seconds after each event's end (default: its code's)")},
        {"--height", Tr::tr("Of the picture, in pixels")},
        {"--no-titles", Tr::tr("Leave out titles, notes and the clock"), Option::Kind::Flag},
        {"--no-sound", Tr::tr("Leave out the sound"), Option::Kind::Flag},
        speedBandsOption(),
        threatModelOption(),
        detectorOption(),
    };
    std::ranges::copy(filterOptions(), std::back_inserter(options));
    return {"clips", Tr::tr("Export events or a playlist as MP4"), withInputOptions(options), writeClips};
}

const Registration clipsRegistration(clipsCommand);

} // namespace
} // namespace rondo::cli
