package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.command.option.OriginOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TestPrinter;
import app.lote.model.origin.TestResult;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows the file that each of a supplier's origins would give. */
@Command(name = "test")
final class SupplierTestCommand extends SupplierCommand {
    @Option(names = "--list", paramLabel = "N", descriptionKey = "tested-list", order = 1)
    @Nullable
    String list;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Supplier supplier = supplier(context);
        List<SupplierList> lists = list != null ? List.of(OriginOptions.named(supplier, list)) : supplier.fetched();
        if (lists.isEmpty()) {
            throw Failure.of(Reason.INVALID, "supplier.link.none", supplier.name());
        }
        int status = ExitStatus.DONE;
        for (SupplierList each : lists) {
            if (lists.size() > 1 && !json) {
                terminal.print(Message.of("supplier.list.complete", each.number()));
            }
            TestResult result = context.lote()
                    .origins()
                    .tests()
                    .test(supplier, each, terminal.caller(false).environment());
            status =
                    JobFollower.worse(status, TestPrinter.print(result, Map.of("list", each.number()), terminal, json));
        }
        return status;
    }
}
