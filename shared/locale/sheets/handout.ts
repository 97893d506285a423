import { catalogue } from '../phrase';

export const handoutText = catalogue({
  handout: { en: 'Handout', ru: 'Листовка' },
  scenario: { en: 'Scenario', ru: 'Сценарий' },
  fantasy: { en: 'Битвы Fantasy', ru: 'Битвы Fantasy' },
  robogear: { en: 'Robogear', ru: 'Robogear' },
  height: { en: 'Height, cm', ru: 'Высота, см' },
  more: {
    en: 'and {n, plural, one {# more figure} other {# more figures}}',
    ru: 'и ещё {n, plural, one {# фигурка} few {# фигурки} many {# фигурок} other {# фигурки}}',
  },
  shortened: {
    en: 'Shortened to fit. The scenario sheets have it all.',
    ru: 'С сокращениями. Полный текст — на листах сценария.',
  },
  private: { en: 'For your side only', ru: 'Только для вашей стороны' },
  others: { en: 'The other forces', ru: 'Силы других сторон' },
  folio: { en: '{page} of {pages}', ru: '{page} из {pages}' },
  neutralPhone: {
    en: '“{side}” is neutral, so it has no sheet of its own.',
    ru: 'Сторона «{side}» нейтральная, и своего листа у неё нет.',
  },
});
