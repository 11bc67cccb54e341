// Scrolls SimCord's channel to the bottom, and returns the fields of `phone.Sight`.
() => {
  const channel = document.getElementById("channel-timeline");
  channel.scrollTop = channel.scrollHeight;
  const edge = channel.getBoundingClientRect().top;
  const top = (thing) => Math.round(thing.getBoundingClientRect().top - edge);
  const cut = (thing) => Math.max(0, -top(thing));
  const box = (thing) => {
    const { left, top, right, bottom } = thing.getBoundingClientRect();
    return [left, top, right, bottom];
  };

  const words = (node, isKept = () => true) => {
    if (node.nodeType === Node.TEXT_NODE) {
      return node.data.replace(/\S+/g, (word, start) => {
        const range = new Range();
        range.setStart(node, start);
        range.setEnd(node, start + word.length);
        return isKept(range) ? word : "";
      });
    }
    if (node.tagName === "IMG") return isKept(node) ? node.alt : "";
    const inside = [...node.childNodes].map((child) => words(child, isKept)).join("");
    const endsLine = node.tagName === "BR" || getComputedStyle(node).display === "block";
    return endsLine ? `${inside}\n` : inside;
  };
  const read = (nodes, isKept) =>
    nodes.map((node) => words(node, isKept)).join("\n").replace(/\s*\n\s*/g, "\n").trim();

  const messages = [...channel.querySelectorAll(".channel-message")].map((message) => {
    const texts = [...message.querySelectorAll(".text-display, .message-content")];
    const controls = [...message.querySelectorAll(".component-button, [role=combobox]")];
    return {
      id: message.dataset.messageId,
      is_private: message.querySelector(".message-ephemeral-note") !== null,
      top: top(message),
      height: Math.round(message.getBoundingClientRect().height),
      cut: cut(texts[0] ?? controls[0] ?? message),
      text: read(texts),
      text_in_view: read(texts, (thing) => cut(thing) === 0),
      controls: controls.map((control) => ({
        label: read([control]),
        is_disabled: control.disabled === true,
        cut: cut(control),
        box: box(control),
      })),
    };
  });
  return { height: channel.clientHeight, messages };
}
