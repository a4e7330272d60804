#pragma once

#include "match/code_meaning.h"

// What the codes of imported timelines stand for, as the club has said once. Each function that takes a ClubStore
// throws Error where that does.
namespace rondo {

class ClubStore;

struct CodeMapping {
    QString name;
    Meaning meaning;
    Team team = Team::None;

    bool operator==(const CodeMapping&) const = default;
};

using CodeMappings = std::vector<CodeMapping>;

struct ImportedCodes {
    CodeMappings remembered;
    CodeMappings unknown; ///< with what their names suggest
};

/// The codes of the match's imported spans, by name. A remembered team is found by its name or its opponent's, since
/// the club is at home one week and away the next.
ImportedCodes importedCodesOf(const Match& match, const ClubStore& club);
void rememberMappings(ClubStore& club, const CodeMappings& mappings, const MatchSetup& match);

/// Changes the codes and their events, and also gives imported spans what the layout already says of their codes.
/// The instant of a tag is taken to lie two thirds into the usual length of its code's tags.
void applyMappings(Match& match, const CodeMappings& mappings);

/// Gives the imported spans of a match that has just been read the meanings that the club's usual layout and its
/// remembered mappings give their codes. Where those cannot be read, the match gets a warning.
void applyClubCodes(Match& match);
/// Changes whenever the result of applyClubCodes() may. Never throws.
QString clubCodesState();

} // namespace rondo
