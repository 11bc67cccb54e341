"""Settings, from the environment or a `.env` file in the working directory."""

import re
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

from bot.shards import Shards, all_of

_SQLITE = ("sqlite:///", "sqlite+aiosqlite:///")
_POSTGRES = ("postgresql", "postgres", "postgresql+asyncpg")


class StartupError(Exception):
    """The bot cannot start. The message is one line that says what to do."""


def _default_database() -> Path:
    return platformdirs.user_data_path("elf-bot", appauthor=False) / "elf.db"


def _database(url: Any) -> Any:
    if not isinstance(url, str):
        return url
    scheme, _, rest = url.partition("://")
    if scheme in _POSTGRES:
        try:
            URL(url)
        except ValueError:  # whose own words may quote the password
            raise ValueError("is not a valid address; percent-encode the password") from None
        return f"postgresql://{rest}"
    path = next((url.removeprefix(start) for start in _SQLITE if url.startswith(start)), "")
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
        if URL(address).scheme not in schemes or not URL(address).host:
            raise ValueError(f"must be an address that starts with {schemes[0]}://")
        return address.rstrip("/")

    return AfterValidator(check)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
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
        return self.discord_token.get_secret_value().strip() if self.discord_token else ""


def load() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        raise StartupError(f"{str(first['loc'][0]).upper()} {problem}.") from None
    except (OSError, UnicodeError):
        raise StartupError("Cannot read .env. Save it as UTF-8 text that you may read.") from None
