#include "io/read/input/json_view.h"

#include "base/tr.h"
#include "io/read/input/json_file.h"

namespace rondo {

ParsedJson::ParsedJson(const InputFile& file) {
    QByteArray text = file.readText();
    text.reserve(text.size() + qsizetype(simdjson::SIMDJSON_PADDING));
    root_ = parser_.parse(text.constData(), std::size_t(text.size()), false);
    if (root_.error() != simdjson::SUCCESS) {
        readJson(file); // slower, but its error names the line
        throw file.error(Tr::tr("the JSON is broken (%1)").arg(simdjson::error_message(root_.error())));
    }
}

} // namespace rondo
