#pragma once

#include "match/match.h"

#include <QElapsedTimer>
#include <QTimer>

namespace rondo {

/// The one moment that every view shows. It stays within the match's periods.
class Playhead : public QObject {
    Q_OBJECT
public:
    /// The moment `frames` video frames from `from`, or nothing where no video shows that moment.
    using Stepper = std::function<std::optional<Moment>(Moment from, int frames)>;

    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    Playhead();

    void setMatch(MatchPtr match);
    /// While set, steps go by the video's frames and not the tracking's.
    void setStepper(Stepper stepper) { stepper_ = std::move(stepper); }

    Moment moment() const { return moment_; }
    bool playing() const { return ticker_.isActive(); }
    /// Times real time; negative plays backwards.
    double speed() const { return speed_; }
    bool looping() const { return looping_; }
    /// What playClips() is playing; empty in free play.
    const std::vector<Stretch>& clips() const { return clips_; }
    std::size_t clipIndex() const { return clipIndex_; }

    /// Ends the list of clips, unless the moment lies in the present one.
    void seek(Moment moment);
    /// Carries over into the neighbouring period.
    void jump(Micros by);
    /// Pauses and moves by whole frames.
    void step(int frames);
    void play();
    void pause();
    void togglePlay() { playing() ? pause() : play(); }
    void setSpeed(double speed);
    /// Moves along `speeds`, keeping the direction.
    void changeSpeed(int steps);
    /// Repeats the clips; in free play, makes a clip of the seconds around the playhead.
    void setLooping(bool looping);
    /// Plays them in turn, and pauses after the last.
    void playClips(std::vector<Stretch> clips, std::size_t first = 0);
    /// Moves on as if `elapsed` of real time had passed while playing.
    void advance(Micros elapsed);

signals:
    void moved(rondo::Moment moment);
    /// Playing, speed or looping.
    void stateChanged();
    /// The list or the place in it.
    void clipChanged();

private:
    Moment clamped(Moment moment) const;
    Moment shifted(Micros by) const;
    void moveTo(Moment moment);
    void enterClip(std::size_t index);
    void endClips();

    MatchPtr match_;
    Stepper stepper_;
    Moment moment_;
    double speed_ = 1;
    bool looping_ = false;
    std::vector<Stretch> clips_;
    std::size_t clipIndex_ = 0;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
};

} // namespace rondo
