#include "base/fingerprint.h"
#include "base/parallel.h"
#include "io/project/project_file.h"
#include "library/cache.h"
#include "library/index/index_content.h"
#include "library/index/packing.h"
#include "library/listed_matches.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <numeric>
#include <thread>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace rondo {
namespace {

/// Adds up the progress of work that runs side by side, each part by its weight.
class SharedProgress {
public:
    SharedProgress(const Progress& whole, std::vector<double> weights)
        : whole_(whole), weights_(std::move(weights)), done_(weights_.size()),
          total_(std::reduce(weights_.begin(), weights_.end())) {}

    void report(std::size_t part, double fraction) {
        if (whole_.stopRequested())
            stop_.request_stop();
        const std::scoped_lock lock(mutex_);
        sum_ += (fraction - std::exchange(done_[part], fraction)) * weights_[part];
        whole_.report(std::min(1.0, sum_ / total_));
    }

    /// It learns of a stop only when some part reports.
    Progress of(std::size_t part) {
        return {stop_.get_token(), [this, part](double fraction) { report(part, fraction); }};
    }

private:
    const Progress& whole_;
    std::vector<double> weights_;
    std::vector<double> done_;
    double total_;
    double sum_ = 0;
    std::mutex mutex_;
    std::stop_source stop_;
};

/// Roughly how long it takes to read.
double weightOfSource(const QStringList& paths) {
    constexpr double packing = 12;
    double bytes = 1;
    for (const QString& path : paths)
        bytes += double(QFileInfo(path).size()) * (path.endsWith(u"xz") || path.endsWith(u"gz") ? packing : 1);
    return bytes;
}

void readSource(SourceRecord& source, MatchOpener& opener, const Progress& progress) {
    std::mutex mutex;
    std::map<std::size_t, RecordPtr> records;
    const auto keep = [&](Match match, std::size_t place, const QString& /*gender*/) {
        // A match with video is read from its project each time, since that finds a video that has moved.
        QByteArray whole = match.tracking || !match.videos.empty() ? QByteArray() : packMatch(match);
        RecordPtr record = recordOf(*opener.analyse(countMatch(std::move(match)), progress.silent()), std::move(whole));
        const std::scoped_lock lock(mutex);
        records[place] = std::move(record);
    };
    try {
        source.isProject = isProjectFile(source.paths.front());
        source.changed = lastChanged(source.paths);
        source.failures = readListed(source.paths, opener.reading(), false, keep, progress);
    } catch (const Error& error) {
        source.failures << error.message();
    }
    for (auto& [place, record] : records)
        source.matches.push_back(std::move(record));
}

class Indexer {
public:
    explicit Indexer(const IndexSource& source) : source_(source) {
        const QString key = readingKey(source.season.reading, {source.xgModelPath, source.threatModelPath},
                                       {source.xgModelPath, source.threatModelPath});
        const bool isEarlierGood =
            source.earlier && !source.fromScratch && source.earlier->content().opener->readingKey() == key;
        opener_ = isEarlierGood ? source.earlier->content().opener : std::make_shared<MatchOpener>(source, key);
        if (isEarlierGood)
            earlier_ = source.earlier->content().listed;
        if (source.fromScratch)
            store_.clear();
        for (const ListedMatch& listed : source.season.matches)
            if (!listed.paths.isEmpty() && !(source.season.open && listed.paths == QStringList(source.season.openPath)))
                listed_.push_back(&listed);
        sources_.resize(listed_.size());
    }

    IndexPtr run(const Progress& progress) {
        std::vector<std::size_t> stale;
        for (std::size_t index = 0; index < listed_.size(); ++index) {
            if (!recall(listed_[index]->paths, sources_[index]))
                stale.push_back(index);
            progress.report(0.05 * double(index) / double(listed_.size()));
        }
        if (!stale.empty())
            read(stale, progress.part(0.05, 1));
        const QString state = stateOfAll();
        return earlier_ && earlier_->state == state ? source_.earlier : assemble(state);
    }

private:
    /// False where the match must be read; `source` then says what that will be of.
    bool recall(const QStringList& paths, SourceRecord& source) {
        const QByteArray stamp = fileStamp(paths);
        const bool wasListed = earlier_ && earlier_->sources.contains(paths);
        std::optional<SourceRecord> known = wasListed ? earlier_->sources.value(paths) : store_.read(paths);
        if (known && known->reading == opener_->readingKey() && !stamp.isEmpty() && known->stamp == stamp) {
            source = std::move(*known);
            return true;
        }
        source = {.paths = paths, .stamp = stamp, .reading = opener_->readingKey()};
        if (!known || known->reading != source.reading)
            return false;
        source.content = contentKey(paths, {source.reading});
        if (known->content != source.content)
            return false;
        source = std::move(*known);
        source.stamp = stamp;
        source.changed = lastChanged(paths);
        if (!stamp.isEmpty())
            store_.restamp(source);
        return true;
    }

    /// What has been read is stored as the work goes on, so that a stop loses little.
    void read(const std::vector<std::size_t>& stale, const Progress& progress) {
        opener_->xgModel(); // its failure is not one match's
        store_.prune();
        std::vector<double> weights;
        for (const std::size_t index : stale)
            weights.push_back(weightOfSource(sources_[index].paths));
        SharedProgress shared(progress, std::move(weights));
        std::mutex mutex;
        std::vector<std::size_t> finished;
        const auto storeFinished = [&] {
            std::unique_lock lock(mutex);
            const std::vector<std::size_t> taken = std::exchange(finished, {});
            lock.unlock();
            // A file that could not be read at all may be there, or be readable, next time.
            for (const std::size_t index : taken)
                if (!sources_[index].matches.empty())
                    store_.write(sources_[index]);
        };
        const auto storeRest = qScopeGuard(storeFinished);
        const auto readOne = [&, owner = std::this_thread::get_id()](std::size_t part) {
            SourceRecord& source = sources_[stale[part]];
            if (source.content.isEmpty())
                source.content = contentKey(source.paths, {source.reading});
            readSource(source, *opener_, stale.size() == 1 ? progress : shared.of(part));
            progress.checkpoint(); // it may have been stopped since a model changed under it
            {
                const std::scoped_lock lock(mutex);
                finished.push_back(stale[part]);
            }
            if (std::this_thread::get_id() == owner)
                storeFinished();
            shared.report(part, 1);
        };
        parallelFor(stale.size(), readOne, progress.silent());
#ifdef __GLIBC__
        malloc_trim(0); // what was freed lies between what is kept, so it would never go back to the system
#endif
    }

    QString stateOfAll() const {
        Packer pack;
        for (std::size_t index = 0; index < listed_.size(); ++index)
            pack(listed_[index]->name, sources_[index].paths, sources_[index].content, sources_[index].failures);
        pack(source_.club.ownTeam, source_.club.teams, source_.club.players);
        if (const CountedPtr& open = source_.season.open) {
            pack(open->id, open->displayTitle(), source_.season.openPath, open->teams[0].id, open->teams[1].id);
            for (const Player& player : open->roster)
                pack(player.key, player.id, player.name, player.position, player.goalkeeper);
        }
        return digestOf(pack.bytes);
    }

    IndexPtr assemble(const QString& state) {
        MatchIndex::Content::Listed listed{.state = state};
        std::vector<std::shared_ptr<IndexEntry>> entries;
        std::vector<MatchForm> forms;
        if (const CountedPtr& open = source_.season.open) {
            entries.push_back(IndexEntry::ofOpen(open, source_.season.openPath));
            forms.push_back({open.get(), contentMark(*open), true});
        }
        for (std::size_t index = 0; index < sources_.size(); ++index) {
            const SourceRecord& source = sources_[index];
            listed.sources.insert(source.paths, source);
            listed.failures += source.failures;
            for (const RecordPtr& record : source.matches) {
                IndexEntry& entry =
                    *entries.emplace_back(std::make_shared<IndexEntry>(IndexEntry{record->summary, record}));
                entry.paths = source.paths;
                entry.isInArchive = source.matches.size() + std::size_t(source.failures.size()) > 1;
                entry.name = !entry.isInArchive                 ? listed_[index]->name
                             : entry.setup.providerId.isEmpty() ? entry.setup.displayTitle()
                                                                : entry.setup.providerId;
                forms.push_back({&entry.setup, record->mark, false, source.isProject, source.changed});
            }
        }
        const std::vector<bool> counts = countingForms(forms);
        MatchIndex::Content content{.opener = opener_};
        // Names may have been corrected in the open match and in projects, so those come first.
        std::vector<IndexedMatch*> named;
        for (const bool isWork : {true, false})
            for (std::size_t index = 0; index < forms.size(); ++index)
                if (counts[index] && (forms[index].isOpen || forms[index].isProject) == isWork)
                    named.push_back(entries[index].get());
        content.people = std::make_shared<const IndexPeople>(named, source_.club);
        for (std::size_t index = 0; index < forms.size(); ++index) {
            if (counts[index])
                content.entries.push_back(entries[index]);
            else
                listed.copies.push_back(static_cast<const IndexedMatch&>(*entries[index]));
        }
        content.listed = std::make_shared<const MatchIndex::Content::Listed>(std::move(listed));
        content.arrange();
        return std::make_shared<const MatchIndex>(std::make_shared<const MatchIndex::Content>(std::move(content)));
    }

    const IndexSource& source_;
    std::shared_ptr<MatchOpener> opener_;
    std::shared_ptr<const MatchIndex::Content::Listed> earlier_; ///< null where there is none that is still good
    IndexStore store_;
    std::vector<const ListedMatch*> listed_;
    std::vector<SourceRecord> sources_; ///< one for each of those
};

} // namespace

IndexPtr indexMatches(const IndexSource& source, const Progress& progress) {
    return Indexer(source).run(progress);
}

} // namespace rondo
