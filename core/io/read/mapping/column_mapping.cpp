#include "io/read/mapping/column_mapping.h"

#include "base/files.h"
#include "base/tr.h"
#include "io/read/input/json_file.h"
#include "io/read/input/table.h"
#include "io/read/providers/provider_facts.h"
#include "io/text/possible_values.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace rondo {
namespace {

// The keys and words of the file, which never change. Words are in the order of their enums.
constexpr int mappingVersion = 2;
const QString versionKey = "rondo_mapping";
const QStringList shapeWords{"long", "wide"};
const QStringList timeUnitWords{"seconds", "milliseconds", "frames"};
const QStringList unitWords{"m", "cm", "mm", "yd", "ft", "fraction", "percent", "degrees"};
const QStringList originWords{"centre", "centre_y_down", "bottom_left", "top_left"};
const QStringList sideWords{"home", "away", "ball", "official", "ignored"};
constexpr std::array<std::pair<const char*, QString ColumnMapping::*>, 8> mappedColumns{
    {{"period", &ColumnMapping::period},
     {"time", &ColumnMapping::time},
     {"status", &ColumnMapping::status},
     {"team", &ColumnMapping::team},
     {"player", &ColumnMapping::player},
     {"x", &ColumnMapping::x},
     {"y", &ColumnMapping::y},
     {"z", &ColumnMapping::z}}};

QRegularExpression degreesKey(const QString& words) {
    return QRegularExpression("^((gps|gnss|pos|position)_?)?(" + words + ")(_?(deg|degrees?|dd))?$");
}

PitchCorners cornersIn(const InputFile& file, const QJsonValue& pairs) {
    try {
        return parseCorners(QJsonDocument(pairs.toArray()).toJson());
    } catch (const BadRecord& bad) {
        throw file.error(bad.message());
    }
}

} // namespace

bool namesLatitude(const QString& title) {
    static const QRegularExpression key = degreesKey("lat|latitude");
    return title.contains("lat", Qt::CaseInsensitive) && columnKey(title).contains(key);
}

bool namesLongitude(const QString& title) {
    static const QRegularExpression key = degreesKey("lon|lng|long|longitude");
    return columnKey(title).contains(key);
}

double ColumnMapping::timeUnitsPerSecond() const {
    return timeUnit == TimeUnit::Frames ? rate : timeUnit == TimeUnit::Milliseconds ? 1000 : 1;
}

std::optional<ColumnMapping::Side> ColumnMapping::sideOf(const QString& group) const {
    if (const auto found = sides.find(group); found != sides.end())
        return found->second;
    for (const auto& [name, side] : sides)
        if (name.compare(group, Qt::CaseInsensitive) == 0)
            return side;
    const auto word = [](const QString& pattern) {
        return QRegularExpression("(?<!\\p{L})(" + pattern + ")", QRegularExpression::CaseInsensitiveOption);
    };
    static const std::array patterns{word("home|^h\\d*$|^(heim|local)$"),
                                     word("away|guest|visit|^a\\d*$|^(gast|auswärts)$"),
                                     word("(foot)?ball(?!\\p{L})(?!.*\\p{L}{2})|^bal[oó]n$"),
                                     word("referee|official|schiedsrichter|[aá]rbitro|ref(?!\\p{L})")};
    for (std::size_t side = 0; side < patterns.size(); ++side)
        if (patterns[side].match(group).hasMatch())
            return Side(side);
    return std::nullopt;
}

bool isMappingFile(const InputFile& file) {
    return hasJsonKeys(file, {versionKey.toStdString()});
}

ColumnMapping readMapping(const InputFile& file) {
    if (!isMappingFile(file))
        throw file.error(Tr::tr("this is no column mapping"));
    const QJsonValue root = readJson(file);
    if (root[versionKey].toInt() > mappingVersion)
        throw file.error(Tr::tr("the mapping is from a newer Rondo"));
    const auto choice = [&]<class Enum>(const QJsonValue& value, const QStringList& words, Enum& into) {
        if (!value.isUndefined() && !words.contains(jsonText(value).toLower()))
            throw file.error(Tr::tr("%1 is none of %2").arg(u'“' + jsonText(value) + u'”', words.join(", ")));
        if (!value.isUndefined())
            into = Enum(words.indexOf(jsonText(value).toLower()));
    };
    const auto number = [&](const char* key, double low, double high, double& into) {
        if (!root[key].isUndefined())
            into = jsonNumber(root[key]);
        if (!(into >= low && into <= high))
            throw file.error(Tr::tr("%1 must be a number from %2 to %3").arg(key).arg(low).arg(high));
    };
    ColumnMapping mapping{.startAtZero = root["start_at_zero"].toBool()};
    for (const auto& [key, column] : mappedColumns)
        mapping.*column = jsonText(root["columns"][key]);
    choice(root["shape"], shapeWords, mapping.shape);
    choice(root["time_unit"], timeUnitWords, mapping.timeUnit);
    if ((namesLongitude(mapping.x) && namesLatitude(mapping.y)) ||
        (namesLatitude(mapping.x) && namesLongitude(mapping.y)))
        mapping.unit = ColumnMapping::Unit::Degrees;
    if (!root["corners"].isUndefined())
        mapping.corners = cornersIn(file, root["corners"]);
    choice(root["unit"], unitWords, mapping.unit);
    choice(root["origin"], originWords, mapping.origin);
    number("rate", lowestFrameRate, highestFrameRate, mapping.rate);
    number("pitch_length", shortestPitchSide, longestPitchSide, mapping.pitch.length);
    number("pitch_width", shortestPitchSide, longestPitchSide, mapping.pitch.width);
    const QJsonObject sides = root["sides"].toObject();
    for (auto side = sides.begin(); side != sides.end(); ++side)
        choice(side.value(), sideWords, mapping.sides[side.key()]);
    return mapping;
}

void writeMapping(const QString& path, const ColumnMapping& mapping) {
    QJsonObject columns;
    for (const auto& [key, column] : mappedColumns)
        if (!(mapping.*column).isEmpty())
            columns[key] = mapping.*column;
    QJsonObject sides;
    for (const auto& [group, side] : mapping.sides)
        sides[group] = sideWords[int(side)];
    const bool isInDegrees = mapping.unit == ColumnMapping::Unit::Degrees;
    QJsonObject root{{versionKey, isInDegrees ? mappingVersion : 1},
                     {"shape", shapeWords[int(mapping.shape)]},
                     {"columns", columns},
                     {"time_unit", timeUnitWords[int(mapping.timeUnit)]},
                     {"rate", mapping.rate},
                     {"start_at_zero", mapping.startAtZero},
                     {"unit", unitWords[int(mapping.unit)]},
                     {"origin", originWords[int(mapping.origin)]},
                     {"pitch_length", mapping.pitch.length},
                     {"pitch_width", mapping.pitch.width},
                     {"sides", sides}};
    if (isInDegrees && mapping.corners) {
        QJsonArray corners;
        for (const GeoPoint& corner : *mapping.corners)
            corners.append(QJsonArray{corner.latitude, corner.longitude});
        root["corners"] = corners;
    }
    writeFile(path, QJsonDocument(root).toJson());
}

} // namespace rondo
