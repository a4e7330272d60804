#pragma once

#include "library/index/index_people.h"
#include "library/index/match_record.h"
#include "library/season/season_walk.h"

#include <list>
#include <mutex>

namespace rondo {

struct IndexEntry;

/// Opens the matches of an index, and keeps the last ones within a limit of memory. Usable from any thread.
class MatchOpener {
public:
    MatchOpener(const IndexSource& source, QString readingKey);

    const QString& readingKey() const { return readingKey_; }
    XgModelPtr xgModel();
    AnalysisPtr analyse(const CountedPtr& match, const Progress& progress);

    /// The match as its files or its project state it, detected where the reading says so. Nothing is kept.
    Match read(const IndexEntry& entry, const Progress& progress);
    CountedPtr open(const IndexEntry& entry, const Progress& progress);
    /// Without `keeps` the result displaces no other, as suits a pass through more matches than could be kept.
    AnalysisPtr analysis(const IndexEntry& entry, const Progress& progress, bool keeps);

private:
    struct Kept {
        RecordPtr record;
        CountedPtr match;
        AnalysisPtr analysis; ///< may be null
    };

    QByteArray wholeFromArchive(const IndexEntry& entry, const Progress& progress);
    Kept find(const RecordPtr& record);
    void keep(Kept kept);

    const SeasonReading reading_;
    const QString xgModelPath_;
    const QString readingKey_;
    std::mutex mutex_;
    XgModelPtr xgModel_;
    std::list<Kept> kept_; ///< the latest first
    std::mutex archivesMutex_;
    /// Each packMatch() by its id, of the archives that had to be read again since the store has lost them.
    QHash<QStringList, QHash<QString, QByteArray>> fromArchives_;
};

/// The open match, whose analysis and record are worked out when they are first needed.
struct OpenEntry {
    CountedPtr match;
    std::mutex mutex;
    AnalysisPtr analysis;
    RecordPtr record;
};

/// Every IndexedMatch of an index is one of these.
struct IndexEntry : IndexedMatch {
    RecordPtr record; ///< null for the open match
    std::shared_ptr<OpenEntry> open;

    static const IndexEntry& of(const IndexedMatch& match) { return static_cast<const IndexEntry&>(match); }
    static std::shared_ptr<IndexEntry> ofOpen(const CountedPtr& match, const QString& path);
};

struct MatchIndex::Content {
    std::vector<std::shared_ptr<const IndexEntry>> entries;
    std::vector<const IndexedMatch*> matches; ///< the same, in order
    QHash<QString, const IndexedMatch*> byId;
    std::shared_ptr<const IndexPeople> people = std::make_shared<const IndexPeople>();
    std::shared_ptr<MatchOpener> opener;

    /// What was listed. An index shares it with its forms that have another open match.
    struct Listed {
        SourceRecords sources;
        std::vector<IndexedMatch> copies;
        QStringList failures;
        QString state; ///< a digest of all that the index was made from
    };
    std::shared_ptr<const Listed> listed = std::make_shared<const Listed>();

    /// Fills `matches` and `byId` from `entries`.
    void arrange();
    AnalysisPtr analysisOf(const IndexedMatch& match, const Progress& progress, bool keeps = true) const;
    RecordPtr recordOf(const IndexedMatch& match, const Progress& progress) const;
};

} // namespace rondo
