"""The Discord side of elf-bot. docs/architecture.md says what each folder does."""

from bot import compat as _compat

_compat.install()
