#include "ui/media/camera/camera_actions.h"

#include "base/error.h"
#include "base/tr.h"
#include "media/camera/calibrate.h"
#include "media/camera/camera_edits.h"
#include "media/camera/follow.h"

namespace rondo {
namespace {

const QLatin1String followCameraJob("follow camera");

const VideoSource* videoAtPath(const MatchSetup& match, const QString& path) {
    const auto found = std::ranges::find(match.videos, path, &VideoSource::path);
    return found == match.videos.end() ? nullptr : &*found;
}

/// Leaves the path in `followed` however it ends.
void followVideo(const VideoSource& video, const Pitch& pitch, Micros time, FollowReach reach, CameraPath& followed,
                 const Progress& progress) {
    constexpr Micros nearby = 10 * oneSecond;
    const FrameIndexPtr index = indexVideo(video, progress.silent());
    std::vector<Calibration> calibrations = video.camera->calibrations;
    if (const std::optional<CameraPose> pose = video.camera->path.at(time);
        pose && std::ranges::count(calibrations, time, &Calibration::time) == 0) {
        // With too little grass in view, the marks of a followed pose would not give it again.
        if (Calibration known = calibrationOf(time, *pose, pitch, index->info.size);
            known.marks.size() > 4 * fewestMarks)
            calibrations.push_back(std::move(known));
    }
    CameraFollower follower(index, calibrations, pitch, time);
    const Micros first = reach == FollowReach::Nearby ? std::max<Micros>(0, time - nearby) : 0;
    const Micros last = reach == FollowReach::Nearby ? std::min(index->duration(), time + nearby) : index->duration();
    const double ahead = double(last - time) / double(last - first);
    try {
        follower.followTo(last, progress.part(0, ahead));
        follower.followTo(first, progress.part(ahead, 1));
    } catch (...) {
        followed = follower.path();
        throw;
    }
    followed = follower.path();
}

Micros lengthFollowed(const CameraPath& path) {
    Micros length = 0;
    for (std::size_t key = 1; key < path.keys().size(); ++key)
        length += path.keys()[key].joined ? path.keys()[key].time - path.keys()[key - 1].time : 0;
    return length;
}

void tellWhatIsFollowed(Workspace& workspace, const VideoSource& video, Micros time, FollowReach reach) {
    const Micros length = lengthFollowed(video.camera->path);
    if (length > video.duration - oneSecond)
        return emit workspace.noticed(Tr::tr("The camera is followed through the whole video."));
    const QString message = Tr::tr("The camera is followed for %1 of the video's %2.")
                                .arg(formatDuration(length), formatDuration(video.duration));
    if (reach == FollowReach::WholeVideo)
        return emit workspace.noticed(message);
    const auto followRest = [&workspace, path = video.path, time] {
        followCamera(workspace, path, time, FollowReach::WholeVideo);
    };
    emit workspace.offered(message, {{Tr::tr("Follow the rest"), followRest}}, true);
}

} // namespace

void editVideo(Workspace& workspace, const QString& text, const QString& path,
               const std::function<void(VideoSource&)>& change) {
    workspace.edit(text, [&](Match& match) {
        if (const auto video = std::ranges::find(match.videos, path, &VideoSource::path); video != match.videos.end())
            change(*video);
    });
}

void followCamera(Workspace& workspace, const QString& path, Micros time, FollowReach reach) {
    const VideoSource* found = videoAtPath(workspace.match(), path);
    if (!found || found->camera->calibrations.empty())
        return;
    const VideoSource video = *found;
    const auto followed = std::make_shared<CameraPath>();
    const auto keep = [&workspace, video, followed, time, reach, id = workspace.match().id](const QString& failure) {
        if (!failure.isEmpty())
            emit workspace.failed(failure);
        // The path is worth nothing once a calibration that it came from is undone, or the picture is turned.
        const VideoSource* now = workspace.match().id == id ? videoAtPath(workspace.match(), video.path) : nullptr;
        if (!now || now->camera->calibrations != video.camera->calibrations || followed->keys().empty())
            return;
        editVideo(workspace, Tr::tr("Follow the camera"), video.path,
                  [&](VideoSource& edited) { addPath(edited, *followed); });
        tellWhatIsFollowed(workspace, *videoAtPath(workspace.match(), video.path), time, reach);
    };
    workspace.jobs().start(
        {.title = Tr::tr("Following the camera"),
         .key = reach == FollowReach::WholeVideo ? followCameraJob : QString(),
         .stopped = keep},
        &workspace,
        [=, pitch = workspace.match().pitch](const Progress& progress) {
            followVideo(video, pitch, time, reach, *followed, progress);
        },
        [keep] { keep({}); });
}

bool isFollowingCamera(Workspace& workspace) {
    return workspace.jobs().isRunning(followCameraJob);
}

void calibrateOtherFiles(Workspace& workspace, const QString& path, const Calibration& calibration,
                         const QImage& picture) {
    const VideoSource* own = videoAtPath(workspace.match(), path);
    std::vector<VideoSource> others = workspace.match().videos;
    std::erase_if(others, [&](const VideoSource& other) {
        return !own || other.angle != own->angle || !other.camera->calibrations.empty() ||
               presenceOf(other) != VideoPresence::Present;
    });
    if (others.empty())
        return;
    workspace.jobs().run(
        {.title = Tr::tr("Comparing the camera's other files")}, &workspace,
        [others, picture](const Progress& progress) {
            QStringList alike;
            const auto share = [&](std::size_t count) { return double(count) / double(others.size()); };
            for (std::size_t other = 0; other < others.size(); ++other)
                if (!cameraMoves(indexVideo(others[other], progress.silent()), picture,
                                 progress.part(share(other), share(other + 1))))
                    alike << others[other].path;
            return alike;
        },
        [&workspace, calibration](const QStringList& alike) {
            workspace.edit(Tr::tr("Place the pitch in the other files"), [&](Match& match) {
                for (VideoSource& video : match.videos)
                    if (alike.contains(video.path) && video.camera->calibrations.empty())
                        addCalibration(video, {0, calibration.marks, calibration.pose}, CameraMovement::None);
            });
        });
}

void turnVideo(Workspace& workspace, std::size_t source) {
    const QString path = workspace.match().videos[source].path;
    editVideo(workspace, Tr::tr("Turn the video"), path, turnClockwise);
    const int angle = workspace.match().videos[source].angle;
    const int turn = workspace.match().videos[source].turn;
    const auto differs = [angle, turn](const VideoSource& video) { return video.angle == angle && video.turn != turn; };
    const auto turnOthers = [&workspace, differs] {
        workspace.edit(Tr::tr("Turn the videos"), [&](Match& match) {
            for (VideoSource& video : match.videos)
                for (int quarter = 0; quarter < 3 && differs(video); ++quarter)
                    turnClockwise(video);
        });
    };
    if (std::ranges::any_of(workspace.match().videos, differs))
        emit workspace.offered(Tr::tr("This camera has other files."), {{Tr::tr("Turn them the same way"), turnOthers}},
                               true);
}

} // namespace rondo
