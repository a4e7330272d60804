#include "ui/match/timeline/lanes.h"

#include "match/names.h"

namespace rondo {

std::vector<Lane> lanesOf(const EventList& events, const CodeLayout& codes) {
    std::map<QString, EventList> byCode;
    std::map<EventType, EventList> byType;
    for (const Event* event : events) {
        const bool isClubCode =
            event->type == EventType::Other && (event->source != Source::Provider || codes.find(*event));
        (isClubCode ? byCode[event->code] : byType[event->type]).push_back(event);
    }
    std::vector<Lane> lanes;
    for (auto& [name, members] : byCode) {
        const Code* code = codes.find(*members.front());
        lanes.push_back({kindTitle(*members.front()), code ? code->colour : std::nullopt, std::move(members)});
    }
    for (auto& [type, members] : byType)
        lanes.push_back({titleOf(type), std::nullopt, std::move(members)});
    return lanes;
}

Moment drawnEnd(const Event& event) {
    return event.type == EventType::Other && event.endTime ? Moment{event.at.period, *event.endTime} : event.at;
}

} // namespace rondo
