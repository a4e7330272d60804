#include "ui/media/players/players_dialog.h"

#include "base/error.h"
#include "base/tr.h"
#include "edit/event_edits.h"
#include "media/video/frame_reader.h"
#include "ui/common/form_dialog.h"
#include "ui/common/widgets.h"
#include "ui/media/players/players_canvas.h"

#include <QRadioButton>

namespace rondo {
namespace {

struct ShotPicture {
    QImage picture;
    CameraView view;
    ShotPeople people;
};

ShotPicture pictureOf(const Event& shot, const MatchSetup& match, VideoPlace place, const Progress& progress) {
    const VideoSource& video = match.videos[place.source];
    FrameReader reader(indexVideo(video, progress.silent()));
    const std::size_t frame = reader.index().frameAt(place.time);
    const QImage picture = reader.read(frame, {}, progress);
    const std::optional<CameraView> view = viewOf(video, reader.index().times[frame], match.pitch, picture.rect());
    if (!view)
        throw Error(Tr::tr("Calibrate the camera first, so that Rondo knows where the pitch lies in this picture."));
    if (shot.shot && !shot.shot->freezeFrame.empty() && shot.place.known())
        return {picture, *view, {shot.place, shot.shot->freezeFrame}};
    return {picture, *view, peopleAtShot(findPeople(picture, *view), shot, match)};
}

class PlayersDialog : public FormDialog {
public:
    PlayersDialog(Workspace& workspace, EventId shot, const ShotPicture& found, QWidget* parent)
        : FormDialog(Tr::tr("Players at the shot"), parent), workspace_(workspace), shot_(shot),
          canvas_(
              described(new PlayersCanvas(found.picture, found.view, found.people), Tr::tr("Picture of the shot"))) {
        QHBoxLayout* roles = makeRow({makeLabel(Tr::tr("A click marks:"))});
        for (const ShotRole role : {ShotRole::Shooter, ShotRole::Teammate, ShotRole::Opponent, ShotRole::Goalkeeper}) {
            auto* button = described(new QRadioButton(roleTitle(role)), roleTitle(role));
            QPixmap swatch(12, 12);
            swatch.fill(roleColour(role));
            button->setIcon(swatch);
            connect(button, &QRadioButton::toggled, this, [this, role](bool on) {
                if (on)
                    canvas_->setRole(role);
            });
            button->setChecked(role == ShotRole::Shooter);
            roles->addWidget(button);
        }
        roles->addStretch();
        const QString help = Tr::tr("Click a ring to change it, or a player's feet to add one. Drag to move, "
                                    "right-click to remove, and scroll to zoom.");
        setContent(makeColumn({roles, canvas_, makeParagraph(help)}));
        connect(&workspace, &Workspace::matchReplaced, this, &QDialog::reject);
        resize(parent->window()->size() * 0.92);
    }

protected:
    void apply() override {
        const ShotPeople people = canvas_->people();
        if (!people.shooter)
            throw Error(Tr::tr("Mark the shooter."));
        workspace_.edit(windowTitle(), [&](Match& match) {
            Event* shot = match.findEvent(shot_);
            if (!shot)
                return;
            correctEvent(*shot, [&](Event& event) {
                event.place = *people.shooter;
                event.shot = event.shot.value_or(ShotDetails());
                event.shot->freezeFrame = people.others;
            });
        });
    }

private:
    Workspace& workspace_;
    EventId shot_;
    PlayersCanvas* canvas_;
};

} // namespace

const Event* shotInView(Workspace& workspace) {
    if (const Event* selected = workspace.currentEvent(); selected && selected->type == EventType::Shot)
        return selected;
    const Moment now = workspace.playhead().moment();
    const Event* nearest = nullptr;
    Micros least = 3 * oneSecond;
    for (const Event* event : workspace.match().counted) {
        if (event->type == EventType::Shot && event->at.period == now.period &&
            std::abs(event->at.time - now.time) <= least) {
            least = std::abs(event->at.time - now.time);
            nearest = event;
        }
    }
    return nearest;
}

void placePlayersFromPicture(Workspace& workspace, int angle, QWidget* parent) {
    const Event* shot = shotInView(workspace);
    if (!shot)
        return emit workspace.noticed(Tr::tr("Select a shot first."));
    const std::optional<VideoPlace> place = findInVideos(workspace.match().videos, shot->at, angle);
    if (!place)
        return emit workspace.noticed(Tr::tr("No video shows this shot."));
    workspace.playhead().pause();
    workspace.jobs().run(
        {.title = Tr::tr("Finding the players"), .key = "find players"}, parent,
        [match = workspace.snapshot(), shot = *shot, place](const Progress& progress) {
            return pictureOf(shot, *match, *place, progress);
        },
        [&workspace, id = shot->id, parent](const ShotPicture& found) {
            (new PlayersDialog(workspace, id, found, parent))->open();
        });
}

} // namespace rondo
