#pragma once

#include "io/project/database.h"
#include "match/event_diff.h"
#include "match/match.h"

// The setup row and the event rows of a project. The tracks' rows are in stored_tracks.h.

namespace rondo {

/// The format that this Rondo writes, kept as SQLite's user_version.
constexpr int projectVersion = 2;

int versionOf(const Database& database);
/// Throws Error where the project at `path` has a later format.
void refuseNewerFormat(const Database& database, const QString& path);

/// What the other tables should hold, so that a lost row is noticed. It stands in the setup row as "contents".
QJsonObject contentsOf(const Match& match);

/// `path` is the project's, from which videos are also noted and looked for.
void writeSetup(const Database& database, const Match& match, const QString& path);
MatchSetup setupFromRow(const QJsonObject& json, bool isFormat1, const QString& path);

void writeEvents(const Database& database, const EventDiff& diff);
Event eventFromRow(const QJsonObject& json, bool isFormat1);

} // namespace rondo
