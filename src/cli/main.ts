#!/usr/bin/env node
// Each command is imported when it runs, so that `check` never loads Astro or ELK.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { setFlagsFromString } from 'node:v8';
import { resolveOptions, type Options } from '../book/options.ts';
import { UserError } from '../findings/user-error.ts';
import { installation } from '../read/installation.ts';
import { optionsSchema } from '../read/schemas/options.ts';
import type { CheckFlags } from './check.ts';
import type { ExportFlags } from './export.ts';
import { sayError } from './print.ts';

// A run is over in seconds, too soon for V8's deepest inlining to repay the time that it takes to compile.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
// Where memory is plentiful, V8 lets the heap reach four times what is live before it collects.
setFlagsFromString('--heap-growing-percent=100');

/** Only flags that were really given may win over flowbook.yaml. */
function optionsOf(command: Command, graphs?: string): Options {
  const given = Object.entries(command.opts()).filter(
    ([name]) => Object.hasOwn(optionsSchema.shape, name) && command.getOptionValueSource(name) === 'cli',
  );
  return resolveOptions({ graphs, ...Object.fromEntries(given) }, process.cwd());
}

const program = new Command('flowbook')
  .description("Turns a product's YAML graphs into searchable docs with playable flows.")
  .version(installation().version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

const onGraphs = (parent: Command, name: string, description: string): Command =>
  parent
    .command(name)
    .description(description)
    .argument('[graphs]', 'the folder of graphs (default: "graphs")')
    .option('--app <dir>', "the root of the app's code, for anchors (default: the enclosing git root)");

const reading = (name: string, description: string): Command =>
  onGraphs(program, name, description)
    .option('--no-app', "skip every look-up in the app's code")
    .option('--no-cache', 'reuse nothing from earlier runs');

const audienceOption = (): Option =>
  new Option('--audience <who>', 'stakeholder leaves technical detail out').choices(['team', 'stakeholder']);

const portOption = (): Option =>
  new Option('--port <number>', 'the port to listen on (default: 4321, or any free one)').argParser(
    (text) => {
      if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
      throw new InvalidArgumentError('Give a number from 0 to 65535.');
    },
  );

const publishing = (name: string, description: string): Command =>
  reading(name, description)
    .option('--base <path>', 'the URL path that the site is served under, such as /docs/')
    .option('--site <url>', "the site's address, for canonical links, the sitemap and link cards")
    .option('--content <dir>', 'a folder of Markdown and MDX guides')
    .addOption(audienceOption())
    .option(
      '--only <glob>',
      'publish only graphs whose id matches; may be repeated',
      (glob, all: string[] = []) => [...all, glob],
    )
    .option('--compare <ref>', 'add a page of what changed since a git ref');

publishing('build', 'write the site')
  .option('--out <dir>', 'where to write it (default: "dist")')
  .option('--strict', 'exit 2 on any error finding, and write nothing')
  .option('--keep-going', 'publish even so, with an error page for each graph that does not load')
  .option('--json', 'print one result object on stdout', false)
  .action(async (graphs: string | undefined, flags: { json: boolean }, command: Command) => {
    process.exitCode = await (await import('./build.ts')).build(optionsOf(command, graphs), flags);
  });

publishing('dev', 'serve the site on this machine, and reload it on every save')
  .addOption(portOption())
  .action(async (graphs: string | undefined, { port }: { port?: number }, command: Command) => {
    await (await import('./dev.ts')).dev(() => optionsOf(command, graphs), port);
  });

program
  .command('preview')
  .description('serve a built site on this machine')
  .argument('[dist]', 'the folder of the site (default: "dist")')
  .addOption(portOption())
  .action(async (dist: string | undefined, { port }: { port?: number }) => {
    await (await import('./preview.ts')).preview(resolveOptions({ out: dist }, process.cwd()).out, port);
  });

program
  .command('export')
  .description('write one graph in another format')
  .argument('<id>', 'the id of the graph, or kind:id where two kinds share one')
  .addOption(
    new Option('--format <format>', 'html plays offline; scxml takes a flow, openapi a domain')
      .choices(['html', 'svg', 'png', 'scxml', 'openapi'])
      .makeOptionMandatory(),
  )
  .requiredOption('--out <file>', 'the file to write')
  .option('--graphs <dir>', 'the folder of graphs (default: "graphs")')
  .addOption(audienceOption())
  .action(async (id: string, flags: ExportFlags) => {
    const options = resolveOptions({ graphs: flags.graphs }, process.cwd());
    process.exitCode = await (await import('./export.ts')).exportGraph(id, options, flags);
  });

reading('check', 'report every finding, and write no site')
  .option('--strict', 'exit 2 on any error finding')
  .addOption(
    new Option('--format <format>', 'how to print findings').choices(['text', 'sarif']).default('text'),
  )
  .option('--baseline <file>', 'a SARIF file whose errors are known, and count as warnings')
  .action(async (graphs: string | undefined, flags: CheckFlags, command: Command) => {
    process.exitCode = await (await import('./check.ts')).check(optionsOf(command, graphs), flags);
  });

onGraphs(
  program.command('anchors').description('work with source anchors'),
  'lock',
  'record the line that each anchor points at',
)
  .option('--accept', 'take changed lines as the new truth', false)
  .action(async (graphs: string | undefined, flags: { accept: boolean }, command: Command) => {
    process.exitCode = await (await import('./anchors.ts')).lockAnchors(optionsOf(command, graphs), flags);
  });

program
  .command('init')
  .description('write a first flow to start from')
  .argument('[graphs]', 'the folder to write it in (default: "graphs")')
  .action(async (graphs: string | undefined, _flags: object, command: Command) => {
    process.exitCode = (await import('./init.ts')).init(optionsOf(command, graphs));
  });

try {
  await program.parseAsync();
} catch (error) {
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (error instanceof CommanderError) process.exitCode = error.exitCode;
  else if (error instanceof UserError || isSystemError) {
    sayError(error);
    process.exitCode = 1;
  } else throw error;
}
