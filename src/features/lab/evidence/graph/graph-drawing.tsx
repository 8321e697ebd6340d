import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ScrollRegion } from '@/ui/scroll-region';
import { pathTo, type Exploration, type Reach } from './edges';

const BOX = { width: 148, height: 28 };
const CELL = { width: 164, height: 72 };
const MARGIN = 12;

interface Point {
  x: number;
  y: number;
}

/** A row for each step from the start. Each object sits as nearly under its parent as it can. */
function layOut(reach: Reach): Map<string, Point> {
  const places = new Map<string, Point>();
  const nextFree: number[] = [];
  for (const [node, edge] of reach) {
    const row = pathTo(node, reach)?.length ?? 0;
    const x = Math.max(nextFree[row] ?? MARGIN, places.get(edge?.source ?? '')?.x ?? 0);
    nextFree[row] = x + CELL.width;
    places.set(node, { x, y: MARGIN + row * CELL.height });
  }
  return places;
}

export function GraphDrawing({ start, reach, path = [] }: Exploration): ReactNode {
  const places = layOut(reach);
  const points = [...places.values()];
  const middle = BOX.width / 2;

  return (
    <ScrollRegion label="Graph" className="max-h-[36rem] rounded-md border bg-surface">
      <svg
        role="img"
        aria-label={`What ${start} can reach. The lists beside it give the same edges.`}
        width={Math.max(...points.map(({ x }) => x)) + BOX.width + MARGIN}
        height={Math.max(...points.map(({ y }) => y)) + BOX.height + MARGIN}
        textAnchor="middle"
        className="mx-auto max-w-none font-mono text-xs"
      >
        {[...places].map(([node, { x, y }]) => {
          const edge = reach.get(node);
          const parent = edge && places.get(edge.source);
          const isOnPath = !edge || path.includes(edge);
          return (
            <g
              key={node}
              transform={`translate(${x + middle} ${y})`}
              strokeWidth={isOnPath ? 2 : 1}
              className={clsx(isOnPath ? 'text-accent' : 'text-muted')}
            >
              {parent && (
                <>
                  <path
                    d={`M${parent.x - x} ${BOX.height - CELL.height}v10H0V-25M0 -9V-1m-4 -5l4 5l4 -5`}
                    className="fill-none stroke-current"
                  />
                  <text y={-13} className="fill-current">
                    {edge.kind}
                  </text>
                </>
              )}
              <rect x={-middle} {...BOX} rx={4} className="fill-sunken stroke-current" />
              <text y={18} className="fill-ink">
                {node}
              </text>
            </g>
          );
        })}
      </svg>
    </ScrollRegion>
  );
}
