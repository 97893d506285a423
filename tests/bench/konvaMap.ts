import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { drawFigure } from '../../shared/drawing/figure';
import { LIGHT, sideColour } from '../../shared/drawing/palette';
import { drawScenario } from '../../shared/drawing/scene';
import { ROOT } from '../e2e/support/launch';
import type { MapDriver } from '../e2e/support/map';

/** Runs in the page. Konva's advice is followed: nothing listens, and there is no perfect drawing. */
function buildStage({ box, camera, still, dragged }) {
  const { Konva } = globalThis;
  const cover = Object.assign(document.createElement('div'), { id: 'konva' });
  cover.style.cssText = `position:fixed;z-index:999;left:${box.x}px;top:${box.y}px;background:#e3e1da`;
  document.body.append(cover);
  const stage = new Konva.Stage({ container: cover, width: box.width, height: box.height, x: camera.x, y: camera.y });
  stage.scale({ x: camera.scale, y: camera.scale });
  const pixel = 1 / camera.scale;

  function nodeOf(shape) {
    const alpha = Math.round(255 * (shape.fillOpacity ?? 1))
      .toString(16)
      .padStart(2, '0');
    const paint = {
      fill: shape.fill && shape.fill + alpha,
      stroke: shape.stroke,
      strokeWidth: (shape.width ?? 1) * pixel,
      dash: shape.dash?.map((length) => length * pixel),
      opacity: shape.opacity,
      fillAfterStrokeEnabled: shape.strokeUnder,
      lineJoin: 'round',
      perfectDrawEnabled: false,
      shadowForStrokeEnabled: false,
      listening: false,
    };
    const [x, y] = shape.at ?? shape.place?.at ?? [0, 0];
    if (shape.kind === 'circle') return new Konva.Circle({ ...paint, x, y, radius: shape.radius });
    if (shape.kind === 'dot') return new Konva.Circle({ ...paint, x, y, radius: shape.radius * pixel });
    if (shape.kind === 'text') {
      const label = new Konva.Label({ x, y, scaleX: pixel, scaleY: pixel });
      label.add(new Konva.Tag({ fill: shape.plate, cornerRadius: shape.size, perfectDrawEnabled: false }));
      return label.add(
        new Konva.Text({ text: shape.text, fontSize: shape.size, fontFamily: 'Inter', fill: shape.fill, padding: 2 }),
      );
    }
    const data = (shape.rings ?? shape.lines).map((run) => `M${run.join('L')}${shape.rings ? 'Z' : ''}`).join('');
    return new Konva.Path({ ...paint, x, y, rotation: shape.place?.facing ?? 0, data });
  }

  const [table, hand] = [still, dragged].map((shapes) => {
    const group = new Konva.Group();
    for (const shape of shapes) if ((shape.minScale ?? 0) <= camera.scale) group.add(nodeOf(shape));
    return group;
  });
  stage.add(new Konva.Layer({ listening: false }).add(table, hand));
  cover.onpointerdown = ({ pointerId }) => cover.setPointerCapture(pointerId);
  cover.onpointermove = ({ buttons, movementX, movementY }) => {
    if (buttons === 2) stage.move({ x: movementX, y: movementY });
    if (buttons === 1) hand.move({ x: movementX * pixel, y: movementY * pixel });
  };
  cover.onwheel = ({ clientX, clientY, deltaY }) => {
    const [factor, x, y] = [Math.exp(-deltaY / 100), clientX - box.x, clientY - box.y];
    stage.scale({ x: stage.scaleX() * factor, y: stage.scaleY() * factor });
    stage.position({ x: x + (stage.x() - x) * factor, y: y + (stage.y() - y) * factor });
  };
  globalThis.removeKonva = () => [stage.destroy(), cover.remove()];
}

/** Covers the map with Konva's drawing of the same shapes, at the same size and zoom. The right button pans, the left drags a unit, and the wheel zooms. */
export async function coverWithKonva(map: MapDriver, scenario, unit) {
  const look = { palette: LIGHT, language: 'en', grid: true } as const;
  const still = drawScenario({ ...scenario, units: scenario.units.filter((other) => other !== unit) }, look);
  const profile = scenario.profiles.find(({ id }) => id === unit.profile);
  const dragged = drawFigure(profile, { ...unit, colour: sideColour(scenario, unit.side, LIGHT) }, LIGHT);
  await map.page.evaluate(readFileSync(resolve(ROOT, 'node_modules/konva/konva.min.js'), 'utf8'));
  const [box, camera] = [await map.stage.boundingBox(), await map.camera()];
  await map.page.evaluate(`(${buildStage})(${JSON.stringify({ box, camera, still, dragged })})`);
  await map.frame();
}

export const uncover = (page: Page) => page.evaluate(() => void globalThis.removeKonva());
