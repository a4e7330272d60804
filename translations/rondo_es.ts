<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Credits</name>
    <message>
        <source>Data by StatsBomb. Its Open Data, and analysis derived from it, is for non-commercial use only.</source>
        <translation>Datos de StatsBomb. Sus datos abiertos, y los análisis derivados de ellos, son solo para uso no comercial.</translation>
    </message>
    <message>
        <source>Data by Wyscout. Its open matches, published by Pappalardo et al. (2019), are under CC BY 4.0.</source>
        <translation>Datos de Wyscout. Sus partidos abiertos, publicados por Pappalardo et al. (2019), están bajo CC BY 4.0.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Minutes played</source>
        <translation>Minutos jugados</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Minutes on the pitch, with added time.</source>
        <translation>Minutos en el campo, con el tiempo añadido.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Goles</translation>
    </message>
    <message>
        <source>Goals scored. A team&apos;s include the opponents&apos; own goals.</source>
        <translation>Goles marcados. Los de un equipo incluyen los autogoles del rival.</translation>
    </message>
    <message>
        <source>Expected goals (xG)</source>
        <translation>Goles esperados (xG)</translation>
    </message>
    <message>
        <source>xG</source>
        <translation>xG</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>All attempts, without the shoot-out.</source>
        <translation>Todos los intentos, sin la tanda de penaltis.</translation>
    </message>
    <message>
        <source>Shots on target</source>
        <translation>Tiros a puerta</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>A puerta</translation>
    </message>
    <message>
        <source>Shots that were scored or saved.</source>
        <translation>Tiros que acabaron en gol o en parada.</translation>
    </message>
    <message>
        <source>Key passes</source>
        <translation>Pases clave</translation>
    </message>
    <message>
        <source>Complete passes whose receiver went on to shoot.</source>
        <translation>Pases completados cuyo receptor acabó tirando.</translation>
    </message>
    <message>
        <source>Expected assists (xA)</source>
        <translation>Asist. esperadas (xA)</translation>
    </message>
    <message>
        <source>xA</source>
        <translation>xA</translation>
    </message>
    <message>
        <source>The xG of the shots that key passes set up.</source>
        <translation>El xG de los tiros generados por pases clave.</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Posesión</translation>
    </message>
    <message>
        <source>Share of the time on the ball, from each touch to the next.</source>
        <translation>Parte del tiempo con balón, de cada toque al siguiente.</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Territorio</translation>
    </message>
    <message>
        <source>Share of the time that either team had the ball in the other&apos;s half.</source>
        <translation>Parte del tiempo en que uno u otro equipo tuvo el balón en campo rival.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pases</translation>
    </message>
    <message>
        <source>All attempts, with crosses and set pieces.</source>
        <translation>Todos los intentos, con centros y balón parado.</translation>
    </message>
    <message>
        <source>Pass accuracy</source>
        <translation>Acierto de pase</translation>
    </message>
    <message>
        <source>Pass %</source>
        <translation>% pase</translation>
    </message>
    <message>
        <source>Share of the passes with a known outcome that reached a teammate.</source>
        <translation>Parte de los pases con resultado conocido que llegaron a un compañero.</translation>
    </message>
    <message>
        <source>Progressive passes</source>
        <translation>Pases progresivos</translation>
    </message>
    <message>
        <source>Prog. passes</source>
        <translation>Pases prog.</translation>
    </message>
    <message>
        <source>Complete open-play passes that cut the distance to goal by a quarter, and by 5 m or more.</source>
        <translation>Pases completados en jugada que reducen la distancia a portería en un cuarto, y en 5 m o más.</translation>
    </message>
    <message>
        <source>Passes into the final third</source>
        <translation>Pases al último tercio</translation>
    </message>
    <message>
        <source>Final third</source>
        <translation>Último tercio</translation>
    </message>
    <message>
        <source>Complete passes from outside the final third into it.</source>
        <translation>Pases completados que entran en el último tercio desde fuera.</translation>
    </message>
    <message>
        <source>Passes into the box</source>
        <translation>Pases al área</translation>
    </message>
    <message>
        <source>Into box</source>
        <translation>Al área</translation>
    </message>
    <message>
        <source>Complete open-play passes from outside the penalty area into it.</source>
        <translation>Pases completados en jugada que entran en el área desde fuera.</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Centros</translation>
    </message>
    <message>
        <source>Passes marked as crosses.</source>
        <translation>Pases marcados como centros.</translation>
    </message>
    <message>
        <source>Passes under pressure</source>
        <translation>Pases bajo presión</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Bajo presión</translation>
    </message>
    <message>
        <source>Passes played with an opponent within 3 m.</source>
        <translation>Pases dados con un rival a 3 m o menos.</translation>
    </message>
    <message>
        <source>Accuracy under pressure</source>
        <translation>Acierto bajo presión</translation>
    </message>
    <message>
        <source>Pressed pass %</source>
        <translation>% bajo presión</translation>
    </message>
    <message>
        <source>Share of the passes under pressure that reached a teammate.</source>
        <translation>Parte de los pases bajo presión que llegaron a un compañero.</translation>
    </message>
    <message>
        <source>Opponents bypassed</source>
        <translation>Rivales superados</translation>
    </message>
    <message>
        <source>Bypassed</source>
        <translation>Superados</translation>
    </message>
    <message>
        <source>Opponents who were nearer their goal than the ball before a complete pass, and not after it.</source>
        <translation>Rivales que estaban más cerca de su portería que el balón antes de un pase completado, y no después.</translation>
    </message>
    <message>
        <source>Recoveries</source>
        <translation>Recuperaciones</translation>
    </message>
    <message>
        <source>Won ball</source>
        <translation>Recup.</translation>
    </message>
    <message>
        <source>Times that the ball was won or picked up.</source>
        <translation>Veces que se ganó o se recogió el balón.</translation>
    </message>
    <message>
        <source>High recoveries</source>
        <translation>Recuperaciones altas</translation>
    </message>
    <message>
        <source>Won high</source>
        <translation>Rec. altas</translation>
    </message>
    <message>
        <source>Recoveries in the opponents&apos; half.</source>
        <translation>Recuperaciones en campo rival.</translation>
    </message>
    <message>
        <source>Clearances</source>
        <translation>Despejes</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Despejes</translation>
    </message>
    <message>
        <source>Balls played away from danger.</source>
        <translation>Balones alejados del peligro.</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Shots that the goalkeeper stopped.</source>
        <translation>Tiros que detuvo el portero.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Córners</translation>
    </message>
    <message>
        <source>Corner kicks taken.</source>
        <translation>Saques de esquina lanzados.</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>Faltas</translation>
    </message>
    <message>
        <source>Fouls committed.</source>
        <translation>Faltas cometidas.</translation>
    </message>
    <message>
        <source>Offsides</source>
        <translation>Fueras de juego</translation>
    </message>
    <message>
        <source>Offside</source>
        <translation>F. juego</translation>
    </message>
    <message>
        <source>Times caught offside.</source>
        <translation>Veces en fuera de juego.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Tarjetas</translation>
    </message>
    <message>
        <source>Yellow and red cards.</source>
        <translation>Tarjetas amarillas y rojas.</translation>
    </message>
    <message>
        <source>Distance (km)</source>
        <translation>Distancia (km)</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Distance covered while tracked.</source>
        <translation>Distancia recorrida mientras hubo tracking.</translation>
    </message>
    <message>
        <source>High-speed running (m)</source>
        <translation>Alta velocidad (m)</translation>
    </message>
    <message>
        <source>High speed m</source>
        <translation>Alta vel. m</translation>
    </message>
    <message>
        <source>Distance covered above 19.8 km/h.</source>
        <translation>Distancia recorrida a más de 19,8 km/h.</translation>
    </message>
    <message>
        <source>Sprints</source>
        <translation>Sprints</translation>
    </message>
    <message>
        <source>Runs with at least 0.6 s above 25.2 km/h.</source>
        <translation>Carreras con al menos 0,6 s a más de 25,2 km/h.</translation>
    </message>
    <message>
        <source>Top speed (km/h)</source>
        <translation>Vel. máxima (km/h)</translation>
    </message>
    <message>
        <source>Top km/h</source>
        <translation>Máx. km/h</translation>
    </message>
    <message>
        <source>The highest speed that was held for 0.4 s.</source>
        <translation>La mayor velocidad mantenida durante 0,4 s.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Matches played.</source>
        <translation>Partidos jugados.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganados</translation>
    </message>
    <message>
        <source>Matches won, without a shoot-out.</source>
        <translation>Partidos ganados, sin tanda de penaltis.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empatados</translation>
    </message>
    <message>
        <source>Matches that ended level, or went to a shoot-out.</source>
        <translation>Partidos que acabaron en empate o llegaron a la tanda de penaltis.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>Matches lost, without a shoot-out.</source>
        <translation>Partidos perdidos, sin tanda de penaltis.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Three for a win and one for a draw.</source>
        <translation>Tres por victoria y uno por empate.</translation>
    </message>
    <message>
        <source>Goals against</source>
        <translation>Goles en contra</translation>
    </message>
    <message>
        <source>Conceded</source>
        <translation>Encajados</translation>
    </message>
    <message>
        <source>The opponents&apos; goals, with own goals.</source>
        <translation>Los goles del rival, incluidos los de propia puerta.</translation>
    </message>
    <message>
        <source>Expected goals against</source>
        <translation>Goles esperados en contra</translation>
    </message>
    <message>
        <source>xG against</source>
        <translation>xG en contra</translation>
    </message>
    <message>
        <source>The xG of the opponents&apos; shots.</source>
        <translation>Los xG de los tiros del rival.</translation>
    </message>
    <message>
        <source>The sum of each shot&apos;s chance of scoring. A shot with no place has none.</source>
        <translation>La suma de la probabilidad de gol de cada tiro. Un tiro sin posición no tiene ninguna.</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>Asistencias</translation>
    </message>
    <message>
        <source>Complete passes whose receiver went on to score.</source>
        <translation>Pases completados cuyo receptor acabó marcando.</translation>
    </message>
    <message>
        <source>Line height with the ball (m)</source>
        <translation>Altura de la línea con balón (m)</translation>
    </message>
    <message>
        <source>Line with ball</source>
        <translation>Línea con balón</translation>
    </message>
    <message>
        <source>From the team&apos;s own goal line to its deepest outfield player, on average, in possession.</source>
        <translation>De la propia línea de gol al jugador de campo más retrasado, de media, con posesión.</translation>
    </message>
    <message>
        <source>Line height without the ball (m)</source>
        <translation>Altura de la línea sin balón (m)</translation>
    </message>
    <message>
        <source>Line without ball</source>
        <translation>Línea sin balón</translation>
    </message>
    <message>
        <source>From the team&apos;s own goal line to its deepest outfield player, on average, out of possession.</source>
        <translation>De la propia línea de gol al jugador de campo más retrasado, de media, sin posesión.</translation>
    </message>
    <message>
        <source>Length with the ball (m)</source>
        <translation>Longitud con balón (m)</translation>
    </message>
    <message>
        <source>Length with ball</source>
        <translation>Longitud con balón</translation>
    </message>
    <message>
        <source>From the deepest outfield player to the highest, on average, in possession.</source>
        <translation>Del jugador de campo más retrasado al más adelantado, de media, con posesión.</translation>
    </message>
    <message>
        <source>Length without the ball (m)</source>
        <translation>Longitud sin balón (m)</translation>
    </message>
    <message>
        <source>Length without ball</source>
        <translation>Longitud sin balón</translation>
    </message>
    <message>
        <source>From the deepest outfield player to the highest, on average, out of possession.</source>
        <translation>Del jugador de campo más retrasado al más adelantado, de media, sin posesión.</translation>
    </message>
    <message>
        <source>Width with the ball (m)</source>
        <translation>Anchura con balón (m)</translation>
    </message>
    <message>
        <source>Width with ball</source>
        <translation>Anchura con balón</translation>
    </message>
    <message>
        <source>Between the two widest outfield players, on average, in possession.</source>
        <translation>Entre los dos jugadores de campo más abiertos, de media, con posesión.</translation>
    </message>
    <message>
        <source>Width without the ball (m)</source>
        <translation>Anchura sin balón (m)</translation>
    </message>
    <message>
        <source>Width without ball</source>
        <translation>Anchura sin balón</translation>
    </message>
    <message>
        <source>Between the two widest outfield players, on average, out of possession.</source>
        <translation>Entre los dos jugadores de campo más abiertos, de media, sin posesión.</translation>
    </message>
    <message>
        <source>Line height (m)</source>
        <translation>Altura de la línea (m)</translation>
    </message>
    <message>
        <source>Line height</source>
        <translation>Altura de la línea</translation>
    </message>
    <message>
        <source>From the team&apos;s own goal line to its deepest outfield player, on average.</source>
        <translation>De la propia línea de gol al jugador de campo más retrasado, de media.</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Longitud (m)</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>From the deepest outfield player to the highest, on average.</source>
        <translation>Del jugador de campo más retrasado al más adelantado, de media.</translation>
    </message>
    <message>
        <source>Width (m)</source>
        <translation>Anchura (m)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Between the two widest outfield players, on average.</source>
        <translation>Entre los dos jugadores de campo más abiertos, de media.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Lateral</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Sin equipo</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pase</translation>
    </message>
    <message>
        <source>Reception</source>
        <translation>Recepción</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Despeje</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Offside</source>
        <translation>Fuera de juego</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>Substitution</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Own goal</source>
        <translation>Autogol</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Open play</source>
        <translation>En jugada</translation>
    </message>
    <message>
        <source>Kick-off</source>
        <translation>Saque inicial</translation>
    </message>
    <message>
        <source>Throw-in</source>
        <translation>Saque de banda</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Córner</translation>
    </message>
    <message>
        <source>Free kick</source>
        <translation>Tiro libre</translation>
    </message>
    <message>
        <source>Goal kick</source>
        <translation>Saque de puerta</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalti</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completado</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>Out of play</source>
        <translation>Fuera del campo</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Gol</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Off target</source>
        <translation>Desviado</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetado</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Detectado</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Sin revisar</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pases</translation>
    </message>
    <message>
        <source>Possession and territory</source>
        <translation>Posesión y territorio</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Momentos clave</translation>
    </message>
    <message>
        <source>A page per player</source>
        <translation>Una página por jugador</translation>
    </message>
    <message>
        <source>Data and models</source>
        <translation>Datos y modelos</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Team figures</source>
        <translation>Cifras de equipo</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>a classic model cannot align events</source>
        <translation>un modelo clásico no puede alinear eventos</translation>
    </message>
    <message>
        <source>The events do not fit the tracking in any period. Are they of the same match?</source>
        <translation>Los eventos no encajan con el tracking en ningún periodo. ¿Son del mismo partido?</translation>
    </message>
    <message>
        <source>Move a provider&apos;s events onto the tracking</source>
        <translation>Alinear los eventos de un proveedor con el tracking</translation>
    </message>
    <message>
        <source>The events CSV to write</source>
        <translation>El CSV de eventos que se escribirá</translation>
    </message>
    <message>
        <source>Cross-validate in this many blocks, and write the held-out events as CSV instead</source>
        <translation>Validar de forma cruzada en este número de bloques y escribir en su lugar los eventos reservados como CSV</translation>
    </message>
    <message>
        <source>For developers: rebuild the built-in detector from a fully labelled match</source>
        <translation>Para desarrolladores: reconstruir el detector integrado a partir de un partido etiquetado por completo</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>El archivo que se escribirá</translation>
    </message>
    <message>
        <source>there is no tracking to convert</source>
        <translation>no hay tracking que convertir</translation>
    </message>
    <message>
        <source>Write a match&apos;s tracking as plain CSV</source>
        <translation>Escribir el tracking de un partido como CSV simple</translation>
    </message>
    <message>
        <source>The CSV file to write</source>
        <translation>El archivo CSV que se escribirá</translation>
    </message>
    <message>
        <source>There is no tracking between --from and --to.</source>
        <translation>No hay tracking entre --from y --to.</translation>
    </message>
    <message>
        <source>Events detected: %1.</source>
        <translation>Eventos detectados: %1.</translation>
    </message>
    <message>
        <source>Find the events in tracking data</source>
        <translation>Encontrar los eventos en datos de tracking</translation>
    </message>
    <message>
        <source>The events CSV to write; for a folder of many matches, a folder</source>
        <translation>El CSV de eventos que se escribirá; para una carpeta con muchos partidos, una carpeta</translation>
    </message>
    <message>
        <source>%1 takes PERIOD:SECONDS, such as 1:1425.5, not “%2”</source>
        <translation>%1 espera PERIODO:SEGUNDOS, como 1:1425.5, no «%2»</translation>
    </message>
    <message>
        <source>Use the play from this moment on, as PERIOD:SECONDS</source>
        <translation>Usar el juego a partir de este momento, como PERIODO:SEGUNDOS</translation>
    </message>
    <message>
        <source>Use the play before this moment, as PERIOD:SECONDS</source>
        <translation>Usar el juego anterior a este momento, como PERIODO:SEGUNDOS</translation>
    </message>
    <message>
        <source>A .rondo project, or a folder with tracking and gold events; or a folder of such</source>
        <translation>Un proyecto .rondo o una carpeta con tracking y eventos de referencia; o una carpeta con varios</translation>
    </message>
    <message>
        <source>A model from `train` or the window; the built-in one by default</source>
        <translation>Un modelo de `train` o de la ventana; por defecto, el integrado</translation>
    </message>
    <message>
        <source>--to must come after --from</source>
        <translation>--to debe ser posterior a --from</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>type</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>ref.</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>aciertos</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsos</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>precisión</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>F1 low</source>
        <translation>F1 inf.</translation>
    </message>
    <message>
        <source>F1 high</source>
        <translation>F1 sup.</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>fotogramas</translation>
    </message>
    <message>
        <source>Random splits flatter: the neighbours of each test frame are trained on.</source>
        <translation>Las particiones aleatorias inflan el resultado: se entrena con los vecinos de cada fotograma de prueba.</translation>
    </message>
    <message>
        <source>--protocol %1 is for a --model of the classic method</source>
        <translation>--protocol %1 es para un --model del método clásico</translation>
    </message>
    <message>
        <source>There are no gold events in the chosen play.</source>
        <translation>No hay eventos de referencia en el juego elegido.</translation>
    </message>
    <message>
        <source>Only the play that the model was not trained on:</source>
        <translation>Solo el juego con el que no se entrenó el modelo:</translation>
    </message>
    <message>
        <source>Score a detector against gold events</source>
        <translation>Evaluar un detector frente a eventos de referencia</translation>
    </message>
    <message>
        <source>Seconds by which a hit may be off; 1 by default</source>
        <translation>Segundos que puede desviarse un acierto; 1 por defecto</translation>
    </message>
    <message>
        <source>Count a hit whoever is credited</source>
        <translation>Contar un acierto sea cual sea el jugador atribuido</translation>
    </message>
    <message>
        <source>Take a provider&apos;s events as given, even where their clock is off</source>
        <translation>Tomar los eventos del proveedor tal cual, aunque su reloj esté desfasado</translation>
    </message>
    <message>
        <source>Count events (the default), or frames as the classic method&apos;s paper does</source>
        <translation>Contar eventos (por defecto) o fotogramas, como en el artículo del método clásico</translation>
    </message>
    <message>
        <source>For the random splits of within-set; 1 by default</source>
        <translation>Para las particiones aleatorias de within-set; 1 por defecto</translation>
    </message>
    <message>
        <source>--out must end in .csv, .xml, .json, .spadl.csv or .jsonl; or give --format</source>
        <translation>--out debe acabar en .csv, .xml, .json, .spadl.csv o .jsonl; si no, indica --format</translation>
    </message>
    <message>
        <source>warning: there were no events to export</source>
        <translation>aviso: no había eventos que exportar</translation>
    </message>
    <message>
        <source>Write events as CSV, Sportscode XML, JSON, SPADL or Common Data Format</source>
        <translation>Escribir eventos como CSV, XML de Sportscode, JSON, SPADL o Common Data Format</translation>
    </message>
    <message>
        <source>The file to write: .csv, .xml, .json, .spadl.csv or .jsonl; for many matches, a folder</source>
        <translation>El archivo que se escribirá: .csv, .xml, .json, .spadl.csv o .jsonl; para muchos partidos, una carpeta</translation>
    </message>
    <message>
        <source>The format, where the file&apos;s ending should not decide</source>
        <translation>El formato, si no debe decidirlo la extensión del archivo</translation>
    </message>
    <message>
        <source>Which events; by default each occurrence once, as statistics count</source>
        <translation>Qué eventos; por defecto cada suceso una vez, como en las estadísticas</translation>
    </message>
    <message>
        <source>there is no competition &quot;%1&quot;; --list shows them</source>
        <translation>no existe la competición «%1»; --list las muestra</translation>
    </message>
    <message>
        <source>there is no match &quot;%1&quot;; --list shows them</source>
        <translation>no existe el partido «%1»; --list los muestra</translation>
    </message>
    <message>
        <source>Downloading about %1</source>
        <translation>Descargando unos %1</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) did not arrive; the same command fetches only what is missing</source>
        <translation>
            <numerusform>%n partido no llegó; el mismo comando descarga solo lo que falta</numerusform>
            <numerusform>%n partidos no llegaron; el mismo comando descarga solo lo que falta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in %1</source>
        <translation>
            <numerusform>%n partido en %1</numerusform>
            <numerusform>%n partidos en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>give --out FOLDER to download, or --list to see what there is</source>
        <translation>indica --out CARPETA para descargar, o --list para ver qué hay</translation>
    </message>
    <message>
        <source>choose a competition with --competition; --list shows them</source>
        <translation>elige una competición con --competition; --list las muestra</translation>
    </message>
    <message>
        <source>Terms of %1: %2
In full: %3</source>
        <translation>Condiciones de %1: %2
Texto completo: %3</translation>
    </message>
    <message>
        <source>Download a public data set</source>
        <translation>Descargar un conjunto de datos público</translation>
    </message>
    <message>
        <source>Whose data</source>
        <translation>De quién son los datos</translation>
    </message>
    <message>
        <source>The folder to fill, with one folder per match; files already there are kept</source>
        <translation>La carpeta de destino, con una carpeta por partido; los archivos existentes se conservan</translation>
    </message>
    <message>
        <source>Only these matches, by the ids that --list shows</source>
        <translation>Solo estos partidos, por los id que muestra --list</translation>
    </message>
    <message>
        <source>Show the competitions or matches instead of downloading</source>
        <translation>Mostrar las competiciones o los partidos en vez de descargar</translation>
    </message>
    <message>
        <source>The project to write</source>
        <translation>El proyecto que se escribirá</translation>
    </message>
    <message>
        <source>Show a match&apos;s teams, periods, rate, coverage and warnings</source>
        <translation>Mostrar equipos, periodos, frecuencia, cobertura y avisos de un partido</translation>
    </message>
    <message>
        <source>Export events or a playlist as MP4</source>
        <translation>Exportar eventos o una lista como MP4</translation>
    </message>
    <message>
        <source>Write a simulated match</source>
        <translation>Escribir un partido simulado</translation>
    </message>
    <message>
        <source>Save the frame that a video shows at a time</source>
        <translation>Guardar el fotograma que muestra un vídeo en un instante</translation>
    </message>
    <message>
        <source>Write a match report as PDF</source>
        <translation>Escribir un informe de partido en PDF</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>error: %1</translation>
    </message>
    <message>
        <source>cannot be started</source>
        <translation>no se puede iniciar</translation>
    </message>
    <message>
        <source>--adapt does not go with --method classic</source>
        <translation>--adapt no es compatible con --method classic</translation>
    </message>
    <message>
        <source>--model names the model to adapt, so it needs --adapt</source>
        <translation>--model indica el modelo que adaptar, así que requiere --adapt</translation>
    </message>
    <message>
        <source>--vote needs --method classic</source>
        <translation>--vote requiere --method classic</translation>
    </message>
    <message>
        <source>Trained on %1 of play. Gold events: %2.</source>
        <translation>Entrenado con %1 de juego. Eventos de referencia: %2.</translation>
    </message>
    <message>
        <source>Train an event detector on labelled matches</source>
        <translation>Entrenar un detector de eventos con partidos etiquetados</translation>
    </message>
    <message>
        <source>The model file to write</source>
        <translation>El archivo de modelo que se escribirá</translation>
    </message>
    <message>
        <source>Rondo&apos;s own (the default), or three classifiers that vote on the ball alone</source>
        <translation>El propio de Rondo (por defecto), o tres clasificadores que votan solo a partir del balón</translation>
    </message>
    <message>
        <source>Adapt a model instead of starting from nothing; best for a few minutes of labels</source>
        <translation>Adaptar un modelo en vez de partir de cero; lo mejor con pocos minutos de etiquetas</translation>
    </message>
    <message>
        <source>The model to adapt; the built-in one by default</source>
        <translation>El modelo que adaptar; por defecto, el integrado</translation>
    </message>
    <message>
        <source>The classic vote: searched by cross-validation (the default), or the paper&apos;s</source>
        <translation>La votación clásica: buscada por validación cruzada (por defecto) o la del artículo</translation>
    </message>
    <message>
        <source>The same seed gives the same model; 1 by default</source>
        <translation>La misma semilla da el mismo modelo; 1 por defecto</translation>
    </message>
    <message>
        <source>Only matches of these competitions, by the match lists</source>
        <translation>Solo partidos de estas competiciones, según las listas de partidos</translation>
    </message>
    <message>
        <source>Only men&apos;s or women&apos;s matches, by the match lists</source>
        <translation>Solo partidos masculinos o femeninos, según las listas de partidos</translation>
    </message>
    <message>
        <source>StatsBomb files, folders or archives, or matches whose shots have outcomes</source>
        <translation>Archivos, carpetas o comprimidos de StatsBomb, o partidos cuyos tiros tengan resultado</translation>
    </message>
    <message>
        <source>An xG model file, in place of the built-in one</source>
        <translation>Un archivo de modelo de xG, en lugar del integrado</translation>
    </message>
    <message>
        <source>these could not be read, and were left out:</source>
        <translation>estos no se pudieron leer y se omitieron:</translation>
    </message>
    <message>
        <source>Mean size of the SHAP values, in log-odds:</source>
        <translation>Magnitud media de los valores SHAP, en log-odds:</translation>
    </message>
    <message>
        <source>--competition and --gender need a single file as --out</source>
        <translation>--competition y --gender requieren un único archivo como --out</translation>
    </message>
    <message>
        <source>Shots: %1. Matches: %2.</source>
        <translation>Tiros: %1. Partidos: %2.</translation>
    </message>
    <message>
        <source>Train, apply and score expected-goals models</source>
        <translation>Entrenar, aplicar y evaluar modelos de goles esperados</translation>
    </message>
    <message>
        <source>Train an xG model</source>
        <translation>Entrenar un modelo de xG</translation>
    </message>
    <message>
        <source>Trees blended with smooth networks, the published network, or the baseline</source>
        <translation>Árboles combinados con redes suaves, la red publicada o el modelo base</translation>
    </message>
    <message>
        <source>Leave out the matches whose id leaves 1 when divided by 5, and score on them</source>
        <translation>Reservar los partidos cuyo id da resto 1 al dividirlo entre 5, y evaluar con ellos</translation>
    </message>
    <message>
        <source>Platt scaling on separate matches; by default only for the network</source>
        <translation>Escalado de Platt con partidos aparte; por defecto solo para la red</translation>
    </message>
    <message>
        <source>Try several settings first, and keep the best</source>
        <translation>Probar antes varios ajustes y quedarse con el mejor</translation>
    </message>
    <message>
        <source>Your own credit or terms, to be shown with the model&apos;s numbers</source>
        <translation>Atribución o condiciones propias, que se mostrarán con las cifras del modelo</translation>
    </message>
    <message>
        <source>Another seed gives another model of the same quality</source>
        <translation>Otra semilla da otro modelo de la misma calidad</translation>
    </message>
    <message>
        <source>Write the xG of every shot of one match or many</source>
        <translation>Escribir el xG de cada tiro de uno o muchos partidos</translation>
    </message>
    <message>
        <source>The shots CSV to write, or a folder/ that gets one for each match</source>
        <translation>El CSV de tiros que se escribirá, o una carpeta/ que recibe uno por partido</translation>
    </message>
    <message>
        <source>Score an xG model beside the base rate and the provider&apos;s xG</source>
        <translation>Evaluar un modelo de xG junto a la tasa base y el xG del proveedor</translation>
    </message>
    <message>
        <source>%1 written, %2 already up to date, %3 failed</source>
        <translation>escritos: %1, ya al día: %2, fallidos: %3</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) failed:</source>
        <translation>
            <numerusform>%n partido falló:</numerusform>
            <numerusform>%n partidos fallaron:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the input holds %n matches; give --out a folder to get a file for each</source>
        <translation>
            <numerusform>la entrada contiene %n partido; indica una carpeta en --out para obtener un archivo por partido</numerusform>
            <numerusform>la entrada contiene %n partidos; indica una carpeta en --out para obtener un archivo por partido</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not “%4”</source>
        <translation>%1 espera un número de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>Football analysis from tracking data and video</source>
        <translation>Análisis de fútbol con datos de tracking y vídeo</translation>
    </message>
    <message>
        <source>A .rondo project, or the files, folder or archive of a match</source>
        <translation>Un proyecto .rondo, o los archivos, la carpeta o el comprimido de un partido</translation>
    </message>
    <message>
        <source>Pitch size in metres where the files do not say, such as 105x68</source>
        <translation>Tamaño del campo en metros si los archivos no lo indican, como 105x68</translation>
    </message>
    <message>
        <source>A saved column mapping, for tracking in any other table</source>
        <translation>Una asignación de columnas guardada, para tracking en cualquier otra tabla</translation>
    </message>
    <message>
        <source>Print JSON instead of text</source>
        <translation>Mostrar JSON en vez de texto</translation>
    </message>
    <message>
        <source>--pitch takes length x width in metres, such as 105x68</source>
        <translation>--pitch espera largo x ancho en metros, como 105x68</translation>
    </message>
    <message>
        <source>The match has no playlists.</source>
        <translation>El partido no tiene listas.</translation>
    </message>
    <message>
        <source>The match has no playlist “%1”. It has: %2</source>
        <translation>El partido no tiene la lista «%1». Tiene: %2</translation>
    </message>
    <message>
        <source>No event passes the filter.</source>
        <translation>Ningún evento pasa el filtro.</translation>
    </message>
    <message>
        <source>%1 is for events, and does not go with --playlist</source>
        <translation>%1 es para eventos y no es compatible con --playlist</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n clip(s), %1 in all</source>
        <translation>
            <numerusform>Exportando %n clip, %1 en total</numerusform>
            <numerusform>Exportando %n clips, %1 en total</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Export this playlist of the project instead of events</source>
        <translation>Exportar esta lista del proyecto en vez de eventos</translation>
    </message>
    <message>
        <source>What to show (default: the video, and the pitch where there is none)</source>
        <translation>Qué mostrar (por defecto: el vídeo, y el campo donde no lo haya)</translation>
    </message>
    <message>
        <source>One reel (default), a file per clip, or a reel per player</source>
        <translation>Un montaje (por defecto), un archivo por clip o un montaje por jugador</translation>
    </message>
    <message>
        <source>Seconds before each event (default: its code&apos;s)</source>
        <translation>Segundos antes de cada evento (por defecto: los de su código)</translation>
    </message>
    <message>
        <source>Seconds after each event&apos;s end (default: its code&apos;s)</source>
        <translation>Segundos tras el final de cada evento (por defecto: los de su código)</translation>
    </message>
    <message>
        <source>Of the picture, in pixels</source>
        <translation>De la imagen, en píxeles</translation>
    </message>
    <message>
        <source>Leave out titles, notes and the clock</source>
        <translation>Omitir títulos, notas y reloj</translation>
    </message>
    <message>
        <source>Leave out the sound</source>
        <translation>Omitir el sonido</translation>
    </message>
    <message>
        <source>The folder for tracking.csv, gold.csv, demo.mp4 and demo.rondo</source>
        <translation>La carpeta para tracking.csv, gold.csv, demo.mp4 y demo.rondo</translation>
    </message>
    <message>
        <source>Another number gives another match (default %1)</source>
        <translation>Otro número da otro partido (%1 por defecto)</translation>
    </message>
    <message>
        <source>The length of both halves together (default %1)</source>
        <translation>La duración de las dos partes juntas (%1 por defecto)</translation>
    </message>
    <message>
        <source>Tracking frames a second (default %1)</source>
        <translation>Fotogramas de tracking por segundo (%1 por defecto)</translation>
    </message>
    <message>
        <source>0 is exact, 1 like optical and 3 like broadcast tracking (default %1)</source>
        <translation>0 es exacto, 1 como el tracking óptico y 3 como el de retransmisión (%1 por defecto)</translation>
    </message>
    <message>
        <source>The share of time for which the ball is lost, up to 0.5 (default %1)</source>
        <translation>La parte del tiempo en que falta el balón, hasta 0.5 (%1 por defecto)</translation>
    </message>
    <message>
        <source>Leave the video out</source>
        <translation>Omitir el vídeo</translation>
    </message>
    <message>
        <source>%1 takes %2, not “%3”</source>
        <translation>%1 espera %2, no «%3»</translation>
    </message>
    <message>
        <source>%1: the match has no player “%2”</source>
        <translation>%1: el partido no tiene el jugador «%2»</translation>
    </message>
    <message>
        <source>A club&apos;s code or a provider&apos;s name for a type</source>
        <translation>Un código del club o el nombre que un proveedor da a un tipo</translation>
    </message>
    <message>
        <source>home, away, or a team&apos;s name</source>
        <translation>home, away o el nombre de un equipo</translation>
    </message>
    <message>
        <source>A shirt number, home:6, or a name</source>
        <translation>Un dorsal, home:6 o un nombre</translation>
    </message>
    <message>
        <source>1 and 2 are the halves, 3 and 4 extra time, 5 the shoot-out</source>
        <translation>1 y 2 son las partes, 3 y 4 la prórroga, 5 la tanda de penaltis</translation>
    </message>
    <message>
        <source>A label&apos;s text, in any group</source>
        <translation>El texto de una etiqueta, de cualquier grupo</translation>
    </message>
    <message>
        <source>Metres from the event&apos;s start to its end</source>
        <translation>Metros desde el inicio del evento hasta su final</translation>
    </message>
    <message>
        <source>X1,Y1,X2,Y2: where the event starts, in metres from the centre spot, attacking right</source>
        <translation>X1,Y1,X2,Y2: dónde empieza el evento, en metros desde el punto central, atacando a la derecha</translation>
    </message>
    <message>
        <source>0 to 1, for detections</source>
        <translation>De 0 a 1, para detecciones</translation>
    </message>
    <message>
        <source>--out must end in .png or .jpg</source>
        <translation>--out debe acabar en .png o .jpg</translation>
    </message>
    <message>
        <source>cannot write: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>An MP4, MOV, MKV, TS or AVI file</source>
        <translation>Un archivo MP4, MOV, MKV, TS o AVI</translation>
    </message>
    <message>
        <source>Seconds from the video&apos;s first frame</source>
        <translation>Segundos desde el primer fotograma del vídeo</translation>
    </message>
    <message>
        <source>The picture to write, .png or .jpg</source>
        <translation>La imagen que se escribirá, .png o .jpg</translation>
    </message>
    <message>
        <source>--sections: there is no section &quot;%1&quot;; choose from %2</source>
        <translation>--sections: no existe la sección «%1»; elige entre %2</translation>
    </message>
    <message>
        <source>note: %1 Give it with --data-logo.</source>
        <translation>nota: %1 Indícalo con --data-logo.</translation>
    </message>
    <message>
        <source>The PDF; for a folder of many matches, the folder that gets one each</source>
        <translation>El PDF; para una carpeta con muchos partidos, la carpeta que recibe uno por partido</translation>
    </message>
    <message>
        <source>The paper&apos;s size; a4 unless given</source>
        <translation>El tamaño del papel; a4 si no se indica</translation>
    </message>
    <message>
        <source>Only these, joined by commas: %1</source>
        <translation>Solo estas, separadas por comas: %1</translation>
    </message>
    <message>
        <source>Add a page for each player</source>
        <translation>Añadir una página por jugador</translation>
    </message>
    <message>
        <source>An image of the club&apos;s logo</source>
        <translation>Una imagen del escudo del club</translation>
    </message>
    <message>
        <source>An image of the data publisher&apos;s logo, for the foot of each page</source>
        <translation>Una imagen del logo de quien publica los datos, para el pie de cada página</translation>
    </message>
    <message>
        <source>The coach&apos;s notes, in place of those in the project</source>
        <translation>Las notas del entrenador, en lugar de las del proyecto</translation>
    </message>
    <message>
        <source>A line that credits the data, where its files do not</source>
        <translation>Una línea de atribución de los datos, si sus archivos no la traen</translation>
    </message>
    <message>
        <source>The detector for tracking without events; the built-in one unless given</source>
        <translation>El detector para tracking sin eventos; el integrado si no se indica</translation>
    </message>
    <message>
        <source>The xG model; the built-in one unless given</source>
        <translation>El modelo de xG; el integrado si no se indica</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>el archivo supera el límite de %1</translation>
    </message>
    <message>
        <source>this is not a Rondo model, or it is cut off</source>
        <translation>esto no es un modelo de Rondo, o está truncado</translation>
    </message>
    <message>
        <source>this is a model of kind “%1”, but “%2” is needed here</source>
        <translation>este modelo es de tipo «%1», pero aquí hace falta «%2»</translation>
    </message>
    <message>
        <source>this model was saved by a newer Rondo; update Rondo to use it</source>
        <translation>este modelo se guardó con un Rondo más reciente; actualiza Rondo para usarlo</translation>
    </message>
    <message>
        <source>the model is damaged</source>
        <translation>el modelo está dañado</translation>
    </message>
    <message>
        <source>There is too little to learn from: the labelled play needs passes, receptions, shots or clearances while the ball is tracked.</source>
        <translation>Hay muy poco de lo que aprender: el juego etiquetado necesita pases, recepciones, tiros o despejes con tracking del balón.</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>SVM lineal</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Vecinos más cercanos</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Random forest</translation>
    </message>
    <message>
        <source>No player</source>
        <translation>Sin jugador</translation>
    </message>
    <message>
        <source>There are no clips to export.</source>
        <translation>No hay clips que exportar.</translation>
    </message>
    <message>
        <source>this is the match&apos;s own video; choose another name</source>
        <translation>este es el propio vídeo del partido; elige otro nombre</translation>
    </message>
    <message>
        <source>this is not from an earlier demo; choose another folder</source>
        <translation>esto no es de una demo anterior; elige otra carpeta</translation>
    </message>
    <message>
        <source>A video can be rendered only from tracking data.</source>
        <translation>Solo se puede generar un vídeo a partir de datos de tracking.</translation>
    </message>
    <message>
        <source>%1: the events do not fit the tracking, and stay where they were.</source>
        <translation>%1: los eventos no encajan con el tracking y se quedan donde estaban.</translation>
    </message>
    <message>
        <source>%1: the events’ clock is %2 s behind.</source>
        <translation>%1: el reloj de los eventos va %2 s atrasado.</translation>
    </message>
    <message>
        <source>%1: the events’ clock is %2 s ahead.</source>
        <translation>%1: el reloj de los eventos va %2 s adelantado.</translation>
    </message>
    <message>
        <source>Delay: %1 s on average, with a standard deviation of %2 s.</source>
        <translation>Retardo: %1 s de media, con una desviación típica de %2 s.</translation>
    </message>
    <message>
        <source>There is no tracking data to align the events to.</source>
        <translation>No hay datos de tracking con los que alinear los eventos.</translation>
    </message>
    <message>
        <source>There are no events to align: give a provider’s event file together with the tracking.</source>
        <translation>No hay eventos que alinear: indica el archivo de eventos de un proveedor junto con el tracking.</translation>
    </message>
    <message>
        <source>Choose a match to test on.</source>
        <translation>Elige un partido con el que probar.</translation>
    </message>
    <message>
        <source>Choose a match to train on.</source>
        <translation>Elige un partido con el que entrenar.</translation>
    </message>
    <message>
        <source>A classic model cannot be adapted; train a new one instead.</source>
        <translation>Un modelo clásico no se puede adaptar; entrena uno nuevo.</translation>
    </message>
    <message>
        <source>This match has no tracking data, which a detector needs.</source>
        <translation>Este partido no tiene datos de tracking, y un detector los necesita.</translation>
    </message>
    <message>
        <source>Your edits cannot be stored until you choose Save as. %1</source>
        <translation>Los cambios no se podrán guardar hasta elegir «Guardar como». %1</translation>
    </message>
    <message>
        <source>%1. You are working on a copy, and the original stays as it is.</source>
        <translation>%1. Estás trabajando en una copia; el original queda como está.</translation>
    </message>
    <message>
        <source>Your earlier work on these files could not be opened, so they were read afresh. %1</source>
        <translation>No se pudo abrir tu trabajo anterior con estos archivos, así que se leyeron de nuevo. %1</translation>
    </message>
    <message>
        <source>there is no tracking data, which a detector needs</source>
        <translation>no hay datos de tracking, y un detector los necesita</translation>
    </message>
    <message>
        <source>there are no gold events: add an events file, or label a stretch and mark it as fully labelled</source>
        <translation>no hay eventos de referencia: añade un archivo de eventos, o etiqueta un tramo y márcalo como etiquetado por completo</translation>
    </message>
    <message>
        <source>the chosen part of the match has no play that is both tracked and labelled</source>
        <translation>la parte elegida del partido no tiene juego con tracking y etiquetas a la vez</translation>
    </message>
    <message>
        <source>The provider’s events are taken as given. Where their clock is off, scores are too low.</source>
        <translation>Los eventos del proveedor se toman tal cual. Donde su reloj esté desfasado, las métricas salen demasiado bajas.</translation>
    </message>
    <message>
        <source>The gold events were off the tracking’s clock and were aligned first. Aligning uses the detector’s own touches, so scores against them lean high.</source>
        <translation>Los eventos de referencia estaban desfasados respecto al tracking y se alinearon antes. La alineación usa los toques del propio detector, así que las métricas tienden a salir altas.</translation>
    </message>
    <message>
        <source>In at least one period the provider’s events do not fit the tracking. Are they of the same match?</source>
        <translation>En al menos un periodo, los eventos del proveedor no encajan con el tracking. ¿Son del mismo partido?</translation>
    </message>
    <message>
        <source>The provider lists only some recoveries, so that type is left out.</source>
        <translation>El proveedor solo recoge algunas recuperaciones, así que ese tipo se omite.</translation>
    </message>
    <message>
        <source>Set piece</source>
        <translation>Balón parado</translation>
    </message>
    <message>
        <source>Events as CSV</source>
        <translation>Eventos en CSV</translation>
    </message>
    <message>
        <source>Sportscode XML</source>
        <translation>XML de Sportscode</translation>
    </message>
    <message>
        <source>Events as JSON</source>
        <translation>Eventos en JSON</translation>
    </message>
    <message>
        <source>SPADL actions</source>
        <translation>Acciones SPADL</translation>
    </message>
    <message>
        <source>Common Data Format</source>
        <translation>Common Data Format</translation>
    </message>
    <message>
        <source>Tracking as CSV</source>
        <translation>Tracking en CSV</translation>
    </message>
    <message>
        <source>Also wrote %1</source>
        <translation>También se escribió %1</translation>
    </message>
    <message>
        <source>This match has no tracking data to export.</source>
        <translation>Este partido no tiene datos de tracking que exportar.</translation>
    </message>
    <message numerus="yes">
        <source>Times count through the %n video file(s) joined end to end.</source>
        <translation>
            <numerusform>Los tiempos se cuentan a lo largo de %n archivo de vídeo.</numerusform>
            <numerusform>Los tiempos se cuentan a lo largo de los %n archivos de vídeo, uno tras otro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Periods that are not synced follow the end of the video.</source>
        <translation>Los periodos sin sincronizar van tras el final del vídeo.</translation>
    </message>
    <message>
        <source>No video is synced, so times count through the periods with no break.</source>
        <translation>No hay vídeo sincronizado, así que los tiempos recorren los periodos sin descanso.</translation>
    </message>
    <message>
        <source>The events of this period were mirrored to agree with the tracking.</source>
        <translation>Los eventos de este periodo se reflejaron para que coincidan con el tracking.</translation>
    </message>
    <message>
        <source>The events of this period lie about %1 m from the ball. Their clock may need aligning, or they may be of another match.</source>
        <translation>Los eventos de este periodo quedan a unos %1 m del balón. Puede que haya que alinear su reloj, o que sean de otro partido.</translation>
    </message>
    <message>
        <source>%1 has more than 11 players on the pitch.</source>
        <translation>%1 tiene más de 11 jugadores en el campo.</translation>
    </message>
    <message>
        <source>The positions do not look like metres from the centre spot. A column mapping can set their unit and origin.</source>
        <translation>Las posiciones no parecen metros desde el punto central. Una asignación de columnas puede fijar su unidad y su origen.</translation>
    </message>
    <message>
        <source>The ball is never seen in this period.</source>
        <translation>El balón no se ve nunca en este periodo.</translation>
    </message>
    <message numerus="yes">
        <source>%n impossible position(s) of the ball count as missing.</source>
        <translation>
            <numerusform>%n posición imposible del balón cuenta como ausente.</numerusform>
            <numerusform>%n posiciones imposibles del balón cuentan como ausentes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Frames are missing for more than a second in %n place(s).</source>
        <translation>
            <numerusform>Faltan fotogramas durante más de un segundo en %n punto.</numerusform>
            <numerusform>Faltan fotogramas durante más de un segundo en %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>this line is cut off, or holds no event</source>
        <translation>esta línea está truncada o no contiene ningún evento</translation>
    </message>
    <message>
        <source>the files hold more than the limit of %1 events</source>
        <translation>los archivos superan el límite de %1 eventos</translation>
    </message>
    <message>
        <source>event %1: %2</source>
        <translation>evento %1: %2</translation>
    </message>
    <message>
        <source>the type is missing</source>
        <translation>falta el tipo</translation>
    </message>
    <message>
        <source>the team must be Home or Away</source>
        <translation>el equipo debe ser Home o Away</translation>
    </message>
    <message>
        <source>The events name a player who is not in the line-ups: %1</source>
        <translation>Los eventos nombran a un jugador que no está en las alineaciones: %1</translation>
    </message>
    <message>
        <source>%1 is no word that Rondo knows here</source>
        <translation>%1 no es una palabra que Rondo reconozca aquí</translation>
    </message>
    <message>
        <source>this file was written by a newer Rondo</source>
        <translation>este archivo se escribió con un Rondo más reciente</translation>
    </message>
    <message>
        <source>EventTime is missing, or is no date and time</source>
        <translation>falta EventTime, o no es una fecha con hora</translation>
    </message>
    <message>
        <source>no kick-off names its GameSection, so the events cannot be timed</source>
        <translation>ningún saque inicial indica su GameSection, así que no se pueden situar los eventos en el tiempo</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 codes</source>
        <translation>el archivo supera el límite de %1 códigos</translation>
    </message>
    <message>
        <source>The Sportscode tags are on their video&apos;s clock, which is taken to start at kick-off and to have no break. To place them exactly, sync the video first and then import them.</source>
        <translation>Las marcas de Sportscode siguen el reloj de su vídeo, que se supone que empieza en el saque inicial y no tiene descanso. Para situarlas con exactitud, sincroniza primero el vídeo e impórtalas después.</translation>
    </message>
    <message>
        <source>this is no Sportscode timeline: it has no ALL_INSTANCES</source>
        <translation>esto no es una línea de tiempo de Sportscode: no tiene ALL_INSTANCES</translation>
    </message>
    <message>
        <source>this table lacks columns of the tracking CSV (%1) and of the events CSV (%2); rename its columns, or map them in Rondo&apos;s window or with --mapping</source>
        <translation>a esta tabla le faltan columnas del CSV de tracking (%1) y del CSV de eventos (%2); renombra sus columnas, o asígnalas en la ventana de Rondo o con --mapping</translation>
    </message>
    <message>
        <source>this table lacks columns that the mapping names; it has %1</source>
        <translation>a esta tabla le faltan columnas que nombra la asignación; tiene %1</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer; download the file that it stands for</source>
        <translation>esto es un puntero de Git LFS; descarga el archivo al que representa</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>this is no tracking or event format that Rondo knows</source>
        <translation>esto no es un formato de tracking o de eventos que Rondo conozca</translation>
    </message>
    <message>
        <source>these are tracking files of different formats; give only one of them</source>
        <translation>estos archivos de tracking son de formatos distintos; indica solo uno</translation>
    </message>
    <message>
        <source>these are %1 files of more than one match; open one match at a time</source>
        <translation>estos son archivos %1 de más de un partido; abre los partidos de uno en uno</translation>
    </message>
    <message>
        <source>the %1 file of this match is missing; give the files together</source>
        <translation>falta el archivo «%1» de este partido; indica los archivos juntos</translation>
    </message>
    <message>
        <source>The %1 file of this match is missing.</source>
        <translation>Falta el archivo «%1» de este partido.</translation>
    </message>
    <message>
        <source>this is only the %1 file; the tracking or events file of the match is missing</source>
        <translation>este es solo el archivo «%1»; falta el de tracking o el de eventos del partido</translation>
    </message>
    <message>
        <source>Left out, being in no format that Rondo knows: %1</source>
        <translation>Se omite, por no estar en un formato que Rondo conozca: %1</translation>
    </message>
    <message>
        <source>the archive has a password; unpack it first</source>
        <translation>el archivo comprimido tiene contraseña; descomprímelo antes</translation>
    </message>
    <message>
        <source>the archive unpacks to more than the limit of %1 times its size</source>
        <translation>al descomprimirse, el archivo supera el límite de %1 veces su tamaño</translation>
    </message>
    <message>
        <source>the archive is damaged or cut off (%1)</source>
        <translation>el archivo comprimido está dañado o truncado (%1)</translation>
    </message>
    <message>
        <source>a line or frame is longer than the limit of %1</source>
        <translation>una línea o un fotograma supera el límite de %1</translation>
    </message>
    <message>
        <source>the file is damaged here (NUL bytes); only what is whole was read</source>
        <translation>el archivo está dañado aquí (bytes NUL); solo se leyó lo que está íntegro</translation>
    </message>
    <message>
        <source>the file is cut off or damaged here; only what is whole was read</source>
        <translation>el archivo está truncado o dañado aquí; solo se leyó lo que está íntegro</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>the row has more than the limit of %1 columns</source>
        <translation>la fila supera el límite de %1 columnas</translation>
    </message>
    <message>
        <source>the input holds more than the limit of %1 files</source>
        <translation>la entrada supera el límite de %1 archivos</translation>
    </message>
    <message>
        <source>archives lie within each other deeper than the limit of %1</source>
        <translation>los archivos comprimidos se anidan más allá del límite de %1</translation>
    </message>
    <message>
        <source>this is an Office document; save the sheet as CSV</source>
        <translation>esto es un documento de Office; guarda la hoja como CSV</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>no existe ese archivo o carpeta</translation>
    </message>
    <message>
        <source>this is a pipe or device; save its content as a file</source>
        <translation>esto es una tubería o un dispositivo; guarda su contenido en un archivo</translation>
    </message>
    <message>
        <source>this holds over %1 files; give those of one match</source>
        <translation>esto contiene más de %1 archivos; indica los de un solo partido</translation>
    </message>
    <message>
        <source>the JSON is broken or cut off (%1)</source>
        <translation>el JSON está mal formado o truncado (%1)</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 no es ni true ni false</translation>
    </message>
    <message>
        <source>%1 is neither alive nor dead</source>
        <translation>%1 no es ni alive ni dead</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>columna %1: %2</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the header has %2</source>
        <translation>la fila tiene %1 celdas, pero la cabecera tiene %2</translation>
    </message>
    <message>
        <source>the period is %1; it must be 1 to 5</source>
        <translation>el periodo es %1; debe ser de 1 a 5</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 no es un número</translation>
    </message>
    <message>
        <source>%1 is not a time; write seconds, or minutes and seconds as 63:12.4</source>
        <translation>%1 no es un tiempo; escribe segundos, o minutos y segundos como 63:12.4</translation>
    </message>
    <message>
        <source>the time is missing</source>
        <translation>falta el tiempo</translation>
    </message>
    <message>
        <source>the time %1 s lies beyond the limit of %2 s</source>
        <translation>el tiempo %1 s supera el límite de %2 s</translation>
    </message>
    <message>
        <source>the period is missing</source>
        <translation>falta el periodo</translation>
    </message>
    <message>
        <source>the XML is broken or cut off (%1)</source>
        <translation>el XML está mal formado o truncado (%1)</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>los elementos se anidan más allá del límite de %1</translation>
    </message>
    <message>
        <source>this is no column mapping</source>
        <translation>esto no es una asignación de columnas</translation>
    </message>
    <message>
        <source>the mapping is from a newer Rondo</source>
        <translation>la asignación es de un Rondo más reciente</translation>
    </message>
    <message>
        <source>%1 is none of %2</source>
        <translation>%1 no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3</source>
        <translation>%1 debe ser un número de %2 a %3</translation>
    </message>
    <message>
        <source>the mapping does not say whether %1 is home, away or the ball</source>
        <translation>la asignación no dice si %1 es local, visitante o el balón</translation>
    </message>
    <message>
        <source>the mapping needs a column for the time</source>
        <translation>la asignación necesita una columna para el tiempo</translation>
    </message>
    <message>
        <source>the mapping needs columns for the time, x, y, and the team or player</source>
        <translation>la asignación necesita columnas para el tiempo, x, y, y el equipo o el jugador</translation>
    </message>
    <message>
        <source>this is no table with a row of titles above its numbers</source>
        <translation>esto no es una tabla con una fila de títulos sobre sus números</translation>
    </message>
    <message>
        <source>the frame has too few or too many values</source>
        <translation>al fotograma le faltan o le sobran valores</translation>
    </message>
    <message>
        <source>the layout has no first frame, or does not start with the frame number</source>
        <translation>la estructura no tiene primer fotograma o no empieza por el número de fotograma</translation>
    </message>
    <message>
        <source>the player channel is not defined</source>
        <translation>el canal del jugador no está definido</translation>
    </message>
    <message>
        <source>there is no DataFormatSpecification</source>
        <translation>no hay DataFormatSpecification</translation>
    </message>
    <message>
        <source>The metadata names no periods, so all frames count as the first.</source>
        <translation>Los metadatos no indican periodos, así que todos los fotogramas cuentan como del primero.</translation>
    </message>
    <message>
        <source>neither the first row nor the file&apos;s name says whether this is the home or the away team</source>
        <translation>ni la primera fila ni el nombre del archivo dicen si es el equipo local o el visitante</translation>
    </message>
    <message>
        <source>the away team&apos;s tracking file is missing; give the files together</source>
        <translation>falta el archivo de tracking del equipo visitante; indica los archivos juntos</translation>
    </message>
    <message>
        <source>the home team&apos;s tracking file is missing; give the files together</source>
        <translation>falta el archivo de tracking del equipo local; indica los archivos juntos</translation>
    </message>
    <message>
        <source>the metadata gives no frame rate, or no frames at which the periods start</source>
        <translation>los metadatos no dan la frecuencia, o los fotogramas en que empiezan los periodos</translation>
    </message>
    <message>
        <source>the frame number is missing</source>
        <translation>falta el número de fotograma</translation>
    </message>
    <message>
        <source>the metadata is of another match: it does not list these players</source>
        <translation>los metadatos son de otro partido: no incluyen a estos jugadores</translation>
    </message>
    <message>
        <source>the row is cut off</source>
        <translation>la fila está truncada</translation>
    </message>
    <message>
        <source>the frame number is missing or beyond the limit</source>
        <translation>el número de fotograma falta o supera el límite</translation>
    </message>
    <message>
        <source>there is no frame in any period</source>
        <translation>no hay fotogramas en ningún periodo</translation>
    </message>
    <message>
        <source>there are no files here</source>
        <translation>aquí no hay archivos</translation>
    </message>
    <message>
        <source>the files name more than the limit of %1 players</source>
        <translation>los archivos superan el límite de %1 jugadores</translation>
    </message>
    <message>
        <source>it has no type</source>
        <translation>no tiene tipo</translation>
    </message>
    <message>
        <source>it names a third team, but a file holds one match</source>
        <translation>nombra un tercer equipo, pero un archivo contiene un solo partido</translation>
    </message>
    <message>
        <source>Places far outside StatsBomb&apos;s pitch of 120 x 80 are treated as missing.</source>
        <translation>Las posiciones muy fuera del campo de 120 x 80 de StatsBomb se tratan como ausentes.</translation>
    </message>
    <message>
        <source>The shot outcome %1 is not known, and is treated as missing.</source>
        <translation>El resultado de tiro %1 es desconocido y se trata como ausente.</translation>
    </message>
    <message>
        <source>The shot type %1 is not known, and is treated as open play.</source>
        <translation>El tipo de tiro %1 es desconocido y se trata como tiro en jugada.</translation>
    </message>
    <message>
        <source>its freeze frame holds more than the limit of %1 players</source>
        <translation>su freeze frame supera el límite de %1 jugadores</translation>
    </message>
    <message>
        <source>The pass outcome %1 is not known, and is treated as missing.</source>
        <translation>El resultado de pase %1 es desconocido y se trata como ausente.</translation>
    </message>
    <message>
        <source>the JSON is broken (%1)</source>
        <translation>el JSON está mal formado (%1)</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 events</source>
        <translation>el archivo supera el límite de %1 eventos</translation>
    </message>
    <message>
        <source>there are no StatsBomb events in this file</source>
        <translation>no hay eventos de StatsBomb en este archivo</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n player(s)</source>
        <translation>
            <numerusform>%1: %n jugador</numerusform>
            <numerusform>%1: %n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; in goal %2</source>
        <translation>%1; en la portería %2</translation>
    </message>
    <message>
        <source>%1: %2, home attacks right</source>
        <translation>%1: %2, el local ataca a la derecha</translation>
    </message>
    <message>
        <source>%1: %2, home attacks left</source>
        <translation>%1: %2, el local ataca a la izquierda</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulado</translation>
    </message>
    <message>
        <source>Read from: %1</source>
        <translation>Leído de: %1</translation>
    </message>
    <message>
        <source>Pitch: %1 x %2 m</source>
        <translation>Campo: %1 x %2 m</translation>
    </message>
    <message>
        <source>Tracking: %1 Hz</source>
        <translation>Tracking: %1 Hz</translation>
    </message>
    <message>
        <source>Tracking: none</source>
        <translation>Tracking: no hay</translation>
    </message>
    <message>
        <source>Events: none</source>
        <translation>Eventos: no hay</translation>
    </message>
    <message>
        <source>Events: %1 (%2)</source>
        <translation>Eventos: %1 (%2)</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>Avisos: %1</translation>
    </message>
    <message>
        <source>The event type “%1” is not one of Rondo&apos;s; it is kept as a code.</source>
        <translation>El tipo de evento «%1» no es de los de Rondo; se conserva como código.</translation>
    </message>
    <message>
        <source>“%1” is no %2 that Rondo knows; it is kept as a label.</source>
        <translation>«%1» no es un valor de %2 que Rondo conozca; se conserva como etiqueta.</translation>
    </message>
    <message>
        <source>%1 is not home, away or ball</source>
        <translation>%1 no es home, away ni ball</translation>
    </message>
    <message>
        <source>the teams are called “%1” and “%2”; call them home and away, or map the table in Rondo&apos;s window or with --mapping</source>
        <translation>los equipos se llaman «%1» y «%2»; llámalos home y away, o asigna la tabla en la ventana de Rondo o con --mapping</translation>
    </message>
    <message>
        <source>a period has more than the limit of %1 frames</source>
        <translation>un periodo supera el límite de %1 fotogramas</translation>
    </message>
    <message>
        <source>nearly every position has a time of its own; give all players the same frame times</source>
        <translation>casi cada posición tiene su propio tiempo; da a todos los jugadores los mismos tiempos de fotograma</translation>
    </message>
    <message>
        <source>a frame has more than the limit of %1 unidentified players</source>
        <translation>un fotograma supera el límite de %1 jugadores sin identificar</translation>
    </message>
    <message>
        <source>players are in two places at once in many frames: this is more than one match or period, or the times were rounded</source>
        <translation>hay jugadores en dos sitios a la vez en muchos fotogramas: esto es más de un partido o periodo, o se redondearon los tiempos</translation>
    </message>
    <message numerus="yes">
        <source>A player or the ball has two places in one frame, %n time(s); the first was kept.</source>
        <translation>
            <numerusform>Un jugador o el balón tiene dos posiciones en un fotograma, %n vez; se conservó la primera.</numerusform>
            <numerusform>Un jugador o el balón tiene dos posiciones en un fotograma, %n veces; se conservó la primera.</numerusform>
        </translation>
    </message>
    <message>
        <source>XGBoost failed: %1</source>
        <translation>XGBoost falló: %1</translation>
    </message>
    <message>
        <source>Training gave no usable trees: the samples hold numbers that are too large.</source>
        <translation>El entrenamiento no dio árboles utilizables: las muestras contienen números demasiado grandes.</translation>
    </message>
    <message>
        <source>There is nothing to train on.</source>
        <translation>No hay nada con lo que entrenar.</translation>
    </message>
    <message>
        <source>The model to continue from was trained on other features.</source>
        <translation>El modelo de partida se entrenó con otras variables.</translation>
    </message>
    <message>
        <source>1st</source>
        <comment>half</comment>
        <translation>1T</translation>
    </message>
    <message>
        <source>2nd</source>
        <comment>half</comment>
        <translation>2T</translation>
    </message>
    <message>
        <source>ET1</source>
        <comment>first half of extra time</comment>
        <translation>PR1</translation>
    </message>
    <message>
        <source>ET2</source>
        <comment>second half of extra time</comment>
        <translation>PR2</translation>
    </message>
    <message>
        <source>Pens</source>
        <comment>shoot-out</comment>
        <translation>Pen.</translation>
    </message>
    <message>
        <source>First half</source>
        <translation>Primera parte</translation>
    </message>
    <message>
        <source>Second half</source>
        <translation>Segunda parte</translation>
    </message>
    <message>
        <source>Extra time, first half</source>
        <translation>Prórroga, primera parte</translation>
    </message>
    <message>
        <source>Extra time, second half</source>
        <translation>Prórroga, segunda parte</translation>
    </message>
    <message>
        <source>Shoot-out</source>
        <translation>Penaltis</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Periodo %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>At least %L1 m</source>
        <translation>Al menos %L1 m</translation>
    </message>
    <message>
        <source>At most %L1 m</source>
        <translation>Hasta %L1 m</translation>
    </message>
    <message>
        <source>In a zone</source>
        <translation>En una zona</translation>
    </message>
    <message>
        <source>Unknown</source>
        <comment>player</comment>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Metrica Sports</source>
        <translation>Metrica Sports</translation>
    </message>
    <message>
        <source>Three anonymous full matches: tracking at 25 Hz with synchronised events.</source>
        <translation>Tres partidos completos anónimos: tracking a 25 Hz con eventos sincronizados.</translation>
    </message>
    <message>
        <source>Metrica Sports asks you to use the data responsibly, and to acknowledge the source in anything public.</source>
        <translation>Metrica Sports pide usar los datos de forma responsable y citar la fuente en todo lo que se haga público.</translation>
    </message>
    <message>
        <source>DFL (Bundesliga)</source>
        <translation>DFL (Bundesliga)</translation>
    </message>
    <message>
        <source>Seven matches of Germany&apos;s top two divisions, 2022/23: optical tracking at 25 Hz with the official events.</source>
        <translation>Siete partidos de las dos primeras divisiones alemanas, 2022/23: tracking óptico a 25 Hz con los eventos oficiales.</translation>
    </message>
    <message>
        <source>Creative Commons Attribution 4.0. Credit the DFL and Bassek, Rein, Weber and Memmert (2025), &quot;An integrated dataset of spatiotemporal and event data in elite soccer&quot;, Scientific Data 12, 195.</source>
        <translation>Creative Commons Atribución 4.0. Hay que citar a la DFL y a Bassek, Rein, Weber y Memmert (2025), «An integrated dataset of spatiotemporal and event data in elite soccer», Scientific Data 12, 195.</translation>
    </message>
    <message>
        <source>SkillCorner</source>
        <translation>SkillCorner</translation>
    </message>
    <message>
        <source>Matches of the Australian A-League: tracking at 10 Hz from the broadcast picture.</source>
        <translation>Partidos de la A-League australiana: tracking a 10 Hz a partir de la retransmisión.</translation>
    </message>
    <message>
        <source>MIT licence. Keep SkillCorner&apos;s copyright notice with the data, and credit SkillCorner where you use it.</source>
        <translation>Licencia MIT. Hay que conservar el aviso de copyright de SkillCorner con los datos y citar a SkillCorner donde se usen.</translation>
    </message>
    <message>
        <source>StatsBomb</source>
        <translation>StatsBomb</translation>
    </message>
    <message>
        <source>Thousands of men&apos;s and women&apos;s matches by competition: events and shots, without tracking.</source>
        <translation>Miles de partidos masculinos y femeninos por competición: eventos y tiros, sin tracking.</translation>
    </message>
    <message>
        <source>For research and analysis. You may not pass the data on, or make commercial use of it or of analysis derived from it. Anything you publish must credit StatsBomb with its logo. StatsBomb asks you to register at statsbomb.com/resource-centre first. Downloading binds you to its Public Data User Agreement.</source>
        <translation>Para investigación y análisis. No se permite ceder los datos ni hacer uso comercial de ellos o de análisis derivados. Todo lo que se publique debe citar a StatsBomb con su logo. StatsBomb pide registrarse antes en statsbomb.com/resource-centre. La descarga te vincula a su Public Data User Agreement.</translation>
    </message>
    <message>
        <source>this is not the list that the publisher used to give</source>
        <translation>esta no es la lista que solía dar la fuente</translation>
    </message>
    <message>
        <source>cannot download %1: %2</source>
        <translation>no se puede descargar %1: %2</translation>
    </message>
    <message>
        <source>the server stopped answering</source>
        <translation>el servidor dejó de responder</translation>
    </message>
    <message>
        <source>the server answered with status %1</source>
        <translation>el servidor respondió con el estado %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 2 GB</source>
        <translation>el archivo supera el límite de 2 GB</translation>
    </message>
    <message>
        <source>the server sent a placeholder instead of the data</source>
        <translation>el servidor envió un marcador de posición en vez de los datos</translation>
    </message>
    <message>
        <source>the file does not match the publisher&apos;s checksum</source>
        <translation>el archivo no coincide con la suma de verificación de la fuente</translation>
    </message>
    <message>
        <source>Metrica sample game %1</source>
        <translation>Partido de muestra %1 de Metrica</translation>
    </message>
    <message>
        <source>Building the detector needs a match whose passes, receptions and recoveries are all labelled.</source>
        <translation>Para construir el detector hace falta un partido con todos sus pases, recepciones y recuperaciones etiquetados.</translation>
    </message>
    <message>
        <source>The model was made by a newer version of Rondo.</source>
        <translation>El modelo se creó con una versión más reciente de Rondo.</translation>
    </message>
    <message>
        <source>There are no labelled passes with tracking to learn from.</source>
        <translation>No hay pases etiquetados con tracking de los que aprender.</translation>
    </message>
    <message>
        <source>another program is using the project</source>
        <translation>otro programa está usando el proyecto</translation>
    </message>
    <message>
        <source>the project is read-only, or it has been moved</source>
        <translation>el proyecto es de solo lectura o se ha movido</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>el disco está lleno o falla</translation>
    </message>
    <message>
        <source>no permission to use the project or its folder</source>
        <translation>no hay permiso para usar el proyecto o su carpeta</translation>
    </message>
    <message>
        <source>this is not a Rondo code layout</source>
        <translation>esto no es una plantilla de códigos de Rondo</translation>
    </message>
    <message>
        <source>this layout was saved by a newer Rondo; update Rondo to use it</source>
        <translation>esta plantilla se guardó con un Rondo más reciente; actualiza Rondo para usarla</translation>
    </message>
    <message>
        <source>a project holds a whole match; give it without other files</source>
        <translation>un proyecto contiene un partido entero; indícalo sin otros archivos</translation>
    </message>
    <message>
        <source>this is not a Rondo project, or its start is damaged</source>
        <translation>esto no es un proyecto de Rondo, o su comienzo está dañado</translation>
    </message>
    <message>
        <source>this project was saved by a newer Rondo; update Rondo to open it</source>
        <translation>este proyecto se guardó con un Rondo más reciente; actualiza Rondo para abrirlo</translation>
    </message>
    <message>
        <source>the project is read-only</source>
        <translation>el proyecto es de solo lectura</translation>
    </message>
    <message>
        <source>the folder is missing, read-only or full</source>
        <translation>la carpeta no existe, es de solo lectura o está llena</translation>
    </message>
    <message>
        <source>this folder holds the matches&apos; own files; give the results another</source>
        <translation>esta carpeta contiene los propios archivos de los partidos; indica otra para los resultados</translation>
    </message>
    <message>
        <source>cannot make this folder</source>
        <translation>no se puede crear esta carpeta</translation>
    </message>
    <message>
        <source>A simulated match has %1 to %2 periods.</source>
        <translation>Un partido simulado tiene de %1 a %2 periodos.</translation>
    </message>
    <message>
        <source>A simulated period lasts %1 to %2 seconds.</source>
        <translation>Un periodo simulado dura de %1 a %2 segundos.</translation>
    </message>
    <message>
        <source>The recording must start after %1 to %2 seconds.</source>
        <translation>La grabación debe empezar tras entre %1 y %2 segundos.</translation>
    </message>
    <message>
        <source>The rate must be %1 to %2 frames a second.</source>
        <translation>La frecuencia debe ser de %1 a %2 fotogramas por segundo.</translation>
    </message>
    <message>
        <source>The noise must be %1 to %2.</source>
        <translation>El ruido debe ser de %1 a %2.</translation>
    </message>
    <message>
        <source>The share of dropouts must be %1 to %2.</source>
        <translation>La proporción de pérdidas de señal debe ser de %1 a %2.</translation>
    </message>
    <message>
        <source>Simulated match</source>
        <translation>Partido simulado</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>In this part of the pitch</source>
        <translation>En esta parte del campo</translation>
    </message>
    <message>
        <source>Opponents bypassed: %1</source>
        <translation>Rivales superados: %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1: %2 s on the ball, %3 s of them in the opponents&apos; half</source>
        <translation>%1: %2 s con balón, %3 s de ellos en campo rival</translation>
    </message>
    <message>
        <source>this video lasts %1, but the one that was synced lasts %2. Add it as a new video and sync that.</source>
        <translation>este vídeo dura %1, pero el que se sincronizó dura %2. Añádelo como vídeo nuevo y sincronízalo.</translation>
    </message>
    <message>
        <source>“%1” must kick off after “%2”.</source>
        <translation>«%1» debe empezar después de «%2».</translation>
    </message>
    <message>
        <source>the video is damaged, or was not recorded to its end</source>
        <translation>el vídeo está dañado o no se grabó hasta el final</translation>
    </message>
    <message>
        <source>not an MP4, MOV, MKV, TS or AVI video</source>
        <translation>no es un vídeo MP4, MOV, MKV, TS ni AVI</translation>
    </message>
    <message>
        <source>the file holds no moving pictures</source>
        <translation>el archivo no contiene imágenes en movimiento</translation>
    </message>
    <message>
        <source>the pictures are larger than the limit of %1 pixels a side</source>
        <translation>las imágenes superan el límite de %1 píxeles por lado</translation>
    </message>
    <message>
        <source>the video&apos;s clock jumps back, as in recordings that were joined. Rewrite it with: ffmpeg -i FILE -c copy joined.mp4</source>
        <translation>el reloj del vídeo salta hacia atrás, como en grabaciones unidas. Reescríbelo con: ffmpeg -i ARCHIVO -c copy joined.mp4</translation>
    </message>
    <message>
        <source>the picture at %1 cannot be decoded</source>
        <translation>no se puede decodificar la imagen en %1</translation>
    </message>
    <message>
        <source>the video ends after %1 seconds</source>
        <translation>el vídeo termina a los %1 segundos</translation>
    </message>
    <message>
        <source>Writing video needs the ffmpeg program, which is not installed.</source>
        <translation>Para escribir vídeo hace falta el programa ffmpeg, que no está instalado.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>ffmpeg stopped</source>
        <translation>ffmpeg se detuvo</translation>
    </message>
    <message>
        <source>cannot make the folder</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>Videos (%1)</source>
        <translation>Vídeos (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Shots with no place, and so no xG: %1.</source>
        <translation>Tiros sin posición y, por tanto, sin xG: %1.</translation>
    </message>
    <message>
        <source>Shots rated without the other players, whose places are unknown: %1.</source>
        <translation>Tiros valorados sin los demás jugadores, cuyas posiciones se desconocen: %1.</translation>
    </message>
    <message>
        <source>Shots rated without the goalkeeper, whose place is unknown: %1.</source>
        <translation>Tiros valorados sin el portero, cuya posición se desconoce: %1.</translation>
    </message>
    <message>
        <source>Categories that the model does not know, treated as missing: %1.</source>
        <translation>Categorías que el modelo no conoce, tratadas como ausentes: %1.</translation>
    </message>
    <message>
        <source>Own goal</source>
        <translation>Autogol</translation>
    </message>
    <message>
        <source>Matches that were given twice, and count once: %1.</source>
        <translation>Partidos indicados dos veces, que cuentan una: %1.</translation>
    </message>
    <message>
        <source>Choosing by competition or gender needs the match lists beside the events.</source>
        <translation>Para elegir por competición o género hacen falta las listas de partidos junto a los eventos.</translation>
    </message>
    <message>
        <source>No match is of that competition and gender. The competitions are: %1.</source>
        <translation>Ningún partido es de esa competición y ese género. Las competiciones son: %1.</translation>
    </message>
    <message>
        <source>No match is of the competition “%1”. The competitions are: %2.</source>
        <translation>Ningún partido es de la competición «%1». Las competiciones son: %2.</translation>
    </message>
    <message>
        <source>Matches left out because no list gives their competition or gender: %1.</source>
        <translation>Partidos omitidos porque ninguna lista da su competición o género: %1.</translation>
    </message>
    <message>
        <source>Shots: %L1, without penalties. Goals: %L2. Matches: %L3.</source>
        <translation>Tiros: %L1, sin penaltis. Goles: %L2. Partidos: %L3.</translation>
    </message>
    <message>
        <source>The model was trained on all of these matches, so the scores flatter it. Test it on others.</source>
        <translation>El modelo se entrenó con todos estos partidos, así que las métricas lo favorecen. Pruébalo con otros.</translation>
    </message>
    <message>
        <source>Matches left out because the model was trained on them: %L1.</source>
        <translation>Partidos omitidos porque el modelo se entrenó con ellos: %L1.</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Log loss</translation>
    </message>
    <message>
        <source>Brier</source>
        <translation>Brier</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Error de calibración</translation>
    </message>
    <message>
        <source>xG / goals</source>
        <translation>xG / goles</translation>
    </message>
    <message>
        <source>There is no shot to score: each needs a place and an outcome, and penalties do not count.</source>
        <translation>No hay tiros que evaluar: cada uno necesita posición y resultado, y los penaltis no cuentan.</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>Este modelo</translation>
    </message>
    <message>
        <source>Before calibration</source>
        <translation>Antes de calibrar</translation>
    </message>
    <message>
        <source>Provider&apos;s xG</source>
        <translation>xG del proveedor</translation>
    </message>
    <message>
        <source>Base rate</source>
        <translation>Tasa base</translation>
    </message>
    <message>
        <source>From positions alone</source>
        <translation>Solo con posiciones</translation>
    </message>
    <message>
        <source>From the ball&apos;s place alone</source>
        <translation>Solo con la posición del balón</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>far</source>
        <translation>lejos</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Goalkeeper</source>
        <translation>Portero</translation>
    </message>
    <message>
        <source>off the line</source>
        <translation>adelantado</translation>
    </message>
    <message>
        <source>Players in the way</source>
        <translation>Jugadores delante</translation>
    </message>
    <message>
        <source>many</source>
        <translation>muchos</translation>
    </message>
    <message>
        <source>Open goal</source>
        <translation>Puerta libre</translation>
    </message>
    <message>
        <source>much</source>
        <translation>mucha</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>close</source>
        <comment>near</comment>
        <translation>cerca</translation>
    </message>
    <message>
        <source>Body part</source>
        <translation>Parte del cuerpo</translation>
    </message>
    <message>
        <source>head</source>
        <translation>cabeza</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Build-up</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>from a corner</source>
        <translation>tras córner</translation>
    </message>
    <message>
        <source>Shooter&apos;s role</source>
        <translation>Rol del tirador</translation>
    </message>
    <message>
        <source>forward</source>
        <comment>player</comment>
        <translation>delantero</translation>
    </message>
    <message>
        <source>left foot</source>
        <translation>pie izquierdo</translation>
    </message>
    <message>
        <source>right foot</source>
        <translation>pie derecho</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>pie</translation>
    </message>
    <message>
        <source>goalkeeper</source>
        <translation>portero</translation>
    </message>
    <message>
        <source>defender</source>
        <translation>defensa</translation>
    </message>
    <message>
        <source>midfielder</source>
        <translation>medio</translation>
    </message>
    <message>
        <source>direct free kick</source>
        <translation>falta directa</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Trees and smooth networks</source>
        <translation>Árboles y redes suaves</translation>
    </message>
    <message>
        <source>Published network</source>
        <translation>Red publicada</translation>
    </message>
    <message>
        <source>Logistic baseline</source>
        <translation>Base logística</translation>
    </message>
    <message>
        <source>%1 (%2). Trained on %L3 shots from %L4 matches.</source>
        <translation>%1 (%2). Entrenado con %L3 tiros de %L4 partidos.</translation>
    </message>
    <message>
        <source>Competitions: %1.</source>
        <translation>Competiciones: %1.</translation>
    </message>
    <message>
        <source>xG model: %1</source>
        <translation>Modelo de xG: %1</translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation>Árboles (boosting)</translation>
    </message>
    <message>
        <source>Smooth network</source>
        <translation>Red suave</translation>
    </message>
    <message>
        <source>%1 leaves a tree, %2 units a network, weight decay %3</source>
        <translation>%1 hojas por árbol, %2 neuronas por red, weight decay %3</translation>
    </message>
    <message>
        <source>%1 units, learning rate %2, dropout %3</source>
        <translation>%1 neuronas, tasa de aprendizaje %2, dropout %3</translation>
    </message>
    <message>
        <source>L2 penalty %1</source>
        <translation>Penalización L2 %1</translation>
    </message>
    <message>
        <source>These matches do not divide into some to train on and some to test on. Add more, or train without holding any out.</source>
        <translation>Estos partidos no se pueden repartir entre entrenamiento y prueba. Añade más, o entrena sin reservar ninguno.</translation>
    </message>
    <message>
        <source>Simulated matches</source>
        <translation>Partidos simulados</translation>
    </message>
    <message>
        <source>Training needs at least %1 shots with a place and an outcome, with %2 goals and %2 misses among them, penalties aside. Found: %3 shots and %4 goals.</source>
        <translation>Para entrenar hacen falta al menos %1 tiros con posición y resultado, entre ellos %2 goles y %2 fallos, sin contar penaltis. Hay %3 tiros y %4 goles.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 xG</source>
        <translation>%1 xG</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Gol</translation>
    </message>
    <message>
        <source>No event that passes the filter has a place on the pitch.</source>
        <translation>Ningún evento que pasa el filtro tiene posición en el campo.</translation>
    </message>
    <message>
        <source>This match has no events yet. Choose Detect events in the menu.</source>
        <translation>Este partido aún no tiene eventos. Elige «Detectar eventos» en el menú.</translation>
    </message>
    <message>
        <source>This match has no events yet. Add some on the Label page.</source>
        <translation>Este partido aún no tiene eventos. Añádelos en la página «Etiquetar».</translation>
    </message>
    <message>
        <source>Events: %L1</source>
        <translation>Eventos: %L1</translation>
    </message>
    <message>
        <source>Passes: %L1; dashed where lost</source>
        <translation>Pases: %L1; perdidos en discontinua</translation>
    </message>
    <message>
        <source>Pass network</source>
        <translation>Red de pases</translation>
    </message>
    <message>
        <source>Where the players moved</source>
        <translation>Por dónde se movieron</translation>
    </message>
    <message>
        <source>Where the events start</source>
        <translation>Dónde empiezan los eventos</translation>
    </message>
    <message>
        <source>Time on the ball</source>
        <translation>Tiempo con balón</translation>
    </message>
    <message>
        <source>Solid in the opponents&apos; half; dots are goals</source>
        <translation>Sólido en campo rival; los puntos son goles</translation>
    </message>
    <message>
        <source>Pass maps and networks</source>
        <translation>Mapas y redes de pases</translation>
    </message>
    <message>
        <source>Heat maps and possession</source>
        <translation>Mapas de calor y posesión</translation>
    </message>
    <message>
        <source>Tracked positions</source>
        <translation>Posiciones del tracking</translation>
    </message>
    <message>
        <source>Map where the chosen players moved, with and without the ball, in place of their events</source>
        <translation>Mostrar por dónde se movieron los jugadores elegidos, con y sin balón, en lugar de sus eventos</translation>
    </message>
    <message>
        <source>Sequences that end in a shot</source>
        <translation>Secuencias que acaban en tiro</translation>
    </message>
    <message>
        <source>The chosen sequence</source>
        <translation>La secuencia elegida</translation>
    </message>
    <message>
        <source>Watch sequence</source>
        <translation>Ver secuencia</translation>
    </message>
    <message>
        <source>Play it from its first touch to the shot</source>
        <translation>Reproducirla desde el primer toque hasta el tiro</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Shot by</source>
        <translation>Tirador</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>xG</source>
        <translation>xG</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pases</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>No event that passes the filter is part of a move that ends in a shot.</source>
        <translation>Ningún evento que pasa el filtro forma parte de una jugada que acabe en tiro.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Click a number to watch the events or sprints behind it.</source>
        <translation>Haz clic en un número para ver sus eventos o sprints.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Types and codes</source>
        <translation>Tipos y códigos</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Receivers</source>
        <translation>Receptores</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>Periodos</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Click a cell to watch its events.</source>
        <translation>Haz clic en una celda para ver sus eventos.</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copiar tabla</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>Receptor</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n event(s)</source>
        <translation>
            <numerusform>Editar %n evento</numerusform>
            <numerusform>Editar %n eventos</numerusform>
        </translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Press a letter, a digit or a function key, alone or with Shift; Backspace for none</source>
        <translation>Pulsa una letra, un dígito o una tecla de función, sola o con Mayús; Retroceso para ninguna</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Delay before aligning</source>
        <translation>Retardo antes de alinear</translation>
    </message>
    <message>
        <source>Seconds that the event came after its touch</source>
        <translation>Segundos de retraso del evento respecto a su toque</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Detecting events</source>
        <translation>Detectando eventos</translation>
    </message>
    <message>
        <source>Detect events</source>
        <translation>Detectar eventos</translation>
    </message>
    <message>
        <source>Events detected: %L1. The filter now shows only these.</source>
        <translation>Eventos detectados: %L1. El filtro muestra ahora solo estos.</translation>
    </message>
    <message>
        <source>Events detected: %L1.</source>
        <translation>Eventos detectados: %L1.</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Omisión</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Falsa alarma</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Todos los tipos</translation>
    </message>
    <message>
        <source>Better than the built-in model on the test play: F1 %1 against %2, over all types.</source>
        <translation>Mejor que el modelo integrado en el juego de prueba: F1 %1 frente a %2, con todos los tipos.</translation>
    </message>
    <message>
        <source>Worse than the built-in model on the test play: F1 %1 against %2, over all types.</source>
        <translation>Peor que el modelo integrado en el juego de prueba: F1 %1 frente a %2, con todos los tipos.</translation>
    </message>
    <message>
        <source>No clear difference from the built-in model on the test play: F1 %1 against %2, over all types.</source>
        <translation>Sin diferencia clara con el modelo integrado en el juego de prueba: F1 %1 frente a %2, con todos los tipos.</translation>
    </message>
    <message>
        <source>Weights that were set while watching these scores may do less well on other play.</source>
        <translation>Los pesos ajustados mirando estas métricas pueden rendir peor con otros datos.</translation>
    </message>
    <message>
        <source>Tested on %1 of %2</source>
        <translation>Probado con %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>Tested on %1 of %n match(es)</source>
        <translation>
            <numerusform>Probado con %1 de %n partido</numerusform>
            <numerusform>Probado con %1 de %n partidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>F1 %1</source>
        <translation>F1 %1</translation>
    </message>
    <message>
        <source>%1
Precision %2, recall %3, F1 %4</source>
        <translation>%1
Precisión %2, recall %3, F1 %4</translation>
    </message>
    <message>
        <source>%1, confidence from %2</source>
        <translation>%1, confianza desde %2</translation>
    </message>
    <message>
        <source>The classifiers and their vote</source>
        <translation>Los clasificadores y su votación</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Voto</translation>
    </message>
    <message>
        <source>What each gold event was taken for</source>
        <translation>Por qué tipo se tomó cada evento de referencia</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Detectado</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Timing error</source>
        <translation>Error temporal</translation>
    </message>
    <message>
        <source>Seconds that the detection is late</source>
        <translation>Segundos de retraso de la detección</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Timing error: half of the hits are within %1 s</source>
        <translation>Error temporal: la mitad de los aciertos, a %1 s o menos</translation>
    </message>
    <message>
        <source>The models on the same test play</source>
        <translation>Los modelos en el mismo juego de prueba</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Video and pitch</source>
        <translation>Vídeo y campo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>%1 (own goal)</source>
        <translation>%1 (p. p.)</translation>
    </message>
    <message>
        <source>%1 (penalty)</source>
        <translation>%1 (penalti)</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>%1 min of play</source>
        <translation>%1 min de juego</translation>
    </message>
    <message>
        <source>After extra time</source>
        <translation>Tras la prórroga</translation>
    </message>
    <message>
        <source>Match report</source>
        <translation>Informe del partido</translation>
    </message>
    <message>
        <source>v</source>
        <comment>versus</comment>
        <translation>vs.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Coded moments</source>
        <translation>Momentos codificados</translation>
    </message>
    <message>
        <source>Most frequent labels</source>
        <translation>Etiquetas más frecuentes</translation>
    </message>
    <message>
        <source>Detected, accepted</source>
        <translation>Detectados, aceptados</translation>
    </message>
    <message>
        <source>Detected, unreviewed</source>
        <translation>Detectados, sin revisar</translation>
    </message>
    <message>
        <source>Where the events come from</source>
        <translation>De dónde vienen los eventos</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>In the reference</source>
        <translation>En la referencia</translation>
    </message>
    <message>
        <source>The detector was run on the tracking and scored against this match&apos;s own events, within one second and for the same player. Precision is the share of detections that are right; recall is the share of events that were found.</source>
        <translation>El detector se aplicó al tracking y se evaluó frente a los eventos de este partido, con un segundo de margen y para el mismo jugador. La precisión es la parte de detecciones correctas; el recall, la parte de eventos encontrados.</translation>
    </message>
    <message>
        <source>The detector was trained on play from this match, so these scores flatter it.</source>
        <translation>El detector se entrenó con juego de este partido, así que estas métricas lo favorecen.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Detecciones</translation>
    </message>
    <message>
        <source>Expected to be right</source>
        <translation>Correctas esperadas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correctas</translation>
    </message>
    <message>
        <source>Event detector</source>
        <translation>Detector de eventos</translation>
    </message>
    <message>
        <source>Precision, recall and calibration</source>
        <translation>Precisión, recall y calibración</translation>
    </message>
    <message>
        <source>This match has no labelled stretch and no provider&apos;s events, so precision and recall cannot be measured on it. Below is the detector&apos;s own confidence in the events that this report counts.</source>
        <translation>Este partido no tiene tramos etiquetados ni eventos de un proveedor, así que no se pueden medir en él la precisión ni el recall. Abajo figura la confianza del propio detector en los eventos que cuenta este informe.</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Sin revisar</translation>
    </message>
    <message>
        <source>Mean confidence</source>
        <translation>Confianza media</translation>
    </message>
    <message>
        <source>Scored (up) against xG, on shots it did not learn from</source>
        <translation>Goles (vertical) frente a xG, en tiros no vistos</translation>
    </message>
    <message>
        <source>This match is among those that it was trained on.</source>
        <translation>Este partido está entre los usados para entrenarlo.</translation>
    </message>
    <message>
        <source>The table sets its forecasts against this match&apos;s goals; one match has too few shots to judge a model by.</source>
        <translation>La tabla compara sus previsiones con los goles de este partido; un partido tiene muy pocos tiros para juzgar un modelo.</translation>
    </message>
    <message>
        <source>Expected goals</source>
        <translation>Goles esperados</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibración</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Goles</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definiciones</translation>
    </message>
    <message>
        <source>Warnings about the data</source>
        <translation>Avisos sobre los datos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Físico</translation>
    </message>
    <message>
        <source>While tracked. High speed is above 19.8 km/h, a sprint above 25.2 km/h</source>
        <translation>Con tracking. Alta velocidad: más de 19,8 km/h; sprint: más de 25,2 km/h</translation>
    </message>
    <message>
        <source>Where they were involved</source>
        <translation>Zonas de intervención</translation>
    </message>
    <message>
        <source>Where they moved</source>
        <translation>Zonas de movimiento</translation>
    </message>
    <message>
        <source>Passes played (dashed: lost)</source>
        <translation>Pases (discontinua: perdidos)</translation>
    </message>
    <message>
        <source>Passes received</source>
        <translation>Pases recibidos</translation>
    </message>
    <message>
        <source>Recoveries, clearances and saves</source>
        <translation>Recuperaciones, despejes, paradas</translation>
    </message>
    <message>
        <source>The team&apos;s highest in colour</source>
        <translation>El máximo del equipo, en color</translation>
    </message>
    <message>
        <source>This match has no data for the chosen sections.</source>
        <translation>Este partido no tiene datos para las secciones elegidas.</translation>
    </message>
    <message>
        <source>Rondo · %1 / %2</source>
        <translation>Rondo · %1 / %2</translation>
    </message>
    <message>
        <source>Match report: %1</source>
        <translation>Informe del partido: %1</translation>
    </message>
    <message>
        <source>No installed font has all the letters of “%1”, so some print as boxes.</source>
        <translation>Ninguna fuente instalada tiene todas las letras de «%1», así que algunas salen como recuadros.</translation>
    </message>
    <message>
        <source>StatsBomb&apos;s terms ask for their logo on analysis that you publish.</source>
        <translation>Las condiciones de StatsBomb piden su logo en los análisis que se publiquen.</translation>
    </message>
    <message>
        <source>the logo has more than 100 million pixels</source>
        <translation>el logo tiene más de 100 millones de píxeles</translation>
    </message>
    <message>
        <source>cannot be read as a logo: %1</source>
        <translation>no se puede leer como logo: %1</translation>
    </message>
    <message>
        <source>All events, goals included, are unreviewed detections from tracking data. Lists mark them with *.</source>
        <translation>Todos los eventos, goles incluidos, son detecciones sin revisar a partir del tracking. Las listas los marcan con *.</translation>
    </message>
    <message>
        <source>%L1 of %L2 events are unreviewed detections from tracking data. Lists mark them with *.</source>
        <translation>%L1 de %L2 eventos son detecciones sin revisar a partir del tracking. Las listas los marcan con *.</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>N.º %1</translation>
    </message>
    <message>
        <source>One pass</source>
        <translation>Un pase</translation>
    </message>
    <message>
        <source>%1 passes in %2 s</source>
        <translation>%1 pases en %2 s</translation>
    </message>
    <message>
        <source>Set up by %1</source>
        <translation>Pase de %1</translation>
    </message>
    <message>
        <source>Move began</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Analyst&apos;s notes</source>
        <translation>Notas del analista</translation>
    </message>
    <message>
        <source>Set up by</source>
        <translation>Pase de</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Where the chances came from</source>
        <translation>De dónde vinieron las ocasiones</translation>
    </message>
    <message>
        <source>xG, with the number of shots in brackets</source>
        <translation>xG, con el número de tiros entre paréntesis</translation>
    </message>
    <message>
        <source>Passes whose receiver went on to shoot</source>
        <translation>Pases cuyo receptor acabó tirando</translation>
    </message>
    <message>
        <source>%1, for %2 xG</source>
        <translation>%1, con %2 xG</translation>
    </message>
    <message>
        <source>%1 won on penalties.</source>
        <translation>%1 ganó en los penaltis.</translation>
    </message>
    <message>
        <source>Chances were even: %2 xG for %1 against %3, and %4 shots to %5.</source>
        <translation>Las ocasiones estuvieron igualadas: %2 xG de %1 frente a %3, y %4 tiros a %5.</translation>
    </message>
    <message>
        <source>%1 created more: %2 xG against %3, and %4 shots to %5.</source>
        <translation>%1 generó más: %2 xG frente a %3, y %4 tiros a %5.</translation>
    </message>
    <message>
        <source>They had %1 of the ball and %2 of the territory.</source>
        <translation>Tuvo el %1 de la posesión y el %2 del territorio.</translation>
    </message>
    <message>
        <source>%1 had %2 of the ball and %3 of the territory.</source>
        <translation>%1 tuvo el %2 de la posesión y el %3 del territorio.</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>Cifras clave</translation>
    </message>
    <message>
        <source>Shot map</source>
        <translation>Mapa de tiros</translation>
    </message>
    <message>
        <source>Larger marks are better chances</source>
        <translation>A mayor marca, mejor ocasión</translation>
    </message>
    <message>
        <source>How often these shots would win the match</source>
        <translation>Cuántas veces se ganaría con estos tiros</translation>
    </message>
    <message>
        <source>Coach&apos;s notes</source>
        <translation>Notas del técnico</translation>
    </message>
    <message>
        <source>This match has no events.</source>
        <translation>Este partido no tiene eventos.</translation>
    </message>
    <message>
        <source>xG race</source>
        <translation>Evolución del xG</translation>
    </message>
    <message>
        <source>Each step is a shot; dots are goals</source>
        <translation>Cada escalón es un tiro; los puntos, goles</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Pass networks</source>
        <translation>Redes de pases</translation>
    </message>
    <message>
        <source>Each player at their average place on the ball; thicker lines are more passes</source>
        <translation>Cada jugador en su posición media con balón; a más grosor, más pases</translation>
    </message>
    <message>
        <source>Complete open-play passes that cut the distance to goal by a quarter</source>
        <translation>Pases completados en jugada que reducen un cuarto la distancia a portería</translation>
    </message>
    <message>
        <source>%1 of %2 passes</source>
        <translation>%1 de %2 pases</translation>
    </message>
    <message>
        <source>Darker is in the opponents&apos; half; dots are goals</source>
        <translation>Más oscuro, en campo rival; los puntos son goles</translation>
    </message>
    <message>
        <source>Where they had the ball</source>
        <translation>Dónde tuvieron el balón</translation>
    </message>
    <message>
        <source>Passes, receptions and shots</source>
        <translation>Pases, recepciones y tiros</translation>
    </message>
    <message>
        <source>%1 of the territory</source>
        <translation>%1 del territorio</translation>
    </message>
    <message>
        <source>Where the ball was won or picked up</source>
        <translation>Dónde se ganó o se recogió el balón</translation>
    </message>
    <message>
        <source>%1, with %2 in the opponents&apos; half</source>
        <translation>%1, con %2 en campo rival</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Prórroga</translation>
    </message>
    <message>
        <source>%1 on for %2</source>
        <translation>Entra %1 por %2</translation>
    </message>
    <message>
        <source>Goals, cards and substitutions</source>
        <translation>Goles, tarjetas y cambios</translation>
    </message>
    <message>
        <source>%1 (%2), %3
%4 xG · %5</source>
        <translation>%1 (%2), %3
%4 xG · %5</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partido</translation>
    </message>
    <message>
        <source>xG against</source>
        <translation>xG en contra</translation>
    </message>
    <message>
        <source>Goals − xG</source>
        <translation>Goles − xG</translation>
    </message>
    <message>
        <source>Non-penalty xG</source>
        <translation>xG sin penaltis</translation>
    </message>
    <message>
        <source>xG a shot</source>
        <translation>xG por tiro</translation>
    </message>
    <message>
        <source>xG %1</source>
        <translation>xG %1</translation>
    </message>
    <message>
        <source>StatsBomb&apos;s xG %1</source>
        <translation>xG de StatsBomb %1</translation>
    </message>
    <message>
        <source>Provider&apos;s xG %1</source>
        <translation>xG del proveedor %1</translation>
    </message>
    <message>
        <source>All else</source>
        <translation>El resto</translation>
    </message>
    <message>
        <source>A typical shot</source>
        <translation>Un tiro típico</translation>
    </message>
    <message>
        <source>This shot</source>
        <translation>Este tiro</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Vel. del balón</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Opening video</source>
        <translation>Abriendo el vídeo</translation>
    </message>
    <message>
        <source>Add video</source>
        <translation>Añadir vídeo</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Buscar %1</translation>
    </message>
    <message>
        <source>Relink video</source>
        <translation>Revincular vídeo</translation>
    </message>
    <message>
        <source>Rendering the demo&apos;s video</source>
        <translation>Generando el vídeo de la demo</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>page</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Match</source>
        <comment>page</comment>
        <translation>Partido</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>page</comment>
        <translation>Etiquetar</translation>
    </message>
    <message>
        <source>Analysis</source>
        <comment>page</comment>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Shots</source>
        <comment>page</comment>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>page</comment>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Models</source>
        <comment>page</comment>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Open a match</source>
        <translation>Abrir un partido</translation>
    </message>
    <message>
        <source>Watch the match and its events</source>
        <translation>Ver el partido y sus eventos</translation>
    </message>
    <message>
        <source>Label and correct events</source>
        <translation>Etiquetar y corregir eventos</translation>
    </message>
    <message>
        <source>Passing, territory and running</source>
        <translation>Pases, territorio y datos físicos</translation>
    </message>
    <message>
        <source>Shots and expected goals</source>
        <translation>Tiros y goles esperados</translation>
    </message>
    <message>
        <source>Make a PDF report</source>
        <translation>Crear un informe en PDF</translation>
    </message>
    <message>
        <source>Train and judge models</source>
        <translation>Entrenar y evaluar modelos</translation>
    </message>
    <message>
        <source>Align provider events</source>
        <translation>Alinear eventos de proveedor</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>The language changes when you next start Rondo.</source>
        <translation>El idioma cambiará al volver a iniciar Rondo.</translation>
    </message>
    <message>
        <source>Round or epoch</source>
        <translation>Ronda o época</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>Curva ROC</translation>
    </message>
    <message>
        <source>Share of misses rated above the threshold</source>
        <translation>Parte de los fallos por encima del umbral</translation>
    </message>
    <message>
        <source>Share of goals above it</source>
        <translation>Parte de los goles por encima</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Precisión y recall</translation>
    </message>
    <message>
        <source>Mean xG of each tenth of the shots</source>
        <translation>xG medio de cada decil de tiros</translation>
    </message>
    <message>
        <source>Share scored</source>
        <translation>Tasa de gol</translation>
    </message>
    <message>
        <source>What matters most</source>
        <translation>Lo que más influye</translation>
    </message>
    <message>
        <source>Mean size of the SHAP value, in log-odds</source>
        <translation>Magnitud media del valor SHAP, en log-odds</translation>
    </message>
    <message>
        <source>SHAP value, in log-odds</source>
        <translation>Valor SHAP, en log-odds</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>large</source>
        <comment>angle</comment>
        <translation>amplio</translation>
    </message>
    <message>
        <source>the test play holds no labels; label more, or hold out more</source>
        <translation>el juego de prueba no tiene etiquetas; etiqueta más o reserva más</translation>
    </message>
    <message>
        <source>This test play taught the built-in model, which favours it and models adapted from it.</source>
        <translation>El modelo integrado aprendió de este juego de prueba, lo que lo favorece a él y a los modelos adaptados de él.</translation>
    </message>
    <message>
        <source>Precision and recall by confidence</source>
        <translation>Precisión y recall según la confianza</translation>
    </message>
    <message>
        <source>Each dot is a shot; orange marks the value in brackets</source>
        <translation>Cada punto es un tiro; el naranja marca el valor entre paréntesis</translation>
    </message>
    <message>
        <source>%1 could be a decimal or a number of thousands; save the table without thousands separators</source>
        <translation>%1 puede ser un decimal o un número con millares; guarda la tabla sin separadores de millares</translation>
    </message>
    <message>
        <source>these are event files of different formats; give only one of them</source>
        <translation>estos archivos de eventos son de formatos distintos; indica solo uno</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>--out takes one file, since all matches go into one table</source>
        <translation>--out admite un solo archivo, ya que todos los partidos van en una tabla</translation>
    </message>
    <message>
        <source>The CSV to write</source>
        <translation>El CSV que se escribirá</translation>
    </message>
    <message>
        <source>A row for each team (default), each player, or each team in each match</source>
        <translation>Una fila por equipo (por defecto), por jugador o por equipo y partido</translation>
    </message>
    <message>
        <source>Write the figures of teams or players, for one match or a season</source>
        <translation>Escribir las cifras de equipos o jugadores, de un partido o una temporada</translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation>no se puede escribir en la salida estándar: %1</translation>
    </message>
    <message>
        <source>With --set-piece: only the kick or throw, not the move that it began</source>
        <translation>Con --set-piece: solo el saque, no la jugada que inició</translation>
    </message>
    <message>
        <source>--restart-itself needs --set-piece</source>
        <translation>--restart-itself necesita --set-piece</translation>
    </message>
    <message>
        <source>%1: no match has a player “%2”</source>
        <translation>%1: ningún partido tiene un jugador «%2»</translation>
    </message>
    <message>
        <source>--salvage takes one project as the input</source>
        <translation>--salvage admite un solo proyecto como entrada</translation>
    </message>
    <message>
        <source>Nothing was found to be lost.</source>
        <translation>No se ha detectado ninguna pérdida.</translation>
    </message>
    <message>
        <source>Make a .rondo project from the files and videos of a match</source>
        <translation>Crear un proyecto .rondo con los archivos y vídeos de un partido</translation>
    </message>
    <message>
        <source>Save what can be read of a damaged project</source>
        <translation>Salvar lo que se pueda leer de un proyecto dañado</translation>
    </message>
    <message>
        <source>note: The input has no events for %1, so those are unreviewed detections.</source>
        <translation>nota: La entrada no tiene eventos para %1, así que son detecciones sin revisar.</translation>
    </message>
    <message numerus="yes">
        <source>the input holds %n matches, and this command takes one</source>
        <translation>
            <numerusform>la entrada contiene %n partido, y este comando admite uno</numerusform>
            <numerusform>la entrada contiene %n partidos, y este comando admite uno</numerusform>
        </translation>
    </message>
    <message>
        <source>this is only video; make a project of it with `import`</source>
        <translation>esto es solo vídeo; crea un proyecto con `import`</translation>
    </message>
    <message>
        <source>The window keeps your work on this match in “%1”. Give that as the input to use it.</source>
        <translation>La ventana guarda tu trabajo sobre este partido en «%1». Indícalo como entrada para usarlo.</translation>
    </message>
    <message>
        <source>Let --out replace an input file, or a project that holds work</source>
        <translation>Permitir que --out sustituya un archivo de entrada o un proyecto con trabajo</translation>
    </message>
    <message>
        <source>%1. Give --out another name, or add --force to replace it.</source>
        <translation>%1. Indica otro nombre en --out, o añade --force para sustituirlo.</translation>
    </message>
    <message>
        <source>--out takes a file that ends in .mp4, or a folder/; with --split always a folder</source>
        <translation>--out admite un archivo terminado en .mp4 o una carpeta/; con --split, siempre una carpeta</translation>
    </message>
    <message>
        <source>The MP4 to write; with --split, or for many matches, a folder/</source>
        <translation>El MP4 que se escribirá; con --split, o para muchos partidos, una carpeta/</translation>
    </message>
    <message>
        <source>there are only clips here that Rondo exported</source>
        <translation>aquí solo hay clips exportados por Rondo</translation>
    </message>
    <message>
        <source>%1 is attached, and waits to be synced in the window.</source>
        <translation>%1 está adjunto y falta sincronizarlo en la ventana.</translation>
    </message>
    <message>
        <source>%1. The report takes no stills from it.</source>
        <translation>%1. El informe no toma imágenes de él.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>On the ball</source>
        <translation>Con balón</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pases</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Team shape</source>
        <translation>Forma del equipo</translation>
    </message>
    <message>
        <source>Log loss less the provider&apos;s: %1 (%2), with a 95% interval from %3 to %4.</source>
        <translation>Log loss menos la del proveedor: %1 (%2), con un intervalo del 95 % de %3 a %4.</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 m out</source>
        <translation>a %1 m de la portería</translation>
    </message>
    <message>
        <source>%1 m away</source>
        <translation>a %1 m</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>Matched to a touch: %L1 of %L2 events on the ball (%3).</source>
        <translation>Asociados a un toque: %L1 de %L2 eventos con balón (%3).</translation>
    </message>
    <message>
        <source>Doubtful players: %L1 (%2 of the matched events).</source>
        <translation>Jugadores dudosos: %L1 (%2 de los eventos asociados).</translation>
    </message>
    <message>
        <source>The model was trained on %1 of the play that it is scored on, so these scores flatter it.</source>
        <translation>El modelo se entrenó con el %1 del juego con el que se evalúa, así que estas cifras lo favorecen.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n projects of this match here. %1 was changed last.</source>
        <translation>
            <numerusform>Aquí hay %n proyecto de este partido. %1 es el último que se cambió.</numerusform>
            <numerusform>Aquí hay %n proyectos de este partido. %1 es el último que se cambió.</numerusform>
        </translation>
    </message>
    <message>
        <source>your library</source>
        <translation>tu biblioteca</translation>
    </message>
    <message>
        <source>%1 was deleted or moved by another program, so Rondo has written it again.</source>
        <translation>Otro programa borró o movió %1, así que Rondo lo ha vuelto a escribir.</translation>
    </message>
    <message>
        <source>%1 was taken over by another Rondo window %2. You go on in a copy that has all your edits.</source>
        <translation>Otra ventana de Rondo %2 ha tomado el control de %1. Sigues en una copia con todos tus cambios.</translation>
    </message>
    <message>
        <source>my version</source>
        <translation>mi versión</translation>
    </message>
    <message>
        <source>Another program has put a different file in the place of %1, and that is left as it is. Your version, with all your edits, goes on in %2.</source>
        <translation>Otro programa ha puesto un archivo distinto en lugar de %1, y se deja como está. Tu versión, con todos tus cambios, sigue en %2.</translation>
    </message>
    <message>
        <source>%1 is gone, and cannot be written again where it was. Your version, with all your edits, goes on in %2.</source>
        <translation>%1 ha desaparecido y no se puede volver a escribir donde estaba. Tu versión, con todos tus cambios, sigue en %2.</translation>
    </message>
    <message>
        <source>the server limits how much one network may download, and has had too many requests from yours (status 429)</source>
        <translation>el servidor limita lo que puede descargar cada red y ha recibido demasiadas peticiones de la tuya (estado 429)</translation>
    </message>
    <message numerus="yes">
        <source>%1; try again in %n minute(s)</source>
        <translation>
            <numerusform>%1; inténtalo de nuevo en %n minuto</numerusform>
            <numerusform>%1; inténtalo de nuevo en %n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server has had too many requests. Going on in %n second(s).</source>
        <translation>
            <numerusform>El servidor ha recibido demasiadas peticiones. Se continúa en %n segundo.</numerusform>
            <numerusform>El servidor ha recibido demasiadas peticiones. Se continúa en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>the project is damaged and was left as it is. Open a backup, or save what can be read of it with: rondo-cli import PROJECT --salvage --out NEW.rondo</source>
        <translation>el proyecto está dañado y se dejó como estaba. Abre una copia de seguridad, o salva lo que se pueda leer con: rondo-cli import PROYECTO --salvage --out NUEVO.rondo</translation>
    </message>
    <message>
        <source>another program has put a file there</source>
        <translation>otro programa ha puesto ahí un archivo</translation>
    </message>
    <message>
        <source>the project is open in another Rondo window %1</source>
        <translation>el proyecto está abierto en otra ventana de Rondo %1</translation>
    </message>
    <message>
        <source>an unknown computer</source>
        <translation>un equipo desconocido</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>este equipo</translation>
    </message>
    <message>
        <source>on %1, since %2</source>
        <translation>en %1, desde %2</translation>
    </message>
    <message>
        <source>another program has changed the project</source>
        <translation>otro programa ha cambiado el proyecto</translation>
    </message>
    <message>
        <source>The names, codes, videos, playlists, notes and directions of play are lost.</source>
        <translation>Se han perdido los nombres, códigos, vídeos, listas, notas y sentidos de juego.</translation>
    </message>
    <message>
        <source>Check the names, codes, videos, playlists, notes and directions of play: some are lost or wrong.</source>
        <translation>Revisa los nombres, códigos, vídeos, listas, notas y sentidos de juego: algunos faltan o están mal.</translation>
    </message>
    <message>
        <source>Whether events or tracked periods are lost is not known.</source>
        <translation>No se sabe si se han perdido eventos o periodos con tracking.</translation>
    </message>
    <message>
        <source>%1 of %2 events are lost.</source>
        <translation>Se han perdido %1 de %2 eventos.</translation>
    </message>
    <message numerus="yes">
        <source>The tracking of %n period(s) is lost.</source>
        <translation>
            <numerusform>Se ha perdido el tracking de %n periodo.</numerusform>
            <numerusform>Se ha perdido el tracking de %n periodos.</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing of a project can be read in this file</source>
        <translation>en este archivo no se puede leer nada de un proyecto</translation>
    </message>
    <message>
        <source>Recovered from a damaged project. %1</source>
        <translation>Recuperado de un proyecto dañado. %1</translation>
    </message>
    <message>
        <source>%1: the ball&apos;s track is lost.</source>
        <translation>%1: se ha perdido la trayectoria del balón.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the tracks of %n player(s) are lost.</source>
        <translation>
            <numerusform>%1: se ha perdido la trayectoria de %n jugador.</numerusform>
            <numerusform>%1: se han perdido las trayectorias de %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>the metadata gives this period no time_start</source>
        <translation>los metadatos no dan time_start para este periodo</translation>
    </message>
    <message>
        <source>this holds over %1 matches; unpack it</source>
        <translation>esto contiene más de %1 partidos; descomprímelo</translation>
    </message>
    <message>
        <source>%1; %2 frames with %3 players on average and the ball in %4; %5 in play</source>
        <translation>%1; %2 fotogramas con %3 jugadores de media y el balón en el %4; %5 en juego</translation>
    </message>
    <message numerus="yes">
        <source>SPADL demands a place on the pitch, so %n action(s) without one had to be left out.</source>
        <translation>
            <numerusform>SPADL exige una posición en el campo, así que se omitió %n acción sin ella.</numerusform>
            <numerusform>SPADL exige una posición en el campo, así que se omitieron %n acciones sin ella.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Common Data Format demands a place on the pitch, so %n event(s) without one went into the metadata, where only Rondo looks for them.</source>
        <translation>
            <numerusform>El Common Data Format exige una posición en el campo, así que %n evento sin ella fue a los metadatos, donde solo Rondo lo busca.</numerusform>
            <numerusform>El Common Data Format exige una posición en el campo, así que %n eventos sin ella fueron a los metadatos, donde solo Rondo los busca.</numerusform>
        </translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>recuperado</translation>
    </message>
    <message numerus="yes">
        <source>%n tag(s) imported.</source>
        <translation>
            <numerusform>%n marca importada.</numerusform>
            <numerusform>%n marcas importadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The match had %n of the file&apos;s tags already.</source>
        <translation>
            <numerusform>El partido ya tenía %n de las marcas del archivo.</numerusform>
            <numerusform>El partido ya tenía %n de las marcas del archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is one of the input files</source>
        <translation>%1 es uno de los archivos de entrada</translation>
    </message>
    <message>
        <source>%1 is a video of the match</source>
        <translation>%1 es un vídeo del partido</translation>
    </message>
    <message>
        <source>%1 is a project</source>
        <translation>%1 es un proyecto</translation>
    </message>
    <message>
        <source>%1 is a project that holds work</source>
        <translation>%1 es un proyecto que contiene trabajo</translation>
    </message>
    <message>
        <source>%1 holds the work on this match, and is read in place of %2.</source>
        <translation>%1 contiene el trabajo sobre este partido y se lee en lugar de %2.</translation>
    </message>
    <message>
        <source>Left out, since the project %1 holds this match: %2</source>
        <translation>Se omite, ya que el proyecto %1 contiene este partido: %2</translation>
    </message>
    <message>
        <source>Left out, being Rondo&apos;s own export: %1. Name such a file itself to have it read.</source>
        <translation>Se omite por ser una exportación de Rondo: %1. Indica el archivo directamente para que se lea.</translation>
    </message>
    <message>
        <source>%1. You are working on the copy that has your earlier edits.</source>
        <translation>%1. Trabajas en la copia que tiene tus cambios anteriores.</translation>
    </message>
    <message>
        <source>The original has changed since the copy was made.</source>
        <translation>El original ha cambiado desde que se hizo la copia.</translation>
    </message>
    <message>
        <source>before take-over</source>
        <translation>antes de tomar el control</translation>
    </message>
    <message>
        <source>Only the restart itself</source>
        <translation>Solo el saque</translation>
    </message>
    <message>
        <source>Confidence from %1</source>
        <translation>Confianza desde %1</translation>
    </message>
    <message>
        <source>%1, or export the pitch alone</source>
        <translation>%1, o exporta solo el campo</translation>
    </message>
    <message>
        <source>the video has moved; relink it in the window</source>
        <translation>el vídeo se ha movido; revincúlalo en la ventana</translation>
    </message>
    <message>
        <source>this is not the video that was synced; relink that one in the window</source>
        <translation>este no es el vídeo que se sincronizó; revincula aquel en la ventana</translation>
    </message>
    <message>
        <source>Nearest opponent: %1</source>
        <translation>Rival más cercano: %1</translation>
    </message>
    <message>
        <source>this demo has been worked on; choose another folder</source>
        <translation>se ha trabajado en esta demo; elige otra carpeta</translation>
    </message>
    <message>
        <source>Without own goals</source>
        <translation>Sin goles en propia puerta</translation>
    </message>
    <message>
        <source>Shoot-out %1, not counted</source>
        <translation>Tanda de penaltis %1, no cuenta</translation>
    </message>
    <message>
        <source>Detected, %1</source>
        <translation>Detectado, %1</translation>
    </message>
    <message>
        <source>More has been recorded into %1 since you added it.</source>
        <translation>Se ha grabado más en %1 desde que lo añadiste.</translation>
    </message>
    <message>
        <source>Use all of it</source>
        <translation>Usarlo entero</translation>
    </message>
    <message>
        <source>%1 on penalties</source>
        <translation>%1 en los penaltis</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>Izquierda: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Derecha: %1</translation>
    </message>
    <message>
        <source>The provider&apos;s own xG is %1.</source>
        <translation>Los xG del proveedor son %1.</translation>
    </message>
    <message>
        <source>Yellow card</source>
        <translation>Tarjeta amarilla</translation>
    </message>
    <message>
        <source>Second yellow card</source>
        <translation>Segunda amarilla</translation>
    </message>
    <message>
        <source>Red card</source>
        <translation>Tarjeta roja</translation>
    </message>
    <message>
        <source>For StatsBomb and Wyscout: a competition and season, by the id or name that --list shows</source>
        <translation>Para StatsBomb y Wyscout: una competición y temporada, por el id o nombre que muestra --list</translation>
    </message>
    <message>
        <source>For GPS: the four corners of the pitch, as &quot;LAT,LON LAT,LON LAT,LON LAT,LON&quot;</source>
        <translation>Para GPS: las cuatro esquinas del campo, como &quot;LAT,LON LAT,LON LAT,LON LAT,LON&quot;</translation>
    </message>
    <message>
        <source>Wyscout</source>
        <translation>Wyscout</translation>
    </message>
    <message>
        <source>Every match of Europe&apos;s five big leagues in 2017/18, the World Cup 2018 and Euro 2016: events and line-ups, without tracking.</source>
        <translation>Todos los partidos de las cinco grandes ligas europeas de 2017/18, el Mundial 2018 y la Eurocopa 2016: eventos y alineaciones, sin tracking.</translation>
    </message>
    <message>
        <source>Creative Commons Attribution 4.0. Credit Wyscout and Pappalardo et al. (2019), &quot;A public data set of spatio-temporal match events in soccer competitions&quot;, Scientific Data 6, 236.</source>
        <translation>Creative Commons Atribución 4.0. Cita a Wyscout y a Pappalardo et al. (2019), &quot;A public data set of spatio-temporal match events in soccer competitions&quot;, Scientific Data 6, 236.</translation>
    </message>
    <message>
        <source>The events of this period have another clock than the match&apos;s other files, and were moved by %1 to agree.</source>
        <translation>Los eventos de este periodo usan otro reloj que los demás archivos del partido, y se movieron %1 para que coincidan.</translation>
    </message>
    <message>
        <source>there are no Stats Perform events in this file</source>
        <translation>no hay eventos de Stats Perform en este archivo</translation>
    </message>
    <message>
        <source>The F24 file does not say who was at home, so the team that it names first is.</source>
        <translation>El archivo F24 no dice quién jugaba en casa, así que se toma el equipo que nombra primero.</translation>
    </message>
    <message>
        <source>team %1 is neither of this match&apos;s two; is a file of another match?</source>
        <translation>el equipo %1 no es ninguno de los dos de este partido; ¿hay un archivo de otro partido?</translation>
    </message>
    <message>
        <source>Left out, since the match has other tracking: %1</source>
        <translation>Se omite, ya que el partido tiene otro tracking: %1</translation>
    </message>
    <message>
        <source>the corners must be four pairs of latitude and longitude, such as 48.1372,11.5756</source>
        <translation>las esquinas deben ser cuatro pares de latitud y longitud, como 48.1372,11.5756</translation>
    </message>
    <message>
        <source>the corners do not form a rectangle with sides of 15 to 150 m; give each one&apos;s latitude before its longitude</source>
        <translation>las esquinas no forman un rectángulo con lados de 15 a 150 m; indica la latitud de cada una antes de su longitud</translation>
    </message>
    <message>
        <source>%1 is no date with a time to the second</source>
        <translation>%1 no es una fecha con hora al segundo</translation>
    </message>
    <message>
        <source>no row has a latitude and a longitude in degrees</source>
        <translation>ninguna fila tiene latitud y longitud en grados</translation>
    </message>
    <message>
        <source>%1 is in two places at once in many rows: this is more than one player, match or period, or the times were rounded</source>
        <translation>%1 está en dos sitios a la vez en muchas filas: hay más de un jugador, partido o periodo, o los tiempos se redondearon</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no GPS fix at the ground in %n row(s), which count as missing.</source>
        <translation>
            <numerusform>%1 no tiene posición GPS en el campo en %n fila, que cuenta como ausente.</numerusform>
            <numerusform>%1 no tiene posición GPS en el campo en %n filas, que cuentan como ausentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>some of these files say which half they are of, and others do not</source>
        <translation>algunos de estos archivos dicen de qué parte son, y otros no</translation>
    </message>
    <message>
        <source>The files name no periods, and the movement shows no two halves. All counts as one period, with no change of ends.</source>
        <translation>Los archivos no indican periodos, y el movimiento no muestra dos partes. Todo cuenta como un periodo, sin cambio de campo.</translation>
    </message>
    <message>
        <source>The files name no periods. By the movement, the halves run from %1 to %2 and from %3 to %4 of the recording; the rest is left out.</source>
        <translation>Los archivos no indican periodos. Según el movimiento, las partes van de %1 a %2 y de %3 a %4 de la grabación; el resto se omite.</translation>
    </message>
    <message>
        <source>the corners lie %1 km from the players; give each one&apos;s latitude before its longitude</source>
        <translation>las esquinas están a %1 km de los jugadores; indica la latitud de cada una antes de su longitud</translation>
    </message>
    <message>
        <source>The pitch was fitted to the players&apos; movement, so places on it are an estimate; distances and speeds are not. To place it exactly, give its corners in a mapping or with --corners.</source>
        <translation>El campo se ajustó al movimiento de los jugadores, así que las posiciones son una estimación; las distancias y velocidades no. Para situarlo con exactitud, indica sus esquinas en una asignación o con --corners.</translation>
    </message>
    <message>
        <source>%1 is a third team; map the table to say who is who</source>
        <translation>%1 es un tercer equipo; asigna las columnas de la tabla para decir quién es quién</translation>
    </message>
    <message>
        <source>the files hold more than the limit of %1 vests</source>
        <translation>los archivos superan el límite de %1 chalecos</translation>
    </message>
    <message>
        <source>this time is of another kind than those before it: a date, a time of day and a count of seconds cannot be put on one clock</source>
        <translation>este tiempo es de otro tipo que los anteriores: una fecha, una hora del día y una cuenta de segundos no caben en un mismo reloj</translation>
    </message>
    <message>
        <source>this is over %1 hours from the first row; open one match at a time</source>
        <translation>esto está a más de %1 horas de la primera fila; abre los partidos de uno en uno</translation>
    </message>
    <message>
        <source>the files hold more than the limit of %1 positions</source>
        <translation>los archivos superan el límite de %1 posiciones</translation>
    </message>
    <message>
        <source>the table has no rows</source>
        <translation>la tabla no tiene filas</translation>
    </message>
    <message>
        <source>this is of another day than the other files; open one match at a time</source>
        <translation>esto es de otro día que los demás archivos; abre los partidos de uno en uno</translation>
    </message>
    <message>
        <source>the text is neither UTF-8 nor Windows-1252; save the file as UTF-8</source>
        <translation>el texto no es UTF-8 ni Windows-1252; guarda el archivo como UTF-8</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with no time left out</source>
        <translation>
            <numerusform>se omitió %n fila sin tiempo</numerusform>
            <numerusform>se omitieron %n filas sin tiempo</numerusform>
        </translation>
    </message>
    <message>
        <source>the encoding %1 is not known; save the file as UTF-8</source>
        <translation>no se conoce la codificación %1; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and the file declares no other encoding</source>
        <translation>el texto no es UTF-8, y el archivo no declara otra codificación</translation>
    </message>
    <message>
        <source>left out, for want of a column with the other coordinate: %1</source>
        <translation>se omite por faltar la columna con la otra coordenada: %1</translation>
    </message>
    <message>
        <source>degrees need a long table, with columns for the time, the longitude and the latitude</source>
        <translation>los grados necesitan una tabla larga, con columnas para el tiempo, la longitud y la latitud</translation>
    </message>
    <message>
        <source>the tracking does not say which of this table&apos;s matches it is of</source>
        <translation>el tracking no dice de cuál de los partidos de esta tabla es</translation>
    </message>
    <message>
        <source>the table does not list match %1, which the tracking is of</source>
        <translation>la tabla no incluye el partido %1, al que pertenece el tracking</translation>
    </message>
    <message>
        <source>these line-ups are of another match: they do not list %1</source>
        <translation>estas alineaciones son de otro partido: no incluyen a %1</translation>
    </message>
    <message>
        <source>%1 is not a list of keys and values</source>
        <translation>%1 no es una lista de claves y valores</translation>
    </message>
    <message>
        <source>the table has more than the limit of %1 rows</source>
        <translation>la tabla supera el límite de %1 filas</translation>
    </message>
    <message>
        <source>this is of a match on %1, but the other files are of one on %2</source>
        <translation>esto es de un partido del %1, pero los demás archivos son de uno del %2</translation>
    </message>
    <message>
        <source>this is of match %1, but the other files are of %2</source>
        <translation>esto es del partido %1, pero los demás archivos son del %2</translation>
    </message>
    <message>
        <source>A freeze frame lay at the far end of the pitch from its shot, and was turned round.</source>
        <translation>Las posiciones de un tiro estaban en el extremo opuesto del campo, y se giraron.</translation>
    </message>
    <message>
        <source>%1, kick-off at %2 in the file</source>
        <translation>%1, saque inicial en el %2 del archivo</translation>
    </message>
    <message>
        <source>nothing tells whether “%1” is the home or the away team of the other files; call the teams home and away</source>
        <translation>nada indica si «%1» es el equipo local o el visitante de los demás archivos; llama a los equipos home y away</translation>
    </message>
    <message>
        <source>“%1” comes first, and is taken as the home team</source>
        <translation>«%1» aparece primero y se toma como equipo local</translation>
    </message>
    <message>
        <source>%1; map the table in Rondo&apos;s window or with --mapping</source>
        <translation>%1; asigna las columnas en la ventana de Rondo o con --mapping</translation>
    </message>
    <message>
        <source>column %1 is in “%2”, but times must be in seconds and places in metres</source>
        <translation>la columna %1 está en «%2», pero los tiempos deben ir en segundos y las posiciones en metros</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) with only one coordinate count as missing</source>
        <translation>
            <numerusform>%n posición con una sola coordenada cuenta como ausente</numerusform>
            <numerusform>%n posiciones con una sola coordenada cuentan como ausentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a target on the pitch that is neither player, official nor ball was ignored, %n time(s)</source>
        <translation>
            <numerusform>se ignoró %n vez un objeto en el campo que no es jugador, árbitro ni balón</numerusform>
            <numerusform>se ignoró %n veces un objeto en el campo que no es jugador, árbitro ni balón</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the time is missing in %n row(s)</source>
        <translation>
            <numerusform>falta el tiempo en %n fila</numerusform>
            <numerusform>falta el tiempo en %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>it is of a second match, %1, but a file holds one match</source>
        <translation>es de un segundo partido, %1, pero un archivo contiene un solo partido</translation>
    </message>
    <message>
        <source>%1 is none of Wyscout&apos;s periods</source>
        <translation>%1 no es ninguno de los periodos de Wyscout</translation>
    </message>
    <message>
        <source>there are no Wyscout events in this file</source>
        <translation>no hay eventos de Wyscout en este archivo</translation>
    </message>
    <message>
        <source>team %1 did not play in match %2, says the match list</source>
        <translation>el equipo %1 no jugó el partido %2, según la lista de partidos</translation>
    </message>
    <message>
        <source>Wyscout lists this match as %1–%2, but its events hold the goals of a %3–%4.</source>
        <translation>Wyscout da este partido como %1–%2, pero sus eventos contienen los goles de un %3–%4.</translation>
    </message>
    <message>
        <source>Wyscout&apos;s events lack a goal by %1, and show only the keeper conceding it. It was added at that time, with no place and no xG.</source>
        <translation>En los eventos de Wyscout falta un gol de %1, y solo aparece el portero encajándolo. Se añadió en ese instante, sin posición ni xG.</translation>
    </message>
    <message>
        <source>No Wyscout match list names this match, so its date and line-ups are unknown, and home and away may be the wrong way round.</source>
        <translation>Ninguna lista de Wyscout incluye este partido, así que no se conocen su fecha ni sus alineaciones, y local y visitante pueden estar al revés.</translation>
    </message>
    <message>
        <source>the archive holds more than the limit of %1 events; unpack it</source>
        <translation>el archivo comprimido supera el límite de %1 eventos; descomprímelo</translation>
    </message>
</context>
<context>
    <name>rondo::AboutDialog</name>
    <message>
        <source>About Rondo</source>
        <translation>Acerca de Rondo</translation>
    </message>
    <message>
        <source>Licences and credits</source>
        <translation>Licencias y créditos</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. The German and Spanish texts are machine-translated.</source>
        <translation>Software libre bajo la GNU General Public License, versión 3 o posterior, sin garantía. Los textos en alemán y en español son traducción automática.</translation>
    </message>
</context>
<context>
    <name>rondo::AlignPage</name>
    <message>
        <source>Align</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>Move the events onto their touches, as one undo step</source>
        <translation>Llevar los eventos a sus toques; se deshace en un solo paso</translation>
    </message>
    <message>
        <source>Doubtful players</source>
        <translation>Jugadores dudosos</translation>
    </message>
    <message>
        <source>Click an event, or press Enter, to play it</source>
        <translation>Hacer clic en un evento, o pulsar Intro, para reproducirlo</translation>
    </message>
    <message>
        <source>Click one to play it. Settle them with one key each under Review.</source>
        <translation>Haz clic en uno para reproducirlo. En «Revisar» se resuelve cada uno con una tecla.</translation>
    </message>
    <message>
        <source>Not aligned yet</source>
        <translation>Aún sin alinear</translation>
    </message>
    <message>
        <source>The delays and the doubtful players appear here.</source>
        <translation>Aquí aparecen los retardos y los jugadores dudosos.</translation>
    </message>
    <message>
        <source>Align events to the tracking</source>
        <translation>Alinear eventos con el tracking</translation>
    </message>
    <message>
        <source>A provider’s clock runs seconds off, and some events name the wrong player. Aligning moves each event onto its touch and keeps the original time. Aligned events can train a model.</source>
        <translation>El reloj de un proveedor se desvía varios segundos, y algunos eventos nombran al jugador equivocado. Alinear lleva cada evento a su toque y conserva el tiempo original. Con eventos alineados se puede entrenar un modelo.</translation>
    </message>
    <message>
        <source>Aligning events</source>
        <translation>Alineando eventos</translation>
    </message>
    <message>
        <source>Align events</source>
        <translation>Alinear eventos</translation>
    </message>
    <message>
        <source>Open a match’s tracking together with a provider’s event file.</source>
        <translation>Abre el tracking de un partido junto con el archivo de eventos de un proveedor.</translation>
    </message>
    <message>
        <source>The provider’s events to align: %L1.</source>
        <translation>Eventos del proveedor por alinear: %L1.</translation>
    </message>
    <message>
        <source>This match has no provider’s events; its labelled events (%L1) would move.</source>
        <translation>Este partido no tiene eventos de un proveedor; se moverían sus eventos etiquetados (%L1).</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Indicado</translation>
    </message>
    <message>
        <source>At the ball</source>
        <translation>Con balón</translation>
    </message>
</context>
<context>
    <name>rondo::AnalysisPage</name>
    <message>
        <source>Team figures</source>
        <translation>Cifras de equipo</translation>
    </message>
    <message>
        <source>Watch these events</source>
        <translation>Ver estos eventos</translation>
    </message>
    <message>
        <source>Play all events that pass the filter, one after another</source>
        <translation>Reproducir seguidos todos los eventos que pasan el filtro</translation>
    </message>
    <message>
        <source>Analysis views</source>
        <translation>Vistas de análisis</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pases</translation>
    </message>
    <message>
        <source>Pass maps and pass networks</source>
        <translation>Mapas de pases y redes de pases</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Territorio</translation>
    </message>
    <message>
        <source>Heat maps, and possession over time</source>
        <translation>Mapas de calor y posesión a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>Passing moves that end in a shot</source>
        <translation>Jugadas de pases que acaban en tiro</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Each player&apos;s figures and running</source>
        <translation>Cifras y datos físicos de cada jugador</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Types or codes against players or labels</source>
        <translation>Tipos o códigos frente a jugadores o etiquetas</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Temporada</translation>
    </message>
    <message>
        <source>No events to watch</source>
        <translation>Sin eventos que ver</translation>
    </message>
    <message>
        <source>Watch this event</source>
        <translation>Ver este evento</translation>
    </message>
    <message>
        <source>Watch these %L1 events</source>
        <translation>Ver estos %L1 eventos</translation>
    </message>
    <message>
        <source>Players and teams across the library of matches</source>
        <translation>Jugadores y equipos en toda la biblioteca de partidos</translation>
    </message>
</context>
<context>
    <name>rondo::ChartView</name>
    <message>
        <source>Save the chart</source>
        <translation>Guardar el gráfico</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Guardar como PNG…</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>Guardar como SVG…</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>The chart was not saved</source>
        <translation>El gráfico no se guardó</translation>
    </message>
</context>
<context>
    <name>rondo::ChipRow</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::ClipEditor</name>
    <message>
        <source>Clip title</source>
        <translation>Título del clip</translation>
    </message>
    <message>
        <source>Clip note</source>
        <translation>Nota del clip</translation>
    </message>
    <message>
        <source>Shown under the title</source>
        <translation>Se muestra bajo el título</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>The camera that this clip shows</source>
        <translation>La cámara que muestra este clip</translation>
    </message>
    <message>
        <source>Frozen frames</source>
        <translation>Imágenes fijas</translation>
    </message>
    <message>
        <source>Where this clip stands still and shows drawings</source>
        <translation>Dónde se detiene este clip y muestra dibujos</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Note for the players</source>
        <translation>Nota para los jugadores</translation>
    </message>
    <message>
        <source>Title clip</source>
        <translation>Titular clip</translation>
    </message>
    <message>
        <source>Annotate clip</source>
        <translation>Anotar clip</translation>
    </message>
    <message>
        <source>Choose camera</source>
        <translation>Elegir cámara</translation>
    </message>
    <message>
        <source>Start half a second earlier</source>
        <translation>Empezar medio segundo antes</translation>
    </message>
    <message>
        <source>End half a second earlier</source>
        <translation>Terminar medio segundo antes</translation>
    </message>
    <message>
        <source>Start half a second later</source>
        <translation>Empezar medio segundo después</translation>
    </message>
    <message>
        <source>End half a second later</source>
        <translation>Terminar medio segundo después</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Inicio aquí</translation>
    </message>
    <message>
        <source>Make the frame on screen the clip&apos;s first</source>
        <translation>Empezar el clip en el fotograma en pantalla</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Fin aquí</translation>
    </message>
    <message>
        <source>Make the frame on screen the clip&apos;s last</source>
        <translation>Terminar el clip en el fotograma en pantalla</translation>
    </message>
    <message>
        <source>Change these drawings</source>
        <translation>Cambiar estos dibujos</translation>
    </message>
    <message>
        <source>Remove this frozen frame and its drawings</source>
        <translation>Quitar esta imagen fija y sus dibujos</translation>
    </message>
    <message>
        <source>Remove drawings</source>
        <translation>Quitar dibujos</translation>
    </message>
    <message>
        <source>A clip must end after its start, and in the same period.</source>
        <translation>Un clip debe terminar después de su inicio y en el mismo periodo.</translation>
    </message>
    <message>
        <source>Trim clip</source>
        <translation>Recortar clip</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Cámara %1</translation>
    </message>
    <message numerus="yes">
        <source>%n drawing(s) at %1</source>
        <translation>
            <numerusform>%n dibujo en %1</numerusform>
            <numerusform>%n dibujos en %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::CodePad</name>
    <message>
        <source>Code pad</source>
        <translation>Botonera</translation>
    </message>
    <message>
        <source>Edit codes…</source>
        <translation>Editar códigos…</translation>
    </message>
    <message>
        <source>Add the club&apos;s own codes and labels, and change keys</source>
        <translation>Añadir códigos y etiquetas propios del club y cambiar teclas</translation>
    </message>
</context>
<context>
    <name>rondo::ColourButton</name>
    <message>
        <source>Colour…</source>
        <translation>Color…</translation>
    </message>
</context>
<context>
    <name>rondo::CoveragePanel</name>
    <message>
        <source>Share that is fully labelled</source>
        <translation>Parte etiquetada por completo</translation>
    </message>
    <message>
        <source>Marked stretches</source>
        <translation>Tramos marcados</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>Desmarcar</translation>
    </message>
    <message>
        <source>Remove the mark from the selected stretches; their labels stay</source>
        <translation>Quitar la marca de los tramos seleccionados; sus etiquetas se conservan</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>In stretches</source>
        <translation>En tramos</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Marked as</source>
        <translation>Marcado como</translation>
    </message>
    <message>
        <source>Labels of each type</source>
        <translation>Etiquetas de cada tipo</translation>
    </message>
    <message>
        <source>Untick a type that you do not label, so that models are not taught that it never happens</source>
        <translation>Desmarcar un tipo que no se etiqueta, para que los modelos no aprendan que nunca ocurre</translation>
    </message>
    <message>
        <source>Only fully labelled stretches teach and test a model, since elsewhere no label does not mean no event. Press [ where you start, and ] once all up to there is labelled.</source>
        <translation>Solo los tramos etiquetados por completo entrenan y prueban un modelo: en el resto puede haber eventos sin etiqueta. Pulsa [ al empezar, y ] cuando todo esté etiquetado hasta ahí.</translation>
    </message>
    <message>
        <source>%1 of %2 fully labelled</source>
        <translation>%1 de %2 etiquetado del todo</translation>
    </message>
    <message>
        <source>Choose the labelled types</source>
        <translation>Elegir los tipos etiquetados</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Excluido</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetado</translation>
    </message>
    <message>
        <source>Unmark stretch</source>
        <translation>Desmarcar tramo</translation>
    </message>
</context>
<context>
    <name>rondo::DetectorModels</name>
    <message>
        <source>Built-in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <source>Adapted %1</source>
        <translation>Adaptado %1</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Clásico %1</translation>
    </message>
    <message>
        <source>Trained %1</source>
        <translation>Entrenado %1</translation>
    </message>
    <message>
        <source>Training a detector</source>
        <translation>Entrenando un detector</translation>
    </message>
    <message>
        <source>Testing the detectors</source>
        <translation>Probando los detectores</translation>
    </message>
    <message>
        <source>Opening the model</source>
        <translation>Abriendo el modelo</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>Guardando el modelo</translation>
    </message>
    <message>
        <source>Storing the model</source>
        <translation>Almacenando el modelo</translation>
    </message>
    <message>
        <source>Searching the vote</source>
        <translation>Buscando la votación</translation>
    </message>
    <message>
        <source>Scoring random splits</source>
        <translation>Evaluando particiones aleatorias</translation>
    </message>
</context>
<context>
    <name>rondo::DetectorPage</name>
    <message>
        <source>Train and test</source>
        <translation>Entrenar y probar</translation>
    </message>
    <message>
        <source>Train a new model, then test all models on the test play</source>
        <translation>Entrenar un modelo nuevo y probar todos con el juego de prueba</translation>
    </message>
    <message>
        <source>Test only</source>
        <translation>Solo probar</translation>
    </message>
    <message>
        <source>Test the listed models on the test play</source>
        <translation>Probar los modelos de la lista con el juego de prueba</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop, and keep the models as they were</source>
        <translation>Detener y dejar los modelos como estaban</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>rondo::DrawingCanvas</name>
    <message>
        <source>Frozen frame</source>
        <translation>Imagen fija</translation>
    </message>
    <message>
        <source>Drag to draw; or move with the arrow keys and press Space at each end</source>
        <translation>Arrastrar para dibujar; o moverse con las flechas y pulsar Espacio en cada extremo</translation>
    </message>
</context>
<context>
    <name>rondo::DrawingDialog</name>
    <message>
        <source>Text to place</source>
        <translation>Texto que colocar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>How long the clip stands still at this frame</source>
        <translation>Cuánto se detiene el clip en este fotograma</translation>
    </message>
    <message>
        <source>Draw on %1</source>
        <translation>Dibujar en %1</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Leave the clip as it was</source>
        <translation>Dejar el clip como estaba</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Freeze the clip here, with these drawings</source>
        <translation>Congelar el clip aquí, con estos dibujos</translation>
    </message>
    <message>
        <source>Hold for</source>
        <translation>Pausa de</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Type a text, then click where it goes</source>
        <translation>Escribir un texto y hacer clic donde va</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Remove the last drawing</source>
        <translation>Quitar el último dibujo</translation>
    </message>
    <message>
        <source>Discard these drawings?</source>
        <translation>¿Descartar estos dibujos?</translation>
    </message>
    <message>
        <source>Draw on the video, on the pitch, or on both</source>
        <translation>Dibujar sobre el vídeo, el campo o ambos</translation>
    </message>
</context>
<context>
    <name>rondo::EventEditor</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Press a code&apos;s key, or select an event</source>
        <translation>Pulsa un código o elige un evento</translation>
    </message>
    <message numerus="yes">
        <source>Editing %n event(s)</source>
        <translation>
            <numerusform>Editando %n evento</numerusform>
            <numerusform>Editando %n eventos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · click its place on the pitch</source>
        <translation>%1 · haz clic en su lugar del campo</translation>
    </message>
</context>
<context>
    <name>rondo::EventListPane</name>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Detect events</source>
        <translation>Detectar eventos</translation>
    </message>
    <message>
        <source>Find passes, shots and more in the tracking data</source>
        <translation>Encontrar pases, tiros y más en los datos de tracking</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todos</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Borrar el filtro</translation>
    </message>
    <message>
        <source>Play all</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Play the selected events, or all that are listed, one after another</source>
        <translation>Reproducir seguidos los eventos seleccionados, o todos los de la lista</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Nada coincide con el filtro</translation>
    </message>
    <message>
        <source>Widen the filter, or show all events.</source>
        <translation>Amplía el filtro o muestra todos los eventos.</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>Aún no hay eventos</translation>
    </message>
    <message>
        <source>Let Rondo detect them, or label them yourself.</source>
        <translation>Deja que Rondo los detecte, o etiquétalos tú.</translation>
    </message>
    <message>
        <source>Label them with the code pad on the Label page.</source>
        <translation>Etiquétalos con la botonera de la página «Etiquetar».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln evento</numerusform>
            <numerusform>%Ln eventos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::EventTableModel</name>
    <message>
        <source>Type a time within the event&apos;s period, such as %1</source>
        <translation>Escribe un tiempo dentro del periodo del evento, como %1</translation>
    </message>
    <message>
        <source>Retime event</source>
        <translation>Mover evento</translation>
    </message>
</context>
<context>
    <name>rondo::ExportClipsDialog</name>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Qué exportar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Where there is no video, the pitch takes its place</source>
        <translation>Donde no hay vídeo, el campo ocupa su lugar</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>How to divide the clips among files</source>
        <translation>Cómo repartir los clips en archivos</translation>
    </message>
    <message>
        <source>Titles, notes and clock</source>
        <translation>Títulos, notas y reloj</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Títulos</translation>
    </message>
    <message>
        <source>Write them along the bottom</source>
        <translation>Escribirlos en el borde inferior</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Keep the video&apos;s sound</source>
        <translation>Conservar el sonido del vídeo</translation>
    </message>
    <message>
        <source>Export clips</source>
        <translation>Exportar clips</translation>
    </message>
    <message>
        <source>Filtered events</source>
        <translation>Eventos filtrados</translation>
    </message>
    <message>
        <source>Selected events</source>
        <translation>Eventos seleccionados</translation>
    </message>
    <message>
        <source>Nothing to export</source>
        <translation>Nada que exportar</translation>
    </message>
    <message>
        <source>One reel</source>
        <translation>Un montaje</translation>
    </message>
    <message>
        <source>A file per clip</source>
        <translation>Un archivo por clip</translation>
    </message>
    <message>
        <source>A reel per player</source>
        <translation>Un montaje por jugador</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Export nothing</source>
        <translation>No exportar nada</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Choose where to save, and start</source>
        <translation>Elegir dónde guardar y empezar</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n clip(s), %2)</source>
        <translation>
            <numerusform>%1 (%n clip, %2)</numerusform>
            <numerusform>%1 (%n clips, %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>Vídeo MP4 (*.mp4)</translation>
    </message>
    <message>
        <source>Where to make the folder of clips</source>
        <translation>Dónde crear la carpeta de clips</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Exportando %1</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
</context>
<context>
    <name>rondo::FigureGroups</name>
    <message>
        <source>Overview</source>
        <translation>General</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Todas las cifras</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Which figures the table shows</source>
        <translation>Qué cifras muestra la tabla</translation>
    </message>
</context>
<context>
    <name>rondo::FilterDetails</name>
    <message>
        <source>Receiver</source>
        <translation>Receptor</translation>
    </message>
    <message>
        <source>Only passes to this player</source>
        <translation>Solo pases a este jugador</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Whose events to show. Otherwise an event that several sources have is shown once.</source>
        <translation>De qué origen mostrar los eventos. Si no, un evento presente en varios se muestra una vez.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Only events that start in this part of the pitch</source>
        <translation>Solo eventos que empiezan en esta parte del campo</translation>
    </message>
    <message>
        <source>Shortest length</source>
        <translation>Longitud mínima</translation>
    </message>
    <message>
        <source>Longest length</source>
        <translation>Longitud máxima</translation>
    </message>
    <message>
        <source>Least confidence of a detection</source>
        <translation>Confianza mínima de una detección</translation>
    </message>
    <message>
        <source>Confidence ≥ </source>
        <translation>Confianza ≥ </translation>
    </message>
    <message>
        <source>Min m</source>
        <translation>Mín. m</translation>
    </message>
    <message>
        <source>Max m</source>
        <translation>Máx. m</translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>Toda confianza</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>Todo origen</translation>
    </message>
    <message>
        <source>Saved filters</source>
        <translation>Mis filtros</translation>
    </message>
    <message>
        <source>Apply, save or delete a named filter</source>
        <translation>Aplicar, guardar o eliminar un filtro con nombre</translation>
    </message>
    <message>
        <source>Set piece</source>
        <translation>Balón parado</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>noun</comment>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Any receiver</source>
        <translation>Todo receptor</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Toda zona</translation>
    </message>
    <message>
        <source>Drawn zone</source>
        <translation>Zona trazada</translation>
    </message>
    <message>
        <source>Save this filter…</source>
        <translation>Guardar este filtro…</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Eliminar «%1»</translation>
    </message>
    <message>
        <source>Delete filter</source>
        <translation>Eliminar filtro</translation>
    </message>
    <message>
        <source>Save filter</source>
        <translation>Guardar filtro</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Only the restart itself</source>
        <translation>Solo el saque</translation>
    </message>
    <message>
        <source>The kick or throw alone, and not the rest of the move that it began</source>
        <translation>Solo el saque, y no el resto de la jugada que inició</translation>
    </message>
</context>
<context>
    <name>rondo::FilterPanel</name>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Show all events again</source>
        <translation>Volver a mostrar todos los eventos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Set piece, direction, label, receiver, length, zone, source, confidence and saved filters</source>
        <translation>Balón parado, dirección, etiqueta, receptor, longitud, zona, origen, confianza y filtros guardados</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Sin filtro</translation>
    </message>
</context>
<context>
    <name>rondo::FreezeFrameView</name>
    <message>
        <source>Freeze frame</source>
        <translation>Freeze frame</translation>
    </message>
    <message>
        <source>Drag the ball or a player to see the xG change; the match stays as it is. The colours show the xG from each place. Keys: the arrows move the ringed figure, Page Up and Page Down choose another.</source>
        <translation>Arrastra el balón o un jugador para ver cómo cambia el xG; el partido queda como está. Los colores muestran el xG desde cada posición. Teclas: las flechas mueven la figura rodeada; Re Pág y Av Pág eligen otra.</translation>
    </message>
    <message>
        <source>%L1 xG</source>
        <translation>%L1 xG</translation>
    </message>
</context>
<context>
    <name>rondo::JobsIndicator</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rondo::KeySheet</name>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
</context>
<context>
    <name>rondo::LabelBar</name>
    <message>
        <source>Labelling</source>
        <translation>Etiquetado</translation>
    </message>
    <message>
        <source>Previous ball touch</source>
        <translation>Toque anterior</translation>
    </message>
    <message>
        <source>Next ball touch</source>
        <translation>Toque siguiente</translation>
    </message>
    <message>
        <source>Start a stretch here</source>
        <translation>Empezar un tramo aquí</translation>
    </message>
    <message>
        <source>Fully labelled up to here</source>
        <translation>Todo etiquetado hasta aquí</translation>
    </message>
    <message>
        <source>Exclude up to here</source>
        <translation>Excluir hasta aquí</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetado</translation>
    </message>
    <message>
        <source>Every event from the stretch&apos;s start up to here is labelled, so it may teach and test models</source>
        <translation>Todos los eventos desde el inicio del tramo hasta aquí están etiquetados, así que sirve para entrenar y probar modelos</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Keep models away from the stretch up to here, such as where the tracking is wrong</source>
        <translation>Apartar de los modelos el tramo hasta aquí, por ejemplo si el tracking es erróneo</translation>
    </message>
    <message>
        <source>Home team</source>
        <translation>Equipo local</translation>
    </message>
    <message>
        <source>Away team</source>
        <translation>Equipo visitante</translation>
    </message>
    <message>
        <source>Type the player&apos;s number</source>
        <translation>Escribir el dorsal del jugador</translation>
    </message>
    <message>
        <source>Then type the receiver&apos;s number</source>
        <translation>Luego, el dorsal del receptor</translation>
    </message>
    <message>
        <source>Next outcome</source>
        <translation>Siguiente resultado</translation>
    </message>
    <message>
        <source>Next kind of set piece</source>
        <translation>Siguiente tipo de balón parado</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>Move the event to the playhead</source>
        <translation>Mover el evento al cursor</translation>
    </message>
    <message>
        <source>Retime by a frame</source>
        <translation>Mover un fotograma</translation>
    </message>
    <message>
        <source>Move the event&apos;s place</source>
        <translation>Mover la posición del evento</translation>
    </message>
</context>
<context>
    <name>rondo::Labeller</name>
    <message>
        <source>That is labelled already</source>
        <translation>Eso ya está etiquetado</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Terminar %1</translation>
    </message>
    <message>
        <source>Press a code first, then click its player or place</source>
        <translation>Pulsa primero un código y luego haz clic en su jugador o posición</translation>
    </message>
    <message>
        <source>Retime event</source>
        <translation>Mover evento</translation>
    </message>
    <message>
        <source>Mark where the stretch starts first, with [</source>
        <translation>Marca primero el inicio del tramo con [</translation>
    </message>
    <message>
        <source>Exclude stretch</source>
        <translation>Excluir tramo</translation>
    </message>
    <message>
        <source>Mark stretch as labelled</source>
        <translation>Marcar tramo como etiquetado</translation>
    </message>
    <message>
        <source>%1 excluded from training and testing</source>
        <translation>Tramo de %1 excluido del entrenamiento y la prueba</translation>
    </message>
    <message>
        <source>%1 marked as fully labelled</source>
        <translation>Tramo de %1 marcado como etiquetado por completo</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) that nobody accepted no longer count there. Label or accept the true ones.</source>
        <translation>
            <numerusform>%n evento sin aceptar ya no cuenta ahí. Etiquétalo o acéptalo si es correcto.</numerusform>
            <numerusform>%n eventos sin aceptar ya no cuentan ahí. Etiqueta o acepta los correctos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rondo::LayoutDialog</name>
    <message>
        <source>Codes and labels</source>
        <translation>Códigos y etiquetas</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Códigos</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Add code</source>
        <translation>Añadir código</translation>
    </message>
    <message>
        <source>Add one of the club&apos;s own codes</source>
        <translation>Añadir un código propio del club</translation>
    </message>
    <message>
        <source>Remove code</source>
        <translation>Quitar código</translation>
    </message>
    <message>
        <source>Remove the selected code from the pad; its events stay</source>
        <translation>Quitar de la botonera el código seleccionado; sus eventos se conservan</translation>
    </message>
    <message>
        <source>Add label</source>
        <translation>Añadir etiqueta</translation>
    </message>
    <message>
        <source>Add a label that any event can be given</source>
        <translation>Añadir una etiqueta que se pueda dar a cualquier evento</translation>
    </message>
    <message>
        <source>Remove label</source>
        <translation>Quitar etiqueta</translation>
    </message>
    <message>
        <source>Remove the selected label from the pad; events keep it</source>
        <translation>Quitar de la botonera la etiqueta seleccionada; los eventos la conservan</translation>
    </message>
    <message>
        <source>Lead and lag are the seconds shown before and after an event. A span starts with one press and ends with the next. New matches start with this layout.</source>
        <translation>«Antes» y «Después» son los segundos que se muestran en torno a un evento. Una fase empieza con una pulsación y termina con la siguiente. Los partidos nuevos empiezan con esta plantilla.</translation>
    </message>
    <message>
        <source>Code layouts (*.json)</source>
        <translation>Plantillas de códigos (*.json)</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
    <message>
        <source>Take the layout from a file</source>
        <translation>Tomar la plantilla de un archivo</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Write this layout to a file</source>
        <translation>Escribir esta plantilla en un archivo</translation>
    </message>
    <message>
        <source>Standard layout</source>
        <translation>Plantilla estándar</translation>
    </message>
    <message>
        <source>Go back to the built-in codes and keys</source>
        <translation>Volver a los códigos y teclas integrados</translation>
    </message>
    <message>
        <source>Load a layout</source>
        <translation>Cargar una plantilla</translation>
    </message>
    <message>
        <source>Save the layout</source>
        <translation>Guardar la plantilla</translation>
    </message>
    <message>
        <source>codes</source>
        <translation>códigos</translation>
    </message>
    <message>
        <source>Every code and label needs a name.</source>
        <translation>Cada código y cada etiqueta necesita un nombre.</translation>
    </message>
    <message>
        <source>%1 cannot be the key of “%2”. Use a letter, a digit or F3 to F9, alone or with Shift.</source>
        <translation>%1 no puede ser la tecla de «%2». Usa una letra, un dígito o de F3 a F9, con o sin Mayús.</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”.</source>
        <translation>%1 es la tecla de «%2» y también de «%3».</translation>
    </message>
    <message>
        <source>Two codes are named “%1”.</source>
        <translation>Hay dos códigos llamados «%1».</translation>
    </message>
    <message>
        <source>Edit codes</source>
        <translation>Editar códigos</translation>
    </message>
</context>
<context>
    <name>rondo::MainWindow</name>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation>Nada que deshacer</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Nothing to redo</source>
        <translation>Nada que rehacer</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Your latest edits are not on disk yet. %1. Rondo tries again with each edit; or choose Save as.</source>
        <translation>Los últimos cambios aún no están en el disco. %1. Rondo lo reintenta con cada cambio; o elige «Guardar como».</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Map a table…</source>
        <translation>Asignar una tabla…</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Abrir la demo</translation>
    </message>
    <message>
        <source>Get open data…</source>
        <translation>Datos abiertos…</translation>
    </message>
    <message>
        <source>Attach video…</source>
        <translation>Añadir vídeo…</translation>
    </message>
    <message>
        <source>Attach video</source>
        <translation>Añadir vídeo</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Import Sportscode tags…</source>
        <translation>Importar marcas de Sportscode…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Video clips…</source>
        <translation>Clips de vídeo…</translation>
    </message>
    <message>
        <source>Close the match</source>
        <translation>Cerrar el partido</translation>
    </message>
    <message>
        <source>Detect events</source>
        <translation>Detectar eventos</translation>
    </message>
    <message>
        <source>Teams and players…</source>
        <translation>Equipos y jugadores…</translation>
    </message>
    <message>
        <source>Swap two tracks…</source>
        <translation>Intercambiar dos trayectorias…</translation>
    </message>
    <message>
        <source>About Rondo</source>
        <translation>Acerca de Rondo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir a una página</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Dismiss, or leave a field</source>
        <translation>Cerrar, o salir de un campo</translation>
    </message>
    <message>
        <source>Open the files of a match</source>
        <translation>Abrir los archivos de un partido</translation>
    </message>
    <message>
        <source>Open the folder of a match or a season</source>
        <translation>Abrir la carpeta de un partido o una temporada</translation>
    </message>
    <message>
        <source>New match…</source>
        <translation>Nuevo partido…</translation>
    </message>
</context>
<context>
    <name>rondo::MappingDialog</name>
    <message>
        <source>Map the columns of %1</source>
        <translation>Asignar las columnas de %1</translation>
    </message>
    <message>
        <source>Who is who</source>
        <translation>Quién es quién</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>En la tabla</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>Las primeras filas de la tabla</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Column mappings (*.json)</source>
        <translation>Asignaciones de columnas (*.json)</translation>
    </message>
    <message>
        <source>Load mapping…</source>
        <translation>Cargar asignación…</translation>
    </message>
    <message>
        <source>Take the settings from a saved mapping</source>
        <translation>Tomar los ajustes de una asignación guardada</translation>
    </message>
    <message>
        <source>Save mapping…</source>
        <translation>Guardar asignación…</translation>
    </message>
    <message>
        <source>Keep this mapping for other tables, and for --mapping on the command line</source>
        <translation>Conservar esta asignación para otras tablas y para --mapping en la línea de comandos</translation>
    </message>
    <message>
        <source>Load mapping</source>
        <translation>Cargar asignación</translation>
    </message>
    <message>
        <source>Save mapping</source>
        <translation>Guardar asignación</translation>
    </message>
    <message>
        <source>The table opens as soon as it has been read.</source>
        <translation>La tabla se abrirá en cuanto se haya leído.</translation>
    </message>
    <message>
        <source>The table cannot be read with this mapping yet.</source>
        <translation>La tabla aún no se puede leer con esta asignación.</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Leyendo la tabla</translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2 Hz, with %n player(s).</source>
        <translation>
            <numerusform>%1 a %2 Hz, con %n jugador.</numerusform>
            <numerusform>%1 a %2 Hz, con %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Balón</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Árbitro</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vacío)</translation>
    </message>
    <message>
        <source>Side of %1</source>
        <translation>Bando de %1</translation>
    </message>
    <message>
        <source>Reading the table… %1</source>
        <translation>Leyendo la tabla… %1</translation>
    </message>
</context>
<context>
    <name>rondo::MappingForm</name>
    <message>
        <source>Each row is</source>
        <translation>Cada fila es</translation>
    </message>
    <message>
        <source>A wide table has columns such as home_7_x and home_7_y for each player</source>
        <translation>Una tabla ancha tiene columnas como home_7_x y home_7_y para cada jugador</translation>
    </message>
    <message>
        <source>One player or the ball (long)</source>
        <translation>Un jugador o el balón (larga)</translation>
    </message>
    <message>
        <source>A whole frame (wide)</source>
        <translation>Un fotograma entero (ancha)</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Without one, every row is of the first half</source>
        <translation>Sin esta columna, todas las filas son de la primera parte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The column with the time or the frame number</source>
        <translation>La columna con el tiempo o el número de fotograma</translation>
    </message>
    <message>
        <source>Time is in</source>
        <translation>Tiempo en</translation>
    </message>
    <message>
        <source>What the time column counts</source>
        <translation>Qué cuenta la columna de tiempo</translation>
    </message>
    <message>
        <source>Seconds, or a clock</source>
        <translation>Segundos, o un reloj</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Milisegundos</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>Start each period at 0:00</source>
        <translation>Empezar cada periodo en 0:00</translation>
    </message>
    <message>
        <source>Count each period&apos;s time from its first row</source>
        <translation>Contar el tiempo de cada periodo desde su primera fila</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>The column that tells the teams and the ball apart</source>
        <translation>La columna que distingue los equipos y el balón</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>The column with the shirt number or an id</source>
        <translation>La columna con el dorsal o un id</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>The position along the pitch</source>
        <translation>La posición a lo largo del campo</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The position across the pitch</source>
        <translation>La posición a lo ancho del campo</translation>
    </message>
    <message>
        <source>Ball height</source>
        <translation>Altura balón</translation>
    </message>
    <message>
        <source>The ball&apos;s height above the grass</source>
        <translation>La altura del balón sobre el césped</translation>
    </message>
    <message>
        <source>Ball status</source>
        <translation>Estado balón</translation>
    </message>
    <message>
        <source>Alive or dead, true or false, 1 or 0</source>
        <translation>alive o dead, true o false, 1 o 0</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>The unit of the positions</source>
        <translation>La unidad de las posiciones</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centímetros</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Milímetros</translation>
    </message>
    <message>
        <source>Yards</source>
        <translation>Yardas</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Share of the pitch, 0 to 1</source>
        <translation>Fracción del campo, 0 a 1</translation>
    </message>
    <message>
        <source>Share of the pitch, 0 to 100</source>
        <translation>Fracción del campo, 0 a 100</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Where (0, 0) lies, and which way y grows</source>
        <translation>Dónde está (0, 0) y hacia dónde crece y</translation>
    </message>
    <message>
        <source>Centre spot, y up</source>
        <translation>Centro, y hacia arriba</translation>
    </message>
    <message>
        <source>Centre spot, y down</source>
        <translation>Centro, y hacia abajo</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Esquina inferior izq.</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Esquina superior izq.</translation>
    </message>
    <message>
        <source>Pitch length</source>
        <translation>Largo del campo</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Pitch width</source>
        <translation>Ancho del campo</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguna)</translation>
    </message>
    <message>
        <source>This table has no column “%1”.</source>
        <translation>Esta tabla no tiene la columna «%1».</translation>
    </message>
    <message>
        <source>Degrees (GPS)</source>
        <translation>Grados (GPS)</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Córners</translation>
    </message>
    <message>
        <source>Latitude and longitude of the four corner flags, in any order, as a map gives them: 48.1372, 11.5756. Without them the pitch is fitted to the movement.</source>
        <translation>Latitud y longitud de los cuatro banderines, en cualquier orden, como las da un mapa: 48.1372, 11.5756. Sin ellas, el campo se ajusta al movimiento.</translation>
    </message>
    <message>
        <source>Lat, lon of each flag</source>
        <translation>Lat., lon. de cada banderín</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitud</translation>
    </message>
</context>
<context>
    <name>rondo::MappingPreview</name>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Step through the table&apos;s frames</source>
        <translation>Recorrer los fotogramas de la tabla</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>The table as this mapping reads it</source>
        <translation>La tabla tal como la lee esta asignación</translation>
    </message>
</context>
<context>
    <name>rondo::MatchChoice</name>
    <message>
        <source>Held-out share</source>
        <translation>Parte reservada</translation>
    </message>
    <message>
        <source>Of a match that both trains and tests, this last share of the labelled play only tests</source>
        <translation>En un partido que entrena y prueba a la vez, esta última parte del juego etiquetado solo sirve de prueba</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partido</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entr.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Matches to train and test on</source>
        <translation>Partidos para entrenar y probar</translation>
    </message>
    <message>
        <source>Tick with a click or with Space</source>
        <translation>Marcar con un clic o con Espacio</translation>
    </message>
    <message>
        <source>Add labelled matches from a folder</source>
        <translation>Añadir partidos etiquetados de una carpeta</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Hold out the last</source>
        <translation>Reservar el último</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (abierto)</translation>
    </message>
    <message>
        <source>Train on it</source>
        <translation>Entrenar con él</translation>
    </message>
    <message>
        <source>Test on it</source>
        <translation>Probar con él</translation>
    </message>
    <message>
        <source>To learn from the open match, label a few minutes on the Label page and mark them as fully labelled.</source>
        <translation>Para aprender del partido abierto, etiqueta unos minutos en la página «Etiquetar» y márcalos como etiquetados por completo.</translation>
    </message>
    <message>
        <source>A match needs tracking, and labels or a provider’s events.</source>
        <translation>Un partido necesita tracking, y etiquetas o eventos de un proveedor.</translation>
    </message>
    <message>
        <source>The open match trains with %1 and tests with %2 of play.</source>
        <translation>El partido abierto entrena con %1 y prueba con %2 de juego.</translation>
    </message>
    <message>
        <source>The open match has %1 of labelled play.</source>
        <translation>El partido abierto tiene %1 de juego etiquetado.</translation>
    </message>
    <message>
        <source>Add labelled matches</source>
        <translation>Añadir partidos etiquetados</translation>
    </message>
    <message>
        <source>Looking for matches</source>
        <translation>Buscando partidos</translation>
    </message>
    <message>
        <source>Matches added to the library: %L1.</source>
        <translation>Partidos añadidos a la biblioteca: %L1.</translation>
    </message>
</context>
<context>
    <name>rondo::MatchDialog</name>
    <message>
        <source>Teams and players</source>
        <translation>Equipos y jugadores</translation>
    </message>
    <message>
        <source>Competition</source>
        <translation>Competición</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Which way the home team plays in this period</source>
        <translation>Hacia dónde juega el equipo local en este periodo</translation>
    </message>
    <message>
        <source>Home attacks to the right</source>
        <translation>El local ataca a la derecha</translation>
    </message>
    <message>
        <source>Home attacks to the left</source>
        <translation>El local ataca a la izquierda</translation>
    </message>
    <message>
        <source>Home team&apos;s name</source>
        <translation>Nombre del equipo local</translation>
    </message>
    <message>
        <source>Away team&apos;s name</source>
        <translation>Nombre del equipo visitante</translation>
    </message>
    <message>
        <source>Team colour</source>
        <translation>Color del equipo</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Dorsal</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Goalkeeper</source>
        <translation>Portero</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Add a player to this team</source>
        <translation>Añadir un jugador a este equipo</translation>
    </message>
    <message>
        <source>Remove player</source>
        <translation>Quitar jugador</translation>
    </message>
    <message>
        <source>Remove the selected player, if no event or track is theirs</source>
        <translation>Quitar al jugador seleccionado, si no tiene eventos ni trayectoria</translation>
    </message>
    <message>
        <source>%1 has events or a track, and so stays in the roster.</source>
        <translation>%1 tiene eventos o trayectoria, así que sigue en la plantilla.</translation>
    </message>
    <message>
        <source>Every player of %1 needs a number of their own.</source>
        <translation>Cada jugador de %1 necesita un dorsal propio.</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as %1.</source>
        <translation>Escribe la fecha como año-mes-día, por ejemplo %1.</translation>
    </message>
    <message>
        <source>Edit teams and players</source>
        <translation>Editar equipos y jugadores</translation>
    </message>
</context>
<context>
    <name>rondo::MatchFiles</name>
    <message numerus="yes">
        <source>%n match(es) added to your library</source>
        <translation>
            <numerusform>%n partido añadido a la biblioteca</numerusform>
            <numerusform>%n partidos añadidos a la biblioteca</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>Map a table</source>
        <translation>Asignar una tabla</translation>
    </message>
    <message>
        <source>Simulating the demo</source>
        <translation>Simulando la demo</translation>
    </message>
    <message>
        <source>Import Sportscode tags</source>
        <translation>Importar marcas de Sportscode</translation>
    </message>
    <message>
        <source>Sportscode XML (*.xml)</source>
        <translation>XML de Sportscode (*.xml)</translation>
    </message>
    <message>
        <source>Importing tags</source>
        <translation>Importando marcas</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exported the filtered events to %1.</source>
        <translation>Eventos filtrados exportados a %1.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportado a %1.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Which match?</source>
        <translation>¿Qué partido?</translation>
    </message>
    <message>
        <source>Does this belong to the open match, %1?</source>
        <translation>¿Pertenece esto al partido abierto, %1?</translation>
    </message>
    <message>
        <source>Add to this match</source>
        <translation>Añadir a este partido</translation>
    </message>
    <message>
        <source>Open as another match</source>
        <translation>Abrir como otro partido</translation>
    </message>
    <message>
        <source>Choose the video or the files of the new match</source>
        <translation>Elige el vídeo o los archivos del nuevo partido</translation>
    </message>
    <message>
        <source>You have worked on this match before, but without this tracking. That work is kept apart.</source>
        <translation>Ya has trabajado en este partido, pero sin este tracking. Ese trabajo se conserva aparte.</translation>
    </message>
    <message>
        <source>Open the earlier work</source>
        <translation>Abrir el trabajo anterior</translation>
    </message>
    <message>
        <source>You opened this match before, so your work on it continues.</source>
        <translation>Ya abriste este partido antes, así que tu trabajo continúa.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message numerus="yes">
        <source>The files hold %n event(s) that it lacks.</source>
        <translation>
            <numerusform>Los archivos tienen %n evento que le falta.</numerusform>
            <numerusform>Los archivos tienen %n eventos que le faltan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the files&apos; events</source>
        <translation>Añadir los eventos de los archivos</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Añadirlos</translation>
    </message>
</context>
<context>
    <name>rondo::MessageBar</name>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
</context>
<context>
    <name>rondo::MethodForm</name>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>How the new model learns</source>
        <translation>Cómo aprende el modelo nuevo</translation>
    </message>
    <message>
        <source>SVM cost</source>
        <translation>Coste de la SVM</translation>
    </message>
    <message>
        <source>Higher fits the training frames more closely</source>
        <translation>Cuanto más alto, más se ajusta a los fotogramas de entrenamiento</translation>
    </message>
    <message>
        <source>Search the vote’s weights</source>
        <translation>Buscar los pesos del voto</translation>
    </message>
    <message>
        <source>By cross-validation within the training play; otherwise the paper’s are used</source>
        <translation>Por validación cruzada en el juego de entrenamiento; si no, se usan los del artículo</translation>
    </message>
    <message>
        <source>Adapt the built-in model</source>
        <translation>Adaptar el modelo integrado</translation>
    </message>
    <message>
        <source>Rondo’s own, from scratch</source>
        <translation>El de Rondo, desde cero</translation>
    </message>
    <message>
        <source>Classic (Richly et al.)</source>
        <translation>Clásico (Richly et al.)</translation>
    </message>
    <message>
        <source>Boosting rounds</source>
        <translation>Rondas de boosting</translation>
    </message>
    <message>
        <source>More learn finer detail, and take longer</source>
        <translation>Con más se aprende más detalle y se tarda más</translation>
    </message>
    <message>
        <source>Simulated minutes</source>
        <translation>Minutos simulados</translation>
    </message>
    <message>
        <source>Simulated play teaches what few labels cannot</source>
        <translation>El juego simulado enseña lo que pocas etiquetas no pueden</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinos</translation>
    </message>
    <message>
        <source>How many similar frames decide</source>
        <translation>Cuántos fotogramas similares deciden</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Árboles</translation>
    </message>
    <message>
        <source>The size of the random forest</source>
        <translation>El tamaño del random forest</translation>
    </message>
    <message>
        <source>Tree depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>The most questions a tree asks</source>
        <translation>El máximo de preguntas que hace un árbol</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed and play give the same model</source>
        <translation>La misma semilla y el mismo juego dan el mismo modelo</translation>
    </message>
    <message>
        <source>Fits it to your tracking and your way of labelling. A few minutes are enough.</source>
        <translation>Lo ajusta a tu tracking y a tu forma de etiquetar. Bastan unos minutos.</translation>
    </message>
    <message>
        <source>Learns who has the ball from players and ball. Best with whole matches.</source>
        <translation>Aprende de jugadores y balón quién lo tiene. Mejor con partidos enteros.</translation>
    </message>
    <message>
        <source>Three classifiers vote on the ball alone.</source>
        <translation>Tres clasificadores votan solo a partir del balón.</translation>
    </message>
</context>
<context>
    <name>rondo::MistakesView</name>
    <message>
        <source>Type of the mistakes</source>
        <translation>Tipo de los errores</translation>
    </message>
    <message>
        <source>Misses or false alarms</source>
        <translation>Omisiones o falsas alarmas</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Misses and false alarms</source>
        <translation>Omisiones y falsas alarmas</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Omisiones</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Falsas alarmas</translation>
    </message>
    <message>
        <source>Click a mistake, or press Enter, to play it</source>
        <translation>Hacer clic en un error, o pulsar Intro, para reproducirlo</translation>
    </message>
    <message>
        <source>Click one to play it.</source>
        <translation>Haz clic en uno para verlo.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partido</translation>
    </message>
    <message>
        <source>That match is no longer open.</source>
        <translation>Ese partido ya no está abierto.</translation>
    </message>
    <message>
        <source>Missed at %1: %2, %3</source>
        <translation>Omisión en %1: %2, %3</translation>
    </message>
    <message>
        <source>False alarm at %1: %2, %3</source>
        <translation>Falsa alarma en %1: %2, %3</translation>
    </message>
</context>
<context>
    <name>rondo::ModelList</name>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Abrir un modelo</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Guardar el modelo</translation>
    </message>
    <message>
        <source>Take the model off the list; its file stays</source>
        <translation>Quitar el modelo de la lista; su archivo se conserva</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Detect with this model from now on</source>
        <translation>Detectar con este modelo a partir de ahora</translation>
    </message>
    <message>
        <source>Use and detect</source>
        <translation>Usar y detectar</translation>
    </message>
    <message>
        <source>Use this model, and detect in the open match</source>
        <translation>Usar este modelo y detectar en el partido abierto</translation>
    </message>
    <message>
        <source>F1 on the test play: the same player, within one second</source>
        <translation>F1 en el juego de prueba: el mismo jugador, con un segundo de margen</translation>
    </message>
    <message>
        <source>Rondo model (*.model);;All files (*)</source>
        <translation>Modelo de Rondo (*.model);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>%1 F1</source>
        <translation>F1 %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>en uso</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>sin probar</translation>
    </message>
    <message>
        <source>trained on the test play</source>
        <translation>entrenado con el juego de prueba</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>sin guardar</translation>
    </message>
</context>
<context>
    <name>rondo::OpenDataDialog</name>
    <message>
        <source>Open data</source>
        <translation>Datos abiertos</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Whose data to show</source>
        <translation>De quién mostrar los datos</translation>
    </message>
    <message>
        <source>Read in full</source>
        <translation>Leer completas</translation>
    </message>
    <message>
        <source>Competition</source>
        <translation>Competición</translation>
    </message>
    <message>
        <source>The competition and season to list</source>
        <translation>La competición y temporada que listar</translation>
    </message>
    <message>
        <source>The list comes from the publisher</source>
        <translation>La lista procede de la fuente</translation>
    </message>
    <message>
        <source>Rondo asks for it once you have accepted the terms above.</source>
        <translation>Rondo la pide una vez aceptadas las condiciones de arriba.</translation>
    </message>
    <message>
        <source>Accept and list the matches</source>
        <translation>Aceptar y listar los partidos</translation>
    </message>
    <message>
        <source>Fetch the publisher&apos;s list of matches</source>
        <translation>Obtener la lista de partidos de la fuente</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partido</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descarga</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Choose one match, or several with Shift or Ctrl</source>
        <translation>Elegir un partido, o varios con Mayús o Ctrl</translation>
    </message>
    <message>
        <source>Terms of use</source>
        <translation>Condiciones de uso</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Stop a download, or else close this window</source>
        <translation>Detener una descarga o, si no la hay, cerrar esta ventana</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Download the chosen matches, add them to the library and open the first</source>
        <translation>Descargar los partidos elegidos, añadirlos a la biblioteca y abrir el primero</translation>
    </message>
    <message>
        <source>Open %1 in your browser</source>
        <translation>Abrir %1 en el navegador</translation>
    </message>
    <message>
        <source>Fetching the list of matches</source>
        <translation>Obteniendo la lista de partidos</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>En este ordenador</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>unos %1</translation>
    </message>
    <message>
        <source>Downloading open data</source>
        <translation>Descargando datos abiertos</translation>
    </message>
    <message>
        <source>About %1 to download</source>
        <translation>Unos %1 por descargar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Accept and download</source>
        <translation>Aceptar y descargar</translation>
    </message>
</context>
<context>
    <name>rondo::PitchPane</name>
    <message>
        <source>Follow a player</source>
        <translation>Seguir a un jugador</translation>
    </message>
    <message>
        <source>Zoom in on a player and follow them</source>
        <translation>Acercarse a un jugador y seguirlo</translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation>Longitud de la estela</translation>
    </message>
    <message>
        <source>How many seconds of movement to draw</source>
        <translation>Cuántos segundos de movimiento dibujar</translation>
    </message>
    <message>
        <source>Trails %1 s</source>
        <translation>Estelas %1 s</translation>
    </message>
    <message>
        <source>Flip the ends</source>
        <translation>Invertir los lados</translation>
    </message>
    <message>
        <source>Whole pitch</source>
        <translation>Todo el campo</translation>
    </message>
</context>
<context>
    <name>rondo::PitchView</name>
    <message>
        <source>Pitch</source>
        <translation>Campo</translation>
    </message>
</context>
<context>
    <name>rondo::PlaylistPanel</name>
    <message>
        <source>Playlist %1</source>
        <translation>Lista %1</translation>
    </message>
    <message>
        <source>New playlist</source>
        <translation>Nueva lista</translation>
    </message>
    <message>
        <source>Rename playlist</source>
        <translation>Renombrar lista</translation>
    </message>
    <message>
        <source>Delete playlist</source>
        <translation>Eliminar lista</translation>
    </message>
    <message>
        <source>Add to playlist</source>
        <translation>Añadir a la lista</translation>
    </message>
    <message numerus="yes">
        <source>Added %n clip(s) to “%1”.</source>
        <translation>
            <numerusform>%n clip añadido a «%1».</numerusform>
            <numerusform>%n clips añadidos a «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Move clip</source>
        <translation>Mover clip</translation>
    </message>
    <message>
        <source>Remove clip</source>
        <translation>Quitar clip</translation>
    </message>
    <message>
        <source>Draw on clip</source>
        <translation>Dibujar en el clip</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Double-click or Enter plays from a clip; drag to reorder</source>
        <translation>Doble clic o Intro reproduce desde un clip; arrastrar para reordenar</translation>
    </message>
    <message>
        <source>No clips yet</source>
        <translation>Aún no hay clips</translation>
    </message>
    <message>
        <source>Add the selected or filtered events, or the moment at the playhead.</source>
        <translation>Añade los eventos seleccionados o filtrados, o el momento del cursor.</translation>
    </message>
    <message>
        <source>Playlists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Rename the playlist</source>
        <translation>Renombrar la lista</translation>
    </message>
    <message>
        <source>Delete the playlist</source>
        <translation>Eliminar la lista</translation>
    </message>
    <message>
        <source>Add the selection or this moment to the playlist</source>
        <translation>Añadir la selección o este momento a la lista</translation>
    </message>
    <message>
        <source>Freeze this frame and draw</source>
        <translation>Congelar este fotograma y dibujar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add clips to the playlist (Ctrl+B)</source>
        <translation>Añadir clips a la lista (Ctrl+B)</translation>
    </message>
    <message>
        <source>The moment at the playhead</source>
        <translation>El momento del cursor</translation>
    </message>
    <message>
        <source>Selected events (%1)</source>
        <translation>Eventos seleccionados (%1)</translation>
    </message>
    <message>
        <source>Filtered events (%1)</source>
        <translation>Eventos filtrados (%1)</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Freeze the frame on screen and draw on it (Ctrl+J)</source>
        <translation>Congelar el fotograma en pantalla y dibujar en él (Ctrl+J)</translation>
    </message>
    <message>
        <source>Move the clip up</source>
        <translation>Subir el clip</translation>
    </message>
    <message>
        <source>Move the clip down</source>
        <translation>Bajar el clip</translation>
    </message>
    <message>
        <source>Remove the clip</source>
        <translation>Quitar el clip</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Play from the chosen clip, in this window</source>
        <translation>Reproducir desde el clip elegido, en esta ventana</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Play the playlist full screen, with titles and drawings</source>
        <translation>Reproducir la lista a pantalla completa, con títulos y dibujos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Save the playlist or the filtered events as MP4</source>
        <translation>Guardar la lista o los eventos filtrados como MP4</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No playlist yet</source>
        <translation>Aún no hay listas</translation>
    </message>
    <message>
        <source>drawings</source>
        <translation>dibujos</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>rondo::PlotView</name>
    <message>
        <source>Click a part to watch its events. Left and Right go from part to part, and Enter plays it.</source>
        <translation>Haz clic en un elemento para ver sus eventos. Izquierda y Derecha pasan de uno a otro, e Intro lo reproduce.</translation>
    </message>
    <message>
        <source>Click to watch</source>
        <translation>Clic para ver</translation>
    </message>
    <message>
        <source>Click to watch all %L1</source>
        <translation>Clic para ver los %L1</translation>
    </message>
</context>
<context>
    <name>rondo::Presenter</name>
    <message>
        <source>Presentation</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>Clip %1 of %2</source>
        <translation>Clip %1 de %2</translation>
    </message>
    <message>
        <source>Space: pause · ← →: step · ↑ ↓: clip · R: again · S: slow · V: video or pitch · Esc: leave</source>
        <translation>Espacio: pausa · ← →: paso · ↑ ↓: clip · R: repetir · S: lento · V: vídeo o campo · Esc: salir</translation>
    </message>
</context>
<context>
    <name>rondo::ProjectKeeper</name>
    <message>
        <source>Save the project as</source>
        <translation>Guardar el proyecto como</translation>
    </message>
    <message>
        <source>Rondo projects (*.rondo)</source>
        <translation>Proyectos de Rondo (*.rondo)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Saved as %1. Every further edit goes there at once.</source>
        <translation>Guardado como %1. Cada nuevo cambio se guarda ahí al instante.</translation>
    </message>
    <message>
        <source>Edits are not saved</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Your latest edits could not be written to disk. Save the project somewhere else?</source>
        <translation>No se pudieron escribir en el disco los últimos cambios. ¿Guardar el proyecto en otro lugar?</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Tomar el control</translation>
    </message>
    <message>
        <source>You edited a copy of this project while it was in use or read-only. Those edits are not in here.</source>
        <translation>Editaste una copia de este proyecto mientras estaba en uso o era de solo lectura. Esos cambios no están aquí.</translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>Abrir la copia</translation>
    </message>
    <message>
        <source>Taking over</source>
        <translation>Tomando el control</translation>
    </message>
    <message>
        <source>You have taken over %1. Every further edit goes there at once.</source>
        <translation>Has tomado el control de %1. Cada cambio se guarda ahí al instante.</translation>
    </message>
    <message>
        <source>It now holds your version. What it held before is kept as %1.</source>
        <translation>Ahora contiene tu versión. Lo que contenía antes se conserva como %1.</translation>
    </message>
    <message>
        <source>Your earlier work on this match is in %1, which is damaged and was left as it is.</source>
        <translation>Tu trabajo anterior sobre este partido está en %1, que está dañado y se dejó como estaba.</translation>
    </message>
    <message>
        <source>%1 is damaged and was left as it is.</source>
        <translation>%1 está dañado y se dejó como estaba.</translation>
    </message>
    <message>
        <source>Recover as a new file</source>
        <translation>Recuperar como archivo nuevo</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Recuperando</translation>
    </message>
    <message>
        <source>Recovered into your library.</source>
        <translation>Recuperado en tu biblioteca.</translation>
    </message>
    <message>
        <source>Recovered as %1.</source>
        <translation>Recuperado como %1.</translation>
    </message>
    <message>
        <source>Nothing was found to be lost.</source>
        <translation>No se ha detectado ninguna pérdida.</translation>
    </message>
    <message>
        <source>Your work is kept</source>
        <translation>Tu trabajo se conserva</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Recuperar el control</translation>
    </message>
    <message>
        <source>Open the other version</source>
        <translation>Abrir la otra versión</translation>
    </message>
</context>
<context>
    <name>rondo::RaceView</name>
    <message>
        <source>xG race</source>
        <translation>Evolución del xG</translation>
    </message>
    <message>
        <source>Each team&apos;s xG as it adds up. Below it, how often these shots would end in each result.</source>
        <translation>El xG acumulado de cada equipo. Debajo, con qué frecuencia estos tiros darían cada resultado.</translation>
    </message>
</context>
<context>
    <name>rondo::ReportPage</name>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>The size of the report&apos;s pages</source>
        <translation>El tamaño de las páginas del informe</translation>
    </message>
    <message>
        <source>Coach&apos;s notes</source>
        <translation>Notas del técnico</translation>
    </message>
    <message>
        <source>Printed after the summary, and saved with the match</source>
        <translation>Se imprimen tras el resumen y se guardan con el partido</translation>
    </message>
    <message>
        <source>Credit for the data</source>
        <translation>Atribución de los datos</translation>
    </message>
    <message>
        <source>Printed at the foot of each page, for data whose files do not name their publisher</source>
        <translation>Se imprime al pie de cada página, para datos cuyos archivos no nombran su fuente</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Exportar PDF…</translation>
    </message>
    <message>
        <source>Save the report as a PDF file</source>
        <translation>Guardar el informe como archivo PDF</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>How large the preview is</source>
        <translation>El tamaño de la vista previa</translation>
    </message>
    <message>
        <source>Whole pages</source>
        <translation>Páginas enteras</translation>
    </message>
    <message>
        <source>Page width</source>
        <translation>Ancho de página</translation>
    </message>
    <message>
        <source>What should the team take from this match?</source>
        <translation>¿Qué debe aprender el equipo de este partido?</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Club logo…</source>
        <translation>Escudo del club…</translation>
    </message>
    <message>
        <source>An image for the top of each page</source>
        <translation>Una imagen para la cabecera de cada página</translation>
    </message>
    <message>
        <source>Data provider&apos;s logo…</source>
        <translation>Logo del proveedor…</translation>
    </message>
    <message>
        <source>An image for the foot of each page, where the data&apos;s terms ask for one</source>
        <translation>Una imagen para el pie de cada página, si las condiciones de los datos la piden</translation>
    </message>
    <message>
        <source>Edit the report&apos;s notes</source>
        <translation>Editar las notas del informe</translation>
    </message>
    <message>
        <source>Edit the report&apos;s credit</source>
        <translation>Editar la atribución del informe</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Exportar PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Laying out the report…</source>
        <translation>Maquetando el informe…</translation>
    </message>
    <message>
        <source>Include this section, where the match has data for it</source>
        <translation>Incluir esta sección, si el partido tiene datos para ella</translation>
    </message>
    <message>
        <source>Remove this logo</source>
        <translation>Quitar este logo</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Elegir un logo</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.svg *.bmp)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.svg *.bmp)</translation>
    </message>
    <message>
        <source>Open a match to see its report.</source>
        <translation>Abre un partido para ver su informe.</translation>
    </message>
    <message>
        <source>Pages: %1.</source>
        <translation>Páginas: %1.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Escribiendo el informe</translation>
    </message>
    <message>
        <source>Saved the report as %1</source>
        <translation>Informe guardado como %1</translation>
    </message>
</context>
<context>
    <name>rondo::ReportPreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>Vista previa del informe</translation>
    </message>
</context>
<context>
    <name>rondo::ResultsView</name>
    <message>
        <source>Scores</source>
        <translation>Métricas</translation>
    </message>
    <message>
        <source>Type of the timed events</source>
        <translation>Tipo de evento para el error temporal</translation>
    </message>
    <message>
        <source>Not tested yet</source>
        <translation>Aún sin probar</translation>
    </message>
    <message>
        <source>Tick the matches, then train a model or test the ones above. Their scores on play that they have not seen appear here.</source>
        <translation>Marca los partidos y entrena un modelo o prueba los de arriba. Aquí aparecen sus métricas con juego que no han visto.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Precision against recall, and the models side by side</source>
        <translation>Precisión frente a recall, y los modelos comparados</translation>
    </message>
    <message>
        <source>Counts and intervals at several tolerances</source>
        <translation>Recuentos e intervalos con varias tolerancias</translation>
    </message>
    <message>
        <source>A hit has the same type and player. In brackets: 95% intervals.</source>
        <translation>Un acierto tiene el mismo tipo y jugador. Entre paréntesis: intervalos del 95&#xa0;%.</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>Which types are taken for which</source>
        <translation>Qué tipos se confunden con cuáles</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>How early or late the hits are</source>
        <translation>Cuánto se adelantan o retrasan los aciertos</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Watch the misses and false alarms</source>
        <translation>Ver las omisiones y las falsas alarmas</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Voto</translation>
    </message>
    <message>
        <source>The classifiers and weights of a classic model</source>
        <translation>Los clasificadores y pesos de un modelo clásico</translation>
    </message>
    <message>
        <source>%1 (%2–%3)</source>
        <translation>%1 (%2–%3)</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Ref.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Falsas alarmas</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
</context>
<context>
    <name>rondo::ReviewPanel</name>
    <message>
        <source>Events to review</source>
        <translation>Eventos por revisar</translation>
    </message>
    <message>
        <source>Least confidence</source>
        <translation>Confianza mínima</translation>
    </message>
    <message>
        <source>The least confidence to accept unseen</source>
        <translation>La confianza mínima para aceptar sin mirar</translation>
    </message>
    <message>
        <source>Accept the confident</source>
        <translation>Aceptar los seguros</translation>
    </message>
    <message>
        <source>Accept all events of at least this confidence, as one undo step</source>
        <translation>Aceptar todos los eventos con al menos esta confianza; se deshace en un solo paso</translation>
    </message>
    <message>
        <source>Choose an event to play it. Shift and Ctrl choose several.</source>
        <translation>Elige un evento para reproducirlo. Con Mayús y Ctrl se eligen varios.</translation>
    </message>
    <message>
        <source>Accept confident events</source>
        <translation>Aceptar eventos seguros</translation>
    </message>
    <message>
        <source>Credit (L)</source>
        <translation>Atribuir (L)</translation>
    </message>
    <message>
        <source>Accept it with the player at the ball</source>
        <translation>Aceptarlo con el jugador que tiene el balón</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Aceptar (A)</translation>
    </message>
    <message>
        <source>The chosen events are right</source>
        <translation>Los eventos elegidos son correctos</translation>
    </message>
    <message>
        <source>Reject (X)</source>
        <translation>Rechazar (X)</translation>
    </message>
    <message>
        <source>They did not happen; never propose them again</source>
        <translation>No ocurrieron; no volver a proponerlos</translation>
    </message>
    <message>
        <source>Retime (T)</source>
        <translation>Mover (T)</translation>
    </message>
    <message>
        <source>Accept the event at the playhead’s time</source>
        <translation>Aceptar el evento en el instante del cursor</translation>
    </message>
    <message>
        <source>Confidence from</source>
        <translation>Confianza desde</translation>
    </message>
    <message>
        <source>Retype</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Accept as another type; or press that type’s key</source>
        <translation>Aceptar como otro tipo; o pulsar la tecla de ese tipo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Conf.</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada que revisar</translation>
    </message>
    <message>
        <source>The filter hides the events that wait here.</source>
        <translation>El filtro oculta los eventos pendientes.</translation>
    </message>
    <message>
        <source>Every detection has a verdict, or agrees with a label.</source>
        <translation>Todas las detecciones están revisadas o coinciden con una etiqueta.</translation>
    </message>
    <message>
        <source>Detect events or align a provider’s, and the doubtful ones will wait here.</source>
        <translation>Detecta eventos o alinea los de un proveedor, y los dudosos esperarán aquí.</translation>
    </message>
    <message>
        <source>At the ball: %1 %2</source>
        <translation>Con balón: %1 %2</translation>
    </message>
    <message>
        <source>Accept all (%L1)</source>
        <translation>Aceptar (%L1)</translation>
    </message>
    <message>
        <source>Accept events</source>
        <translation>Aceptar eventos</translation>
    </message>
    <message>
        <source>Reject events</source>
        <translation>Rechazar eventos</translation>
    </message>
    <message>
        <source>Retype events</source>
        <translation>Cambiar el tipo de los eventos</translation>
    </message>
    <message>
        <source>Credit the player at the ball</source>
        <translation>Atribuir al jugador con balón</translation>
    </message>
    <message>
        <source>Choose one event, and put the playhead on the moment when it happens.</source>
        <translation>Elige un evento y pon el cursor en el momento en que ocurre.</translation>
    </message>
    <message>
        <source>Retime event</source>
        <translation>Mover evento</translation>
    </message>
    <message>
        <source>To review: %L1, shots and doubtful ones first.</source>
        <translation>Por revisar: %L1; primero, tiros y dudosos.</translation>
    </message>
</context>
<context>
    <name>rondo::Scoreboard</name>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Detected goals</source>
        <translation>Goles detectados</translation>
    </message>
    <message>
        <source>%1 on penalties</source>
        <translation>%1 en los penaltis</translation>
    </message>
</context>
<context>
    <name>rondo::SeasonTab</name>
    <message>
        <source>Per 90 minutes</source>
        <translation>Por 90 minutos</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Recontar</translation>
    </message>
    <message>
        <source>Read the matches that have changed or are still missing</source>
        <translation>Leer los partidos que han cambiado o aún faltan</translation>
    </message>
    <message>
        <source>Divide by the minutes played, where the data tells them</source>
        <translation>Dividir entre los minutos jugados, si constan en los datos</translation>
    </message>
    <message>
        <source>Find a player or team</source>
        <translation>Buscar jugador o equipo</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Leyendo la biblioteca…</translation>
    </message>
    <message>
        <source>Stopped. The matches that were read are remembered.</source>
        <translation>Detenido. Los partidos ya leídos se recuerdan.</translation>
    </message>
    <message>
        <source>The library is empty. Open matches, or add a folder of them, to compare players across a season.</source>
        <translation>La biblioteca está vacía. Abre partidos, o añade una carpeta con ellos, para comparar jugadores en una temporada.</translation>
    </message>
    <message>
        <source>Matches counted: %L1. The filter does not apply here.</source>
        <translation>Partidos contados: %L1. El filtro no se aplica aquí.</translation>
    </message>
    <message>
        <source>Left out: %L1, such as %2</source>
        <translation>Omitidos: %L1, como %2</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>A row for each player, or for each team</source>
        <translation>Una fila por jugador o por equipo</translation>
    </message>
    <message>
        <source>Figures across the library</source>
        <translation>Cifras de toda la biblioteca</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Counting the library&apos;s figures</source>
        <translation>Contando las cifras de la biblioteca</translation>
    </message>
</context>
<context>
    <name>rondo::ShotChooser</name>
    <message>
        <source>Competition</source>
        <translation>Competición</translation>
    </message>
    <message>
        <source>Needs the match lists beside the events</source>
        <translation>Requiere las listas de partidos junto a los eventos</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>Género</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Archivos…</translation>
    </message>
    <message>
        <source>StatsBomb events, match lists and archives of them, or projects</source>
        <translation>Eventos y listas de partidos de StatsBomb, también comprimidos, o proyectos</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Every match in a folder and below it</source>
        <translation>Todos los partidos de una carpeta y sus subcarpetas</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Every match in the library</source>
        <translation>Todos los partidos de la biblioteca</translation>
    </message>
    <message>
        <source>Choose shots</source>
        <translation>Elegir tiros</translation>
    </message>
    <message>
        <source>Choose a folder of matches</source>
        <translation>Elegir una carpeta de partidos</translation>
    </message>
    <message>
        <source>Men and women</source>
        <translation>Hombres y mujeres</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hombres</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>Mujeres</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Reading shots</source>
        <translation>Leyendo tiros</translation>
    </message>
    <message>
        <source>All competitions</source>
        <translation>Toda competición</translation>
    </message>
    <message>
        <source>Files that could not be read: %1. The first: %2</source>
        <translation>Archivos que no se pudieron leer: %1. El primero: %2</translation>
    </message>
    <message>
        <source>Choose shots with known outcomes: StatsBomb&apos;s, or your own labelled matches.</source>
        <translation>Elige tiros con resultado conocido: de StatsBomb o de tus partidos etiquetados.</translation>
    </message>
    <message>
        <source>Matches: %L1. Shots: %L2. Goals: %L3.</source>
        <translation>Partidos: %L1. Tiros: %L2. Goles: %L3.</translation>
    </message>
</context>
<context>
    <name>rondo::ShotDetail</name>
    <message>
        <source>Body part</source>
        <translation>Parte del cuerpo</translation>
    </message>
    <message>
        <source>Try the shot with another body part</source>
        <translation>Probar el tiro con otra parte del cuerpo</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Pie derecho</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Pie izquierdo</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocida</translation>
    </message>
    <message>
        <source>Add a defender, or the goalkeeper where there is none</source>
        <translation>Añadir un defensa, o el portero si no lo hay</translation>
    </message>
    <message>
        <source>Put everything back as it was</source>
        <translation>Dejarlo todo como estaba</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Play this shot with its build-up</source>
        <translation>Reproducir este tiro con su jugada</translation>
    </message>
    <message>
        <source>Try a shot</source>
        <translation>Probar un tiro</translation>
    </message>
    <message>
        <source>Drag these figures, or pick a real shot.</source>
        <translation>Arrastra las figuras o elige un tiro real.</translation>
    </message>
    <message>
        <source>No xG</source>
        <translation>Sin xG</translation>
    </message>
    <message>
        <source>Every penalty has the same xG: the share of penalties that are scored.</source>
        <translation>Todos los penaltis tienen el mismo xG: la proporción de penaltis marcados.</translation>
    </message>
    <message>
        <source>This shot has no place. Click on the pitch to try one.</source>
        <translation>Este tiro no tiene posición. Haz clic en el campo para probar una.</translation>
    </message>
    <message>
        <source>Close video</source>
        <translation>Cerrar vídeo</translation>
    </message>
    <message>
        <source>%1 xG</source>
        <translation>%1 xG</translation>
    </message>
    <message>
        <source>As taken: %1</source>
        <translation>Tal como se tiró: %1</translation>
    </message>
    <message>
        <source>Provider: %1</source>
        <translation>Proveedor: %1</translation>
    </message>
</context>
<context>
    <name>rondo::ShotMapView</name>
    <message>
        <source>Shot map</source>
        <translation>Mapa de tiros</translation>
    </message>
    <message>
        <source>Each shot is sized by its xG. Click one, or step through them with Left and Right.</source>
        <translation>El tamaño de cada tiro refleja su xG. Haz clic en uno, o recórrelos con Izquierda y Derecha.</translation>
    </message>
</context>
<context>
    <name>rondo::ShotSource</name>
    <message>
        <source>Reading the library&apos;s shots</source>
        <translation>Leyendo los tiros de la biblioteca</translation>
    </message>
</context>
<context>
    <name>rondo::ShotTables</name>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>Select a shot to see why it has its xG</source>
        <translation>Seleccionar un tiro para ver el porqué de su xG</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Select players to see only their shots on the map</source>
        <translation>Seleccionar jugadores para ver solo sus tiros en el mapa</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Select teams to see only their shots on the map</source>
        <translation>Seleccionar equipos para ver solo sus tiros en el mapa</translation>
    </message>
    <message>
        <source>Shot tables</source>
        <translation>Tablas de tiros</translation>
    </message>
</context>
<context>
    <name>rondo::ShotsPage</name>
    <message>
        <source>Reading the library&apos;s shots…</source>
        <translation>Leyendo los tiros de la biblioteca…</translation>
    </message>
    <message>
        <source>A match with tracking data takes a moment the first time.</source>
        <translation>Un partido con datos de tracking tarda un poco la primera vez.</translation>
    </message>
    <message>
        <source>The shots cannot be rated</source>
        <translation>No se pueden valorar los tiros</translation>
    </message>
    <message>
        <source>%1
Choose another xG model on the Models page.</source>
        <translation>%1
Elige otro modelo de xG en la página «Modelos».</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>The shots of the open match, or of every match in the library</source>
        <translation>Los tiros del partido abierto o de todos los de la biblioteca</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Este partido</translation>
    </message>
    <message>
        <source>Whole library</source>
        <translation>Toda la biblioteca</translation>
    </message>
    <message>
        <source>Add matches…</source>
        <translation>Añadir partidos…</translation>
    </message>
    <message>
        <source>Add a folder of matches to the library, and show the shots of all</source>
        <translation>Añadir una carpeta de partidos a la biblioteca y mostrar los tiros de todos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Save these shots with their xG as CSV</source>
        <translation>Guardar estos tiros con su xG como CSV</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Filter (on)</source>
        <translation>Filtro (sí)</translation>
    </message>
    <message>
        <source>No match is open</source>
        <translation>Ningún partido abierto</translation>
    </message>
    <message>
        <source>Open a match to see its shots, or choose Whole library above.</source>
        <translation>Abre un partido para ver sus tiros, o elige arriba «Toda la biblioteca».</translation>
    </message>
    <message>
        <source>The library has no shots</source>
        <translation>La biblioteca no tiene tiros</translation>
    </message>
    <message>
        <source>Add a folder of matches, or open some.</source>
        <translation>Añade una carpeta de partidos o abre algunos.</translation>
    </message>
    <message>
        <source>No shots yet: detect events, or label some.</source>
        <translation>Aún no hay tiros: detecta eventos o etiquétalos.</translation>
    </message>
    <message>
        <source>Filtered: %L1 of %L2 shots</source>
        <translation>Filtrados: %L1 de %L2 tiros</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>Partidos: %L1</translation>
    </message>
    <message>
        <source>xG race: %1</source>
        <translation>Evolución del xG: %1</translation>
    </message>
    <message>
        <source>xG race, and the chances of each result from these shots</source>
        <translation>Evolución del xG y probabilidad de cada resultado con estos tiros</translation>
    </message>
    <message>
        <source>Add a folder of matches</source>
        <translation>Añadir una carpeta de partidos</translation>
    </message>
    <message>
        <source>Looking for matches</source>
        <translation>Buscando partidos</translation>
    </message>
    <message>
        <source>That folder holds no match that Rondo can read.</source>
        <translation>Esa carpeta no contiene ningún partido que Rondo pueda leer.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>%1 shots</source>
        <translation>%1 tiros</translation>
    </message>
    <message>
        <source>Export shots</source>
        <translation>Exportar tiros</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exporting shots</source>
        <translation>Exportando tiros</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Notes on the data…</source>
        <translation>Notas sobre los datos…</translation>
    </message>
    <message>
        <source>What could not be read, and what the model had to do without</source>
        <translation>Lo que no se pudo leer y lo que le faltó al modelo</translation>
    </message>
    <message>
        <source>Notes on the data</source>
        <translation>Notas sobre los datos</translation>
    </message>
    <message>
        <source>Shots %L1   ·   Goals %2   ·   xG %3</source>
        <translation>Tiros %L1   ·   Goles %2   ·   xG %3</translation>
    </message>
    <message>
        <source>xG race</source>
        <translation>Evolución del xG</translation>
    </message>
</context>
<context>
    <name>rondo::Stage</name>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Delete the selected events</source>
        <translation>Eliminar los eventos seleccionados</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n event(s)</source>
        <translation>
            <numerusform>Eliminar %n evento</numerusform>
            <numerusform>Eliminar %n eventos</numerusform>
        </translation>
    </message>
    <message>
        <source>Find, play and edit events</source>
        <translation>Buscar, reproducir y editar eventos</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>What is fully labelled, and how many labels there are</source>
        <translation>Qué está etiquetado por completo y cuántas etiquetas hay</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Accept or correct what the detector found</source>
        <translation>Aceptar o corregir lo que encontró el detector</translation>
    </message>
    <message>
        <source>Playlists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Collect, draw on, present and export clips</source>
        <translation>Reunir clips, dibujar en ellos, presentarlos y exportarlos</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Attach video and sync it with the match</source>
        <translation>Añadir vídeo y sincronizarlo con el partido</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
</context>
<context>
    <name>rondo::SwapDialog</name>
    <message>
        <source>Swap two tracks</source>
        <translation>Intercambiar dos trayectorias</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Primer jugador</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Segundo jugador</translation>
    </message>
    <message>
        <source>Where the tracker confused two players, each gets the other&apos;s track from %1 to the end of the period. Swap them again where the confusion ends.</source>
        <translation>Si el tracking confundió a dos jugadores, cada uno recibe la trayectoria del otro desde %1 hasta el final del periodo. Vuelve a intercambiarlas donde acabe la confusión.</translation>
    </message>
    <message>
        <source>Choose two different players who are tracked in this period.</source>
        <translation>Elige dos jugadores distintos con tracking en este periodo.</translation>
    </message>
    <message>
        <source>Swap tracks</source>
        <translation>Intercambiar trayectorias</translation>
    </message>
</context>
<context>
    <name>rondo::SyncBar</name>
    <message>
        <source>Place in the video</source>
        <translation>Posición en el vídeo</translation>
    </message>
    <message>
        <source>Left and Right step a frame, with Shift a second; Page Up and Page Down move ten seconds; Space plays; Enter marks</source>
        <translation>Izquierda y Derecha mueven un fotograma; con Mayús, un segundo; Re Pág y Av Pág, diez segundos; Espacio reproduce; Intro marca</translation>
    </message>
    <message>
        <source>Play or pause the video alone</source>
        <translation>Reproducir o pausar solo el vídeo</translation>
    </message>
    <message>
        <source>Mark kick-off</source>
        <translation>Marcar saque</translation>
    </message>
    <message>
        <source>This frame shows the moment that the playhead is at</source>
        <translation>Este fotograma muestra el momento en que está el cursor</translation>
    </message>
    <message>
        <source>Video one second back</source>
        <translation>Vídeo un segundo atrás</translation>
    </message>
    <message>
        <source>Video one frame back</source>
        <translation>Vídeo un fotograma atrás</translation>
    </message>
    <message>
        <source>Video one frame on</source>
        <translation>Vídeo un fotograma adelante</translation>
    </message>
    <message>
        <source>Video one second on</source>
        <translation>Vídeo un segundo adelante</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Let the video follow the playhead again</source>
        <translation>Hacer que el vídeo vuelva a seguir al cursor</translation>
    </message>
    <message>
        <source>%1: find the frame in which the ball is kicked off, and press Enter.</source>
        <translation>%1: busca el fotograma del saque inicial y pulsa Intro.</translation>
    </message>
    <message>
        <source>Find the frame that shows %1.</source>
        <translation>Busca el fotograma que muestra %1.</translation>
    </message>
    <message>
        <source>Sync here</source>
        <translation>Sincronizar</translation>
    </message>
</context>
<context>
    <name>rondo::SyncPanel</name>
    <message>
        <source>No video to sync</source>
        <translation>Sin vídeo que sincronizar</translation>
    </message>
    <message>
        <source>Add the match&apos;s video, then mark each kick-off in it.</source>
        <translation>Añade el vídeo del partido y marca en él cada saque inicial.</translation>
    </message>
    <message>
        <source>Video file</source>
        <translation>Archivo de vídeo</translation>
    </message>
    <message>
        <source>The file to sync</source>
        <translation>El archivo que sincronizar</translation>
    </message>
    <message>
        <source>Sync points</source>
        <translation>Puntos de sincronía</translation>
    </message>
    <message>
        <source>Add video…</source>
        <translation>Añadir vídeo…</translation>
    </message>
    <message>
        <source>Choose the match&apos;s video files</source>
        <translation>Elegir los archivos de vídeo del partido</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partido</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Seconds that the video has gained since the point before</source>
        <translation>Segundos que ha ganado el vídeo desde el punto anterior</translation>
    </message>
    <message>
        <source>Kick-offs</source>
        <translation>Saques iniciales</translation>
    </message>
    <message>
        <source>Add a video</source>
        <translation>Añadir un vídeo</translation>
    </message>
    <message>
        <source>Next part, such as the second half…</source>
        <translation>Continuación, como la segunda parte…</translation>
    </message>
    <message>
        <source>Another camera…</source>
        <translation>Otra cámara…</translation>
    </message>
    <message>
        <source>Relink: show Rondo where this video is now</source>
        <translation>Revincular: indicar a Rondo dónde está ahora este vídeo</translation>
    </message>
    <message>
        <source>Take this video out of the match; the file stays</source>
        <translation>Quitar este vídeo del partido; el archivo se conserva</translation>
    </message>
    <message>
        <source>Remove video</source>
        <translation>Quitar vídeo</translation>
    </message>
    <message>
        <source>Add point…</source>
        <translation>Añadir punto…</translation>
    </message>
    <message>
        <source>For drift or a cut: put the playhead on a clear moment, such as a corner, then find its frame in the video</source>
        <translation>Si hay deriva o un corte: poner el cursor en un momento claro, como un córner, y buscar su fotograma en el vídeo</translation>
    </message>
    <message>
        <source>Nudge the point to the video&apos;s previous frame</source>
        <translation>Mover el punto al fotograma anterior del vídeo</translation>
    </message>
    <message>
        <source>Nudge the point to the video&apos;s next frame</source>
        <translation>Mover el punto al fotograma siguiente del vídeo</translation>
    </message>
    <message>
        <source>Remove the point</source>
        <translation>Quitar el punto</translation>
    </message>
    <message>
        <source>Remove sync point</source>
        <translation>Quitar punto de sincronía</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Nudge sync</source>
        <translation>Ajustar sincronía</translation>
    </message>
    <message>
        <source>Camera %1: %2</source>
        <translation>Cámara %1: %2</translation>
    </message>
    <message>
        <source>%1 (not synced)</source>
        <translation>%1 (sin sincronizar)</translation>
    </message>
    <message>
        <source>Go to each kick-off and mark it, so that the clock shows match time. Labels stay on their frames.</source>
        <translation>Ve a cada saque inicial y márcalo para que el reloj muestre el tiempo de partido. Las etiquetas siguen en sus fotogramas.</translation>
    </message>
    <message>
        <source>Find each kick-off in the video and mark it. Labels keep their match time.</source>
        <translation>Busca cada saque inicial en el vídeo y márcalo. Las etiquetas conservan su tiempo de partido.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Show this kick-off, and let the video move alone</source>
        <translation>Mostrar este saque inicial y mover solo el vídeo</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>The frame on screen is this kick-off</source>
        <translation>El fotograma en pantalla es este saque inicial</translation>
    </message>
    <message>
        <source>Find kick-off: %1</source>
        <translation>Buscar saque inicial: %1</translation>
    </message>
    <message>
        <source>Mark kick-off: %1</source>
        <translation>Marcar saque inicial: %1</translation>
    </message>
</context>
<context>
    <name>rondo::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Retime event</source>
        <translation>Mover evento</translation>
    </message>
</context>
<context>
    <name>rondo::TopBar</name>
    <message>
        <source>Warnings about the files</source>
        <translation>Avisos sobre los archivos</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>Menú (F10)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Your edits are not on disk. Click to save the project somewhere else.</source>
        <translation>Los cambios no están en el disco. Haz clic para guardar el proyecto en otro lugar.</translation>
    </message>
    <message>
        <source>Every edit is kept in your library at once. Click to save the project under a name of its own.</source>
        <translation>Cada cambio se guarda al instante en la biblioteca. Haz clic para guardar el proyecto con un nombre propio.</translation>
    </message>
    <message>
        <source>Every edit goes to %1 at once.</source>
        <translation>Cada cambio se guarda al instante en %1.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
</context>
<context>
    <name>rondo::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Playback speed (Up, Down)</source>
        <translation>Velocidad de reproducción (Arriba, Abajo)</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Reproducir hacia atrás</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Un fotograma atrás</translation>
    </message>
    <message>
        <source>One frame on</source>
        <translation>Un fotograma adelante</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Evento anterior</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Evento siguiente</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>Alejar la línea de tiempo</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>Acercar la línea de tiempo</translation>
    </message>
    <message>
        <source>Show the whole match</source>
        <translation>Mostrar todo el partido</translation>
    </message>
    <message>
        <source>Match clock</source>
        <translation>Reloj del partido</translation>
    </message>
    <message>
        <source>Five seconds back</source>
        <translation>Cinco segundos atrás</translation>
    </message>
    <message>
        <source>Five seconds on</source>
        <translation>Cinco segundos adelante</translation>
    </message>
    <message>
        <source>A minute back</source>
        <translation>Un minuto atrás</translation>
    </message>
    <message>
        <source>A minute on</source>
        <translation>Un minuto adelante</translation>
    </message>
    <message>
        <source>Start of the period</source>
        <translation>Inicio del periodo</translation>
    </message>
    <message>
        <source>Next period</source>
        <translation>Periodo siguiente</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Clip %1 of %2</source>
        <translation>Clip %1 de %2</translation>
    </message>
</context>
<context>
    <name>rondo::VideoController</name>
    <message>
        <source>Camera %1 has no synced picture of this moment.</source>
        <translation>La cámara %1 no tiene imagen sincronizada de este momento.</translation>
    </message>
    <message>
        <source>Mark kick-off</source>
        <translation>Marcar saque</translation>
    </message>
    <message>
        <source>%1: kick-off marked at %2 in the video.</source>
        <translation>%1: saque inicial marcado en %2 del vídeo.</translation>
    </message>
    <message>
        <source>Add sync point</source>
        <translation>Añadir punto de sincronía</translation>
    </message>
</context>
<context>
    <name>rondo::VideoPane</name>
    <message>
        <source>Add video…</source>
        <translation>Añadir vídeo…</translation>
    </message>
    <message>
        <source>Choose the match&apos;s video files</source>
        <translation>Elegir los archivos de vídeo del partido</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Sincronizar</translation>
    </message>
    <message>
        <source>Find this period&apos;s kick-off in the video</source>
        <translation>Buscar en el vídeo el saque inicial de este periodo</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Revincular…</translation>
    </message>
    <message>
        <source>Show Rondo where the video is now</source>
        <translation>Indicar a Rondo dónde está ahora el vídeo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Open the video again</source>
        <translation>Volver a abrir el vídeo</translation>
    </message>
    <message>
        <source>Render one</source>
        <translation>Generar uno</translation>
    </message>
    <message>
        <source>Film the simulated match from the stand</source>
        <translation>Filmar el partido simulado desde la grada</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Next camera</source>
        <translation>Cámara siguiente</translation>
    </message>
    <message>
        <source>Zoom the video out</source>
        <translation>Alejar el vídeo</translation>
    </message>
    <message>
        <source>Zoom the video in</source>
        <translation>Acercar el vídeo</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Simulated; sound follows once the video is written</source>
        <translation>Simulado; habrá sonido cuando se haya escrito el vídeo</translation>
    </message>
    <message>
        <source>Seeking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Cámara %1</translation>
    </message>
    <message>
        <source>No video</source>
        <translation>Sin vídeo</translation>
    </message>
    <message>
        <source>Drop the match&apos;s video here: one file, or one for each half.</source>
        <translation>Suelta aquí el vídeo del partido: un archivo, o uno por cada parte.</translation>
    </message>
    <message>
        <source>The video has moved</source>
        <translation>El vídeo se ha movido</translation>
    </message>
    <message>
        <source>It was in %1. Show Rondo where it is now, and the sync stays as it is.</source>
        <translation>Estaba en %1. Indica a Rondo dónde está ahora y la sincronía se conservará.</translation>
    </message>
    <message>
        <source>No video of this moment</source>
        <translation>Sin vídeo de este momento</translation>
    </message>
    <message>
        <source>The recording does not include it.</source>
        <translation>La grabación no lo incluye.</translation>
    </message>
    <message>
        <source>Mark this period&apos;s kick-off in the video, or add the file that has it.</source>
        <translation>Marca en el vídeo el saque inicial de este periodo, o añade el archivo que lo contiene.</translation>
    </message>
    <message>
        <source>The video cannot be shown</source>
        <translation>No se puede mostrar el vídeo</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>Abriendo el vídeo…</translation>
    </message>
    <message>
        <source>It is the same recording</source>
        <translation>Es la misma grabación</translation>
    </message>
    <message>
        <source>Use this file, which was encoded again or has grown</source>
        <translation>Usar este archivo, que se ha recodificado o ha crecido</translation>
    </message>
    <message>
        <source>Another video is in its place</source>
        <translation>Hay otro vídeo en su lugar</translation>
    </message>
    <message>
        <source>%1 is not the video that was synced. Show Rondo where that is now, and the sync stays as it is.</source>
        <translation>%1 no es el vídeo que se sincronizó. Indica a Rondo dónde está ahora y la sincronización se mantiene.</translation>
    </message>
</context>
<context>
    <name>rondo::VideoPlayer</name>
    <message>
        <source>Opening the video was cancelled.</source>
        <translation>Se canceló la apertura del vídeo.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
</context>
<context>
    <name>rondo::VideoView</name>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move, double-click to see all</source>
        <translation>Rueda para el zoom, arrastrar para mover, doble clic para verlo todo</translation>
    </message>
</context>
<context>
    <name>rondo::VoteView</name>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>The paper counts frames. Its random splits flatter, as a test frame’s neighbours train.</source>
        <translation>El artículo cuenta fotogramas. Sus particiones aleatorias inflan el resultado, pues se entrena con los vecinos de cada fotograma de prueba.</translation>
    </message>
    <message>
        <source>Run the splits</source>
        <translation>Lanzar particiones</translation>
    </message>
    <message>
        <source>Train and score 100 random 90/10 splits of the training frames</source>
        <translation>Entrenar y evaluar 100 particiones aleatorias 90/10 de los fotogramas de entrenamiento</translation>
    </message>
    <message>
        <source>Events of the test play</source>
        <translation>Eventos del juego de prueba</translation>
    </message>
    <message>
        <source>Frames of the test play (across sets)</source>
        <translation>Fotogramas de prueba (across sets)</translation>
    </message>
    <message>
        <source>Random frames of the training play (within set)</source>
        <translation>Fotogramas de entrenamiento al azar (within set)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Find the best weights by cross-validation in the training play</source>
        <translation>Encontrar los mejores pesos por validación cruzada en el juego de entrenamiento</translation>
    </message>
    <message>
        <source>The paper’s</source>
        <translation>Del artículo</translation>
    </message>
    <message>
        <source>Every weight 0.4, every minimum 0.8</source>
        <translation>Todos los pesos 0,4; todos los mínimos 0,8</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>An event stands where the weights of the classifiers that see it reach the minimum.</source>
        <translation>Un evento vale si los pesos de los clasificadores que lo ven alcanzan el mínimo.</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>k-NN</source>
        <translation>k-NN</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forest</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rondo::WaterfallView</name>
    <message>
        <source>Why this xG</source>
        <translation>Por qué este xG</translation>
    </message>
    <message>
        <source>How each part of the shot moves its xG from that of a typical shot (SHAP values).</source>
        <translation>Cómo cada aspecto del tiro aleja su xG del de un tiro típico (valores SHAP).</translation>
    </message>
    <message>
        <source>%1, %2: to %3.</source>
        <translation>%1, %2: a %3.</translation>
    </message>
</context>
<context>
    <name>rondo::WelcomePage</name>
    <message>
        <source>Your matches</source>
        <translation>Tus partidos</translation>
    </message>
    <message>
        <source>From tracking data and video to events, expected goals, clips and reports</source>
        <translation>Del tracking y el vídeo a eventos, goles esperados, clips e informes</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Abrir la demo</translation>
    </message>
    <message>
        <source>Open a simulated match with tracking, events and video</source>
        <translation>Abrir un partido simulado con tracking, eventos y vídeo</translation>
    </message>
    <message>
        <source>Get open data…</source>
        <translation>Datos abiertos…</translation>
    </message>
    <message>
        <source>Download real matches that their publishers offer freely</source>
        <translation>Descargar partidos reales que sus fuentes ofrecen libremente</translation>
    </message>
    <message>
        <source>No files at hand?</source>
        <translation>¿Sin archivos a mano?</translation>
    </message>
    <message>
        <source>Try everything on a short simulated match.</source>
        <translation>Pruébalo todo con un breve partido simulado.</translation>
    </message>
    <message>
        <source>Real matches</source>
        <translation>Partidos reales</translation>
    </message>
    <message>
        <source>Metrica, the DFL, SkillCorner and StatsBomb publish some for free.</source>
        <translation>Metrica, la DFL, SkillCorner y StatsBomb publican algunos gratis.</translation>
    </message>
    <message>
        <source>Drop a match&apos;s files here</source>
        <translation>Suelta aquí los archivos de un partido</translation>
    </message>
    <message>
        <source>Tracking, events and video, in any order; or a folder, an archive or a Rondo project. A folder of many matches goes into your library.</source>
        <translation>Tracking, eventos y vídeo, en cualquier orden; o una carpeta, un archivo comprimido o un proyecto de Rondo. Una carpeta con muchos partidos va a la biblioteca.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Choose the files of one match</source>
        <translation>Elegir los archivos de un partido</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Choose the folder of a match, or of a season</source>
        <translation>Elegir la carpeta de un partido o de una temporada</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partido</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open the selected match</source>
        <translation>Abrir el partido seleccionado</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Take the selected matches out of the library</source>
        <translation>Quitar de la biblioteca los partidos seleccionados</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>Aún no hay partidos</translation>
    </message>
    <message>
        <source>The matches that you open are listed here, with all your work on them.</source>
        <translation>Aquí aparecen los partidos que abras, con todo tu trabajo en ellos.</translation>
    </message>
    <message>
        <source>Rondo, %1</source>
        <translation>Rondo, %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message numerus="yes">
        <source>This deletes your labels and other work on %n match(es) that you never saved under a name. The files that they were read from stay.</source>
        <translation>
            <numerusform>Esto elimina tus etiquetas y demás trabajo en %n partido que nunca guardaste con un nombre. Los archivos de los que se leyó se conservan.</numerusform>
            <numerusform>Esto elimina tus etiquetas y demás trabajo en %n partidos que nunca guardaste con un nombre. Los archivos de los que se leyeron se conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove from the library</source>
        <translation>Quitar de la biblioteca</translation>
    </message>
</context>
<context>
    <name>rondo::XgResultsView</name>
    <message>
        <source>Scores</source>
        <translation>Métricas</translation>
    </message>
    <message>
        <source>Lower is better for log loss, Brier and calibration error. Accuracy says little: calling every shot a miss already reaches the base rate&apos;s.</source>
        <translation>En log loss, Brier y error de calibración, menos es mejor. La exactitud dice poco: dar todos los tiros por fallados ya iguala la de la tasa base.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendizaje</translation>
    </message>
    <message>
        <source>ROC and precision</source>
        <translation>ROC y precisión</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Fiabilidad</translation>
    </message>
    <message>
        <source>SHAP values</source>
        <translation>Valores SHAP</translation>
    </message>
    <message>
        <source>No match was held out, so there are no scores.</source>
        <translation>No se reservó ningún partido, así que no hay métricas.</translation>
    </message>
    <message>
        <source>Before and after calibration</source>
        <translation>Antes y después de calibrar</translation>
    </message>
    <message>
        <source>With fields hidden, as on tracking data</source>
        <translation>Con campos ocultos, como con datos de tracking</translation>
    </message>
</context>
<context>
    <name>rondo::XgTrainingPage</name>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>Score the model in use on the chosen shots, leaving out the matches that it was trained on</source>
        <translation>Evaluar el modelo en uso con los tiros elegidos, sin los partidos con los que se entrenó</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
    <message>
        <source>Use an xG model file</source>
        <translation>Usar un archivo de modelo de xG</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <source>Go back to the model that comes with Rondo</source>
        <translation>Volver al modelo que trae Rondo</translation>
    </message>
    <message>
        <source>Model in use</source>
        <translation>Modelo en uso</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>The first is the most accurate, and the one to use on tracking data</source>
        <translation>El primero es el más preciso, y el indicado para datos de tracking</translation>
    </message>
    <message>
        <source>Hold out a fifth of the matches</source>
        <translation>Reservar un quinto de los partidos</translation>
    </message>
    <message>
        <source>Train without them, and score on them</source>
        <translation>Entrenar sin ellos y evaluar con ellos</translation>
    </message>
    <message>
        <source>Calibrate (Platt scaling)</source>
        <translation>Calibrar (escalado de Platt)</translation>
    </message>
    <message>
        <source>Fit the values to the goals of a tenth of the matches, which training leaves out</source>
        <translation>Ajustar los valores a los goles de una décima parte de los partidos, que el entrenamiento omite</translation>
    </message>
    <message>
        <source>Search over settings</source>
        <translation>Buscar los mejores ajustes</translation>
    </message>
    <message>
        <source>Try several settings first and keep the best; takes about three times as long</source>
        <translation>Probar antes varios ajustes y quedarse con el mejor; tarda unas tres veces más</translation>
    </message>
    <message>
        <source>Credit or terms</source>
        <translation>Atribución o condiciones</translation>
    </message>
    <message>
        <source>Shown with the model&apos;s numbers, after the data&apos;s own terms</source>
        <translation>Se muestra con las cifras del modelo, tras las condiciones de los datos</translation>
    </message>
    <message>
        <source>Your credit or terms (optional)</source>
        <translation>Atribución o condiciones (opcional)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Train a model on the chosen shots, in the background</source>
        <translation>Entrenar un modelo con los tiros elegidos, en segundo plano</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop, and keep the model in use</source>
        <translation>Detener y conservar el modelo en uso</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Modelo nuevo</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>Rate all shots with it from now on</source>
        <translation>Valorar con él todos los tiros a partir de ahora</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar copia…</translation>
    </message>
    <message>
        <source>Save the model as a file, to share or to give to rondo-cli</source>
        <translation>Guardar el modelo en un archivo, para compartirlo o dárselo a rondo-cli</translation>
    </message>
    <message>
        <source>Train an xG model, or score the one in use</source>
        <translation>Entrenar un modelo de xG o evaluar el actual</translation>
    </message>
    <message>
        <source>Choose shots on the left. Learning curves, scores and SHAP values appear here.</source>
        <translation>Elige tiros a la izquierda. Aquí aparecen las curvas de aprendizaje, las métricas y los valores SHAP.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Métricas</translation>
    </message>
    <message>
        <source>New model, now in use</source>
        <translation>Modelo nuevo, ya en uso</translation>
    </message>
    <message>
        <source>Built-in.</source>
        <translation>Integrado.</translation>
    </message>
    <message>
        <source>Use an xG model</source>
        <translation>Usar un modelo de xG</translation>
    </message>
    <message>
        <source>Loading the xG model</source>
        <translation>Cargando el modelo de xG</translation>
    </message>
    <message>
        <source>Training an xG model</source>
        <translation>Entrenando un modelo de xG</translation>
    </message>
    <message>
        <source>Scoring the xG model</source>
        <translation>Evaluando el modelo de xG</translation>
    </message>
    <message>
        <source>Save the xG model</source>
        <translation>Guardar el modelo de xG</translation>
    </message>
    <message>
        <source>Rondo models (*.rondo-model)</source>
        <translation>Modelos de Rondo (*.rondo-model)</translation>
    </message>
    <message>
        <source>Saving the xG model</source>
        <translation>Guardando el modelo de xG</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>rondo::ZonePicker</name>
    <message>
        <source>Zone on the pitch</source>
        <translation>Zona del campo</translation>
    </message>
    <message>
        <source>Drag out the zone where events start; click to clear it. Both teams attack to the right.</source>
        <translation>Arrastra para trazar la zona donde empiezan los eventos; un clic la borra. Ambos equipos atacan a la derecha.</translation>
    </message>
    <message>
        <source>Own half</source>
        <translation>Campo propio</translation>
    </message>
    <message>
        <source>Opponents&apos; half</source>
        <translation>Campo rival</translation>
    </message>
    <message>
        <source>Defensive third</source>
        <translation>Tercio defensivo</translation>
    </message>
    <message>
        <source>Middle third</source>
        <translation>Tercio medio</translation>
    </message>
    <message>
        <source>Final third</source>
        <translation>Último tercio</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Banda izquierda</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Banda derecha</translation>
    </message>
    <message>
        <source>Own box</source>
        <translation>Área propia</translation>
    </message>
    <message>
        <source>Opponents&apos; box</source>
        <translation>Área rival</translation>
    </message>
</context>
</TS>
