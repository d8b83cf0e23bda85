// Stands between simcord's page and its list of messages.
import { initTimeline as initSimcordTimeline } from "../timeline.js";
import { initChannels, linkChannelMentions } from "./channels.js";
import { initScrolling } from "./scrolling.js";

export function initTimeline(options) {
  const { ui, dispatch } = options;
  // simcord scrolls these dummies, which leaves the real list to scrolling.js.
  const dummies = {
    timeline: document.createElement("div"), newMessages: document.createElement("button"),
  };
  const scrolling = initScrolling(ui, dispatch);
  const timeline = initSimcordTimeline({
    ...options,
    ui: { ...ui, ...dummies },
    onScrollLayout() {
      scrolling.correct();
      options.onScrollLayout();
    },
  });
  const channels = initChannels(ui, dispatch);
  showOnlyTrouble(ui.action);
  return {
    ...timeline,
    renderChannelTimeline(snapshot, ...rest) {
      const pending = timeline.renderChannelTimeline(linkChannelMentions(snapshot), ...rest);
      markControls(ui.messageList, Object.values(snapshot.messages));
      channels.update(snapshot);
      scrolling.update(snapshot);
      return pending;
    },
  };
}

/** simcord reports every success too, in a developer's words. */
function showOnlyTrouble(status) {
  new MutationObserver(() => {
    const trouble = /ended|closed|uncertain|interrupted|not completed|unavailable/.test(status.textContent);
    status.style.visibility = trouble ? "" : "hidden";
  }).observe(status, { childList: true });
}

/** Put each control's custom id on its element, so that a script can find it in any language. */
function markControls(list, components) {
  for (const { control_key: key, custom_id: id, components: inner, accessory } of components) {
    const element = id && list.querySelector(`[data-control-key="${key}"]`);
    if (element) element.dataset.customId = id;
    markControls(list, [...(inner ?? []), ...(accessory ? [accessory] : [])]);
  }
}
