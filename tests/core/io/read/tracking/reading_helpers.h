#pragma once

#include "base/files.h"
#include "io/read/input/find_files.h"
#include "io/read/read_match.h"
#include "tests/support/test.h"

namespace rondo::test {

inline const QByteArray plainHeader = "period,time,team,player,x,y\n";

/// The samples hold one made-up match of six frames in every format.
inline QString samplePath(const QString& relative) {
    return sourcePath("tests/fixtures/samples/" + relative);
}

inline QByteArray sampleBytes(const QString& relative) {
    return readFile(samplePath(relative), 1 << 20);
}

inline Match readCsv(const QByteArray& text) {
    return readMatchFiles({InputFile::inMemory("in.csv", text)});
}

/// A sample match with other bytes in one file, given as "folder/name".
inline Match readSampleWith(const QString& relative, const QByteArray& bytes) {
    InputFiles files = findInputFiles({samplePath(relative.section('/', 0, 0))});
    for (InputFile& file : files)
        if (file.name().endsWith(relative))
            file = InputFile::inMemory(relative, bytes);
    return readMatchFiles(files);
}

inline Match readSampleEdited(const QString& relative, const QByteArray& before, const QByteArray& after) {
    return readSampleWith(relative, sampleBytes(relative).replace(before, after));
}

inline QString warningsOf(const Match& match) {
    QStringList texts;
    for (const Warning& warning : match.warnings)
        texts << warning.text;
    return texts.join('\n');
}

inline std::size_t framesIn(const Match& match) {
    std::size_t frames = 0;
    for (const PeriodTracks& period : match.tracking->periods)
        frames += period.frameCount();
    return frames;
}

/// The time of every frame, and the places of the ball and the identified players to the centimetre.
inline QStringList positionsOf(const Match& match) {
    QStringList rows;
    for (const PeriodTracks& period : match.tracking->periods) {
        for (std::size_t frame = 0; frame < period.frameCount(); ++frame) {
            QString row = QString("%1 %2:").arg(period.period).arg(period.times[frame]);
            const auto add = [&](const QString& name, Point place) {
                if (place.known())
                    row += QString(" %1=%2,%3").arg(name).arg(qRound(place.x * 100)).arg(qRound(place.y * 100));
            };
            add("ball", period.ball.at(frame));
            for (const PlayerTrack& track : period.players)
                if (track.key.team != Team::None && !track.key.number.isEmpty())
                    add((track.key.team == Team::Home ? 'H' : 'A') + track.key.number, track.at(frame));
            rows << row;
        }
    }
    return rows;
}

/// Plain tracking rows at 25 Hz for one object, whose place `placeAt(frame)` gives.
inline QByteArray plainRows(const QByteArray& who, int frames, const std::function<Point(int)>& placeAt,
                            int period = 1) {
    QByteArray rows;
    for (int frame = 0; frame < frames; ++frame)
        if (const Point place = placeAt(frame); place.known())
            rows += QByteArray::number(period) + ',' + QByteArray::number(frame * 0.04, 'f', 2) + ',' + who + ',' +
                    QByteArray::number(place.x) + ',' + QByteArray::number(place.y) + '\n';
    return rows;
}

inline QByteArray standing(const QByteArray& who, int frames, Point place, int period = 1) {
    return plainRows(
        who, frames, [=](int) { return place; }, period);
}

} // namespace rondo::test
