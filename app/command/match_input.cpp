#include "app/command/match_input.h"

#include "base/tr.h"
#include "detect/auto_detect.h"
#include "io/text/possible_values.h"
#include "library/open/open_match.h"
#include "library/projects/stored_matches.h"

namespace rondo::cli {

std::vector<Option> withInputOptions(const std::vector<Option>& others) {
    std::vector<Option> options{
        {"INPUT", Tr::tr("A .rondo project, or the files, folder or archive of a match"), Option::Kind::Values, true},
        {"--pitch", Tr::tr("Pitch size in metres where the files do not say, such as 105x68")},
        {"--corners", Tr::tr("For GPS: the four corners of the pitch, as \"LAT,LON LAT,LON LAT,LON LAT,LON\"")},
        {"--mapping", Tr::tr("A saved column mapping, for tracking in any other table")},
    };
    options.insert(options.end(), others.begin(), others.end());
    return options;
}

Option outOption(const QString& help) {
    return {"--out", help, Option::Kind::Value, true};
}

Option jsonOption() {
    return {"--json", Tr::tr("Print JSON instead of text"), Option::Kind::Flag};
}

Option xgModelOption() {
    return {"--xg-model", Tr::tr("The xG model; the built-in one unless given")};
}

Option detectorOption(bool alsoAsModel) {
    return {.name = "--detector",
            .help = Tr::tr("The detector for tracking without events; the built-in one unless given"),
            .alias = alsoAsModel ? "--model" : ""};
}

CountedPtr countInput(Match match, const Arguments& arguments, const Progress& progress, bool isQuiet) {
    QStringList names;
    for (const int period : periodsToDetect(match))
        names << periodName(period);
    if (detectIfNeeded(match, arguments.text("--detector"), progress) && !isQuiet)
        tell(Tr::tr("note: The input has no events for %1, so those are unreviewed detections.").arg(names.join(", ")));
    return countMatch(std::move(match));
}

ReadOptions readOptionsOf(const Arguments& arguments) {
    ReadOptions options;
    if (arguments.has("--pitch")) {
        const QStringList sides = arguments.text("--pitch").toLower().split('x');
        const Pitch pitch{sides.value(0).toDouble(), sides.value(1).toDouble()};
        if (sides.size() != 2 || !isPossiblePitch(pitch))
            throw UsageError(Tr::tr("--pitch takes length x width in metres, such as 105x68"));
        options.pitch = pitch;
    }
    try {
        if (arguments.has("--corners"))
            options.corners = parseCorners(arguments.text("--corners"));
    } catch (const Error& error) {
        throw UsageError("--corners: " + error.message());
    }
    if (arguments.has("--mapping")) {
        options.mapping = readMapping(InputFile::onDisk(arguments.text("--mapping")));
        options.mapping->pitch = options.pitch.value_or(options.mapping->pitch);
    }
    return options;
}

SeasonReading seasonReadingOf(const Arguments& arguments) {
    return {readOptionsOf(arguments), arguments.text("--mapping"), true, arguments.text("--detector")};
}

Match openInput(const Arguments& arguments, const Progress& progress) {
    return openInput(resolvePaths(arguments.texts("INPUT"), {}, progress.silent()), arguments, progress);
}

Match openInput(const Resolved& resolved, const Arguments& arguments, const Progress& progress) {
    if (resolved.matches.size() > 1)
        throw UsageError(
            Tr::tr("the input holds %n matches, and this command takes one", nullptr, int(resolved.matches.size())));
    if (resolved.matches.empty())
        throw Error::inFile(arguments.texts("INPUT").join(", "),
                            Tr::tr("this is only video; make a project of it with `import`"));
    const ListedMatch& input = resolved.matches.front();
    Match match = openMatch(input.paths, readOptionsOf(arguments), progress);
    tellWarnings(match);
    std::ranges::for_each(input.notes, note);
    // A script gets what it named, whatever the window did with those files.
    if (const QStringList work = isProjectFile(input.paths.front()) ? QStringList() : unnamedProjectsOf(match.id);
        !work.isEmpty())
        note(Tr::tr("The window keeps your work on this match in “%1”. Give that as the input to use it.")
                 .arg(work.front()));
    return match;
}

void tellWarnings(const MatchSetup& match, const QString& name) {
    for (const Warning& warning : match.warnings) {
        QStringList parts{name, warning.at ? match.formatMoment(*warning.at) : QString(), warning.text};
        parts.removeAll(QString());
        warn(parts.join(": "));
    }
}

void tellUnread(const QStringList& failures) {
    if (!failures.isEmpty())
        warn(Tr::tr("these could not be read, and were left out:") + "\n  " + failures.join("\n  "));
}

} // namespace rondo::cli
