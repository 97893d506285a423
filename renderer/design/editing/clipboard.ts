import { shallowRef } from 'vue';
import type { Point } from '@shared/geometry/vector';
import type { Cut, Fragment } from '@shared/scenario/edits';

/** What was cut or copied, where its next paste goes, and which opened scenario that offset is for. */
export const clipboard = shallowRef<{ fragment: Fragment; offset: Point; loads: number; cut?: Cut } | null>(null);
