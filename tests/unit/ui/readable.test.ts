import { createPinia, setActivePinia } from 'pinia';
import { expect, test, vi } from 'vitest';
import { nextTick } from 'vue';
import { useDocument } from '@renderer/document/document';
import { atReadablePace } from '@renderer/document/readable';

const requests = new Map();
let lastRequest = 0;
vi.stubGlobal('requestAnimationFrame', (callback) => (requests.set(++lastRequest, callback), lastRequest));
vi.stubGlobal('cancelAnimationFrame', (request) => requests.delete(request));

async function frame() {
  const due = [...requests.values()];
  requests.clear();
  due.forEach((callback) => callback());
  await nextTick();
}

test('text follows a drag every eighth frame, is exact once it ends, and then asks for no frames', async () => {
  setActivePinia(createPinia());
  const document = useDocument();
  const read = vi.fn(() => document.scenario.title);
  const title = atReadablePace(read);
  const offBeat = atReadablePace(() => document.scenario.title, { offBeat: true });

  document.beginGesture();
  await nextTick();
  const [shown, shownOffBeat] = [new Set(), new Set()];
  for (let step = 1; step <= 20; step++) {
    document.edit((scenario) => ({ ...scenario, title: String(step) }));
    await frame();
    shown.add(title.value);
    shownOffBeat.add(offBeat.value);
  }
  expect([...shown]).toEqual(['', '8', '16']);
  expect([...shownOffBeat]).toEqual(['', '4', '12', '20']);
  expect(read).toHaveBeenCalledTimes(3);

  document.commitGesture();
  expect(title.value).toBe('20');
  await nextTick();
  expect(requests.size).toBe(0);
});
