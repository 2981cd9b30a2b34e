package app.lote.service.callback;

import app.lote.model.importing.ImportOptions;
import app.lote.model.job.Delivery;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.service.json.PublicJson;
import com.google.gson.JsonObject;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** The CloudEvents event that announces an import's result. */
public final class CallbackEvents {
    private CallbackEvents() {}

    /** Empty unless the import has just succeeded or failed, and has somewhere to say so. */
    public static Optional<Delivery> of(JobStatus job, Clock clock) {
        ImportOptions options = job.options();
        String destination = switch (job.state()) {
            case SUCCEEDED -> options.callbacks().onSuccess();
            case FAILED -> options.callbacks().onFailure();
            default -> null;
        };
        if (destination == null
                || job.isDryRun()
                || job.undo() != null
                || options.pricing().demo()) {
            return Optional.empty();
        }
        String id = UUID.randomUUID().toString();
        Instant now = clock.instant();
        JsonObject event = new JsonObject();
        event.addProperty("specversion", "1.0");
        event.addProperty("id", id);
        event.addProperty("source", "lote");
        event.addProperty("type", "app.lote.import." + job.state().key());
        event.addProperty("subject", Long.toString(job.id()));
        event.addProperty("time", PublicJson.time(now));
        event.addProperty("datacontenttype", "application/json");
        event.add("data", data(job, now));
        return Optional.of(new Delivery(id, job.id(), destination, event.toString(), 0, null));
    }

    private static JsonObject data(JobStatus job, Instant now) {
        JsonObject status = PublicJson.status(job);
        boolean failed = job.state() == JobState.FAILED;

        JsonObject request = new JsonObject();
        request.addProperty("requestId", Long.toString(job.id()));
        request.addProperty("catalog", job.options().catalog());
        request.addProperty("condition", failed ? status.get("reason").getAsString() : "");
        request.addProperty("approximateInvokeCount", job.attempts());
        JsonObject payload = new JsonObject();
        payload.addProperty("file", job.file().name());
        JsonObject response = new JsonObject();
        response.addProperty("statusCode", failed ? 500 : 200);
        response.addProperty("functionError", failed ? status.get("error").getAsString() : "");

        JsonObject data = new JsonObject();
        data.addProperty("timestamp", now.toEpochMilli());
        data.add("requestContext", request);
        data.add("requestPayload", payload);
        data.add("responseContext", response);
        data.add("responsePayload", status);
        return data;
    }
}
