#pragma once

#include "io/read/input/input_file.h"
#include "io/text/event_json.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rondo {

/// A whole JSON file, for metadata and events. Throws Error naming the line where the JSON is broken.
QJsonValue readJson(const InputFile& file);

} // namespace rondo
