#include "io/read/input/xml_file.h"

#include "base/tr.h"
#include "io/text/values.h"

namespace rondo {
namespace {

const char* attributeOrChild(pugi::xml_node node, const char* name) {
    const pugi::xml_attribute attribute = node.attribute(name);
    return attribute ? attribute.value() : node.child_value(name);
}

struct DepthCheck : pugi::xml_tree_walker {
    pugi::xml_node last;

    bool for_each(pugi::xml_node& node) override { // NOLINT(readability-identifier-naming)
        last = node;
        return depth() < limits::nesting;
    }
};

} // namespace

XmlFile::XmlFile(InputFile file) : file_(std::move(file)) {
    const QByteArray bytes = file_.readAll();
    const pugi::xml_parse_result result = document_.load_buffer(bytes.constData(), std::size_t(bytes.size()));
    if (!result)
        throw file_.errorAt(result.offset, Tr::tr("the XML is broken or cut off (%1)").arg(result.description()));
    if (DepthCheck check; !document_.traverse(check))
        throw error(check.last, Tr::tr("elements are nested deeper than the limit of %1").arg(limits::nesting));
}

Error XmlFile::error(pugi::xml_node node, const QString& cause) const {
    return node ? file_.errorAt(node.offset_debug(), cause) : file_.error(cause);
}

double XmlFile::number(pugi::xml_node node, const char* name) const {
    try {
        return parseTypedNumber(trimmed(attributeOrChild(node, name)), '.');
    } catch (const BadRecord& bad) {
        throw error(node, QStringLiteral("%1: %2").arg(name, bad.message()));
    }
}

QString xmlText(pugi::xml_node node, const char* name) {
    return toText(trimmed(attributeOrChild(node, name)));
}

} // namespace rondo
