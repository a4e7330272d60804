#include "app/command/match_input.h"

#include "base/tr.h"
#include "detect/auto_detect.h"
#include "library/open_match.h"

namespace rondo::cli {

std::vector<Option> withInputOptions(const std::vector<Option>& others) {
    std::vector<Option> options{
        {"INPUT", Tr::tr("A .rondo project, or the files, folder or archive of a match"), Option::Kind::Values, true},
        {"--pitch", Tr::tr("Pitch size in metres where the files do not say, such as 105x68")},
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
        if (sides.size() != 2 || !(pitch.width >= 15 && pitch.length >= pitch.width && pitch.length <= 150))
            throw UsageError(Tr::tr("--pitch takes length x width in metres, such as 105x68"));
        options.pitch = pitch;
    }
    if (arguments.has("--mapping")) {
        options.mapping = readMapping(InputFile::onDisk(arguments.text("--mapping")));
        options.mapping->pitch = options.pitch.value_or(options.mapping->pitch);
    }
    return options;
}

Match openInput(const Arguments& arguments, const Progress& progress) {
    Match match = openMatch(arguments.texts("INPUT"), readOptionsOf(arguments), progress);
    tellWarnings(match);
    return match;
}

void tellWarnings(const Match& match) {
    for (const Warning& warning : match.warnings)
        tell(Tr::tr("warning: %1")
                 .arg(warning.at ? match.formatMoment(*warning.at) + ": " + warning.text : warning.text));
}

} // namespace rondo::cli
