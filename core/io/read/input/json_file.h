#pragma once

#include "io/read/input/input_file.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rondo {

/// A whole JSON file, for metadata and events. Throws Error naming the line where the JSON is broken.
QJsonValue readJson(const InputFile& file);

/// A string, or a number as text, since providers write ids both ways; otherwise empty.
QString jsonText(const QJsonValue& value);
/// A number, or a string that holds one; otherwise NaN.
double jsonNumber(const QJsonValue& value);

} // namespace rondo
