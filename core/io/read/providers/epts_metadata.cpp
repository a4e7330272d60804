#include "io/read/providers/epts_metadata.h"

#include "base/tr.h"
#include "io/read/input/table.h"
#include "io/read/input/xml_file.h"
#include "io/read/providers/provider_facts.h"

namespace rondo {
namespace {

/// The <ProviderParameter> elements that belong to `owner`, by columnKey() of their names.
QHash<QString, QString> eptsParameters(pugi::xml_node owner) {
    QHash<QString, QString> values;
    for (const pugi::xml_node list : owner.children())
        for (const pugi::xml_node parameter : list.children("ProviderParameter"))
            values.insert(columnKey(xmlText(parameter, "Name")), xmlText(parameter, "Value"));
    return values;
}

double eptsNumber(const QString& text) {
    return parseNumber(text.toStdString());
}

void readEptsSessions(const XmlFile& xml, pugi::xml_node metadata, Reading& reading) {
    const QHash<QString, QString> global = eptsParameters(metadata.child("GlobalConfig"));
    setFrameRate(reading, xml.number(metadata.child("GlobalConfig"), "FrameRate"));
    setFrameRate(reading, eptsNumber(global["framerate"]));
    int period = 0;
    for (const QString name : {"first_half", "second_half", "first_extra_half", "second_extra_half"})
        setPeriodFrames(reading, ++period, eptsNumber(global[name + "_start"]), eptsNumber(global[name + "_end"]));
    period = 0;
    for (const pugi::xml_node session : metadata.child("Sessions").children("Session")) {
        const QHash<QString, QString> own = eptsParameters(session);
        if (xmlText(session, "SessionType") == "Period")
            setPeriodFrames(reading, ++period, eptsNumber(own["start_frame"]), eptsNumber(own["end_frame"]));
        const pugi::xml_node size = session.select_node(".//FieldSize").node();
        if (!size)
            continue;
        // Providers disagree on which side is the "Width".
        const double width = xml.number(size, "Width");
        const double other = xml.number(size, size.child("Length") ? "Length" : "Height");
        reading.setPitch(std::max(width, other), std::min(width, other));
        reading.setDate(isoDate(xmlText(session, "Start")));
        reading.match.competition = xmlText(session, "Competition");
    }
}

void readEptsSquads(pugi::xml_node metadata, Reading& reading) {
    const QString homeId = xmlText(metadata.child("Sessions").select_node(".//Score").node(), "idLocalTeam");
    int listed = 0;
    for (const pugi::xml_node node : metadata.child("Teams").children("Team")) {
        const QHash<QString, QString> own = eptsParameters(node);
        const QString id = xmlText(node, "id");
        const bool home = own.contains("side") ? own["side"] == "H" : homeId.isEmpty() ? listed == 0 : id == homeId;
        if (++listed > 2)
            break; // the officials
        reading.addTeam(home ? Team::Home : Team::Away, {.name = xmlText(node, "Name"), .providerId = id});
        if (const QString direction = own["attack_direction_first_half"]; home && !direction.isEmpty())
            reading.periods[1].homeAttacksRight = direction == "left_to_right";
    }
    for (const pugi::xml_node node : metadata.child("Players").children("Player")) {
        const QHash<QString, QString> own = eptsParameters(node);
        const Team team = reading.teamById(xmlText(node, "teamId"));
        reading.addPlayer(
            rosterEntry({team, team == Team::None ? QString() : shirtNumber(xmlText(node, "ShirtNumber"))},
                        xmlText(node, "Name"), own["position_type"] + own["playertype"], xmlText(node, "id")));
    }
}

/// Turns the registers of each <DataFormatSpecification> into a flat list of fields.
class EptsLayoutReader {
public:
    EptsLayoutReader(const XmlFile& xml, pugi::xml_node metadata, const Reading& reading)
        : xml_(xml), reading_(reading) {
        for (const pugi::xml_node channel : metadata.child("PlayerChannels").children("PlayerChannel"))
            playerChannels_.insert(xmlText(channel, "id"), channel);
        for (const pugi::xpath_node& channel : metadata.child("Devices").select_nodes(".//Channel"))
            units_.insert(xmlText(channel.node(), "id"), xmlText(channel.node(), "Unit").toLower());
        const QHash<QString, QString> global = eptsParameters(metadata.child("GlobalConfig"));
        centre_ = {eptsNumber(global["pitch_centre_x"]), eptsNumber(global["pitch_centre_y"])};
    }

    EptsLayout layoutOf(pugi::xml_node specification) {
        layout_ = {xml_.number(specification, "startFrame")};
        addRegister(specification, 0);
        if (layout_.fields.empty() || layout_.fields.front().role != EptsLayout::Role::Frame ||
            std::isnan(layout_.firstFrame))
            throw xml_.error(specification,
                             Tr::tr("the layout has no first frame, or does not start with the frame number"));
        layout_.fields.back().separator = '\0'; // also before an empty register
        return layout_;
    }

private:
    using Role = EptsLayout::Role;

    void addRegister(pugi::xml_node node, std::size_t depth) {
        const std::size_t first = layout_.fields.size();
        for (const pugi::xml_node child : node.children()) {
            const std::string_view name = child.name();
            if (child.type() != pugi::node_element)
                continue;
            if (layout_.fields.size() > first) {
                layout_.fields.back().separator = *node.attribute("separator").value();
                layout_.fields.back().depth = depth;
            }
            if (layout_.fields.size() == limits::columns)
                throw xml_.error(child, Tr::tr("the row has more than the limit of %1 columns").arg(limits::columns));
            if (name == "SplitRegister")
                addRegister(child, depth + 1);
            else if (name == "BallChannelRef")
                layout_.fields.push_back(fieldOf(xmlText(child, "channelId"), 0));
            else if (name == "PlayerChannelRef")
                layout_.fields.push_back(playerField(child));
            else
                layout_.fields.push_back({layout_.fields.empty() ? Role::Frame : Role::Ignored});
        }
    }

    EptsLayout::Field playerField(pugi::xml_node reference) {
        const pugi::xml_node channel = playerChannels_.value(xmlText(reference, "playerChannelId"));
        if (!channel)
            throw xml_.error(reference, Tr::tr("the player channel is not defined"));
        const QString id = xmlText(channel, "playerId");
        const PlayerKey key = reading_.playerById(id).value_or(PlayerKey{Team::None, id});
        const auto index = std::size_t(std::ranges::find(layout_.players, key) - layout_.players.begin());
        if (index == layout_.players.size())
            layout_.players.push_back(key);
        return fieldOf(xmlText(channel, "channelId"), index + 1);
    }

    EptsLayout::Field fieldOf(const QString& channelId, std::size_t object) const {
        const QString name = channelId.toLower();
        const QString unit = units_.value(channelId);
        const double metres = unit == "cm" ? 0.01 : unit == "mm" ? 0.001 : unit.startsWith('y') ? 0.9144 : 1;
        const Pitch& pitch = reading_.match.pitch;
        if (name == "z" || name == "z-estimate")
            return {Role::Z, object, metres};
        if (name != "x" && name != "y")
            return {object == 0 && name.contains("alive") ? Role::Alive : Role::Ignored, object};
        const bool isX = name == "x";
        if (unit.startsWith("normali")) // from the top left
            return isX ? EptsLayout::Field{Role::X, object, pitch.length, -pitch.length / 2}
                       : EptsLayout::Field{Role::Y, object, -pitch.width, pitch.width / 2};
        if (centre_.x < centre_.y) // the pitch stands upright, with x across it
            return isX ? EptsLayout::Field{Role::Y, object, -metres, centre_.x * metres}
                       : EptsLayout::Field{Role::X, object, metres, -centre_.y * metres};
        return {isX ? Role::X : Role::Y, object, metres, centre_.known() ? -(isX ? centre_.x : centre_.y) * metres : 0};
    }

    const XmlFile& xml_;
    const Reading& reading_;
    QHash<QString, pugi::xml_node> playerChannels_;
    QHash<QString, QString> units_;
    Point centre_;
    EptsLayout layout_;
};

} // namespace

void readEptsMetadata(const InputFile& file, Reading& reading) {
    const XmlFile xml(file);
    const pugi::xml_node metadata = xml.root().child("Metadata");
    readEptsSessions(xml, metadata, reading);
    readEptsSquads(metadata, reading);
    EptsMetadata epts;
    EptsLayoutReader layouts(xml, metadata, reading);
    for (const pugi::xml_node specification :
         xml.root().child("DataFormatSpecifications").children("DataFormatSpecification"))
        epts.layouts.push_back(layouts.layoutOf(specification));
    if (epts.layouts.empty())
        throw file.error(Tr::tr("there is no DataFormatSpecification"));
    std::ranges::sort(epts.layouts, {}, &EptsLayout::firstFrame);
    if (std::ranges::none_of(reading.periods,
                             [](const auto& period) { return period.second.firstFrame.has_value(); })) {
        reading.periods[1].firstFrame = epts.layouts.front().firstFrame;
        reading.warn(Tr::tr("The metadata names no periods, so all frames count as the first."));
    }
    reading.providerData<EptsMetadata>() = std::move(epts);
}

} // namespace rondo
