#pragma once

#include "document/merge_id.h"
#include "match/match.h"

#include <QObject>

#include <functional>

namespace rondo {

class Workspace;

/// Names one of the open project's playlists by its place, or one across matches by its id.
struct PlaylistKey {
    int own = -1;
    QString id;

    bool isAcrossMatches() const { return !id.isEmpty(); }
    bool operator==(const PlaylistKey&) const = default;
};

/// Every playlist that a window can show: the open project's, the club's across matches, and the clips that a view
/// last asked to play, which are stored only once they are kept or edited. Each edit is stored before it returns, and
/// is a step of the document's undo stack. A failure is reported through the workspace.
class Playlists : public QObject {
    Q_OBJECT
public:
    /// Returns the workspace's one instance, which is made on first use.
    static Playlists& of(Workspace& workspace);

    /// The project's come first.
    std::vector<PlaylistKey> keys();
    /// Null where there is no such playlist. It lasts until the next change.
    const Playlist* find(const PlaylistKey& key);
    /// False for clips that were only asked for.
    bool isKept(const PlaylistKey& key);

    PlaylistKey add(const QString& text, Playlist playlist, bool acrossMatches);
    /// Keeps a playlist across matches that came in a pack, unless the club has it already, and offers to show it.
    void receive(const Playlist& playlist);
    void keep(const PlaylistKey& key);
    void remove(const PlaylistKey& key);
    /// In a playlist across matches, new clips that name no match get the open one. A project's
    /// own playlist takes only clips of that match.
    void edit(const PlaylistKey& key, const QString& text, const std::function<void(Playlist&)>& change,
              MergeId merge = {});

signals:
    void changed();
    /// Any view may emit it, for the window to play a playlist across matches from the clip at `row`.
    void showRequested(const rondo::PlaylistKey& key, int row);

private:
    class EditCommand;
    class AddCommand;

    explicit Playlists(Workspace& workspace);

    std::vector<Playlist>& clubPlaylists();
    Playlist* findInClub(const QString& id);
    /// Returns false, having said why, where `work` throws Error.
    bool attempt(const std::function<void()>& work);
    void changeStored(const QString& id, const std::function<void(Playlist&)>& change);
    void nameOpenMatch(Playlist& playlist) const;
    void offer(const Playlist& playlist);
    void followKickOffs();

    Workspace& workspace_;
    std::optional<std::vector<Playlist>> club_; ///< read on first use
    Playlist offered_;
    MatchSetup footage_; ///< the id and videos of the open match, before the latest edit
};

} // namespace rondo
