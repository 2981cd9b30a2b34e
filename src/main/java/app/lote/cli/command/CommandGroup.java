package app.lote.cli.command;

import picocli.CommandLine.Option;

/** A command that only has subcommands. Typed alone, it lists them. */
public abstract class CommandGroup {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;
}
