/** The commands that fit what was typed, in the first language in which any does.
 * Each entry lists the player's language first, and then English. */
export function matchInAnyLanguage(match, entries, query) {
  const locales = new Set(entries.flatMap((entry) => Object.keys(entry.invocations)));
  for (const locale of locales) {
    const named = entries.map((entry) => ({
      ...entry, invocation: entry.invocations[locale] ?? entry.invocation, entry,
    }));
    const found = match(named, query);
    if (found.length) return found.map(({ entry }) => entry);
  }
  return [];
}
