#include "analysis/measure.h"
#include "base/fingerprint.h"
#include "library/index/index_content.h"
#include "library/index/packing.h"
#include "library/season/listed_matches.h"

namespace rondo {
namespace {

using Walked = std::vector<WalkedSource>;

/// A digest of all that an index is made from.
QString stateOfIndex(const IndexSource& source, const Walked& walked) {
    Packer pack;
    for (const auto& [name, record] : walked)
        pack(name, record.paths, record.key.content, record.failures);
    pack(source.club.ownTeam, source.club.teams, source.club.players);
    if (const CountedPtr& open = source.season.open) {
        pack(open->id, open->displayTitle(), source.season.openPath, open->teams[0].id, open->teams[1].id);
        for (const Player& player : open->roster)
            pack(player.key, player.id, player.name, player.position, player.goalkeeper);
    }
    return digestOf(pack.bytes());
}

IndexPtr assembleIndex(const IndexSource& source, const Walked& walked, std::shared_ptr<MatchOpener> opener,
                       const QString& state) {
    MatchIndex::Content::Listed listed{.state = state};
    for (const WalkedSource& own : walked) {
        listed.sources.insert(own.record.paths, own.record);
        listed.failures += own.record.failures;
    }
    MatchIndex::Content content{.opener = std::move(opener)};
    // Names may have been corrected in the open match and in projects, so those come first.
    std::vector<IndexedMatch*> named;
    std::vector<IndexedMatch*> others;
    const auto add = [&](const std::shared_ptr<IndexEntry>& entry, bool isWork) {
        content.entries.push_back(entry);
        (isWork ? named : others).push_back(entry.get());
    };
    if (source.season.open)
        add(IndexEntry::ofOpen(source.season.open, source.season.openPath), true);
    for (const ListedForm& form : formsOf(walked, source.season.open)) {
        const auto record = std::static_pointer_cast<const MatchRecord>(form.match);
        const auto entry = std::make_shared<IndexEntry>(IndexEntry{record->summary, record});
        entry->name = form.name;
        entry->paths = form.source->paths;
        entry->isInArchive = form.isInArchive;
        if (form.counts)
            add(entry, form.source->isProject);
        else
            listed.copies.push_back(static_cast<const IndexedMatch&>(*entry));
    }
    named.insert(named.end(), others.begin(), others.end());
    content.people = std::make_shared<const IndexPeople>(named, source.club);
    content.listed = std::make_shared<const MatchIndex::Content::Listed>(std::move(listed));
    content.arrange();
    return std::make_shared<const MatchIndex>(std::make_shared<const MatchIndex::Content>(std::move(content)));
}

} // namespace

IndexPtr indexMatches(const IndexSource& source, const Progress& progress) {
    const QStringList models{source.xgModelPath, source.threatModelPath};
    const QString key = readingKey(source.season.reading, models, models);
    const MatchIndex::Content* earlier =
        source.earlier && !source.fromScratch && source.earlier->content().opener->readingKey() == key
            ? &source.earlier->content()
            : nullptr;
    const auto opener = earlier ? earlier->opener : std::make_shared<MatchOpener>(source, key);
    const auto keep = [&](Match match, const QString& /*gender*/, const Progress& ofMatch) {
        // A match with video is read from its project each time, since that finds a video that has moved.
        QByteArray whole = match.tracking || !match.videos.empty() ? QByteArray() : packMatch(match);
        return recordOf(*opener->analyse(countAndMeasure(std::move(match), ofMatch), ofMatch), std::move(whole));
    };
    const Keeping keeping{.kind = indexKind,
                          .reading = key,
                          .keep = keep,
                          .restore = recordFromStored,
                          .prepare = [&] { opener->xgModel(); }, // its failure is not one match's
                          .earlier = earlier ? &earlier->listed->sources : nullptr,
                          .fromScratch = source.fromScratch};
    const Walked walked = walkSeason(source.season, keeping, progress);
    const QString state = stateOfIndex(source, walked);
    return earlier && earlier->listed->state == state ? source.earlier : assembleIndex(source, walked, opener, state);
}

} // namespace rondo
