#pragma once

#include "io/read/input/input_file.h"

#include <pugixml.hpp>

namespace rondo {

/// A whole XML file in UTF-8, UTF-16 or the encoding that it declares. Entities are never fetched or expanded.
class XmlFile {
public:
    /// Throws Error naming the line where the XML is broken.
    explicit XmlFile(InputFile file);

    pugi::xml_node root() const { return document_.document_element(); }
    /// Names the file and the line of `node`.
    Error error(pugi::xml_node node, const QString& cause) const;
    /// An attribute, or else the text of a child element, as a number; NaN where there is none. Throws Error.
    double number(pugi::xml_node node, const char* name) const;

private:
    InputFile file_;
    pugi::xml_document document_;
};

/// An attribute, or else the text of a child element, trimmed; empty where there is none.
QString xmlText(pugi::xml_node node, const char* name);

} // namespace rondo
