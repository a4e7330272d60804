#pragma once

#include "match/event.h"

#include <QJsonObject>

namespace rondo {

/// The value of "format", the first key of the events JSON.
constexpr const char* eventsJsonFormat = "rondo-events";
constexpr int eventsJsonVersion = 1;

/// An export rounds its numbers, and is checked against the limits when it is read. A project is neither.
enum class JsonUse : std::uint8_t { Export, Project };

/// Has the keys of event_fields.h, with a shot's under "shot". What is unknown is left out, and so is the id.
QJsonObject eventToJson(const Event& event, JsonUse use);
/// Also takes numbers and flags that another tool has turned into text. Throws BadRecord.
Event eventFromJson(const QJsonObject& json, JsonUse use);

/// A string, or a number as text, since providers write ids both ways; otherwise empty.
QString jsonText(const QJsonValue& value);
/// A number, or a string that holds one; otherwise NaN.
double jsonNumber(const QJsonValue& value);
/// A flag, or a number or string that stands for one; otherwise nothing.
std::optional<bool> jsonFlag(const QJsonValue& value);

} // namespace rondo
