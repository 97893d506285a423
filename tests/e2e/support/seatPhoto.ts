/** Where a camera at a player's seat, 55 cm up and off to one side, sees a point of a 120 × 80 cm table. */
export function seenFromSeat([x, y]: readonly number[], pixelsWide = 1600): [number, number] {
  const [yaw, pitch] = [0.2, 0.62];
  const [dx, dy, dz] = [x - 44, 125 - y, -55];
  const [right, ahead] = [dx * Math.cos(yaw) - dy * Math.sin(yaw), dx * Math.sin(yaw) + dy * Math.cos(yaw)];
  const [away, up] = [ahead * Math.cos(pitch) - dz * Math.sin(pitch), ahead * Math.sin(pitch) + dz * Math.cos(pitch)];
  return [pixelsWide * (0.44 + (0.46 * right) / away), pixelsWide * (0.3 - (0.46 * up) / away)];
}

export const TABLE_CORNERS = [
  [0, 0],
  [120, 0],
  [120, 80],
  [0, 80],
];
