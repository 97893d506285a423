import assert from 'node:assert/strict';
import {
  init,
  NavMeshQuery,
  RecastBuildContext,
  RecastChunkyTriMesh,
  TrianglesArray,
  VerticesArray,
} from 'recast-navigation';
import { Detour, recastConfigDefaults } from 'recast-navigation';
import { buildTiledNavMeshRcConfig, generateTiledNavMesh, generateTileNavMeshData } from 'recast-navigation/generators';
import { boxCorners, growBox } from '@shared/geometry/box';
import { SOLIDS } from '@shared/table/figure';
import { tableSurface } from '@shared/table/surfaces';
import { meshOf } from './scenes';

await init();

const CELLS_A_RADIUS = 3;
const TILE_CELLS = 32;

/** A tiled Recast mesh of the table for one walker, which follows an edit by rebuilding the tiles that it touched. */
export class Navigation {
  /** How far the mesh's edges may stray into what the base must keep clear of, in cm. */
  readonly error: number;
  private readonly settings;
  private readonly mesh;
  private readonly query: NavMeshQuery;
  private readonly tiling;
  private readonly context = new RecastBuildContext();

  constructor(
    private readonly world,
    { baseRadius, height },
  ) {
    const { width, depth } = world.scenario.table;
    const cell = baseRadius / CELLS_A_RADIUS;
    const bounds = [
      [0, -1, 0],
      [width, height, depth],
    ];
    this.settings = {
      ...recastConfigDefaults,
      cs: cell,
      ch: cell,
      tileSize: TILE_CELLS,
      walkableRadius: CELLS_A_RADIUS,
      walkableHeight: Math.ceil(height / cell),
      walkableClimb: 1,
      bounds,
    };
    this.error = (this.settings.maxSimplificationError + 1) * cell;
    this.tiling = buildTiledNavMeshRcConfig({ recastConfig: this.settings, navMeshBounds: bounds });
    this.mesh = this.buildWhole();
    this.query = new NavMeshQuery(this.mesh, { maxNodes: 8192 });
  }

  buildWhole() {
    const { positions, indices } = this.geometryIn(tableSurface(this.world).box);
    const { navMesh, error } = generateTiledNavMesh(positions, indices, this.settings);
    assert(navMesh, error);
    return navMesh;
  }

  rebuildTiles(box) {
    const { config, tcs: size, tileWidth, tileHeight } = this.tiling;
    const border = config.borderSize * config.cs;
    const touched = growBox(box, border);
    const { positions, indices } = this.geometryIn(growBox(touched, size + border));
    const [vertices, triangles, chunks] = [new VerticesArray(), new TrianglesArray(), new RecastChunkyTriMesh()];
    vertices.copy(positions);
    triangles.copy(indices);
    assert(chunks.init(vertices, triangles, indices.length / 3, 32));
    const [[, low], [, high]] = this.settings.bounds;
    for (let y = Math.max(0, Math.floor(touched.minY / size)); y < tileHeight && y * size < touched.maxY; y++) {
      for (let x = Math.max(0, Math.floor(touched.minX / size)); x < tileWidth && x * size < touched.maxX; x++) {
        const tile = { x, y, bmin: [x * size, low, y * size], bmax: [(x + 1) * size, high, (y + 1) * size] };
        const built = generateTileNavMeshData(vertices, triangles, config, chunks, tile, {}, false, this.context);
        assert(built.success, built.error);
        this.mesh.removeTile(this.mesh.getTileRefAt(x, y, 0));
        if (built.data) this.mesh.addTile(built.data, Detour.DT_TILE_FREE_DATA, 0);
      }
    }
    for (const held of [vertices, triangles, chunks]) held.destroy();
  }

  /** Detour's path. Where there is none, it ends short of the destination. */
  path(from, to) {
    const [start, end] = [from, to].map(([x, z]) => ({ x, y: 0, z }));
    return this.query.computePath(start, end).path.map(({ x, z }) => [x, z]);
  }

  private geometryIn(box) {
    const table = { outline: boxCorners(tableSurface(this.world).box), bottom: -0.5, top: 0 };
    return meshOf([table, ...this.world.grid.within(box, SOLIDS)]);
  }
}
