#pragma once

#include "io/read/format.h"
#include "match/qualifiers.h"

// Wyscout's two kinds of file, each read by itself, and their assembly into a match.
namespace rondo::wyscout {

using Id = std::int64_t; ///< 0 for nobody

/// What a match list says of one match.
struct Listing {
    struct Member {
        Id id = 0;
        int shirt = 0; ///< 0 where unknown
        int goals = 0;
        int sentOffInMinute = 0; ///< 0 for never
    };
    struct Change {
        Id off = 0;
        Id on = 0;
        int minute = 0; ///< the first minute is 1
    };
    struct Side {
        Id id = 0;
        QString name;
        std::optional<int> goals; ///< with extra time, without the shoot-out
        std::vector<Member> squad;
        std::vector<Change> changes;
    };

    Id id = 0;
    Id competition = 0;
    QString date;
    std::array<Side, 2> sides; ///< home, away
};

using MatchList = std::map<Id, Listing>;
using MatchLists = std::vector<std::shared_ptr<const MatchList>>;

/// One event, in terms that versions 2 and 3 share.
struct Action {
    Id id = 0;
    Moment at;
    Id team = 0;
    Id player = 0;
    Id receiver = 0;
    Point place; ///< 0 to 100 from the top left, the team attacking right; placeholders are still in
    Point end;
    double xg = unknownValue;
    QString code;
    EventType type = EventType::Other;
    SetPiece setPiece = SetPiece::None;
    Outcome outcome = Outcome::Unknown;
    BodyPart bodyPart = BodyPart::Unknown;
    CardColour card = CardColour::Unknown;
    std::optional<bool> won; ///< of a duel
    std::optional<bool> high;
    bool cross : 1 = false;
    bool through : 1 = false;
    bool assist : 1 = false;
    bool keyPass : 1 = false;
    bool counter : 1 = false;
    bool intercepts : 1 = false;
    bool recovers : 1 = false;
    bool carries : 1 = false;  ///< on to `end`
    bool concedes : 1 = false; ///< it is the keeper's side of a goal
};

struct EventsFile {
    struct Person {
        Id team = 0;
        QString name;
        QString role;
    };
    struct TimedChange {
        Moment at;
        Id team = 0;
        Id off = 0;
        Id on = 0;
    };

    QString name;
    Id matchId = 0;
    std::vector<std::pair<Id, QString>> teams; ///< at most two, in the file's order
    std::map<Id, Person> people;
    std::vector<Action> actions; ///< in order of time
    std::vector<TimedChange> changes;
    std::optional<Listing> listing; ///< a file may hold its own
};

bool isEventsFile(const InputFile& file);
/// A list of matches, or the details of one.
bool isMatchList(const InputFile& file);
/// The match that the head of an events file names, or 0.
Id statedMatchId(const InputFile& file);

/// Version 2 or 3. Throws Error.
EventsFile readEventsFile(const InputFile& file);
/// The last few lists are kept by their content, so a season's matches share one parse. For any thread. Throws Error.
std::shared_ptr<const MatchList> readMatchList(const InputFile& file);

/// A competition whose matches are open data.
struct OpenCompetition {
    Id id = 0;
    const char* name;
    const char* season;
};
const std::vector<OpenCompetition>& openCompetitions();

/// Throws BadRecord where the file's listing is of other teams.
void addMatch(const EventsFile& file, const MatchLists& lists, Reading& reading);

Formats formats();

} // namespace rondo::wyscout
