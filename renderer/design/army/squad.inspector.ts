import { useSelection } from '@renderer/document/selection';
import { defineInspectorSection } from '../panel';

export default defineInspectorSection({
  order: 50,
  applies() {
    const { units } = useSelection();
    return (units.length > 1 || units[0]?.squad !== undefined) && units.every(({ side }) => side === units[0]!.side);
  },
  load: () => import('./SquadSection.vue'),
});
