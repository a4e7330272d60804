#include "library/season/season_walk.h"

#include "base/error.h"
#include "base/parallel.h"
#include "io/project/project_file.h"
#include "io/read/input/find_files.h"
#include "library/season/listed_matches.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSet>

#include <mutex>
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

/// When any file in or below `paths` was last changed.
QDateTime lastChanged(const QStringList& paths) {
    QDateTime changed;
    for (const QString& file : filesBelow(paths))
        changed = std::max(changed, QFileInfo(file).lastModified());
    return changed;
}

class SeasonWalk {
public:
    SeasonWalk(const SeasonReading& reading, const Keeping& keeping)
        : reading_(reading), keeping_(keeping), store_(keeping.kind) {
        if (keeping.fromScratch)
            store_.clear();
    }

    /// False where its match must be read.
    bool recall(SourceRecord& source) {
        const bool wasListed = keeping_.earlier && keeping_.earlier->contains(source.paths);
        std::optional<SourceRecord> known =
            wasListed ? keeping_.earlier->value(source.paths) : store_.read(source.paths, keeping_.restore);
        source.key = ResultKey::of(source.paths, keeping_.reading, known ? known->key : ResultKey());
        if (!known || known->key.content != source.key.content)
            return false;
        // One with no match may have no files either.
        const bool isTouched =
            !known->matches.empty() && (source.key.stamp.isEmpty() || known->key.stamp != source.key.stamp);
        known->key = source.key;
        source = std::move(*known);
        if (isTouched)
            source.changed = lastChanged(source.paths);
        if (isTouched && !source.key.stamp.isEmpty())
            store_.restamp(source);
        return true;
    }

    void read(std::vector<SourceRecord*> stale, const Progress& progress) {
        if (keeping_.prepare)
            keeping_.prepare();
        store_.prune();
        // The largest come first, so that small ones keep the other cores busy while the last of those is unpacked.
        std::vector<std::pair<double, SourceRecord*>> bySize;
        for (SourceRecord* source : stale)
            bySize.emplace_back(weightOfSource(source->paths), source);
        std::ranges::stable_sort(bySize, std::greater(), &std::pair<double, SourceRecord*>::first);
        std::vector<double> weights(stale.size());
        for (std::size_t index = 0; index < stale.size(); ++index)
            std::tie(weights[index], stale[index]) = bySize[index];
        SharedProgress shared(progress, std::move(weights));
        std::mutex mutex;
        std::vector<const SourceRecord*> finished;
        const auto storeFinished = [&] {
            std::unique_lock lock(mutex);
            const std::vector<const SourceRecord*> taken = std::exchange(finished, {});
            lock.unlock();
            // A file that could not be read at all may be there, or be readable, next time.
            for (const SourceRecord* source : taken)
                if (!source->matches.empty())
                    store_.write(*source);
        };
        const auto storeRest = qScopeGuard(storeFinished);
        const auto readOne = [&, owner = std::this_thread::get_id()](std::size_t part) {
            readSource(*stale[part], stale.size() == 1 ? progress : shared.of(part));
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

private:
    void readSource(SourceRecord& source, const Progress& progress) const {
        std::mutex mutex;
        std::map<std::size_t, KeptPtr> matches;
        const auto keep = [&](Match match, std::size_t place, const QString& gender) {
            KeptPtr kept = keeping_.keep(std::move(match), gender, progress.silent());
            const std::scoped_lock lock(mutex);
            matches[place] = std::move(kept);
        };
        try {
            source.isProject = isProjectFile(source.paths.front());
            source.changed = lastChanged(source.paths);
            source.failures = readListed(source.paths, reading_, keeping_.needsOnlyShots, keep, progress);
        } catch (const Error& error) {
            source.failures << error.message();
        }
        for (auto& [place, kept] : matches)
            source.matches.push_back(std::move(kept));
    }

    const SeasonReading& reading_;
    const Keeping& keeping_;
    SeasonStore store_;
};

} // namespace

std::vector<WalkedSource> walkSeason(const SeasonSource& source, const Keeping& keeping, const Progress& progress) {
    std::vector<WalkedSource> sources;
    for (const ListedMatch& listed : source.matches)
        if (!listed.paths.isEmpty() && !(source.open && listed.paths == QStringList(source.openPath)))
            sources.push_back({listed.name, {listed.paths}});
    SeasonWalk walk(source.reading, keeping);
    std::vector<SourceRecord*> stale;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (!walk.recall(sources[index].record))
            stale.push_back(&sources[index].record);
        progress.report(0.05 * double(index) / double(sources.size()));
    }
    if (!stale.empty())
        walk.read(std::move(stale), progress.part(0.05, 1));
    return sources;
}

std::vector<ListedForm> formsOf(const std::vector<WalkedSource>& sources, const CountedPtr& open) {
    std::vector<ListedForm> forms;
    for (const auto& [name, source] : sources) {
        const bool isArchive = source.matches.size() + std::size_t(source.failures.size()) > 1;
        for (const KeptPtr& match : source.matches) {
            const MatchSetup& setup = match->setup();
            const QString ownName = setup.providerId.isEmpty() ? setup.displayTitle() : setup.providerId;
            forms.push_back({&source, match, isArchive ? ownName : name, isArchive});
        }
    }
    std::vector<ListedForm*> ranked;
    for (ListedForm& form : forms)
        ranked.push_back(&form);
    std::ranges::stable_sort(ranked, std::greater(), [](const ListedForm* form) {
        const SourceRecord& source = *form->source;
        return std::tuple(source.isProject, source.isProject || !form->match->setup().date.isEmpty(),
                          source.changed.toMSecsSinceEpoch());
    });
    QSet<QString> seen;
    const auto isNew = [&](const QString& id, const QString& mark) {
        const bool wasSeen = seen.contains(id) || seen.contains(mark);
        seen << id << (mark.isEmpty() ? id : mark);
        return !wasSeen;
    };
    if (open)
        isNew(open->id, contentMark(*open));
    for (ListedForm* form : ranked)
        form->counts = isNew(form->match->setup().id, form->match->mark);
    return forms;
}

} // namespace rondo
