package app.lote.cli;

import app.lote.model.ImportState;
import app.lote.model.Keyed;
import app.lote.model.Message;
import app.lote.model.Stats;
import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;

@Command
final class StatsCommand extends Action {
    @Override
    int run(Context context, Terminal terminal) {
        Stats stats = context.lote().imports().stats();
        Map<String, Integer> figures = new LinkedHashMap<>();
        stats.imports().forEach((state, count) -> figures.put(state.key(), count));
        figures.put("expired", stats.expired());
        figures.put("retries", stats.retries());
        figures.put("undelivered", stats.undelivered());
        if (json) {
            JsonObject object = new JsonObject();
            figures.forEach(object::addProperty);
            terminal.print(object);
            return Exit.DONE;
        }
        try (Table table = Table.indented(terminal)) {
            figures.forEach((name, count) -> table.add(
                    Keyed.find(ImportState.class, name)
                            .map(ImportState::label)
                            .orElseGet(() -> Message.of("cli.stats." + name)),
                    terminal.texts().number(count)));
        }
        return Exit.DONE;
    }
}
