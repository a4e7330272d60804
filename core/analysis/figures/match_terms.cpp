#include "analysis/figures/match_terms.h"

namespace rondo {
namespace {

using Step = TeamTerms::Step;

struct TermSum {
    double value = 0;
    double base = 0;
    bool hasTerm = false;
    bool hasDoubt = false;

    void add(const TermSum& other, Aggregation aggregation) {
        value = aggregation == Aggregation::Highest ? std::max(value, other.value) : value + other.value;
        base += other.base;
        hasTerm |= other.hasTerm;
        hasDoubt |= other.hasDoubt;
    }
};

/// The sums of the terms that count under a filter: those for everyone, and those of the team or else of each player.
class TermSums {
public:
    TermSums(const TeamTerms& terms, const Filter& filter, std::span<const Passing> passing, bool ofPlayers)
        : terms_(terms), filter_(filter), passing_(passing), ofPlayers_(ofPlayers),
          sums_(width_ * (1 + (ofPlayers ? terms.players.size() : 1))), amounts_(rows_.size()) {
        for (const QString& number : terms.players)
            isChosen_.push_back(filter.players.empty() || filter.players.contains({terms.team, number}));
        addGroups();
        Needs met = terms.needs[filter.source ? 1 + std::size_t(*filter.source) : 0].under(filter);
        met.setFlag(Need::WholeTeam, !ofPlayers);
        for (std::size_t figure = 0; figure < rows_.size(); ++figure)
            if ((met & rows_[figure].needs) == rows_[figure].needs && !std::isnan(sums_[figure].value))
                known_.push_back(figure);
    }

    bool tookPart(std::size_t player) const { return sums_[(1 + player) * width_ + rows_.size()].hasTerm; }

    /// The team's place is 0.
    void addTo(Tally& tally, std::size_t place) {
        for (const std::size_t figure : known_) {
            TermSum sum = sums_[(1 + place) * width_ + figure];
            sum.add(sums_[figure], rows_[figure].aggregation);
            amounts_[figure] = {sum.hasDoubt && !sum.hasTerm ? unknownValue : sum.value, sum.base};
        }
        tally.add(amounts_);
    }

private:
    void addGroups() {
        std::size_t firstPart = 0;
        std::size_t firstCase = 0;
        std::size_t firstNumber = 0;
        for (const TeamTerms::Group& group : terms_.groups) {
            if (group.whom != (ofPlayers_ ? Whom::Kind::Team : Whom::Kind::PlayerAlone))
                addGroup(group, std::span(terms_.parts).subspan(firstPart, group.parts), firstCase, firstNumber);
            firstPart += group.parts;
            firstCase += group.cases;
            firstNumber += std::size_t(group.cases) * group.numbers;
        }
    }

    /// The cases of one player are added up first, and then go into each figure at once.
    void addGroup(const TeamTerms::Group& group, std::span<const TeamTerms::Part> parts, std::size_t firstCase,
                  std::size_t firstNumber) {
        const bool isOfPlayer = group.whom >= Whom::Kind::Player;
        const bool tellsPlayersApart = isOfPlayer && (ofPlayers_ || !filter_.players.empty());
        const std::uint16_t* const whoms = terms_.whoms.data() + firstCase;
        TermSum* const firstRow = &sums_[group.whom == Whom::Kind::Everyone ? 0 : width_];
        for (std::size_t begin = 0, end = 0; begin < group.cases; begin = end) {
            const std::size_t player = whoms[begin];
            end = group.raises || tellsPlayersApart ? begin + 1 : group.cases;
            while (!group.raises && end < group.cases && whoms[end] == player)
                ++end;
            if ((!isOfPlayer || isChosen_[player]) &&
                addUpCases(group, std::span(terms_.whens).subspan(firstCase + begin, end - begin),
                           terms_.numbers.data() + firstNumber + begin * group.numbers))
                addTotals(parts, firstRow + (ofPlayers_ ? player * width_ : 0));
        }
    }

    /// Fills `totals_`. False where none of the cases counts.
    bool addUpCases(const TeamTerms::Group& group, std::span<const std::uint32_t> whens, const double* numbers) {
        const When kind{group.when};
        const Passing least = kind.leastPassing();
        totals_.assign(2U + group.numbers, 0);
        std::size_t count = 0;
        if (kind.isOfEvent() && group.numbers == 0) {
            for (const std::uint32_t when : whens)
                count += passing_[when] >= least;
        } else {
            for (const std::uint32_t when : whens) {
                if (kind.isOfEvent() ? passing_[when] >= least : When{group.when, when}.holdsFor(filter_)) {
                    ++count;
                    for (std::size_t index = 0; index < group.numbers; ++index)
                        totals_[2 + index] += numbers[index];
                }
                numbers += group.numbers;
            }
        }
        totals_[1] = double(count);
        return count > 0;
    }

    void addTotals(std::span<const TeamTerms::Part> parts, TermSum* row) const {
        for (const TeamTerms::Part& part : parts) {
            TermSum& sum = row[part.figure];
            const double value = totals_[part.value];
            sum.value = part.step == Step::Raise ? std::max(sum.value, value) : sum.value + value;
            sum.base += totals_[part.base];
            (part.step == Step::Doubt ? sum.hasDoubt : sum.hasTerm) = true;
        }
    }

    const std::span<const FigureRow> rows_ = figureTable();
    const std::size_t width_ = rows_.size() + 1;
    const TeamTerms& terms_;
    const Filter& filter_;
    const std::span<const Passing> passing_;
    const bool ofPlayers_;
    std::vector<TermSum> sums_; ///< a row for everyone, and then the others
    std::vector<Amount> amounts_;
    std::vector<double> totals_;         ///< of some cases, by the codes of TeamTerms::Part
    std::vector<std::uint8_t> isChosen_; ///< by the player's place
    std::vector<std::size_t> known_;     ///< the figures that anyone may have
};

} // namespace

void TeamTerms::addTeam(const Filter& filter, std::span<const Passing> passing, Tally& tally) const {
    TermSums(*this, filter, passing, false).addTo(tally, 0);
}

void TeamTerms::addPlayers(const Filter& filter, std::span<const Passing> passing,
                           const std::function<Tally&(const PlayerKey&)>& tallyOf) const {
    TermSums sums(*this, filter, passing, true);
    for (std::size_t place = 1; place < players.size(); ++place)
        if (sums.tookPart(place))
            sums.addTo(tallyOf({team, players[place]}), place);
}

} // namespace rondo
