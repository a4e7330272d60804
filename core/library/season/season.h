#pragma once

#include "library/open/open_match.h"
#include "library/open/resolve.h"

// Goes through many matches to train a model, and keeps only what that needs. Whatever shows or counts many matches
// takes them from a MatchIndex.

namespace rondo {

/// How the matches of a season are opened.
struct SeasonReading {
    ReadOptions options;
    QString mappingPath;  ///< the file that `options.mapping` was read from
    bool detects = true;  ///< where periodsToDetect() says so
    QString detectorPath; ///< empty for the built-in one
};

struct SeasonSource {
    std::vector<ListedMatch> matches; ///< their names need not be unique, and a match may be listed in several forms
    SeasonReading reading;
    CountedPtr open;  ///< the match that is being edited, listed or not; null where there is none
    QString openPath; ///< its project, which is then not read
};

/// What to keep of each match, as bytes for the cache.
struct Extraction {
    QString kind; ///< see SeasonStore
    /// Called from any thread, on at most one match for each core.
    std::function<QByteArray(const CountedPtr&)> extract;
    QStringList files;           ///< such as a model, whose content decides the result
    QStringList settings;        ///< all else that decides it
    bool needsOnlyShots = false; ///< then StatsBomb's files are read several times as fast
};

struct SeasonMatch {
    MatchSetup setup; ///< without playlists and labelled stretches
    QString name;
    QStringList paths; ///< for openMatch(); empty inside an archive of several, and for an open match with no project
    QString gender;    ///< "male" or "female"; known only from StatsBomb's lists, and with `needsOnlyShots`
    QByteArray extracted;
};

struct Season {
    std::vector<SeasonMatch> matches; ///< the open one, then the others as they were listed
    QStringList failures;             ///< each names a broken file and the cause
    int repeats = 0;                  ///< listed forms of matches that count in another form
};

/// The matches of paths that may be one match or many, as resolvePaths() sorts them. Several archives are several
/// matches. Where it finds none, the paths are given as one, so that reading them names the cause.
std::vector<ListedMatch> matchesOfInput(const QStringList& paths, const Progress& progress = {});

/// Each match counts once, by the rule of formsOf(). A match is read again only when the content of its files,
/// of the detector or of `extraction.files` has changed. Uses all cores, goes on past a broken match, and throws only
/// Cancelled.
Season readSeason(const SeasonSource& source, const Extraction& extraction, const Progress& progress = {});

} // namespace rondo
