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

/** Put each control's custom id on its element, so that a script can find it in any language. */
function markControls(list, components) {
  for (const { control_key: key, custom_id: id, components: inner, accessory } of components) {
    const element = id && list.querySelector(`[data-control-key="${key}"]`);
    if (element) element.dataset.customId = id;
    markControls(list, [...(inner ?? []), ...(accessory ? [accessory] : [])]);
  }
}
