import { expect, test } from 'vitest';
import { SAMPLES } from '@shared/catalogue/samples';
import { drawPages, textOf } from './pages';

test.each(['en', 'ru'])('no name is shortened on the table aids of any sample, in %s', (language) => {
  for (const { build } of SAMPLES) {
    const words = textOf(...drawPages(build(language), { sheet: 'aids', language }));
    expect(words.match(/\S*…/g)).toBeNull();
  }
});
