#pragma once

#include "document/playlists.h"

#include <QWidget>

namespace rondo {

class PlaylistPanel;

/// Plays a playlist across matches beside its panel, whichever match is open.
class PlaylistPage : public QWidget {
    Q_OBJECT
public:
    explicit PlaylistPage(Workspace& workspace);

    /// Plays from the clip at `row`. A key that names no playlist shows the latest one, paused.
    void play(const PlaylistKey& key, int row);

signals:
    void backRequested();

protected:
    bool event(QEvent* event) override;

private:
    PlaylistPanel* panel_ = nullptr;
};

} // namespace rondo
