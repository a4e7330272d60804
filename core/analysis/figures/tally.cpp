#include "analysis/figures/tally.h"

#include <cstring>

namespace rondo {

Tally::Tally(const FigureSubject& subject, Needs met) {
    const double minutes = Figure::Minutes->measure(subject).value;
    for (std::size_t index = 0; index < entries_.size(); ++index)
        if (const FigureRow& row = figureTable()[index]; (met & row.needs) == row.needs)
            entries_[index] = {row.measure(subject), minutes};
}

void Tally::add(std::size_t index, const Entry& added) {
    Entry& total = entries_[index];
    if (std::isnan(total.amount.value)) {
        total = added;
        return;
    }
    total.amount.value = Figure(index)->aggregation == Aggregation::Highest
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

// The minutes come first. Each known figure then has twice its index, plus one where a base follows its value.
QByteArray Tally::packed() const {
    QByteArray bytes;
    const auto put = [&](auto value) { bytes.append(reinterpret_cast<const char*>(&value), sizeof value); };
    put(value(Figure::Minutes));
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Amount& amount = entries_[index].amount;
        if (std::isnan(amount.value))
            continue;
        put(std::uint16_t(2 * index + (amount.base != 0)));
        put(amount.value);
        if (amount.base != 0)
            put(amount.base);
    }
    bytes.squeeze();
    return bytes;
}

void Tally::addPacked(QByteArrayView bytes) {
    const char* next = bytes.begin();
    const auto take = [&](auto& value) {
        std::memcpy(&value, next, sizeof value);
        next += sizeof value;
    };
    Entry entry;
    take(entry.minutes);
    while (next < bytes.end()) {
        std::uint16_t mark = 0;
        take(mark);
        take(entry.amount.value);
        entry.amount.base = 0;
        if (mark % 2 == 1)
            take(entry.amount.base);
        add(mark / 2, entry);
    }
}

} // namespace rondo
