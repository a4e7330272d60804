#include "match/saved_filters.h"

#include <QJsonArray>

namespace rondo {
namespace {

constexpr QLatin1String savedFiltersKey("filters");

template <class Value>
QJsonValue encoded(const Value& value) {
    if constexpr (std::is_enum_v<Value>)
        return keyOf(value);
    else if constexpr (std::is_same_v<Value, PlayerKey>)
        return QJsonObject{{"team", keyOf(value.team)}, {"number", value.number}};
    else if constexpr (std::is_same_v<Value, Zone>)
        return QJsonArray{value.low.x, value.low.y, value.high.x, value.high.y};
    else
        return value;
}

template <class Value>
std::optional<Value> decoded(const QJsonValue& json) {
    if constexpr (std::is_enum_v<Value>) {
        if (json.isString())
            return fromKey<Value>(json.toString());
    } else if constexpr (std::is_same_v<Value, PlayerKey>) {
        if (const std::optional<Team> team = decoded<Team>(json["team"]))
            return PlayerKey{*team, json["number"].toString()};
    } else if constexpr (std::is_same_v<Value, Zone>) {
        if (json.toArray().size() == 4)
            return Zone{{json[0].toDouble(), json[1].toDouble()}, {json[2].toDouble(), json[3].toDouble()}};
    } else if constexpr (std::is_same_v<Value, QString>) {
        if (json.isString())
            return json.toString();
    } else if (json.isDouble()) {
        return json.toVariant().value<Value>();
    }
    return std::nullopt;
}

template <class Value>
void writeCriterion(QJsonObject& json, const char* key, const std::optional<Value>& value) {
    if (value)
        json[key] = encoded(*value);
}

template <class Value>
void writeCriterion(QJsonObject& json, const char* key, const std::set<Value>& values) {
    QJsonArray array;
    for (const Value& value : values)
        array.append(encoded(value));
    if (!array.isEmpty())
        json[key] = array;
}

template <class Value>
void readCriterion(const QJsonValue& json, std::optional<Value>& value) {
    value = decoded<Value>(json);
}

template <class Value>
void readCriterion(const QJsonValue& json, std::set<Value>& values) {
    const QJsonArray array = json.toArray();
    for (const QJsonValue item : array)
        if (const std::optional<Value> value = decoded<Value>(item))
            values.insert(*value);
}

void forEachCriterion(auto& filter, const auto& visit) {
    visit("types", filter.types);
    visit("codes", filter.codes);
    visit("team", filter.team);
    visit("players", filter.players);
    visit("receivers", filter.receivers);
    visit("periods", filter.periods);
    visit("outcomes", filter.outcomes);
    visit("set_pieces", filter.setPieces);
    visit("directions", filter.directions);
    visit("labels", filter.labels);
    visit("min_length", filter.minLength);
    visit("max_length", filter.maxLength);
    visit("zone", filter.zone);
    visit("min_confidence", filter.minConfidence);
    visit("source", filter.source);
}

} // namespace

QJsonObject filterToJson(const Filter& filter) {
    QJsonObject json;
    forEachCriterion(filter, [&](const char* key, const auto& criterion) { writeCriterion(json, key, criterion); });
    return json;
}

Filter filterFromJson(const QJsonObject& json) {
    Filter filter;
    forEachCriterion(filter, [&](const char* key, auto& criterion) { readCriterion(json[key], criterion); });
    return filter;
}

SavedFilters savedFilters(const MatchSetup& match) {
    SavedFilters filters;
    const QJsonObject stored = match.featureData[savedFiltersKey].toObject();
    for (const QString& name : stored.keys())
        filters[name] = filterFromJson(stored[name].toObject());
    return filters;
}

void storeSavedFilters(MatchSetup& match, const SavedFilters& filters) {
    QJsonObject stored;
    for (const auto& [name, filter] : filters)
        stored[name] = filterToJson(filter);
    match.featureData[savedFiltersKey] = stored;
}

} // namespace rondo
