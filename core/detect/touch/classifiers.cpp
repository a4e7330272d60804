#include "detect/touch/classifiers.h"

#include "detect/touch/dead_ball.h"
#include "detect/touch/live_play.h"
#include "detect/touch/shots.h"
#include "detect/touch/spell_features.h"
#include "detect/touch/touch_features.h"
#include "learn/calibration.h"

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

/// Whether both classifiers find that `spell` holds nothing. They need be less sure where its touches are doubtful, as
/// are those of a third player who is near a duel.
bool isEmptySpell(const ClassifiedSpell& spell) {
    constexpr double sureTouch = 1; // log-odds
    return std::min(spell.chanceOf(Gain::None), spell.chanceOf(Kick::None)) >=
           (spell.bestScore() < sureTouch ? 0.4 : 0.68);
}

/// Gives `spell` a chance of a shot between its own and `chance`, and shares out the rest as before.
void weighInShot(ClassifiedSpell& spell, double chance) {
    // The spell's trees see less of a shot, but they alone have learned from real play and from a club's labels.
    constexpr double spellsSay = 0.3;
    constexpr double leastDoubt = 0.03;
    double& shot = spell.kicks[std::size_t(Kick::Shot)];
    // Whether there was a kick at all is in `chance` already.
    const double ofKicks = std::clamp(shot / (1 - spell.chanceOf(Kick::None) + 1e-6), leastDoubt, 1 - leastDoubt);
    const double joint = sigmoid(std::lerp(logit(std::min(chance, 0.999)), logit(ofKicks), spellsSay));
    spell.kicks[std::size_t(Kick::Pass)] += std::max(0.0, shot - joint);
    const double others = spell.chanceOf(Kick::None) + spell.chanceOf(Kick::Pass) + spell.chanceOf(Kick::Clearance);
    for (double& kick : spell.kicks)
        kick *= (1 - joint) / (others + 1e-9);
    shot = joint;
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
    constexpr double likelyShot = 0.4; // the chance from which a shot counts as a touch, however doubtful that seemed
    const DecodedPlay decoded(play, candidates, stoppages);
    const std::vector<Shot> shots = findShots(classifiers.shot, decoded);
    std::vector<const Candidate*> likely;
    for (const Shot& shot : shots)
        if (shot.chance > likelyShot)
            likely.push_back(shot.touch);
    const std::vector<ClassifiedSpell> all =
        classifyChanged(classifiers, play, liveSpells(play, withShots(decoded.touches, likely), stoppages, likely), {});
    std::vector<const Candidate*> kept;
    for (const ClassifiedSpell& spell : all)
        if (!isEmptySpell(spell) || std::ranges::find(likely, &spell.last()) != likely.end())
            kept.insert(kept.end(), spell.touches.begin(), spell.touches.end());
    std::vector<ClassifiedSpell> spells =
        classifyChanged(classifiers, play, liveSpells(play, kept, stoppages, likely), all);
    for (ClassifiedSpell& spell : spells)
        if (isInShootingRange(play, spell.last()))
            weighInShot(spell, shotChanceOf(spell.last(), shots));
    return spells;
}

} // namespace rondo::possession
