import { article } from './article';

export const combatArticles = {
  'sight.ray': article(
    ['A clear line', 'Свободная линия'],
    [
      'An obstacle stops a line that passes through it or merely skims it, so the joint between two pieces is never a gap. Only the line’s two ends may touch one.',
      'Препятствие перекрывает линию, если та проходит сквозь него или хотя бы скользит по нему, поэтому стык двух деталей — не щель. Касаться препятствия могут только концы линии.',
    ],
  ),
  'sight.line': article(
    ['Line of sight and cover', 'Линия видимости и укрытие'],
    [
      'If one clear line runs from any point of a figure to any point of another, each sees the other. An opening of 1 × 1 cm is always found. By default a shot needs sight. A target is in cover when less than half of it shows from the top of the shooter’s axis; the cover penalty, 0 by default, is then added to the number needed to hit.',
      'Если хоть одна свободная линия соединяет любые точки двух фигурок, обе видят друг друга. Проём 1 × 1 см находится всегда. По умолчанию для выстрела нужна видимость. Цель в укрытии, когда с верха оси стрелка видно меньше её половины; тогда к числу для попадания прибавляют штраф за укрытие, по умолчанию 0.',
    ],
  ),
  'shot.count': article(
    ['Shots after moving', 'Выстрелы после движения'],
    [
      'A weapon’s type and the distance moved give its shots for the turn. The book’s table is lost, so the one below stands in. A weapon left with none cannot fire. As in the book, every shot may pick its own target.',
      'Число выстрелов за ход зависит от типа оружия и пройденного пути. Таблица из правил утрачена, ниже дана замена. Если выстрелов не осталось, стрелять нельзя. Как и в правилах, для каждого выстрела можно выбрать свою цель.',
    ],
  ),
  'shot.sheltered': article(
    ['Shelter, mortars and gates', 'Укрытые цели, навесная стрельба и ворота'],
    [
      'A scenario may shelter a unit, which nobody can then shoot at. It may mark a weapon as indirect, which then needs no sight. It may give a piece Defence and health: that piece is shot at as a unit is, and is destroyed when no health is left.',
      'Сценарий может укрыть юнит, и тогда по нему нельзя стрелять. Оружию он может дать навесную стрельбу, которой не нужна видимость. Детали он может дать Защиту и Прочность: по ней стреляют как по юниту, и без Прочности она разрушена.',
    ],
  ),
  'shot.range': article(
    ['Range', 'Дальность'],
    [
      'Declare the target, and only then measure. If it proves too far for the weapon, the shot is spent as a miss and no die is rolled.',
      'Сначала объявляют цель и лишь потом меряют. Если оружие не достаёт, выстрел уходит в промах без броска.',
    ],
  ),
  'shot.hit': article(
    ['Hitting', 'Попадание'],
    ['Roll a die: the shooter’s Accuracy or more is a hit.', 'Бросьте кубик: Точность стрелка или больше — попадание.'],
    [
      'The reroll of a crouched or prone man applies when he fires only one shot in the turn, by necessity or by choice.',
      'Переброс сидя или лёжа положен, когда выстрел за ход всего один: больше нет или стрелок отказался от остальных.',
    ],
  ),
  'shot.penetrate': article(
    ['Penetration and the wound table', 'Пробивание и таблица ранений'],
    [
      'After a hit, look up the weapon’s Strength against the target’s Defence. Roll a die and add Piercing: that number or more gets through, and takes the weapon’s Damage off the target’s Health or Structure. With none left, the target is destroyed.',
      'После попадания найдите в таблице число для Силы оружия и Защиты цели. Бросьте кубик и прибавьте Бронебойность: это число или больше пробивает защиту и отнимает Урон оружия от Здоровья или Прочности. Когда они кончатся, цель уничтожена.',
    ],
    [
      'The book’s numbers are lost, so the table is a stand-in until a club enters its own. Nothing gets through a dash.',
      'Числа из правил утрачены, поэтому таблица — замена, пока клуб не введёт свою. Прочерк не пробить ничем.',
    ],
  ),
  'shot.arc': article(
    ['Front, side and rear', 'Лоб, борт и тыл'],
    [
      'The ground round a vehicle is split into four quarters, the front one centred on its facing. The quarter that holds the shooter’s axis picks the Defence. On a boundary the vehicle gets the better of the two.',
      'Пространство вокруг техники делится на четыре сектора по 90°, лобовой — по её курсу. Защиту определяет сектор, где стоит ось стрелка. На границе берут большую из двух.',
    ],
  ),
  'melee.reach': article(
    ['Who fights', 'Кто дерётся'],
    [
      'Melee is between engaged infantry. A man cannot strike at a vehicle.',
      'Врукопашную дерутся пехотинцы, вступившие в бой. Напасть на технику пехотинец не может.',
    ],
    ['Nor does a vehicle strike at anyone.', 'Техника тоже ни на кого не нападает.'],
  ),
  'melee.strike': article(
    ['Blows', 'Удары'],
    [
      'The book gives melee stats but not how to use them. Here both men roll together, one die per Attack. The better Combat hits on 3+; a man facing more than twice his Combat needs 5+; anyone else needs 4+. A hit is tested on the wound table with the striker’s Strength (3 if he has none) and no Piercing, and does 1 damage.',
      'В правилах есть параметры рукопашной, но нет её порядка. У нас оба бойца бросают одновременно, по кубику за Атаку. Тот, у кого Боеспособность выше, попадает на 3+; против Боеспособности, более чем вдвое превосходящей свою, нужно 5+; в остальных случаях 4+. Попадание проверяют по таблице ранений с Силой бойца (3, если она не задана) без Бронебойности; урон равен 1.',
    ],
  ),
  'melee.leave': article(
    ['Breaking off', 'Выход из боя'],
    [
      'A man may walk out of a melee. Each enemy engaged with him gets one round of blows first, with no reply, and cannot halt that move.',
      'Из рукопашной можно уйти. Сначала каждый связанный с ним противник наносит свои удары без ответа, а остановить это движение уже не может.',
    ],
  ),
};
