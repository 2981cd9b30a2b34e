package app.lote.ui;

import app.lote.service.Lote;
import app.lote.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * What the process gives its window. All three actions block.
 *
 * @param lote not to be used, its preferences aside, until the data folder is this process's
 * @param files what the user asked to open with Lote
 * @param acquire takes the data folder, or returns false if a terminal command or {@code serve} holds it
 * @param takeOver makes that holder stop, as Ctrl-C would, and takes the folder
 * @param startAutomation starts the outbox, the watched folder and the HTTP API, and keeps them in step with the
 *     settings; throws a failure if one of them cannot start. It is given whom to tell when the folder or
 *     one of its files is held up
 */
public record WindowHost(
        Lote lote,
        List<Path> files,
        BooleanSupplier acquire,
        Runnable takeOver,
        Consumer<Consumer<Message>> startAutomation) {}
