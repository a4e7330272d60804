#include "ui/match/timeline/time_axis.h"

namespace rondo {

void TimeAxis::setPeriods(const std::vector<Period>& periods) {
    const bool showedAll = shown_ == total_;
    periods_.clear();
    Micros played = 0;
    for (const Period& period : periods)
        played += periods_.emplace_back(period.span).duration();
    gap_ = played / 150;
    total_ = std::max(oneSecond, played + gap_ * (Micros(periods.size()) - 1));
    zoomTo(showedAll ? total_ : shown_, left_);
}

void TimeAxis::setPixels(double left, double width) {
    left_ = left;
    width_ = std::max(width, 1.0);
}

Micros TimeAxis::offsetOf(Moment moment) const {
    Micros offset = 0;
    for (const Stretch& period : periods_) {
        if (period.period >= moment.period)
            return offset + std::clamp(moment.time, period.begin, period.end) - period.begin;
        offset += period.duration() + gap_;
    }
    return total_;
}

Moment TimeAxis::momentAt(double x) const {
    Micros offset = first_ + std::llround((x - left_) * double(shown_) / width_);
    for (const Stretch& period : periods_) {
        if (offset < period.duration() + gap_ / 2 || &period == &periods_.back())
            return period.start() + std::max<Micros>(0, std::min(offset, period.duration() - 1));
        offset -= period.duration() + gap_;
    }
    return {};
}

Stretch TimeAxis::visiblePart(const Stretch& period) const {
    const Micros windowBegin = period.begin + first_ - offsetOf(period.start());
    return {period.period, std::max(period.begin, windowBegin), std::min(period.end, windowBegin + shown_)};
}

void TimeAxis::scrollTo(Micros first) {
    first_ = std::clamp<Micros>(first, 0, total_ - shown_);
}

void TimeAxis::zoomTo(Micros duration, double x) {
    const Micros before = std::exchange(shown_, std::clamp(duration, oneSecond / 2, total_));
    scrollTo(first_ + std::llround(double(before - shown_) * (x - left_) / width_));
}

} // namespace rondo
