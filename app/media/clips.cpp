#include "analysis/measure.h"
#include "app/command/batch.h"
#include "app/command/filter_options.h"
#include "app/command/layers_option.h"
#include "app/command/match_input.h"
#include "app/command/media_commands.h"
#include "app/command/option_values.h"
#include "app/command/set_options.h"
#include "app/command/speed_bands_option.h"
#include "app/command/threat_model_option.h"
#include "app/media/playlist_option.h"
#include "base/tr.h"
#include "library/sets/clips_in_library.h"
#include "media/clips/export_clips.h"

namespace rondo::cli {
namespace {

// In the order of ClipView and ClipGrouping.
const QStringList viewKeys{"video", "pitch", "both"};
const QStringList splitKeys{"none", "clip", "player", "page"};

std::optional<Micros> secondsOption(const Arguments& arguments, const QString& option) {
    const std::optional<double> value = arguments.number(option, 0, 600);
    return value ? std::optional(fromSeconds(*value)) : std::nullopt;
}

ClipExport exportOptionsOf(const Arguments& arguments) {
    return {.view = ClipView(viewKeys.indexOf(arguments.text("--view", "video"))),
            .grouping = ClipGrouping(splitKeys.indexOf(arguments.text("--split", "none"))),
            .captions = !arguments.has("--no-titles"),
            .sound = !arguments.has("--no-sound"),
            .height = wholeNumberOf(arguments, "--height", 64, 2160),
            .forPhones = arguments.has("--phone")};
}

Playlist withLayers(Playlist playlist, const Arguments& arguments) {
    if (playlist.clips.empty() && !arguments.has("--playlist"))
        throw Error(Tr::tr("No event passes the filter."));
    if (const std::optional<Layers> layers = layersOf(arguments))
        for (Clip& clip : playlist.clips)
            clip.layers = *layers;
    return playlist;
}

void writePlaylist(const Playlist& playlist, const ClipMatches& matches, const Arguments& arguments, const QString& out,
                   const Progress& progress, bool isQuiet = false) {
    if (!isQuiet)
        tell(Tr::tr("Exporting %n clip(s), %1 in all", nullptr, int(playlist.clips.size()))
                 .arg(formatDuration(lengthOf(playlist.clips))));
    const ExportedClips exported = exportClips(playlist, matches, exportOptionsOf(arguments), out, progress);
    std::ranges::for_each(exported.warnings, warn);
    for (const QString& path : exported.paths)
        tell(Tr::tr("Wrote %1").arg(path));
}

void writeClipsOfMatch(const Arguments& arguments, MatchTurn& turn) {
    const Progress opening = turn.progress.part(0, 0.02);
    CountedPtr match;
    Playlist playlist;
    if (arguments.has("--playlist")) {
        match = countMatch(std::move(turn.match));
        playlist = playlistNamed(arguments, match->playlists);
    } else {
        match = countInput(std::move(turn.match), arguments, opening, turn.inBatch);
        const Filter filter = filterOf(arguments, *match);
        if (needsMeasures(filter))
            match = measured(match, opening.silent());
        playlist = {match->displayTitle(), clipsOf(*match, filter.apply(*match), secondsOption(arguments, "--lead"),
                                                   secondsOption(arguments, "--lag"))};
    }
    playlist = withLayers(playlist, arguments);
    if (std::ranges::any_of(playlist.clips, showsMeasures))
        match = measured(match, opening.silent());
    writePlaylist(playlist, clipMatchesIn(std::make_shared<MatchIndex>(), match), arguments, turn.outPath,
                  turn.progress.part(0.02, 1), turn.inBatch);
}

void writeClipsOfSet(const Arguments& arguments, const Progress& progress) {
    std::optional<Playlist> playlist;
    if (arguments.has("--playlist"))
        playlist = playlistNamed(arguments, {});
    const MatchSet set = matchSetOf(arguments, progress.part(0, 0.1));
    if (!playlist) {
        const QString name = describe(set.choice, *set.index).join(clipTitleSeparator);
        playlist = {name.isEmpty() ? Tr::tr("Clips") : name,
                    clipsOf(set, {}, progress.part(0.1, 0.15), secondsOption(arguments, "--lead"),
                            secondsOption(arguments, "--lag"))};
    }
    writePlaylist(withLayers(*playlist, arguments), clipMatchesIn(set.index), arguments, arguments.text("--out"),
                  progress.part(0.15, 1));
}

void writeClips(const Arguments& arguments, const Progress& progress) {
    const ClipGrouping grouping = exportOptionsOf(arguments).grouping;
    const QString out = arguments.text("--out");
    const bool isReel = grouping == ClipGrouping::Reel;
    const bool isFolder = outIsFolder(arguments);
    const bool isMp4 = out.endsWith(".mp4", Qt::CaseInsensitive);
    if (isReel ? !isMp4 && !isFolder : isMp4)
        throw UsageError(Tr::tr("--out takes a file that ends in .mp4, or a folder/; with --split always a folder"));
    const std::vector<Option> ofSets = setOptions();
    std::vector<Option> choosers = filterOptions();
    choosers.insert(choosers.end(), {{"--lead"}, {"--lag"}});
    choosers.insert(choosers.end(), ofSets.begin(), ofSets.end());
    for (const Option& option : choosers)
        if (arguments.has("--playlist") && arguments.has(option.name))
            throw UsageError(Tr::tr("%1 is for events, and does not go with --playlist").arg(option.name));
    layersOf(arguments); // refuses a wrong name before any match is read

    const bool isForEachMatch = isReel ? isFolder : out.endsWith('/') && grouping != ClipGrouping::WebPage;
    const auto chooser = std::ranges::find_if(ofSets, [&](const Option& option) { return arguments.has(option.name); });
    if (isForEachMatch && chooser != ofSets.end())
        throw UsageError(Tr::tr("%1 joins the clips of many matches; give --out a file that ends in .mp4, or with "
                                "--split a folder with no closing slash")
                             .arg(chooser->name));
    if (chooser != ofSets.end() ||
        (!isForEachMatch && matchesOfInput(arguments.texts("INPUT"), progress.silent()).size() > 1))
        return writeClipsOfSet(arguments, progress);
    forEachMatch(arguments, isReel ? ".mp4" : "", progress,
                 [&](MatchTurn& turn) { writeClipsOfMatch(arguments, turn); });
}

Command clipsCommand() {
    std::vector<Option> options{
        outOption(Tr::tr("The MP4 to write; with --split a folder; for a result per match a folder/")),
        {"--playlist", Tr::tr("Export this playlist, of the project or across matches, instead of events")},
        {"--view", Tr::tr("What to show (default: the video, and the pitch where there is none)"), Option::Kind::Value,
         false, viewKeys},
        {"--split", Tr::tr("One reel (default), a file per clip, a reel per player, or a web page"),
         Option::Kind::Value, false, splitKeys},
        {"--lead", Tr::tr("Seconds before each event (default: its code's)")},
        {"--lag", Tr::tr("Seconds after each event's end (default: its code's)")},
        {"--height", Tr::tr("Of the picture, in pixels")},
        {"--phone", Tr::tr("Write small files for phones"), Option::Kind::Flag},
        layersOption(),
        {"--no-titles", Tr::tr("Leave out titles, notes and the clock"), Option::Kind::Flag},
        {"--no-sound", Tr::tr("Leave out the sound"), Option::Kind::Flag},
        speedBandsOption(),
        threatModelOption(),
        detectorOption(),
    };
    std::ranges::copy(filterOptions(), std::back_inserter(options));
    std::ranges::copy(setOptions(), std::back_inserter(options));
    return {"clips", mediaCommands().at("clips"), withInputOptions(options), writeClips};
}

const Registration clipsRegistration(clipsCommand);

} // namespace
} // namespace rondo::cli
