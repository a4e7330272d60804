<PutDataRequest><MatchInformation>
<General MatchId="DFL-MAT-1" KickoffTime="2024-05-01T17:00:00.000+02:00" HomeTeamId="DFL-CLU-H"/>
<Environment PitchX="104.0" PitchY="67.0"/>
<Teams>
<Team TeamId="DFL-CLU-H" TeamName="North" Role="home" PlayerShirtMainColor="#102030"><Players>
  <Player PersonId="h1" ShirtNumber="1" Shortname="Keeper North"/>
  <Player PersonId="h9" ShirtNumber="9" Shortname="Striker North"/>
</Players></Team>
<Team TeamId="DFL-CLU-A" TeamName="South" Role="guest" PlayerShirtMainColor="#102030"><Players>
  <Player PersonId="a1" ShirtNumber="1" Shortname="Keeper South"/>
  <Player PersonId="a7" ShirtNumber="7" Shortname="Winger South"/>
</Players></Team>
</Teams></MatchInformation></PutDataRequest>
