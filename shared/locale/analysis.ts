import { catalogue } from './phrase';

export const analysisText = catalogue({
  working: { en: 'Working it out…', ru: 'Считаем…' },
  failed: {
    en: 'This could not be worked out because of a fault in Parapet. The scenario is unharmed.',
    ru: 'Расчёт не удался из-за ошибки в Parapet. Сценарий не пострадал.',
  },
});
