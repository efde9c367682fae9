// What the page uses of uqr. The builder fetches the library itself.

export function encode(text: string, options: { ecc: "L"; border: number }): { data: boolean[][] };
