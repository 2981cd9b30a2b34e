package app.lote.service.json;

import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.Value;
import app.lote.model.job.JobStatus;
import app.lote.model.job.TimelineStep;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.Table;
import app.lote.model.sheet.TypedChoices;
import app.lote.model.supplier.ReportedChange;
import app.lote.support.Keyed;
import app.lote.text.Message;
import app.lote.text.Texts;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The JSON that other programs read: from {@code --json}, the HTTP API and callbacks. It is always in English. Its shapes
 * are records, whose components' names are therefore a promise.
 */
public final class PublicJson {
    private static final Gson GSON = new GsonBuilder()
            .serializeNulls()
            .registerTypeAdapter(BigDecimal.class, (JsonSerializer<BigDecimal>)
                    (number, type, context) -> JsonParser.parseString(number.toPlainString()))
            .registerTypeAdapter(Instant.class, (JsonSerializer<Instant>) (time, type, context) ->
                    new JsonPrimitive(time.truncatedTo(ChronoUnit.MILLIS).toString()))
            .registerTypeAdapter(Message.class, (JsonSerializer<Message>) (message, type, context) ->
                    new JsonPrimitive(Texts.english().get(message)))
            .registerTypeHierarchyAdapter(
                    Keyed.class, (JsonSerializer<Keyed>) (constant, type, context) -> new JsonPrimitive(constant.key()))
            .create();

    private PublicJson() {}

    /**
     * One object with the components of these records, or the entries of these maps. A number has all its digits and no
     * exponent, a time is in UTC, a message is worded, and an enum is its key.
     */
    public static JsonObject of(Object... parts) {
        JsonObject json = new JsonObject();
        for (Object part : parts) {
            GSON.toJsonTree(part).getAsJsonObject().asMap().forEach(json::add);
        }
        return json;
    }

    public static JsonObject status(JobStatus job) {
        return of(StatusJson.of(job));
    }

    /** The status, with which column fed which field, and the timeline. */
    public static JsonObject details(JobStatus job, List<TimelineStep> timeline) {
        record Details(Map<String, @Nullable String> columns, List<TimelineStep> timeline) {}
        Map<String, @Nullable String> columns = new LinkedHashMap<>();
        Layout layout = job.layout();
        if (layout != null) {
            Table first = layout.tables().get(0);
            first.columnsByName()
                    .forEach((name, fed) -> columns.put(
                            name.equals(TypedChoices.COST) ? Field.PRICE.key() : name, first.headersOf(fed)));
        }
        return of(StatusJson.of(job), new Details(columns, timeline));
    }

    /** The layout is that of the problem's job, and names the tab if there are several. */
    public static JsonObject problem(Problem problem, @Nullable Layout layout) {
        record ProblemJson(
                int row,
                @Nullable String sheet,
                @Nullable Integer page,
                Problem.Kind kind,
                @Nullable String sku,
                @Nullable String column,
                @Nullable String value,
                Message message,
                String code) {}
        return of(new ProblemJson(
                problem.row(),
                layout == null ? null : layout.tabOf(problem.part()),
                layout == null ? null : layout.pageOf(problem.row()),
                problem.kind(),
                problem.sku(),
                problem.column(),
                problem.value(),
                problem.message(),
                problem.message().code()));
    }

    /** With the cost of one unit and the margin, where they moved. */
    public static JsonObject change(ReportedChange line) {
        record Cost(
                @Nullable BigDecimal before,
                BigDecimal after,
                @Nullable String currency) {}
        record Margin(@Nullable BigDecimal before, BigDecimal after) {}
        JsonObject json = productChange(line.change());
        Value.Price old = line.oldCost();
        Value.Price cost = line.newCost();
        if (cost != null) {
            BigDecimal before = old != null && old.isComparableWith(cost) ? old.amount() : null;
            json.add("cost", of(new Cost(before, cost.amount(), cost.currency())));
        }
        if (line.newMargin() != null) {
            json.add("margin", of(new Margin(line.oldMargin(), line.newMargin())));
        }
        return json;
    }

    /** With only the fields that changed. */
    private static JsonObject productChange(RowChange change) {
        record ChangeJson(
                int row,
                String sku,
                RowChange.Kind kind,
                @Nullable Map<String, @Nullable Object> before,
                @Nullable Map<String, @Nullable Object> after) {}
        Product before = change.before();
        Boolean locked = change.locked();
        return of(new ChangeJson(
                change.row(),
                change.after().sku(),
                change.kind(),
                before == null ? null : changed(before, change, locked == null ? null : !locked),
                change.deleted() ? null : changed(change.after(), change, locked)));
    }

    public static JsonObject product(Product product) {
        return of(fields(product, Field.ALL, product.extra().keySet()));
    }

    public static JsonObject product(CostedProduct costed) {
        record CostsJson(
                boolean locked,
                @Nullable BigDecimal cost,
                @Nullable BigDecimal margin,
                @Nullable String supplier,
                @Nullable BigDecimal salePrice) {}
        return of(
                product(costed.product()),
                new CostsJson(costed.locked(), costed.cost(), costed.margin(), costed.supplier(), costed.salePrice()));
    }

    private static Map<String, @Nullable Object> changed(Product product, RowChange change, @Nullable Boolean locked) {
        Map<String, @Nullable Object> values = fields(product, change.changedFields(), change.changedExtras());
        if (locked != null) {
            values.put("locked", locked);
        }
        return values;
    }

    private static Map<String, @Nullable Object> fields(
            Product product, List<Field> fields, Collection<String> headers) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        fields.forEach(field -> values.put(field.key(), product.get(field)));
        if (!headers.isEmpty()) {
            Map<String, @Nullable String> extra = new LinkedHashMap<>();
            headers.forEach(header -> extra.put(header, product.extra().get(header)));
            values.put("extra", extra);
        }
        return values;
    }
}
