/** Timers can't be trusted to fire more often, so a faster play skips turns. */
const MOST_STEPS_A_SECOND = 30;

/** Which turn is shown, and whether the turns are going by on their own. */
export class Playhead {
  readonly last: number;
  turn = 0;
  /** Turns a second. */
  speed: number;
  private timer: number | undefined;
  private readonly listeners: (() => void)[] = [];

  constructor(last: number, speed: number) {
    this.last = last;
    this.speed = speed;
  }

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Pauses at the nearest turn that there is. */
  goTo(wanted: number): void {
    this.stop();
    this.moveTo(wanted);
  }

  step(turns: number): void {
    this.goTo(this.turn + turns);
  }

  pause(): void {
    if (this.isPlaying) this.goTo(this.turn);
  }

  playOrPause(): void {
    if (this.isPlaying) this.pause();
    else this.playFrom(this.turn === this.last ? 0 : this.turn);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    if (this.isPlaying) this.playFrom(this.turn);
  }

  private playFrom(turn: number): void {
    this.stop();
    const stride = Math.ceil(this.speed / MOST_STEPS_A_SECOND);
    this.timer = setInterval(() => this.moveTo(this.turn + stride), (1000 * stride) / this.speed);
    this.moveTo(turn);
  }

  private stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private moveTo(wanted: number): void {
    this.turn = Math.max(Math.min(Math.trunc(wanted) || 0, this.last), 0);
    if (this.turn === this.last) this.stop();
    for (const listener of this.listeners) listener();
  }
}
