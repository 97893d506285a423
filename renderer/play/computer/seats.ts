import type { GameSettings } from '@shared/game/types';
import type { Phrase } from '@shared/locale/phrase';
import type { Scenario } from '@shared/scenario/types';
import { openDialog } from '@renderer/ui/dialogs';
import type { Text } from '@renderer/ui/i18n';

type Seats = NonNullable<GameSettings['computer']>;

/** Asks which sides the computer is to play, beginning from `seats`, and warns of the scenario's `faults`. */
export const askForSeats = (
  scenario: Scenario,
  seats: Seats,
  confirm: Text,
  faults: Phrase[] = [],
): Promise<Seats | undefined> =>
  openDialog<Seats>(() => import('./SeatsDialog.vue'), { scenario, faults, seats, confirm });
