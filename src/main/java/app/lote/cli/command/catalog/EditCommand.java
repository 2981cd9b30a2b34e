package app.lote.cli.command.catalog;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.option.SearchOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.BulkPlan;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.BulkEdit;
import app.lote.model.sheet.DecimalMark;
import app.lote.service.Edits;
import app.lote.service.json.PublicJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command
public final class EditCommand extends LoteCommand {
    @Parameters(paramLabel = "SKU", arity = "0..*", descriptionKey = "code")
    List<String> skus = new ArrayList<>();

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

    @Option(names = "--to-rules", order = 4)
    boolean toRules;

    @Option(names = "--all", descriptionKey = "edit-all", order = 0)
    boolean all;

    @Option(names = "--dry-run", order = 6)
    boolean dryRun;

    @Mixin
    SearchOptions search;

    private record PlanJson(BulkEdit.Action action, int found, int changed) {}

    @Override
    public void validate(Terminal terminal) {
        if (lock && unlock) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--lock", "--unlock");
        }
        if (skus.isEmpty() && !all) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "SKU | --all");
        }
        if (!skus.isEmpty() && (all || search.narrows())) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "SKU", "--all, --search, --category, --supplier, …");
        }
        if (typed().isEmpty() && !lock && !unlock && !toRules) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "--set FIELD=VALUE");
        }
        if (isBulk()) {
            search.narrows();
            action();
        }
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        ProductQuery query = search.query(context.lote().suppliers());
        if (isBulk()) {
            skus.forEach(sku -> context.lote().catalog().get(query.catalog(), sku));
            return changeMany(
                    all ? query : query.with(ProductFilter.NONE.withSkus(Set.copyOf(skus))), context, terminal);
        }
        Boolean locking = (lock || unlock) ? Boolean.valueOf(lock) : null;
        JobStatus job = context.lote()
                .edits()
                .change(query.catalog(), skus.get(0), typed(), locking, decimal, terminal.caller(true));
        return follow(job, context, terminal);
    }

    private int changeMany(ProductQuery query, CommandContext context, Terminal terminal) {
        Edits edits = context.lote().edits();
        BulkPlan plan = edits.plan(query, action(), typed().getOrDefault(Field.CATEGORY.key(), ""), done -> {
            if (terminal.stop().orElse(null) == Terminal.Stop.INTERRUPT) {
                throw new CancellationException();
            }
        });
        if (!json) {
            plan.sentences().forEach(terminal::print);
        }
        if (!dryRun && !plan.changesNothing()) {
            return follow(edits.apply(plan, terminal.caller(true)), context, terminal);
        }
        if (json) {
            terminal.print(PublicJson.of(
                    new PlanJson(action(), plan.found(), plan.edit().count()), plan.effects()));
        } else {
            terminal.say("product.plan.nothing-changed");
        }
        return ExitStatus.DONE;
    }

    private boolean isBulk() {
        return all || skus.size() > 1 || toRules || dryRun;
    }

    /** Many products take one change at a time, and only one that suits them all. */
    private BulkEdit.Action action() {
        Set<String> fields = typed().keySet();
        List<BulkEdit.Action> asked = Stream.of(BulkEdit.Action.values())
                .filter(action -> switch (action) {
                    case LOCK -> lock;
                    case UNLOCK -> unlock;
                    case RULES -> toRules;
                    case CATEGORY -> !fields.isEmpty();
                })
                .toList();
        if (asked.size() != 1 || !Set.of(Field.CATEGORY.key()).containsAll(fields)) {
            throw Failure.of(Reason.INVALID, "product.bulk.one-action");
        }
        return asked.get(0);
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
