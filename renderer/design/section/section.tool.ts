import { Slice } from '@lucide/vue';
import { sectionText } from '@shared/locale/design';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import { defineTool } from '@renderer/map/tool';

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
