#include "io/read/gps/vest_clock.h"

#include "base/tr.h"
#include "io/read/mapping/mapped_table.h"

#include <QDate>
#include <QRegularExpression>

namespace rondo {
namespace {

constexpr Micros wholeDay = oneSecond * 24 * 3600;

/// "2024/05/01", "28.07.2018" or "24/02/2026". The day comes before the month wherever it can: only the vests of one
/// session are compared by it, and those agree in either order.
std::optional<Micros> midnightOf(std::string_view text) {
    static const QRegularExpression mark("[./-]");
    const QString parts = toText(text).replace(mark, " ");
    for (const char* format : {"yyyy M d", "d M yyyy", "M d yyyy"})
        if (const QDate date = QDate::fromString(parts, format); date.isValid())
            return QDate(1970, 1, 1).daysTo(date) * wholeDay;
    return std::nullopt;
}

} // namespace

Micros onDayOf(Micros near, Micros time) {
    return time + std::llround(double(near - time) / wholeDay) * wholeDay;
}

VestClock::VestClock(const InputFile& file, const TableHeader& header, const ColumnMapping& mapping)
    : column_(columnTitled(header, mapping.time)), unitsPerSecond_(mapping.timeUnitsPerSecond()) {
    // Catapult states when its "Seconds" start. Its "Timestamp" loses the seconds once a spreadsheet has saved it.
    static const QRegularExpression start(R"(CentisecTime\s*:\s*(\d{11,12})\b)");
    const QRegularExpressionMatch stated = start.match(toText(file.head().substr(0, std::size_t(header.bodyOffset))));
    if (stated.hasMatch() && header.column("seconds") >= 0) {
        column_ = header.column("seconds");
        unitsPerSecond_ = 1;
        zero_ = stated.captured(1).toLongLong() * (oneSecond / 100);
    }
}

Micros VestClock::timeOfDay(std::string_view text) {
    const bool isAfternoon = text.ends_with("PM");
    const bool hasTwelveHours = isAfternoon || text.ends_with("AM");
    Micros time = checkedTime(parseClock(trimmed(text.substr(0, text.size() - (hasTwelveHours ? 2 : 0)))));
    if (hasTwelveHours)
        time = time % (wholeDay / 2) + (isAfternoon ? wholeDay / 2 : 0);
    firstTimeOfDay_ = firstTimeOfDay_.value_or(time);
    return onDayOf(*firstTimeOfDay_, time);
}

Micros VestClock::dated(std::string_view text) {
    const auto notATime = [&] {
        return BadRecord(Tr::tr("%1 is no date with a time to the second").arg(quoted(text)));
    };
    if (std::ranges::count(text, ':') < 2)
        throw notATime();
    if (constexpr std::size_t secondsAt = 17; text.size() > secondsAt + 1 && text[4] == '-' && text[16] == ':') {
        // Reading a date is slow, so it is done once a minute.
        const std::size_t zoneAt = std::min(text.find_first_not_of("0123456789.,", secondsAt), text.size());
        const std::string minute = std::string(text.substr(0, secondsAt)) + "00" + std::string(text.substr(zoneAt));
        if (minute != minute_) {
            const std::optional<Micros> time = parseUtc(minute);
            minuteTime_ = time ? *time : throw notATime();
            minute_ = minute;
        }
        return minuteTime_ +
               checkedTime(parseClock(text.substr(secondsAt - 3, zoneAt - secondsAt + 3))) % (60 * oneSecond);
    }
    const std::string_view date = text.substr(0, text.find(' '));
    if (date != date_) {
        const std::optional<Micros> midnight = midnightOf(date);
        if (!midnight)
            throw notATime();
        const Micros time = timeOfDay(trimmed(text.substr(date.size())));
        // Past midnight the date is not read, as its order is unsure. Any other new date is another session.
        if (date_.empty() || time < wholeDay)
            midnight_ = *midnight;
        date_ = date;
    }
    return midnight_ + timeOfDay(trimmed(text.substr(date.size())));
}

std::optional<Micros> VestClock::timeOf(const Row& row) {
    const std::string_view text = row.cell(column_);
    if (meansMissing(text))
        return std::nullopt;
    if (const std::size_t colon = text.find(':'); colon != text.npos && text.find_first_of(" T") < colon) {
        kind_ = Kind::Dated;
        return dated(text);
    }
    if (std::ranges::count(text, ':') == 2 && !zero_) {
        kind_ = Kind::TimeOfDay;
        return timeOfDay(text);
    }
    const double seconds = row.seconds(column_) / unitsPerSecond_;
    const bool countsFrom1970 = seconds > 1e8 && seconds < 1e10;
    kind_ = zero_ || countsFrom1970 ? Kind::Dated : Kind::Elapsed;
    return countsFrom1970 ? fromSeconds(seconds) : zero_.value_or(0) + checkedTime(seconds);
}

} // namespace rondo
