// Ways into a thread and back: a tab for each, and the links in messages.
const LINK = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)(?:\/(\d+))?$/;

export function initChannels(ui, dispatch) {
  const tabs = document.createElement("nav");
  tabs.className = "channel-tabs";
  ui.channel.querySelector(".channel-header").append(tabs);
  const lastRead = new Map();
  let current = null;
  let drawn = "";

  function go(channel, message) {
    dispatch("focus", { target_id: message ?? `channel:${channel}` });
  }

  ui.messageList.addEventListener("click", (event) => {
    const [, channel, message] = LINK.exec(event.target.closest("a")?.href) ?? [];
    if (channel) {
      event.preventDefault();
      go(channel, message);
    } else if (event.target.closest(".thread-summary")) {
      go(event.target.closest(".channel-message").dataset.messageId);
    }
  });

  function tab({ id, label, unread }) {
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = label;
    button.dataset.channelId = id;
    button.classList.toggle("is-unread", unread);
    if (id === current) button.setAttribute("aria-current", "page");
    button.addEventListener("click", () => go(id));
    return button;
  }

  function update({ channels = [], channelId, viewerId }) {
    current = channelId;
    const namesakes = new Map();
    const wanted = channels.map(({ id, name, parentId, lastMessageId }) => {
      const number = (namesakes.get(name) ?? 0) + 1;
      namesakes.set(name, number);
      if (id === current) lastRead.set(`${viewerId}:${id}`, lastMessageId);
      return {
        id,
        label: `${parentId ? "🧵" : "#"} ${name}${number > 1 ? ` (${number})` : ""}`,
        unread: BigInt(lastMessageId) > BigInt(lastRead.get(`${viewerId}:${id}`) ?? 0),
      };
    });
    const fingerprint = JSON.stringify([current, wanted]);
    if (fingerprint === drawn) return;
    drawn = fingerprint;
    tabs.replaceChildren(...wanted.map(tab));
    tabs.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "end" });
  }

  return { update };
}

/** simcord draws the mention of a channel as plain text. */
export function linkChannelMentions(snapshot) {
  const linked = (token) => token?.type === "mention" && token.kind === "channel" ? [
    { type: "link_open", href: `https://discord.com/channels/${snapshot.channel.guildId}/${token.id}` },
    token,
    { type: "link_close" },
  ] : [token];
  const messages = JSON.parse(JSON.stringify(snapshot.messages),
    (key, value) => Array.isArray(value) ? value.flatMap(linked) : value);
  return { ...snapshot, messages };
}
