<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rondo-project">
    <comment>Rondo project</comment>
    <comment xml:lang="de">Rondo-Projekt</comment>
    <comment xml:lang="es">Proyecto de Rondo</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.rondo"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="RNDO"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
