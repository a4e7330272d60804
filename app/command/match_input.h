#pragma once

#include "app/command/command.h"
#include "io/read/read_match.h"

namespace rondo::cli {

/// INPUT... and the options that say how to read it, followed by `others`.
std::vector<Option> withInputOptions(const std::vector<Option>& others);
/// The required --out.
Option outOption(const QString& help);
Option jsonOption();

ReadOptions readOptionsOf(const Arguments& arguments);
/// Opens INPUT... as one match, and tells its warnings.
Match openInput(const Arguments& arguments, const Progress& progress);
void tellWarnings(const Match& match);

} // namespace rondo::cli
