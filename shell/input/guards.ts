import { closeDialogsOnBack } from "./back-button.ts";
import { closeMenusOnBackdrop } from "./backdrop.ts";
import type { Dialogs } from "../page/dialogs.ts";
import { guardWhatLayBeneath } from "../page/first-moment.ts";
import { returnFocusAfterClicks, takeFocusOnTouch } from "./focus.ts";
import { ignoreHeldKeys } from "./keys.ts";
import { keepScrollingInFrame, preventPullToRefresh } from "./scrolling.ts";

/** Tames what the browser itself does with input. None of it needs the game module. */
export function guardInput(dialogs: Dialogs): void {
  takeFocusOnTouch();
  returnFocusAfterClicks();
  guardWhatLayBeneath();
  ignoreHeldKeys();
  keepScrollingInFrame();
  preventPullToRefresh();
  closeDialogsOnBack(dialogs);
  closeMenusOnBackdrop(dialogs);
}
