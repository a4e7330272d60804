#pragma once

#include "match/match.h"
#include <QJsonObject>

// The JSON that projects and layout files hold. Its keys are part of those formats and never change meaning.
namespace rondo {

QJsonObject storedJson(const MatchSetup& setup);
QJsonObject storedJson(const CodeLayout& layout);
QJsonObject storedJson(const Playlist& playlist);

MatchSetup setupFromStored(const QJsonObject& json);
CodeLayout layoutFromStored(const QJsonObject& json);
Playlist playlistFromStored(const QJsonObject& json);

} // namespace rondo
