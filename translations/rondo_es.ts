<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Chapters</name>
    <message>
        <source>Build-up from goal kicks</source>
        <translation>Salida desde saques de puerta</translation>
    </message>
    <message>
        <source>Goals scored</source>
        <translation>Goles marcados</translation>
    </message>
    <message>
        <source>Best chances missed</source>
        <translation>Mejores ocasiones falladas</translation>
    </message>
    <message>
        <source>Counter-attacks</source>
        <translation>Contraataques</translation>
    </message>
    <message>
        <source>Winning the ball high</source>
        <translation>Recuperaciones altas</translation>
    </message>
    <message>
        <source>Goals conceded</source>
        <translation>Goles encajados</translation>
    </message>
    <message>
        <source>Best chances allowed</source>
        <translation>Mejores ocasiones concedidas</translation>
    </message>
    <message>
        <source>Corners taken</source>
        <translation>Córneres a favor</translation>
    </message>
    <message>
        <source>Corners faced</source>
        <translation>Córneres en contra</translation>
    </message>
</context>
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
        <source>High-speed running (m)</source>
        <translation>Alta velocidad (m)</translation>
    </message>
    <message>
        <source>High speed m</source>
        <translation>Alta vel. m</translation>
    </message>
    <message>
        <source>Sprints</source>
        <translation>Sprints</translation>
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
    <message>
        <source>Expected threat (xT)</source>
        <translation>Amenaza esperada (xT)</translation>
    </message>
    <message>
        <source>xT</source>
        <translation>xT</translation>
    </message>
    <message>
        <source>How much open-play passes and carries raised the chance of scoring; those that went backwards take away.</source>
        <translation>Cuánto elevaron la probabilidad de marcar los pases y las conducciones en juego abierto; los que fueron hacia atrás restan.</translation>
    </message>
    <message>
        <source>Threat from passes</source>
        <translation>Amenaza por pases</translation>
    </message>
    <message>
        <source>xT passes</source>
        <translation>xT pases</translation>
    </message>
    <message>
        <source>The expected threat that complete open-play passes added.</source>
        <translation>La amenaza esperada que sumaron los pases completados en juego abierto.</translation>
    </message>
    <message>
        <source>Threat from carries</source>
        <translation>Amenaza por conducciones</translation>
    </message>
    <message>
        <source>xT carries</source>
        <translation>xT conducc.</translation>
    </message>
    <message>
        <source>The expected threat that runs with the ball added.</source>
        <translation>La amenaza esperada que sumaron las carreras con balón.</translation>
    </message>
    <message>
        <source>Balls lost</source>
        <translation>Balones perdidos</translation>
    </message>
    <message>
        <source>Lost ball</source>
        <translation>Pérdidas</translation>
    </message>
    <message>
        <source>Passes that were lost or went out, and dispossessions.</source>
        <translation>Pases perdidos o que salieron, y balones robados.</translation>
    </message>
    <message>
        <source>Dispossessions</source>
        <translation>Desposesiones</translation>
    </message>
    <message>
        <source>Dispossessed</source>
        <translation>Desposeído</translation>
    </message>
    <message>
        <source>Balls lost to a tackle, in a failed dribble, or by a bad touch.</source>
        <translation>Balones perdidos por una entrada, un regate fallido o un mal control.</translation>
    </message>
    <message>
        <source>Tackles</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Times that the ball was taken off an opponent, whoever had it next.</source>
        <translation>Veces que se le quitó el balón a un rival, lo tuviera quien lo tuviera después.</translation>
    </message>
    <message>
        <source>Interceptions</source>
        <translation>Intercepciones</translation>
    </message>
    <message>
        <source>Intercepted</source>
        <translation>Interceptados</translation>
    </message>
    <message>
        <source>Opponents&apos; passes that were cut out.</source>
        <translation>Pases del rival que se cortaron.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Shots that were blocked; some providers add passes.</source>
        <translation>Tiros bloqueados; algunos proveedores añaden pases.</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duelos</translation>
    </message>
    <message>
        <source>Contests for the ball, on the ground or in the air, that had a winner.</source>
        <translation>Disputas del balón, por bajo o por alto, que tuvieron ganador.</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Duelos ganados</translation>
    </message>
    <message>
        <source>Contests for the ball that were won.</source>
        <translation>Disputas del balón que se ganaron.</translation>
    </message>
    <message>
        <source>Share of duels won</source>
        <translation>Porcentaje de duelos ganados</translation>
    </message>
    <message>
        <source>Duel %</source>
        <translation>% duelos</translation>
    </message>
    <message>
        <source>Duels won, out of all that had a winner.</source>
        <translation>Duelos ganados, de todos los que tuvieron ganador.</translation>
    </message>
    <message>
        <source>Aerial duels won</source>
        <translation>Duelos aéreos ganados</translation>
    </message>
    <message>
        <source>Aerials won</source>
        <translation>Aéreos ganados</translation>
    </message>
    <message>
        <source>Contests in the air that were won.</source>
        <translation>Disputas por alto que se ganaron.</translation>
    </message>
    <message>
        <source>Dribbles</source>
        <translation>Regates</translation>
    </message>
    <message>
        <source>Attempts to take the ball past an opponent.</source>
        <translation>Intentos de superar a un rival con el balón.</translation>
    </message>
    <message>
        <source>Dribbles won</source>
        <translation>Regates logrados</translation>
    </message>
    <message>
        <source>Times that the ball was taken past an opponent.</source>
        <translation>Veces que se superó a un rival con el balón.</translation>
    </message>
    <message>
        <source>Goals conceded in goal</source>
        <translation>Goles encajados como portero</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Encajados</translation>
    </message>
    <message>
        <source>Goals against, with own goals, while the goalkeeper was on the pitch.</source>
        <translation>Goles en contra, incluidos los marcados en propia puerta, con el portero en el campo.</translation>
    </message>
    <message>
        <source>Share of shots saved</source>
        <translation>Porcentaje de tiros parados</translation>
    </message>
    <message>
        <source>Save %</source>
        <translation>% paradas</translation>
    </message>
    <message>
        <source>Saves, out of the saves and the goals from shots.</source>
        <translation>Paradas, sobre las paradas y los goles de tiro.</translation>
    </message>
    <message>
        <source>As the provider marks them, or else complete passes whose receiver went on to score.</source>
        <translation>Según las marque el proveedor o, si no, pases completados cuyo receptor acabó marcando.</translation>
    </message>
    <message>
        <source>Into third</source>
        <translation>Al tercio</translation>
    </message>
    <message>
        <source>Time in control</source>
        <translation>Tiempo con control</translation>
    </message>
    <message>
        <source>In control</source>
        <translation>Con control</translation>
    </message>
    <message>
        <source>Share of the time in play with the ball under control.</source>
        <translation>Parte del tiempo de juego con el balón controlado.</translation>
    </message>
    <message>
        <source>Time in contest</source>
        <translation>Tiempo en disputa</translation>
    </message>
    <message>
        <source>In contest</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Share of the time in play with the ball under the control of neither team.</source>
        <translation>Parte del tiempo de juego en que ningún equipo controla el balón.</translation>
    </message>
    <message>
        <source>Build-up</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Share of the time in control spent building up in the own third.</source>
        <translation>Parte del tiempo con control dedicada a la salida en el tercio propio.</translation>
    </message>
    <message>
        <source>Progression</source>
        <translation>Progresión</translation>
    </message>
    <message>
        <source>Share of the time in control spent in the middle third.</source>
        <translation>Parte del tiempo con control en el tercio medio.</translation>
    </message>
    <message>
        <source>Share of the time in control spent in the final third.</source>
        <translation>Parte del tiempo con control en el último tercio.</translation>
    </message>
    <message>
        <source>Counter-attack</source>
        <translation>Contraataque</translation>
    </message>
    <message>
        <source>Share of the time in control spent in counter-attacks.</source>
        <translation>Parte del tiempo con control en contraataques.</translation>
    </message>
    <message>
        <source>Set play</source>
        <translation>Jugada a balón parado</translation>
    </message>
    <message>
        <source>Share of the time in control spent in set plays.</source>
        <translation>Parte del tiempo con control en jugadas a balón parado.</translation>
    </message>
    <message>
        <source>High press</source>
        <translation>Presión alta</translation>
    </message>
    <message>
        <source>Share of the opponents&apos; time in control spent pressing high.</source>
        <translation>Parte del tiempo de control rival en presión alta.</translation>
    </message>
    <message>
        <source>Mid block</source>
        <translation>Bloque medio</translation>
    </message>
    <message>
        <source>Share of the opponents&apos; time in control spent in a mid block.</source>
        <translation>Parte del tiempo de control rival en bloque medio.</translation>
    </message>
    <message>
        <source>Low block</source>
        <translation>Bloque bajo</translation>
    </message>
    <message>
        <source>Share of the opponents&apos; time in control spent in a low block.</source>
        <translation>Parte del tiempo de control rival en bloque bajo.</translation>
    </message>
    <message>
        <source>Counter-press</source>
        <translation>Presión tras pérdida</translation>
    </message>
    <message>
        <source>Share of the opponents&apos; time in control spent counter-pressing.</source>
        <translation>Parte del tiempo de control rival en presión tras pérdida.</translation>
    </message>
    <message>
        <source>Counter-attacks</source>
        <translation>Contraataques</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contras</translation>
    </message>
    <message>
        <source>Quick breaks after winning the ball.</source>
        <translation>Salidas rápidas tras recuperar el balón.</translation>
    </message>
    <message>
        <source>Counter-attacks with a shot</source>
        <translation>Contraataques con tiro</translation>
    </message>
    <message>
        <source>Counters to shot</source>
        <translation>Contras con tiro</translation>
    </message>
    <message>
        <source>Counter-attacks that held a shot.</source>
        <translation>Contraataques en los que hubo un tiro.</translation>
    </message>
    <message>
        <source>Line breaks</source>
        <translation>Rupturas de línea</translation>
    </message>
    <message>
        <source>Complete passes and carries that left a whole unit of the opponents behind the ball.</source>
        <translation>Pases completados y conducciones que dejaron a toda una línea rival por detrás del balón.</translation>
    </message>
    <message>
        <source>Line breaks by a pass</source>
        <translation>Rupturas de línea con pase</translation>
    </message>
    <message>
        <source>By pass</source>
        <translation>Con pase</translation>
    </message>
    <message>
        <source>Passes that broke a line.</source>
        <translation>Pases que rompieron una línea.</translation>
    </message>
    <message>
        <source>Line breaks by a carry</source>
        <translation>Rupturas de línea en conducción</translation>
    </message>
    <message>
        <source>By carry</source>
        <translation>En conducción</translation>
    </message>
    <message>
        <source>Carries that broke a line.</source>
        <translation>Conducciones que rompieron una línea.</translation>
    </message>
    <message>
        <source>Forwards broken</source>
        <translation>Delantera superada</translation>
    </message>
    <message>
        <source>Past forwards</source>
        <translation>Delantera</translation>
    </message>
    <message>
        <source>Line breaks past the opponents&apos; forwards.</source>
        <translation>Rupturas de la delantera rival.</translation>
    </message>
    <message>
        <source>Midfield broken</source>
        <translation>Medio campo superado</translation>
    </message>
    <message>
        <source>Past midfield</source>
        <translation>Medio campo</translation>
    </message>
    <message>
        <source>Line breaks past the opponents&apos; midfield.</source>
        <translation>Rupturas del medio campo rival.</translation>
    </message>
    <message>
        <source>Defence broken</source>
        <translation>Defensa superada</translation>
    </message>
    <message>
        <source>Past defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Line breaks past the opponents&apos; defence.</source>
        <translation>Rupturas de la defensa rival.</translation>
    </message>
    <message>
        <source>Line breaks through a unit</source>
        <translation>Rupturas por dentro de una línea</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Por dentro</translation>
    </message>
    <message>
        <source>Line breaks between two players of a unit.</source>
        <translation>Rupturas entre dos jugadores de una línea.</translation>
    </message>
    <message>
        <source>Line breaks round a unit</source>
        <translation>Rupturas por fuera de una línea</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Por fuera</translation>
    </message>
    <message>
        <source>Line breaks outside the widest player of a unit.</source>
        <translation>Rupturas por fuera del jugador más abierto de una línea.</translation>
    </message>
    <message>
        <source>Line breaks over a unit</source>
        <translation>Rupturas por encima de una línea</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Por encima</translation>
    </message>
    <message>
        <source>Line breaks over the heads of a unit.</source>
        <translation>Rupturas por encima de las cabezas de una línea.</translation>
    </message>
    <message>
        <source>Receptions between the lines</source>
        <translation>Recepciones entre líneas</translation>
    </message>
    <message>
        <source>Between lines</source>
        <translation>Entre líneas</translation>
    </message>
    <message>
        <source>Passes received inside the opponents&apos; block, behind their midfield and before their defence.</source>
        <translation>Pases recibidos dentro del bloque rival, tras su medio campo y ante su defensa.</translation>
    </message>
    <message>
        <source>Receptions behind the defence</source>
        <translation>Recepciones a la espalda de la defensa</translation>
    </message>
    <message>
        <source>In behind</source>
        <translation>A la espalda</translation>
    </message>
    <message>
        <source>Passes received beyond the opponents&apos; deepest outfield player.</source>
        <translation>Pases recibidos más allá del último jugador de campo rival.</translation>
    </message>
    <message>
        <source>Final-third entries</source>
        <translation>Llegadas al último tercio</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Llegadas</translation>
    </message>
    <message>
        <source>Passes and carries that took the ball into the final third.</source>
        <translation>Pases y conducciones que llevaron el balón al último tercio.</translation>
    </message>
    <message>
        <source>Pressures on the ball</source>
        <translation>Presiones al balón</translation>
    </message>
    <message>
        <source>Pressures</source>
        <translation>Presiones</translation>
    </message>
    <message>
        <source>As the provider lists them, or else times that a player could reach the opponent on the ball within 1.3 s.</source>
        <translation>Según las liste el proveedor o, si no, veces que un jugador podía llegar al rival con balón en 1,3 s.</translation>
    </message>
    <message>
        <source>Pressures in the attacking third</source>
        <translation>Presiones en el tercio de ataque</translation>
    </message>
    <message>
        <source>High pressures</source>
        <translation>Presiones altas</translation>
    </message>
    <message>
        <source>Pressures in the third nearest the opponents&apos; goal.</source>
        <translation>Presiones en el tercio más cercano a la portería rival.</translation>
    </message>
    <message>
        <source>Forced turnovers</source>
        <translation>Pérdidas forzadas</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Forzadas</translation>
    </message>
    <message>
        <source>Times that an opponent lost the ball under pressure.</source>
        <translation>Veces que un rival perdió el balón bajo presión.</translation>
    </message>
    <message>
        <source>Passes allowed per defensive action</source>
        <translation>Pases permitidos por acción defensiva</translation>
    </message>
    <message>
        <source>PPDA</source>
        <translation>PPDA</translation>
    </message>
    <message>
        <source>The opponents&apos; passes for each tackle, interception or foul, in the three fifths of the pitch nearest their goal. Fewer means a harder press.</source>
        <translation>Pases del rival por cada entrada, intercepción o falta, en los tres quintos del campo más cercanos a su portería. Menos significa más presión.</translation>
    </message>
    <message>
        <source>Time to win it back (s)</source>
        <translation>Tiempo para recuperarlo (s)</translation>
    </message>
    <message>
        <source>Win back s</source>
        <translation>Recuperar s</translation>
    </message>
    <message>
        <source>Time in play from losing the ball until the team has it again, on average.</source>
        <translation>Tiempo de juego desde que se pierde el balón hasta recuperarlo, de media.</translation>
    </message>
    <message>
        <source>Regains within 5 s</source>
        <translation>Recuperaciones en 5 s</translation>
    </message>
    <message>
        <source>Regains 5 s</source>
        <translation>Recup. 5 s</translation>
    </message>
    <message>
        <source>Times that the ball was won back within five seconds of losing it.</source>
        <translation>Veces que el balón se recuperó en los cinco segundos tras perderlo.</translation>
    </message>
    <message>
        <source>Runs in behind</source>
        <translation>Desmarques de ruptura</translation>
    </message>
    <message>
        <source>Runs behind</source>
        <translation>Rupturas</translation>
    </message>
    <message>
        <source>Fast runs without the ball at the space behind the opponents&apos; last line.</source>
        <translation>Carreras rápidas sin balón al espacio tras la última línea rival.</translation>
    </message>
    <message>
        <source>Overlapping runs</source>
        <translation>Desdoblamientos</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Desdobl.</translation>
    </message>
    <message>
        <source>Fast runs round the outside of a teammate who has the ball on the wing.</source>
        <translation>Carreras rápidas por fuera de un compañero que tiene el balón en la banda.</translation>
    </message>
    <message>
        <source>Runs to come short</source>
        <translation>Desmarques de apoyo</translation>
    </message>
    <message>
        <source>Came short</source>
        <translation>Apoyos</translation>
    </message>
    <message>
        <source>Runs back towards the ball from ahead of it.</source>
        <translation>Carreras hacia el balón desde delante de él.</translation>
    </message>
    <message>
        <source>Runs that got the ball</source>
        <translation>Desmarques que recibieron</translation>
    </message>
    <message>
        <source>Runs found</source>
        <translation>Recibieron</translation>
    </message>
    <message>
        <source>Share of these runs after which the runner received a pass.</source>
        <translation>Parte de estos desmarques tras los que el jugador recibió un pase.</translation>
    </message>
    <message>
        <source>Free teammates at a pass</source>
        <translation>Compañeros libres en un pase</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Teammates who were free and could be reached at a pass in open play, on average.</source>
        <translation>Compañeros libres y alcanzables en un pase en juego abierto, de media.</translation>
    </message>
    <message>
        <source>Passes with nobody free</source>
        <translation>Pases sin nadie libre</translation>
    </message>
    <message>
        <source>No option</source>
        <translation>Sin opción</translation>
    </message>
    <message>
        <source>Passes in open play at which no teammate was free.</source>
        <translation>Pases en juego abierto en los que no había ningún compañero libre.</translation>
    </message>
    <message>
        <source>Better options not taken</source>
        <translation>Mejores opciones no elegidas</translation>
    </message>
    <message>
        <source>Better options</source>
        <translation>Mejores opciones</translation>
    </message>
    <message>
        <source>Complete passes at which an unmarked teammate stood at least 10 m nearer the goal, and beyond two more opponents.</source>
        <translation>Pases completados en los que un compañero sin marca estaba al menos 10 m más cerca de la portería y superaba a dos rivales más.</translation>
    </message>
    <message>
        <source>Times free</source>
        <translation>Veces libre</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Times that a player was free at a teammate&apos;s pass.</source>
        <translation>Veces que un jugador estaba libre en el pase de un compañero.</translation>
    </message>
    <message>
        <source>Times overlooked</source>
        <translation>Veces ignorado</translation>
    </message>
    <message>
        <source>Overlooked</source>
        <translation>Ignorado</translation>
    </message>
    <message>
        <source>Times that a player was the better option, and the pass went elsewhere.</source>
        <translation>Veces que un jugador era la mejor opción y el pase fue a otro sitio.</translation>
    </message>
    <message>
        <source>Wide free kicks</source>
        <translation>Faltas laterales</translation>
    </message>
    <message>
        <source>Free kicks delivered from a wing within 40 m of the goal line.</source>
        <translation>Faltas centradas desde una banda a menos de 40 m de la línea de gol.</translation>
    </message>
    <message>
        <source>First contacts won</source>
        <translation>Primeros contactos ganados</translation>
    </message>
    <message>
        <source>First contact</source>
        <translation>Primer contacto</translation>
    </message>
    <message>
        <source>Share of the deliveries from corners and wide free kicks that a teammate reached before an opponent.</source>
        <translation>Parte de los envíos de córneres y faltas laterales a los que un compañero llegó antes que un rival.</translation>
    </message>
    <message>
        <source>Attackers in the box</source>
        <translation>Atacantes en el área</translation>
    </message>
    <message>
        <source>In box</source>
        <translation>En el área</translation>
    </message>
    <message>
        <source>Own players in the penalty area at a corner or wide free kick, on average.</source>
        <translation>Jugadores propios en el área en un córner o una falta lateral, de media.</translation>
    </message>
    <message>
        <source>Defenders faced in the box</source>
        <translation>Defensores rivales en el área</translation>
    </message>
    <message>
        <source>Faced in box</source>
        <translation>Rivales en área</translation>
    </message>
    <message>
        <source>Opposing outfield players in the penalty area at a corner or wide free kick, on average.</source>
        <translation>Jugadores de campo rivales en el área en un córner o una falta lateral, de media.</translation>
    </message>
    <message>
        <source>Shots from deliveries</source>
        <translation>Tiros tras envíos</translation>
    </message>
    <message>
        <source>Delivery shots</source>
        <translation>Tiros de envío</translation>
    </message>
    <message>
        <source>Shots within 20 s of a corner or wide free kick. A player&apos;s are those from their kicks.</source>
        <translation>Tiros en los 20 s tras un córner o una falta lateral. Los de un jugador son los de sus saques.</translation>
    </message>
    <message>
        <source>Goals from deliveries</source>
        <translation>Goles tras envíos</translation>
    </message>
    <message>
        <source>Delivery goals</source>
        <translation>Goles de envío</translation>
    </message>
    <message>
        <source>Goals within 20 s of a corner or wide free kick. A player&apos;s are those from their kicks.</source>
        <translation>Goles en los 20 s tras un córner o una falta lateral. Los de un jugador son los de sus saques.</translation>
    </message>
    <message>
        <source>xG from deliveries</source>
        <translation>xG tras envíos</translation>
    </message>
    <message>
        <source>Delivery xG</source>
        <translation>xG de envío</translation>
    </message>
    <message>
        <source>The xG of the shots from corners and wide free kicks.</source>
        <translation>El xG de los tiros tras córneres y faltas laterales.</translation>
    </message>
    <message>
        <source>Distance covered. It is unknown for a player who is often out of view.</source>
        <translation>Distancia recorrida. Se desconoce si el jugador queda a menudo fuera de la vista.</translation>
    </message>
    <message>
        <source>Distance covered in the two fastest speed bands: above 19.8 km/h, unless the club has its own.</source>
        <translation>Distancia en las dos franjas de velocidad más altas: más de 19,8 km/h, salvo que el club tenga las suyas.</translation>
    </message>
    <message>
        <source>Runs with at least 0.6 s in the fastest speed band: above 25.2 km/h, unless the club has its own.</source>
        <translation>Carreras con al menos 0,6 s en la franja más alta: más de 25,2 km/h, salvo que el club tenga la suya.</translation>
    </message>
    <message>
        <source>Band 1: walking (m)</source>
        <translation>Franja 1: caminar (m)</translation>
    </message>
    <message>
        <source>Distance covered in the club&apos;s first speed band.</source>
        <translation>Distancia en la primera franja de velocidad del club.</translation>
    </message>
    <message>
        <source>Band 2: jogging (m)</source>
        <translation>Franja 2: trotar (m)</translation>
    </message>
    <message>
        <source>Distance covered in the club&apos;s second speed band.</source>
        <translation>Distancia en la segunda franja de velocidad del club.</translation>
    </message>
    <message>
        <source>Band 3: running (m)</source>
        <translation>Franja 3: correr (m)</translation>
    </message>
    <message>
        <source>Distance covered in the club&apos;s third speed band.</source>
        <translation>Distancia en la tercera franja de velocidad del club.</translation>
    </message>
    <message>
        <source>Band 4: high speed (m)</source>
        <translation>Franja 4: alta velocidad (m)</translation>
    </message>
    <message>
        <source>Distance covered in the club&apos;s fourth speed band.</source>
        <translation>Distancia en la cuarta franja de velocidad del club.</translation>
    </message>
    <message>
        <source>Band 5: sprinting (m)</source>
        <translation>Franja 5: esprint (m)</translation>
    </message>
    <message>
        <source>Distance covered in the club&apos;s fifth speed band.</source>
        <translation>Distancia en la quinta franja de velocidad del club.</translation>
    </message>
    <message>
        <source>Distance with the ball (km)</source>
        <translation>Distancia con balón (km)</translation>
    </message>
    <message>
        <source>km with ball</source>
        <translation>km con balón</translation>
    </message>
    <message>
        <source>Distance covered while the team had the ball under control.</source>
        <translation>Distancia recorrida mientras el equipo controlaba el balón.</translation>
    </message>
    <message>
        <source>Distance without the ball (km)</source>
        <translation>Distancia sin balón (km)</translation>
    </message>
    <message>
        <source>km without ball</source>
        <translation>km sin balón</translation>
    </message>
    <message>
        <source>Distance covered while the opponents had the ball under control.</source>
        <translation>Distancia recorrida mientras el rival controlaba el balón.</translation>
    </message>
    <message>
        <source>High speed with the ball (m)</source>
        <translation>Alta velocidad con balón (m)</translation>
    </message>
    <message>
        <source>Fast with ball</source>
        <translation>Rápido con balón</translation>
    </message>
    <message>
        <source>High-speed running while the team had the ball under control.</source>
        <translation>Carrera a alta velocidad mientras el equipo controlaba el balón.</translation>
    </message>
    <message>
        <source>High speed without the ball (m)</source>
        <translation>Alta velocidad sin balón (m)</translation>
    </message>
    <message>
        <source>Fast without ball</source>
        <translation>Rápido sin balón</translation>
    </message>
    <message>
        <source>High-speed running while the opponents had the ball under control.</source>
        <translation>Carrera a alta velocidad mientras el rival controlaba el balón.</translation>
    </message>
    <message>
        <source>High-speed runs</source>
        <translation>Carreras a alta velocidad</translation>
    </message>
    <message>
        <source>Fast runs</source>
        <translation>Carreras rápidas</translation>
    </message>
    <message>
        <source>Runs with at least 0.6 s in the two fastest speed bands.</source>
        <translation>Carreras con al menos 0,6 s en las dos franjas más altas.</translation>
    </message>
    <message>
        <source>Accelerations</source>
        <translation>Aceleraciones</translation>
    </message>
    <message>
        <source>Accel.</source>
        <translation>Acel.</translation>
    </message>
    <message>
        <source>Times that a player gained at least 3 m/s within 1.6 s.</source>
        <translation>Veces que un jugador ganó al menos 3 m/s en 1,6 s.</translation>
    </message>
    <message>
        <source>Decelerations</source>
        <translation>Desaceleraciones</translation>
    </message>
    <message>
        <source>Decel.</source>
        <translation>Desacel.</translation>
    </message>
    <message>
        <source>Times that a player lost at least 3 m/s within 1.6 s.</source>
        <translation>Veces que un jugador perdió al menos 3 m/s en 1,6 s.</translation>
    </message>
    <message>
        <source>Hardest minute (m)</source>
        <translation>Minuto más exigente (m)</translation>
    </message>
    <message>
        <source>Top 1 min</source>
        <translation>Máx. 1 min</translation>
    </message>
    <message>
        <source>The furthest that a player ran in any one minute.</source>
        <translation>Lo máximo que corrió un jugador en un minuto.</translation>
    </message>
    <message>
        <source>Hardest 3 minutes (m)</source>
        <translation>3 minutos más exigentes (m)</translation>
    </message>
    <message>
        <source>Top 3 min</source>
        <translation>Máx. 3 min</translation>
    </message>
    <message>
        <source>The furthest that a player ran in any three minutes.</source>
        <translation>Lo máximo que corrió un jugador en tres minutos.</translation>
    </message>
    <message>
        <source>Hardest 5 minutes (m)</source>
        <translation>5 minutos más exigentes (m)</translation>
    </message>
    <message>
        <source>Top 5 min</source>
        <translation>Máx. 5 min</translation>
    </message>
    <message>
        <source>The furthest that a player ran in any five minutes.</source>
        <translation>Lo máximo que corrió un jugador en cinco minutos.</translation>
    </message>
    <message>
        <source>Back gap with the ball (m)</source>
        <translation>De defensa a medio campo con balón (m)</translation>
    </message>
    <message>
        <source>Back gap with ball</source>
        <translation>Hueco atrás con balón</translation>
    </message>
    <message>
        <source>From the defence to midfield, on average, in possession.</source>
        <translation>De la defensa al medio campo, de media, con posesión.</translation>
    </message>
    <message>
        <source>Back gap without the ball (m)</source>
        <translation>De defensa a medio campo sin balón (m)</translation>
    </message>
    <message>
        <source>Back gap without ball</source>
        <translation>Hueco atrás sin balón</translation>
    </message>
    <message>
        <source>From the defence to midfield, on average, out of possession.</source>
        <translation>De la defensa al medio campo, de media, sin posesión.</translation>
    </message>
    <message>
        <source>Front gap with the ball (m)</source>
        <translation>De medio campo a delantera con balón (m)</translation>
    </message>
    <message>
        <source>Front gap with ball</source>
        <translation>Hueco arriba con balón</translation>
    </message>
    <message>
        <source>From midfield to the forwards, on average, in possession.</source>
        <translation>Del medio campo a la delantera, de media, con posesión.</translation>
    </message>
    <message>
        <source>Front gap without the ball (m)</source>
        <translation>De medio campo a delantera sin balón (m)</translation>
    </message>
    <message>
        <source>Front gap without ball</source>
        <translation>Hueco arriba sin balón</translation>
    </message>
    <message>
        <source>From midfield to the forwards, on average, out of possession.</source>
        <translation>Del medio campo a la delantera, de media, sin posesión.</translation>
    </message>
    <message>
        <source>Walk m</source>
        <translation>Andar m</translation>
    </message>
    <message>
        <source>Jog m</source>
        <translation>Trote m</translation>
    </message>
    <message>
        <source>Run m</source>
        <translation>Carrera m</translation>
    </message>
    <message>
        <source>Fast m</source>
        <translation>Rápido m</translation>
    </message>
    <message>
        <source>Sprint m</source>
        <translation>Sprint m</translation>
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
    <message>
        <source>GK</source>
        <translation>POR</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formación</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Tercio</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Unit broken</source>
        <translation>Línea rota</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Envío</translation>
    </message>
    <message>
        <source>First contact</source>
        <translation>Primer contacto</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Posesión</translation>
    </message>
    <message>
        <source>Pressure on the ball</source>
        <translation>Presión al balón</translation>
    </message>
    <message>
        <source>Forced turnover</source>
        <translation>Pérdida forzada</translation>
    </message>
    <message>
        <source>Winning it back</source>
        <translation>Recuperación tras pérdida</translation>
    </message>
    <message>
        <source>Line break</source>
        <translation>Ruptura de línea</translation>
    </message>
    <message>
        <source>Reception between the lines</source>
        <translation>Recepción entre líneas</translation>
    </message>
    <message>
        <source>Reception behind the defence</source>
        <translation>Recepción a la espalda de la defensa</translation>
    </message>
    <message>
        <source>Final-third entry</source>
        <translation>Llegada al último tercio</translation>
    </message>
    <message>
        <source>Run in behind</source>
        <translation>Desmarque de ruptura</translation>
    </message>
    <message>
        <source>Overlapping run</source>
        <translation>Desdoblamiento</translation>
    </message>
    <message>
        <source>Run to come short</source>
        <translation>Desmarque de apoyo</translation>
    </message>
    <message>
        <source>Corner delivery</source>
        <translation>Envío de córner</translation>
    </message>
    <message>
        <source>Wide free kick</source>
        <translation>Falta lateral</translation>
    </message>
    <message>
        <source>Change of formation</source>
        <translation>Cambio de formación</translation>
    </message>
    <message>
        <source>Better option not taken</source>
        <translation>Mejor opción no elegida</translation>
    </message>
    <message>
        <source>High-speed run</source>
        <translation>Carrera a alta velocidad</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Esprint</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Desaceleración</translation>
    </message>
    <message>
        <source>Hardest minute</source>
        <translation>Minuto más exigente</translation>
    </message>
    <message>
        <source>Hardest 3 minutes</source>
        <translation>3 minutos más exigentes</translation>
    </message>
    <message>
        <source>Hardest 5 minutes</source>
        <translation>5 minutos más exigentes</translation>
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
        <source>Attacking third</source>
        <translation>Tercio de ataque</translation>
    </message>
    <message>
        <source>Won the ball</source>
        <translation>Ganó el balón</translation>
    </message>
    <message>
        <source>Within 5 s</source>
        <translation>En 5 s</translation>
    </message>
    <message>
        <source>By a pass</source>
        <translation>Con un pase</translation>
    </message>
    <message>
        <source>By a carry</source>
        <translation>En conducción</translation>
    </message>
    <message>
        <source>Through the forwards</source>
        <translation>Por dentro de la delantera</translation>
    </message>
    <message>
        <source>Round the forwards</source>
        <translation>Por fuera de la delantera</translation>
    </message>
    <message>
        <source>Over the forwards</source>
        <translation>Por encima de la delantera</translation>
    </message>
    <message>
        <source>Through midfield</source>
        <translation>Por dentro del medio campo</translation>
    </message>
    <message>
        <source>Round midfield</source>
        <translation>Por fuera del medio campo</translation>
    </message>
    <message>
        <source>Over midfield</source>
        <translation>Por encima del medio campo</translation>
    </message>
    <message>
        <source>Through the defence</source>
        <translation>Por dentro de la defensa</translation>
    </message>
    <message>
        <source>Round the defence</source>
        <translation>Por fuera de la defensa</translation>
    </message>
    <message>
        <source>Over the defence</source>
        <translation>Por encima de la defensa</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Por la izquierda</translation>
    </message>
    <message>
        <source>In the centre</source>
        <translation>Por el centro</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Por la derecha</translation>
    </message>
    <message>
        <source>The ball came</source>
        <translation>Llegó el balón</translation>
    </message>
    <message>
        <source>The pass did not arrive</source>
        <translation>El pase no llegó</translation>
    </message>
    <message>
        <source>No pass came</source>
        <translation>No hubo pase</translation>
    </message>
    <message>
        <source>Played short</source>
        <translation>En corto</translation>
    </message>
    <message>
        <source>Near post</source>
        <translation>Primer palo</translation>
    </message>
    <message>
        <source>Middle of the goal</source>
        <translation>Centro de la portería</translation>
    </message>
    <message>
        <source>Far post</source>
        <translation>Segundo palo</translation>
    </message>
    <message>
        <source>Edge of the box</source>
        <translation>Frontal del área</translation>
    </message>
    <message>
        <source>Overhit</source>
        <translation>Pasado</translation>
    </message>
    <message>
        <source>First contact won</source>
        <translation>Primer contacto ganado</translation>
    </message>
    <message>
        <source>First contact lost</source>
        <translation>Primer contacto perdido</translation>
    </message>
    <message>
        <source>No contact</source>
        <translation>Sin contacto</translation>
    </message>
    <message>
        <source>Led to a goal</source>
        <translation>Acabó en gol</translation>
    </message>
    <message>
        <source>Led to a shot</source>
        <translation>Acabó en tiro</translation>
    </message>
    <message>
        <source>Led to no shot</source>
        <translation>Acabó sin tiro</translation>
    </message>
    <message>
        <source>With the ball</source>
        <translation>Con balón</translation>
    </message>
    <message>
        <source>Without the ball</source>
        <translation>Sin balón</translation>
    </message>
    <message>
        <source>LB</source>
        <translation>LI</translation>
    </message>
    <message>
        <source>LCB</source>
        <translation>DCI</translation>
    </message>
    <message>
        <source>CB</source>
        <translation>DFC</translation>
    </message>
    <message>
        <source>RCB</source>
        <translation>DCD</translation>
    </message>
    <message>
        <source>RB</source>
        <translation>LD</translation>
    </message>
    <message>
        <source>LWB</source>
        <translation>CAI</translation>
    </message>
    <message>
        <source>RWB</source>
        <translation>CAD</translation>
    </message>
    <message>
        <source>DM</source>
        <translation>MCD</translation>
    </message>
    <message>
        <source>LDM</source>
        <translation>PVI</translation>
    </message>
    <message>
        <source>RDM</source>
        <translation>PVD</translation>
    </message>
    <message>
        <source>LM</source>
        <translation>MI</translation>
    </message>
    <message>
        <source>LCM</source>
        <translation>II</translation>
    </message>
    <message>
        <source>RCM</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>RM</source>
        <translation>MD</translation>
    </message>
    <message>
        <source>AM</source>
        <translation>MP</translation>
    </message>
    <message>
        <source>LW</source>
        <translation>EI</translation>
    </message>
    <message>
        <source>RW</source>
        <translation>ED</translation>
    </message>
    <message>
        <source>LS</source>
        <translation>DI</translation>
    </message>
    <message>
        <source>ST</source>
        <translation>DC</translation>
    </message>
    <message>
        <source>RS</source>
        <translation>DD</translation>
    </message>
    <message>
        <source>Counter-attack</source>
        <translation>Contraataque</translation>
    </message>
    <message>
        <source>Tackle</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Take on</source>
        <translation>Regate</translation>
    </message>
    <message>
        <source>Dribbled past</source>
        <translation>Regateado</translation>
    </message>
    <message>
        <source>Aerial</source>
        <translation>Duelo aéreo</translation>
    </message>
    <message>
        <source>Attacking duel</source>
        <translation>Duelo ofensivo</translation>
    </message>
    <message>
        <source>Defending duel</source>
        <translation>Duelo defensivo</translation>
    </message>
    <message>
        <source>Ground duel</source>
        <translation>Duelo por bajo</translation>
    </message>
    <message>
        <source>Loose ball duel</source>
        <translation>Balón dividido</translation>
    </message>
    <message>
        <source>Dispossessed</source>
        <translation>Desposeído</translation>
    </message>
    <message>
        <source>Miscontrol</source>
        <translation>Mal control</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Desvío</translation>
    </message>
    <message>
        <source>Interception</source>
        <translation>Intercepción</translation>
    </message>
    <message>
        <source>Failed interception</source>
        <translation>Intercepción fallida</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Blocked pass</source>
        <translation>Pase bloqueado</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Conducción</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Blocaje aéreo</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Despeje de puños</translation>
    </message>
    <message>
        <source>Keeper pick-up</source>
        <translation>Recogida del portero</translation>
    </message>
    <message>
        <source>Keeper sweeper</source>
        <translation>Salida del portero</translation>
    </message>
    <message>
        <source>Failed recovery</source>
        <translation>Recuperación fallida</translation>
    </message>
    <message>
        <source>Goalkeeping</source>
        <translation>Portería</translation>
    </message>
    <message>
        <source>Foul won</source>
        <translation>Falta recibida</translation>
    </message>
    <message>
        <source>Shield ball</source>
        <translation>Proteger el balón</translation>
    </message>
    <message>
        <source>Drop ball</source>
        <translation>Balón a tierra</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Silbato</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Juego limpio</translation>
    </message>
    <message>
        <source>Other touch</source>
        <translation>Otro toque</translation>
    </message>
    <message>
        <source>Ball lost</source>
        <translation>Balón perdido</translation>
    </message>
    <message>
        <source>Ball out</source>
        <translation>Balón fuera</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Attempted tackle</source>
        <translation>Intento de entrada</translation>
    </message>
    <message>
        <source>Cross not claimed</source>
        <translation>Centro no atrapado</translation>
    </message>
    <message>
        <source>Penalty faced</source>
        <translation>Penalti en contra</translation>
    </message>
    <message>
        <source>Offside provoked</source>
        <translation>Fuera de juego provocado</translation>
    </message>
    <message>
        <source>Player off</source>
        <translation>Sale jugador</translation>
    </message>
    <message>
        <source>Player on</source>
        <translation>Entra jugador</translation>
    </message>
    <message>
        <source>Player retired</source>
        <translation>Jugador retirado</translation>
    </message>
    <message>
        <source>Player returns</source>
        <translation>Vuelve jugador</translation>
    </message>
    <message>
        <source>Injury stoppage</source>
        <translation>Parada por lesión</translation>
    </message>
    <message>
        <source>Start delay</source>
        <translation>Inicio de la interrupción</translation>
    </message>
    <message>
        <source>End delay</source>
        <translation>Fin de la interrupción</translation>
    </message>
    <message>
        <source>Formation change</source>
        <translation>Cambio de formación</translation>
    </message>
    <message>
        <source>Protest</source>
        <translation>Protesta</translation>
    </message>
    <message>
        <source>Late card</source>
        <translation>Tarjeta posterior</translation>
    </message>
    <message>
        <source>Foul out of play</source>
        <translation>Falta con el juego parado</translation>
    </message>
    <message>
        <source>Time wasting</source>
        <translation>Pérdida de tiempo</translation>
    </message>
    <message>
        <source>Shot outcome</source>
        <translation>Resultado del tiro</translation>
    </message>
    <message>
        <source>Pass outcome</source>
        <translation>Resultado del pase</translation>
    </message>
    <message>
        <source>Body part</source>
        <translation>Parte del cuerpo</translation>
    </message>
    <message>
        <source>Set piece</source>
        <translation>Balón parado</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Pie izquierdo</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Pie derecho</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Second yellow</source>
        <translation>Segunda amarilla</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>In possession</source>
        <translation>En posesión</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Pitch control</source>
        <translation>Control del campo</translation>
    </message>
    <message>
        <source>Team outlines</source>
        <translation>Contornos de los equipos</translation>
    </message>
    <message>
        <source>Unit lines</source>
        <translation>Líneas del equipo</translation>
    </message>
    <message>
        <source>Offside line</source>
        <translation>Línea de fuera de juego</translation>
    </message>
    <message>
        <source>Open passing lanes</source>
        <translation>Líneas de pase abiertas</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Desmarques</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Shirt numbers</source>
        <translation>Dorsales</translation>
    </message>
    <message>
        <source>Dispossession</source>
        <translation>Desposesión</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>No phase</source>
        <translation>Sin fase</translation>
    </message>
    <message>
        <source>Build-up</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Progression</source>
        <translation>Progresión</translation>
    </message>
    <message>
        <source>Final third</source>
        <translation>Último tercio</translation>
    </message>
    <message>
        <source>Set play</source>
        <translation>Jugada a balón parado</translation>
    </message>
    <message>
        <source>High press</source>
        <translation>Presión alta</translation>
    </message>
    <message>
        <source>Mid block</source>
        <translation>Bloque medio</translation>
    </message>
    <message>
        <source>Low block</source>
        <translation>Bloque bajo</translation>
    </message>
    <message>
        <source>Counter-press</source>
        <translation>Presión tras pérdida</translation>
    </message>
    <message>
        <source>In contest</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Ended in a goal</source>
        <translation>Terminó en gol</translation>
    </message>
    <message>
        <source>Ended in a shot</source>
        <translation>Terminó en tiro</translation>
    </message>
    <message>
        <source>Ended in a lost ball</source>
        <translation>Terminó en pérdida</translation>
    </message>
    <message>
        <source>Ended in a stoppage</source>
        <translation>Terminó en interrupción</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>Ganando</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Empatando</translation>
    </message>
    <message>
        <source>Trailing</source>
        <translation>Perdiendo</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Césped</translation>
    </message>
    <message>
        <source>Goalkeeper</source>
        <translation>Portero</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Midfielder</source>
        <translation>Centrocampista</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Amenaza</translation>
    </message>
    <message>
        <source>Set pieces</source>
        <translation>Balón parado</translation>
    </message>
    <message>
        <source>All that passes the filter</source>
        <translation>Todo lo que pasa el filtro</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Compactness</source>
        <translation>Compacidad</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formaciones</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Territorio</translation>
    </message>
    <message>
        <source>Line breaks</source>
        <translation>Rupturas de línea</translation>
    </message>
    <message>
        <source>Free players</source>
        <translation>Jugadores libres</translation>
    </message>
    <message>
        <source>Pressing</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Transiciones</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Line-ups</source>
        <translation>Alineaciones</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Subtype</source>
        <translation>Subtipo</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>Asistencia</translation>
    </message>
    <message>
        <source>Play pattern</source>
        <translation>Origen de la jugada</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Bajo presión</translation>
    </message>
    <message>
        <source>Ground pass</source>
        <translation>Pase raso</translation>
    </message>
    <message>
        <source>Low pass</source>
        <translation>Pase a media altura</translation>
    </message>
    <message>
        <source>High pass</source>
        <translation>Pase alto</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Raso</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>A media altura</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Chipped</source>
        <translation>Picado</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>En el suelo</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>En el aire</translation>
    </message>
    <message>
        <source>Long ball</source>
        <translation>Balón largo</translation>
    </message>
    <message>
        <source>Deep ball</source>
        <translation>Balón en profundidad</translation>
    </message>
    <message>
        <source>Through ball</source>
        <translation>Pase al hueco</translation>
    </message>
    <message>
        <source>Diagonal ball</source>
        <translation>Balón en diagonal</translation>
    </message>
    <message>
        <source>Back pass</source>
        <translation>Pase atrás</translation>
    </message>
    <message>
        <source>Square pass</source>
        <translation>Pase horizontal</translation>
    </message>
    <message>
        <source>Layoff</source>
        <translation>Dejada</translation>
    </message>
    <message>
        <source>Inswinging</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Outswinging</source>
        <translation>Abierto</translation>
    </message>
    <message>
        <source>Shot assist</source>
        <translation>Pase de tiro</translation>
    </message>
    <message>
        <source>Goal assist</source>
        <translation>Pase de gol</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Unsuccessful</source>
        <translation>Sin éxito</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Con éxito</translation>
    </message>
    <message>
        <source>Success in play</source>
        <translation>Con éxito, en juego</translation>
    </message>
    <message>
        <source>Success out</source>
        <translation>Con éxito, fuera</translation>
    </message>
    <message>
        <source>Lost in play</source>
        <translation>Perdido, en juego</translation>
    </message>
    <message>
        <source>Lost out</source>
        <translation>Perdido, fuera</translation>
    </message>
    <message>
        <source>Aerial lost</source>
        <translation>Duelo aéreo perdido</translation>
    </message>
    <message>
        <source>Ball claimed</source>
        <translation>Balón ganado</translation>
    </message>
    <message>
        <source>Ball control retained</source>
        <translation>Balón conservado</translation>
    </message>
    <message>
        <source>Dribbled around</source>
        <translation>Regateado</translation>
    </message>
    <message>
        <source>Fouled</source>
        <translation>Recibió falta</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>Robo</translation>
    </message>
    <message>
        <source>Tactical</source>
        <translation>Táctico</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>Lesión</translation>
    </message>
    <message>
        <source>Handball</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Yellow card</source>
        <translation>Tarjeta amarilla</translation>
    </message>
    <message>
        <source>Red card</source>
        <translation>Tarjeta roja</translation>
    </message>
    <message>
        <source>Keeper arm</source>
        <translation>Saque con la mano</translation>
    </message>
    <message>
        <source>Drop kick</source>
        <translation>Saque de volea</translation>
    </message>
    <message>
        <source>Both hands</source>
        <translation>Ambas manos</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Mano izquierda</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Mano derecha</translation>
    </message>
    <message>
        <source>Shot saved</source>
        <translation>Tiro parado</translation>
    </message>
    <message>
        <source>Penalty saved</source>
        <translation>Penalti parado</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Volea</translation>
    </message>
    <message>
        <source>Half volley</source>
        <translation>Media volea</translation>
    </message>
    <message>
        <source>Lob</source>
        <translation>Vaselina</translation>
    </message>
    <message>
        <source>Backheel</source>
        <translation>Tacón</translation>
    </message>
    <message>
        <source>Diving header</source>
        <translation>Cabezazo en plancha</translation>
    </message>
    <message>
        <source>Overhead kick</source>
        <translation>Chilena</translation>
    </message>
    <message>
        <source>Regular play</source>
        <translation>Jugada normal</translation>
    </message>
    <message>
        <source>From counter</source>
        <translation>Tras contraataque</translation>
    </message>
    <message>
        <source>From corner</source>
        <translation>Tras córner</translation>
    </message>
    <message>
        <source>From free kick</source>
        <translation>Tras falta</translation>
    </message>
    <message>
        <source>From throw in</source>
        <translation>Tras saque de banda</translation>
    </message>
    <message>
        <source>From goal kick</source>
        <translation>Tras saque de puerta</translation>
    </message>
    <message>
        <source>From keeper</source>
        <translation>Desde el portero</translation>
    </message>
    <message>
        <source>From kick off</source>
        <translation>Tras saque inicial</translation>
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
        <source>What to show (default: the video, and the pitch where there is none)</source>
        <translation>Qué mostrar (por defecto: el vídeo, y el campo donde no lo haya)</translation>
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
        <source>Seconds from the video&apos;s first frame</source>
        <translation>Segundos desde el primer fotograma del vídeo</translation>
    </message>
    <message>
        <source>The picture to write, .png or .jpg</source>
        <translation>La imagen que se escribirá, .png o .jpg</translation>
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
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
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
        <source>This match has no events yet. Choose Detect events in the menu.</source>
        <translation>Este partido aún no tiene eventos. Elige «Detectar eventos» en el menú.</translation>
    </message>
    <message>
        <source>This match has no events yet. Add some on the Label page.</source>
        <translation>Este partido aún no tiene eventos. Añádelos en la página «Etiquetar».</translation>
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
    <message>
        <source>Which events; by default each occurrence once, as statistics count. tactics: phases, presses and runs. measured: those, with sprints and other efforts</source>
        <translation>Qué eventos; por defecto cada suceso una vez, como cuentan las estadísticas. tactics: fases, presiones y desmarques. measured: esos, con esprints y otros esfuerzos</translation>
    </message>
    <message>
        <source>Find where pixels of a video lie on the pitch</source>
        <translation>Hallar dónde caen en el campo los píxeles de un vídeo</translation>
    </message>
    <message>
        <source>Put a project and its videos into one folder</source>
        <translation>Poner un proyecto y sus vídeos en una carpeta</translation>
    </message>
    <message>
        <source>Your project</source>
        <translation>Tu proyecto</translation>
    </message>
    <message>
        <source>Conflict at %1. Mine: %2. Theirs: %3.</source>
        <translation>Conflicto en %1. El mío: %2. El suyo: %3.</translation>
    </message>
    <message>
        <source>There is no play that you have both labelled.</source>
        <translation>No hay juego que hayáis etiquetado los dos.</translation>
    </message>
    <message>
        <source>Compared over %1 of play that you both labelled.</source>
        <translation>Comparado en %1 de juego que habéis etiquetado los dos.</translation>
    </message>
    <message>
        <source>Add colleagues&apos; work to a project</source>
        <translation>Añadir el trabajo de colegas a un proyecto</translation>
    </message>
    <message>
        <source>Projects, Sportscode XML or events CSV</source>
        <translation>Proyectos, XML de Sportscode o CSV de eventos</translation>
    </message>
    <message>
        <source>Whose event to keep where the two disagree; mine by default</source>
        <translation>De quién es el evento que queda si discrepan; por defecto mine</translation>
    </message>
    <message>
        <source>Score two analysts&apos; labels against each other</source>
        <translation>Puntuar entre sí las etiquetas de dos analistas</translation>
    </message>
    <message>
        <source>A project, Sportscode XML or events CSV</source>
        <translation>Un proyecto, XML de Sportscode o CSV de eventos</translation>
    </message>
    <message>
        <source>--against needs --hold-out</source>
        <translation>--against necesita --hold-out</translation>
    </message>
    <message>
        <source>Train a model of expected threat</source>
        <translation>Entrenar un modelo de amenaza esperada</translation>
    </message>
    <message>
        <source>Train a model of expected threat on many matches</source>
        <translation>Entrenar un modelo de amenaza esperada con muchos partidos</translation>
    </message>
    <message>
        <source>Also train without the matches whose id leaves 1 when divided by 5, and score on them</source>
        <translation>Entrenar también sin los partidos cuyo id da resto 1 al dividir por 5, y puntuar con ellos</translation>
    </message>
    <message>
        <source>The model to score beside it; the built-in one unless given</source>
        <translation>El modelo con el que comparar; el integrado si no se indica</translation>
    </message>
    <message>
        <source>An xG model file, or &quot;open&quot; for the built-in model that is free for any use</source>
        <translation>Un archivo de modelo de xG, u «open» para el modelo integrado de uso libre</translation>
    </message>
    <message>
        <source>--refit and --against need --hold-out</source>
        <translation>--refit y --against necesitan --hold-out</translation>
    </message>
    <message>
        <source>The scores are those of the same method, trained without the held-out matches.</source>
        <translation>Las puntuaciones son las del mismo método, entrenado sin los partidos reservados.</translation>
    </message>
    <message>
        <source>After scoring, train again with the held-out matches too</source>
        <translation>Tras puntuar, entrenar de nuevo también con los partidos reservados</translation>
    </message>
    <message>
        <source>The model to score beside it: a file or &quot;open&quot;; the built-in one unless given</source>
        <translation>El modelo con el que comparar: un archivo u «open»; el integrado si no se indica</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>A club&apos;s code, a provider&apos;s name for a type, or a measured moment such as Counter-attack</source>
        <translation>Un código del club, el nombre que da un proveedor a un tipo, o un momento medido como Counter-attack</translation>
    </message>
    <message>
        <source>How the move ended: %1</source>
        <translation>Cómo terminó la jugada: %1</translation>
    </message>
    <message>
        <source>Of the event&apos;s team, at the time: %1</source>
        <translation>Del equipo del evento, en ese momento: %1</translation>
    </message>
    <message>
        <source>The first minute; added time counts as the 45th or 90th</source>
        <translation>El primer minuto; el añadido cuenta como el 45 o el 90</translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation>El último minuto</translation>
    </message>
    <message>
        <source>-1 to 1: the expected threat that a pass or carry added</source>
        <translation>De -1 a 1: la amenaza esperada que sumó un pase o una conducción</translation>
    </message>
    <message>
        <source>--from-minute lies after --to-minute</source>
        <translation>--from-minute es posterior a --to-minute</translation>
    </message>
    <message>
        <source>What to draw from the tracking, joined by commas: %1; or none</source>
        <translation>Qué dibujar a partir del tracking, separado por comas: %1; o none</translation>
    </message>
    <message>
        <source>a date such as 2018-01-31</source>
        <translation>una fecha como 2018-01-31</translation>
    </message>
    <message>
        <source>--competition: no match names its competition</source>
        <translation>--competition: ningún partido indica su competición</translation>
    </message>
    <message>
        <source>With --team: what its opponents did in its matches</source>
        <translation>Con --team: lo que hicieron sus rivales en sus partidos</translation>
    </message>
    <message>
        <source>With --team: only its matches at home, or away</source>
        <translation>Con --team: solo sus partidos en casa, o fuera</translation>
    </message>
    <message>
        <source>Only the matches of this competition</source>
        <translation>Solo los partidos de esta competición</translation>
    </message>
    <message>
        <source>Only the matches from this day on, such as 2018-01-31</source>
        <translation>Solo los partidos desde este día, como 2018-01-31</translation>
    </message>
    <message>
        <source>Only the matches up to and on this day</source>
        <translation>Solo los partidos hasta este día, incluido</translation>
    </message>
    <message>
        <source>Only that many of the latest matches that pass the rest</source>
        <translation>Solo ese número de los últimos partidos que cumplan lo demás</translation>
    </message>
    <message>
        <source>%1 needs --team</source>
        <translation>%1 necesita --team</translation>
    </message>
    <message>
        <source>Simulated matches, which do not count beside real ones: %1.</source>
        <translation>Partidos simulados, que no cuentan junto a los reales: %1.</translation>
    </message>
    <message>
        <source>No match fits these options.</source>
        <translation>Ningún partido cumple estas opciones.</translation>
    </message>
    <message>
        <source>--grid takes columns x rows, each from 1 to %1, such as 50x32</source>
        <translation>--grid toma columnas x filas, cada una de 1 a %1, como 50x32</translation>
    </message>
    <message>
        <source>there is no tracking of period %1</source>
        <translation>no hay tracking del periodo %1</translation>
    </message>
    <message>
        <source>the tracking of period %1 runs from %2 to %3 s</source>
        <translation>el tracking del periodo %1 va de %2 a %3 s</translation>
    </message>
    <message>
        <source>no player of %1 is in view at that time</source>
        <translation>ningún jugador de %1 está a la vista en ese momento</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n player(s) in view. Any others control nothing here.</source>
        <translation>
            <numerusform>%1 tiene %n jugador a la vista. Los demás no controlan nada aquí.</numerusform>
            <numerusform>%1 tiene %n jugadores a la vista. Los demás no controlan nada aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ball is out of view, so it takes no time to arrive anywhere.</source>
        <translation>El balón no está a la vista, así que no tarda nada en llegar a ningún sitio.</translation>
    </message>
    <message>
        <source>--out must end in .csv or .png</source>
        <translation>--out debe terminar en .csv o .png</translation>
    </message>
    <message>
        <source>Write who controls each part of the pitch at one moment</source>
        <translation>Escribir quién controla cada parte del campo en un momento</translation>
    </message>
    <message>
        <source>The period and the seconds on its clock, such as 2:754.2</source>
        <translation>El periodo y los segundos de su reloj, como 2:754.2</translation>
    </message>
    <message>
        <source>The team on the ball (default: the one that touched it last)</source>
        <translation>El equipo con el balón (por defecto: el último que lo tocó)</translation>
    </message>
    <message>
        <source>The table&apos;s columns x rows of cells (default: 50x32)</source>
        <translation>Columnas x filas de celdas de la tabla (por defecto: 50x32)</translation>
    </message>
    <message>
        <source>The table to write, .csv, or the picture, .png</source>
        <translation>La tabla que escribir, .csv, o la imagen, .png</translation>
    </message>
    <message>
        <source>The four speeds in km/h that part five bands; the window&apos;s, or else %1</source>
        <translation>Las cuatro velocidades en km/h que separan cinco franjas; las de la ventana o, si no, %1</translation>
    </message>
    <message>
        <source>The model of expected threat; the built-in one unless given</source>
        <translation>El modelo de amenaza esperada; el integrado si no se indica</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>%1 joins the clips of many matches; give --out a file that ends in .mp4, or with --split a folder with no closing slash</source>
        <translation>%1 une los clips de muchos partidos; da a --out un archivo que termine en .mp4 o, con --split, una carpeta sin barra final</translation>
    </message>
    <message>
        <source>The MP4 to write; with --split a folder; for a result per match a folder/</source>
        <translation>El MP4 que escribir; con --split una carpeta; para un resultado por partido una carpeta/</translation>
    </message>
    <message>
        <source>Export this playlist, of the project or across matches, instead of events</source>
        <translation>Exportar esta lista, del proyecto o de varios partidos, en lugar de eventos</translation>
    </message>
    <message>
        <source>One reel (default), a file per clip, a reel per player, or a web page</source>
        <translation>Un montaje (por defecto), un archivo por clip, un montaje por jugador o una página web</translation>
    </message>
    <message>
        <source>Write small files for phones</source>
        <translation>Escribir archivos pequeños para móviles</translation>
    </message>
    <message>
        <source>A video file</source>
        <translation>Un archivo de vídeo</translation>
    </message>
    <message>
        <source>no row has the column titles %1</source>
        <translation>ninguna fila tiene los títulos de columna %1</translation>
    </message>
    <message>
        <source>the number is missing</source>
        <translation>falta el número</translation>
    </message>
    <message>
        <source>warning: %1: mark %2, at pixel %3, %4, is wrong by the others, and is left out</source>
        <translation>aviso: %1: la marca %2, en el píxel %3, %4, no encaja con las demás y se omite</translation>
    </message>
    <message>
        <source>the camera is lost at %1 seconds, after a cut or with too little to hold on to. Give marks for a frame of that view.</source>
        <translation>la cámara se pierde a los %1 segundos, tras un corte o por falta de referencias. Da marcas para un fotograma de esa vista.</translation>
    </message>
    <message>
        <source>Four or more known places, as CSV with pixel_x,pixel_y,x,y</source>
        <translation>Cuatro o más lugares conocidos, en CSV con pixel_x,pixel_y,x,y</translation>
    </message>
    <message>
        <source>The time of the marks, in seconds from the video&apos;s first frame</source>
        <translation>El momento de las marcas, en segundos desde el primer fotograma del vídeo</translation>
    </message>
    <message>
        <source>The pixels to locate, as CSV with pixel_x,pixel_y</source>
        <translation>Los píxeles que localizar, en CSV con pixel_x,pixel_y</translation>
    </message>
    <message>
        <source>The time of the pixels, in seconds from the video&apos;s first frame</source>
        <translation>El momento de los píxeles, en segundos desde el primer fotograma del vídeo</translation>
    </message>
    <message>
        <source>Pitch size in metres; by default 105x68</source>
        <translation>Tamaño del campo en metros; por defecto 105x68</translation>
    </message>
    <message>
        <source>The CSV to write, with x,y for each pixel</source>
        <translation>El CSV que escribir, con x,y para cada píxel</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Una carpeta nueva o vacía</translation>
    </message>
    <message>
        <source>Only this playlist, and the video that it shows</source>
        <translation>Solo esta lista y el vídeo que muestra</translation>
    </message>
    <message>
        <source>--brief has its own contents, and does not go with --sections or --player-pages</source>
        <translation>--brief tiene su propio contenido y no va con --sections ni --player-pages</translation>
    </message>
    <message>
        <source>With --kind: the team&apos;s name</source>
        <translation>Con --kind: el nombre del equipo</translation>
    </message>
    <message>
        <source>With --kind season: one player&apos;s name, or with --team their number</source>
        <translation>Con --kind season: el nombre de un jugador, o con --team su dorsal</translation>
    </message>
    <message>
        <source>With --kind opposition: keep its clips as a playlist across matches with this name</source>
        <translation>Con --kind opposition: guardar sus clips como lista de varios partidos con este nombre</translation>
    </message>
    <message>
        <source>%1 does not go with --kind %2</source>
        <translation>%1 no va con --kind %2</translation>
    </message>
    <message>
        <source>--kind opposition needs --team</source>
        <translation>--kind opposition necesita --team</translation>
    </message>
    <message>
        <source>--kind season needs --team or --player</source>
        <translation>--kind season necesita --team o --player</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>The report is written, but there is a playlist “%1” already. Give the new one another name.</source>
        <translation>El informe está escrito, pero ya hay una lista «%1». Da otro nombre a la nueva.</translation>
    </message>
    <message>
        <source>%1 needs --kind opposition or --kind season</source>
        <translation>%1 necesita --kind opposition o --kind season</translation>
    </message>
    <message>
        <source>Two pages, in place of the full report</source>
        <translation>Dos páginas, en lugar del informe completo</translation>
    </message>
    <message>
        <source>A report on each match (default), on the next opponent, or on a season</source>
        <translation>Un informe de cada partido (por defecto), del próximo rival o de una temporada</translation>
    </message>
    <message>
        <source>Write a report on a match, an opponent or a season as PDF</source>
        <translation>Escribir en PDF un informe de un partido, un rival o una temporada</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duelos</translation>
    </message>
    <message>
        <source>Goalkeeping</source>
        <translation>Portería</translation>
    </message>
    <message>
        <source>Phases of play</source>
        <translation>Fases del juego</translation>
    </message>
    <message>
        <source>Breaking lines</source>
        <translation>Romper líneas</translation>
    </message>
    <message>
        <source>Pressing</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Runs and free players</source>
        <translation>Desmarques y jugadores libres</translation>
    </message>
    <message>
        <source>Set pieces</source>
        <translation>Balón parado</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>%1 and %2 drew %3.</source>
        <translation>%1 y %2 empataron %3.</translation>
    </message>
    <message>
        <source>%1 won %3 against %2.</source>
        <translation>%1 ganó %3 a %2.</translation>
    </message>
    <message>
        <source>%1 and %2 scored as often as each other, %3.</source>
        <translation>%1 y %2 marcaron lo mismo, %3.</translation>
    </message>
    <message>
        <source>%1 outscored %2 by %3.</source>
        <translation>%1 marcó más que %2, %3.</translation>
    </message>
    <message>
        <source>%1 came from behind to draw %3, and beat %2 on penalties.</source>
        <translation>%1 remontó hasta el %3 y ganó a %2 en los penaltis.</translation>
    </message>
    <message>
        <source>%1 drew %3 with %2, and won on penalties.</source>
        <translation>%1 empató %3 con %2 y ganó en los penaltis.</translation>
    </message>
    <message>
        <source>%1 came from behind to draw %3 with %2.</source>
        <translation>%1 remontó para empatar %3 con %2.</translation>
    </message>
    <message>
        <source>%1 came from behind to win %3 against %2.</source>
        <translation>%1 remontó para ganar %3 a %2.</translation>
    </message>
    <message>
        <source>%1 had a player sent off in minute %2.</source>
        <translation>%1 sufrió una expulsión en el minuto %2.</translation>
    </message>
    <message>
        <source>%1 had %2 sent off in minute %3.</source>
        <translation>%1 perdió a %2 por expulsión en el minuto %3.</translation>
    </message>
    <message>
        <source>%1 had more shots, %2 to %3.</source>
        <translation>%1 tiró más, %2 a %3.</translation>
    </message>
    <message>
        <source>The chances were even, at %1 xG each.</source>
        <translation>Las ocasiones estuvieron igualadas, con %1 xG cada uno.</translation>
    </message>
    <message>
        <source>The chances were about even, with %1 xG for %2 and %3 for %4.</source>
        <translation>Las ocasiones estuvieron casi igualadas, con %1 xG para %2 y %3 para %4.</translation>
    </message>
    <message>
        <source>From the same number of shots, %1 had the better chances: %2 xG to %3.</source>
        <translation>Con los mismos tiros, %1 tuvo las mejores ocasiones: %2 xG a %3.</translation>
    </message>
    <message>
        <source>%1 had the better chances: %2 xG to %3, from %4 shots to %5.</source>
        <translation>%1 tuvo las mejores ocasiones: %2 xG a %3, con %4 tiros a %5.</translation>
    </message>
    <message>
        <source>%1 had fewer shots, %4 to %5, but the better chances: %2 xG to %3.</source>
        <translation>%1 tiró menos, %4 a %5, pero tuvo las mejores ocasiones: %2 xG a %3.</translation>
    </message>
    <message>
        <source>The teams shared the ball, but %1 had %2 of the territory.</source>
        <translation>Los equipos se repartieron el balón, pero %1 tuvo el %2 del territorio.</translation>
    </message>
    <message>
        <source>%1 had %2 of the ball.</source>
        <translation>%1 tuvo el %2 del balón.</translation>
    </message>
    <message>
        <source>%1 had %2 of the ball, but %3 had %4 of the territory.</source>
        <translation>%1 tuvo el %2 del balón, pero %3 tuvo el %4 del territorio.</translation>
    </message>
    <message>
        <source>%1 broke more lines, %2 to %3.</source>
        <translation>%1 rompió más líneas, %2 a %3.</translation>
    </message>
    <message>
        <source>%1 found a player between the lines more often, %2 times to %3.</source>
        <translation>%1 encontró más veces a un jugador entre líneas, %2 a %3.</translation>
    </message>
    <message>
        <source>Without the ball, %1 held their last line %2 higher than %3.</source>
        <translation>Sin balón, %1 mantuvo su última línea %2 más arriba que %3.</translation>
    </message>
    <message>
        <source>%1 pressed high for %2 of their time without the ball, and their opponents for %3.</source>
        <translation>%1 presionó arriba el %2 de su tiempo sin balón, y su rival el %3.</translation>
    </message>
    <message>
        <source>%1 forced more turnovers, %2 to %3.</source>
        <translation>%1 forzó más pérdidas, %2 a %3.</translation>
    </message>
    <message>
        <source>%1 won the ball back sooner: after %2 on average, where %3 took %4.</source>
        <translation>%1 recuperó antes el balón: a los %2 de media, mientras que %3 tardó %4.</translation>
    </message>
    <message>
        <source>Without the ball, %1 changed to %2 in minute %3.</source>
        <translation>Sin balón, %1 pasó a %2 en el minuto %3.</translation>
    </message>
    <message>
        <source>%1 had a shot from %2 of their %3 counter-attacks.</source>
        <translation>%1 tiró en %2 de sus %3 contraataques.</translation>
    </message>
    <message>
        <source>%1 made %2 runs in behind, and the ball never came.</source>
        <translation>%1 hizo %2 desmarques de ruptura, y el balón nunca llegó.</translation>
    </message>
    <message>
        <source>%1 made %2 runs in behind, and the ball came for %3 of them.</source>
        <translation>%1 hizo %2 desmarques de ruptura, y el balón llegó en %3 de ellos.</translation>
    </message>
    <message>
        <source>%1 went into the final third mostly on the left, %2 times of %3.</source>
        <translation>%1 llegó al último tercio sobre todo por la izquierda, %2 veces de %3.</translation>
    </message>
    <message>
        <source>%1 went into the final third mostly on the right, %2 times of %3.</source>
        <translation>%1 llegó al último tercio sobre todo por la derecha, %2 veces de %3.</translation>
    </message>
    <message>
        <source>%1 scored from a corner.</source>
        <translation>%1 marcó de córner.</translation>
    </message>
    <message>
        <source>%1 scored from a wide free kick.</source>
        <translation>%1 marcó tras una falta lateral.</translation>
    </message>
    <message>
        <source>%1 scored %2 goals from corners and wide free kicks.</source>
        <translation>%1 marcó %2 goles de córneres y faltas laterales.</translation>
    </message>
    <message>
        <source>%1 had %2 shots from corners and wide free kicks.</source>
        <translation>%1 tuvo %2 tiros de córneres y faltas laterales.</translation>
    </message>
    <message>
        <source>%1 of %2 was free in a better place %3 times when the pass went elsewhere.</source>
        <translation>%1, de %2, estaba libre y mejor situado %3 veces en que el pase fue a otro sitio.</translation>
    </message>
    <message>
        <source>Nobody played more progressive passes than %1 of %2, with %3.</source>
        <translation>Nadie dio más pases progresivos que %1, de %2, con %3.</translation>
    </message>
    <message>
        <source>The best chance that did not go in fell to %1 of %2 in minute %3, at %4 xG.</source>
        <translation>La mejor ocasión que no entró fue de %1, de %2, en el minuto %3, con %4 xG.</translation>
    </message>
    <message>
        <source>“%1” was coded %2 times: %3 for %4 and %5 for %6.</source>
        <translation>«%1» se codificó %2 veces: %3 para %4 y %5 para %6.</translation>
    </message>
    <message>
        <source>“%1” was coded %2 times (%3).</source>
        <translation>«%1» se codificó %2 veces (%3).</translation>
    </message>
    <message>
        <source>“%1” was coded %2 times.</source>
        <translation>«%1» se codificó %2 veces.</translation>
    </message>
    <message>
        <source>under %1 km/h</source>
        <translation>menos de %1 km/h</translation>
    </message>
    <message>
        <source>over %1 km/h</source>
        <translation>más de %1 km/h</translation>
    </message>
    <message>
        <source>%1–%2 km/h</source>
        <translation>%1–%2 km/h</translation>
    </message>
    <message>
        <source>Speed bands are four rising speeds between 1 and 40 km/h, such as %1, not &quot;%2&quot;.</source>
        <translation>Las franjas son cuatro velocidades crecientes entre 1 y 40 km/h, como %1, no «%2».</translation>
    </message>
    <message>
        <source>Trained on %L1 passes, carries and shots from %L2 matches.</source>
        <translation>Entrenado con %L1 pases, conducciones y tiros de %L2 partidos.</translation>
    </message>
    <message>
        <source>xT model: %1</source>
        <translation>Modelo de xT: %1</translation>
    </message>
    <message>
        <source>Training needs at least %1 shots and %2 goals from open play, in matches whose passes are all recorded and that hold no unreviewed detections. Found: %3 shots and %4 goals.</source>
        <translation>El entrenamiento necesita al menos %1 tiros y %2 goles en juego abierto, en partidos con todos los pases registrados y sin detecciones por revisar. Encontrados: %3 tiros y %4 goles.</translation>
    </message>
    <message>
        <source>%1: log loss %2, AUC %3.</source>
        <translation>%1: pérdida logarítmica %2, AUC %3.</translation>
    </message>
    <message>
        <source>Tested on whether each of %L1 actions in %L2 held-out matches led to a goal.</source>
        <translation>Probado según si cada una de %L1 acciones en %L2 partidos reservados acabó en gol.</translation>
    </message>
    <message>
        <source>The model in use</source>
        <translation>El modelo en uso</translation>
    </message>
    <message>
        <source>None of these matches is among those that are held out. Add more.</source>
        <translation>Ninguno de estos partidos está entre los reservados. Añade más.</translation>
    </message>
    <message>
        <source>The xG is the provider&apos;s own, as the data does not place the other players.</source>
        <translation>El xG es el del proveedor, ya que los datos no sitúan a los demás jugadores.</translation>
    </message>
    <message>
        <source>Shots with the provider&apos;s own xG, as the data does not place the other players: %L1.</source>
        <translation>Tiros con el xG del proveedor, ya que los datos no sitúan a los demás jugadores: %L1.</translation>
    </message>
    <message>
        <source>There is no shot to score: each needs a place and an outcome, and neither penalties nor unreviewed detections count.</source>
        <translation>No hay tiros que puntuar: cada uno necesita lugar y resultado, y no cuentan los penaltis ni las detecciones sin revisar.</translation>
    </message>
    <message>
        <source>Last pass</source>
        <translation>Último pase</translation>
    </message>
    <message>
        <source>through ball</source>
        <translation>pase al hueco</translation>
    </message>
    <message>
        <source>plain pass</source>
        <translation>pase normal</translation>
    </message>
    <message>
        <source>high pass</source>
        <translation>pase alto</translation>
    </message>
    <message>
        <source>cross</source>
        <comment>pass</comment>
        <translation>centro</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>córner</translation>
    </message>
    <message>
        <source>free kick</source>
        <translation>tiro libre</translation>
    </message>
    <message>
        <source>it was close to goal</source>
        <translation>fue cerca de la portería</translation>
    </message>
    <message>
        <source>it was far from goal</source>
        <translation>fue lejos de la portería</translation>
    </message>
    <message>
        <source>the angle was good</source>
        <translation>el ángulo era bueno</translation>
    </message>
    <message>
        <source>the angle was narrow</source>
        <translation>el ángulo era cerrado</translation>
    </message>
    <message>
        <source>the goalkeeper was exposed</source>
        <translation>el portero estaba vendido</translation>
    </message>
    <message>
        <source>the goalkeeper was well placed</source>
        <translation>el portero estaba bien colocado</translation>
    </message>
    <message>
        <source>few players were in the way</source>
        <translation>había pocos jugadores en medio</translation>
    </message>
    <message>
        <source>players were in the way</source>
        <translation>había jugadores en medio</translation>
    </message>
    <message>
        <source>much of the goal was open</source>
        <translation>había mucha portería libre</translation>
    </message>
    <message>
        <source>little of the goal was open</source>
        <translation>había poca portería libre</translation>
    </message>
    <message>
        <source>there was space</source>
        <translation>había espacio</translation>
    </message>
    <message>
        <source>a defender was close</source>
        <translation>había un defensa cerca</translation>
    </message>
    <message>
        <source>it was a header</source>
        <translation>fue de cabeza</translation>
    </message>
    <message>
        <source>it was well set up</source>
        <translation>estuvo bien preparado</translation>
    </message>
    <message>
        <source>the defence had time to get set</source>
        <translation>la defensa tuvo tiempo de colocarse</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: %2, but %3.</source>
        <translation>%1: %2, pero %3.</translation>
    </message>
    <message>
        <source>Fewer than 1 in 100 shots like this go in</source>
        <translation>Entra menos de 1 de cada 100 tiros así</translation>
    </message>
    <message>
        <source>About 1 in %L1 shots like this goes in</source>
        <translation>Entra más o menos 1 de cada %L1 tiros así</translation>
    </message>
    <message>
        <source>About %L1 in 10 shots like this go in</source>
        <translation>Entran unos %L1 de cada 10 tiros así</translation>
    </message>
    <message>
        <source>Training needs at least %1 shots with a place and an outcome, with %2 goals and %2 misses among them, penalties and unreviewed detections aside. Found: %3 shots and %4 goals.</source>
        <translation>El entrenamiento necesita al menos %1 tiros con lugar y resultado, entre ellos %2 goles y %2 fallos, sin contar penaltis ni detecciones sin revisar. Encontrados: %3 tiros y %4 goles.</translation>
    </message>
    <message>
        <source>%1. The built-in threat model is used instead.</source>
        <translation>%1. Se usa en su lugar el modelo de amenaza integrado.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mío</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Suyo</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Gap in s</source>
        <translation>Desfase s</translation>
    </message>
    <message>
        <source>New: %L1. Changed: %L2. In conflict: %L3. The same: %L4.</source>
        <translation>Nuevos: %L1. Cambiados: %L2. En conflicto: %L3. Iguales: %L4.</translation>
    </message>
    <message>
        <source>Also: %1.</source>
        <translation>Además: %1.</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message numerus="yes">
        <source>%n code(s)</source>
        <translation>
            <numerusform>%n código</numerusform>
            <numerusform>%n códigos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n nombre</numerusform>
            <numerusform>%n nombres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n clip</numerusform>
            <numerusform>%n clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved filter(s)</source>
        <translation>
            <numerusform>%n filtro guardado</numerusform>
            <numerusform>%n filtros guardados</numerusform>
        </translation>
    </message>
    <message>
        <source>notes for the report</source>
        <translation>notas para el informe</translation>
    </message>
    <message>
        <source>fully labelled stretches</source>
        <translation>tramos etiquetados por completo</translation>
    </message>
    <message>
        <source>it is of another match, %1</source>
        <translation>es de otro partido, %1</translation>
    </message>
    <message>
        <source>A squad is at most %L1 characters long.</source>
        <translation>Una plantilla tiene como máximo %L1 caracteres.</translation>
    </message>
    <message>
        <source>Copy the squad from a spreadsheet first: a row for each player, with the shirt number and the name.</source>
        <translation>Copia primero la plantilla de una hoja de cálculo: una fila por jugador, con el dorsal y el nombre.</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; needs a shirt number of its own.</source>
        <translation>La fila «%1» necesita un dorsal propio.</translation>
    </message>
    <message>
        <source>No verdict: the model in use was trained on these matches, so its scores flatter it.</source>
        <translation>Sin veredicto: el modelo en uso se entrenó con estos partidos, así que sus puntuaciones lo favorecen.</translation>
    </message>
    <message>
        <source>No verdict: too few matches were held out.</source>
        <translation>Sin veredicto: se reservaron muy pocos partidos.</translation>
    </message>
    <message>
        <source>Better than the model in use.</source>
        <translation>Mejor que el modelo en uso.</translation>
    </message>
    <message>
        <source>Worse than the model in use: keep that one.</source>
        <translation>Peor que el modelo en uso: quédate con ese.</translation>
    </message>
    <message>
        <source>These matches cannot tell it from the model in use.</source>
        <translation>Estos partidos no permiten distinguirlo del modelo en uso.</translation>
    </message>
    <message>
        <source>Log loss less that model&apos;s: %1, with a 95% interval from %2 to %3.</source>
        <translation>Pérdida logarítmica menos la de ese modelo: %1, con un intervalo del 95 % de %2 a %3.</translation>
    </message>
    <message>
        <source>Matches left out of this because the model in use was trained on them: %L1.</source>
        <translation>Partidos omitidos aquí porque el modelo en uso se entrenó con ellos: %L1.</translation>
    </message>
    <message>
        <source>The match of this clip was not found</source>
        <translation>No se encontró el partido de este clip</translation>
    </message>
    <message>
        <source>The match “%1” was not found</source>
        <translation>No se encontró el partido «%1»</translation>
    </message>
    <message>
        <source>The playlist has been deleted in another window.</source>
        <translation>La lista se ha eliminado en otra ventana.</translation>
    </message>
    <message>
        <source>it was saved by a newer Rondo; update Rondo to use it</source>
        <translation>lo guardó un Rondo más reciente; actualiza Rondo para usarlo</translation>
    </message>
    <message>
        <source>another program is writing it</source>
        <translation>otro programa lo está escribiendo</translation>
    </message>
    <message>
        <source>its folder cannot be written to</source>
        <translation>no se puede escribir en su carpeta</translation>
    </message>
    <message>
        <source>this now holds another match</source>
        <translation>ahora contiene otro partido</translation>
    </message>
    <message>
        <source>That match is not in your library.</source>
        <translation>Ese partido no está en tu biblioteca.</translation>
    </message>
    <message>
        <source>Opponents of %1</source>
        <translation>Rivales de %1</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>En casa</translation>
    </message>
    <message>
        <source>Away from home</source>
        <translation>Fuera de casa</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>Picked matches: %L1</source>
        <translation>Partidos elegidos: %L1</translation>
    </message>
    <message>
        <source>Last %L1</source>
        <translation>Últimos %L1</translation>
    </message>
    <message>
        <source>Home teams</source>
        <translation>Equipos locales</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Away teams</source>
        <translation>Equipos visitantes</translation>
    </message>
    <message>
        <source>No match fits this choice.</source>
        <translation>Ningún partido cumple esta selección.</translation>
    </message>
    <message>
        <source>A report over many matches is about one team, or one player. Choose one.</source>
        <translation>Un informe de varios partidos trata de un equipo o de un jugador. Elige uno.</translation>
    </message>
    <message>
        <source>%1 took no part in these matches.</source>
        <translation>%1 no participó en estos partidos.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>%1 gets the best chances: %2 of their xG. Shots: %3. Goals: %4.</source>
        <translation>%1 tiene las mejores ocasiones: el %2 de su xG. Tiros: %3. Goles: %4.</translation>
    </message>
    <message>
        <source>%1 does most to move the ball into danger: %2 of their expected threat.</source>
        <translation>%1 es quien más lleva el balón al peligro: el %2 de su amenaza esperada.</translation>
    </message>
    <message>
        <source>%1 of their threat starts on their left.</source>
        <translation>El %1 de su amenaza nace por su izquierda.</translation>
    </message>
    <message>
        <source>%1 of their threat starts in the centre.</source>
        <translation>El %1 de su amenaza nace por el centro.</translation>
    </message>
    <message>
        <source>%1 of their threat starts on their right.</source>
        <translation>El %1 de su amenaza nace por su derecha.</translation>
    </message>
    <message>
        <source>Opponents made %1 of their threat against this team&apos;s right side.</source>
        <translation>Los rivales crearon el %1 de su amenaza contra el lado derecho de este equipo.</translation>
    </message>
    <message>
        <source>Opponents made %1 of their threat through the centre.</source>
        <translation>Los rivales crearon el %1 de su amenaza por el centro.</translation>
    </message>
    <message>
        <source>Opponents made %1 of their threat against this team&apos;s left side.</source>
        <translation>Los rivales crearon el %1 de su amenaza contra el lado izquierdo de este equipo.</translation>
    </message>
    <message>
        <source>%1 of the xG against them came from corners and free kicks.</source>
        <translation>El %1 del xG en su contra llegó de córneres y faltas.</translation>
    </message>
    <message>
        <source>Corners and free kicks bring %1 of their xG.</source>
        <translation>Los córneres y las faltas aportan el %1 de su xG.</translation>
    </message>
    <message>
        <source>They played %L1 of %L2 goal kicks short.</source>
        <translation>Sacaron en corto %L1 de %L2 saques de puerta.</translation>
    </message>
    <message>
        <source>They played %L1 of %L2 goal kicks long.</source>
        <translation>Sacaron en largo %L1 de %L2 saques de puerta.</translation>
    </message>
    <message>
        <source>it holds no events to merge</source>
        <translation>no contiene eventos que combinar</translation>
    </message>
    <message>
        <source>The club&apos;s own</source>
        <translation>Propio del club</translation>
    </message>
    <message>
        <source>From minute %L1</source>
        <translation>Desde el minuto %L1</translation>
    </message>
    <message>
        <source>Up to minute %L1</source>
        <translation>Hasta el minuto %L1</translation>
    </message>
    <message>
        <source>Threat from %L1</source>
        <translation>Amenaza desde %L1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Centre spot</source>
        <translation>Punto central</translation>
    </message>
    <message>
        <source>Centre circle at the halfway line</source>
        <translation>Círculo central en la línea de medio campo</translation>
    </message>
    <message>
        <source>Centre circle, nearest to the goal</source>
        <translation>Círculo central, lo más cerca de la portería</translation>
    </message>
    <message>
        <source>Halfway line at the touchline</source>
        <translation>Línea de medio campo en la banda</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Córner</translation>
    </message>
    <message>
        <source>Penalty area at the goal line</source>
        <translation>Área en la línea de gol</translation>
    </message>
    <message>
        <source>Corner of the penalty area</source>
        <translation>Esquina del área</translation>
    </message>
    <message>
        <source>Arc at the penalty area</source>
        <translation>Semicírculo en el área</translation>
    </message>
    <message>
        <source>Penalty spot</source>
        <translation>Punto de penalti</translation>
    </message>
    <message>
        <source>Goal area at the goal line</source>
        <translation>Área pequeña en la línea de gol</translation>
    </message>
    <message>
        <source>Corner of the goal area</source>
        <translation>Esquina del área pequeña</translation>
    </message>
    <message>
        <source>Foot of the post</source>
        <translation>Base del poste</translation>
    </message>
    <message>
        <source>The marks lie on one line, or all but one of them do. Add marks away from that line.</source>
        <translation>Las marcas están en una línea, o todas menos una. Añade marcas fuera de esa línea.</translation>
    </message>
    <message>
        <source>It takes at least four marks to place the pitch.</source>
        <translation>Hacen falta al menos cuatro marcas para situar el campo.</translation>
    </message>
    <message>
        <source>There are more marks than the limit of %1.</source>
        <translation>Hay más marcas que el límite de %1.</translation>
    </message>
    <message>
        <source>The marks contradict each other, and too few agree to tell which are wrong. Check that each is the right landmark, or add more.</source>
        <translation>Las marcas se contradicen, y coinciden muy pocas para saber cuáles están mal. Comprueba que cada una es el punto correcto, o añade más.</translation>
    </message>
    <message>
        <source>The video of “%1” is not available</source>
        <translation>El vídeo de «%1» no está disponible</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>Todos los clips</translation>
    </message>
    <message>
        <source>%1, so its clips are left out.</source>
        <translation>%1, así que sus clips se omiten.</translation>
    </message>
    <message>
        <source>%1, so the pitch is shown (%2).</source>
        <translation>%1, así que se muestra el campo (%2).</translation>
    </message>
    <message>
        <source>%1, so clips are left out (%2).</source>
        <translation>%1, así que se omiten clips (%2).</translation>
    </message>
    <message>
        <source>a pack needs a new or empty folder</source>
        <translation>un paquete necesita una carpeta nueva o vacía</translation>
    </message>
    <message>
        <source>this is not the video that was attached</source>
        <translation>este no es el vídeo que se adjuntó</translation>
    </message>
    <message>
        <source>not an MP4, MOV, MKV, TS, AVI, MPEG, MXF or WMV video</source>
        <translation>no es un vídeo MP4, MOV, MKV, TS, AVI, MPEG, MXF ni WMV</translation>
    </message>
    <message>
        <source>the file has been replaced</source>
        <translation>el archivo se ha sustituido</translation>
    </message>
    <message>
        <source>%1 of %2; the rest have no place</source>
        <translation>%1 de %2; el resto no tiene lugar</translation>
    </message>
    <message>
        <source>%1 xT</source>
        <translation>%1 xT</translation>
    </message>
    <message>
        <source>Where they start</source>
        <translation>Dónde empiezan</translation>
    </message>
    <message>
        <source>Shots taken and conceded</source>
        <translation>Tiros hechos y concedidos</translation>
    </message>
    <message>
        <source>The eleven who passed most</source>
        <translation>Los once que más pasaron</translation>
    </message>
    <message>
        <source>The passes and carries that added the most threat</source>
        <translation>Los pases y conducciones que más amenaza sumaron</translation>
    </message>
    <message>
        <source>All that added a threat of 0.01 or more</source>
        <translation>Todos los que sumaron una amenaza de 0,01 o más</translation>
    </message>
    <message>
        <source>Where they came down; grey where the ball was lost</source>
        <translation>Dónde cayeron; en gris si se perdió el balón</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Córners</translation>
    </message>
    <message>
        <source>Free kicks in the other team&apos;s half</source>
        <translation>Faltas en campo contrario</translation>
    </message>
    <message>
        <source>Shots from corners and free kicks</source>
        <translation>Tiros tras córneres y faltas</translation>
    </message>
    <message>
        <source>Grey unless it was a goal</source>
        <translation>En gris salvo si fue gol</translation>
    </message>
    <message>
        <source>%1 long, %2 wide</source>
        <translation>%1 de largo, %2 de ancho</translation>
    </message>
    <message>
        <source>Too little seen</source>
        <translation>Se ve demasiado poco</translation>
    </message>
    <message>
        <source>Gaps of %1 and %2</source>
        <translation>Huecos de %1 y %2</translation>
    </message>
    <message>
        <source>By phase</source>
        <translation>Por fase</translation>
    </message>
    <message>
        <source>The height of the last line, and the gaps behind and before midfield</source>
        <translation>La altura de la última línea, y los huecos detrás y delante del medio campo</translation>
    </message>
    <message>
        <source>%1: %2, for %3 of the time</source>
        <translation>%1: %2, el %3 del tiempo</translation>
    </message>
    <message>
        <source>Who had the ball</source>
        <translation>Quién tuvo el balón</translation>
    </message>
    <message>
        <source>Of the time in play</source>
        <translation>Del tiempo de juego</translation>
    </message>
    <message>
        <source>Phases with the ball</source>
        <translation>Fases con balón</translation>
    </message>
    <message>
        <source>Of the team&apos;s time in control</source>
        <translation>Del tiempo de control del equipo</translation>
    </message>
    <message>
        <source>Phases without the ball</source>
        <translation>Fases sin balón</translation>
    </message>
    <message>
        <source>Of the opponents&apos; time in control</source>
        <translation>Del tiempo de control del rival</translation>
    </message>
    <message>
        <source>Height and compactness</source>
        <translation>Altura y compacidad</translation>
    </message>
    <message>
        <source>Height and compactness with the ball</source>
        <translation>Altura y compacidad con balón</translation>
    </message>
    <message>
        <source>Height and compactness without the ball</source>
        <translation>Altura y compacidad sin balón</translation>
    </message>
    <message>
        <source>Through the match, with the ball</source>
        <translation>A lo largo del partido, con balón</translation>
    </message>
    <message>
        <source>Through the match, without the ball</source>
        <translation>A lo largo del partido, sin balón</translation>
    </message>
    <message>
        <source>From the last line to the first, in metres from their own goal</source>
        <translation>De la última línea a la primera, en metros desde su portería</translation>
    </message>
    <message>
        <source>%1: last line at %2; %3</source>
        <translation>%1: última línea a %2; %3</translation>
    </message>
    <message>
        <source>Formation with the ball</source>
        <translation>Formación con balón</translation>
    </message>
    <message>
        <source>Formation without the ball</source>
        <translation>Formación sin balón</translation>
    </message>
    <message>
        <source>Each place, with the player who filled it most</source>
        <translation>Cada puesto, con el jugador que más lo ocupó</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>%1: %2 on the ball in the opponents&apos; half</source>
        <translation>%1: %2 con balón en campo rival</translation>
    </message>
    <message>
        <source>%1: %2 on the ball elsewhere</source>
        <translation>%1: %2 con balón en el resto</translation>
    </message>
    <message>
        <source>%1 xT from here</source>
        <translation>%1 xT desde aquí</translation>
    </message>
    <message>
        <source>The flow of the match</source>
        <translation>El curso del partido</translation>
    </message>
    <message>
        <source>The threat that passes and carries added; dots are goals</source>
        <translation>La amenaza que sumaron pases y conducciones; los puntos son goles</translation>
    </message>
    <message>
        <source>%1: %2 xT</source>
        <translation>%1: %2 xT</translation>
    </message>
    <message>
        <source>Where the threat came from</source>
        <translation>De dónde vino la amenaza</translation>
    </message>
    <message>
        <source>By where each pass or carry that added some began</source>
        <translation>Según dónde empezó cada pase o conducción que sumó algo</translation>
    </message>
    <message>
        <source>Who added threat</source>
        <translation>Quién sumó amenaza</translation>
    </message>
    <message>
        <source>Dashed where lost; a dot where the end is not known</source>
        <translation>Discontinuo si se perdió; un punto si no se conoce el final</translation>
    </message>
    <message>
        <source>With and without the ball</source>
        <translation>Con y sin balón</translation>
    </message>
    <message>
        <source>By a pass or a carry</source>
        <translation>Con pase o en conducción</translation>
    </message>
    <message>
        <source>Dashed where only the forwards were passed</source>
        <translation>Discontinuo si solo se superó a la delantera</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Por dentro</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Por fuera</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Por encima</translation>
    </message>
    <message>
        <source>The forwards</source>
        <translation>La delantera</translation>
    </message>
    <message>
        <source>Midfield</source>
        <translation>Medio campo</translation>
    </message>
    <message>
        <source>The defence</source>
        <translation>La defensa</translation>
    </message>
    <message>
        <source>Who broke lines</source>
        <translation>Quién rompió líneas</translation>
    </message>
    <message>
        <source>Who received beyond them</source>
        <translation>Quién recibió tras ellas</translation>
    </message>
    <message>
        <source>From the passer to a free teammate much nearer the goal</source>
        <translation>Del pasador a un compañero libre mucho más cerca de la portería</translation>
    </message>
    <message>
        <source>Who was overlooked</source>
        <translation>A quién no se vio</translation>
    </message>
    <message>
        <source>Who passed elsewhere</source>
        <translation>Quién pasó a otro sitio</translation>
    </message>
    <message>
        <source>Dashed where the ball did not come</source>
        <translation>Discontinuo si el balón no llegó</translation>
    </message>
    <message>
        <source>Who ran</source>
        <translation>Quién se desmarcó</translation>
    </message>
    <message>
        <source>In the team&apos;s colour where they won the ball</source>
        <translation>En el color del equipo si ganó el balón</translation>
    </message>
    <message>
        <source>Who pressed</source>
        <translation>Quién presionó</translation>
    </message>
    <message>
        <source>When the ball changed sides</source>
        <translation>Cuando el balón cambió de equipo</translation>
    </message>
    <message>
        <source>From start to end; dashed where there was no shot</source>
        <translation>De principio a fin; discontinuo si no hubo tiro</translation>
    </message>
    <message>
        <source>Where the ball came back</source>
        <translation>Dónde se recuperó el balón</translation>
    </message>
    <message>
        <source>In the team&apos;s colour within 5 s of losing it</source>
        <translation>En el color del equipo si fue en los 5 s tras perderlo</translation>
    </message>
    <message>
        <source>Who won it straight back</source>
        <translation>Quién lo recuperó enseguida</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>first contact</comment>
        <translation>Ganados</translation>
    </message>
    <message>
        <source>An opponent</source>
        <translation>Un rival</translation>
    </message>
    <message>
        <source>Corners and wide free kicks</source>
        <translation>Córneres y faltas laterales</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>Envíos</translation>
    </message>
    <message>
        <source>Dashed where no shot came of it</source>
        <translation>Discontinuo si no acabó en tiro</translation>
    </message>
    <message>
        <source>Taken by</source>
        <translation>Lanzado por</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Envío</translation>
    </message>
    <message>
        <source>First contact</source>
        <translation>Primer contacto</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>En el área</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <comment>attackers against defenders</comment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>One by one</source>
        <translation>Uno a uno</translation>
    </message>
    <message>
        <source>The teams&apos; running</source>
        <translation>La carrera de los equipos</translation>
    </message>
    <message>
        <source>What phase were we in?</source>
        <translation>¿En qué fase estábamos?</translation>
    </message>
    <message>
        <source>How high and how compact were we?</source>
        <translation>¿A qué altura y cómo de juntos estábamos?</translation>
    </message>
    <message>
        <source>What shape did we have?</source>
        <translation>¿Qué dibujo teníamos?</translation>
    </message>
    <message>
        <source>Who passed to whom, and where?</source>
        <translation>¿Quién pasó a quién, y dónde?</translation>
    </message>
    <message>
        <source>Where was the match played?</source>
        <translation>¿Dónde se jugó el partido?</translation>
    </message>
    <message>
        <source>When, where and by whom did we threaten?</source>
        <translation>¿Cuándo, dónde y con quién creamos peligro?</translation>
    </message>
    <message>
        <source>Who broke lines?</source>
        <translation>¿Quién rompió líneas?</translation>
    </message>
    <message>
        <source>Who was free?</source>
        <translation>¿Quién estaba libre?</translation>
    </message>
    <message>
        <source>Who ran in behind?</source>
        <translation>¿Quién atacó la espalda?</translation>
    </message>
    <message>
        <source>How did we press?</source>
        <translation>¿Cómo presionamos?</translation>
    </message>
    <message>
        <source>What happened when the ball changed sides?</source>
        <translation>¿Qué pasó cuando el balón cambió de equipo?</translation>
    </message>
    <message>
        <source>How did our set pieces go?</source>
        <translation>¿Cómo nos fue a balón parado?</translation>
    </message>
    <message>
        <source>What was the load?</source>
        <translation>¿Cuál fue la carga?</translation>
    </message>
    <message>
        <source>This rests on detections that nobody has reviewed</source>
        <translation>Esto se basa en detecciones que nadie ha revisado</translation>
    </message>
    <message>
        <source>What stood out</source>
        <translation>Lo más destacado</translation>
    </message>
    <message>
        <source>One event</source>
        <translation>Un evento</translation>
    </message>
    <message>
        <source>%L1 events</source>
        <translation>%L1 eventos</translation>
    </message>
    <message>
        <source>Where they happened</source>
        <translation>Dónde ocurrieron</translation>
    </message>
    <message>
        <source>Nothing of this passes the filter.</source>
        <translation>Nada de esto pasa el filtro.</translation>
    </message>
    <message>
        <source>The data of this match has none of this, or shows too little of the play.</source>
        <translation>Los datos de este partido no tienen nada de esto, o muestran muy poco del juego.</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation>Qué mirar</translation>
    </message>
    <message>
        <source>The topic&apos;s plots</source>
        <translation>Los gráficos del tema</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>Which figure the chart follows</source>
        <translation>Qué cifra sigue el gráfico</translation>
    </message>
    <message>
        <source>Match by match</source>
        <translation>Partido a partido</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>En contra</translation>
    </message>
    <message>
        <source>v %1</source>
        <comment>at home against</comment>
        <translation>contra %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>away to</comment>
        <translation>en campo de %1</translation>
    </message>
    <message>
        <source>Watch these events</source>
        <translation>Ver estos eventos</translation>
    </message>
    <message>
        <source>The chosen matches</source>
        <translation>Los partidos elegidos</translation>
    </message>
    <message>
        <source>Click a match to watch its events that pass the filter</source>
        <translation>Haz clic en un partido para ver sus eventos que pasan el filtro</translation>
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
        <source>%L1 events: filter them to watch</source>
        <translation>%L1 eventos: fíltralos para verlos</translation>
    </message>
    <message>
        <source>Play all events that pass the filter, from match to match</source>
        <translation>Reproducir todos los eventos que pasan el filtro, de partido en partido</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>Partidos: %L1</translation>
    </message>
    <message>
        <source>These are too many events to show at once. Choose a team, or narrow the filter.</source>
        <translation>Son demasiados eventos para mostrarlos a la vez. Elige un equipo o afina el filtro.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>What the maps show</source>
        <translation>Qué muestran los mapas</translation>
    </message>
    <message>
        <source>Maps of these matches</source>
        <translation>Mapas de estos partidos</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Only the players of one position</source>
        <translation>Solo los jugadores de una posición</translation>
    </message>
    <message>
        <source>Per 90 minutes</source>
        <translation>Por 90 minutos</translation>
    </message>
    <message>
        <source>Divide by the minutes played, where the data tells them</source>
        <translation>Dividir entre los minutos jugados, si constan en los datos</translation>
    </message>
    <message>
        <source>Least minutes</source>
        <translation>Minutos mínimos</translation>
    </message>
    <message>
        <source>Leave out those who have played less</source>
        <translation>Omitir a quienes han jugado menos</translation>
    </message>
    <message>
        <source>Players of these matches</source>
        <translation>Jugadores de estos partidos</translation>
    </message>
    <message>
        <source>Any position</source>
        <translation>Cualquier posición</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Find a player or team</source>
        <translation>Buscar jugador o equipo</translation>
    </message>
    <message>
        <source>Click a name to compare, or a number to watch what lies behind it.</source>
        <translation>Haz clic en un nombre para comparar, o en una cifra para ver lo que hay detrás.</translation>
    </message>
    <message>
        <source>Left out for too few minutes: %L1.</source>
        <translation>Omitidos por pocos minutos: %L1.</translation>
    </message>
    <message>
        <source>No moments lie behind this number.</source>
        <translation>No hay momentos detrás de esta cifra.</translation>
    </message>
    <message>
        <source>These are the latest %L1 moments.</source>
        <translation>Estos son los últimos %L1 momentos.</translation>
    </message>
    <message>
        <source>Finding the moments</source>
        <translation>Buscando los momentos</translation>
    </message>
    <message>
        <source>Views of these matches</source>
        <translation>Vistas de estos partidos</translation>
    </message>
    <message>
        <source>The league table, and a team&apos;s rank in each figure</source>
        <translation>La clasificación, y el puesto de un equipo en cada cifra</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>The figures from match to match</source>
        <translation>Las cifras de partido en partido</translation>
    </message>
    <message>
        <source>Shots, passing and set pieces over these matches</source>
        <translation>Tiros, pases y balón parado en estos partidos</translation>
    </message>
    <message>
        <source>Each player&apos;s figures, and two side by side</source>
        <translation>Las cifras de cada jugador, y dos lado a lado</translation>
    </message>
    <message>
        <source>Types or codes against players or labels</source>
        <translation>Tipos o códigos frente a jugadores o etiquetas</translation>
    </message>
    <message>
        <source>P</source>
        <comment>played</comment>
        <translation>PJ</translation>
    </message>
    <message>
        <source>W</source>
        <comment>won</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>D</source>
        <comment>drawn</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>L</source>
        <comment>lost</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>GF</source>
        <comment>goals for</comment>
        <translation>GF</translation>
    </message>
    <message>
        <source>GA</source>
        <comment>goals against</comment>
        <translation>GC</translation>
    </message>
    <message>
        <source>Pts</source>
        <comment>points</comment>
        <translation>Pts</translation>
    </message>
    <message>
        <source>xGA</source>
        <comment>xG against</comment>
        <translation>xGC</translation>
    </message>
    <message>
        <source>League table</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Ranks in the league</source>
        <translation>Puestos en la liga</translation>
    </message>
    <message>
        <source>Click a team to choose it, or a number to watch what lies behind it.</source>
        <translation>Haz clic en un equipo para elegirlo, o en una cifra para ver lo que hay detrás.</translation>
    </message>
    <message>
        <source>The league: all %L1 matches of these competitions and seasons.</source>
        <translation>La liga: los %L1 partidos de estas competiciones y temporadas.</translation>
    </message>
    <message>
        <source>By points, goal difference and goals</source>
        <translation>Por puntos, diferencia de goles y goles</translation>
    </message>
    <message>
        <source>%1, per match</source>
        <translation>%1, por partido</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>In the chosen matches</source>
        <translation>En los partidos elegidos</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>The mean of the league&apos;s teams</source>
        <translation>La media de los equipos de la liga</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>1 has the most, whether or not that is good</source>
        <translation>El 1 es quien más tiene, sea bueno o no</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>Sin fijar</translation>
    </message>
    <message>
        <source>Map codes</source>
        <translation>Asignar códigos</translation>
    </message>
    <message numerus="yes">
        <source>Rondo has not seen %n of these codes before. Say which are shots, goals or set pieces, and they count in the score, xG and reports.</source>
        <translation>
            <numerusform>Rondo no había visto %n de estos códigos. Indica cuáles son tiros, goles o balón parado, y contarán en el marcador, el xG y los informes.</numerusform>
            <numerusform>Rondo no había visto %n de estos códigos. Indica cuáles son tiros, goles o balón parado, y contarán en el marcador, el xG y los informes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Map the codes…</source>
        <translation>Asignar los códigos…</translation>
    </message>
    <message>
        <source>Every code and descriptor needs a name.</source>
        <translation>Cada código y descriptor necesita un nombre.</translation>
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
        <source>Move it to the other end</source>
        <translation>Moverlo al otro lado</translation>
    </message>
    <message>
        <source>They attack the other way</source>
        <translation>Atacan hacia el otro lado</translation>
    </message>
    <message>
        <source>It is the other team&apos;s</source>
        <translation>Es del otro equipo</translation>
    </message>
    <message>
        <source>This shot by %1 is %2 from the goal that they attack. Is that right?</source>
        <translation>Este tiro de %1 está a %2 de la portería que ataca. ¿Es correcto?</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Tracking</translation>
    </message>
    <message>
        <source>Tags: %L1</source>
        <translation>Marcas: %L1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>%1, a copy that does not count</source>
        <translation>%1, una copia que no cuenta</translation>
    </message>
    <message>
        <source>Competition</source>
        <translation>Competición</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Tags are the events that a person made</source>
        <translation>Las marcas son los eventos que creó una persona</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Revisado</translation>
    </message>
    <message>
        <source>The share of the detected events that were accepted or rejected</source>
        <translation>La parte de los eventos detectados que se aceptaron o rechazaron</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>All matches</source>
        <translation>Todos los partidos</translation>
    </message>
    <message>
        <source>Descriptors</source>
        <translation>Descriptores</translation>
    </message>
    <message>
        <source>Lasts %1</source>
        <translation>Dura %1</translation>
    </message>
    <message>
        <source>%1 before kick-off</source>
        <translation>%1 antes del saque inicial</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n event(s)</source>
        <translation>
            <numerusform>Eliminar %n evento</numerusform>
            <numerusform>Eliminar %n eventos</numerusform>
        </translation>
    </message>
    <message>
        <source>Phases of %1</source>
        <translation>Fases de %1</translation>
    </message>
    <message>
        <source>Hide row</source>
        <translation>Ocultar fila</translation>
    </message>
    <message>
        <source>Show row</source>
        <translation>Mostrar fila</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Start at the playhead</source>
        <translation>Empezar en el cursor</translation>
    </message>
    <message>
        <source>End at the playhead</source>
        <translation>Terminar en el cursor</translation>
    </message>
    <message>
        <source>Move to the playhead</source>
        <translation>Mover al cursor</translation>
    </message>
    <message>
        <source>Retime event</source>
        <translation>Mover evento</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Play the row</source>
        <translation>Reproducir la fila</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Hide the row</source>
        <translation>Ocultar la fila</translation>
    </message>
    <message>
        <source>Show “%1”</source>
        <translation>Mostrar «%1»</translation>
    </message>
    <message>
        <source>Show all rows</source>
        <translation>Mostrar todas las filas</translation>
    </message>
    <message>
        <source>Move row</source>
        <translation>Mover fila</translation>
    </message>
    <message>
        <source>Trim span</source>
        <translation>Recortar fase</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n oculta</numerusform>
            <numerusform>%n ocultas</numerusform>
        </translation>
    </message>
    <message>
        <source>The camera is followed through the whole video.</source>
        <translation>La cámara se sigue durante todo el vídeo.</translation>
    </message>
    <message>
        <source>The camera is followed for %1 of the video&apos;s %2.</source>
        <translation>La cámara se sigue durante %1 de los %2 del vídeo.</translation>
    </message>
    <message>
        <source>Follow the rest</source>
        <translation>Seguir el resto</translation>
    </message>
    <message>
        <source>Follow the camera</source>
        <translation>Seguir la cámara</translation>
    </message>
    <message>
        <source>Following the camera</source>
        <translation>Siguiendo la cámara</translation>
    </message>
    <message>
        <source>Comparing the camera&apos;s other files</source>
        <translation>Comparando los otros archivos de la cámara</translation>
    </message>
    <message>
        <source>Place the pitch in the other files</source>
        <translation>Situar el campo en los otros archivos</translation>
    </message>
    <message>
        <source>Turn the video</source>
        <translation>Girar el vídeo</translation>
    </message>
    <message>
        <source>Turn the videos</source>
        <translation>Girar los vídeos</translation>
    </message>
    <message>
        <source>This camera has other files.</source>
        <translation>Esta cámara tiene otros archivos.</translation>
    </message>
    <message>
        <source>Turn them the same way</source>
        <translation>Girarlos igual</translation>
    </message>
    <message>
        <source>Calibrate the camera first, so that Rondo knows where the pitch lies in this picture.</source>
        <translation>Sitúa primero el campo, para que Rondo sepa dónde queda en esta imagen.</translation>
    </message>
    <message>
        <source>Players at the shot</source>
        <translation>Jugadores en el tiro</translation>
    </message>
    <message>
        <source>Picture of the shot</source>
        <translation>Imagen del tiro</translation>
    </message>
    <message>
        <source>A click marks:</source>
        <translation>Un clic marca:</translation>
    </message>
    <message>
        <source>Click a ring to change it, or a player&apos;s feet to add one. Drag to move, right-click to remove, and scroll to zoom.</source>
        <translation>Haz clic en un aro para cambiarlo, o en los pies de un jugador para añadir uno. Arrastra para mover, clic derecho para quitar y rueda para ampliar.</translation>
    </message>
    <message>
        <source>Mark the shooter.</source>
        <translation>Marca al tirador.</translation>
    </message>
    <message>
        <source>Select a shot first.</source>
        <translation>Selecciona primero un tiro.</translation>
    </message>
    <message>
        <source>No video shows this shot.</source>
        <translation>Ningún vídeo muestra este tiro.</translation>
    </message>
    <message>
        <source>Finding the players</source>
        <translation>Buscando a los jugadores</translation>
    </message>
    <message>
        <source>Playlist %1</source>
        <translation>Lista %1</translation>
    </message>
    <message>
        <source>Red card %1</source>
        <translation>Tarjeta roja %1</translation>
    </message>
    <message>
        <source>%1 · sent off %2</source>
        <translation>%1 · expulsado %2</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>entra %1</translation>
    </message>
    <message>
        <source>substitute</source>
        <translation>suplente</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>gol</translation>
    </message>
    <message>
        <source>%1 goals</source>
        <translation>%1 goles</translation>
    </message>
    <message>
        <source>sent off %1</source>
        <translation>expulsado %1</translation>
    </message>
    <message>
        <source>booked</source>
        <translation>amonestado</translation>
    </message>
    <message>
        <source>off %1</source>
        <translation>sale %1</translation>
    </message>
    <message>
        <source>A bar marks those who started</source>
        <translation>Una barra señala a los titulares</translation>
    </message>
    <message>
        <source>Scored (up) against xG, in a test on unseen shots</source>
        <translation>Marcados (arriba) frente a xG, en una prueba con tiros no vistos</translation>
    </message>
    <message>
        <source>The model learned from %L1 shots in %L2 matches.</source>
        <translation>El modelo aprendió de %L1 tiros en %L2 partidos.</translation>
    </message>
    <message>
        <source>While tracked. High speed is above %1 km/h, a sprint above %2 km/h</source>
        <translation>Mientras hubo tracking. Alta velocidad es más de %1 km/h, y esprint más de %2 km/h</translation>
    </message>
    <message>
        <source>Shots faced</source>
        <translation>Tiros recibidos</translation>
    </message>
    <message>
        <source>xG faced</source>
        <translation>xG recibido</translation>
    </message>
    <message>
        <source>Shots faced (in colour: goals)</source>
        <translation>Tiros recibidos (en color: goles)</translation>
    </message>
    <message>
        <source>Saves, claims and clearances</source>
        <translation>Paradas, blocajes y despejes</translation>
    </message>
    <message>
        <source>Goal kicks (dashed: lost)</source>
        <translation>Saques de puerta (discontinuo: perdidos)</translation>
    </message>
    <message>
        <source>Other passes (dashed: lost)</source>
        <translation>Otros pases (discontinuo: perdidos)</translation>
    </message>
    <message>
        <source>Recoveries and clearances</source>
        <translation>Recuperaciones y despejes</translation>
    </message>
    <message>
        <source>%1 v %2 · %3</source>
        <translation>%1 contra %2 · %3</translation>
    </message>
    <message>
        <source>How they build</source>
        <translation>Cómo construyen</translation>
    </message>
    <message>
        <source>With the ball</source>
        <translation>Con balón</translation>
    </message>
    <message>
        <source>They attack to the right</source>
        <translation>Atacan hacia la derecha</translation>
    </message>
    <message>
        <source>Where goal kicks came down; grey where they were lost</source>
        <translation>Dónde cayeron los saques de puerta; en gris si se perdieron</translation>
    </message>
    <message>
        <source>Darker is more often</source>
        <translation>Más oscuro es más a menudo</translation>
    </message>
    <message>
        <source>Where their passes start</source>
        <translation>Dónde empiezan sus pases</translation>
    </message>
    <message>
        <source>Where they lose the ball</source>
        <translation>Dónde pierden el balón</translation>
    </message>
    <message>
        <source>How they create</source>
        <translation>Cómo generan</translation>
    </message>
    <message>
        <source>How they concede</source>
        <translation>Cómo conceden</translation>
    </message>
    <message>
        <source>In attack</source>
        <translation>En ataque</translation>
    </message>
    <message>
        <source>What opponents did against them</source>
        <translation>Lo que les hicieron los rivales</translation>
    </message>
    <message>
        <source>Their chances</source>
        <translation>Sus ocasiones</translation>
    </message>
    <message>
        <source>Chances against them</source>
        <translation>Ocasiones en su contra</translation>
    </message>
    <message>
        <source>Their goal is on the right</source>
        <translation>Su portería está a la derecha</translation>
    </message>
    <message>
        <source>Without the ball</source>
        <translation>Sin balón</translation>
    </message>
    <message>
        <source>Where corners came down</source>
        <translation>Dónde cayeron los córneres</translation>
    </message>
    <message>
        <source>Grey where the defenders got there first</source>
        <translation>En gris si los defensores llegaron antes</translation>
    </message>
    <message>
        <source>Corners taken</source>
        <translation>Córneres a favor</translation>
    </message>
    <message>
        <source>Corners faced</source>
        <translation>Córneres en contra</translation>
    </message>
    <message>
        <source>Their corners and wide free kicks</source>
        <translation>Sus córneres y faltas laterales</translation>
    </message>
    <message>
        <source>Those against them</source>
        <translation>Los que recibieron</translation>
    </message>
    <message>
        <source>Key players</source>
        <translation>Jugadores clave</translation>
    </message>
    <message>
        <source>In possession and defence</source>
        <translation>En posesión y en defensa</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Capítulo</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>The playlist</source>
        <translation>La lista</translation>
    </message>
    <message>
        <source>Clips: %L1, of %2 in all.</source>
        <translation>Clips: %L1, de %2 en total.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La clasificación</translation>
    </message>
    <message>
        <source>Of the competition&apos;s matches in the library</source>
        <translation>De los partidos de la competición en la biblioteca</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Percentil</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Percentile: how many in a hundred have less, of %L1 regulars in this position</source>
        <translation>Percentil: cuántos de cada cien tienen menos, entre %L1 habituales de esta posición</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Ocasiones</translation>
    </message>
    <message>
        <source>Team figures</source>
        <translation>Cifras de equipo</translation>
    </message>
    <message>
        <source>Attacking to the right</source>
        <translation>Atacando hacia la derecha</translation>
    </message>
    <message>
        <source>Where the player had the ball in open play</source>
        <translation>Dónde tuvo el balón el jugador en juego abierto</translation>
    </message>
    <message>
        <source>Shooting and defending</source>
        <translation>Tiro y defensa</translation>
    </message>
    <message>
        <source>Where the player won the ball</source>
        <translation>Dónde ganó el balón el jugador</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Perdió %1</translation>
    </message>
    <message>
        <source>Drew %1</source>
        <translation>Empató %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>One match</source>
        <translation>Un partido</translation>
    </message>
    <message>
        <source>%L1 matches</source>
        <translation>%L1 partidos</translation>
    </message>
    <message>
        <source>What to know</source>
        <translation>Lo que hay que saber</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Sede</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Their goals come first in each result</source>
        <translation>Sus goles van primero en cada resultado</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>Usual line-up</source>
        <translation>Alineación habitual</translation>
    </message>
    <message>
        <source>%1 in %L2</source>
        <translation>%1 en %L2</translation>
    </message>
    <message>
        <source>Usual line-up: %1</source>
        <translation>Alineación habitual: %1</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Partidos: %1</translation>
    </message>
    <message>
        <source>Judged by where they had the ball. Matches: %1</source>
        <translation>Según dónde tuvieron el balón. Partidos: %1</translation>
    </message>
    <message>
        <source>Shots: %L1. Larger is a better chance, and a star is a goal</source>
        <translation>Tiros: %L1. Más grande es mejor ocasión, y una estrella es gol</translation>
    </message>
    <message>
        <source>The eleven who passed most; thicker lines are more passes</source>
        <translation>Los once que más pasaron; las líneas más gruesas son más pases</translation>
    </message>
    <message>
        <source>The open-play passes that added the most threat</source>
        <translation>Los pases en juego abierto que más amenaza sumaron</translation>
    </message>
    <message>
        <source>Matches with detections from tracking data that nobody has reviewed: %L1 of %L2.</source>
        <translation>Partidos con detecciones del tracking que nadie ha revisado: %L1 de %L2.</translation>
    </message>
    <message>
        <source>An opposition report is about a whole team. Choose the season report for a player.</source>
        <translation>Un informe del rival trata de un equipo entero. Para un jugador, elige el informe de temporada.</translation>
    </message>
    <message>
        <source>Opposition report</source>
        <translation>Informe del rival</translation>
    </message>
    <message>
        <source>Player report</source>
        <translation>Informe del jugador</translation>
    </message>
    <message>
        <source>Season report</source>
        <translation>Informe de temporada</translation>
    </message>
    <message>
        <source>Began with</source>
        <translation>Empezó con</translation>
    </message>
    <message>
        <source>Their left</source>
        <translation>Su izquierda</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>El centro</translation>
    </message>
    <message>
        <source>Their right</source>
        <translation>Su derecha</translation>
    </message>
    <message>
        <source>Against their right side</source>
        <translation>Contra su lado derecho</translation>
    </message>
    <message>
        <source>Against their left side</source>
        <translation>Contra su lado izquierdo</translation>
    </message>
    <message>
        <source>Passes and carries from</source>
        <translation>Pases y conducciones desde</translation>
    </message>
    <message>
        <source>Share of the threat</source>
        <translation>Parte de la amenaza</translation>
    </message>
    <message>
        <source>With a shot</source>
        <translation>Con tiro</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>Por partido</translation>
    </message>
    <message>
        <source>Against the league&apos;s whole season; rank 1 has the most</source>
        <translation>Frente a toda la temporada de la liga; el puesto 1 es quien más tiene</translation>
    </message>
    <message>
        <source>Where their chances come from</source>
        <translation>De dónde vienen sus ocasiones</translation>
    </message>
    <message>
        <source>Where the chances against them come from</source>
        <translation>De dónde vienen las ocasiones en su contra</translation>
    </message>
    <message>
        <source>A restart counts for 20 s</source>
        <translation>Un saque cuenta durante 20 s</translation>
    </message>
    <message>
        <source>Takes corners</source>
        <translation>Saca los córneres</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Desde la izquierda</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>Desde la derecha</translation>
    </message>
    <message>
        <source>Meets corners and wide free kicks</source>
        <translation>Remata córneres y faltas laterales</translation>
    </message>
    <message>
        <source>First contacts</source>
        <translation>Primeros contactos</translation>
    </message>
    <message>
        <source>Takers and targets</source>
        <translation>Lanzadores y rematadores</translation>
    </message>
    <message>
        <source>Totals, of those who played most</source>
        <translation>Totales de quienes más jugaron</translation>
    </message>
    <message>
        <source>All events, goals included, are unreviewed detections from tracking data.</source>
        <translation>Todos los eventos, goles incluidos, son detecciones sin revisar a partir del tracking.</translation>
    </message>
    <message>
        <source>%L1 of %L2 events are unreviewed detections from tracking data. Their minutes are in brackets.</source>
        <translation>%L1 de %L2 eventos son detecciones sin revisar a partir del tracking. Sus minutos van entre paréntesis.</translation>
    </message>
    <message>
        <source>One shot has no place, and so no xG.</source>
        <translation>Un tiro no tiene lugar, y por tanto tampoco xG.</translation>
    </message>
    <message>
        <source>%1 shots have no place, and so no xG.</source>
        <translation>%1 tiros no tienen lugar, y por tanto tampoco xG.</translation>
    </message>
    <message>
        <source>Each step is a shot, and dots are goals; one attack adds at most 1</source>
        <translation>Cada escalón es un tiro y los puntos son goles; un ataque suma como máximo 1</translation>
    </message>
    <message>
        <source>Library</source>
        <comment>page</comment>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Open a match, or many</source>
        <translation>Abre un partido, o muchos</translation>
    </message>
    <message>
        <source>Expected threat</source>
        <translation>Amenaza esperada</translation>
    </message>
    <message>
        <source>Speed bands…</source>
        <translation>Franjas de velocidad…</translation>
    </message>
    <message>
        <source>this part of Rondo cannot be loaded; install Rondo again</source>
        <translation>esta parte de Rondo no se puede cargar; instala Rondo de nuevo</translation>
    </message>
    <message>
        <source>Writing video needs a libavcodec that was built with x264.</source>
        <translation>Para escribir vídeo hace falta una libavcodec compilada con x264.</translation>
    </message>
    <message>
        <source>Run: %1. Fast: %2. Sprint: %3</source>
        <translation>Carrera: %1. Rápido: %2. Sprint: %3</translation>
    </message>
    <message>
        <source>xG and xT models: %1</source>
        <translation>Modelos de xG y xT: %1</translation>
    </message>
    <message>
        <source>For maps and xG, give events a team and a place on the Label page.</source>
        <translation>Para ver mapas y xG, da a los eventos un equipo y un lugar al etiquetar.</translation>
    </message>
    <message>
        <source>A shot needs a team and a place for its xG.</source>
        <translation>Un tiro necesita equipo y lugar para tener xG.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Rondo finds such moments in the tracking. The lines join each team&apos;s defence, midfield and attack.</source>
        <translation>Rondo encuentra estos momentos en el tracking. Las líneas unen la defensa, el medio campo y el ataque de cada equipo.</translation>
    </message>
    <message>
        <source>The colours show which team would reach the ball first at each place.</source>
        <translation>Los colores muestran qué equipo llegaría antes al balón en cada lugar.</translation>
    </message>
    <message>
        <source>A run against the offside line.</source>
        <translation>Un desmarque contra la línea de fuera de juego.</translation>
    </message>
    <message>
        <source>The passes that were open to the player on the ball.</source>
        <translation>Los pases que tenía abiertos el jugador con el balón.</translation>
    </message>
    <message>
        <source>Any event, and any number on Analysis, plays like this.</source>
        <translation>Cualquier evento y cualquier cifra de Análisis se reproduce así.</translation>
    </message>
    <message>
        <source>Analysis says what stood out, and Report makes a PDF of it.</source>
        <translation>Análisis dice qué destacó, e Informe lo convierte en un PDF.</translation>
    </message>
    <message>
        <source>Now look around</source>
        <translation>Ahora explora</translation>
    </message>
    <message>
        <source>The library holds a small league.</source>
        <translation>La biblioteca contiene una pequeña liga.</translation>
    </message>
    <message>
        <source>this playlist is damaged</source>
        <translation>esta lista de reproducción está dañada</translation>
    </message>
    <message>
        <source>Time on the bench or beside the pitch is left out for: %1.</source>
        <translation>No se cuenta el tiempo en el banquillo o fuera del campo de: %1.</translation>
    </message>
    <message>
        <source>The Sportscode tags are on their video&apos;s clock, which is taken to start at kick-off and to have no break. They move to their exact places once you have synced the video.</source>
        <translation>Las etiquetas de Sportscode siguen el reloj de su vídeo, que se supone que empieza en el saque inicial y no tiene descanso. Pasarán a su lugar exacto cuando sincronices el vídeo.</translation>
    </message>
</context>
<context>
    <name>Traits</name>
    <message>
        <source>They keep the ball: %1 possession.</source>
        <translation>Tienen el balón: %1 de posesión.</translation>
    </message>
    <message>
        <source>They let the opponents have the ball: %1 possession.</source>
        <translation>Ceden el balón al rival: %1 de posesión.</translation>
    </message>
    <message>
        <source>They create a lot: %1 xG a match, against the league&apos;s %2.</source>
        <translation>Generan mucho: %1 xG por partido, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They create little: %1 xG a match, against the league&apos;s %2.</source>
        <translation>Generan poco: %1 xG por partido, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They give up chances: %1 xG a match, against the league&apos;s %2.</source>
        <translation>Conceden ocasiones: %1 xG por partido, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They give up little: %1 xG a match, against the league&apos;s %2.</source>
        <translation>Conceden poco: %1 xG por partido, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They sit off: opponents play %1 passes for each challenge, against the league&apos;s %2.</source>
        <translation>Esperan: los rivales dan %1 pases por acción defensiva, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They press hard: opponents play %1 passes for each challenge, against the league&apos;s %2.</source>
        <translation>Presionan fuerte: los rivales dan %1 pases por acción defensiva, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They break quickly: %1 counter-attacks a match, against the league&apos;s %2.</source>
        <translation>Salen rápido: %1 contraataques por partido, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They are open to the break: %1 counter-attacks against them a match, and %2 in the league.</source>
        <translation>Se exponen a la contra: %1 contraataques en contra por partido, y %2 en la liga.</translation>
    </message>
    <message>
        <source>They cross often: %1 times a match, against the league&apos;s %2.</source>
        <translation>Centran a menudo: %1 veces por partido, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They seldom cross: %1 times a match, against the league&apos;s %2.</source>
        <translation>Centran poco: %1 veces por partido, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They take players on: %1 dribbles a match, against the league&apos;s %2.</source>
        <translation>Encaran: %1 regates por partido, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They defend high: their line is %1 m from goal, against the league&apos;s %2.</source>
        <translation>Defienden arriba: su línea está a %1 m de la portería, frente a %2 de la liga.</translation>
    </message>
    <message>
        <source>They defend deep: their line is %1 m from goal, against the league&apos;s %2.</source>
        <translation>Defienden atrás: su línea está a %1 m de la portería, frente a %2 de la liga.</translation>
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
        <source>Group of team figures</source>
        <translation>Grupo de cifras de equipo</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>General</translation>
    </message>
    <message>
        <source>What stood out, in a few sentences</source>
        <translation>Lo más destacado, en pocas frases</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Táctica</translation>
    </message>
    <message>
        <source>Phases, shape, passing, pressing, set pieces and load</source>
        <translation>Fases, dibujo, pases, presión, balón parado y carga</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Leyendo la biblioteca…</translation>
    </message>
    <message>
        <source>Each match is read once. The top bar shows how far that is.</source>
        <translation>Cada partido se lee una vez. La barra superior muestra cuánto falta.</translation>
    </message>
    <message>
        <source>No match fits</source>
        <translation>Ningún partido encaja</translation>
    </message>
    <message>
        <source>Choose other matches on the left.</source>
        <translation>Elige otros partidos a la izquierda.</translation>
    </message>
    <message>
        <source>No match is open</source>
        <translation>Ningún partido abierto</translation>
    </message>
    <message>
        <source>Open a match, or add a folder of them on the Library page.</source>
        <translation>Abre un partido, o añade una carpeta de ellos en la página Biblioteca.</translation>
    </message>
</context>
<context>
    <name>rondo::ButtonForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>What the descriptor tells, such as “Body part”</source>
        <translation>Lo que indica el descriptor, como «Parte del cuerpo»</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Equivale a</translation>
    </message>
    <message>
        <source>What it counts as in the score, xG and reports</source>
        <translation>Como qué cuenta en el marcador, el xG y los informes</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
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
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>The seconds that a clip shows before the event</source>
        <translation>Los segundos que un clip muestra antes del evento</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>The seconds that a clip shows after the event</source>
        <translation>Los segundos que un clip muestra después del evento</translation>
    </message>
    <message>
        <source>One press starts it, the next ends it</source>
        <translation>Una pulsación la inicia y la siguiente la termina</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Exclusive set</source>
        <translation>Grupo excluyente</translation>
    </message>
    <message>
        <source>Of the spans with the same word here, only one runs at a time</source>
        <translation>De las fases con la misma palabra aquí, solo corre una a la vez</translation>
    </message>
    <message>
        <source>Also starts</source>
        <translation>También inicia</translation>
    </message>
    <message>
        <source>Spans that a press of this button starts</source>
        <translation>Fases que inicia una pulsación de este botón</translation>
    </message>
    <message>
        <source>Also stops</source>
        <translation>También termina</translation>
    </message>
    <message>
        <source>Spans that a press of this button ends</source>
        <translation>Fases que termina una pulsación de este botón</translation>
    </message>
    <message>
        <source>Followed by</source>
        <translation>Seguido de</translation>
    </message>
    <message>
        <source>Groups of descriptors that appear after a press</source>
        <translation>Grupos de descriptores que aparecen tras una pulsación</translation>
    </message>
    <message>
        <source>An event has only one of this group</source>
        <translation>Un evento solo tiene uno de este grupo</translation>
    </message>
    <message>
        <source>One only</source>
        <translation>Solo uno</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Only after a code</source>
        <translation>Solo tras un código</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Sin grupo</translation>
    </message>
    <message>
        <source>The club&apos;s own</source>
        <translation>Propio del club</translation>
    </message>
</context>
<context>
    <name>rondo::CalibrationDialog</name>
    <message>
        <source>The camera pans or zooms</source>
        <translation>La cámara gira o hace zoom</translation>
    </message>
    <message>
        <source>Then Rondo follows it. A fixed camera needs the pitch placed only once.</source>
        <translation>Entonces Rondo la sigue. Con una cámara fija basta situar el campo una vez.</translation>
    </message>
    <message>
        <source>Place the pitch</source>
        <translation>Situar el campo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Leave the video as it was</source>
        <translation>Dejar el vídeo como estaba</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Keep the pitch where the yellow lines are</source>
        <translation>Dejar el campo donde están las líneas amarillas</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Leyendo la imagen</translation>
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
    <name>rondo::ChosenMatches</name>
    <message>
        <source>Indexing the library</source>
        <translation>Indexando la biblioteca</translation>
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
        <source>Trim clip</source>
        <translation>Recortar clip</translation>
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
    <message>
        <source>Clip speed</source>
        <translation>Velocidad del clip</translation>
    </message>
    <message>
        <source>How fast the selected clips are presented and exported</source>
        <translation>A qué velocidad se presentan y exportan los clips seleccionados</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Choose the part of the picture that this clip shows</source>
        <translation>Elegir la parte de la imagen que muestra este clip</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>What the selected clips show of the tracking, on the pitch and on a calibrated video</source>
        <translation>Lo que los clips seleccionados muestran del tracking, en el campo y en un vídeo calibrado</translation>
    </message>
    <message>
        <source>The camera that the selected clips show</source>
        <translation>La cámara que muestran los clips seleccionados</translation>
    </message>
    <message>
        <source>Slide length</source>
        <translation>Duración de la diapositiva</translation>
    </message>
    <message>
        <source>Change speed</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source>Choose layers</source>
        <translation>Elegir capas</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Time slide</source>
        <translation>Cambiar duración de la diapositiva</translation>
    </message>
    <message>
        <source>Show for</source>
        <translation>Mostrar durante</translation>
    </message>
    <message>
        <source>Zoom %1</source>
        <translation>Zoom %1</translation>
    </message>
</context>
<context>
    <name>rondo::ClipList</name>
    <message>
        <source>Title slide</source>
        <translation>Diapositiva de título</translation>
    </message>
    <message>
        <source>drawings</source>
        <translation>dibujos</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Double-click or Enter plays from a clip. Select several with Ctrl or Shift, and drag to reorder</source>
        <translation>Doble clic o Intro reproduce desde un clip. Selecciona varios con Ctrl o Mayús, y arrastra para reordenar</translation>
    </message>
</context>
<context>
    <name>rondo::ClipPreview</name>
    <message>
        <source>This clip cannot be shown</source>
        <translation>Este clip no se puede mostrar</translation>
    </message>
</context>
<context>
    <name>rondo::CodeMappingDialog</name>
    <message>
        <source>What the codes stand for</source>
        <translation>A qué equivalen los códigos</translation>
    </message>
    <message>
        <source>Imported codes</source>
        <translation>Códigos importados</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Equivale a</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>%1 stands for</source>
        <translation>%1 equivale a</translation>
    </message>
    <message>
        <source>Team of %1</source>
        <translation>Equipo de %1</translation>
    </message>
    <message>
        <source>A code that stands for a shot, a goal or a set piece counts in the score, xG and reports, and keeps its name. Rondo remembers your answers for the next timeline.</source>
        <translation>Un código que equivale a un tiro, un gol o un balón parado cuenta en el marcador, el xG y los informes, y conserva su nombre. Rondo recuerda tus respuestas para la próxima línea de tiempo.</translation>
    </message>
    <message>
        <source>Map codes</source>
        <translation>Asignar códigos</translation>
    </message>
</context>
<context>
    <name>rondo::CodePad</name>
    <message>
        <source>Edit codes…</source>
        <translation>Editar códigos…</translation>
    </message>
    <message>
        <source>Pages of codes</source>
        <translation>Páginas de códigos</translation>
    </message>
    <message>
        <source>The keys of every page work at all times</source>
        <translation>Las teclas de todas las páginas funcionan siempre</translation>
    </message>
    <message>
        <source>A code&apos;s descriptors, such as a shot&apos;s outcome and body part, appear here.</source>
        <translation>Aquí aparecen los descriptores de un código, como el resultado y la parte del cuerpo de un tiro.</translation>
    </message>
    <message>
        <source>Code window</source>
        <translation>Ventana de códigos</translation>
    </message>
    <message>
        <source>Choose a layout, add the club&apos;s own codes, move buttons and change keys</source>
        <translation>Elegir un diseño, añadir códigos del club, mover botones y cambiar teclas</translation>
    </message>
    <message>
        <source>Next page of codes</source>
        <translation>Siguiente página de códigos</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Códigos</translation>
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
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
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
    <name>rondo::DrawingDialog</name>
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
        <source>Discard these drawings?</source>
        <translation>¿Descartar estos dibujos?</translation>
    </message>
    <message>
        <source>Draw on the video, on the pitch, or on both</source>
        <translation>Dibujar sobre el vídeo, el campo o ambos</translation>
    </message>
    <message>
        <source>Frozen frame</source>
        <translation>Imagen fija</translation>
    </message>
    <message>
        <source>Drag to draw; or move with the arrow keys and press Space at each end</source>
        <translation>Arrastrar para dibujar; o moverse con las flechas y pulsar Espacio en cada extremo</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Permanencia</translation>
    </message>
    <message>
        <source>How long the drawings remain once play goes on. Spotlights and links follow their players</source>
        <translation>Cuánto permanecen los dibujos cuando sigue el juego. Los focos y enlaces siguen a sus jugadores</translation>
    </message>
    <message>
        <source>Later frames</source>
        <translation>Fotogramas posteriores</translation>
    </message>
    <message>
        <source>Look through the frames that the drawings stay for</source>
        <translation>Recorrer los fotogramas en los que permanecen los dibujos</translation>
    </message>
    <message>
        <source>then stay for</source>
        <translation>y permanecer</translation>
    </message>
    <message>
        <source>Following the players</source>
        <translation>Siguiendo a los jugadores</translation>
    </message>
    <message>
        <source>Following the players…</source>
        <translation>Siguiendo a los jugadores…</translation>
    </message>
    <message>
        <source>A player is lost after %1. Slide on from there, and drag the red handle to them.</source>
        <translation>Se pierde a un jugador tras %1. Desliza desde ahí y arrastra el tirador rojo hasta él.</translation>
    </message>
    <message>
        <source>Slide to check. Where a handle has left its player, drag it back.</source>
        <translation>Desliza para comprobar. Si un tirador ha dejado a su jugador, arrástralo de vuelta.</translation>
    </message>
</context>
<context>
    <name>rondo::DrawingTools</name>
    <message>
        <source>Dashed</source>
        <translation>Discontinua</translation>
    </message>
    <message>
        <source>Dashed lines, as for a run</source>
        <translation>Líneas discontinuas, como para un desmarque</translation>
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
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Drag an arrow</source>
        <translation>Arrastra una flecha</translation>
    </message>
    <message>
        <source>Curved arrow</source>
        <translation>Flecha curva</translation>
    </message>
    <message>
        <source>Drag along a curved arrow</source>
        <translation>Arrastra a lo largo de una flecha curva</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Drag a zone from corner to corner</source>
        <translation>Arrastra una zona de esquina a esquina</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Click each corner of an area, and the last one twice</source>
        <translation>Haz clic en cada esquina de un área, y dos veces en la última</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Click a player to light them up</source>
        <translation>Haz clic en un jugador para iluminarlo</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Click each player to link, and the last one twice</source>
        <translation>Haz clic en cada jugador que enlazar, y dos veces en el último</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Drag a drawing&apos;s handles; a right click on one removes it</source>
        <translation>Arrastra los tiradores de un dibujo; un clic derecho en uno lo quita</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Place a text</source>
        <translation>Colocar un texto</translation>
    </message>
    <message>
        <source>Text to place</source>
        <translation>Texto que colocar</translation>
    </message>
    <message>
        <source>Type a text, then click where it goes</source>
        <translation>Escribir un texto y hacer clic donde va</translation>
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
    <message>
        <source>%1 is measured from the tracks, and cannot be edited</source>
        <translation>%1 se mide a partir del tracking y no se puede editar</translation>
    </message>
    <message>
        <source>%1 from goal: check the place and team</source>
        <translation>A %1 de la portería: comprueba el lugar y el equipo</translation>
    </message>
    <message>
        <source>Click the player who goes off</source>
        <translation>Haz clic en el jugador que sale</translation>
    </message>
    <message>
        <source>Click the player who comes on</source>
        <translation>Haz clic en el jugador que entra</translation>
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
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln evento</numerusform>
            <numerusform>%Ln eventos</numerusform>
        </translation>
    </message>
    <message>
        <source>Label them with the code window on the Label page.</source>
        <translation>Etiquétalos con la ventana de códigos de la página Etiquetar.</translation>
    </message>
    <message>
        <source>Click a code above, or press its key.</source>
        <translation>Haz clic en un código de arriba o pulsa su tecla.</translation>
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
    <message>
        <source>Before</source>
        <comment>the kick-off</comment>
        <translation>Antes</translation>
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
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Files for phones are about a quarter as large</source>
        <translation>Los archivos para móviles ocupan más o menos la cuarta parte</translation>
    </message>
    <message>
        <source>A web page</source>
        <translation>Una página web</translation>
    </message>
    <message>
        <source>Rondo projects with their video</source>
        <translation>Proyectos de Rondo con su vídeo</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Tamaño completo</translation>
    </message>
    <message>
        <source>For phones</source>
        <translation>Para móviles</translation>
    </message>
    <message>
        <source>Where to make the match&apos;s folder</source>
        <translation>Dónde crear la carpeta del partido</translation>
    </message>
</context>
<context>
    <name>rondo::FigureGroups</name>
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
    <message>
        <source>Key figures</source>
        <translation>Cifras clave</translation>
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
    <message>
        <source>First minute</source>
        <translation>Primer minuto</translation>
    </message>
    <message>
        <source>Last minute</source>
        <translation>Último minuto</translation>
    </message>
    <message>
        <source>Least threat</source>
        <translation>Amenaza mínima</translation>
    </message>
    <message>
        <source>Only passes and carries that added this much expected threat</source>
        <translation>Solo pases y conducciones que sumaron tanta amenaza esperada</translation>
    </message>
    <message>
        <source>Apply, save or delete a named filter of the open match</source>
        <translation>Aplicar, guardar o eliminar un filtro con nombre del partido abierto</translation>
    </message>
    <message>
        <source>Threat ≥ </source>
        <translation>Amenaza ≥ </translation>
    </message>
    <message>
        <source>Any threat</source>
        <translation>Toda amenaza</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>What Rondo measured: each is one stretch of play, such as a whole counter-attack</source>
        <translation>Lo que midió Rondo: cada uno es un tramo de juego, como un contraataque entero</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>How the move began</source>
        <translation>Cómo empezó la jugada</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>How the move ended; a goal is also a shot</source>
        <translation>Cómo terminó la jugada; un gol también es un tiro</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>What either team was doing at the time</source>
        <translation>Lo que hacía cualquiera de los equipos en ese momento</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>The score at the time, for the team of the event</source>
        <translation>El marcador en ese momento, para el equipo del evento</translation>
    </message>
    <message>
        <source>Seen from the team on the ball</source>
        <translation>Visto desde el equipo con balón</translation>
    </message>
    <message>
        <source>A provider&apos;s or your own description</source>
        <translation>La descripción de un proveedor o la tuya</translation>
    </message>
    <message>
        <source>%1. Added time counts as the 45th or the 90th.</source>
        <translation>%1. El añadido cuenta como el 45 o el 90.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Gol</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Lost ball</source>
        <translation>Pérdidas</translation>
    </message>
    <message>
        <source>Stoppage</source>
        <translation>Interrupción</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Hasta el final</translation>
    </message>
    <message>
        <source>No minimum</source>
        <translation>Sin mínimo</translation>
    </message>
    <message>
        <source>No maximum</source>
        <translation>Sin máximo</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Minuto</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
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
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Sin filtro</translation>
    </message>
    <message>
        <source>How the move began and ended, phase, score, minute, zone and more, and saved filters</source>
        <translation>Cómo empezó y terminó la jugada, fase, marcador, minuto, zona y más, y filtros guardados</translation>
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
    <name>rondo::JoinDialog</name>
    <message>
        <source>Teams or players</source>
        <translation>Equipos o jugadores</translation>
    </message>
    <message>
        <source>Teams and players of the library</source>
        <translation>Equipos y jugadores de la biblioteca</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Count the picked ones as one</source>
        <translation>Contar los elegidos como uno</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Count each id of the picked one by itself</source>
        <translation>Contar por separado cada id del elegido</translation>
    </message>
    <message>
        <source>Join or split teams and players</source>
        <translation>Unir o separar equipos y jugadores</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Buscar un nombre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>Conocido como</translation>
    </message>
    <message>
        <source>The ids in the matches: a provider&apos;s, or the first name</source>
        <translation>Los id en los partidos: el de un proveedor, o el primer nombre</translation>
    </message>
    <message>
        <source>Click two or more rows to join them, or one to split it.</source>
        <translation>Haz clic en dos o más filas para unirlas, o en una para separarla.</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>Elegidos: %1</translation>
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
    <message>
        <source>The other of two likely players</source>
        <translation>El otro de dos jugadores probables</translation>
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
    <message>
        <source>The clock has not been started, so this went in at the playhead.</source>
        <translation>El reloj no se ha puesto en marcha, así que esto se ha puesto en el cursor.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 by %2, but it may have been %3.</source>
        <translation>%1 de %2, pero pudo ser %3.</translation>
    </message>
    <message>
        <source>%1 by %2, but it may have been %3. Press Q to swap them.</source>
        <translation>%1 de %2, pero pudo ser %3. Pulsa Q para cambiarlos.</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Cambiar jugador</translation>
    </message>
    <message>
        <source>The filter was cleared, since it hid the new event.</source>
        <translation>Se ha quitado el filtro, porque ocultaba el evento nuevo.</translation>
    </message>
    <message>
        <source>Filter again</source>
        <translation>Volver a filtrar</translation>
    </message>
    <message>
        <source>Press a code first, then give its player, place or descriptors</source>
        <translation>Pulsa primero un código y luego indica su jugador, lugar o descriptores</translation>
    </message>
</context>
<context>
    <name>rondo::LandmarkPicker</name>
    <message>
        <source>Landmarks</source>
        <translation>Puntos de referencia</translation>
    </message>
</context>
<context>
    <name>rondo::LayoutCanvas</name>
    <message>
        <source>Buttons</source>
        <translation>Botones</translation>
    </message>
</context>
<context>
    <name>rondo::LayoutDialog</name>
    <message>
        <source>Codes</source>
        <translation>Códigos</translation>
    </message>
    <message>
        <source>Add code</source>
        <translation>Añadir código</translation>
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
        <source>Edit codes</source>
        <translation>Editar códigos</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Name of the page</source>
        <translation>Nombre de la página</translation>
    </message>
    <message>
        <source>Remove page</source>
        <translation>Quitar página</translation>
    </message>
    <message>
        <source>Its buttons move to the first page</source>
        <translation>Sus botones pasan a la primera página</translation>
    </message>
    <message>
        <source>Remove button</source>
        <translation>Quitar botón</translation>
    </message>
    <message>
        <source>Take it out of the code window; its events stay</source>
        <translation>Quitarlo de la ventana de códigos; sus eventos se quedan</translation>
    </message>
    <message>
        <source>Drag a button to move it, and its lower right corner to resize it. New matches start with this layout.</source>
        <translation>Arrastra un botón para moverlo, y su esquina inferior derecha para cambiar su tamaño. Los partidos nuevos empiezan con este diseño.</translation>
    </message>
    <message>
        <source>A button that makes an event or a span</source>
        <translation>Un botón que crea un evento o una fase</translation>
    </message>
    <message>
        <source>Add descriptor</source>
        <translation>Añadir descriptor</translation>
    </message>
    <message>
        <source>A button that says more of the selected event</source>
        <translation>Un botón que dice más del evento seleccionado</translation>
    </message>
    <message>
        <source>Add players</source>
        <translation>Añadir jugadores</translation>
    </message>
    <message>
        <source>A button for each of a team&apos;s players on the pitch</source>
        <translation>Un botón por cada jugador de un equipo en el campo</translation>
    </message>
    <message>
        <source>Swap teams</source>
        <translation>Intercambiar equipos</translation>
    </message>
    <message>
        <source>Give the home team&apos;s buttons to the away team, and back</source>
        <translation>Dar los botones del local al visitante, y al revés</translation>
    </message>
    <message>
        <source>Add page</source>
        <translation>Añadir página</translation>
    </message>
    <message>
        <source>Another page of buttons</source>
        <translation>Otra página de botones</translation>
    </message>
    <message>
        <source>Page %L1</source>
        <translation>Página %L1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Quick match coding</source>
        <translation>Codificación rápida</translation>
    </message>
    <message>
        <source>The built-in layout for possession, shots and set pieces by team</source>
        <translation>El diseño integrado para posesión, tiros y balón parado por equipo</translation>
    </message>
    <message>
        <source>Full event labelling</source>
        <translation>Etiquetado completo</translation>
    </message>
    <message>
        <source>The built-in layout for every pass and touch</source>
        <translation>El diseño integrado para cada pase y toque</translation>
    </message>
    <message>
        <source>After a code</source>
        <translation>Tras un código</translation>
    </message>
    <message>
        <source>Descriptors that appear only after a code that is followed by their group</source>
        <translation>Descriptores que solo aparecen tras un código al que sigue su grupo</translation>
    </message>
</context>
<context>
    <name>rondo::LibraryPage</name>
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
        <source>Tag live</source>
        <translation>Etiquetar en directo</translation>
    </message>
    <message>
        <source>Tag a match against a running clock, and add its video afterwards</source>
        <translation>Etiquetar un partido con un reloj en marcha, y añadir su vídeo después</translation>
    </message>
    <message>
        <source>From tracking data and video to events, expected goals, clips and reports</source>
        <translation>Del tracking y el vídeo a eventos, goles esperados, clips e informes</translation>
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
        <source>Tracking, events and video, in any order; or a folder, an archive or a Rondo project. Each match that you open, or a whole folder of them, is then listed here.</source>
        <translation>Tracking, eventos y vídeo, en cualquier orden; o una carpeta, un archivo comprimido o un proyecto de Rondo. Cada partido que abras, o una carpeta entera, aparece luego aquí.</translation>
    </message>
</context>
<context>
    <name>rondo::LiveBar</name>
    <message>
        <source>Start the clock at each kick-off, and stop it at the whistle (Ctrl+K)</source>
        <translation>Pon en marcha el reloj en cada saque inicial y páralo con el pitido (Ctrl+K)</translation>
    </message>
    <message>
        <source>Set the clock, if it was started early or late</source>
        <translation>Ajustar el reloj, si se puso en marcha pronto o tarde</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En directo</translation>
    </message>
    <message>
        <source>Start or stop the clock</source>
        <translation>Poner en marcha o parar el reloj</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Volver al presente</translation>
    </message>
    <message>
        <source>Stop the clock</source>
        <translation>Parar el reloj</translation>
    </message>
    <message>
        <source>Kick off: %1</source>
        <translation>Saque inicial: %1</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Poner en marcha el reloj</translation>
    </message>
    <message>
        <source>%1 ended. Undo lets its clock run on.</source>
        <translation>Fin de: %1. Deshacer deja que su reloj siga.</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <translation>Ajustar el reloj</translation>
    </message>
    <message>
        <source>What the stadium clock shows as you press Enter. This period&apos;s events move with it.</source>
        <translation>Lo que marca el reloj del estadio al pulsar Intro. Los eventos de este periodo se mueven con él.</translation>
    </message>
    <message>
        <source>Type a time within this period, such as %1</source>
        <translation>Escribe un tiempo de este periodo, como %1</translation>
    </message>
</context>
<context>
    <name>rondo::LiveRecording</name>
    <message>
        <source>%1 is still being recorded, and Rondo follows it.</source>
        <translation>%1 aún se está grabando, y Rondo lo sigue.</translation>
    </message>
    <message>
        <source>Go to now</source>
        <translation>Ir al presente</translation>
    </message>
    <message>
        <source>Mark this period&apos;s kick-off in the video first.</source>
        <translation>Marca primero el saque inicial de este periodo en el vídeo.</translation>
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
    <message>
        <source>Tag a match live</source>
        <translation>Etiquetar un partido en directo</translation>
    </message>
    <message>
        <source>Merge a colleague&apos;s work…</source>
        <translation>Combinar el trabajo de un colega…</translation>
    </message>
    <message>
        <source>Phases, presses and runs as Sportscode XML…</source>
        <translation>Fases, presiones y desmarques como XML de Sportscode…</translation>
    </message>
    <message>
        <source>Match with its videos…</source>
        <translation>Partido con sus vídeos…</translation>
    </message>
    <message>
        <source>Playlists across matches</source>
        <translation>Listas de varios partidos</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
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
    <name>rondo::MarkingTool</name>
    <message>
        <source>Take back</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Remove the last mark. A right click on any mark removes that.</source>
        <translation>Quitar la última marca. Un clic derecho en cualquier marca quita esa.</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Otro lado</translation>
    </message>
    <message>
        <source>The camera stands on the other side, so the teams attack the other way in the picture</source>
        <translation>La cámara está al otro lado, así que en la imagen los equipos atacan al revés</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>%1: now click it in the picture.</source>
        <translation>%1: ahora haz clic en ese punto de la imagen.</translation>
    </message>
    <message>
        <source>Now click the same place on the small pitch.</source>
        <translation>Ahora haz clic en el mismo lugar del campo pequeño.</translation>
    </message>
    <message>
        <source>Click a dot on the small pitch, and then the same place in the picture. Choose places that lie far apart, and scroll to zoom in.</source>
        <translation>Haz clic en un punto del campo pequeño y luego en el mismo lugar de la imagen. Elige lugares muy separados, y usa la rueda para ampliar.</translation>
    </message>
    <message>
        <source>Marks: %1 of at least %2.</source>
        <translation>Marcas: %1 de al menos %2.</translation>
    </message>
    <message>
        <source>Mark %1 (%2) does not fit the others, and is left out. Drag it to its place, or remove it with a right click.</source>
        <translation>La marca %1 (%2) no encaja con las demás y se omite. Arrástrala a su sitio o quítala con un clic derecho.</translation>
    </message>
    <message>
        <source>The yellow lines should lie on the real ones. Where they do not, add a mark; more marks also correct a wide lens.</source>
        <translation>Las líneas amarillas deben caer sobre las reales. Donde no, añade una marca; más marcas corrigen también un gran angular.</translation>
    </message>
    <message>
        <source>The marks agree to within about %1.</source>
        <translation>Las marcas coinciden con un margen de unos %1.</translation>
    </message>
    <message>
        <source>The rings should stand under the players. If they are at the wrong end, press Other side.</source>
        <translation>Los aros deben quedar bajo los jugadores. Si están en el lado equivocado, pulsa Otro lado.</translation>
    </message>
    <message>
        <source>%1: wrong</source>
        <translation>%1: errónea</translation>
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
        <source>Write the date as year-month-day, such as %1.</source>
        <translation>Escribe la fecha como año-mes-día, por ejemplo %1.</translation>
    </message>
    <message>
        <source>Edit teams and players</source>
        <translation>Editar equipos y jugadores</translation>
    </message>
    <message>
        <source>The squad is in this match, but was not kept for the next. %1</source>
        <translation>La plantilla está en este partido, pero no se guardó para el siguiente. %1</translation>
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
    <message>
        <source>Live match, %1</source>
        <translation>Partido en directo, %1</translation>
    </message>
    <message>
        <source>Making the match</source>
        <translation>Creando el partido</translation>
    </message>
    <message>
        <source>Merge a colleague&apos;s work</source>
        <translation>Combinar el trabajo de un colega</translation>
    </message>
    <message>
        <source>Projects and events (*.rondo *.xml *.csv *.json)</source>
        <translation>Proyectos y eventos (*.rondo *.xml *.csv *.json)</translation>
    </message>
    <message>
        <source>%1, tactics</source>
        <translation>%1, táctica</translation>
    </message>
    <message>
        <source>There is nothing to export: phases, presses and runs need tracking, or a provider&apos;s events.</source>
        <translation>No hay nada que exportar: las fases, presiones y desmarques necesitan tracking o los eventos de un proveedor.</translation>
    </message>
    <message>
        <source>This match is simulated. A short tour shows what Rondo finds in it.</source>
        <translation>Este partido es simulado. Un breve recorrido muestra lo que Rondo encuentra en él.</translation>
    </message>
    <message>
        <source>Watch the tour</source>
        <translation>Ver el recorrido</translation>
    </message>
</context>
<context>
    <name>rondo::MatchList</name>
    <message>
        <source>Your matches</source>
        <translation>Tus partidos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Find a team, a competition, a date or a file</source>
        <translation>Buscar un equipo, una competición, una fecha o un archivo</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Agrupar por</translation>
    </message>
    <message>
        <source>List the matches by competition, team or month</source>
        <translation>Listar los partidos por competición, equipo o mes</translation>
    </message>
    <message>
        <source>By competition</source>
        <translation>Por competición</translation>
    </message>
    <message>
        <source>By team</source>
        <translation>Por equipo</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Por mes</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Show only the matches of one group</source>
        <translation>Mostrar solo los partidos de un grupo</translation>
    </message>
    <message>
        <source>Our team</source>
        <translation>Nuestro equipo</translation>
    </message>
    <message>
        <source>Your club&apos;s team, with which Analysis starts</source>
        <translation>El equipo de tu club, con el que empieza Análisis</translation>
    </message>
    <message>
        <source>Join or split…</source>
        <translation>Unir o separar…</translation>
    </message>
    <message>
        <source>Say which teams or players are the same across matches</source>
        <translation>Indicar qué equipos o jugadores son los mismos en distintos partidos</translation>
    </message>
    <message>
        <source>Index again</source>
        <translation>Volver a indexar</translation>
    </message>
    <message>
        <source>Read every match of the library again</source>
        <translation>Leer de nuevo todos los partidos de la biblioteca</translation>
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
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Take this group, or several selected matches, to the Analysis page</source>
        <translation>Llevar este grupo, o varios partidos seleccionados, a la página Análisis</translation>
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
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Sin elegir</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>Partidos: %L1</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>Seleccionados: %L1</translation>
    </message>
    <message>
        <source>Reading the matches…</source>
        <translation>Leyendo los partidos…</translation>
    </message>
    <message>
        <source>Could not be read: %L1, such as %2</source>
        <translation>No se pudieron leer: %L1, como %2</translation>
    </message>
    <message numerus="yes">
        <source>This deletes your labels and other work on %n match(es) that you never saved under a name. The files that they were read from stay.</source>
        <translation>
            <numerusform>Esto elimina tus etiquetas y demás trabajo en %n partido que nunca guardaste con un nombre. Los archivos de los que se leyó se conservan.</numerusform>
            <numerusform>Esto elimina tus etiquetas y demás trabajo en %n partidos que nunca guardaste con un nombre. Los archivos de los que se leyeron se conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>All matches of %1 leave the library together. The archive stays.</source>
        <translation>Todos los partidos de %1 salen juntos de la biblioteca. El archivo se queda.</translation>
    </message>
    <message>
        <source>Remove from the library</source>
        <translation>Quitar de la biblioteca</translation>
    </message>
</context>
<context>
    <name>rondo::MeasureTool</name>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>Dejar de medir</translation>
    </message>
    <message>
        <source>Click two places on the grass.</source>
        <translation>Haz clic en dos lugares del césped.</translation>
    </message>
    <message>
        <source>%1, and %2 along the pitch. Drag an end, or click to start again.</source>
        <translation>%1, y %2 a lo largo del campo. Arrastra un extremo o haz clic para empezar de nuevo.</translation>
    </message>
</context>
<context>
    <name>rondo::MergeDialog</name>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>In conflict</source>
        <translation>En conflicto</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Dejar el mío</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Tomar el suyo</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Dejar ambos</translation>
    </message>
    <message>
        <source>There is no play that you have both labelled.</source>
        <translation>No hay juego que hayáis etiquetado los dos.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Concordancia</translation>
    </message>
    <message>
        <source>Compared over %1 of play that you both labelled.</source>
        <translation>Comparado en %1 de juego que habéis etiquetado los dos.</translation>
    </message>
    <message>
        <source>Two labels agree where they are of one kind, within a second, and name the same player. F1 is 1 where all agree.</source>
        <translation>Dos etiquetas concuerdan si son del mismo tipo, distan menos de un segundo y nombran al mismo jugador. F1 es 1 si todas concuerdan.</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>Combinar %1</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>You have all of this already.</source>
        <translation>Ya tienes todo esto.</translation>
    </message>
    <message>
        <source>For the selected rows:</source>
        <translation>Para las filas seleccionadas:</translation>
    </message>
    <message>
        <source>Leave the match as it is here</source>
        <translation>Dejar el partido como está aquí</translation>
    </message>
    <message>
        <source>Use their event</source>
        <translation>Usar su evento</translation>
    </message>
    <message>
        <source>These are two events</source>
        <translation>Son dos eventos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Suyo</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mío</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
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
    <name>rondo::PadButton</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players of %1</source>
        <translation>Jugadores de %1</translation>
    </message>
</context>
<context>
    <name>rondo::PictureMenu</name>
    <message>
        <source>Place the pitch…</source>
        <translation>Situar el campo…</translation>
    </message>
    <message>
        <source>Follow the camera</source>
        <translation>Seguir la cámara</translation>
    </message>
    <message>
        <source>Show the pitch&apos;s lines</source>
        <translation>Mostrar las líneas del campo</translation>
    </message>
    <message>
        <source>Remove the pitch</source>
        <translation>Quitar el campo</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Two cameras side by side</source>
        <translation>Dos cámaras lado a lado</translation>
    </message>
    <message>
        <source>Measure a distance</source>
        <translation>Medir una distancia</translation>
    </message>
    <message>
        <source>Place the players at the shot…</source>
        <translation>Situar a los jugadores en el tiro…</translation>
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
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>What to draw on the pitch, the video and new clips</source>
        <translation>Qué dibujar en el campo, el vídeo y los clips nuevos</translation>
    </message>
    <message>
        <source>%1 on the video</source>
        <translation>%1 en el vídeo</translation>
    </message>
</context>
<context>
    <name>rondo::PitchView</name>
    <message>
        <source>Pitch</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Drag to see the space change</source>
        <translation>Arrastra para ver cómo cambia el espacio</translation>
    </message>
    <message>
        <source>What if: play or step to put the players back</source>
        <translation>¿Y si…? Reproduce o avanza para devolver a los jugadores a su sitio</translation>
    </message>
</context>
<context>
    <name>rondo::PlayerComparison</name>
    <message>
        <source>Players side by side</source>
        <translation>Jugadores lado a lado</translation>
    </message>
    <message>
        <source>Close the comparison</source>
        <translation>Cerrar la comparación</translation>
    </message>
    <message>
        <source>Per 90 minutes</source>
        <translation>Por 90 minutos</translation>
    </message>
    <message>
        <source>Click another name to compare.</source>
        <translation>Haz clic en otro nombre para comparar.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>among %L1</source>
        <translation>entre %L1</translation>
    </message>
    <message>
        <source>Pctl</source>
        <comment>percentile</comment>
        <translation>Pctl</translation>
    </message>
    <message>
        <source>Percentile: how many in a hundred of the league&apos;s players in this position have less</source>
        <translation>Percentil: cuántos de cada cien jugadores de la liga en esta posición tienen menos</translation>
    </message>
</context>
<context>
    <name>rondo::PlayersCanvas</name>
    <message>
        <source>Shooter</source>
        <translation>Tirador</translation>
    </message>
    <message>
        <source>Teammate</source>
        <translation>Compañero</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Goalkeeper</source>
        <translation>Portero</translation>
    </message>
</context>
<context>
    <name>rondo::PlaylistPage</name>
    <message>
        <source>Playlists across matches</source>
        <translation>Listas de varios partidos</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Go back to the page before (Esc)</source>
        <translation>Volver a la página anterior (Esc)</translation>
    </message>
</context>
<context>
    <name>rondo::PlaylistPanel</name>
    <message>
        <source>New playlist</source>
        <translation>Nueva lista</translation>
    </message>
    <message>
        <source>Rename playlist</source>
        <translation>Renombrar lista</translation>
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
        <source>Draw on clip</source>
        <translation>Dibujar en el clip</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>Lista</translation>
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
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No playlist yet</source>
        <translation>Aún no hay listas</translation>
    </message>
    <message>
        <source>New playlist across matches</source>
        <translation>Nueva lista de varios partidos</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Add title slide</source>
        <translation>Añadir diapositiva de título</translation>
    </message>
    <message numerus="yes">
        <source>Move %n clip(s)</source>
        <translation>
            <numerusform>Mover %n clip</numerusform>
            <numerusform>Mover %n clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n clip(s)</source>
        <translation>
            <numerusform>Quitar %n clip</numerusform>
            <numerusform>Quitar %n clips</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to “%1”</source>
        <translation>Copiar a «%1»</translation>
    </message>
    <message>
        <source>Copy to a new playlist across matches…</source>
        <translation>Copiar a una lista nueva de varios partidos…</translation>
    </message>
    <message>
        <source>Remove the selected clips</source>
        <translation>Quitar los clips seleccionados</translation>
    </message>
    <message>
        <source>Choose a clip to draw on.</source>
        <translation>Elige un clip sobre el que dibujar.</translation>
    </message>
    <message>
        <source>Zoom clip</source>
        <translation>Ampliar clip</translation>
    </message>
    <message>
        <source>Keep as a playlist</source>
        <translation>Guardar como lista</translation>
    </message>
    <message>
        <source>Store these clips among the playlists across matches</source>
        <translation>Guardar estos clips entre las listas de varios partidos</translation>
    </message>
    <message>
        <source>Play a number in the analysis of many matches, or add clips to this playlist from the Playlists tab of any match.</source>
        <translation>Reproduce una cifra en el análisis de varios partidos, o añade clips a esta lista desde la pestaña Listas de cualquier partido.</translation>
    </message>
    <message>
        <source>Title slide</source>
        <translation>Diapositiva de título</translation>
    </message>
    <message>
        <source>Put a title slide before the chosen clip</source>
        <translation>Poner una diapositiva de título antes del clip elegido</translation>
    </message>
    <message>
        <source>A title slide</source>
        <translation>Una diapositiva de título</translation>
    </message>
    <message>
        <source>Move the selected clips up</source>
        <translation>Subir los clips seleccionados</translation>
    </message>
    <message>
        <source>Move the selected clips down</source>
        <translation>Bajar los clips seleccionados</translation>
    </message>
    <message>
        <source>Save the clips as MP4 or as a web page</source>
        <translation>Guardar los clips como MP4 o como página web</translation>
    </message>
    <message>
        <source>A clip must end after its start.</source>
        <translation>Un clip debe terminar después de su inicio.</translation>
    </message>
    <message>
        <source>%1 (%2, across matches)</source>
        <translation>%1 (%2, de varios partidos)</translation>
    </message>
    <message>
        <source>No playlist in this match yet</source>
        <translation>Aún no hay listas en este partido</translation>
    </message>
    <message>
        <source>New playlist across matches…</source>
        <translation>Nueva lista de varios partidos…</translation>
    </message>
</context>
<context>
    <name>rondo::Playlists</name>
    <message>
        <source>These clips were changed elsewhere, so they are shown as they are now.</source>
        <translation>Estos clips se cambiaron en otro sitio, así que se muestran como están ahora.</translation>
    </message>
    <message>
        <source>Keep playlist</source>
        <translation>Guardar lista</translation>
    </message>
    <message>
        <source>Delete playlist</source>
        <translation>Eliminar lista</translation>
    </message>
    <message>
        <source>There is nothing to play.</source>
        <translation>No hay nada que reproducir.</translation>
    </message>
    <message>
        <source>These matches came with the playlist “%1”.</source>
        <translation>Estos partidos venían con la lista «%1».</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Reproducirla</translation>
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
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Store these drawings in the clip (K)</source>
        <translation>Guardar estos dibujos en el clip (K)</translation>
    </message>
    <message>
        <source>Space: pause · drag: draw · ← →: step · ↑ ↓: clip · R: again · S: slow · V: video or pitch · H: caption · Esc: leave</source>
        <translation>Espacio: pausa · arrastrar: dibujar · ← →: paso · ↑ ↓: clip · R: otra vez · S: lento · V: vídeo o campo · H: rótulo · Esc: salir</translation>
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
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>The full report, or two pages to hand out</source>
        <translation>El informe completo, o dos páginas para repartir</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Informe completo</translation>
    </message>
    <message>
        <source>Two-page brief</source>
        <translation>Resumen de dos páginas</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Choose a team at the top left, to prepare for it or to look back on its season.</source>
        <translation>Elige un equipo arriba a la izquierda, para prepararte ante él o repasar su temporada.</translation>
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
    <message>
        <source>The tracking does not show who scored. Click the scorer on the pitch.</source>
        <translation>El tracking no muestra quién marcó. Haz clic en el goleador en el campo.</translation>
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
    <name>rondo::SecondCamera</name>
    <message>
        <source>Second camera</source>
        <translation>Segunda cámara</translation>
    </message>
    <message>
        <source>No other camera has a synced picture of this moment.</source>
        <translation>Ninguna otra cámara tiene una imagen sincronizada de este momento.</translation>
    </message>
</context>
<context>
    <name>rondo::SetChooser</name>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>The open match, a team&apos;s matches, or all in the library</source>
        <translation>El partido abierto, los de un equipo o todos los de la biblioteca</translation>
    </message>
    <message>
        <source>Whose events</source>
        <translation>De quién son los eventos</translation>
    </message>
    <message>
        <source>What the team did, what its opponents did, or both</source>
        <translation>Lo que hizo el equipo, lo que hicieron sus rivales, o ambos</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Only the latest matches, or those between two dates</source>
        <translation>Solo los últimos partidos, o los que hay entre dos fechas</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Sede</translation>
    </message>
    <message>
        <source>Only the team&apos;s matches at home, or away</source>
        <translation>Solo los partidos del equipo en casa, o fuera</translation>
    </message>
    <message>
        <source>Competition</source>
        <translation>Competición</translation>
    </message>
    <message>
        <source>Only the matches of one competition</source>
        <translation>Solo los partidos de una competición</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Own play</source>
        <translation>Juego propio</translation>
    </message>
    <message>
        <source>Opponents&apos; play</source>
        <translation>Juego rival</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Ambos equipos</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Last %L1</source>
        <translation>Últimos %L1</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Entre…</translation>
    </message>
    <message>
        <source>Any venue</source>
        <translation>En casa y fuera</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>En casa</translation>
    </message>
    <message>
        <source>Away from home</source>
        <translation>Fuera de casa</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Este partido</translation>
    </message>
    <message>
        <source>All matches</source>
        <translation>Todos los partidos</translation>
    </message>
    <message>
        <source>Picked matches</source>
        <translation>Partidos elegidos</translation>
    </message>
    <message>
        <source>Any competition</source>
        <translation>Toda competición</translation>
    </message>
</context>
<context>
    <name>rondo::SetReportForm</name>
    <message>
        <source>Kind of report</source>
        <translation>Tipo de informe</translation>
    </message>
    <message>
        <source>How a team plays, to prepare for it; or how its season went</source>
        <translation>Cómo juega un equipo, para prepararte; o cómo fue su temporada</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>The whole team, or one of its players</source>
        <translation>Todo el equipo, o uno de sus jugadores</translation>
    </message>
    <message>
        <source>Play its clips</source>
        <translation>Reproducir sus clips</translation>
    </message>
    <message>
        <source>The playlist that the report lists: goals, chances, build-up and corners</source>
        <translation>La lista que recoge el informe: goles, ocasiones, salida y córneres</translation>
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
        <source>Coach&apos;s notes</source>
        <translation>Notas del técnico</translation>
    </message>
    <message>
        <source>Printed on page one, and kept for this team or player</source>
        <translation>Se imprime en la primera página y se guarda para este equipo o jugador</translation>
    </message>
    <message>
        <source>Opposition report</source>
        <translation>Informe del rival</translation>
    </message>
    <message>
        <source>Season report</source>
        <translation>Informe de temporada</translation>
    </message>
    <message>
        <source>What should the team know?</source>
        <translation>¿Qué debe saber el equipo?</translation>
    </message>
    <message>
        <source>The whole team</source>
        <translation>Todo el equipo</translation>
    </message>
</context>
<context>
    <name>rondo::SetTab</name>
    <message>
        <source>Counting</source>
        <translation>Contando</translation>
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
    <message>
        <source>Unreviewed detections, which are left out: %L1.</source>
        <translation>Detecciones sin revisar, que se omiten: %L1.</translation>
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
    <message>
        <source>This model ignores the other players</source>
        <translation>Este modelo ignora a los demás jugadores</translation>
    </message>
    <message>
        <source>The provider&apos;s xG</source>
        <translation>El xG del proveedor</translation>
    </message>
    <message>
        <source>This is the provider&apos;s xG, as the data does not place the other players. Move the ball to see Rondo&apos;s own.</source>
        <translation>Este es el xG del proveedor, ya que los datos no sitúan a los demás jugadores. Mueve el balón para ver el de Rondo.</translation>
    </message>
    <message>
        <source>Body part unknown</source>
        <translation>Parte desconocida</translation>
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
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Shot tables</source>
        <translation>Tablas de tiros</translation>
    </message>
    <message>
        <source>Select players to see only their shots on the map. A number plays its shots.</source>
        <translation>Selecciona jugadores para ver solo sus tiros en el mapa. Una cifra reproduce sus tiros.</translation>
    </message>
    <message>
        <source>Select teams to see only their shots on the map. A number plays its shots.</source>
        <translation>Selecciona equipos para ver solo sus tiros en el mapa. Una cifra reproduce sus tiros.</translation>
    </message>
</context>
<context>
    <name>rondo::ShotsPage</name>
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
    <message>
        <source>No shot to show</source>
        <translation>No hay tiro que mostrar</translation>
    </message>
    <message>
        <source>A shot&apos;s place and its xG are explained here.</source>
        <translation>Aquí se explican el lugar y el xG de un tiro.</translation>
    </message>
    <message>
        <source>Try a made-up shot</source>
        <translation>Probar un tiro inventado</translation>
    </message>
    <message>
        <source>Drag the ball and the players, and see the xG change</source>
        <translation>Arrastra el balón y los jugadores, y mira cómo cambia el xG</translation>
    </message>
    <message>
        <source>Open a match, or add a folder of them on the Library page.</source>
        <translation>Abre un partido, o añade una carpeta de ellos en la página Biblioteca.</translation>
    </message>
    <message>
        <source>No match fits</source>
        <translation>Ningún partido encaja</translation>
    </message>
    <message>
        <source>Choose other matches above.</source>
        <translation>Elige otros partidos arriba.</translation>
    </message>
    <message>
        <source>The lines end below the totals, since one attack can score only once.</source>
        <translation>Las líneas acaban bajo los totales: un ataque solo puede dar un gol.</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Leyendo la biblioteca…</translation>
    </message>
    <message>
        <source>Each match is read once. The top bar shows how far that is.</source>
        <translation>Cada partido se lee una vez. La barra superior muestra cuánto falta.</translation>
    </message>
</context>
<context>
    <name>rondo::SpeedBandsDialog</name>
    <message>
        <source>Speed bands</source>
        <translation>Franjas de velocidad</translation>
    </message>
    <message>
        <source>Jogging from</source>
        <translation>Trote desde</translation>
    </message>
    <message>
        <source>Running from</source>
        <translation>Carrera desde</translation>
    </message>
    <message>
        <source>High speed from</source>
        <translation>Alta velocidad desde</translation>
    </message>
    <message>
        <source>Sprinting from</source>
        <translation>Esprint desde</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Usual bands</source>
        <translation>Franjas habituales</translation>
    </message>
    <message>
        <source>Go back to the bands that Rondo comes with</source>
        <translation>Volver a las franjas que trae Rondo</translation>
    </message>
    <message>
        <source>Load figures follow these speeds in every match.</source>
        <translation>Las cifras de carga siguen estas velocidades en todos los partidos.</translation>
    </message>
    <message>
        <source>Each speed must be higher than the one above it.</source>
        <translation>Cada velocidad debe ser mayor que la de encima.</translation>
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
    <message>
        <source>Not marked</source>
        <translation>Sin marcar</translation>
    </message>
    <message>
        <source>Not filmed</source>
        <translation>Sin grabar</translation>
    </message>
    <message>
        <source>%1 in file %2</source>
        <translation>%1 en el archivo %2</translation>
    </message>
</context>
<context>
    <name>rondo::TeamButtons</name>
    <message>
        <source>Add the players of %1…</source>
        <translation>Añadir los jugadores de %1…</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>rondo::TeamForm</name>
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
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Remove player</source>
        <translation>Quitar jugador</translation>
    </message>
    <message>
        <source>Paste squad</source>
        <translation>Pegar plantilla</translation>
    </message>
    <message>
        <source>Add the rows that you copied from a spreadsheet: number, name and position</source>
        <translation>Añadir las filas copiadas de una hoja de cálculo: dorsal, nombre y posición</translation>
    </message>
    <message>
        <source>Saved squads</source>
        <translation>Plantillas guardadas</translation>
    </message>
    <message>
        <source>Use a squad from an earlier match</source>
        <translation>Usar la plantilla de un partido anterior</translation>
    </message>
    <message>
        <source>A named team&apos;s squad is saved when you press OK</source>
        <translation>La plantilla de un equipo con nombre se guarda al aceptar</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>%1 has events or a track, and so stays in the roster.</source>
        <translation>%1 tiene eventos o trayectoria, así que sigue en la plantilla.</translation>
    </message>
    <message>
        <source>Starting: %L1</source>
        <translation>Titulares: %L1</translation>
    </message>
    <message>
        <source>Every player of %1 needs a number of their own.</source>
        <translation>Cada jugador de %1 necesita un dorsal propio.</translation>
    </message>
</context>
<context>
    <name>rondo::ThreatPage</name>
    <message>
        <source>The chance of scoring from each part of the pitch, in per cent, for a team that attacks right</source>
        <translation>La probabilidad de marcar desde cada parte del campo, en porcentaje, para un equipo que ataca a la derecha</translation>
    </message>
    <message>
        <source>Model in use</source>
        <translation>Modelo en uso</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Modelo nuevo</translation>
    </message>
    <message>
        <source>Train on your own matches, so that the values are those of your league. It takes about twenty matches whose passes and shots are all recorded, and hundreds to be exact.</source>
        <translation>Entrena con tus propios partidos, para que los valores sean los de tu liga. Hacen falta unos veinte partidos con todos los pases y tiros registrados, y cientos para ser exacto.</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
    <message>
        <source>Use a threat model file</source>
        <translation>Usar un archivo de modelo de amenaza</translation>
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
        <source>Train on the library</source>
        <translation>Entrenar con la biblioteca</translation>
    </message>
    <message>
        <source>Every match in the library</source>
        <translation>Todos los partidos de la biblioteca</translation>
    </message>
    <message>
        <source>On a folder…</source>
        <translation>Con una carpeta…</translation>
    </message>
    <message>
        <source>Every match in a folder and below it</source>
        <translation>Todos los partidos de una carpeta y sus subcarpetas</translation>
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
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>Value all passes and carries with it from now on</source>
        <translation>Valorar con él desde ahora todos los pases y conducciones</translation>
    </message>
    <message>
        <source>Choose a folder of matches</source>
        <translation>Elegir una carpeta de partidos</translation>
    </message>
    <message>
        <source>No verdict: too few matches were held out.</source>
        <translation>Sin veredicto: se reservaron muy pocos partidos.</translation>
    </message>
    <message>
        <source>Files that could not be read: %1. The first: %2</source>
        <translation>Archivos que no se pudieron leer: %1. El primero: %2</translation>
    </message>
    <message>
        <source>Training a threat model</source>
        <translation>Entrenando un modelo de amenaza</translation>
    </message>
    <message>
        <source>Use a threat model</source>
        <translation>Usar un modelo de amenaza</translation>
    </message>
    <message>
        <source>Save the threat model</source>
        <translation>Guardar el modelo de amenaza</translation>
    </message>
    <message>
        <source>Rondo models (*.rondo-model)</source>
        <translation>Modelos de Rondo (*.rondo-model)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Each number is the chance, in per cent, that a team with the ball there scores before it loses the ball. A pass or a carry adds the number at its end less that at its start.</source>
        <translation>Cada número es la probabilidad, en porcentaje, de que un equipo con el balón ahí marque antes de perderlo. Un pase o una conducción suma el número de su final menos el de su inicio.</translation>
    </message>
    <message>
        <source>Built-in.</source>
        <translation>Integrado.</translation>
    </message>
    <message>
        <source>No model of your own yet</source>
        <translation>Aún no hay un modelo propio</translation>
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
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln evento</numerusform>
            <numerusform>%Ln eventos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Drag to move the row; right-click to play or hide it</source>
        <translation>Arrastra para mover la fila; clic derecho para reproducirla u ocultarla</translation>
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
    <name>rondo::TrendView</name>
    <message>
        <source>From match to match</source>
        <translation>De partido en partido</translation>
    </message>
    <message>
        <source>Click a bar to watch what lies behind it.</source>
        <translation>Haz clic en una barra para ver lo que hay detrás.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Mean of the last five</source>
        <translation>Media de los últimos cinco</translation>
    </message>
</context>
<context>
    <name>rondo::TrimBar</name>
    <message>
        <source>Trim</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Drag a handle to trim the clip. Left and Right move its start, and with Shift its end</source>
        <translation>Arrastra un tirador para recortar el clip. Izquierda y Derecha mueven su inicio, y con Mayús su final</translation>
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
    <message>
        <source>The picture: place the pitch in it, measure, turn it</source>
        <translation>La imagen: situar el campo, medir, girarla</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Volver al presente</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Pitch not known here</source>
        <translation>Campo desconocido aquí</translation>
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
        <source>Before and after calibration</source>
        <translation>Antes y después de calibrar</translation>
    </message>
    <message>
        <source>With fields hidden, as on tracking data</source>
        <translation>Con campos ocultos, como con datos de tracking</translation>
    </message>
    <message>
        <source>No match was held out, so there are no scores, and nothing says that it is better than the model in use.</source>
        <translation>No se reservó ningún partido, así que no hay puntuaciones y nada indica que sea mejor que el modelo en uso.</translation>
    </message>
</context>
<context>
    <name>rondo::XgTermsBar</name>
    <message>
        <source>Any use, as at a club</source>
        <translation>Cualquier uso, como en un club</translation>
    </message>
    <message>
        <source>The open model learned from Wyscout&apos;s open matches (CC BY 4.0). It judges a shot by its place and by the play before it.</source>
        <translation>El modelo abierto aprendió de los partidos abiertos de Wyscout (CC BY 4.0). Juzga un tiro por su lugar y por el juego anterior.</translation>
    </message>
    <message>
        <source>Non-commercial use only</source>
        <translation>Solo uso no comercial</translation>
    </message>
    <message>
        <source>This model learned from StatsBomb&apos;s open data, whose terms forbid commercial use. It also sees where the other players stand, so it is more exact on tracking data.</source>
        <translation>Este modelo aprendió de los datos abiertos de StatsBomb, cuyas condiciones prohíben el uso comercial. También ve dónde están los demás jugadores, así que es más exacto con datos de tracking.</translation>
    </message>
    <message>
        <source>Terms of the xG model</source>
        <translation>Condiciones del modelo de xG</translation>
    </message>
    <message>
        <source>How will you use expected goals (xG)? The more exact model is for non-commercial use only; the open one is free for clubs.</source>
        <translation>¿Cómo usarás los goles esperados (xG)? El modelo más exacto es solo para uso no comercial; el abierto es libre para clubes.</translation>
    </message>
    <message>
        <source>You can change this on the Models page.</source>
        <translation>Puedes cambiarlo en la página Modelos.</translation>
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
    <message>
        <source>Use one of the two models that come with Rondo</source>
        <translation>Usar uno de los dos modelos que trae Rondo</translation>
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
<context>
    <name>rondo::ZoomDialog</name>
    <message>
        <source>Zoomed picture</source>
        <translation>Imagen ampliada</translation>
    </message>
    <message>
        <source>Turn the wheel to zoom; drag, or press the arrow keys, to move</source>
        <translation>Gira la rueda para ampliar; arrastra o pulsa las flechas para mover</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Check that the play stays in view</source>
        <translation>Comprueba que el juego sigue a la vista</translation>
    </message>
    <message>
        <source>Zoom the clip</source>
        <translation>Ampliar el clip</translation>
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
        <source>Show this part of the picture throughout the clip</source>
        <translation>Mostrar esta parte de la imagen durante todo el clip</translation>
    </message>
</context>
</TS>
