import { catalogue } from './phrase';

export const drawingText = catalogue({
  reserve: { en: 'in reserve', ru: 'в резерве' },
  arrives: { en: 'turn {turn}', ru: 'ход {turn}' },
  deployment: { en: 'Deployment', ru: 'Расстановка' },
  exit: { en: 'Exit', ru: 'Выход' },
  objective: { en: 'Objective', ru: 'Цель' },
});
