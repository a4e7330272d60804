#include "io/read/mapping/table_survey.h"

#include "io/read/input/decoded_text.h"

#include <QRegularExpression>

namespace rondo {
namespace {

bool looksNumeric(std::string_view cell) {
    return cell.find_first_of("0123456789") != cell.npos && cell.find_first_not_of("0123456789+-.,:e") == cell.npos;
}

/// The title whose key matches the earliest of `patterns`.
QString titleLike(const TableHeader& header, const QStringList& patterns) {
    for (const QString& pattern : patterns)
        if (const qsizetype column = header.keys.indexOf(QRegularExpression(pattern)); column >= 0)
            return header.titles[column];
    return {};
}

void guessScale(const InputFile& file, const TableHeader& header, ColumnMapping& mapping) {
    using Unit = ColumnMapping::Unit;
    using Origin = ColumnMapping::Origin;
    const std::vector<PlaceColumns> places =
        mapping.shape == ColumnMapping::Shape::Wide
            ? placeColumnsOf(header)
            : std::vector{PlaceColumns{{}, header.column(columnKey(mapping.x)), header.column(columnKey(mapping.y))}};
    Point low{0, 0};
    Point high{0, 0};
    visitFirstRows(file, header, [&](Cells cells) {
        const Row row{header, cells};
        for (const PlaceColumns& columns : places) {
            if (const Point place{row.number(columns.x), row.number(columns.y)}; place.known()) {
                low = {std::min(low.x, place.x), std::min(low.y, place.y)};
                high = {std::max(high.x, place.x), std::max(high.y, place.y)};
            }
        }
        return true;
    });
    const double reach = std::max({high.x, high.y, -low.x, -low.y});
    const bool centred = std::min(low.x, low.y) < -0.12 * reach;
    if (reach == 0)
        return;
    mapping.unit = reach < 1.3                               ? Unit::Fraction
                   : reach > 20'000                          ? Unit::Millimetres
                   : reach > 400                             ? Unit::Centimetres
                   : !centred && high.y > 82 && high.x < 103 ? Unit::Percent
                                                             : Unit::Metres;
    mapping.origin = centred ? Origin::Centre : mapping.unit == Unit::Fraction ? Origin::TopLeft : Origin::BottomLeft;
}

/// Takes the columns of a GPS export, if the table is one.
bool guessDegrees(const InputFile& file, const TableHeader& header, ColumnMapping& mapping) {
    const auto longitude = std::ranges::find_if(header.titles, namesLongitude);
    const auto latitude = std::ranges::find_if(header.titles, namesLatitude);
    if (longitude == header.titles.end() || latitude == header.titles.end())
        return false;
    mapping.unit = ColumnMapping::Unit::Degrees;
    mapping.x = *longitude;
    mapping.y = *latitude;
    mapping.z.clear();
    mapping.player = titleLike(header, {"(shirt|jersey)(_?(no|num|number))?|number|player_?(num|number)",
                                        "(player|athlete)(_?(display_?)?name)?|name",
                                        "(player|athlete|device|unit|vest|sensor)_?id|device|vest"});
    // Vests that were switched on one after the other share only the wall clock, so it comes before elapsed time.
    mapping.time = titleLike(header, {"((gps|utc|local|unix|epoch)_?)?(timestamp|date_?time)(_.*)?",
                                      "(gps|utc|local|unix|epoch)_?time(_.*)?|time_(utc|local|of_day)|utc",
                                      "time(_?(s|sec|seconds|ms|hh_.*))?", "seconds|elapsed(_time)?(_m?s)?"});
    // A period column may hold the names of drills.
    try {
        if (!mapping.period.isEmpty())
            parsePeriod(firstRows(file, header).value(0).value(header.titles.indexOf(mapping.period)).toStdString());
    } catch (const BadRecord&) {
        mapping.period.clear();
    }
    return true;
}

void guessClock(const InputFile& file, const TableHeader& header, ColumnMapping& mapping) {
    if (mapping.time.isEmpty())
        mapping.time = titleLike(header, {"(time|zeit|tiempo)(_?(s|sec|seconds|ms))?",
                                          "t|seconds|sekunden|segundos|spielzeit|(game|match)_?(clock|time)",
                                          "timestamp(_.*)?|.*_(time|ms)|clock"});
    if (mapping.time.isEmpty()) {
        mapping.time = titleLike(header, {"frame(_?(id|idx|no|num|number|count))?"});
        mapping.timeUnit = mapping.time.isEmpty() ? mapping.timeUnit : ColumnMapping::TimeUnit::Frames;
        mapping.startAtZero = !mapping.time.isEmpty();
        return;
    }
    const QString first = firstRows(file, header).value(0).value(header.titles.indexOf(mapping.time));
    const QString unit = header.units.value(header.titles.indexOf(mapping.time));
    if (columnKey(mapping.time).endsWith("ms") || unit == "ms" || unit.startsWith("millis") || first.toDouble() > 1e11)
        mapping.timeUnit = ColumnMapping::TimeUnit::Milliseconds;
    mapping.startAtZero = first.toDouble() > 1e8 || parseUtc(first.toStdString());
}

} // namespace

void visitFirstRows(const InputFile& file, const TableHeader& header, const std::function<bool(Cells)>& visit) {
    const std::string_view head = file.head();
    const std::string_view whole =
        qsizetype(head.size()) < InputFile::headBytes / 4 ? head : head.substr(0, head.rfind('\n') + 1);
    try {
        splitRows(whole.substr(std::min(std::size_t(header.bodyOffset), whole.size())), header.delimiter,
                  [&](Cells cells, const char*) { return visit(cells); });
    } catch (const BadRecord&) {
        // The fault is reported, with its line, when the rows are read.
    }
}

std::optional<TableHeader> anyTableHeader(const InputFile& file) {
    if (file.looksLikeJson() || file.head().substr(0, 256).find('\0') != std::string_view::npos)
        return std::nullopt;
    return findHeader(file, [&](const TableHeader& header) {
        const auto isName = [](const QString& title) { return !title.isEmpty() && !looksNumeric(title.toStdString()); };
        const auto names = std::ranges::count_if(header.titles, isName);
        bool numbersFollow = false;
        if (names >= 3 && names * 2 >= header.titles.size())
            visitFirstRows(file, header, [&](Cells cells) {
                numbersFollow =
                    qsizetype(cells.size()) <= header.titles.size() && std::ranges::any_of(cells, looksNumeric);
                return false;
            });
        return numbersFollow;
    });
}

QList<QStringList> firstRows(const InputFile& file, const TableHeader& header) {
    constexpr qsizetype mostRows = 100;
    QList<QStringList> rows;
    visitFirstRows(file, header, [&](Cells cells) {
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), decodedText);
        return rows.size() < mostRows;
    });
    return rows;
}

std::vector<PlaceColumns> placeColumnsOf(const TableHeader& header) {
    // Both capture what stands before the axis letter and what stands after it.
    static const std::array shapes{QRegularExpression("^(.+?)x((?:_(?:m|cm|mm|pos))?)$"),
                                   QRegularExpression("^()x(.+)$")};
    static const QRegularExpression axisInTitle(R"([\W_]*x(?:[\W_]+(?:m|cm|mm|pos)\W*)?$|^x[\W_]*)",
                                                QRegularExpression::CaseInsensitiveOption);
    std::vector<PlaceColumns> places;
    for (int column = 0; column < header.keys.size(); ++column) {
        for (const QRegularExpression& shape : shapes) {
            const QRegularExpressionMatch match = shape.match(header.keys[column]);
            const auto sibling = [&](char axis) { return header.column(match.captured(1) + axis + match.captured(2)); };
            if (match.hasMatch() && sibling('y') >= 0) {
                places.push_back(
                    {QString(header.titles[column]).remove(axisInTitle), column, sibling('y'), sibling('z')});
                break;
            }
        }
    }
    // Speeds come in pairs too: "home_7_vx" beside "home_7_x".
    static const QRegularExpression motion(R"((^|[\W_\d])(v|a|d|vel|velocity|acc|speed)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    std::erase_if(places, [](const PlaceColumns& columns) {
        return columns.group.size() > 1 && motion.match(columns.group).hasMatch();
    });
    if (places.empty())
        for (int column = 0; column + 1 < header.keys.size(); ++column)
            if (!header.keys[column].isEmpty() && header.keys[column + 1].isEmpty())
                places.push_back({header.titles[column], column, column + 1});
    return places;
}

QStringList loneAxisColumns(const TableHeader& header) {
    std::vector<PlaceColumns> places = placeColumnsOf(header);
    QStringList lone;
    if (places.empty())
        return lone;
    // The table's own pairs show where a title has its axis letter: "home_7_x" has it last, and "x_home_7" first.
    const QString& model = header.keys[places.front().x];
    const qsizetype at = std::ranges::mismatch(model, header.keys[places.front().y]).in1 - model.begin();
    const QString ending = QRegularExpression::escape(model.mid(at + 1));
    const QRegularExpression shape(at == 0 ? "^()([xy])([_\\d].*)$" : "^(.*[_\\d])([xy])(" + ending + ")$");
    for (int column = 0; column < header.keys.size(); ++column)
        if (const QRegularExpressionMatch match = shape.match(header.keys[column]); match.hasMatch())
            if (header.column(match.captured(1) + (match.captured(2) == "x" ? 'y' : 'x') + match.captured(3)) < 0)
                lone << header.titles[column];
    return lone;
}

ColumnMapping guessMapping(const InputFile& file, const TableHeader& header) {
    const auto axis = [&](const QString& letter) {
        return titleLike(header, {"((pos|position|loc|location|coord|pitch)_?)?" + letter +
                                  "(_?(m|cm|mm|pos|position|coord|loc))?"});
    };
    ColumnMapping mapping{
        .period = titleLike(header, {"period(_?(id|no|number))?|half|phase|game_?section|halbzeit|periodo|parte"}),
        .status = titleLike(header, {"ball_?(status|state)|(is_)?a?live|in_?play|ball_in_play"})};
    // A vest's accelerometer has columns for x and y too.
    if (axis("x").isEmpty() && std::ranges::none_of(header.titles, namesLatitude) && !placeColumnsOf(header).empty()) {
        mapping.shape = ColumnMapping::Shape::Wide;
    } else {
        mapping.team = titleLike(header, {"team_?(role|side)|side|home_?away", "team|club|mannschaft|verein|equipo",
                                          "(team|club)_?(name|id)|group(_name)?"});
        mapping.player = titleLike(header, {"(shirt|jersey)(_?(no|num|number))?|number|(trikot|rücken)?nummer|dorsal",
                                            "player|player_?(num|number)|spieler(in)?|jugadora?",
                                            "(player|entity|object|person|track)_?(id|name)|id|name"});
        mapping.x = axis("x");
        mapping.y = axis("y");
        mapping.z = axis("z").isEmpty() ? titleLike(header, {"height"}) : axis("z");
    }
    const bool isInDegrees = guessDegrees(file, header, mapping);
    guessClock(file, header, mapping);
    if (!isInDegrees)
        guessScale(file, header, mapping);
    return mapping;
}

} // namespace rondo
