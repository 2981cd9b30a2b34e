package app.lote.cli.command;

import picocli.CommandLine.Parameters;

/** A command about one import. */
public abstract class JobCommand extends LoteCommand {
    @Parameters(paramLabel = "ID", descriptionKey = "id")
    public long id;
}
