"""/elf-admin check. tests/process/test_channels.py has the refusals that SimCord cannot make."""

import discord


async def test_it_tries_everything_and_leaves_only_its_report(room, owner):
    await room.slash(owner, "elf-admin check")

    (report,) = room.messages(owner)
    assert report.is_private
    assert ("Everything works" in report.text, report.text.count("✅")) == (True, 11)
    assert not room.dms(owner)
    assert not [channel for channel in room.env.backend.channels.values() if channel.is_thread]


async def test_it_needs_manage_server_and_rests_between_runs(room, owner):
    for command in room.env.backend.commands[None].values():
        command["default_member_permissions"] = None
    await room.slash(room.host, "elf-admin check")
    assert "**Manage Server**" in room.told(room.host)
    await room.slash(owner, "elf-admin check")
    since = len(room.env.http_requests)

    await room.slash(owner, "elf-admin check")
    assert "Try again 30 seconds" in room.told(owner)
    assert len(room.env.http_requests) == since + 1

    await room.wait(31)
    await room.slash(owner, "elf-admin check")
    assert "Everything works" in room.told(owner)


async def test_what_the_permissions_rule_out_is_named_and_not_tried(room, owner):
    room.env.backend.guilds[room.guild.id].members[room.env.backend.bot_user.id].role_ids.clear()
    denied = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    room.channel = room.guild.create_text_channel("quiet", overwrites=denied)

    await room.slash(owner, "elf-admin check")

    assert "❌ Posting\n-# I need **Send Messages**" in room.told(owner)
    assert not [r for r in room.env.http_requests if str(room.channel.id) in r.path]


async def test_after_an_unforeseen_403_nothing_more_is_tried_in_the_channel(room, owner):
    room.env.inject_error("*", f"/channels/{room.channel.id}/*", status=403, code=50013, times=None)

    await room.slash(owner, "elf-admin check")

    assert "❌ Posting\n-# Discord refused, with code 50013" in room.told(owner)
    assert len([r for r in room.env.http_requests if str(room.channel.id) in r.path]) == 1


async def test_a_passing_failure_and_a_message_left_behind_are_reported(room, owner):
    room.env.inject_error("POST", "/channels/*/threads", status=503)
    room.env.inject_error("DELETE", "/channels/*/messages/*", status=503)

    await room.slash(owner, "elf-admin check")

    assert "❔ Opening a thread\n-# Discord was busy" in room.told(owner)
    assert "could not delete a test message" in room.told(owner)
    assert len(room.messages()) == 1


async def test_the_report_comes_even_if_no_follow_up_does(room, owner):
    room.env.inject_error("POST", "/webhooks/*", status=400, code=200000, times=None)

    await room.slash(owner, "elf-admin check")

    assert "❌ Replying to a command" in room.told(owner)


async def test_the_role_is_judged_without_a_ping(room, owner):
    role = room.guild.create_role("Players", mentionable=True)
    await room.change_settings(owner, "tables", role=[role])

    await room.slash(owner, "elf-admin check")
    assert "✅ Permission to ping the role" in room.told(owner)
    assert not [r for r in room.env.http_requests[-30:] if "'roles': [" in str(r.json)]

    room.env.backend.delete_role(room.guild.id, role.id)
    await room.wait(31)
    await room.slash(owner, "elf-admin check")
    assert "The role was deleted" in room.told(owner)


async def test_an_owner_who_turned_dms_off_is_sent_none(room, owner, simulation):
    await simulation.bot.services.preferences.change(owner.id, dms=False)

    await room.slash(owner, "elf-admin check")

    assert "you turned my DMs off" in room.told(owner)
    assert not [request for request in room.env.http_requests if "@me/channels" in request.path]
