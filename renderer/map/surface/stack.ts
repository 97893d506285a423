import type { Stratum } from '@shared/drawing/look';
import type { Box } from '@shared/geometry/box';
import { extentOf, reaches, type Extent } from './extent';

interface Entry extends Extent {
  stratum: Stratum;
  /** Settles ties of order the same way in every tile. */
  serial: number;
}

/** Strata with their extents. It tells what an edit has touched, and what lies in an area. */
export class Stack {
  private readonly entries = new Map<Stratum, Entry>();
  private serial = 0;

  /** Returns the extents that need painting again. */
  change(removed: Iterable<Stratum>, added: Iterable<Stratum>): Extent[] {
    const touched: Extent[] = [];
    for (const stratum of removed) {
      const entry = this.entries.get(stratum);
      if (entry) touched.push(entry);
      this.entries.delete(stratum);
    }
    for (const stratum of added) {
      const entry = { ...extentOf(stratum.shapes), stratum, serial: this.serial++ };
      if (entry.minX > entry.maxX) continue;
      this.entries.set(stratum, entry);
      touched.push(entry);
    }
    return touched;
  }

  /** What may leave ink in an area, from the lowest up. A plain scan: a few µs for each thousand strata. */
  within(area: Box, pixel: number): Stratum[] {
    const found: Entry[] = [];
    for (const entry of this.entries.values()) if (reaches(entry, area, pixel)) found.push(entry);
    return found.sort((a, b) => a.stratum.order - b.stratum.order || a.serial - b.serial).map((one) => one.stratum);
  }
}
