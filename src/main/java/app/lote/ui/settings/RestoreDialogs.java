package app.lote.ui.settings;

import app.lote.service.Backups;
import app.lote.text.Message;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.ScreenContext;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.layout.VBox;

/** The ways to a backup while the window is open. */
public record RestoreDialogs(ScreenContext context) {
    /** Where the replaced data went, and the hosts whose keys the backup has left out. */
    public record Restored(Path replaced, List<String> hostsWithoutKeys) {
        /** It blocks. */
        public static Restored from(Backups backups, Path file) {
            Path replaced = backups.restore(file);
            return new Restored(replaced, List.copyOf(backups.hostsWithoutKeys()));
        }
    }

    public void tell(Restored restored) {
        Question news = context.ask(context.text("ui.backup.restored"))
                .saying(context.text("ui.backup.restored.text", restored.replaced()));
        VBox keys = new VBox(8);
        restored.hostsWithoutKeys()
                .forEach(host ->
                        keys.getChildren().add(new Prose(context.text("disk.restored-without-key", host), "caution")));
        (keys.getChildren().isEmpty() ? news : news.withScrolling(keys))
                .orElse(context.text("ui.close"))
                .show();
    }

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
                .ifPresent(file ->
                        context.confirm("ui.backup.restore", String.valueOf(file.getFileName()), () -> restore(file)));
    }

    private void restore(Path file) {
        Notice working = new Notice(Tone.BUSY, context.text("ui.backup.restoring"), "", List.of(), true);
        context.tell(working);
        context.session()
                .background()
                .ask(() -> Restored.from(context.lote().backups(), file), this::restored, failure -> {
                    context.session().notices().remove(working);
                    context.explain(failure);
                });
    }

    private void restored(Restored restored) {
        context.session().restores().set(context.session().restores().get() + 1);
        tell(restored);
    }
}
