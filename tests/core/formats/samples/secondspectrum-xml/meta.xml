<MetaData sVersion="1.0">
<match iId="1" dtDate="2024-05-01 15:00:00" iFrameRateFps="25" fPitchXSizeMeters="104,00" fPitchYSizeMeters="67.00">
  <period iId="1" iStartFrame="1000" iEndFrame="1002"/>
  <period iId="2" iStartFrame="90000" iEndFrame="90002"/>
  <period iId="3" iStartFrame="0" iEndFrame="0"/>
</match>
</MetaData>
