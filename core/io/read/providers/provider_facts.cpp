#include "io/read/providers/provider_facts.h"

#include "base/tr.h"
#include "io/text/possible_values.h"
#include "io/text/values.h"
#include "match/positions.h"

#include <QDate>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace rondo {

bool hasJsonKeys(const InputFile& file, std::initializer_list<std::string_view> keys) {
    // A plain search would stop at every quotation mark, which takes several times as long in JSON.
    const auto hasKey = [head = file.head()](std::string_view key) {
        const std::string wanted = '"' + std::string(key) + '"';
        return std::search(head.begin(), head.end(),
                           std::boyer_moore_horspool_searcher(wanted.begin(), wanted.end())) != head.end();
    };
    return file.looksLikeJson() && std::ranges::all_of(keys, hasKey);
}

bool firstLineMatches(const InputFile& file, const char* pattern) {
    const std::string_view head = trimmed(file.head().substr(0, 4096));
    return !head.empty() && head.front() >= '0' && head.front() <= '9' &&
           QRegularExpression(QString('^') + pattern).match(toText(head.substr(0, head.find('\n')))).hasMatch();
}

QString unescapedName(const QString& name) {
    if (!name.contains('&') || !name.contains(';'))
        return name;
    // An XML parser knows the references; a name that it cannot parse has none.
    QXmlStreamReader xml("<name>" + QString(name).replace("& ", "&amp; ") + "</name>");
    xml.readNextStartElement();
    const QString text = xml.readElementText();
    return xml.hasError() ? name : text;
}

Player rosterEntry(PlayerKey key, const QString& name, const QString& position, const QString& providerId) {
    return {std::move(key), unescapedName(name), position, providerId, positionNamed(position) == Position::Goalkeeper};
}

QString fullName(const QString& first, const QString& last) {
    return (first + ' ' + last).trimmed();
}

QString isoDate(const QString& text) {
    return QDate::fromString(text.left(10), Qt::ISODate).toString(Qt::ISODate);
}

void setFrameRate(Reading& reading, double rate) {
    if (rate >= lowestFrameRate && rate <= highestFrameRate)
        reading.frameRate = rate;
}

void setPeriodFrames(Reading& reading, double period, double first, double last) {
    if (!(period >= 1 && period <= shootOutPeriod) || std::isnan(first) || (first == 0 && !(last > 0)))
        return;
    PeriodFacts& facts = reading.periods[int(period)];
    facts.firstFrame = first;
    if (last >= first)
        facts.lastFrame = last;
}

std::vector<QJsonValue> playersFirst(const QJsonArray& squad, const std::function<bool(const QJsonValue&)>& played) {
    std::vector<QJsonValue> players(squad.begin(), squad.end());
    std::stable_partition(players.begin(), players.end(), played);
    return players;
}

PlayerKey keyInShirt(Team team, std::string_view shirt) {
    const bool known = !meansMissing(shirt) && !shirt.starts_with('-') && team != Team::None;
    return {team, known ? shirtNumber(toText(shirt)) : QString()};
}

FrameBatch::Person personInShirt(FrameBatch& batch, Team team, std::string_view shirt) {
    constexpr std::array<std::string_view, 3> groups{"h", "a", "o"};
    return batch.person(groups[std::size_t(team)], shirt, [&] { return keyInShirt(team, shirt); });
}

std::optional<PlayerKey> RosterCheck::find(Team team, std::string_view id) {
    const std::optional<PlayerKey> known = reading_.playerById(toText(id));
    const bool isListed = known && known->team == team;
    if (!meansMissing(id))
        (isListed ? listed_ : unlisted_)[std::size_t(team)] = true;
    return isListed ? known : std::nullopt;
}

void RosterCheck::finish(const InputFile& frames) const {
    for (const Player& player : reading_.match.roster)
        if (const auto team = std::size_t(player.key.team); unlisted_[team] && !listed_[team])
            throw frames.error(Tr::tr("the metadata is of another match: it does not list these players"));
}

FrameClock::FrameClock(const Reading& reading) : rate_(reading.frameRate.value_or(0)) {
    for (const auto& [period, facts] : reading.periods)
        if (facts.firstFrame)
            ranges_.push_back({period, *facts.firstFrame, facts.lastFrame.value_or(HUGE_VAL)});
    if (ranges_.empty() || rate_ == 0)
        throw BadRecord(Tr::tr("the metadata gives no frame rate, or no frames at which the periods start"));
    for (std::size_t next = 1; next < ranges_.size(); ++next) {
        Range& range = ranges_[next - 1];
        // A period with no stated end runs until the next, and one that ends on the next's first frame gives it up.
        if (range.first < ranges_[next].first && (range.last == HUGE_VAL || range.last == ranges_[next].first))
            range.last = ranges_[next].first - 1;
        overlaps_ |= range.last >= ranges_[next].first;
    }
}

std::optional<Moment> FrameClock::momentOf(double frame) {
    if (std::isnan(frame))
        throw BadRecord(Tr::tr("the frame number is missing"));
    if (overlaps_ && frame < std::exchange(latest_, frame))
        current_ = std::min(current_ + 1, ranges_.size() - 1);
    for (std::size_t index = current_; index < ranges_.size(); ++index) {
        if (const Range& range = ranges_[index]; frame >= range.first && frame <= range.last) {
            if (overlaps_)
                current_ = index;
            return Moment{range.period, checkedTime((frame - range.first) / rate_)};
        }
    }
    return std::nullopt;
}

} // namespace rondo
