package app.lote.cli.command;

import picocli.CommandLine.Parameters;

/** A command about one job. */
public abstract class JobCommand extends LoteCommand {
    @Parameters(paramLabel = "ID", descriptionKey = "id")
    public long id;
}
