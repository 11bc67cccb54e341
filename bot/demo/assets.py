"""SimCord keeps an emoji's name and drops its image, so its preview must be given the images."""

from bot.screens import emoji, images


def emoji_assets() -> dict[str, tuple[str, bytes]]:
    """For `env.preview(assets=...)`, once the bot has started."""
    return {
        f"https://cdn.simcord.invalid/emojis/{found.id}.png": (f"{name}.png", images.png(name))
        for name in images.NAMES
        if (found := emoji.find(name))
    }
