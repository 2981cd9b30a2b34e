package app.lote.cli;

import picocli.CommandLine.Parameters;

/** A command about one import. */
abstract class ImportAction extends Action {
    @Parameters(paramLabel = "ID", descriptionKey = "id")
    long id;
}
