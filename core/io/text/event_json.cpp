#include "io/text/event_json.h"

#include "base/tr.h"
#include "io/text/event_fields.h"
#include "io/text/values.h"
#include "match/names.h"

#include <QJsonArray>

namespace rondo {
namespace {

constexpr EventField frameCoordinate{"", EventField::Trait::None, 3};

struct JsonEncoder {
    JsonUse use;

    template <class Value>
    QJsonValue operator()(const EventField& field, const Value& value) const {
        if constexpr (std::is_same_v<Value, Micros>) {
            return toSeconds(value);
        } else if constexpr (std::is_same_v<Value, double>) {
            const double scale = std::pow(10.0, field.decimals);
            return use == JsonUse::Project ? value : std::round(value * scale) / scale;
        } else if constexpr (std::is_enum_v<Value>) {
            return keyOf(value);
        } else if constexpr (std::is_same_v<Value, std::optional<SetPiece>>) {
            return *value == SetPiece::None ? openPlayKey : keyOf(*value);
        } else if constexpr (requires { value.has_value(); }) {
            return (*this)(field, *value);
        } else if constexpr (std::is_same_v<Value, std::vector<Label>>) {
            QJsonArray labels;
            for (const Label& label : value)
                labels.append(QJsonObject{{"group", label.group}, {"text", label.text}});
            return labels;
        } else {
            return value;
        }
    }
};

struct JsonDecoder {
    JsonUse use;

    static double number(const QJsonValue& json) {
        return json.isDouble() ? json.toDouble() : parseTypedNumber(jsonText(json).toStdString(), '.');
    }
    Micros time(double seconds) const { return use == JsonUse::Project ? fromSeconds(seconds) : checkedTime(seconds); }

    void read(const QJsonValue& json, int& period) const { period = checkedPeriod(jsonNumber(json)); }
    void read(const QJsonValue& json, Micros& value) const { value = time(jsonNumber(json)); }
    void read(const QJsonValue& json, double& value) const { value = number(json); }
    void read(const QJsonValue& json, bool& value) const { value = jsonFlag(json).value_or(false); }
    void read(const QJsonValue& json, std::optional<bool>& value) const { value = jsonFlag(json); }
    void read(const QJsonValue& json, QString& text) const {
        text = json.isString() ? json.toString() : jsonText(json);
    }

    void read(const QJsonValue& json, std::optional<double>& value) const {
        if (const double given = number(json); !std::isnan(given))
            value = given;
    }

    void read(const QJsonValue& json, std::optional<Micros>& value) const {
        if (const double seconds = number(json); !std::isnan(seconds))
            value = time(seconds);
    }

    template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
    void read(const QJsonValue& json, Enum& value) const {
        const std::optional<Enum> word = json.isString() ? fromKey<Enum>(json.toString()) : value;
        if (!word)
            throw BadRecord(
                Tr::tr("%1 is no word that Rondo knows here").arg(rondo::quoted(json.toString().toStdString())));
        value = *word;
    }

    void read(const QJsonValue& json, std::optional<SetPiece>& value) const {
        if (json.toString() == openPlayKey)
            value = SetPiece::None;
        else if (!json.toString().isEmpty())
            read(json, value.emplace());
    }

    void read(const QJsonValue& json, std::vector<Label>& labels) const {
        const QJsonArray items = json.toArray();
        for (const QJsonValue item : items) {
            Label& label = labels.emplace_back(Label{item["group"].toString()});
            read(item["text"], label.text);
        }
    }
};

/// A visitor of fields that fills `object`.
auto fieldWriter(QJsonObject& object, JsonUse use) {
    return [&object, use](const EventField& field, const auto& value, const auto& byDefault) {
        if (!isLeftOut(field, value, byDefault))
            object.insert(QLatin1String(field.key), JsonEncoder{use}(field, value));
    };
}

auto fieldReader(const QJsonObject& object, JsonUse use) {
    return [&object, use](const EventField& field, auto& value, const auto& /*byDefault*/) {
        const QJsonValue json = object.value(QLatin1String(field.key));
        if (!json.isUndefined() || field.trait == EventField::Trait::Required)
            JsonDecoder{use}.read(json, value);
    };
}

QJsonObject shotToJson(const ShotDetails& shot, JsonUse use) {
    QJsonObject object;
    forEachShotField(shot, fieldWriter(object, use));
    QJsonArray frame;
    for (const FramePlayer& player : shot.freezeFrame)
        frame.append(QJsonObject{{"x", JsonEncoder{use}(frameCoordinate, player.place.x)},
                                 {"y", JsonEncoder{use}(frameCoordinate, player.place.y)},
                                 {"teammate", player.teammate},
                                 {"goalkeeper", player.goalkeeper}});
    if (!frame.isEmpty())
        object["freeze_frame"] = frame;
    return object;
}

ShotDetails shotFromJson(const QJsonObject& object, JsonUse use) {
    ShotDetails shot;
    forEachShotField(shot, fieldReader(object, use));
    const QJsonArray frame = object["freeze_frame"].toArray();
    for (const QJsonValue player : frame) {
        const Point place{JsonDecoder::number(player["x"]), JsonDecoder::number(player["y"])};
        shot.freezeFrame.push_back({place.known() ? place : Point{}, jsonFlag(player["teammate"]).value_or(false),
                                    jsonFlag(player["goalkeeper"]).value_or(false)});
    }
    return shot;
}

} // namespace

QJsonObject eventToJson(const Event& event, JsonUse use) {
    QJsonObject object;
    forEachEventField(event, fieldWriter(object, use));
    if (event.shot)
        object["shot"] = shotToJson(*event.shot, use);
    return object;
}

Event eventFromJson(const QJsonObject& json, JsonUse use) {
    Event event;
    forEachEventField(event, fieldReader(json, use));
    dropHalfPlaces(event);
    if (const QJsonValue shot = json.value(QLatin1String("shot")); shot.isObject())
        event.shot = shotFromJson(shot.toObject(), use);
    return event;
}

QString jsonText(const QJsonValue& value) {
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 16) : value.toString().trimmed();
}

double jsonNumber(const QJsonValue& value) {
    bool valid = value.isDouble();
    const double number = valid ? value.toDouble() : value.toString().toDouble(&valid);
    return valid && std::isfinite(number) ? number : unknownValue;
}

std::optional<bool> jsonFlag(const QJsonValue& value) {
    const bool isGiven = value.isBool() || !jsonText(value).isEmpty();
    return isGiven ? std::optional(value.toVariant().toBool()) : std::nullopt;
}

} // namespace rondo
