import { Slice } from '@lucide/vue';
import { sectionText } from '@shared/locale/design';
import { useSettings } from '../../stores/settings';
import { useView } from '../../stores/view';
import { defineTool } from '../../tools/tool';

export default defineTool({
  id: 'section',
  name: sectionText.tool,
  icon: Slice,
  shortcut: 'X',
  order: 390,
  async create(context) {
    const { sectionTool } = await import('./sectionTool');
    return sectionTool((line) => {
      useView().sectionLine = line;
      useSettings().section = true;
      context.finish();
    });
  },
});
