/** In pixels: what is left above a reply, and what may be hidden without being missed. */
const SLACK = 8;
/** The share of the view that a page moves, so that a line or two is seen again. */
const PAGE = 0.85;

/** Keeps the start of a reply in view, whatever changes size, until the reader scrolls. */
export class Scroller {
  private readonly pane: HTMLElement;
  private readonly onMove: () => void;
  private anchor: HTMLElement | "end" | undefined;
  private placed = { top: 0, sizes: "" };

  constructor(pane: HTMLElement, content: HTMLElement, onMove: () => void, until: AbortSignal) {
    this.pane = pane;
    this.onMove = onMove;
    const sizes = new ResizeObserver(() => this.place());
    sizes.observe(pane);
    sizes.observe(content);
    until.addEventListener("abort", () => sizes.disconnect());
    pane.addEventListener("scroll", () => this.onScroll());
  }

  get isAtEnd(): boolean {
    const { scrollTop, clientHeight, scrollHeight } = this.pane;
    return scrollTop + clientHeight >= scrollHeight - SLACK;
  }

  /** False once the reader has scrolled to a place of their own. */
  get isFollowing(): boolean {
    return this.anchor !== undefined;
  }

  /** How many pixels of the entry are below the view. */
  hiddenOf(entry: HTMLElement): number {
    const { scrollTop, clientHeight } = this.pane;
    const below = entry.offsetTop + entry.offsetHeight - scrollTop - clientHeight;
    return below > SLACK ? below : 0;
  }

  /** It takes effect at the next `place`. */
  openAt(entry: HTMLElement): void {
    this.anchor = entry;
  }

  page(direction: 1 | -1): void {
    this.pane.scrollTop += direction * PAGE * this.pane.clientHeight;
    this.onScroll();
  }

  /** Makes a change above the view, without moving what is in it. */
  keepingPlace(change: () => void): void {
    const { pane } = this;
    const fromEnd = pane.scrollHeight - pane.scrollTop;
    change();
    pane.scrollTop = pane.scrollHeight - fromEnd;
    this.anchor = undefined;
    this.place();
  }

  place(): void {
    const { pane, anchor } = this;
    // Not `scrollIntoView`, which would scroll the host of a frame too.
    if (anchor) pane.scrollTop = anchor === "end" ? pane.scrollHeight : anchor.offsetTop - SLACK;
    this.placed = { top: pane.scrollTop, sizes: this.sizes };
    this.onMove();
  }

  private get sizes(): string {
    return `${this.pane.clientHeight} ${this.pane.scrollHeight}`;
  }

  private onScroll(): void {
    const { top, sizes } = this.placed;
    // A change of size scrolls too, before the observer hears of it.
    if (sizes === this.sizes && Math.abs(this.pane.scrollTop - top) >= 1) {
      this.anchor = this.isAtEnd ? "end" : undefined;
      this.placed = { top: this.pane.scrollTop, sizes };
    }
    this.onMove();
  }
}
