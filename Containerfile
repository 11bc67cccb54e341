# docs/operating.md says how to build and run this.
FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY rules rules
COPY migrations migrations
RUN python -m venv /opt/elf-bot \
    && /opt/elf-bot/bin/pip install --no-cache-dir -c constraints.txt '.[postgres]'

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data elf-bot \
    && install -d -m 700 -o elf-bot -g elf-bot /data
COPY --from=build /opt/elf-bot /opt/elf-bot
# The database and its backups go to /data/elf-bot.
ENV PATH=/opt/elf-bot/bin:$PATH XDG_DATA_HOME=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
# Safe with `--restart always`: the bot slows a crash loop down by itself.
ENTRYPOINT ["elf-bot"]
CMD ["run"]
