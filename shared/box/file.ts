import { profileProblems, repeatedIds, shapeOf, shapeProblems } from '../scenario/check';
import { defineFormat } from '../formats/format';
import { readDocument } from '../formats/read';
import type { Draft, Problem, Reading } from '../formats/reading';
import { writeDocument } from '../formats/write';
import { tidyPiece, tidyProfile } from '../scenario/tidy';
import { boxSchema } from './schema';
import type { PieceBox } from './types';

function* boxProblems({ owned = [], pieces = [], profiles = [] }: Draft<PieceBox>): Generator<Problem> {
  yield* repeatedIds(owned, ['owned']);
  yield* repeatedIds(pieces, ['pieces']);
  yield* repeatedIds(profiles, ['profiles']);
  for (const [index, piece] of pieces.entries()) {
    for (const [rank, member] of (piece?.terrain ?? []).entries()) {
      if (member) yield* shapeProblems(shapeOf(member), ['pieces', index, 'terrain', rank]);
    }
  }
  for (const [index, profile] of profiles.entries()) if (profile) yield* profileProblems(profile, ['profiles', index]);
}

const tidyBox = (box: PieceBox): PieceBox => ({
  ...box,
  pieces: box.pieces.map((piece) => ({ ...piece, terrain: piece.terrain.map(tidyPiece) })),
  profiles: box.profiles.map((profile) => tidyProfile(profile)),
});

export const boxFormat = defineFormat<PieceBox>({
  name: 'parapet-box',
  version: 1,
  schema: boxSchema,
  check: boxProblems,
  tidy: tidyBox,
});

export const readBox = (input: Uint8Array | string): Reading<PieceBox> => readDocument(input, boxFormat);
export const writeBox = (box: PieceBox): string => writeDocument(tidyBox(box), boxFormat);
