#include "match/clock.h"

#include "base/tr.h"

#include <QLocale>

#include <algorithm>

namespace rondo {

Stretches::Stretches(const std::vector<Stretch>& stretches) {
    for (const Stretch& stretch : stretches)
        add(stretch);
}

void Stretches::add(Stretch stretch) {
    if (stretch.duration() <= 0)
        return;
    const auto first = std::ranges::partition_point(items_, [&](const Stretch& item) {
        return Moment{item.period, item.end} < stretch.start();
    });
    auto last = first;
    for (; last != items_.end() && last->period == stretch.period && last->begin <= stretch.end; ++last)
        stretch = {stretch.period, std::min(stretch.begin, last->begin), std::max(stretch.end, last->end)};
    items_.insert(items_.erase(first, last), stretch);
}

void Stretches::remove(Stretch stretch) {
    if (stretch.duration() <= 0)
        return;
    add(stretch);
    const auto merged = std::ranges::upper_bound(items_, stretch.start(), {}, &Stretch::start) - 1;
    const Stretch whole = *merged;
    items_.erase(merged);
    add({whole.period, whole.begin, stretch.begin});
    add({whole.period, stretch.end, whole.end});
}

Stretches Stretches::without(const Stretches& other) const {
    Stretches rest = *this;
    for (const Stretch& stretch : other)
        rest.remove(stretch);
    return rest;
}

bool Stretches::contains(Moment moment) const {
    const auto after = std::ranges::upper_bound(items_, moment, {}, &Stretch::start);
    return after != items_.begin() && (after - 1)->contains(moment);
}

Micros Stretches::duration() const {
    Micros total = 0;
    for (const Stretch& stretch : items_)
        total += stretch.duration();
    return total;
}

QString formatDuration(Micros time, int decimals) {
    const Micros size = std::abs(time);
    const auto padded = [](Micros value, int width) { return QString::number(value).rightJustified(width, '0'); };
    QString text = padded(size / (60 * oneSecond), 2) + ':' + padded(size / oneSecond % 60, 2);
    if (decimals > 0)
        text += QLocale().decimalPoint() + padded(size % oneSecond, 6).left(decimals);
    return time < 0 ? '-' + text : text;
}

QString periodShortName(int period) {
    switch (period) {
    case 1: return Tr::tr("1st", "half");
    case 2: return Tr::tr("2nd", "half");
    case 3: return Tr::tr("ET1", "first half of extra time");
    case 4: return Tr::tr("ET2", "second half of extra time");
    case shootOutPeriod: return Tr::tr("Pens", "shoot-out");
    default: return QString::number(period);
    }
}

QString periodName(int period) {
    switch (period) {
    case 1: return Tr::tr("First half");
    case 2: return Tr::tr("Second half");
    case 3: return Tr::tr("Extra time, first half");
    case 4: return Tr::tr("Extra time, second half");
    case shootOutPeriod: return Tr::tr("Shoot-out");
    default: return Tr::tr("Period %1").arg(period);
    }
}

} // namespace rondo
