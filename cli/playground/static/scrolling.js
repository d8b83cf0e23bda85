// Keeps in view what the player is using, while messages around it grow, shrink, come and go.
//
// The anchor says what stays put:
//   { id, edge, offset }  that edge of a message, at that distance from the top of the view;
//   { id }                a message to be shown whole or, if it is too tall, from its top;
//   END                   the newest message, shown likewise;
//   BOTTOM                the very bottom, for a player who scrolled there.
const END = { follows: true };
const BOTTOM = { follows: true };
const REPLIES = ["response", "followup", "deferred", "message"];

export function initScrolling({ timeline: view, messageList: list, newMessages }, dispatch) {
  let anchor = END;
  let context = null;
  let known = new Set();
  let hasNewer = false;
  let settled = {};

  // The list gets shorter for a moment while a picture is replaced. The browser would then scroll
  // up, which looks just like the player's doing, so this keeps the height until the next `apply`.
  const spacer = document.createElement("div");
  spacer.className = "timeline-spacer";
  view.prepend(spacer);

  const messages = () => [...list.querySelectorAll(":scope > [data-message-id]")];
  const find = (id) => list.querySelector(`:scope > [data-message-id="${id}"]`);
  const distance = (element, edge) =>
    element.getBoundingClientRect()[edge] - view.getBoundingClientRect().top;
  const pin = (element, edge) =>
    ({ id: element.dataset.messageId, edge, offset: distance(element, edge) });
  const layout = () => `${list.offsetHeight}:${view.scrollHeight}:${view.clientHeight}`;
  const atBottom = () => view.scrollHeight - view.scrollTop - view.clientHeight < 2;

  function apply() {
    spacer.style.height = `${list.offsetHeight}px`;
    if (anchor.id && !find(anchor.id)) anchor = END;
    const element = anchor.id ? find(anchor.id) : messages().at(-1);
    if (!element || anchor === BOTTOM) view.scrollTop = view.scrollHeight;
    else if (anchor.edge) view.scrollTop += distance(element, anchor.edge) - anchor.offset;
    else {
      view.scrollTop += Math.max(0, distance(element, "bottom") - view.clientHeight);
      view.scrollTop += Math.min(0, distance(element, "top"));
    }
    if (anchor.follows || atBottom()) newMessages.hidden = true;
    settled = { top: view.scrollTop, layout: layout() };
  }

  function correct() {
    if (layout() !== settled.layout) apply();
  }

  const observer = new ResizeObserver(apply);
  observer.observe(view);
  observer.observe(list);
  // simcord measures the text box by collapsing it, which makes the view taller and scrolls it.
  // The size is back before a ResizeObserver can notice.
  new MutationObserver(apply)
    .observe(document.getElementById("channel-composer-input"), { attributeFilter: ["style"] });

  // On the window, to come before simcord, which closes a menu that is out of view for a moment.
  window.addEventListener("scroll", ({ target }) => {
    // The browser also scrolls by itself, when the view gets taller.
    correct();
    if (target !== view || view.scrollTop === settled.top) return;
    const first = messages().find((element) => distance(element, "bottom") > 0);
    anchor = atBottom() || !first ? BOTTOM : pin(first, "top");
    if (atBottom()) newMessages.hidden = true;
    settled.top = view.scrollTop;
  }, { capture: true, passive: true });

  // By its bottom edge, since that is where the controls are.
  list.addEventListener("click", ({ target }) => {
    const message = target.closest("[data-control-key]")?.closest(".channel-message");
    if (!message) return;
    anchor = pin(message, "bottom");
    settled.top = view.scrollTop;
  }, true);

  newMessages.addEventListener("click", () => {
    anchor = END;
    apply();
    if (hasNewer) dispatch("history", { direction: "latest" });
  });

  function update(snapshot) {
    const { timeline: ids, lastAction: action } = snapshot;
    const newest = [...known].at(-1) ?? 0;
    const arrived = ids.filter((id) => BigInt(id) > BigInt(newest));
    const place = `${snapshot.viewerId}:${snapshot.context.generation}`;
    if (place !== context) {
      // Loading earlier or newer messages has no target, and keeps the player's place.
      const paged = context && !snapshot.targetId && ids.some((id) => known.has(id));
      const linked = snapshot.targetId && snapshot.targetId !== ids.at(-1);
      if (!paged) anchor = linked ? { id: snapshot.targetId } : END;
    } else {
      const replies = (action?.outcomes ?? [])
        .filter(({ kind }) => REPLIES.includes(kind)).map(({ messageId }) => messageId);
      const own = arrived.filter((id) => replies.includes(id) || snapshot.messages[id].ephemeral);
      // A private message is a hand or a panel, which others' messages must not push away.
      const reply = own.at(-1);
      if (reply) anchor = reply === ids.at(-1) && !snapshot.messages[reply].ephemeral ? END : { id: reply };
      else if (arrived.length && anchor === BOTTOM) anchor = END;
      else if (arrived.length) newMessages.hidden = false;
    }
    context = place;
    known = new Set(ids);
    hasNewer = snapshot.history.hasAfter;
    apply();
  }

  return { correct, update };
}
