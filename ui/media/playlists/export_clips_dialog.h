#pragma once

#include "media/clips/export_clips.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace rondo {

class Workspace;

/// Asks what to export and how, and then exports it in a background job.
class ExportClipsDialog : public QDialog {
    Q_OBJECT
public:
    /// Offers `playlist` where it has clips, and `withEvents` also the open match's filtered and selected events.
    ExportClipsDialog(Workspace& workspace, const Playlist& playlist, QWidget* parent, bool withEvents = true);

    void accept() override;

private:
    void offer(const Playlist& playlist);

    Workspace& workspace_;
    std::vector<Playlist> offered_;
    QComboBox* what_;
    QComboBox* view_;
    QComboBox* grouping_;
    QComboBox* size_;
    QCheckBox* captions_;
    QCheckBox* sound_;
};

/// Asks for a folder, and packs the open match there in a background job.
void exportMatchWithVideos(Workspace& workspace, QWidget* parent);

EventList selectedEventsInOrder(const Workspace& workspace);
/// The layers that are switched on, where the open match has the tracking for them.
Layers layersAsWatched(const Workspace& workspace);
/// From the camera that is on screen, and with those layers.
std::vector<Clip> clipsAsWatched(Workspace& workspace, const EventList& events);

} // namespace rondo
