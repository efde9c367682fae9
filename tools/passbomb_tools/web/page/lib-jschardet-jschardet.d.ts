// What the page uses of jschardet. The builder fetches the library itself.

export function detectAll(
  bytes: Uint8Array,
  options: { detectEncodings: string[]; minimumThreshold: number },
): { encoding?: string | null; confidence: number }[];
