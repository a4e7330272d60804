#include "analysis/figures/tally.h"

#include <QDataStream>

namespace rondo {

Tally::Tally(const FigureSubject& subject, Needs met) {
    const double minutes = Figure::Minutes->measure(subject).value;
    for (std::size_t index = 0; index < entries_.size(); ++index)
        if (const FigureRow& row = figureTable()[index]; (met & row.needs) == row.needs)
            entries_[index] = {row.measure(subject), minutes};
}

void Tally::add(const Tally& other) {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        Entry& total = entries_[index];
        const Entry& added = other.entries_[index];
        if (std::isnan(added.amount.value))
            continue;
        if (std::isnan(total.amount.value)) {
            total = added;
            continue;
        }
        total.amount.value = Figure(index)->aggregation == Aggregation::Highest
                                 ? std::max(total.amount.value, added.amount.value)
                                 : total.amount.value + added.amount.value;
        total.amount.base += added.amount.base;
        total.minutes += added.minutes;
    }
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

QDataStream& operator<<(QDataStream& stream, const Tally& tally) {
    for (const auto& entry : tally.entries_)
        stream << entry.amount.value << entry.amount.base << entry.minutes;
    return stream;
}

QDataStream& operator>>(QDataStream& stream, Tally& tally) {
    for (auto& entry : tally.entries_)
        stream >> entry.amount.value >> entry.amount.base >> entry.minutes;
    return stream;
}

} // namespace rondo
