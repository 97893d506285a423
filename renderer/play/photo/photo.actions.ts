import { Camera } from '@lucide/vue';
import { seatPhotoText } from '@shared/locale/photo';
import { defineActions } from '@renderer/ui/actions/action';
import { byTape } from '../byTape';
import { useRecord } from '../record/store';

export default defineActions(() => {
  const record = useRecord();
  return [
    {
      id: 'game.photo',
      label: seatPhotoText.inPlay,
      icon: Camera,
      menu: { name: 'game', section: 1 },
      modes: ['play'],
      enabled: () => record.isOpen && record.step === null && !byTape.value,
      run: async () => (await import('./store')).useTablePhoto().take(),
    },
  ];
});
