import { createPinia, setActivePinia } from 'pinia';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useDocument } from '@renderer/document/document';
import { heldDuringDrag } from '@renderer/document/dragPause';

test('text waits while a drag moves, catches up when it pauses, and is exact when it ends', () => {
  vi.useFakeTimers();
  let frameMs = 16;
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw, frameMs));
  onTestFinished(() => vi.useRealTimers().unstubAllGlobals());
  setActivePinia(createPinia());
  const document = useDocument();
  const title = heldDuringDrag(() => document.scenario.title);
  const shownAfter = (step, ms) => {
    document.edit((scenario) => ({ ...scenario, title: step }));
    vi.advanceTimersByTime(ms);
    return title.value;
  };

  expect(shownAfter('typed', 0)).toBe('typed');
  document.beginGesture();
  expect(['a', 'b', 'c'].map((step) => shownAfter(step, 100))).toEqual(['typed', 'typed', 'typed']);
  expect(shownAfter('paused', 200)).toBe('paused');
  frameMs = 250;
  expect(['slow', 'frames'].map((step) => shownAfter(step, frameMs))).toEqual(['paused', 'paused']);
  expect(shownAfter('dropped', 0)).toBe('paused');
  document.commitGesture();
  expect(title.value).toBe('dropped');
});
