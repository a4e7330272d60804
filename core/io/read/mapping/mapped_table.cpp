#include "io/read/mapping/mapped_table.h"

#include "base/tr.h"
#include "io/read/gps/vest_format.h"
#include "io/read/mapping/table_survey.h"
#include "io/read/tracking/read_frames.h"
#include "io/read/tracking/tracking_builder.h"

#include <QRegularExpression>

namespace rondo {
namespace {

using MappedSide = ColumnMapping::Side;

bool isWide(const ColumnMapping& mapping) {
    return mapping.shape == ColumnMapping::Shape::Wide;
}

/// Returns the column that names the group of a row in a long table. The ball often has no team, and is then named in
/// the player column.
int groupColumn(const Row& row, int team, int player) {
    return meansMissing(row.cell(team)) || equalsIgnoringCase(row.cell(player), "ball") ? player : team;
}

/// One thread's reader of the rows.
class MappedRows {
public:
    MappedRows(const TableHeader& header, const ColumnMapping& mapping)
        : header_(header), mapping_(mapping), period_(columnTitled(header, mapping.period)),
          time_(columnTitled(header, mapping.time)), status_(columnTitled(header, mapping.status)),
          team_(columnTitled(header, mapping.team)), player_(columnTitled(header, mapping.player)),
          places_(isWide(mapping) ? placeColumnsOf(header)
                                  : std::vector{PlaceColumns{{},
                                                             columnTitled(header, mapping.x),
                                                             columnTitled(header, mapping.y),
                                                             columnTitled(header, mapping.z)}}) {
        using Origin = ColumnMapping::Origin;
        const Point size{mapping.pitch.length, mapping.pitch.width};
        const std::array<Point, 7> scales{
            {{1, 1}, {0.01, 0.01}, {0.001, 0.001}, {0.9144, 0.9144}, {0.3048, 0.3048}, size, size / 100}};
        scale_ = scales[std::size_t(mapping.unit)];
        heightScale_ = mapping.unit < ColumnMapping::Unit::Fraction ? scale_.x : 1;
        centre_ = mapping.origin == Origin::BottomLeft || mapping.origin == Origin::TopLeft ? size / 2 : Point{0, 0};
        ySign_ = mapping.origin == Origin::CentreYDown || mapping.origin == Origin::TopLeft ? -1 : 1;
    }

    void operator()(const Block& block, FrameBatch& batch) {
        forEachRowOf(block, header_, [&](const Row& row) {
            if (meansMissing(row.cell(time_))) {
                ++batch.leftOut.untimedRows;
                return;
            }
            if (batch.frames.empty() || row.cell(time_) != lastTime_ || row.cell(period_) != lastPeriod_) {
                batch.addFrame({period_ < 0 ? 1 : row.period(period_), timeOf(row)});
                lastTime_ = row.cell(time_);
                lastPeriod_ = row.cell(period_);
            }
            if (const std::optional<bool> alive = row.alive(status_))
                batch.setAlive(*alive);
            for (std::size_t index = 0; index < places_.size(); ++index)
                add(row, places_[index], isWide(mapping_) ? widePerson(index, batch) : longPerson(row, batch), batch);
        });
    }

private:
    Micros timeOf(const Row& row) const {
        constexpr std::string_view days = "0 days "; // how data frames write a duration
        const std::string_view text = row.cell(time_);
        if (const std::optional<Micros> utc = text.size() > 18 && text[4] == '-' ? parseUtc(text) : std::nullopt)
            return mapping_.startAtZero ? *utc : checkedTime(toSeconds(*utc));
        const double value = text.starts_with(days) ? parseClock(text.substr(days.size())) : row.seconds(time_);
        const double seconds = value / mapping_.timeUnitsPerSecond();
        constexpr double latestUtc = 1e10;
        return mapping_.startAtZero && std::abs(seconds) < latestUtc ? fromSeconds(seconds) : checkedTime(seconds);
    }

    PlayerKey keyFor(const QString& group, const QString& number) {
        const std::optional<MappedSide> side = mapping_.sideOf(group);
        if (!side)
            throw BadRecord(Tr::tr("the mapping does not say whether %1 is home, away or the ball")
                                .arg(rondo::quoted(group.toStdString())));
        sides_.push_back(*side);
        return {*side == MappedSide::Home   ? Team::Home
                : *side == MappedSide::Away ? Team::Away
                                            : Team::None,
                shirtNumber(number)};
    }

    FrameBatch::Person widePerson(std::size_t index, FrameBatch& batch) {
        static const QRegularExpression sideWords(R"(^((home|away|guest|team|player|[ha](?=\d))[\W_]*)+)",
                                                  QRegularExpression::CaseInsensitiveOption);
        const QString& group = places_[index].group;
        return batch.person({}, std::to_string(index), [&] { return keyFor(group, QString(group).remove(sideWords)); });
    }

    FrameBatch::Person longPerson(const Row& row, FrameBatch& batch) {
        return batch.person(row.cell(team_), row.cell(player_), [&] {
            return keyFor(row.text(groupColumn(row, team_, player_)),
                          meansMissing(row.cell(player_)) ? QString() : row.text(player_));
        });
    }

    void add(const Row& row, const PlaceColumns& columns, FrameBatch::Person person, FrameBatch& batch) const {
        if (sides_[person] == MappedSide::Ignored)
            return;
        const double x = row.number(columns.x) * scale_.x - centre_.x;
        const double y = (row.number(columns.y) * scale_.y - centre_.y) * ySign_;
        if (sides_[person] != MappedSide::Ball)
            return batch.add(person, x, y);
        batch.addBall(x, y, row.number(columns.z) * heightScale_);
    }

    const TableHeader& header_;
    const ColumnMapping& mapping_;
    int period_, time_, status_, team_, player_;
    std::vector<PlaceColumns> places_;
    Point scale_;
    Point centre_;
    double heightScale_ = 1;
    double ySign_ = 1;
    std::vector<MappedSide> sides_; ///< by FrameBatch::Person
    std::string lastPeriod_;
    std::string lastTime_;
};

void readMappedTable(const InputFile& file, Reading& reading) {
    const TableHeader header = mappedHeader(file, *reading.mapping).value();
    if (const QStringList lone = isWide(*reading.mapping) ? loneAxisColumns(header) : QStringList(); !lone.isEmpty())
        reading.warn(
            file.error(Tr::tr("left out, for want of a column with the other coordinate: %1").arg(lone.join(", ")))
                .message());
    readFrames(file, rowsBelow(header), MappedRows(header, *reading.mapping), reading);
}

void readTablesOnPitch(const InputFiles& files, const ColumnMapping& mapping, Reading& reading) {
    if (mapping.time.isEmpty() ||
        (!isWide(mapping) && (mapping.x.isEmpty() || mapping.y.isEmpty() || (mapping.team + mapping.player).isEmpty())))
        throw BadRecord(isWide(mapping)
                            ? Tr::tr("the mapping needs a column for the time")
                            : Tr::tr("the mapping needs columns for the time, x, y, and the team or player"));
    readEachFile<readMappedTable>(files, reading);
    for (const Stretch& span : reading.tracks().spans()) {
        checkedTime(toSeconds(span.duration()));
        if (mapping.startAtZero)
            reading.tracks().restartClock(span.start());
    }
}

void readTablesInDegrees(const InputFiles& files, const ColumnMapping& mapping, Reading& reading) {
    if (isWide(mapping) || mapping.time.isEmpty() || mapping.x.isEmpty() || mapping.y.isEmpty())
        throw BadRecord(Tr::tr("degrees need a long table, with columns for the time, the longitude and the latitude"));
    readVests(files, &mapping, reading);
}

void readMappedTables(const InputFiles& files, Reading& reading) {
    const ColumnMapping& mapping = reading.mapping.value();
    reading.match.pitch = mapping.pitch;
    (mapping.unit == ColumnMapping::Unit::Degrees ? readTablesInDegrees : readTablesOnPitch)(files, mapping, reading);
    // A team column's values are the teams' names, unless they are only ids or the words home and away.
    static const QRegularExpression name(R"(^\D*\p{L}{3}\D*\d{0,4}$)");
    for (const auto& [group, side] : mapping.sides)
        if (!isWide(mapping) && !mapping.team.isEmpty() && side <= MappedSide::Away && !ColumnMapping().sideOf(group) &&
            name.match(group).hasMatch())
            reading.addTeam(Team(side), {group});
}

} // namespace

int columnTitled(const TableHeader& header, const QString& title) {
    const qsizetype exact = header.titles.indexOf(title);
    return title.isEmpty() ? -1 : exact >= 0 ? int(exact) : header.column(columnKey(title));
}

std::optional<TableHeader> mappedHeader(const InputFile& file, const ColumnMapping& mapping) {
    QStringList keys;
    for (const QString& title :
         QStringList{mapping.period, mapping.time, mapping.status} +
             (isWide(mapping) ? QStringList()
                              : QStringList{mapping.team, mapping.player, mapping.x, mapping.y, mapping.z}))
        if (!title.isEmpty())
            keys << columnKey(title);
    std::optional<TableHeader> header = findHeader(file, keys);
    return header && isWide(mapping) && placeColumnsOf(*header).empty() ? std::nullopt : header;
}

const Format& mappedTableFormat() {
    static const Format format{.name = "Mapped table", .read = readMappedTables, .mostFiles = 200};
    return format;
}

bool fitsMapping(const InputFile& file, const ColumnMapping& mapping) {
    return mappedHeader(file, mapping).has_value();
}

QStringList groupsIn(const InputFile& file, const ColumnMapping& mapping, const Progress& progress) {
    constexpr qsizetype mostGroups = 200;
    const std::optional<TableHeader> header = mappedHeader(file, mapping);
    QStringList groups;
    if (header && isWide(mapping))
        for (const PlaceColumns& columns : placeColumnsOf(*header))
            groups << columns.group;
    if (!header || isWide(mapping) || (mapping.team + mapping.player).isEmpty())
        return groups;
    const int team = columnTitled(*header, mapping.team);
    const int player = columnTitled(*header, mapping.player);
    const auto makeWorker = [&] {
        const auto found = std::make_shared<QStringList>();
        const auto parse = [&, found, seen = std::set<std::string, std::less<>>()](const Block& block) mutable {
            forEachRowOf(block, *header, [&](const Row& row) {
                const int column = groupColumn(row, team, player);
                if (!seen.contains(row.cell(column)) && found->size() < mostGroups &&
                    seen.emplace(row.cell(column)).second)
                    *found << row.text(column);
            });
        };
        return BlockWorker{parse, [&, found] { (groups << *found).removeDuplicates(); }};
    };
    readBlocks(file, rowsBelow(*header), makeWorker, progress);
    return groups.mid(0, mostGroups);
}

} // namespace rondo
