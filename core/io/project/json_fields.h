#pragma once

#include "match/geometry.h"
#include "match/names.h"

#include <QJsonArray>
#include <QJsonObject>

#include <set>

// A struct lists its stored fields once, in `fields(visit, value)`; that list both writes and reads it.
namespace rondo::stored {

template <class Value>
QJsonValue toJson(const Value& value);
template <class Value>
void fromJson(const QJsonValue& json, Value& value);

struct Writer {
    QJsonObject object;

    template <class Value>
    void operator()(const char* name, const Value& value) {
        object.insert(QLatin1String(name), toJson(value));
    }
    /// Left out where it has its type's default value.
    template <class Value>
    void ifSet(const char* name, const Value& value) {
        if (!(value == Value{}))
            (*this)(name, value);
    }
};

struct Reader {
    QJsonObject object;

    template <class Value>
    void operator()(const char* name, Value& value) const {
        if (const QJsonValue json = object.value(QLatin1String(name)); !json.isUndefined())
            fromJson(json, value);
    }
    template <class Value>
    void ifSet(const char* name, Value& value) const {
        (*this)(name, value);
    }
};

template <class Value>
concept Scalar = std::is_arithmetic_v<Value> || std::is_same_v<Value, QString>;
template <class Value>
concept Optional = requires(Value value) {
    value.has_value();
};
/// A map by text, which is stored as an object.
template <class Value>
concept Map = std::is_same_v<typename Value::key_type, QString> && requires {
    typename Value::mapped_type;
};

template <class Value>
concept Sequence = requires(Value value) {
    value.begin();
};

template <class Value>
QJsonValue toJson(const Value& value) {
    if constexpr (std::is_integral_v<Value> && !std::is_same_v<Value, bool>) {
        return qint64(value);
    } else if constexpr (Scalar<Value>) {
        return value;
    } else if constexpr (std::is_enum_v<Value>) {
        return keyOf(value);
    } else if constexpr (Optional<Value>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (Map<Value>) {
        QJsonObject object;
        for (auto item = value.begin(); item != value.end(); ++item) {
            if constexpr (requires { item.key(); })
                object.insert(item.key(), toJson(*item));
            else
                object.insert(item->first, toJson(item->second));
        }
        return object;
    } else if constexpr (Sequence<Value>) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(toJson(item));
        return array;
    } else {
        Writer writer;
        fields(writer, const_cast<Value&>(value));
        return writer.object;
    }
}

template <class Value>
void sequenceFromJson(const QJsonArray& array, Value& value) {
    std::vector<std::decay_t<decltype(*value.begin())>> items(std::size_t(array.size()));
    for (std::size_t index = 0; index < items.size(); ++index)
        fromJson(array[qsizetype(index)], items[index]);
    if constexpr (std::is_same_v<Value, Stretches>)
        value = Stretches(items);
    else if constexpr (std::is_aggregate_v<Value>)
        std::copy_n(items.begin(), std::min(items.size(), value.size()), value.begin());
    else
        value = Value(items.begin(), items.end());
}

template <class Value>
void fromJson(const QJsonValue& json, Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        value = json.toBool();
    } else if constexpr (std::is_integral_v<Value>) {
        value = Value(json.toInteger());
    } else if constexpr (std::is_floating_point_v<Value>) {
        value = json.toDouble(unknownValue);
    } else if constexpr (std::is_same_v<Value, QString>) {
        value = json.toString();
    } else if constexpr (std::is_enum_v<Value>) {
        const QString key = json.toString();
        for (const Named<Value>& named : allNamed<Value>())
            if (key == QLatin1String(named.key))
                value = named.value;
    } else if constexpr (Optional<Value>) {
        value.reset();
        if (!json.isNull())
            fromJson(json, value.emplace());
    } else if constexpr (Map<Value>) {
        const QJsonObject object = json.toObject();
        for (auto item = object.begin(); item != object.end(); ++item)
            fromJson(item.value(), value[item.key()]);
    } else if constexpr (Sequence<Value>) {
        sequenceFromJson(json.toArray(), value);
    } else {
        Reader reader{json.toObject()};
        fields(reader, value);
    }
}

} // namespace rondo::stored
