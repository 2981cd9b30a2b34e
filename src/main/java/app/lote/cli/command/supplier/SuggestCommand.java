package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.change.Value;
import app.lote.model.naming.NamedOffer;
import app.lote.model.naming.NamedProduct;
import app.lote.model.naming.Objection;
import app.lote.model.naming.Suggestion;
import app.lote.model.naming.Suggestion.Candidate;
import app.lote.model.supplier.Supplier;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "suggest")
final class SuggestCommand extends SupplierCommand {
    private record SuggestionJson(String code, String name, boolean likely, List<CandidateJson> candidates) {}

    private record CandidateJson(
            String sku,
            String name,
            @Nullable BigDecimal price,
            @Nullable String currency,
            int score,
            List<Objection> objections) {}

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Supplier supplier = supplier(context);
        List<Suggestion> suggestions = suggest(supplier, context, terminal).suggestions();
        if (json) {
            suggestions.forEach(one -> terminal.print(PublicJson.of(jsonOf(one))));
        } else if (suggestions.isEmpty()) {
            terminal.say(noneUnmatched(supplier, context));
        } else {
            print(suggestions, terminal);
            terminal.say(
                    "naming.suggested",
                    suggestions.stream().filter(Suggestion::likely).count(),
                    suggestions.size(),
                    supplier.name());
        }
        return ExitStatus.DONE;
    }

    /** Each offer has a line, and its candidates stand under it, so that names and amounts can be compared. */
    private static void print(List<Suggestion> suggestions, Terminal terminal) {
        Texts texts = terminal.texts();
        try (TextTable table = TextTable.headed(terminal, "naming.table")) {
            for (Suggestion one : suggestions) {
                NamedOffer offer = one.offer();
                table.add(
                        offer.code(),
                        offer.name(),
                        offer.listedCost(),
                        one.candidates().isEmpty() ? Message.of("naming.no-candidate") : null);
                for (Candidate candidate : one.candidates()) {
                    NamedProduct product = candidate.product();
                    boolean likely =
                            one.likely() && candidate.equals(one.candidates().get(0));
                    table.add(
                            "  " + product.sku(),
                            product.name(),
                            product.price() == null ? null : product.price().message(),
                            likely ? texts.get("naming.likely") : Objection.inWords(candidate.objections(), texts));
                }
            }
        }
    }

    private static SuggestionJson jsonOf(Suggestion one) {
        return new SuggestionJson(
                one.code(),
                one.offer().name(),
                one.likely(),
                one.candidates().stream().map(SuggestCommand::jsonOf).toList());
    }

    private static CandidateJson jsonOf(Candidate candidate) {
        NamedProduct product = candidate.product();
        Value.Price price = product.price();
        return new CandidateJson(
                product.sku(),
                product.name(),
                price == null ? null : price.amount(),
                price == null ? null : price.currency(),
                candidate.score(),
                candidate.objections());
    }
}
