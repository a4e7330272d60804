#pragma once

#include <QString>

namespace rondo {

/// The translation of a label or a group of labels that providers commonly use, in any letter case. Any other text, and
/// any text in English, comes back as it is.
QString providerLabelTitle(const QString& text);

} // namespace rondo
