#include "edit/merge/merge_setup.h"

#include "base/tr.h"
#include "match/code_keys.h"

namespace rondo {
namespace {

int addCodes(const CodeLayout& theirs, CodeLayout& mine) {
    int added = 0;
    for (Code code : theirs.codes) {
        if (code.name.isEmpty() || std::ranges::count(mine.codes, code.spanName(), &Code::spanName) > 0)
            continue;
        if (isKeyTaken(mine, code.key))
            code.key.clear();
        code.place.reset();
        mine.codes.push_back(code);
        ++added;
    }
    return added;
}

int addNames(const MatchSetup& theirs, MatchSetup& mine) {
    int added = 0;
    for (std::size_t side = 0; side < mine.teams.size(); ++side) {
        if (mine.teams[side].name.isEmpty() && !theirs.teams[side].name.isEmpty()) {
            mine.teams[side].name = theirs.teams[side].name;
            ++added;
        }
    }
    for (const Player& their : theirs.roster) {
        const auto my = std::ranges::find(mine.roster, their.key, &Player::key);
        if (their.name.isEmpty() || (my != mine.roster.end() && !my->name.isEmpty()))
            continue;
        if (my == mine.roster.end())
            mine.roster.push_back(their);
        else
            my->name = their.name;
        ++added;
    }
    return added;
}

/// A clip that they trimmed or drew on comes beside mine, so that neither is lost.
int addClips(const std::vector<Playlist>& theirs, const std::map<EventId, EventId>& myIds,
             std::vector<Playlist>& mine) {
    int added = 0;
    for (const Playlist& their : theirs) {
        auto my = std::ranges::find(mine, their.name, &Playlist::name);
        if (my == mine.end()) {
            my = mine.insert(mine.end(), their);
            my->clips.clear();
        }
        std::vector<Clip> known = my->clips;
        for (Clip& clip : known)
            clip.event = 0;
        for (Clip clip : their.clips) {
            const auto id = myIds.find(std::exchange(clip.event, 0));
            if (std::ranges::count(known, clip) > 0)
                continue;
            clip.event = id == myIds.end() ? 0 : id->second;
            my->clips.push_back(clip);
            ++added;
        }
    }
    return added;
}

/// A stretch vouches for the same types in all of a match, so theirs are taken only where those agree.
bool addLabelledStretches(const MatchSetup& theirs, MatchSetup& mine) {
    const Stretches further = theirs.labelled.without(mine.labelled);
    if (further.empty() || (!mine.labelled.empty() && mine.labelledTypes != theirs.labelledTypes))
        return false;
    mine.labelledTypes = theirs.labelledTypes;
    for (const Stretch& stretch : further)
        mine.labelled.add(stretch);
    return true;
}

void addSportscodeExtras(const SportscodeExtras& theirs, SportscodeExtras& mine) {
    const SportscodeExtras own = std::exchange(mine, theirs);
    mine.rows.insert(own.rows);
    mine.instances.insert(own.instances);
    mine.lengths.insert(own.lengths);
    if (!own.file.isEmpty())
        mine.file = own.file;
}

} // namespace

QStringList addTheirSetup(const TheirWork& theirs, const std::map<EventId, EventId>& myIds, MatchSetup& mine) {
    const MatchSetup& other = theirs.match;
    QStringList added;
    if (const int count = addCodes(other.codes, mine.codes); count > 0)
        added << Tr::tr("%n code(s)", nullptr, count);
    if (const int count = addNames(other, mine); count > 0)
        added << Tr::tr("%n name(s)", nullptr, count);
    if (theirs.form == TheirWork::Form::Timeline)
        mine.tagClock = other.tagClock;
    if (theirs.form != TheirWork::Form::Events)
        addSportscodeExtras(other.sportscode, mine.sportscode);
    for (const QString& credit : other.credits)
        if (!mine.credits.contains(credit))
            mine.credits << credit;
    if (theirs.form != TheirWork::Form::Project)
        return added;
    if (const int count = addClips(other.playlists, myIds, mine.playlists); count > 0)
        added << Tr::tr("%n clip(s)", nullptr, count);
    const std::size_t filters = mine.savedFilters.size();
    mine.savedFilters.insert(other.savedFilters.begin(), other.savedFilters.end());
    if (mine.savedFilters.size() > filters)
        added << Tr::tr("%n saved filter(s)", nullptr, int(mine.savedFilters.size() - filters));
    if (!mine.reportNotes.contains(other.reportNotes)) {
        mine.reportNotes = other.reportNotes.contains(mine.reportNotes) ? other.reportNotes
                                                                        : mine.reportNotes + "\n\n" + other.reportNotes;
        added << Tr::tr("notes for the report");
    }
    if (addLabelledStretches(other, mine))
        added << Tr::tr("fully labelled stretches");
    return added;
}

} // namespace rondo
