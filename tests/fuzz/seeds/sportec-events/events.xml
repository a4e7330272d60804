<PutDataRequest>
<Event MatchId="DFL-MAT-1" EventId="0" EventTime="2024-05-01T17:00:00.000+02:00" X-Position="52" Y-Position="30" X-Source-Position="52" Y-Source-Position="30"><KickOff GameSection="firstHalf" TeamLeft="DFL-CLU-H" TeamRight="DFL-CLU-A"><Play Team="DFL-CLU-H" Player="h9" Recipient="h1" Evaluation="successfullyCompleted"><Pass/></Play></KickOff></Event>
<Event MatchId="DFL-MAT-1" EventId="2" EventTime="2024-05-01T17:00:02.000+02:00" X-Position="52" Y-Position="30" X-Source-Position="52" Y-Source-Position="30"><ShotAtGoal Team="DFL-CLU-A" Player="a7" TypeOfShot="head" xG="0.1"><SavedShot GoalKeeper="h1"/></ShotAtGoal></Event>
<Event MatchId="DFL-MAT-1" EventId="3" EventTime="2024-05-01T17:00:03.000+02:00" X-Position="52" Y-Position="30" X-Source-Position="52" Y-Source-Position="30"><Substitution Team="DFL-CLU-H" PlayerOut="h9" PlayerIn="h1"/></Event>
<Event MatchId="DFL-MAT-1" EventId="4" EventTime="2024-05-01T17:00:04.000+02:00" X-Position="52" Y-Position="30" X-Source-Position="52" Y-Source-Position="30"><Foul TeamFouler="DFL-CLU-A" Fouler="a7"/></Event>
<Event MatchId="DFL-MAT-1" EventId="5" EventTime="2024-05-01T17:00:05.000+02:00" X-Position="52" Y-Position="30" X-Source-Position="52" Y-Source-Position="30"><FinalWhistle GameSection="firstHalf"/></Event>
</PutDataRequest>
