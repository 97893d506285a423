import { defineLayer } from '../layer';
import { useOverlay } from './overlayStore';

export default defineLayer({ onFloors: true, shapes: () => useOverlay().shapes });
