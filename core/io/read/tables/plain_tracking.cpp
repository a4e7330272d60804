#include "base/tr.h"
#include "io/read/mapping/table_survey.h"
#include "io/read/tables/club_names.h"
#include "io/read/tables/table_formats.h"
#include "io/read/tracking/read_frames.h"
#include "io/text/scan_number.h"

#include <cstring>

namespace rondo {
namespace {

bool namesAnOfficial(const QString& team) {
    static const QStringList words{"referee", "referees", "official", "officials"};
    return words.contains(team, Qt::CaseInsensitive);
}

/// One thread's reader of the rows.
class PlainRows {
public:
    /// With `namesClubs`, each new name in the team column takes a side of `reading` that has no name yet. That is safe
    /// only while one thread reads, or once both have names.
    PlainRows(const TableHeader& header, Reading& reading, bool namesClubs)
        : header_(header), reading_(reading), namesClubs_(namesClubs), period_(header.column("period")),
          time_(header.column("time")), team_(header.column("team")), player_(header.column("player")),
          x_(header.column("x")), y_(header.column("y")), z_(header.column("z")),
          status_(header.column("ball_status")) {}

    void operator()(const Block& block, FrameBatch& batch) {
        const auto visit = [&](const Row& row) { read(row, batch); };
        if (period_ != 0 || time_ != 1 || team_ != 2 || player_ != 3 || x_ != 4 || y_ != 5)
            return forEachRowOf(block, header_, visit);
        momentText_ = {};
        scanRows(
            block, header_, [&](const char* row) { return scanRow(row, batch); },
            [&](const Row& row) {
                momentText_ = {};
                read(row, batch);
            });
    }

private:
    /// Takes a row as programs write it, and returns where the next starts; else null.
    const char* scanRow(const char* at, FrameBatch& batch) {
        const char delimiter = header_.delimiter;
        if (!repeatsMoment(at)) {
            const char* next = at;
            double period = 0;
            double seconds = 0;
            if (!scanDecimal(next, period) || *next++ != delimiter || !scanDecimal(next, seconds) ||
                *next++ != delimiter || next - at > 32)
                return nullptr;
            batch.addFrame({checkedPeriod(period), checkedTime(seconds)});
            momentText_ = {at, next};
            lastPeriod_.clear();
        }
        at += momentText_.size();
        const std::string_view team = scanTeam(at);
        const bool isBall = team.size() == 4 && startsWith(at, "ball");
        if (team.empty())
            return nullptr;
        const char* const number = at += team.size() + 1;
        while (*at != delimiter && *at > ' ')
            ++at;
        const std::array names{team, std::string_view(number, at)};
        double x = 0;
        double y = 0;
        if (*at++ != delimiter || !scanDecimal(at, x) || *at++ != delimiter || !scanDecimal(at, y))
            return nullptr;
        double z = unknownValue;
        BallStatus status = BallStatus::Unknown;
        for (int column = 6; *at == delimiter; ++column) {
            ++at;
            if (column == z_) {
                scanDecimal(at, z);
            } else if (column == status_ && (startsWith(at, "alive") || startsWith(at, "dead"))) {
                status = *at == 'a' ? BallStatus::Alive : BallStatus::Dead;
                at += *at == 'a' ? 5 : 4;
            } else if (column != status_ && column < header_.keys.size()) {
                while (*at != delimiter && *at != '\n')
                    ++at;
            }
        }
        at += *at == '\r';
        if (*at != '\n' || (isBall && !std::isnan(batch.frames.back().x)))
            return nullptr;
        if (isBall)
            batch.setBall(x, y, z);
        else
            batch.add(batch.person(names[0], names[1], [&] { return keyOf({header_, names}, 0, 1); }), x, y);
        if (status != BallStatus::Unknown)
            batch.setStatus(status);
        return at + 1;
    }

    /// The cell at `at`, if it is a side, the ball or a club's name, as programs write them; else empty.
    std::string_view scanTeam(const char* at) const {
        if ((startsWith(at, "home") || startsWith(at, "away") || startsWith(at, "ball")) && at[4] == header_.delimiter)
            return {at, 4};
        const char* end = at;
        while (*end != header_.delimiter && *end != '\n')
            ++end;
        const std::string_view name(at, end);
        return *end != '\n' && trimmed(name) == name && !equalsIgnoringCase(name, "ball") ? name : std::string_view();
    }

    /// Most rows repeat the period and time of the one before.
    bool repeatsMoment(const char* at) const {
        const std::size_t size = momentText_.size();
        if (size < 8 || size > 16)
            return size > 0 && startsWith(at, momentText_);
        const char* const known = momentText_.data();
        return std::memcmp(at, known, 8) == 0 && std::memcmp(at + size - 8, known + size - 8, 8) == 0;
    }

    /// `text` is part of a Block, whose padding makes it safe to compare past its end.
    static bool startsWith(const char* text, std::string_view start) {
        return std::memcmp(text, start.data(), start.size()) == 0;
    }

    void read(const Row& row, FrameBatch& batch) {
        if (batch.frames.empty() || row.cell(time_) != lastTime_ || row.cell(period_) != lastPeriod_ ||
            lastPeriod_.empty()) {
            const int period = row.period(period_);
            if (meansMissing(row.cell(time_)) && std::size_t(y_) < row.cells.size()) {
                ++batch.leftOut.untimedRows;
                lastPeriod_.clear();
                return;
            }
            batch.addFrame({period, row.time(time_)});
            lastTime_ = row.cell(time_);
            lastPeriod_ = row.cell(period_);
        }
        const double x = row.number(x_);
        const double y = row.number(y_);
        if (!std::isnan(x) && std::size_t(y_) >= row.cells.size())
            throw BadRecord(Tr::tr("the row is cut off"));
        if (equalsIgnoringCase(row.cell(team_), "ball"))
            batch.addBall(x, y, row.number(z_));
        else
            batch.add(batch.person(row.cell(team_), row.cell(player_), [&] { return keyOf(row, team_, player_); }), x,
                      y);
        if (const std::optional<bool> alive = row.alive(status_))
            batch.setAlive(*alive);
    }

    PlayerKey keyOf(const Row& row, int teamColumn, int playerColumn) const {
        const QString team = row.text(teamColumn);
        std::optional<Team> side = namesAnOfficial(team) ? Team::None : sideNamed(team, reading_.match);
        for (const Team free : {Team::Home, Team::Away})
            if (!side && namesClubs_ && !team.isEmpty() && reading_.match.teams[std::size_t(free)].name.isEmpty())
                reading_.addTeam(*(side = free), {team});
        if (!side)
            throw row.error(teamColumn, Tr::tr("%1 is not home, away or ball").arg(quoted(row.cell(teamColumn))));
        return {*side, meansMissing(row.cell(playerColumn)) ? QString() : shirtNumber(row.text(playerColumn))};
    }

    TableHeader header_;
    Reading& reading_;
    bool namesClubs_;
    int period_, time_, team_, player_, x_, y_, z_, status_;
    std::string lastPeriod_;
    std::string lastTime_;
    std::string_view momentText_; ///< "1,12.04," of the row that was scanned last
};

/// The clubs in the first rows, where those say neither home nor away. Throws UnknownTable where they are no two clubs
/// beside a ball, since ids or words such as "H" and "attack" are for a mapping to explain.
QStringList clubsOfFirstRows(const InputFile& file, const TableHeader& header) {
    QStringList names;
    for (const QStringList& row : firstRows(file, header)) {
        const QString name = row.value(header.column("team"));
        if (sideNamed(name, {}))
            return {};
        if (!names.contains(name, Qt::CaseInsensitive) && name.toLower() != "ball" && !namesAnOfficial(name))
            names << name;
    }
    const auto isClub = [](const QString& name) {
        return std::ranges::count_if(name, [](QChar c) { return c.isLetter(); }) >= 2 &&
               (name.contains(' ') || !ColumnMapping().sideOf(name));
    };
    if (names.size() <= 2 && std::ranges::all_of(names, isClub))
        return names;
    names.removeAll(QString());
    if (names.size() >= 2)
        throw UnknownTable(file, Tr::tr("the teams are called “%1” and “%2”; call them home and away, or map the table "
                                        "in Rondo's window or with --mapping")
                                     .arg(names[0], names[1]));
    return {};
}

void readPlainTracking(const InputFile& file, Reading& reading) {
    const TableHeader header = findHeader(file, plainTrackingKeys()).value();
    if (const QString cause = foreignUnit(header); !cause.isEmpty())
        throw UnknownTable(file, Tr::tr("%1; map the table in Rondo's window or with --mapping").arg(cause));
    const QStringList clubs = clubsOfFirstRows(file, header);
    const std::array<TeamInfo, 2>& teams = reading.match.teams;
    if (!clubs.isEmpty() && teams[0].name.isEmpty() && teams[1].name.isEmpty()) {
        reading.warn(firstClubIsHome(file, clubs.front()));
        reading.addTeam(Team::Home, {clubs.front()});
        reading.addTeam(Team::Away, {clubs.value(1)});
    }
    BlockLayout layout = rowsBelow(header);
    if (!clubs.isEmpty() && (teams[0].name.isEmpty() || teams[1].name.isEmpty()))
        layout.threads = Threads::InOrder;
    readFrames(file, layout, PlainRows(header, reading, !clubs.isEmpty()), reading);
}

} // namespace

Format plainTrackingFormat() {
    return {.name = "Tracking CSV",
            .recognises =
                [](const InputFile& file) {
                    const std::optional<TableHeader> header = findHeader(file, plainTrackingKeys());
                    return header && !header->keys.contains("xg"); // a table of shots has these columns too
                },
            .read = readEachFile<readPlainTracking>,
            .mostFiles = shootOutPeriod};
}

} // namespace rondo
