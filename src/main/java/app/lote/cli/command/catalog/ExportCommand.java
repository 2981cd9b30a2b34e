package app.lote.cli.command.catalog;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.option.SearchOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.ProgressLine;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.CostField;
import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.ProductQuery;
import app.lote.service.Exports;
import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command
public final class ExportCommand extends LoteCommand {
    private static final int PRODUCTS_BETWEEN_LOOKS = 2_000;
    private static final String OLD_VALUES = "old-values";

    @Mixin
    SearchOptions search;

    @Option(names = "--changed-by", paramLabel = "ID", order = 4)
    @Nullable
    Long changedBy;

    @Option(names = "--format", paramLabel = "FORMAT", order = 5)
    @Nullable
    ExportFormat format;

    @Option(names = "--fields", paramLabel = "LIST", order = 6)
    @Nullable
    String fields;

    @Option(names = "--with", paramLabel = "LIST", split = ",", descriptionKey = "export-with", order = 6)
    List<String> with = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            descriptionKey = "export-file",
            order = 7)
    @Nullable
    String output;

    @Override
    public void validate(Terminal terminal) {
        if (format() == ExportFormat.XLSX
                && output == null
                && terminal.invocation().live()) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "-o FILE");
        }
        if (changedBy != null && search.narrows()) {
            throw Failure.of(
                    Reason.INVALID,
                    "cli.usage.either",
                    "--changed-by",
                    "--search, --category, --supplier, --sold-out, --locked, --held, …");
        }
        if (fields != null && format() != ExportFormat.WOOCOMMERCE) {
            throw Failure.of(Reason.INVALID, "export.fields.other-format");
        }
        order(ProductQuery.all(CatalogName.MAIN), terminal);
    }

    @Override
    public int run(CommandContext context, Terminal terminal) throws IOException {
        Exports exports = context.lote().exports();
        Exports.Order order = order(search.query(context.lote().suppliers()), terminal);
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
        Exports.Result result;
        try {
            result = output == null
                    ? exports.write(order, terminal.out(), progress)
                    : exports.save(order, terminal.path(output), progress);
        } finally {
            line.clear();
        }
        if (output != null) {
            terminal.say("cli.exported", result.written(), output);
        }
        if (result.leftOut() > 0) {
            terminal.say("export.left-out", result.leftOut(), keysOf(order.fields()));
        }
        return ExitStatus.DONE;
    }

    private Exports.Order order(ProductQuery query, Terminal terminal) {
        List<CostField> costs = with.stream()
                .map(String::strip)
                .filter(word -> !word.equals(OLD_VALUES))
                .map(word -> Keyed.find(CostField.class, word)
                        .orElseThrow(() -> Failure.of(Reason.INVALID, "export.with.unknown", word)))
                .distinct()
                .toList();
        boolean oldValues = with.stream().map(String::strip).anyMatch(OLD_VALUES::equals);
        return new Exports.Order(query, changedBy, format(), terminal.texts().locale(), fields(), costs, oldValues);
    }

    private Set<Field> fields() {
        if (fields == null) {
            return ExportFormat.DEFAULT_SHOP_FIELDS;
        }
        Set<Field> chosen = EnumSet.noneOf(Field.class);
        for (String word : fields.split(",", -1)) {
            chosen.add(Keyed.find(Field.class, word.strip()).orElseThrow(this::badFields));
        }
        chosen.remove(Field.SKU);
        if (chosen.isEmpty() || !ExportFormat.SHOP_FIELDS.containsAll(chosen)) {
            throw badFields();
        }
        return chosen;
    }

    private Failure badFields() {
        return Failure.of(
                Reason.INVALID, "export.fields.unknown", String.valueOf(fields), keysOf(ExportFormat.SHOP_FIELDS));
    }

    private static String keysOf(Collection<Field> fields) {
        return fields.stream().map(Field::key).collect(Collectors.joining(", "));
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
