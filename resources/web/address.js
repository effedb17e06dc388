/** Keeps the player's place in the browser's address and history, and goes where they say. */
class Address {
  static #millisecondsToRetry = 1000;
  #player;
  #retry = 0;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => this.follow());
  }

  /** The address names the scene. What a link need not say is in the history's state. */
  follow() {
    const scene = sceneWithId(location.hash.slice(1)) ?? puzzles[0].scenes[0];
    const { beat = scene.lastBeat, isListing = false } = history.state ?? {};
    this.#player.seek(scene, Math.min(beat, scene.lastBeat), isListing);
  }

  /**
   * Unlike a step, a jump can be taken back with the browser's Back.
   * @param {Scene} scene
   */
  jumpTo(scene, isListing = false) {
    if (scene !== this.#player.scene || isListing !== this.#player.isListing)
      this.#write("pushState", history.state, location.hash);
    this.#player.seek(scene, scene.lastBeat, isListing);
  }

  record() {
    const { scene, beat, isBrief, isListing } = this.#player;
    const state = { beat: isBrief ? scene.lastBeat : beat, isListing };
    const hash = `#${scene.article.id}`;
    const isRecorded = () => location.hash === hash && JSON.stringify(history.state) === JSON.stringify(state);
    clearTimeout(this.#retry);
    if (!isRecorded())
      this.#write("replaceState", state, hash);
    if (!isRecorded())
      this.#retry = setTimeout(() => this.record(), Address.#millisecondsToRetry);
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {object} state
   * @param {string} hash
   */
  #write(method, state, hash) {
    try {
      history[method](state, "", hash);
    } catch {
      // Browsers refuse changes that come as fast as a held key makes them.
    }
  }
}

