#pragma once

#include "app/command/command.h"
#include "io/read/read_match.h"
#include "library/season/season.h"
#include "match/counted_match.h"

namespace rondo::cli {

/// INPUT... and the options that say how to read it, followed by `others`.
std::vector<Option> withInputOptions(const std::vector<Option>& others);
/// The required --out.
Option outOption(const QString& help);
Option jsonOption();

/// --xg-model, for a command that has another use for --model.
Option xgModelOption();
/// --detector, for a command that detects by itself. Where the command has no other model, --model means the same.
Option detectorOption(bool alsoAsModel = true);

/// Detects with --detector where periodsToDetect() says so, and then says so unless `isQuiet`.
CountedPtr countInput(Match match, const Arguments& arguments, const Progress& progress, bool isQuiet = false);

ReadOptions readOptionsOf(const Arguments& arguments);
/// Those options, and --detector.
SeasonReading seasonReadingOf(const Arguments& arguments);
/// Opens INPUT... as one match, and tells its warnings.
Match openInput(const Arguments& arguments, const Progress& progress);
/// The same for paths that are resolved already.
Match openInput(const Resolved& resolved, const Arguments& arguments, const Progress& progress);
/// Each begins with the match's `name`, where that is given for one among many.
void tellWarnings(const MatchSetup& match, const QString& name = {});
/// Names the matches or files that were left out, if there are any.
void tellUnread(const QStringList& failures);

} // namespace rondo::cli
