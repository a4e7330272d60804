#pragma once

#include "library/index/match_record.h"

#include <QDateTime>

namespace rondo {

class Database;

/// What one listed match turned out to hold: one match, or those of an archive.
struct SourceRecord {
    QStringList paths;
    QByteArray content; ///< contentKey() of its files and the models
    QByteArray stamp;   ///< fileStamp() of its files; may be empty
    QString reading;    ///< readingKey() of the models
    bool isProject = false;
    QDateTime changed;
    QStringList failures;
    std::vector<RecordPtr> matches;
};

/// The index's SQLite file, for the thread that made it. It holds only what can be worked out again, so nothing here
/// fails: a damaged file is replaced, and one that cannot be read or written only costs time.
class IndexStore {
public:
    IndexStore();
    ~IndexStore();

    /// Each program has its own, since a new build of one may count differently.
    static QString path();

    std::optional<SourceRecord> read(const QStringList& paths);
    void write(const SourceRecord& source);
    /// Stores a new stamp for content that has not changed.
    void restamp(const SourceRecord& source);
    /// Forgets the matches whose files are gone.
    void prune();
    void clear();

private:
    void attempt(const std::function<void(const Database&)>& work);

    std::unique_ptr<Database> database_; ///< opened when it is first needed
    bool hasFailed_ = false;
};

} // namespace rondo
