import { catalogue } from './phrase';

export const rotationCheckText = catalogue({
  title: { en: 'Rotation check', ru: 'Проверка поворотом' },
  play: { en: 'Play the turn', ru: 'Показать поворот' },
  touches: { en: 'It touches after {n, number, cm}°.', ru: 'Задевает после поворота на {n, number, cm}°.' },
  touchesAlready: { en: 'It touches as it stands.', ru: 'Задевает уже сейчас.' },
  fullCircle: { en: 'A full circle, touching nothing.', ru: 'Полный оборот, ничего не задето.' },
  looking: { en: 'Looking for the nearest spot to take off from…', ru: 'Ищем ближайшее место для взлёта…' },
  moveThere: { en: 'Move it there', ru: 'Переставить' },
  walk: { en: '{distance, number, cm} cm', ru: '{distance, number, cm} см' },
  walkAndDie: { en: '{distance, number, cm} cm, die {die}+', ru: '{distance, number, cm} см, кубик {die}+' },
});
