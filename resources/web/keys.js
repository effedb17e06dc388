/**
 * The player's keys work wherever the focus is. Up, Down and Enter are left to the controls, and
 * so is Space for whoever came to one by Tab.
 * @param {Player} player
 * @param {(scene: Scene) => void} jumpTo
 */
function listenToKeys(player, jumpTo) {
  /** @type {Record<string, () => void>} */
  const steppingKeys = {
    ArrowLeft: () => player.back(),
    ArrowRight: () => player.forward(),
  };
  /**
   * In the list of all steps these scroll instead.
   * @type {Record<string, () => void>}
   */
  const pagingKeys = {
    PageUp: () => player.back(),
    PageDown: () => player.forward(),
    Home: () => jumpTo(player.scene.puzzle.scenes[0]),
    End: () => jumpTo(player.scene.puzzle.ending),
    " ": () => player.playOrPause(),
  };

  let isTabbing = false;
  addEventListener("mousedown", () => (isTabbing = false));
  // Of the Tab that comes in from the browser's own bar, the page sees only the release.
  for (const type of ["keydown", "keyup"])
    addEventListener(type, (event) => (isTabbing ||= event.key === "Tab"));

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const command = steppingKeys[key] ?? pagingKeys[key];
    if (!command || event.altKey || event.ctrlKey || event.metaKey)
      return;
    if (!isTabbing)
      target.blur();
    else if (key === " " && target.matches("button, select, summary"))
      return;
    if (player.isListing && key in pagingKeys)
      return;
    event.preventDefault();
    command();
  });
}

