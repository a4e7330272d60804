#pragma once

#include "match/match.h"

namespace rondo {

/// "2018-01-31", without any time of day; empty where the date is not known.
inline QString dayOf(const QString& date) {
    return date.left(10);
}

inline QString dayOf(const MatchSetup& match) {
    return dayOf(match.date);
}

/// "2005-05-25 Milan – Liverpool", so that the files of a season sort by date.
inline QString datedTitle(const MatchSetup& match) {
    return (dayOf(match) + ' ' + match.displayTitle()).trimmed();
}

} // namespace rondo
