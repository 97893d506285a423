import type { Scenario } from '../scenario/types';

/** A scenario made ready to be played many times. Its tables fill as they are asked, and change no game. */
export class Field {
  constructor(readonly scenario: Scenario) {}
}
