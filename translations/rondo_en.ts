<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n match(es) did not arrive; the same command fetches only what is missing</source>
        <translation>
            <numerusform>%n match did not arrive; the same command fetches only what is missing</numerusform>
            <numerusform>%n matches did not arrive; the same command fetches only what is missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in %1</source>
        <translation>
            <numerusform>%n match in %1</numerusform>
            <numerusform>%n matches in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) failed:</source>
        <translation>
            <numerusform>%n match failed:</numerusform>
            <numerusform>%n matches failed:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the input holds %n matches; give --out a folder to get a file for each</source>
        <translation>
            <numerusform>the input holds %n match; give --out a folder to get a file for it</numerusform>
            <numerusform>the input holds %n matches; give --out a folder to get a file for each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n clip(s), %1 in all</source>
        <translation>
            <numerusform>Exporting %n clip, %1 in all</numerusform>
            <numerusform>Exporting %n clips, %1 in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Times count through the %n video file(s) joined end to end.</source>
        <translation>
            <numerusform>Times count through the %n video file.</numerusform>
            <numerusform>Times count through the %n video files joined end to end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n impossible position(s) of the ball count as missing.</source>
        <translation>
            <numerusform>%n impossible position of the ball counts as missing.</numerusform>
            <numerusform>%n impossible positions of the ball count as missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Frames are missing for more than a second in %n place(s).</source>
        <translation>
            <numerusform>Frames are missing for more than a second in %n place.</numerusform>
            <numerusform>Frames are missing for more than a second in %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n player(s)</source>
        <translation>
            <numerusform>%1: %n player</numerusform>
            <numerusform>%1: %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A player or the ball has two places in one frame, %n time(s); the first was kept.</source>
        <translation>
            <numerusform>A player or the ball has two places in one frame, %n time; the first was kept.</numerusform>
            <numerusform>A player or the ball has two places in one frame, %n times; the first was kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %n event(s)</source>
        <translation>
            <numerusform>Edit %n event</numerusform>
            <numerusform>Edit %n events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tested on %1 of %n match(es)</source>
        <translation>
            <numerusform>Tested on %1 of %n match</numerusform>
            <numerusform>Tested on %1 of %n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the input holds %n matches, and this command takes one</source>
        <translation>
            <numerusform>the input holds %n match, and this command takes one</numerusform>
            <numerusform>the input holds %n matches, and this command takes one</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n projects of this match here. %1 was changed last.</source>
        <translation>
            <numerusform>There is %n project of this match here. %1 was changed last.</numerusform>
            <numerusform>There are %n projects of this match here. %1 was changed last.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; try again in %n minute(s)</source>
        <translation>
            <numerusform>%1; try again in %n minute</numerusform>
            <numerusform>%1; try again in %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server has had too many requests. Going on in %n second(s).</source>
        <translation>
            <numerusform>The server has had too many requests. Going on in %n second.</numerusform>
            <numerusform>The server has had too many requests. Going on in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tracking of %n period(s) is lost.</source>
        <translation>
            <numerusform>The tracking of %n period is lost.</numerusform>
            <numerusform>The tracking of %n periods is lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the tracks of %n player(s) are lost.</source>
        <translation>
            <numerusform>%1: the track of %n player is lost.</numerusform>
            <numerusform>%1: the tracks of %n players are lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>SPADL demands a place on the pitch, so %n action(s) without one had to be left out.</source>
        <translation>
            <numerusform>SPADL demands a place on the pitch, so %n action without one had to be left out.</numerusform>
            <numerusform>SPADL demands a place on the pitch, so %n actions without one had to be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Common Data Format demands a place on the pitch, so %n event(s) without one went into the metadata, where only Rondo looks for them.</source>
        <translation>
            <numerusform>The Common Data Format demands a place on the pitch, so %n event without one went into the metadata, where only Rondo looks for it.</numerusform>
            <numerusform>The Common Data Format demands a place on the pitch, so %n events without one went into the metadata, where only Rondo looks for them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tag(s) imported.</source>
        <translation>
            <numerusform>%n tag imported.</numerusform>
            <numerusform>%n tags imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The match had %n of the file&apos;s tags already.</source>
        <translation>
            <numerusform>The match had %n of the file&apos;s tags already.</numerusform>
            <numerusform>The match had %n of the file&apos;s tags already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no GPS fix at the ground in %n row(s), which count as missing.</source>
        <translation>
            <numerusform>%1 has no GPS fix at the ground in %n row, which counts as missing.</numerusform>
            <numerusform>%1 has no GPS fix at the ground in %n rows, which count as missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with no time left out</source>
        <translation>
            <numerusform>%n row with no time left out</numerusform>
            <numerusform>%n rows with no time left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) with only one coordinate count as missing</source>
        <translation>
            <numerusform>%n position with only one coordinate counts as missing</numerusform>
            <numerusform>%n positions with only one coordinate count as missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a target on the pitch that is neither player, official nor ball was ignored, %n time(s)</source>
        <translation>
            <numerusform>a target on the pitch that is neither player, official nor ball was ignored, %n time</numerusform>
            <numerusform>a target on the pitch that is neither player, official nor ball was ignored, %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the time is missing in %n row(s)</source>
        <translation>
            <numerusform>the time is missing in %n row</numerusform>
            <numerusform>the time is missing in %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n player(s) in view. Any others control nothing here.</source>
        <translation>
            <numerusform>%1 has %n player in view. Any others control nothing here.</numerusform>
            <numerusform>%1 has %n players in view. Any others control nothing here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n code(s)</source>
        <translation>
            <numerusform>%n code</numerusform>
            <numerusform>%n codes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n name</numerusform>
            <numerusform>%n names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n clip</numerusform>
            <numerusform>%n clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved filter(s)</source>
        <translation>
            <numerusform>%n saved filter</numerusform>
            <numerusform>%n saved filters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rondo has not seen %n of these codes before. Say which are shots, goals or set pieces, and they count in the score, xG and reports.</source>
        <translation>
            <numerusform>Rondo has not seen %n of these codes before. Say which are shots, goals or set pieces, and they count in the score, xG and reports.</numerusform>
            <numerusform>Rondo has not seen %n of these codes before. Say which are shots, goals or set pieces, and they count in the score, xG and reports.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n event(s)</source>
        <translation>
            <numerusform>Delete %n event</numerusform>
            <numerusform>Delete %n events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n hidden</numerusform>
            <numerusform>%n hidden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::ChipRow</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::ClipEditor</name>
    <message numerus="yes">
        <source>%n drawing(s) at %1</source>
        <translation>
            <numerusform>%n drawing at %1</numerusform>
            <numerusform>%n drawings at %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::EventEditor</name>
    <message numerus="yes">
        <source>Editing %n event(s)</source>
        <translation>
            <numerusform>Editing %n event</numerusform>
            <numerusform>Editing %n events</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::EventListPane</name>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln event</numerusform>
            <numerusform>%Ln events</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::ExportClipsDialog</name>
    <message numerus="yes">
        <source>%1 (%n clip(s), %2)</source>
        <translation>
            <numerusform>%1 (%n clip, %2)</numerusform>
            <numerusform>%1 (%n clips, %2)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::Labeller</name>
    <message numerus="yes">
        <source>%n event(s) that nobody accepted no longer count there. Label or accept the true ones.</source>
        <translation>
            <numerusform>%n event that nobody accepted no longer counts there. Label or accept it if it is true.</numerusform>
            <numerusform>%n events that nobody accepted no longer count there. Label or accept the true ones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::MappingDialog</name>
    <message numerus="yes">
        <source>%1 at %2 Hz, with %n player(s).</source>
        <translation>
            <numerusform>%1 at %2 Hz, with %n player.</numerusform>
            <numerusform>%1 at %2 Hz, with %n players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::MatchFiles</name>
    <message numerus="yes">
        <source>%n match(es) added to your library</source>
        <translation>
            <numerusform>%n match added to your library</numerusform>
            <numerusform>%n matches added to your library</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The files hold %n event(s) that it lacks.</source>
        <translation>
            <numerusform>The files hold %n event that it lacks.</numerusform>
            <numerusform>The files hold %n events that it lacks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::MatchList</name>
    <message numerus="yes">
        <source>This deletes your labels and other work on %n match(es) that you never saved under a name. The files that they were read from stay.</source>
        <translation>
            <numerusform>This deletes your labels and other work on %n match that you never saved under a name. The files that it was read from stay.</numerusform>
            <numerusform>This deletes your labels and other work on %n matches that you never saved under a name. The files that they were read from stay.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::PlaylistPanel</name>
    <message numerus="yes">
        <source>Added %n clip(s) to “%1”.</source>
        <translation>
            <numerusform>Added %n clip to “%1”.</numerusform>
            <numerusform>Added %n clips to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n clip(s)</source>
        <translation>
            <numerusform>Move %n clip</numerusform>
            <numerusform>Move %n clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n clip(s)</source>
        <translation>
            <numerusform>Remove %n clip</numerusform>
            <numerusform>Remove %n clips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::Timeline</name>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln event</numerusform>
            <numerusform>%Ln events</numerusform>
        </translation>
    </message>
</context>
</TS>
