package app.lote.service.callback;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.job.Delivery;
import app.lote.model.job.JobStatus;
import app.lote.model.run.Callbacks;
import app.lote.service.json.PublicJson;
import app.lote.service.json.StatusJson;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** The CloudEvents event that announces a job's result. */
public final class CallbackEvents {
    private CallbackEvents() {}

    private record CloudEvent(
            String specversion,
            String id,
            String source,
            String type,
            String subject,
            Instant time,
            String datacontenttype,
            Data data) {}

    private record Data(
            long timestamp,
            RequestContext requestContext,
            RequestPayload requestPayload,
            ResponseContext responseContext,
            StatusJson responsePayload) {}

    private record RequestContext(String requestId, String catalog, String condition, int approximateInvokeCount) {}

    private record RequestPayload(Message file) {}

    private record ResponseContext(int statusCode, String functionError) {}

    /** Empty unless the job has just succeeded or failed, and has somewhere to say so. The delivery is due at once. */
    public static Optional<Delivery> of(JobStatus job, Clock clock) {
        Callbacks callbacks = job.job().spec().callbacks();
        String destination = switch (job.state()) {
            case SUCCEEDED -> callbacks.onSuccess();
            case FAILED -> callbacks.onFailure();
            default -> null;
        };
        if (destination == null) {
            return Optional.empty();
        }
        String id = UUID.randomUUID().toString();
        String number = Long.toString(job.id());
        Instant now = clock.instant();
        StatusJson status = StatusJson.of(job);
        Reason reason = status.reason();
        Data data = new Data(
                now.toEpochMilli(),
                new RequestContext(number, job.catalog(), reason == null ? "" : reason.key(), job.attempts()),
                new RequestPayload(job.title()),
                reason == null
                        ? new ResponseContext(200, "")
                        : new ResponseContext(500, requireNonNullElse(status.error(), "")),
                status);
        CloudEvent event = new CloudEvent(
                "1.0",
                id,
                "lote",
                "app.lote." + status.kind().key() + "." + job.state().key(),
                number,
                now,
                "application/json",
                data);
        return Optional.of(
                new Delivery(id, job.id(), destination, PublicJson.of(event).toString(), 0, null, Instant.EPOCH));
    }
}
