## Where a lobby can open

refused-not-in-server = Only my commands were added to this server, and this needs the bot itself. Ask a server admin to add me with the bot's invite link.
refused-thread-locked = This thread is locked, so I cannot run a game in it. Ask a moderator to unlock it, or try another channel.
refused-thread-private = I am not in this private thread. Mention { $bot } in a message here to add me, then try again.
permission-connect = **Connect**
permission-attach-files = **Attach Files**
permission-create-public-threads = **Create Public Threads**
permission-create-events = **Create Events**
ping-lobby-in-thread = { $people } a table of { $title } is open in { $thread }!

## /elf-admin check

command-name-check = check
command-elf-admin-check = Try in this channel everything that games need, and see what to mend
check-running = Checking this channel. A few test messages will come and go.
check-too-soon = This server is being checked, or just was. Try again { $count } seconds after that check ends.
check-sample = This is a test by `/elf-admin check`. I will delete it.
check-sample-edited = This is an edited test by `/elf-admin check`. I will delete it.
check-sample-picture = A green rectangle
check-thread-name = Channel check

check-summary-works = ### Everything works here
check-summary-optional = ### Games work here, with limits
check-summary-unknown = ### The check is not complete
check-summary-fails = ### Games need a fix here

check-step-post = Posting
check-step-edit = Editing a post
check-step-reply = Replying to a command
check-step-edit-by-token = Editing a reply
check-step-edit-reply = Editing a reply as a post
check-step-picture = Posting a picture
check-step-add-picture = Adding a picture by edit
check-step-thread = Opening a thread
check-step-role = Permission to ping the role
check-step-event = Permission to create events
check-step-dm = Sending you a DM
check-step-late-reply = Replying after a deletion

check-again = Discord was busy or did not answer. Run the check again in a minute.
check-refused = Discord refused, with code { $code }. Look at my permissions in this channel, and at the server's AutoMod rules.
check-fallback = Discord refused. I have a fallback for this, so there is nothing to mend.
check-pending = Still trying. If this line stays, Discord refused. I have a fallback for this, so there is nothing to mend.
check-lacks-picture = Allow me { $permissions } here. Until then, Elf ends without its picture.
check-lacks-thread = Allow me { $permissions } here, if you want a thread for each game.
check-lacks-event = Give my role { $permissions }, if you want scheduled nights among the server's events.
check-too-many-threads = This server has all the open threads that Discord allows. Close some. Until then, games stay in the channel.
check-dms-closed = Allow **Direct Messages** in your privacy settings for this server, and unblock me if you blocked me. Players without DMs still see their secrets with the table's buttons.
check-dms-off = Not tried, since you turned my DMs off with `/elf-me notify`.
check-role-gone = The role was deleted. Choose another in `/elf-admin settings`.
check-role-nowhere = From a thread, I ping in the parent channel, and need **Send Messages** there. I ping no role for a private thread or a forum post.
check-role-unmentionable = In the role's settings, allow anyone to @mention it.

check-left-message = I could not delete a test message. You can delete it.
check-left-thread = The test thread { $thread } is left, archived. Deleting it takes **Manage Threads**, which games do not need.
check-left-thread-open = I could not archive the test thread { $thread }. You can delete it.
check-left-notice = Discord's line that I started a thread is left. You can delete it.
