#include "detect/touch/classifiers.h"

#include "detect/touch/spell_features.h"
#include "detect/touch/touch_features.h"

#include <algorithm>

namespace rondo::possession {
namespace {

std::vector<ClassifiedSpell> classifyOnce(const Classifiers& classifiers, const TrackedPlay& play,
                                          const std::vector<const Candidate*>& touches) {
    const std::vector<Spell> spells = spellsOf(play, touches);
    const FeatureRows rows = spellFeatures(play, spells);
    const std::vector<float> gains = classifiers.gain.probabilities(rows.values);
    const std::vector<float> kicks = classifiers.kick.probabilities(rows.values);
    const std::vector<float> restarts = classifiers.restart.probabilities(rows.values);
    std::vector<ClassifiedSpell> classified;
    for (std::size_t index = 0; index < spells.size(); ++index) {
        ClassifiedSpell& spell = classified.emplace_back(ClassifiedSpell{spells[index]});
        std::copy_n(&gains[index * gainClasses], gainClasses, spell.gains.begin());
        std::copy_n(&kicks[index * kickClasses], kickClasses, spell.kicks.begin());
        spell.restart = restarts[index];
    }
    return classified;
}

void scoreCandidates(const BoostedTrees& trees, const FeatureRows& rows, std::vector<Candidate>& candidates) {
    const std::vector<float> scores = trees.margins(rows.values);
    for (std::size_t index = 0; index < candidates.size(); ++index)
        candidates[index].score = scores[index];
}

} // namespace

std::vector<Candidate> scoreTouches(const Classifiers& classifiers, const TrackedPlay& play) {
    std::vector<Candidate> candidates = proposeTouches(play);
    const FeatureRows rows = touchFeatures(play, candidates);
    scoreCandidates(classifiers.touch, rows, candidates);
    scoreCandidates(classifiers.context, contextFeatures(candidates, rows), candidates);
    return candidates;
}

std::vector<ClassifiedSpell> classifySpells(const Classifiers& classifiers, const TrackedPlay& play,
                                            const std::vector<Candidate>& candidates) {
    constexpr double surelyEmpty = 0.68; // the chance from which each of the three classifiers must find nothing
    std::vector<const Candidate*> kept;
    for (const ClassifiedSpell& spell : classifyOnce(classifiers, play, chooseTouches(candidates)))
        if (std::min({spell.chanceOf(Gain::None), spell.chanceOf(Kick::None), 1 - spell.restart}) < surelyEmpty)
            kept.insert(kept.end(), spell.touches.begin(), spell.touches.end());
    return classifyOnce(classifiers, play, kept);
}

} // namespace rondo::possession
