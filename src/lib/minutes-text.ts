/** Such as "45 min", "2 h" or "2 h 30 min", rounded down. */
export function minutesText(total: number): string {
  if (total > 0 && total < 1) return 'under 1 min';
  const [hours, minutes] = [Math.floor(total / 60), Math.floor(total % 60)];
  if (hours === 0) return `${minutes} min`;
  return minutes === 0 ? `${hours} h` : `${hours} h ${minutes} min`;
}
