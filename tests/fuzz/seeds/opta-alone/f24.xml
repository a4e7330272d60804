<Games><Game id="1" home_team_id="1" home_team_name="North" away_team_id="2" away_team_name="South" game_date="2024-05-01T15:00:00" period_1_start="2024-05-01T15:00:00">
<Event id="9" type_id="34" period_id="16" min="0" sec="0" team_id="1"><Q qualifier_id="30" value="8, 9"/><Q qualifier_id="59" value="1, 19"/><Q qualifier_id="44" value="1, 4"/></Event>
<Event id="0" event_id="0" type_id="32" period_id="1" min="0" sec="0" player_id="9" team_id="1" outcome="1" x="50.0" y="40.0" timestamp="2024-05-01T15:00:00.000"><Q qualifier_id="127" value="Left to Right"/></Event>
<Event id="1" event_id="1" type_id="1" period_id="1" min="0" sec="1" player_id="9" team_id="1" outcome="1" x="50.0" y="40.0" timestamp="2024-05-01T15:00:01.000"><Q qualifier_id="140" value="60"/><Q qualifier_id="141" value="30"/><Q qualifier_id="2" value=""/></Event>
<Event id="2" event_id="2" type_id="16" period_id="1" min="0" sec="2" player_id="9" team_id="1" outcome="1" x="50.0" y="40.0" timestamp="2024-05-01T15:00:02.000"><Q qualifier_id="102" value="50"/><Q qualifier_id="15" value=""/><Q qualifier_id="374" value="2024-05-01 15:00:01.500"/></Event>
<Event id="3" event_id="3" type_id="18" period_id="1" min="0" sec="3" player_id="9" team_id="1" outcome="1" x="50.0" y="40.0" timestamp="2024-05-01T15:00:03.000"></Event>
<Event id="4" event_id="4" type_id="19" period_id="1" min="0" sec="4" player_id="9" team_id="1" outcome="1" x="50.0" y="40.0" timestamp="2024-05-01T15:00:04.000"></Event>
</Game></Games>
