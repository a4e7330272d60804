#pragma once

#include <QString>

#include <string_view>

namespace rondo {

/// Text that is either UTF-8 or Windows-1252, in which Excel saves a plain "CSV" in western Europe and the Americas.
/// ICU tells which. Valid UTF-8 is always read as UTF-8. Throws BadRecord where it is neither.
QString decodedText(std::string_view bytes);

} // namespace rondo
