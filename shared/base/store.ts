/** Something that was loaded. One of 0 bytes is never let go. */
export interface Loaded {
  readonly bytes: number;
  release?(): void;
}

/** The place of one thing that is loaded when it is first needed, and may be let go again. */
export interface Slot<Value extends Loaded = Loaded> {
  open(): Promise<Value>;
  value: Value | undefined;
  loading: Promise<void> | undefined;
  usedAt: number;
}

export const slotFor = <Value extends Loaded>(open: () => Promise<Value>): Slot<Value> => ({
  open,
  value: undefined,
  loading: undefined,
  usedAt: 0,
});

/** For a runtime with little memory, whose callers cannot wait for each other's promises. */
export interface Confinement {
  /** Beyond this many bytes, what was used longest ago is let go. */
  bytes: number;
  /** Runs one `load` at a time. */
  inTurn<Outcome>(load: () => Promise<Outcome>): Promise<Outcome>;
}

/** Lets synchronous work use what must be loaded asynchronously. Each thing is loaded once, however many ask for it. */
export class Store {
  /** What was asked for in vain since `takeMissing`. */
  private readonly missing: Slot[] = [];
  private readonly filled = new Set<Slot>();
  private clock = 0;

  constructor(private readonly confinement?: Confinement) {}

  get<Value extends Loaded>(slot: Slot<Value>): Value | undefined {
    slot.usedAt = ++this.clock;
    if (!slot.value && !this.missing.includes(slot)) this.missing.push(slot);
    return slot.value;
  }

  get lacksAny(): boolean {
    return this.missing.length > 0;
  }

  takeMissing(): Slot[] {
    return this.missing.splice(0);
  }

  /** Runs `work`, loads what it lacked, and runs it again, until it lacks nothing. */
  complete<Outcome>(work: () => Outcome): Outcome | Promise<Outcome> {
    const attempt = (): Outcome => {
      this.takeMissing();
      return work();
    };
    const loadAndRetry = async (): Promise<Outcome> => {
      try {
        for (;;) {
          const outcome = attempt();
          if (!this.lacksAny) return outcome;
          await Promise.all(this.takeMissing().map((slot) => this.fill(slot)));
        }
      } finally {
        if (this.confinement) this.trim(this.confinement.bytes);
      }
    };
    const outcome = attempt();
    if (!this.lacksAny) return outcome;
    return this.confinement ? this.confinement.inTurn(loadAndRetry) : loadAndRetry();
  }

  private async fill(slot: Slot): Promise<void> {
    const load = async (): Promise<void> => {
      slot.value = await slot.open();
      this.filled.add(slot);
    };
    if (this.confinement) return load();
    slot.loading ??= load().finally(() => {
      slot.loading = undefined;
    });
    return slot.loading;
  }

  /** What was used last stays whatever its size, or every text would load it anew. */
  private trim(room: number): void {
    let kept = 0;
    for (const slot of [...this.filled].sort((a, b) => b.usedAt - a.usedAt)) {
      const { bytes, release } = slot.value as Loaded;
      if (kept === 0 || bytes === 0 || kept + bytes <= room) {
        kept += bytes;
        continue;
      }
      release?.();
      slot.value = undefined;
      this.filled.delete(slot);
    }
  }
}
