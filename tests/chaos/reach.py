"""Which messages the running bot has a token for, as far as Discord's side can tell."""

from collections import defaultdict


class Reach:
    def __init__(self, world):
        self.world = world
        self._clicks = defaultdict(list)  # by channel, since the process started

    def on_interaction(self, interaction):
        tapped = interaction.source and interaction.source["id"]
        self._clicks[interaction.channel.id].append((interaction, tapped))

    def after_kill(self):
        self._clicks.clear()

    def is_possible(self, channel_id, message_id):
        """A live token was a tap on it, or posted it. The bot may still have lost that token."""
        return any(
            self._is_live(click) and (tapped == str(message_id) or _holds(click, message_id))
            for click, tapped in reversed(self._clicks[channel_id])
        )

    def is_certain(self, channel_id, message_id):
        """A token holds it, and nothing has gone wrong with that one or with any since."""
        for click, _ in reversed(self._clicks[channel_id]):
            if click.faults or click.refusals or not (click.answered and self._is_live(click)):
                return False
            if _holds(click, message_id):
                return True
        return False

    def _is_live(self, click):
        return self.world.interactions.get(click.token) is not None


def _holds(click, message_id):
    return any(
        each and each["id"] == str(message_id) for each in (click.original, *click.followups)
    )
