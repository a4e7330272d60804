#include "io/read/input/xml_file.h"

#include "base/tr.h"
#include "io/read/input/decoded_text.h"
#include "io/text/values.h"

#include <QRegularExpression>
#include <QStringDecoder>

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

/// The encoding that the declaration names, in lower case; empty for Unicode, which pugixml reads by itself.
QByteArray declaredCodePage(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf|ucs|unicode)([\w.:-]+))");
    return declaration.match(QString::fromLatin1(bytes.left(200)).toLower()).captured(1).toLatin1();
}

QString textInCodePage(const QByteArray& bytes, const QByteArray& name) {
    // An editor that saves such a file as UTF-8 leaves its declaration as it was.
    if (QByteArrayList{"windows-1252", "cp1252", "iso-8859-1", "latin1", "us-ascii"}.contains(name))
        return decodedText({bytes.constData(), std::size_t(bytes.size())});
    QStringDecoder decode(name.constData());
    if (!decode.isValid())
        throw BadRecord(
            Tr::tr("the encoding %1 is not known; save the file as UTF-8").arg(rondo::quoted(name.toStdString())));
    return decode(bytes);
}

} // namespace

XmlFile::XmlFile(InputFile file) : file_(std::move(file)) {
    QByteArray bytes = file_.readAll();
    const QByteArray codePage = declaredCodePage(bytes);
    if (!codePage.isEmpty()) {
        try {
            bytes = textInCodePage(bytes, codePage).toUtf8();
        } catch (const BadRecord& bad) {
            throw file_.error(bad.message());
        }
        file_ = InputFile::inMemory(file_.name(), bytes);
    }
    const pugi::xml_parse_result result =
        document_.load_buffer(bytes.constData(), std::size_t(bytes.size()), pugi::parse_default,
                              codePage.isEmpty() ? pugi::encoding_auto : pugi::encoding_utf8);
    if (!result)
        throw file_.errorAt(result.offset, Tr::tr("the XML is broken or cut off (%1)").arg(result.description()));
    if (result.encoding == pugi::encoding_utf8 && !bytes.isValidUtf8()) {
        const QString text = QString::fromUtf8(bytes);
        throw Error::atLine(file_.name(), text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1,
                            Tr::tr("the text is not UTF-8, and the file declares no other encoding"));
    }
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
