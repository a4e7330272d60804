#include "document/playlists.h"

#include "base/changed_run.h"
#include "base/error.h"
#include "document/workspace.h"
#include "library/club/club_playlists.h"
#include "match/clip_matches.h"
#include "media/sync/footage_clock.h"

#include <QUndoCommand>

namespace rondo {

/// Keeps the one run of clips that an edit replaced.
class Playlists::EditCommand : public QUndoCommand {
public:
    EditCommand(Playlists& playlists, const QString& text, const Playlist& before, const Playlist& after, MergeId merge)
        : QUndoCommand(text), playlists_(playlists), id_(before.id), names_{before.name, after.name}, merge_(merge) {
        const ChangedRun<Clip> run = changedRun(before.clips, after.clips);
        place_ = run.first;
        clips_ = {std::vector(run.before.begin(), run.before.end()), std::vector(run.after.begin(), run.after.end())};
    }

    /// Below -1, so that it is never that of an edit of the match.
    int id() const override { return -1 - int(merge_.kind); }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = static_cast<const EditCommand*>(other);
        if (next->merge_ != merge_ || next->id_ != id_ || next->isObsolete() || next->clips_[0] != clips_[1])
            return false;
        clips_[1] = next->clips_[1];
        return true;
    }

    void redo() override { play(0, 1); }
    void undo() override { play(1, 0); }

private:
    void play(std::size_t from, std::size_t to) {
        const auto change = [&](Playlist& playlist) {
            std::vector<Clip>& clips = playlist.clips;
            const std::vector<Clip>& leaving = clips_[from];
            // Another window may have added or removed clips before these.
            auto at = std::search(clips.begin() + std::min(place_, std::ssize(clips)), clips.end(), leaving.begin(),
                                  leaving.end());
            if (at == clips.end() && !leaving.empty())
                at = std::search(clips.begin(), clips.end(), leaving.begin(), leaving.end());
            if (at == clips.end() && !leaving.empty())
                throw Error(tr("These clips were changed elsewhere, so they are shown as they are now."));
            clips.insert(clips.erase(at, at + std::ssize(leaving)), clips_[to].begin(), clips_[to].end());
            if (names_[from] != names_[to])
                playlist.name = names_[to];
        };
        setObsolete(!playlists_.attempt([&] { playlists_.changeStored(id_, change); }));
    }

    Playlists& playlists_;
    QString id_;
    std::array<QString, 2> names_; ///< before and after, as are the clips
    std::array<std::vector<Clip>, 2> clips_;
    std::ptrdiff_t place_ = 0;
    MergeId merge_;
};

/// Adds a playlist to the club's or removes it, and does the other on undo.
class Playlists::AddCommand : public QUndoCommand {
public:
    AddCommand(Playlists& playlists, const QString& text, Playlist playlist, bool adds)
        : QUndoCommand(text), playlists_(playlists), playlist_(std::move(playlist)), adds_(adds) {}

    void redo() override { play(adds_); }
    void undo() override { play(!adds_); }

private:
    void play(bool adds) {
        setObsolete(!playlists_.attempt([&] {
            ClubStore& club = playlists_.workspace_.library().club();
            if (adds)
                return addClubPlaylist(club, playlist_, place_);
            const std::vector<Playlist>& kept = playlists_.clubPlaylists();
            place_ = std::ranges::find(kept, playlist_.id, &Playlist::id) - kept.begin();
            playlist_ = removeClubPlaylist(club, playlist_.id);
        }));
    }

    Playlists& playlists_;
    Playlist playlist_;
    bool adds_;
    qsizetype place_ = -1;
};

Playlists& Playlists::of(Workspace& workspace) {
    auto* playlists = workspace.findChild<Playlists*>({}, Qt::FindDirectChildrenOnly);
    return playlists ? *playlists : *new Playlists(workspace);
}

Playlists::Playlists(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::clipsRequested, this, &Playlists::offer);
    connect(&workspace.library().club(), &ClubStore::changed, this, [this](const QString& key) {
        if (key != clubPlaylistsKey)
            return;
        club_.reset();
        emit changed();
    });
    workspace.onChange(MatchPart::Playlists, this, &Playlists::changed);
    workspace.onChange(MatchPart::Videos, this, &Playlists::followKickOffs);
    connect(&workspace, &Workspace::matchReplaced, this, [this] { footage_.id.clear(); });
    followKickOffs();
}

std::vector<Playlist>& Playlists::clubPlaylists() {
    if (club_)
        return *club_;
    ClubPlaylists read;
    try {
        read = readClubPlaylists(workspace_.library().club());
    } catch (const Error& error) {
        read.failures << error.message();
    }
    club_ = std::move(read.playlists);
    if (!read.failures.isEmpty())
        emit workspace_.failed(read.failures.join('\n'));
    return *club_;
}

Playlist* Playlists::findInClub(const QString& id) {
    std::vector<Playlist>& kept = clubPlaylists();
    const auto found = std::ranges::find(kept, id, &Playlist::id);
    return found == kept.end() ? nullptr : &*found;
}

std::vector<PlaylistKey> Playlists::keys() {
    std::vector<PlaylistKey> keys;
    for (int own = 0; own < std::ssize(workspace_.match().playlists); ++own)
        keys.push_back({own});
    for (const Playlist& playlist : clubPlaylists())
        keys.push_back({.id = playlist.id});
    if (!offered_.id.isEmpty() && !findInClub(offered_.id))
        keys.push_back({.id = offered_.id});
    return keys;
}

const Playlist* Playlists::find(const PlaylistKey& key) {
    const std::vector<Playlist>& own = workspace_.match().playlists;
    if (!key.isAcrossMatches())
        return key.own >= 0 && key.own < std::ssize(own) ? &own[std::size_t(key.own)] : nullptr;
    const Playlist* kept = findInClub(key.id);
    return kept ? kept : offered_.id == key.id ? &offered_ : nullptr;
}

bool Playlists::isKept(const PlaylistKey& key) {
    return !key.isAcrossMatches() || findInClub(key.id);
}

bool Playlists::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        club_.reset();
        emit changed();
        emit workspace_.failed(error.message());
        return false;
    }
}

void Playlists::changeStored(const QString& id, const std::function<void(Playlist&)>& change) {
    Playlist stored = changeClubPlaylist(workspace_.library().club(), id, change);
    if (Playlist* kept = findInClub(id))
        *kept = std::move(stored);
    emit changed();
}

void Playlists::nameOpenMatch(Playlist& playlist) const {
    for (Clip& clip : playlist.clips)
        if (clip.match.isEmpty())
            nameMatch(clip, workspace_.match());
}

PlaylistKey Playlists::add(const QString& text, Playlist playlist, bool acrossMatches) {
    playlist.id = acrossMatches ? newPlaylistId() : QString();
    if (!acrossMatches) {
        workspace_.edit(text, [&](Match& match) { match.playlists.push_back(playlist); });
        return {int(workspace_.match().playlists.size()) - 1};
    }
    nameOpenMatch(playlist);
    workspace_.document().undoStack().push(new AddCommand(*this, text, playlist, true));
    return {.id = playlist.id};
}

void Playlists::receive(const Playlist& playlist) {
    if (findInClub(playlist.id) || attempt([&] { addClubPlaylist(workspace_.library().club(), playlist); }))
        emit workspace_.offered(tr("These matches came with the playlist “%1”.").arg(playlist.name),
                                {{tr("Play it"), [this, id = playlist.id] { emit showRequested({.id = id}, 0); }}},
                                true);
}

void Playlists::keep(const PlaylistKey& key) {
    if (!isKept(key) && find(key))
        workspace_.document().undoStack().push(new AddCommand(*this, tr("Keep playlist"), offered_, true));
}

void Playlists::remove(const PlaylistKey& key) {
    if (!find(key))
        return;
    const QString text = tr("Delete playlist");
    if (key.id == offered_.id)
        offered_ = {};
    if (!key.isAcrossMatches())
        workspace_.edit(text, [&](Match& match) { match.playlists.erase(match.playlists.begin() + key.own); });
    else if (isKept(key))
        workspace_.document().undoStack().push(new AddCommand(*this, text, {.id = key.id}, false));
    else
        emit changed();
}

void Playlists::edit(const PlaylistKey& key, const QString& text, const std::function<void(Playlist&)>& change,
                     MergeId merge) {
    if (!find(key))
        return;
    if (!key.isAcrossMatches()) {
        const auto changeOwn = [&](Match& match) {
            Playlist& playlist = match.playlists[std::size_t(key.own)];
            change(playlist);
            for (Clip& clip : playlist.clips)
                clip.match = clip.matchTitle = {};
        };
        workspace_.edit(text, changeOwn, merge);
        return;
    }
    const Playlist before = *find(key);
    Playlist after = before;
    change(after);
    nameOpenMatch(after);
    if (after == before)
        return;
    keep(key);
    if (isKept(key))
        workspace_.document().undoStack().push(new EditCommand(*this, text, before, after, merge));
}

void Playlists::offer(const Playlist& playlist) {
    if (playlist.clips.empty())
        return emit workspace_.noticed(tr("There is nothing to play."));
    offered_ = playlist;
    offered_.id = newPlaylistId();
    nameOpenMatch(offered_);
    emit changed();
    emit showRequested({.id = offered_.id}, 0);
}

/// Where marking a kick-off lays out the open match's periods anew, the club's clips of it stay on their frames. The
/// undo of that edit comes through here too.
void Playlists::followKickOffs() {
    const Match& match = workspace_.match();
    const bool isSameFootage =
        !match.id.isEmpty() && footage_.id == match.id && clockFollowsVideo(match) &&
        std::ranges::equal(footage_.videos, match.videos, {}, &VideoSource::path, &VideoSource::path);
    const KickOffs before = kickOffsOf(footage_);
    footage_.id = match.id;
    footage_.videos = match.videos;
    if (!isSameFootage || before == kickOffsOf(match))
        return;
    const auto retime = [&](Playlist& playlist) {
        for (Clip& clip : playlist.clips)
            if (clip.match == match.id)
                keepOnItsFrames(clip, before, match);
    };
    retime(offered_);
    for (const Playlist& playlist : std::vector(clubPlaylists()))
        if (std::ranges::count(playlist.clips, match.id, &Clip::match) > 0)
            attempt([&] { changeStored(playlist.id, retime); });
}

} // namespace rondo
