// Checks of the text on show. Each function runs in the page.

/** Text that is cut off, leaves its box, lies over other text, or breaks inside a word. */
export function textThatDoesNotFit() {
  const top = [...document.querySelectorAll("dialog[open]")].findLast((dialog) =>
    dialog.contains(document.activeElement),
  );
  const scope = top ?? document.querySelector("dialog[open]") ?? document.querySelector("main");
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true, contentVisibilityAuto: true }) &&
    !element.closest(".unseen, .board, h1") &&
    parseFloat(getComputedStyle(element).fontSize) > 0;
  const faults = new Set();
  const range = document.createRange();

  /** A line's box is taller than its letters, by a share that depends on the font. */
  const inkOf = ({ left, right, top, bottom, height }) => ({
    left: left + 1,
    right: right - 1,
    top: top + height * 0.3,
    bottom: bottom - height * 0.3,
  });
  const leavesItsBox = (ink, element) => {
    for (let holder = element, scrolls = false; holder; holder = holder.parentElement) {
      const { display, overflowY, position } = getComputedStyle(holder);
      if (display === "inline" || display === "contents") continue;
      const box = holder.getBoundingClientRect();
      scrolls ||= overflowY === "auto";
      if (ink.left < box.left || ink.right > box.right) return true;
      if (!scrolls && (ink.top < box.top || ink.bottom > box.bottom)) return true;
      if (position === "fixed") break;
      // It adds no height to what holds it.
      scrolls ||= position === "absolute";
    }
    return false;
  };

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const { parentElement: element, data: text } = node;
    if (!text.trim() || !isSeen(element)) continue;
    range.selectNode(node);
    for (const ink of [...range.getClientRects()].map(inkOf)) {
      if (leavesItsBox(ink, element)) faults.add(`leaves its box: ${text}`);
      // A dialog's content scrolls beneath its header, and the dock's out of sight.
      lines.push({ ...ink, text, layer: element.closest("header, #dock") });
    }
    for (const { 0: word, index } of text.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Arabic}]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...others] = range.getClientRects();
      if (others.some((box) => box.top > first.top + first.height / 2)) faults.add(`is broken: ${word}`);
    }
  }
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(index + 1).filter(({ layer }) => layer === one.layer)) {
      if (one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom)
        faults.add(`overlaps: ${one.text} / ${other.text}`);
    }
  }

  // A field draws its own text. A list keeps room for its arrow.
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of [...scope.querySelectorAll("select, [placeholder]")].filter(isSeen)) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 16;
    ruler.font = font;
    for (const { text } of field.options ?? []) {
      if (ruler.measureText(text).width > room + 1) faults.add(`is cut off: ${text}`);
    }
    if (field.matches(":placeholder-shown") && field.scrollHeight > field.clientHeight + 1)
      faults.add(`is cut off: ${field.placeholder}`);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the page scrolls");
  if (scope.scrollWidth > scope.clientWidth + 1 && scope.matches("dialog")) faults.add("the dialog scrolls sideways");
  return [...faults];
}

/** Every run of three or more ASCII letters that a player can read or hear, but for the names of the languages. */
export function latinWords() {
  const texts = [document.title, document.querySelector('meta[name="description"]').content];
  for (const element of document.querySelectorAll("main *, dialog[open] *")) {
    if (element.matches("h1, option[lang], textarea") || element.closest("[hidden]")) continue;
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder"]) texts.push(element.getAttribute(name));
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  const words = texts.join(" ").match(/(?<![\p{sc=Latin}\p{M}])[A-Za-z]{3,}(?![\p{sc=Latin}\p{M}])/gu) ?? [];
  return [...new Set(words.map((word) => word.toLowerCase()))];
}
