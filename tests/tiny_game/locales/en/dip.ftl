## What the bot asks of every game

dip-title = Lucky Dip
dip-pitch = Open your parcel. The most sweets win.
dip-rules = Everyone is dealt a parcel, and opens it in turn. The most sweets win.
dip-standing = { $rank }. { $name } · { $rating } · won { $won } of { $played }
command-dip = Lucky Dip
command-dip-start = Open a lobby
command-dip-rules = How to play
command-dip-scores = This server's scores

## Its own screens

dip-turn = It is { $name }'s turn.
dip-opened = { $name } found { $sweets } sweets.
dip-yours = Your parcel holds { $sweets } sweets.
dip-button-open = Open
dip-button-peek = Peek
