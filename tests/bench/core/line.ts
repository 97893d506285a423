import assert from 'node:assert/strict';
import { BufferAttribute, BufferGeometry, FrontSide, Line3, Ray, Vector3 } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { isBlocked } from '@shared/geometry/ray';
import { TOUCH } from '@shared/geometry/vector';
import { SOLIDS } from '@shared/table/figure';
import { worldOf } from '@shared/rules/ruleSets';
import { report } from '../report';
import { diceFrom, linesOver, meshOf, prismsIn, scenarioOf, SCENES } from './support/scenes';
import { raceEach } from './support/timing';

/** The rules count a graze as blocked; at a corner one reaches this far. */
const GRAZING = 2 * TOUCH;
const vectorOf = ([x, y, z]) => new Vector3(x, z, y);

function grazes(bvh: MeshBVH, segment: Line3) {
  const ray = new Ray(segment.start, segment.delta(new Vector3()).normalize());
  return bvh.shapecast({
    intersectsBounds: (box) => ray.intersectsBox(box.clone().expandByScalar(GRAZING)),
    intersectsTriangle: (triangle) => triangle.closestPointToSegment(segment) <= GRAZING,
  });
}

for (const scene of SCENES) {
  const world = worldOf(scenarioOf(scene));
  const { positions, indices } = meshOf(prismsIn(world, SOLIDS));
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  const bvh = new MeshBVH(geometry.setIndex(new BufferAttribute(indices, 1)), { strategy: SAH });
  const lines = linesOver(diceFrom(1), world, 10_000);
  const segments = lines.map(({ from, to }) => new Line3(vectorOf(from), vectorOf(to)));
  const rays = segments.map((segment) => ({
    ray: new Ray(segment.start, segment.delta(new Vector3()).normalize()),
    far: segment.distance(),
  }));

  const parapet = ({ from, to }) => isBlocked(world.grid, from, to, SOLIDS);
  const peer = ({ ray, far }) => bvh.raycastFirst(ray, FrontSide, 0, far) !== null;
  lines.forEach((line, index) => {
    const agree = parapet(line) === peer(rays[index]) || (parapet(line) && grazes(bvh, segments[index]));
    assert(agree, `The answers differ for ${JSON.stringify(line)}`);
  });

  const [ours, theirs] = raceEach(21, [lines, parapet], [rays, peer]);
  report({ work: 'Is a line blocked?', on: scene, ours, beside: 'three-mesh-bvh', theirs, unit: 'µs', atMost: 1 / 5 });
}
