"""Settings, from the environment or a `.env` file in the working directory."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import platformdirs
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from bot import dotenv_file
from bot.shards import Shards, all_of

LINK_ROOM = 500

_SQLITE = ("sqlite", "sqlite+aiosqlite")
_POSTGRES = ("postgresql", "postgres", "postgresql+asyncpg")


class StartupError(Exception):
    """The bot cannot start. The message is one line that says what to do."""


def _default_database() -> Path:
    return platformdirs.user_data_path("elf-bot", appauthor=False) / "elf.db"


def _database(url: Any) -> Any:
    if not isinstance(url, str):
        return url
    scheme, _, rest = url.partition("://")
    if scheme.lower() in _POSTGRES:
        try:
            # A password's own @, / or # would put the rest of it into the host, which is shown.
            parsed = URL(url)
            if "@" in f"{parsed.raw_path}{parsed.raw_fragment}" or (
                rest.partition("?")[0].count("@") > 1 or re.search(r"[?&][^=&]*@", rest)
            ):
                raise ValueError
        except ValueError:  # whose own words may quote the password
            raise ValueError("is not a valid address; percent-encode the password") from None
        return f"postgresql://{rest}"
    path = rest[1:] if scheme.lower() in _SQLITE and rest.startswith("/") else ""
    if path in ("", ":memory:"):
        raise ValueError(
            "must name a SQLite file, such as sqlite:///elf.db, or be postgresql://..."
        )
    return Path(path).expanduser()


def _shard_ids(ranges: Any) -> frozenset[int]:
    ids: set[int] = set()
    for part in str(ranges).split(","):
        found = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part.replace(" ", ""))
        if not found or not (span := range(int(found[1]), int(found[2] or found[1]) + 1)):
            raise ValueError("must be numbers or ranges, such as 0-3,8")
        ids.update(span)
    return frozenset(ids)


def _address(*schemes: str) -> AfterValidator:
    def check(address: str) -> str:
        with suppress(ValueError):  # whose own words may quote a password
            if URL(address).scheme in schemes and URL(address).host:
                return address.rstrip("/")
        raise ValueError(f"must be an address that starts with {schemes[0]}://")

    return AfterValidator(check)


def _link(address: str) -> str:
    """It is shown to players as it is."""
    if not re.fullmatch(r"https?://[^\s<>/@]+(/[^\s<>]*)?", address) or len(address) > LINK_ROOM:
        raise ValueError(
            f"must be an https:// link of up to {LINK_ROOM} characters, without spaces"
        )
    return address


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,  # or a mistake would print the token
    )

    discord_token: SecretStr | None = None
    database: Annotated[Path | str, BeforeValidator(_database)] = Field(
        default_factory=_default_database, validation_alias="DATABASE_URL", repr=False
    )
    discord_api_url: Annotated[str, _address("http", "https")] | None = None
    discord_gateway_url: Annotated[str, _address("ws", "wss")] | None = None
    discord_rate_limit: float = Field(default=50, gt=0, allow_inf_nan=False)
    shard_count: int | None = Field(default=None, ge=1, le=10_000)
    shard_ids: Annotated[frozenset[int] | None, NoDecode] = None
    monitor_port: int | None = Field(default=None, ge=0, le=65535)
    monitor_host: str = "127.0.0.1"
    log_format: Literal["text", "json"] = "text"
    privacy_url: Annotated[str, AfterValidator(_link)] | None = None

    @field_validator("log_format", mode="before")
    @classmethod
    def _in_any_case(cls, choice: Any) -> str:
        return str(choice).lower()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _within_the_count(cls, ranges: Any, info: ValidationInfo) -> frozenset[int] | None:
        if ranges is None:
            return None
        ids = _shard_ids(ranges)
        if max(ids) >= (info.data.get("shard_count") or 0):
            raise ValueError("needs a SHARD_COUNT above the highest of them, as they start from 0")
        return ids

    @property
    def shards(self) -> Shards | None:
        """None for as many as Discord recommends."""
        if self.shard_count and self.shard_ids:
            return Shards(self.shard_count, self.shard_ids)
        return all_of(self.shard_count) if self.shard_count else None

    @property
    def token(self) -> str:
        pasted = self.discord_token.get_secret_value() if self.discord_token else ""
        return re.sub(r"(?i)^bot\s+", "", dotenv_file.bare(pasted))


_FIELDS = {
    str(field.validation_alias or name): field for name, field in Settings.model_fields.items()
}
_KEYS = {key.upper(): key for key in _FIELDS}


def load() -> Settings:
    settings, problems = examine()
    for problem in problems.values():
        raise StartupError(problem)
    return settings


def examine() -> tuple[Settings, dict[str, str]]:
    """What is wrong with each setting, and the settings with the defaults in place of those."""
    try:
        saved, problems = dotenv_file.read(Path(".env"), _KEYS)
    except (OSError, UnicodeError):
        raise StartupError("Cannot read .env. Save it as UTF-8 text that you may read.") from None
    exported = {name.upper() for name, value in os.environ.items() if value}
    if "DISCORD_TOKEN" not in {*exported, *saved} and os.access(".env.txt", os.F_OK):
        raise StartupError("Rename .env.txt to .env. Windows may be hiding the .txt.")
    values: dict[str, Any] = {_KEYS[name]: saved[name] for name in saved.keys() - exported}
    problems = {name: problem for name, problem in problems.items() if name not in exported}
    while True:
        try:
            return Settings(**values), problems
        except ValidationError as error:
            first = error.errors()[0]
            name = str(first["loc"][0]).upper()
            problem = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
            problems.setdefault(name, f"{name} {problem}.")
            values[_KEYS[name]] = _FIELDS[_KEYS[name]].get_default(call_default_factory=True)
