"""The images that SimCord's preview must be given, since it keeps only their names."""

from simcord import Env
from simcord.backend.cdn import CDN_BASE

from bot.locales import catalog
from bot.screens import emoji, images


def emoji_assets() -> dict[str, tuple[str, bytes]]:
    """For `env.preview(assets=...)`, once the bot has started."""
    return {
        f"{CDN_BASE}/emojis/{found.id}.png": (f"{name}.png", images.png(name))
        for name in images.NAMES
        if (found := emoji.find(name))
    }


def name_the_bot(env: Env) -> dict[str, tuple[str, bytes]]:
    """Gives SimCord's "TestBot" a name and a face. Returns the asset that the face needs."""
    user = env.backend.bot_user
    user.name, user.avatar = catalog()("demo-bot"), "elf"
    return {f"{CDN_BASE}/avatars/{user.id}/elf.png": ("elf.png", images.png("elf"))}
