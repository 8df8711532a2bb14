import type { Dialogs } from "../page/dialogs.ts";
import { isWithin } from "./scrolling.ts";

/** Not a question or a tool, where a stray tap would cost something. The press must also begin on the backdrop. */
export function closeMenusOnBackdrop(dialogs: Dialogs): void {
  const menuAround = (event: MouseEvent): string | undefined => {
    const { target } = event;
    const isMenu = target instanceof Element && target.matches("[data-menu]:not([data-arriving])");
    return isMenu && !isWithin(target, event) ? target.id : undefined;
  };
  let pressed: string | undefined;
  addEventListener("pointerdown", (event) => (pressed = menuAround(event)));
  addEventListener("click", (event) => pressed && pressed === menuAround(event) && dialogs.close(pressed));
}
