package app.lote.ui.settings;

import app.lote.text.Message;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.ScreenContext;
import java.nio.file.Path;
import java.util.List;

/** The ways to a backup while the window is open. */
public record RestoreDialogs(ScreenContext context) {
    /** Says what is damaged, and offers the automatic backup if there is one. */
    public void offerAfter(Message damage) {
        context.request(context.lote().backups()::automatic, automatic -> {
            Question offer = context.ask(context.text("ui.check.damaged"))
                    .saying(context.text("ui.startup.damaged.text", damage));
            automatic.ifPresent(backup -> offer.saying(context.text("ui.backup.automatic", backup.madeAt())));
            offer.orElse(context.text("ui.action.later")).offer(context.text("ui.check.other-backup"), this::choose);
            automatic.ifPresent(
                    backup -> offer.offerDrastic(context.text("ui.check.restore"), () -> restore(backup.file())));
            offer.show();
        });
    }

    void choose() {
        context.desktop()
                .chooseFile(context.text("ui.backup.choose"))
                .ifPresent(file -> context.ask(
                                context.text("ui.backup.restore.heading", String.valueOf(file.getFileName())))
                        .saying(context.text("ui.backup.restore.text"))
                        .orElse(context.text("ui.cancel"))
                        .offerDrastic(context.text("ui.backup.restore.confirm"), () -> restore(file))
                        .show());
    }

    private void restore(Path file) {
        Notice working = new Notice(Tone.BUSY, context.text("ui.backup.restoring"), "", List.of(), true);
        context.tell(working);
        context.session().background().ask(() -> context.lote().backups().restore(file), this::restored, failure -> {
            context.session().notices().remove(working);
            context.explain(failure);
        });
    }

    private void restored(Path replaced) {
        context.session().restores().set(context.session().restores().get() + 1);
        context.ask(context.text("ui.backup.restored"))
                .saying(context.text("ui.backup.restored.text", replaced))
                .orElse(context.text("ui.close"))
                .show();
    }
}
