const PART = /-\d{5}-of-(?!00000)(\d{5})\.gguf$/;

/** Every file of the model that this one belongs to, in order. Only a split model has more than one. */
export function ggufParts(path: string): [string, ...string[]] {
  const [, total] = PART.exec(path) ?? [];
  if (!total) return [path];
  const part = (number: number): string => path.replace(PART, `-${`${number}`.padStart(5, "0")}-of-${total}.gguf`);
  return [part(1), ...Array.from({ length: Number(total) - 1 }, (_, index) => part(index + 2))];
}
