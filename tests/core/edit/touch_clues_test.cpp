#include "base/random.h"
#include "edit/meant_touch.h"
#include "edit/touch_clues.h"
#include "match/complete_events.h"
#include "match/names.h"
#include "simulate/simulate.h"
#include "tests/support/test.h"

#include <map>
#include <numeric>

using namespace rondo;

namespace {

/// A touch that a key may mean.
struct ClueOption {
    TouchClues clues{};
    double timing = 0;
    bool right = false;
};

using CluePress = std::vector<ClueOption>;

/// Returns presses 0.15 to 0.6 s late for the events of twelve short matches that no other test uses, by their keys'
/// weights: those of a pass, a reception or a recovery.
std::map<EventType, std::vector<CluePress>> simulatedPresses() {
    std::map<EventType, std::vector<CluePress>> presses;
    Random random(1);
    SimulationSettings settings;
    settings.periods = 1;
    settings.periodLength = 15 * 60 * oneSecond;
    settings.stoppages = 0.3;
    for (settings.seed = 600; settings.seed < 612; ++settings.seed) {
        settings.noise = random.uniform(0.5, 1.5);
        settings.height = random.chance(0.5);
        const Match match = simulateMatch(settings);
        const std::vector<Touch> touches = findTouches(match, match.periods[0].span);
        for (const Event& event : match.events) {
            const EventType key = canRestartPlay(event.type) ? EventType::Pass : event.type;
            if (key != EventType::Pass && key != EventType::Reception && key != EventType::Recovery)
                continue;
            const KeyPress press{event.type, event.at + fromSeconds(random.uniform(0.15, 0.6)), 1};
            CluePress options;
            for (const Touch& touch : touches)
                if (const Micros late = press.at.time - touch.at.time; std::abs(late) < press.reach())
                    options.push_back(
                        {cluesOf(*match.tracks(1), touches, touch, event.type), press.timingOf(toSeconds(late)),
                         touch.player == event.playerKey() && std::abs(touch.at.time - event.at.time) < oneSecond / 4});
            if (std::ranges::any_of(options, &ClueOption::right))
                presses[key].push_back(std::move(options));
        }
    }
    return presses;
}

/// The mean log loss of a conditional logit, and its slope along each weight.
struct ClueLoss {
    double value = 0;
    TouchClues slopes{};
};

ClueLoss clueLoss(const std::vector<CluePress>& presses, const TouchClues& weights) {
    ClueLoss loss;
    std::vector<double> odds;
    for (const CluePress& options : presses) {
        odds.clear();
        double right = 0;
        for (const ClueOption& option : options) {
            odds.push_back(option.timing *
                           std::exp(std::inner_product(weights.begin(), weights.end(), option.clues.begin(), 0.0)));
            right += option.right ? odds.back() : 0;
        }
        const double all = std::accumulate(odds.begin(), odds.end(), 0.0);
        loss.value -= std::log(right / all) / double(presses.size());
        for (std::size_t index = 0; index < options.size(); ++index) {
            const double excess = odds[index] / all - (options[index].right ? odds[index] / right : 0);
            for (std::size_t clue = 0; clue < weights.size(); ++clue)
                loss.slopes[clue] += excess * options[index].clues[clue] / double(presses.size());
        }
    }
    return loss;
}

/// Descends with momentum, under a normal prior with a deviation of 1 on each weight.
TouchClues fittedClueWeights(const std::vector<CluePress>& presses) {
    TouchClues weights{};
    TouchClues steps{};
    for (int round = 0; round < 400; ++round) {
        const ClueLoss loss = clueLoss(presses, weights);
        for (std::size_t clue = 0; clue < weights.size(); ++clue) {
            steps[clue] = 0.95 * steps[clue] - 0.5 * (loss.slopes[clue] + weights[clue] / double(presses.size()));
            weights[clue] += steps[clue];
        }
    }
    return weights;
}

} // namespace

class TouchCluesTest : public QObject {
    Q_OBJECT
private slots:
    /// Prints the weights for touch_clues.cpp.
    void theWeightsAreAsGoodAsAFreshFit() {
        double excess = 0;
        for (const auto& [key, presses] : simulatedPresses()) {
            const TouchClues fitted = fittedClueWeights(presses);
            QStringList numbers;
            for (const double weight : fitted)
                numbers.append(QString::number(weight, 'f', 2));
            const double fresh = clueLoss(presses, fitted).value;
            const double inUse = clueLoss(presses, clueWeights(key)).value;
            qInfo("%s, %zu presses, loss %.3f against %.3f in use: {%s}", qPrintable(keyOf(key)), presses.size(), fresh,
                  inUse, qPrintable(numbers.join(", ")));
            excess = std::max(excess, inUse - fresh);
        }
        VERIFY_NEAR(excess, 0, 0.03);
    }
};

RONDO_TEST(TouchCluesTest)
#include "touch_clues_test.moc"
