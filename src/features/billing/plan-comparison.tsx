import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { planComparison, planIds, plans } from '@/content/plans';
import { planPriceText } from '@/domain/billing/plan-text';

const COLUMNS = ['member', ...planIds] as const;

// On a phone a feature's name takes a line of its own, so that all the plans fit side by side.
const ROW = 'max-sm:grid max-sm:grid-cols-4';
const ROW_HEADING = 'max-sm:col-span-4 max-sm:border-0 max-sm:pb-0';

function Inclusion({ value }: { value: boolean | string }): ReactNode {
  if (typeof value === 'string') return value;
  return (
    <>
      {value ? (
        <Check className="mt-0.5 text-accent" />
      ) : (
        <Minus className="mt-0.5 text-line-strong" />
      )}
      <span className="sr-only">{value ? 'Included' : 'Not included'}</span>
    </>
  );
}

export function PlanComparison(): ReactNode {
  return (
    <table className="data-table table-fixed max-sm:text-sm max-sm:[&_th]:pr-0">
      <thead>
        <tr className={ROW}>
          <th scope="col" className="max-sm:sr-only sm:w-1/3">
            Feature
          </th>
          <th scope="col">No plan</th>
          {planIds.map((id) => (
            <th key={id} scope="col">
              {plans[id].name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {planComparison.map((row) => (
          <tr key={row.feature} className={ROW}>
            <th scope="row" className={ROW_HEADING}>
              {row.feature}
            </th>
            {COLUMNS.map((column) => (
              <td key={column}>
                <Inclusion value={row[column]} />
              </td>
            ))}
          </tr>
        ))}
        <tr className={ROW}>
          <th scope="row" className={ROW_HEADING}>
            Monthly price
          </th>
          <td>Free</td>
          {planIds.map((id) => (
            <td key={id}>{planPriceText(plans[id].price)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
