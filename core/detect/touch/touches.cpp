#include "detect/touch/touches.h"

#include "detect/touch/classifiers.h"
#include "detect/touch/scorers.h"
#include "learn/calibration.h"

namespace rondo {
namespace {

Stretch widened(const Stretch& window, Micros margin) {
    return {window.period, window.begin - margin, window.end + margin};
}

} // namespace

std::vector<Touch> findTouches(const Match& match, const Stretch& window, const PossessionModel& model) {
    const PeriodTracks* tracks = match.tracks(window.period);
    if (!tracks || window.duration() <= 0)
        return {};
    const possession::TrackedPlay play(match, *tracks, widened(window, 10 * oneSecond));
    const std::vector<possession::Candidate> candidates = scoreTouches(model.classifiers(), play);
    std::vector<Touch> touches;
    for (const possession::Candidate& candidate : candidates)
        touches.push_back({play.moment(candidate.time), candidate.player->track->key, candidate.place,
                           sigmoid(candidate.score), play.ball[candidate.in].before.length(),
                           play.ball[candidate.out].after.length()});
    for (const possession::Spell& spell : spellsOf(play, chooseTouches(candidates))) {
        for (const possession::Candidate* candidate : spell.touches) {
            Touch& touch = touches[std::size_t(candidate - candidates.data())];
            touch.chosen = true;
            touch.first = candidate == &spell.first();
            touch.last = candidate == &spell.last();
        }
    }
    std::vector<possession::Stoppage> stoppages = decodeStoppages(model.classifiers(), play, candidates);
    nameScorers(model.classifiers().scorer, play, candidates, stoppages);
    for (const possession::ClassifiedSpell& spell : classifySpells(model.classifiers(), play, candidates, stoppages)) {
        Touch& gain = touches[std::size_t(&spell.first() - candidates.data())];
        gain.reception = spell.chanceOf(possession::Gain::Reception);
        gain.recovery = spell.chanceOf(possession::Gain::Recovery);
        Touch& kick = touches[std::size_t(&spell.last() - candidates.data())];
        kick.pass = spell.chanceOf(possession::Kick::Pass);
        kick.shot = spell.chanceOf(possession::Kick::Shot);
        kick.clearance = spell.chanceOf(possession::Kick::Clearance);
    }
    std::erase_if(touches, [&](const Touch& touch) { return !window.contains(touch.at); });
    return touches;
}

std::vector<BallMotion> ballMotion(const Match& match, const Stretch& window) {
    const PeriodTracks* tracks = match.tracks(window.period);
    if (!tracks || window.duration() <= 0)
        return {};
    const Stretch read = widened(window, 2 * oneSecond);
    const possession::BallPath path(*tracks, tracks->frameAt(read.begin), tracks->frameAt(read.end) + 1);
    const double lapse = std::max(possession::BallPath::velocityWindow, path.interval());
    std::vector<BallMotion> motion;
    for (const possession::BallSample& sample : path.samples()) {
        const Micros time = fromSeconds(sample.time);
        if (window.contains({window.period, time}))
            motion.push_back({time, sample.after.length(), possession::kinkOf(sample) / lapse});
    }
    return motion;
}

} // namespace rondo
