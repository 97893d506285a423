import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DARK, LIGHT, PAPER } from '@shared/drawing/palette';
import { drawScenario } from '@shared/drawing/scene';
import { shapesToSvg } from '@shared/drawing/svg';
import { readScenario } from '@shared/scenario/file';
import { asFile, fixture } from '../scenario/support';

// The digests are of what the first release's own code draws, in the light, dark and paper palettes. The castle is
// compared without its lettering, since the height of its hill's lower tier is now written on that tier.
test.each([
  ['formats/parapet-scenario.v1.json', true, ['4eb3412c39cb0840', '69d785af43b29d32', 'a5157c509cf42756']],
  ['scenes/usual.parapet.json', true, ['9770696bc9ff66f5', '98722de107e7692b', '70b954f9d28f4b9f']],
  ['scenes/castle.parapet.json', false, ['4be079853313fc28', '6ef2512c8eb77535', '032507b520cddbd1']],
  ['faults/fort.parapet.json', true, ['c20e929fa1d22e76', '04b0db691ea9a6ff', '6427852558381769']],
])('%s, which has no ground, is drawn as the first release drew it', (path, text, digests) => {
  const scenario = readScenario(asFile(fixture(path))).value;
  const svgs = [LIGHT, DARK, PAPER].map((palette) =>
    shapesToSvg(drawScenario(scenario, { palette, language: 'en', grid: true, secrets: true, reserves: true, text }), {
      pixel: 0.08,
    }),
  );
  expect(svgs.map((svg) => createHash('sha256').update(svg).digest('hex').slice(0, 16))).toEqual(digests);
});
