const primaryOf = (tag: string): string => tag.replace(/[-_].*/, "");

/** The first wish that can be met: exactly, or else by any variety of its language. */
export function matchLanguage<Offer extends { tag: string }>(
  offers: readonly Offer[],
  wishes: readonly unknown[],
): Offer | undefined {
  for (const wish of wishes) {
    const wanted = String(wish).toLowerCase();
    const match =
      offers.find(({ tag }) => tag.toLowerCase() === wanted) ??
      offers.find(({ tag }) => primaryOf(tag) === primaryOf(wanted));
    if (match) return match;
  }
  return undefined;
}
