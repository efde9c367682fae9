// What the page uses of hucre's number formats. The builder fetches the library itself.

export function formatValue(value: number | Date, format: string): string;
