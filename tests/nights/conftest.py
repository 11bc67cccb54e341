import discord
import pytest


@pytest.fixture
async def crowd(room_for):
    """Twelve to play at two tables, and a thirteenth to come late."""
    return await room_for(13)


@pytest.fixture
def add_moderator():
    async def add_moderator(room):
        role = room.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
        moderator = room.guild.add_member(room.env.create_user("Mod"), roles=[role])
        await room.env.settle()
        return moderator

    return add_moderator
