#pragma once

#include "document/playlists.h"
#include "match/counted_match.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QPushButton;

namespace rondo {

class ClipEditor;
class ClipList;
class EmptyState;
class Presenter;
struct ClipEdit;

/// The match's playlists and those across matches: collect, order and edit clips, draw on them, present and export
/// them.
class PlaylistPanel : public QWidget {
    Q_OBJECT
public:
    /// Without a `screen`, clips are shown at the playhead, and those of other matches are left to the window. With
    /// one, only the playlists across matches are listed.
    explicit PlaylistPanel(Workspace& workspace, Presenter* screen = nullptr);

    void choose(const PlaylistKey& key, int row);
    /// From the chosen clip.
    void play();
    /// On the chosen clip's freeze at `time`; or else on the frame on screen, in a new clip unless the chosen one holds
    /// it.
    void draw(std::optional<Micros> time = {});

private:
    QLayout* makePlaylistRow();
    QLayout* makeClipRow();
    QPushButton* makeAddButton();
    QLayout* makeShowRow();
    void connectList();
    void connectEditor();
    void connectScreen();
    void refresh();
    void refreshChoice();
    void present();

    const std::vector<Clip>& clips() const;
    /// The one at the list's current row, or null. It lasts until the next edit.
    const Clip* chosenClip() const;
    /// Null for a slide, and while the match is not at hand.
    CountedPtr chosenMatch() const;
    /// The time on screen, where that shows the chosen clip's match and period.
    std::optional<Micros> shownTime() const;
    Moment frameOnScreen(int later = 0) const;
    void showTime(Micros time);

    // The edits are in playlist_edits.cpp.
    /// Makes the playlist first where there is none. Afterwards `rows` are selected.
    void editClips(const QString& text, const std::function<void(std::vector<Clip>&)>& change,
                   const std::set<int>& rows);
    void apply(const ClipEdit& edit);
    void newPlaylist(bool acrossMatches, const std::vector<Clip>& first = {});
    void renamePlaylist();
    void addClips(const std::vector<Clip>& added);
    void addSlide();
    Clip clipAtPlayhead() const;
    void reorder(const std::vector<int>& order, const std::set<int>& rows);
    void moveSelection(int by);
    void removeSelection();
    void fillClipMenu(QMenu& menu);
    void zoom();

    Workspace& workspace_;
    Playlists& playlists_;
    Presenter* screen_;
    PlaylistKey key_;
    std::vector<PlaylistKey> keys_; ///< of the first items of `names_`
    int row_ = -1;
    QComboBox* names_;
    QPushButton* keep_;
    ClipList* list_;
    EmptyState* empty_;
    ClipEditor* editor_;
    std::vector<QWidget*> needPlaylist_;
    std::vector<QWidget*> needClip_;
    std::vector<Stretch> played_;
    std::vector<int> playedRows_; ///< one for each of played_
};

} // namespace rondo
