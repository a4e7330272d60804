<match><matchInfo id="m1" date="2024-05-01Z"><competition name="Cup"/><contestants><contestant id="tn" name="North" position="home"/><contestant id="ts" name="South" position="away"/></contestants></matchInfo>
<liveData><lineUp contestantId="tn"><player playerId="pa" matchName="Anna North" shirtNumber="7" position="Midfielder"/></lineUp></liveData></match>
