/** Where the reader is, and the clock that moves on from there. It draws nothing. */
class Player {
  scene = puzzles[0].scenes[0];
  beat = 0;
  isPlaying = false;
  /** Whether the scene is being told in its few words. Its beats are then the rays and the digit. */
  isBrief = false;
  /** Whether all steps are listed, in place of the one. */
  isListing = false;
  speed = 1;
  /** Whether playing was stopped here, rather than that the reader came here. */
  #isPaused = false;
  #timer = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The seconds that each beat takes at normal speed. */
  get beats() {
    return this.isBrief ? secondsOfBeats(this.scene.brief) : this.scene.beats;
  }

  /** The second of the film at which this beat starts. */
  get second() {
    const { scene } = this;
    const end = scene.next?.start ?? scene.start;
    const played = this.beats.slice(0, this.beat).reduce((sum, seconds) => sum + seconds, 0);
    return this.isPlaying ? Math.min(scene.start + played, end) : scene.start;
  }

  /** @returns {Scene | undefined} */
  get sceneAfter() {
    return this.scene.next ?? puzzles[this.scene.puzzle.index + 1]?.scenes[0];
  }

  /** @returns {Scene | undefined} */
  get sceneBefore() {
    return this.scene.previous ?? puzzles[this.scene.puzzle.index - 1]?.ending;
  }

  /**
   * Stops at a scene, which is then told in full.
   * @param {Scene} scene
   */
  seek(scene, beat = scene.lastBeat, isListing = this.isListing) {
    this.#isPaused = false;
    this.#enter({ scene, beat, isListing, isPlaying: false, isBrief: false });
  }

  /** A chain goes link by link, and any other step from its question to its answer. */
  forward() {
    const { scene, beat, sceneAfter } = this;
    if (beat < scene.lastBeat && !this.isBrief && !this.isListing)
      this.seek(scene, scene.isChain ? beat + 1 : scene.lastBeat);
    else if (sceneAfter)
      this.seek(sceneAfter, sceneAfter.frames.length > 1 && !this.isListing ? 0 : sceneAfter.lastBeat);
  }

  back() {
    if (this.scene.isChain && this.beat > 0 && !this.isListing)
      this.seek(this.scene, this.beat - 1);
    else if (this.sceneBefore)
      this.seek(this.sceneBefore);
  }

  /** A finished step that the reader has come to is played from its start. */
  play() {
    const { scene } = this;
    if (!scene.previous || !scene.next)
      this.#playFrom(scene.puzzle.scenes[1]);
    else if (this.beat === scene.lastBeat && !this.#isPaused)
      this.#playFrom(scene);
    else
      this.#enter({ isPlaying: true, isListing: false });
  }

  pause() {
    this.seek(this.scene, this.isBrief ? this.scene.lastBeat : this.beat);
    this.#isPaused = true;
  }

  playOrPause() {
    if (this.isPlaying)
      this.pause();
    else
      this.play();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#enter({ speed });
  }

  /** @param {Scene} first */
  #playFrom(first) {
    let scene = first;
    // A step that the author chose to skip has no time in the film.
    while (scene.next?.start === scene.start)
      scene = scene.next;
    if (scene.next)
      this.#enter({ scene, beat: 0, isListing: false, isPlaying: true, isBrief: scene.brief !== null });
    else
      this.seek(scene, scene.lastBeat, false);
  }

  #advance() {
    if (this.beat + 1 < this.beats.length)
      this.#enter({ beat: this.beat + 1 });
    else
      this.#playFrom(this.scene.next);
  }

  /** @param {Partial<Player>} changes */
  #enter(changes) {
    Object.assign(this, changes);
    clearTimeout(this.#timer);
    if (this.isPlaying)
      this.#timer = setTimeout(() => this.#advance(), 1000 * this.beats[this.beat] / this.speed);
    this.#onChange();
  }
}

