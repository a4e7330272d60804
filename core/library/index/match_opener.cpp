#include "base/tr.h"
#include "library/index/index_content.h"
#include "library/index/packing.h"
#include "library/open_detected.h"

namespace rondo {
namespace {

/// Beside the latest: enough for a team's season, or for three matches with tracking at 25 Hz.
constexpr std::size_t keptBytes = 100 << 20;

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

CountedPtr MatchOpener::read(const MatchRecord& record, const QStringList& paths, const Progress& progress) const {
    if (!record.whole.isEmpty())
        return countMatch(unpackMatch(record.whole));
    Match match = openDetected(paths, reading_, progress);
    if (match.id != record.summary.setup.id)
        throw Error::inFile(paths.front(), Tr::tr("this now holds another match"));
    return countMatch(std::move(match));
}

CountedPtr MatchOpener::open(const RecordPtr& record, const QStringList& paths, const Progress& progress) {
    if (CountedPtr known = find(record).match)
        return known;
    CountedPtr match = read(*record, paths, progress);
    keep({record, match});
    return match;
}

AnalysisPtr MatchOpener::analysis(const RecordPtr& record, const QStringList& paths, const Progress& progress,
                                  bool keeps) {
    const Kept known = find(record);
    if (known.analysis)
        return known.analysis;
    AnalysisPtr analysis = analyse(known.match ? known.match : read(*record, paths, progress), progress);
    if (keeps)
        keep({record, analysis->facts.snapshot(), analysis});
    return analysis;
}

} // namespace rondo
