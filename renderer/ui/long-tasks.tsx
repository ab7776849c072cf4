import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { cancelTask, longTasks } from '../data/task';
import { common } from '../i18n/common';
import { Button } from './button';
import { Progress } from './progress';
import styles from './toasts.module.css';

/** They stand among the toasts, so the person may leave the page meanwhile. */
export const LongTasks = observer(function LongTasks(): ReactNode {
  return longTasks.map((task) => (
    <div key={task.id} className={`${styles.toast} ${styles.task}`}>
      <Progress label={task.label} share={task.done ?? undefined} />
      <Button size="small" isPending={task.cancelling} onPress={() => cancelTask(task)}>
        {common.cancel}
      </Button>
    </div>
  ));
});
