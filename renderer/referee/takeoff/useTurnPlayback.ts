import { onScopeDispose, shallowRef, type ShallowRef } from 'vue';

const DEGREES_PER_SECOND = 140;
const SHORTEST_MS = 600;

export interface Turn {
  degrees: number;
  isOver: boolean;
}

export interface TurnPlayback {
  /** How far the figure has turned. It stays at its end until `stop`. */
  turn: Readonly<ShallowRef<Turn | undefined>>;
  play(degrees: number): void;
  stop(): void;
}

export function useTurnPlayback(): TurnPlayback {
  const turn = shallowRef<Turn>();
  let request = 0;

  function stop(): void {
    cancelAnimationFrame(request);
    turn.value = undefined;
  }

  function play(degrees: number): void {
    stop();
    const started = performance.now();
    const duration = Math.max(SHORTEST_MS, (1000 * degrees) / DEGREES_PER_SECOND);
    const step = (): void => {
      const share = Math.min(1, (performance.now() - started) / duration);
      turn.value = { degrees: degrees * share, isOver: share === 1 };
      if (share < 1) request = requestAnimationFrame(step);
    };
    step();
  }

  onScopeDispose(stop);
  return { turn, play, stop };
}
