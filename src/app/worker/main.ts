import { serveTasks } from '../../ui/worker/serveTasks.js';
import * as tasks from './tasks.js';

serveTasks(tasks);
