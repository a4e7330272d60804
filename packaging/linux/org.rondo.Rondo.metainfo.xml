<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rondo.Rondo</id>
  <name>Rondo</name>
  <summary>Football analysis from tracking data and video</summary>
  <summary xml:lang="de">Fußballanalyse mit Positionsdaten und Video</summary>
  <summary xml:lang="es">Análisis de fútbol con datos de tracking y vídeo</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Rondo plays a match's tracking data on a pitch beside its video. It finds passes and shots with a detector that
      learns from your labels, and rates shots with expected goals.
    </p>
    <ul>
      <li>Label events from the keyboard, with the club's own codes</li>
      <li>Browse a timeline, shot maps, pass networks and heat maps</li>
      <li>Export clips, PDF reports and Sportscode XML</li>
      <li>Read the common tracking and event formats, and download open data</li>
    </ul>
  </description>
  <launchable type="desktop-id">rondo.desktop</launchable>
  <provides>
    <binary>rondo</binary>
    <binary>rondo-cli</binary>
    <mediatype>application/x-rondo-project</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">768</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
