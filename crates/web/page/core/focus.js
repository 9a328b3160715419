// Keeps the keyboard's place when the control that has it is removed or disabled.

/**
 * The focus goes to the prompt of the control's card, which says what happened, and never to
 * another button, which a second Enter would press.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  const [card, main] = [focused?.closest(".card"), focused?.closest("main")];
  change();
  if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
  const heir = card?.isConnected ? (card.querySelector(".prompt") ?? card) : main;
  if (!(heir instanceof HTMLElement)) return;
  heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}
