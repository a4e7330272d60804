#pragma once

#include "match/match.h"

#include <algorithm>
#include <cstring>
#include <string_view>

// The bytes that the index keeps. Only the build that wrote them reads them, and the store checks their digest first,
// so they follow the layout of memory and are trusted. A type that is not plain data has a packFields().

namespace rondo {

/// For std::hash, which is quicker than qHash() for a short text.
inline std::u16string_view viewOf(const QString& text) {
    return {QStringView(text).utf16(), std::size_t(text.size())};
}

template <class Value>
concept PackedList = requires(Value list) {
    list.insert(list.end(), *list.begin());
};

/// A list whose bytes can be copied in one piece.
template <class Value>
concept PlainList = std::is_same_v<Value, std::vector<typename Value::value_type>> &&
    std::is_trivially_copyable_v<typename Value::value_type>;

class Packer {
public:
    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

    /// All that has been packed.
    QByteArray bytes() const { return view().toByteArray(); }
    /// The same, until more is packed.
    QByteArrayView view() const { return {buffer_.data(), qsizetype(size_)}; }

private:
    void append(const void* data, std::size_t size) {
        if (size_ + size > buffer_.size())
            buffer_.resize(2 * (size_ + size));
        std::copy_n(static_cast<const char*>(data), size, buffer_.data() + size_);
        size_ += size;
    }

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
            append(&value, sizeof value);
        } else if constexpr (PlainList<Value>) {
            put(std::uint32_t(value.size()));
            append(value.data(), value.size() * sizeof(typename Value::value_type));
        } else if constexpr (PackedList<Value>) {
            put(std::uint32_t(value.size()));
            for (const auto& item : value)
                put(item);
        } else {
            packFields(*this, const_cast<Value&>(value));
        }
    }

    std::vector<char> buffer_;
    std::size_t size_ = 0;
    /// Texts that have been written, each with its number, at a place that follows from its hash. One that is still
    /// here is written again as that number.
    std::array<std::pair<QString, std::uint32_t>, 512> texts_{};
    std::uint32_t textCount_ = 0;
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
        } else if constexpr (PlainList<Value>) {
            std::uint32_t count = 0;
            take(count);
            value.resize(count);
            const std::size_t size = count * sizeof(typename Value::value_type);
            std::copy_n(next_, size, reinterpret_cast<char*>(value.data()));
            next_ += size;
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
