package app.lote.cli.command.catalog;

import app.lote.cli.ExitStatus;
import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.option.SearchOptions;
import app.lote.cli.output.ProgressLine;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Field;
import app.lote.service.Exports;
import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command
public final class ExportCommand extends LoteCommand {
    private static final int PRODUCTS_BETWEEN_LOOKS = 2_000;

    @Mixin
    SearchOptions search;

    @Option(names = "--changed-by", paramLabel = "ID", order = 4)
    @Nullable
    Long changedBy;

    @Option(names = "--format", paramLabel = "FORMAT", order = 5)
    @Nullable
    ExportFormat format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            descriptionKey = "export-file",
            order = 6)
    @Nullable
    String output;

    @Override
    public void validate(Terminal terminal) {
        if (format() == ExportFormat.XLSX
                && output == null
                && terminal.invocation().live()) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "-o FILE");
        }
        if (changedBy != null && (!search.search.isEmpty() || search.category != null)) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--changed-by", "--search, --category");
        }
    }

    @Override
    public int run(CommandContext context, Terminal terminal) throws IOException {
        Exports exports = context.lote().exports();
        Exports.Order order = new Exports.Order(
                search.query(Field.SKU, false),
                changedBy,
                format(),
                terminal.texts().locale());
        ProgressLine line = new ProgressLine(terminal);
        IntConsumer progress = count -> {
            if (count % PRODUCTS_BETWEEN_LOOKS != 0) {
                return;
            }
            if (terminal.stop().orElse(null) == Terminal.Stop.INTERRUPT) {
                throw new CancellationException();
            }
            if (output != null || !terminal.invocation().live()) {
                line.show(count, null, () -> terminal.texts().get("core.progress.counted", count));
            }
        };
        if (output == null) {
            exports.write(order, terminal.out(), progress);
            return ExitStatus.DONE;
        }
        int count;
        try {
            count = exports.save(order, terminal.path(output), progress);
        } finally {
            line.clear();
        }
        terminal.say("cli.exported", count, output);
        return ExitStatus.DONE;
    }

    /** Unless one is given, the one that the file's name suggests. */
    private ExportFormat format() {
        if (format != null) {
            return format;
        }
        String extension = output == null ? "" : output.substring(output.lastIndexOf('.') + 1);
        return Keyed.find(ExportFormat.class, extension).orElse(json ? ExportFormat.JSONL : ExportFormat.CSV);
    }
}
