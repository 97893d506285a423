import type * as z from 'zod';
import type { boxSchema, pieceSchema } from './schema';

/** A model from the box: terrain drawn about the origin, placed and moved as one. */
export type Piece = z.infer<typeof pieceSchema>;
/** A designer's own pieces and profiles, and how many of each piece they own. */
export type PieceBox = z.infer<typeof boxSchema>;
