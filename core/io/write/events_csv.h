#pragma once

#include "match/counted_events.h"

namespace rondo {

/// The events CSV: period,time,type,team,player,set_piece,x,y,end_time,end_x,end_y,receiver,outcome,confidence,source
/// and then, where any event has one: cross,code,labels,note,review,provider_id,original_time,team_name,player_name,
/// body_part,technique,play_pattern,position,aerial_won,first_time,one_on_one,under_pressure,provider_xg.
QByteArray eventsCsv(const MatchSetup& match, const EventList& events);

void writeEventsCsv(const QString& path, const MatchSetup& match, const EventList& events);
void writeEventsCsv(const QString& path, const MatchSetup& match, const std::vector<Event>& events);

/// Points to each of `events`.
EventList pointersTo(const std::vector<Event>& events);

} // namespace rondo
