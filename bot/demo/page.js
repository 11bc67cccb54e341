
// Served at the end of SimCord's app.js, whose `ui`, `state` and `dispatch` it uses.

function followTheNewestMessage() {
  const channel = ui.timeline;
  let isFollowing = true;
  let lastTop = 0;
  const follow = () => {
    if (isFollowing) channel.scrollTop = channel.scrollHeight;
    lastTop = channel.scrollTop;
  };
  channel.addEventListener("scroll", () => {
    const isAtBottom = channel.scrollHeight - channel.scrollTop - channel.clientHeight <= 1;
    isFollowing = isAtBottom || (isFollowing && channel.scrollTop >= lastTop);
    lastTop = channel.scrollTop;
  });
  channel.addEventListener("click", (event) => {
    isFollowing ||= event.target.closest(".component-button") !== null;
  }, { capture: true });
  new MutationObserver(follow).observe(ui.messageList, { childList: true, subtree: true });
  const sizes = new ResizeObserver(follow);
  sizes.observe(ui.messageList);
  sizes.observe(channel);
}

// SimCord words a countdown once, when it draws the message.
function runCountdowns() {
  const format = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  setInterval(() => {
    for (const time of ui.messageList.querySelectorAll("time.discord-timestamp")) {
      const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000;
      const [unit, length] = units.find(([, each]) => Math.abs(seconds) >= each) ?? units.at(-1);
      time.firstChild.data = format.format(Math.round(seconds / length), unit);
    }
  }, 250);
}

// A browser sends no click if the button is redrawn between the press and the release.
function holdRedrawsWhileAButtonIsDown() {
  const fetchNow = window.fetch;
  let released = Promise.resolve();
  let release = () => {};
  ui.app.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.target.closest(".component-button")) return;
    release();
    released = new Promise((resolve) => { release = resolve; });
  });
  for (const name of ["pointerup", "pointercancel"]) {
    window.addEventListener(name, () => setTimeout(release, 50));
  }
  window.fetch = async (...request) => {
    const response = await fetchNow(...request);
    await released;
    return response;
  };
}

// The page shows one channel, so a button swaps it for the viewer's DMs and back.
function offerDms() {
  const button = Object.assign(document.createElement("button"), {
    id: "dms", type: "button", className: "toolbar-button", hidden: true,
  });
  const isInDms = () => state.snapshot?.channel.guildId === null;
  const swap = () => dispatch("viewer", { viewer_id: state.viewerId, dms: !isInDms() });
  button.addEventListener("click", swap);
  ui.messageList.addEventListener("click", (event) => {
    if (!isInDms() || !event.target.closest("a[href^='https://discord.com/channels/']")) return;
    event.preventDefault();
    swap();
  });
  new MutationObserver(() => {
    button.textContent = state.snapshot?.dmButton ?? "";
    button.hidden = !button.textContent;
  }).observe(ui.app, { attributeFilter: ["aria-busy"] });
  ui.refresh.replaceWith(button); // the page keeps itself fresh
}

followTheNewestMessage();
runCountdowns();
holdRedrawsWhileAButtonIsDown();
offerDms();
