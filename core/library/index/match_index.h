#pragma once

#include "analysis/match_analysis.h"
#include "library/club/club_identities.h"
#include "library/season/season.h"

namespace rondo {

/// What the index knows of a match without opening it.
struct IndexedMatch {
    /// Only its ids, title, competition, date, formats, credits, pitch, teams, roster, periods and warnings.
    MatchSetup setup{.codes = {}};
    QString name;      ///< of its files or its entry in the library
    QStringList paths; ///< its project or files, or the archive that holds it; empty for an open match with no project
    bool isInArchive = false; ///< then `paths` hold other matches too
    Score score;
    bool scoreIsKnown = false;
    bool hasTracking = false;
    bool hasVideo = false;
    int events = 0;     ///< that count
    int tags = 0;       ///< those of them that a person made
    int detections = 0; ///< with the rejected ones
    int reviewed = 0;   ///< detections that a person accepted or rejected

    // Keys that are the same in every match of one index. They are not stored anywhere.
    std::array<QString, 2> teamKeys;         ///< home, away
    std::map<PlayerKey, QString> playerKeys; ///< for everyone on the roster

    /// Team::None where that team does not play.
    Team sideOf(const QString& key) const;
    /// These also give a key for nobody's events, and for a player who is not on the roster.
    QString teamKey(Team side) const;
    QString playerKey(const PlayerKey& player) const;
};

struct IndexedTeam {
    QString key;
    QString name;
    int matches = 0;
    std::set<QString> ids; ///< the stored ones that it goes by, for ClubIdentities
};

struct IndexedPlayer {
    QString key;
    QString name;
    QString position; ///< the one that the rosters give most often, in the provider's words
    bool goalkeeper = false;
    std::set<QString> teams; ///< keys
    std::set<QString> ids;   ///< as a team's
};

class MatchIndex;
using IndexPtr = std::shared_ptr<const MatchIndex>;

struct IndexSource {
    SeasonSource season;
    QString xgModelPath; ///< empty for the built-in one, as is the next
    QString threatModelPath;
    ClubIdentities club;
    /// Lends what is still good, which saves reading the index's file. It is given back where nothing has changed.
    IndexPtr earlier;
    bool fromScratch = false; ///< every match is read again
};

/// Many matches, each once, with their teams and players. Immutable, and usable from any thread.
class MatchIndex {
public:
    /// Holds no match, and takes only the models from `source`.
    explicit MatchIndex(const IndexSource& source = {});

    /// The oldest first; those with no date come last.
    const std::vector<const IndexedMatch*>& matches() const;
    /// In order of name, as are the players.
    const std::vector<IndexedTeam>& teams() const;
    const std::vector<IndexedPlayer>& players() const;
    /// Each gives null for what it does not hold.
    const IndexedMatch* findMatch(const QString& id) const;
    const IndexedTeam* findTeam(const QString& key) const;
    const IndexedPlayer* findPlayer(const QString& key) const;
    /// The key of the team that the club has named as its own; empty where it has not.
    QString ownTeam() const;

    /// The whole match with that MatchSetup::id, detected where periodsToDetect() says so, and perhaps not measured.
    /// The last few are kept. Throws Error where there is no such match, or its files cannot be read.
    CountedPtr open(const QString& id, const Progress& progress = {}) const;
    /// The same, measured and with its xG.
    AnalysisPtr analysis(const QString& id, const Progress& progress = {}) const;
    /// A match that isInArchive as its file states it, to make a project of. Throws Error for any other.
    Match unpacked(const QString& id) const;
    /// Throws Error where its file cannot be read.
    XgModelPtr xgModel() const;

    /// Each names a broken file and the cause.
    const QStringList& failures() const;
    /// Why the match that is listed with `paths` could not be read; empty where it could, or is not listed.
    QString failureOf(const QStringList& paths) const;
    /// The listed forms of matches that count in another form. They have no keys.
    const std::vector<IndexedMatch>& copies() const;
    int repeats() const { return int(copies().size()); }

    /// The same with `match`, whose project is at `path`, in place of its stored state. Quick enough for every edit.
    IndexPtr withOpen(const CountedPtr& match, const QString& path) const;

    /// Defined in index/index_content.h, for the code that builds and queries an index.
    struct Content;
    explicit MatchIndex(std::shared_ptr<const Content> content);
    const Content& content() const { return *content_; }

private:
    std::shared_ptr<const Content> content_;
};

/// Each match counts once, by the rule of formsOf(). What was read before comes from an SQLite file in the user's
/// cache folder, which may be deleted at any time; a match is read again only when its files or a model have changed.
/// Uses all cores, goes on past a broken match, and throws Error only where the xG model cannot be read.
IndexPtr indexMatches(const IndexSource& source, const Progress& progress = {});

} // namespace rondo
