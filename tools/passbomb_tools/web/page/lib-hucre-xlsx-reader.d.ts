// What the page uses of hucre's xlsx reader. The builder fetches the library itself.

type Value = string | number | boolean | Date | null;

export interface Cell {
  value: Value;
  type?: string;
  formula?: string;
  style?: { numFmt?: string; font?: { bold?: boolean } };
}

export interface Sheet {
  name: string;
  hidden?: boolean;
  veryHidden?: boolean;
  rows: Value[][];
  /** Only those with more than a plain value, by "row,column" */
  cells?: Map<string, Cell>;
}

export function readXlsx(
  bytes: Uint8Array,
  options: { readStyles: boolean },
): Promise<{ sheets: Sheet[] }>;
