#include "base/tr.h"
#include "formats/input/scan_number.h"
#include "formats/tables/table_formats.h"
#include "formats/tracking/read_frames.h"

#include <cstring>

namespace rondo {
namespace {

const QStringList plainKeys{"period", "time", "team", "player", "x", "y"};

/// One thread's reader of the rows.
class PlainRows {
public:
    explicit PlainRows(const TableHeader& header)
        : header_(header), period_(header.column("period")), time_(header.column("time")), team_(header.column("team")),
          player_(header.column("player")), x_(header.column("x")), y_(header.column("y")), z_(header.column("z")),
          status_(header.column("ball_status")) {}

    void operator()(const Block& block, FrameBatch& batch) {
        forEachRowOf(block, header_, [&](const Row& row) { read(row, batch); });
    }

private:
    void read(const Row& row, FrameBatch& batch) {
        if (batch.frames.empty() || row.cell(time_) != lastTime_ || row.cell(period_) != lastPeriod_) {
            batch.addFrame({row.period(period_), checkedTime(row.seconds(time_))});
            lastTime_ = row.cell(time_);
            lastPeriod_ = row.cell(period_);
        }
        const double x = row.number(x_);
        const double y = row.number(y_);
        if (row.cell(x_).empty() != row.cell(y_).empty() && !(std::isnan(x) && std::isnan(y)) &&
            std::size_t(y_) >= row.cells.size())
            throw BadRecord(Tr::tr("the row is cut off"));
        if (equalsIgnoringCase(row.cell(team_), "ball")) {
            if (!std::isnan(batch.frames.back().x))
                batch.addFrame(batch.frames.back().at);
            batch.setBall(x, y, row.number(z_));
        } else {
            batch.add(batch.person(row.cell(team_), row.cell(player_), [&] { return keyOf(row); }), x, y);
        }
        if (const std::string_view status = row.cell(status_); !meansMissing(status)) {
            const bool alive = equalsIgnoringCase(status, "alive");
            if (!alive && !equalsIgnoringCase(status, "dead"))
                throw row.error(status_, Tr::tr("%1 is neither alive nor dead").arg(quoted(status)));
            batch.setAlive(alive);
        }
    }

    PlayerKey keyOf(const Row& row) const {
        static const QStringList officials{"referee", "referees", "official", "officials"};
        const QString team = row.text(team_).toLower();
        if (team != "home" && team != "away" && !officials.contains(team))
            throw row.error(team_, Tr::tr("%1 is not home, away or ball").arg(quoted(row.cell(team_))));
        return {team == "home"   ? Team::Home
                : team == "away" ? Team::Away
                                 : Team::None,
                meansMissing(row.cell(player_)) ? QString() : shirtNumber(row.text(player_))};
    }

    TableHeader header_;
    int period_, time_, team_, player_, x_, y_, z_, status_;
    std::string lastPeriod_;
    std::string lastTime_;
};

} // namespace

Format plainTrackingFormat() {
    const auto read = [](const InputFiles& files, Reading& reading) {
        forEachFile(files, reading, [&](const InputFile& file) {
            const TableHeader header = findHeader(file, plainKeys).value();
            readFrames(file, rowsBelow(header), PlainRows(header), reading);
        });
    };
    return {.name = "Tracking CSV",
            .recognises = [](const InputFile& file) { return findHeader(file, plainKeys).has_value(); },
            .read = read,
            .mostFiles = shootOutPeriod};
}

} // namespace rondo
