// The two layouts that Rondo comes with. Their words are stored in English and translated where they are shown, so
// that exports and the rules of qualifiers.h read the same in every language.
#include "match/codes.h"

namespace rondo {
namespace {

constexpr Micros buildUp = 8 * oneSecond;
constexpr const char* shotOutcomeGroup = QT_TRANSLATE_NOOP("Names", "Shot outcome");
constexpr const char* passOutcomeGroup = QT_TRANSLATE_NOOP("Names", "Pass outcome");
constexpr const char* bodyPartGroup = QT_TRANSLATE_NOOP("Names", "Body part");
constexpr const char* deadBallGroup = QT_TRANSLATE_NOOP("Names", "Set piece");
constexpr const char* deliveryGroup = QT_TRANSLATE_NOOP("Names", "Delivery");
constexpr const char* cardGroup = QT_TRANSLATE_NOOP("Names", "Card");

std::vector<LabelGroup> commonGroups() {
    return {
        {shotOutcomeGroup,
         {{.key = "F3", .outcome = Outcome::Saved},
          {.key = "F4", .outcome = Outcome::Blocked},
          {.key = "F5", .outcome = Outcome::OffTarget}}},
        {bodyPartGroup,
         {{QT_TRANSLATE_NOOP("Names", "Head"), "E"},
          {QT_TRANSLATE_NOOP("Names", "Left foot"), "L"},
          {QT_TRANSLATE_NOOP("Names", "Right foot"), "Shift+L"}},
         true},
        {deadBallGroup, {{.key = "F6", .setPiece = SetPiece::FreeKick}, {.key = "F7", .setPiece = SetPiece::Penalty}}},
        {cardGroup,
         {{QT_TRANSLATE_NOOP("Names", "Yellow")},
          {QT_TRANSLATE_NOOP("Names", "Second yellow")},
          {QT_TRANSLATE_NOOP("Names", "Red")}},
         true}};
}

/// Two pages, each with both teams' players from `playersRow` on.
CodeLayout emptyPages(int playersRow) {
    CodeLayout layout{.groups = commonGroups(),
                      .pages = {QT_TRANSLATE_NOOP("Names", "In play"), QT_TRANSLATE_NOOP("Names", "More")}};
    for (const int page : {0, 1})
        for (const Team team : {Team::Home, Team::Away})
            layout.players.push_back({team, {page, 0, playersRow + int(team), padColumns, 1}});
    return layout;
}

/// Gives shots their build-up, and shots and cards their descriptors.
Code completed(Code code) {
    if (code.type == EventType::Shot || code.type == EventType::OwnGoal)
        code.lead = buildUp;
    if (code.type == EventType::Shot)
        code.followedBy = QStringList{shotOutcomeGroup, bodyPartGroup, deadBallGroup};
    if (code.type == EventType::Card)
        code.followedBy = QStringList{cardGroup};
    return code;
}

CodeLayout makeStandard() {
    const std::vector<Code> codes{{.type = EventType::Pass, .key = "P"},
                                  {.type = EventType::Reception, .key = "R"},
                                  {.type = EventType::Shot, .key = "S"},
                                  {.type = EventType::Shot, .outcome = Outcome::Goal, .key = "G"},
                                  {.type = EventType::Clearance, .key = "C"},
                                  {.type = EventType::Recovery, .key = "W"},
                                  {.type = EventType::Save, .key = "V"},
                                  {.type = EventType::Out, .key = "O"},
                                  {.type = EventType::Pass, .setPiece = SetPiece::Corner, .key = "Shift+C"},
                                  {.type = EventType::Pass, .setPiece = SetPiece::FreeKick, .key = "Shift+F"},
                                  {.type = EventType::Shot, .setPiece = SetPiece::Penalty, .key = "Shift+P"},
                                  {.type = EventType::Pass, .setPiece = SetPiece::ThrowIn, .key = "I"},
                                  {.type = EventType::Pass, .setPiece = SetPiece::GoalKick, .key = "J"},
                                  {.type = EventType::Foul, .key = "F"},
                                  {.type = EventType::Offside, .key = "D"},
                                  {.type = EventType::Unclear, .key = "U"},
                                  {.type = EventType::Pass, .setPiece = SetPiece::KickOff, .key = "Shift+K"},
                                  {.type = EventType::Card, .key = "Y"},
                                  {.type = EventType::Substitution, .key = "B"},
                                  {.type = EventType::OwnGoal, .key = "Shift+G"},
                                  {.type = EventType::Dispossession, .key = "Shift+W"}};
    constexpr int onFirstPage = 16;
    CodeLayout layout = emptyPages(4);
    for (int index = 0; index < std::ssize(codes); ++index) {
        Code& code = layout.codes.emplace_back(completed(codes[std::size_t(index)]));
        code.place = index < onFirstPage ? PadPlace{0, index % 4 * 3, index / 4, 3, 1}
                                         : PadPlace{1, index % 2 * 6, (index - onFirstPage) / 2, 6, 1};
        if (code.type == EventType::Pass)
            code.followedBy = QStringList{passOutcomeGroup, deliveryGroup, bodyPartGroup};
    }
    layout.groups.push_back(
        {passOutcomeGroup, {{.outcome = Outcome::Complete}, {.outcome = Outcome::Lost}, {.outcome = Outcome::Out}}});
    layout.groups.push_back({deliveryGroup, {{.key = "Z", .cross = true}}});
    return layout;
}

/// The home team has the left half of each page and the plain keys, the away team the right half and Shift.
CodeLayout makeQuick() {
    const QString possession = QT_TRANSLATE_NOOP("Names", "In possession");
    const QString press = QT_TRANSLATE_NOOP("Names", "Press");
    const QString counter = QT_TRANSLATE_NOOP("Names", "Counter");
    std::vector<SpanName> allSpans;
    for (const Team team : {Team::Home, Team::Away})
        allSpans.insert(allSpans.end(), {{possession, team}, {press, team}, {counter, team}});

    CodeLayout layout = emptyPages(4);
    for (const Team team : {Team::Home, Team::Away}) {
        const bool isHome = team == Team::Home;
        const auto add = [&](Code code, PadPlace place) {
            code.team = team;
            code.key.prepend(isHome ? "" : "Shift+");
            place.column += isHome ? 0 : padColumns / 2;
            code.place = place;
            if (code.span)
                code.lead = code.lag = 2 * oneSecond;
            layout.codes.push_back(completed(code));
        };
        const std::vector<SpanName> onBall{{possession, team}};
        const std::vector<SpanName> endedByWinningIt{{press, team}, {counter, opponentOf(team)}};
        add({.name = possession, .span = true, .exclusive = "Possession", .stops = endedByWinningIt},
            {0, isHome ? 0 : 1, 0, 5, 1});
        layout.codes.back().key = isHome ? "Q" : "W"; // pressed most, so neither needs Shift
        add({.type = EventType::Shot, .key = "S"}, {0, 0, 1, 3, 1});
        add({.type = EventType::Shot, .outcome = Outcome::Goal, .key = "G", .stops = allSpans}, {0, 3, 1, 3, 1});
        add({.name = "Corner",
             .type = EventType::Pass,
             .setPiece = SetPiece::Corner,
             .key = "C",
             .lag = buildUp,
             .starts = onBall,
             .stops = allSpans},
            {0, 0, 2, 3, 1});
        add({.name = "Free kick",
             .type = EventType::Pass,
             .setPiece = SetPiece::FreeKick,
             .key = "F",
             .lag = buildUp,
             .starts = onBall,
             .stops = allSpans},
            {0, 3, 2, 3, 1});
        add({.name = press, .key = "U", .colour = 0xcc79a7, .span = true}, {0, 0, 3, 3, 1});
        add({.name = counter, .key = "V", .colour = 0x009e73, .span = true, .starts = onBall}, {0, 3, 3, 3, 1});
        add({.type = EventType::Shot, .setPiece = SetPiece::Penalty, .key = "P"}, {1, 0, 0, 6, 1});
        add({.type = EventType::Foul, .key = "Z", .stops = allSpans}, {1, 0, 1, 3, 1});
        add({.type = EventType::Offside, .key = "D", .stops = allSpans}, {1, 3, 1, 3, 1});
        add({.type = EventType::Card, .key = "Y"}, {1, 0, 2, 3, 1});
        add({.type = EventType::OwnGoal, .key = "O", .stops = allSpans}, {1, 3, 2, 3, 1});
        add({.type = EventType::Substitution, .key = "B"}, {1, 0, 3, 6, 1});
    }
    layout.codes.push_back({.type = EventType::Out, .key = "R", .stops = allSpans, .place = PadPlace{0, 5, 0, 2, 1}});
    return layout;
}

} // namespace

CodeLayout CodeLayout::standard() {
    static const CodeLayout layout = makeStandard();
    return layout;
}

CodeLayout CodeLayout::quick() {
    static const CodeLayout layout = makeQuick();
    return layout;
}

} // namespace rondo
