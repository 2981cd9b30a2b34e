package app.lote.service.json;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.JobTimes;
import app.lote.model.job.StageTimes;
import app.lote.model.job.TimelineStep;
import app.lote.model.job.UndoProgress;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.text.Texts;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;

/** The JSON that other programs read: from {@code --json}, the HTTP API and callbacks. It is always in English. */
public final class PublicJson {
    private static final Texts TEXTS = Texts.english();
    /** Keeps a callback well under 64 KB, whatever a message quotes. */
    private static final int LONGEST_ERROR = 4_000;

    private PublicJson() {}

    public static JsonObject status(JobStatus job) {
        Counts counts = job.counts();
        boolean failed = job.state() == JobState.FAILED;
        JsonObject json = new JsonObject();
        json.addProperty("id", job.id());
        json.addProperty("file", job.file().name());
        json.addProperty("state", job.state().key());
        json.addProperty("reason", failed && job.reason() != null ? job.reason().key() : null);
        json.addProperty("cursor", counts.cursor());
        json.addProperty("total", job.total());
        json.addProperty("attempts", job.attempts());
        json.addProperty("created", counts.created());
        json.addProperty("updated", counts.updated());
        json.addProperty("unchanged", counts.unchanged());
        json.addProperty("skipped", counts.skipped());
        json.addProperty("rejected", counts.rejected());
        json.addProperty("warnings", counts.warnings());
        json.addProperty("error", job.error() == null ? null : shortened(TEXTS.get(job.error())));
        json.addProperty("catalog", job.options().catalog());
        json.addProperty("dryRun", job.isDryRun());
        json.addProperty("retryOf", job.file().retryOf());
        json.add("undo", undo(job));
        json.add("times", times(job.schedule()));
        json.add("seconds", seconds(job.times()));
        return json;
    }

    /** The status, with which column fed which field, and the timeline. */
    public static JsonObject details(JobStatus job, List<TimelineStep> timeline) {
        JsonObject json = status(job);
        JsonObject columns = new JsonObject();
        Layout layout = job.layout();
        if (layout != null) {
            layout.columns().keySet().forEach(field -> columns.addProperty(field.key(), layout.headerOf(field)));
        }
        json.add("columns", columns);
        JsonArray steps = new JsonArray();
        for (TimelineStep step : timeline) {
            JsonObject line = new JsonObject();
            line.addProperty("time", time(step.time()));
            line.addProperty("state", step.state().key());
            line.addProperty("cause", TEXTS.get(step.cause()));
            steps.add(line);
        }
        json.add("timeline", steps);
        return json;
    }

    public static JsonObject problem(Problem problem) {
        JsonObject json = new JsonObject();
        json.addProperty("row", problem.row());
        json.addProperty("kind", problem.kind().key());
        json.addProperty("sku", problem.sku());
        json.addProperty("column", problem.column());
        json.addProperty("value", problem.value());
        json.addProperty("message", TEXTS.get(problem.message()));
        json.addProperty("code", problem.message().code());
        return json;
    }

    /** With only the fields that changed. */
    public static JsonObject change(RowChange change) {
        JsonObject json = new JsonObject();
        json.addProperty("row", change.row());
        json.addProperty("sku", change.after().sku());
        json.addProperty("kind", change.kind().key());
        Product before = change.before();
        json.add(
                "before",
                before == null ? JsonNull.INSTANCE : fields(before, change.changedFields(), change.changedExtras()));
        json.add("after", fields(change.after(), change.changedFields(), change.changedExtras()));
        return json;
    }

    public static JsonObject product(Product product) {
        return fields(product, List.of(Field.values()), product.extra().keySet());
    }

    /** A number with all its digits and no exponent. */
    public static JsonElement number(BigDecimal value) {
        return JsonParser.parseString(value.toPlainString());
    }

    public static String time(Instant time) {
        return time.truncatedTo(ChronoUnit.MILLIS).toString();
    }

    private static JsonObject fields(Product product, List<Field> fields, Collection<String> headers) {
        JsonObject json = new JsonObject();
        for (Field field : fields) {
            Object value = product.get(field);
            json.add(
                    field.key(),
                    value instanceof BigDecimal number
                            ? number(number)
                            : value == null ? JsonNull.INSTANCE : new JsonPrimitive(value.toString()));
        }
        if (!headers.isEmpty()) {
            JsonObject extra = new JsonObject();
            headers.forEach(header -> extra.addProperty(header, product.extra().get(header)));
            json.add("extra", extra);
        }
        return json;
    }

    private static JsonElement undo(JobStatus job) {
        UndoProgress undo = job.undo();
        if (undo == null) {
            return JsonNull.INSTANCE;
        }
        JsonObject json = new JsonObject();
        json.addProperty("finished", job.isUndone());
        json.addProperty("restored", undo.restored());
        json.addProperty("kept", undo.kept());
        return json;
    }

    private static JsonObject times(JobTimes schedule) {
        JsonObject json = new JsonObject();
        json.addProperty("accepted", time(schedule.accepted()));
        json.addProperty("notBefore", time(schedule.notBefore()));
        json.addProperty("started", schedule.started() == null ? null : time(schedule.started()));
        json.addProperty("stopped", schedule.stopped() == null ? null : time(schedule.stopped()));
        return json;
    }

    private static JsonObject seconds(StageTimes times) {
        JsonObject json = new JsonObject();
        json.addProperty("reading", BigDecimal.valueOf(times.reading().toMillis(), 3));
        json.addProperty("validating", BigDecimal.valueOf(times.validating().toMillis(), 3));
        json.addProperty("lookingUp", BigDecimal.valueOf(times.lookingUp().toMillis(), 3));
        json.addProperty("saving", BigDecimal.valueOf(times.saving().toMillis(), 3));
        return json;
    }

    private static String shortened(String text) {
        return text.length() <= LONGEST_ERROR ? text : text.substring(0, LONGEST_ERROR) + "…";
    }
}
