import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import type { Contents } from '../../store/contents.js';
import { backupFolderOf, backupsIn, isSound, newestFirst, ownBackupsOf } from '../../store/sqlite-file/backups.js';
import { isFolder, mayWrite } from '../../store/sqlite-file/trouble.js';
import { counted, dateOf } from '../data-words.js';
import { type Finding, fix, ok } from './finding.js';

const TOPIC = 'Backup copy';

export function checkBackupCopy(path: string, contents: Contents, folder: string | undefined, now: number): Finding {
  if (!folder) return ok(TOPIC, 'None is made. To have backups that outlive this disk, set BACKUP_COPY.');
  if (!isFolder(folder))
    return fix(TOPIC, `There is no folder ${folder}. Connect its drive, make the folder, or change BACKUP_COPY.`);
  const first = backupFolderOf(path);
  if (isFolder(first) && realpathSync(first) === realpathSync(folder))
    return fix(TOPIC, `${folder} is where the backups are made. Set BACKUP_COPY to a synced or removable folder.`);
  if (!mayWrite(folder)) return fix(TOPIC, `Nothing can be written in ${folder}. Let this user write there.`);
  const copies = newestFirst(backupsIn(folder, path), now);
  const damaged = copies.find((copy) => !isSound(copy));
  if (damaged) return fix(TOPIC, `${damaged.path} is damaged. Delete it, and check that disk.`);
  const [newest] = ownBackupsOf(path, contents, now);
  if (newest && !copies.some((copy) => basename(copy.path) === basename(newest.path))) {
    return fix(
      TOPIC,
      `The backup of ${dateOf(newest.at)} is not in ${folder}. Restart the bot, which copies it or says in its log why not.`,
    );
  }
  return ok(
    TOPIC,
    copies[0]
      ? `${counted(copies.length, 'backup')} in ${folder}, all sound. The newest is of ${dateOf(copies[0].at)}.`
      : `None yet. Each backup will be copied to ${folder}.`,
  );
}
