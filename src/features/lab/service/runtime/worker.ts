import { serve } from '../../engine/worker-protocol';
import { createEngine } from './engine';

serve(createEngine());
