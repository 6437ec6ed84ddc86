import { worker } from 'workerpool';
import { drawChart } from './chart';

worker({ drawChart });
