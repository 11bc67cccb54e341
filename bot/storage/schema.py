"""The schema as it is today. A test holds it against the migrations."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _partial_index(name: str, column: str, where: str, *, unique: bool = False) -> sa.Index:
    only = sa.text(where)
    return sa.Index(name, column, unique=unique, sqlite_where=only, postgresql_where=only)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("rematch_of", sa.BigInteger),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("snapshot", sa.Text, nullable=False),
    sa.Column("due_at", sa.Double),
    sa.Column("closed_at", sa.Double),
    sa.Column("message_id", sa.BigInteger),
    sa.Column("ping_id", sa.BigInteger),
    # True once the last screen is up, so that a restart has nothing left to redraw.
    sa.Column("retired", sa.Boolean, nullable=False, server_default=sa.false()),
    # How many rounds were over when its message was posted. Null: it owes no record so far.
    sa.Column("rounds_above", sa.Integer),
    _partial_index("one_table_a_channel", "channel_id", "closed_at IS NULL", unique=True),
    _partial_index("one_rematch_a_table", "rematch_of", "rematch_of IS NOT NULL", unique=True),
    _partial_index("tables_due", "due_at", "due_at IS NOT NULL"),
    _partial_index("tables_on_screen", "guild_id", "retired = false"),
    _partial_index("tables_closed", "closed_at", "closed_at IS NOT NULL"),
)

events = sa.Table(
    "events",
    metadata,
    sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("user_id", sa.BigInteger),  # whose move caused it; null for a computer or the clock
    sa.Column("audience", sa.Text),  # a JSON list of seats; null for everyone
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)

# The message that each finished round left. An erased one may outlast its table's row.
round_records = sa.Table(
    "round_records",
    metadata,
    sa.Column("table_id", sa.BigInteger, primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("message_id", sa.BigInteger, nullable=False),
    sa.Column("digest", sa.Text),  # of what it is known to show
    sa.Column("changes", sa.Integer, nullable=False),  # since the message was last seen to
    sa.Column("erased", sa.Boolean, nullable=False),  # with its game, so the message is to go
    _partial_index("round_records_owed", "guild_id", "changes > 0"),
)

scores = sa.Table(
    "scores",
    metadata,
    sa.Column("table_id", sa.BigInteger, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("statistic", sa.Text, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("amount", sa.Integer, nullable=False),
    sa.Column("with_computers", sa.Boolean, nullable=False),
    sa.Column("scored_at", sa.Double, nullable=False),
    sa.Index("scores_of_a_server", "guild_id", "game", "user_id"),
)

# The scores added up, so that a scoreboard costs the same however long its past.
totals = sa.Table(
    "totals",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("month", sa.Integer, primary_key=True),  # such as 202612, or 0 for all time
    sa.Column("with_computers", sa.Boolean, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("statistic", sa.Text, primary_key=True),
    sa.Column("amount", sa.BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# The name last played under, so that a scoreboard needs no member list.
members = sa.Table(
    "members",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Index("members_by_user", "user_id"),
)

# Keys and values that the process keeps about itself.
notes = sa.Table(
    "notes",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

# DMs owed. A newer one of a kind replaces an older one.
letters = sa.Table(
    "letters",
    metadata,
    sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("position", sa.Integer, nullable=False),
)

# Discord limits how fast a bot may open DM channels, so each is opened once.
dm_channels = sa.Table(
    "dm_channels",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
)

discards = sa.Table(
    "discards",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("deck", sa.Text, primary_key=True),
    sa.Column("card", sa.Text, primary_key=True),
)

# A server's settings. The row also says that the bot knows the server, and when it was removed.
servers = sa.Table(
    "servers",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("settings", sa.Text, nullable=False),
    sa.Column("left_at", sa.Double),
)

# Where games are played without the bot: a server, or a DM as minus its channel's id.
places = sa.Table(
    "places",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("user_id", sa.BigInteger),  # whose DM with the bot it is, if it is that
    sa.Column("played_at", sa.Double, nullable=False),
    sa.Index("places_by_user", "user_id"),
)

packs = sa.Table(
    "packs",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("id", sa.BigInteger, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("enabled", sa.Boolean, nullable=False),
    sa.Column("cards", sa.Text, nullable=False),
)

# Cards that an owner can still put back.
removed_cards = sa.Table(
    "removed_cards",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("pack_id", sa.BigInteger, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),  # in the order of their removal
    sa.Column("place", sa.Integer, nullable=False),  # in the pack
    sa.Column("card", sa.Text, nullable=False),
    sa.Column("removed_at", sa.Double, nullable=False),
)

suggestions = sa.Table(
    "suggestions",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("id", sa.BigInteger, primary_key=True),
    sa.Column("user_id", sa.BigInteger, nullable=False),
    sa.Column("card", sa.Text, nullable=False),
    sa.Column("language", sa.Text),  # the player's, for the DM with the verdict
    sa.Column("approved", sa.Boolean),  # null while it waits
    sa.Column("settled_at", sa.Double),
)

uploads = sa.Table(
    "uploads",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("id", sa.BigInteger, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("stored_at", sa.Double, nullable=False),
)

# How often a card was found out. The built-in ones are counted over all servers, as server 0.
catches = sa.Table(
    "catches",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("card", sa.Text, primary_key=True),
    sa.Column("dealt", sa.Integer, nullable=False),
    sa.Column("caught", sa.Integer, nullable=False),
)

# Only for those who have changed something.
preferences = sa.Table(
    "preferences",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("language", sa.Text),
    sa.Column("nudge", sa.Text, nullable=False),
    sa.Column("dms", sa.Boolean, nullable=False, server_default=sa.true()),
)

# A game night. Its snapshot knows people only by their numbers in `night_players`.
nights = sa.Table(
    "nights",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("snapshot", sa.Text, nullable=False),
    sa.Column("closed_at", sa.Double),
    sa.Column("retired", sa.Boolean, nullable=False),  # nothing is left to tell Discord
    _partial_index("one_night_a_channel", "channel_id", "closed_at IS NULL", unique=True),
    _partial_index("nights_on_screen", "guild_id", "retired = false"),
    _partial_index("nights_closed", "closed_at", "closed_at IS NOT NULL"),
)

night_players = sa.Table(
    "night_players",
    metadata,
    sa.Column("night_id", sa.BigInteger, sa.ForeignKey("nights.id"), primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("number", sa.Integer, nullable=False),  # in the order of signing up
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("language", sa.Text),
    sa.Index("night_players_by_user", "user_id"),
)

champions = sa.Table(
    "champions",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("night_id", sa.BigInteger, primary_key=True),
    sa.Column("user_id", sa.BigInteger, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("players", sa.Integer, nullable=False),
    sa.Column("won_at", sa.Double, nullable=False),
    sa.Index("champions_by_user", "user_id"),
)

# A night to come, once or weekly. It names no person.
schedules = sa.Table(
    "schedules",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("snapshot", sa.Text, nullable=False),
    sa.Index("schedules_of_a_server", "guild_id"),
)

# Who has asked to be told whenever a schedule's sign-up opens.
reminders = sa.Table(
    "reminders",
    metadata,
    sa.Column("schedule_id", sa.BigInteger, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Index("reminders_by_user", "user_id"),
)

# Who is still to be told of the sign-up that has just opened.
reminders_owed = sa.Table(
    "reminders_owed",
    metadata,
    sa.Column("schedule_id", sa.BigInteger, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("by_dm", sa.Boolean, nullable=False),
    sa.Column("tried_at", sa.Double),  # when its message was first sent, perhaps in vain
)

champion_roles = sa.Table(
    "champion_roles",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("role_id", sa.BigInteger, nullable=False),
    sa.Column("settled_at", sa.Double, nullable=False),  # only a night that ends later passes it
)

# Whom the bot has given a champion's role. It cannot list a role's members.
role_holders = sa.Table(
    "role_holders",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("role_id", sa.BigInteger, primary_key=True),
)

# Everyone whom a table's snapshot or log names, so that they can be exported and forgotten.
participants = sa.Table(
    "participants",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("forget", sa.Boolean, nullable=False),  # as soon as the table is closed
    sa.Index("participants_of_a_table", "table_id"),
    _partial_index("participants_to_forget", "table_id", "forget = true"),
)
