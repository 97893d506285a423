import { catalogue } from '../phrase';

export const tutorialText = catalogue({
  title: { en: 'Flying School', ru: 'Лётная школа' },
  summary: {
    en: 'Four dragons, four lessons in taking off. Start here.',
    ru: 'Четыре дракона — четыре урока взлёта. Начните отсюда.',
  },
  briefing: {
    en: 'Before it takes off, a dragon is turned a full circle. If any part of it brushes an obstacle, it must walk first. Select each dragon to see its verdict, then drag it and watch the verdict change.\n\n1. Swift has room all round.\n2. Grumble’s wings meet the high wall. Drag him away until he is clear.\n3. Sly stands just as close to a fence, but his wings pass over it. Drag him nearer: the tail is what hits.\n4. Dizzy has nowhere to step on her balcony, so she pushes off from its edge.\n\nThen play it alone: land all four in the meadow by the end of turn 3. The ridge is too high for low flight, so go over it high, or through the pass.',
    ru: 'Перед взлётом дракона поворачивают на полный круг. Если он хоть чем-то задевает препятствие, сначала придётся отойти пешком. Выберите каждого дракона и прочтите решение, затем подвигайте его и посмотрите, как оно меняется.\n\n1. Стрижу ничто не мешает.\n2. Ворчун задевает крыльями высокую стену. Отодвиньте его, чтобы он смог взлететь.\n3. Хитрец стоит так же близко к ограде, но крылья проходят над ней. Придвиньте его: помешает хвост.\n4. Юле некуда отойти на балконе, поэтому она отталкивается от края.\n\nЗатем сыграйте в одиночку: посадите всех четверых на лугу до конца 3-го хода. Хребет слишком высок для низкого полёта: летите высоко или через перевал.',
  },
  school: { en: 'Pupils', ru: 'Ученики' },
  swift: { en: 'Swift', ru: 'Стриж' },
  grumble: { en: 'Grumble', ru: 'Ворчун' },
  sly: { en: 'Sly', ru: 'Хитрец' },
  dizzy: { en: 'Dizzy', ru: 'Юла' },
  highWall: { en: 'High wall', ru: 'Высокая стена' },
  fence: { en: 'Fence', ru: 'Ограда' },
  ridge: { en: 'Ridge', ru: 'Хребет' },
  yard: { en: 'School yard', ru: 'Школьный двор' },
  meadow: { en: 'Meadow', ru: 'Луг' },
  lesson1: { en: '1. Room to turn', ru: '1. Места хватает' },
  lesson2: { en: '2. Wings meet the wall', ru: '2. Мешает стена' },
  lesson3: { en: '3. Wings pass over', ru: '3. Крылья выше ограды' },
  lesson4: { en: '4. A narrow ledge', ru: '4. Узкий уступ' },
  pond: { en: 'Duck pond', ru: 'Утиный пруд' },
  grove: { en: 'Birch grove', ru: 'Берёзовая роща' },
  lowWay: { en: 'Low, through the pass', ru: 'Низко, через перевал' },
  passed: { en: 'The exam is passed', ru: 'Экзамен сдан' },
  land: {
    en: 'The pupils win as soon as all four dragons have landed in the meadow.',
    ru: 'Ученики побеждают, как только все четыре дракона сядут на лугу.',
  },
  resit: { en: 'Time is up', ru: 'Время вышло' },
  late: {
    en: 'If time runs out first, nobody wins: take the exam again.',
    ru: 'Если время вышло раньше, победителя нет: экзамен придётся пересдать.',
  },
});
