## Practice. The learner gives to $left, and is given to by $right.

command-elf-practice = Learn Elf in a short private game against computers
elf-practice-step = 🎓 Practice · step { $step } of { $steps }
elf-practice-over = 🎓 Practice · that's Elf!
elf-coach-need = You hold two Aces, so collect those. Ask the table for help: tap **{ elf-button-need }** and then the Ace.
elf-coach-take = Cards are offered face down, and named. A 2 is no use to you, so try **{ elf-button-ask }**.
elf-coach-take-either = No Ace, but { $left } needs a 4. **Take either**, or ask for a third and get it unnamed.
elf-coach-refused = Nobody learns what a refused card really was until the game is over.
elf-coach-give = Now you have five cards, so you give. Keep your Aces: **tap another card**, then **{ elf-button-truth }**.
elf-coach-give-second = { $left } fears the Joker, and asks again. Your first card stays on offer. **Offer a second.**
elf-coach-give-third = Both refused! Now { $left } must take what you choose. **Tap a card**, then **{ elf-button-give }**.
elf-coach-offered-a-lie = Play has gone round, and here comes an Ace, just what you collect. Or is it? **You decide.**
elf-coach-offered-both = Two Aces? Either could be the Joker. **Take one**, or risk the third.
elf-coach-fooled = That was a lie! Now tell your own: **tap the Joker**, and **call it a 4**, which { $left } needs.
elf-coach-dodged = Well dodged: that first “Ace” was a lie. It was the Joker! Now **offer { $left } a card**.
elf-coach-last-second = { $left } is hoping for a 4, and asks again. **Offer a second card.** Either may be taken.
elf-coach-last-third = { $left } wants neither. **Pick the third card**, which can't be refused.
elf-coach-why = { $opposite } had a set and was next to get a card, which ends the game.
elf-coach-kept-it = **You lose:** { $left } got { $gave }, and the Joker stayed with you. { elf-coach-why } Try again, and call the Joker a 4!
elf-coach-passed-it = **You win!** { $left } got the Joker from you, just in time. { elf-coach-why }
elf-coach-never-had-it = **You win!** { $left } got { $gave }, and the Joker never left { $right }. { elf-coach-why }
