#pragma once

#include "io/read/input/input_file.h"
#include "io/text/values.h"
#include "match/geometry.h"

#include <simdjson.h>

// Whole JSON files that come by the hundred, where readJson() would be too slow.
namespace rondo {

/// A JSON value that may be absent; so is whatever is looked up in it, or has another type than is asked for.
/// It is valid while its ParsedJson lives.
class JsonView {
public:
    JsonView(simdjson::dom::element element) : value_(simdjson::dom::element(element)) {}
    JsonView(const simdjson::simdjson_result<simdjson::dom::element>& value) : value_(value) {}

    JsonView operator[](std::string_view key) const { return value_[key]; }
    JsonView at(std::size_t index) const { return value_.at(index); }
    bool isObject() const { return value_.is_object(); }
    bool isArray() const { return value_.is_array(); }
    bool isTrue() const { return valueOr(false); }
    bool isFalse() const { return !valueOr(true); }
    double number() const { return valueOr(unknownValue); }
    std::string_view text() const { return valueOr(std::string_view()); }
    /// Of an {"id", "name"} pair.
    std::string_view name() const { return (*this)["name"].text(); }
    QString id() const {
        const JsonView value = (*this)["id"];
        return std::isnan(value.number()) ? toText(value.text()) : QString::number(value.valueOr(std::int64_t(0)));
    }

    template <class Visit>
    void forEach(const Visit& visit) const {
        if (simdjson::dom::array items; value_.get(items) == simdjson::SUCCESS)
            for (const simdjson::dom::element item : items)
                visit(JsonView(item));
    }

    /// Calls `visit(key, value)`.
    template <class Visit>
    void forEachMember(const Visit& visit) const {
        if (simdjson::dom::object members; value_.get(members) == simdjson::SUCCESS)
            for (const simdjson::dom::key_value_pair member : members)
                visit(member.key, JsonView(member.value));
    }

private:
    template <class Value>
    Value valueOr(Value fallback) const {
        Value value{};
        return value_.get(value) == simdjson::SUCCESS ? value : fallback;
    }

    simdjson::simdjson_result<simdjson::dom::element> value_;
};

class ParsedJson {
public:
    /// Throws Error naming the line where the JSON is broken.
    explicit ParsedJson(const InputFile& file);
    Q_DISABLE_COPY_MOVE(ParsedJson)

    JsonView root() const { return root_; }

private:
    simdjson::dom::parser parser_;
    simdjson::simdjson_result<simdjson::dom::element> root_;
};

} // namespace rondo
