#include "io/read/events/sportscode.h"

#include "base/tr.h"
#include "io/read/complete/exported_moments.h"
#include "io/read/events/readers.h"
#include "io/read/input/table.h"
#include "io/read/input/xml_file.h"
#include "io/text/export_marks.h"
#include "match/counted_match.h"
#include "match/kick_off.h"
#include "match/names.h"
#include "match/repeats.h"
#include "match/video_clock.h"

#include <QRegularExpression>

#include <QHash>
#include <QJsonArray>
#include <algorithm>
#include <map>
#include <sstream>

namespace rondo {
namespace {

constexpr std::size_t mostTagCodes = 10'000;
constexpr std::size_t mostLabelButtons = 24; ///< a group with more texts holds values, not choices

bool isNamed(pugi::xml_node node, std::string_view name) {
    return equalsIgnoringCase(node.name(), name);
}

/// Tools that imitate the format differ in letter case.
pugi::xml_node tagChild(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node child) { return isNamed(child, name); });
}

/// Spaces count, since "Goal " is another row than "Goal"; the indentation of a text on its own line does not.
QString tagText(pugi::xml_node parent, std::string_view name) {
    const QString text = QString::fromUtf8(tagChild(parent, name).child_value());
    return text.startsWith('\n') ? text.trimmed() : text;
}

QString otherElements(pugi::xml_node parent, std::initializer_list<std::string_view> known) {
    std::ostringstream xml;
    for (const pugi::xml_node child : parent.children())
        if (child.type() == pugi::node_element &&
            std::ranges::none_of(known, [&](std::string_view name) { return isNamed(child, name); }))
            child.print(xml, "", pugi::format_raw);
    return QString::fromStdString(xml.str());
}

/// On the video's clock.
Event tagOf(pugi::xml_node instance, const XmlFile& xml) {
    const auto time = [&](std::string_view name) {
        try {
            return checkedTime(parseClock(trimmed(tagChild(instance, name).child_value())));
        } catch (const BadRecord& bad) {
            throw xml.error(instance, toText(name) + ": " + bad.message());
        }
    };
    Event event{.at = {1, time("start")},
                .endTime = time("end"),
                .code = tagText(instance, "code"),
                .note = tagText(instance, "free_text"),
                .providerId = tagText(instance, "ID").trimmed()};
    for (const pugi::xml_node child : instance.children())
        if (isNamed(child, "label"))
            event.labels.push_back({tagText(child, "group"), tagText(child, "text")});
    return event;
}

/// Fills in team and player from labels of those groups that name one of the match's.
class TagCredits {
public:
    explicit TagCredits(const MatchSetup& match) {
        for (const Team team : {Team::Home, Team::Away})
            for (const QString& name : {keyOf(team), match.teams[std::size_t(team)].name})
                if (!name.isEmpty())
                    teams_.insert(name.toLower(), team);
        for (const Player& player : match.roster)
            for (const QString& name : std::set{player.name, player.key.number, match.playerName(player.key)})
                if (!name.isEmpty())
                    players_.insert(name.toLower(), player.key);
    }

    void credit(Event& event) const {
        const auto textIn = [&](const char* group) {
            const auto found =
                std::ranges::find(event.labels, group, [](const Label& label) { return label.group.toLower(); });
            return found == event.labels.end() ? QString() : found->text.trimmed().toLower();
        };
        event.team = teams_.value(textIn("team"), Team::None);
        QList<PlayerKey> named = players_.values(textIn("player"));
        named.removeIf([&](const PlayerKey& key) { return event.team != Team::None && key.team != event.team; });
        if (named.size() == 1) {
            event.team = named.front().team;
            event.player = named.front().number;
        }
    }

private:
    QHash<QString, Team> teams_;
    QMultiHash<QString, PlayerKey> players_;
};

/// The period whose start the tag marks, by its code or a label. Since every tag of a half may carry the label "2nd
/// half", a label counts only where it or the code says that play starts.
std::optional<int> periodStartedBy(const Event& tag) {
    static const QRegularExpression start(R"(\b(starts?( of)?|begins?|kick[ -]?off|ko)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression name(
        R"(^(?:(1sthalf|firsthalf|(?:h|half|period)1|1h)|(2ndhalf|secondhalf|(?:h|half|period)2|2h))"
        R"(|(et1|(?:1st|first)(?:half)?extra(?:time)?(?:half)?)|(et2|(?:2nd|second)(?:half)?extra(?:time)?(?:half)?))$)");
    const auto periodIn = [](QString text) {
        const QRegularExpressionMatch found = name.match(columnKey(text.remove(start)).remove('_'));
        return found.hasMatch() ? std::optional(found.lastCapturedIndex()) : std::nullopt;
    };
    if (const std::optional<int> period = periodIn(tag.code))
        return period;
    // A row "Kick off" also holds the restarts after goals, but the earliest of a period is its start.
    const bool codeIsStart = tag.code.contains(start) && columnKey(QString(tag.code).remove(start)).isEmpty();
    for (const Label& label : tag.labels)
        if (const auto period = codeIsStart || label.text.contains(start) ? periodIn(label.text) : std::nullopt)
            return period;
    return std::nullopt;
}

/// Where each of the match's periods but the shoot-out has a tag that starts at its kick-off.
std::optional<VideoSync> syncByKickOffTags(const std::vector<Event>& tags, const MatchSetup& match) {
    std::map<int, Micros> kickOffs;
    for (const Event& tag : tags) {
        if (const std::optional<int> period = periodStartedBy(tag)) {
            Micros& kickOff = kickOffs.try_emplace(*period, tag.at.time).first->second;
            kickOff = std::min(kickOff, tag.at.time);
        }
    }
    VideoSync sync;
    for (const Period& period : match.periods)
        if (kickOffs.contains(period.number()))
            sync.points.push_back({match.kickOff(period.number()), kickOffs[period.number()]});
    const std::size_t played = match.periods.size() - (match.findPeriod(shootOutPeriod) ? 1 : 0);
    return !sync.points.empty() && sync.points.size() == played ? std::optional(sync) : std::nullopt;
}

Code& codeNamed(const QString& name, std::vector<Code>& codes, QHash<QString, std::size_t>& places) {
    if (!places.contains(name)) {
        if (codes.size() >= mostTagCodes)
            throw BadRecord(Tr::tr("the file holds more than the limit of %1 codes").arg(mostTagCodes));
        places.insert(name, codes.size());
        codes.push_back({.name = name, .span = true});
    }
    return codes[places[name]];
}

bool isRowOfBuiltInType(const QString& name) {
    return name == sportscodeRowOf({.type = EventType::Shot, .outcome = Outcome::Goal}) ||
           std::ranges::any_of(allNamed<EventType>(),
                               [&](const auto& type) { return name == QLatin1String(type.title); });
}

void addTagCodes(const XmlFile& xml, const std::vector<Event>& tags, const std::set<QString>& skippedRows,
                 CodeLayout& layout, SportscodeExtras& extras) {
    QHash<QString, std::size_t> places;
    for (std::size_t index = 0; index < layout.codes.size(); ++index)
        if (!layout.codes[index].name.isEmpty())
            places.insert(layout.codes[index].name, index);
    for (const pugi::xml_node row : tagChild(xml.root(), "ROWS").children()) {
        const QString name = tagText(row, "code");
        if (name.isEmpty() || skippedRows.contains(name))
            continue;
        // The row of one of Rondo's own types needs a code only if it brings new tags.
        if (!places.contains(name) && isRowOfBuiltInType(name) && std::ranges::count(tags, name, &Event::code) == 0)
            continue;
        Code& code = codeNamed(name, layout.codes, places);
        SportscodeExtras::Row kept{.xml = otherElements(row, {"code", "R", "G", "B"})};
        for (const char* channel : {"R", "G", "B"})
            if (const pugi::xml_node level = tagChild(row, channel))
                kept.rgb.push_back(level.text().as_int());
        if (kept.colour())
            code.colour = kept.colour();
        extras.rows[name] = kept;
    }
    for (const Event& tag : tags)
        if (!tag.code.isEmpty())
            codeNamed(tag.code, layout.codes, places);
}

void addTagLabelGroups(const std::vector<Event>& tags, CodeLayout& layout) {
    std::map<QString, std::set<QString>> texts;
    for (const Event& tag : tags)
        for (const Label& label : tag.labels)
            if (!label.group.isEmpty() && !label.text.isEmpty())
                texts[label.group].insert(label.text);
    for (const auto& [name, choices] : texts) {
        if (choices.size() > mostLabelButtons || layout.groups.size() >= mostLabelButtons ||
            std::ranges::find(layout.groups, name, &LabelGroup::name) != layout.groups.end())
            continue;
        layout.groups.push_back({name});
        for (const QString& text : choices)
            layout.groups.back().labels.push_back({text});
    }
}

QStringList placeTags(std::vector<Event>& tags, Match& match) {
    QStringList notes;
    if (!VideoClock(match).followsVideo()) {
        const std::optional<VideoSync> byTags = syncByKickOffTags(tags, match);
        if (!byTags && !match.periods.empty())
            notes << guessedTagClockNote();
        match.tagClock = byTags.value_or(VideoClock(match).sync());
    }
    const VideoClock clock(match);
    const TagCredits credits(match);
    for (Event& tag : tags) {
        const Micros length = *tag.endTime - tag.at.time;
        tag.at = clock.toMatch(tag.at.time);
        tag.endTime = tag.at.time + length;
        credits.credit(tag);
    }
    return notes;
}

void removeKnownTags(std::vector<Event>& tags, const Match& match, bool isSameFile) {
    std::set<QString> keys;
    std::vector<Event> known;
    const VideoClock clock(match);
    const CountedMatch counted(match);
    for (const Event& event : counted.events) {
        if (event.goesByCode())
            keys.insert(SportscodeExtras::instanceKey(event));
        if (event.type == EventType::Other) {
            known.push_back({.at = event.at, .team = event.team, .player = event.player, .code = event.code});
        }
        if (const Event exported = asExportedTag(event, match.codes, clock);
            event.type != EventType::Other || exported.at != event.at)
            known.push_back(exported);
    }
    std::erase_if(tags, [&](const Event& tag) {
        return isSameFile && !tag.providerId.isEmpty() && keys.contains(SportscodeExtras::instanceKey(tag));
    });
    removeRepeats(tags, known);
}

/// Takes out the moments that Rondo exported and measures again in `match`, but for those with an analyst's note.
/// Returns the codes that only they had.
std::set<QString> removeMeasuredTags(std::vector<Event>& tags, const Match& match) {
    std::set<QString> codes;
    if (!showsPlay(match))
        return codes;
    std::erase_if(tags, [&](const Event& tag) {
        const bool isMoment = isExportedMoment(tag);
        if (isMoment)
            codes.insert(tag.code);
        return isMoment;
    });
    for (const Event& tag : tags)
        codes.erase(tag.code);
    return codes;
}

} // namespace

AddedTags addSportscodeTags(const InputFile& file, Match& match, bool isSameFile) {
    const XmlFile xml(file);
    if (!tagChild(xml.root(), "ALL_INSTANCES"))
        throw file.error(Tr::tr("this is no Sportscode timeline: it has no ALL_INSTANCES"));
    SportscodeExtras extras = match.sportscode;
    extras.file = otherElements(xml.root(), {"ALL_INSTANCES", "ROWS"});
    std::vector<Event> tags;
    CodeLayout layout = match.codes;
    Match placed = match;
    AddedTags result;
    try {
        for (const pugi::xml_node instance : tagChild(xml.root(), "ALL_INSTANCES").children()) {
            if (!isNamed(instance, "instance"))
                continue;
            checkEventCount(match.events.size() + tags.size());
            tags.push_back(tagOf(instance, xml));
            const QString others = otherElements(instance, {"ID", "start", "end", "code", "label", "free_text"});
            if (!others.isEmpty())
                extras.instances[SportscodeExtras::instanceKey(tags.back())] = others;
        }
        result.notes = placeTags(tags, placed);
        const std::size_t read = tags.size();
        const std::set<QString> measuredRows = removeMeasuredTags(tags, placed);
        removeKnownTags(tags, placed, isSameFile);
        result.repeated = read - tags.size();
        addTagCodes(xml, tags, measuredRows, layout, extras);
    } catch (const BadRecord& bad) {
        throw file.error(bad.message());
    }
    addTagLabelGroups(tags, layout);
    result.added = tags.size();
    match.codes = layout;
    match.sportscode = extras;
    match.tagClock = placed.tagClock;
    match.events.insert(match.events.end(), tags.begin(), tags.end());
    return result;
}

Format sportscodeFormat() {
    const auto recognises = [](const InputFile& file) {
        return file.looksLikeXml() && (file.headHas("<ALL_INSTANCES") || file.headHas("<all_instances") ||
                                       (file.headHas("<file") && file.headHas("<ROWS")));
    };
    const auto read = [](const InputFiles& files, Reading& reading) {
        reading.match.coverContent();
        markKickOffs(reading.match);
        reading.warnOfAll(addSportscodeTags(files.front(), reading.match).notes);
    };
    return {.name = "Sportscode XML",
            .stage = Format::Stage::Events,
            .recognises = recognises,
            .read = read,
            .addsToEvents = true};
}

} // namespace rondo
