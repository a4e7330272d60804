#include "io/read/tracking/json_frames.h"

#include "base/tr.h"

#include <simdjson.h>

namespace rondo {
namespace {

namespace json = simdjson::ondemand;

/// Rewrites the elements of an array as one line each, in place.
class ArrayToLines {
public:
    std::size_t operator()(std::span<char> bytes) {
        std::size_t whole = 0;
        int depth = 0;
        for (std::size_t at = 0; at < bytes.size() && !closed_; ++at) {
            switch (bytes[at]) {
            case '"':
                for (++at; at < bytes.size() && bytes[at] != '"'; ++at)
                    at += bytes[at] == '\\';
                break;
            case '\n': bytes[at] = ' '; break;
            case '{':
            case '[': ++depth; break;
            case '}':
            case ']': closed_ = --depth < 0; [[fallthrough]];
            case ',':
                if (closed_ || (depth == 0 && bytes[at] == ',')) {
                    bytes[at] = '\n';
                    whole = at + 1;
                }
                break;
            default: break;
            }
        }
        if (!closed_)
            return whole;
        std::ranges::fill(bytes.subspan(whole), '\n');
        return bytes.size();
    }

private:
    bool closed_ = false;
};

/// One thread's parser.
class JsonFrameWalker {
public:
    explicit JsonFrameWalker(const JsonFrameKeys& keys) : keys_(keys) {}
    JsonFrameWalker(const JsonFrameWalker& other) : keys_(other.keys_) {}

    const JsonFrame& parse(std::string_view line) {
        frame_.fields.assign(keys_.fields.size(), {});
        frame_.objects.clear();
        try {
            json::document document =
                parser_.iterate(line.data(), line.size(), line.size() + simdjson::SIMDJSON_PADDING);
            walkFrame(document.get_object(), 0);
            if (const char* more = nullptr; document.current_location().get(more) == simdjson::SUCCESS)
                throw simdjson::simdjson_error(simdjson::TRAILING_CONTENT);
        } catch (const simdjson::simdjson_error& problem) {
            throw BadRecord(Tr::tr("the JSON is broken or cut off (%1)").arg(problem.what()));
        }
        return frame_;
    }

private:
    static constexpr std::size_t none = SIZE_MAX;

    static std::size_t indexOf(json::raw_json_string key, const JsonFrameKeys::Keys& keys) {
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const char* raw = key.raw();
            std::size_t same = 0;
            while (same < keys[index].size() && raw[same] == keys[index][same])
                ++same;
            if (same == keys[index].size() && raw[same] == '"')
                return index;
        }
        return none;
    }

    static std::string_view scalarOf(json::value value) {
        std::string_view token = value.raw_json_token();
        while (!token.empty() && static_cast<unsigned char>(token.back()) <= ' ')
            token.remove_suffix(1);
        if (token.size() >= 2 && token.front() == '"')
            return token.substr(1, token.size() - 2);
        return token == "null" ? std::string_view() : token;
    }

    static bool opensWith(json::value value, char bracket) { return *value.raw_json_token().data() == bracket; }

    static void checkDepth(int depth) {
        if (depth > limits::nesting)
            throw BadRecord(Tr::tr("elements are nested deeper than the limit of %1").arg(limits::nesting));
    }

    void walkFrame(json::object object, int depth) {
        checkDepth(depth);
        for (json::field field : object) {
            if (const std::size_t index = indexOf(field.key(), keys_.fields); index != none)
                frame_.fields[index] = scalarOf(field.value());
            else if (const std::size_t group = indexOf(field.key(), keys_.groups); group != none)
                walkGroup(field.value(), group, depth + 1);
            else if (indexOf(field.key(), keys_.wrappers) != none && opensWith(field.value(), '{'))
                walkFrame(field.value().get_object(), depth + 1);
        }
    }

    void walkGroup(json::value value, std::size_t group, int depth) {
        checkDepth(depth);
        if (opensWith(value, '{'))
            walkObject(value.get_object(), group, depth);
        else if (opensWith(value, '['))
            for (json::value element : value.get_array())
                walkGroup(element, group, depth + 1);
    }

    void walkObject(json::object object, std::size_t group, int depth) {
        static const JsonFrameKeys::Keys nested{"players"};
        JsonFrame::Object found{group};
        for (json::field field : object) {
            if (const std::size_t axis = indexOf(field.key(), keys_.place); axis != none) {
                if (keys_.place.size() > 1)
                    found.place[axis] = quickNumber(scalarOf(field.value()));
                else if (std::size_t next = 0; opensWith(field.value(), '['))
                    for (json::value element : field.value().get_array())
                        if (next < found.place.size())
                            found.place[next++] = quickNumber(scalarOf(element));
            } else if (const std::size_t detail = indexOf(field.key(), keys_.details); detail != none) {
                found.details[detail] = scalarOf(field.value());
            } else if (indexOf(field.key(), nested) != none) {
                walkGroup(field.value(), group, depth + 1);
            }
        }
        frame_.objects.push_back(found);
    }

    const JsonFrameKeys& keys_;
    json::parser parser_;
    JsonFrame frame_;
};

} // namespace

void readJsonFrames(const InputFile& file, const JsonFrameKeys& keys,
                    const std::function<void(const JsonFrame&, FrameBatch&)>& take, Reading& reading, Threads threads) {
    const std::string_view head = file.head();
    const std::size_t arrayKey = keys.array.empty() ? head.npos : head.find('"' + std::string(keys.array) + '"');
    BlockLayout layout{.threads = threads};
    if (const std::size_t start = head.find('[', arrayKey == head.npos ? 0 : arrayKey);
        start != head.npos && (arrayKey != head.npos || file.firstCharacter() == '['))
        layout = {qint64(start + 1), ArrayToLines(), false, threads};
    const auto parse = [walker = JsonFrameWalker(keys), &take](std::string_view line, FrameBatch& batch) mutable {
        take(walker.parse(line), batch);
    };
    readFrameLines(file, layout, parse, reading);
}

} // namespace rondo
