// Packs the terms that the figures' rules state into a TeamTerms.

#include "analysis/figures/match_terms.h"

#include <QHash>

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace rondo {
namespace {

using Step = TeamTerms::Step;

class TermRecorder final : public Terms {
public:
    TermRecorder(const MatchFacts& matchFacts, Team side)
        : Terms(matchFacts, side), ownCases_(match().events.size() + match().moments.size(), none) {
        cases_.reserve(2 * (events.size() + moments.size()));
        otherCases_.reserve(512);
        terms_.reserve(8 * (events.size() + moments.size()));
    }

    void record(std::size_t figure, const FigureRow& rule) {
        figure_ = std::uint16_t(figure);
        step_ = rule.aggregation == Aggregation::Highest ? Step::Raise : Step::Add;
        isOfWholePlay_ = rule.needs.testFlag(Need::Possession);
        rule.stateTerms(*this);
    }

    void recordWhoTookPart() {
        figure_ = std::uint16_t(figureTable().size());
        step_ = Step::Add;
        isOfWholePlay_ = false;
        for (const auto& [player, stretches] : facts.timeOnPitch())
            if (player.team == team)
                for (const Stretch& stretch : stretches)
                    add(When::inPeriod(stretch.period), Whom::playerAlone(player.number), {0});
        for (const Event* event : events)
            add(counts(placeOf(*event)) ? When::inPeriod(event->at.period) : passes(*event),
                Whom::playerAlone(event->player), {0});
    }

    void add(When when, Whom whom, Amount amount) override { note(when, whom, step_, amount); }
    void doubt(When when, Whom whom) override { note(when, whom, Step::Doubt, {0}); }
    void show(When /*when*/, Whom /*whom*/, const Event& /*event*/, bool /*isSubstitute*/) override {}
    bool showsEvents() const override { return false; }

    TeamTerms packed() const;

private:
    static constexpr std::uint32_t none = ~0U;

    struct Case {
        When when;
        Whom::Kind whom;
        std::uint16_t player;
        std::uint32_t lastTerm = none;
    };

    struct Term {
        Amount amount;
        std::uint32_t previous; ///< of its case
        std::uint16_t figure;
        Step step;
    };

    struct OpenGroup {
        TeamTerms::Group group;
        std::size_t firstPart;
    };

    /// Where a case belongs, and where its numbers begin.
    struct Placed {
        std::uint32_t group;
        std::uint32_t firstNumber;
    };

    struct Grouping {
        std::vector<OpenGroup> groups;
        std::vector<TeamTerms::Part> parts;
        std::vector<double> numbers;
        std::vector<Placed> cases;
    };

    std::uint16_t placeOfPlayer(QStringView number) {
        if (number.isEmpty())
            return 0;
        std::uint16_t& place = places_[{number.utf16(), std::size_t(number.size())}];
        if (place == 0) {
            place = std::uint16_t(players_.size());
            players_.push_back(number.toString());
        }
        return place;
    }

    Case& caseOf(When when, Whom whom) {
        const auto make = [&](std::uint32_t& index, std::uint16_t player) -> Case& {
            index = std::uint32_t(cases_.size());
            return cases_.emplace_back(Case{when, whom.kind, player});
        };
        // Most terms are of an event for its own player.
        if (when.kind == When::Kind::Event && whom.kind == Whom::Kind::Player &&
            whom.number.data() == eventAt(when.value).player.data()) {
            std::uint32_t& index = ownCases_[when.value];
            return index == none ? make(index, placeOfPlayer(whom.number)) : cases_[index];
        }
        const std::uint16_t player = placeOfPlayer(whom.number);
        const quint64 key =
            quint64(when.value) << 32 | quint64(player) << 16 | quint64(when.kind) << 8 | quint64(whom.kind);
        if (key != lastKey_) {
            const auto found = otherCases_.constFind(key);
            lastKey_ = key;
            if (found == otherCases_.constEnd()) {
                lastCase_ = std::uint32_t(cases_.size());
                return make(otherCases_[key], player);
            }
            lastCase_ = *found;
        }
        return cases_[lastCase_];
    }

    void note(When when, Whom whom, Step step, Amount amount) {
        // Such a figure is known only while whole periods are chosen, so one case for each period is enough.
        if (isOfWholePlay_ && when.isOfEvent()) {
            if (!counts(when.value))
                return;
            when = When::inPeriod(eventAt(when.value).at.period);
        }
        Case& own = caseOf(when, whom);
        if (own.lastTerm != none && step == Step::Add) {
            if (Term& last = terms_[own.lastTerm]; last.figure == figure_ && last.step == step) {
                last.amount = {last.amount.value + amount.value, last.amount.base + amount.base};
                return;
            }
        }
        terms_.push_back({amount, std::exchange(own.lastTerm, std::uint32_t(terms_.size())), figure_, step});
    }

    Grouping grouped() const;

    std::uint16_t figure_ = 0;
    Step step_ = Step::Add;
    bool isOfWholePlay_ = false;
    std::vector<Case> cases_;
    std::vector<Term> terms_;
    std::vector<std::uint32_t> ownCases_; ///< by the event's place
    QHash<quint64, std::uint32_t> otherCases_;
    quint64 lastKey_ = ~0ULL;
    std::uint32_t lastCase_ = 0;
    std::vector<QString> players_{QString()};
    std::unordered_map<std::u16string_view, std::uint16_t> places_; ///< its keys point into the match
};

TermRecorder::Grouping TermRecorder::grouped() const {
    Grouping all;
    all.cases.reserve(cases_.size());
    QHash<quint64, std::uint32_t> byDigest; // from 1; where two groups share a digest, the later one takes it over
    byDigest.reserve(256);
    std::vector<TeamTerms::Part> parts;
    for (const Case& own : cases_) {
        const auto firstNumber = std::ssize(all.numbers);
        const auto codeOf = [&](double number) {
            if (number == 0 || number == 1)
                return std::uint16_t(number);
            const auto found = std::find_if(all.numbers.begin() + firstNumber, all.numbers.end(), [&](double other) {
                return other == number || (std::isnan(other) && std::isnan(number));
            });
            const auto code = std::uint16_t(2 + (found - all.numbers.begin()) - firstNumber);
            if (found == all.numbers.end())
                all.numbers.push_back(number);
            return code;
        };
        parts.clear();
        quint64 digest = quint64(own.when.kind) * 4 + quint64(own.whom);
        for (std::uint32_t next = own.lastTerm; next != none; next = terms_[next].previous) {
            const Term& term = terms_[next];
            const TeamTerms::Part part{term.figure, codeOf(term.amount.value), codeOf(term.amount.base), term.step};
            parts.push_back(part);
            digest = ((digest * 1009 + part.figure) * 31 + part.value) * 31 + part.base;
        }
        const auto isLike = [&](const OpenGroup& open) {
            return open.group.when == own.when.kind && open.group.whom == own.whom &&
                   std::ranges::equal(parts, std::span(all.parts).subspan(open.firstPart, open.group.parts));
        };
        std::uint32_t& number = byDigest[digest];
        if (number == 0 || !isLike(all.groups[number - 1])) {
            all.groups.push_back(
                {{0, std::uint16_t(parts.size()), std::uint16_t(std::ssize(all.numbers) - firstNumber), own.when.kind,
                  own.whom, std::ranges::count(parts, Step::Raise, &TeamTerms::Part::step) > 0},
                 all.parts.size()});
            all.parts.insert(all.parts.end(), parts.begin(), parts.end());
            number = std::uint32_t(all.groups.size());
        }
        ++all.groups[number - 1].group.cases;
        all.cases.push_back({number - 1, std::uint32_t(firstNumber)});
    }
    return all;
}

/// Sorts `order` by `keyOf`, which is below `keys`, and keeps the order of equals.
void sortByCounting(std::vector<std::uint32_t>& order, std::size_t keys, auto keyOf) {
    std::vector<std::uint32_t> starts(keys + 1);
    for (const std::uint32_t index : order)
        ++starts[keyOf(index) + 1U];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const std::uint32_t index : std::vector(order))
        order[starts[keyOf(index)]++] = index;
}

TeamTerms TermRecorder::packed() const {
    const Grouping all = grouped();
    std::vector<std::uint32_t> order(cases_.size());
    std::iota(order.begin(), order.end(), 0);
    sortByCounting(order, players_.size(), [&](std::uint32_t index) { return cases_[index].player; });
    sortByCounting(order, all.groups.size(), [&](std::uint32_t index) { return all.cases[index].group; });

    TeamTerms result{.parts = all.parts, .players = players_, .team = team};
    result.groups.reserve(all.groups.size());
    result.whens.reserve(order.size());
    result.whoms.reserve(order.size());
    result.numbers.reserve(all.numbers.size());
    for (const OpenGroup& open : all.groups)
        result.groups.push_back(open.group);
    for (const std::uint32_t index : order) {
        const Placed& placed = all.cases[index];
        result.whens.push_back(cases_[index].when.value);
        result.whoms.push_back(cases_[index].player);
        std::copy_n(all.numbers.begin() + placed.firstNumber, result.groups[placed.group].numbers,
                    std::back_inserter(result.numbers));
    }
    return result;
}

} // namespace

std::array<TeamTerms, 2> termsOf(const MatchFacts& facts) {
    std::vector<std::array<RecordedNeeds, 2>> needs{recordedNeeds(facts, std::nullopt)};
    for (const Source source : {Source::Labelled, Source::Detected, Source::Provider, Source::Measured})
        needs.push_back(recordedNeeds(facts, source));
    std::array<TeamTerms, 2> terms;
    for (std::size_t side = 0; side < 2; ++side) {
        Needs everMet = Need::WholeTeam;
        for (const std::array<RecordedNeeds, 2>& ofSource : needs)
            everMet |= ofSource[side].met;
        TermRecorder recorder(facts, Team(side));
        for (std::size_t figure = 0; figure < figureTable().size(); ++figure)
            if (const FigureRow& rule = figureTable()[figure]; (everMet & rule.needs) == rule.needs)
                recorder.record(figure, rule);
        recorder.recordWhoTookPart();
        terms[side] = recorder.packed();
        for (const std::array<RecordedNeeds, 2>& ofSource : needs)
            terms[side].needs.push_back(ofSource[side]);
    }
    return terms;
}

} // namespace rondo
