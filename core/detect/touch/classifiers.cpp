#include "detect/touch/classifiers.h"

#include "detect/touch/dead_ball.h"
#include "detect/touch/live_play.h"
#include "detect/touch/spell_features.h"
#include "detect/touch/touch_features.h"

#include <algorithm>

namespace rondo::possession {
namespace {

/// Whether `spells[index]` and the spells beside it are as `earlier[at]` and those beside it were.
bool isUnchanged(const std::vector<Spell>& spells, std::size_t index, const std::vector<ClassifiedSpell>& earlier,
                 std::size_t at) {
    if (index == 0 || at == 0 || index + 1 >= spells.size() || at + 1 >= earlier.size())
        return false;
    return std::ranges::equal(std::span(spells).subspan(index - 1, 3), std::span(earlier).subspan(at - 1, 3), {},
                              &Spell::touches, &Spell::touches);
}

/// Classifies `spells`, but for those whose neighbourhood is the same as in `earlier`.
std::vector<ClassifiedSpell> classifyChanged(const Classifiers& classifiers, const TrackedPlay& play,
                                             const std::vector<Spell>& spells,
                                             const std::vector<ClassifiedSpell>& earlier) {
    std::vector<ClassifiedSpell> classified;
    std::vector<std::size_t> changed;
    std::size_t at = 0;
    for (std::size_t index = 0; index < spells.size(); ++index) {
        while (at < earlier.size() && earlier[at].first().time < spells[index].first().time)
            ++at;
        const bool unchanged = isUnchanged(spells, index, earlier, at);
        classified.push_back(unchanged ? earlier[at] : ClassifiedSpell{spells[index]});
        if (!unchanged)
            changed.push_back(index);
    }
    const FeatureRows rows = spellFeatures(play, spells, changed);
    const std::vector<float> gains = classifiers.gain.probabilities(rows.values);
    const std::vector<float> kicks = classifiers.kick.probabilities(rows.values);
    for (std::size_t row = 0; row < changed.size(); ++row) {
        std::copy_n(&gains[row * gainClasses], gainClasses, classified[changed[row]].gains.begin());
        std::copy_n(&kicks[row * kickClasses], kickClasses, classified[changed[row]].kicks.begin());
    }
    return classified;
}

/// Scores the candidates that the first scoring left any chance a second time. `rows` has a row for each candidate.
void rescoreCandidates(const BoostedTrees& trees, const FeatureRows& rows, std::vector<Candidate>& candidates) {
    constexpr double hopeless = -5.5; // log-odds
    std::vector<Candidate*> hopeful;
    std::vector<float> values;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (candidates[index].score > hopeless) {
            hopeful.push_back(&candidates[index]);
            values.insert(values.end(), rows.row(index).begin(), rows.row(index).end());
        }
    }
    const std::vector<float> scores = trees.margins(values);
    for (std::size_t index = 0; index < hopeful.size(); ++index)
        hopeful[index]->score = scores[index];
}

} // namespace

std::vector<Candidate> scoreTouches(const Classifiers& classifiers, const TrackedPlay& play) {
    std::vector<Candidate> candidates = proposeTouches(play);
    const FeatureRows rows = touchFeatures(play, candidates);
    const std::vector<float> scores = classifiers.touch.margins(rows.values);
    for (std::size_t index = 0; index < candidates.size(); ++index)
        candidates[index].score = scores[index];
    rescoreCandidates(classifiers.context, contextFeatures(candidates, rows), candidates);
    return candidates;
}

std::vector<Stoppage> decodeStoppages(const Classifiers& classifiers, const TrackedPlay& play,
                                      const std::vector<Candidate>& candidates) {
    StoppageEvidence evidence;
    evidence.seconds = secondsOf(play);
    evidence.deadScores = classifiers.dead.margins(deadBallFeatures(play, evidence.seconds, candidates).values);
    evidence.spells = spellsOf(play, chooseTouches(candidates));
    evidence.restartScores = classifiers.restart.margins(spellFeatures(play, evidence.spells).values);
    return findStoppages(play, candidates, evidence);
}

std::vector<ClassifiedSpell> classifySpells(const Classifiers& classifiers, const TrackedPlay& play,
                                            const std::vector<Candidate>& candidates,
                                            const std::vector<Stoppage>& stoppages) {
    constexpr double surelyEmpty = 0.68; // the chance from which both classifiers must find nothing
    std::vector<const Candidate*> kept;
    const std::vector<ClassifiedSpell> all =
        classifyChanged(classifiers, play, liveSpells(play, chooseTouches(candidates), stoppages), {});
    for (const ClassifiedSpell& spell : all)
        if (std::min(spell.chanceOf(Gain::None), spell.chanceOf(Kick::None)) < surelyEmpty)
            kept.insert(kept.end(), spell.touches.begin(), spell.touches.end());
    return classifyChanged(classifiers, play, liveSpells(play, kept, stoppages), all);
}

} // namespace rondo::possession
