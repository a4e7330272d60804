#include "media/clips/follow_players.h"

#include "media/clips/clip_picture.h"
#include "media/clips/player_follower.h"
#include "media/video/frame_reader.h"

#include <list>

namespace rondo {
namespace {

constexpr Micros longestHidden = oneSecond * 4 / 5;
constexpr Micros waypointInterval = oneSecond / 8;
/// Frames that follow sooner are passed over, which halves the work at 50 and 60 a second.
constexpr Micros shortestStep = oneSecond / 35;

struct SeenFrame {
    Micros after = 0;
    QImage image;
    ClipPicture picture;
};

/// Follows one point of a drawing.
class FollowedPoint {
public:
    FollowedPoint(Anchor& anchor, Drawing::Surface surface) : anchor_(anchor), surface_(surface) {
        starts_ = {{0, anchor.at}};
        std::ranges::copy_if(anchor.path, std::back_inserter(starts_), &Waypoint::byHand);
    }

    /// `pan` is nothing after a cut.
    void see(const SeenFrame& frame, const SeenFrame& before, std::optional<QPointF> pan) {
        if (next_ < starts_.size() && starts_[next_].after <= frame.after + shortestStep / 2) {
            seen_ << starts_[next_];
            return start(frame, starts_[next_++].at);
        }
        if (!follower_)
            return;
        const QPointF feet(follower_->box().center().x(), follower_->box().bottom());
        std::optional<double> height;
        if (frame.picture.camera && before.picture.camera) {
            if (const Point place = before.picture.camera->unmap(feet); place.known()) {
                pan = pan ? std::optional(frame.picture.camera->map(place) - feet) : pan;
                height = heightAt(frame, place);
            }
        }
        const bool canSee =
            pan && toPlace(*pan).known() && (surface_ == Drawing::Surface::Video || frame.picture.camera);
        if (canSee && follower_->follow(frame.image, toSeconds(frame.after - before.after), *pan, height)) {
            const QRectF box = follower_->box();
            if (const QPointF at = frame.picture.unmap(box.center() + offset_ * box.height(), surface_);
                toPlace(at).known())
                seen_ << Waypoint{frame.after, at};
        }
        if (!canSee || frame.after - seen_.back().after > longestHidden)
            follower_.reset();
    }

    /// Smooths what was seen into the anchor's path, which lasts until `stay` unless the player was lost.
    void finish(Micros stay) {
        anchor_.path = {{0, anchor_.at}};
        for (qsizetype index = 1; index < seen_.size(); ++index) {
            Waypoint waypoint = seen_[index];
            if (!waypoint.byHand && index + 1 < seen_.size() &&
                waypoint.after - anchor_.path.back().after < waypointInterval)
                continue;
            if (!waypoint.byHand)
                waypoint.at = smoothedAt(index);
            anchor_.path << waypoint;
        }
        if (follower_ && anchor_.path.back().after < stay && stay - anchor_.path.back().after < 2 * waypointInterval)
            anchor_.path << Waypoint{stay, anchor_.path.back().at};
        anchor_.path << starts_.mid(next_);
    }

private:
    static std::optional<double> heightAt(const SeenFrame& frame, Point place) {
        // From straight above a person has next to no height, and is then as long as they are wide.
        const double height = std::max(frame.picture.heightAt(place), 0.8 * frame.picture.camera->scaleAt(place));
        return height > 4 && height < frame.image.height() ? std::optional(height) : std::nullopt;
    }

    void start(const SeenFrame& frame, QPointF at) {
        follower_.reset();
        if (surface_ == Drawing::Surface::Grass && !frame.picture.camera)
            return;
        const QPointF point = frame.picture.map(at, surface_);
        if (!toPlace(point).known())
            return;
        const std::optional<double> height =
            surface_ == Drawing::Surface::Grass ? heightAt(frame, toPlace(at)) : std::nullopt;
        if (const std::optional<QRectF> box =
                playerBoxAt(frame.image, point - QPointF(0, height.value_or(0) / 2), height)) {
            follower_.emplace(frame.image, *box);
            offset_ = (point - box->center()) / box->height();
        }
    }

    /// The mean of the neighbours on both sides, which never reaches across a waypoint that was set by hand.
    QPointF smoothedAt(qsizetype index) const {
        QPointF sum = seen_[index].at;
        int count = 1;
        for (qsizetype away = 1; away <= 3 && away <= index && index + away < seen_.size(); ++away) {
            const Waypoint& earlier = seen_[index - away];
            const Waypoint& later = seen_[index + away];
            if (earlier.byHand || later.byHand || later.after - earlier.after > 3 * waypointInterval)
                break;
            sum += earlier.at + later.at;
            count += 2;
        }
        return sum / count;
    }

    Anchor& anchor_;
    Drawing::Surface surface_;
    QList<Waypoint> starts_; ///< the freeze, and each correction
    qsizetype next_ = 0;     ///< the first of them that is still to come
    std::optional<PlayerFollower> follower_;
    QPointF offset_; ///< from the middle of the player's box to the point, in heights of the box
    QList<Waypoint> seen_;
};

} // namespace

bool followsPicture(const Drawing& drawing, std::size_t index) {
    const bool isPlayer =
        drawing.kind == Drawing::Kind::Link || (drawing.kind == Drawing::Kind::Spotlight && index == 0);
    return isPlayer && drawing.surface != Drawing::Surface::Pitch && drawing.points[index].player.number.isEmpty();
}

bool hasPlayersToFollow(const Freeze& freeze) {
    for (const Drawing& drawing : freeze.drawings)
        for (std::size_t index = 0; index < drawing.points.size(); ++index)
            if (freeze.stay > 0 && followsPicture(drawing, index))
                return true;
    return false;
}

Freeze followPlayers(const MatchSetup& match, int period, Freeze freeze, const Progress& progress) {
    std::list<FollowedPoint> points;
    for (Drawing& drawing : freeze.drawings)
        for (std::size_t index = 0; index < drawing.points.size(); ++index)
            if (followsPicture(drawing, index))
                points.emplace_back(drawing.points[index], drawing.surface);

    std::optional<FrameReader> reader;
    std::size_t source = 0;
    PanMeter meter;
    SeenFrame before;
    for (Micros after = 0; after <= freeze.stay && !points.empty();) {
        progress.report(double(after) / double(freeze.stay + 1));
        const std::optional<VideoPlace> place = findInVideos(match.videos, {period, freeze.time + after}, freeze.angle);
        if (!place || match.videos[place->source].angle != freeze.angle)
            break;
        const VideoSource& video = match.videos[place->source];
        if (std::exchange(source, place->source) != place->source || !reader)
            reader.emplace(indexVideo(video, progress.silent()));
        const FrameIndex& index = reader->index();
        const std::size_t number = index.frameAt(place->time);
        const QRectF whole({}, index.info.size);
        const SeenFrame frame{after,
                              reader->read(number, {}, progress.silent()),
                              {whole, whole, {}, viewOf(video, index.times[number], match.pitch, whole)}};
        const std::optional<QPointF> pan = meter.shiftTo(frame.image);
        for (FollowedPoint& point : points)
            point.see(frame, before, pan);
        before = frame;
        const auto next = std::ranges::lower_bound(index.times, index.times[number] + shortestStep);
        after += next == index.times.end() ? shortestStep : std::max<Micros>(1, *next - place->time);
    }
    for (FollowedPoint& point : points)
        point.finish(freeze.stay);
    return freeze;
}

} // namespace rondo
