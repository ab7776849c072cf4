import { expect, test } from 'vitest';
import { desktopEntry } from '#main/kiosk/desktop-entry';

test('a path with spaces and signs stays one argument of the autostart entry', () => {
  expect(desktopEntry(['/opt/Обмен 100%/obmen', '--data', String.raw`/srv/$a"b\c`])).toContain(
    String.raw`Exec="/opt/Обмен 100%%/obmen" "--data" "/srv/\\$a\\"b\\\\c"`,
  );
});
