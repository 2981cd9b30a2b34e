package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.TableCells;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.catalog.PriceMove;
import app.lote.model.change.Value;
import app.lote.model.cost.CostChanges;
import app.lote.model.cost.CostPeriod;
import app.lote.model.cost.CostRow;
import app.lote.model.cost.CostTally;
import app.lote.model.cost.CostWording;
import app.lote.model.cost.ListCosts;
import app.lote.model.cost.OfferMove;
import app.lote.model.cost.TiedOffer;
import app.lote.model.supplier.Supplier;
import app.lote.service.json.PublicJson;
import app.lote.service.supplier.Costs;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class CostsCommand extends SupplierCommand {
    @Option(names = "--since", paramLabel = "DATE", descriptionKey = "costs-since", order = 1)
    @Nullable
    String since;

    @Option(names = "--tied", descriptionKey = "costs-tied", order = 2)
    boolean onlyTied;

    @Option(names = "--lists", descriptionKey = "costs-lists", order = 3)
    boolean byList;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            descriptionKey = "costs-output",
            order = 4)
    @Nullable
    String output;

    private record RowJson(
            String change,
            String code,
            @Nullable String name,
            @Nullable String sku,
            @Nullable BigDecimal oldCost,
            @Nullable String oldCurrency,
            @Nullable BigDecimal newCost,
            @Nullable String currency,
            @Nullable BigDecimal percent,
            @Nullable BigDecimal price,
            @Nullable BigDecimal margin) {
        static RowJson of(CostRow row) {
            TiedOffer tied = row.tied();
            return new RowJson(
                    row.change(),
                    tied.offer().code(),
                    tied.name(),
                    tied.sku(),
                    amountOf(row.oldCost()),
                    row.oldCost() == null ? null : row.oldCost().currency(),
                    amountOf(row.newCost()),
                    row.newCost() == null ? null : row.newCost().currency(),
                    row.move().percent(),
                    amountOf(tied.price()),
                    tied.margin());
        }

        private static @Nullable BigDecimal amountOf(Value.@Nullable Price price) {
            return price == null ? null : PriceMove.withCents(price.amount());
        }
    }

    @Override
    public void validate(Terminal terminal) {
        period();
        if (byList && output != null) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--lists", "--output");
        }
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Supplier supplier = supplier(context);
        Costs costs = context.lote().suppliers().costs();
        if (byList) {
            printLists(costs.history(supplier, onlyTied), terminal);
            return ExitStatus.DONE;
        }
        CostChanges changes = costs.changes(supplier, period(), onlyTied);
        if (output != null) {
            terminal.say(
                    "costs.file.written",
                    costs.save(supplier, changes, terminal.path(output), terminal.texts()),
                    output);
        } else if (json) {
            costs.forEachRow(supplier, changes, row -> terminal.print(PublicJson.of(RowJson.of(row))));
        } else {
            try (TextTable table = TextTable.headed(terminal, "costs.table")) {
                costs.forEachRow(supplier, changes, row -> addRow(row, table, new CostWording(terminal.texts())));
            }
        }
        terminal.say(changes.scope());
        if (!changes.lists().isEmpty()) {
            terminal.say("core.text", new CostWording(terminal.texts()).summary(changes.tally()));
        }
        return ExitStatus.DONE;
    }

    private static void addRow(CostRow row, TextTable table, CostWording wording) {
        TiedOffer tied = row.tied();
        table.add(
                Message.of("costs.change." + row.change()),
                tied.offer().code(),
                TableCells.brief(tied.name()),
                tied.sku(),
                wording.money(row.oldCost()),
                wording.money(row.newCost()),
                wording.signed(row.move().exactPercent()),
                wording.money(tied.price()),
                wording.margin(tied.margin()));
    }

    private void printLists(List<ListCosts> history, Terminal terminal) {
        Instant from = period() instanceof CostPeriod.Since start ? start.time() : Instant.MIN;
        List<ListCosts> lists =
                history.stream().filter(list -> !list.came().isBefore(from)).toList();
        try (TextTable table = TextTable.headed(terminal, "costs.table.lists")) {
            for (ListCosts list : lists) {
                if (json) {
                    terminal.print(PublicJson.of(jsonOf(list)));
                } else {
                    table.add(
                            Long.toString(list.job()),
                            list.came(),
                            terminal.texts().price(list.roundedIndex()),
                            list.tally() == null
                                    ? Message.of("costs.unknown")
                                    : new CostWording(terminal.texts()).summary(list.tally()));
                }
            }
        }
        if (lists.isEmpty()) {
            terminal.say(history.isEmpty() ? "costs.scope.no-list" : "costs.scope.none-in-period");
        }
    }

    private static Map<String, @Nullable Object> jsonOf(ListCosts list) {
        CostTally tally = list.tally();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("id", list.job());
        json.put("at", list.came().toString());
        json.put("index", list.roundedIndex());
        json.put("percent", tally == null ? null : tally.percent());
        Stream.of(OfferMove.Kind.values())
                .forEach(kind -> json.put(kind.key(), tally == null ? null : tally.count(kind)));
        return json;
    }

    private CostPeriod period() {
        try {
            return since == null ? CostPeriod.LAST_LIST : CostPeriod.since(LocalDate.parse(since));
        } catch (DateTimeParseException e) {
            throw Failure.of(Reason.INVALID, "costs.bad-date", e.getParsedString());
        }
    }
}
