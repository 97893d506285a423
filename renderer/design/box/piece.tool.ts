import { Castle } from '@lucide/vue';
import { boxText } from '@shared/locale/box';
import { useView } from '@renderer/document/view';
import { defineTool } from '@renderer/map/tool';

export default defineTool({
  id: 'piece',
  name: boxText.tool,
  icon: Castle,
  shortcut: 'P',
  order: 50,
  async create(context) {
    const [{ createPieceTool }, { useBox }] = await Promise.all([import('./pieceTool'), import('./store')]);
    const store = useBox();
    useView().panel = 'box';
    return createPieceTool(context, () => store.pieces.find(({ id }) => id === store.chosen) ?? store.pieces[0]!);
  },
});
