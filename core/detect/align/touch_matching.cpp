#include "detect/align/touch_matching.h"

#include "base/statistics.h"

namespace rondo {
namespace {

// Costs are negative log-odds against the best case: the named player's own kick or first touch, on time.
constexpr double unmatchedCost = 10;
/// Seconds. In hectic play an operator falls behind: the DFL lists touches 7 s late among others that are on time.
constexpr double farthestDelay = 10;

/// How far the source can be trusted; a first matching measures it for the second.
struct SourceErrors {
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

/// One way to match the reports so far.
struct Path {
    Choice choice; ///< for the latest report, with the cost of all
    std::size_t parent = 0;
};

bool fitsRole(const Touch& touch, const ReportedTouch& report) {
    return (touch.first && report.role != TouchRole::Plays) || (touch.last && report.role != TouchRole::Gains);
}

double delayCost(double seconds, const SourceErrors& source) {
    // Most delays follow Student's t, and the rest lie anywhere within farthestDelay.
    constexpr double freedom = 8;
    constexpr double peakDensity = 0.39;
    const double late = seconds / source.timeSpread;
    const double usual = (freedom + 1) / 2 * std::log1p(late * late / freedom);
    const double far = std::log(peakDensity / source.timeSpread * 2 * farthestDelay / source.farShare);
    return std::min(usual, far + (std::abs(seconds) - farthestDelay / 2) / farthestDelay);
}

double touchCost(const Touch& touch, const ReportedTouch& report, const SourceErrors& source) {
    constexpr double teammates = 10;
    constexpr double opponentCost = 1.5;
    constexpr double elsewhere = 15;         // metres: a place further off is simply wrong, and costs no more
    constexpr double confidenceWeight = 0.6; // under 1, since the report is itself evidence of a touch
    constexpr double leastConfidence = 0.002;
    constexpr double wrongRoleCost = 2.5;
    constexpr double clearKick = 6; // m/s gained, from which a touch looks like a kick whatever its role
    double cost = delayCost(toSeconds(report.time - touch.at.time), source);
    if (contradicts(touch, report))
        cost += std::log(teammates * (1 - source.wrongShare) / source.wrongShare) +
                (touch.player.team == report.player.team ? 0 : opponentCost);
    cost -= confidenceWeight * std::log(std::max(touch.confidence, leastConfidence));
    if (!fitsRole(touch, report)) {
        const double speedGain = report.role == TouchRole::Gains ? 0 : touch.speedAfter - touch.speedBefore;
        cost += wrongRoleCost - (speedGain > 0 ? std::min(1.0, speedGain / clearKick) : 0);
    }
    if (report.place.known() && touch.place.known())
        cost += std::min(elsewhere, distance(report.place, touch.place)) / source.placeSpread;
    return cost;
}

std::vector<Choice> choicesFor(const ReportedTouch& report, const std::vector<Touch>& touches,
                               const SourceErrors& source) {
    constexpr std::size_t mostChoices = 12;
    const Micros reach = fromSeconds(farthestDelay);
    std::vector<Choice> choices;
    auto touch = std::ranges::lower_bound(touches, report.time - reach, {}, [](const Touch& t) { return t.at.time; });
    for (; touch != touches.end() && touch->at.time <= report.time + reach; ++touch)
        if (const double cost = touchCost(*touch, report, source); cost < unmatchedCost)
            choices.push_back({&*touch, cost});
    std::ranges::stable_sort(choices, {}, &Choice::cost);
    choices.resize(std::min(choices.size(), mostChoices));
    choices.emplace_back();
    return choices;
}

/// What it costs that `later` takes `touch` when the earlier report took `taken`.
double pairCost(const ReportedTouch& earlier, const Touch& taken, const ReportedTouch& later, const Touch& touch,
                const SourceErrors& source) {
    constexpr Micros oneTouch = oneSecond / 2;
    const bool isSameTouch = touch.player == taken.player && std::abs(touch.at.time - taken.at.time) < oneTouch;
    if (isSameTouch)
        return earlier.role == later.role ? unmatchedCost : 0;
    return touch.at < taken.at ? source.orderCost : 0;
}

/// A beam search, as a source's order may itself be wrong here and there.
std::vector<const Touch*> cheapestMatching(const std::vector<ReportedTouch>& reports, const std::vector<Touch>& touches,
                                           const SourceErrors& source, const Progress& progress) {
    constexpr std::size_t beamWidth = 200;
    constexpr std::size_t memory = 8; // earlier reports against which each is checked for order and for a shared touch
    std::vector<std::vector<Path>> layers{{Path{{nullptr, 0}}}};
    for (std::size_t at = 0; at < reports.size(); ++at) {
        progress.checkpoint();
        const std::vector<Choice> choices = choicesFor(reports[at], touches, source);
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
                        choice.cost +=
                            pairCost(reports[at - back - 1], *past[back], reports[at], *choice.touch, source);
                paths.push_back({choice, parent});
            }
        }
        const auto costOf = [](const Path& path) { return path.choice.cost; };
        const double hopeless = costOf(std::ranges::min(paths, {}, costOf)) + unmatchedCost;
        std::erase_if(paths, [&](const Path& path) { return costOf(path) > hopeless; });
        std::ranges::stable_sort(paths, {}, costOf);
        layers.emplace_back(paths.begin(), paths.begin() + std::ptrdiff_t(std::min(paths.size(), beamWidth)));
    }
    std::vector<const Touch*> matched(reports.size());
    for (std::size_t at = reports.size(), index = 0; at > 0; --at) {
        matched[at - 1] = layers[at][index].choice.touch;
        index = layers[at][index].parent;
    }
    return matched;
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
    // Under a tenth may be swapped. Two swaps are added, so that a handful of pairs proves nothing.
    return 10 * (swaps + 2) < quickPairs;
}

/// Measures the source on the clear matches, and takes the drift of its clock out of `reports`.
SourceErrors measureSource(std::vector<ReportedTouch>& reports, const std::vector<const Touch*>& matched) {
    constexpr std::size_t fewestClear = 10;
    constexpr std::ptrdiff_t driftReach = 40; // events to each side
    constexpr double driftNoise = 0.25;       // seconds
    std::vector<std::size_t> clear;
    std::vector<double> delays;
    std::vector<double> misses; // metres
    double wrong = 0;
    for (std::size_t i = 0; i < reports.size(); ++i) {
        wrong += matched[i] && contradicts(*matched[i], reports[i]);
        if (matched[i] && fitsRole(*matched[i], reports[i]) && !contradicts(*matched[i], reports[i])) {
            clear.push_back(i);
            if (reports[i].place.known() && matched[i]->place.known())
                misses.push_back(distance(reports[i].place, matched[i]->place));
            delays.push_back(toSeconds(reports[i].time - matched[i]->at.time));
        }
    }
    if (clear.size() < fewestClear)
        return {};
    const double overall = median(delays);
    std::vector<double> errors;
    for (std::size_t i = 0; i < reports.size(); ++i) {
        const std::ptrdiff_t near = std::ranges::lower_bound(clear, i) - clear.begin();
        const std::vector<double> nearby(delays.begin() + std::max<std::ptrdiff_t>(0, near - driftReach),
                                         delays.begin() + std::min(std::ssize(delays), near + driftReach));
        const double drift = median(nearby) - overall;
        reports[i].time -= fromSeconds(overall + drift - std::clamp(drift, -driftNoise, driftNoise));
        if (std::ranges::binary_search(clear, i))
            errors.push_back(std::abs(toSeconds(reports[i].time - matched[i]->at.time)));
    }
    const auto count = double(clear.size());
    // The bounds keep a short or lucky sample from making the second matching too strict or too lax.
    constexpr double spreadPerMedianError = 1.4; // for Student's t in delayCost()
    const double spread = std::clamp(spreadPerMedianError * median(errors), 0.25, 2.5);
    const auto far = double(std::ranges::count_if(errors, [&](double error) { return error > 1 + 3 * spread; }));
    return {.timeSpread = spread,
            .farShare = std::max(0.002, far / count),
            .wrongShare = std::clamp(wrong / (wrong + count), 0.03, 0.3),
            .placeSpread = misses.size() < fewestClear ? SourceErrors().placeSpread : std::max(3.0, median(misses)),
            .orderCost = keepsOrder(clear, matched, spread) ? 3 : SourceErrors().orderCost};
}

} // namespace

bool contradicts(const Touch& touch, const ReportedTouch& report) {
    const auto differ = [](const auto& a, const auto& b, const auto& unknown) {
        return a != b && a != unknown && b != unknown;
    };
    return differ(touch.player.team, report.player.team, Team::None) ||
           differ(touch.player.number, report.player.number, QString());
}

std::optional<Micros> clockOffset(const std::vector<ReportedTouch>& reports, const std::vector<Touch>& touches) {
    constexpr Micros bin = oneSecond / 10;
    constexpr std::ptrdiff_t half = 2 * 3600 * 10; // bins to each side: a clock may run on from the first half
    constexpr std::ptrdiff_t blur = 15;   // bins to each side over which a vote is spread, as reported times jitter
    constexpr std::ptrdiff_t usual = 300; // bins: most clocks are off by less than 30 s
    constexpr float unusualWeight = 0.7F; // of votes for a larger offset
    constexpr float unnamedWeight = 0.2F; // of a report without a player, which fits many touches by chance
    constexpr float clearLead = 1.25F;    // of the best offset's score over that of any other peak
    constexpr float leastShare = 0.1F;    // of the possible votes; chance peaks of short periods stay below it
    std::vector<float> votes(2 * half + 1);
    for (const Touch& touch : touches) {
        if (!touch.first && !touch.last)
            continue;
        for (const ReportedTouch& report : reports) {
            const std::ptrdiff_t apart = (report.time - touch.at.time) / bin;
            if (std::abs(apart) < half - blur && fitsRole(touch, report) && !contradicts(touch, report))
                votes[std::size_t(half + apart)] += report.player.number.isEmpty() ? unnamedWeight : 1.F;
        }
    }
    std::vector<float> scores(votes.size());
    for (std::ptrdiff_t i = blur; i < std::ssize(votes) - blur; ++i) {
        const float vote = votes[std::size_t(i)] * (std::abs(i - half) <= usual ? 1.F : unusualWeight);
        for (std::ptrdiff_t step = -blur; step <= blur && vote > 0; ++step)
            scores[std::size_t(i + step)] += vote * (1 - float(std::abs(step)) / blur);
    }
    const auto peak = std::ranges::max_element(scores);
    const float height = *peak;
    const std::ptrdiff_t at = peak - scores.begin();
    std::fill(peak - std::min(at, 3 * blur), peak + std::min(scores.end() - peak, 3 * blur), 0.F);
    const auto named =
        std::ranges::count_if(reports, [](const ReportedTouch& report) { return !report.player.number.isEmpty(); });
    const auto seen = std::ranges::count_if(touches, [](const Touch& touch) { return touch.first || touch.last; });
    const bool standsOut =
        height > clearLead * std::ranges::max(scores) && height > leastShare * float(std::min(named, seen));
    return standsOut ? std::optional<Micros>((at - half) * bin) : std::nullopt;
}

std::vector<const Touch*> matchTouches(std::vector<ReportedTouch> reports, const std::vector<Touch>& touches,
                                       Micros offset, const Progress& progress) {
    for (ReportedTouch& report : reports)
        report.time -= offset;
    const SourceErrors source = measureSource(reports, cheapestMatching(reports, touches, {}, progress));
    return cheapestMatching(reports, touches, source, progress);
}

} // namespace rondo
