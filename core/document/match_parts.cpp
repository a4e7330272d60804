#include "document/match_parts.h"

namespace rondo {

MatchParts changedParts(const Match& before, const Match& after) {
    MatchParts parts;
    parts.setFlag(MatchPart::Events, before.events != after.events);
    parts.setFlag(MatchPart::Tracks, before.tracking != after.tracking);

    // Each member that is compared is set back in `rest`, so that a member which is not listed counts among the facts.
    MatchSetup rest = after;
    const auto compare = [&](MatchPart part, auto member) {
        if (std::exchange(rest.*member, before.*member) != before.*member)
            parts |= part;
    };
    compare(MatchPart::Teams, &MatchSetup::teams);
    compare(MatchPart::Teams, &MatchSetup::roster);
    compare(MatchPart::Codes, &MatchSetup::codes);
    compare(MatchPart::Coverage, &MatchSetup::labelled);
    compare(MatchPart::Coverage, &MatchSetup::labelledTypes);
    compare(MatchPart::Coverage, &MatchSetup::excluded);
    compare(MatchPart::Videos, &MatchSetup::videos);
    compare(MatchPart::Playlists, &MatchSetup::playlists);
    compare(MatchPart::Filters, &MatchSetup::savedFilters);
    compare(MatchPart::ReportText, &MatchSetup::reportNotes);
    compare(MatchPart::ReportText, &MatchSetup::reportCredit);
    parts.setFlag(MatchPart::Facts, rest != static_cast<const MatchSetup&>(before));
    return parts;
}

} // namespace rondo
