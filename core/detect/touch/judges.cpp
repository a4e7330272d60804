#include "detect/touch/judges.h"

#include "detect/touch/spell_features.h"
#include "detect/touch/touch_features.h"

#include <algorithm>

namespace rondo::possession {
namespace {

std::vector<JudgedSpell> judgeOnce(const Judges& judges, const Scene& scene,
                                   const std::vector<const Candidate*>& touches) {
    const std::vector<Spell> spells = spellsOf(scene, touches);
    const FeatureRows rows = spellFeatures(scene, spells);
    const std::vector<float> gains = judges.gain.probabilities(rows.values);
    const std::vector<float> kicks = judges.kick.probabilities(rows.values);
    const std::vector<float> restarts = judges.restart.probabilities(rows.values);
    std::vector<JudgedSpell> judged;
    for (std::size_t index = 0; index < spells.size(); ++index) {
        JudgedSpell& spell = judged.emplace_back(JudgedSpell{spells[index]});
        std::copy_n(&gains[index * gainClasses], gainClasses, spell.gains.begin());
        std::copy_n(&kicks[index * kickClasses], kickClasses, spell.kicks.begin());
        spell.restart = restarts[index];
    }
    return judged;
}

void scoreCandidates(const BoostedTrees& trees, const FeatureRows& rows, std::vector<Candidate>& candidates) {
    const std::vector<float> scores = trees.margins(rows.values);
    for (std::size_t index = 0; index < candidates.size(); ++index)
        candidates[index].score = scores[index];
}

} // namespace

std::vector<Candidate> judgeTouches(const Judges& judges, const Scene& scene) {
    std::vector<Candidate> candidates = proposeTouches(scene);
    const FeatureRows rows = touchFeatures(scene, candidates);
    scoreCandidates(judges.touch, rows, candidates);
    scoreCandidates(judges.context, contextFeatures(candidates, rows), candidates);
    return candidates;
}

std::vector<JudgedSpell> judgeSpells(const Judges& judges, const Scene& scene,
                                     const std::vector<Candidate>& candidates) {
    constexpr double surelyEmpty = 0.68;
    std::vector<const Candidate*> kept;
    for (const JudgedSpell& spell : judgeOnce(judges, scene, chooseTouches(candidates)))
        if (std::min({spell.chanceOf(Gain::None), spell.chanceOf(Kick::None), 1 - spell.restart}) < surelyEmpty)
            kept.insert(kept.end(), spell.touches.begin(), spell.touches.end());
    return judgeOnce(judges, scene, kept);
}

} // namespace rondo::possession
