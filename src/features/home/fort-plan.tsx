import type { ReactNode } from 'react';

const BASTIONS = 6;
const WALL_SCALES = [1, 0.96, 0.8, 0.77, 0.6];
const MS_BETWEEN_WALLS = 350;

/** One bastion as [degrees from its axis, distance from the centre]: flank, face, tip and back. */
const BASTION = [
  [-13, 335],
  [-15, 392],
  [0, 495],
  [15, 392],
  [13, 335],
] as const;

const WALL = Array.from({ length: BASTIONS }, (_, index) =>
  BASTION.map(([offset, distance]) => {
    const angle = ((index * (360 / BASTIONS) + offset + 12) * Math.PI) / 180;
    return [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(part * distance));
  }),
)
  .flat(2)
  .join(' ');

/** The plan of a star fort, which draws itself once and then rests. */
export function FortPlan({ className }: { className: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="-500 -500 1000 1000" fill="none" className={className}>
      {WALL_SCALES.map((scale, index) => (
        <polygon
          key={scale}
          points={WALL}
          transform={`scale(${scale})`}
          pathLength={1}
          strokeDasharray={1}
          strokeWidth={1 / scale}
          className="animate-trace stroke-accent/35"
          style={{ animationDelay: `${index * MS_BETWEEN_WALLS}ms` }}
        />
      ))}
    </svg>
  );
}
