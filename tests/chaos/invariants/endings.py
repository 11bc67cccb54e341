"""Every game ends."""


def breaches(tables):
    for table in tables:
        if table.status.is_open:
            yield f"table {table.id} of {table.game.name} is still {table.status}"
