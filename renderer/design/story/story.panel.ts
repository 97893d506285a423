import { ScrollText } from '@lucide/vue';
import { storyText } from '@shared/locale/story';
import { definePanel } from '../panel';

export default definePanel({
  id: 'story',
  label: storyText.panel,
  icon: ScrollText,
  order: 40,
  load: () => import('./StoryPanel.vue'),
});
