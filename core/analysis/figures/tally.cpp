#include "analysis/figures/tally.h"

namespace rondo {

void Tally::add(std::size_t index, const Entry& added) {
    static const FigureRow* const rows = figureTable().data();
    Entry& total = entries_[index];
    if (std::isnan(total.amount.value)) {
        total = added;
        return;
    }
    total.amount.value = rows[index].aggregation == Aggregation::Highest
                             ? std::max(total.amount.value, added.amount.value)
                             : total.amount.value + added.amount.value;
    total.amount.base += added.amount.base;
    total.minutes += added.minutes;
}

void Tally::add(const Tally& other) {
    for (std::size_t index = 0; index < entries_.size(); ++index)
        if (!std::isnan(other.entries_[index].amount.value))
            add(index, other.entries_[index]);
}

double Tally::value(Figure figure) const {
    const Amount& amount = entries_[figure.index()].amount;
    if (figure->aggregation != Aggregation::Mean)
        return amount.value;
    return amount.base > 0 ? amount.value / amount.base : unknownValue;
}

double Tally::per90(Figure figure) const {
    if (!figure.growsWithTime())
        return value(figure);
    const double minutes = entries_[figure.index()].minutes;
    return minutes > 0 ? 90 * value(figure) / minutes : unknownValue;
}

void Tally::add(std::span<const Amount> match) {
    const double minutes = match[Figure::Minutes.index()].value;
    for (std::size_t index = 0; index < entries_.size(); ++index)
        if (!std::isnan(match[index].value))
            add(index, {match[index], minutes});
}

} // namespace rondo
