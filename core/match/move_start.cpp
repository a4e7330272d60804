#include "match/move_start.h"

namespace rondo {

std::optional<SetPiece> moveStartOfPattern(const QString& playPattern) {
    static const QHash<QString, SetPiece> patterns{
        {"regular play", SetPiece::None},       {"from counter", SetPiece::None},
        {"from keeper", SetPiece::None},        {"from corner", SetPiece::Corner},
        {"from free kick", SetPiece::FreeKick}, {"from throw in", SetPiece::ThrowIn},
        {"from goal kick", SetPiece::GoalKick}, {"from kick off", SetPiece::KickOff}};
    const auto found = patterns.find(playPattern.toLower());
    return found == patterns.end() ? std::nullopt : std::optional(*found);
}

void markMoveStarts(std::vector<Event>& events, const std::vector<Move>& moves) {
    for (Event& event : events) {
        if (event.setPiece != SetPiece::None)
            event.moveStart = event.setPiece;
        if (!event.moveStart && event.shot)
            event.moveStart = moveStartOfPattern(event.shot->playPattern);
        if (event.moveStart || event.type == EventType::Card || event.type == EventType::Substitution)
            continue;
        const Move* move = event.context.move >= 0 ? &moves[std::size_t(event.context.move)] : nullptr;
        if (move && move->restart != SetPiece::None && event.at <= move->begin + longestSetPlay)
            event.moveStart = move->restart;
    }
}

} // namespace rondo
