"""Why the bot cannot start, in one line that says what to do. The doctor uses the same words."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import discord

from bot.settings import Settings, StartupError
from bot.storage.backup.files import BackupFailed
from bot.storage.engine.database import Location
from bot.storage.engine.migrating import NewerDatabase
from bot.storage.errors import StorageError

PORTAL = "https://discord.com/developers/applications"
NO_TOKEN = f"DISCORD_TOKEN is not set. Create a bot at {PORTAL} and put its token in .env."
BAD_TOKEN = f"Discord rejected DISCORD_TOKEN. Reset it on the Bot page at {PORTAL}."
# OpenSSL's reasons for not trusting a certificate.
OUT_OF_DATE = (9, 10)
WRONG_HOST = (62, 64)


def check_token(settings: Settings) -> None:
    if not settings.token:
        raise StartupError(NO_TOKEN)
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise StartupError("DISCORD_TOKEN holds characters that no token has. Paste it again.")


def database_complaint(where: Location, error: StorageError) -> str:
    is_file = isinstance(where, Path)
    if isinstance(error, NewerDatabase):
        advice = "Upgrade elf-bot, or restore the backup from before the upgrade."
    elif isinstance(error, BackupFailed):
        advice = "Make room there, and let the bot write to it. elf-bot doctor checks for damage."
    elif not is_file:
        advice = "Check DATABASE_URL."
    elif any(sign in str(error) for sign in ("damaged", "malformed", "not a database")):
        advice = "Check DATABASE_URL, or put a backup in its place with elf-bot db restore."
    elif "locked" in str(error):
        advice = "Another program is writing to it. Try again when that has finished."
    else:
        advice = "Set DATABASE_URL to a file that the bot may write."
    return f"Cannot use the database{f' {where}' if is_file else ''}: {error}. {advice}"


def _certificate_complaint(error: aiohttp.ClientConnectorCertificateError) -> str:
    cause = error.certificate_error
    code = getattr(cause, "verify_code", None)
    if code in OUT_OF_DATE:
        advice = "Check this machine's date and time."
    elif code in WRONG_HOST:
        advice = "Check DISCORD_API_URL if it is set, and any proxy or Wi-Fi sign-in page."
    else:
        advice = (
            "Install the system's root certificates (ca-certificates, or on macOS Python's"
            " Install Certificates.command). Behind a proxy, set SSL_CERT_FILE to its certificate."
        )
    reason = str(getattr(cause, "verify_message", None) or type(cause).__name__).rstrip(".")
    return f"Cannot verify the TLS certificate of {error.host} ({reason}). {advice}"


@contextmanager
def explaining_discord(*unreachable: type[Exception]) -> Iterator[None]:
    """`unreachable` adds to the errors that mean that it was not Discord that answered."""
    unreachable = (aiohttp.ClientError, OSError, *unreachable)
    try:
        yield
    except discord.LoginFailure:
        raise StartupError(BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection with code {error.code}."
        raise StartupError(BAD_TOKEN if error.code == 4004 else closed) from None
    except discord.HTTPException as error:
        raise StartupError(f"Discord answered HTTP {error.status}. Try again later.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise StartupError(_certificate_complaint(error)) from None
    except aiohttp.ClientSSLError as error:
        failed = f"Cannot make a secure (TLS) connection to {error.host}."
        advice = "Check any proxy or firewall, and the scheme of DISCORD_API_URL if it is set."
        raise StartupError(f"{failed} {advice}") from None
    except unreachable as error:
        advice = "Check the network, and DISCORD_API_URL if it is set."
        raise StartupError(f"Cannot reach Discord ({type(error).__name__}). {advice}") from None
