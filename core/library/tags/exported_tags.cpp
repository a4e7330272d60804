#include "library/tags/exported_tags.h"

#include "io/text/export_marks.h"
#include "match/counted_match.h"
#include "match/event_pairs.h"
#include "match/video_clock.h"

namespace rondo {
namespace {

template <class Enum>
std::optional<Enum> withEnglishTitle(const QString& title) {
    const auto found = std::ranges::find(allNamed<Enum>(), title,
                                         [](const Named<Enum>& named) { return QString::fromUtf8(named.title); });
    return found == allNamed<Enum>().end() ? std::nullopt : std::optional(found->value);
}

/// Whether `label` is one that the export makes of a field, which it then sets.
bool takeAsField(const Label& label, Event& event, const MatchSetup& match) {
    const auto take = [](const auto& value, auto& field) {
        field = value.value_or(field);
        return value.has_value();
    };
    if (label.group == u"Outcome")
        return take(withEnglishTitle<Outcome>(label.text), event.outcome);
    if (label.group == u"Set piece")
        return take(withEnglishTitle<SetPiece>(label.text), event.setPiece);
    if (label == Label{"Delivery", "Cross"})
        return event.cross = true;
    if (label.group == u"Team" || label.group == u"Player") {
        // Someone whom my roster lacks, or names otherwise, is known by the number before the name.
        const QString number = label.text.section(' ', 0, 0);
        if (label.group == u"Player" && event.player.isEmpty() && event.team != Team::None && number.toInt() > 0)
            event.player = number;
        return label.group == u"Team" ? event.team != Team::None : !event.player.isEmpty();
    }
    if (label.group != u"Receiver")
        return false;
    const auto receiver = std::ranges::find_if(match.roster, [&](const Player& player) {
        return player.key.team == event.team && match.playerName(player.key) == label.text;
    });
    event.receiver = receiver == match.roster.end() ? label.text.section(' ', 0, 0) : receiver->key.number;
    return true;
}

/// Gives the tag the kind that its row stands for. False for a row that came from another tool, or that I do not have.
bool takeKindOfRow(Event& tag, const Match& match, const std::set<QString>& importedRows) {
    if (importedRows.contains(tag.code))
        return false;
    if (const auto code = std::ranges::find(match.codes.codes, tag.code, &Code::name);
        code != match.codes.codes.end() && !tag.code.isEmpty()) {
        tag.type = code->type;
        tag.outcome = code->outcome;
        tag.setPiece = code->setPiece;
        return true;
    }
    const bool isGoal = withEnglishTitle<Outcome>(tag.code) == Outcome::Goal;
    const std::optional<EventType> type = isGoal ? EventType::Shot : withEnglishTitle<EventType>(tag.code);
    if (!type)
        return false;
    tag.type = *type;
    tag.outcome = isGoal ? Outcome::Goal : Outcome::Unknown;
    tag.code.clear();
    return true;
}

void takeOffLeadAndLag(Event& tag, const Match& match, const VideoClock& clock) {
    const Code* code = match.codes.find(tag);
    const bool isSpan = code && code->span;
    const Micros length = *tag.endTime - tag.at.time;
    tag.providerId.clear();
    tag.endTime = isSpan ? tag.endTime : std::nullopt;
    const Stretch clip = match.codes.clipOf(tag);
    const Micros lead = tag.at.time - clip.begin;
    const Micros start = clock.toVideo(tag.at);
    const Micros end = start + length - (clip.end - tag.endTime.value_or(tag.at.time));
    // The export cuts a lead short at the start of the video.
    const Micros time = start > 0 ? start + lead : std::clamp<Micros>(end, 0, lead);
    tag.at = clock.toMatch(time);
    if (isSpan)
        tag.endTime = tag.at.time + std::max<Micros>(0, end - time);
}

} // namespace

void restoreExportedTags(std::vector<Event>& tags, const Match& match, bool hasExportMark) {
    const CountedMatch counted(match);
    const VideoClock clock(match);
    std::vector<Event> exported;
    std::set<QString> importedRows;
    for (const Event& event : counted.events) {
        exported.push_back(asExportedTag(event, match.codes, clock));
        if (event.type == EventType::Other && event.source == Source::Labelled && !event.providerId.isEmpty())
            importedRows.insert(event.code);
    }
    const auto originalOf = [&](const Event* form) -> const Event& {
        return counted.events[std::size_t(form - exported.data())];
    };
    EventPairs pairs(pointersTo(exported), pointersTo(tags));
    pairs.pair(oneSecond / 20, [&](const Event& form, const Event& tag) {
        return originalOf(&form).review != Review::Rejected && sameKindAndPlayer(form, tag);
    });
    bool isExport = hasExportMark;
    for (std::size_t index = 0; index < tags.size(); ++index)
        isExport = isExport || (pairs.partnerOf(index) && !originalOf(pairs.partnerOf(index)).goesByCode());

    for (std::size_t index = 0; index < tags.size(); ++index) {
        Event& tag = tags[index];
        const Event* original = pairs.partnerOf(index) ? &originalOf(pairs.partnerOf(index)) : nullptr;
        if (isExport)
            std::erase_if(tag.labels, [&](const Label& label) {
                return (!original || std::ranges::count(original->labels, label) == 0) &&
                       takeAsField(label, tag, match);
            });
        if (original) {
            const bool isSpan =
                original->type == EventType::Other && original->source == Source::Labelled && original->endTime;
            const Micros longer =
                *tag.endTime - tag.at.time - (*pairs.partnerOf(index)->endTime - pairs.partnerOf(index)->at.time);
            tag.endTime = isSpan ? std::optional(*original->endTime + longer) : std::nullopt;
            tag.at = original->at;
            tag.type = original->type;
            tag.code = original->code;
        } else if (Event restored = tag; isExport && takeKindOfRow(restored, match, importedRows)) {
            if (tag.outcome != Outcome::Unknown)
                restored.outcome = tag.outcome;
            if (tag.setPiece != SetPiece::None)
                restored.setPiece = tag.setPiece;
            takeOffLeadAndLag(restored, match, clock);
            tag = restored;
        }
    }
}

} // namespace rondo
