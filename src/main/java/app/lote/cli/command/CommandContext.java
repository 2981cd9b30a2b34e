package app.lote.cli.command;

import app.lote.service.Lote;
import app.lote.service.settings.Arrivals;
import java.util.function.Consumer;

/**
 * What the process that owns the data folder gives a command.
 *
 * @param needWorker called before waiting for a job
 * @param serve runs the whole queue from now on, and opens the watched folder and the API that it is given
 */
public record CommandContext(Lote lote, Runnable needWorker, Consumer<Arrivals> serve) {}
