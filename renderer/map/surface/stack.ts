import type { Batch } from '@shared/drawing/look';
import type { Box } from '@shared/geometry/box';
import { extentOf, reaches, type Extent } from './extent';

interface Entry extends Extent {
  batch: Batch;
  /** Settles ties of order the same way in every tile. */
  serial: number;
}

/** Batches with their extents. It tells what an edit has touched, and what lies in an area. */
export class Stack {
  private readonly entries = new Map<Batch, Entry>();
  private serial = 0;

  /** Returns the extents that need painting again. */
  change(removed: Iterable<Batch>, added: Iterable<Batch>): Extent[] {
    const touched: Extent[] = [];
    for (const batch of removed) {
      const entry = this.entries.get(batch);
      if (entry) touched.push(entry);
      this.entries.delete(batch);
    }
    for (const batch of added) {
      const entry = { ...extentOf(batch.shapes), batch, serial: this.serial++ };
      if (entry.minX > entry.maxX) continue;
      this.entries.set(batch, entry);
      touched.push(entry);
    }
    return touched;
  }

  /** What may leave ink in an area, from the lowest up. A plain scan: a few µs for each thousand batches. */
  within(area: Box, pixel: number): Batch[] {
    const found: Entry[] = [];
    for (const entry of this.entries.values()) if (reaches(entry, area, pixel)) found.push(entry);
    return found.sort((a, b) => a.batch.order - b.batch.order || a.serial - b.serial).map((one) => one.batch);
  }
}
