<match><matchInfo id="1" date="2024-05-01Z"><contestants>
<contestant id="home" name="North" position="home"/>
<contestant id="away" name="South" position="away"/>
</contestants></matchInfo><liveData>
<lineUp contestantId="home">
  <player playerId="h1" matchName="Keeper North" shirtNumber="1"/>
  <player playerId="h9" matchName="Striker North" shirtNumber="9"/>
</lineUp>
<lineUp contestantId="away">
  <player playerId="a1" matchName="Keeper South" shirtNumber="1"/>
  <player playerId="a7" matchName="Winger South" shirtNumber="7"/>
</lineUp>
</liveData></match>
