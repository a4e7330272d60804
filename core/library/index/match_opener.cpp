#include "analysis/measure.h"
#include "base/tr.h"
#include "library/index/index_content.h"
#include "library/index/packing.h"
#include "library/open/open_detected.h"
#include "library/season/listed_matches.h"

namespace rondo {
namespace {

/// Beside the latest: enough for twenty matches with events, or for two with tracking at 25 Hz.
constexpr std::size_t keptBytes = 64 << 20;

std::size_t bytesOfMatch(const CountedMatch& match) {
    constexpr std::size_t bytesOfEvent = 900; // with its texts and facts
    std::size_t bytes = (match.events.size() + 2 * match.moments.size()) * bytesOfEvent;
    if (match.tracking)
        for (const PeriodTracks& period : match.tracking->periods)
            bytes += period.frameCount() * (period.players.size() + 3) * 2 * sizeof(float);
    return bytes;
}

} // namespace

MatchOpener::MatchOpener(const IndexSource& source, QString readingKey)
    : reading_(source.season.reading), xgModelPath_(source.xgModelPath), readingKey_(std::move(readingKey)) {}

XgModelPtr MatchOpener::xgModel() {
    const std::scoped_lock lock(mutex_);
    if (!xgModel_)
        xgModel_ = XgModel::load(xgModelPath_);
    return xgModel_;
}

AnalysisPtr MatchOpener::analyse(const CountedPtr& match, const Progress& progress) {
    progress.checkpoint();
    return rondo::analyse(match, xgModel());
}

MatchOpener::Kept MatchOpener::find(const RecordPtr& record) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(kept_, record, &Kept::record);
    if (found == kept_.end())
        return {record};
    kept_.splice(kept_.begin(), kept_, found);
    return *found;
}

void MatchOpener::keep(Kept kept) {
    std::list<Kept> dropped; // they are freed after the lock
    const std::scoped_lock lock(mutex_);
    kept_.remove_if([&](const Kept& other) { return other.record == kept.record; });
    kept_.push_front(std::move(kept));
    std::size_t bytes = 0;
    const auto firstTooMany = std::find_if(std::next(kept_.begin()), kept_.end(), [&](const Kept& other) {
        return (bytes += bytesOfMatch(*other.match)) > keptBytes;
    });
    dropped.splice(dropped.end(), kept_, firstTooMany, kept_.end());
}

QByteArray MatchOpener::wholeFromArchive(const IndexEntry& entry, const Progress& progress) {
    const std::scoped_lock lock(archivesMutex_);
    QHash<QString, QByteArray>& wholes = fromArchives_[entry.paths];
    if (!wholes.contains(entry.setup.id)) {
        std::mutex mutex;
        const auto keepPacked = [&](const Match& match, std::size_t /*place*/, const QString& /*gender*/) {
            const QByteArray whole = packMatch(match);
            const std::scoped_lock inserting(mutex);
            wholes.insert(match.id, whole);
        };
        readListed(entry.paths, reading_, false, keepPacked, progress);
    }
    return wholes.value(entry.setup.id);
}

Match MatchOpener::read(const IndexEntry& entry, const Progress& progress) {
    const MatchRecord& record = *entry.record;
    QByteArray whole = record.keptWhole();
    if (whole.isEmpty() && !record.wholeDigest.isEmpty())
        whole = SeasonStore(indexKind).readWhole(record.wholeDigest);
    if (whole.isEmpty() && entry.isInArchive)
        whole = wholeFromArchive(entry, progress);
    if (!whole.isEmpty())
        return unpackMatch(whole);
    if (!entry.isInArchive)
        if (Match match = openDetected(entry.paths, reading_, progress); match.id == entry.setup.id)
            return match;
    throw Error::inFile(entry.paths.front(), Tr::tr("this now holds another match"));
}

CountedPtr MatchOpener::open(const IndexEntry& entry, const Progress& progress) {
    if (CountedPtr known = find(entry.record).match)
        return known;
    CountedPtr match = countMatch(read(entry, progress));
    keep({entry.record, match});
    return match;
}

AnalysisPtr MatchOpener::analysis(const IndexEntry& entry, const Progress& progress, bool keeps) {
    const Kept known = find(entry.record);
    if (known.analysis)
        return known.analysis;
    AnalysisPtr analysis =
        analyse(known.match ? known.match : countAndMeasure(read(entry, progress), progress.silent()), progress);
    if (keeps)
        keep({entry.record, analysis->facts.snapshot(), analysis});
    return analysis;
}

} // namespace rondo
