/** Hears how far a long step has come, as a fraction of 1. */
export type Progress = (step: string, fraction: number) => void;
