"""`make test-postgres`: starts a PostgreSQL of its own on loopback, and runs pytest against it."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


def programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    if not (initdb := shutil.which("initdb") or next(iter(debian), None)):
        sys.exit("Install PostgreSQL's server, so that initdb is on PATH.")
    return Path(initdb).parent


@contextmanager
def server(durable=False):
    """Unless it is `durable` it never syncs, so that a slow disk cannot fail a test."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with TemporaryDirectory(prefix="elf-postgres-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs() / program, "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=elf", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N")
        options = f"-h 127.0.0.1 -p {port} -k '' -c fsync={durable}"
        run("pg_ctl", "-l", "log", "-o", options, "start")
        try:
            yield f"postgresql://elf@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "-m", "immediate", "stop")


if __name__ == "__main__":
    with server() as url:
        pytest = [sys.executable, "-m", "pytest", *sys.argv[1:]]
        sys.exit(subprocess.call(pytest, env=os.environ | {"TEST_POSTGRES_URL": url}))
