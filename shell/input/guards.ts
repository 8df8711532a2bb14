import { closeDialogsOnBack } from "./back-button.ts";
import type { Dialogs } from "../page/dialogs.ts";
import { guardWhatLayBeneath } from "../page/first-moment.ts";
import { returnFocusAfterClicks, takeFocusOnTouch } from "./focus.ts";
import { ignoreHeldKeys, keepKeysInFrame } from "./keys.ts";
import { preventPullToRefresh } from "./scrolling.ts";

/** Tames what the browser itself does with input. None of it needs the game module. */
export function guardInput(dialogs: Dialogs): void {
  takeFocusOnTouch();
  returnFocusAfterClicks();
  guardWhatLayBeneath();
  ignoreHeldKeys();
  keepKeysInFrame();
  preventPullToRefresh();
  closeDialogsOnBack(dialogs);
}
