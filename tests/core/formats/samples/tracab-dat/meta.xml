<TracabMetaData sVersion="1.0">
<match iId="1" dtDate="2024-05-01 15:00:00" iFrameRateFps="25" fPitchXSizeMeters="104,00" fPitchYSizeMeters="67.00">
  <period iId="1" iStartFrame="1000" iEndFrame="1002"/>
  <period iId="2" iStartFrame="90000" iEndFrame="90002"/>
  <period iId="3" iStartFrame="0" iEndFrame="0"/>
</match>
<HomeTeam><LongName>North</LongName><TeamId>home</TeamId><Players>
  <Player><PlayerId>h1</PlayerId><FirstName>Keeper</FirstName><LastName>North</LastName><JerseyNo>1</JerseyNo></Player>
  <Player><PlayerId>h9</PlayerId><FirstName>Striker</FirstName><LastName>North</LastName><JerseyNo>9</JerseyNo></Player>
</Players></HomeTeam>
<AwayTeam><LongName>South</LongName><TeamId>away</TeamId><Players>
  <Player><PlayerId>a1</PlayerId><FirstName>Keeper</FirstName><LastName>South</LastName><JerseyNo>1</JerseyNo></Player>
  <Player><PlayerId>a7</PlayerId><FirstName>Winger</FirstName><LastName>South</LastName><JerseyNo>7</JerseyNo></Player>
</Players></AwayTeam>
</TracabMetaData>
