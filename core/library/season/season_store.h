#pragma once

#include "library/cache.h"
#include "match/match.h"

#include <QDateTime>

namespace rondo {

class Database;

/// The bytes of a KeptMatch. The large parts are apart, so that reading them back copies nothing.
struct StoredRecord {
    QByteArray facts;
    QByteArray events;
    QByteArray whole; ///< it is not read back with the others; see SeasonStore::readWhole()
};

/// What is kept of one match of a season. It depends on no other match.
struct KeptMatch {
    QString mark; ///< see contentMark()

    virtual ~KeptMatch() = default;
    virtual const MatchSetup& setup() const = 0;
    virtual StoredRecord stored() const = 0;
    /// Says that the store has it, so that its `whole` need not stay in memory.
    virtual void wasStored() const {}
};

using KeptPtr = std::shared_ptr<const KeptMatch>;
using Restorer = std::function<KeptPtr(const StoredRecord&)>;

/// What one listed match turned out to hold: one match, or those of an archive.
struct SourceRecord {
    QStringList paths;
    ResultKey key;
    bool isProject = false;
    QDateTime changed;
    QStringList failures;
    std::vector<KeptPtr> matches;
};

/// An SQLite file in the user's cache folder, for the thread that made it. It holds only what can be worked out again,
/// so nothing here fails: a damaged file is replaced, and one that cannot be read or written only costs time.
class SeasonStore {
public:
    /// `kind` names what it keeps, such as "index", and is a folder's name.
    explicit SeasonStore(const QString& kind);
    ~SeasonStore();

    /// Each program has its own, since a new build of one may count differently.
    const QString& path() const { return path_; }

    std::optional<SourceRecord> read(const QStringList& paths, const Restorer& restore);
    /// The StoredRecord::whole that has this digestOf(); empty where there is none.
    QByteArray readWhole(const QString& digest);
    void write(const SourceRecord& source);
    /// Stores a new stamp for content that has not changed.
    void restamp(const SourceRecord& source);
    /// Forgets the matches whose files are gone.
    void prune();
    void clear();

private:
    void attempt(const std::function<void(const Database&)>& work);

    const QString path_;
    std::unique_ptr<Database> database_; ///< opened when it is first needed
    bool hasFailed_ = false;
};

} // namespace rondo
