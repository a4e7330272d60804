#pragma once

#include "document/merge_id.h"
#include "match/counted_match.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace rondo {

class ClipEditor;
class EmptyState;
class Workspace;

/// The match's playlists: collect, order and edit clips, draw on them, present and export them.
class PlaylistPanel : public QWidget {
    Q_OBJECT
public:
    explicit PlaylistPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makePlaylistRow();
    QLayout* makeClipRow();
    QLayout* makeShowRow();
    void connectList();
    void refresh();
    void refreshChoice();

    /// The chosen playlist as it is now; an empty one where the match has none.
    Playlist playlist() const;
    /// Makes the playlist first where there is none. Afterwards `row` is the chosen clip.
    void editClips(const QString& text, const std::function<void(std::vector<Clip>&)>& change, int row,
                   MergeId merge = {});
    void newPlaylist();
    void renamePlaylist();
    void deletePlaylist();
    void addClips(const std::vector<Clip>& clips);
    Clip clipAtPlayhead() const;
    void moveClip(int from, int to);
    void removeClip();
    void draw(std::optional<Micros> time);
    void play();

    Workspace& workspace_;
    int playlist_ = 0;
    int row_ = -1;
    QComboBox* names_;
    QListWidget* list_;
    EmptyState* empty_;
    ClipEditor* editor_;
    std::vector<QWidget*> needPlaylist_;
    std::vector<QWidget*> needClip_;
    std::vector<Stretch> played_;
};

} // namespace rondo
