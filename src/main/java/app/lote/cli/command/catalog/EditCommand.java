package app.lote.cli.command.catalog;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.DecimalMark;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command
public final class EditCommand extends LoteCommand {
    @Parameters(paramLabel = "SKU", descriptionKey = "code")
    String sku;

    @Option(names = "--set", paramLabel = "FIELD=VALUE", order = 1)
    List<String> set = new ArrayList<>();

    @Option(names = "--clear", paramLabel = "FIELD", order = 2)
    List<String> clear = new ArrayList<>();

    @Option(names = "--lock", order = 3)
    boolean lock;

    @Option(names = "--unlock", order = 4)
    boolean unlock;

    @Option(names = "--decimal", paramLabel = "comma|point", order = 5)
    @Nullable
    DecimalMark decimal;

    @Option(names = "--catalog", paramLabel = "NAME", order = 6)
    String catalog = CatalogName.MAIN;

    @Override
    public void validate(Terminal terminal) {
        if (lock && unlock) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--lock", "--unlock");
        }
        if (typed().isEmpty() && !lock && !unlock) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "--set FIELD=VALUE");
        }
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Boolean locking = (lock || unlock) ? Boolean.valueOf(lock) : null;
        JobStatus job = context.lote()
                .edits()
                .change(CatalogName.of(catalog), sku, typed(), locking, decimal, terminal.caller(true));
        return follow(job, context, terminal);
    }

    private Map<String, String> typed() {
        Map<String, String> values = new LinkedHashMap<>();
        for (String pair : Stream.concat(set.stream(), clear.stream().map(field -> field + "="))
                .toList()) {
            String[] parts = pair.split("=", 2);
            if (parts.length < 2) {
                throw Failure.of(Reason.INVALID, "cli.usage.bad-value", pair, "--set FIELD=VALUE");
            }
            if (values.put(parts[0].strip(), parts[1]) != null) {
                throw Failure.of(Reason.INVALID, "cli.usage.twice", parts[0]);
            }
        }
        return values;
    }
}
