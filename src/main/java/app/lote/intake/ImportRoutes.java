package app.lote.intake;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.run.RetryPolicy;
import app.lote.model.sheet.DateOrder;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.TermChoices;
import app.lote.model.sheet.TypedChoices;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import app.lote.service.job.Imports;
import app.lote.service.job.Jobs;
import app.lote.service.json.PublicJson;
import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the HTTP API answers. {@code docs/openapi.yaml} describes it. */
final class ImportRoutes {
    private static final Pattern ROUTE = Pattern.compile("/imports(?:/(\\d{1,15})(/problems|/cancel)?)?/?");
    private static final String MAX_CHANGE = "max-change";
    private static final String SUPPLIER = "supplier";
    private static final String MAP = "map";
    private static final String STOCK_WORD = "stock-word";
    private static final String DATE_ORDER = "date-order";
    private static final List<String> PARAMETERS = List.of(
            "name", "catalog", "delay", "retries", "lifetime", MAX_CHANGE, SUPPLIER, MAP, STOCK_WORD, DATE_ORDER);
    private static final int LONGEST_KEY = 255;

    private final Lote lote;
    private final Supplier<ImportOptions> defaults;

    ImportRoutes(Lote lote, Supplier<ImportOptions> defaults) {
        this.lote = lote;
        this.defaults = defaults;
    }

    void answer(ApiCall call) throws IOException {
        Matcher route = ROUTE.matcher(call.path());
        if (!route.matches()) {
            throw Failure.of(Reason.NOT_FOUND, "core.api.no-route");
        }
        long id = route.group(1) == null ? 0 : Long.parseLong(route.group(1));
        String resource = route.group(1) == null ? "all" : "one" + requireNonNullElse(route.group(2), "");
        Jobs jobs = lote.jobs();
        switch (call.method() + " " + resource) {
            case "POST all" -> accept(call);
            case "GET all" -> call.replyList(jobs.all().stream().map(PublicJson::status));
            case "GET one" -> call.reply(200, PublicJson.details(jobs.status(id), jobs.timeline(id)));
            case "GET one/problems" -> {
                Layout layout = jobs.status(id).layout();
                call.replyList(lote.reports().problems(id).map(problem -> PublicJson.problem(problem, layout)));
            }
            case "POST one/cancel" -> call.reply(200, PublicJson.status(jobs.cancel(id)));
            default -> {
                String allowed = resource.equals("all") ? "GET, POST" : resource.equals("one/cancel") ? "POST" : "GET";
                call.setHeader("Allow", allowed);
                call.refuse(405, "method-not-allowed", Message.of("core.api.wrong-method", allowed));
            }
        }
    }

    private void accept(ApiCall call) throws IOException {
        // Not a URL-encoded form, which is what curl calls any body that it is not told about.
        if (call.header("Content-Type").orElse("").toLowerCase(Locale.ROOT).startsWith("multipart/")) {
            call.refuse(415, "unsupported-media-type", Message.of("core.api.no-forms"));
            return;
        }
        Map<String, List<String>> repeated = call.parameters(PARAMETERS);
        Map<String, String> given = new HashMap<>();
        repeated.forEach((name, values) -> given.put(name, values.get(values.size() - 1)));
        String named = given.get(SUPPLIER);
        SupplierChoice choice = named == null
                ? SupplierChoice.UNSTATED
                : named.isEmpty()
                        ? SupplierChoice.NONE
                        : SupplierChoice.of(lote.suppliers().get(named));
        ImportOptions options = choice.supplier() == null
                ? defaults.get()
                : lote.suppliers().optionsOf(choice.supplier(), defaults.get().callbacks());
        ReadOptions answers = answersIn(repeated, choice.supplier() != null);
        UnaryOperator<ImportOptions> stating = base -> stated(given, base).with(answers.over(base.reading()));
        Duration delay = Duration.ofSeconds(number(given, "delay", 0));
        String key =
                call.header("Idempotency-Key").filter(text -> !text.isBlank()).orElse(null);
        if (key != null && key.length() > LONGEST_KEY) {
            throw Failure.of(Reason.INVALID, "core.api.long-key", LONGEST_KEY);
        }
        requireBody(call);
        String name = given.getOrDefault("name", "").replaceFirst("(?s).*[/\\\\]", "");
        JobStatus job = lote.imports()
                .upload(
                        name.isBlank() ? "upload" : name,
                        call.body(),
                        new Imports.Order(stating.apply(options), stating, choice, delay),
                        new Caller(Caller.Door.API, false, key, Map.of()));
        call.setHeader("Location", "/imports/" + job.id());
        call.reply(202, PublicJson.status(job));
    }

    /** The options, with whatever the request's parameters set. */
    private static ImportOptions stated(Map<String, String> given, ImportOptions base) {
        String limit = given.get(MAX_CHANGE);
        return base.inCatalog(given.getOrDefault("catalog", base.catalog()))
                .with(new RetryPolicy(
                        number(given, "retries", base.policy().retries()),
                        number(given, "lifetime", base.policy().lifetimeSeconds())))
                .with(limit == null ? base.saving() : base.saving().withLimit(percentage(limit)));
    }

    /** Those that only a supplier's list has need its name, or a cost could be taken as a price. */
    private static ReadOptions answersIn(Map<String, List<String>> given, boolean ofSupplier) {
        List<String> map = given.getOrDefault(MAP, List.of());
        DateOrder dates = null;
        for (String order : given.getOrDefault(DATE_ORDER, List.of())) {
            dates = Keyed.find(DateOrder.class, order)
                    .orElseThrow(() -> Failure.of(Reason.INVALID, "list.api.bad-date-order", order));
        }
        ReadOptions answers = TypedChoices.of(map, given.getOrDefault(STOCK_WORD, List.of()), dates);
        if (!ofSupplier
                && (TypedChoices.onlyForLists(map).isPresent()
                        || !answers.terms().equals(TermChoices.NONE))) {
            throw Failure.of(Reason.INVALID, "list.api.needs-supplier");
        }
        return answers;
    }

    /** A size that is declared is judged before a byte is read. */
    private static void requireBody(ApiCall call) {
        if (call.header("Transfer-Encoding").isEmpty()) {
            long bytes = call.header("Content-Length").map(Long::parseLong).orElse(0L);
            if (bytes == 0) {
                throw Failure.of(Reason.INVALID, "core.api.no-body");
            }
            Imports.requireSize(bytes);
        }
    }

    private static BigDecimal percentage(String text) {
        if (!text.matches("\\d{1,9}(\\.\\d{1,6})?")) {
            throw Failure.of(Reason.INVALID, "automation.api.no-percentage", MAX_CHANGE);
        }
        return new BigDecimal(text);
    }

    private static int number(Map<String, String> given, String name, int fallback) {
        try {
            return Integer.parseInt(given.getOrDefault(name, Integer.toString(fallback)));
        } catch (NumberFormatException e) {
            throw Failure.of(Reason.INVALID, "core.api.no-number", name);
        }
    }
}
