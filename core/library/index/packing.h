#pragma once

#include "match/match.h"

#include <QHash>

#include <cstring>

// The bytes that the index keeps. Only the build that wrote them reads them, and the store checks their digest first,
// so they follow the layout of memory and are trusted. A type that is not plain data has a packFields().

namespace rondo {

template <class Value>
concept PackedList = requires(Value list) {
    list.insert(list.end(), *list.begin());
};

class Packer {
public:
    QByteArray bytes;

    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

private:
    void put(const QString& text);
    void put(const QByteArray& data);
    void put(const Event& event);

    template <class Value>
    void put(const std::optional<Value>& value) {
        put(value.has_value());
        if (value)
            put(*value);
    }

    template <class First, class Second>
    void put(const std::pair<First, Second>& pair) {
        (*this)(pair.first, pair.second);
    }

    template <class Value>
    void put(const Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (PackedList<Value>) {
            put(std::uint32_t(value.size()));
            for (const auto& item : value)
                put(item);
        } else {
            packFields(*this, const_cast<Value&>(value));
        }
    }

    QHash<QString, std::uint32_t> texts_; ///< each is written once, and then by its number
};

class Unpacker {
public:
    /// It refers to `bytes`.
    explicit Unpacker(QByteArrayView bytes) : next_(bytes.data()) {}

    template <class... Values>
    void operator()(Values&... values) {
        (take(values), ...);
    }

private:
    void take(QString& text);
    void take(QByteArray& data);
    void take(Event& event);

    template <class Value>
    void take(std::optional<Value>& value) {
        bool isThere = false;
        take(isThere);
        if (isThere)
            take(value.emplace());
    }

    template <class First, class Second>
    void take(std::pair<First, Second>& pair) {
        (*this)(pair.first, pair.second);
    }

    template <class Value>
    void take(Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            std::memcpy(&value, next_, sizeof value);
            next_ += sizeof value;
        } else if constexpr (PackedList<Value>) {
            std::uint32_t count = 0;
            take(count);
            if constexpr (requires { value.resize(count); }) {
                value.resize(count);
                for (auto& item : value)
                    take(item);
            } else {
                for (typename Value::value_type item{}; count > 0; --count) {
                    take(item);
                    value.insert(value.end(), std::exchange(item, {}));
                }
            }
        } else {
            packFields(*this, value);
        }
    }

    const char* next_;
    std::vector<QString> texts_{QString()};
};

void packFields(auto& pack, Label& label) {
    pack(label.group, label.text);
}

void packFields(auto& pack, PlayerKey& key) {
    pack(key.team, key.number);
}

/// A match without its tracks, compressed to about 30 bytes an event.
QByteArray packMatch(const Match& match);
Match unpackMatch(QByteArrayView bytes);

} // namespace rondo
