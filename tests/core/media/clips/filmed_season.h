#pragma once

#include "io/project/project_file.h"
#include "match/identity.h"
#include "media/video/video_file.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

#include <QDir>

namespace rondo::test {

/// Three projects in one folder, each with a video of its own. In match N, from 0, Reds take a corner at 2 s, which is
/// frame 50 + 25 N of its video, and their opponents one at 4 s. Only the first two matches' events have places.
struct FilmedSeason {
    QString folder = scratchPath("season");
    std::vector<Match> matches;

    FilmedSeason() {
        QDir().mkpath(folder);
        for (int number = 0; number < 3; ++number) {
            Match& match = matches.emplace_back();
            match.providerId = QString::number(1001 + number);
            match.date = QString("2026-03-0%1").arg(number + 1);
            match.teams = {{{"Reds"}, {QString("Team %1").arg(number + 1)}}};
            match.roster = {{.key = {Team::Home, "7"}, .name = "Ada Winger"}};
            match.periods = {{{1, 0, 5 * oneSecond}}};
            const VideoInfo video = probeVideo(NumberedVideo{175 + number}.writeTo(scratchPath("match.mp4")));
            match.videos = {{video.path, 0, video.duration, {{{{1, 0}, number * oneSecond}}}, video.fingerprint}};
            for (const Team team : {Team::Home, Team::Away})
                match.events.push_back({.at = {1, (team == Team::Home ? 2 : 4) * oneSecond},
                                        .type = EventType::Pass,
                                        .team = team,
                                        .player = "7",
                                        .place = number < 2 ? Point{52, 34} : Point(),
                                        .setPiece = SetPiece::Corner});
            match.orderEvents();
            match.coverContent();
            assignIds(match);
            writeProject(projectOf(number), match);
        }
    }

    QString projectOf(int number) const { return QDir(folder).filePath(QString("match%1.rondo").arg(number)); }
};

} // namespace rondo::test
