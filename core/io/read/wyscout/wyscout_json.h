#pragma once

#include "io/read/input/json_view.h"
#include "io/read/wyscout/wyscout_files.h"

// The parts of Wyscout's JSON, for the readers of its files.
namespace rondo::wyscout {

/// Wyscout writes some numbers as text. NaN where it is neither.
double numberOf(const JsonView& value);
/// 0 for what is no whole number above 0.
Id idOf(double number);
inline Id idOf(const JsonView& value) {
    return idOf(numberOf(value));
}
/// "Agüero" for "Ag\\u00fcero": the open data's names are escaped twice.
QString nameOf(std::string_view text);
/// 1 to 5 for "1H", "2H", "E1" or "1E", "E2" or "2E", and "P". Throws BadRecord.
int periodOf(std::string_view name);

/// Both throw BadRecord.
Action version2Action(const JsonView& event);
Action version3Action(const JsonView& event);

/// Nothing unless it states a home and an away team.
std::optional<Listing> listingOf(const JsonView& match);

} // namespace rondo::wyscout
