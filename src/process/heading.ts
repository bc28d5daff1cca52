/** The `# Heading` that Markdown opens with, as plain text, and the lines with that one left blank. */
export function takeHeading(lines: readonly string[]): { heading?: string; lines: string[] } {
  const index = lines.findIndex((line) => line.trim() !== '');
  if (!lines[index]?.startsWith('# ')) return { lines: [...lines] };
  return {
    heading: lines[index]
      .slice(2)
      .replace(/`|\*\*/g, '')
      .trim(),
    lines: lines.with(index, ''),
  };
}
