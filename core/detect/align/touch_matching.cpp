#include "detect/align/touch_matching.h"

namespace rondo {
namespace {

// Costs are negative log-odds against the best case: the named player's own kick or first touch, on time.
constexpr double unmatchedCost = 10;
/// Seconds. In hectic play an operator falls behind: the DFL lists touches 7 s late among others that are on time.
constexpr double farthestDelay = 10;

/// How far the source can be trusted; a first matching measures it for the second.
struct Trust {
    double timeSpread = 1;    ///< seconds
    double farShare = 0.03;   ///< of events whose time is anywhere within farthestDelay
    double wrongShare = 0.15; ///< of events that name another player
    double placeSpread = 6;   ///< metres
    double orderCost = 0.3;   ///< of each pair of events that swap places
};

struct Choice {
    const Touch* touch = nullptr;
    double cost = unmatchedCost;
};

/// One way to match the claims so far.
struct Path {
    Choice choice; ///< for the latest claim, with the cost of all
    std::size_t parent = 0;
};

bool fitsRole(const Touch& touch, const TouchClaim& claim) {
    return (touch.first && claim.role != TouchRole::Plays) || (touch.last && claim.role != TouchRole::Gains);
}

double delayCost(double seconds, const Trust& trust) {
    const double late = seconds / trust.timeSpread;
    const double usual = 4.5 * std::log1p(late * late / 8); // Student's t, whose peak is 0.39
    const double far = std::log(0.39 / trust.timeSpread * 2 * farthestDelay / trust.farShare);
    return std::min(usual, far + (std::abs(seconds) - farthestDelay / 2) / farthestDelay);
}

double touchCost(const Touch& touch, const TouchClaim& claim, const Trust& trust) {
    constexpr double teammates = 10;
    constexpr double opponentCost = 1.5;
    constexpr double elsewhere = 15; // metres
    double cost = delayCost(toSeconds(claim.time - touch.at.time), trust);
    if (contradicts(touch, claim))
        cost += std::log(teammates * (1 - trust.wrongShare) / trust.wrongShare) +
                (touch.player.team == claim.player.team ? 0 : opponentCost);
    cost -= 0.6 * std::log(std::max(touch.confidence, 0.002));
    if (!fitsRole(touch, claim)) {
        const double speedGain = claim.role == TouchRole::Gains ? 0 : touch.speedAfter - touch.speedBefore;
        cost += 2.5 - (speedGain > 0 ? std::min(1.0, speedGain / 6) : 0);
    }
    if (claim.place.known() && touch.place.known())
        cost += std::min(elsewhere, distance(claim.place, touch.place)) / trust.placeSpread;
    return cost;
}

std::vector<Choice> choicesFor(const TouchClaim& claim, const std::vector<Touch>& touches, const Trust& trust) {
    constexpr std::size_t mostChoices = 12;
    const Micros reach = fromSeconds(farthestDelay);
    std::vector<Choice> choices;
    auto touch = std::ranges::lower_bound(touches, claim.time - reach, {}, [](const Touch& t) { return t.at.time; });
    for (; touch != touches.end() && touch->at.time <= claim.time + reach; ++touch)
        if (const double cost = touchCost(*touch, claim, trust); cost < unmatchedCost)
            choices.push_back({&*touch, cost});
    std::ranges::stable_sort(choices, {}, &Choice::cost);
    choices.resize(std::min(choices.size(), mostChoices));
    choices.emplace_back();
    return choices;
}

/// What it costs that `later` takes `touch` when the earlier claim took `taken`.
double pairCost(const TouchClaim& earlier, const Touch& taken, const TouchClaim& later, const Touch& touch,
                const Trust& trust) {
    constexpr Micros oneTouch = oneSecond / 2;
    const bool isSameTouch = touch.player == taken.player && std::abs(touch.at.time - taken.at.time) < oneTouch;
    if (isSameTouch)
        return earlier.role == later.role ? unmatchedCost : 0;
    return touch.at < taken.at ? trust.orderCost : 0;
}

/// A beam search, as a source's order may itself be wrong here and there.
std::vector<const Touch*> cheapestMatching(const std::vector<TouchClaim>& claims, const std::vector<Touch>& touches,
                                           const Trust& trust, const Progress& progress) {
    constexpr std::size_t beamWidth = 200;
    constexpr std::size_t memory = 8;
    std::vector<std::vector<Path>> layers{{Path{{nullptr, 0}}}};
    for (std::size_t at = 0; at < claims.size(); ++at) {
        progress.checkpoint();
        const std::vector<Choice> choices = choicesFor(claims[at], touches, trust);
        std::vector<Path> paths;
        std::set<std::array<const Touch*, memory>> pastsTried;
        for (std::size_t parent = 0; parent < layers[at].size(); ++parent) {
            std::array<const Touch*, memory> past{};
            for (std::size_t back = 0, index = parent; back < std::min(memory, at); ++back) {
                past[back] = layers[at - back][index].choice.touch;
                index = layers[at - back][index].parent;
            }
            if (!pastsTried.insert(past).second)
                continue; // a cheaper path has the same recent past
            for (Choice choice : choices) {
                choice.cost += layers[at][parent].choice.cost;
                for (std::size_t back = 0; back < memory && choice.touch; ++back)
                    if (past[back])
                        choice.cost += pairCost(claims[at - back - 1], *past[back], claims[at], *choice.touch, trust);
                paths.push_back({choice, parent});
            }
        }
        const auto costOf = [](const Path& path) { return path.choice.cost; };
        const double hopeless = costOf(std::ranges::min(paths, {}, costOf)) + unmatchedCost;
        std::erase_if(paths, [&](const Path& path) { return costOf(path) > hopeless; });
        std::ranges::stable_sort(paths, {}, costOf);
        layers.emplace_back(paths.begin(), paths.begin() + std::ptrdiff_t(std::min(paths.size(), beamWidth)));
    }
    std::vector<const Touch*> matched(claims.size());
    for (std::size_t at = claims.size(), index = 0; at > 0; --at) {
        matched[at - 1] = layers[at][index].choice.touch;
        index = layers[at][index].parent;
    }
    return matched;
}

double medianOf(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Whether quick touches are listed in their true order, which jittered times alone would often swap.
bool keepsOrder(const std::vector<std::size_t>& clear, const std::vector<const Touch*>& matched, double timeSpread) {
    int quickPairs = 0;
    int swaps = 0;
    for (std::size_t i = 1; i < clear.size(); ++i) {
        const double gap = toSeconds(matched[clear[i]]->at.time - matched[clear[i - 1]]->at.time);
        quickPairs += gap != 0 && gap < 2 * timeSpread;
        swaps += gap < 0;
    }
    return 10 * (swaps + 2) < quickPairs;
}

/// Measures the source on the clear matches, and takes the drift of its clock out of `claims`.
Trust learnSource(std::vector<TouchClaim>& claims, const std::vector<const Touch*>& matched) {
    constexpr std::size_t fewestClear = 10;
    constexpr std::ptrdiff_t driftReach = 40; // events to each side
    constexpr double driftNoise = 0.25;       // seconds
    std::vector<std::size_t> clear;
    std::vector<double> delays;
    std::vector<double> misses; // metres
    double wrong = 0;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        wrong += matched[i] && contradicts(*matched[i], claims[i]);
        if (matched[i] && fitsRole(*matched[i], claims[i]) && !contradicts(*matched[i], claims[i])) {
            clear.push_back(i);
            if (claims[i].place.known() && matched[i]->place.known())
                misses.push_back(distance(claims[i].place, matched[i]->place));
            delays.push_back(toSeconds(claims[i].time - matched[i]->at.time));
        }
    }
    if (clear.size() < fewestClear)
        return {};
    const double overall = medianOf(delays);
    std::vector<double> errors;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const std::ptrdiff_t near = std::ranges::lower_bound(clear, i) - clear.begin();
        const double drift = medianOf({delays.begin() + std::max<std::ptrdiff_t>(0, near - driftReach),
                                       delays.begin() + std::min(std::ssize(delays), near + driftReach)}) -
                             overall;
        claims[i].time -= fromSeconds(overall + drift - std::clamp(drift, -driftNoise, driftNoise));
        if (std::ranges::binary_search(clear, i))
            errors.push_back(std::abs(toSeconds(claims[i].time - matched[i]->at.time)));
    }
    const auto count = double(clear.size());
    const double spread = std::clamp(1.4 * medianOf(errors), 0.25, 2.5);
    const auto far = double(std::ranges::count_if(errors, [&](double error) { return error > 1 + 3 * spread; }));
    return {.timeSpread = spread,
            .farShare = std::max(0.002, far / count),
            .wrongShare = std::clamp(wrong / (wrong + count), 0.03, 0.3),
            .placeSpread = misses.size() < fewestClear ? Trust().placeSpread : std::max(3.0, medianOf(misses)),
            .orderCost = keepsOrder(clear, matched, spread) ? 3 : Trust().orderCost};
}

} // namespace

bool contradicts(const Touch& touch, const TouchClaim& claim) {
    const auto differ = [](const auto& a, const auto& b, const auto& unknown) {
        return a != b && a != unknown && b != unknown;
    };
    return differ(touch.player.team, claim.player.team, Team::None) ||
           differ(touch.player.number, claim.player.number, QString());
}

std::optional<Micros> clockOffset(const std::vector<TouchClaim>& claims, const std::vector<Touch>& touches) {
    constexpr Micros bin = oneSecond / 10;
    constexpr std::ptrdiff_t half = 2 * 3600 * 10; // bins to each side: a clock may run on from the first half
    constexpr std::ptrdiff_t blur = 15;
    constexpr std::ptrdiff_t usual = 300;
    std::vector<float> votes(2 * half + 1);
    for (const Touch& touch : touches) {
        if (!touch.first && !touch.last)
            continue;
        for (const TouchClaim& claim : claims) {
            const std::ptrdiff_t apart = (claim.time - touch.at.time) / bin;
            if (std::abs(apart) < half - blur && fitsRole(touch, claim) && !contradicts(touch, claim))
                votes[std::size_t(half + apart)] += claim.player.number.isEmpty() ? 0.2F : 1.F;
        }
    }
    std::vector<float> scores(votes.size());
    for (std::ptrdiff_t i = blur; i < std::ssize(votes) - blur; ++i) {
        const float vote = votes[std::size_t(i)] * (std::abs(i - half) <= usual ? 1.F : 0.7F);
        for (std::ptrdiff_t step = -blur; step <= blur && vote > 0; ++step)
            scores[std::size_t(i + step)] += vote * (1 - float(std::abs(step)) / blur);
    }
    const auto peak = std::ranges::max_element(scores);
    const float height = *peak;
    const std::ptrdiff_t at = peak - scores.begin();
    std::fill(peak - std::min(at, 3 * blur), peak + std::min(scores.end() - peak, 3 * blur), 0.F);
    const bool standsOut = height > 1.25F * std::ranges::max(scores);
    return standsOut ? std::optional<Micros>((at - half) * bin) : std::nullopt;
}

std::vector<const Touch*> matchTouches(std::vector<TouchClaim> claims, const std::vector<Touch>& touches, Micros offset,
                                       const Progress& progress) {
    for (TouchClaim& claim : claims)
        claim.time -= offset;
    const Trust trust = learnSource(claims, cheapestMatching(claims, touches, {}, progress));
    return cheapestMatching(claims, touches, trust, progress);
}

} // namespace rondo
