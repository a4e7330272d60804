#include "match/qualifiers.h"

namespace rondo {
namespace {

/// "leftfoot" for "Left foot", "left_foot" and "Left-Foot".
QString lettersOf(const QString& text) {
    QString letters = text.toLower();
    letters.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return letters;
}

/// `namesABodyPart`: the text is known to be one, so a side means a foot and an unknown word means Other.
BodyPart bodyPartNamed(const QString& text, bool namesABodyPart) {
    static const QHash<QString, BodyPart> parts{{"leftfoot", BodyPart::LeftFoot}, {"rightfoot", BodyPart::RightFoot},
                                                {"leftleg", BodyPart::LeftFoot},  {"rightleg", BodyPart::RightFoot},
                                                {"foot", BodyPart::Foot},         {"head", BodyPart::Head},
                                                {"header", BodyPart::Head},       {"dropkick", BodyPart::Foot}};
    const QString word = lettersOf(text);
    if (!namesABodyPart || word.isEmpty() || word == u"unknown")
        return parts.value(word, BodyPart::Unknown);
    return parts.value(word, parts.value(word + "foot", BodyPart::Other));
}

} // namespace

BodyPart bodyPartOf(const Event& event) {
    if (event.shot && !event.shot->bodyPart.isEmpty())
        return bodyPartNamed(event.shot->bodyPart, true);
    for (const Label& label : event.labels) {
        const QString group = lettersOf(label.group);
        const BodyPart part = bodyPartNamed(label.text, group == u"bodypart" || group == u"foot");
        // A "Foot" group may also hold words such as "Weak".
        if (part != BodyPart::Unknown)
            return part == BodyPart::Other && group == u"foot" ? BodyPart::Foot : part;
    }
    return event.setPiece == SetPiece::ThrowIn || event.type == EventType::Save ? BodyPart::Other : BodyPart::Unknown;
}

CardColour cardColourOf(const Event& event) {
    static const QHash<QString, CardColour> colours{{"yellow", CardColour::Yellow},
                                                    {"secondyellow", CardColour::SecondYellow},
                                                    {"2ndyellow", CardColour::SecondYellow},
                                                    {"yellowred", CardColour::SecondYellow},
                                                    {"red", CardColour::Red}};
    if (event.type == EventType::Card)
        for (const Label& label : event.labels)
            if (const auto found = colours.find(lettersOf(label.text).remove("card")); found != colours.end())
                return *found;
    return CardColour::Unknown;
}

bool stepsOff(const Event& event) {
    return event.type == EventType::Other && (event.code.compare(u"Player off", Qt::CaseInsensitive) == 0 ||
                                              event.code.compare(u"Player retired", Qt::CaseInsensitive) == 0);
}

bool sendsOff(const Event& event) {
    const CardColour colour = cardColourOf(event);
    return colour == CardColour::Red || colour == CardColour::SecondYellow;
}

} // namespace rondo
