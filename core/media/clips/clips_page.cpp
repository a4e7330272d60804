#include "media/clips/clips_page.h"

#include "base/tr.h"

#include <QUrl>

namespace rondo {
namespace {

constexpr const char* pageStyle = R"(
:root { color-scheme: light dark; --page: #f3f4f6; --card: #fff; --text: #16191d; --muted: #5b6470; --accent: #0b6bcb; }
@media (prefers-color-scheme: dark) {
  :root { --page: #111418; --card: #1c2127; --text: #e9edf1; --muted: #a0aab6; --accent: #6cb2ff; }
}
* { box-sizing: border-box; }
body { max-width: 56rem; margin: 0 auto; padding: 1rem .75rem; background: var(--page); color: var(--text);
  font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 .75rem; font-size: 1.5rem; line-height: 1.2; }
h2 { margin: 1.75rem 0 0; font-size: 1.25rem; }
h3 { margin: .6rem .8rem 0; font-size: 1.05rem; }
p { margin: .3rem 0 0; white-space: pre-wrap; }
input { position: absolute; opacity: 0; }
label { display: inline-block; max-width: 100%; margin: 0 .3rem .4rem 0; padding: .55rem .75rem; border-radius: 1.4rem;
  background: var(--card); font-size: .9rem; cursor: pointer; }
body > .details { margin-bottom: .25rem; }
input:checked + label { background: var(--accent); color: var(--page); }
input:focus-visible + label { outline: 2px solid var(--text); }
article { margin-top: 1rem; padding-bottom: .75rem; overflow: hidden; border-radius: .6rem; background: var(--card); }
article p { margin-inline: .8rem; }
video { display: block; width: 100%; height: auto; background: #000; }
.details, footer { color: var(--muted); font-size: .875rem; }
footer { margin-top: 1.5rem; }
)";

struct PagePlayer {
    QString key;
    QString name;
    QString team;
    int clips = 0;
};

/// By team, and then by shirt number.
std::vector<PagePlayer> playersOf(const std::vector<PageEntry>& entries) {
    std::vector<PagePlayer> players;
    for (const PageEntry& entry : entries) {
        if (entry.playerKey.isEmpty())
            continue;
        if (const auto known = std::ranges::find(players, entry.playerKey, &PagePlayer::key); known != players.end())
            ++known->clips;
        else
            players.push_back({entry.playerKey, entry.player, entry.team, 1});
    }
    std::ranges::stable_sort(players, {}, [](const PagePlayer& player) {
        return std::tuple(player.team, player.name.section(' ', 0, 0).toInt(), player.name);
    });
    return players;
}

/// Nothing where there is no text.
QString element(const QString& tag, const QString& text, const QString& attributes = {}) {
    return text.trimmed().isEmpty() ? QString() : QString("<%1%2>%3</%1>\n").arg(tag, attributes, text.toHtmlEscaped());
}

QString choiceOf(const QString& id, const QString& text, int clips) {
    return QString("<input type=\"radio\" name=\"player\" id=\"%1\"%2>").arg(id, id == "all" ? " checked" : "") +
           element("label", text + QString(" (%1)").arg(clips), QString(" for=\"%1\"").arg(id));
}

QString articleOf(const PageEntry& entry, const QString& playerId, QSize videoSize) {
    const auto address = [](const QString& name) { return QString::fromLatin1(QUrl::toPercentEncoding(name)); };
    QStringList details =
        QStringList{entry.title.contains(entry.player.section(' ', -1)) ? QString() : entry.player} + entry.details;
    details.removeAll({});
    return QString("<article class=\"%1\">\n<video src=\"%2\" poster=\"%3\" width=\"%4\" height=\"%5\" controls "
                   "playsinline preload=\"none\"></video>\n")
               .arg(playerId, address(entry.video), address(entry.still), QString::number(videoSize.width()),
                    QString::number(videoSize.height())) +
           element("h3", entry.title) + element("p", entry.note) +
           element("p", details.join(QStringLiteral(" · ")), " class=\"details\"") + "</article>\n";
}

} // namespace

QString clipsPage(const QString& title, const std::vector<PageEntry>& entries, QSize videoSize) {
    const std::vector<PagePlayer> players = playersOf(entries);
    const auto idOf = [&](const QString& key) {
        return QString("p%1").arg(std::ranges::find(players, key, &PagePlayer::key) - players.begin());
    };
    const auto clips = std::ranges::count_if(entries, [](const PageEntry& entry) { return !entry.video.isEmpty(); });
    const bool namesTeams = !players.empty() && players.front().team != players.back().team;
    QString style = pageStyle;
    QString choices = players.empty() ? QString() : choiceOf("all", Tr::tr("All clips"), int(clips));
    QString team;
    for (const PagePlayer& player : players) {
        if (namesTeams && std::exchange(team, player.team) != player.team)
            choices += element("p", team, " class=\"details\"");
        style += QString("#%1:checked ~ main > :not(.%1) { display: none; }\n").arg(idOf(player.key));
        choices += choiceOf(idOf(player.key), player.name, player.clips);
    }
    QString body;
    QStringList credits;
    for (const PageEntry& entry : entries) {
        body += entry.video.isEmpty()
                    ? "<section>\n" + element("h2", entry.title) + element("p", entry.note) + "</section>\n"
                    : articleOf(entry, idOf(entry.playerKey), videoSize);
        credits += entry.credits;
    }
    credits.removeDuplicates();
    return "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
           element("title", title) + "<style>" + style + "</style>\n</head>\n<body>\n" + element("h1", title) +
           choices + "<main>\n" + body + "</main>\n" + element("footer", credits.join(QStringLiteral(" · "))) +
           "</body>\n</html>\n";
}

} // namespace rondo
