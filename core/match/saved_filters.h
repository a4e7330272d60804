#pragma once

#include "match/filter.h"

#include <map>

namespace rondo {

/// Only the criteria that are set, under keys that never change.
QJsonObject filterToJson(const Filter& filter);
/// Skips keys and values that it does not know.
Filter filterFromJson(const QJsonObject& json);

using SavedFilters = std::map<QString, Filter>; ///< by the name that the user gave

/// Kept in MatchSetup::featureData.
SavedFilters savedFilters(const MatchSetup& match);
void storeSavedFilters(MatchSetup& match, const SavedFilters& filters);

} // namespace rondo
