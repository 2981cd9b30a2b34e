package app.lote.cli.command.source;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.source.Preset;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import picocli.CommandLine.Command;

@Command(name = "presets")
final class SourcePresetsCommand extends LoteCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        for (Preset preset : context.lote().sources().presets()) {
            if (json) {
                record PresetJson(String preset, String title, boolean needsSecret) {}
                terminal.print(PublicJson.of(new PresetJson(preset.key(), preset.title(), preset.needsSecret())));
                continue;
            }
            terminal.print(preset.key() + "  (" + preset.title() + ")");
            try (TextTable table = TextTable.indented(terminal)) {
                table.add("--url", preset.addressHint());
                table.add(Message.of("cli.source.secret"), preset.keyHint());
            }
        }
        return ExitStatus.DONE;
    }
}
