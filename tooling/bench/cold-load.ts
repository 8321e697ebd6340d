import { kilobytes, vitalsOf, withPhone, type Target } from './phone.ts';

export interface ColdLoad {
  largestPaint: number;
  layoutShift: number;
  scriptKb: number;
  totalKb: number;
}

/** A first visit, left alone until the network is quiet. */
export function coldLoad(target: Target, address: string): Promise<ColdLoad> {
  return withPhone(target, {}, async (phone) => {
    await phone.page.goto(address, { waitUntil: 'networkidle' });
    const { largestPaint, layoutShift } = await vitalsOf(phone.page);
    const scriptKb = kilobytes(phone, /\.js$/);
    return { largestPaint, layoutShift, scriptKb, totalKb: kilobytes(phone) };
  });
}
