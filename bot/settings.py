"""Settings, from the environment or a `.env` file in the working directory."""

from pathlib import Path
from typing import Annotated, Any

import platformdirs
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

_SQLITE = ("sqlite:///", "sqlite+aiosqlite:///")


class StartupError(Exception):
    """The bot cannot start. The message is one line that says what to do."""


def _default_database() -> Path:
    return platformdirs.user_data_path("elf-bot", appauthor=False) / "elf.db"


def _sqlite_path(url: Any) -> Any:
    if not isinstance(url, str):
        return url
    path = next((url.removeprefix(start) for start in _SQLITE if url.startswith(start)), "")
    if path in ("", ":memory:"):
        raise ValueError("must name a SQLite file, such as sqlite:///elf.db")
    return Path(path).expanduser()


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
    database: Annotated[Path, BeforeValidator(_sqlite_path)] = Field(
        default_factory=_default_database, validation_alias="DATABASE_URL"
    )
    discord_api_url: Annotated[str, _address("http", "https")] | None = None
    discord_gateway_url: Annotated[str, _address("ws", "wss")] | None = None

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip() if self.discord_token else ""


def load() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ")
        raise StartupError(f"{str(first['loc'][0]).upper()} {problem}.") from None
    except (OSError, UnicodeError):
        raise StartupError("Cannot read .env. Save it as UTF-8 text that you may read.") from None
