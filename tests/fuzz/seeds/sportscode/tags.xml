<file><ALL_INSTANCES>
<instance><ID>1</ID><start>1.5</start><end>7</end><code>Press</code><label><group>Zone</group><text>07</text></label><free_text>note</free_text></instance>
</ALL_INSTANCES><ROWS><row><code>Press</code><R>65535</R><G>0</G><B>100</B></row></ROWS></file>
