#include "io/write/sportscode_xml.h"

#include "io/text/csv_cell.h"
#include "io/text/export_marks.h"
#include "match/counted_match.h"
#include "match/names.h"
#include "match/video_clock.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>
#include <algorithm>
#include <map>

namespace rondo {
namespace {

/// In English whatever the language, so that a club's scripts keep matching.
template <class Enum>
QString fixedTitle(Enum value) {
    return QString::fromUtf8(allNamed<Enum>()[std::size_t(value)].title);
}

Rgb rowColour(const Event& event, const Code* code) {
    // Okabe and Ito's colours, which stay distinct for colour-blind viewers.
    constexpr std::array<Rgb, 7> colours{0x56B4E9, 0x009E73, 0xD55E00, 0xCC79A7, 0x0072B2, 0xF0E442, 0xE69F00};
    if (code && code->colour)
        return *code->colour;
    if (event.type == EventType::Other)
        return 0xAAAAAA;
    return event.isGoal() ? colours.back() : colours[std::size_t(event.type) % colours.size()];
}

std::vector<Label> instanceLabels(const Event& event, const MatchSetup& match) {
    std::vector<Label> labels;
    const auto add = [&](const QString& group, const QString& text) {
        const auto saysIt = [&](const Label& own) { return own.group.compare(group, Qt::CaseInsensitive) == 0; };
        if (std::ranges::none_of(event.labels, saysIt))
            labels.push_back({group, text});
    };
    if (event.team != Team::None) {
        const QString& name = match.teams[std::size_t(event.team)].name;
        add("Team", name.isEmpty() ? fixedTitle(event.team) : name);
    }
    if (!event.player.isEmpty())
        add("Player", match.playerName(event.playerKey()));
    if (!event.receiver.isEmpty())
        add("Receiver", match.playerName({event.team, event.receiver}));
    if (event.outcome != Outcome::Unknown)
        add("Outcome", fixedTitle(event.outcome));
    if (event.setPiece != SetPiece::None)
        add("Set piece", fixedTitle(event.setPiece));
    if (event.cross)
        add("Delivery", "Cross");
    labels.insert(labels.end(), event.labels.begin(), event.labels.end());
    if (event.source == Source::Measured)
        labels.push_back({measuredLabelGroup, measuredLabelText});
    return labels;
}

void copyElements(const QString& elements, QXmlStreamWriter& xml) {
    if (elements.isEmpty())
        return;
    QXmlStreamReader reader("<kept>" + elements + "</kept>");
    reader.setNamespaceProcessing(false);
    int depth = 0;
    for (reader.readNextStartElement(); reader.readNext() != QXmlStreamReader::Invalid;) {
        depth += int(reader.isStartElement()) - int(reader.isEndElement());
        if (depth < 0)
            break;
        xml.writeCurrentToken(reader);
    }
    for (; depth > 0; --depth)
        xml.writeEndElement();
}

bool isImportedTag(const Event& event) {
    return (event.type == EventType::Other || event.goesByCode()) && event.source == Source::Labelled &&
           !event.providerId.isEmpty();
}

void writeInstances(const Match& match, const EventList& events, const SportscodeExtras& extras,
                    QXmlStreamWriter& xml) {
    const VideoClock clock(match);
    int lastId = 0;
    for (const Event* event : events)
        if (isImportedTag(*event) && event->providerId.size() < 10)
            lastId = std::max(lastId, event->providerId.toInt());

    xml.writeStartElement("ALL_INSTANCES");
    for (const Event* event : events) {
        const bool asMarked = isImportedTag(*event) && event->type == EventType::Other && event->endTime;
        Stretch clip =
            asMarked ? Stretch{event->at.period, event->at.time, *event->endTime} : match.codes.clipOf(*event);
        if (const auto length = extras.lengths.find(SportscodeExtras::instanceKey(*event));
            length != extras.lengths.end())
            clip.end = clip.begin + *length;
        // Measured from the event, so that a cut in the video cannot stretch the clip.
        const Micros start = clock.toVideo(event->at) - (event->at.time - clip.begin);
        const Micros earliest = asMarked ? start : 0;
        xml.writeStartElement("instance");
        xml.writeTextElement("ID", isImportedTag(*event) ? event->providerId : QString::number(++lastId));
        xml.writeTextElement("start", secondsCell(std::max(start, earliest)));
        xml.writeTextElement("end", secondsCell(std::max(start + clip.duration(), earliest)));
        xml.writeTextElement("code", sportscodeRowOf(*event));
        for (const Label& label : instanceLabels(*event, match)) {
            xml.writeStartElement("label");
            if (!label.group.isEmpty())
                xml.writeTextElement("group", label.group);
            xml.writeTextElement("text", label.text);
            xml.writeEndElement();
        }
        if (!event->note.isEmpty())
            xml.writeTextElement("free_text", event->note);
        copyElements(extras.instances.value(SportscodeExtras::instanceKey(*event)), xml);
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeRows(const Match& match, const EventList& events, const SportscodeExtras& extras, QXmlStreamWriter& xml) {
    std::set<QString> written;
    const auto writeRow = [&](const Event& example, const Code* code) {
        const QString name = sportscodeRowOf(example);
        if (!written.insert(name).second)
            return;
        const Rgb colour = rowColour(example, code);
        const SportscodeExtras::Row imported = extras.rows.value(name);
        const bool unchanged = imported.colour() == colour;
        xml.writeStartElement("row");
        copyElements(imported.xml, xml);
        xml.writeTextElement("code", name);
        for (const int channel : {0, 1, 2}) {
            const int level =
                unchanged ? imported.rgb[std::size_t(channel)] : int(colour >> (16 - 8 * channel) & 0xFF) * 257;
            xml.writeTextElement(QString(QChar("RGB"[channel])), QString::number(level));
        }
        xml.writeEndElement();
    };

    std::map<const Code*, const Event*> examples;
    for (const Event* event : events)
        if (const Code* code = event->type == EventType::Other ? nullptr : match.codes.find(*event))
            examples.emplace(code, event);
    xml.writeStartElement("ROWS");
    for (const Code& code : match.codes.codes) {
        if (!code.name.isEmpty())
            writeRow({.code = code.name}, &code);
        else if (examples.contains(&code))
            writeRow(*examples[&code], &code);
    }
    for (const Event* event : events)
        writeRow(*event, nullptr);
    xml.writeEndElement();
}

} // namespace

QByteArray sportscodeXml(const Match& match, const EventList& events) {
    const SportscodeExtras& extras = match.sportscode;
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeComment(sportscodeExportMark);
    xml.writeStartElement("file");
    copyElements(extras.file, xml);
    writeInstances(match, events, extras, xml);
    writeRows(match, events, extras, xml);
    xml.writeEndDocument();
    return bytes;
}

} // namespace rondo
