<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Chapters</name>
    <message>
        <source>Build-up from goal kicks</source>
        <translation>Aufbau nach Abstößen</translation>
    </message>
    <message>
        <source>Goals scored</source>
        <translation>Erzielte Tore</translation>
    </message>
    <message>
        <source>Best chances missed</source>
        <translation>Beste vergebene Chancen</translation>
    </message>
    <message>
        <source>Counter-attacks</source>
        <translation>Konter</translation>
    </message>
    <message>
        <source>Winning the ball high</source>
        <translation>Hohe Ballgewinne</translation>
    </message>
    <message>
        <source>Goals conceded</source>
        <translation>Gegentore</translation>
    </message>
    <message>
        <source>Best chances allowed</source>
        <translation>Beste zugelassene Chancen</translation>
    </message>
    <message>
        <source>Corners taken</source>
        <translation>Eigene Ecken</translation>
    </message>
    <message>
        <source>Corners faced</source>
        <translation>Gegnerische Ecken</translation>
    </message>
</context>
<context>
    <name>Credits</name>
    <message>
        <source>Data by StatsBomb. Its Open Data, and analysis derived from it, is for non-commercial use only.</source>
        <translation>Daten von StatsBomb. Dessen Open Data und daraus abgeleitete Analysen sind nur für nichtkommerzielle Zwecke.</translation>
    </message>
    <message>
        <source>Data by Wyscout. Its open matches, published by Pappalardo et al. (2019), are under CC BY 4.0.</source>
        <translation>Daten von Wyscout. Die offenen Spiele, veröffentlicht von Pappalardo et al. (2019), stehen unter CC BY 4.0.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Minutes played</source>
        <translation>Gespielte Minuten</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Minutes on the pitch, with added time.</source>
        <translation>Minuten auf dem Platz, mit Nachspielzeit.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>Goals scored. A team&apos;s include the opponents&apos; own goals.</source>
        <translation>Erzielte Tore. Bei einem Team zählen die Eigentore des Gegners mit.</translation>
    </message>
    <message>
        <source>Expected goals (xG)</source>
        <translation>Expected Goals (xG)</translation>
    </message>
    <message>
        <source>xG</source>
        <translation>xG</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>All attempts, without the shoot-out.</source>
        <translation>Alle Versuche, ohne Elfmeterschießen.</translation>
    </message>
    <message>
        <source>Shots on target</source>
        <translation>Schüsse aufs Tor</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>Aufs Tor</translation>
    </message>
    <message>
        <source>Shots that were scored or saved.</source>
        <translation>Schüsse, die ins Tor gingen oder gehalten wurden.</translation>
    </message>
    <message>
        <source>Key passes</source>
        <translation>Schussvorlagen</translation>
    </message>
    <message>
        <source>Complete passes whose receiver went on to shoot.</source>
        <translation>Angekommene Pässe, deren Empfänger danach schoss.</translation>
    </message>
    <message>
        <source>Expected assists (xA)</source>
        <translation>Expected Assists (xA)</translation>
    </message>
    <message>
        <source>xA</source>
        <translation>xA</translation>
    </message>
    <message>
        <source>The xG of the shots that key passes set up.</source>
        <translation>Die xG der Schüsse nach Schussvorlagen.</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Ballbesitz</translation>
    </message>
    <message>
        <source>Share of the time on the ball, from each touch to the next.</source>
        <translation>Anteil der Zeit am Ball, von jedem Kontakt bis zum nächsten.</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Feldanteil</translation>
    </message>
    <message>
        <source>Share of the time that either team had the ball in the other&apos;s half.</source>
        <translation>Anteil an der Zeit, in der eines der Teams den Ball in der Hälfte des anderen hatte.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pässe</translation>
    </message>
    <message>
        <source>All attempts, with crosses and set pieces.</source>
        <translation>Alle Versuche, mit Flanken und Standards.</translation>
    </message>
    <message>
        <source>Pass accuracy</source>
        <translation>Passquote</translation>
    </message>
    <message>
        <source>Pass %</source>
        <translation>Pass-%</translation>
    </message>
    <message>
        <source>Share of the passes with a known outcome that reached a teammate.</source>
        <translation>Anteil der Pässe mit bekanntem Ausgang, die einen Mitspieler erreichten.</translation>
    </message>
    <message>
        <source>Progressive passes</source>
        <translation>Progressive Pässe</translation>
    </message>
    <message>
        <source>Prog. passes</source>
        <translation>Prog. Pässe</translation>
    </message>
    <message>
        <source>Complete open-play passes that cut the distance to goal by a quarter, and by 5 m or more.</source>
        <translation>Angekommene Pässe aus dem Spiel, die die Distanz zum Tor um ein Viertel und um mindestens 5 m verkürzen.</translation>
    </message>
    <message>
        <source>Passes into the final third</source>
        <translation>Pässe ins letzte Drittel</translation>
    </message>
    <message>
        <source>Final third</source>
        <translation>Letztes Drittel</translation>
    </message>
    <message>
        <source>Complete passes from outside the final third into it.</source>
        <translation>Angekommene Pässe von außerhalb ins letzte Drittel.</translation>
    </message>
    <message>
        <source>Passes into the box</source>
        <translation>Pässe in den Strafraum</translation>
    </message>
    <message>
        <source>Into box</source>
        <translation>In den 16er</translation>
    </message>
    <message>
        <source>Complete open-play passes from outside the penalty area into it.</source>
        <translation>Angekommene Pässe aus dem Spiel von außerhalb in den Strafraum.</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Flanken</translation>
    </message>
    <message>
        <source>Passes marked as crosses.</source>
        <translation>Als Flanke markierte Pässe.</translation>
    </message>
    <message>
        <source>Passes under pressure</source>
        <translation>Pässe unter Druck</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Unter Druck</translation>
    </message>
    <message>
        <source>Passes played with an opponent within 3 m.</source>
        <translation>Pässe mit einem Gegner im Umkreis von 3 m.</translation>
    </message>
    <message>
        <source>Accuracy under pressure</source>
        <translation>Passquote unter Druck</translation>
    </message>
    <message>
        <source>Pressed pass %</source>
        <translation>Pass-% Druck</translation>
    </message>
    <message>
        <source>Share of the passes under pressure that reached a teammate.</source>
        <translation>Anteil der Pässe unter Druck, die einen Mitspieler erreichten.</translation>
    </message>
    <message>
        <source>Opponents bypassed</source>
        <translation>Überspielte Gegner</translation>
    </message>
    <message>
        <source>Bypassed</source>
        <translation>Überspielt</translation>
    </message>
    <message>
        <source>Opponents who were nearer their goal than the ball before a complete pass, and not after it.</source>
        <translation>Gegner, die vor einem angekommenen Pass näher an ihrem Tor waren als der Ball, danach aber nicht mehr.</translation>
    </message>
    <message>
        <source>Recoveries</source>
        <translation>Ballgewinne</translation>
    </message>
    <message>
        <source>Won ball</source>
        <translation>Erobert</translation>
    </message>
    <message>
        <source>Times that the ball was won or picked up.</source>
        <translation>Wie oft der Ball erobert oder aufgenommen wurde.</translation>
    </message>
    <message>
        <source>High recoveries</source>
        <translation>Hohe Ballgewinne</translation>
    </message>
    <message>
        <source>Won high</source>
        <translation>Hoch erob.</translation>
    </message>
    <message>
        <source>Recoveries in the opponents&apos; half.</source>
        <translation>Ballgewinne in der gegnerischen Hälfte.</translation>
    </message>
    <message>
        <source>Clearances</source>
        <translation>Klärungen</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geklärt</translation>
    </message>
    <message>
        <source>Balls played away from danger.</source>
        <translation>Aus der Gefahrenzone gespielte Bälle.</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Paraden</translation>
    </message>
    <message>
        <source>Shots that the goalkeeper stopped.</source>
        <translation>Schüsse, die der Torwart gehalten hat.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Corner kicks taken.</source>
        <translation>Ausgeführte Eckstöße.</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>Fouls</translation>
    </message>
    <message>
        <source>Fouls committed.</source>
        <translation>Begangene Fouls.</translation>
    </message>
    <message>
        <source>Offsides</source>
        <translation>Abseits</translation>
    </message>
    <message>
        <source>Offside</source>
        <translation>Abseits</translation>
    </message>
    <message>
        <source>Times caught offside.</source>
        <translation>Wie oft im Abseits.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Yellow and red cards.</source>
        <translation>Gelbe und Rote Karten.</translation>
    </message>
    <message>
        <source>Distance (km)</source>
        <translation>Laufstrecke (km)</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>High-speed running (m)</source>
        <translation>Tempoläufe (m)</translation>
    </message>
    <message>
        <source>High speed m</source>
        <translation>Tempo m</translation>
    </message>
    <message>
        <source>Sprints</source>
        <translation>Sprints</translation>
    </message>
    <message>
        <source>Top speed (km/h)</source>
        <translation>Topspeed (km/h)</translation>
    </message>
    <message>
        <source>Top km/h</source>
        <translation>Max. km/h</translation>
    </message>
    <message>
        <source>The highest speed that was held for 0.4 s.</source>
        <translation>Das höchste Tempo, das 0,4 s gehalten wurde.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Matches played.</source>
        <translation>Bestrittene Spiele.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Matches won, without a shoot-out.</source>
        <translation>Gewonnene Spiele, ohne Elfmeterschießen.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Matches that ended level, or went to a shoot-out.</source>
        <translation>Spiele, die unentschieden endeten oder ins Elfmeterschießen gingen.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederl.</translation>
    </message>
    <message>
        <source>Matches lost, without a shoot-out.</source>
        <translation>Verlorene Spiele, ohne Elfmeterschießen.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Three for a win and one for a draw.</source>
        <translation>Drei für einen Sieg und einer für ein Unentschieden.</translation>
    </message>
    <message>
        <source>Goals against</source>
        <translation>Gegentore</translation>
    </message>
    <message>
        <source>Conceded</source>
        <translation>Gegentore</translation>
    </message>
    <message>
        <source>The opponents&apos; goals, with own goals.</source>
        <translation>Die Tore des Gegners, mit Eigentoren.</translation>
    </message>
    <message>
        <source>Expected goals against</source>
        <translation>Erwartete Gegentore</translation>
    </message>
    <message>
        <source>xG against</source>
        <translation>xG gegen</translation>
    </message>
    <message>
        <source>The xG of the opponents&apos; shots.</source>
        <translation>Die xG der gegnerischen Schüsse.</translation>
    </message>
    <message>
        <source>The sum of each shot&apos;s chance of scoring. A shot with no place has none.</source>
        <translation>Die Summe der Torwahrscheinlichkeiten aller Schüsse. Ein Schuss ohne Ort hat keine.</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Line height with the ball (m)</source>
        <translation>Linienhöhe mit Ball (m)</translation>
    </message>
    <message>
        <source>Line with ball</source>
        <translation>Linie mit Ball</translation>
    </message>
    <message>
        <source>From the team&apos;s own goal line to its deepest outfield player, on average, in possession.</source>
        <translation>Von der eigenen Torlinie bis zum tiefsten Feldspieler, im Mittel, bei Ballbesitz.</translation>
    </message>
    <message>
        <source>Line height without the ball (m)</source>
        <translation>Linienhöhe ohne Ball (m)</translation>
    </message>
    <message>
        <source>Line without ball</source>
        <translation>Linie ohne Ball</translation>
    </message>
    <message>
        <source>From the team&apos;s own goal line to its deepest outfield player, on average, out of possession.</source>
        <translation>Von der eigenen Torlinie bis zum tiefsten Feldspieler, im Mittel, gegen den Ball.</translation>
    </message>
    <message>
        <source>Length with the ball (m)</source>
        <translation>Länge mit Ball (m)</translation>
    </message>
    <message>
        <source>Length with ball</source>
        <translation>Länge mit Ball</translation>
    </message>
    <message>
        <source>From the deepest outfield player to the highest, on average, in possession.</source>
        <translation>Vom tiefsten bis zum höchsten Feldspieler, im Mittel, bei Ballbesitz.</translation>
    </message>
    <message>
        <source>Length without the ball (m)</source>
        <translation>Länge ohne Ball (m)</translation>
    </message>
    <message>
        <source>Length without ball</source>
        <translation>Länge ohne Ball</translation>
    </message>
    <message>
        <source>From the deepest outfield player to the highest, on average, out of possession.</source>
        <translation>Vom tiefsten bis zum höchsten Feldspieler, im Mittel, gegen den Ball.</translation>
    </message>
    <message>
        <source>Width with the ball (m)</source>
        <translation>Breite mit Ball (m)</translation>
    </message>
    <message>
        <source>Width with ball</source>
        <translation>Breite mit Ball</translation>
    </message>
    <message>
        <source>Between the two widest outfield players, on average, in possession.</source>
        <translation>Zwischen den beiden äußersten Feldspielern, im Mittel, bei Ballbesitz.</translation>
    </message>
    <message>
        <source>Width without the ball (m)</source>
        <translation>Breite ohne Ball (m)</translation>
    </message>
    <message>
        <source>Width without ball</source>
        <translation>Breite ohne Ball</translation>
    </message>
    <message>
        <source>Between the two widest outfield players, on average, out of possession.</source>
        <translation>Zwischen den beiden äußersten Feldspielern, im Mittel, gegen den Ball.</translation>
    </message>
    <message>
        <source>Line height (m)</source>
        <translation>Linienhöhe (m)</translation>
    </message>
    <message>
        <source>Line height</source>
        <translation>Linienhöhe</translation>
    </message>
    <message>
        <source>From the team&apos;s own goal line to its deepest outfield player, on average.</source>
        <translation>Von der eigenen Torlinie bis zum tiefsten Feldspieler, im Mittel.</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Länge (m)</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>From the deepest outfield player to the highest, on average.</source>
        <translation>Vom tiefsten bis zum höchsten Feldspieler, im Mittel.</translation>
    </message>
    <message>
        <source>Width (m)</source>
        <translation>Breite (m)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Between the two widest outfield players, on average.</source>
        <translation>Zwischen den beiden äußersten Feldspielern, im Mittel.</translation>
    </message>
    <message>
        <source>Expected threat (xT)</source>
        <translation>Expected Threat (xT)</translation>
    </message>
    <message>
        <source>xT</source>
        <translation>xT</translation>
    </message>
    <message>
        <source>How much open-play passes and carries raised the chance of scoring; those that went backwards take away.</source>
        <translation>Wie stark Pässe und Läufe mit Ball aus dem Spiel die Torchance erhöht haben; was zurückging, wird abgezogen.</translation>
    </message>
    <message>
        <source>Threat from passes</source>
        <translation>Gefahr durch Pässe</translation>
    </message>
    <message>
        <source>xT passes</source>
        <translation>xT Pässe</translation>
    </message>
    <message>
        <source>The expected threat that complete open-play passes added.</source>
        <translation>Die Torgefahr, die angekommene Pässe aus dem Spiel hinzufügten.</translation>
    </message>
    <message>
        <source>Threat from carries</source>
        <translation>Gefahr durch Ballführung</translation>
    </message>
    <message>
        <source>xT carries</source>
        <translation>xT Ballführung</translation>
    </message>
    <message>
        <source>The expected threat that runs with the ball added.</source>
        <translation>Die Torgefahr, die Läufe mit dem Ball hinzufügten.</translation>
    </message>
    <message>
        <source>Balls lost</source>
        <translation>Ballverluste</translation>
    </message>
    <message>
        <source>Lost ball</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Passes that were lost or went out, and dispossessions.</source>
        <translation>Fehlpässe, Pässe ins Aus und Verluste am Ball.</translation>
    </message>
    <message>
        <source>Dispossessions</source>
        <translation>Verluste am Ball</translation>
    </message>
    <message>
        <source>Dispossessed</source>
        <translation>Ball verloren</translation>
    </message>
    <message>
        <source>Balls lost to a tackle, in a failed dribble, or by a bad touch.</source>
        <translation>Durch ein Tackling, ein misslungenes Dribbling oder einen Stockfehler verlorene Bälle.</translation>
    </message>
    <message>
        <source>Tackles</source>
        <translation>Tacklings</translation>
    </message>
    <message>
        <source>Times that the ball was taken off an opponent, whoever had it next.</source>
        <translation>Wie oft einem Gegner der Ball abgenommen wurde, gleich wer ihn danach hatte.</translation>
    </message>
    <message>
        <source>Interceptions</source>
        <translation>Abgefangene Pässe</translation>
    </message>
    <message>
        <source>Intercepted</source>
        <translation>Abgefangen</translation>
    </message>
    <message>
        <source>Opponents&apos; passes that were cut out.</source>
        <translation>Pässe des Gegners, die abgefangen wurden.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocks</translation>
    </message>
    <message>
        <source>Shots that were blocked; some providers add passes.</source>
        <translation>Geblockte Schüsse; manche Anbieter zählen auch Pässe.</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Zweikämpfe</translation>
    </message>
    <message>
        <source>Contests for the ball, on the ground or in the air, that had a winner.</source>
        <translation>Kämpfe um den Ball, am Boden oder in der Luft, die einen Sieger hatten.</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Gewonnene Zweikämpfe</translation>
    </message>
    <message>
        <source>Contests for the ball that were won.</source>
        <translation>Kämpfe um den Ball, die gewonnen wurden.</translation>
    </message>
    <message>
        <source>Share of duels won</source>
        <translation>Zweikampfquote</translation>
    </message>
    <message>
        <source>Duel %</source>
        <translation>Zweik. %</translation>
    </message>
    <message>
        <source>Duels won, out of all that had a winner.</source>
        <translation>Gewonnene Zweikämpfe, von allen, die einen Sieger hatten.</translation>
    </message>
    <message>
        <source>Aerial duels won</source>
        <translation>Gewonnene Luftduelle</translation>
    </message>
    <message>
        <source>Aerials won</source>
        <translation>Luftduelle</translation>
    </message>
    <message>
        <source>Contests in the air that were won.</source>
        <translation>Duelle in der Luft, die gewonnen wurden.</translation>
    </message>
    <message>
        <source>Dribbles</source>
        <translation>Dribblings</translation>
    </message>
    <message>
        <source>Attempts to take the ball past an opponent.</source>
        <translation>Versuche, mit dem Ball an einem Gegner vorbeizugehen.</translation>
    </message>
    <message>
        <source>Dribbles won</source>
        <translation>Gelungene Dribblings</translation>
    </message>
    <message>
        <source>Times that the ball was taken past an opponent.</source>
        <translation>Wie oft ein Gegner mit dem Ball umspielt wurde.</translation>
    </message>
    <message>
        <source>Goals conceded in goal</source>
        <translation>Gegentore als Torwart</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Kassiert</translation>
    </message>
    <message>
        <source>Goals against, with own goals, while the goalkeeper was on the pitch.</source>
        <translation>Gegentore samt Eigentoren, während der Torwart auf dem Platz stand.</translation>
    </message>
    <message>
        <source>Share of shots saved</source>
        <translation>Anteil gehaltener Schüsse</translation>
    </message>
    <message>
        <source>Save %</source>
        <translation>Gehalten %</translation>
    </message>
    <message>
        <source>Saves, out of the saves and the goals from shots.</source>
        <translation>Paraden, gemessen an Paraden und Toren durch Schüsse.</translation>
    </message>
    <message>
        <source>As the provider marks them, or else complete passes whose receiver went on to score.</source>
        <translation>Wie der Anbieter sie kennzeichnet, sonst angekommene Pässe, deren Empfänger dann traf.</translation>
    </message>
    <message>
        <source>Into third</source>
        <translation>Ins Drittel</translation>
    </message>
    <message>
        <source>Time in control</source>
        <translation>Zeit mit Ballkontrolle</translation>
    </message>
    <message>
        <source>In control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Share of the time in play with the ball under control.</source>
        <translation>Anteil der Nettospielzeit mit dem Ball unter Kontrolle.</translation>
    </message>
    <message>
        <source>Time in contest</source>
        <translation>Umkämpfte Zeit</translation>
    </message>
    <message>
        <source>In contest</source>
        <translation>Umkämpft</translation>
    </message>
    <message>
        <source>Share of the time in play with the ball under the control of neither team.</source>
        <translation>Anteil der Nettospielzeit, in dem kein Team den Ball kontrolliert.</translation>
    </message>
    <message>
        <source>Build-up</source>
        <translation>Spielaufbau</translation>
    </message>
    <message>
        <source>Share of the time in control spent building up in the own third.</source>
        <translation>Anteil der Zeit mit Ballkontrolle im Aufbau im eigenen Drittel.</translation>
    </message>
    <message>
        <source>Progression</source>
        <translation>Übergangsspiel</translation>
    </message>
    <message>
        <source>Share of the time in control spent in the middle third.</source>
        <translation>Anteil der Zeit mit Ballkontrolle im mittleren Drittel.</translation>
    </message>
    <message>
        <source>Share of the time in control spent in the final third.</source>
        <translation>Anteil der Zeit mit Ballkontrolle im letzten Drittel.</translation>
    </message>
    <message>
        <source>Counter-attack</source>
        <translation>Konter</translation>
    </message>
    <message>
        <source>Share of the time in control spent in counter-attacks.</source>
        <translation>Anteil der Zeit mit Ballkontrolle in Kontern.</translation>
    </message>
    <message>
        <source>Set play</source>
        <translation>Standardsituation</translation>
    </message>
    <message>
        <source>Share of the time in control spent in set plays.</source>
        <translation>Anteil der Zeit mit Ballkontrolle in Standardsituationen.</translation>
    </message>
    <message>
        <source>High press</source>
        <translation>Hohes Pressing</translation>
    </message>
    <message>
        <source>Share of the opponents&apos; time in control spent pressing high.</source>
        <translation>Anteil der gegnerischen Ballkontrolle im hohen Pressing.</translation>
    </message>
    <message>
        <source>Mid block</source>
        <translation>Mittelfeldpressing</translation>
    </message>
    <message>
        <source>Share of the opponents&apos; time in control spent in a mid block.</source>
        <translation>Anteil der gegnerischen Ballkontrolle im Mittelfeldpressing.</translation>
    </message>
    <message>
        <source>Low block</source>
        <translation>Tiefer Block</translation>
    </message>
    <message>
        <source>Share of the opponents&apos; time in control spent in a low block.</source>
        <translation>Anteil der gegnerischen Ballkontrolle im tiefen Block.</translation>
    </message>
    <message>
        <source>Counter-press</source>
        <translation>Gegenpressing</translation>
    </message>
    <message>
        <source>Share of the opponents&apos; time in control spent counter-pressing.</source>
        <translation>Anteil der gegnerischen Ballkontrolle im Gegenpressing.</translation>
    </message>
    <message>
        <source>Counter-attacks</source>
        <translation>Konter</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Konter</translation>
    </message>
    <message>
        <source>Quick breaks after winning the ball.</source>
        <translation>Schnelle Angriffe nach Ballgewinn.</translation>
    </message>
    <message>
        <source>Counter-attacks with a shot</source>
        <translation>Konter mit Schuss</translation>
    </message>
    <message>
        <source>Counters to shot</source>
        <translation>Konter m. Schuss</translation>
    </message>
    <message>
        <source>Counter-attacks that held a shot.</source>
        <translation>Konter, in denen ein Schuss fiel.</translation>
    </message>
    <message>
        <source>Line breaks</source>
        <translation>Überspielte Linien</translation>
    </message>
    <message>
        <source>Complete passes and carries that left a whole unit of the opponents behind the ball.</source>
        <translation>Angekommene Pässe und Läufe mit Ball, die eine ganze gegnerische Reihe überspielten.</translation>
    </message>
    <message>
        <source>Line breaks by a pass</source>
        <translation>Per Pass überspielte Linien</translation>
    </message>
    <message>
        <source>By pass</source>
        <translation>Per Pass</translation>
    </message>
    <message>
        <source>Passes that broke a line.</source>
        <translation>Pässe, die eine Linie überspielten.</translation>
    </message>
    <message>
        <source>Line breaks by a carry</source>
        <translation>Per Lauf überspielte Linien</translation>
    </message>
    <message>
        <source>By carry</source>
        <translation>Per Lauf</translation>
    </message>
    <message>
        <source>Carries that broke a line.</source>
        <translation>Läufe mit Ball, die eine Linie überspielten.</translation>
    </message>
    <message>
        <source>Forwards broken</source>
        <translation>Angriff überspielt</translation>
    </message>
    <message>
        <source>Past forwards</source>
        <translation>Über Angriff</translation>
    </message>
    <message>
        <source>Line breaks past the opponents&apos; forwards.</source>
        <translation>Überspielte gegnerische Angriffsreihen.</translation>
    </message>
    <message>
        <source>Midfield broken</source>
        <translation>Mittelfeld überspielt</translation>
    </message>
    <message>
        <source>Past midfield</source>
        <translation>Über Mittelfeld</translation>
    </message>
    <message>
        <source>Line breaks past the opponents&apos; midfield.</source>
        <translation>Überspielte gegnerische Mittelfeldreihen.</translation>
    </message>
    <message>
        <source>Defence broken</source>
        <translation>Abwehr überspielt</translation>
    </message>
    <message>
        <source>Past defence</source>
        <translation>Über Abwehr</translation>
    </message>
    <message>
        <source>Line breaks past the opponents&apos; defence.</source>
        <translation>Überspielte gegnerische Abwehrreihen.</translation>
    </message>
    <message>
        <source>Line breaks through a unit</source>
        <translation>Durch eine Reihe gespielt</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Hindurch</translation>
    </message>
    <message>
        <source>Line breaks between two players of a unit.</source>
        <translation>Zwischen zwei Spielern einer Reihe hindurch.</translation>
    </message>
    <message>
        <source>Line breaks round a unit</source>
        <translation>Um eine Reihe gespielt</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Außen herum</translation>
    </message>
    <message>
        <source>Line breaks outside the widest player of a unit.</source>
        <translation>Außen am äußersten Spieler einer Reihe vorbei.</translation>
    </message>
    <message>
        <source>Line breaks over a unit</source>
        <translation>Über eine Reihe gespielt</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>Line breaks over the heads of a unit.</source>
        <translation>Über die Köpfe einer Reihe hinweg.</translation>
    </message>
    <message>
        <source>Receptions between the lines</source>
        <translation>Annahmen zwischen den Linien</translation>
    </message>
    <message>
        <source>Between lines</source>
        <translation>Zw. Linien</translation>
    </message>
    <message>
        <source>Passes received inside the opponents&apos; block, behind their midfield and before their defence.</source>
        <translation>Im gegnerischen Block angenommene Pässe, hinter dem Mittelfeld und vor der Abwehr.</translation>
    </message>
    <message>
        <source>Receptions behind the defence</source>
        <translation>Annahmen hinter der Abwehr</translation>
    </message>
    <message>
        <source>In behind</source>
        <translation>In der Tiefe</translation>
    </message>
    <message>
        <source>Passes received beyond the opponents&apos; deepest outfield player.</source>
        <translation>Hinter dem tiefsten gegnerischen Feldspieler angenommene Pässe.</translation>
    </message>
    <message>
        <source>Final-third entries</source>
        <translation>Vorstöße ins letzte Drittel</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Vorstöße</translation>
    </message>
    <message>
        <source>Passes and carries that took the ball into the final third.</source>
        <translation>Pässe und Läufe, die den Ball ins letzte Drittel brachten.</translation>
    </message>
    <message>
        <source>Pressures on the ball</source>
        <translation>Druck auf den Ball</translation>
    </message>
    <message>
        <source>Pressures</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>As the provider lists them, or else times that a player could reach the opponent on the ball within 1.3 s.</source>
        <translation>Wie der Anbieter sie aufführt, sonst wie oft ein Spieler den ballführenden Gegner binnen 1,3 s erreichen konnte.</translation>
    </message>
    <message>
        <source>Pressures in the attacking third</source>
        <translation>Druck im Angriffsdrittel</translation>
    </message>
    <message>
        <source>High pressures</source>
        <translation>Hoher Druck</translation>
    </message>
    <message>
        <source>Pressures in the third nearest the opponents&apos; goal.</source>
        <translation>Druck im Drittel vor dem gegnerischen Tor.</translation>
    </message>
    <message>
        <source>Forced turnovers</source>
        <translation>Erzwungene Ballverluste</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Erzwungen</translation>
    </message>
    <message>
        <source>Times that an opponent lost the ball under pressure.</source>
        <translation>Wie oft ein Gegner den Ball unter Druck verlor.</translation>
    </message>
    <message>
        <source>Passes allowed per defensive action</source>
        <translation>Zugelassene Pässe je Abwehraktion</translation>
    </message>
    <message>
        <source>PPDA</source>
        <translation>PPDA</translation>
    </message>
    <message>
        <source>The opponents&apos; passes for each tackle, interception or foul, in the three fifths of the pitch nearest their goal. Fewer means a harder press.</source>
        <translation>Gegnerische Pässe je Tackling, abgefangenem Ball oder Foul, in den drei Fünfteln des Feldes vor deren Tor. Weniger heißt härteres Pressing.</translation>
    </message>
    <message>
        <source>Time to win it back (s)</source>
        <translation>Zeit bis zur Rückeroberung (s)</translation>
    </message>
    <message>
        <source>Win back s</source>
        <translation>Rückerob. s</translation>
    </message>
    <message>
        <source>Time in play from losing the ball until the team has it again, on average.</source>
        <translation>Nettospielzeit vom Ballverlust, bis das Team ihn wieder hat, im Mittel.</translation>
    </message>
    <message>
        <source>Regains within 5 s</source>
        <translation>Rückeroberungen binnen 5 s</translation>
    </message>
    <message>
        <source>Regains 5 s</source>
        <translation>Zurück in 5 s</translation>
    </message>
    <message>
        <source>Times that the ball was won back within five seconds of losing it.</source>
        <translation>Wie oft der Ball binnen fünf Sekunden nach dem Verlust zurückerobert wurde.</translation>
    </message>
    <message>
        <source>Runs in behind</source>
        <translation>Tiefenläufe</translation>
    </message>
    <message>
        <source>Runs behind</source>
        <translation>Tiefenläufe</translation>
    </message>
    <message>
        <source>Fast runs without the ball at the space behind the opponents&apos; last line.</source>
        <translation>Schnelle Läufe ohne Ball in den Raum hinter der letzten gegnerischen Linie.</translation>
    </message>
    <message>
        <source>Overlapping runs</source>
        <translation>Hinterlaufen</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Hinterlaufen</translation>
    </message>
    <message>
        <source>Fast runs round the outside of a teammate who has the ball on the wing.</source>
        <translation>Schnelle Läufe außen um einen Mitspieler, der am Flügel den Ball hat.</translation>
    </message>
    <message>
        <source>Runs to come short</source>
        <translation>Entgegenkommen</translation>
    </message>
    <message>
        <source>Came short</source>
        <translation>Entgegenk.</translation>
    </message>
    <message>
        <source>Runs back towards the ball from ahead of it.</source>
        <translation>Läufe von vor dem Ball zurück auf ihn zu.</translation>
    </message>
    <message>
        <source>Runs that got the ball</source>
        <translation>Angespielte Läufe</translation>
    </message>
    <message>
        <source>Runs found</source>
        <translation>Angespielt</translation>
    </message>
    <message>
        <source>Share of these runs after which the runner received a pass.</source>
        <translation>Anteil dieser Läufe, nach denen der Läufer einen Pass erhielt.</translation>
    </message>
    <message>
        <source>Free teammates at a pass</source>
        <translation>Freie Mitspieler beim Pass</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Teammates who were free and could be reached at a pass in open play, on average.</source>
        <translation>Mitspieler, die bei einem Pass aus dem Spiel frei und erreichbar waren, im Mittel.</translation>
    </message>
    <message>
        <source>Passes with nobody free</source>
        <translation>Pässe ohne freien Mitspieler</translation>
    </message>
    <message>
        <source>No option</source>
        <translation>Keine Option</translation>
    </message>
    <message>
        <source>Passes in open play at which no teammate was free.</source>
        <translation>Pässe aus dem Spiel, bei denen kein Mitspieler frei war.</translation>
    </message>
    <message>
        <source>Better options not taken</source>
        <translation>Ausgelassene bessere Optionen</translation>
    </message>
    <message>
        <source>Better options</source>
        <translation>Bessere Optionen</translation>
    </message>
    <message>
        <source>Complete passes at which an unmarked teammate stood at least 10 m nearer the goal, and beyond two more opponents.</source>
        <translation>Angekommene Pässe, bei denen ein freier Mitspieler mindestens 10 m näher am Tor und hinter zwei weiteren Gegnern stand.</translation>
    </message>
    <message>
        <source>Times free</source>
        <translation>Wie oft frei</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Times that a player was free at a teammate&apos;s pass.</source>
        <translation>Wie oft ein Spieler beim Pass eines Mitspielers frei war.</translation>
    </message>
    <message>
        <source>Times overlooked</source>
        <translation>Wie oft übersehen</translation>
    </message>
    <message>
        <source>Overlooked</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>Times that a player was the better option, and the pass went elsewhere.</source>
        <translation>Wie oft ein Spieler die bessere Option war und der Pass woandershin ging.</translation>
    </message>
    <message>
        <source>Wide free kicks</source>
        <translation>Seitliche Freistöße</translation>
    </message>
    <message>
        <source>Free kicks delivered from a wing within 40 m of the goal line.</source>
        <translation>Freistöße vom Flügel, höchstens 40 m von der Torlinie.</translation>
    </message>
    <message>
        <source>First contacts won</source>
        <translation>Gewonnene erste Kontakte</translation>
    </message>
    <message>
        <source>First contact</source>
        <translation>Erster Kontakt</translation>
    </message>
    <message>
        <source>Share of the deliveries from corners and wide free kicks that a teammate reached before an opponent.</source>
        <translation>Anteil der Hereingaben von Ecken und seitlichen Freistößen, die ein Mitspieler vor einem Gegner erreichte.</translation>
    </message>
    <message>
        <source>Attackers in the box</source>
        <translation>Angreifer im Strafraum</translation>
    </message>
    <message>
        <source>In box</source>
        <translation>Im Strafraum</translation>
    </message>
    <message>
        <source>Own players in the penalty area at a corner or wide free kick, on average.</source>
        <translation>Eigene Spieler im Strafraum bei Ecke oder seitlichem Freistoß, im Mittel.</translation>
    </message>
    <message>
        <source>Defenders faced in the box</source>
        <translation>Verteidiger im Strafraum</translation>
    </message>
    <message>
        <source>Faced in box</source>
        <translation>Gegner im Strafr.</translation>
    </message>
    <message>
        <source>Opposing outfield players in the penalty area at a corner or wide free kick, on average.</source>
        <translation>Gegnerische Feldspieler im Strafraum bei Ecke oder seitlichem Freistoß, im Mittel.</translation>
    </message>
    <message>
        <source>Shots from deliveries</source>
        <translation>Schüsse nach Hereingaben</translation>
    </message>
    <message>
        <source>Delivery shots</source>
        <translation>Standardschüsse</translation>
    </message>
    <message>
        <source>Shots within 20 s of a corner or wide free kick. A player&apos;s are those from their kicks.</source>
        <translation>Schüsse binnen 20 s nach Ecke oder seitlichem Freistoß. Einem Spieler zählen die nach seinen Ausführungen.</translation>
    </message>
    <message>
        <source>Goals from deliveries</source>
        <translation>Tore nach Hereingaben</translation>
    </message>
    <message>
        <source>Delivery goals</source>
        <translation>Standardtore</translation>
    </message>
    <message>
        <source>Goals within 20 s of a corner or wide free kick. A player&apos;s are those from their kicks.</source>
        <translation>Tore binnen 20 s nach Ecke oder seitlichem Freistoß. Einem Spieler zählen die nach seinen Ausführungen.</translation>
    </message>
    <message>
        <source>xG from deliveries</source>
        <translation>xG nach Hereingaben</translation>
    </message>
    <message>
        <source>Delivery xG</source>
        <translation>Standard-xG</translation>
    </message>
    <message>
        <source>The xG of the shots from corners and wide free kicks.</source>
        <translation>Die xG der Schüsse nach Ecken und seitlichen Freistößen.</translation>
    </message>
    <message>
        <source>Distance covered. It is unknown for a player who is often out of view.</source>
        <translation>Zurückgelegte Strecke. Für einen Spieler, der oft nicht im Bild ist, ist sie unbekannt.</translation>
    </message>
    <message>
        <source>Distance covered in the two fastest speed bands: above 19.8 km/h, unless the club has its own.</source>
        <translation>Strecke in den zwei schnellsten Tempozonen: über 19,8 km/h, sofern der Verein keine eigenen hat.</translation>
    </message>
    <message>
        <source>Runs with at least 0.6 s in the fastest speed band: above 25.2 km/h, unless the club has its own.</source>
        <translation>Läufe mit mindestens 0,6 s in der schnellsten Tempozone: über 25,2 km/h, sofern der Verein keine eigene hat.</translation>
    </message>
    <message>
        <source>Band 1: walking (m)</source>
        <translation>Zone 1: Gehen (m)</translation>
    </message>
    <message>
        <source>Distance covered in the club&apos;s first speed band.</source>
        <translation>Strecke in der ersten Tempozone des Vereins.</translation>
    </message>
    <message>
        <source>Band 2: jogging (m)</source>
        <translation>Zone 2: Traben (m)</translation>
    </message>
    <message>
        <source>Distance covered in the club&apos;s second speed band.</source>
        <translation>Strecke in der zweiten Tempozone des Vereins.</translation>
    </message>
    <message>
        <source>Band 3: running (m)</source>
        <translation>Zone 3: Laufen (m)</translation>
    </message>
    <message>
        <source>Distance covered in the club&apos;s third speed band.</source>
        <translation>Strecke in der dritten Tempozone des Vereins.</translation>
    </message>
    <message>
        <source>Band 4: high speed (m)</source>
        <translation>Zone 4: hohes Tempo (m)</translation>
    </message>
    <message>
        <source>Distance covered in the club&apos;s fourth speed band.</source>
        <translation>Strecke in der vierten Tempozone des Vereins.</translation>
    </message>
    <message>
        <source>Band 5: sprinting (m)</source>
        <translation>Zone 5: Sprint (m)</translation>
    </message>
    <message>
        <source>Distance covered in the club&apos;s fifth speed band.</source>
        <translation>Strecke in der fünften Tempozone des Vereins.</translation>
    </message>
    <message>
        <source>Distance with the ball (km)</source>
        <translation>Strecke mit Ball (km)</translation>
    </message>
    <message>
        <source>km with ball</source>
        <translation>km mit Ball</translation>
    </message>
    <message>
        <source>Distance covered while the team had the ball under control.</source>
        <translation>Strecke, während das Team den Ball kontrollierte.</translation>
    </message>
    <message>
        <source>Distance without the ball (km)</source>
        <translation>Strecke ohne Ball (km)</translation>
    </message>
    <message>
        <source>km without ball</source>
        <translation>km ohne Ball</translation>
    </message>
    <message>
        <source>Distance covered while the opponents had the ball under control.</source>
        <translation>Strecke, während der Gegner den Ball kontrollierte.</translation>
    </message>
    <message>
        <source>High speed with the ball (m)</source>
        <translation>Hohes Tempo mit Ball (m)</translation>
    </message>
    <message>
        <source>Fast with ball</source>
        <translation>Schnell mit Ball</translation>
    </message>
    <message>
        <source>High-speed running while the team had the ball under control.</source>
        <translation>Schnelle Laufstrecke, während das Team den Ball kontrollierte.</translation>
    </message>
    <message>
        <source>High speed without the ball (m)</source>
        <translation>Hohes Tempo ohne Ball (m)</translation>
    </message>
    <message>
        <source>Fast without ball</source>
        <translation>Schnell ohne Ball</translation>
    </message>
    <message>
        <source>High-speed running while the opponents had the ball under control.</source>
        <translation>Schnelle Laufstrecke, während der Gegner den Ball kontrollierte.</translation>
    </message>
    <message>
        <source>High-speed runs</source>
        <translation>Tempoläufe</translation>
    </message>
    <message>
        <source>Fast runs</source>
        <translation>Tempoläufe</translation>
    </message>
    <message>
        <source>Runs with at least 0.6 s in the two fastest speed bands.</source>
        <translation>Läufe mit mindestens 0,6 s in den zwei schnellsten Tempozonen.</translation>
    </message>
    <message>
        <source>Accelerations</source>
        <translation>Antritte</translation>
    </message>
    <message>
        <source>Accel.</source>
        <translation>Antritte</translation>
    </message>
    <message>
        <source>Times that a player gained at least 3 m/s within 1.6 s.</source>
        <translation>Wie oft ein Spieler binnen 1,6 s mindestens 3 m/s zulegte.</translation>
    </message>
    <message>
        <source>Decelerations</source>
        <translation>Abbremsungen</translation>
    </message>
    <message>
        <source>Decel.</source>
        <translation>Bremsen</translation>
    </message>
    <message>
        <source>Times that a player lost at least 3 m/s within 1.6 s.</source>
        <translation>Wie oft ein Spieler binnen 1,6 s mindestens 3 m/s verlor.</translation>
    </message>
    <message>
        <source>Hardest minute (m)</source>
        <translation>Intensivste Minute (m)</translation>
    </message>
    <message>
        <source>Top 1 min</source>
        <translation>Top 1 min</translation>
    </message>
    <message>
        <source>The furthest that a player ran in any one minute.</source>
        <translation>Die weiteste Strecke eines Spielers in einer Minute.</translation>
    </message>
    <message>
        <source>Hardest 3 minutes (m)</source>
        <translation>Intensivste 3 Minuten (m)</translation>
    </message>
    <message>
        <source>Top 3 min</source>
        <translation>Top 3 min</translation>
    </message>
    <message>
        <source>The furthest that a player ran in any three minutes.</source>
        <translation>Die weiteste Strecke eines Spielers in drei Minuten.</translation>
    </message>
    <message>
        <source>Hardest 5 minutes (m)</source>
        <translation>Intensivste 5 Minuten (m)</translation>
    </message>
    <message>
        <source>Top 5 min</source>
        <translation>Top 5 min</translation>
    </message>
    <message>
        <source>The furthest that a player ran in any five minutes.</source>
        <translation>Die weiteste Strecke eines Spielers in fünf Minuten.</translation>
    </message>
    <message>
        <source>Back gap with the ball (m)</source>
        <translation>Abwehr bis Mittelfeld mit Ball (m)</translation>
    </message>
    <message>
        <source>Back gap with ball</source>
        <translation>Lücke hinten m. Ball</translation>
    </message>
    <message>
        <source>From the defence to midfield, on average, in possession.</source>
        <translation>Von der Abwehr zum Mittelfeld, im Mittel, in Ballbesitz.</translation>
    </message>
    <message>
        <source>Back gap without the ball (m)</source>
        <translation>Abwehr bis Mittelfeld ohne Ball (m)</translation>
    </message>
    <message>
        <source>Back gap without ball</source>
        <translation>Lücke hinten o. Ball</translation>
    </message>
    <message>
        <source>From the defence to midfield, on average, out of possession.</source>
        <translation>Von der Abwehr zum Mittelfeld, im Mittel, ohne Ballbesitz.</translation>
    </message>
    <message>
        <source>Front gap with the ball (m)</source>
        <translation>Mittelfeld bis Angriff mit Ball (m)</translation>
    </message>
    <message>
        <source>Front gap with ball</source>
        <translation>Lücke vorn m. Ball</translation>
    </message>
    <message>
        <source>From midfield to the forwards, on average, in possession.</source>
        <translation>Vom Mittelfeld zum Angriff, im Mittel, in Ballbesitz.</translation>
    </message>
    <message>
        <source>Front gap without the ball (m)</source>
        <translation>Mittelfeld bis Angriff ohne Ball (m)</translation>
    </message>
    <message>
        <source>Front gap without ball</source>
        <translation>Lücke vorn o. Ball</translation>
    </message>
    <message>
        <source>From midfield to the forwards, on average, out of possession.</source>
        <translation>Vom Mittelfeld zum Angriff, im Mittel, ohne Ballbesitz.</translation>
    </message>
    <message>
        <source>Walk m</source>
        <translation>Gehen m</translation>
    </message>
    <message>
        <source>Jog m</source>
        <translation>Traben m</translation>
    </message>
    <message>
        <source>Run m</source>
        <translation>Laufen m</translation>
    </message>
    <message>
        <source>Fast m</source>
        <translation>Schnell m</translation>
    </message>
    <message>
        <source>Sprint m</source>
        <translation>Sprint m</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Heim</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Kein Team</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Reception</source>
        <translation>Ballannahme</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Klärung</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Ballgewinn</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Parade</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>Foul</translation>
    </message>
    <message>
        <source>Offside</source>
        <translation>Abseits</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Substitution</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>Own goal</source>
        <translation>Eigentor</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Open play</source>
        <translation>Aus dem Spiel</translation>
    </message>
    <message>
        <source>Kick-off</source>
        <translation>Anstoß</translation>
    </message>
    <message>
        <source>Throw-in</source>
        <translation>Einwurf</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Free kick</source>
        <translation>Freistoß</translation>
    </message>
    <message>
        <source>Goal kick</source>
        <translation>Abstoß</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Elfmeter</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Out of play</source>
        <translation>Ins Aus</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Geblockt</translation>
    </message>
    <message>
        <source>Off target</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Passspiel</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Schlüsselszenen</translation>
    </message>
    <message>
        <source>A page per player</source>
        <translation>Eine Seite je Spieler</translation>
    </message>
    <message>
        <source>Data and models</source>
        <translation>Daten und Modelle</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Spotlight</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Team figures</source>
        <translation>Teamwerte</translation>
    </message>
    <message>
        <source>GK</source>
        <translation>TW</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Drittel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Unit broken</source>
        <translation>Überspielte Reihe</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Hereingabe</translation>
    </message>
    <message>
        <source>First contact</source>
        <translation>Erster Kontakt</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Ballbesitz</translation>
    </message>
    <message>
        <source>Pressure on the ball</source>
        <translation>Druck auf den Ball</translation>
    </message>
    <message>
        <source>Forced turnover</source>
        <translation>Erzwungener Ballverlust</translation>
    </message>
    <message>
        <source>Winning it back</source>
        <translation>Rückeroberung</translation>
    </message>
    <message>
        <source>Line break</source>
        <translation>Linie überspielt</translation>
    </message>
    <message>
        <source>Reception between the lines</source>
        <translation>Annahme zwischen den Linien</translation>
    </message>
    <message>
        <source>Reception behind the defence</source>
        <translation>Annahme hinter der Abwehr</translation>
    </message>
    <message>
        <source>Final-third entry</source>
        <translation>Vorstoß ins letzte Drittel</translation>
    </message>
    <message>
        <source>Run in behind</source>
        <translation>Tiefenlauf</translation>
    </message>
    <message>
        <source>Overlapping run</source>
        <translation>Hinterlaufen</translation>
    </message>
    <message>
        <source>Run to come short</source>
        <translation>Entgegenkommen</translation>
    </message>
    <message>
        <source>Corner delivery</source>
        <translation>Eckball-Hereingabe</translation>
    </message>
    <message>
        <source>Wide free kick</source>
        <translation>Seitlicher Freistoß</translation>
    </message>
    <message>
        <source>Change of formation</source>
        <translation>Formationswechsel</translation>
    </message>
    <message>
        <source>Better option not taken</source>
        <translation>Bessere Option ausgelassen</translation>
    </message>
    <message>
        <source>High-speed run</source>
        <translation>Tempolauf</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Antritt</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Abbremsen</translation>
    </message>
    <message>
        <source>Hardest minute</source>
        <translation>Intensivste Minute</translation>
    </message>
    <message>
        <source>Hardest 3 minutes</source>
        <translation>Intensivste 3 Minuten</translation>
    </message>
    <message>
        <source>Hardest 5 minutes</source>
        <translation>Intensivste 5 Minuten</translation>
    </message>
    <message>
        <source>Defensive third</source>
        <translation>Abwehrdrittel</translation>
    </message>
    <message>
        <source>Middle third</source>
        <translation>Mitteldrittel</translation>
    </message>
    <message>
        <source>Attacking third</source>
        <translation>Angriffsdrittel</translation>
    </message>
    <message>
        <source>Won the ball</source>
        <translation>Ball gewonnen</translation>
    </message>
    <message>
        <source>Within 5 s</source>
        <translation>Binnen 5 s</translation>
    </message>
    <message>
        <source>By a pass</source>
        <translation>Per Pass</translation>
    </message>
    <message>
        <source>By a carry</source>
        <translation>Per Lauf mit Ball</translation>
    </message>
    <message>
        <source>Through the forwards</source>
        <translation>Durch den Angriff</translation>
    </message>
    <message>
        <source>Round the forwards</source>
        <translation>Um den Angriff</translation>
    </message>
    <message>
        <source>Over the forwards</source>
        <translation>Über den Angriff</translation>
    </message>
    <message>
        <source>Through midfield</source>
        <translation>Durchs Mittelfeld</translation>
    </message>
    <message>
        <source>Round midfield</source>
        <translation>Ums Mittelfeld</translation>
    </message>
    <message>
        <source>Over midfield</source>
        <translation>Übers Mittelfeld</translation>
    </message>
    <message>
        <source>Through the defence</source>
        <translation>Durch die Abwehr</translation>
    </message>
    <message>
        <source>Round the defence</source>
        <translation>Um die Abwehr</translation>
    </message>
    <message>
        <source>Over the defence</source>
        <translation>Über die Abwehr</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>In the centre</source>
        <translation>Im Zentrum</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>The ball came</source>
        <translation>Der Ball kam</translation>
    </message>
    <message>
        <source>The pass did not arrive</source>
        <translation>Der Pass kam nicht an</translation>
    </message>
    <message>
        <source>No pass came</source>
        <translation>Kein Pass kam</translation>
    </message>
    <message>
        <source>Played short</source>
        <translation>Kurz ausgeführt</translation>
    </message>
    <message>
        <source>Near post</source>
        <translation>Kurzer Pfosten</translation>
    </message>
    <message>
        <source>Middle of the goal</source>
        <translation>Tormitte</translation>
    </message>
    <message>
        <source>Far post</source>
        <translation>Langer Pfosten</translation>
    </message>
    <message>
        <source>Edge of the box</source>
        <translation>Strafraumkante</translation>
    </message>
    <message>
        <source>Overhit</source>
        <translation>Zu lang</translation>
    </message>
    <message>
        <source>First contact won</source>
        <translation>Erster Kontakt gewonnen</translation>
    </message>
    <message>
        <source>First contact lost</source>
        <translation>Erster Kontakt verloren</translation>
    </message>
    <message>
        <source>No contact</source>
        <translation>Kein Kontakt</translation>
    </message>
    <message>
        <source>Led to a goal</source>
        <translation>Führte zum Tor</translation>
    </message>
    <message>
        <source>Led to a shot</source>
        <translation>Führte zum Schuss</translation>
    </message>
    <message>
        <source>Led to no shot</source>
        <translation>Führte zu keinem Schuss</translation>
    </message>
    <message>
        <source>With the ball</source>
        <translation>Mit Ball</translation>
    </message>
    <message>
        <source>Without the ball</source>
        <translation>Ohne Ball</translation>
    </message>
    <message>
        <source>LB</source>
        <translation>LV</translation>
    </message>
    <message>
        <source>LCB</source>
        <translation>LIV</translation>
    </message>
    <message>
        <source>CB</source>
        <translation>IV</translation>
    </message>
    <message>
        <source>RCB</source>
        <translation>RIV</translation>
    </message>
    <message>
        <source>RB</source>
        <translation>RV</translation>
    </message>
    <message>
        <source>LWB</source>
        <translation>LAV</translation>
    </message>
    <message>
        <source>RWB</source>
        <translation>RAV</translation>
    </message>
    <message>
        <source>DM</source>
        <translation>DM</translation>
    </message>
    <message>
        <source>LDM</source>
        <translation>LDM</translation>
    </message>
    <message>
        <source>RDM</source>
        <translation>RDM</translation>
    </message>
    <message>
        <source>LM</source>
        <translation>LM</translation>
    </message>
    <message>
        <source>LCM</source>
        <translation>LZM</translation>
    </message>
    <message>
        <source>RCM</source>
        <translation>RZM</translation>
    </message>
    <message>
        <source>RM</source>
        <translation>RM</translation>
    </message>
    <message>
        <source>AM</source>
        <translation>OM</translation>
    </message>
    <message>
        <source>LW</source>
        <translation>LA</translation>
    </message>
    <message>
        <source>RW</source>
        <translation>RA</translation>
    </message>
    <message>
        <source>LS</source>
        <translation>LS</translation>
    </message>
    <message>
        <source>ST</source>
        <translation>ST</translation>
    </message>
    <message>
        <source>RS</source>
        <translation>RS</translation>
    </message>
    <message>
        <source>Counter-attack</source>
        <translation>Konter</translation>
    </message>
    <message>
        <source>Tackle</source>
        <translation>Tackling</translation>
    </message>
    <message>
        <source>Take on</source>
        <translation>Dribbling</translation>
    </message>
    <message>
        <source>Dribbled past</source>
        <translation>Umspielt worden</translation>
    </message>
    <message>
        <source>Aerial</source>
        <translation>Luftduell</translation>
    </message>
    <message>
        <source>Attacking duel</source>
        <translation>Offensivduell</translation>
    </message>
    <message>
        <source>Defending duel</source>
        <translation>Defensivduell</translation>
    </message>
    <message>
        <source>Ground duel</source>
        <translation>Bodenduell</translation>
    </message>
    <message>
        <source>Loose ball duel</source>
        <translation>Zweiter Ball</translation>
    </message>
    <message>
        <source>Dispossessed</source>
        <translation>Ball verloren</translation>
    </message>
    <message>
        <source>Miscontrol</source>
        <translation>Stockfehler</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Abgefälscht</translation>
    </message>
    <message>
        <source>Interception</source>
        <translation>Abfangen</translation>
    </message>
    <message>
        <source>Failed interception</source>
        <translation>Misslungenes Abfangen</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Blocked pass</source>
        <translation>Geblockter Pass</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Ballführung</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Flanke gefangen</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Fausten</translation>
    </message>
    <message>
        <source>Keeper pick-up</source>
        <translation>Torwart nimmt auf</translation>
    </message>
    <message>
        <source>Keeper sweeper</source>
        <translation>Torwart rückt heraus</translation>
    </message>
    <message>
        <source>Failed recovery</source>
        <translation>Misslungener Ballgewinn</translation>
    </message>
    <message>
        <source>Goalkeeping</source>
        <translation>Torwartspiel</translation>
    </message>
    <message>
        <source>Foul won</source>
        <translation>Gefoult worden</translation>
    </message>
    <message>
        <source>Shield ball</source>
        <translation>Ball abschirmen</translation>
    </message>
    <message>
        <source>Drop ball</source>
        <translation>Schiedsrichterball</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Pfiff</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fairplay</translation>
    </message>
    <message>
        <source>Other touch</source>
        <translation>Sonstiger Kontakt</translation>
    </message>
    <message>
        <source>Ball lost</source>
        <translation>Ballverlust</translation>
    </message>
    <message>
        <source>Ball out</source>
        <translation>Ball im Aus</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Attempted tackle</source>
        <translation>Tacklingversuch</translation>
    </message>
    <message>
        <source>Cross not claimed</source>
        <translation>Flanke nicht gefangen</translation>
    </message>
    <message>
        <source>Penalty faced</source>
        <translation>Elfmeter gegen sich</translation>
    </message>
    <message>
        <source>Offside provoked</source>
        <translation>Abseits gestellt</translation>
    </message>
    <message>
        <source>Player off</source>
        <translation>Spieler geht</translation>
    </message>
    <message>
        <source>Player on</source>
        <translation>Spieler kommt</translation>
    </message>
    <message>
        <source>Player retired</source>
        <translation>Spieler scheidet aus</translation>
    </message>
    <message>
        <source>Player returns</source>
        <translation>Spieler kehrt zurück</translation>
    </message>
    <message>
        <source>Injury stoppage</source>
        <translation>Verletzungspause</translation>
    </message>
    <message>
        <source>Start delay</source>
        <translation>Beginn der Unterbrechung</translation>
    </message>
    <message>
        <source>End delay</source>
        <translation>Ende der Unterbrechung</translation>
    </message>
    <message>
        <source>Formation change</source>
        <translation>Formationswechsel</translation>
    </message>
    <message>
        <source>Protest</source>
        <translation>Protest</translation>
    </message>
    <message>
        <source>Late card</source>
        <translation>Nachträgliche Karte</translation>
    </message>
    <message>
        <source>Foul out of play</source>
        <translation>Foul bei ruhendem Ball</translation>
    </message>
    <message>
        <source>Time wasting</source>
        <translation>Zeitspiel</translation>
    </message>
    <message>
        <source>Shot outcome</source>
        <translation>Ausgang des Schusses</translation>
    </message>
    <message>
        <source>Pass outcome</source>
        <translation>Ausgang des Passes</translation>
    </message>
    <message>
        <source>Body part</source>
        <translation>Körperteil</translation>
    </message>
    <message>
        <source>Set piece</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Linker Fuß</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Rechter Fuß</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Second yellow</source>
        <translation>Gelb-Rot</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>In possession</source>
        <translation>Ballbesitz</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Pressing</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Konter</translation>
    </message>
    <message>
        <source>Pitch control</source>
        <translation>Raumkontrolle</translation>
    </message>
    <message>
        <source>Team outlines</source>
        <translation>Teamumrisse</translation>
    </message>
    <message>
        <source>Unit lines</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Offside line</source>
        <translation>Abseitslinie</translation>
    </message>
    <message>
        <source>Open passing lanes</source>
        <translation>Offene Passwege</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Shirt numbers</source>
        <translation>Rückennummern</translation>
    </message>
    <message>
        <source>Dispossession</source>
        <translation>Verlust am Ball</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>No phase</source>
        <translation>Keine Spielphase</translation>
    </message>
    <message>
        <source>Build-up</source>
        <translation>Spielaufbau</translation>
    </message>
    <message>
        <source>Progression</source>
        <translation>Übergangsspiel</translation>
    </message>
    <message>
        <source>Final third</source>
        <translation>Letztes Drittel</translation>
    </message>
    <message>
        <source>Set play</source>
        <translation>Standardsituation</translation>
    </message>
    <message>
        <source>High press</source>
        <translation>Hohes Pressing</translation>
    </message>
    <message>
        <source>Mid block</source>
        <translation>Mittelfeldpressing</translation>
    </message>
    <message>
        <source>Low block</source>
        <translation>Tiefer Block</translation>
    </message>
    <message>
        <source>Counter-press</source>
        <translation>Gegenpressing</translation>
    </message>
    <message>
        <source>In contest</source>
        <translation>Umkämpft</translation>
    </message>
    <message>
        <source>Ended in a goal</source>
        <translation>Endete mit Tor</translation>
    </message>
    <message>
        <source>Ended in a shot</source>
        <translation>Endete mit Schuss</translation>
    </message>
    <message>
        <source>Ended in a lost ball</source>
        <translation>Endete mit Ballverlust</translation>
    </message>
    <message>
        <source>Ended in a stoppage</source>
        <translation>Endete mit Unterbrechung</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>In Führung</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Trailing</source>
        <translation>Im Rückstand</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>Goalkeeper</source>
        <translation>Torwart</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Midfielder</source>
        <translation>Mittelfeld</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Torgefahr</translation>
    </message>
    <message>
        <source>Set pieces</source>
        <translation>Standards</translation>
    </message>
    <message>
        <source>All that passes the filter</source>
        <translation>Alles, was zum Filter passt</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Spielphasen</translation>
    </message>
    <message>
        <source>Compactness</source>
        <translation>Kompaktheit</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formationen</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Feldanteil</translation>
    </message>
    <message>
        <source>Line breaks</source>
        <translation>Überspielte Linien</translation>
    </message>
    <message>
        <source>Free players</source>
        <translation>Freie Spieler</translation>
    </message>
    <message>
        <source>Pressing</source>
        <translation>Pressing</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Umschalten</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Belastung</translation>
    </message>
    <message>
        <source>Line-ups</source>
        <translation>Aufstellungen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Subtype</source>
        <translation>Unterart</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Play pattern</source>
        <translation>Entstehung</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Unter Druck</translation>
    </message>
    <message>
        <source>Ground pass</source>
        <translation>Flachpass</translation>
    </message>
    <message>
        <source>Low pass</source>
        <translation>Halbhoher Pass</translation>
    </message>
    <message>
        <source>High pass</source>
        <translation>Hoher Pass</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Halbhoch</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Chipped</source>
        <translation>Gechippt</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Am Boden</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>Long ball</source>
        <translation>Langer Ball</translation>
    </message>
    <message>
        <source>Deep ball</source>
        <translation>Ball in die Tiefe</translation>
    </message>
    <message>
        <source>Through ball</source>
        <translation>Steilpass</translation>
    </message>
    <message>
        <source>Diagonal ball</source>
        <translation>Diagonalball</translation>
    </message>
    <message>
        <source>Back pass</source>
        <translation>Rückpass</translation>
    </message>
    <message>
        <source>Square pass</source>
        <translation>Querpass</translation>
    </message>
    <message>
        <source>Layoff</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Inswinging</source>
        <translation>Zum Tor hin</translation>
    </message>
    <message>
        <source>Outswinging</source>
        <translation>Vom Tor weg</translation>
    </message>
    <message>
        <source>Shot assist</source>
        <translation>Schussvorlage</translation>
    </message>
    <message>
        <source>Goal assist</source>
        <translation>Torvorlage</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Unsuccessful</source>
        <translation>Erfolglos</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Misslungen</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Gelungen</translation>
    </message>
    <message>
        <source>Success in play</source>
        <translation>Gelungen, im Spiel</translation>
    </message>
    <message>
        <source>Success out</source>
        <translation>Gelungen, ins Aus</translation>
    </message>
    <message>
        <source>Lost in play</source>
        <translation>Verloren, im Spiel</translation>
    </message>
    <message>
        <source>Lost out</source>
        <translation>Verloren, ins Aus</translation>
    </message>
    <message>
        <source>Aerial lost</source>
        <translation>Luftduell verloren</translation>
    </message>
    <message>
        <source>Ball claimed</source>
        <translation>Ball erobert</translation>
    </message>
    <message>
        <source>Ball control retained</source>
        <translation>Ball behauptet</translation>
    </message>
    <message>
        <source>Dribbled around</source>
        <translation>Ausgedribbelt</translation>
    </message>
    <message>
        <source>Fouled</source>
        <translation>Gefoult</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>Ball abgenommen</translation>
    </message>
    <message>
        <source>Tactical</source>
        <translation>Taktisch</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>Verletzung</translation>
    </message>
    <message>
        <source>Handball</source>
        <translation>Handspiel</translation>
    </message>
    <message>
        <source>Yellow card</source>
        <translation>Gelbe Karte</translation>
    </message>
    <message>
        <source>Red card</source>
        <translation>Rote Karte</translation>
    </message>
    <message>
        <source>Keeper arm</source>
        <translation>Abwurf</translation>
    </message>
    <message>
        <source>Drop kick</source>
        <translation>Abschlag</translation>
    </message>
    <message>
        <source>Both hands</source>
        <translation>Beide Hände</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Shot saved</source>
        <translation>Schuss gehalten</translation>
    </message>
    <message>
        <source>Penalty saved</source>
        <translation>Elfmeter gehalten</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Volley</translation>
    </message>
    <message>
        <source>Half volley</source>
        <translation>Halbvolley</translation>
    </message>
    <message>
        <source>Lob</source>
        <translation>Heber</translation>
    </message>
    <message>
        <source>Backheel</source>
        <translation>Hacke</translation>
    </message>
    <message>
        <source>Diving header</source>
        <translation>Flugkopfball</translation>
    </message>
    <message>
        <source>Overhead kick</source>
        <translation>Fallrückzieher</translation>
    </message>
    <message>
        <source>Regular play</source>
        <translation>Aus dem Spiel</translation>
    </message>
    <message>
        <source>From counter</source>
        <translation>Nach Konter</translation>
    </message>
    <message>
        <source>From corner</source>
        <translation>Nach Ecke</translation>
    </message>
    <message>
        <source>From free kick</source>
        <translation>Nach Freistoß</translation>
    </message>
    <message>
        <source>From throw in</source>
        <translation>Nach Einwurf</translation>
    </message>
    <message>
        <source>From goal kick</source>
        <translation>Nach Abstoß</translation>
    </message>
    <message>
        <source>From keeper</source>
        <translation>Vom Torwart</translation>
    </message>
    <message>
        <source>From kick off</source>
        <translation>Nach Anstoß</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>a classic model cannot align events</source>
        <translation>ein klassisches Modell kann keine Events ausrichten</translation>
    </message>
    <message>
        <source>The events do not fit the tracking in any period. Are they of the same match?</source>
        <translation>Die Events passen in keinem Spielabschnitt zum Tracking. Stammen sie vom selben Spiel?</translation>
    </message>
    <message>
        <source>Move a provider&apos;s events onto the tracking</source>
        <translation>Events eines Anbieters am Tracking ausrichten</translation>
    </message>
    <message>
        <source>The events CSV to write</source>
        <translation>Die zu schreibende Event-CSV</translation>
    </message>
    <message>
        <source>Cross-validate in this many blocks, and write the held-out events as CSV instead</source>
        <translation>In so vielen Blöcken kreuzvalidieren und stattdessen die zurückgehaltenen Events als CSV schreiben</translation>
    </message>
    <message>
        <source>For developers: rebuild the built-in detector from a fully labelled match</source>
        <translation>Für Entwickler: den integrierten Detektor aus einem vollständig gelabelten Spiel neu erstellen</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>there is no tracking to convert</source>
        <translation>es gibt kein Tracking zum Umwandeln</translation>
    </message>
    <message>
        <source>Write a match&apos;s tracking as plain CSV</source>
        <translation>Das Tracking eines Spiels als einfache CSV schreiben</translation>
    </message>
    <message>
        <source>The CSV file to write</source>
        <translation>Die zu schreibende CSV-Datei</translation>
    </message>
    <message>
        <source>There is no tracking between --from and --to.</source>
        <translation>Zwischen --from und --to gibt es kein Tracking.</translation>
    </message>
    <message>
        <source>Events detected: %1.</source>
        <translation>Erkannte Events: %1.</translation>
    </message>
    <message>
        <source>Find the events in tracking data</source>
        <translation>Die Events in Trackingdaten finden</translation>
    </message>
    <message>
        <source>The events CSV to write; for a folder of many matches, a folder</source>
        <translation>Die zu schreibende Event-CSV; bei einem Ordner mit vielen Spielen ein Ordner</translation>
    </message>
    <message>
        <source>%1 takes PERIOD:SECONDS, such as 1:1425.5, not “%2”</source>
        <translation>%1 erwartet ABSCHNITT:SEKUNDEN, etwa 1:1425.5, nicht „%2“</translation>
    </message>
    <message>
        <source>Use the play from this moment on, as PERIOD:SECONDS</source>
        <translation>Das Spiel ab diesem Moment verwenden, als ABSCHNITT:SEKUNDEN</translation>
    </message>
    <message>
        <source>Use the play before this moment, as PERIOD:SECONDS</source>
        <translation>Das Spiel vor diesem Moment verwenden, als ABSCHNITT:SEKUNDEN</translation>
    </message>
    <message>
        <source>A .rondo project, or a folder with tracking and gold events; or a folder of such</source>
        <translation>Ein .rondo-Projekt oder ein Ordner mit Tracking und Referenz-Events; oder ein Ordner mit solchen</translation>
    </message>
    <message>
        <source>A model from `train` or the window; the built-in one by default</source>
        <translation>Ein Modell aus `train` oder dem Fenster; Vorgabe ist das integrierte</translation>
    </message>
    <message>
        <source>--to must come after --from</source>
        <translation>--to muss nach --from liegen</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>Ref.</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>F1 low</source>
        <translation>F1 unten</translation>
    </message>
    <message>
        <source>F1 high</source>
        <translation>F1 oben</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Random splits flatter: the neighbours of each test frame are trained on.</source>
        <translation>Zufällige Splits schönen: Auf den Nachbarn jedes Testframes wird trainiert.</translation>
    </message>
    <message>
        <source>--protocol %1 is for a --model of the classic method</source>
        <translation>--protocol %1 gilt für ein --model der klassischen Methode</translation>
    </message>
    <message>
        <source>There are no gold events in the chosen play.</source>
        <translation>In der gewählten Spielzeit gibt es keine Referenz-Events.</translation>
    </message>
    <message>
        <source>Only the play that the model was not trained on:</source>
        <translation>Nur die Spielzeit, auf der das Modell nicht trainiert wurde:</translation>
    </message>
    <message>
        <source>Score a detector against gold events</source>
        <translation>Einen Detektor an Referenz-Events bewerten</translation>
    </message>
    <message>
        <source>Seconds by which a hit may be off; 1 by default</source>
        <translation>Sekunden, um die ein Treffer abweichen darf; Vorgabe 1</translation>
    </message>
    <message>
        <source>Count a hit whoever is credited</source>
        <translation>Treffer unabhängig vom genannten Spieler zählen</translation>
    </message>
    <message>
        <source>Take a provider&apos;s events as given, even where their clock is off</source>
        <translation>Events eines Anbieters unverändert nehmen, auch wenn ihre Uhr abweicht</translation>
    </message>
    <message>
        <source>Count events (the default), or frames as the classic method&apos;s paper does</source>
        <translation>Events zählen (Vorgabe) oder Frames, wie im Paper zur klassischen Methode</translation>
    </message>
    <message>
        <source>For the random splits of within-set; 1 by default</source>
        <translation>Für die zufälligen Splits von within-set; Vorgabe 1</translation>
    </message>
    <message>
        <source>--out must end in .csv, .xml, .json, .spadl.csv or .jsonl; or give --format</source>
        <translation>--out muss auf .csv, .xml, .json, .spadl.csv oder .jsonl enden; oder geben Sie --format an</translation>
    </message>
    <message>
        <source>warning: there were no events to export</source>
        <translation>Warnung: Es gab keine Events zum Exportieren</translation>
    </message>
    <message>
        <source>Write events as CSV, Sportscode XML, JSON, SPADL or Common Data Format</source>
        <translation>Events als CSV, Sportscode-XML, JSON, SPADL oder Common Data Format schreiben</translation>
    </message>
    <message>
        <source>The file to write: .csv, .xml, .json, .spadl.csv or .jsonl; for many matches, a folder</source>
        <translation>Die zu schreibende Datei: .csv, .xml, .json, .spadl.csv oder .jsonl; bei vielen Spielen ein Ordner</translation>
    </message>
    <message>
        <source>The format, where the file&apos;s ending should not decide</source>
        <translation>Das Format, wenn nicht die Dateiendung entscheiden soll</translation>
    </message>
    <message>
        <source>there is no competition &quot;%1&quot;; --list shows them</source>
        <translation>es gibt keinen Wettbewerb „%1“; --list zeigt alle</translation>
    </message>
    <message>
        <source>there is no match &quot;%1&quot;; --list shows them</source>
        <translation>es gibt kein Spiel „%1“; --list zeigt alle</translation>
    </message>
    <message>
        <source>Downloading about %1</source>
        <translation>Etwa %1 werden heruntergeladen</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) did not arrive; the same command fetches only what is missing</source>
        <translation>
            <numerusform>%n Spiel ist nicht angekommen; derselbe Befehl holt nur, was fehlt</numerusform>
            <numerusform>%n Spiele sind nicht angekommen; derselbe Befehl holt nur, was fehlt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in %1</source>
        <translation>
            <numerusform>%n Spiel in %1</numerusform>
            <numerusform>%n Spiele in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>give --out FOLDER to download, or --list to see what there is</source>
        <translation>geben Sie --out ORDNER zum Herunterladen an, oder --list, um das Angebot zu sehen</translation>
    </message>
    <message>
        <source>choose a competition with --competition; --list shows them</source>
        <translation>wählen Sie mit --competition einen Wettbewerb; --list zeigt alle</translation>
    </message>
    <message>
        <source>Terms of %1: %2
In full: %3</source>
        <translation>Bedingungen von %1: %2
Vollständig: %3</translation>
    </message>
    <message>
        <source>Download a public data set</source>
        <translation>Einen öffentlichen Datensatz herunterladen</translation>
    </message>
    <message>
        <source>Whose data</source>
        <translation>Wessen Daten</translation>
    </message>
    <message>
        <source>The folder to fill, with one folder per match; files already there are kept</source>
        <translation>Der Zielordner, mit einem Ordner je Spiel; vorhandene Dateien bleiben</translation>
    </message>
    <message>
        <source>Only these matches, by the ids that --list shows</source>
        <translation>Nur diese Spiele, mit den IDs aus --list</translation>
    </message>
    <message>
        <source>Show the competitions or matches instead of downloading</source>
        <translation>Wettbewerbe oder Spiele anzeigen, statt herunterzuladen</translation>
    </message>
    <message>
        <source>The project to write</source>
        <translation>Das zu schreibende Projekt</translation>
    </message>
    <message>
        <source>Show a match&apos;s teams, periods, rate, coverage and warnings</source>
        <translation>Teams, Abschnitte, Rate, Abdeckung und Warnungen eines Spiels anzeigen</translation>
    </message>
    <message>
        <source>Export events or a playlist as MP4</source>
        <translation>Events oder eine Playlist als MP4 exportieren</translation>
    </message>
    <message>
        <source>Write a simulated match</source>
        <translation>Ein simuliertes Spiel schreiben</translation>
    </message>
    <message>
        <source>Save the frame that a video shows at a time</source>
        <translation>Den Frame speichern, den ein Video zu einer Zeit zeigt</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>cannot be started</source>
        <translation>lässt sich nicht starten</translation>
    </message>
    <message>
        <source>--adapt does not go with --method classic</source>
        <translation>--adapt passt nicht zu --method classic</translation>
    </message>
    <message>
        <source>--model names the model to adapt, so it needs --adapt</source>
        <translation>--model nennt das anzupassende Modell und braucht daher --adapt</translation>
    </message>
    <message>
        <source>--vote needs --method classic</source>
        <translation>--vote braucht --method classic</translation>
    </message>
    <message>
        <source>Trained on %1 of play. Gold events: %2.</source>
        <translation>Trainiert auf %1 Spielzeit. Referenz-Events: %2.</translation>
    </message>
    <message>
        <source>Train an event detector on labelled matches</source>
        <translation>Einen Event-Detektor auf gelabelten Spielen trainieren</translation>
    </message>
    <message>
        <source>The model file to write</source>
        <translation>Die zu schreibende Modelldatei</translation>
    </message>
    <message>
        <source>Rondo&apos;s own (the default), or three classifiers that vote on the ball alone</source>
        <translation>Rondos eigene (Vorgabe) oder drei Klassifikatoren, die allein anhand des Balls abstimmen</translation>
    </message>
    <message>
        <source>Adapt a model instead of starting from nothing; best for a few minutes of labels</source>
        <translation>Ein Modell anpassen, statt bei null anzufangen; am besten bei wenigen Minuten Labels</translation>
    </message>
    <message>
        <source>The model to adapt; the built-in one by default</source>
        <translation>Das anzupassende Modell; Vorgabe ist das integrierte</translation>
    </message>
    <message>
        <source>The classic vote: searched by cross-validation (the default), or the paper&apos;s</source>
        <translation>Das klassische Voting: per Kreuzvalidierung gesucht (Vorgabe) oder wie im Paper</translation>
    </message>
    <message>
        <source>The same seed gives the same model; 1 by default</source>
        <translation>Derselbe Seed ergibt dasselbe Modell; Vorgabe 1</translation>
    </message>
    <message>
        <source>Only matches of these competitions, by the match lists</source>
        <translation>Nur Spiele dieser Wettbewerbe, laut den Spiellisten</translation>
    </message>
    <message>
        <source>Only men&apos;s or women&apos;s matches, by the match lists</source>
        <translation>Nur Männer- oder Frauenspiele, laut den Spiellisten</translation>
    </message>
    <message>
        <source>StatsBomb files, folders or archives, or matches whose shots have outcomes</source>
        <translation>StatsBomb-Dateien, -Ordner oder -Archive, oder Spiele, deren Schüsse einen Ausgang haben</translation>
    </message>
    <message>
        <source>these could not be read, and were left out:</source>
        <translation>diese waren nicht lesbar und wurden ausgelassen:</translation>
    </message>
    <message>
        <source>Mean size of the SHAP values, in log-odds:</source>
        <translation>Mittlerer Betrag der SHAP-Werte, in Log-Odds:</translation>
    </message>
    <message>
        <source>--competition and --gender need a single file as --out</source>
        <translation>--competition und --gender brauchen eine einzelne Datei als --out</translation>
    </message>
    <message>
        <source>Shots: %1. Matches: %2.</source>
        <translation>Schüsse: %1. Spiele: %2.</translation>
    </message>
    <message>
        <source>Train, apply and score expected-goals models</source>
        <translation>Expected-Goals-Modelle trainieren, anwenden und bewerten</translation>
    </message>
    <message>
        <source>Train an xG model</source>
        <translation>Ein xG-Modell trainieren</translation>
    </message>
    <message>
        <source>Trees blended with smooth networks, the published network, or the baseline</source>
        <translation>Bäume kombiniert mit glatten Netzen, das publizierte Netz oder die Baseline</translation>
    </message>
    <message>
        <source>Leave out the matches whose id leaves 1 when divided by 5, and score on them</source>
        <translation>Die Spiele auslassen, deren ID geteilt durch 5 den Rest 1 ergibt, und auf ihnen bewerten</translation>
    </message>
    <message>
        <source>Platt scaling on separate matches; by default only for the network</source>
        <translation>Platt-Skalierung auf separaten Spielen; als Vorgabe nur für das Netz</translation>
    </message>
    <message>
        <source>Try several settings first, and keep the best</source>
        <translation>Erst mehrere Einstellungen probieren und die beste behalten</translation>
    </message>
    <message>
        <source>Your own credit or terms, to be shown with the model&apos;s numbers</source>
        <translation>Ihre eigene Quellenangabe oder Bedingungen, angezeigt bei den Zahlen des Modells</translation>
    </message>
    <message>
        <source>Another seed gives another model of the same quality</source>
        <translation>Ein anderer Seed ergibt ein anderes Modell gleicher Güte</translation>
    </message>
    <message>
        <source>Write the xG of every shot of one match or many</source>
        <translation>Die xG jedes Schusses aus einem oder vielen Spielen schreiben</translation>
    </message>
    <message>
        <source>The shots CSV to write, or a folder/ that gets one for each match</source>
        <translation>Die zu schreibende Schuss-CSV oder ein Ordner/, der eine je Spiel erhält</translation>
    </message>
    <message>
        <source>Score an xG model beside the base rate and the provider&apos;s xG</source>
        <translation>Ein xG-Modell neben der Basisrate und den xG des Anbieters bewerten</translation>
    </message>
    <message>
        <source>%1 written, %2 already up to date, %3 failed</source>
        <translation>%1 geschrieben, %2 schon aktuell, %3 fehlgeschlagen</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) failed:</source>
        <translation>
            <numerusform>%n Spiel ist fehlgeschlagen:</numerusform>
            <numerusform>%n Spiele sind fehlgeschlagen:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the input holds %n matches; give --out a folder to get a file for each</source>
        <translation>
            <numerusform>die Eingabe enthält %n Spiel; geben Sie bei --out einen Ordner an, um eine Datei je Spiel zu erhalten</numerusform>
            <numerusform>die Eingabe enthält %n Spiele; geben Sie bei --out einen Ordner an, um eine Datei je Spiel zu erhalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not “%4”</source>
        <translation>%1 erwartet eine Zahl von %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>Football analysis from tracking data and video</source>
        <translation>Fußballanalyse aus Trackingdaten und Video</translation>
    </message>
    <message>
        <source>A .rondo project, or the files, folder or archive of a match</source>
        <translation>Ein .rondo-Projekt oder Dateien, Ordner oder Archiv eines Spiels</translation>
    </message>
    <message>
        <source>Pitch size in metres where the files do not say, such as 105x68</source>
        <translation>Spielfeldgröße in Metern, wenn die Dateien sie nicht nennen, etwa 105x68</translation>
    </message>
    <message>
        <source>A saved column mapping, for tracking in any other table</source>
        <translation>Eine gespeicherte Spaltenzuordnung, für Tracking in einer beliebigen anderen Tabelle</translation>
    </message>
    <message>
        <source>Print JSON instead of text</source>
        <translation>JSON statt Text ausgeben</translation>
    </message>
    <message>
        <source>--pitch takes length x width in metres, such as 105x68</source>
        <translation>--pitch erwartet Länge x Breite in Metern, etwa 105x68</translation>
    </message>
    <message>
        <source>The match has no playlists.</source>
        <translation>Das Spiel hat keine Playlists.</translation>
    </message>
    <message>
        <source>The match has no playlist “%1”. It has: %2</source>
        <translation>Das Spiel hat keine Playlist „%1“. Es hat: %2</translation>
    </message>
    <message>
        <source>No event passes the filter.</source>
        <translation>Kein Event passt zum Filter.</translation>
    </message>
    <message>
        <source>%1 is for events, and does not go with --playlist</source>
        <translation>%1 gilt für Events und passt nicht zu --playlist</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n clip(s), %1 in all</source>
        <translation>
            <numerusform>%n Clip wird exportiert, insgesamt %1</numerusform>
            <numerusform>%n Clips werden exportiert, insgesamt %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>What to show (default: the video, and the pitch where there is none)</source>
        <translation>Was gezeigt wird (Vorgabe: das Video, und wo es fehlt, das Spielfeld)</translation>
    </message>
    <message>
        <source>Seconds before each event (default: its code&apos;s)</source>
        <translation>Sekunden vor jedem Event (Vorgabe: die seines Codes)</translation>
    </message>
    <message>
        <source>Seconds after each event&apos;s end (default: its code&apos;s)</source>
        <translation>Sekunden nach dem Ende jedes Events (Vorgabe: die seines Codes)</translation>
    </message>
    <message>
        <source>Of the picture, in pixels</source>
        <translation>Des Bildes, in Pixeln</translation>
    </message>
    <message>
        <source>Leave out titles, notes and the clock</source>
        <translation>Titel, Notizen und Uhr weglassen</translation>
    </message>
    <message>
        <source>Leave out the sound</source>
        <translation>Den Ton weglassen</translation>
    </message>
    <message>
        <source>The folder for tracking.csv, gold.csv, demo.mp4 and demo.rondo</source>
        <translation>Der Ordner für tracking.csv, gold.csv, demo.mp4 und demo.rondo</translation>
    </message>
    <message>
        <source>Another number gives another match (default %1)</source>
        <translation>Eine andere Zahl ergibt ein anderes Spiel (Vorgabe %1)</translation>
    </message>
    <message>
        <source>The length of both halves together (default %1)</source>
        <translation>Die Länge beider Halbzeiten zusammen (Vorgabe %1)</translation>
    </message>
    <message>
        <source>Tracking frames a second (default %1)</source>
        <translation>Tracking-Frames pro Sekunde (Vorgabe %1)</translation>
    </message>
    <message>
        <source>0 is exact, 1 like optical and 3 like broadcast tracking (default %1)</source>
        <translation>0 ist exakt, 1 wie optisches Tracking, 3 wie Tracking aus dem TV-Bild (Vorgabe %1)</translation>
    </message>
    <message>
        <source>The share of time for which the ball is lost, up to 0.5 (default %1)</source>
        <translation>Der Zeitanteil, in dem der Ball fehlt, bis 0.5 (Vorgabe %1)</translation>
    </message>
    <message>
        <source>Leave the video out</source>
        <translation>Das Video weglassen</translation>
    </message>
    <message>
        <source>%1 takes %2, not “%3”</source>
        <translation>%1 erwartet %2, nicht „%3“</translation>
    </message>
    <message>
        <source>%1: the match has no player “%2”</source>
        <translation>%1: Das Spiel hat keinen Spieler „%2“</translation>
    </message>
    <message>
        <source>home, away, or a team&apos;s name</source>
        <translation>home, away oder ein Teamname</translation>
    </message>
    <message>
        <source>A shirt number, home:6, or a name</source>
        <translation>Eine Rückennummer, home:6 oder ein Name</translation>
    </message>
    <message>
        <source>1 and 2 are the halves, 3 and 4 extra time, 5 the shoot-out</source>
        <translation>1 und 2 sind die Halbzeiten, 3 und 4 die Verlängerung, 5 das Elfmeterschießen</translation>
    </message>
    <message>
        <source>A label&apos;s text, in any group</source>
        <translation>Der Text eines Labels, in beliebiger Gruppe</translation>
    </message>
    <message>
        <source>Metres from the event&apos;s start to its end</source>
        <translation>Meter vom Anfang des Events bis zu seinem Ende</translation>
    </message>
    <message>
        <source>X1,Y1,X2,Y2: where the event starts, in metres from the centre spot, attacking right</source>
        <translation>X1,Y1,X2,Y2: wo das Event beginnt, in Metern vom Mittelpunkt, Angriff nach rechts</translation>
    </message>
    <message>
        <source>0 to 1, for detections</source>
        <translation>0 bis 1, für Erkennungen</translation>
    </message>
    <message>
        <source>--out must end in .png or .jpg</source>
        <translation>--out muss auf .png oder .jpg enden</translation>
    </message>
    <message>
        <source>cannot write: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>Seconds from the video&apos;s first frame</source>
        <translation>Sekunden ab dem ersten Frame des Videos</translation>
    </message>
    <message>
        <source>The picture to write, .png or .jpg</source>
        <translation>Das zu schreibende Bild, .png oder .jpg</translation>
    </message>
    <message>
        <source>note: %1 Give it with --data-logo.</source>
        <translation>Hinweis: %1 Geben Sie es mit --data-logo an.</translation>
    </message>
    <message>
        <source>The PDF; for a folder of many matches, the folder that gets one each</source>
        <translation>Das PDF; bei einem Ordner mit vielen Spielen der Ordner, der eines je Spiel erhält</translation>
    </message>
    <message>
        <source>The paper&apos;s size; a4 unless given</source>
        <translation>Das Papierformat; ohne Angabe a4</translation>
    </message>
    <message>
        <source>Only these, joined by commas: %1</source>
        <translation>Nur diese, durch Kommas getrennt: %1</translation>
    </message>
    <message>
        <source>Add a page for each player</source>
        <translation>Eine Seite je Spieler hinzufügen</translation>
    </message>
    <message>
        <source>An image of the club&apos;s logo</source>
        <translation>Ein Bild des Vereinslogos</translation>
    </message>
    <message>
        <source>An image of the data publisher&apos;s logo, for the foot of each page</source>
        <translation>Ein Bild des Logos des Datenherausgebers, für den Fuß jeder Seite</translation>
    </message>
    <message>
        <source>The coach&apos;s notes, in place of those in the project</source>
        <translation>Die Trainernotizen, anstelle derer im Projekt</translation>
    </message>
    <message>
        <source>A line that credits the data, where its files do not</source>
        <translation>Eine Quellenangabe für die Daten, wenn ihre Dateien keine enthalten</translation>
    </message>
    <message>
        <source>The detector for tracking without events; the built-in one unless given</source>
        <translation>Der Detektor für Tracking ohne Events; ohne Angabe der integrierte</translation>
    </message>
    <message>
        <source>The xG model; the built-in one unless given</source>
        <translation>Das xG-Modell; ohne Angabe das integrierte</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>die Datei ist größer als das Limit von %1</translation>
    </message>
    <message>
        <source>this is not a Rondo model, or it is cut off</source>
        <translation>dies ist kein Rondo-Modell, oder es ist abgeschnitten</translation>
    </message>
    <message>
        <source>this is a model of kind “%1”, but “%2” is needed here</source>
        <translation>dies ist ein Modell der Art „%1“, hier wird aber „%2“ gebraucht</translation>
    </message>
    <message>
        <source>this model was saved by a newer Rondo; update Rondo to use it</source>
        <translation>dieses Modell wurde mit einem neueren Rondo gespeichert; aktualisieren Sie Rondo, um es zu verwenden</translation>
    </message>
    <message>
        <source>the model is damaged</source>
        <translation>das Modell ist beschädigt</translation>
    </message>
    <message>
        <source>There is too little to learn from: the labelled play needs passes, receptions, shots or clearances while the ball is tracked.</source>
        <translation>Es gibt zu wenig zum Lernen: Die gelabelte Spielzeit braucht Pässe, Ballannahmen, Schüsse oder Klärungen, bei denen der Ball erfasst ist.</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>Lineare SVM</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Nächste Nachbarn</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Random Forest</translation>
    </message>
    <message>
        <source>No player</source>
        <translation>Kein Spieler</translation>
    </message>
    <message>
        <source>There are no clips to export.</source>
        <translation>Es gibt keine Clips zum Exportieren.</translation>
    </message>
    <message>
        <source>this is the match&apos;s own video; choose another name</source>
        <translation>dies ist das Video des Spiels selbst; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>this is not from an earlier demo; choose another folder</source>
        <translation>dies stammt nicht von einer früheren Demo; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>A video can be rendered only from tracking data.</source>
        <translation>Ein Video lässt sich nur aus Trackingdaten rendern.</translation>
    </message>
    <message>
        <source>%1: the events do not fit the tracking, and stay where they were.</source>
        <translation>%1: Die Events passen nicht zum Tracking und bleiben, wo sie waren.</translation>
    </message>
    <message>
        <source>%1: the events’ clock is %2 s behind.</source>
        <translation>%1: Die Uhr der Events geht %2 s nach.</translation>
    </message>
    <message>
        <source>%1: the events’ clock is %2 s ahead.</source>
        <translation>%1: Die Uhr der Events geht %2 s vor.</translation>
    </message>
    <message>
        <source>Delay: %1 s on average, with a standard deviation of %2 s.</source>
        <translation>Verzögerung: im Mittel %1 s, mit einer Standardabweichung von %2 s.</translation>
    </message>
    <message>
        <source>There is no tracking data to align the events to.</source>
        <translation>Es gibt keine Trackingdaten, an denen sich die Events ausrichten ließen.</translation>
    </message>
    <message>
        <source>There are no events to align: give a provider’s event file together with the tracking.</source>
        <translation>Es gibt keine Events zum Ausrichten: Geben Sie die Event-Datei eines Anbieters zusammen mit dem Tracking an.</translation>
    </message>
    <message>
        <source>Choose a match to test on.</source>
        <translation>Wählen Sie ein Spiel zum Testen.</translation>
    </message>
    <message>
        <source>Choose a match to train on.</source>
        <translation>Wählen Sie ein Spiel zum Trainieren.</translation>
    </message>
    <message>
        <source>A classic model cannot be adapted; train a new one instead.</source>
        <translation>Ein klassisches Modell lässt sich nicht anpassen; trainieren Sie stattdessen ein neues.</translation>
    </message>
    <message>
        <source>This match has no tracking data, which a detector needs.</source>
        <translation>Dieses Spiel hat keine Trackingdaten, die ein Detektor aber braucht.</translation>
    </message>
    <message>
        <source>Your edits cannot be stored until you choose Save as. %1</source>
        <translation>Ihre Änderungen lassen sich erst mit „Speichern unter“ sichern. %1</translation>
    </message>
    <message>
        <source>%1. You are working on a copy, and the original stays as it is.</source>
        <translation>%1. Sie arbeiten an einer Kopie; das Original bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Your earlier work on these files could not be opened, so they were read afresh. %1</source>
        <translation>Ihre frühere Arbeit an diesen Dateien ließ sich nicht öffnen, daher wurden sie neu gelesen. %1</translation>
    </message>
    <message>
        <source>there is no tracking data, which a detector needs</source>
        <translation>es gibt keine Trackingdaten, die ein Detektor aber braucht</translation>
    </message>
    <message>
        <source>there are no gold events: add an events file, or label a stretch and mark it as fully labelled</source>
        <translation>es gibt keine Referenz-Events: Fügen Sie eine Event-Datei hinzu, oder labeln Sie eine Passage und markieren Sie sie als vollständig gelabelt</translation>
    </message>
    <message>
        <source>the chosen part of the match has no play that is both tracked and labelled</source>
        <translation>der gewählte Teil des Spiels enthält keine Spielzeit mit Tracking und Labels zugleich</translation>
    </message>
    <message>
        <source>The provider’s events are taken as given. Where their clock is off, scores are too low.</source>
        <translation>Die Events des Anbieters werden unverändert genommen. Wo ihre Uhr abweicht, sind die Werte zu niedrig.</translation>
    </message>
    <message>
        <source>The gold events were off the tracking’s clock and were aligned first. Aligning uses the detector’s own touches, so scores against them lean high.</source>
        <translation>Die Referenz-Events wichen von der Uhr des Trackings ab und wurden zuerst ausgerichtet. Das Ausrichten nutzt die Ballkontakte des Detektors selbst, daher fallen die Werte eher zu hoch aus.</translation>
    </message>
    <message>
        <source>In at least one period the provider’s events do not fit the tracking. Are they of the same match?</source>
        <translation>In mindestens einem Spielabschnitt passen die Events des Anbieters nicht zum Tracking. Stammen sie vom selben Spiel?</translation>
    </message>
    <message>
        <source>The provider lists only some recoveries, so that type is left out.</source>
        <translation>Der Anbieter führt nur einen Teil der Ballgewinne auf, daher entfällt dieser Typ.</translation>
    </message>
    <message>
        <source>Set piece</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Events as CSV</source>
        <translation>Events als CSV</translation>
    </message>
    <message>
        <source>Sportscode XML</source>
        <translation>Sportscode-XML</translation>
    </message>
    <message>
        <source>Events as JSON</source>
        <translation>Events als JSON</translation>
    </message>
    <message>
        <source>SPADL actions</source>
        <translation>SPADL-Aktionen</translation>
    </message>
    <message>
        <source>Common Data Format</source>
        <translation>Common Data Format</translation>
    </message>
    <message>
        <source>Tracking as CSV</source>
        <translation>Tracking als CSV</translation>
    </message>
    <message>
        <source>Also wrote %1</source>
        <translation>Außerdem %1 geschrieben</translation>
    </message>
    <message>
        <source>This match has no tracking data to export.</source>
        <translation>Dieses Spiel hat keine Trackingdaten zum Exportieren.</translation>
    </message>
    <message numerus="yes">
        <source>Times count through the %n video file(s) joined end to end.</source>
        <translation>
            <numerusform>Die Zeiten zählen durch %n Videodatei.</numerusform>
            <numerusform>Die Zeiten zählen durch die %n aneinandergehängten Videodateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Periods that are not synced follow the end of the video.</source>
        <translation>Nicht synchronisierte Spielabschnitte folgen auf das Ende des Videos.</translation>
    </message>
    <message>
        <source>No video is synced, so times count through the periods with no break.</source>
        <translation>Kein Video ist synchronisiert, daher zählen die Zeiten ohne Pause durch die Spielabschnitte.</translation>
    </message>
    <message>
        <source>The events of this period were mirrored to agree with the tracking.</source>
        <translation>Die Events dieses Spielabschnitts wurden gespiegelt, damit sie zum Tracking passen.</translation>
    </message>
    <message>
        <source>The events of this period lie about %1 m from the ball. Their clock may need aligning, or they may be of another match.</source>
        <translation>Die Events dieses Spielabschnitts liegen etwa %1 m vom Ball entfernt. Vielleicht muss ihre Uhr ausgerichtet werden, oder sie stammen von einem anderen Spiel.</translation>
    </message>
    <message>
        <source>%1 has more than 11 players on the pitch.</source>
        <translation>%1 hat mehr als 11 Spieler auf dem Platz.</translation>
    </message>
    <message>
        <source>The positions do not look like metres from the centre spot. A column mapping can set their unit and origin.</source>
        <translation>Die Positionen sehen nicht nach Metern vom Mittelpunkt aus. Eine Spaltenzuordnung kann Einheit und Ursprung festlegen.</translation>
    </message>
    <message>
        <source>The ball is never seen in this period.</source>
        <translation>Der Ball ist in diesem Spielabschnitt nie zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n impossible position(s) of the ball count as missing.</source>
        <translation>
            <numerusform>%n unmögliche Ballposition gilt als fehlend.</numerusform>
            <numerusform>%n unmögliche Ballpositionen gelten als fehlend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Frames are missing for more than a second in %n place(s).</source>
        <translation>
            <numerusform>An %n Stelle fehlen Frames für mehr als eine Sekunde.</numerusform>
            <numerusform>An %n Stellen fehlen Frames für mehr als eine Sekunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>this line is cut off, or holds no event</source>
        <translation>diese Zeile ist abgeschnitten oder enthält kein Event</translation>
    </message>
    <message>
        <source>the files hold more than the limit of %1 events</source>
        <translation>die Dateien überschreiten das Limit von %1 Events</translation>
    </message>
    <message>
        <source>event %1: %2</source>
        <translation>Event %1: %2</translation>
    </message>
    <message>
        <source>the type is missing</source>
        <translation>der Typ fehlt</translation>
    </message>
    <message>
        <source>the team must be Home or Away</source>
        <translation>das Team muss Home oder Away sein</translation>
    </message>
    <message>
        <source>The events name a player who is not in the line-ups: %1</source>
        <translation>Die Events nennen einen Spieler, der nicht in den Aufstellungen steht: %1</translation>
    </message>
    <message>
        <source>%1 is no word that Rondo knows here</source>
        <translation>%1 ist kein Wort, das Rondo hier kennt</translation>
    </message>
    <message>
        <source>this file was written by a newer Rondo</source>
        <translation>diese Datei wurde von einem neueren Rondo geschrieben</translation>
    </message>
    <message>
        <source>EventTime is missing, or is no date and time</source>
        <translation>EventTime fehlt oder ist kein Datum mit Uhrzeit</translation>
    </message>
    <message>
        <source>no kick-off names its GameSection, so the events cannot be timed</source>
        <translation>kein Anstoß nennt seine GameSection, daher lassen sich die Events zeitlich nicht einordnen</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 codes</source>
        <translation>die Datei überschreitet das Limit von %1 Codes</translation>
    </message>
    <message>
        <source>this is no Sportscode timeline: it has no ALL_INSTANCES</source>
        <translation>dies ist keine Sportscode-Timeline: ALL_INSTANCES fehlt</translation>
    </message>
    <message>
        <source>this table lacks columns of the tracking CSV (%1) and of the events CSV (%2); rename its columns, or map them in Rondo&apos;s window or with --mapping</source>
        <translation>dieser Tabelle fehlen Spalten der Tracking-CSV (%1) und der Event-CSV (%2); benennen Sie ihre Spalten um, oder ordnen Sie sie im Rondo-Fenster oder mit --mapping zu</translation>
    </message>
    <message>
        <source>this table lacks columns that the mapping names; it has %1</source>
        <translation>dieser Tabelle fehlen Spalten, die die Zuordnung nennt; sie hat %1</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer; download the file that it stands for</source>
        <translation>dies ist ein Git-LFS-Zeiger; laden Sie die Datei herunter, für die er steht</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>this is no tracking or event format that Rondo knows</source>
        <translation>dies ist kein Tracking- oder Event-Format, das Rondo kennt</translation>
    </message>
    <message>
        <source>these are tracking files of different formats; give only one of them</source>
        <translation>dies sind Trackingdateien verschiedener Formate; geben Sie nur eines davon an</translation>
    </message>
    <message>
        <source>these are %1 files of more than one match; open one match at a time</source>
        <translation>dies sind %1-Dateien von mehr als einem Spiel; öffnen Sie jeweils nur ein Spiel</translation>
    </message>
    <message>
        <source>the %1 file of this match is missing; give the files together</source>
        <translation>die Datei „%1“ dieses Spiels fehlt; geben Sie die Dateien zusammen an</translation>
    </message>
    <message>
        <source>The %1 file of this match is missing.</source>
        <translation>Die Datei „%1“ dieses Spiels fehlt.</translation>
    </message>
    <message>
        <source>this is only the %1 file; the tracking or events file of the match is missing</source>
        <translation>dies ist nur die Datei „%1“; die Tracking- oder Event-Datei des Spiels fehlt</translation>
    </message>
    <message>
        <source>Left out, being in no format that Rondo knows: %1</source>
        <translation>Ausgelassen, da in keinem Format, das Rondo kennt: %1</translation>
    </message>
    <message>
        <source>the archive has a password; unpack it first</source>
        <translation>das Archiv hat ein Passwort; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>the archive unpacks to more than the limit of %1 times its size</source>
        <translation>das Archiv überschreitet entpackt das Limit des %1-Fachen seiner Größe</translation>
    </message>
    <message>
        <source>the archive is damaged or cut off (%1)</source>
        <translation>das Archiv ist beschädigt oder abgeschnitten (%1)</translation>
    </message>
    <message>
        <source>a line or frame is longer than the limit of %1</source>
        <translation>eine Zeile oder ein Frame ist länger als das Limit von %1</translation>
    </message>
    <message>
        <source>the file is damaged here (NUL bytes); only what is whole was read</source>
        <translation>die Datei ist hier beschädigt (NUL-Bytes); nur Vollständiges wurde gelesen</translation>
    </message>
    <message>
        <source>the file is cut off or damaged here; only what is whole was read</source>
        <translation>die Datei ist hier abgeschnitten oder beschädigt; nur Vollständiges wurde gelesen</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>the row has more than the limit of %1 columns</source>
        <translation>die Zeile überschreitet das Limit von %1 Spalten</translation>
    </message>
    <message>
        <source>the input holds more than the limit of %1 files</source>
        <translation>die Eingabe überschreitet das Limit von %1 Dateien</translation>
    </message>
    <message>
        <source>archives lie within each other deeper than the limit of %1</source>
        <translation>Archive sind tiefer verschachtelt als das Limit von %1</translation>
    </message>
    <message>
        <source>this is an Office document; save the sheet as CSV</source>
        <translation>dies ist ein Office-Dokument; speichern Sie das Blatt als CSV</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>this is a pipe or device; save its content as a file</source>
        <translation>dies ist eine Pipe oder ein Gerät; speichern Sie den Inhalt als Datei</translation>
    </message>
    <message>
        <source>this holds over %1 files; give those of one match</source>
        <translation>hier liegen über %1 Dateien; geben Sie die eines Spiels an</translation>
    </message>
    <message>
        <source>the JSON is broken or cut off (%1)</source>
        <translation>das JSON ist fehlerhaft oder abgeschnitten (%1)</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 ist weder true noch false</translation>
    </message>
    <message>
        <source>%1 is neither alive nor dead</source>
        <translation>%1 ist weder alive noch dead</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the header has %2</source>
        <translation>die Zeile hat %1 Zellen, die Kopfzeile aber %2</translation>
    </message>
    <message>
        <source>the period is %1; it must be 1 to 5</source>
        <translation>der Spielabschnitt ist %1; er muss 1 bis 5 sein</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 is not a time; write seconds, or minutes and seconds as 63:12.4</source>
        <translation>%1 ist keine Zeit; schreiben Sie Sekunden, oder Minuten und Sekunden wie 63:12.4</translation>
    </message>
    <message>
        <source>the time is missing</source>
        <translation>die Zeit fehlt</translation>
    </message>
    <message>
        <source>the time %1 s lies beyond the limit of %2 s</source>
        <translation>die Zeit %1 s liegt jenseits des Limits von %2 s</translation>
    </message>
    <message>
        <source>the period is missing</source>
        <translation>der Spielabschnitt fehlt</translation>
    </message>
    <message>
        <source>the XML is broken or cut off (%1)</source>
        <translation>das XML ist fehlerhaft oder abgeschnitten (%1)</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>Elemente sind tiefer verschachtelt als das Limit von %1</translation>
    </message>
    <message>
        <source>this is no column mapping</source>
        <translation>dies ist keine Spaltenzuordnung</translation>
    </message>
    <message>
        <source>the mapping is from a newer Rondo</source>
        <translation>die Zuordnung stammt von einem neueren Rondo</translation>
    </message>
    <message>
        <source>%1 is none of %2</source>
        <translation>%1 ist keines von %2</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>the mapping does not say whether %1 is home, away or the ball</source>
        <translation>die Zuordnung sagt nicht, ob %1 Heim, Gast oder der Ball ist</translation>
    </message>
    <message>
        <source>the mapping needs a column for the time</source>
        <translation>die Zuordnung braucht eine Spalte für die Zeit</translation>
    </message>
    <message>
        <source>the mapping needs columns for the time, x, y, and the team or player</source>
        <translation>die Zuordnung braucht Spalten für die Zeit, x, y und das Team oder den Spieler</translation>
    </message>
    <message>
        <source>this is no table with a row of titles above its numbers</source>
        <translation>dies ist keine Tabelle mit einer Kopfzeile über ihren Zahlen</translation>
    </message>
    <message>
        <source>the frame has too few or too many values</source>
        <translation>der Frame hat zu wenige oder zu viele Werte</translation>
    </message>
    <message>
        <source>the layout has no first frame, or does not start with the frame number</source>
        <translation>das Layout hat keinen ersten Frame oder beginnt nicht mit der Framenummer</translation>
    </message>
    <message>
        <source>the player channel is not defined</source>
        <translation>der Spielerkanal ist nicht definiert</translation>
    </message>
    <message>
        <source>there is no DataFormatSpecification</source>
        <translation>es gibt keine DataFormatSpecification</translation>
    </message>
    <message>
        <source>The metadata names no periods, so all frames count as the first.</source>
        <translation>Die Metadaten nennen keine Spielabschnitte, daher zählen alle Frames zum ersten.</translation>
    </message>
    <message>
        <source>neither the first row nor the file&apos;s name says whether this is the home or the away team</source>
        <translation>weder die erste Zeile noch der Dateiname sagt, ob dies das Heim- oder das Gastteam ist</translation>
    </message>
    <message>
        <source>the away team&apos;s tracking file is missing; give the files together</source>
        <translation>die Trackingdatei des Gastteams fehlt; geben Sie die Dateien zusammen an</translation>
    </message>
    <message>
        <source>the home team&apos;s tracking file is missing; give the files together</source>
        <translation>die Trackingdatei des Heimteams fehlt; geben Sie die Dateien zusammen an</translation>
    </message>
    <message>
        <source>the metadata gives no frame rate, or no frames at which the periods start</source>
        <translation>die Metadaten nennen keine Framerate oder keine Frames, bei denen die Spielabschnitte beginnen</translation>
    </message>
    <message>
        <source>the frame number is missing</source>
        <translation>die Framenummer fehlt</translation>
    </message>
    <message>
        <source>the metadata is of another match: it does not list these players</source>
        <translation>die Metadaten stammen von einem anderen Spiel: Sie führen diese Spieler nicht auf</translation>
    </message>
    <message>
        <source>the row is cut off</source>
        <translation>die Zeile ist abgeschnitten</translation>
    </message>
    <message>
        <source>the frame number is missing or beyond the limit</source>
        <translation>die Framenummer fehlt oder liegt jenseits des Limits</translation>
    </message>
    <message>
        <source>there is no frame in any period</source>
        <translation>in keinem Spielabschnitt gibt es einen Frame</translation>
    </message>
    <message>
        <source>there are no files here</source>
        <translation>hier gibt es keine Dateien</translation>
    </message>
    <message>
        <source>the files name more than the limit of %1 players</source>
        <translation>die Dateien überschreiten das Limit von %1 Spielern</translation>
    </message>
    <message>
        <source>it has no type</source>
        <translation>es hat keinen Typ</translation>
    </message>
    <message>
        <source>it names a third team, but a file holds one match</source>
        <translation>es nennt ein drittes Team, eine Datei enthält aber nur ein Spiel</translation>
    </message>
    <message>
        <source>Places far outside StatsBomb&apos;s pitch of 120 x 80 are treated as missing.</source>
        <translation>Positionen weit außerhalb des StatsBomb-Spielfelds von 120 x 80 gelten als fehlend.</translation>
    </message>
    <message>
        <source>The shot outcome %1 is not known, and is treated as missing.</source>
        <translation>Der Schussausgang %1 ist unbekannt und gilt als fehlend.</translation>
    </message>
    <message>
        <source>The shot type %1 is not known, and is treated as open play.</source>
        <translation>Der Schusstyp %1 ist unbekannt und gilt als Schuss aus dem Spiel.</translation>
    </message>
    <message>
        <source>its freeze frame holds more than the limit of %1 players</source>
        <translation>sein Freeze Frame überschreitet das Limit von %1 Spielern</translation>
    </message>
    <message>
        <source>The pass outcome %1 is not known, and is treated as missing.</source>
        <translation>Der Passausgang %1 ist unbekannt und gilt als fehlend.</translation>
    </message>
    <message>
        <source>the JSON is broken (%1)</source>
        <translation>das JSON ist fehlerhaft (%1)</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 events</source>
        <translation>die Datei überschreitet das Limit von %1 Events</translation>
    </message>
    <message>
        <source>there are no StatsBomb events in this file</source>
        <translation>in dieser Datei gibt es keine StatsBomb-Events</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n player(s)</source>
        <translation>
            <numerusform>%1: %n Spieler</numerusform>
            <numerusform>%1: %n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; in goal %2</source>
        <translation>%1; im Tor %2</translation>
    </message>
    <message>
        <source>%1: %2, home attacks right</source>
        <translation>%1: %2, Heim greift nach rechts an</translation>
    </message>
    <message>
        <source>%1: %2, home attacks left</source>
        <translation>%1: %2, Heim greift nach links an</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>Read from: %1</source>
        <translation>Gelesen aus: %1</translation>
    </message>
    <message>
        <source>Pitch: %1 x %2 m</source>
        <translation>Spielfeld: %1 x %2 m</translation>
    </message>
    <message>
        <source>Tracking: %1 Hz</source>
        <translation>Tracking: %1 Hz</translation>
    </message>
    <message>
        <source>Tracking: none</source>
        <translation>Tracking: keines</translation>
    </message>
    <message>
        <source>Events: none</source>
        <translation>Events: keine</translation>
    </message>
    <message>
        <source>Events: %1 (%2)</source>
        <translation>Events: %1 (%2)</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>Warnungen: %1</translation>
    </message>
    <message>
        <source>The event type “%1” is not one of Rondo&apos;s; it is kept as a code.</source>
        <translation>Der Event-Typ „%1“ ist keiner von Rondos Typen; er bleibt als Code erhalten.</translation>
    </message>
    <message>
        <source>“%1” is no %2 that Rondo knows; it is kept as a label.</source>
        <translation>„%1“ ist kein Wert für %2, den Rondo kennt; er bleibt als Label erhalten.</translation>
    </message>
    <message>
        <source>%1 is not home, away or ball</source>
        <translation>%1 ist nicht home, away oder ball</translation>
    </message>
    <message>
        <source>the teams are called “%1” and “%2”; call them home and away, or map the table in Rondo&apos;s window or with --mapping</source>
        <translation>die Teams heißen „%1“ und „%2“; nennen Sie sie home und away, oder ordnen Sie die Tabelle im Rondo-Fenster oder mit --mapping zu</translation>
    </message>
    <message>
        <source>a period has more than the limit of %1 frames</source>
        <translation>ein Spielabschnitt überschreitet das Limit von %1 Frames</translation>
    </message>
    <message>
        <source>nearly every position has a time of its own; give all players the same frame times</source>
        <translation>fast jede Position hat ihre eigene Zeit; geben Sie allen Spielern dieselben Framezeiten</translation>
    </message>
    <message>
        <source>a frame has more than the limit of %1 unidentified players</source>
        <translation>ein Frame überschreitet das Limit von %1 nicht identifizierten Spielern</translation>
    </message>
    <message>
        <source>players are in two places at once in many frames: this is more than one match or period, or the times were rounded</source>
        <translation>Spieler sind in vielen Frames an zwei Orten zugleich: Dies ist mehr als ein Spiel oder Spielabschnitt, oder die Zeiten wurden gerundet</translation>
    </message>
    <message numerus="yes">
        <source>A player or the ball has two places in one frame, %n time(s); the first was kept.</source>
        <translation>
            <numerusform>Ein Spieler oder der Ball hat %n-mal zwei Positionen in einem Frame; die erste wurde behalten.</numerusform>
            <numerusform>Ein Spieler oder der Ball hat %n-mal zwei Positionen in einem Frame; die erste wurde behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>XGBoost failed: %1</source>
        <translation>XGBoost ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Training gave no usable trees: the samples hold numbers that are too large.</source>
        <translation>Das Training ergab keine brauchbaren Bäume: Die Beispiele enthalten zu große Zahlen.</translation>
    </message>
    <message>
        <source>There is nothing to train on.</source>
        <translation>Es gibt nichts zum Trainieren.</translation>
    </message>
    <message>
        <source>The model to continue from was trained on other features.</source>
        <translation>Das Ausgangsmodell wurde auf anderen Features trainiert.</translation>
    </message>
    <message>
        <source>1st</source>
        <comment>half</comment>
        <translation>1. HZ</translation>
    </message>
    <message>
        <source>2nd</source>
        <comment>half</comment>
        <translation>2. HZ</translation>
    </message>
    <message>
        <source>ET1</source>
        <comment>first half of extra time</comment>
        <translation>V1</translation>
    </message>
    <message>
        <source>ET2</source>
        <comment>second half of extra time</comment>
        <translation>V2</translation>
    </message>
    <message>
        <source>Pens</source>
        <comment>shoot-out</comment>
        <translation>Elfm.</translation>
    </message>
    <message>
        <source>First half</source>
        <translation>1. Halbzeit</translation>
    </message>
    <message>
        <source>Second half</source>
        <translation>2. Halbzeit</translation>
    </message>
    <message>
        <source>Extra time, first half</source>
        <translation>Verlängerung, 1. Halbzeit</translation>
    </message>
    <message>
        <source>Extra time, second half</source>
        <translation>Verlängerung, 2. Halbzeit</translation>
    </message>
    <message>
        <source>Shoot-out</source>
        <translation>Elfmeterschießen</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Abschnitt %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Zu %1</translation>
    </message>
    <message>
        <source>At least %L1 m</source>
        <translation>Mindestens %L1 m</translation>
    </message>
    <message>
        <source>At most %L1 m</source>
        <translation>Höchstens %L1 m</translation>
    </message>
    <message>
        <source>In a zone</source>
        <translation>In einer Zone</translation>
    </message>
    <message>
        <source>Unknown</source>
        <comment>player</comment>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Metrica Sports</source>
        <translation>Metrica Sports</translation>
    </message>
    <message>
        <source>Three anonymous full matches: tracking at 25 Hz with synchronised events.</source>
        <translation>Drei anonyme ganze Spiele: Tracking mit 25 Hz und synchronisierte Events.</translation>
    </message>
    <message>
        <source>Metrica Sports asks you to use the data responsibly, and to acknowledge the source in anything public.</source>
        <translation>Metrica Sports bittet Sie, die Daten verantwortungsvoll zu nutzen und bei allem Öffentlichen die Quelle zu nennen.</translation>
    </message>
    <message>
        <source>DFL (Bundesliga)</source>
        <translation>DFL (Bundesliga)</translation>
    </message>
    <message>
        <source>Seven matches of Germany&apos;s top two divisions, 2022/23: optical tracking at 25 Hz with the official events.</source>
        <translation>Sieben Spiele der 1. und 2. Bundesliga, 2022/23: optisches Tracking mit 25 Hz und die offiziellen Events.</translation>
    </message>
    <message>
        <source>Creative Commons Attribution 4.0. Credit the DFL and Bassek, Rein, Weber and Memmert (2025), &quot;An integrated dataset of spatiotemporal and event data in elite soccer&quot;, Scientific Data 12, 195.</source>
        <translation>Creative Commons Namensnennung 4.0. Nennen Sie die DFL sowie Bassek, Rein, Weber und Memmert (2025), „An integrated dataset of spatiotemporal and event data in elite soccer“, Scientific Data 12, 195.</translation>
    </message>
    <message>
        <source>SkillCorner</source>
        <translation>SkillCorner</translation>
    </message>
    <message>
        <source>Matches of the Australian A-League: tracking at 10 Hz from the broadcast picture.</source>
        <translation>Spiele der australischen A-League: Tracking mit 10 Hz aus dem TV-Bild.</translation>
    </message>
    <message>
        <source>MIT licence. Keep SkillCorner&apos;s copyright notice with the data, and credit SkillCorner where you use it.</source>
        <translation>MIT-Lizenz. Belassen Sie den Copyright-Hinweis von SkillCorner bei den Daten, und nennen Sie SkillCorner, wo Sie sie verwenden.</translation>
    </message>
    <message>
        <source>StatsBomb</source>
        <translation>StatsBomb</translation>
    </message>
    <message>
        <source>Thousands of men&apos;s and women&apos;s matches by competition: events and shots, without tracking.</source>
        <translation>Tausende Männer- und Frauenspiele nach Wettbewerb: Events und Schüsse, ohne Tracking.</translation>
    </message>
    <message>
        <source>For research and analysis. You may not pass the data on, or make commercial use of it or of analysis derived from it. Anything you publish must credit StatsBomb with its logo. StatsBomb asks you to register at statsbomb.com/resource-centre first. Downloading binds you to its Public Data User Agreement.</source>
        <translation>Für Forschung und Analyse. Sie dürfen die Daten nicht weitergeben und weder sie noch daraus abgeleitete Analysen kommerziell nutzen. Alles, was Sie veröffentlichen, muss StatsBomb mit Logo nennen. StatsBomb bittet Sie, sich zuerst unter statsbomb.com/resource-centre zu registrieren. Mit dem Herunterladen sind Sie an das Public Data User Agreement von StatsBomb gebunden.</translation>
    </message>
    <message>
        <source>this is not the list that the publisher used to give</source>
        <translation>dies ist nicht die Liste, die der Herausgeber bisher lieferte</translation>
    </message>
    <message>
        <source>cannot download %1: %2</source>
        <translation>%1 lässt sich nicht herunterladen: %2</translation>
    </message>
    <message>
        <source>the server stopped answering</source>
        <translation>der Server antwortet nicht mehr</translation>
    </message>
    <message>
        <source>the server answered with status %1</source>
        <translation>der Server antwortete mit Status %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 2 GB</source>
        <translation>die Datei ist größer als das Limit von 2 GB</translation>
    </message>
    <message>
        <source>the server sent a placeholder instead of the data</source>
        <translation>der Server schickte einen Platzhalter statt der Daten</translation>
    </message>
    <message>
        <source>the file does not match the publisher&apos;s checksum</source>
        <translation>die Datei passt nicht zur Prüfsumme des Herausgebers</translation>
    </message>
    <message>
        <source>Metrica sample game %1</source>
        <translation>Metrica-Beispielspiel %1</translation>
    </message>
    <message>
        <source>Building the detector needs a match whose passes, receptions and recoveries are all labelled.</source>
        <translation>Zum Erstellen des Detektors ist ein Spiel nötig, dessen Pässe, Ballannahmen und Ballgewinne alle gelabelt sind.</translation>
    </message>
    <message>
        <source>The model was made by a newer version of Rondo.</source>
        <translation>Das Modell wurde mit einer neueren Version von Rondo erstellt.</translation>
    </message>
    <message>
        <source>There are no labelled passes with tracking to learn from.</source>
        <translation>Es gibt keine gelabelten Pässe mit Tracking zum Lernen.</translation>
    </message>
    <message>
        <source>another program is using the project</source>
        <translation>ein anderes Programm verwendet das Projekt</translation>
    </message>
    <message>
        <source>the project is read-only, or it has been moved</source>
        <translation>das Projekt ist schreibgeschützt oder wurde verschoben</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>der Datenträger ist voll oder defekt</translation>
    </message>
    <message>
        <source>no permission to use the project or its folder</source>
        <translation>keine Berechtigung für das Projekt oder seinen Ordner</translation>
    </message>
    <message>
        <source>this is not a Rondo code layout</source>
        <translation>dies ist kein Code-Layout von Rondo</translation>
    </message>
    <message>
        <source>this layout was saved by a newer Rondo; update Rondo to use it</source>
        <translation>dieses Layout wurde mit einem neueren Rondo gespeichert; aktualisieren Sie Rondo, um es zu verwenden</translation>
    </message>
    <message>
        <source>a project holds a whole match; give it without other files</source>
        <translation>ein Projekt enthält ein ganzes Spiel; geben Sie es ohne weitere Dateien an</translation>
    </message>
    <message>
        <source>this is not a Rondo project, or its start is damaged</source>
        <translation>dies ist kein Rondo-Projekt, oder sein Anfang ist beschädigt</translation>
    </message>
    <message>
        <source>this project was saved by a newer Rondo; update Rondo to open it</source>
        <translation>dieses Projekt wurde mit einem neueren Rondo gespeichert; aktualisieren Sie Rondo, um es zu öffnen</translation>
    </message>
    <message>
        <source>the project is read-only</source>
        <translation>das Projekt ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the folder is missing, read-only or full</source>
        <translation>der Ordner fehlt, ist schreibgeschützt oder voll</translation>
    </message>
    <message>
        <source>this folder holds the matches&apos; own files; give the results another</source>
        <translation>dieser Ordner enthält die Dateien der Spiele selbst; wählen Sie für die Ergebnisse einen anderen</translation>
    </message>
    <message>
        <source>cannot make this folder</source>
        <translation>dieser Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>A simulated match has %1 to %2 periods.</source>
        <translation>Ein simuliertes Spiel hat %1 bis %2 Spielabschnitte.</translation>
    </message>
    <message>
        <source>A simulated period lasts %1 to %2 seconds.</source>
        <translation>Ein simulierter Spielabschnitt dauert %1 bis %2 Sekunden.</translation>
    </message>
    <message>
        <source>The recording must start after %1 to %2 seconds.</source>
        <translation>Die Aufnahme muss nach %1 bis %2 Sekunden beginnen.</translation>
    </message>
    <message>
        <source>The rate must be %1 to %2 frames a second.</source>
        <translation>Die Rate muss %1 bis %2 Frames pro Sekunde betragen.</translation>
    </message>
    <message>
        <source>The noise must be %1 to %2.</source>
        <translation>Das Rauschen muss %1 bis %2 betragen.</translation>
    </message>
    <message>
        <source>The share of dropouts must be %1 to %2.</source>
        <translation>Der Anteil der Aussetzer muss %1 bis %2 betragen.</translation>
    </message>
    <message>
        <source>Simulated match</source>
        <translation>Simuliertes Spiel</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Heim</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>In this part of the pitch</source>
        <translation>In diesem Teil des Spielfelds</translation>
    </message>
    <message>
        <source>Opponents bypassed: %1</source>
        <translation>Überspielte Gegner: %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>this video lasts %1, but the one that was synced lasts %2. Add it as a new video and sync that.</source>
        <translation>dieses Video dauert %1, das synchronisierte aber %2. Fügen Sie es als neues Video hinzu und synchronisieren Sie dieses.</translation>
    </message>
    <message>
        <source>“%1” must kick off after “%2”.</source>
        <translation>Der Anstoß von „%1“ muss nach „%2“ liegen.</translation>
    </message>
    <message>
        <source>the video is damaged, or was not recorded to its end</source>
        <translation>das Video ist beschädigt oder wurde nicht bis zum Ende aufgezeichnet</translation>
    </message>
    <message>
        <source>the file holds no moving pictures</source>
        <translation>die Datei enthält keine bewegten Bilder</translation>
    </message>
    <message>
        <source>the pictures are larger than the limit of %1 pixels a side</source>
        <translation>die Bilder überschreiten das Limit von %1 Pixeln je Seite</translation>
    </message>
    <message>
        <source>the video&apos;s clock jumps back, as in recordings that were joined. Rewrite it with: ffmpeg -i FILE -c copy joined.mp4</source>
        <translation>die Uhr des Videos springt zurück, wie bei zusammengefügten Aufnahmen. Schreiben Sie es neu mit: ffmpeg -i DATEI -c copy joined.mp4</translation>
    </message>
    <message>
        <source>the picture at %1 cannot be decoded</source>
        <translation>das Bild bei %1 lässt sich nicht dekodieren</translation>
    </message>
    <message>
        <source>the video ends after %1 seconds</source>
        <translation>das Video endet nach %1 Sekunden</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>cannot make the folder</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>Videos (%1)</source>
        <translation>Videos (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Shots with no place, and so no xG: %1.</source>
        <translation>Schüsse ohne Position und daher ohne xG: %1.</translation>
    </message>
    <message>
        <source>Shots rated without the other players, whose places are unknown: %1.</source>
        <translation>Schüsse, bewertet ohne die übrigen Spieler, deren Positionen unbekannt sind: %1.</translation>
    </message>
    <message>
        <source>Shots rated without the goalkeeper, whose place is unknown: %1.</source>
        <translation>Schüsse, bewertet ohne den Torwart, dessen Position unbekannt ist: %1.</translation>
    </message>
    <message>
        <source>Categories that the model does not know, treated as missing: %1.</source>
        <translation>Kategorien, die das Modell nicht kennt und die als fehlend gelten: %1.</translation>
    </message>
    <message>
        <source>Own goal</source>
        <translation>Eigentor</translation>
    </message>
    <message>
        <source>Matches that were given twice, and count once: %1.</source>
        <translation>Spiele, die doppelt angegeben wurden und einmal zählen: %1.</translation>
    </message>
    <message>
        <source>Choosing by competition or gender needs the match lists beside the events.</source>
        <translation>Die Auswahl nach Wettbewerb oder Geschlecht braucht die Spiellisten neben den Events.</translation>
    </message>
    <message>
        <source>No match is of that competition and gender. The competitions are: %1.</source>
        <translation>Kein Spiel passt zu diesem Wettbewerb und Geschlecht. Die Wettbewerbe sind: %1.</translation>
    </message>
    <message>
        <source>No match is of the competition “%1”. The competitions are: %2.</source>
        <translation>Kein Spiel gehört zum Wettbewerb „%1“. Die Wettbewerbe sind: %2.</translation>
    </message>
    <message>
        <source>Matches left out because no list gives their competition or gender: %1.</source>
        <translation>Ausgelassene Spiele, für die keine Liste Wettbewerb oder Geschlecht nennt: %1.</translation>
    </message>
    <message>
        <source>Shots: %L1, without penalties. Goals: %L2. Matches: %L3.</source>
        <translation>Schüsse: %L1, ohne Elfmeter. Tore: %L2. Spiele: %L3.</translation>
    </message>
    <message>
        <source>The model was trained on all of these matches, so the scores flatter it. Test it on others.</source>
        <translation>Das Modell wurde auf all diesen Spielen trainiert; die Werte sind daher geschönt. Testen Sie es auf anderen.</translation>
    </message>
    <message>
        <source>Matches left out because the model was trained on them: %L1.</source>
        <translation>Ausgelassene Spiele, auf denen das Modell trainiert wurde: %L1.</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Log-Loss</translation>
    </message>
    <message>
        <source>Brier</source>
        <translation>Brier</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Accuracy</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Kalibrierfehler</translation>
    </message>
    <message>
        <source>xG / goals</source>
        <translation>xG / Tore</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>Dieses Modell</translation>
    </message>
    <message>
        <source>Before calibration</source>
        <translation>Vor Kalibrierung</translation>
    </message>
    <message>
        <source>Provider&apos;s xG</source>
        <translation>Anbieter-xG</translation>
    </message>
    <message>
        <source>Base rate</source>
        <translation>Basisrate</translation>
    </message>
    <message>
        <source>From positions alone</source>
        <translation>Nur aus Positionen</translation>
    </message>
    <message>
        <source>From the ball&apos;s place alone</source>
        <translation>Nur aus der Ballposition</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>far</source>
        <translation>weit</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Goalkeeper</source>
        <translation>Torwart</translation>
    </message>
    <message>
        <source>off the line</source>
        <translation>vor der Linie</translation>
    </message>
    <message>
        <source>Players in the way</source>
        <translation>Spieler im Weg</translation>
    </message>
    <message>
        <source>many</source>
        <translation>viele</translation>
    </message>
    <message>
        <source>Open goal</source>
        <translation>Freies Tor</translation>
    </message>
    <message>
        <source>much</source>
        <translation>viel</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>close</source>
        <comment>near</comment>
        <translation>nah</translation>
    </message>
    <message>
        <source>Body part</source>
        <translation>Körperteil</translation>
    </message>
    <message>
        <source>head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Build-up</source>
        <translation>Entstehung</translation>
    </message>
    <message>
        <source>from a corner</source>
        <translation>nach Ecke</translation>
    </message>
    <message>
        <source>Shooter&apos;s role</source>
        <translation>Rolle des Schützen</translation>
    </message>
    <message>
        <source>forward</source>
        <comment>player</comment>
        <translation>Stürmer</translation>
    </message>
    <message>
        <source>left foot</source>
        <translation>linker Fuß</translation>
    </message>
    <message>
        <source>right foot</source>
        <translation>rechter Fuß</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>goalkeeper</source>
        <translation>Torwart</translation>
    </message>
    <message>
        <source>defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>midfielder</source>
        <translation>Mittelfeld</translation>
    </message>
    <message>
        <source>direct free kick</source>
        <translation>direkter Freistoß</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Trees and smooth networks</source>
        <translation>Bäume und glatte Netze</translation>
    </message>
    <message>
        <source>Published network</source>
        <translation>Publiziertes Netz</translation>
    </message>
    <message>
        <source>Logistic baseline</source>
        <translation>Logistische Baseline</translation>
    </message>
    <message>
        <source>%1 (%2). Trained on %L3 shots from %L4 matches.</source>
        <translation>%1 (%2). Trainiert auf %L3 Schüssen aus %L4 Spielen.</translation>
    </message>
    <message>
        <source>Competitions: %1.</source>
        <translation>Wettbewerbe: %1.</translation>
    </message>
    <message>
        <source>xG model: %1</source>
        <translation>xG-Modell: %1</translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation>Boosted Trees</translation>
    </message>
    <message>
        <source>Smooth network</source>
        <translation>Glattes Netz</translation>
    </message>
    <message>
        <source>%1 leaves a tree, %2 units a network, weight decay %3</source>
        <translation>%1 Blätter je Baum, %2 Neuronen je Netz, Weight Decay %3</translation>
    </message>
    <message>
        <source>%1 units, learning rate %2, dropout %3</source>
        <translation>%1 Neuronen, Lernrate %2, Dropout %3</translation>
    </message>
    <message>
        <source>L2 penalty %1</source>
        <translation>L2-Strafterm %1</translation>
    </message>
    <message>
        <source>These matches do not divide into some to train on and some to test on. Add more, or train without holding any out.</source>
        <translation>Diese Spiele lassen sich nicht in Trainings- und Testspiele teilen. Fügen Sie weitere hinzu, oder trainieren Sie, ohne welche zurückzuhalten.</translation>
    </message>
    <message>
        <source>Simulated matches</source>
        <translation>Simulierte Spiele</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 xG</source>
        <translation>%1 xG</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>This match has no events yet. Choose Detect events in the menu.</source>
        <translation>Dieses Spiel hat noch keine Events. Wählen Sie im Menü „Events erkennen“.</translation>
    </message>
    <message>
        <source>This match has no events yet. Add some on the Label page.</source>
        <translation>Dieses Spiel hat noch keine Events. Fügen Sie auf der Seite „Labeln“ welche hinzu.</translation>
    </message>
    <message>
        <source>Pass network</source>
        <translation>Passnetz</translation>
    </message>
    <message>
        <source>Where the players moved</source>
        <translation>Wo sich die Spieler bewegten</translation>
    </message>
    <message>
        <source>Where the events start</source>
        <translation>Wo die Events beginnen</translation>
    </message>
    <message>
        <source>Time on the ball</source>
        <translation>Zeit am Ball</translation>
    </message>
    <message>
        <source>Solid in the opponents&apos; half; dots are goals</source>
        <translation>Kräftig: in der gegnerischen Hälfte; Punkte sind Tore</translation>
    </message>
    <message>
        <source>Sequences that end in a shot</source>
        <translation>Spielzüge, die mit einem Schuss enden</translation>
    </message>
    <message>
        <source>The chosen sequence</source>
        <translation>Der gewählte Spielzug</translation>
    </message>
    <message>
        <source>Watch sequence</source>
        <translation>Spielzug ansehen</translation>
    </message>
    <message>
        <source>Play it from its first touch to the shot</source>
        <translation>Vom ersten Kontakt bis zum Schuss abspielen</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Shot by</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>xG</source>
        <translation>xG</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pässe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>No event that passes the filter is part of a move that ends in a shot.</source>
        <translation>Kein Event, das zum Filter passt, gehört zu einem Spielzug, der mit einem Schuss endet.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Click a number to watch the events or sprints behind it.</source>
        <translation>Klicken Sie auf eine Zahl, um die Events oder Sprints dahinter anzusehen.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Types and codes</source>
        <translation>Typen und Codes</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Receivers</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Click a cell to watch its events.</source>
        <translation>Klicken Sie auf eine Zelle, um ihre Events anzusehen.</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Event</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n event(s)</source>
        <translation>
            <numerusform>%n Event bearbeiten</numerusform>
            <numerusform>%n Events bearbeiten</numerusform>
        </translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Delay before aligning</source>
        <translation>Verzögerung vor dem Ausrichten</translation>
    </message>
    <message>
        <source>Seconds that the event came after its touch</source>
        <translation>Sekunden, die das Event nach seinem Ballkontakt lag</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Events</translation>
    </message>
    <message>
        <source>Detecting events</source>
        <translation>Events werden erkannt</translation>
    </message>
    <message>
        <source>Detect events</source>
        <translation>Events erkennen</translation>
    </message>
    <message>
        <source>Events detected: %L1. The filter now shows only these.</source>
        <translation>Erkannte Events: %L1. Der Filter zeigt jetzt nur diese.</translation>
    </message>
    <message>
        <source>Events detected: %L1.</source>
        <translation>Erkannte Events: %L1.</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Alle Typen</translation>
    </message>
    <message>
        <source>Better than the built-in model on the test play: F1 %1 against %2, over all types.</source>
        <translation>Auf den Testdaten besser als das integrierte Modell: F1 %1 gegen %2, über alle Typen.</translation>
    </message>
    <message>
        <source>Worse than the built-in model on the test play: F1 %1 against %2, over all types.</source>
        <translation>Auf den Testdaten schlechter als das integrierte Modell: F1 %1 gegen %2, über alle Typen.</translation>
    </message>
    <message>
        <source>No clear difference from the built-in model on the test play: F1 %1 against %2, over all types.</source>
        <translation>Auf den Testdaten kein klarer Unterschied zum integrierten Modell: F1 %1 gegen %2, über alle Typen.</translation>
    </message>
    <message>
        <source>Weights that were set while watching these scores may do less well on other play.</source>
        <translation>Gewichte, die mit Blick auf diese Werte gesetzt wurden, können auf anderen Daten schlechter abschneiden.</translation>
    </message>
    <message>
        <source>Tested on %1 of %2</source>
        <translation>Getestet auf %1 aus %2</translation>
    </message>
    <message numerus="yes">
        <source>Tested on %1 of %n match(es)</source>
        <translation>
            <numerusform>Getestet auf %1 aus %n Spiel</numerusform>
            <numerusform>Getestet auf %1 aus %n Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>F1 %1</source>
        <translation>F1 %1</translation>
    </message>
    <message>
        <source>%1
Precision %2, recall %3, F1 %4</source>
        <translation>%1
Precision %2, Recall %3, F1 %4</translation>
    </message>
    <message>
        <source>%1, confidence from %2</source>
        <translation>%1, Konfidenz ab %2</translation>
    </message>
    <message>
        <source>The classifiers and their vote</source>
        <translation>Die Klassifikatoren und ihr Voting</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Voting</translation>
    </message>
    <message>
        <source>What each gold event was taken for</source>
        <translation>Wofür jedes Referenz-Event gehalten wurde</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Timing error</source>
        <translation>Zeitfehler</translation>
    </message>
    <message>
        <source>Seconds that the detection is late</source>
        <translation>Sekunden, die die Erkennung zu spät liegt</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Timing error: half of the hits are within %1 s</source>
        <translation>Zeitfehler: Die Hälfte der Treffer liegt innerhalb von %1 s</translation>
    </message>
    <message>
        <source>The models on the same test play</source>
        <translation>Die Modelle auf denselben Testdaten</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Video and pitch</source>
        <translation>Video und Spielfeld</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1 (own goal)</source>
        <translation>%1 (Eigentor)</translation>
    </message>
    <message>
        <source>%1 (penalty)</source>
        <translation>%1 (Elfmeter)</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>%1 min of play</source>
        <translation>%1 Min. Spielzeit</translation>
    </message>
    <message>
        <source>After extra time</source>
        <translation>Nach Verlängerung</translation>
    </message>
    <message>
        <source>Match report</source>
        <translation>Spielbericht</translation>
    </message>
    <message>
        <source>v</source>
        <comment>versus</comment>
        <translation>vs.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Coded moments</source>
        <translation>Codierte Szenen</translation>
    </message>
    <message>
        <source>Most frequent labels</source>
        <translation>Häufigste Labels</translation>
    </message>
    <message>
        <source>Detected, accepted</source>
        <translation>Erkannt, bestätigt</translation>
    </message>
    <message>
        <source>Detected, unreviewed</source>
        <translation>Erkannt, ungeprüft</translation>
    </message>
    <message>
        <source>Where the events come from</source>
        <translation>Woher die Events stammen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>In the reference</source>
        <translation>In der Referenz</translation>
    </message>
    <message>
        <source>The detector was run on the tracking and scored against this match&apos;s own events, within one second and for the same player. Precision is the share of detections that are right; recall is the share of events that were found.</source>
        <translation>Der Detektor lief auf dem Tracking und wurde an den Events dieses Spiels bewertet, innerhalb einer Sekunde und für denselben Spieler. Precision ist der Anteil richtiger Erkennungen, Recall der Anteil gefundener Events.</translation>
    </message>
    <message>
        <source>The detector was trained on play from this match, so these scores flatter it.</source>
        <translation>Der Detektor wurde auf Szenen dieses Spiels trainiert; diese Werte sind daher geschönt.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Erkennungen</translation>
    </message>
    <message>
        <source>Expected to be right</source>
        <translation>Erwartet richtig</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Event detector</source>
        <translation>Event-Detektor</translation>
    </message>
    <message>
        <source>Precision, recall and calibration</source>
        <translation>Precision, Recall und Kalibrierung</translation>
    </message>
    <message>
        <source>This match has no labelled stretch and no provider&apos;s events, so precision and recall cannot be measured on it. Below is the detector&apos;s own confidence in the events that this report counts.</source>
        <translation>Dieses Spiel hat weder eine gelabelte Passage noch Events eines Anbieters, daher lassen sich Precision und Recall nicht daran messen. Unten steht die Konfidenz des Detektors selbst für die Events, die dieser Bericht zählt.</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Mean confidence</source>
        <translation>Mittlere Konfidenz</translation>
    </message>
    <message>
        <source>This match is among those that it was trained on.</source>
        <translation>Dieses Spiel gehört zu denen, auf denen es trainiert wurde.</translation>
    </message>
    <message>
        <source>The table sets its forecasts against this match&apos;s goals; one match has too few shots to judge a model by.</source>
        <translation>Die Tabelle stellt seine Prognosen den Toren dieses Spiels gegenüber; ein Spiel hat zu wenige Schüsse, um ein Modell zu beurteilen.</translation>
    </message>
    <message>
        <source>Expected goals</source>
        <translation>Expected Goals</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Warnings about the data</source>
        <translation>Warnungen zu den Daten</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufdaten</translation>
    </message>
    <message>
        <source>Where they were involved</source>
        <translation>Aktionszonen</translation>
    </message>
    <message>
        <source>Where they moved</source>
        <translation>Laufzonen</translation>
    </message>
    <message>
        <source>Passes played (dashed: lost)</source>
        <translation>Pässe (gestrichelt: Fehlpass)</translation>
    </message>
    <message>
        <source>Passes received</source>
        <translation>Erhaltene Pässe</translation>
    </message>
    <message>
        <source>The team&apos;s highest in colour</source>
        <translation>Höchstwert des Teams in Farbe</translation>
    </message>
    <message>
        <source>This match has no data for the chosen sections.</source>
        <translation>Dieses Spiel hat keine Daten für die gewählten Kapitel.</translation>
    </message>
    <message>
        <source>Rondo · %1 / %2</source>
        <translation>Rondo · %1 / %2</translation>
    </message>
    <message>
        <source>No installed font has all the letters of “%1”, so some print as boxes.</source>
        <translation>Keine installierte Schrift hat alle Zeichen von „%1“, daher erscheinen manche als Kästchen.</translation>
    </message>
    <message>
        <source>StatsBomb&apos;s terms ask for their logo on analysis that you publish.</source>
        <translation>Die Bedingungen von StatsBomb verlangen dessen Logo auf Analysen, die Sie veröffentlichen.</translation>
    </message>
    <message>
        <source>the logo has more than 100 million pixels</source>
        <translation>das Logo hat mehr als 100 Millionen Pixel</translation>
    </message>
    <message>
        <source>cannot be read as a logo: %1</source>
        <translation>nicht als Logo lesbar: %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>One pass</source>
        <translation>Ein Pass</translation>
    </message>
    <message>
        <source>%1 passes in %2 s</source>
        <translation>%1 Pässe in %2 s</translation>
    </message>
    <message>
        <source>Set up by %1</source>
        <translation>Vorlage: %1</translation>
    </message>
    <message>
        <source>Move began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Analyst&apos;s notes</source>
        <translation>Analystennotizen</translation>
    </message>
    <message>
        <source>Set up by</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Where the chances came from</source>
        <translation>Wie die Chancen entstanden</translation>
    </message>
    <message>
        <source>xG, with the number of shots in brackets</source>
        <translation>xG, in Klammern die Zahl der Schüsse</translation>
    </message>
    <message>
        <source>Passes whose receiver went on to shoot</source>
        <translation>Pässe, deren Empfänger danach schoss</translation>
    </message>
    <message>
        <source>%1, for %2 xG</source>
        <translation>%1, für %2 xG</translation>
    </message>
    <message>
        <source>%1 had %2 of the ball and %3 of the territory.</source>
        <translation>%1 hatte %2 Ballbesitz und %3 Feldanteil.</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Shot map</source>
        <translation>Schusskarte</translation>
    </message>
    <message>
        <source>Larger marks are better chances</source>
        <translation>Größere Punkte sind bessere Chancen</translation>
    </message>
    <message>
        <source>How often these shots would win the match</source>
        <translation>Wie oft diese Schüsse zum Sieg führen würden</translation>
    </message>
    <message>
        <source>Coach&apos;s notes</source>
        <translation>Trainernotizen</translation>
    </message>
    <message>
        <source>This match has no events.</source>
        <translation>Dieses Spiel hat keine Events.</translation>
    </message>
    <message>
        <source>xG race</source>
        <translation>xG-Verlauf</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>Pass networks</source>
        <translation>Passnetze</translation>
    </message>
    <message>
        <source>Each player at their average place on the ball; thicker lines are more passes</source>
        <translation>Spieler an ihrer mittleren Position am Ball; dickere Linien sind mehr Pässe</translation>
    </message>
    <message>
        <source>Complete open-play passes that cut the distance to goal by a quarter</source>
        <translation>Angekommene Pässe aus dem Spiel, die die Tordistanz um ein Viertel verkürzen</translation>
    </message>
    <message>
        <source>%1 of %2 passes</source>
        <translation>%1 von %2 Pässen</translation>
    </message>
    <message>
        <source>Darker is in the opponents&apos; half; dots are goals</source>
        <translation>Dunkler: gegnerische Hälfte; Punkte sind Tore</translation>
    </message>
    <message>
        <source>Where they had the ball</source>
        <translation>Wo sie den Ball hatten</translation>
    </message>
    <message>
        <source>Passes, receptions and shots</source>
        <translation>Pässe, Ballannahmen und Schüsse</translation>
    </message>
    <message>
        <source>%1 of the territory</source>
        <translation>%1 Feldanteil</translation>
    </message>
    <message>
        <source>Where the ball was won or picked up</source>
        <translation>Wo der Ball erobert oder aufgenommen wurde</translation>
    </message>
    <message>
        <source>%1, with %2 in the opponents&apos; half</source>
        <translation>%1, davon %2 in der gegnerischen Hälfte</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Verlängerung</translation>
    </message>
    <message>
        <source>%1 on for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Goals, cards and substitutions</source>
        <translation>Tore, Karten und Wechsel</translation>
    </message>
    <message>
        <source>%1 (%2), %3
%4 xG · %5</source>
        <translation>%1 (%2), %3
%4 xG · %5</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>xG against</source>
        <translation>xG gegen</translation>
    </message>
    <message>
        <source>Goals − xG</source>
        <translation>Tore − xG</translation>
    </message>
    <message>
        <source>Non-penalty xG</source>
        <translation>xG ohne Elfmeter</translation>
    </message>
    <message>
        <source>xG a shot</source>
        <translation>xG/Schuss</translation>
    </message>
    <message>
        <source>xG %1</source>
        <translation>xG %1</translation>
    </message>
    <message>
        <source>StatsBomb&apos;s xG %1</source>
        <translation>StatsBomb-xG %1</translation>
    </message>
    <message>
        <source>Provider&apos;s xG %1</source>
        <translation>Anbieter-xG %1</translation>
    </message>
    <message>
        <source>All else</source>
        <translation>Übriges</translation>
    </message>
    <message>
        <source>A typical shot</source>
        <translation>Typischer Schuss</translation>
    </message>
    <message>
        <source>This shot</source>
        <translation>Dieser Schuss</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Balltempo</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Opening video</source>
        <translation>Video wird geöffnet</translation>
    </message>
    <message>
        <source>Add video</source>
        <translation>Video hinzufügen</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Relink video</source>
        <translation>Video neu verknüpfen</translation>
    </message>
    <message>
        <source>Rendering the demo&apos;s video</source>
        <translation>Demo-Video wird gerendert</translation>
    </message>
    <message>
        <source>Match</source>
        <comment>page</comment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>page</comment>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Analysis</source>
        <comment>page</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Shots</source>
        <comment>page</comment>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>page</comment>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Models</source>
        <comment>page</comment>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Watch the match and its events</source>
        <translation>Das Spiel und seine Events ansehen</translation>
    </message>
    <message>
        <source>Label and correct events</source>
        <translation>Events labeln und korrigieren</translation>
    </message>
    <message>
        <source>Passing, territory and running</source>
        <translation>Passspiel, Feldanteil und Laufdaten</translation>
    </message>
    <message>
        <source>Shots and expected goals</source>
        <translation>Schüsse und Expected Goals</translation>
    </message>
    <message>
        <source>Make a PDF report</source>
        <translation>Einen PDF-Bericht erstellen</translation>
    </message>
    <message>
        <source>Train and judge models</source>
        <translation>Modelle trainieren und beurteilen</translation>
    </message>
    <message>
        <source>Align provider events</source>
        <translation>Anbieter-Events ausrichten</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>The language changes when you next start Rondo.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Rondo.</translation>
    </message>
    <message>
        <source>Round or epoch</source>
        <translation>Runde oder Epoche</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC-Kurve</translation>
    </message>
    <message>
        <source>Share of misses rated above the threshold</source>
        <translation>Anteil der Fehlschüsse über der Schwelle</translation>
    </message>
    <message>
        <source>Share of goals above it</source>
        <translation>Anteil der Tore darüber</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Precision und Recall</translation>
    </message>
    <message>
        <source>Mean xG of each tenth of the shots</source>
        <translation>Mittlere xG je Zehntel der Schüsse</translation>
    </message>
    <message>
        <source>Share scored</source>
        <translation>Torquote</translation>
    </message>
    <message>
        <source>What matters most</source>
        <translation>Was am meisten zählt</translation>
    </message>
    <message>
        <source>Mean size of the SHAP value, in log-odds</source>
        <translation>Mittlerer Betrag des SHAP-Werts, in Log-Odds</translation>
    </message>
    <message>
        <source>SHAP value, in log-odds</source>
        <translation>SHAP-Wert, in Log-Odds</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>large</source>
        <comment>angle</comment>
        <translation>groß</translation>
    </message>
    <message>
        <source>the test play holds no labels; label more, or hold out more</source>
        <translation>die Testdaten enthalten keine Labels; mehr labeln oder mehr zurückhalten</translation>
    </message>
    <message>
        <source>This test play taught the built-in model, which favours it and models adapted from it.</source>
        <translation>Das integrierte Modell hat aus diesen Testdaten gelernt; das begünstigt es und daraus angepasste Modelle.</translation>
    </message>
    <message>
        <source>Precision and recall by confidence</source>
        <translation>Precision und Recall nach Konfidenz</translation>
    </message>
    <message>
        <source>Each dot is a shot; orange marks the value in brackets</source>
        <translation>Jeder Punkt ist ein Schuss; Orange steht für den Wert in Klammern</translation>
    </message>
    <message>
        <source>%1 could be a decimal or a number of thousands; save the table without thousands separators</source>
        <translation>%1 kann eine Dezimal- oder eine Tausenderzahl sein; speichern Sie die Tabelle ohne Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>these are event files of different formats; give only one of them</source>
        <translation>dies sind Eventdateien verschiedener Formate; geben Sie nur eines davon an</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>--out takes one file, since all matches go into one table</source>
        <translation>--out erwartet eine Datei, da alle Spiele in eine Tabelle kommen</translation>
    </message>
    <message>
        <source>The CSV to write</source>
        <translation>Die zu schreibende CSV-Datei</translation>
    </message>
    <message>
        <source>A row for each team (default), each player, or each team in each match</source>
        <translation>Eine Zeile je Team (Standard), je Spieler oder je Team und Spiel</translation>
    </message>
    <message>
        <source>Write the figures of teams or players, for one match or a season</source>
        <translation>Die Kennzahlen von Teams oder Spielern schreiben, für ein Spiel oder eine Saison</translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich: %1</translation>
    </message>
    <message>
        <source>With --set-piece: only the kick or throw, not the move that it began</source>
        <translation>Mit --set-piece: nur die Ausführung, nicht der Angriff, der damit begann</translation>
    </message>
    <message>
        <source>--restart-itself needs --set-piece</source>
        <translation>--restart-itself benötigt --set-piece</translation>
    </message>
    <message>
        <source>%1: no match has a player “%2”</source>
        <translation>%1: in keinem Spiel gibt es einen Spieler „%2“</translation>
    </message>
    <message>
        <source>--salvage takes one project as the input</source>
        <translation>--salvage erwartet ein einzelnes Projekt als Eingabe</translation>
    </message>
    <message>
        <source>Nothing was found to be lost.</source>
        <translation>Es wurde kein Verlust festgestellt.</translation>
    </message>
    <message>
        <source>Make a .rondo project from the files and videos of a match</source>
        <translation>Aus den Dateien und Videos eines Spiels ein .rondo-Projekt erstellen</translation>
    </message>
    <message>
        <source>Save what can be read of a damaged project</source>
        <translation>Retten, was sich aus einem beschädigten Projekt lesen lässt</translation>
    </message>
    <message>
        <source>note: The input has no events for %1, so those are unreviewed detections.</source>
        <translation>Hinweis: Die Eingabe hat keine Events für %1, daher sind das ungeprüfte Erkennungen.</translation>
    </message>
    <message numerus="yes">
        <source>the input holds %n matches, and this command takes one</source>
        <translation>
            <numerusform>die Eingabe enthält %n Spiel, und dieser Befehl erwartet eines</numerusform>
            <numerusform>die Eingabe enthält %n Spiele, und dieser Befehl erwartet eines</numerusform>
        </translation>
    </message>
    <message>
        <source>this is only video; make a project of it with `import`</source>
        <translation>dies ist nur Video; erstellen Sie daraus mit `import` ein Projekt</translation>
    </message>
    <message>
        <source>The window keeps your work on this match in “%1”. Give that as the input to use it.</source>
        <translation>Das Fenster bewahrt Ihre Arbeit an diesem Spiel in „%1“ auf. Geben Sie diese Datei als Eingabe an, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>Let --out replace an input file, or a project that holds work</source>
        <translation>--out darf eine Eingabedatei oder ein Projekt mit Arbeit ersetzen</translation>
    </message>
    <message>
        <source>%1. Give --out another name, or add --force to replace it.</source>
        <translation>%1. Geben Sie bei --out einen anderen Namen an, oder ersetzen Sie die Datei mit --force.</translation>
    </message>
    <message>
        <source>--out takes a file that ends in .mp4, or a folder/; with --split always a folder</source>
        <translation>--out erwartet eine Datei mit der Endung .mp4 oder einen Ordner/; mit --split immer einen Ordner</translation>
    </message>
    <message>
        <source>there are only clips here that Rondo exported</source>
        <translation>hier liegen nur Clips, die Rondo exportiert hat</translation>
    </message>
    <message>
        <source>%1 is attached, and waits to be synced in the window.</source>
        <translation>%1 ist angehängt und muss im Fenster noch synchronisiert werden.</translation>
    </message>
    <message>
        <source>%1. The report takes no stills from it.</source>
        <translation>%1. Der Bericht entnimmt ihm keine Standbilder.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>On the ball</source>
        <translation>Am Ball</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Passspiel</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Defensive</translation>
    </message>
    <message>
        <source>Team shape</source>
        <translation>Staffelung</translation>
    </message>
    <message>
        <source>Log loss less the provider&apos;s: %1 (%2), with a 95% interval from %3 to %4.</source>
        <translation>Differenz zum Log-Loss des Anbieters: %1 (%2), mit einem 95-%-Intervall von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 m out</source>
        <translation>%1 m vor dem Tor</translation>
    </message>
    <message>
        <source>%1 m away</source>
        <translation>%1 m entfernt</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>sie ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Matched to a touch: %L1 of %L2 events on the ball (%3).</source>
        <translation>Einem Ballkontakt zugeordnet: %L1 von %L2 Events am Ball (%3).</translation>
    </message>
    <message>
        <source>Doubtful players: %L1 (%2 of the matched events).</source>
        <translation>Zweifelhafte Spieler: %L1 (%2 der zugeordneten Events).</translation>
    </message>
    <message>
        <source>The model was trained on %1 of the play that it is scored on, so these scores flatter it.</source>
        <translation>Das Modell wurde mit %1 des Spielgeschehens trainiert, an dem es bewertet wird; diese Werte schmeicheln ihm also.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n projects of this match here. %1 was changed last.</source>
        <translation>
            <numerusform>Hier liegt %n Projekt dieses Spiels. %1 wurde zuletzt geändert.</numerusform>
            <numerusform>Hier liegen %n Projekte dieses Spiels. %1 wurde zuletzt geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>your library</source>
        <translation>Ihrer Bibliothek</translation>
    </message>
    <message>
        <source>%1 was deleted or moved by another program, so Rondo has written it again.</source>
        <translation>%1 wurde von einem anderen Programm gelöscht oder verschoben, daher hat Rondo die Datei neu geschrieben.</translation>
    </message>
    <message>
        <source>%1 was taken over by another Rondo window %2. You go on in a copy that has all your edits.</source>
        <translation>%1 wurde von einem anderen Rondo-Fenster %2 übernommen. Sie arbeiten in einer Kopie mit all Ihren Änderungen weiter.</translation>
    </message>
    <message>
        <source>my version</source>
        <translation>meine Version</translation>
    </message>
    <message>
        <source>Another program has put a different file in the place of %1, and that is left as it is. Your version, with all your edits, goes on in %2.</source>
        <translation>Ein anderes Programm hat %1 durch eine andere Datei ersetzt; diese bleibt, wie sie ist. Ihre Version mit all Ihren Änderungen liegt jetzt in %2.</translation>
    </message>
    <message>
        <source>%1 is gone, and cannot be written again where it was. Your version, with all your edits, goes on in %2.</source>
        <translation>%1 ist verschwunden und lässt sich dort nicht neu schreiben. Ihre Version mit all Ihren Änderungen liegt jetzt in %2.</translation>
    </message>
    <message>
        <source>the server limits how much one network may download, and has had too many requests from yours (status 429)</source>
        <translation>der Server begrenzt die Downloads je Netzwerk und hat aus Ihrem zu viele Anfragen erhalten (Status 429)</translation>
    </message>
    <message numerus="yes">
        <source>%1; try again in %n minute(s)</source>
        <translation>
            <numerusform>%1; versuchen Sie es in %n Minute erneut</numerusform>
            <numerusform>%1; versuchen Sie es in %n Minuten erneut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server has had too many requests. Going on in %n second(s).</source>
        <translation>
            <numerusform>Der Server hat zu viele Anfragen erhalten. Weiter in %n Sekunde.</numerusform>
            <numerusform>Der Server hat zu viele Anfragen erhalten. Weiter in %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>the project is damaged and was left as it is. Open a backup, or save what can be read of it with: rondo-cli import PROJECT --salvage --out NEW.rondo</source>
        <translation>das Projekt ist beschädigt und wurde nicht verändert. Öffnen Sie eine Sicherungskopie, oder retten Sie das Lesbare mit: rondo-cli import PROJEKT --salvage --out NEU.rondo</translation>
    </message>
    <message>
        <source>another program has put a file there</source>
        <translation>ein anderes Programm hat dort eine Datei abgelegt</translation>
    </message>
    <message>
        <source>the project is open in another Rondo window %1</source>
        <translation>das Projekt ist in einem anderen Rondo-Fenster geöffnet, %1</translation>
    </message>
    <message>
        <source>an unknown computer</source>
        <translation>einem unbekannten Computer</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>diesem Computer</translation>
    </message>
    <message>
        <source>on %1, since %2</source>
        <translation>auf %1, seit %2</translation>
    </message>
    <message>
        <source>another program has changed the project</source>
        <translation>ein anderes Programm hat das Projekt verändert</translation>
    </message>
    <message>
        <source>The names, codes, videos, playlists, notes and directions of play are lost.</source>
        <translation>Namen, Codes, Videos, Playlists, Notizen und Spielrichtungen sind verloren.</translation>
    </message>
    <message>
        <source>Check the names, codes, videos, playlists, notes and directions of play: some are lost or wrong.</source>
        <translation>Prüfen Sie Namen, Codes, Videos, Playlists, Notizen und Spielrichtungen: Einiges fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>Whether events or tracked periods are lost is not known.</source>
        <translation>Ob Events oder getrackte Abschnitte verloren sind, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>%1 of %2 events are lost.</source>
        <translation>%1 von %2 Events sind verloren.</translation>
    </message>
    <message numerus="yes">
        <source>The tracking of %n period(s) is lost.</source>
        <translation>
            <numerusform>Das Tracking von %n Abschnitt ist verloren.</numerusform>
            <numerusform>Das Tracking von %n Abschnitten ist verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing of a project can be read in this file</source>
        <translation>in dieser Datei ist nichts von einem Projekt lesbar</translation>
    </message>
    <message>
        <source>Recovered from a damaged project. %1</source>
        <translation>Aus einem beschädigten Projekt wiederhergestellt. %1</translation>
    </message>
    <message>
        <source>%1: the ball&apos;s track is lost.</source>
        <translation>%1: Die Spur des Balls ist verloren.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the tracks of %n player(s) are lost.</source>
        <translation>
            <numerusform>%1: Die Spur von %n Spieler ist verloren.</numerusform>
            <numerusform>%1: Die Spuren von %n Spielern sind verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>the metadata gives this period no time_start</source>
        <translation>die Metadaten nennen für diesen Abschnitt kein time_start</translation>
    </message>
    <message>
        <source>this holds over %1 matches; unpack it</source>
        <translation>dies enthält über %1 Spiele; entpacken Sie es</translation>
    </message>
    <message>
        <source>%1; %2 frames with %3 players on average and the ball in %4; %5 in play</source>
        <translation>%1; %2 Frames mit im Mittel %3 Spielern und dem Ball in %4; %5 im Spiel</translation>
    </message>
    <message numerus="yes">
        <source>SPADL demands a place on the pitch, so %n action(s) without one had to be left out.</source>
        <translation>
            <numerusform>SPADL verlangt einen Ort auf dem Feld, daher musste %n Aktion ohne Ort entfallen.</numerusform>
            <numerusform>SPADL verlangt einen Ort auf dem Feld, daher mussten %n Aktionen ohne Ort entfallen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Common Data Format demands a place on the pitch, so %n event(s) without one went into the metadata, where only Rondo looks for them.</source>
        <translation>
            <numerusform>Das Common Data Format verlangt einen Ort auf dem Feld, daher steht %n Event ohne Ort in den Metadaten, wo nur Rondo danach sucht.</numerusform>
            <numerusform>Das Common Data Format verlangt einen Ort auf dem Feld, daher stehen %n Events ohne Ort in den Metadaten, wo nur Rondo danach sucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>wiederhergestellt</translation>
    </message>
    <message numerus="yes">
        <source>%n tag(s) imported.</source>
        <translation>
            <numerusform>%n Tag importiert.</numerusform>
            <numerusform>%n Tags importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The match had %n of the file&apos;s tags already.</source>
        <translation>
            <numerusform>%n Tag der Datei war schon im Spiel.</numerusform>
            <numerusform>%n Tags der Datei waren schon im Spiel.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is one of the input files</source>
        <translation>%1 ist eine der Eingabedateien</translation>
    </message>
    <message>
        <source>%1 is a video of the match</source>
        <translation>%1 ist ein Video des Spiels</translation>
    </message>
    <message>
        <source>%1 is a project</source>
        <translation>%1 ist ein Projekt</translation>
    </message>
    <message>
        <source>%1 is a project that holds work</source>
        <translation>%1 ist ein Projekt, das Arbeit enthält</translation>
    </message>
    <message>
        <source>%1 holds the work on this match, and is read in place of %2.</source>
        <translation>%1 enthält die Arbeit an diesem Spiel und wird anstelle von %2 gelesen.</translation>
    </message>
    <message>
        <source>Left out, since the project %1 holds this match: %2</source>
        <translation>Ausgelassen, da das Projekt %1 dieses Spiel enthält: %2</translation>
    </message>
    <message>
        <source>Left out, being Rondo&apos;s own export: %1. Name such a file itself to have it read.</source>
        <translation>Ausgelassen, weil von Rondo selbst exportiert: %1. Geben Sie eine solche Datei direkt an, damit sie gelesen wird.</translation>
    </message>
    <message>
        <source>%1. You are working on the copy that has your earlier edits.</source>
        <translation>%1. Sie arbeiten an der Kopie mit Ihren früheren Änderungen.</translation>
    </message>
    <message>
        <source>The original has changed since the copy was made.</source>
        <translation>Das Original wurde geändert, seit die Kopie entstand.</translation>
    </message>
    <message>
        <source>before take-over</source>
        <translation>vor der Übernahme</translation>
    </message>
    <message>
        <source>Only the restart itself</source>
        <translation>Nur die Ausführung selbst</translation>
    </message>
    <message>
        <source>Confidence from %1</source>
        <translation>Konfidenz ab %1</translation>
    </message>
    <message>
        <source>%1, or export the pitch alone</source>
        <translation>%1, oder exportieren Sie nur das Feld</translation>
    </message>
    <message>
        <source>the video has moved; relink it in the window</source>
        <translation>das Video wurde verschoben; verknüpfen Sie es im Fenster neu</translation>
    </message>
    <message>
        <source>this is not the video that was synced; relink that one in the window</source>
        <translation>dies ist nicht das synchronisierte Video; verknüpfen Sie jenes im Fenster neu</translation>
    </message>
    <message>
        <source>Nearest opponent: %1</source>
        <translation>Nächster Gegner: %1</translation>
    </message>
    <message>
        <source>this demo has been worked on; choose another folder</source>
        <translation>an dieser Demo wurde gearbeitet; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>Without own goals</source>
        <translation>Ohne Eigentore</translation>
    </message>
    <message>
        <source>Shoot-out %1, not counted</source>
        <translation>Elfmeterschießen %1, nicht gezählt</translation>
    </message>
    <message>
        <source>Detected, %1</source>
        <translation>Erkannt, %1</translation>
    </message>
    <message>
        <source>More has been recorded into %1 since you added it.</source>
        <translation>Seit dem Hinzufügen wurde in %1 weiter aufgenommen.</translation>
    </message>
    <message>
        <source>Use all of it</source>
        <translation>Alles verwenden</translation>
    </message>
    <message>
        <source>%1 on penalties</source>
        <translation>%1 im Elfmeterschießen</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>Links: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Rechts: %1</translation>
    </message>
    <message>
        <source>The provider&apos;s own xG is %1.</source>
        <translation>Die xG des Anbieters betragen %1.</translation>
    </message>
    <message>
        <source>Yellow card</source>
        <translation>Gelbe Karte</translation>
    </message>
    <message>
        <source>Second yellow card</source>
        <translation>Gelb-Rote Karte</translation>
    </message>
    <message>
        <source>Red card</source>
        <translation>Rote Karte</translation>
    </message>
    <message>
        <source>For StatsBomb and Wyscout: a competition and season, by the id or name that --list shows</source>
        <translation>Für StatsBomb und Wyscout: Wettbewerb und Saison, mit der ID oder dem Namen aus --list</translation>
    </message>
    <message>
        <source>For GPS: the four corners of the pitch, as &quot;LAT,LON LAT,LON LAT,LON LAT,LON&quot;</source>
        <translation>Für GPS: die vier Ecken des Felds, als &quot;BREITE,LÄNGE BREITE,LÄNGE BREITE,LÄNGE BREITE,LÄNGE&quot;</translation>
    </message>
    <message>
        <source>Wyscout</source>
        <translation>Wyscout</translation>
    </message>
    <message>
        <source>Every match of Europe&apos;s five big leagues in 2017/18, the World Cup 2018 and Euro 2016: events and line-ups, without tracking.</source>
        <translation>Alle Spiele der fünf großen Ligen Europas 2017/18, der WM 2018 und der EM 2016: Events und Aufstellungen, ohne Tracking.</translation>
    </message>
    <message>
        <source>Creative Commons Attribution 4.0. Credit Wyscout and Pappalardo et al. (2019), &quot;A public data set of spatio-temporal match events in soccer competitions&quot;, Scientific Data 6, 236.</source>
        <translation>Creative Commons Namensnennung 4.0. Nennen Sie Wyscout und Pappalardo et al. (2019), &quot;A public data set of spatio-temporal match events in soccer competitions&quot;, Scientific Data 6, 236.</translation>
    </message>
    <message>
        <source>The events of this period have another clock than the match&apos;s other files, and were moved by %1 to agree.</source>
        <translation>Die Events dieses Abschnitts haben eine andere Uhr als die übrigen Dateien des Spiels und wurden zum Abgleich um %1 verschoben.</translation>
    </message>
    <message>
        <source>there are no Stats Perform events in this file</source>
        <translation>diese Datei enthält keine Events von Stats Perform</translation>
    </message>
    <message>
        <source>The F24 file does not say who was at home, so the team that it names first is.</source>
        <translation>Die F24-Datei nennt das Heimteam nicht, daher gilt das zuerst genannte Team als Heimteam.</translation>
    </message>
    <message>
        <source>team %1 is neither of this match&apos;s two; is a file of another match?</source>
        <translation>Team %1 ist keines der beiden dieses Spiels; gehört eine Datei zu einem anderen Spiel?</translation>
    </message>
    <message>
        <source>Left out, since the match has other tracking: %1</source>
        <translation>Ausgelassen, da das Spiel anderes Tracking hat: %1</translation>
    </message>
    <message>
        <source>the corners must be four pairs of latitude and longitude, such as 48.1372,11.5756</source>
        <translation>die Ecken müssen vier Paare aus Breite und Länge sein, etwa 48.1372,11.5756</translation>
    </message>
    <message>
        <source>the corners do not form a rectangle with sides of 15 to 150 m; give each one&apos;s latitude before its longitude</source>
        <translation>die Ecken bilden kein Rechteck mit Seiten von 15 bis 150 m; nennen Sie jeweils die Breite vor der Länge</translation>
    </message>
    <message>
        <source>%1 is no date with a time to the second</source>
        <translation>%1 ist kein Datum mit sekundengenauer Uhrzeit</translation>
    </message>
    <message>
        <source>no row has a latitude and a longitude in degrees</source>
        <translation>keine Zeile hat Breite und Länge in Grad</translation>
    </message>
    <message>
        <source>%1 is in two places at once in many rows: this is more than one player, match or period, or the times were rounded</source>
        <translation>%1 ist in vielen Zeilen an zwei Orten zugleich: Das ist mehr als ein Spieler, Spiel oder Abschnitt, oder die Zeiten wurden gerundet</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no GPS fix at the ground in %n row(s), which count as missing.</source>
        <translation>
            <numerusform>%1 hat in %n Zeile keine GPS-Position am Platz; sie gilt als fehlend.</numerusform>
            <numerusform>%1 hat in %n Zeilen keine GPS-Position am Platz; sie gelten als fehlend.</numerusform>
        </translation>
    </message>
    <message>
        <source>some of these files say which half they are of, and others do not</source>
        <translation>einige dieser Dateien nennen ihre Halbzeit, andere nicht</translation>
    </message>
    <message>
        <source>The files name no periods, and the movement shows no two halves. All counts as one period, with no change of ends.</source>
        <translation>Die Dateien nennen keine Abschnitte, und die Bewegung zeigt keine zwei Halbzeiten. Alles gilt als ein Abschnitt, ohne Seitenwechsel.</translation>
    </message>
    <message>
        <source>The files name no periods. By the movement, the halves run from %1 to %2 and from %3 to %4 of the recording; the rest is left out.</source>
        <translation>Die Dateien nennen keine Abschnitte. Der Bewegung nach laufen die Halbzeiten von %1 bis %2 und von %3 bis %4 der Aufzeichnung; der Rest entfällt.</translation>
    </message>
    <message>
        <source>the corners lie %1 km from the players; give each one&apos;s latitude before its longitude</source>
        <translation>die Ecken liegen %1 km von den Spielern entfernt; nennen Sie jeweils die Breite vor der Länge</translation>
    </message>
    <message>
        <source>The pitch was fitted to the players&apos; movement, so places on it are an estimate; distances and speeds are not. To place it exactly, give its corners in a mapping or with --corners.</source>
        <translation>Das Feld wurde an die Bewegung der Spieler angepasst, daher sind Orte darauf geschätzt, Strecken und Geschwindigkeiten aber nicht. Für die genaue Lage geben Sie die Ecken in einer Zuordnung oder mit --corners an.</translation>
    </message>
    <message>
        <source>%1 is a third team; map the table to say who is who</source>
        <translation>%1 ist ein drittes Team; ordnen Sie die Tabelle zu, um festzulegen, wer wer ist</translation>
    </message>
    <message>
        <source>the files hold more than the limit of %1 vests</source>
        <translation>die Dateien enthalten mehr als die Höchstzahl von %1 Westen</translation>
    </message>
    <message>
        <source>this time is of another kind than those before it: a date, a time of day and a count of seconds cannot be put on one clock</source>
        <translation>diese Zeit ist von anderer Art als die vorigen: Datum, Uhrzeit und Sekundenzahl lassen sich nicht auf eine Uhr bringen</translation>
    </message>
    <message>
        <source>this is over %1 hours from the first row; open one match at a time</source>
        <translation>dies liegt über %1 Stunden von der ersten Zeile entfernt; öffnen Sie jeweils ein Spiel</translation>
    </message>
    <message>
        <source>the files hold more than the limit of %1 positions</source>
        <translation>die Dateien enthalten mehr als die Höchstzahl von %1 Positionen</translation>
    </message>
    <message>
        <source>the table has no rows</source>
        <translation>die Tabelle hat keine Zeilen</translation>
    </message>
    <message>
        <source>this is of another day than the other files; open one match at a time</source>
        <translation>dies ist von einem anderen Tag als die übrigen Dateien; öffnen Sie jeweils ein Spiel</translation>
    </message>
    <message>
        <source>the text is neither UTF-8 nor Windows-1252; save the file as UTF-8</source>
        <translation>der Text ist weder UTF-8 noch Windows-1252; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with no time left out</source>
        <translation>
            <numerusform>%n Zeile ohne Zeit ausgelassen</numerusform>
            <numerusform>%n Zeilen ohne Zeit ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>the encoding %1 is not known; save the file as UTF-8</source>
        <translation>die Kodierung %1 ist unbekannt; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and the file declares no other encoding</source>
        <translation>der Text ist kein UTF-8, und die Datei nennt keine andere Kodierung</translation>
    </message>
    <message>
        <source>left out, for want of a column with the other coordinate: %1</source>
        <translation>ausgelassen, da die Spalte mit der anderen Koordinate fehlt: %1</translation>
    </message>
    <message>
        <source>degrees need a long table, with columns for the time, the longitude and the latitude</source>
        <translation>Grad erfordern eine lange Tabelle mit Spalten für Zeit, Länge und Breite</translation>
    </message>
    <message>
        <source>the tracking does not say which of this table&apos;s matches it is of</source>
        <translation>das Tracking nennt nicht, zu welchem Spiel dieser Tabelle es gehört</translation>
    </message>
    <message>
        <source>the table does not list match %1, which the tracking is of</source>
        <translation>die Tabelle führt Spiel %1 nicht auf, zu dem das Tracking gehört</translation>
    </message>
    <message>
        <source>these line-ups are of another match: they do not list %1</source>
        <translation>diese Aufstellungen gehören zu einem anderen Spiel: %1 fehlt darin</translation>
    </message>
    <message>
        <source>%1 is not a list of keys and values</source>
        <translation>%1 ist keine Liste von Schlüsseln und Werten</translation>
    </message>
    <message>
        <source>the table has more than the limit of %1 rows</source>
        <translation>die Tabelle hat mehr als die Höchstzahl von %1 Zeilen</translation>
    </message>
    <message>
        <source>this is of a match on %1, but the other files are of one on %2</source>
        <translation>dies gehört zu einem Spiel am %1, die übrigen Dateien aber zu einem am %2</translation>
    </message>
    <message>
        <source>this is of match %1, but the other files are of %2</source>
        <translation>dies gehört zu Spiel %1, die übrigen Dateien aber zu %2</translation>
    </message>
    <message>
        <source>A freeze frame lay at the far end of the pitch from its shot, and was turned round.</source>
        <translation>Ein Standbild der Positionen lag am anderen Ende des Felds als sein Schuss und wurde gedreht.</translation>
    </message>
    <message>
        <source>%1, kick-off at %2 in the file</source>
        <translation>%1, Anstoß bei %2 in der Datei</translation>
    </message>
    <message>
        <source>nothing tells whether “%1” is the home or the away team of the other files; call the teams home and away</source>
        <translation>nichts verrät, ob „%1“ das Heim- oder das Auswärtsteam der übrigen Dateien ist; nennen Sie die Teams home und away</translation>
    </message>
    <message>
        <source>“%1” comes first, and is taken as the home team</source>
        <translation>„%1“ steht zuerst und gilt als Heimteam</translation>
    </message>
    <message>
        <source>%1; map the table in Rondo&apos;s window or with --mapping</source>
        <translation>%1; ordnen Sie die Tabelle im Rondo-Fenster oder mit --mapping zu</translation>
    </message>
    <message>
        <source>column %1 is in “%2”, but times must be in seconds and places in metres</source>
        <translation>Spalte %1 ist in „%2“, Zeiten müssen aber in Sekunden und Orte in Metern stehen</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) with only one coordinate count as missing</source>
        <translation>
            <numerusform>%n Position mit nur einer Koordinate gilt als fehlend</numerusform>
            <numerusform>%n Positionen mit nur einer Koordinate gelten als fehlend</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a target on the pitch that is neither player, official nor ball was ignored, %n time(s)</source>
        <translation>
            <numerusform>ein Objekt auf dem Feld, das weder Spieler, Offizieller noch Ball ist, wurde %n-mal ignoriert</numerusform>
            <numerusform>ein Objekt auf dem Feld, das weder Spieler, Offizieller noch Ball ist, wurde %n-mal ignoriert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the time is missing in %n row(s)</source>
        <translation>
            <numerusform>die Zeit fehlt in %n Zeile</numerusform>
            <numerusform>die Zeit fehlt in %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>it is of a second match, %1, but a file holds one match</source>
        <translation>es gehört zu einem zweiten Spiel, %1, eine Datei enthält aber ein Spiel</translation>
    </message>
    <message>
        <source>%1 is none of Wyscout&apos;s periods</source>
        <translation>%1 ist keiner der Abschnitte von Wyscout</translation>
    </message>
    <message>
        <source>there are no Wyscout events in this file</source>
        <translation>diese Datei enthält keine Events von Wyscout</translation>
    </message>
    <message>
        <source>team %1 did not play in match %2, says the match list</source>
        <translation>Team %1 hat laut Spielliste nicht in Spiel %2 gespielt</translation>
    </message>
    <message>
        <source>Wyscout lists this match as %1–%2, but its events hold the goals of a %3–%4.</source>
        <translation>Wyscout führt dieses Spiel mit %1:%2, die Events enthalten aber die Tore eines %3:%4.</translation>
    </message>
    <message>
        <source>Wyscout&apos;s events lack a goal by %1, and show only the keeper conceding it. It was added at that time, with no place and no xG.</source>
        <translation>In den Events von Wyscout fehlt ein Tor von %1; sie zeigen nur, wie der Torwart es kassiert. Es wurde zu dieser Zeit ergänzt, ohne Ort und ohne xG.</translation>
    </message>
    <message>
        <source>No Wyscout match list names this match, so its date and line-ups are unknown, and home and away may be the wrong way round.</source>
        <translation>Keine Spielliste von Wyscout nennt dieses Spiel, daher sind Datum und Aufstellungen unbekannt, und Heim und Auswärts können vertauscht sein.</translation>
    </message>
    <message>
        <source>the archive holds more than the limit of %1 events; unpack it</source>
        <translation>das Archiv enthält mehr als die Höchstzahl von %1 Events; entpacken Sie es</translation>
    </message>
    <message>
        <source>Which events; by default each occurrence once, as statistics count. tactics: phases, presses and runs. measured: those, with sprints and other efforts</source>
        <translation>Welche Events; standardmäßig jedes Vorkommnis einmal, wie die Statistik zählt. tactics: Spielphasen, Pressing und Läufe. measured: diese, dazu Sprints und andere Anstrengungen</translation>
    </message>
    <message>
        <source>Find where pixels of a video lie on the pitch</source>
        <translation>Finden, wo Pixel eines Videos auf dem Spielfeld liegen</translation>
    </message>
    <message>
        <source>Put a project and its videos into one folder</source>
        <translation>Ein Projekt und seine Videos in einen Ordner legen</translation>
    </message>
    <message>
        <source>Your project</source>
        <translation>Ihr Projekt</translation>
    </message>
    <message>
        <source>Conflict at %1. Mine: %2. Theirs: %3.</source>
        <translation>Konflikt bei %1. Eigenes Event: %2. Event des Kollegen: %3.</translation>
    </message>
    <message>
        <source>There is no play that you have both labelled.</source>
        <translation>Es gibt keinen Abschnitt, den Sie beide gelabelt haben.</translation>
    </message>
    <message>
        <source>Compared over %1 of play that you both labelled.</source>
        <translation>Verglichen über %1 Spielzeit, die Sie beide gelabelt haben.</translation>
    </message>
    <message>
        <source>Add colleagues&apos; work to a project</source>
        <translation>Die Arbeit von Kollegen zu einem Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Projects, Sportscode XML or events CSV</source>
        <translation>Projekte, Sportscode-XML oder Event-CSV</translation>
    </message>
    <message>
        <source>Whose event to keep where the two disagree; mine by default</source>
        <translation>Wessen Event bei Widerspruch bleibt; standardmäßig mine</translation>
    </message>
    <message>
        <source>Score two analysts&apos; labels against each other</source>
        <translation>Die Labels zweier Analysten gegeneinander bewerten</translation>
    </message>
    <message>
        <source>A project, Sportscode XML or events CSV</source>
        <translation>Ein Projekt, Sportscode-XML oder Event-CSV</translation>
    </message>
    <message>
        <source>--against needs --hold-out</source>
        <translation>--against braucht --hold-out</translation>
    </message>
    <message>
        <source>Train a model of expected threat</source>
        <translation>Ein Modell für Expected Threat trainieren</translation>
    </message>
    <message>
        <source>Train a model of expected threat on many matches</source>
        <translation>Ein Modell für Expected Threat auf vielen Spielen trainieren</translation>
    </message>
    <message>
        <source>Also train without the matches whose id leaves 1 when divided by 5, and score on them</source>
        <translation>Auch ohne die Spiele trainieren, deren ID bei Teilung durch 5 den Rest 1 lässt, und auf ihnen bewerten</translation>
    </message>
    <message>
        <source>The model to score beside it; the built-in one unless given</source>
        <translation>Das Modell zum Vergleich; ohne Angabe das eingebaute</translation>
    </message>
    <message>
        <source>An xG model file, or &quot;open&quot; for the built-in model that is free for any use</source>
        <translation>Eine xG-Modelldatei oder „open“ für das eingebaute, frei nutzbare Modell</translation>
    </message>
    <message>
        <source>--refit and --against need --hold-out</source>
        <translation>--refit und --against brauchen --hold-out</translation>
    </message>
    <message>
        <source>The scores are those of the same method, trained without the held-out matches.</source>
        <translation>Die Werte sind die derselben Methode, trainiert ohne die zurückgehaltenen Spiele.</translation>
    </message>
    <message>
        <source>After scoring, train again with the held-out matches too</source>
        <translation>Nach der Bewertung noch einmal mit den zurückgehaltenen Spielen trainieren</translation>
    </message>
    <message>
        <source>The model to score beside it: a file or &quot;open&quot;; the built-in one unless given</source>
        <translation>Das Modell zum Vergleich: eine Datei oder „open“; ohne Angabe das eingebaute</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>A club&apos;s code, a provider&apos;s name for a type, or a measured moment such as Counter-attack</source>
        <translation>Ein Code des Vereins, der Name eines Anbieters für einen Typ oder ein gemessener Moment wie Counter-attack</translation>
    </message>
    <message>
        <source>How the move ended: %1</source>
        <translation>Wie der Spielzug endete: %1</translation>
    </message>
    <message>
        <source>Of the event&apos;s team, at the time: %1</source>
        <translation>Für das Team des Events, zu dem Zeitpunkt: %1</translation>
    </message>
    <message>
        <source>The first minute; added time counts as the 45th or 90th</source>
        <translation>Die erste Minute; Nachspielzeit zählt als 45. oder 90.</translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation>Die letzte Minute</translation>
    </message>
    <message>
        <source>-1 to 1: the expected threat that a pass or carry added</source>
        <translation>-1 bis 1: die Torgefahr, die ein Pass oder Lauf mit Ball hinzufügte</translation>
    </message>
    <message>
        <source>--from-minute lies after --to-minute</source>
        <translation>--from-minute liegt nach --to-minute</translation>
    </message>
    <message>
        <source>What to draw from the tracking, joined by commas: %1; or none</source>
        <translation>Was aus dem Tracking gezeichnet wird, durch Kommas getrennt: %1; oder none</translation>
    </message>
    <message>
        <source>a date such as 2018-01-31</source>
        <translation>ein Datum wie 2018-01-31</translation>
    </message>
    <message>
        <source>--competition: no match names its competition</source>
        <translation>--competition: Kein Spiel nennt seinen Wettbewerb</translation>
    </message>
    <message>
        <source>With --team: what its opponents did in its matches</source>
        <translation>Mit --team: was die Gegner in seinen Spielen taten</translation>
    </message>
    <message>
        <source>With --team: only its matches at home, or away</source>
        <translation>Mit --team: nur seine Heim- oder Auswärtsspiele</translation>
    </message>
    <message>
        <source>Only the matches of this competition</source>
        <translation>Nur die Spiele dieses Wettbewerbs</translation>
    </message>
    <message>
        <source>Only the matches from this day on, such as 2018-01-31</source>
        <translation>Nur die Spiele ab diesem Tag, etwa 2018-01-31</translation>
    </message>
    <message>
        <source>Only the matches up to and on this day</source>
        <translation>Nur die Spiele bis einschließlich diesem Tag</translation>
    </message>
    <message>
        <source>Only that many of the latest matches that pass the rest</source>
        <translation>Nur so viele der letzten Spiele, die zum Rest passen</translation>
    </message>
    <message>
        <source>%1 needs --team</source>
        <translation>%1 braucht --team</translation>
    </message>
    <message>
        <source>Simulated matches, which do not count beside real ones: %1.</source>
        <translation>Simulierte Spiele, die neben echten nicht zählen: %1.</translation>
    </message>
    <message>
        <source>No match fits these options.</source>
        <translation>Kein Spiel passt zu diesen Optionen.</translation>
    </message>
    <message>
        <source>--grid takes columns x rows, each from 1 to %1, such as 50x32</source>
        <translation>--grid nimmt Spalten x Zeilen, je von 1 bis %1, etwa 50x32</translation>
    </message>
    <message>
        <source>there is no tracking of period %1</source>
        <translation>es gibt kein Tracking von Spielabschnitt %1</translation>
    </message>
    <message>
        <source>the tracking of period %1 runs from %2 to %3 s</source>
        <translation>das Tracking von Spielabschnitt %1 reicht von %2 bis %3 s</translation>
    </message>
    <message>
        <source>no player of %1 is in view at that time</source>
        <translation>kein Spieler von %1 ist zu der Zeit im Bild</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n player(s) in view. Any others control nothing here.</source>
        <translation>
            <numerusform>%1 hat %n Spieler im Bild. Alle anderen kontrollieren hier nichts.</numerusform>
            <numerusform>%1 hat %n Spieler im Bild. Alle anderen kontrollieren hier nichts.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ball is out of view, so it takes no time to arrive anywhere.</source>
        <translation>Der Ball ist nicht im Bild und braucht daher keine Zeit, um irgendwo anzukommen.</translation>
    </message>
    <message>
        <source>--out must end in .csv or .png</source>
        <translation>--out muss auf .csv oder .png enden</translation>
    </message>
    <message>
        <source>Write who controls each part of the pitch at one moment</source>
        <translation>Schreiben, wer in einem Moment welchen Teil des Spielfelds kontrolliert</translation>
    </message>
    <message>
        <source>The period and the seconds on its clock, such as 2:754.2</source>
        <translation>Der Spielabschnitt und die Sekunden auf dessen Uhr, etwa 2:754.2</translation>
    </message>
    <message>
        <source>The team on the ball (default: the one that touched it last)</source>
        <translation>Das Team am Ball (Standard: das ihn zuletzt berührte)</translation>
    </message>
    <message>
        <source>The table&apos;s columns x rows of cells (default: 50x32)</source>
        <translation>Spalten x Zeilen der Tabelle (Standard: 50x32)</translation>
    </message>
    <message>
        <source>The table to write, .csv, or the picture, .png</source>
        <translation>Die zu schreibende Tabelle, .csv, oder das Bild, .png</translation>
    </message>
    <message>
        <source>The four speeds in km/h that part five bands; the window&apos;s, or else %1</source>
        <translation>Die vier Geschwindigkeiten in km/h, die fünf Zonen trennen; die des Fensters, sonst %1</translation>
    </message>
    <message>
        <source>The model of expected threat; the built-in one unless given</source>
        <translation>Das Modell für Expected Threat; ohne Angabe das eingebaute</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>%1 joins the clips of many matches; give --out a file that ends in .mp4, or with --split a folder with no closing slash</source>
        <translation>%1 verbindet die Clips vieler Spiele; geben Sie --out eine Datei auf .mp4, oder mit --split einen Ordner ohne Schrägstrich am Ende</translation>
    </message>
    <message>
        <source>The MP4 to write; with --split a folder; for a result per match a folder/</source>
        <translation>Die zu schreibende MP4; mit --split ein Ordner; für ein Ergebnis je Spiel ein Ordner/</translation>
    </message>
    <message>
        <source>Export this playlist, of the project or across matches, instead of events</source>
        <translation>Diese Playlist, des Projekts oder spielübergreifend, statt Events exportieren</translation>
    </message>
    <message>
        <source>One reel (default), a file per clip, a reel per player, or a web page</source>
        <translation>Ein Zusammenschnitt (Standard), eine Datei je Clip, ein Zusammenschnitt je Spieler oder eine Webseite</translation>
    </message>
    <message>
        <source>Write small files for phones</source>
        <translation>Kleine Dateien für Handys schreiben</translation>
    </message>
    <message>
        <source>A video file</source>
        <translation>Eine Videodatei</translation>
    </message>
    <message>
        <source>no row has the column titles %1</source>
        <translation>keine Zeile hat die Spaltentitel %1</translation>
    </message>
    <message>
        <source>the number is missing</source>
        <translation>die Zahl fehlt</translation>
    </message>
    <message>
        <source>warning: %1: mark %2, at pixel %3, %4, is wrong by the others, and is left out</source>
        <translation>Warnung: %1: Marke %2, bei Pixel %3, %4, passt nicht zu den anderen und wird ausgelassen</translation>
    </message>
    <message>
        <source>the camera is lost at %1 seconds, after a cut or with too little to hold on to. Give marks for a frame of that view.</source>
        <translation>die Kamera geht bei %1 Sekunden verloren, nach einem Schnitt oder mangels Anhaltspunkten. Geben Sie Marken für ein Bild dieser Ansicht an.</translation>
    </message>
    <message>
        <source>Four or more known places, as CSV with pixel_x,pixel_y,x,y</source>
        <translation>Vier oder mehr bekannte Orte, als CSV mit pixel_x,pixel_y,x,y</translation>
    </message>
    <message>
        <source>The time of the marks, in seconds from the video&apos;s first frame</source>
        <translation>Die Zeit der Marken, in Sekunden ab dem ersten Bild des Videos</translation>
    </message>
    <message>
        <source>The pixels to locate, as CSV with pixel_x,pixel_y</source>
        <translation>Die zu ortenden Pixel, als CSV mit pixel_x,pixel_y</translation>
    </message>
    <message>
        <source>The time of the pixels, in seconds from the video&apos;s first frame</source>
        <translation>Die Zeit der Pixel, in Sekunden ab dem ersten Bild des Videos</translation>
    </message>
    <message>
        <source>Pitch size in metres; by default 105x68</source>
        <translation>Spielfeldgröße in Metern; standardmäßig 105x68</translation>
    </message>
    <message>
        <source>The CSV to write, with x,y for each pixel</source>
        <translation>Die zu schreibende CSV, mit x,y für jedes Pixel</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>Only this playlist, and the video that it shows</source>
        <translation>Nur diese Playlist und das Video, das sie zeigt</translation>
    </message>
    <message>
        <source>--brief has its own contents, and does not go with --sections or --player-pages</source>
        <translation>--brief hat eigene Inhalte und passt nicht zu --sections oder --player-pages</translation>
    </message>
    <message>
        <source>With --kind: the team&apos;s name</source>
        <translation>Mit --kind: der Name des Teams</translation>
    </message>
    <message>
        <source>With --kind season: one player&apos;s name, or with --team their number</source>
        <translation>Mit --kind season: der Name eines Spielers, oder mit --team seine Nummer</translation>
    </message>
    <message>
        <source>With --kind opposition: keep its clips as a playlist across matches with this name</source>
        <translation>Mit --kind opposition: die Clips als spielübergreifende Playlist dieses Namens behalten</translation>
    </message>
    <message>
        <source>%1 does not go with --kind %2</source>
        <translation>%1 passt nicht zu --kind %2</translation>
    </message>
    <message>
        <source>--kind opposition needs --team</source>
        <translation>--kind opposition braucht --team</translation>
    </message>
    <message>
        <source>--kind season needs --team or --player</source>
        <translation>--kind season braucht --team oder --player</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>The report is written, but there is a playlist “%1” already. Give the new one another name.</source>
        <translation>Der Bericht ist geschrieben, aber es gibt schon eine Playlist „%1“. Geben Sie der neuen einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 needs --kind opposition or --kind season</source>
        <translation>%1 braucht --kind opposition oder --kind season</translation>
    </message>
    <message>
        <source>Two pages, in place of the full report</source>
        <translation>Zwei Seiten statt des ganzen Berichts</translation>
    </message>
    <message>
        <source>A report on each match (default), on the next opponent, or on a season</source>
        <translation>Ein Bericht je Spiel (Standard), über den nächsten Gegner oder über eine Saison</translation>
    </message>
    <message>
        <source>Write a report on a match, an opponent or a season as PDF</source>
        <translation>Einen Bericht über ein Spiel, einen Gegner oder eine Saison als PDF schreiben</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Zweikämpfe</translation>
    </message>
    <message>
        <source>Goalkeeping</source>
        <translation>Torwartspiel</translation>
    </message>
    <message>
        <source>Phases of play</source>
        <translation>Spielphasen</translation>
    </message>
    <message>
        <source>Breaking lines</source>
        <translation>Linien überspielen</translation>
    </message>
    <message>
        <source>Pressing</source>
        <translation>Pressing</translation>
    </message>
    <message>
        <source>Runs and free players</source>
        <translation>Läufe und freie Spieler</translation>
    </message>
    <message>
        <source>Set pieces</source>
        <translation>Standards</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Belastung</translation>
    </message>
    <message>
        <source>%1 and %2 drew %3.</source>
        <translation>%1 und %2 trennten sich %3.</translation>
    </message>
    <message>
        <source>%1 won %3 against %2.</source>
        <translation>%1 gewann %3 gegen %2.</translation>
    </message>
    <message>
        <source>%1 and %2 scored as often as each other, %3.</source>
        <translation>Zwischen %1 und %2 stand es %3.</translation>
    </message>
    <message>
        <source>%1 outscored %2 by %3.</source>
        <translation>%1 lag gegen %2 mit %3 vorn.</translation>
    </message>
    <message>
        <source>%1 came from behind to draw %3, and beat %2 on penalties.</source>
        <translation>%1 glich nach Rückstand zum %3 aus und schlug %2 im Elfmeterschießen.</translation>
    </message>
    <message>
        <source>%1 drew %3 with %2, and won on penalties.</source>
        <translation>%1 spielte %3 gegen %2 und gewann im Elfmeterschießen.</translation>
    </message>
    <message>
        <source>%1 came from behind to draw %3 with %2.</source>
        <translation>%1 holte nach Rückstand ein %3 gegen %2.</translation>
    </message>
    <message>
        <source>%1 came from behind to win %3 against %2.</source>
        <translation>%1 gewann nach Rückstand %3 gegen %2.</translation>
    </message>
    <message>
        <source>%1 had a player sent off in minute %2.</source>
        <translation>%1 kassierte in der %2. Minute einen Platzverweis.</translation>
    </message>
    <message>
        <source>%1 had %2 sent off in minute %3.</source>
        <translation>Bei %1 sah %2 in der %3. Minute Rot.</translation>
    </message>
    <message>
        <source>%1 had more shots, %2 to %3.</source>
        <translation>%1 hatte mehr Schüsse, %2 zu %3.</translation>
    </message>
    <message>
        <source>The chances were even, at %1 xG each.</source>
        <translation>Die Chancen waren gleich verteilt, mit je %1 xG.</translation>
    </message>
    <message>
        <source>The chances were about even, with %1 xG for %2 and %3 for %4.</source>
        <translation>Die Chancen waren etwa gleich verteilt, mit %1 xG für %2 und %3 für %4.</translation>
    </message>
    <message>
        <source>From the same number of shots, %1 had the better chances: %2 xG to %3.</source>
        <translation>Bei gleich vielen Schüssen hatte %1 die besseren Chancen: %2 xG zu %3.</translation>
    </message>
    <message>
        <source>%1 had the better chances: %2 xG to %3, from %4 shots to %5.</source>
        <translation>%1 hatte die besseren Chancen: %2 xG zu %3, aus %4 zu %5 Schüssen.</translation>
    </message>
    <message>
        <source>%1 had fewer shots, %4 to %5, but the better chances: %2 xG to %3.</source>
        <translation>%1 hatte weniger Schüsse, %4 zu %5, aber die besseren Chancen: %2 xG zu %3.</translation>
    </message>
    <message>
        <source>The teams shared the ball, but %1 had %2 of the territory.</source>
        <translation>Der Ballbesitz war ausgeglichen, doch %1 hatte %2 der Feldanteile.</translation>
    </message>
    <message>
        <source>%1 had %2 of the ball.</source>
        <translation>%1 hatte %2 Ballbesitz.</translation>
    </message>
    <message>
        <source>%1 had %2 of the ball, but %3 had %4 of the territory.</source>
        <translation>%1 hatte %2 Ballbesitz, doch %3 hatte %4 der Feldanteile.</translation>
    </message>
    <message>
        <source>%1 broke more lines, %2 to %3.</source>
        <translation>%1 überspielte mehr Linien, %2 zu %3.</translation>
    </message>
    <message>
        <source>%1 found a player between the lines more often, %2 times to %3.</source>
        <translation>%1 fand öfter einen Spieler zwischen den Linien, %2 zu %3.</translation>
    </message>
    <message>
        <source>Without the ball, %1 held their last line %2 higher than %3.</source>
        <translation>Ohne Ball stand die letzte Linie von %1 um %2 höher als die von %3.</translation>
    </message>
    <message>
        <source>%1 pressed high for %2 of their time without the ball, and their opponents for %3.</source>
        <translation>%1 presste %2 der Zeit ohne Ball hoch, der Gegner %3.</translation>
    </message>
    <message>
        <source>%1 forced more turnovers, %2 to %3.</source>
        <translation>%1 erzwang mehr Ballverluste, %2 zu %3.</translation>
    </message>
    <message>
        <source>%1 won the ball back sooner: after %2 on average, where %3 took %4.</source>
        <translation>%1 holte den Ball schneller zurück: im Mittel nach %2, während %3 dafür %4 brauchte.</translation>
    </message>
    <message>
        <source>Without the ball, %1 changed to %2 in minute %3.</source>
        <translation>Gegen den Ball stellte %1 in der %3. Minute auf %2 um.</translation>
    </message>
    <message>
        <source>%1 had a shot from %2 of their %3 counter-attacks.</source>
        <translation>%1 kam in %2 von %3 Kontern zum Schuss.</translation>
    </message>
    <message>
        <source>%1 made %2 runs in behind, and the ball never came.</source>
        <translation>%1 startete %2 Tiefenläufe, und der Ball kam nie.</translation>
    </message>
    <message>
        <source>%1 made %2 runs in behind, and the ball came for %3 of them.</source>
        <translation>%1 startete %2 Tiefenläufe, und bei %3 davon kam der Ball.</translation>
    </message>
    <message>
        <source>%1 went into the final third mostly on the left, %2 times of %3.</source>
        <translation>%1 kam meist über links ins letzte Drittel, %2 von %3 Mal.</translation>
    </message>
    <message>
        <source>%1 went into the final third mostly on the right, %2 times of %3.</source>
        <translation>%1 kam meist über rechts ins letzte Drittel, %2 von %3 Mal.</translation>
    </message>
    <message>
        <source>%1 scored from a corner.</source>
        <translation>%1 traf nach einer Ecke.</translation>
    </message>
    <message>
        <source>%1 scored from a wide free kick.</source>
        <translation>%1 traf nach einem seitlichen Freistoß.</translation>
    </message>
    <message>
        <source>%1 scored %2 goals from corners and wide free kicks.</source>
        <translation>%1 erzielte %2 Tore nach Ecken und seitlichen Freistößen.</translation>
    </message>
    <message>
        <source>%1 had %2 shots from corners and wide free kicks.</source>
        <translation>%1 hatte %2 Schüsse nach Ecken und seitlichen Freistößen.</translation>
    </message>
    <message>
        <source>%1 of %2 was free in a better place %3 times when the pass went elsewhere.</source>
        <translation>%1 (%2) stand %3-mal in besserer Position frei und wurde nicht angespielt.</translation>
    </message>
    <message>
        <source>Nobody played more progressive passes than %1 of %2, with %3.</source>
        <translation>Die meisten progressiven Pässe spielte %1 (%2): %3.</translation>
    </message>
    <message>
        <source>The best chance that did not go in fell to %1 of %2 in minute %3, at %4 xG.</source>
        <translation>Die größte Chance vergab %1 (%2) in der %3. Minute: %4 xG.</translation>
    </message>
    <message>
        <source>“%1” was coded %2 times: %3 for %4 and %5 for %6.</source>
        <translation>„%1“ wurde %2-mal codiert: %3 für %4 und %5 für %6.</translation>
    </message>
    <message>
        <source>“%1” was coded %2 times (%3).</source>
        <translation>„%1“ wurde %2-mal codiert (%3).</translation>
    </message>
    <message>
        <source>“%1” was coded %2 times.</source>
        <translation>„%1“ wurde %2-mal codiert.</translation>
    </message>
    <message>
        <source>under %1 km/h</source>
        <translation>unter %1 km/h</translation>
    </message>
    <message>
        <source>over %1 km/h</source>
        <translation>über %1 km/h</translation>
    </message>
    <message>
        <source>%1–%2 km/h</source>
        <translation>%1–%2 km/h</translation>
    </message>
    <message>
        <source>Speed bands are four rising speeds between 1 and 40 km/h, such as %1, not &quot;%2&quot;.</source>
        <translation>Tempozonen sind vier steigende Geschwindigkeiten zwischen 1 und 40 km/h, etwa %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Trained on %L1 passes, carries and shots from %L2 matches.</source>
        <translation>Trainiert auf %L1 Pässen, Läufen mit Ball und Schüssen aus %L2 Spielen.</translation>
    </message>
    <message>
        <source>xT model: %1</source>
        <translation>xT-Modell: %1</translation>
    </message>
    <message>
        <source>Training needs at least %1 shots and %2 goals from open play, in matches whose passes are all recorded and that hold no unreviewed detections. Found: %3 shots and %4 goals.</source>
        <translation>Das Training braucht mindestens %1 Schüsse und %2 Tore aus dem Spiel, in Spielen, deren Pässe alle erfasst sind und die keine ungeprüften Erkennungen enthalten. Gefunden: %3 Schüsse und %4 Tore.</translation>
    </message>
    <message>
        <source>%1: log loss %2, AUC %3.</source>
        <translation>%1: Log-Loss %2, AUC %3.</translation>
    </message>
    <message>
        <source>Tested on whether each of %L1 actions in %L2 held-out matches led to a goal.</source>
        <translation>Getestet an %L1 Aktionen aus %L2 zurückgehaltenen Spielen: Führten sie zu einem Tor?</translation>
    </message>
    <message>
        <source>The model in use</source>
        <translation>Aktives Modell</translation>
    </message>
    <message>
        <source>None of these matches is among those that are held out. Add more.</source>
        <translation>Keines dieser Spiele gehört zu den zurückgehaltenen. Fügen Sie weitere hinzu.</translation>
    </message>
    <message>
        <source>The xG is the provider&apos;s own, as the data does not place the other players.</source>
        <translation>Die xG stammen vom Anbieter, da die Positionen der übrigen Spieler fehlen.</translation>
    </message>
    <message>
        <source>Shots with the provider&apos;s own xG, as the data does not place the other players: %L1.</source>
        <translation>Schüsse mit den xG des Anbieters, da die Positionen der übrigen Spieler fehlen: %L1.</translation>
    </message>
    <message>
        <source>There is no shot to score: each needs a place and an outcome, and neither penalties nor unreviewed detections count.</source>
        <translation>Es gibt keinen Schuss zu bewerten: Jeder braucht Ort und Ausgang, und weder Elfmeter noch ungeprüfte Erkennungen zählen.</translation>
    </message>
    <message>
        <source>Last pass</source>
        <translation>Letzter Pass</translation>
    </message>
    <message>
        <source>through ball</source>
        <translation>Steilpass</translation>
    </message>
    <message>
        <source>plain pass</source>
        <translation>einfacher Pass</translation>
    </message>
    <message>
        <source>high pass</source>
        <translation>hoher Pass</translation>
    </message>
    <message>
        <source>cross</source>
        <comment>pass</comment>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>free kick</source>
        <translation>Freistoß</translation>
    </message>
    <message>
        <source>it was close to goal</source>
        <translation>die Distanz war kurz</translation>
    </message>
    <message>
        <source>it was far from goal</source>
        <translation>die Distanz war groß</translation>
    </message>
    <message>
        <source>the angle was good</source>
        <translation>der Winkel war gut</translation>
    </message>
    <message>
        <source>the angle was narrow</source>
        <translation>der Winkel war spitz</translation>
    </message>
    <message>
        <source>the goalkeeper was exposed</source>
        <translation>der Torwart stand ungünstig</translation>
    </message>
    <message>
        <source>the goalkeeper was well placed</source>
        <translation>der Torwart stand gut</translation>
    </message>
    <message>
        <source>few players were in the way</source>
        <translation>wenige Spieler standen im Weg</translation>
    </message>
    <message>
        <source>players were in the way</source>
        <translation>Spieler standen im Weg</translation>
    </message>
    <message>
        <source>much of the goal was open</source>
        <translation>viel vom Tor war offen</translation>
    </message>
    <message>
        <source>little of the goal was open</source>
        <translation>wenig vom Tor war offen</translation>
    </message>
    <message>
        <source>there was space</source>
        <translation>der Schütze hatte Platz</translation>
    </message>
    <message>
        <source>a defender was close</source>
        <translation>ein Verteidiger war nah dran</translation>
    </message>
    <message>
        <source>it was a header</source>
        <translation>es war ein Kopfball</translation>
    </message>
    <message>
        <source>it was well set up</source>
        <translation>die Vorarbeit war gut</translation>
    </message>
    <message>
        <source>the defence had time to get set</source>
        <translation>die Abwehr hatte Zeit, sich zu ordnen</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: %2, but %3.</source>
        <translation>%1: %2, aber %3.</translation>
    </message>
    <message>
        <source>Fewer than 1 in 100 shots like this go in</source>
        <translation>Weniger als 1 von 100 solcher Schüsse geht ins Tor</translation>
    </message>
    <message>
        <source>About 1 in %L1 shots like this goes in</source>
        <translation>Etwa 1 von %L1 solcher Schüsse geht ins Tor</translation>
    </message>
    <message>
        <source>About %L1 in 10 shots like this go in</source>
        <translation>Etwa %L1 von 10 solcher Schüsse gehen ins Tor</translation>
    </message>
    <message>
        <source>Training needs at least %1 shots with a place and an outcome, with %2 goals and %2 misses among them, penalties and unreviewed detections aside. Found: %3 shots and %4 goals.</source>
        <translation>Das Training braucht mindestens %1 Schüsse mit Ort und Ausgang, darunter %2 Tore und %2 Fehlschüsse, ohne Elfmeter und ungeprüfte Erkennungen. Gefunden: %3 Schüsse und %4 Tore.</translation>
    </message>
    <message>
        <source>%1. The built-in threat model is used instead.</source>
        <translation>%1. Stattdessen wird das eingebaute xT-Modell verwendet.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Kollege</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Gap in s</source>
        <translation>Abstand s</translation>
    </message>
    <message>
        <source>New: %L1. Changed: %L2. In conflict: %L3. The same: %L4.</source>
        <translation>Neu: %L1. Geändert: %L2. Im Konflikt: %L3. Gleich: %L4.</translation>
    </message>
    <message>
        <source>Also: %1.</source>
        <translation>Außerdem: %1.</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Bis %1</translation>
    </message>
    <message numerus="yes">
        <source>%n code(s)</source>
        <translation>
            <numerusform>%n Code</numerusform>
            <numerusform>%n Codes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n Name</numerusform>
            <numerusform>%n Namen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n Clip</numerusform>
            <numerusform>%n Clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved filter(s)</source>
        <translation>
            <numerusform>%n gespeicherter Filter</numerusform>
            <numerusform>%n gespeicherte Filter</numerusform>
        </translation>
    </message>
    <message>
        <source>notes for the report</source>
        <translation>Notizen für den Bericht</translation>
    </message>
    <message>
        <source>fully labelled stretches</source>
        <translation>vollständig gelabelte Abschnitte</translation>
    </message>
    <message>
        <source>it is of another match, %1</source>
        <translation>es gehört zu einem anderen Spiel, %1</translation>
    </message>
    <message>
        <source>A squad is at most %L1 characters long.</source>
        <translation>Ein Kader ist höchstens %L1 Zeichen lang.</translation>
    </message>
    <message>
        <source>Copy the squad from a spreadsheet first: a row for each player, with the shirt number and the name.</source>
        <translation>Kopieren Sie zuerst den Kader aus einer Tabelle: eine Zeile je Spieler, mit Rückennummer und Name.</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; needs a shirt number of its own.</source>
        <translation>Die Zeile „%1“ braucht eine eigene Rückennummer.</translation>
    </message>
    <message>
        <source>No verdict: the model in use was trained on these matches, so its scores flatter it.</source>
        <translation>Kein Urteil: Das aktive Modell wurde auf diesen Spielen trainiert, seine Werte sind daher geschönt.</translation>
    </message>
    <message>
        <source>No verdict: too few matches were held out.</source>
        <translation>Kein Urteil: Zu wenige Spiele wurden zurückgehalten.</translation>
    </message>
    <message>
        <source>Better than the model in use.</source>
        <translation>Besser als das aktive Modell.</translation>
    </message>
    <message>
        <source>Worse than the model in use: keep that one.</source>
        <translation>Schlechter als das aktive Modell: Bleiben Sie bei diesem.</translation>
    </message>
    <message>
        <source>These matches cannot tell it from the model in use.</source>
        <translation>Auf diesen Spielen zeigt sich kein Unterschied zum aktiven Modell.</translation>
    </message>
    <message>
        <source>Log loss less that model&apos;s: %1, with a 95% interval from %2 to %3.</source>
        <translation>Differenz im Log-Loss: %1, mit einem 95-%-Intervall von %2 bis %3.</translation>
    </message>
    <message>
        <source>Matches left out of this because the model in use was trained on them: %L1.</source>
        <translation>Hier ausgelassene Spiele, weil das verwendete Modell auf ihnen trainiert wurde: %L1.</translation>
    </message>
    <message>
        <source>The match of this clip was not found</source>
        <translation>Das Spiel dieses Clips wurde nicht gefunden</translation>
    </message>
    <message>
        <source>The match “%1” was not found</source>
        <translation>Das Spiel „%1“ wurde nicht gefunden</translation>
    </message>
    <message>
        <source>The playlist has been deleted in another window.</source>
        <translation>Die Playlist wurde in einem anderen Fenster gelöscht.</translation>
    </message>
    <message>
        <source>it was saved by a newer Rondo; update Rondo to use it</source>
        <translation>es wurde von einem neueren Rondo gespeichert; aktualisieren Sie Rondo, um es zu verwenden</translation>
    </message>
    <message>
        <source>another program is writing it</source>
        <translation>ein anderes Programm schreibt es gerade</translation>
    </message>
    <message>
        <source>its folder cannot be written to</source>
        <translation>in seinen Ordner kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>this now holds another match</source>
        <translation>dies enthält jetzt ein anderes Spiel</translation>
    </message>
    <message>
        <source>That match is not in your library.</source>
        <translation>Dieses Spiel ist nicht in Ihrer Bibliothek.</translation>
    </message>
    <message>
        <source>Opponents of %1</source>
        <translation>Gegner von %1</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Zu Hause</translation>
    </message>
    <message>
        <source>Away from home</source>
        <translation>Auswärts</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Seit %1</translation>
    </message>
    <message>
        <source>Picked matches: %L1</source>
        <translation>Gewählte Spiele: %L1</translation>
    </message>
    <message>
        <source>Last %L1</source>
        <translation>Letzte %L1</translation>
    </message>
    <message>
        <source>Home teams</source>
        <translation>Heimteams</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Away teams</source>
        <translation>Gastteams</translation>
    </message>
    <message>
        <source>No match fits this choice.</source>
        <translation>Kein Spiel passt zu dieser Auswahl.</translation>
    </message>
    <message>
        <source>A report over many matches is about one team, or one player. Choose one.</source>
        <translation>Ein Bericht über viele Spiele handelt von einem Team oder einem Spieler. Wählen Sie eines.</translation>
    </message>
    <message>
        <source>%1 took no part in these matches.</source>
        <translation>%1 nahm an diesen Spielen nicht teil.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 gets the best chances: %2 of their xG. Shots: %3. Goals: %4.</source>
        <translation>%1 bekommt die besten Chancen: %2 ihrer xG. Schüsse: %3. Tore: %4.</translation>
    </message>
    <message>
        <source>%1 does most to move the ball into danger: %2 of their expected threat.</source>
        <translation>%1 bringt den Ball am meisten in Gefahrenzonen: %2 ihrer Torgefahr.</translation>
    </message>
    <message>
        <source>%1 of their threat starts on their left.</source>
        <translation>%1 ihrer Torgefahr beginnt auf ihrer linken Seite.</translation>
    </message>
    <message>
        <source>%1 of their threat starts in the centre.</source>
        <translation>%1 ihrer Torgefahr beginnt im Zentrum.</translation>
    </message>
    <message>
        <source>%1 of their threat starts on their right.</source>
        <translation>%1 ihrer Torgefahr beginnt auf ihrer rechten Seite.</translation>
    </message>
    <message>
        <source>Opponents made %1 of their threat against this team&apos;s right side.</source>
        <translation>Die Gegner erzeugten %1 ihrer Torgefahr gegen die rechte Seite dieses Teams.</translation>
    </message>
    <message>
        <source>Opponents made %1 of their threat through the centre.</source>
        <translation>Die Gegner erzeugten %1 ihrer Torgefahr durchs Zentrum.</translation>
    </message>
    <message>
        <source>Opponents made %1 of their threat against this team&apos;s left side.</source>
        <translation>Die Gegner erzeugten %1 ihrer Torgefahr gegen die linke Seite dieses Teams.</translation>
    </message>
    <message>
        <source>%1 of the xG against them came from corners and free kicks.</source>
        <translation>%1 der xG gegen sie kamen nach Ecken und Freistößen.</translation>
    </message>
    <message>
        <source>Corners and free kicks bring %1 of their xG.</source>
        <translation>Ecken und Freistöße bringen %1 ihrer xG.</translation>
    </message>
    <message>
        <source>They played %L1 of %L2 goal kicks short.</source>
        <translation>Sie spielten %L1 von %L2 Abstößen kurz.</translation>
    </message>
    <message>
        <source>They played %L1 of %L2 goal kicks long.</source>
        <translation>Sie spielten %L1 von %L2 Abstößen lang.</translation>
    </message>
    <message>
        <source>it holds no events to merge</source>
        <translation>es enthält keine Events zum Zusammenführen</translation>
    </message>
    <message>
        <source>The club&apos;s own</source>
        <translation>Vereinseigen</translation>
    </message>
    <message>
        <source>From minute %L1</source>
        <translation>Ab Minute %L1</translation>
    </message>
    <message>
        <source>Up to minute %L1</source>
        <translation>Bis Minute %L1</translation>
    </message>
    <message>
        <source>Threat from %L1</source>
        <translation>Torgefahr ab %L1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Centre spot</source>
        <translation>Anstoßpunkt</translation>
    </message>
    <message>
        <source>Centre circle at the halfway line</source>
        <translation>Mittelkreis an der Mittellinie</translation>
    </message>
    <message>
        <source>Centre circle, nearest to the goal</source>
        <translation>Mittelkreis, dem Tor am nächsten</translation>
    </message>
    <message>
        <source>Halfway line at the touchline</source>
        <translation>Mittellinie an der Seitenlinie</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Penalty area at the goal line</source>
        <translation>Strafraum an der Torlinie</translation>
    </message>
    <message>
        <source>Corner of the penalty area</source>
        <translation>Strafraumeck</translation>
    </message>
    <message>
        <source>Arc at the penalty area</source>
        <translation>Teilkreis am Strafraum</translation>
    </message>
    <message>
        <source>Penalty spot</source>
        <translation>Elfmeterpunkt</translation>
    </message>
    <message>
        <source>Goal area at the goal line</source>
        <translation>Torraum an der Torlinie</translation>
    </message>
    <message>
        <source>Corner of the goal area</source>
        <translation>Torraumeck</translation>
    </message>
    <message>
        <source>Foot of the post</source>
        <translation>Fuß des Pfostens</translation>
    </message>
    <message>
        <source>The marks lie on one line, or all but one of them do. Add marks away from that line.</source>
        <translation>Die Marken liegen auf einer Linie, oder alle bis auf eine. Setzen Sie Marken abseits dieser Linie.</translation>
    </message>
    <message>
        <source>It takes at least four marks to place the pitch.</source>
        <translation>Es braucht mindestens vier Marken, um das Spielfeld einzupassen.</translation>
    </message>
    <message>
        <source>There are more marks than the limit of %1.</source>
        <translation>Es gibt mehr Marken als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The marks contradict each other, and too few agree to tell which are wrong. Check that each is the right landmark, or add more.</source>
        <translation>Die Marken widersprechen sich, und zu wenige stimmen überein, um die falschen zu erkennen. Prüfen Sie, ob jede der richtige Punkt ist, oder setzen Sie weitere.</translation>
    </message>
    <message>
        <source>The video of “%1” is not available</source>
        <translation>Das Video von „%1“ ist nicht verfügbar</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>Alle Clips</translation>
    </message>
    <message>
        <source>%1, so its clips are left out.</source>
        <translation>%1, daher werden seine Clips ausgelassen.</translation>
    </message>
    <message>
        <source>%1, so the pitch is shown (%2).</source>
        <translation>%1, daher wird das Spielfeld gezeigt (%2).</translation>
    </message>
    <message>
        <source>%1, so clips are left out (%2).</source>
        <translation>%1, daher werden Clips ausgelassen (%2).</translation>
    </message>
    <message>
        <source>a pack needs a new or empty folder</source>
        <translation>ein Paket braucht einen neuen oder leeren Ordner</translation>
    </message>
    <message>
        <source>this is not the video that was attached</source>
        <translation>dies ist nicht das Video, das angehängt wurde</translation>
    </message>
    <message>
        <source>not an MP4, MOV, MKV, TS, AVI, MPEG, MXF or WMV video</source>
        <translation>kein MP4-, MOV-, MKV-, TS-, AVI-, MPEG-, MXF- oder WMV-Video</translation>
    </message>
    <message>
        <source>the file has been replaced</source>
        <translation>die Datei wurde ersetzt</translation>
    </message>
    <message>
        <source>%1 of %2; the rest have no place</source>
        <translation>%1 von %2; die übrigen ohne Position</translation>
    </message>
    <message>
        <source>%1 xT</source>
        <translation>%1 xT</translation>
    </message>
    <message>
        <source>Where they start</source>
        <translation>Wo sie beginnen</translation>
    </message>
    <message>
        <source>Shots taken and conceded</source>
        <translation>Eigene und zugelassene Schüsse</translation>
    </message>
    <message>
        <source>The eleven who passed most</source>
        <translation>Die elf mit den meisten Pässen</translation>
    </message>
    <message>
        <source>The passes and carries that added the most threat</source>
        <translation>Die Pässe und Läufe mit der meisten Torgefahr</translation>
    </message>
    <message>
        <source>All that added a threat of 0.01 or more</source>
        <translation>Alle mit einer Torgefahr von 0,01 oder mehr</translation>
    </message>
    <message>
        <source>Where they came down; grey where the ball was lost</source>
        <translation>Wo sie landeten; grau bei Ballverlust</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Free kicks in the other team&apos;s half</source>
        <translation>Freistöße in der gegnerischen Hälfte</translation>
    </message>
    <message>
        <source>Shots from corners and free kicks</source>
        <translation>Schüsse nach Ecken und Freistößen</translation>
    </message>
    <message>
        <source>Grey unless it was a goal</source>
        <translation>Grau, außer bei einem Tor</translation>
    </message>
    <message>
        <source>%1 long, %2 wide</source>
        <translation>%1 lang, %2 breit</translation>
    </message>
    <message>
        <source>Too little seen</source>
        <translation>Zu wenig gesehen</translation>
    </message>
    <message>
        <source>Gaps of %1 and %2</source>
        <translation>Abstände von %1 und %2</translation>
    </message>
    <message>
        <source>By phase</source>
        <translation>Nach Spielphase</translation>
    </message>
    <message>
        <source>The height of the last line, and the gaps behind and before midfield</source>
        <translation>Die Höhe der letzten Linie und die Abstände hinter und vor dem Mittelfeld</translation>
    </message>
    <message>
        <source>%1: %2, for %3 of the time</source>
        <translation>%1: %2, für %3 der Zeit</translation>
    </message>
    <message>
        <source>Who had the ball</source>
        <translation>Wer den Ball hatte</translation>
    </message>
    <message>
        <source>Of the time in play</source>
        <translation>Von der Nettospielzeit</translation>
    </message>
    <message>
        <source>Phases with the ball</source>
        <translation>Spielphasen mit Ball</translation>
    </message>
    <message>
        <source>Of the team&apos;s time in control</source>
        <translation>Von der Zeit mit eigener Ballkontrolle</translation>
    </message>
    <message>
        <source>Phases without the ball</source>
        <translation>Spielphasen ohne Ball</translation>
    </message>
    <message>
        <source>Of the opponents&apos; time in control</source>
        <translation>Von der Zeit mit gegnerischer Ballkontrolle</translation>
    </message>
    <message>
        <source>Height and compactness</source>
        <translation>Höhe und Kompaktheit</translation>
    </message>
    <message>
        <source>Height and compactness with the ball</source>
        <translation>Höhe und Kompaktheit mit Ball</translation>
    </message>
    <message>
        <source>Height and compactness without the ball</source>
        <translation>Höhe und Kompaktheit ohne Ball</translation>
    </message>
    <message>
        <source>Through the match, with the ball</source>
        <translation>Im Spielverlauf, mit Ball</translation>
    </message>
    <message>
        <source>Through the match, without the ball</source>
        <translation>Im Spielverlauf, ohne Ball</translation>
    </message>
    <message>
        <source>From the last line to the first, in metres from their own goal</source>
        <translation>Von der letzten zur ersten Linie, in Metern vom eigenen Tor</translation>
    </message>
    <message>
        <source>%1: last line at %2; %3</source>
        <translation>%1: letzte Linie bei %2; %3</translation>
    </message>
    <message>
        <source>Formation with the ball</source>
        <translation>Formation mit Ball</translation>
    </message>
    <message>
        <source>Formation without the ball</source>
        <translation>Formation ohne Ball</translation>
    </message>
    <message>
        <source>Each place, with the player who filled it most</source>
        <translation>Jede Position mit dem Spieler, der sie am längsten besetzte</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>%1: %2 on the ball in the opponents&apos; half</source>
        <translation>%1: %2 am Ball in der gegnerischen Hälfte</translation>
    </message>
    <message>
        <source>%1: %2 on the ball elsewhere</source>
        <translation>%1: %2 am Ball anderswo</translation>
    </message>
    <message>
        <source>%1 xT from here</source>
        <translation>%1 xT von hier</translation>
    </message>
    <message>
        <source>The flow of the match</source>
        <translation>Der Spielverlauf</translation>
    </message>
    <message>
        <source>The threat that passes and carries added; dots are goals</source>
        <translation>Die Torgefahr durch Pässe und Läufe mit Ball; Punkte sind Tore</translation>
    </message>
    <message>
        <source>%1: %2 xT</source>
        <translation>%1: %2 xT</translation>
    </message>
    <message>
        <source>Where the threat came from</source>
        <translation>Woher die Torgefahr kam</translation>
    </message>
    <message>
        <source>By where each pass or carry that added some began</source>
        <translation>Nach dem Startpunkt der Pässe und Läufe mit Ball</translation>
    </message>
    <message>
        <source>Who added threat</source>
        <translation>Wer Torgefahr erzeugte</translation>
    </message>
    <message>
        <source>Dashed where lost; a dot where the end is not known</source>
        <translation>Gestrichelt, wo verloren; ein Punkt, wo das Ende unbekannt ist</translation>
    </message>
    <message>
        <source>With and without the ball</source>
        <translation>Mit und ohne Ball</translation>
    </message>
    <message>
        <source>By a pass or a carry</source>
        <translation>Per Pass oder Lauf mit Ball</translation>
    </message>
    <message>
        <source>Dashed where only the forwards were passed</source>
        <translation>Gestrichelt, wo nur der Angriff überspielt wurde</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Hindurch</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Außen herum</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>The forwards</source>
        <translation>Der Angriff</translation>
    </message>
    <message>
        <source>Midfield</source>
        <translation>Mittelfeld</translation>
    </message>
    <message>
        <source>The defence</source>
        <translation>Die Abwehr</translation>
    </message>
    <message>
        <source>Who broke lines</source>
        <translation>Wer Linien überspielte</translation>
    </message>
    <message>
        <source>Who received beyond them</source>
        <translation>Wer dahinter angespielt wurde</translation>
    </message>
    <message>
        <source>From the passer to a free teammate much nearer the goal</source>
        <translation>Vom Passgeber zu einem freien Mitspieler viel näher am Tor</translation>
    </message>
    <message>
        <source>Who was overlooked</source>
        <translation>Wer übersehen wurde</translation>
    </message>
    <message>
        <source>Who passed elsewhere</source>
        <translation>Wer die Option ausließ</translation>
    </message>
    <message>
        <source>Dashed where the ball did not come</source>
        <translation>Gestrichelt, wo der Ball nicht kam</translation>
    </message>
    <message>
        <source>Who ran</source>
        <translation>Wer lief</translation>
    </message>
    <message>
        <source>In the team&apos;s colour where they won the ball</source>
        <translation>In der Teamfarbe, wo der Ball gewonnen wurde</translation>
    </message>
    <message>
        <source>Who pressed</source>
        <translation>Wer presste</translation>
    </message>
    <message>
        <source>When the ball changed sides</source>
        <translation>Nach Ballgewinn und Ballverlust</translation>
    </message>
    <message>
        <source>From start to end; dashed where there was no shot</source>
        <translation>Vom Anfang bis zum Ende; gestrichelt, wo kein Schuss fiel</translation>
    </message>
    <message>
        <source>Where the ball came back</source>
        <translation>Wo der Ball zurückerobert wurde</translation>
    </message>
    <message>
        <source>In the team&apos;s colour within 5 s of losing it</source>
        <translation>In der Teamfarbe binnen 5 s nach dem Verlust</translation>
    </message>
    <message>
        <source>Who won it straight back</source>
        <translation>Wer ihn sofort zurückholte</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>first contact</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>An opponent</source>
        <translation>Ein Gegner</translation>
    </message>
    <message>
        <source>Corners and wide free kicks</source>
        <translation>Ecken und seitliche Freistöße</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>Hereingaben</translation>
    </message>
    <message>
        <source>Dashed where no shot came of it</source>
        <translation>Gestrichelt, wo kein Schuss folgte</translation>
    </message>
    <message>
        <source>Taken by</source>
        <translation>Ausgeführt von</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Hereingabe</translation>
    </message>
    <message>
        <source>First contact</source>
        <translation>Erster Kontakt</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Im Strafraum</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <comment>attackers against defenders</comment>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>One by one</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>The teams&apos; running</source>
        <translation>Die Laufleistung der Teams</translation>
    </message>
    <message>
        <source>What phase were we in?</source>
        <translation>In welcher Spielphase waren wir?</translation>
    </message>
    <message>
        <source>How high and how compact were we?</source>
        <translation>Wie hoch und wie kompakt standen wir?</translation>
    </message>
    <message>
        <source>What shape did we have?</source>
        <translation>Welche Formation hatten wir?</translation>
    </message>
    <message>
        <source>Who passed to whom, and where?</source>
        <translation>Wer passte zu wem, und wo?</translation>
    </message>
    <message>
        <source>Where was the match played?</source>
        <translation>Wo spielte sich das Geschehen ab?</translation>
    </message>
    <message>
        <source>When, where and by whom did we threaten?</source>
        <translation>Wann, wo und durch wen wurden wir gefährlich?</translation>
    </message>
    <message>
        <source>Who broke lines?</source>
        <translation>Wer überspielte Linien?</translation>
    </message>
    <message>
        <source>Who was free?</source>
        <translation>Wer war frei?</translation>
    </message>
    <message>
        <source>Who ran in behind?</source>
        <translation>Wer lief in die Tiefe?</translation>
    </message>
    <message>
        <source>How did we press?</source>
        <translation>Wie haben wir gepresst?</translation>
    </message>
    <message>
        <source>What happened when the ball changed sides?</source>
        <translation>Was geschah nach Ballgewinn und Ballverlust?</translation>
    </message>
    <message>
        <source>How did our set pieces go?</source>
        <translation>Wie liefen unsere Standards?</translation>
    </message>
    <message>
        <source>What was the load?</source>
        <translation>Wie hoch war die Belastung?</translation>
    </message>
    <message>
        <source>This rests on detections that nobody has reviewed</source>
        <translation>Dies beruht auf Erkennungen, die niemand geprüft hat</translation>
    </message>
    <message>
        <source>What stood out</source>
        <translation>Was auffiel</translation>
    </message>
    <message>
        <source>One event</source>
        <translation>Ein Event</translation>
    </message>
    <message>
        <source>%L1 events</source>
        <translation>%L1 Events</translation>
    </message>
    <message>
        <source>Where they happened</source>
        <translation>Wo sie stattfanden</translation>
    </message>
    <message>
        <source>Nothing of this passes the filter.</source>
        <translation>Nichts davon passt zum Filter.</translation>
    </message>
    <message>
        <source>The data of this match has none of this, or shows too little of the play.</source>
        <translation>Die Daten dieses Spiels enthalten nichts davon oder zeigen zu wenig vom Spiel.</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation>Was Sie ansehen möchten</translation>
    </message>
    <message>
        <source>The topic&apos;s plots</source>
        <translation>Die Grafiken des Themas</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Which figure the chart follows</source>
        <translation>Welche Kennzahl das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Match by match</source>
        <translation>Spiel für Spiel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>v %1</source>
        <comment>at home against</comment>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>away to</comment>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Watch these events</source>
        <translation>Diese Events ansehen</translation>
    </message>
    <message>
        <source>The chosen matches</source>
        <translation>Die gewählten Spiele</translation>
    </message>
    <message>
        <source>Click a match to watch its events that pass the filter</source>
        <translation>Klicken Sie auf ein Spiel, um seine gefilterten Events anzusehen</translation>
    </message>
    <message>
        <source>No events to watch</source>
        <translation>Keine Events</translation>
    </message>
    <message>
        <source>Watch this event</source>
        <translation>Dieses Event ansehen</translation>
    </message>
    <message>
        <source>Watch these %L1 events</source>
        <translation>Diese %L1 Events ansehen</translation>
    </message>
    <message>
        <source>%L1 events: filter them to watch</source>
        <translation>%L1 Events. Filtern Sie, um sie anzusehen.</translation>
    </message>
    <message>
        <source>Play all events that pass the filter, from match to match</source>
        <translation>Alle gefilterten Events abspielen, Spiel für Spiel</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>Spiele: %L1</translation>
    </message>
    <message>
        <source>These are too many events to show at once. Choose a team, or narrow the filter.</source>
        <translation>Das sind zu viele Events auf einmal. Wählen Sie ein Team oder engen Sie den Filter ein.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Grafiken</translation>
    </message>
    <message>
        <source>What the maps show</source>
        <translation>Was die Grafiken zeigen</translation>
    </message>
    <message>
        <source>Maps of these matches</source>
        <translation>Grafiken dieser Spiele</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Only the players of one position</source>
        <translation>Nur die Spieler einer Position</translation>
    </message>
    <message>
        <source>Per 90 minutes</source>
        <translation>Pro 90 Minuten</translation>
    </message>
    <message>
        <source>Divide by the minutes played, where the data tells them</source>
        <translation>Durch die gespielten Minuten teilen, wo die Daten sie nennen</translation>
    </message>
    <message>
        <source>Least minutes</source>
        <translation>Mindestminuten</translation>
    </message>
    <message>
        <source>Leave out those who have played less</source>
        <translation>Auslassen, wer weniger gespielt hat</translation>
    </message>
    <message>
        <source>Players of these matches</source>
        <translation>Spieler dieser Spiele</translation>
    </message>
    <message>
        <source>Any position</source>
        <translation>Jede Position</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Find a player or team</source>
        <translation>Spieler oder Team suchen</translation>
    </message>
    <message>
        <source>Click a name to compare, or a number to watch what lies behind it.</source>
        <translation>Klicken Sie auf einen Namen zum Vergleichen oder auf eine Zahl, um zu sehen, was dahintersteckt.</translation>
    </message>
    <message>
        <source>Left out for too few minutes: %L1.</source>
        <translation>Wegen zu weniger Minuten ausgelassen: %L1.</translation>
    </message>
    <message>
        <source>No moments lie behind this number.</source>
        <translation>Zu dieser Zahl gibt es keine Szenen.</translation>
    </message>
    <message>
        <source>These are the latest %L1 moments.</source>
        <translation>Dies sind die letzten %L1 Szenen.</translation>
    </message>
    <message>
        <source>Finding the moments</source>
        <translation>Szenen werden gesucht</translation>
    </message>
    <message>
        <source>Views of these matches</source>
        <translation>Ansichten dieser Spiele</translation>
    </message>
    <message>
        <source>The league table, and a team&apos;s rank in each figure</source>
        <translation>Die Tabelle und der Rang eines Teams in jedem Wert</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>The figures from match to match</source>
        <translation>Die Werte von Spiel zu Spiel</translation>
    </message>
    <message>
        <source>Shots, passing and set pieces over these matches</source>
        <translation>Schüsse, Passspiel und Standards über diese Spiele</translation>
    </message>
    <message>
        <source>Each player&apos;s figures, and two side by side</source>
        <translation>Die Werte jedes Spielers, und zwei nebeneinander</translation>
    </message>
    <message>
        <source>Types or codes against players or labels</source>
        <translation>Typen oder Codes nach Spielern oder Labels</translation>
    </message>
    <message>
        <source>P</source>
        <comment>played</comment>
        <translation>Sp</translation>
    </message>
    <message>
        <source>W</source>
        <comment>won</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>D</source>
        <comment>drawn</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>L</source>
        <comment>lost</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>GF</source>
        <comment>goals for</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>GA</source>
        <comment>goals against</comment>
        <translation>GT</translation>
    </message>
    <message>
        <source>Pts</source>
        <comment>points</comment>
        <translation>Pkt</translation>
    </message>
    <message>
        <source>xGA</source>
        <comment>xG against</comment>
        <translation>xGA</translation>
    </message>
    <message>
        <source>League table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Ranks in the league</source>
        <translation>Ränge in der Liga</translation>
    </message>
    <message>
        <source>Click a team to choose it, or a number to watch what lies behind it.</source>
        <translation>Klicken Sie auf ein Team, um es zu wählen, oder auf eine Zahl, um zu sehen, was dahintersteckt.</translation>
    </message>
    <message>
        <source>The league: all %L1 matches of these competitions and seasons.</source>
        <translation>Die Liga: alle %L1 Spiele dieser Wettbewerbe und Saisons.</translation>
    </message>
    <message>
        <source>By points, goal difference and goals</source>
        <translation>Nach Punkten, Tordifferenz und Toren</translation>
    </message>
    <message>
        <source>%1, per match</source>
        <translation>%1, je Spiel</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>In the chosen matches</source>
        <translation>In den gewählten Spielen</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>The mean of the league&apos;s teams</source>
        <translation>Der Ligaschnitt</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>1 has the most, whether or not that is good</source>
        <translation>Rang 1 hat den höchsten Wert, ob das gut ist oder nicht</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Map codes</source>
        <translation>Codes zuordnen</translation>
    </message>
    <message numerus="yes">
        <source>Rondo has not seen %n of these codes before. Say which are shots, goals or set pieces, and they count in the score, xG and reports.</source>
        <translation>
            <numerusform>Rondo kennt %n dieser Codes noch nicht. Geben Sie an, welche Schüsse, Tore oder Standards sind, dann zählen sie in Spielstand, xG und Berichten.</numerusform>
            <numerusform>Rondo kennt %n dieser Codes noch nicht. Geben Sie an, welche Schüsse, Tore oder Standards sind, dann zählen sie in Spielstand, xG und Berichten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Map the codes…</source>
        <translation>Codes zuordnen…</translation>
    </message>
    <message>
        <source>Every code and descriptor needs a name.</source>
        <translation>Jeder Code und jedes Merkmal braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be the key of “%2”. Use a letter, a digit or F3 to F9, alone or with Shift.</source>
        <translation>%1 kann nicht die Taste für „%2“ sein. Nehmen Sie einen Buchstaben, eine Ziffer oder F3 bis F9, allein oder mit Umschalt.</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”.</source>
        <translation>%1 ist die Taste für „%2“ und zugleich für „%3“.</translation>
    </message>
    <message>
        <source>Two codes are named “%1”.</source>
        <translation>Zwei Codes heißen „%1“.</translation>
    </message>
    <message>
        <source>Move it to the other end</source>
        <translation>Auf die andere Seite legen</translation>
    </message>
    <message>
        <source>They attack the other way</source>
        <translation>Sie greifen andersherum an</translation>
    </message>
    <message>
        <source>It is the other team&apos;s</source>
        <translation>Er gehört dem anderen Team</translation>
    </message>
    <message>
        <source>This shot by %1 is %2 from the goal that they attack. Is that right?</source>
        <translation>Dieser Schuss von %1 ist %2 vom angegriffenen Tor entfernt. Stimmt das?</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Tracking</translation>
    </message>
    <message>
        <source>Tags: %L1</source>
        <translation>Tags: %L1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%1, a copy that does not count</source>
        <translation>%1, eine Kopie, die nicht zählt</translation>
    </message>
    <message>
        <source>Competition</source>
        <translation>Wettbewerb</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Tags are the events that a person made</source>
        <translation>Tags sind die Events, die ein Mensch angelegt hat</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>The share of the detected events that were accepted or rejected</source>
        <translation>Der Anteil der erkannten Events, die angenommen oder abgelehnt wurden</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>All matches</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Descriptors</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Lasts %1</source>
        <translation>Dauert %1</translation>
    </message>
    <message>
        <source>%1 before kick-off</source>
        <translation>%1 vor dem Anstoß</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n event(s)</source>
        <translation>
            <numerusform>%n Event löschen</numerusform>
            <numerusform>%n Events löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Phases of %1</source>
        <translation>Phasen: %1</translation>
    </message>
    <message>
        <source>Hide row</source>
        <translation>Zeile ausblenden</translation>
    </message>
    <message>
        <source>Show row</source>
        <translation>Zeile einblenden</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Start at the playhead</source>
        <translation>An der Abspielposition beginnen</translation>
    </message>
    <message>
        <source>End at the playhead</source>
        <translation>An der Abspielposition enden</translation>
    </message>
    <message>
        <source>Move to the playhead</source>
        <translation>Zur Abspielposition verschieben</translation>
    </message>
    <message>
        <source>Retime event</source>
        <translation>Event verschieben</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Play the row</source>
        <translation>Die Zeile abspielen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Hide the row</source>
        <translation>Die Zeile ausblenden</translation>
    </message>
    <message>
        <source>Show “%1”</source>
        <translation>„%1“ einblenden</translation>
    </message>
    <message>
        <source>Show all rows</source>
        <translation>Alle Zeilen einblenden</translation>
    </message>
    <message>
        <source>Move row</source>
        <translation>Zeile verschieben</translation>
    </message>
    <message>
        <source>Trim span</source>
        <translation>Phase trimmen</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n ausgeblendet</numerusform>
            <numerusform>%n ausgeblendet</numerusform>
        </translation>
    </message>
    <message>
        <source>The camera is followed through the whole video.</source>
        <translation>Die Kamera wird durch das ganze Video verfolgt.</translation>
    </message>
    <message>
        <source>The camera is followed for %1 of the video&apos;s %2.</source>
        <translation>Die Kamera wird für %1 von %2 des Videos verfolgt.</translation>
    </message>
    <message>
        <source>Follow the rest</source>
        <translation>Den Rest verfolgen</translation>
    </message>
    <message>
        <source>Follow the camera</source>
        <translation>Der Kamera folgen</translation>
    </message>
    <message>
        <source>Following the camera</source>
        <translation>Kamera wird verfolgt</translation>
    </message>
    <message>
        <source>Comparing the camera&apos;s other files</source>
        <translation>Andere Dateien der Kamera werden verglichen</translation>
    </message>
    <message>
        <source>Place the pitch in the other files</source>
        <translation>Spielfeld in den anderen Dateien einpassen</translation>
    </message>
    <message>
        <source>Turn the video</source>
        <translation>Video drehen</translation>
    </message>
    <message>
        <source>Turn the videos</source>
        <translation>Videos drehen</translation>
    </message>
    <message>
        <source>This camera has other files.</source>
        <translation>Diese Kamera hat weitere Dateien.</translation>
    </message>
    <message>
        <source>Turn them the same way</source>
        <translation>Ebenso drehen</translation>
    </message>
    <message>
        <source>Calibrate the camera first, so that Rondo knows where the pitch lies in this picture.</source>
        <translation>Passen Sie zuerst das Spielfeld ein, damit Rondo weiß, wo es in diesem Bild liegt.</translation>
    </message>
    <message>
        <source>Players at the shot</source>
        <translation>Spieler beim Schuss</translation>
    </message>
    <message>
        <source>Picture of the shot</source>
        <translation>Bild des Schusses</translation>
    </message>
    <message>
        <source>A click marks:</source>
        <translation>Ein Klick markiert:</translation>
    </message>
    <message>
        <source>Click a ring to change it, or a player&apos;s feet to add one. Drag to move, right-click to remove, and scroll to zoom.</source>
        <translation>Klicken Sie auf einen Ring, um ihn zu ändern, oder auf die Füße eines Spielers, um einen hinzuzufügen. Ziehen verschiebt, Rechtsklick entfernt, Scrollen zoomt.</translation>
    </message>
    <message>
        <source>Mark the shooter.</source>
        <translation>Markieren Sie den Schützen.</translation>
    </message>
    <message>
        <source>Select a shot first.</source>
        <translation>Wählen Sie zuerst einen Schuss.</translation>
    </message>
    <message>
        <source>No video shows this shot.</source>
        <translation>Kein Video zeigt diesen Schuss.</translation>
    </message>
    <message>
        <source>Finding the players</source>
        <translation>Spieler werden gesucht</translation>
    </message>
    <message>
        <source>Playlist %1</source>
        <translation>Playlist %1</translation>
    </message>
    <message>
        <source>Red card %1</source>
        <translation>Rote Karte %1</translation>
    </message>
    <message>
        <source>%1 · sent off %2</source>
        <translation>%1 · Platzverweis %2</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>ein %1</translation>
    </message>
    <message>
        <source>substitute</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>%1 goals</source>
        <translation>%1 Tore</translation>
    </message>
    <message>
        <source>sent off %1</source>
        <translation>Platzverweis %1</translation>
    </message>
    <message>
        <source>booked</source>
        <translation>verwarnt</translation>
    </message>
    <message>
        <source>off %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>A bar marks those who started</source>
        <translation>Ein Balken kennzeichnet die Startelf</translation>
    </message>
    <message>
        <source>Scored (up) against xG, in a test on unseen shots</source>
        <translation>Erzielt (oben) gegen xG, in einem Test mit ungesehenen Schüssen</translation>
    </message>
    <message>
        <source>The model learned from %L1 shots in %L2 matches.</source>
        <translation>Das Modell lernte aus %L1 Schüssen in %L2 Spielen.</translation>
    </message>
    <message>
        <source>While tracked. High speed is above %1 km/h, a sprint above %2 km/h</source>
        <translation>Solange getrackt. Hohes Tempo ist über %1 km/h, ein Sprint über %2 km/h</translation>
    </message>
    <message>
        <source>Shots faced</source>
        <translation>Schüsse aufs eigene Tor</translation>
    </message>
    <message>
        <source>xG faced</source>
        <translation>xG gegen</translation>
    </message>
    <message>
        <source>Shots faced (in colour: goals)</source>
        <translation>Schüsse aufs eigene Tor (farbig: Tore)</translation>
    </message>
    <message>
        <source>Saves, claims and clearances</source>
        <translation>Paraden, gefangene Flanken und Klärungen</translation>
    </message>
    <message>
        <source>Goal kicks (dashed: lost)</source>
        <translation>Abstöße (gestrichelt: verloren)</translation>
    </message>
    <message>
        <source>Other passes (dashed: lost)</source>
        <translation>Andere Pässe (gestrichelt: verloren)</translation>
    </message>
    <message>
        <source>Recoveries and clearances</source>
        <translation>Ballgewinne und Klärungen</translation>
    </message>
    <message>
        <source>%1 v %2 · %3</source>
        <translation>%1 gegen %2 · %3</translation>
    </message>
    <message>
        <source>How they build</source>
        <translation>Wie sie aufbauen</translation>
    </message>
    <message>
        <source>With the ball</source>
        <translation>Mit Ball</translation>
    </message>
    <message>
        <source>They attack to the right</source>
        <translation>Angriff nach rechts</translation>
    </message>
    <message>
        <source>Where goal kicks came down; grey where they were lost</source>
        <translation>Wo Abstöße landeten; grau bei Ballverlust</translation>
    </message>
    <message>
        <source>Darker is more often</source>
        <translation>Dunkler ist häufiger</translation>
    </message>
    <message>
        <source>Where their passes start</source>
        <translation>Wo ihre Pässe beginnen</translation>
    </message>
    <message>
        <source>Where they lose the ball</source>
        <translation>Wo sie den Ball verlieren</translation>
    </message>
    <message>
        <source>How they create</source>
        <translation>Wie sie Chancen erspielen</translation>
    </message>
    <message>
        <source>How they concede</source>
        <translation>Wie sie Chancen zulassen</translation>
    </message>
    <message>
        <source>In attack</source>
        <translation>Im Angriff</translation>
    </message>
    <message>
        <source>What opponents did against them</source>
        <translation>Was Gegner gegen sie taten</translation>
    </message>
    <message>
        <source>Their chances</source>
        <translation>Eigene Chancen</translation>
    </message>
    <message>
        <source>Chances against them</source>
        <translation>Chancen der Gegner</translation>
    </message>
    <message>
        <source>Their goal is on the right</source>
        <translation>Das eigene Tor ist rechts</translation>
    </message>
    <message>
        <source>Without the ball</source>
        <translation>Ohne Ball</translation>
    </message>
    <message>
        <source>Where corners came down</source>
        <translation>Wo Ecken landeten</translation>
    </message>
    <message>
        <source>Grey where the defenders got there first</source>
        <translation>Grau, wo die Verteidiger zuerst da waren</translation>
    </message>
    <message>
        <source>Corners taken</source>
        <translation>Eigene Ecken</translation>
    </message>
    <message>
        <source>Corners faced</source>
        <translation>Gegnerische Ecken</translation>
    </message>
    <message>
        <source>Their corners and wide free kicks</source>
        <translation>Eigene Ecken und seitliche Freistöße</translation>
    </message>
    <message>
        <source>Those against them</source>
        <translation>Die der Gegner</translation>
    </message>
    <message>
        <source>Key players</source>
        <translation>Schlüsselspieler</translation>
    </message>
    <message>
        <source>In possession and defence</source>
        <translation>In Ballbesitz und Abwehr</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>The playlist</source>
        <translation>Die Playlist</translation>
    </message>
    <message>
        <source>Clips: %L1, of %2 in all.</source>
        <translation>Clips: %L1, insgesamt %2.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <source>Of the competition&apos;s matches in the library</source>
        <translation>Aus den Spielen des Wettbewerbs in der Bibliothek</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Perzentil</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Percentile: how many in a hundred have less, of %L1 regulars in this position</source>
        <translation>Perzentil: wie viele von hundert weniger haben, unter %L1 Stammspielern dieser Position</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Team figures</source>
        <translation>Teamwerte</translation>
    </message>
    <message>
        <source>Attacking to the right</source>
        <translation>Angriff nach rechts</translation>
    </message>
    <message>
        <source>Where the player had the ball in open play</source>
        <translation>Wo der Spieler aus dem Spiel den Ball hatte</translation>
    </message>
    <message>
        <source>Shooting and defending</source>
        <translation>Abschluss und Abwehr</translation>
    </message>
    <message>
        <source>Where the player won the ball</source>
        <translation>Wo der Spieler den Ball gewann</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>Sieg %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Niederlage %1</translation>
    </message>
    <message>
        <source>Drew %1</source>
        <translation>Remis %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>One match</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>%L1 matches</source>
        <translation>%L1 Spiele</translation>
    </message>
    <message>
        <source>What to know</source>
        <translation>Das Wichtigste</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Their goals come first in each result</source>
        <translation>Die eigenen Tore stehen zuerst</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Startelf</translation>
    </message>
    <message>
        <source>Usual line-up</source>
        <translation>Übliche Aufstellung</translation>
    </message>
    <message>
        <source>%1 in %L2</source>
        <translation>%1 in %L2</translation>
    </message>
    <message>
        <source>Usual line-up: %1</source>
        <translation>Übliche Aufstellung: %1</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Spiele: %1</translation>
    </message>
    <message>
        <source>Judged by where they had the ball. Matches: %1</source>
        <translation>Nach den Positionen am Ball. Spiele: %1</translation>
    </message>
    <message>
        <source>Shots: %L1. Larger is a better chance, and a star is a goal</source>
        <translation>Schüsse: %L1. Größer ist eine bessere Chance, ein Stern ist ein Tor</translation>
    </message>
    <message>
        <source>The eleven who passed most; thicker lines are more passes</source>
        <translation>Die elf mit den meisten Pässen; dickere Linien sind mehr Pässe</translation>
    </message>
    <message>
        <source>The open-play passes that added the most threat</source>
        <translation>Die Pässe aus dem Spiel mit der meisten Torgefahr</translation>
    </message>
    <message>
        <source>Matches with detections from tracking data that nobody has reviewed: %L1 of %L2.</source>
        <translation>Spiele mit Erkennungen aus Trackingdaten, die niemand geprüft hat: %L1 von %L2.</translation>
    </message>
    <message>
        <source>An opposition report is about a whole team. Choose the season report for a player.</source>
        <translation>Ein Gegnerbericht handelt von einem ganzen Team. Wählen Sie für einen Spieler den Saisonbericht.</translation>
    </message>
    <message>
        <source>Opposition report</source>
        <translation>Gegnerbericht</translation>
    </message>
    <message>
        <source>Player report</source>
        <translation>Spielerbericht</translation>
    </message>
    <message>
        <source>Season report</source>
        <translation>Saisonbericht</translation>
    </message>
    <message>
        <source>Began with</source>
        <translation>Begann mit</translation>
    </message>
    <message>
        <source>Their left</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Their right</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Against their right side</source>
        <translation>Gegen ihre rechte Seite</translation>
    </message>
    <message>
        <source>Against their left side</source>
        <translation>Gegen ihre linke Seite</translation>
    </message>
    <message>
        <source>Passes and carries from</source>
        <translation>Pässe und Läufe von</translation>
    </message>
    <message>
        <source>Share of the threat</source>
        <translation>Anteil der Torgefahr</translation>
    </message>
    <message>
        <source>With a shot</source>
        <translation>Mit Schuss</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>Je Spiel</translation>
    </message>
    <message>
        <source>Against the league&apos;s whole season; rank 1 has the most</source>
        <translation>Gegen die ganze Saison der Liga; Rang 1 hat am meisten</translation>
    </message>
    <message>
        <source>Where their chances come from</source>
        <translation>Woher ihre Chancen kommen</translation>
    </message>
    <message>
        <source>Where the chances against them come from</source>
        <translation>Woher die Chancen gegen sie kommen</translation>
    </message>
    <message>
        <source>A restart counts for 20 s</source>
        <translation>Ein Standard zählt 20 s lang</translation>
    </message>
    <message>
        <source>Takes corners</source>
        <translation>Tritt Ecken</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>Von rechts</translation>
    </message>
    <message>
        <source>Meets corners and wide free kicks</source>
        <translation>Zielspieler bei Ecken und Freistößen</translation>
    </message>
    <message>
        <source>First contacts</source>
        <translation>Erste Kontakte</translation>
    </message>
    <message>
        <source>Takers and targets</source>
        <translation>Schützen und Zielspieler</translation>
    </message>
    <message>
        <source>Totals, of those who played most</source>
        <translation>Summen der Spieler mit den meisten Minuten</translation>
    </message>
    <message>
        <source>All events, goals included, are unreviewed detections from tracking data.</source>
        <translation>Alle Events, auch die Tore, sind ungeprüfte Erkennungen aus Trackingdaten.</translation>
    </message>
    <message>
        <source>%L1 of %L2 events are unreviewed detections from tracking data. Their minutes are in brackets.</source>
        <translation>%L1 von %L2 Events sind ungeprüfte Erkennungen aus Trackingdaten. Ihre Minuten stehen in Klammern.</translation>
    </message>
    <message>
        <source>One shot has no place, and so no xG.</source>
        <translation>Ein Schuss hat keine Position und daher keine xG.</translation>
    </message>
    <message>
        <source>%1 shots have no place, and so no xG.</source>
        <translation>%1 Schüsse haben keine Position und daher keine xG.</translation>
    </message>
    <message>
        <source>Each step is a shot, and dots are goals; one attack adds at most 1</source>
        <translation>Jede Stufe ist ein Schuss, Punkte sind Tore; ein Angriff zählt höchstens 1</translation>
    </message>
    <message>
        <source>Library</source>
        <comment>page</comment>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Open a match, or many</source>
        <translation>Öffnen Sie ein Spiel oder viele</translation>
    </message>
    <message>
        <source>Expected threat</source>
        <translation>Expected Threat</translation>
    </message>
    <message>
        <source>Speed bands…</source>
        <translation>Tempozonen…</translation>
    </message>
    <message>
        <source>this part of Rondo cannot be loaded; install Rondo again</source>
        <translation>dieser Teil von Rondo lässt sich nicht laden; installieren Sie Rondo erneut</translation>
    </message>
    <message>
        <source>Writing video needs a libavcodec that was built with x264.</source>
        <translation>Zum Schreiben von Videos wird eine libavcodec mit x264 benötigt.</translation>
    </message>
    <message>
        <source>Run: %1. Fast: %2. Sprint: %3</source>
        <translation>Laufen: %1. Schnell: %2. Sprint: %3</translation>
    </message>
    <message>
        <source>xG and xT models: %1</source>
        <translation>xG- und xT-Modell: %1</translation>
    </message>
    <message>
        <source>For maps and xG, give events a team and a place on the Label page.</source>
        <translation>Für Grafiken und xG geben Sie den Events auf der Seite „Labeln“ Team und Position.</translation>
    </message>
    <message>
        <source>A shot needs a team and a place for its xG.</source>
        <translation>Für xG braucht ein Schuss Team und Position.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Rundgang</translation>
    </message>
    <message>
        <source>Rondo finds such moments in the tracking. The lines join each team&apos;s defence, midfield and attack.</source>
        <translation>Solche Szenen findet Rondo im Tracking. Die Linien verbinden Abwehr, Mittelfeld und Angriff jeder Mannschaft.</translation>
    </message>
    <message>
        <source>The colours show which team would reach the ball first at each place.</source>
        <translation>Die Farben zeigen, welche Mannschaft an jeder Stelle zuerst am Ball wäre.</translation>
    </message>
    <message>
        <source>A run against the offside line.</source>
        <translation>Ein Lauf gegen die Abseitslinie.</translation>
    </message>
    <message>
        <source>The passes that were open to the player on the ball.</source>
        <translation>Die Pässe, die dem Spieler am Ball offenstanden.</translation>
    </message>
    <message>
        <source>Any event, and any number on Analysis, plays like this.</source>
        <translation>Jedes Ereignis und jede Zahl der Analyse lässt sich so abspielen.</translation>
    </message>
    <message>
        <source>Analysis says what stood out, and Report makes a PDF of it.</source>
        <translation>Die Analyse sagt, was auffiel, und der Bericht macht daraus ein PDF.</translation>
    </message>
    <message>
        <source>Now look around</source>
        <translation>Sehen Sie sich nun um</translation>
    </message>
    <message>
        <source>The library holds a small league.</source>
        <translation>Die Bibliothek enthält eine kleine Liga.</translation>
    </message>
    <message>
        <source>this playlist is damaged</source>
        <translation>diese Playlist ist beschädigt</translation>
    </message>
    <message>
        <source>Time on the bench or beside the pitch is left out for: %1.</source>
        <translation>Die Zeit auf der Bank oder neben dem Platz bleibt unberücksichtigt für: %1.</translation>
    </message>
    <message>
        <source>The Sportscode tags are on their video&apos;s clock, which is taken to start at kick-off and to have no break. They move to their exact places once you have synced the video.</source>
        <translation>Die Sportscode-Tags folgen der Uhr ihres Videos; Rondo nimmt an, dass sie beim Anstoß beginnt und keine Pause hat. Sie rücken an ihre genauen Stellen, sobald Sie das Video synchronisiert haben.</translation>
    </message>
</context>
<context>
    <name>Traits</name>
    <message>
        <source>They keep the ball: %1 possession.</source>
        <translation>Sie halten den Ball: %1 Ballbesitz.</translation>
    </message>
    <message>
        <source>They let the opponents have the ball: %1 possession.</source>
        <translation>Sie überlassen dem Gegner den Ball: %1 Ballbesitz.</translation>
    </message>
    <message>
        <source>They create a lot: %1 xG a match, against the league&apos;s %2.</source>
        <translation>Sie erspielen viel: %1 xG je Spiel, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They create little: %1 xG a match, against the league&apos;s %2.</source>
        <translation>Sie erspielen wenig: %1 xG je Spiel, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They give up chances: %1 xG a match, against the league&apos;s %2.</source>
        <translation>Sie lassen Chancen zu: %1 xG je Spiel, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They give up little: %1 xG a match, against the league&apos;s %2.</source>
        <translation>Sie lassen wenig zu: %1 xG je Spiel, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They sit off: opponents play %1 passes for each challenge, against the league&apos;s %2.</source>
        <translation>Sie warten ab: Gegner spielen %1 Pässe je Abwehraktion, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They press hard: opponents play %1 passes for each challenge, against the league&apos;s %2.</source>
        <translation>Sie pressen hart: Gegner spielen %1 Pässe je Abwehraktion, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They break quickly: %1 counter-attacks a match, against the league&apos;s %2.</source>
        <translation>Sie schalten schnell um: %1 Konter je Spiel, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They are open to the break: %1 counter-attacks against them a match, and %2 in the league.</source>
        <translation>Sie sind konteranfällig: %1 Konter gegen sie je Spiel, und %2 in der Liga.</translation>
    </message>
    <message>
        <source>They cross often: %1 times a match, against the league&apos;s %2.</source>
        <translation>Sie flanken oft: %1-mal je Spiel, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They seldom cross: %1 times a match, against the league&apos;s %2.</source>
        <translation>Sie flanken selten: %1-mal je Spiel, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They take players on: %1 dribbles a match, against the league&apos;s %2.</source>
        <translation>Sie suchen das Dribbling: %1 je Spiel, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They defend high: their line is %1 m from goal, against the league&apos;s %2.</source>
        <translation>Sie verteidigen hoch: Ihre Linie steht %1 m vom Tor, gegenüber %2 in der Liga.</translation>
    </message>
    <message>
        <source>They defend deep: their line is %1 m from goal, against the league&apos;s %2.</source>
        <translation>Sie verteidigen tief: Ihre Linie steht %1 m vom Tor, gegenüber %2 in der Liga.</translation>
    </message>
</context>
<context>
    <name>rondo::AboutDialog</name>
    <message>
        <source>About Rondo</source>
        <translation>Über Rondo</translation>
    </message>
    <message>
        <source>Licences and credits</source>
        <translation>Lizenzen und Quellen</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. The German and Spanish texts are machine-translated.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder später, ohne Gewährleistung. Die deutschen und spanischen Texte sind maschinell übersetzt.</translation>
    </message>
</context>
<context>
    <name>rondo::AlignPage</name>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Move the events onto their touches, as one undo step</source>
        <translation>Die Events auf ihre Ballkontakte verschieben, in einem Schritt widerrufbar</translation>
    </message>
    <message>
        <source>Doubtful players</source>
        <translation>Zweifelhafte Spieler</translation>
    </message>
    <message>
        <source>Click an event, or press Enter, to play it</source>
        <translation>Zum Abspielen ein Event anklicken oder Eingabe drücken</translation>
    </message>
    <message>
        <source>Click one to play it. Settle them with one key each under Review.</source>
        <translation>Ein Klick spielt ab. Unter „Prüfen“ klären Sie jeden Fall mit einer Taste.</translation>
    </message>
    <message>
        <source>Not aligned yet</source>
        <translation>Noch nicht ausgerichtet</translation>
    </message>
    <message>
        <source>The delays and the doubtful players appear here.</source>
        <translation>Hier erscheinen die Verzögerungen und die zweifelhaften Spieler.</translation>
    </message>
    <message>
        <source>Align events to the tracking</source>
        <translation>Events am Tracking ausrichten</translation>
    </message>
    <message>
        <source>A provider’s clock runs seconds off, and some events name the wrong player. Aligning moves each event onto its touch and keeps the original time. Aligned events can train a model.</source>
        <translation>Die Uhr eines Anbieters weicht um Sekunden ab, und manche Events nennen den falschen Spieler. Das Ausrichten verschiebt jedes Event auf seinen Ballkontakt und bewahrt die ursprüngliche Zeit. Mit ausgerichteten Events lässt sich ein Modell trainieren.</translation>
    </message>
    <message>
        <source>Aligning events</source>
        <translation>Events werden ausgerichtet</translation>
    </message>
    <message>
        <source>Align events</source>
        <translation>Events ausrichten</translation>
    </message>
    <message>
        <source>Open a match’s tracking together with a provider’s event file.</source>
        <translation>Öffnen Sie das Tracking eines Spiels zusammen mit der Event-Datei eines Anbieters.</translation>
    </message>
    <message>
        <source>The provider’s events to align: %L1.</source>
        <translation>Auszurichtende Events des Anbieters: %L1.</translation>
    </message>
    <message>
        <source>This match has no provider’s events; its labelled events (%L1) would move.</source>
        <translation>Dieses Spiel hat keine Events eines Anbieters; seine gelabelten Events (%L1) würden verschoben.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Genannt</translation>
    </message>
    <message>
        <source>At the ball</source>
        <translation>Am Ball</translation>
    </message>
</context>
<context>
    <name>rondo::AnalysisPage</name>
    <message>
        <source>Team figures</source>
        <translation>Teamwerte</translation>
    </message>
    <message>
        <source>Watch these events</source>
        <translation>Diese Events ansehen</translation>
    </message>
    <message>
        <source>Play all events that pass the filter, one after another</source>
        <translation>Alle Events, die zum Filter passen, nacheinander abspielen</translation>
    </message>
    <message>
        <source>Analysis views</source>
        <translation>Analyseansichten</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Spielzüge</translation>
    </message>
    <message>
        <source>Passing moves that end in a shot</source>
        <translation>Passfolgen, die mit einem Schuss enden</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Each player&apos;s figures and running</source>
        <translation>Kennzahlen und Laufdaten jedes Spielers</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Types or codes against players or labels</source>
        <translation>Typen oder Codes nach Spielern oder Labels</translation>
    </message>
    <message>
        <source>No events to watch</source>
        <translation>Keine Events</translation>
    </message>
    <message>
        <source>Watch this event</source>
        <translation>Dieses Event ansehen</translation>
    </message>
    <message>
        <source>Watch these %L1 events</source>
        <translation>Diese %L1 Events ansehen</translation>
    </message>
    <message>
        <source>Group of team figures</source>
        <translation>Gruppe der Teamwerte</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>What stood out, in a few sentences</source>
        <translation>Was auffiel, in wenigen Sätzen</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Phases, shape, passing, pressing, set pieces and load</source>
        <translation>Spielphasen, Formation, Passspiel, Pressing, Standards und Belastung</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Bibliothek wird gelesen…</translation>
    </message>
    <message>
        <source>Each match is read once. The top bar shows how far that is.</source>
        <translation>Jedes Spiel wird einmal gelesen. Die obere Leiste zeigt den Fortschritt.</translation>
    </message>
    <message>
        <source>No match fits</source>
        <translation>Kein Spiel passt</translation>
    </message>
    <message>
        <source>Choose other matches on the left.</source>
        <translation>Wählen Sie links andere Spiele.</translation>
    </message>
    <message>
        <source>No match is open</source>
        <translation>Kein Spiel geöffnet</translation>
    </message>
    <message>
        <source>Open a match, or add a folder of them on the Library page.</source>
        <translation>Öffnen Sie ein Spiel, oder fügen Sie auf der Seite „Bibliothek“ einen Ordner hinzu.</translation>
    </message>
</context>
<context>
    <name>rondo::ButtonForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>What the descriptor tells, such as “Body part”</source>
        <translation>Was das Merkmal angibt, etwa „Körperteil“</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>What it counts as in the score, xG and reports</source>
        <translation>Als was es in Spielstand, xG und Berichten zählt</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Press a letter, a digit or a function key, alone or with Shift; Backspace for none</source>
        <translation>Drücken Sie einen Buchstaben, eine Ziffer oder eine Funktionstaste, allein oder mit Umschalt; Rücktaste für keine</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Vorlauf</translation>
    </message>
    <message>
        <source>The seconds that a clip shows before the event</source>
        <translation>Die Sekunden, die ein Clip vor dem Event zeigt</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Nachlauf</translation>
    </message>
    <message>
        <source>The seconds that a clip shows after the event</source>
        <translation>Die Sekunden, die ein Clip nach dem Event zeigt</translation>
    </message>
    <message>
        <source>One press starts it, the next ends it</source>
        <translation>Ein Druck startet sie, der nächste beendet sie</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Exclusive set</source>
        <translation>Exklusive Gruppe</translation>
    </message>
    <message>
        <source>Of the spans with the same word here, only one runs at a time</source>
        <translation>Von den Phasen mit demselben Wort hier läuft immer nur eine</translation>
    </message>
    <message>
        <source>Also starts</source>
        <translation>Startet auch</translation>
    </message>
    <message>
        <source>Spans that a press of this button starts</source>
        <translation>Phasen, die ein Druck auf diese Taste startet</translation>
    </message>
    <message>
        <source>Also stops</source>
        <translation>Beendet auch</translation>
    </message>
    <message>
        <source>Spans that a press of this button ends</source>
        <translation>Phasen, die ein Druck auf diese Taste beendet</translation>
    </message>
    <message>
        <source>Followed by</source>
        <translation>Gefolgt von</translation>
    </message>
    <message>
        <source>Groups of descriptors that appear after a press</source>
        <translation>Gruppen von Merkmalen, die nach einem Druck erscheinen</translation>
    </message>
    <message>
        <source>An event has only one of this group</source>
        <translation>Ein Event hat nur eines aus dieser Gruppe</translation>
    </message>
    <message>
        <source>One only</source>
        <translation>Nur eines</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Only after a code</source>
        <translation>Nur nach einem Code</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Keine Gruppe</translation>
    </message>
    <message>
        <source>The club&apos;s own</source>
        <translation>Vereinseigen</translation>
    </message>
</context>
<context>
    <name>rondo::CalibrationDialog</name>
    <message>
        <source>The camera pans or zooms</source>
        <translation>Die Kamera schwenkt oder zoomt</translation>
    </message>
    <message>
        <source>Then Rondo follows it. A fixed camera needs the pitch placed only once.</source>
        <translation>Dann folgt Rondo ihr. Bei einer festen Kamera muss das Spielfeld nur einmal eingepasst werden.</translation>
    </message>
    <message>
        <source>Place the pitch</source>
        <translation>Spielfeld einpassen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Leave the video as it was</source>
        <translation>Das Video lassen, wie es war</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Keep the pitch where the yellow lines are</source>
        <translation>Das Spielfeld dort lassen, wo die gelben Linien sind</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Bild wird gelesen</translation>
    </message>
</context>
<context>
    <name>rondo::ChartView</name>
    <message>
        <source>Save the chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Als PNG speichern…</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>Als SVG speichern…</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Grafik (*.svg)</translation>
    </message>
    <message>
        <source>The chart was not saved</source>
        <translation>Das Diagramm wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>rondo::ChipRow</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n mehr</numerusform>
            <numerusform>%n mehr</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::ChosenMatches</name>
    <message>
        <source>Indexing the library</source>
        <translation>Bibliothek wird eingelesen</translation>
    </message>
</context>
<context>
    <name>rondo::ClipEditor</name>
    <message>
        <source>Clip title</source>
        <translation>Cliptitel</translation>
    </message>
    <message>
        <source>Clip note</source>
        <translation>Clipnotiz</translation>
    </message>
    <message>
        <source>Shown under the title</source>
        <translation>Steht unter dem Titel</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Frozen frames</source>
        <translation>Standbilder</translation>
    </message>
    <message>
        <source>Where this clip stands still and shows drawings</source>
        <translation>Wo dieser Clip anhält und Zeichnungen zeigt</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Note for the players</source>
        <translation>Notiz für die Spieler</translation>
    </message>
    <message>
        <source>Title clip</source>
        <translation>Clip betiteln</translation>
    </message>
    <message>
        <source>Annotate clip</source>
        <translation>Clip kommentieren</translation>
    </message>
    <message>
        <source>Choose camera</source>
        <translation>Kamera wählen</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Anfang hier</translation>
    </message>
    <message>
        <source>Make the frame on screen the clip&apos;s first</source>
        <translation>Den Clip mit dem gezeigten Frame beginnen</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Ende hier</translation>
    </message>
    <message>
        <source>Make the frame on screen the clip&apos;s last</source>
        <translation>Den Clip mit dem gezeigten Frame beenden</translation>
    </message>
    <message>
        <source>Change these drawings</source>
        <translation>Diese Zeichnungen ändern</translation>
    </message>
    <message>
        <source>Remove this frozen frame and its drawings</source>
        <translation>Dieses Standbild und seine Zeichnungen entfernen</translation>
    </message>
    <message>
        <source>Remove drawings</source>
        <translation>Zeichnungen entfernen</translation>
    </message>
    <message>
        <source>Trim clip</source>
        <translation>Clip trimmen</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Kamera %1</translation>
    </message>
    <message numerus="yes">
        <source>%n drawing(s) at %1</source>
        <translation>
            <numerusform>%n Zeichnung bei %1</numerusform>
            <numerusform>%n Zeichnungen bei %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Clip speed</source>
        <translation>Clip-Tempo</translation>
    </message>
    <message>
        <source>How fast the selected clips are presented and exported</source>
        <translation>Wie schnell die gewählten Clips vorgeführt und exportiert werden</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Choose the part of the picture that this clip shows</source>
        <translation>Den Bildausschnitt wählen, den dieser Clip zeigt</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>What the selected clips show of the tracking, on the pitch and on a calibrated video</source>
        <translation>Was die gewählten Clips vom Tracking zeigen, auf dem Spielfeld und auf einem kalibrierten Video</translation>
    </message>
    <message>
        <source>The camera that the selected clips show</source>
        <translation>Die Kamera, die die gewählten Clips zeigen</translation>
    </message>
    <message>
        <source>Slide length</source>
        <translation>Dauer der Folie</translation>
    </message>
    <message>
        <source>Change speed</source>
        <translation>Tempo ändern</translation>
    </message>
    <message>
        <source>Choose layers</source>
        <translation>Ebenen wählen</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Time slide</source>
        <translation>Foliendauer ändern</translation>
    </message>
    <message>
        <source>Show for</source>
        <translation>Zeigen für</translation>
    </message>
    <message>
        <source>Zoom %1</source>
        <translation>Zoom %1</translation>
    </message>
</context>
<context>
    <name>rondo::ClipList</name>
    <message>
        <source>Title slide</source>
        <translation>Titelfolie</translation>
    </message>
    <message>
        <source>drawings</source>
        <translation>Zeichnungen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Double-click or Enter plays from a clip. Select several with Ctrl or Shift, and drag to reorder</source>
        <translation>Doppelklick oder Eingabe spielt ab einem Clip. Mehrere mit Strg oder Umschalt wählen, zum Umsortieren ziehen</translation>
    </message>
</context>
<context>
    <name>rondo::ClipPreview</name>
    <message>
        <source>This clip cannot be shown</source>
        <translation>Dieser Clip kann nicht gezeigt werden</translation>
    </message>
</context>
<context>
    <name>rondo::CodeMappingDialog</name>
    <message>
        <source>What the codes stand for</source>
        <translation>Wofür die Codes stehen</translation>
    </message>
    <message>
        <source>Imported codes</source>
        <translation>Importierte Codes</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>%1 stands for</source>
        <translation>%1 steht für</translation>
    </message>
    <message>
        <source>Team of %1</source>
        <translation>Team von %1</translation>
    </message>
    <message>
        <source>A code that stands for a shot, a goal or a set piece counts in the score, xG and reports, and keeps its name. Rondo remembers your answers for the next timeline.</source>
        <translation>Ein Code, der für einen Schuss, ein Tor oder einen Standard steht, zählt in Spielstand, xG und Berichten und behält seinen Namen. Rondo merkt sich Ihre Antworten für die nächste Zeitleiste.</translation>
    </message>
    <message>
        <source>Map codes</source>
        <translation>Codes zuordnen</translation>
    </message>
</context>
<context>
    <name>rondo::CodePad</name>
    <message>
        <source>Edit codes…</source>
        <translation>Codes ändern…</translation>
    </message>
    <message>
        <source>Pages of codes</source>
        <translation>Seiten mit Codes</translation>
    </message>
    <message>
        <source>The keys of every page work at all times</source>
        <translation>Die Tasten jeder Seite wirken jederzeit</translation>
    </message>
    <message>
        <source>A code&apos;s descriptors, such as a shot&apos;s outcome and body part, appear here.</source>
        <translation>Die Merkmale eines Codes, etwa Ausgang und Körperteil eines Schusses, erscheinen hier.</translation>
    </message>
    <message>
        <source>Code window</source>
        <translation>Codefenster</translation>
    </message>
    <message>
        <source>Choose a layout, add the club&apos;s own codes, move buttons and change keys</source>
        <translation>Ein Layout wählen, vereinseigene Codes hinzufügen, Schaltflächen verschieben und Tasten ändern</translation>
    </message>
    <message>
        <source>Next page of codes</source>
        <translation>Nächste Seite mit Codes</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
</context>
<context>
    <name>rondo::ColourButton</name>
    <message>
        <source>Colour…</source>
        <translation>Farbe…</translation>
    </message>
</context>
<context>
    <name>rondo::CoveragePanel</name>
    <message>
        <source>Share that is fully labelled</source>
        <translation>Vollständig gelabelter Anteil</translation>
    </message>
    <message>
        <source>Marked stretches</source>
        <translation>Markierte Passagen</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Remove the mark from the selected stretches; their labels stay</source>
        <translation>Die Markierung der gewählten Passagen aufheben; ihre Labels bleiben</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>In stretches</source>
        <translation>In Passagen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Marked as</source>
        <translation>Markiert als</translation>
    </message>
    <message>
        <source>Labels of each type</source>
        <translation>Labels je Typ</translation>
    </message>
    <message>
        <source>Untick a type that you do not label, so that models are not taught that it never happens</source>
        <translation>Wählen Sie Typen ab, die Sie nicht labeln, damit Modelle nicht lernen, dass sie nie vorkommen</translation>
    </message>
    <message>
        <source>Only fully labelled stretches teach and test a model, since elsewhere no label does not mean no event. Press [ where you start, and ] once all up to there is labelled.</source>
        <translation>Nur vollständig gelabelte Passagen trainieren und testen ein Modell, denn anderswo können Events ohne Label sein. Drücken Sie [ am Anfang und ], sobald bis dahin alles gelabelt ist.</translation>
    </message>
    <message>
        <source>%1 of %2 fully labelled</source>
        <translation>%1 von %2 vollständig gelabelt</translation>
    </message>
    <message>
        <source>Choose the labelled types</source>
        <translation>Gelabelte Typen wählen</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Unmark stretch</source>
        <translation>Markierung aufheben</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>rondo::DetectorModels</name>
    <message>
        <source>Built-in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Adapted %1</source>
        <translation>Angepasst %1</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Klassisch %1</translation>
    </message>
    <message>
        <source>Trained %1</source>
        <translation>Trainiert %1</translation>
    </message>
    <message>
        <source>Training a detector</source>
        <translation>Detektor wird trainiert</translation>
    </message>
    <message>
        <source>Testing the detectors</source>
        <translation>Detektoren werden getestet</translation>
    </message>
    <message>
        <source>Opening the model</source>
        <translation>Modell wird geöffnet</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>Modell wird gespeichert</translation>
    </message>
    <message>
        <source>Storing the model</source>
        <translation>Modell wird abgelegt</translation>
    </message>
    <message>
        <source>Searching the vote</source>
        <translation>Voting wird gesucht</translation>
    </message>
    <message>
        <source>Scoring random splits</source>
        <translation>Zufällige Splits werden bewertet</translation>
    </message>
</context>
<context>
    <name>rondo::DetectorPage</name>
    <message>
        <source>Train and test</source>
        <translation>Trainieren, testen</translation>
    </message>
    <message>
        <source>Train a new model, then test all models on the test play</source>
        <translation>Ein neues Modell trainieren, dann alle Modelle auf den Testdaten testen</translation>
    </message>
    <message>
        <source>Test only</source>
        <translation>Nur testen</translation>
    </message>
    <message>
        <source>Test the listed models on the test play</source>
        <translation>Die aufgeführten Modelle auf den Testdaten testen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop, and keep the models as they were</source>
        <translation>Anhalten und die Modelle lassen, wie sie waren</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>rondo::DrawingDialog</name>
    <message>
        <source>Hold</source>
        <translation>Haltedauer</translation>
    </message>
    <message>
        <source>How long the clip stands still at this frame</source>
        <translation>Wie lange der Clip bei diesem Frame anhält</translation>
    </message>
    <message>
        <source>Draw on %1</source>
        <translation>Zeichnen bei %1</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Leave the clip as it was</source>
        <translation>Den Clip lassen, wie er war</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Freeze the clip here, with these drawings</source>
        <translation>Den Clip hier anhalten, mit diesen Zeichnungen</translation>
    </message>
    <message>
        <source>Hold for</source>
        <translation>Anhalten für</translation>
    </message>
    <message>
        <source>Discard these drawings?</source>
        <translation>Diese Zeichnungen verwerfen?</translation>
    </message>
    <message>
        <source>Draw on the video, on the pitch, or on both</source>
        <translation>Auf dem Video, dem Spielfeld oder beidem zeichnen</translation>
    </message>
    <message>
        <source>Frozen frame</source>
        <translation>Standbild</translation>
    </message>
    <message>
        <source>Drag to draw; or move with the arrow keys and press Space at each end</source>
        <translation>Zum Zeichnen ziehen; oder mit den Pfeiltasten bewegen und an jedem Ende die Leertaste drücken</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>How long the drawings remain once play goes on. Spotlights and links follow their players</source>
        <translation>Wie lange die Zeichnungen bleiben, wenn das Spiel weiterläuft. Spotlights und Verbindungen folgen ihren Spielern</translation>
    </message>
    <message>
        <source>Later frames</source>
        <translation>Spätere Bilder</translation>
    </message>
    <message>
        <source>Look through the frames that the drawings stay for</source>
        <translation>Die Bilder durchsehen, in denen die Zeichnungen bleiben</translation>
    </message>
    <message>
        <source>then stay for</source>
        <translation>danach sichtbar für</translation>
    </message>
    <message>
        <source>Following the players</source>
        <translation>Spieler werden verfolgt</translation>
    </message>
    <message>
        <source>Following the players…</source>
        <translation>Spieler werden verfolgt…</translation>
    </message>
    <message>
        <source>A player is lost after %1. Slide on from there, and drag the red handle to them.</source>
        <translation>Ein Spieler geht nach %1 verloren. Schieben Sie von dort weiter und ziehen Sie den roten Griff zu ihm.</translation>
    </message>
    <message>
        <source>Slide to check. Where a handle has left its player, drag it back.</source>
        <translation>Schieben Sie zum Prüfen. Wo ein Griff seinen Spieler verlassen hat, ziehen Sie ihn zurück.</translation>
    </message>
</context>
<context>
    <name>rondo::DrawingTools</name>
    <message>
        <source>Dashed</source>
        <translation>Gestrichelt</translation>
    </message>
    <message>
        <source>Dashed lines, as for a run</source>
        <translation>Gestrichelte Linien, wie für einen Lauf</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Remove the last drawing</source>
        <translation>Die letzte Zeichnung entfernen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Drag an arrow</source>
        <translation>Einen Pfeil ziehen</translation>
    </message>
    <message>
        <source>Curved arrow</source>
        <translation>Gebogener Pfeil</translation>
    </message>
    <message>
        <source>Drag along a curved arrow</source>
        <translation>Einen gebogenen Pfeil entlangziehen</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Drag a zone from corner to corner</source>
        <translation>Eine Zone von Ecke zu Ecke ziehen</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Click each corner of an area, and the last one twice</source>
        <translation>Jede Ecke einer Fläche anklicken, die letzte zweimal</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Spotlight</translation>
    </message>
    <message>
        <source>Click a player to light them up</source>
        <translation>Einen Spieler anklicken, um ihn hervorzuheben</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Click each player to link, and the last one twice</source>
        <translation>Jeden zu verbindenden Spieler anklicken, den letzten zweimal</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drag a drawing&apos;s handles; a right click on one removes it</source>
        <translation>Die Griffe einer Zeichnung ziehen; ein Rechtsklick auf einen entfernt sie</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Place a text</source>
        <translation>Einen Text setzen</translation>
    </message>
    <message>
        <source>Text to place</source>
        <translation>Zu setzender Text</translation>
    </message>
    <message>
        <source>Type a text, then click where it goes</source>
        <translation>Text eingeben, dann an die gewünschte Stelle klicken</translation>
    </message>
</context>
<context>
    <name>rondo::EventEditor</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Press a code&apos;s key, or select an event</source>
        <translation>Codetaste drücken oder Event wählen</translation>
    </message>
    <message numerus="yes">
        <source>Editing %n event(s)</source>
        <translation>
            <numerusform>%n Event in Bearbeitung</numerusform>
            <numerusform>%n Events in Bearbeitung</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · click its place on the pitch</source>
        <translation>%1 · Position im Spielfeld anklicken</translation>
    </message>
    <message>
        <source>%1 is measured from the tracks, and cannot be edited</source>
        <translation>%1 wird aus dem Tracking gemessen und lässt sich nicht bearbeiten</translation>
    </message>
    <message>
        <source>%1 from goal: check the place and team</source>
        <translation>%1 vom Tor: Ort und Team prüfen</translation>
    </message>
    <message>
        <source>Click the player who goes off</source>
        <translation>Klicken Sie auf den Spieler, der geht</translation>
    </message>
    <message>
        <source>Click the player who comes on</source>
        <translation>Klicken Sie auf den Spieler, der kommt</translation>
    </message>
</context>
<context>
    <name>rondo::EventListPane</name>
    <message>
        <source>Events</source>
        <translation>Events</translation>
    </message>
    <message>
        <source>Detect events</source>
        <translation>Events erkennen</translation>
    </message>
    <message>
        <source>Find passes, shots and more in the tracking data</source>
        <translation>Pässe, Schüsse und mehr in den Trackingdaten finden</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Den Filter zurücksetzen</translation>
    </message>
    <message>
        <source>Play all</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play the selected events, or all that are listed, one after another</source>
        <translation>Die gewählten oder alle aufgeführten Events nacheinander abspielen</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Nichts passt zum Filter</translation>
    </message>
    <message>
        <source>Widen the filter, or show all events.</source>
        <translation>Erweitern Sie den Filter, oder zeigen Sie alle Events.</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>Noch keine Events</translation>
    </message>
    <message>
        <source>Let Rondo detect them, or label them yourself.</source>
        <translation>Lassen Sie Rondo sie erkennen, oder labeln Sie selbst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln Event</numerusform>
            <numerusform>%Ln Events</numerusform>
        </translation>
    </message>
    <message>
        <source>Label them with the code window on the Label page.</source>
        <translation>Legen Sie auf der Seite „Labeln“ welche an.</translation>
    </message>
    <message>
        <source>Click a code above, or press its key.</source>
        <translation>Klicken Sie oben auf einen Code, oder drücken Sie seine Taste.</translation>
    </message>
</context>
<context>
    <name>rondo::EventTableModel</name>
    <message>
        <source>Type a time within the event&apos;s period, such as %1</source>
        <translation>Geben Sie eine Zeit im Spielabschnitt des Events ein, etwa %1</translation>
    </message>
    <message>
        <source>Retime event</source>
        <translation>Event verschieben</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>the kick-off</comment>
        <translation>Vorher</translation>
    </message>
</context>
<context>
    <name>rondo::ExportClipsDialog</name>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Was exportiert wird</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Where there is no video, the pitch takes its place</source>
        <translation>Wo das Video fehlt, tritt das Spielfeld an seine Stelle</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>How to divide the clips among files</source>
        <translation>Wie die Clips auf Dateien verteilt werden</translation>
    </message>
    <message>
        <source>Titles, notes and clock</source>
        <translation>Titel, Notizen und Uhr</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Write them along the bottom</source>
        <translation>Am unteren Rand einblenden</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Keep the video&apos;s sound</source>
        <translation>Den Ton des Videos behalten</translation>
    </message>
    <message>
        <source>Export clips</source>
        <translation>Clips exportieren</translation>
    </message>
    <message>
        <source>Filtered events</source>
        <translation>Gefilterte Events</translation>
    </message>
    <message>
        <source>Selected events</source>
        <translation>Gewählte Events</translation>
    </message>
    <message>
        <source>Nothing to export</source>
        <translation>Nichts zu exportieren</translation>
    </message>
    <message>
        <source>One reel</source>
        <translation>Ein Zusammenschnitt</translation>
    </message>
    <message>
        <source>A file per clip</source>
        <translation>Eine Datei je Clip</translation>
    </message>
    <message>
        <source>A reel per player</source>
        <translation>Zusammenschnitt je Spieler</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export nothing</source>
        <translation>Nichts exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Choose where to save, and start</source>
        <translation>Speicherort wählen und starten</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n clip(s), %2)</source>
        <translation>
            <numerusform>%1 (%n Clip, %2)</numerusform>
            <numerusform>%1 (%n Clips, %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>MP4-Video (*.mp4)</translation>
    </message>
    <message>
        <source>Where to make the folder of clips</source>
        <translation>Wo der Ordner der Clips angelegt wird</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Files for phones are about a quarter as large</source>
        <translation>Dateien für Handys sind etwa ein Viertel so groß</translation>
    </message>
    <message>
        <source>A web page</source>
        <translation>Eine Webseite</translation>
    </message>
    <message>
        <source>Rondo projects with their video</source>
        <translation>Rondo-Projekte mit ihrem Video</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Volle Größe</translation>
    </message>
    <message>
        <source>For phones</source>
        <translation>Für Handys</translation>
    </message>
    <message>
        <source>Where to make the match&apos;s folder</source>
        <translation>Wo der Ordner des Spiels angelegt wird</translation>
    </message>
</context>
<context>
    <name>rondo::FigureGroups</name>
    <message>
        <source>All figures</source>
        <translation>Alle Werte</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Which figures the table shows</source>
        <translation>Welche Werte die Tabelle zeigt</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>Kennzahlen</translation>
    </message>
</context>
<context>
    <name>rondo::FilterDetails</name>
    <message>
        <source>Receiver</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Only passes to this player</source>
        <translation>Nur Pässe zu diesem Spieler</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Whose events to show. Otherwise an event that several sources have is shown once.</source>
        <translation>Wessen Events gezeigt werden. Sonst erscheint ein Event, das mehrere Quellen haben, einmal.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Only events that start in this part of the pitch</source>
        <translation>Nur Events, die in diesem Teil des Spielfelds beginnen</translation>
    </message>
    <message>
        <source>Shortest length</source>
        <translation>Mindestlänge</translation>
    </message>
    <message>
        <source>Longest length</source>
        <translation>Höchstlänge</translation>
    </message>
    <message>
        <source>Least confidence of a detection</source>
        <translation>Mindestkonfidenz einer Erkennung</translation>
    </message>
    <message>
        <source>Confidence ≥ </source>
        <translation>Konfidenz ≥ </translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>Jede Konfidenz</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>Jede Quelle</translation>
    </message>
    <message>
        <source>Saved filters</source>
        <translation>Eigene Filter</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>noun</comment>
        <translation>Label</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Any receiver</source>
        <translation>Jeder Empfänger</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Zu %1</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Drawn zone</source>
        <translation>Eigene Zone</translation>
    </message>
    <message>
        <source>Save this filter…</source>
        <translation>Diesen Filter speichern…</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>Delete filter</source>
        <translation>Filter löschen</translation>
    </message>
    <message>
        <source>Save filter</source>
        <translation>Filter speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Only the restart itself</source>
        <translation>Nur die Ausführung selbst</translation>
    </message>
    <message>
        <source>The kick or throw alone, and not the rest of the move that it began</source>
        <translation>Nur die Ausführung, nicht der Rest des Angriffs, der damit begann</translation>
    </message>
    <message>
        <source>First minute</source>
        <translation>Erste Minute</translation>
    </message>
    <message>
        <source>Last minute</source>
        <translation>Letzte Minute</translation>
    </message>
    <message>
        <source>Least threat</source>
        <translation>Mindestgefahr</translation>
    </message>
    <message>
        <source>Only passes and carries that added this much expected threat</source>
        <translation>Nur Pässe und Läufe mit Ball, die so viel Torgefahr hinzufügten</translation>
    </message>
    <message>
        <source>Apply, save or delete a named filter of the open match</source>
        <translation>Einen benannten Filter des offenen Spiels anwenden, speichern oder löschen</translation>
    </message>
    <message>
        <source>Threat ≥ </source>
        <translation>Torgefahr ≥ </translation>
    </message>
    <message>
        <source>Any threat</source>
        <translation>Jede Torgefahr</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>What Rondo measured: each is one stretch of play, such as a whole counter-attack</source>
        <translation>Was Rondo gemessen hat: jeweils ein Stück Spiel, etwa ein ganzer Konter</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>How the move began</source>
        <translation>Wie der Spielzug begann</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>How the move ended; a goal is also a shot</source>
        <translation>Wie der Spielzug endete; ein Tor ist auch ein Schuss</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Spielphase</translation>
    </message>
    <message>
        <source>What either team was doing at the time</source>
        <translation>Was eines der Teams zu der Zeit tat</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>The score at the time, for the team of the event</source>
        <translation>Der Spielstand zu der Zeit, für das Team des Events</translation>
    </message>
    <message>
        <source>Seen from the team on the ball</source>
        <translation>Aus Sicht des Teams am Ball</translation>
    </message>
    <message>
        <source>A provider&apos;s or your own description</source>
        <translation>Die Beschreibung eines Anbieters oder Ihre eigene</translation>
    </message>
    <message>
        <source>%1. Added time counts as the 45th or the 90th.</source>
        <translation>%1. Nachspielzeit zählt als 45. oder 90.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>Lost ball</source>
        <translation>Ballverlust</translation>
    </message>
    <message>
        <source>Stoppage</source>
        <translation>Unterbrechung</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Ab Anpfiff</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>No minimum</source>
        <translation>Kein Minimum</translation>
    </message>
    <message>
        <source>No maximum</source>
        <translation>Kein Maximum</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Minute</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
</context>
<context>
    <name>rondo::FilterPanel</name>
    <message>
        <source>Clear</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Show all events again</source>
        <translation>Wieder alle Events zeigen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Kein Filter</translation>
    </message>
    <message>
        <source>How the move began and ended, phase, score, minute, zone and more, and saved filters</source>
        <translation>Wie der Spielzug begann und endete, Spielphase, Spielstand, Minute, Zone und mehr, und gespeicherte Filter</translation>
    </message>
</context>
<context>
    <name>rondo::FreezeFrameView</name>
    <message>
        <source>Freeze frame</source>
        <translation>Freeze Frame</translation>
    </message>
    <message>
        <source>Drag the ball or a player to see the xG change; the match stays as it is. The colours show the xG from each place. Keys: the arrows move the ringed figure, Page Up and Page Down choose another.</source>
        <translation>Ziehen Sie den Ball oder einen Spieler, um zu sehen, wie sich die xG ändern; das Spiel bleibt, wie es ist. Die Farben zeigen die xG von jeder Position. Tasten: Die Pfeile bewegen die umkreiste Figur, Bild auf und Bild ab wählen eine andere.</translation>
    </message>
    <message>
        <source>%L1 xG</source>
        <translation>%L1 xG</translation>
    </message>
</context>
<context>
    <name>rondo::JobsIndicator</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rondo::JoinDialog</name>
    <message>
        <source>Teams or players</source>
        <translation>Teams oder Spieler</translation>
    </message>
    <message>
        <source>Teams and players of the library</source>
        <translation>Teams und Spieler der Bibliothek</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Count the picked ones as one</source>
        <translation>Die gewählten als eins zählen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Count each id of the picked one by itself</source>
        <translation>Jede ID des gewählten für sich zählen</translation>
    </message>
    <message>
        <source>Join or split teams and players</source>
        <translation>Teams und Spieler vereinen oder trennen</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Einen Namen suchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>Bekannt als</translation>
    </message>
    <message>
        <source>The ids in the matches: a provider&apos;s, or the first name</source>
        <translation>Die IDs in den Spielen: die eines Anbieters oder der erste Name</translation>
    </message>
    <message>
        <source>Click two or more rows to join them, or one to split it.</source>
        <translation>Klicken Sie zwei oder mehr Zeilen an, um sie zu vereinen, oder eine, um sie zu trennen.</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>Gewählt: %1</translation>
    </message>
</context>
<context>
    <name>rondo::KeySheet</name>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>rondo::LabelBar</name>
    <message>
        <source>Labelling</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Previous ball touch</source>
        <translation>Voriger Ballkontakt</translation>
    </message>
    <message>
        <source>Next ball touch</source>
        <translation>Nächster Ballkontakt</translation>
    </message>
    <message>
        <source>Start a stretch here</source>
        <translation>Passage hier beginnen</translation>
    </message>
    <message>
        <source>Fully labelled up to here</source>
        <translation>Bis hier vollständig gelabelt</translation>
    </message>
    <message>
        <source>Exclude up to here</source>
        <translation>Bis hier auslassen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Every event from the stretch&apos;s start up to here is labelled, so it may teach and test models</source>
        <translation>Jedes Event vom Beginn der Passage bis hier ist gelabelt, sodass sie Modelle trainieren und testen darf</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Keep models away from the stretch up to here, such as where the tracking is wrong</source>
        <translation>Die Passage bis hier von Modellen fernhalten, etwa wo das Tracking falsch ist</translation>
    </message>
    <message>
        <source>Home team</source>
        <translation>Heimteam</translation>
    </message>
    <message>
        <source>Away team</source>
        <translation>Gastteam</translation>
    </message>
    <message>
        <source>Type the player&apos;s number</source>
        <translation>Nummer des Spielers tippen</translation>
    </message>
    <message>
        <source>Then type the receiver&apos;s number</source>
        <translation>Dann Nummer des Empfängers tippen</translation>
    </message>
    <message>
        <source>Next outcome</source>
        <translation>Nächster Ausgang</translation>
    </message>
    <message>
        <source>Next kind of set piece</source>
        <translation>Nächste Standardart</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Move the event to the playhead</source>
        <translation>Event zur Abspielposition verschieben</translation>
    </message>
    <message>
        <source>Retime by a frame</source>
        <translation>Um einen Frame verschieben</translation>
    </message>
    <message>
        <source>Move the event&apos;s place</source>
        <translation>Position des Events verschieben</translation>
    </message>
    <message>
        <source>The other of two likely players</source>
        <translation>Der andere von zwei wahrscheinlichen Spielern</translation>
    </message>
</context>
<context>
    <name>rondo::Labeller</name>
    <message>
        <source>That is labelled already</source>
        <translation>Das ist schon gelabelt</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>%1 beenden</translation>
    </message>
    <message>
        <source>Retime event</source>
        <translation>Event verschieben</translation>
    </message>
    <message>
        <source>Mark where the stretch starts first, with [</source>
        <translation>Markieren Sie zuerst mit [ den Beginn der Passage</translation>
    </message>
    <message>
        <source>Exclude stretch</source>
        <translation>Passage auslassen</translation>
    </message>
    <message>
        <source>Mark stretch as labelled</source>
        <translation>Passage als gelabelt markieren</translation>
    </message>
    <message>
        <source>%1 excluded from training and testing</source>
        <translation>%1 bei Training und Test ausgelassen</translation>
    </message>
    <message>
        <source>%1 marked as fully labelled</source>
        <translation>%1 als vollständig gelabelt markiert</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) that nobody accepted no longer count there. Label or accept the true ones.</source>
        <translation>
            <numerusform>%n nicht bestätigtes Event zählt dort nicht mehr. Labeln oder bestätigen, falls es stimmt.</numerusform>
            <numerusform>%n nicht angenommene Events zählen dort nicht mehr. Die richtigen labeln oder annehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock has not been started, so this went in at the playhead.</source>
        <translation>Die Uhr wurde nicht gestartet, daher kam dies an die Abspielposition.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 by %2, but it may have been %3.</source>
        <translation>%1 von %2, aber es kann auch %3 gewesen sein.</translation>
    </message>
    <message>
        <source>%1 by %2, but it may have been %3. Press Q to swap them.</source>
        <translation>%1 von %2, aber es kann auch %3 gewesen sein. Drücken Sie Q zum Tauschen.</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Spieler ändern</translation>
    </message>
    <message>
        <source>The filter was cleared, since it hid the new event.</source>
        <translation>Der Filter wurde geleert, da er das neue Event verbarg.</translation>
    </message>
    <message>
        <source>Filter again</source>
        <translation>Wieder filtern</translation>
    </message>
    <message>
        <source>Press a code first, then give its player, place or descriptors</source>
        <translation>Drücken Sie zuerst einen Code und geben Sie dann Spieler, Ort oder Merkmale an</translation>
    </message>
</context>
<context>
    <name>rondo::LandmarkPicker</name>
    <message>
        <source>Landmarks</source>
        <translation>Orientierungspunkte</translation>
    </message>
</context>
<context>
    <name>rondo::LayoutCanvas</name>
    <message>
        <source>Buttons</source>
        <translation>Schaltflächen</translation>
    </message>
</context>
<context>
    <name>rondo::LayoutDialog</name>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Add code</source>
        <translation>Neuer Code</translation>
    </message>
    <message>
        <source>Code layouts (*.json)</source>
        <translation>Code-Layouts (*.json)</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Take the layout from a file</source>
        <translation>Das Layout aus einer Datei übernehmen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Write this layout to a file</source>
        <translation>Dieses Layout in eine Datei schreiben</translation>
    </message>
    <message>
        <source>Load a layout</source>
        <translation>Layout laden</translation>
    </message>
    <message>
        <source>Save the layout</source>
        <translation>Layout speichern</translation>
    </message>
    <message>
        <source>codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Edit codes</source>
        <translation>Codes ändern</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Name of the page</source>
        <translation>Name der Seite</translation>
    </message>
    <message>
        <source>Remove page</source>
        <translation>Seite entfernen</translation>
    </message>
    <message>
        <source>Its buttons move to the first page</source>
        <translation>Ihre Schaltflächen kommen auf die erste Seite</translation>
    </message>
    <message>
        <source>Remove button</source>
        <translation>Schaltfläche entfernen</translation>
    </message>
    <message>
        <source>Take it out of the code window; its events stay</source>
        <translation>Aus dem Codefenster nehmen; ihre Events bleiben</translation>
    </message>
    <message>
        <source>Drag a button to move it, and its lower right corner to resize it. New matches start with this layout.</source>
        <translation>Ziehen Sie eine Schaltfläche, um sie zu verschieben, und ihre untere rechte Ecke, um die Größe zu ändern. Neue Spiele beginnen mit diesem Layout.</translation>
    </message>
    <message>
        <source>A button that makes an event or a span</source>
        <translation>Eine Schaltfläche, die ein Event oder eine Phase anlegt</translation>
    </message>
    <message>
        <source>Add descriptor</source>
        <translation>Merkmal hinzufügen</translation>
    </message>
    <message>
        <source>A button that says more of the selected event</source>
        <translation>Eine Schaltfläche, die mehr über das gewählte Event sagt</translation>
    </message>
    <message>
        <source>Add players</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>A button for each of a team&apos;s players on the pitch</source>
        <translation>Eine Schaltfläche für jeden Spieler eines Teams auf dem Platz</translation>
    </message>
    <message>
        <source>Swap teams</source>
        <translation>Teams tauschen</translation>
    </message>
    <message>
        <source>Give the home team&apos;s buttons to the away team, and back</source>
        <translation>Die Schaltflächen des Heimteams dem Gastteam geben, und umgekehrt</translation>
    </message>
    <message>
        <source>Add page</source>
        <translation>Seite hinzufügen</translation>
    </message>
    <message>
        <source>Another page of buttons</source>
        <translation>Eine weitere Seite mit Schaltflächen</translation>
    </message>
    <message>
        <source>Page %L1</source>
        <translation>Seite %L1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Quick match coding</source>
        <translation>Schnelles Codieren</translation>
    </message>
    <message>
        <source>The built-in layout for possession, shots and set pieces by team</source>
        <translation>Das eingebaute Layout für Ballbesitz, Schüsse und Standards je Team</translation>
    </message>
    <message>
        <source>Full event labelling</source>
        <translation>Vollständiges Labeln</translation>
    </message>
    <message>
        <source>The built-in layout for every pass and touch</source>
        <translation>Das eingebaute Layout für jeden Pass und Kontakt</translation>
    </message>
    <message>
        <source>After a code</source>
        <translation>Nach einem Code</translation>
    </message>
    <message>
        <source>Descriptors that appear only after a code that is followed by their group</source>
        <translation>Merkmale, die nur nach einem Code erscheinen, dem ihre Gruppe folgt</translation>
    </message>
</context>
<context>
    <name>rondo::LibraryPage</name>
    <message>
        <source>Open the demo</source>
        <translation>Demo öffnen</translation>
    </message>
    <message>
        <source>Open a simulated match with tracking, events and video</source>
        <translation>Ein simuliertes Spiel mit Tracking, Events und Video öffnen</translation>
    </message>
    <message>
        <source>Get open data…</source>
        <translation>Offene Daten holen…</translation>
    </message>
    <message>
        <source>Download real matches that their publishers offer freely</source>
        <translation>Echte Spiele herunterladen, die ihre Herausgeber frei anbieten</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Choose the files of one match</source>
        <translation>Die Dateien eines Spiels wählen</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Choose the folder of a match, or of a season</source>
        <translation>Den Ordner eines Spiels oder einer Saison wählen</translation>
    </message>
    <message>
        <source>Tag live</source>
        <translation>Live taggen</translation>
    </message>
    <message>
        <source>Tag a match against a running clock, and add its video afterwards</source>
        <translation>Ein Spiel bei laufender Uhr taggen und das Video später hinzufügen</translation>
    </message>
    <message>
        <source>From tracking data and video to events, expected goals, clips and reports</source>
        <translation>Von Trackingdaten und Video zu Events, Expected Goals, Clips und Berichten</translation>
    </message>
    <message>
        <source>No files at hand?</source>
        <translation>Keine Dateien zur Hand?</translation>
    </message>
    <message>
        <source>Try everything on a short simulated match.</source>
        <translation>Probieren Sie alles an einem kurzen simulierten Spiel aus.</translation>
    </message>
    <message>
        <source>Real matches</source>
        <translation>Echte Spiele</translation>
    </message>
    <message>
        <source>Metrica, the DFL, SkillCorner and StatsBomb publish some for free.</source>
        <translation>Metrica, die DFL, SkillCorner und StatsBomb bieten einige kostenlos an.</translation>
    </message>
    <message>
        <source>Drop a match&apos;s files here</source>
        <translation>Dateien eines Spiels hier ablegen</translation>
    </message>
    <message>
        <source>Tracking, events and video, in any order; or a folder, an archive or a Rondo project. Each match that you open, or a whole folder of them, is then listed here.</source>
        <translation>Tracking, Events und Video, in beliebiger Reihenfolge; oder ein Ordner, ein Archiv oder ein Rondo-Projekt. Jedes Spiel, das Sie öffnen, oder ein ganzer Ordner davon, steht dann hier.</translation>
    </message>
</context>
<context>
    <name>rondo::LiveBar</name>
    <message>
        <source>Start the clock at each kick-off, and stop it at the whistle (Ctrl+K)</source>
        <translation>Die Uhr bei jedem Anstoß starten und beim Abpfiff anhalten (Strg+K)</translation>
    </message>
    <message>
        <source>Set the clock, if it was started early or late</source>
        <translation>Die Uhr stellen, falls sie zu früh oder zu spät gestartet wurde</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Start or stop the clock</source>
        <translation>Die Uhr starten oder anhalten</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Zurück zu live</translation>
    </message>
    <message>
        <source>Stop the clock</source>
        <translation>Uhr anhalten</translation>
    </message>
    <message>
        <source>Kick off: %1</source>
        <translation>Anstoß: %1</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Uhr starten</translation>
    </message>
    <message>
        <source>%1 ended. Undo lets its clock run on.</source>
        <translation>%1 beendet. Rückgängig lässt die Uhr weiterlaufen.</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <translation>Uhr stellen</translation>
    </message>
    <message>
        <source>What the stadium clock shows as you press Enter. This period&apos;s events move with it.</source>
        <translation>Was die Stadionuhr zeigt, wenn Sie Eingabe drücken. Die Events dieses Spielabschnitts wandern mit.</translation>
    </message>
    <message>
        <source>Type a time within this period, such as %1</source>
        <translation>Geben Sie eine Zeit in diesem Spielabschnitt ein, etwa %1</translation>
    </message>
</context>
<context>
    <name>rondo::LiveRecording</name>
    <message>
        <source>%1 is still being recorded, and Rondo follows it.</source>
        <translation>%1 wird noch aufgenommen, und Rondo folgt der Aufnahme.</translation>
    </message>
    <message>
        <source>Go to now</source>
        <translation>Zum Livebild</translation>
    </message>
    <message>
        <source>Mark this period&apos;s kick-off in the video first.</source>
        <translation>Markieren Sie zuerst den Anstoß dieses Spielabschnitts im Video.</translation>
    </message>
</context>
<context>
    <name>rondo::MainWindow</name>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation>Nichts rückgängig zu machen</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Nothing to redo</source>
        <translation>Nichts zu wiederholen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Your latest edits are not on disk yet. %1. Rondo tries again with each edit; or choose Save as.</source>
        <translation>Ihre letzten Änderungen sind noch nicht gespeichert. %1. Rondo versucht es bei jeder Änderung erneut; oder wählen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Map a table…</source>
        <translation>Tabelle zuordnen…</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Demo öffnen</translation>
    </message>
    <message>
        <source>Get open data…</source>
        <translation>Offene Daten holen…</translation>
    </message>
    <message>
        <source>Attach video…</source>
        <translation>Video hinzufügen…</translation>
    </message>
    <message>
        <source>Attach video</source>
        <translation>Video hinzufügen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Import Sportscode tags…</source>
        <translation>Sportscode-Tags importieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Video clips…</source>
        <translation>Videoclips…</translation>
    </message>
    <message>
        <source>Close the match</source>
        <translation>Spiel schließen</translation>
    </message>
    <message>
        <source>Detect events</source>
        <translation>Events erkennen</translation>
    </message>
    <message>
        <source>Teams and players…</source>
        <translation>Teams und Spieler…</translation>
    </message>
    <message>
        <source>Swap two tracks…</source>
        <translation>Zwei Tracks tauschen…</translation>
    </message>
    <message>
        <source>About Rondo</source>
        <translation>Über Rondo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Zu einer Seite wechseln</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Dismiss, or leave a field</source>
        <translation>Schließen oder ein Feld verlassen</translation>
    </message>
    <message>
        <source>Open the files of a match</source>
        <translation>Die Dateien eines Spiels öffnen</translation>
    </message>
    <message>
        <source>Open the folder of a match or a season</source>
        <translation>Den Ordner eines Spiels oder einer Saison öffnen</translation>
    </message>
    <message>
        <source>New match…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Tag a match live</source>
        <translation>Ein Spiel live taggen</translation>
    </message>
    <message>
        <source>Merge a colleague&apos;s work…</source>
        <translation>Arbeit eines Kollegen zusammenführen…</translation>
    </message>
    <message>
        <source>Phases, presses and runs as Sportscode XML…</source>
        <translation>Spielphasen, Pressing und Läufe als Sportscode-XML…</translation>
    </message>
    <message>
        <source>Match with its videos…</source>
        <translation>Spiel mit seinen Videos…</translation>
    </message>
    <message>
        <source>Playlists across matches</source>
        <translation>Spielübergreifende Playlists</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>rondo::MappingDialog</name>
    <message>
        <source>Map the columns of %1</source>
        <translation>Spalten von %1 zuordnen</translation>
    </message>
    <message>
        <source>Who is who</source>
        <translation>Wer ist wer</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>In der Tabelle</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>Die ersten Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Column mappings (*.json)</source>
        <translation>Spaltenzuordnungen (*.json)</translation>
    </message>
    <message>
        <source>Load mapping…</source>
        <translation>Zuordnung laden…</translation>
    </message>
    <message>
        <source>Take the settings from a saved mapping</source>
        <translation>Die Einstellungen aus einer gespeicherten Zuordnung übernehmen</translation>
    </message>
    <message>
        <source>Save mapping…</source>
        <translation>Zuordnung speichern…</translation>
    </message>
    <message>
        <source>Keep this mapping for other tables, and for --mapping on the command line</source>
        <translation>Diese Zuordnung für andere Tabellen und für --mapping auf der Kommandozeile behalten</translation>
    </message>
    <message>
        <source>Load mapping</source>
        <translation>Zuordnung laden</translation>
    </message>
    <message>
        <source>Save mapping</source>
        <translation>Zuordnung speichern</translation>
    </message>
    <message>
        <source>The table opens as soon as it has been read.</source>
        <translation>Die Tabelle öffnet sich, sobald sie gelesen ist.</translation>
    </message>
    <message>
        <source>The table cannot be read with this mapping yet.</source>
        <translation>Mit dieser Zuordnung lässt sich die Tabelle noch nicht lesen.</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Tabelle wird gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2 Hz, with %n player(s).</source>
        <translation>
            <numerusform>%1 bei %2 Hz, mit %n Spieler.</numerusform>
            <numerusform>%1 bei %2 Hz, mit %n Spielern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Heim</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>Side of %1</source>
        <translation>Seite von %1</translation>
    </message>
    <message>
        <source>Reading the table… %1</source>
        <translation>Tabelle wird gelesen… %1</translation>
    </message>
</context>
<context>
    <name>rondo::MappingForm</name>
    <message>
        <source>Each row is</source>
        <translation>Jede Zeile ist</translation>
    </message>
    <message>
        <source>A wide table has columns such as home_7_x and home_7_y for each player</source>
        <translation>Eine breite Tabelle hat Spalten wie home_7_x und home_7_y für jeden Spieler</translation>
    </message>
    <message>
        <source>One player or the ball (long)</source>
        <translation>Ein Spieler oder der Ball (lang)</translation>
    </message>
    <message>
        <source>A whole frame (wide)</source>
        <translation>Ein ganzer Frame (breit)</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Without one, every row is of the first half</source>
        <translation>Ohne diese Spalte gehört jede Zeile zur 1. Halbzeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The column with the time or the frame number</source>
        <translation>Die Spalte mit der Zeit oder der Framenummer</translation>
    </message>
    <message>
        <source>Time is in</source>
        <translation>Zeit in</translation>
    </message>
    <message>
        <source>What the time column counts</source>
        <translation>Was die Zeitspalte zählt</translation>
    </message>
    <message>
        <source>Seconds, or a clock</source>
        <translation>Sekunden oder Uhrformat</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Framerate</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>Start each period at 0:00</source>
        <translation>Jeden Abschnitt bei 0:00 beginnen</translation>
    </message>
    <message>
        <source>Count each period&apos;s time from its first row</source>
        <translation>Die Zeit jedes Spielabschnitts ab seiner ersten Zeile zählen</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>The column that tells the teams and the ball apart</source>
        <translation>Die Spalte, die die Teams und den Ball unterscheidet</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>The column with the shirt number or an id</source>
        <translation>Die Spalte mit der Rückennummer oder einer ID</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>The position along the pitch</source>
        <translation>Die Position längs des Spielfelds</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The position across the pitch</source>
        <translation>Die Position quer zum Spielfeld</translation>
    </message>
    <message>
        <source>Ball height</source>
        <translation>Ballhöhe</translation>
    </message>
    <message>
        <source>The ball&apos;s height above the grass</source>
        <translation>Die Höhe des Balls über dem Rasen</translation>
    </message>
    <message>
        <source>Ball status</source>
        <translation>Ballstatus</translation>
    </message>
    <message>
        <source>Alive or dead, true or false, 1 or 0</source>
        <translation>alive oder dead, true oder false, 1 oder 0</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The unit of the positions</source>
        <translation>Die Einheit der Positionen</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Yards</source>
        <translation>Yards</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Share of the pitch, 0 to 1</source>
        <translation>Spielfeldanteil, 0 bis 1</translation>
    </message>
    <message>
        <source>Share of the pitch, 0 to 100</source>
        <translation>Spielfeldanteil, 0 bis 100</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Where (0, 0) lies, and which way y grows</source>
        <translation>Wo (0, 0) liegt und in welche Richtung y wächst</translation>
    </message>
    <message>
        <source>Centre spot, y up</source>
        <translation>Mittelpunkt, y nach oben</translation>
    </message>
    <message>
        <source>Centre spot, y down</source>
        <translation>Mittelpunkt, y nach unten</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Ecke unten links</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Ecke oben links</translation>
    </message>
    <message>
        <source>Pitch length</source>
        <translation>Spielfeldlänge</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Pitch width</source>
        <translation>Spielfeldbreite</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>This table has no column “%1”.</source>
        <translation>Diese Tabelle hat keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Degrees (GPS)</source>
        <translation>Grad (GPS)</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Latitude and longitude of the four corner flags, in any order, as a map gives them: 48.1372, 11.5756. Without them the pitch is fitted to the movement.</source>
        <translation>Breite und Länge der vier Eckfahnen, in beliebiger Reihenfolge, wie eine Karte sie angibt: 48.1372, 11.5756. Ohne sie wird das Feld an die Bewegung angepasst.</translation>
    </message>
    <message>
        <source>Lat, lon of each flag</source>
        <translation>Breite, Länge jeder Fahne</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
</context>
<context>
    <name>rondo::MappingPreview</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Step through the table&apos;s frames</source>
        <translation>Durch die Frames der Tabelle gehen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The table as this mapping reads it</source>
        <translation>Die Tabelle, wie diese Zuordnung sie liest</translation>
    </message>
</context>
<context>
    <name>rondo::MarkingTool</name>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Remove the last mark. A right click on any mark removes that.</source>
        <translation>Die letzte Marke entfernen. Ein Rechtsklick auf eine Marke entfernt diese.</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Andere Seite</translation>
    </message>
    <message>
        <source>The camera stands on the other side, so the teams attack the other way in the picture</source>
        <translation>Die Kamera steht auf der anderen Seite, die Teams greifen im Bild also andersherum an</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1: now click it in the picture.</source>
        <translation>%1: Klicken Sie den Punkt jetzt im Bild an.</translation>
    </message>
    <message>
        <source>Now click the same place on the small pitch.</source>
        <translation>Klicken Sie jetzt denselben Ort auf dem kleinen Spielfeld an.</translation>
    </message>
    <message>
        <source>Click a dot on the small pitch, and then the same place in the picture. Choose places that lie far apart, and scroll to zoom in.</source>
        <translation>Klicken Sie auf einen Punkt des kleinen Spielfelds und dann auf denselben Ort im Bild. Wählen Sie weit auseinanderliegende Orte; Scrollen zoomt.</translation>
    </message>
    <message>
        <source>Marks: %1 of at least %2.</source>
        <translation>Marken: %1 von mindestens %2.</translation>
    </message>
    <message>
        <source>Mark %1 (%2) does not fit the others, and is left out. Drag it to its place, or remove it with a right click.</source>
        <translation>Marke %1 (%2) passt nicht zu den anderen und wird ausgelassen. Ziehen Sie sie an ihren Ort oder entfernen Sie sie mit einem Rechtsklick.</translation>
    </message>
    <message>
        <source>The yellow lines should lie on the real ones. Where they do not, add a mark; more marks also correct a wide lens.</source>
        <translation>Die gelben Linien sollten auf den echten liegen. Wo nicht, setzen Sie eine Marke; mehr Marken korrigieren auch ein Weitwinkelobjektiv.</translation>
    </message>
    <message>
        <source>The marks agree to within about %1.</source>
        <translation>Die Marken stimmen auf etwa %1 überein.</translation>
    </message>
    <message>
        <source>The rings should stand under the players. If they are at the wrong end, press Other side.</source>
        <translation>Die Ringe sollten unter den Spielern stehen. Sind sie auf der falschen Seite, drücken Sie Andere Seite.</translation>
    </message>
    <message>
        <source>%1: wrong</source>
        <translation>%1: falsch</translation>
    </message>
</context>
<context>
    <name>rondo::MatchChoice</name>
    <message>
        <source>Held-out share</source>
        <translation>Zurückgehaltener Anteil</translation>
    </message>
    <message>
        <source>Of a match that both trains and tests, this last share of the labelled play only tests</source>
        <translation>Dient ein Spiel zum Trainieren und Testen, wird dieser letzte Anteil der gelabelten Spielzeit nur getestet</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Train.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Matches to train and test on</source>
        <translation>Spiele zum Trainieren und Testen</translation>
    </message>
    <message>
        <source>Tick with a click or with Space</source>
        <translation>Mit Klick oder Leertaste ankreuzen</translation>
    </message>
    <message>
        <source>Add labelled matches from a folder</source>
        <translation>Gelabelte Spiele aus einem Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Hold out the last</source>
        <translation>Am Ende zurückhalten</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (geöffnet)</translation>
    </message>
    <message>
        <source>Train on it</source>
        <translation>Darauf trainieren</translation>
    </message>
    <message>
        <source>Test on it</source>
        <translation>Darauf testen</translation>
    </message>
    <message>
        <source>To learn from the open match, label a few minutes on the Label page and mark them as fully labelled.</source>
        <translation>Um vom geöffneten Spiel zu lernen, labeln Sie einige Minuten auf der Seite „Labeln“ und markieren Sie sie als vollständig gelabelt.</translation>
    </message>
    <message>
        <source>A match needs tracking, and labels or a provider’s events.</source>
        <translation>Ein Spiel braucht Tracking sowie Labels oder Events eines Anbieters.</translation>
    </message>
    <message>
        <source>The open match trains with %1 and tests with %2 of play.</source>
        <translation>Das geöffnete Spiel trainiert mit %1 und testet mit %2 Spielzeit.</translation>
    </message>
    <message>
        <source>The open match has %1 of labelled play.</source>
        <translation>Das geöffnete Spiel hat %1 gelabelte Spielzeit.</translation>
    </message>
    <message>
        <source>Add labelled matches</source>
        <translation>Gelabelte Spiele hinzufügen</translation>
    </message>
    <message>
        <source>Looking for matches</source>
        <translation>Spiele werden gesucht</translation>
    </message>
    <message>
        <source>Matches added to the library: %L1.</source>
        <translation>Zur Bibliothek hinzugefügte Spiele: %L1.</translation>
    </message>
</context>
<context>
    <name>rondo::MatchDialog</name>
    <message>
        <source>Teams and players</source>
        <translation>Teams und Spieler</translation>
    </message>
    <message>
        <source>Competition</source>
        <translation>Wettbewerb</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Which way the home team plays in this period</source>
        <translation>In welche Richtung das Heimteam in diesem Spielabschnitt spielt</translation>
    </message>
    <message>
        <source>Home attacks to the right</source>
        <translation>Heimteam greift nach rechts an</translation>
    </message>
    <message>
        <source>Home attacks to the left</source>
        <translation>Heimteam greift nach links an</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as %1.</source>
        <translation>Schreiben Sie das Datum als Jahr-Monat-Tag, etwa %1.</translation>
    </message>
    <message>
        <source>Edit teams and players</source>
        <translation>Teams und Spieler bearbeiten</translation>
    </message>
    <message>
        <source>The squad is in this match, but was not kept for the next. %1</source>
        <translation>Der Kader ist in diesem Spiel, wurde aber nicht für das nächste behalten. %1</translation>
    </message>
</context>
<context>
    <name>rondo::MatchFiles</name>
    <message numerus="yes">
        <source>%n match(es) added to your library</source>
        <translation>
            <numerusform>%n Spiel zu Ihrer Bibliothek hinzugefügt</numerusform>
            <numerusform>%n Spiele zu Ihrer Bibliothek hinzugefügt</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Map a table</source>
        <translation>Tabelle zuordnen</translation>
    </message>
    <message>
        <source>Simulating the demo</source>
        <translation>Demo wird simuliert</translation>
    </message>
    <message>
        <source>Import Sportscode tags</source>
        <translation>Sportscode-Tags importieren</translation>
    </message>
    <message>
        <source>Sportscode XML (*.xml)</source>
        <translation>Sportscode-XML (*.xml)</translation>
    </message>
    <message>
        <source>Importing tags</source>
        <translation>Tags werden importiert</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exported the filtered events to %1.</source>
        <translation>Die gefilterten Events wurden nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportiert nach %1.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Wird exportiert</translation>
    </message>
    <message>
        <source>Which match?</source>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>Does this belong to the open match, %1?</source>
        <translation>Gehört dies zum geöffneten Spiel, %1?</translation>
    </message>
    <message>
        <source>Add to this match</source>
        <translation>Zu diesem Spiel hinzufügen</translation>
    </message>
    <message>
        <source>Open as another match</source>
        <translation>Als anderes Spiel öffnen</translation>
    </message>
    <message>
        <source>Choose the video or the files of the new match</source>
        <translation>Video oder Dateien des neuen Spiels wählen</translation>
    </message>
    <message>
        <source>You have worked on this match before, but without this tracking. That work is kept apart.</source>
        <translation>Sie haben schon an diesem Spiel gearbeitet, aber ohne dieses Tracking. Diese Arbeit bleibt getrennt erhalten.</translation>
    </message>
    <message>
        <source>Open the earlier work</source>
        <translation>Frühere Arbeit öffnen</translation>
    </message>
    <message>
        <source>You opened this match before, so your work on it continues.</source>
        <translation>Sie haben dieses Spiel schon einmal geöffnet, daher geht Ihre Arbeit daran weiter.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message numerus="yes">
        <source>The files hold %n event(s) that it lacks.</source>
        <translation>
            <numerusform>Die Dateien enthalten %n Event, das darin fehlt.</numerusform>
            <numerusform>Die Dateien enthalten %n Events, die darin fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the files&apos; events</source>
        <translation>Events der Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Live match, %1</source>
        <translation>Live-Spiel, %1</translation>
    </message>
    <message>
        <source>Making the match</source>
        <translation>Spiel wird angelegt</translation>
    </message>
    <message>
        <source>Merge a colleague&apos;s work</source>
        <translation>Arbeit eines Kollegen zusammenführen</translation>
    </message>
    <message>
        <source>Projects and events (*.rondo *.xml *.csv *.json)</source>
        <translation>Projekte und Events (*.rondo *.xml *.csv *.json)</translation>
    </message>
    <message>
        <source>%1, tactics</source>
        <translation>%1, Taktik</translation>
    </message>
    <message>
        <source>There is nothing to export: phases, presses and runs need tracking, or a provider&apos;s events.</source>
        <translation>Es gibt nichts zu exportieren: Spielphasen, Pressing und Läufe brauchen Tracking oder die Events eines Anbieters.</translation>
    </message>
    <message>
        <source>This match is simulated. A short tour shows what Rondo finds in it.</source>
        <translation>Dieses Spiel ist simuliert. Ein kurzer Rundgang zeigt, was Rondo darin findet.</translation>
    </message>
    <message>
        <source>Watch the tour</source>
        <translation>Rundgang ansehen</translation>
    </message>
</context>
<context>
    <name>rondo::MatchList</name>
    <message>
        <source>Your matches</source>
        <translation>Ihre Spiele</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find a team, a competition, a date or a file</source>
        <translation>Team, Wettbewerb, Datum oder Datei suchen</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>List the matches by competition, team or month</source>
        <translation>Die Spiele nach Wettbewerb, Team oder Monat auflisten</translation>
    </message>
    <message>
        <source>By competition</source>
        <translation>Nach Wettbewerb</translation>
    </message>
    <message>
        <source>By team</source>
        <translation>Nach Team</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Nach Monat</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Show only the matches of one group</source>
        <translation>Nur die Spiele einer Gruppe zeigen</translation>
    </message>
    <message>
        <source>Our team</source>
        <translation>Unser Team</translation>
    </message>
    <message>
        <source>Your club&apos;s team, with which Analysis starts</source>
        <translation>Das Team Ihres Vereins, mit dem die Analyse beginnt</translation>
    </message>
    <message>
        <source>Join or split…</source>
        <translation>Vereinen oder trennen…</translation>
    </message>
    <message>
        <source>Say which teams or players are the same across matches</source>
        <translation>Angeben, welche Teams oder Spieler über Spiele hinweg dieselben sind</translation>
    </message>
    <message>
        <source>Index again</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Read every match of the library again</source>
        <translation>Jedes Spiel der Bibliothek neu lesen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take the selected matches out of the library</source>
        <translation>Die gewählten Spiele aus der Bibliothek nehmen</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Take this group, or several selected matches, to the Analysis page</source>
        <translation>Diese Gruppe oder mehrere gewählte Spiele zur Seite Analyse bringen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open the selected match</source>
        <translation>Das gewählte Spiel öffnen</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>Spiele: %L1</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>Gewählt: %L1</translation>
    </message>
    <message>
        <source>Reading the matches…</source>
        <translation>Spiele werden gelesen…</translation>
    </message>
    <message>
        <source>Could not be read: %L1, such as %2</source>
        <translation>Nicht lesbar: %L1, etwa %2</translation>
    </message>
    <message numerus="yes">
        <source>This deletes your labels and other work on %n match(es) that you never saved under a name. The files that they were read from stay.</source>
        <translation>
            <numerusform>Dies löscht Ihre Labels und übrige Arbeit an %n Spiel, das Sie nie unter einem Namen gespeichert haben. Die Dateien, aus denen es gelesen wurde, bleiben.</numerusform>
            <numerusform>Dies löscht Ihre Labels und übrige Arbeit an %n Spielen, die Sie nie unter einem Namen gespeichert haben. Die Dateien, aus denen sie gelesen wurden, bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>All matches of %1 leave the library together. The archive stays.</source>
        <translation>Alle Spiele aus %1 verlassen die Bibliothek gemeinsam. Das Archiv bleibt.</translation>
    </message>
    <message>
        <source>Remove from the library</source>
        <translation>Aus der Bibliothek entfernen</translation>
    </message>
</context>
<context>
    <name>rondo::MeasureTool</name>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>Messen beenden</translation>
    </message>
    <message>
        <source>Click two places on the grass.</source>
        <translation>Klicken Sie auf zwei Stellen des Rasens.</translation>
    </message>
    <message>
        <source>%1, and %2 along the pitch. Drag an end, or click to start again.</source>
        <translation>%1, und %2 in Längsrichtung. Ziehen Sie ein Ende oder klicken Sie, um neu zu beginnen.</translation>
    </message>
</context>
<context>
    <name>rondo::MergeDialog</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>In conflict</source>
        <translation>Im Konflikt</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Eigenes behalten</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>There is no play that you have both labelled.</source>
        <translation>Es gibt keinen Abschnitt, den Sie beide gelabelt haben.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Compared over %1 of play that you both labelled.</source>
        <translation>Verglichen über %1 Spielzeit, die Sie beide gelabelt haben.</translation>
    </message>
    <message>
        <source>Two labels agree where they are of one kind, within a second, and name the same player. F1 is 1 where all agree.</source>
        <translation>Zwei Labels stimmen überein, wenn sie von einer Art sind, binnen einer Sekunde liegen und denselben Spieler nennen. F1 ist 1, wenn alle übereinstimmen.</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>You have all of this already.</source>
        <translation>Sie haben das alles schon.</translation>
    </message>
    <message>
        <source>For the selected rows:</source>
        <translation>Für die gewählten Zeilen:</translation>
    </message>
    <message>
        <source>Leave the match as it is here</source>
        <translation>Das Spiel hier lassen, wie es ist</translation>
    </message>
    <message>
        <source>Use their event</source>
        <translation>Das Event des Kollegen verwenden</translation>
    </message>
    <message>
        <source>These are two events</source>
        <translation>Das sind zwei Events</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Kollege</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
</context>
<context>
    <name>rondo::MessageBar</name>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
</context>
<context>
    <name>rondo::MethodForm</name>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>How the new model learns</source>
        <translation>Wie das neue Modell lernt</translation>
    </message>
    <message>
        <source>SVM cost</source>
        <translation>SVM-Kosten</translation>
    </message>
    <message>
        <source>Higher fits the training frames more closely</source>
        <translation>Höhere Werte passen enger an die Trainingsframes an</translation>
    </message>
    <message>
        <source>Search the vote’s weights</source>
        <translation>Voting-Gewichte suchen</translation>
    </message>
    <message>
        <source>By cross-validation within the training play; otherwise the paper’s are used</source>
        <translation>Per Kreuzvalidierung in den Trainingsdaten; sonst gelten die des Papers</translation>
    </message>
    <message>
        <source>Adapt the built-in model</source>
        <translation>Integriertes Modell anpassen</translation>
    </message>
    <message>
        <source>Rondo’s own, from scratch</source>
        <translation>Rondos eigene, von Grund auf</translation>
    </message>
    <message>
        <source>Classic (Richly et al.)</source>
        <translation>Klassisch (Richly et al.)</translation>
    </message>
    <message>
        <source>Boosting rounds</source>
        <translation>Boosting-Runden</translation>
    </message>
    <message>
        <source>More learn finer detail, and take longer</source>
        <translation>Mehr Runden lernen feinere Details und dauern länger</translation>
    </message>
    <message>
        <source>Simulated minutes</source>
        <translation>Simulierte Minuten</translation>
    </message>
    <message>
        <source>Simulated play teaches what few labels cannot</source>
        <translation>Simuliertes Spiel lehrt, was wenige Labels nicht können</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>How many similar frames decide</source>
        <translation>Wie viele ähnliche Frames entscheiden</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>The size of the random forest</source>
        <translation>Die Größe des Random Forest</translation>
    </message>
    <message>
        <source>Tree depth</source>
        <translation>Baumtiefe</translation>
    </message>
    <message>
        <source>The most questions a tree asks</source>
        <translation>Wie viele Fragen ein Baum höchstens stellt</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed and play give the same model</source>
        <translation>Derselbe Seed und dieselben Daten ergeben dasselbe Modell</translation>
    </message>
    <message>
        <source>Fits it to your tracking and your way of labelling. A few minutes are enough.</source>
        <translation>Passt es an Ihr Tracking und Ihre Art zu labeln an. Wenige Minuten genügen.</translation>
    </message>
    <message>
        <source>Learns who has the ball from players and ball. Best with whole matches.</source>
        <translation>Lernt aus Spielern und Ball, wer den Ball hat. Am besten mit ganzen Spielen.</translation>
    </message>
    <message>
        <source>Three classifiers vote on the ball alone.</source>
        <translation>Drei Klassifikatoren stimmen allein anhand des Balls ab.</translation>
    </message>
</context>
<context>
    <name>rondo::MistakesView</name>
    <message>
        <source>Type of the mistakes</source>
        <translation>Typ der Fehler</translation>
    </message>
    <message>
        <source>Misses or false alarms</source>
        <translation>Verpasste oder Fehlalarme</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Misses and false alarms</source>
        <translation>Verpasste und Fehlalarme</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Verpasste</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Click a mistake, or press Enter, to play it</source>
        <translation>Zum Abspielen einen Fehler anklicken oder Eingabe drücken</translation>
    </message>
    <message>
        <source>Click one to play it.</source>
        <translation>Ein Klick spielt ab.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>That match is no longer open.</source>
        <translation>Dieses Spiel ist nicht mehr geöffnet.</translation>
    </message>
    <message>
        <source>Missed at %1: %2, %3</source>
        <translation>Verpasst bei %1: %2, %3</translation>
    </message>
    <message>
        <source>False alarm at %1: %2, %3</source>
        <translation>Fehlalarm bei %1: %2, %3</translation>
    </message>
</context>
<context>
    <name>rondo::ModelList</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Take the model off the list; its file stays</source>
        <translation>Das Modell aus der Liste nehmen; seine Datei bleibt</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Detect with this model from now on</source>
        <translation>Ab jetzt mit diesem Modell erkennen</translation>
    </message>
    <message>
        <source>Use and detect</source>
        <translation>Nutzen und erkennen</translation>
    </message>
    <message>
        <source>Use this model, and detect in the open match</source>
        <translation>Dieses Modell nutzen und Events im geöffneten Spiel erkennen</translation>
    </message>
    <message>
        <source>F1 on the test play: the same player, within one second</source>
        <translation>F1 auf den Testdaten: derselbe Spieler, innerhalb einer Sekunde</translation>
    </message>
    <message>
        <source>Rondo model (*.model);;All files (*)</source>
        <translation>Rondo-Modell (*.model);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%1 F1</source>
        <translation>%1 F1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>ungetestet</translation>
    </message>
    <message>
        <source>trained on the test play</source>
        <translation>auf den Testdaten trainiert</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>ungespeichert</translation>
    </message>
</context>
<context>
    <name>rondo::OpenDataDialog</name>
    <message>
        <source>Open data</source>
        <translation>Offene Daten</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Herausgeber</translation>
    </message>
    <message>
        <source>Whose data to show</source>
        <translation>Wessen Daten gezeigt werden</translation>
    </message>
    <message>
        <source>Read in full</source>
        <translation>Ganz lesen</translation>
    </message>
    <message>
        <source>Competition</source>
        <translation>Wettbewerb</translation>
    </message>
    <message>
        <source>The competition and season to list</source>
        <translation>Wettbewerb und Saison der Liste</translation>
    </message>
    <message>
        <source>The list comes from the publisher</source>
        <translation>Die Liste kommt vom Herausgeber</translation>
    </message>
    <message>
        <source>Rondo asks for it once you have accepted the terms above.</source>
        <translation>Rondo ruft sie ab, sobald Sie die obigen Bedingungen akzeptiert haben.</translation>
    </message>
    <message>
        <source>Accept and list the matches</source>
        <translation>Akzeptieren und Spiele auflisten</translation>
    </message>
    <message>
        <source>Fetch the publisher&apos;s list of matches</source>
        <translation>Die Spielliste des Herausgebers abrufen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Choose one match, or several with Shift or Ctrl</source>
        <translation>Ein Spiel wählen, oder mehrere mit Umschalt oder Strg</translation>
    </message>
    <message>
        <source>Terms of use</source>
        <translation>Nutzungsbedingungen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Stop a download, or else close this window</source>
        <translation>Einen Download anhalten, sonst dieses Fenster schließen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Download the chosen matches, add them to the library and open the first</source>
        <translation>Die gewählten Spiele herunterladen, zur Bibliothek hinzufügen und das erste öffnen</translation>
    </message>
    <message>
        <source>Open %1 in your browser</source>
        <translation>%1 im Browser öffnen</translation>
    </message>
    <message>
        <source>Fetching the list of matches</source>
        <translation>Spielliste wird abgerufen</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Rechner</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Downloading open data</source>
        <translation>Offene Daten werden heruntergeladen</translation>
    </message>
    <message>
        <source>About %1 to download</source>
        <translation>Etwa %1 herunterzuladen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Accept and download</source>
        <translation>Akzeptieren und laden</translation>
    </message>
</context>
<context>
    <name>rondo::PadButton</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players of %1</source>
        <translation>Spieler von %1</translation>
    </message>
</context>
<context>
    <name>rondo::PictureMenu</name>
    <message>
        <source>Place the pitch…</source>
        <translation>Spielfeld einpassen…</translation>
    </message>
    <message>
        <source>Follow the camera</source>
        <translation>Der Kamera folgen</translation>
    </message>
    <message>
        <source>Show the pitch&apos;s lines</source>
        <translation>Spielfeldlinien zeigen</translation>
    </message>
    <message>
        <source>Remove the pitch</source>
        <translation>Spielfeld entfernen</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Two cameras side by side</source>
        <translation>Zwei Kameras nebeneinander</translation>
    </message>
    <message>
        <source>Measure a distance</source>
        <translation>Eine Entfernung messen</translation>
    </message>
    <message>
        <source>Place the players at the shot…</source>
        <translation>Spieler beim Schuss setzen…</translation>
    </message>
</context>
<context>
    <name>rondo::PitchPane</name>
    <message>
        <source>Follow a player</source>
        <translation>Einem Spieler folgen</translation>
    </message>
    <message>
        <source>Zoom in on a player and follow them</source>
        <translation>Auf einen Spieler zoomen und ihm folgen</translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation>Spurlänge</translation>
    </message>
    <message>
        <source>How many seconds of movement to draw</source>
        <translation>Wie viele Sekunden Bewegung gezeichnet werden</translation>
    </message>
    <message>
        <source>Trails %1 s</source>
        <translation>Spuren %1 s</translation>
    </message>
    <message>
        <source>Flip the ends</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Whole pitch</source>
        <translation>Ganzes Feld</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>What to draw on the pitch, the video and new clips</source>
        <translation>Was auf dem Spielfeld, dem Video und neuen Clips gezeichnet wird</translation>
    </message>
    <message>
        <source>%1 on the video</source>
        <translation>%1 auf dem Video</translation>
    </message>
</context>
<context>
    <name>rondo::PitchView</name>
    <message>
        <source>Pitch</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Drag to see the space change</source>
        <translation>Ziehen, um zu sehen, wie sich der Raum ändert</translation>
    </message>
    <message>
        <source>What if: play or step to put the players back</source>
        <translation>Was wäre, wenn: Abspielen oder ein Schritt setzt die Spieler zurück</translation>
    </message>
</context>
<context>
    <name>rondo::PlayerComparison</name>
    <message>
        <source>Players side by side</source>
        <translation>Spieler nebeneinander</translation>
    </message>
    <message>
        <source>Close the comparison</source>
        <translation>Den Vergleich schließen</translation>
    </message>
    <message>
        <source>Per 90 minutes</source>
        <translation>Pro 90 Minuten</translation>
    </message>
    <message>
        <source>Click another name to compare.</source>
        <translation>Klicken Sie zum Vergleichen auf einen weiteren Namen.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>among %L1</source>
        <translation>verglichen mit %L1</translation>
    </message>
    <message>
        <source>Pctl</source>
        <comment>percentile</comment>
        <translation>Perz.</translation>
    </message>
    <message>
        <source>Percentile: how many in a hundred of the league&apos;s players in this position have less</source>
        <translation>Perzentil: wie viele von hundert Spielern der Liga auf dieser Position weniger haben</translation>
    </message>
</context>
<context>
    <name>rondo::PlayersCanvas</name>
    <message>
        <source>Shooter</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Teammate</source>
        <translation>Mitspieler</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Goalkeeper</source>
        <translation>Torwart</translation>
    </message>
</context>
<context>
    <name>rondo::PlaylistPage</name>
    <message>
        <source>Playlists across matches</source>
        <translation>Spielübergreifende Playlists</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go back to the page before (Esc)</source>
        <translation>Zur vorigen Seite zurück (Esc)</translation>
    </message>
</context>
<context>
    <name>rondo::PlaylistPanel</name>
    <message>
        <source>New playlist</source>
        <translation>Neue Playlist</translation>
    </message>
    <message>
        <source>Rename playlist</source>
        <translation>Playlist umbenennen</translation>
    </message>
    <message>
        <source>Add to playlist</source>
        <translation>Zur Playlist hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Added %n clip(s) to “%1”.</source>
        <translation>
            <numerusform>%n Clip zu „%1“ hinzugefügt.</numerusform>
            <numerusform>%n Clips zu „%1“ hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw on clip</source>
        <translation>Auf Clip zeichnen</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>Playlist</translation>
    </message>
    <message>
        <source>No clips yet</source>
        <translation>Noch keine Clips</translation>
    </message>
    <message>
        <source>Add the selected or filtered events, or the moment at the playhead.</source>
        <translation>Fügen Sie die gewählten oder gefilterten Events hinzu, oder den Moment an der Abspielposition.</translation>
    </message>
    <message>
        <source>Playlists</source>
        <translation>Playlists</translation>
    </message>
    <message>
        <source>Rename the playlist</source>
        <translation>Die Playlist umbenennen</translation>
    </message>
    <message>
        <source>Delete the playlist</source>
        <translation>Die Playlist löschen</translation>
    </message>
    <message>
        <source>Add the selection or this moment to the playlist</source>
        <translation>Auswahl oder diesen Moment zur Playlist hinzufügen</translation>
    </message>
    <message>
        <source>Freeze this frame and draw</source>
        <translation>Diesen Frame anhalten und zeichnen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add clips to the playlist (Ctrl+B)</source>
        <translation>Clips zur Playlist hinzufügen (Strg+B)</translation>
    </message>
    <message>
        <source>The moment at the playhead</source>
        <translation>Der Moment an der Abspielposition</translation>
    </message>
    <message>
        <source>Selected events (%1)</source>
        <translation>Gewählte Events (%1)</translation>
    </message>
    <message>
        <source>Filtered events (%1)</source>
        <translation>Gefilterte Events (%1)</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Freeze the frame on screen and draw on it (Ctrl+J)</source>
        <translation>Den gezeigten Frame anhalten und darauf zeichnen (Strg+J)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play from the chosen clip, in this window</source>
        <translation>Ab dem gewählten Clip in diesem Fenster abspielen</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Play the playlist full screen, with titles and drawings</source>
        <translation>Die Playlist im Vollbild abspielen, mit Titeln und Zeichnungen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No playlist yet</source>
        <translation>Noch keine Playlist</translation>
    </message>
    <message>
        <source>New playlist across matches</source>
        <translation>Neue spielübergreifende Playlist</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Add title slide</source>
        <translation>Titelfolie hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Move %n clip(s)</source>
        <translation>
            <numerusform>%n Clip verschieben</numerusform>
            <numerusform>%n Clips verschieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n clip(s)</source>
        <translation>
            <numerusform>%n Clip entfernen</numerusform>
            <numerusform>%n Clips entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to “%1”</source>
        <translation>Nach „%1“ kopieren</translation>
    </message>
    <message>
        <source>Copy to a new playlist across matches…</source>
        <translation>In eine neue spielübergreifende Playlist kopieren…</translation>
    </message>
    <message>
        <source>Remove the selected clips</source>
        <translation>Die gewählten Clips entfernen</translation>
    </message>
    <message>
        <source>Choose a clip to draw on.</source>
        <translation>Wählen Sie einen Clip zum Zeichnen.</translation>
    </message>
    <message>
        <source>Zoom clip</source>
        <translation>Clip zoomen</translation>
    </message>
    <message>
        <source>Keep as a playlist</source>
        <translation>Als Playlist behalten</translation>
    </message>
    <message>
        <source>Store these clips among the playlists across matches</source>
        <translation>Diese Clips bei den spielübergreifenden Playlists speichern</translation>
    </message>
    <message>
        <source>Play a number in the analysis of many matches, or add clips to this playlist from the Playlists tab of any match.</source>
        <translation>Spielen Sie eine Zahl in der Analyse vieler Spiele ab, oder fügen Sie dieser Playlist im Reiter Playlists eines Spiels Clips hinzu.</translation>
    </message>
    <message>
        <source>Title slide</source>
        <translation>Titelfolie</translation>
    </message>
    <message>
        <source>Put a title slide before the chosen clip</source>
        <translation>Eine Titelfolie vor den gewählten Clip setzen</translation>
    </message>
    <message>
        <source>A title slide</source>
        <translation>Eine Titelfolie</translation>
    </message>
    <message>
        <source>Move the selected clips up</source>
        <translation>Die gewählten Clips nach oben verschieben</translation>
    </message>
    <message>
        <source>Move the selected clips down</source>
        <translation>Die gewählten Clips nach unten verschieben</translation>
    </message>
    <message>
        <source>Save the clips as MP4 or as a web page</source>
        <translation>Die Clips als MP4 oder als Webseite speichern</translation>
    </message>
    <message>
        <source>A clip must end after its start.</source>
        <translation>Ein Clip muss nach seinem Anfang enden.</translation>
    </message>
    <message>
        <source>%1 (%2, across matches)</source>
        <translation>%1 (%2, spielübergreifend)</translation>
    </message>
    <message>
        <source>No playlist in this match yet</source>
        <translation>Noch keine Playlist in diesem Spiel</translation>
    </message>
    <message>
        <source>New playlist across matches…</source>
        <translation>Neue spielübergreifende Playlist…</translation>
    </message>
</context>
<context>
    <name>rondo::Playlists</name>
    <message>
        <source>These clips were changed elsewhere, so they are shown as they are now.</source>
        <translation>Diese Clips wurden anderswo geändert und werden daher gezeigt, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>Keep playlist</source>
        <translation>Playlist behalten</translation>
    </message>
    <message>
        <source>Delete playlist</source>
        <translation>Playlist löschen</translation>
    </message>
    <message>
        <source>There is nothing to play.</source>
        <translation>Es gibt nichts abzuspielen.</translation>
    </message>
    <message>
        <source>These matches came with the playlist “%1”.</source>
        <translation>Diese Spiele kamen mit der Playlist „%1“.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>rondo::PlotView</name>
    <message>
        <source>Click a part to watch its events. Left and Right go from part to part, and Enter plays it.</source>
        <translation>Klicken Sie auf ein Element, um seine Events anzusehen. Links und Rechts wechseln das Element, Eingabe spielt es ab.</translation>
    </message>
    <message>
        <source>Click to watch</source>
        <translation>Zum Ansehen klicken</translation>
    </message>
    <message>
        <source>Click to watch all %L1</source>
        <translation>Klicken, um alle %L1 anzusehen</translation>
    </message>
</context>
<context>
    <name>rondo::Presenter</name>
    <message>
        <source>Presentation</source>
        <translation>Vorführung</translation>
    </message>
    <message>
        <source>Clip %1 of %2</source>
        <translation>Clip %1 von %2</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Store these drawings in the clip (K)</source>
        <translation>Diese Zeichnungen im Clip speichern (K)</translation>
    </message>
    <message>
        <source>Space: pause · drag: draw · ← →: step · ↑ ↓: clip · R: again · S: slow · V: video or pitch · H: caption · Esc: leave</source>
        <translation>Leertaste: Pause · Ziehen: zeichnen · ← →: Schritt · ↑ ↓: Clip · R: nochmal · S: langsam · V: Ansicht · H: Titel · Esc: verlassen</translation>
    </message>
</context>
<context>
    <name>rondo::ProjectKeeper</name>
    <message>
        <source>Save the project as</source>
        <translation>Projekt speichern unter</translation>
    </message>
    <message>
        <source>Rondo projects (*.rondo)</source>
        <translation>Rondo-Projekte (*.rondo)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Saved as %1. Every further edit goes there at once.</source>
        <translation>Gespeichert als %1. Jede weitere Änderung landet sofort dort.</translation>
    </message>
    <message>
        <source>Edits are not saved</source>
        <translation>Änderungen nicht gespeichert</translation>
    </message>
    <message>
        <source>Your latest edits could not be written to disk. Save the project somewhere else?</source>
        <translation>Ihre letzten Änderungen ließen sich nicht speichern. Das Projekt an einem anderen Ort speichern?</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>You edited a copy of this project while it was in use or read-only. Those edits are not in here.</source>
        <translation>Sie haben eine Kopie dieses Projekts bearbeitet, während es belegt oder schreibgeschützt war. Diese Änderungen fehlen hier.</translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>Kopie öffnen</translation>
    </message>
    <message>
        <source>Taking over</source>
        <translation>Wird übernommen</translation>
    </message>
    <message>
        <source>You have taken over %1. Every further edit goes there at once.</source>
        <translation>Sie haben %1 übernommen. Jede weitere Änderung wird sofort dort gespeichert.</translation>
    </message>
    <message>
        <source>It now holds your version. What it held before is kept as %1.</source>
        <translation>Es enthält jetzt Ihre Version. Der vorige Stand bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Your earlier work on this match is in %1, which is damaged and was left as it is.</source>
        <translation>Ihre frühere Arbeit an diesem Spiel liegt in %1; die Datei ist beschädigt und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>%1 is damaged and was left as it is.</source>
        <translation>%1 ist beschädigt und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Recover as a new file</source>
        <translation>Als neue Datei wiederherstellen</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Wird wiederhergestellt</translation>
    </message>
    <message>
        <source>Recovered into your library.</source>
        <translation>In Ihre Bibliothek wiederhergestellt.</translation>
    </message>
    <message>
        <source>Recovered as %1.</source>
        <translation>Wiederhergestellt als %1.</translation>
    </message>
    <message>
        <source>Nothing was found to be lost.</source>
        <translation>Es wurde kein Verlust festgestellt.</translation>
    </message>
    <message>
        <source>Your work is kept</source>
        <translation>Ihre Arbeit bleibt erhalten</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Open the other version</source>
        <translation>Andere Version öffnen</translation>
    </message>
</context>
<context>
    <name>rondo::RaceView</name>
    <message>
        <source>xG race</source>
        <translation>xG-Verlauf</translation>
    </message>
    <message>
        <source>Each team&apos;s xG as it adds up. Below it, how often these shots would end in each result.</source>
        <translation>Die aufsummierten xG jedes Teams. Darunter, wie oft diese Schüsse zu jedem Ergebnis führen würden.</translation>
    </message>
</context>
<context>
    <name>rondo::ReportPage</name>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The size of the report&apos;s pages</source>
        <translation>Das Seitenformat des Berichts</translation>
    </message>
    <message>
        <source>Coach&apos;s notes</source>
        <translation>Trainernotizen</translation>
    </message>
    <message>
        <source>Printed after the summary, and saved with the match</source>
        <translation>Steht nach dem Überblick und wird mit dem Spiel gespeichert</translation>
    </message>
    <message>
        <source>Credit for the data</source>
        <translation>Quellenangabe der Daten</translation>
    </message>
    <message>
        <source>Printed at the foot of each page, for data whose files do not name their publisher</source>
        <translation>Steht am Fuß jeder Seite, für Daten, deren Dateien den Herausgeber nicht nennen</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>PDF exportieren…</translation>
    </message>
    <message>
        <source>Save the report as a PDF file</source>
        <translation>Den Bericht als PDF-Datei speichern</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>How large the preview is</source>
        <translation>Wie groß die Vorschau ist</translation>
    </message>
    <message>
        <source>Whole pages</source>
        <translation>Ganze Seiten</translation>
    </message>
    <message>
        <source>Page width</source>
        <translation>Seitenbreite</translation>
    </message>
    <message>
        <source>What should the team take from this match?</source>
        <translation>Was soll das Team aus diesem Spiel mitnehmen?</translation>
    </message>
    <message>
        <source>Club logo…</source>
        <translation>Vereinslogo…</translation>
    </message>
    <message>
        <source>An image for the top of each page</source>
        <translation>Ein Bild für den Kopf jeder Seite</translation>
    </message>
    <message>
        <source>Data provider&apos;s logo…</source>
        <translation>Logo des Datenanbieters…</translation>
    </message>
    <message>
        <source>An image for the foot of each page, where the data&apos;s terms ask for one</source>
        <translation>Ein Bild für den Fuß jeder Seite, wenn die Bedingungen der Daten eines verlangen</translation>
    </message>
    <message>
        <source>Edit the report&apos;s notes</source>
        <translation>Notizen des Berichts bearbeiten</translation>
    </message>
    <message>
        <source>Edit the report&apos;s credit</source>
        <translation>Quellenangabe des Berichts bearbeiten</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF exportieren</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Laying out the report…</source>
        <translation>Bericht wird gesetzt…</translation>
    </message>
    <message>
        <source>Include this section, where the match has data for it</source>
        <translation>Dieses Kapitel aufnehmen, wenn das Spiel Daten dafür hat</translation>
    </message>
    <message>
        <source>Remove this logo</source>
        <translation>Dieses Logo entfernen</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.svg *.bmp)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.svg *.bmp)</translation>
    </message>
    <message>
        <source>Open a match to see its report.</source>
        <translation>Öffnen Sie ein Spiel, um seinen Bericht zu sehen.</translation>
    </message>
    <message>
        <source>Pages: %1.</source>
        <translation>Seiten: %1.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Saved the report as %1</source>
        <translation>Bericht als %1 gespeichert</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The full report, or two pages to hand out</source>
        <translation>Der ganze Bericht oder zwei Seiten zum Verteilen</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Ganzer Bericht</translation>
    </message>
    <message>
        <source>Two-page brief</source>
        <translation>Kurzbericht, zwei Seiten</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Choose a team at the top left, to prepare for it or to look back on its season.</source>
        <translation>Wählen Sie oben links ein Team, um sich darauf vorzubereiten oder auf seine Saison zurückzublicken.</translation>
    </message>
</context>
<context>
    <name>rondo::ReportPreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>Vorschau des Berichts</translation>
    </message>
</context>
<context>
    <name>rondo::ResultsView</name>
    <message>
        <source>Scores</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Type of the timed events</source>
        <translation>Typ der Events für den Zeitfehler</translation>
    </message>
    <message>
        <source>Not tested yet</source>
        <translation>Noch nicht getestet</translation>
    </message>
    <message>
        <source>Tick the matches, then train a model or test the ones above. Their scores on play that they have not seen appear here.</source>
        <translation>Kreuzen Sie die Spiele an, und trainieren Sie dann ein Modell oder testen Sie die obigen. Hier erscheinen ihre Metriken auf ungesehenen Daten.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Precision against recall, and the models side by side</source>
        <translation>Precision gegen Recall, und die Modelle im Vergleich</translation>
    </message>
    <message>
        <source>Counts and intervals at several tolerances</source>
        <translation>Anzahlen und Intervalle bei mehreren Toleranzen</translation>
    </message>
    <message>
        <source>A hit has the same type and player. In brackets: 95% intervals.</source>
        <translation>Ein Treffer hat denselben Typ und Spieler. In Klammern: 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Which types are taken for which</source>
        <translation>Welche Typen mit welchen verwechselt werden</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>How early or late the hits are</source>
        <translation>Wie früh oder spät die Treffer liegen</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Watch the misses and false alarms</source>
        <translation>Verpasste Events und Fehlalarme ansehen</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Voting</translation>
    </message>
    <message>
        <source>The classifiers and weights of a classic model</source>
        <translation>Die Klassifikatoren und Gewichte eines klassischen Modells</translation>
    </message>
    <message>
        <source>%1 (%2–%3)</source>
        <translation>%1 (%2–%3)</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Ref.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
</context>
<context>
    <name>rondo::ReviewPanel</name>
    <message>
        <source>Events to review</source>
        <translation>Zu prüfende Events</translation>
    </message>
    <message>
        <source>Least confidence</source>
        <translation>Mindestkonfidenz</translation>
    </message>
    <message>
        <source>The least confidence to accept unseen</source>
        <translation>Die Mindestkonfidenz, um ungesehen zu bestätigen</translation>
    </message>
    <message>
        <source>Accept the confident</source>
        <translation>Sichere bestätigen</translation>
    </message>
    <message>
        <source>Accept all events of at least this confidence, as one undo step</source>
        <translation>Alle Events ab dieser Konfidenz bestätigen, in einem Schritt widerrufbar</translation>
    </message>
    <message>
        <source>Choose an event to play it. Shift and Ctrl choose several.</source>
        <translation>Wählen Sie ein Event, um es abzuspielen. Umschalt und Strg wählen mehrere.</translation>
    </message>
    <message>
        <source>Accept confident events</source>
        <translation>Sichere Events bestätigen</translation>
    </message>
    <message>
        <source>Credit (L)</source>
        <translation>Zuweisen (L)</translation>
    </message>
    <message>
        <source>Accept it with the player at the ball</source>
        <translation>Mit dem Spieler am Ball bestätigen</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Richtig (A)</translation>
    </message>
    <message>
        <source>The chosen events are right</source>
        <translation>Die gewählten Events stimmen</translation>
    </message>
    <message>
        <source>Reject (X)</source>
        <translation>Falsch (X)</translation>
    </message>
    <message>
        <source>They did not happen; never propose them again</source>
        <translation>Sie fanden nicht statt; nie wieder vorschlagen</translation>
    </message>
    <message>
        <source>Retime (T)</source>
        <translation>Zeit setzen (T)</translation>
    </message>
    <message>
        <source>Accept the event at the playhead’s time</source>
        <translation>Das Event mit der Zeit der Abspielposition bestätigen</translation>
    </message>
    <message>
        <source>Confidence from</source>
        <translation>Konfidenz ab</translation>
    </message>
    <message>
        <source>Retype</source>
        <translation>Typ ändern</translation>
    </message>
    <message>
        <source>Accept as another type; or press that type’s key</source>
        <translation>Als anderen Typ bestätigen; oder die Taste dieses Typs drücken</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Konf.</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message>
        <source>The filter hides the events that wait here.</source>
        <translation>Der Filter verbirgt die Events, die hier warten.</translation>
    </message>
    <message>
        <source>Every detection has a verdict, or agrees with a label.</source>
        <translation>Jede Erkennung ist beurteilt oder stimmt mit einem Label überein.</translation>
    </message>
    <message>
        <source>Detect events or align a provider’s, and the doubtful ones will wait here.</source>
        <translation>Erkennen Sie Events oder richten Sie die eines Anbieters aus; die zweifelhaften warten dann hier.</translation>
    </message>
    <message>
        <source>At the ball: %1 %2</source>
        <translation>Am Ball: %1 %2</translation>
    </message>
    <message>
        <source>Accept all (%L1)</source>
        <translation>Alle richtig (%L1)</translation>
    </message>
    <message>
        <source>Accept events</source>
        <translation>Events bestätigen</translation>
    </message>
    <message>
        <source>Reject events</source>
        <translation>Events verwerfen</translation>
    </message>
    <message>
        <source>Retype events</source>
        <translation>Typ der Events ändern</translation>
    </message>
    <message>
        <source>Credit the player at the ball</source>
        <translation>Dem Spieler am Ball zuweisen</translation>
    </message>
    <message>
        <source>Choose one event, and put the playhead on the moment when it happens.</source>
        <translation>Wählen Sie ein Event, und setzen Sie die Abspielposition auf den Moment, in dem es geschieht.</translation>
    </message>
    <message>
        <source>Retime event</source>
        <translation>Event verschieben</translation>
    </message>
    <message>
        <source>To review: %L1, shots and doubtful ones first.</source>
        <translation>Zu prüfen: %L1, Schüsse und Zweifelsfälle zuerst.</translation>
    </message>
    <message>
        <source>The tracking does not show who scored. Click the scorer on the pitch.</source>
        <translation>Das Tracking zeigt nicht, wer traf. Klicken Sie den Torschützen auf dem Spielfeld an.</translation>
    </message>
</context>
<context>
    <name>rondo::Scoreboard</name>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Detected goals</source>
        <translation>Erkannte Tore</translation>
    </message>
    <message>
        <source>%1 on penalties</source>
        <translation>%1 im Elfmeterschießen</translation>
    </message>
</context>
<context>
    <name>rondo::SecondCamera</name>
    <message>
        <source>Second camera</source>
        <translation>Zweite Kamera</translation>
    </message>
    <message>
        <source>No other camera has a synced picture of this moment.</source>
        <translation>Keine andere Kamera hat ein synchronisiertes Bild dieses Moments.</translation>
    </message>
</context>
<context>
    <name>rondo::SetChooser</name>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>The open match, a team&apos;s matches, or all in the library</source>
        <translation>Das offene Spiel, die Spiele eines Teams oder alle der Bibliothek</translation>
    </message>
    <message>
        <source>Whose events</source>
        <translation>Wessen Events</translation>
    </message>
    <message>
        <source>What the team did, what its opponents did, or both</source>
        <translation>Was das Team tat, was seine Gegner taten, oder beides</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Only the latest matches, or those between two dates</source>
        <translation>Nur die letzten Spiele oder die zwischen zwei Daten</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Only the team&apos;s matches at home, or away</source>
        <translation>Nur die Heim- oder Auswärtsspiele des Teams</translation>
    </message>
    <message>
        <source>Competition</source>
        <translation>Wettbewerb</translation>
    </message>
    <message>
        <source>Only the matches of one competition</source>
        <translation>Nur die Spiele eines Wettbewerbs</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Own play</source>
        <translation>Selbst</translation>
    </message>
    <message>
        <source>Opponents&apos; play</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Alle Termine</translation>
    </message>
    <message>
        <source>Last %L1</source>
        <translation>Letzte %L1</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Zeitraum…</translation>
    </message>
    <message>
        <source>Any venue</source>
        <translation>Jeder Ort</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Heim</translation>
    </message>
    <message>
        <source>Away from home</source>
        <translation>Auswärts</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>All matches</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Picked matches</source>
        <translation>Gewählte Spiele</translation>
    </message>
    <message>
        <source>Any competition</source>
        <translation>Jeder Wettbewerb</translation>
    </message>
</context>
<context>
    <name>rondo::SetReportForm</name>
    <message>
        <source>Kind of report</source>
        <translation>Art des Berichts</translation>
    </message>
    <message>
        <source>How a team plays, to prepare for it; or how its season went</source>
        <translation>Wie ein Team spielt, zur Vorbereitung; oder wie seine Saison lief</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>The whole team, or one of its players</source>
        <translation>Das ganze Team oder einer seiner Spieler</translation>
    </message>
    <message>
        <source>Play its clips</source>
        <translation>Clips abspielen</translation>
    </message>
    <message>
        <source>The playlist that the report lists: goals, chances, build-up and corners</source>
        <translation>Die Playlist, die der Bericht aufführt: Tore, Chancen, Aufbau und Ecken</translation>
    </message>
    <message>
        <source>Credit for the data</source>
        <translation>Quellenangabe der Daten</translation>
    </message>
    <message>
        <source>Printed at the foot of each page, for data whose files do not name their publisher</source>
        <translation>Steht am Fuß jeder Seite, für Daten, deren Dateien den Herausgeber nicht nennen</translation>
    </message>
    <message>
        <source>Coach&apos;s notes</source>
        <translation>Trainernotizen</translation>
    </message>
    <message>
        <source>Printed on page one, and kept for this team or player</source>
        <translation>Auf Seite eins gedruckt und für dieses Team oder diesen Spieler behalten</translation>
    </message>
    <message>
        <source>Opposition report</source>
        <translation>Gegnerbericht</translation>
    </message>
    <message>
        <source>Season report</source>
        <translation>Saisonbericht</translation>
    </message>
    <message>
        <source>What should the team know?</source>
        <translation>Was soll das Team wissen?</translation>
    </message>
    <message>
        <source>The whole team</source>
        <translation>Das ganze Team</translation>
    </message>
</context>
<context>
    <name>rondo::SetTab</name>
    <message>
        <source>Counting</source>
        <translation>Wird gezählt</translation>
    </message>
</context>
<context>
    <name>rondo::ShotChooser</name>
    <message>
        <source>Competition</source>
        <translation>Wettbewerb</translation>
    </message>
    <message>
        <source>Needs the match lists beside the events</source>
        <translation>Braucht die Spiellisten neben den Events</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>StatsBomb events, match lists and archives of them, or projects</source>
        <translation>StatsBomb-Events, Spiellisten und Archive davon, oder Projekte</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Every match in a folder and below it</source>
        <translation>Jedes Spiel in einem Ordner und seinen Unterordnern</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Every match in the library</source>
        <translation>Jedes Spiel der Bibliothek</translation>
    </message>
    <message>
        <source>Choose shots</source>
        <translation>Schüsse wählen</translation>
    </message>
    <message>
        <source>Choose a folder of matches</source>
        <translation>Ordner mit Spielen wählen</translation>
    </message>
    <message>
        <source>Men and women</source>
        <translation>Männer und Frauen</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Männer</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>Frauen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Reading shots</source>
        <translation>Schüsse werden gelesen</translation>
    </message>
    <message>
        <source>All competitions</source>
        <translation>Alle Wettbewerbe</translation>
    </message>
    <message>
        <source>Files that could not be read: %1. The first: %2</source>
        <translation>Nicht lesbare Dateien: %1. Die erste: %2</translation>
    </message>
    <message>
        <source>Choose shots with known outcomes: StatsBomb&apos;s, or your own labelled matches.</source>
        <translation>Wählen Sie Schüsse mit bekanntem Ausgang: von StatsBomb oder aus eigenen gelabelten Spielen.</translation>
    </message>
    <message>
        <source>Matches: %L1. Shots: %L2. Goals: %L3.</source>
        <translation>Spiele: %L1. Schüsse: %L2. Tore: %L3.</translation>
    </message>
    <message>
        <source>Unreviewed detections, which are left out: %L1.</source>
        <translation>Ungeprüfte Erkennungen, die ausgelassen werden: %L1.</translation>
    </message>
</context>
<context>
    <name>rondo::ShotDetail</name>
    <message>
        <source>Body part</source>
        <translation>Körperteil</translation>
    </message>
    <message>
        <source>Try the shot with another body part</source>
        <translation>Den Schuss mit einem anderen Körperteil probieren</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Rechter Fuß</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Linker Fuß</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anderes</translation>
    </message>
    <message>
        <source>Add a defender, or the goalkeeper where there is none</source>
        <translation>Einen Verteidiger hinzufügen, oder den Torwart, wenn er fehlt</translation>
    </message>
    <message>
        <source>Put everything back as it was</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Play this shot with its build-up</source>
        <translation>Diesen Schuss mit seiner Entstehung abspielen</translation>
    </message>
    <message>
        <source>Try a shot</source>
        <translation>Probeschuss</translation>
    </message>
    <message>
        <source>Drag these figures, or pick a real shot.</source>
        <translation>Figuren ziehen oder echten Schuss wählen.</translation>
    </message>
    <message>
        <source>No xG</source>
        <translation>Keine xG</translation>
    </message>
    <message>
        <source>Every penalty has the same xG: the share of penalties that are scored.</source>
        <translation>Jeder Elfmeter hat dieselben xG: den Anteil verwandelter Elfmeter.</translation>
    </message>
    <message>
        <source>This shot has no place. Click on the pitch to try one.</source>
        <translation>Dieser Schuss hat keine Position. Klicken Sie ins Spielfeld, um eine zu probieren.</translation>
    </message>
    <message>
        <source>Close video</source>
        <translation>Video schließen</translation>
    </message>
    <message>
        <source>%1 xG</source>
        <translation>%1 xG</translation>
    </message>
    <message>
        <source>As taken: %1</source>
        <translation>Wie ausgeführt: %1</translation>
    </message>
    <message>
        <source>Provider: %1</source>
        <translation>Anbieter: %1</translation>
    </message>
    <message>
        <source>This model ignores the other players</source>
        <translation>Dieses Modell beachtet die anderen Spieler nicht</translation>
    </message>
    <message>
        <source>The provider&apos;s xG</source>
        <translation>Die xG des Anbieters</translation>
    </message>
    <message>
        <source>This is the provider&apos;s xG, as the data does not place the other players. Move the ball to see Rondo&apos;s own.</source>
        <translation>Dies sind die xG des Anbieters, da die Daten die anderen Spieler nicht verorten. Verschieben Sie den Ball, um Rondos eigene zu sehen.</translation>
    </message>
    <message>
        <source>Body part unknown</source>
        <translation>Körperteil unbekannt</translation>
    </message>
</context>
<context>
    <name>rondo::ShotMapView</name>
    <message>
        <source>Shot map</source>
        <translation>Schusskarte</translation>
    </message>
    <message>
        <source>Each shot is sized by its xG. Click one, or step through them with Left and Right.</source>
        <translation>Die Größe jedes Schusses zeigt seine xG. Klicken Sie einen an, oder wechseln Sie mit Links und Rechts.</translation>
    </message>
</context>
<context>
    <name>rondo::ShotTables</name>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Select a shot to see why it has its xG</source>
        <translation>Einen Schuss wählen, um zu sehen, woher seine xG kommen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Shot tables</source>
        <translation>Schusstabellen</translation>
    </message>
    <message>
        <source>Select players to see only their shots on the map. A number plays its shots.</source>
        <translation>Wählen Sie Spieler, um nur ihre Schüsse auf der Karte zu sehen. Eine Zahl spielt ihre Schüsse ab.</translation>
    </message>
    <message>
        <source>Select teams to see only their shots on the map. A number plays its shots.</source>
        <translation>Wählen Sie Teams, um nur ihre Schüsse auf der Karte zu sehen. Eine Zahl spielt ihre Schüsse ab.</translation>
    </message>
</context>
<context>
    <name>rondo::ShotsPage</name>
    <message>
        <source>The shots cannot be rated</source>
        <translation>Die Schüsse lassen sich nicht bewerten</translation>
    </message>
    <message>
        <source>%1
Choose another xG model on the Models page.</source>
        <translation>%1
Wählen Sie auf der Seite „Modelle“ ein anderes xG-Modell.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Save these shots with their xG as CSV</source>
        <translation>Diese Schüsse mit ihren xG als CSV speichern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter (on)</source>
        <translation>Filter (an)</translation>
    </message>
    <message>
        <source>No match is open</source>
        <translation>Kein Spiel geöffnet</translation>
    </message>
    <message>
        <source>No shots yet: detect events, or label some.</source>
        <translation>Noch keine Schüsse: Events erkennen oder labeln.</translation>
    </message>
    <message>
        <source>Filtered: %L1 of %L2 shots</source>
        <translation>Gefiltert: %L1 von %L2 Schüssen</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>Spiele: %L1</translation>
    </message>
    <message>
        <source>xG race: %1</source>
        <translation>xG-Verlauf: %1</translation>
    </message>
    <message>
        <source>xG race, and the chances of each result from these shots</source>
        <translation>xG-Verlauf und Siegchancen nach diesen Schüssen</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>%1 shots</source>
        <translation>%1 Schüsse</translation>
    </message>
    <message>
        <source>Export shots</source>
        <translation>Schüsse exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exporting shots</source>
        <translation>Schüsse werden exportiert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Notes on the data…</source>
        <translation>Hinweise zu den Daten…</translation>
    </message>
    <message>
        <source>What could not be read, and what the model had to do without</source>
        <translation>Was nicht lesbar war und worauf das Modell verzichten musste</translation>
    </message>
    <message>
        <source>Notes on the data</source>
        <translation>Hinweise zu den Daten</translation>
    </message>
    <message>
        <source>Shots %L1   ·   Goals %2   ·   xG %3</source>
        <translation>Schüsse %L1   ·   Tore %2   ·   xG %3</translation>
    </message>
    <message>
        <source>xG race</source>
        <translation>xG-Verlauf</translation>
    </message>
    <message>
        <source>No shot to show</source>
        <translation>Kein Schuss gewählt</translation>
    </message>
    <message>
        <source>A shot&apos;s place and its xG are explained here.</source>
        <translation>Hier werden Ort und xG eines Schusses erklärt.</translation>
    </message>
    <message>
        <source>Try a made-up shot</source>
        <translation>Probeschuss ausprobieren</translation>
    </message>
    <message>
        <source>Drag the ball and the players, and see the xG change</source>
        <translation>Ziehen Sie Ball und Spieler, und sehen Sie, wie sich die xG ändern</translation>
    </message>
    <message>
        <source>Open a match, or add a folder of them on the Library page.</source>
        <translation>Öffnen Sie ein Spiel, oder fügen Sie auf der Seite „Bibliothek“ einen Ordner hinzu.</translation>
    </message>
    <message>
        <source>No match fits</source>
        <translation>Kein Spiel passt</translation>
    </message>
    <message>
        <source>Choose other matches above.</source>
        <translation>Wählen Sie oben andere Spiele.</translation>
    </message>
    <message>
        <source>The lines end below the totals, since one attack can score only once.</source>
        <translation>Die Linien enden unter den Summen, da ein Angriff nur ein Tor bringen kann.</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Bibliothek wird gelesen…</translation>
    </message>
    <message>
        <source>Each match is read once. The top bar shows how far that is.</source>
        <translation>Jedes Spiel wird einmal gelesen. Die obere Leiste zeigt, wie weit das ist.</translation>
    </message>
</context>
<context>
    <name>rondo::SpeedBandsDialog</name>
    <message>
        <source>Speed bands</source>
        <translation>Tempozonen</translation>
    </message>
    <message>
        <source>Jogging from</source>
        <translation>Traben ab</translation>
    </message>
    <message>
        <source>Running from</source>
        <translation>Laufen ab</translation>
    </message>
    <message>
        <source>High speed from</source>
        <translation>Hohes Tempo ab</translation>
    </message>
    <message>
        <source>Sprinting from</source>
        <translation>Sprint ab</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Usual bands</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Go back to the bands that Rondo comes with</source>
        <translation>Zu Rondos Standardzonen zurückkehren</translation>
    </message>
    <message>
        <source>Load figures follow these speeds in every match.</source>
        <translation>Die Belastungswerte folgen in jedem Spiel diesen Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>Each speed must be higher than the one above it.</source>
        <translation>Jede Geschwindigkeit muss höher sein als die darüber.</translation>
    </message>
</context>
<context>
    <name>rondo::Stage</name>
    <message>
        <source>Events</source>
        <translation>Events</translation>
    </message>
    <message>
        <source>Delete the selected events</source>
        <translation>Die gewählten Events löschen</translation>
    </message>
    <message>
        <source>Find, play and edit events</source>
        <translation>Events finden, abspielen und bearbeiten</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>What is fully labelled, and how many labels there are</source>
        <translation>Was vollständig gelabelt ist und wie viele Labels es gibt</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Accept or correct what the detector found</source>
        <translation>Bestätigen oder korrigieren, was der Detektor gefunden hat</translation>
    </message>
    <message>
        <source>Playlists</source>
        <translation>Playlists</translation>
    </message>
    <message>
        <source>Collect, draw on, present and export clips</source>
        <translation>Clips sammeln, mit Zeichnungen versehen, vorführen und exportieren</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Attach video and sync it with the match</source>
        <translation>Video hinzufügen und mit dem Spiel synchronisieren</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>rondo::SwapDialog</name>
    <message>
        <source>Swap two tracks</source>
        <translation>Zwei Tracks tauschen</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Erster Spieler</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Zweiter Spieler</translation>
    </message>
    <message>
        <source>Where the tracker confused two players, each gets the other&apos;s track from %1 to the end of the period. Swap them again where the confusion ends.</source>
        <translation>Wo das Tracking zwei Spieler verwechselt hat, erhält jeder ab %1 bis zum Ende des Spielabschnitts den Track des anderen. Tauschen Sie sie erneut, wo die Verwechslung endet.</translation>
    </message>
    <message>
        <source>Choose two different players who are tracked in this period.</source>
        <translation>Wählen Sie zwei verschiedene Spieler, die in diesem Spielabschnitt erfasst sind.</translation>
    </message>
    <message>
        <source>Swap tracks</source>
        <translation>Tracks tauschen</translation>
    </message>
</context>
<context>
    <name>rondo::SyncBar</name>
    <message>
        <source>Place in the video</source>
        <translation>Stelle im Video</translation>
    </message>
    <message>
        <source>Left and Right step a frame, with Shift a second; Page Up and Page Down move ten seconds; Space plays; Enter marks</source>
        <translation>Links und Rechts gehen einen Frame weiter, mit Umschalt eine Sekunde; Bild auf und Bild ab zehn Sekunden; Leertaste spielt ab; Eingabe markiert</translation>
    </message>
    <message>
        <source>Play or pause the video alone</source>
        <translation>Nur das Video abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Mark kick-off</source>
        <translation>Anstoß markieren</translation>
    </message>
    <message>
        <source>This frame shows the moment that the playhead is at</source>
        <translation>Dieser Frame zeigt den Moment an der Abspielposition</translation>
    </message>
    <message>
        <source>Video one second back</source>
        <translation>Video eine Sekunde zurück</translation>
    </message>
    <message>
        <source>Video one frame back</source>
        <translation>Video einen Frame zurück</translation>
    </message>
    <message>
        <source>Video one frame on</source>
        <translation>Video einen Frame vor</translation>
    </message>
    <message>
        <source>Video one second on</source>
        <translation>Video eine Sekunde vor</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Let the video follow the playhead again</source>
        <translation>Das Video wieder der Abspielposition folgen lassen</translation>
    </message>
    <message>
        <source>%1: find the frame in which the ball is kicked off, and press Enter.</source>
        <translation>%1: Suchen Sie den Frame mit dem Anstoß und drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Find the frame that shows %1.</source>
        <translation>Suchen Sie den Frame, der %1 zeigt.</translation>
    </message>
    <message>
        <source>Sync here</source>
        <translation>Sync hier</translation>
    </message>
</context>
<context>
    <name>rondo::SyncPanel</name>
    <message>
        <source>No video to sync</source>
        <translation>Noch kein Video</translation>
    </message>
    <message>
        <source>Add the match&apos;s video, then mark each kick-off in it.</source>
        <translation>Fügen Sie das Video des Spiels hinzu, und markieren Sie darin jeden Anstoß.</translation>
    </message>
    <message>
        <source>Video file</source>
        <translation>Videodatei</translation>
    </message>
    <message>
        <source>The file to sync</source>
        <translation>Die zu synchronisierende Datei</translation>
    </message>
    <message>
        <source>Sync points</source>
        <translation>Sync-Punkte</translation>
    </message>
    <message>
        <source>Add video…</source>
        <translation>Video wählen…</translation>
    </message>
    <message>
        <source>Choose the match&apos;s video files</source>
        <translation>Die Videodateien des Spiels wählen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Seconds that the video has gained since the point before</source>
        <translation>Sekunden, die das Video seit dem vorigen Punkt gewonnen hat</translation>
    </message>
    <message>
        <source>Kick-offs</source>
        <translation>Anstöße</translation>
    </message>
    <message>
        <source>Add a video</source>
        <translation>Ein Video hinzufügen</translation>
    </message>
    <message>
        <source>Next part, such as the second half…</source>
        <translation>Nächster Teil, etwa die 2. Halbzeit…</translation>
    </message>
    <message>
        <source>Another camera…</source>
        <translation>Weitere Kamera…</translation>
    </message>
    <message>
        <source>Relink: show Rondo where this video is now</source>
        <translation>Neu verknüpfen: Rondo zeigen, wo dieses Video jetzt liegt</translation>
    </message>
    <message>
        <source>Take this video out of the match; the file stays</source>
        <translation>Dieses Video aus dem Spiel nehmen; die Datei bleibt</translation>
    </message>
    <message>
        <source>Remove video</source>
        <translation>Video entfernen</translation>
    </message>
    <message>
        <source>Add point…</source>
        <translation>Neuer Punkt…</translation>
    </message>
    <message>
        <source>For drift or a cut: put the playhead on a clear moment, such as a corner, then find its frame in the video</source>
        <translation>Bei Drift oder Schnitt: die Abspielposition auf einen klaren Moment setzen, etwa eine Ecke, dann seinen Frame im Video suchen</translation>
    </message>
    <message>
        <source>Nudge the point to the video&apos;s previous frame</source>
        <translation>Den Punkt auf den vorigen Frame des Videos schieben</translation>
    </message>
    <message>
        <source>Nudge the point to the video&apos;s next frame</source>
        <translation>Den Punkt auf den nächsten Frame des Videos schieben</translation>
    </message>
    <message>
        <source>Remove the point</source>
        <translation>Den Punkt entfernen</translation>
    </message>
    <message>
        <source>Remove sync point</source>
        <translation>Sync-Punkt entfernen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Nudge sync</source>
        <translation>Sync-Punkt schieben</translation>
    </message>
    <message>
        <source>Camera %1: %2</source>
        <translation>Kamera %1: %2</translation>
    </message>
    <message>
        <source>%1 (not synced)</source>
        <translation>%1 (nicht synchron)</translation>
    </message>
    <message>
        <source>Go to each kick-off and mark it, so that the clock shows match time. Labels stay on their frames.</source>
        <translation>Gehen Sie zu jedem Anstoß und markieren Sie ihn, damit die Uhr die Spielzeit zeigt. Labels bleiben auf ihren Frames.</translation>
    </message>
    <message>
        <source>Find each kick-off in the video and mark it. Labels keep their match time.</source>
        <translation>Suchen und markieren Sie jeden Anstoß im Video. Labels behalten ihre Spielzeit.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Show this kick-off, and let the video move alone</source>
        <translation>Diesen Anstoß zeigen und das Video allein bewegen</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>The frame on screen is this kick-off</source>
        <translation>Der gezeigte Frame ist dieser Anstoß</translation>
    </message>
    <message>
        <source>Find kick-off: %1</source>
        <translation>Anstoß suchen: %1</translation>
    </message>
    <message>
        <source>Mark kick-off: %1</source>
        <translation>Anstoß markieren: %1</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Nicht markiert</translation>
    </message>
    <message>
        <source>Not filmed</source>
        <translation>Nicht gefilmt</translation>
    </message>
    <message>
        <source>%1 in file %2</source>
        <translation>%1 in Datei %2</translation>
    </message>
</context>
<context>
    <name>rondo::TeamButtons</name>
    <message>
        <source>Add the players of %1…</source>
        <translation>%1: Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>rondo::TeamForm</name>
    <message>
        <source>Home team&apos;s name</source>
        <translation>Name des Heimteams</translation>
    </message>
    <message>
        <source>Away team&apos;s name</source>
        <translation>Name des Gastteams</translation>
    </message>
    <message>
        <source>Team colour</source>
        <translation>Teamfarbe</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Startelf</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Remove player</source>
        <translation>Spieler entfernen</translation>
    </message>
    <message>
        <source>Paste squad</source>
        <translation>Kader einfügen</translation>
    </message>
    <message>
        <source>Add the rows that you copied from a spreadsheet: number, name and position</source>
        <translation>Die aus einer Tabelle kopierten Zeilen hinzufügen: Nummer, Name und Position</translation>
    </message>
    <message>
        <source>Saved squads</source>
        <translation>Gespeicherte Kader</translation>
    </message>
    <message>
        <source>Use a squad from an earlier match</source>
        <translation>Einen Kader aus einem früheren Spiel verwenden</translation>
    </message>
    <message>
        <source>A named team&apos;s squad is saved when you press OK</source>
        <translation>Der Kader eines benannten Teams wird mit OK gespeichert</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1 has events or a track, and so stays in the roster.</source>
        <translation>%1 hat Events oder einen Track und bleibt daher im Kader.</translation>
    </message>
    <message>
        <source>Starting: %L1</source>
        <translation>Startelf: %L1</translation>
    </message>
    <message>
        <source>Every player of %1 needs a number of their own.</source>
        <translation>Jeder Spieler von %1 braucht eine eigene Nummer.</translation>
    </message>
</context>
<context>
    <name>rondo::ThreatPage</name>
    <message>
        <source>The chance of scoring from each part of the pitch, in per cent, for a team that attacks right</source>
        <translation>Die Torwahrscheinlichkeit von jedem Teil des Spielfelds, in Prozent, für ein Team, das nach rechts angreift</translation>
    </message>
    <message>
        <source>Model in use</source>
        <translation>Aktives Modell</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Neues Modell</translation>
    </message>
    <message>
        <source>Train on your own matches, so that the values are those of your league. It takes about twenty matches whose passes and shots are all recorded, and hundreds to be exact.</source>
        <translation>Trainieren Sie auf eigenen Spielen, damit die Werte die Ihrer Liga sind. Es braucht etwa zwanzig Spiele, deren Pässe und Schüsse alle erfasst sind, und Hunderte für genaue Werte.</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Use a threat model file</source>
        <translation>Eine xT-Modelldatei verwenden</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Go back to the model that comes with Rondo</source>
        <translation>Zum Modell zurückkehren, das Rondo mitbringt</translation>
    </message>
    <message>
        <source>Train on the library</source>
        <translation>Mit der Bibliothek trainieren</translation>
    </message>
    <message>
        <source>Every match in the library</source>
        <translation>Jedes Spiel der Bibliothek</translation>
    </message>
    <message>
        <source>On a folder…</source>
        <translation>Mit einem Ordner…</translation>
    </message>
    <message>
        <source>Every match in a folder and below it</source>
        <translation>Jedes Spiel in einem Ordner und seinen Unterordnern</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Save the model as a file, to share or to give to rondo-cli</source>
        <translation>Das Modell als Datei speichern, zum Teilen oder für rondo-cli</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Modell nutzen</translation>
    </message>
    <message>
        <source>Value all passes and carries with it from now on</source>
        <translation>Ab jetzt alle Pässe und Läufe mit Ball damit bewerten</translation>
    </message>
    <message>
        <source>Choose a folder of matches</source>
        <translation>Ordner mit Spielen wählen</translation>
    </message>
    <message>
        <source>No verdict: too few matches were held out.</source>
        <translation>Kein Urteil: Zu wenige Spiele wurden zurückgehalten.</translation>
    </message>
    <message>
        <source>Files that could not be read: %1. The first: %2</source>
        <translation>Nicht lesbare Dateien: %1. Die erste: %2</translation>
    </message>
    <message>
        <source>Training a threat model</source>
        <translation>xT-Modell wird trainiert</translation>
    </message>
    <message>
        <source>Use a threat model</source>
        <translation>Ein xT-Modell verwenden</translation>
    </message>
    <message>
        <source>Save the threat model</source>
        <translation>Das xT-Modell speichern</translation>
    </message>
    <message>
        <source>Rondo models (*.rondo-model)</source>
        <translation>Rondo-Modelle (*.rondo-model)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Each number is the chance, in per cent, that a team with the ball there scores before it loses the ball. A pass or a carry adds the number at its end less that at its start.</source>
        <translation>Jede Zahl ist die Wahrscheinlichkeit in Prozent, dass ein Team mit dem Ball dort trifft, bevor es ihn verliert. Ein Pass oder Lauf mit Ball fügt die Zahl an seinem Ende minus der an seinem Anfang hinzu.</translation>
    </message>
    <message>
        <source>Built-in.</source>
        <translation>Integriert.</translation>
    </message>
    <message>
        <source>No model of your own yet</source>
        <translation>Noch kein eigenes Modell</translation>
    </message>
</context>
<context>
    <name>rondo::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Retime event</source>
        <translation>Event verschieben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln Event</numerusform>
            <numerusform>%Ln Events</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Drag to move the row; right-click to play or hide it</source>
        <translation>Ziehen verschiebt die Zeile; Rechtsklick spielt sie ab oder blendet sie aus</translation>
    </message>
</context>
<context>
    <name>rondo::TopBar</name>
    <message>
        <source>Warnings about the files</source>
        <translation>Warnungen zu den Dateien</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>Menü (F10)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Your edits are not on disk. Click to save the project somewhere else.</source>
        <translation>Ihre Änderungen sind nicht gespeichert. Klicken Sie, um das Projekt an einem anderen Ort zu speichern.</translation>
    </message>
    <message>
        <source>Every edit is kept in your library at once. Click to save the project under a name of its own.</source>
        <translation>Jede Änderung wird sofort in Ihrer Bibliothek gespeichert. Klicken Sie, um das Projekt unter eigenem Namen zu speichern.</translation>
    </message>
    <message>
        <source>Every edit goes to %1 at once.</source>
        <translation>Jede Änderung wird sofort in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Ungespeichert</translation>
    </message>
</context>
<context>
    <name>rondo::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Playback speed (Up, Down)</source>
        <translation>Wiedergabetempo (Hoch, Runter)</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Rückwärts abspielen</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Einen Frame zurück</translation>
    </message>
    <message>
        <source>One frame on</source>
        <translation>Einen Frame vor</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Voriges Event</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Event</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>Zeitleiste verkleinern</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>Zeitleiste vergrößern</translation>
    </message>
    <message>
        <source>Show the whole match</source>
        <translation>Das ganze Spiel zeigen</translation>
    </message>
    <message>
        <source>Match clock</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Five seconds back</source>
        <translation>Fünf Sekunden zurück</translation>
    </message>
    <message>
        <source>Five seconds on</source>
        <translation>Fünf Sekunden vor</translation>
    </message>
    <message>
        <source>A minute back</source>
        <translation>Eine Minute zurück</translation>
    </message>
    <message>
        <source>A minute on</source>
        <translation>Eine Minute vor</translation>
    </message>
    <message>
        <source>Start of the period</source>
        <translation>Anfang des Abschnitts</translation>
    </message>
    <message>
        <source>Next period</source>
        <translation>Nächster Abschnitt</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Clip %1 of %2</source>
        <translation>Clip %1 von %2</translation>
    </message>
</context>
<context>
    <name>rondo::TrendView</name>
    <message>
        <source>From match to match</source>
        <translation>Von Spiel zu Spiel</translation>
    </message>
    <message>
        <source>Click a bar to watch what lies behind it.</source>
        <translation>Klicken Sie auf einen Balken, um zu sehen, was dahintersteckt.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Mean of the last five</source>
        <translation>Schnitt der letzten fünf</translation>
    </message>
</context>
<context>
    <name>rondo::TrimBar</name>
    <message>
        <source>Trim</source>
        <translation>Trimmen</translation>
    </message>
    <message>
        <source>Drag a handle to trim the clip. Left and Right move its start, and with Shift its end</source>
        <translation>Ziehen Sie einen Griff, um den Clip zu trimmen. Links und Rechts verschieben den Anfang, mit Umschalt das Ende</translation>
    </message>
</context>
<context>
    <name>rondo::VideoController</name>
    <message>
        <source>Camera %1 has no synced picture of this moment.</source>
        <translation>Kamera %1 hat kein synchronisiertes Bild dieses Moments.</translation>
    </message>
    <message>
        <source>Mark kick-off</source>
        <translation>Anstoß markieren</translation>
    </message>
    <message>
        <source>%1: kick-off marked at %2 in the video.</source>
        <translation>%1: Anstoß bei %2 im Video markiert.</translation>
    </message>
    <message>
        <source>Add sync point</source>
        <translation>Sync-Punkt hinzufügen</translation>
    </message>
</context>
<context>
    <name>rondo::VideoPane</name>
    <message>
        <source>Add video…</source>
        <translation>Video wählen…</translation>
    </message>
    <message>
        <source>Choose the match&apos;s video files</source>
        <translation>Die Videodateien des Spiels wählen</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Sync</translation>
    </message>
    <message>
        <source>Find this period&apos;s kick-off in the video</source>
        <translation>Den Anstoß dieses Spielabschnitts im Video suchen</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Verknüpfen…</translation>
    </message>
    <message>
        <source>Show Rondo where the video is now</source>
        <translation>Rondo zeigen, wo das Video jetzt liegt</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Open the video again</source>
        <translation>Das Video erneut öffnen</translation>
    </message>
    <message>
        <source>Render one</source>
        <translation>Video erzeugen</translation>
    </message>
    <message>
        <source>Film the simulated match from the stand</source>
        <translation>Das simulierte Spiel von der Tribüne aus filmen</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Next camera</source>
        <translation>Nächste Kamera</translation>
    </message>
    <message>
        <source>Zoom the video out</source>
        <translation>Video verkleinern</translation>
    </message>
    <message>
        <source>Zoom the video in</source>
        <translation>Video vergrößern</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Simulated; sound follows once the video is written</source>
        <translation>Simuliert; der Ton folgt, sobald das Video geschrieben ist</translation>
    </message>
    <message>
        <source>Seeking…</source>
        <translation>Suche…</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Kamera %1</translation>
    </message>
    <message>
        <source>No video</source>
        <translation>Kein Video</translation>
    </message>
    <message>
        <source>Drop the match&apos;s video here: one file, or one for each half.</source>
        <translation>Legen Sie das Video des Spiels hier ab: eine Datei oder eine je Halbzeit.</translation>
    </message>
    <message>
        <source>The video has moved</source>
        <translation>Das Video wurde verschoben</translation>
    </message>
    <message>
        <source>It was in %1. Show Rondo where it is now, and the sync stays as it is.</source>
        <translation>Es lag in %1. Zeigen Sie Rondo, wo es jetzt liegt; die Synchronisierung bleibt erhalten.</translation>
    </message>
    <message>
        <source>No video of this moment</source>
        <translation>Kein Video dieses Moments</translation>
    </message>
    <message>
        <source>The recording does not include it.</source>
        <translation>Die Aufnahme enthält ihn nicht.</translation>
    </message>
    <message>
        <source>Mark this period&apos;s kick-off in the video, or add the file that has it.</source>
        <translation>Markieren Sie den Anstoß dieses Spielabschnitts im Video, oder fügen Sie die Datei hinzu, die ihn enthält.</translation>
    </message>
    <message>
        <source>The video cannot be shown</source>
        <translation>Das Video lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>Video wird geöffnet…</translation>
    </message>
    <message>
        <source>It is the same recording</source>
        <translation>Es ist dieselbe Aufnahme</translation>
    </message>
    <message>
        <source>Use this file, which was encoded again or has grown</source>
        <translation>Diese Datei verwenden, die neu kodiert wurde oder gewachsen ist</translation>
    </message>
    <message>
        <source>Another video is in its place</source>
        <translation>An seiner Stelle liegt ein anderes Video</translation>
    </message>
    <message>
        <source>%1 is not the video that was synced. Show Rondo where that is now, and the sync stays as it is.</source>
        <translation>%1 ist nicht das synchronisierte Video. Zeigen Sie Rondo, wo dieses jetzt liegt; die Synchronisierung bleibt erhalten.</translation>
    </message>
    <message>
        <source>The picture: place the pitch in it, measure, turn it</source>
        <translation>Das Bild: Spielfeld einpassen, messen, drehen</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Zurück zum Livebild</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Pitch not known here</source>
        <translation>Spielfeld hier unbekannt</translation>
    </message>
</context>
<context>
    <name>rondo::VideoPlayer</name>
    <message>
        <source>Opening the video was cancelled.</source>
        <translation>Das Öffnen des Videos wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
</context>
<context>
    <name>rondo::VideoView</name>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move, double-click to see all</source>
        <translation>Scrollen zoomt, Ziehen verschiebt, Doppelklick zeigt alles</translation>
    </message>
</context>
<context>
    <name>rondo::VoteView</name>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The paper counts frames. Its random splits flatter, as a test frame’s neighbours train.</source>
        <translation>Das Paper zählt Frames. Seine zufälligen Splits schönen, da auf den Nachbarn eines Testframes trainiert wird.</translation>
    </message>
    <message>
        <source>Run the splits</source>
        <translation>Splits rechnen</translation>
    </message>
    <message>
        <source>Train and score 100 random 90/10 splits of the training frames</source>
        <translation>100 zufällige 90/10-Splits der Trainingsframes trainieren und bewerten</translation>
    </message>
    <message>
        <source>Events of the test play</source>
        <translation>Events der Testdaten</translation>
    </message>
    <message>
        <source>Frames of the test play (across sets)</source>
        <translation>Frames der Testdaten (across sets)</translation>
    </message>
    <message>
        <source>Random frames of the training play (within set)</source>
        <translation>Zufällige Frames der Trainingsdaten (within set)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find the best weights by cross-validation in the training play</source>
        <translation>Die besten Gewichte per Kreuzvalidierung in den Trainingsdaten finden</translation>
    </message>
    <message>
        <source>The paper’s</source>
        <translation>Wie im Paper</translation>
    </message>
    <message>
        <source>Every weight 0.4, every minimum 0.8</source>
        <translation>Jedes Gewicht 0,4, jedes Minimum 0,8</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>An event stands where the weights of the classifiers that see it reach the minimum.</source>
        <translation>Ein Event gilt, wenn die Gewichte der Klassifikatoren, die es sehen, das Minimum erreichen.</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>k-NN</source>
        <translation>k-NN</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forest</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rondo::WaterfallView</name>
    <message>
        <source>Why this xG</source>
        <translation>Warum diese xG</translation>
    </message>
    <message>
        <source>How each part of the shot moves its xG from that of a typical shot (SHAP values).</source>
        <translation>Wie jedes Merkmal des Schusses seine xG gegenüber einem typischen Schuss verschiebt (SHAP-Werte).</translation>
    </message>
    <message>
        <source>%1, %2: to %3.</source>
        <translation>%1, %2: auf %3.</translation>
    </message>
</context>
<context>
    <name>rondo::XgResultsView</name>
    <message>
        <source>Scores</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Lower is better for log loss, Brier and calibration error. Accuracy says little: calling every shot a miss already reaches the base rate&apos;s.</source>
        <translation>Bei Log-Loss, Brier und Kalibrierfehler ist weniger besser. Die Accuracy sagt wenig: Wer jeden Schuss als Fehlschuss wertet, erreicht schon die der Basisrate.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>ROC and precision</source>
        <translation>ROC und Precision</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Reliabilität</translation>
    </message>
    <message>
        <source>SHAP values</source>
        <translation>SHAP-Werte</translation>
    </message>
    <message>
        <source>Before and after calibration</source>
        <translation>Vor und nach der Kalibrierung</translation>
    </message>
    <message>
        <source>With fields hidden, as on tracking data</source>
        <translation>Mit verborgenen Feldern, wie bei Trackingdaten</translation>
    </message>
    <message>
        <source>No match was held out, so there are no scores, and nothing says that it is better than the model in use.</source>
        <translation>Kein Spiel wurde zurückgehalten, daher gibt es keine Werte, und nichts sagt, dass es besser ist als das verwendete Modell.</translation>
    </message>
</context>
<context>
    <name>rondo::XgTermsBar</name>
    <message>
        <source>Any use, as at a club</source>
        <translation>Jede Nutzung, auch im Verein</translation>
    </message>
    <message>
        <source>The open model learned from Wyscout&apos;s open matches (CC BY 4.0). It judges a shot by its place and by the play before it.</source>
        <translation>Das offene Modell lernte aus Wyscouts offenen Spielen (CC BY 4.0). Es beurteilt einen Schuss nach seinem Ort und dem Spiel davor.</translation>
    </message>
    <message>
        <source>Non-commercial use only</source>
        <translation>Nur nichtkommerziell</translation>
    </message>
    <message>
        <source>This model learned from StatsBomb&apos;s open data, whose terms forbid commercial use. It also sees where the other players stand, so it is more exact on tracking data.</source>
        <translation>Dieses Modell lernte aus StatsBombs offenen Daten, deren Bedingungen kommerzielle Nutzung verbieten. Es sieht auch, wo die anderen Spieler stehen, und ist daher auf Trackingdaten genauer.</translation>
    </message>
    <message>
        <source>Terms of the xG model</source>
        <translation>Bedingungen des xG-Modells</translation>
    </message>
    <message>
        <source>How will you use expected goals (xG)? The more exact model is for non-commercial use only; the open one is free for clubs.</source>
        <translation>Wie nutzen Sie Expected Goals (xG)? Das genauere Modell ist nur nichtkommerziell nutzbar, das offene ist für Vereine frei.</translation>
    </message>
    <message>
        <source>You can change this on the Models page.</source>
        <translation>Sie können das auf der Seite „Modelle“ ändern.</translation>
    </message>
</context>
<context>
    <name>rondo::XgTrainingPage</name>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Score the model in use on the chosen shots, leaving out the matches that it was trained on</source>
        <translation>Das aktive Modell auf den gewählten Schüssen bewerten, ohne die Spiele, auf denen es trainiert wurde</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Use an xG model file</source>
        <translation>Eine xG-Modelldatei nutzen</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Model in use</source>
        <translation>Aktives Modell</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>The first is the most accurate, and the one to use on tracking data</source>
        <translation>Die erste ist die genaueste und die richtige für Trackingdaten</translation>
    </message>
    <message>
        <source>Hold out a fifth of the matches</source>
        <translation>Ein Fünftel der Spiele zurückhalten</translation>
    </message>
    <message>
        <source>Train without them, and score on them</source>
        <translation>Ohne sie trainieren und auf ihnen bewerten</translation>
    </message>
    <message>
        <source>Calibrate (Platt scaling)</source>
        <translation>Kalibrieren (Platt-Skalierung)</translation>
    </message>
    <message>
        <source>Fit the values to the goals of a tenth of the matches, which training leaves out</source>
        <translation>Die Werte an die Tore eines Zehntels der Spiele anpassen, das beim Training ausgelassen wird</translation>
    </message>
    <message>
        <source>Search over settings</source>
        <translation>Einstellungen optimieren</translation>
    </message>
    <message>
        <source>Try several settings first and keep the best; takes about three times as long</source>
        <translation>Erst mehrere Einstellungen probieren und die beste behalten; dauert etwa dreimal so lange</translation>
    </message>
    <message>
        <source>Credit or terms</source>
        <translation>Quelle oder Bedingungen</translation>
    </message>
    <message>
        <source>Shown with the model&apos;s numbers, after the data&apos;s own terms</source>
        <translation>Steht bei den Zahlen des Modells, nach den Bedingungen der Daten</translation>
    </message>
    <message>
        <source>Your credit or terms (optional)</source>
        <translation>Quelle oder Bedingungen (optional)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Train a model on the chosen shots, in the background</source>
        <translation>Im Hintergrund ein Modell auf den gewählten Schüssen trainieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop, and keep the model in use</source>
        <translation>Anhalten und das aktive Modell behalten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Neues Modell</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Modell nutzen</translation>
    </message>
    <message>
        <source>Rate all shots with it from now on</source>
        <translation>Ab jetzt alle Schüsse damit bewerten</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Save the model as a file, to share or to give to rondo-cli</source>
        <translation>Das Modell als Datei speichern, zum Teilen oder für rondo-cli</translation>
    </message>
    <message>
        <source>Train an xG model, or score the one in use</source>
        <translation>Ein xG-Modell trainieren oder das aktive bewerten</translation>
    </message>
    <message>
        <source>Choose shots on the left. Learning curves, scores and SHAP values appear here.</source>
        <translation>Wählen Sie links Schüsse. Hier erscheinen Lernkurven, Metriken und SHAP-Werte.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>New model, now in use</source>
        <translation>Neues Modell, jetzt aktiv</translation>
    </message>
    <message>
        <source>Built-in.</source>
        <translation>Integriert.</translation>
    </message>
    <message>
        <source>Use an xG model</source>
        <translation>Ein xG-Modell nutzen</translation>
    </message>
    <message>
        <source>Loading the xG model</source>
        <translation>xG-Modell wird geladen</translation>
    </message>
    <message>
        <source>Training an xG model</source>
        <translation>xG-Modell wird trainiert</translation>
    </message>
    <message>
        <source>Scoring the xG model</source>
        <translation>xG-Modell wird bewertet</translation>
    </message>
    <message>
        <source>Save the xG model</source>
        <translation>xG-Modell speichern</translation>
    </message>
    <message>
        <source>Rondo models (*.rondo-model)</source>
        <translation>Rondo-Modelle (*.rondo-model)</translation>
    </message>
    <message>
        <source>Saving the xG model</source>
        <translation>xG-Modell wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Use one of the two models that come with Rondo</source>
        <translation>Eines der zwei mitgelieferten Modelle verwenden</translation>
    </message>
</context>
<context>
    <name>rondo::ZonePicker</name>
    <message>
        <source>Zone on the pitch</source>
        <translation>Zone auf dem Spielfeld</translation>
    </message>
    <message>
        <source>Drag out the zone where events start; click to clear it. Both teams attack to the right.</source>
        <translation>Ziehen Sie die Zone auf, in der Events beginnen; ein Klick löscht sie. Beide Teams greifen nach rechts an.</translation>
    </message>
    <message>
        <source>Own half</source>
        <translation>Eigene Hälfte</translation>
    </message>
    <message>
        <source>Opponents&apos; half</source>
        <translation>Gegnerische Hälfte</translation>
    </message>
    <message>
        <source>Defensive third</source>
        <translation>Abwehrdrittel</translation>
    </message>
    <message>
        <source>Middle third</source>
        <translation>Mitteldrittel</translation>
    </message>
    <message>
        <source>Final third</source>
        <translation>Letztes Drittel</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Linker Flügel</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Rechter Flügel</translation>
    </message>
    <message>
        <source>Own box</source>
        <translation>Eigener 16er</translation>
    </message>
    <message>
        <source>Opponents&apos; box</source>
        <translation>Gegnerischer 16er</translation>
    </message>
</context>
<context>
    <name>rondo::ZoomDialog</name>
    <message>
        <source>Zoomed picture</source>
        <translation>Gezoomtes Bild</translation>
    </message>
    <message>
        <source>Turn the wheel to zoom; drag, or press the arrow keys, to move</source>
        <translation>Das Rad zoomt; Ziehen oder die Pfeiltasten verschieben</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Check that the play stays in view</source>
        <translation>Prüfen, dass das Spiel im Bild bleibt</translation>
    </message>
    <message>
        <source>Zoom the clip</source>
        <translation>Den Clip zoomen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Leave the clip as it was</source>
        <translation>Den Clip lassen, wie er war</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Show this part of the picture throughout the clip</source>
        <translation>Diesen Bildausschnitt im ganzen Clip zeigen</translation>
    </message>
</context>
</TS>
