#include "analysis/xg/shot_features.h"
#include "learn/stored_numbers.h"

#include <QCborArray>

namespace rondo {
namespace {

constexpr std::array<std::pair<ShotFeature, const char*>, 8> categoryKeys{
    {{ShotFeature::BodyPart, "body_part"},
     {ShotFeature::BodyPartUnsided, "body_part_unsided"},
     {ShotFeature::Technique, "technique"},
     {ShotFeature::ShotType, "shot_type"},
     {ShotFeature::PlayPattern, "play_pattern"},
     {ShotFeature::Role, "role"},
     {ShotFeature::Supply, "supply"},
     {ShotFeature::LastAction, "last_action"}}};
constexpr int leastWordCount = 5;
constexpr qsizetype mostWords = 100;

QString wordOf(const ShotSituation& situation, ShotFeature category) {
    switch (category) {
    case ShotFeature::BodyPart: return situation.bodyPart == u"foot" ? QString() : situation.bodyPart;
    case ShotFeature::BodyPartUnsided:
        return situation.bodyPart.endsWith(u" foot") ? QStringLiteral("foot") : situation.bodyPart;
    case ShotFeature::Technique: return situation.technique;
    case ShotFeature::ShotType:
        return situation.setPiece == SetPiece::FreeKick ? QStringLiteral("free kick")
               : situation.setPiece == SetPiece::Corner ? QStringLiteral("corner")
                                                        : QStringLiteral("open play");
    case ShotFeature::PlayPattern: return situation.playPattern;
    case ShotFeature::Supply: return situation.leadUp ? situation.leadUp->supply : QString();
    case ShotFeature::LastAction: return situation.leadUp ? situation.leadUp->lastAction : QString();
    default: return situation.role;
    }
}

} // namespace

ShotVocabulary::ShotVocabulary(std::span<const Shot* const> shots) {
    for (const auto& [category, key] : categoryKeys) {
        std::map<QString, int> counts;
        for (const Shot* shot : shots)
            ++counts[wordOf(shot->situation, category)];
        QStringList& words = words_[category];
        for (const auto& [word, count] : counts)
            if (!word.isEmpty() && count >= leastWordCount && words.size() < mostWords)
                words.append(word);
    }
}

int ShotVocabulary::indexOf(ShotFeature category, const QString& word) const {
    return int(words_.at(category).indexOf(word));
}

int ShotVocabulary::valueCount(ShotFeature feature) const {
    return words_.contains(feature) ? std::max(1, int(words_.at(feature).size())) : 0;
}

ShotRow ShotVocabulary::rowOf(const ShotSituation& situation) const {
    ShotRow row = measureShot(situation);
    for (const auto& [category, words] : words_)
        if (const qsizetype index = words.indexOf(wordOf(situation, category)); index >= 0)
            row[category] = float(index);
    return row;
}

QStringList ShotVocabulary::unknownWords(const ShotSituation& situation) const {
    QStringList unknown;
    for (const auto& [category, words] : words_)
        if (const QString word = wordOf(situation, category);
            !word.isEmpty() && words.size() > 1 && !words.contains(word) && !unknown.contains(word))
            unknown.append(word);
    return unknown;
}

std::vector<Encoding::Column> ShotVocabulary::richColumns(const Samples& training) const {
    using enum ShotFeature;
    std::vector<Encoding::Column> columns;
    const auto isKnown = [&](ShotFeature feature) {
        for (std::size_t row = 0; row < training.size(); ++row)
            if (!std::isnan(training.row(row)[std::size_t(feature)]))
                return true;
        return false;
    };
    const auto add = [&](int direction, std::initializer_list<ShotFeature> features) {
        for (const ShotFeature feature : features)
            if (isKnown(feature))
                columns.push_back({int(feature), valueCount(feature), direction});
    };
    add(1, {Angle, LogAngle, KeeperToGoal, KeeperOffLine, KeeperOffNear, KeeperOffFar, LogClearChance, NearestDefender,
            SecondDefender, NearestAhead, NearestBehind, OpenAngle, WidestGap});
    add(-1,
        {Distance, LogDistance, Bearing, NearFootBearing, FarFootBearing, KeeperGap, KeeperCover, DefendersInTriangle,
         DefenderCover, DefendersInLane, DefendersGoalSide, TeammatesInTriangle, Crowding, CrowdingAtFoot});
    add(0, {AerialWon, FirstTime, OneOnOne, UnderPressure, BodyPartUnsided, Technique, ShotType, PlayPattern, Role});
    add(0, {Supply, LastAction, SincePass, SinceLastAction, PassArrived, PassDepth, PassWidth, PassForward, PassAcross,
            CarryLength, GroundGained});
    return columns;
}

std::vector<Encoding::Column> ShotVocabulary::publishedColumns() const {
    using enum ShotFeature;
    std::vector<Encoding::Column> columns;
    for (const ShotFeature feature :
         {Distance, Angle, OpponentsNear, KeeperToGoal, OpponentsInTriangle, AerialWon, FirstTime, OneOnOne,
          UnderPressure, BodyPart, Technique, ShotType, PlayPattern, Role})
        columns.push_back({int(feature), valueCount(feature)});
    return columns;
}

QCborMap ShotVocabulary::toCbor() const {
    QCborMap stored;
    for (const auto& [category, key] : categoryKeys)
        stored[QLatin1String(key)] = QCborArray::fromStringList(words_.at(category));
    return stored;
}

ShotVocabulary ShotVocabulary::fromCbor(const QCborMap& stored) {
    ShotVocabulary vocabulary;
    for (const auto& [category, key] : categoryKeys) {
        vocabulary.words_[category] = stored[QLatin1String(key)].toVariant().toStringList();
        requireSoundModel(vocabulary.words_[category].size() <= mostWords);
    }
    return vocabulary;
}

} // namespace rondo
