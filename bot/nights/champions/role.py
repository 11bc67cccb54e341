"""Passes a server's champion's role from winner to winner.

A holder is committed before they get the role, and dropped only after they have lost it. Giving
and taking can be repeated, so after a crash it is all simply done again.
"""

import asyncio
from dataclasses import replace
from weakref import WeakValueDictionary

import discord

from bot.delivery import places
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, best_effort, diagnose
from bot.delivery.tokens import NO_MENTIONS
from bot.locales import catalog
from bot.nights.champions.fitness import objection
from bot.nights.model import Night
from bot.services import Services
from bot.storage.queries.champions import Champions, Holder, RoleRow


class ChampionRole:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self.store = Champions(services.database)
        self._client = client
        self._clock = services.clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        services.before_forgetting.append(self._take_all_from)

    async def choose(self, guild: int, role: int | None) -> None:
        """It is first given at the next night. Any earlier role is taken back now."""
        async with self._lock(guild):
            old = await self.store.role(guild)
            if role != (old and old.role_id):
                await self.store.set_role(guild, RoleRow(role, self._clock.now()) if role else None)
            for holder in await self.store.holders_on(guild):
                if holder.role_id != role:
                    await self._take(holder)

    async def pass_on(self, night: Night) -> bool:
        """False if it is worth trying again.

        Only a night that an owner scheduled counts, since any four members can open another.
        """
        guild = self._client.get_guild(night.guild)
        if not (night.is_scheduled and night.closed_at and guild):
            return True
        async with self._lock(guild.id):
            chosen = await self.store.role(guild.id)
            winner = await self.store.winner(guild.id, night.id)
            if not (chosen and winner and night.closed_at > chosen.settled_at):
                return True
            new = Holder(guild.id, winner, chosen.role_id)
            earlier = [holder for holder in await self.store.holders_on(guild.id) if holder != new]
            if not all([await self._take(holder) for holder in earlier]):
                return False
            try:
                why_not = await self._give(guild, new, night)
            except FAILURES as error:
                if diagnose(error, "give the champion's role") is Fault.PASSING:
                    return False
                why_not = catalog(night.language)("champion-refused-by-discord")
            settled = replace(chosen, settled_at=night.closed_at)
            await self.store.set_role(guild.id, settled if guild.get_role(new.role_id) else None)
        if why_not:
            await self._explain(guild, night, why_not)
        return True

    async def _give(self, guild: discord.Guild, new: Holder, night: Night) -> str | None:
        """Returns why not. The role is judged afresh, since it may have gained a permission."""
        words = catalog(night.language)
        if (role := guild.get_role(new.role_id)) is None:
            return words("champion-refused-deleted")
        if why_not := objection(role, words):
            return why_not
        await self.store.add_holder(guild.id, night.id, role.id)
        if new in await self.store.holders_on(guild.id):  # unless they have just been forgotten
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    member = await guild.fetch_member(new.user_id)
                    await member.add_roles(role, reason=words("champion-audit"))
            except discord.NotFound:  # they have left the server
                await self.store.drop_holder(new)
        return None

    async def _take(self, holder: Holder) -> bool:
        """False if it is worth trying again now. One that it may not take waits for a next time."""
        guild = self._client.get_guild(holder.guild_id)
        role = guild.get_role(holder.role_id) if guild else None
        if role and not (role.is_assignable() and role.guild.me.guild_permissions.manage_roles):
            return True
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                guild = guild or await self._client.fetch_guild(holder.guild_id)  # another shard's
                member = await guild.fetch_member(holder.user_id)
                if member.get_role(holder.role_id):
                    await member.remove_roles(discord.Object(holder.role_id))
        except discord.NotFound:
            pass  # they have left, and lost their roles with that
        except FAILURES as error:
            return diagnose(error, "take back the champion's role") is not Fault.PASSING
        await self.store.drop_holder(holder)
        return True

    async def _take_all_from(self, user: int) -> None:
        for holder in await self.store.held_by(user):
            async with self._lock(holder.guild_id):
                await self._take(holder)

    async def _explain(self, guild: discord.Guild, night: Night, why_not: str) -> None:
        channel = guild.get_channel(night.channel)
        if isinstance(channel, discord.TextChannel) and places.may_post(channel):
            async with best_effort("say why the champion has no role"):
                text = catalog(night.language)("champion-not-given", cause=why_not)
                await channel.send(text, allowed_mentions=NO_MENTIONS)

    def _lock(self, guild: int) -> asyncio.Lock:
        return self._locks.setdefault(guild, asyncio.Lock())
