package app.lote.cli.command.system;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.job.Delivery;
import app.lote.service.callback.Outbox;
import app.lote.service.json.PublicJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class CallbacksCommand extends LoteCommand {
    @Option(names = "--send", order = 1)
    boolean send;

    @Option(names = "--discard", paramLabel = "ID", order = 2)
    @Nullable
    Long discard;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Outbox outbox = context.lote().outbox();
        for (Delivery delivery : outbox.undelivered()) {
            if (discard != null && delivery.jobId() == discard) {
                outbox.discard(delivery);
            } else if (send && terminal.stop().isEmpty()) {
                outbox.send(delivery, terminal.invocation().environment());
            }
        }
        List<Delivery> left = outbox.undelivered();
        if (json) {
            left.forEach(delivery -> terminal.print(asJson(delivery)));
        } else {
            try (TextTable table = TextTable.headed(terminal, "cli.table.callbacks")) {
                left.forEach(each -> table.add(each.jobId(), each.shownDestination(), each.attempts(), each.error()));
            }
        }
        if (left.isEmpty()) {
            terminal.say("cli.callback.none");
        } else if (send) {
            throw Failure.of(Reason.UNAVAILABLE, "cli.callback.some-left", left.size());
        }
        return ExitStatus.DONE;
    }

    private static JsonObject asJson(Delivery delivery) {
        record DeliveryJson(
                String id,
                @SerializedName("import") long job,
                String destination,
                int attempts,
                @Nullable Message error) {}
        return PublicJson.of(new DeliveryJson(
                delivery.id(), delivery.jobId(), delivery.shownDestination(), delivery.attempts(), delivery.error()));
    }
}
