<PutDataRequest><Positions>
<FrameSet GameSection="firstHalf" TeamId="DFL-CLU-H" PersonId="h1">
  <Frame N="10000" T="2024-05-01T17:00:00.000+02:00" X="-48" Y="1"/>
  <Frame N="10001" T="2024-05-01T17:00:00.040+02:00" X="-48" Y="1"/>
  <Frame N="10002" T="2024-05-01T17:00:00.080+02:00" X="-48" Y="1"/>
</FrameSet>
<FrameSet GameSection="firstHalf" TeamId="DFL-CLU-H" PersonId="h9">
  <Frame N="10000" T="2024-05-01T17:00:00.000+02:00" X="-2.0" Y="5"/>
  <Frame N="10001" T="2024-05-01T17:00:00.040+02:00" X="-1.75" Y="5"/>
  <Frame N="10002" T="2024-05-01T17:00:00.080+02:00" X="-1.5" Y="5"/>
</FrameSet>
<FrameSet GameSection="firstHalf" TeamId="DFL-CLU-A" PersonId="a1">
  <Frame N="10000" T="2024-05-01T17:00:00.000+02:00" X="47" Y="-2"/>
  <Frame N="10001" T="2024-05-01T17:00:00.040+02:00" X="47" Y="-2"/>
  <Frame N="10002" T="2024-05-01T17:00:00.080+02:00" X="47" Y="-2"/>
</FrameSet>
<FrameSet GameSection="firstHalf" TeamId="DFL-CLU-A" PersonId="a7">
  <Frame N="10000" T="2024-05-01T17:00:00.000+02:00" X="3" Y="-6.0"/>
  <Frame N="10001" T="2024-05-01T17:00:00.040+02:00" X="3" Y="-6.25"/>
  <Frame N="10002" T="2024-05-01T17:00:00.080+02:00" X="3" Y="-6.5"/>
</FrameSet>
<FrameSet GameSection="firstHalf" TeamId="BALL" PersonId="b">
  <Frame N="10000" T="2024-05-01T17:00:00.000+02:00" X="1.0" Y="2" Z="0.25" BallStatus="1"/>
  <Frame N="10001" T="2024-05-01T17:00:00.040+02:00" X="1.5" Y="2" Z="0.25" BallStatus="1"/>
  <Frame N="10002" T="2024-05-01T17:00:00.080+02:00" X="2.0" Y="2" Z="0.25" BallStatus="0"/>
</FrameSet>
<FrameSet GameSection="firstHalf" TeamId="referee" PersonId="r">
  <Frame N="10000" T="2024-05-01T17:00:00.000+02:00" X="5" Y="9"/>
  <Frame N="10001" T="2024-05-01T17:00:00.040+02:00" X="5" Y="9"/>
  <Frame N="10002" T="2024-05-01T17:00:00.080+02:00" X="5" Y="9"/>
</FrameSet>
<FrameSet GameSection="secondHalf" TeamId="DFL-CLU-H" PersonId="h1">
  <Frame N="100000" T="2024-05-01T18:00:00.000+02:00" X="48" Y="-1"/>
  <Frame N="100001" T="2024-05-01T18:00:00.040+02:00" X="48" Y="-1"/>
  <Frame N="100002" T="2024-05-01T18:00:00.080+02:00" X="48" Y="-1"/>
</FrameSet>
<FrameSet GameSection="secondHalf" TeamId="DFL-CLU-H" PersonId="h9">
  <Frame N="100000" T="2024-05-01T18:00:00.000+02:00" X="2.0" Y="-5"/>
  <Frame N="100001" T="2024-05-01T18:00:00.040+02:00" X="1.75" Y="-5"/>
  <Frame N="100002" T="2024-05-01T18:00:00.080+02:00" X="1.5" Y="-5"/>
</FrameSet>
<FrameSet GameSection="secondHalf" TeamId="DFL-CLU-A" PersonId="a1">
  <Frame N="100000" T="2024-05-01T18:00:00.000+02:00" X="-47" Y="2"/>
  <Frame N="100001" T="2024-05-01T18:00:00.040+02:00" X="-47" Y="2"/>
  <Frame N="100002" T="2024-05-01T18:00:00.080+02:00" X="-47" Y="2"/>
</FrameSet>
<FrameSet GameSection="secondHalf" TeamId="DFL-CLU-A" PersonId="a7">
  <Frame N="100000" T="2024-05-01T18:00:00.000+02:00" X="-3" Y="6.0"/>
  <Frame N="100001" T="2024-05-01T18:00:00.040+02:00" X="-3" Y="6.25"/>
  <Frame N="100002" T="2024-05-01T18:00:00.080+02:00" X="-3" Y="6.5"/>
</FrameSet>
<FrameSet GameSection="secondHalf" TeamId="BALL" PersonId="b">
  <Frame N="100000" T="2024-05-01T18:00:00.000+02:00" X="-1.0" Y="-2" Z="0.25" BallStatus="1"/>
  <Frame N="100001" T="2024-05-01T18:00:00.040+02:00" X="-1.5" Y="-2" Z="0.25" BallStatus="1"/>
  <Frame N="100002" T="2024-05-01T18:00:00.080+02:00" X="-2.0" Y="-2" Z="0.25" BallStatus="0"/>
</FrameSet>
<FrameSet GameSection="secondHalf" TeamId="referee" PersonId="r">
  <Frame N="100000" T="2024-05-01T18:00:00.000+02:00" X="5" Y="9"/>
  <Frame N="100001" T="2024-05-01T18:00:00.040+02:00" X="5" Y="9"/>
  <Frame N="100002" T="2024-05-01T18:00:00.080+02:00" X="5" Y="9"/>
</FrameSet>
</Positions></PutDataRequest>
