#pragma once

#include "match/match.h"
#include <QJsonArray>

namespace rondo {

/// What an imported Sportscode file holds beyond events and codes, kept in MatchSetup::featureData so that an export
/// loses nothing.
struct SportscodeExtras {
    QString file;          ///< XML of the other top-level elements, such as SESSION_INFO
    QJsonObject rows;      ///< by code: {"rgb": [r, g, b] from 0 to 65535, "xml": its other elements}
    QJsonObject instances; ///< by instanceKey(): XML of its other elements

    static SportscodeExtras of(const MatchSetup& match);
    void storeIn(MatchSetup& match) const;
    /// Ids repeat between the rows of some files.
    static QString instanceKey(const Event& event) { return event.providerId + '\n' + event.code; }
    static Rgb colourOf(const QJsonArray& rgb);
};

} // namespace rondo
