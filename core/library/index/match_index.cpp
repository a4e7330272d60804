#include "library/index/match_index.h"

#include "base/tr.h"
#include "library/index/index_content.h"

namespace rondo {
namespace {

const IndexEntry& entryWithId(const MatchIndex& index, const QString& id) {
    const IndexedMatch* match = index.findMatch(id);
    if (!match)
        throw Error(Tr::tr("That match is not in your library."));
    return IndexEntry::of(*match);
}

} // namespace

Team IndexedMatch::sideOf(const QString& key) const {
    return key == teamKeys[0] ? Team::Home : key == teamKeys[1] ? Team::Away : Team::None;
}

QString IndexedMatch::teamKey(Team side) const {
    return side == Team::None ? setup.id + '/' : teamKeys[std::size_t(side)];
}

QString IndexedMatch::playerKey(const PlayerKey& player) const {
    const auto found = playerKeys.find(player);
    return found == playerKeys.end() ? teamKey(player.team) + '#' + player.number : found->second;
}

std::shared_ptr<IndexEntry> IndexEntry::ofOpen(const CountedPtr& match, const QString& path) {
    auto entry = std::make_shared<IndexEntry>(IndexEntry{summaryOf(*match), nullptr, std::make_shared<OpenEntry>()});
    entry->open->match = match;
    entry->name = match->displayTitle();
    if (!path.isEmpty())
        entry->paths = {path};
    return entry;
}

void MatchIndex::Content::arrange() {
    matches.clear();
    byId.clear();
    for (const auto& entry : entries) {
        matches.push_back(entry.get());
        byId.insert(entry->setup.id, entry.get());
    }
    std::ranges::stable_sort(matches, {}, [](const IndexedMatch* match) {
        return std::tuple<bool, const QString&, const QString&>(match->setup.date.isEmpty(), match->setup.date,
                                                                match->name);
    });
}

AnalysisPtr MatchIndex::Content::analysisOf(const IndexedMatch& match, const Progress& progress, bool keeps) const {
    const IndexEntry& entry = IndexEntry::of(match);
    if (!entry.open)
        return opener->analysis(entry, progress, keeps);
    const std::scoped_lock lock(entry.open->mutex);
    if (!entry.open->analysis)
        entry.open->analysis = opener->analyse(entry.open->match, progress);
    return entry.open->analysis;
}

RecordPtr MatchIndex::Content::recordOf(const IndexedMatch& match, const Progress& progress) const {
    const IndexEntry& entry = IndexEntry::of(match);
    if (!entry.open)
        return entry.record;
    const AnalysisPtr analysis = analysisOf(match, progress);
    const std::scoped_lock lock(entry.open->mutex);
    if (!entry.open->record)
        entry.open->record = rondo::recordOf(*analysis);
    return entry.open->record;
}

MatchIndex::MatchIndex(const IndexSource& source)
    : content_(std::make_shared<const Content>(Content{.opener = std::make_shared<MatchOpener>(source, QString())})) {}

MatchIndex::MatchIndex(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

const std::vector<const IndexedMatch*>& MatchIndex::matches() const {
    return content_->matches;
}

const std::vector<IndexedTeam>& MatchIndex::teams() const {
    return content_->people->teams;
}

const std::vector<IndexedPlayer>& MatchIndex::players() const {
    return content_->people->players;
}

const IndexedMatch* MatchIndex::findMatch(const QString& id) const {
    return content_->byId.value(id);
}

const IndexedTeam* MatchIndex::findTeam(const QString& key) const {
    const std::size_t place = content_->people->teamPlaces.value(key, teams().size());
    return place < teams().size() ? &teams()[place] : nullptr;
}

const IndexedPlayer* MatchIndex::findPlayer(const QString& key) const {
    const std::size_t place = content_->people->playerPlaces.value(key, players().size());
    return place < players().size() ? &players()[place] : nullptr;
}

QString MatchIndex::ownTeam() const {
    return content_->people->ownTeam;
}

CountedPtr MatchIndex::open(const QString& id, const Progress& progress) const {
    const IndexEntry& entry = entryWithId(*this, id);
    return entry.open ? entry.open->match : content_->opener->open(entry, progress);
}

AnalysisPtr MatchIndex::analysis(const QString& id, const Progress& progress) const {
    return content_->analysisOf(entryWithId(*this, id), progress);
}

Match MatchIndex::unpacked(const QString& id) const {
    const IndexEntry& entry = entryWithId(*this, id);
    if (!entry.isInArchive)
        throw Error(Tr::tr("That match is not in your library."));
    return content_->opener->read(entry, {});
}

XgModelPtr MatchIndex::xgModel() const {
    return content_->opener->xgModel();
}

const QStringList& MatchIndex::failures() const {
    return content_->listed->failures;
}

QString MatchIndex::failureOf(const QStringList& paths) const {
    const auto found = content_->listed->sources.constFind(paths);
    return found == content_->listed->sources.constEnd() ? QString() : found->failures.join('\n');
}

const std::vector<IndexedMatch>& MatchIndex::copies() const {
    return content_->listed->copies;
}

IndexPtr MatchIndex::withOpen(const CountedPtr& match, const QString& path) const {
    const std::shared_ptr<IndexEntry> open = IndexEntry::ofOpen(match, path);
    content_->people->giveKeys(*open);
    Content content{{open}, {}, {}, content_->people, content_->opener, content_->listed};
    for (const auto& entry : content_->entries)
        if (entry->setup.id != match->id)
            content.entries.push_back(entry);
    content.arrange();
    return std::make_shared<const MatchIndex>(std::make_shared<const Content>(std::move(content)));
}

} // namespace rondo
