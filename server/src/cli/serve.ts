import { Command } from 'commander';

export const serveCommand = new Command('serve')
  .description('run the language server, for any editor')
  .requiredOption('--stdio', 'talk to the editor on standard input and output')
  .option('--clientProcessId <pid>', 'stop when this process ends')
  .action(async () => {
    await import('../lsp/main');
  });
