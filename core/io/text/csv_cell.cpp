#include "io/text/csv_cell.h"

#include <QRegularExpression>
#include <utility>

namespace rondo {
namespace {

QString escapedLabelPart(const QString& text) {
    static const QRegularExpression special(R"(([\\|:]|\A\s|\s\z))", QRegularExpression::UseUnicodePropertiesOption);
    return QString(text).replace(special, R"(\\1)");
}

} // namespace

QString guardedText(const QString& text) {
    static const QRegularExpression formula(R"((\A|[;\t\r\n])(?=['" ]*+[=+@-]))");
    return text.isEmpty() ? text : QString(text).replace(formula, R"(\1')");
}

QString unguardedText(const QString& cell) {
    static const QRegularExpression guard(R"((\A|[;\t\r\n])'(?=['" ]*+[=+@-]))");
    return cell.contains('\'') ? QString(cell).replace(guard, R"(\1)") : cell;
}

QByteArray textCell(const QString& text) {
    QByteArray cell = guardedText(text).toUtf8();
    const bool plain = std::string_view(cell.constData(), std::size_t(cell.size())).find_first_of(",;\"\t\r\n") ==
                           std::string_view::npos &&
                       !cell.startsWith(' ') && !cell.endsWith(' ');
    return plain ? cell : '"' + cell.replace('"', "\"\"") + '"';
}

QByteArray numberCell(double value, int decimals) {
    if (!std::isfinite(value))
        return {};
    QByteArray cell = QByteArray::number(value, 'f', decimals);
    while (cell.contains('.') && (cell.endsWith('0') || cell.endsWith('.')))
        cell.chop(1);
    return cell == "-0" ? "0" : cell;
}

QByteArray numberCell(std::optional<double> value, int decimals) {
    return numberCell(value.value_or(unknownValue), decimals);
}

QByteArray secondsCell(Micros time) {
    const QByteArray cell = numberCell(toSeconds(time), 6);
    return cell.contains('.') ? cell : cell + ".0";
}

QByteArray secondsCell(std::optional<Micros> time) {
    return time ? secondsCell(*time) : QByteArray();
}

QString joinLabels(const std::vector<Label>& labels) {
    QStringList parts;
    for (const Label& label : labels) {
        const bool bare = label.group.isEmpty() && !label.text.isEmpty();
        parts << (bare ? QString() : escapedLabelPart(label.group) + ": ") + escapedLabelPart(label.text);
    }
    return parts.join(" | ");
}

std::vector<Label> splitLabels(const QString& text) {
    std::vector<Label> labels;
    std::optional<QString> group;
    QString part;
    qsizetype kept = 0; // the length of `part` without trailing spaces
    const auto takePart = [&] { return std::exchange(part, {}).left(std::exchange(kept, 0)); };
    for (qsizetype index = 0; index <= text.size(); ++index) {
        if (index == text.size() || text[index] == '|') {
            if (group || kept > 0)
                labels.push_back({group.value_or(QString()), takePart()});
            group.reset();
        } else if (text[index] == ':' && !group) {
            group = takePart();
        } else if (text[index].isSpace()) {
            if (!part.isEmpty())
                part += text[index];
        } else {
            if (text[index] == '\\' && index + 1 < text.size())
                ++index;
            part += text[index];
            kept = part.size();
        }
    }
    return labels;
}

} // namespace rondo
